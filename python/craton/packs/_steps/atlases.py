"""Keeps each texture that a model uses in the atlas where the game looks for it.

Before 1.19.3 any texture would do. From then on it must be in block/ or item/, or be listed in
atlases/blocks.json. From 1.21.11 on, item/ is an atlas of its own, which blocks cannot use.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from craton.packs._builder import PackBuilder, Texture, folder_of, texture_name
from craton.packs._minecraft import OWN_ASSETS
from craton.packs._parsing import member
from craton.packs._references import (
    TEXTURE,
    Reference,
    kind_of,
    name_for,
    objects_in,
    path_for,
    references_in,
    type_of,
)
from craton.packs._source import Json, Pixels
from craton.packs._steps.models import ancestry, numbers_in

_BLOCKS, _ITEMS = f"{OWN_ASSETS}atlases/blocks.json", f"{OWN_ASSETS}atlases/items.json"
_ITEMS_FOR_BLOCKS = "block/from_item/"


def _sources(builder: PackBuilder, atlas: str) -> list[Json]:
    contents = builder.files.get(atlas)
    return objects_in(contents.get("sources")) if isinstance(contents, dict) else []


def _add_sources(builder: PackBuilder, sources: list[Json]) -> None:
    if sources:
        atlas = {"sources": _sources(builder, _BLOCKS) + sources}
        builder.add(_BLOCKS, atlas, *builder.origins.get(_BLOCKS, ()))


def _texture_references(builder: PackBuilder) -> Iterator[Reference]:
    for path in builder.files:
        if kind_of(path) == "models":
            yield from (each for each in builder.references(path) if each.form == TEXTURE)


def _full(name: object) -> str:
    return name_for(path_for(str(name), TEXTURE), TEXTURE)


def _sprites(builder: PackBuilder, atlas: str) -> dict[str, str]:
    """The sprites that one of the pack's atlas files makes of whole textures, each with its own."""
    sources = _sources(builder, atlas)
    prefixes: dict[str, set[str]] = defaultdict(set)
    for source in sources:
        if type_of(source) == "directory":
            folder = f"{source.get('source', '')}/".lstrip("/")
            prefixes[folder].add(str(source.get("prefix", "")))
    sprites = {}
    if prefixes:
        supplied = (texture_name(OWN_ASSETS + name) for name in sorted(builder.release.files))
        for texture in [*filter(None, supplied), *builder.textures]:
            namespace, _, path = texture.partition(":")
            folder_ends = [slash.end() for slash in re.finditer("/", path)]
            for end in (0, *folder_ends):
                for prefix in prefixes.get(path[:end], ()):
                    sprites[f"{namespace}:{prefix}{path[end:]}"] = texture
    for source in sources:
        if type_of(source) == "single":
            texture = _full(source.get("resource"))
            sprites[_full(source.get("sprite", texture))] = texture
    return sprites


def list_stray_textures(builder: PackBuilder) -> None:
    listed = _sprites(builder, _BLOCKS) | _sprites(builder, _ITEMS)
    strays = set()
    for path in {reference.path for reference in _texture_references(builder)}:
        name = name_for(path, TEXTURE)
        is_found = folder_of(name) in ("block", "item") or name in listed
        exists = name in builder.textures or builder.release.supplies(path)
        if exists and not is_found:
            strays.add(name)
    _add_sources(builder, [{"type": "single", "resource": name} for name in sorted(strays)])


def _crop(texture: Texture, left: int, top: int, width: int, height: int) -> Pixels:
    return texture.load()[top : top + height, left : left + width]


