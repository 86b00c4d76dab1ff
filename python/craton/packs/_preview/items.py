"""Lists the looks that packs give to items: by definitions, by models and by bare textures."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from craton.packs._parsing import is_vector, member
from craton.packs._preview.item_models import Model, ModelLibrary, PackFile, Texture
from craton.packs._references import type_of
from craton.packs._source import Kind

_DEFINITION_KEY = re.compile(r"assets/([^/]+)/items/(.+)\.json")
_ITEM_NAME = re.compile(r"([^:]+:)items?/(.+)")
_COMPANION_SUFFIX = re.compile(r"_[ens]$")  # emissive, normal and specular maps
_GRASS_TINT = 0x7CBD6B

Tints = tuple[int | None, ...]
"""For each tint index, ``0xRRGGBB``, or None if only the game could say."""


@dataclass(frozen=True)
class Part:
    model: Model
    tints: Tints = ()


Look = tuple[Part, ...]
"""Models that are drawn together."""


@dataclass(frozen=True)
class Item:
    name: str
    parts: Look
    level: int
    """The pack whose file gives the item this look."""
    variant: str = ""
    """Tells the looks of one item apart."""


def _colour(source: Any) -> int | None:
    if member(source, "type", str).endswith("grass"):
        return _GRASS_TINT
    value: Any = source.get("value", source.get("default")) if isinstance(source, dict) else None
    if isinstance(value, int):
        return value & 0xFFFFFF
    if not is_vector(value, 3):
        return None
    return int.from_bytes(bytes(int(min(max(channel, 0), 1) * 255) for channel in value), "big")


def _composite_looks(children: list[list[Look]]) -> Iterator[Look]:
    """Each child's looks in turn, over the others' first. All combinations would be too many."""
    firsts = [looks[0] for looks in children]
    yield tuple(part for look in firsts for part in look)
    for index, looks in enumerate(children):
        for other in looks[1:]:
            chosen = [*firsts[:index], other, *firsts[index + 1 :]]
            yield tuple(part for look in chosen for part in look)


def _looks(library: ModelLibrary, node: Any, where: PackFile) -> Iterator[Look]:
    """What a node of an item definition can show, with its default first."""
    if not isinstance(node, dict):
        return
    kind = type_of(node)
    if kind == "model":
        if model := library.referenced(member(node, "model", str), where):
            yield (Part(model, tuple(map(_colour, member(node, "tints", list)))),)
    elif kind == "composite":
        children = (list(_looks(library, child, where)) for child in member(node, "models", list))
        yield from filter(None, _composite_looks([looks for looks in children if looks]))
    else:
        cases = member(node, "cases", list) + member(node, "entries", list)
        branches = [node.get(key) for key in ("fallback", "on_false", "on_true")]
        for branch in branches + [member(case, "model", dict) for case in cases]:
            yield from _looks(library, branch, where)


def _definitions(library: ModelLibrary) -> dict[str, PackFile]:
    found = {}
    for level, source in enumerate(library.sources[1:], 1):
        for file in sorted(source.files, key=lambda file: file.overlay):
            if match := _DEFINITION_KEY.fullmatch(file.key):
                found[f"{match[1]}:{match[2]}"] = PackFile(level, file)
    return found


def _item_name(resource: str) -> str:
    """``minecraft:item/stick`` gives ``minecraft:stick``. Empty if it is in another folder."""
    match = _ITEM_NAME.fullmatch(resource)
    return match[1] + match[2] if match else ""


def _variants(name: str, looks: list[Look], level: int) -> Iterator[Item]:
    """One item for each different look, named after the models that the first look lacks."""
    looks = list(dict.fromkeys(looks))
    for look in looks:
        own = [part for part in look if part not in looks[0]] or look
        stems = [part.model.name.partition(":")[2].rpartition("/")[2] for part in own]
        is_plain = len(looks) == 1 or stems == [name.partition(":")[2]]
        yield Item(name, look, level, "" if is_plain else " ".join(stems))


def _defined_items(library: ModelLibrary) -> Iterator[Item]:
    for name, where in _definitions(library).items():
        looks = list(_looks(library, library.read(where).get("model"), where))
        yield from _variants(name, looks, where.level)


def _modelled_items(library: ModelLibrary, defined: list[Item]) -> Iterator[Item]:
    """The item models that no definition shows, each followed by its overrides."""
    shown = {part.model.name for item in defined for part in item.parts}
    files = {name: where for name, where in library.files(Kind.MODEL).items() if _item_name(name)}
    overrides: dict[str, list[Model]] = {}
    for name, where in files.items():
        entries = member(library.read(where), "overrides", list)
        models = (library.referenced(member(entry, "model", str), where) for entry in entries)
        overrides[name] = [model for model in models if model and model.name not in shown]
    shown |= {model.name for models in overrides.values() for model in models}

    for name, where in files.items():
        model = library.model(name)
        is_template = not model or not model.textures.keys() - {"particle"}
        own = [model] if model and not is_template and name not in shown else []
        looks: list[Look] = [(Part(each),) for each in own + overrides[name]]
        yield from _variants(_item_name(name), looks, where.level)


def _bare_textures(library: ModelLibrary, modelled: list[Item]) -> Iterator[Item]:
    """The pack's item textures that none of those use, as when they replace Minecraft's own."""
    models = {part.model for item in modelled for part in item.parts}
    used = {texture.name for model in models for texture in model.textures.values()}
    textures = library.files(Kind.TEXTURE)
    for name, where in textures.items():
        if where.level != library.top_level or name in used or not _item_name(name):
            continue
        plain_name = _COMPANION_SUFFIX.sub("", name)
        if plain_name == name or plain_name not in textures:
            model = Model("", {"layer0": Texture(name, where)})
            yield Item(_item_name(name), (Part(model),), where.level)


def _with_level(library: ModelLibrary, item: Item) -> Item:
    """Raises the item's level to that of its highest model or texture."""
    models = [part.model for part in item.parts]
    names = (texture.name for model in models for texture in model.textures.values())
    files = filter(None, (library.find(Kind.TEXTURE, name) for name in names))
    levels = [item.level, *(model.level for model in models), *(where.level for where in files)]
    return replace(item, level=max(levels))


def find_items(library: ModelLibrary) -> list[Item]:
    """In order of name, each look that the last pack defines or changes."""
    items = list(_defined_items(library))
    items += list(_modelled_items(library, items))
    items += list(_bare_textures(library, items))
    own = (item for item in items if _with_level(library, item).level == library.top_level)
    return sorted(own, key=lambda item: item.name)
