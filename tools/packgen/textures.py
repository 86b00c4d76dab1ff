"""Paints textures from their recipes, a layer at a time."""

from PIL import Image

from . import patterns
from .colours import ALPHABETS, CLEAR, GLAZES, Colour, glaze, make_ramp, multiply, parse_colour
from .patterns import PIXELS, SIZE, Point
from .sources import (
    BLOCK_DEFINITIONS,
    PACK_SOURCES,
    Grid,
    PackError,
    Table,
    look_up,
    read_grids,
    read_table,
)

Tile = dict[Point, Colour]

_KEEP = "."
_ERASE = "_"


def paint_textures() -> dict[str, Image.Image]:
    painter = _Painter()
    images = {}
    for name in painter.recipes:
        try:
            images[name] = _to_image(painter.paint(name))
        except PackError as error:
            raise PackError(f"texture {name}: {error}") from error
    return images


class _Painter:
    def __init__(self) -> None:
        self.recipes = read_table(PACK_SOURCES / "textures")
        self.grids = read_grids(PACK_SOURCES / "grids")
        self.blocks = read_table(BLOCK_DEFINITIONS)
        palette = read_table(PACK_SOURCES / "palette")
        self.ramps = {name: make_ramp(stops) for name, stops in palette.items()}

    def paint(self, name: str) -> Tile:
        recipe = look_up(self.recipes, name, "texture")
        tile = self.paint(recipe["over"]) if "over" in recipe else dict.fromkeys(PIXELS, CLEAR)
        for layer in recipe["layers"]:
            grid = self._grid(layer)
            inks = self._inks(layer.get("ramps", recipe.get("ramps", [])), layer.get("tint_of"))
            for corner in _corners(layer):
                _stamp(tile, grid, corner, inks)
        return tile

    def _grid(self, layer: Table) -> Grid:
        if "fill" in layer:
            return [layer["fill"] * SIZE] * SIZE
        if "mottle" in layer:
            return patterns.mottle(layer["mottle"], layer["cells"], layer.get("seed", 0))
        grid = look_up(self.grids, layer["grid"], "grid")
        for _ in range(layer.get("turns", 0)):
            grid = patterns.turn(grid)
        return patterns.bevel(grid) if layer.get("bevel") else grid

    def _inks(self, ramp_names: list[str], tint_of: str | None) -> dict[str, Colour]:
        tint = parse_colour(look_up(self.blocks, tint_of, "block")["tint"] if tint_of else "white")
        inks = {_ERASE: CLEAR}
        for alphabet, name in zip(ALPHABETS, ramp_names, strict=False):
            shades = (multiply(shade, tint) for shade in look_up(self.ramps, name, "ramp"))
            inks.update(zip(alphabet, shades, strict=True))
        return inks


def _corners(layer: Table) -> list[Point]:
    if "scatter" in layer:
        return patterns.spread(layer["scatter"], layer.get("seed", 0))
    return [(x, y) for x, y in layer.get("at", [(0, 0)])]


def _stamp(tile: Tile, grid: Grid, corner: Point, inks: dict[str, Colour]) -> None:
    for y, row in enumerate(grid, corner[1]):
        for x, character in enumerate(row, corner[0]):
            pixel = x % SIZE, y % SIZE
            if character in GLAZES:
                tile[pixel] = glaze(tile[pixel], GLAZES[character])
            elif character != _KEEP:
                tile[pixel] = look_up(inks, character, "shade")


def _to_image(tile: Tile) -> Image.Image:
    """Clear pixels take the mean colour of the rest, so that filtering leaves no dark fringe."""
    shown = [colour for colour in tile.values() if colour[3]]
    if not shown:
        raise PackError("every pixel is clear")
    clear = (*(sum(colour[channel] for colour in shown) // len(shown) for channel in range(3)), 0)
    colours = (tile[pixel] if tile[pixel][3] else clear for pixel in PIXELS)
    return Image.frombytes("RGBA", (SIZE, SIZE), b"".join(map(bytes, colours)))
