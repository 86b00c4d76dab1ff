"""Stops grass, leaves and water that are already coloured from being tinted again."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any

from craton.packs._builder import BLOCK, PackBuilder, path_of
from craton.packs._parsing import member
from craton.packs._references import faces_of
from craton.packs._source import Json, Kind, Pixels
from craton.packs._tables import match, table

# Saturation thresholds. A texture that is meant to be tinted often has a little colour too.
_FAINT, _STRONG = 0.12, 0.3
_OLD_SHORT_GRASS = f"{BLOCK}grass"
_DEPTH_LIMIT = 32  # of parents, and of texture variables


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


def disable_tint(builder: PackBuilder, name: str) -> None:
    builder.set_craton_metadata(name, tinted=False)
    builder.report_extras["untinted"] = sorted({*builder.report_extras.get("untinted", ()), name})


def _flatten(builder: PackBuilder, model: Json) -> Json:
    """A copy of the model with its ancestors merged in, up to ``block/block``."""
    for _ in range(_DEPTH_LIMIT):
        name = model.get("parent")
        if not isinstance(name, str) or name == f"{BLOCK}block":
            break
        parent = builder.model(name)
        if not parent:
            break
        textures = member(parent, "textures", dict) | member(model, "textures", dict)
        own = {key: item for key, item in model.items() if key != "parent"}
        model = parent | own | {"textures": textures}
    return deepcopy(model)


def _texture_of(model: Json, face: Json) -> str:
    name = face.get("texture")
    for _ in range(_DEPTH_LIMIT):
        if isinstance(name, str) and name.startswith("#"):
            name = member(model, "textures", dict).get(name[1:])
    return str(name)


def change_faces(
    builder: PackBuilder, name: str, textures: set[str], change: Callable[[Json], Any]
) -> None:
    """Change the faces that use these textures. If any differ, add the flattened model."""
    before = _flatten(builder, builder.model(name) or {})
    after, path = deepcopy(before), path_of(Kind.MODEL, name)
    for face in faces_of(after):
        if _texture_of(after, face) in textures:
            change(face)
    if after != before:
        builder.add(path, after, *builder.origins.get(path, ()))


def _untint_base_models(builder: PackBuilder, textures: set[str]) -> None:
    """Minecraft does not read ``tinted``, so remove the faces' ``tintindex`` too."""
    if _OLD_SHORT_GRASS in textures:  # the built-in pack has only its later name
        model = {"parent": f"{BLOCK}cross", "textures": {"cross": _OLD_SHORT_GRASS}}
        if not builder.has(path_of(Kind.MODEL, _OLD_SHORT_GRASS)):
            builder.add(path_of(Kind.MODEL, _OLD_SHORT_GRASS), model)
    quoted = [f'{name.removeprefix("minecraft:")}"' for name in textures]
    for name, file in builder.base.resources[Kind.MODEL].items():
        text = builder.base.read_text(file)
        if any(word in text for word in quoted) and path_of(Kind.MODEL, name) not in builder.files:
            change_faces(builder, name, textures, lambda face: face.pop("tintindex", None))


def prevent_double_tint(builder: PackBuilder, shown_untinted: list[str]) -> None:
    """``shown_untinted`` has patterns for the textures that the source's own game did not tint."""
    plants = set()
    for tint, stems in table("tints")["minecraft"].items():
        has_own_map = f"minecraft:colormap/{tint}" in builder.textures
        for stem in stems:
            if stem == "short_grass" and not builder.release.at_least("1.20.3"):
                stem = "grass"
            texture = builder.textures.get(BLOCK + stem)
            was_untinted = any(match(pattern, stem) is not None for pattern in shown_untinted)
            if not texture or (has_own_map and not was_untinted):
                continue
            if is_coloured(texture.load(), tint, was_untinted):
                disable_tint(builder, BLOCK + stem)
                if tint != "water":
                    plants.add(BLOCK + stem)
    if plants:
        _untint_base_models(builder, plants)
