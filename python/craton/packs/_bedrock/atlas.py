"""Finds what Bedrock draws in place of each standard picture, given a pack's own tables."""

import re
from dataclasses import dataclass, replace
from typing import Any

from craton.packs._bedrock import tables
from craton.packs._bedrock.files import BedrockFiles
from craton.packs._bedrock.flipbooks import (
    FLIPBOOKS,
    default_flipbook,
    has_valid_timing,
    to_animation,
)
from craton.packs._builder import Texture
from craton.packs._parsing import member
from craton.packs._references import objects_in
from craton.packs._source import File, Json

TILE_TABLES = {"blocks": "textures/terrain_texture.json", "items": "textures/item_texture.json"}


@dataclass(frozen=True)
class _Choice:
    file: File
    tables: tuple[File, ...] = ()
    """Those of the pack's tables that led to it."""
    flipbook: Json | None = None
    tint: str | None = None


def _variations(entry: Any) -> list[Json]:
    """The pictures that a slot chooses from at random, the likeliest first."""

    def weight(variation: Json) -> float:
        value = variation.get("weight")
        return value if isinstance(value, int | float) else 1

    outer = entry if isinstance(entry, dict) else {"path": entry}
    listed = outer.get("variations")
    inner = [
        outer | (each if isinstance(each, dict) else {"path": each})
        for each in (listed if isinstance(listed, list) else [outer])
    ]
    usable = [each for each in inner if isinstance(each.get("path"), str)]
    return sorted(usable, key=weight, reverse=True)


class Atlas:
    def __init__(self, files: BedrockFiles) -> None:
        self._files = files
        self._tiles = {
            folder: member(files.read_table(path), "texture_data", dict)
            for folder, path in TILE_TABLES.items()
        }
        self._flipbook_of_file: dict[File, Json] = {}
        self._flipbooks_of_slot: dict[tables.Slot, dict[File, Json]] = {}
        for flipbook in objects_in(files.read_table(FLIPBOOKS)):
            self._add_flipbook(flipbook)

    def _add_flipbook(self, flipbook: Json) -> None:
        path, index = flipbook.get("flipbook_texture"), flipbook.get("atlas_index")
        file = self._files.find_picture(path) if isinstance(path, str) else None
        if file:
            if not has_valid_timing(flipbook):
                message = f"a time or a frame of {path} is not a number, and is ignored"
                self._files.builder.warn(self._files.by_path[FLIPBOOKS], message)
            slot = tables.Slot(str(flipbook.get("atlas_tile")), index if type(index) is int else 0)
            self._flipbook_of_file[file] = flipbook
            self._flipbooks_of_slot.setdefault(slot, {})[file] = flipbook

    def _redirected(self, picture: str, standard: File | None) -> _Choice | None:
        """From the pack's terrain_texture.json or item_texture.json."""
        folder = picture.partition("/")[0]
        for slot in tables.slots(picture) if self._tiles.get(folder) else ():
            listed = member(self._tiles[folder], slot.tile, dict).get("textures")
            entries = listed if isinstance(listed, list) else [listed]
            found = [
                (file, variation)
                for variation in _variations(
                    entries[slot.index] if slot.index < len(entries) else 0
                )
                if (file := self._files.find_picture(variation["path"]))
            ]
            if found:
                (file, variation), *others = found
                reason = "it is a variation of a texture, and only the likeliest is converted"
                self._files.builder.mark_unused((other for other, _ in others), reason)
                colour = re.fullmatch("#([0-9a-fA-F]{6})", str(variation.get("tint_color")))
                table_file = self._files.by_path[TILE_TABLES[folder]]
                is_standard = file == standard and not colour
                return _Choice(
                    file, () if is_standard else (table_file,), tint=colour[1] if colour else None
                )
        return None

    def _own_flipbook(self, picture: str, still: _Choice | None) -> _Choice | None:
        """A flipbook is drawn over its tile, even if it names another file than the tile does."""
        if still and still.file in self._flipbook_of_file:
            return replace(still, flipbook=self._flipbook_of_file[still.file])
        for slot in tables.slots(picture):
            for file, flipbook in self._flipbooks_of_slot.get(slot, {}).items():
                return _Choice(file, flipbook=flipbook)
        return None

    def _choose(self, picture: str) -> _Choice | None:
        standard = self._files.find_picture(f"textures/{picture}")
        still = self._redirected(picture, standard) or (_Choice(standard) if standard else None)
        if picture.startswith("blocks/") and (own := self._own_flipbook(picture, still)):
            choice = replace(own, tables=(*own.tables, self._files.by_path[FLIPBOOKS]))
        elif not still:
            return None
        elif default := default_flipbook(picture):
            choice = replace(still, file=standard or still.file, flipbook=default)
        else:
            choice = still
        if standard and standard != choice.file:
            self._files.builder.mark_unused(
                [standard], "the pack's tables put another in its place"
            )
        return choice

    def find(self, picture: str) -> tuple[Texture, str | None] | None:
        """The picture with Java's form of its animation, and the tint that the pack gives it."""
        choice = self._choose(picture)
        texture = self._files.read_picture(choice.file) if choice else None
        if not choice or not texture:
            return None
        width, height = texture.size
        metadata = {}
        if height > width and height % width == 0:
            # With no flipbook only the first frame is shown. Java would squeeze the whole strip.
            flipbook = choice.flipbook or {"frames": [0], "blend_frames": False}
            metadata = {"animation": to_animation(flipbook, height // width)}
        origins = texture.origins + choice.tables
        return replace(texture, metadata=metadata, origins=origins), choice.tint
