"""Paints textures from their recipes, a layer and a frame at a time."""

from dataclasses import dataclass
from itertools import product

from PIL import Image

from . import patterns
from .colours import (
    ALPHABETS,
    CLEAR,
    GLAZES,
    Colour,
    glaze,
    make_ramp,
    outline_of,
    ramp_around,
    shift_shades,
)
from .patterns import PIXELS, SIZE, Point
from .sources import PACK_SOURCES, Grid, PackError, Table, look_up, read_grids, read_table

Tile = dict[Point, Colour]

_KEEP = "."
_ERASE = "_"
_ANIMATION_KEYS = ("frametime", "interpolate")
_RECIPE_KEYS = {"over", "ramps", "layers", "frames", "repeat", "outline", *_ANIMATION_KEYS}
_LAYER_KEYS = {
    *("grid", "fill", "mottle", "cells", "stones", "joint", "waves", "terms", "seed", "ramps"),
    *("turns", "mirror", "bevel", "shade", "rows", "at", "scatter", "wrap"),
    *("cycle", "drift", "sway"),
}


@dataclass(frozen=True)
class Texture:
    image: Image.Image
    """The frames, from the top down."""
    animation: Table | None
    """The `animation` object of the .png.mcmeta file."""


@dataclass(frozen=True)
class _Frame:
    index: int
    count: int

    @property
    def phase(self) -> float:
        return self.index % self.count / self.count


def paint_textures() -> dict[str, Texture]:
    return paint_recipes(
        read_table(PACK_SOURCES / "textures"),
        read_grids(PACK_SOURCES / "grids"),
        read_table(PACK_SOURCES / "palette"),
    )


def paint_recipes(recipes: Table, grids: dict[str, Grid], palette: Table) -> dict[str, Texture]:
    painter = _Painter(recipes, grids, palette)
    textures = {}
    for name in recipes:
        try:
            textures[name] = painter.texture(name)
        except PackError as error:
            raise PackError(f"texture {name}: {error}") from error
    return textures


class _Painter:
    def __init__(self, recipes: Table, grids: dict[str, Grid], palette: Table) -> None:
        self.recipes = recipes
        self.grids = grids
        self.ramps = {name: make_ramp(stops) for name, stops in palette.items()}

    def texture(self, name: str) -> Texture:
        recipe = self.recipes[name]
        tiles = [self._paint(name, index) for index in range(recipe.get("frames", 1))]
        if recipe.get("outline"):
            tiles = [_outlined(tile) for tile in tiles]
        animation = {key: recipe[key] for key in _ANIMATION_KEYS if key in recipe}
        image = _to_image(tiles, recipe.get("repeat", 1))
        return Texture(image, animation if len(tiles) > 1 else None)

    def _paint(self, name: str, index: int, above: tuple[str, ...] = ()) -> Tile:
        if name in above:
            raise PackError(f"{name!r} is painted over itself")
        recipe = look_up(self.recipes, name, "texture")
        _check_keys(recipe, _RECIPE_KEYS)
        frame = _Frame(index, recipe.get("frames", 1))
        base = recipe.get("over")
        tile = self._paint(base, index, (*above, name)) if base else dict.fromkeys(PIXELS, CLEAR)
        for source in recipe.get("layers", []):
            layer = source | {
                key: values[index % len(values)] for key, values in source.get("cycle", {}).items()
            }
            _check_keys(layer, _LAYER_KEYS)
            grid = _reshape(self._grid(layer, frame), layer, frame)
            inks = self._inks(layer.get("ramps", recipe.get("ramps", [])))
            for corner in _corners(layer, frame):
                _stamp(tile, _place(grid, corner, layer), inks)
        return tile

    def _grid(self, layer: Table, frame: _Frame) -> Grid:
        seed = layer.get("seed", 0)
        if "fill" in layer:
            return [layer["fill"] * SIZE] * SIZE
        if "mottle" in layer:
            return patterns.mottle(layer["mottle"], look_up(layer, "cells", "layer key"), seed)
        if "stones" in layer:
            cells = look_up(layer, "cells", "layer key")
            return patterns.stones(layer["stones"], layer.get("joint"), cells, seed)
        if "waves" in layer:
            terms = look_up(layer, "terms", "layer key")
            return patterns.waves(layer["waves"], terms, frame.phase, seed)
        return look_up(self.grids, look_up(layer, "grid", "layer key"), "grid")

    def _inks(self, ramp_names: list[str]) -> dict[str, Colour]:
        inks = {_ERASE: CLEAR}
        for alphabet, name in zip(ALPHABETS, ramp_names, strict=False):
            ramp = ramp_around(name) if name.startswith("#") else look_up(self.ramps, name, "ramp")
            inks.update(zip(alphabet, ramp, strict=True))
        return inks


