"""Atlases: which sprites each one has, in each version."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from craton.packs._check.checker import Checker, Place, parse_name, quote
from craton.packs._check.paths import FOLDERS
from craton.packs._check.reading import read_documents
from craton.packs._check.schema import (
    Only,
    Schema,
    list_of,
    mapping_of,
    name,
    number,
    pattern,
    record,
    string,
    tagged,
    texture,
)
from craton.packs._check.versions import ALL, Versions, before, since
from craton.packs._filters import FILTER_LIMIT, Filter
from craton.packs._minecraft import OWN_ASSETS
from craton.packs._parsing import member
from craton.packs._references import TEXTURE, objects_in, path_for, type_of
from craton.packs._source import Json
from craton.packs._tables import table

WITH_ATLASES = FOLDERS["atlases"]
WITH_ITEM_ATLAS = since("1.21.11")
_MADE_SPRITE_LIMIT = 1_000_000

_REGION = record({"sprite": name} | dict.fromkeys(("x", "y", "width", "height"), number()))
_PERMUTATIONS = record(
    {
        "textures": list_of(texture()),
        "palette_key": texture(),
        "permutations": mapping_of(texture()),
    },
    separator=string,
)
_SOURCES: dict[str, Schema] = {
    "directory": record({"source": string, "prefix": string}),
    "single": record({"resource": texture()}, sprite=name),
    "filter": record({"pattern": record(namespace=pattern, path=pattern)}),
    "unstitch": record(
        {"resource": texture(), "regions": list_of(_REGION, may_be_empty=False)},
        divisor_x=number(),
        divisor_y=number(),
    ),
    "paletted_permutations": Only(since("1.19.4"), _PERMUTATIONS),
}
_ATLAS = record({"sources": list_of(tagged("type", _SOURCES))})


@dataclass(frozen=True, slots=True)
class _Source:
    order: int
    versions: Versions
    origin: str
    """A texture's name, or a folder."""


def _made_sprites(source: Json, kind: str) -> Iterator[tuple[Any, Any]]:
    """Each sprite that a source names, and the texture that it is made from."""
    if kind == "single":
        yield source.get("sprite", source.get("resource")), source.get("resource")
    elif kind == "unstitch":
        for region in objects_in(source.get("regions")):
            yield region.get("sprite"), source.get("resource")
    elif kind == "paletted_permutations":
        separator = source.get("separator", "_")
        # Craton's table of Minecraft's own atlases lists only the names of the permutations.
        ends = [*member(source, "permutations", dict), *member(source, "permutations", list)]
        for origin in member(source, "textures", list):
            yield from ((f"{origin}{separator}{end}", origin) for end in ends)


