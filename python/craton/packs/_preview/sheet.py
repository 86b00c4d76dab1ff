"""The sheet: a grid of labelled pictures under a heading, for each kind of picture."""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from craton._bindings.library import NATIVE_FOLDER
from craton.packs._report import Report

PICTURE_SIZE = 128

# In pixels.
_GAP, _LINE, _HEADING = 6, 14, 44
_SMALLEST_FONT, _LABEL_FONT, _DETAIL_FONT, _HEADING_FONT = 7, 12, 11, 20

_FEWEST_COLUMNS, _NAME_LINES, _LABEL_LINES = 4, 2, 4
_BACKGROUND, _TEXT_COLOUR, _DETAIL_COLOUR = "#20242b", "#e8ebf0", "#9aa5b5"


@dataclass(frozen=True)
class Tile:
    picture: Image.Image
    name: str
    details: str
    """What sets it apart from other tiles of the same name."""
    entry: Report


@dataclass(frozen=True)
class _Line:
    text: str
    font: ImageFont.FreeTypeFont
    colour: str


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(NATIVE_FOLDER / "assets/font/regular.ttf"), size)


def _wrap(text: str, font: ImageFont.FreeTypeFont) -> list[str]:
    """Lines break after a space, ``_``, ``:`` or ``/``."""
    for mark in " _:/":
        text = text.replace(mark, f"{mark}\n")
    lines: list[str] = []
    for word in filter(None, text.split("\n")):
        if lines and font.getlength((lines[-1] + word).rstrip()) <= PICTURE_SIZE:
            lines[-1] += word
        else:
            lines.append(word)
    return [line.rstrip() for line in lines]


def _fit(text: str, line_count: int, largest_font: int, colour: str) -> list[_Line]:
    """The text in the largest font that fits it into so many lines."""
    for size in range(largest_font, _SMALLEST_FONT - 1, -1):
        font = _font(size)
        lines = _wrap(text, font)
        if len(lines) <= line_count and all(font.getlength(line) <= PICTURE_SIZE for line in lines):
            break
    return [_Line(line, font, colour) for line in lines[:line_count]]


def _label(tile: Tile) -> list[_Line]:
    name = _fit(tile.name, _NAME_LINES, _LABEL_FONT, _TEXT_COLOUR)
    return name + _fit(tile.details, _LABEL_LINES - len(name), _DETAIL_FONT, _DETAIL_COLOUR)


def _heading(title: str, kind: str, tiles: list[Tile]) -> str:
    count = len({tile.name for tile in tiles})
    heading = f"{title}: {count:,} {kind.removesuffix('s') if count == 1 else kind}"
    return heading if count == len(tiles) else f"{heading} in {len(tiles):,} pictures"


def _paint_heading(text: str, width: int) -> Image.Image:
    strip = Image.new("RGB", (width, _HEADING), _BACKGROUND)
    place = (2 * _GAP, _HEADING // 2)
    ImageDraw.Draw(strip).text(place, text, _TEXT_COLOUR, _font(_HEADING_FONT), "lm")
    return strip


def _left_of(column: int) -> int:
    return _GAP + column * (PICTURE_SIZE + _GAP)


def _paint_row(row: list[Tile], width: int) -> Image.Image:
    labels = [_label(tile) for tile in row]
    height = PICTURE_SIZE + max(map(len, labels)) * _LINE + 2 * _GAP
    strip = Image.new("RGB", (width, height), _BACKGROUND)
    pen = ImageDraw.Draw(strip)
    for column, (tile, label) in enumerate(zip(row, labels, strict=True)):
        strip.paste(tile.picture, (_left_of(column), 0))
        for number, line in enumerate(label, 1):
            place = (_left_of(column) + PICTURE_SIZE // 2, PICTURE_SIZE + number * _LINE)
            pen.text(place, line.text, line.colour, line.font, "ms")
    return strip


def paint_sheet(title: str, tiles: dict[str, list[Tile]]) -> tuple[NDArray[np.uint8], Report]:
    """The pixels, and by kind each tile's entry, with the ``box`` of its picture added."""
    headings = {kind: _heading(title, kind, section) for kind, section in tiles.items() if section}
    columns = max(_FEWEST_COLUMNS, math.ceil(math.sqrt(sum(map(len, tiles.values())))))
    widest_heading = max(map(_font(_HEADING_FONT).getlength, headings.values()))
    width = max(_left_of(columns), math.ceil(widest_heading) + 4 * _GAP)

    # Strip by strip, since Pillow would need several copies of a whole sheet.
    pixels = bytearray()
    entries: Report = {kind: [] for kind in tiles}
    for kind, heading in headings.items():
        pixels += _paint_heading(heading, width).tobytes()
        section = tiles[kind]
        for start in range(0, len(section), columns):
            row = section[start : start + columns]
            top = len(pixels) // (3 * width)
            pixels += _paint_row(row, width).tobytes()
            for column, tile in enumerate(row):
                left = _left_of(column)
                box = [left, top, left + PICTURE_SIZE, top + PICTURE_SIZE]
                entries[kind].append(tile.entry | {"box": box})
    return np.frombuffer(pixels, np.uint8).reshape(-1, width, 3), entries