def _check_keys(table: Table, known: set[str]) -> None:
    if unknown := sorted(table.keys() - known):
        raise PackError(f"unknown key {unknown[0]!r}")


def _reshape(grid: Grid, layer: Table, frame: _Frame) -> Grid:
    if "rows" in layer:
        grid = grid[slice(*layer["rows"])]
    if layer.get("mirror"):
        grid = [row[::-1] for row in grid]
    for _ in range(layer.get("turns", 0)):
        grid = patterns.turn(grid)
    if layer.get("bevel"):
        grid = patterns.bevel(grid)
    if "sway" in layer:
        grid = patterns.sway(grid, layer["sway"], frame.phase)
    return shift_shades(grid, layer["shade"]) if "shade" in layer else grid


def _corners(layer: Table, frame: _Frame) -> list[Point]:
    if "scatter" in layer:
        corners = patterns.spread(layer["scatter"], layer.get("seed", 0))
    else:
        corners = layer.get("at", [(0, 0)])
    across, down = (round(tiles * SIZE * frame.phase) for tiles in layer.get("drift", (0, 0)))
    return [(x + across, y + down) for x, y in corners]


def _place(grid: Grid, corner: Point, layer: Table) -> list[tuple[Point, str]]:
    wraps = layer.get("wrap", True)
    return [
        ((x % SIZE, y % SIZE), character)
        for y, row in enumerate(grid, corner[1])
        for x, character in enumerate(row, corner[0])
        if character != _KEEP and (wraps or (0 <= x < SIZE and 0 <= y < SIZE))
    ]


def _stamp(tile: Tile, marks: list[tuple[Point, str]], inks: dict[str, Colour]) -> None:
    for pixel, character in marks:
        if character in GLAZES:
            tile[pixel] = glaze(tile[pixel], GLAZES[character])
        else:
            tile[pixel] = look_up(inks, character, "shade")


def _outlined(tile: Tile) -> Tile:
    """Surrounds the picture with a dark line of its own hue, so that it shows on any background."""
    outlined = dict(tile)
    for (x, y), colour in tile.items():
        if colour[3]:
            continue
        casting = [tile.get(pixel, CLEAR) for pixel in ((x - 1, y), (x, y - 1))]
        lit = [tile.get(pixel, CLEAR) for pixel in ((x + 1, y), (x, y + 1))]
        lines = [outline_of(beside, is_lit=False) for beside in casting if beside[3]]
        lines += [outline_of(beside, is_lit=True) for beside in lit if beside[3]]
        outlined[x, y] = min(lines, key=sum, default=CLEAR)
    return outlined


def _to_image(tiles: list[Tile], repeat: int) -> Image.Image:
    """Clear pixels take the mean colour of the rest, so that filtering leaves no dark fringe."""
    shown = [colour for tile in tiles for colour in tile.values() if colour[3]]
    if not shown:
        raise PackError("every pixel is clear")
    clear = (*(sum(colour[channel] for colour in shown) // len(shown) for channel in range(3)), 0)
    side = SIZE * repeat
    pixels = [(x % SIZE, y % SIZE) for y, x in product(range(side), repeat=2)]
    colours = (tile[pixel] if tile[pixel][3] else clear for tile in tiles for pixel in pixels)
    return Image.frombytes("RGBA", (side, side * len(tiles)), b"".join(map(bytes, colours)))