def _unstitch(builder: PackBuilder, source: Json) -> None:
    texture = builder.textures.get(_full(source.get("resource")))
    divisors = numbers_in([source.get("divisor_x", 1), source.get("divisor_y", 1)])
    for region in objects_in(source.get("regions")):
        box = numbers_in([region.get(key) for key in ("x", "y", "width", "height")])
        if not texture or len(box) != 4 or len(divisors) != 2 or min(divisors) <= 0:
            builder.lose(builder.origins[_BLOCKS], "it cuts up a texture that the pack lacks")
            continue
        scales = [side / divisor for side, divisor in zip(texture.size, divisors, strict=True)] * 2
        scaled = [number * scale for number, scale in zip(box, scales, strict=True)]
        if not all(map(math.isfinite, scaled)):
            continue
        left, top, width, height = map(int, scaled)
        is_inside = left + width <= texture.size[0] and top + height <= texture.size[1]
        if is_inside and min(left, top) >= 0 and min(width, height) > 0:
            load = partial(_crop, texture, left, top, width, height)
            origins = (*texture.origins, *builder.origins[_BLOCKS])
            builder.textures[_full(region.get("sprite"))] = Texture(load, origins=origins)


def remove_atlases(builder: PackBuilder) -> None:
    """Before 1.19.3, a model must name the texture's file itself."""
    sprites = _sprites(builder, _BLOCKS)
    for reference in _texture_references(builder):
        if texture := sprites.get(name_for(reference.path, TEXTURE)):
            reference.point_to(path_for(texture, TEXTURE))
    for source in _sources(builder, _BLOCKS):
        if type_of(source) == "unstitch":
            _unstitch(builder, source)
    for path, _ in builder.json_files("atlases"):
        builder.drop(path, "Minecraft needs no atlases before 1.19.3")


def remove_permutations(builder: PackBuilder) -> None:
    """That kind of source came with the armour trims of 1.19.4."""
    for path, atlas in builder.json_files("atlases"):
        sources = objects_in(atlas.get("sources"))
        atlas["sources"] = [each for each in sources if type_of(each) != "paletted_permutations"]
        made = [each for each in sources if type_of(each) == "paletted_permutations"]
        if any("trims/" not in str(each.get("textures")) for each in made):
            builder.lose(builder.origins[path], "its paletted_permutations need Minecraft 1.19.4")


def _inherited_textures(builder: PackBuilder, path: str) -> dict[str, str]:
    """By variable, the textures that a model or its ancestors in the pack name."""
    textures: Json = {}
    for model in reversed(ancestry(builder, path)[0]):
        textures |= member(model, "textures", dict)
    names = {key: name for key, name in textures.items() if isinstance(name, str)}
    return {key: _full(name) for key, name in names.items() if not name.startswith("#")}


def separate_item_atlas(builder: PackBuilder) -> None:
    """Add to the blocks' atlas the item textures of a block's model, or of one that mixes both."""
    of_blocks = {
        reference.path
        for path, blockstate in builder.json_files("blockstates")
        for reference in references_in(path, blockstate)
    }
    aliases: dict[str, str] = {}
    models = builder.json_files("models")
    for path, model in sorted(models, key=lambda entry: len(ancestry(builder, entry[0])[0])):
        textures = _inherited_textures(builder, path)
        from_items = {key: name for key, name in textures.items() if folder_of(name) == "item"}
        is_a_block = path in of_blocks or ("/block/" in path and builder.release.supplies(path))
        others = textures.keys() - from_items.keys() - {"particle"}
        is_mixed = others and from_items.keys() - {"particle"}
        if not is_a_block and not is_mixed:
            continue
        for name in from_items.values():
            aliases[name] = name.replace(":item/", f":{_ITEMS_FOR_BLOCKS}", 1)
        if from_items:
            renamed = {key: aliases[name] for key, name in from_items.items()}
            model["textures"] = member(model, "textures", dict) | renamed
    sources = [{"type": "single", "resource": name, "sprite": aliases[name]} for name in aliases]
    _add_sources(builder, sources)


def join_item_atlas(builder: PackBuilder) -> None:
    if builder.has(_ITEMS):
        sources = _sources(builder, _ITEMS)
        origins = (*builder.origins.get(_BLOCKS, ()), *builder.remove(_ITEMS)[1])
        builder.add(_BLOCKS, {"sources": _sources(builder, _BLOCKS) + sources}, *origins)


def remove_type_namespaces(builder: PackBuilder) -> None:
    """Before 1.21.5, a source's type is a plain word."""
    for _, atlas in builder.json_files("atlases"):
        for source in objects_in(atlas.get("sources")):
            if "type" in source:
                source["type"] = type_of(source)
