"""Reads data/conversion/bedrock.yml, which explains its own sections.

A *texture* is Java's, and is named like ``block/stone``. A *picture* is Bedrock's, and is named
like ``blocks/stone``.
"""

import posixpath
from dataclasses import dataclass
from functools import cache

from craton.packs._minecraft import NEWEST
from craton.packs._source import Json
from craton.packs._tables import match, table
from craton.packs._texture_rules import expand

_FOLDERS = {"block": "blocks", "item": "items", "colormap": "colormap"}


@dataclass(frozen=True)
class Slot:
    """A place in terrain_texture.json or item_texture.json. A tile has a list of pictures."""

    tile: str
    index: int


def _expand(entries: Json) -> dict[str, list[Json]]:
    return expand(entries, table("bedrock")["words"])


@cache
def layers(section: str) -> dict[str, list[Json]]:
    """A section whose entries have several rules each."""
    return _expand(table("bedrock")[section])


@cache
def rules(section: str) -> dict[str, Json]:
    """A section whose entries have one rule each."""
    return {name: rule for name, (rule,) in layers(section).items()}


@cache
def picture_names() -> dict[str, str]:
    """The picture for each texture that has one of its own."""
    listed = table("bedrock")
    renamed = {folder: _expand(entries) for folder, entries in listed["names"].items()}
    names = {}
    for path in sorted(NEWEST.files):
        name = match("textures/*.png", path) or ""
        folder, _, stem = name.partition("/")
        patterns = listed["no_counterpart"].get(folder, ())
        if stem in renamed.get(folder, ()):
            stem = renamed[folder][stem][0]["from"]
        elif folder not in _FOLDERS or any(match(each, stem) is not None for each in patterns):
            continue
        names[name] = posixpath.normpath(f"{_FOLDERS[folder]}/{stem}")
    return names


def orientation(name: str) -> Json:
    return dict(table("bedrock")["orientations"].get(name, {}))


def is_tga(picture: str) -> bool:
    return picture in rules("masks") or match("blocks/*", picture) in table("bedrock")["tga"]


def default_animation(picture: str) -> Json | None:
    stem = match("blocks/*", picture)
    animations: dict[str | None, Json] = table("bedrock")["animations"]
    return animations.get(stem)


@cache
def _listed_tiles(folder: str) -> dict[str, list[str]]:
    """Each tile's pictures. One that does not matter is empty."""
    entries = table("bedrock")["tiles"].get(folder, {})
    filled = {
        tile: [stem or "" for stem in stems] if isinstance(stems, list) else stems
        for tile, stems in entries.items()
    }
    return {
        tile: [rule["from"] and f"{folder}/{rule['from']}" for rule in some]
        for tile, some in _expand(filled).items()
    }


@cache
def _listed_slots(folder: str) -> dict[str, list[Slot]]:
    found: dict[str, list[Slot]] = {}
    for tile, pictures in sorted(_listed_tiles(folder).items(), key=lambda item: len(item[1])):
        for index, picture in enumerate(pictures):
            found.setdefault(picture, []).append(Slot(tile, index))
    return found


@cache
def slots(picture: str) -> list[Slot]:
    """Where the game's own tables have this picture. The last may be a tile that it lacks."""
    folder, stem = picture.partition("/")[0], posixpath.basename(picture)
    own = [] if stem in _listed_tiles(folder) else [Slot(stem, 0)]
    return _listed_slots(folder).get(picture, []) + own


def animated_slots(picture: str) -> list[Slot]:
    """The slots for a flipbook. One animates every tile that shares its picture."""
    default = default_animation(picture)
    if default is None:
        return slots(picture)[:1]
    tile = default.get("tile", posixpath.basename(picture))
    return [slot for slot in slots(picture) if slot.tile == tile]
