"""Seeing that grass, leaves and water get their colour once, with no pixel changed."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any

from craton.packs._draft import BLOCK, Draft, path_of
from craton.packs._source import Json, Kind, Pixels
from craton.packs._tables import match, table

# Saturations. Artists give a texture that is meant for a tint some colour too, but seldom much.
_FAINT, _STRONG = 0.12, 0.3
_DEEPEST = 32  # of parents, and of texture variables


def is_coloured(pixels: Pixels, tint: str, was_shown_untinted: bool) -> bool:
    """Whether a texture has the colour already that this kind of tint would give it."""
    shown = pixels[pixels[..., 3] > 0][:, :3]
    if not shown.any():
        return False
    brightest = shown.max(axis=1)
    saturation = float((brightest - shown.min(axis=1)).mean() / brightest.mean())
    red, green, blue = shown.mean(axis=0).tolist()
    has_the_hue = bool(blue > red if tint == "water" else green >= max(red, blue))
    if was_shown_untinted:
        return saturation > (_FAINT if has_the_hue else _STRONG)
    return has_the_hue and saturation > _STRONG


def refuse_tint(draft: Draft, name: str) -> None:
    draft.instruct_engine(name, tinted=False)
    draft.remarks["untinted"] = sorted({*draft.remarks.get("untinted", ()), name})


def _members(value: Any) -> list[Json]:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
    return [item for item in items if isinstance(item, dict)]


def faces_of(model: Json) -> Iterator[Json]:
    for element in _members(model.get("elements")):
        yield from _members(element.get("faces"))


def _flatten(draft: Draft, model: Json) -> Json:
    """With all that it inherits, but for what every block does."""
    for _ in range(_DEEPEST):
        name = model.get("parent")
        if (
            name == f"{BLOCK}block"
            or not isinstance(name, str)
            or not (parent := draft.model(name))
        ):
            break
        owners = [owner for owner in (parent, model) if isinstance(owner.get("textures"), dict)]
        textures = {key: item for owner in owners for key, item in owner["textures"].items()}
        own = {key: item for key, item in model.items() if key != "parent"}
        model = parent | own | {"textures": textures}
    return deepcopy(model)


def _texture_of(model: Json, face: Json) -> str:
    name = face.get("texture")
    for _ in range(_DEEPEST):
        if isinstance(name, str) and name.startswith("#"):
            name = model["textures"].get(name[1:])
    return str(name)


def change_faces(
    draft: Draft, name: str, textures: set[str], change: Callable[[Json], Any]
) -> None:
    """Change the faces in these textures. If that alters any, the draft gets the whole model."""
    before = _flatten(draft, draft.model(name) or {})
    after, path = deepcopy(before), path_of(Kind.MODEL, name)
    for face in faces_of(after):
        if _texture_of(after, face) in textures:
            change(face)
    if after != before:
        draft.add(path, after, *draft.origins.get(path, ()))


def _untint_base_models(draft: Draft, textures: set[str]) -> None:
    """Minecraft does not read ``tinted``, and goes by the faces' ``tintindex`` alone."""
    quoted = [f'{name.removeprefix("minecraft:")}"' for name in textures]
    for name, file in draft.base.resources[Kind.MODEL].items() if textures else ():
        text = draft.base.read_text(file)
        if any(word in text for word in quoted) and path_of(Kind.MODEL, name) not in draft.files:
            change_faces(draft, name, textures, lambda face: face.pop("tintindex", None))


def tint_once(draft: Draft, shown_untinted: list[str]) -> None:
    """``shown_untinted`` has patterns for the textures that the source's own game did not tint."""
    plants = set()
    for tint, stems in table("tints")["minecraft"].items():
        has_own_map = f"minecraft:colormap/{tint}" in draft.textures
        for stem in stems:
            texture = draft.textures.get(BLOCK + stem)
            was_untinted = any(match(pattern, stem) is not None for pattern in shown_untinted)
            if not texture or (has_own_map and not was_untinted):
                continue
            if is_coloured(texture.load(), tint, was_untinted):
                refuse_tint(draft, BLOCK + stem)
                plants |= set() if tint == "water" else {BLOCK + stem}
    _untint_base_models(draft, plants)