class Atlas:
    """Its sources are indexed, since a server's pack may have thousands."""

    def __init__(self, checker: Checker) -> None:
        self._checker = checker
        self._source_count = 0
        self._made_count = 0
        self._by_sprite: dict[str, list[_Source]] = {}
        self._by_prefix: dict[str, list[_Source]] = {}
        self._prefix_lengths: set[int] = set()
        self._by_folder: dict[str, set[str]] = {}
        self._by_texture: dict[str, set[str]] = {}
        self._filters: list[tuple[_Source, Filter]] = []
        self._found: dict[str, Versions] = {}

    def add(self, source: Json, versions: Versions) -> None:
        """What is malformed in it is skipped."""
        self._source_count += 1
        order, kind = self._source_count, type_of(source)
        folder, prefix = source.get("source"), source.get("prefix")
        if kind == "directory" and isinstance(folder, str) and isinstance(prefix, str):
            folder = f"{folder}/" if folder else ""
            self._by_prefix.setdefault(prefix, []).append(_Source(order, versions, folder))
            self._prefix_lengths.add(len(prefix))
            self._by_folder.setdefault(folder, set()).add(prefix)
        elif kind == "filter" and len(self._filters) < FILTER_LIMIT:
            self._filters.append((_Source(order, versions, ""), Filter([source.get("pattern")])))
        for sprite, origin in _made_sprites(source, kind):
            self._made_count += 1
            if self._made_count > _MADE_SPRITE_LIMIT:
                return
            if isinstance(sprite, str) and isinstance(origin, str):
                sprite, origin = parse_name(sprite)[0], parse_name(origin)[0]
                self._by_sprite.setdefault(sprite, []).append(_Source(order, versions, origin))
                if kind != "unstitch":
                    self._by_texture.setdefault(origin, set()).add(sprite)

    def _candidates(self, sprite: str) -> Iterator[tuple[_Source, str]]:
        namespace, _, path = sprite.partition(":")
        for source in self._by_sprite.get(sprite, ()):
            yield source, source.origin
        for length in self._prefix_lengths:
            for source in self._by_prefix.get(path[:length], ()) if length <= len(path) else ():
                yield source, f"{namespace}:{source.origin}{path[length:]}"

    def find(self, sprite: str) -> Versions:
        """The versions in which the atlas has this sprite."""
        found = self._found.get(sprite)
        if found is not None:
            return found
        found = 0
        for source, origin in self._candidates(sprite):
            versions = source.versions & self._checker.find(path_for(origin, TEXTURE))
            for later, hiding in self._filters:
                if later.order > source.order and hiding.hides(*sprite.split(":", 1)):
                    versions &= ~later.versions
            found |= versions
        self._found[sprite] = found
        return found

    def holds(self, texture_name: str) -> Versions:
        """The versions in which a whole texture of the pack's is one of the atlas's sprites."""
        namespace, _, path = texture_name.partition(":")
        sprites = set(self._by_texture.get(texture_name, ()))
        start = 0
        while start >= 0:
            for prefix in self._by_folder.get(path[:start], ()):
                sprites.add(f"{namespace}:{prefix}{path[start:]}")
            start = path.find("/", start) + 1 or -1
        held = 0
        for sprite in sprites:
            held |= self.find(sprite)
        return held


class Atlases:
    """Those that models and particles are drawn from."""

    def __init__(self, checker: Checker) -> None:
        self._by_name = {name: Atlas(checker) for name in ("blocks", "items", "particles")}
        for atlas in self._by_name:
            for source in table("atlases")[atlas]:
                versions = since(source.get("since", "1.19.3"))
                versions &= before(source["until"]) if "until" in source else ALL
                self._by_name[atlas].add(source, versions)
        self.blocks = self._by_name["blocks"]
        self.items = self._by_name["items"]
        self.particles = self._by_name["particles"]

    def add(self, place: Place, document: Json) -> None:
        name = place.file.key.removeprefix(f"{OWN_ASSETS}atlases/").removesuffix(".json")
        if name in self._by_name:
            versions = place.versions & (WITH_ITEM_ATLAS if name == "items" else ALL)
            for source in objects_in(document.get("sources")):
                self._by_name[name].add(source, versions)


def report_absent_sprite(
    place: Place, written: str, key: str, lacking: Versions, atlas: str
) -> None:
    """``key`` is the texture that the name would stand for."""
    exists = place.checker.find(key)
    place.report("missing-texture", f"no pack has the texture {quote(written)}", lacking & ~exists)
    message = f"the texture {quote(written)} is not in the atlas: list it in atlases/{atlas}.json"
    place.report("texture-not-in-atlas", message, lacking & exists)


def check_atlases(checker: Checker) -> Atlases:
    atlases = Atlases(checker)
    for pack in checker.packs:
        for place, document in read_documents(
            checker, pack, pack.in_folder("atlases"), WITH_ATLASES
        ):
            _, namespace, path = place.file.key.split("/", 2)
            if namespace != "minecraft" and path in ("atlases/blocks.json", "atlases/items.json"):
                place.report("unread-file", f"Minecraft reads this atlas only from {OWN_ASSETS}")
                continue
            _ATLAS(place, document)
            atlases.add(place, document)
    return atlases
