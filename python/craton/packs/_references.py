"""Finds the places where a pack's JSON files name other files, and rewrites them."""

import posixpath
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from craton.packs._source import Json

MODEL = ("models/", ".json")
TEXTURE = ("textures/", ".png")
_SOUND = ("sounds/", ".ogg")
_TIDY_NAME = re.compile(r"[a-z0-9_]+:[a-z0-9_]+(/[a-z0-9_]+)*")
_SPECIAL_MODEL_FOLDERS = {"bed": "bed/", "chest": "chest/", "head": "", "shulker_box": "shulker/"}


def path_for(name: str, form: tuple[str, str]) -> str:
    """The path of the file that a name stands for. ``form`` has its folder and extension."""
    namespace, _, path = name.lower().rpartition(":")
    return f"assets/{namespace or 'minecraft'}/{form[0]}{path}{form[1]}"


def name_for(path: str, form: tuple[str, str]) -> str:
    _, namespace, rest = path.split("/", 2)
    return f"{namespace}:{rest.removeprefix(form[0]).removesuffix(form[1])}"


@dataclass(slots=True)
class Reference:
    """The string ``owner[key]``, which names a file."""

    owner: Any
    key: str | int
    form: tuple[str, str]
    path: str = field(init=False)

    def __post_init__(self) -> None:
        self.path = path_for(self.owner[self.key], self.form)

    def point_to(self, path: str) -> None:
        self.owner[self.key] = name_for(path, self.form)
        self.path = path

    def tidy(self) -> None:
        """Spell it in full, in lower case, and with no needless slashes or dots."""
        written = self.owner[self.key]
        if _TIDY_NAME.fullmatch(written):
            return
        namespace, _, path = written.lower().replace("\\", "/").rpartition(":")
        self.owner[self.key] = f"{namespace or 'minecraft'}:{posixpath.normpath(path.lstrip('/'))}"
        self.path = path_for(self.owner[self.key], self.form)


def objects_in(value: Any) -> list[Json]:
    """The objects among a list's items or an object's values. Packs hold JSON of any shape."""
    if isinstance(value, dict):
        value = value.values()
    elif not isinstance(value, list):
        return []
    return [item for item in value if isinstance(item, dict)]


def type_of(node: Json, key: str = "type") -> str:
    """An id such as ``minecraft:single``, without that namespace."""
    return str(node.get(key, "")).removeprefix("minecraft:")


def faces_of(model: Json) -> Iterator[Json]:
    for element in objects_in(model.get("elements")):
        yield from objects_in(element.get("faces"))


def options_of(blockstate: Json) -> Iterator[Json]:
    """Each model that a blockstate applies, with its rotation and weight."""
    variants = blockstate.get("variants")
    applied = list(variants.values()) if isinstance(variants, dict) else []
    applied += [part.get("apply") for part in objects_in(blockstate.get("multipart"))]
    for options in applied:
        if isinstance(options, dict):
            yield options
        else:
            yield from objects_in(options)


def children_of(node: Json) -> list[Json]:
    """The models directly within a model of an item definition. The default one is first."""
    children = [node.get("on_false"), node.get("fallback"), node.get("on_true")]
    for key in ("cases", "entries"):
        if key in node:
            children += [branch.get("model") for branch in objects_in(node[key])]
    if "models" in node:
        children += objects_in(node["models"])
    return objects_in(children)


def nodes_of(node: Any) -> Iterator[Json]:
    """An item definition's model, and all the models nested in it."""
    pending = [node] if isinstance(node, dict) else []
    while pending:
        node = pending.pop()
        yield node
        pending += reversed(children_of(node))  # after the caller has changed the node


def _member(owner: Any, key: Any, form: tuple[str, str]) -> list[Reference]:
    value = owner.get(key) if isinstance(owner, dict) else owner[key]
    is_name = isinstance(value, str) and value[:1] not in ("", "#") and "builtin/" not in value
    return [Reference(owner, key, form)] if is_name else []


def _members(owner: Any, form: tuple[str, str]) -> Iterator[Reference]:
    if isinstance(owner, dict):
        for key in owner:
            yield from _member(owner, key, form)
    elif isinstance(owner, list):
        for index in range(len(owner)):
            yield from _member(owner, index, form)


def _in_blockstate(blockstate: Json) -> Iterator[Reference]:
    for option in options_of(blockstate):
        yield from _member(option, "model", MODEL)


def _in_model(model: Json) -> Iterator[Reference]:
    yield from _member(model, "parent", MODEL)
    textures = model.get("textures")
    if isinstance(textures, dict):
        for key, texture in textures.items():
            if isinstance(texture, dict):
                yield from _member(texture, "sprite", TEXTURE)
            elif not key.startswith("__"):
                yield from _member(textures, key, TEXTURE)
    for override in objects_in(model.get("overrides")):
        yield from _member(override, "model", MODEL)


def _in_item_definition(definition: Json) -> Iterator[Reference]:
    for node in nodes_of(definition.get("model")):
        yield from _member(node, "model", MODEL)
        if "base" in node:
            yield from _member(node, "base", MODEL)
        special = node.get("model")
        if isinstance(special, dict) and type_of(special) in _SPECIAL_MODEL_FOLDERS:
            folder = f"textures/entity/{_SPECIAL_MODEL_FOLDERS[type_of(special)]}"
            yield from _member(special, "texture", (folder, ".png"))


def _in_atlas(atlas: Json) -> Iterator[Reference]:
    for source in objects_in(atlas.get("sources")):
        yield from _member(source, "resource", TEXTURE)
        yield from _member(source, "palette_key", TEXTURE)
        yield from _members(source.get("textures"), TEXTURE)
        yield from _members(source.get("permutations"), TEXTURE)


def _in_font(font: Json) -> Iterator[Reference]:
    for provider in objects_in(font.get("providers")):
        if type_of(provider) == "bitmap":
            yield from _member(provider, "file", ("textures/", ""))


def _in_particle(particle: Json) -> Iterator[Reference]:
    return _members(particle.get("textures"), ("textures/particle/", ".png"))


def _in_sounds(events: Json) -> Iterator[Reference]:
    for event in objects_in(events):
        yield from _members(event.get("sounds"), _SOUND)
        for sound in objects_in(event.get("sounds")):
            if type_of(sound) != "event":
                yield from _member(sound, "name", _SOUND)


_FINDERS: dict[str, Callable[[Json], Iterator[Reference]]] = {
    "atlases": _in_atlas,
    "blockstates": _in_blockstate,
    "font": _in_font,
    "items": _in_item_definition,
    "models": _in_model,
    "particles": _in_particle,
    "sounds.json": _in_sounds,
}


def kind_of(path: str) -> str:
    """``models``, for ``assets/mine/models/block/lamp.json``. Empty outside assets/."""
    parts = path.split("/", 3)
    return parts[2] if len(parts) > 2 and parts[0] == "assets" else ""


def has_references(path: str) -> bool:
    return path.endswith(".json") and kind_of(path) in _FINDERS


def references_in(path: str, contents: object) -> list[Reference]:
    finder = _FINDERS.get(kind_of(path))
    return list(finder(contents)) if finder and isinstance(contents, dict) else []
