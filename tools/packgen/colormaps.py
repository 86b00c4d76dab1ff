"""Paints the maps from a biome's climate to the tint of its plants."""

from PIL import Image

from .colours import mix, parse_colour
from .sources import PACK_SOURCES, read_table

_SIDE = 256
_KNOTS = 33  # The map is smooth, so it is computed at this size and enlarged.


def paint_colormaps() -> dict[str, Image.Image]:
    return {name: _paint(rows) for name, rows in read_table(PACK_SOURCES / "colormaps").items()}


def _paint(rows: list[list[str]]) -> Image.Image:
    """`rows` run from hot to cold, and each has a dry colour and a wet one."""
    edges = [[parse_colour(text) for text in row] for row in rows]
    pixels = bytearray()
    for y in range(_KNOTS):
        for x in range(_KNOTS):
            temperature, rain = 1 - x / (_KNOTS - 1), 1 - y / (_KNOTS - 1)
            # The map is read at downfall times temperature, so its top right half goes unused.
            downfall = min(1.0, rain / temperature) if temperature else 0.5
            position = (1 - temperature) * (len(edges) - 1)
            index = min(int(position), len(edges) - 2)
            warmer, colder = (mix(dry, wet, downfall) for dry, wet in edges[index : index + 2])
            pixels += bytes(mix(warmer, colder, position - index)[:3])
    knots = Image.frombytes("RGB", (_KNOTS, _KNOTS), bytes(pixels))
    return knots.resize((_SIDE, _SIDE), Image.Resampling.BILINEAR)
