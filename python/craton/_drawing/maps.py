"""Maps from above, and sections through a world. Neither needs GL."""

import math
import warnings
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from craton._bindings.arguments import integer
from craton._bindings.cells import (
    WORLD_RADIUS,
    Box,
    Cells,
    allocate,
    box_key,
    parse_box,
    pointer_to,
    spans_of,
)
from craton._bindings.library import FACES, ffi, lib
from craton._drawing.palettes import Legend, Pixels, biome_palette, height_palette, paint_light
from craton._world.reading import read_arrays
from craton.picture import Picture

if TYPE_CHECKING:
    from craton.world import World

LONGEST_SIDE = 2048
_COLUMN_LIMIT = 8192**2  # with a stride of the user's, a map of up to this many leaves nothing out
_NAMED_PATCHES = 3
_ROCK = (92, 92, 96)
_LIGHT_LEVELS = 16
_TILE: int = lib.CR_TILE_SIDE
# For each kind of map, members of cr_arrays with the type of one column. The last is its heights.
_MAP_ARRAYS: dict[str, dict[str, str]] = {
    "block": {"surface_colours": "4u1", "colour_heights": "i4"},
    "biome": {"surface_biome_ids": "u2", "ground_heights": "i4"},
    "height": {"ground_heights": "i4"},
    "light": {"surface_light": "u1", "surface_heights": "i4"},
}
_SEEN_FROM = ("west", "up", "south")  # for a section across x, y or z


def _check_choice(by: str, choices: tuple[str, ...]) -> None:
    if by not in choices:
        raise ValueError(f"by must be one of {', '.join(choices)}, not {by!r}")


def _positive(name: str, value: int) -> int:
    if (number := integer(name, value)) < 1:
        raise ValueError(f"the {name} must be at least 1, not {number}")
    return number


def _picture(
    pixels: NDArray[np.uint8], extent: tuple[int, int, int, int], legend: Legend
) -> Picture:
    picture: Picture = pixels.view(Picture)
    picture.extent, picture.legend = extent, legend
    return picture


def _bounds(span: range) -> tuple[int, int]:
    return span.start, span.start + len(span) * span.step


def _check_drawable(cells: Cells) -> None:
    if 0 in cells.counts or any(axis.step < 0 for axis in cells.axes):
        raise ValueError("there is nothing to draw in a box that is empty, or runs backwards")


def _over(colours: NDArray[np.uint8], behind: Any) -> Pixels:
    alpha = colours[..., 3:] / np.float32(255)
    pixels: Pixels = colours[..., :3] * alpha + behind * (1 - alpha)
    return pixels


def _choose_palette(
    world: "World", by: str, values: NDArray[Any], heights: NDArray[np.int32]
) -> tuple[NDArray[Any], Pixels, Legend]:
    """Each column's index into a palette, that palette, and its legend."""
    if by == "biome":
        return values, *biome_palette(values[heights >= world.min_y], world.biome_names)
    if by == "height":
        return heights - world.min_y, *height_palette(heights[heights >= world.min_y], world._ys)
    sky, block_light = np.indices((_LIGHT_LEVELS, _LIGHT_LEVELS), np.uint8).reshape(2, -1)
    return values, *paint_light(sky, block_light)


@dataclass(frozen=True)
class MapArea:
    cells: Cells | None = None
    """None for the whole world."""
    is_under_roof: bool = True


def columns_to_map(world: "World", area: Box | None) -> MapArea:
    if area is None:
        return MapArea()
    y = box_key(area)[1]
    has_y_bounds = not isinstance(y, slice) or y.start is not None or y.stop is not None
    return MapArea(parse_box(world._ys, area), is_under_roof=not has_y_bounds)


def _spans(*corners: Any) -> tuple[range, range]:
    return spans_of(np.array([(chunk.x, chunk.z) for chunk in corners], np.int64))


def _describe_patch(patch: Any) -> dict[str, Any]:
    x, z = _spans(patch.low, patch.high)
    return {"chunks": patch.chunk_count, "area": (x.start, z.start, x.stop, z.stop)}


def _whole_world(world: "World", stride: int | None) -> tuple[Cells, list[dict[str, Any]]]:
    """The cells to draw, and the land that they leave out."""
    land = ffi.gc(ffi.new("cr_main_land *"), lib.cr_main_land_free)
    world._handle.call(lib.cr_world_find_main_land, land)
    if not land.has_chunks:
        raise ValueError(
            "the world has no chunks yet; give an area, such as (-256, -256, 256, 256)"
        )
    far = [land.left_out[i] for i in range(land.left_out_count)]
    x, z = _spans(*land.bounds, *(corner for patch in far for corner in (patch.low, patch.high)))
    if stride is not None and len(x[::stride]) * len(z[::stride]) <= _COLUMN_LIMIT:
        far = []
    else:
        x, z = _spans(*land.bounds)
    return Cells((x, world._ys, z), only_existing=True), list(map(_describe_patch, far))


def _warn_of_far_land(left_out: list[dict[str, Any]]) -> None:
    count = sum(patch["chunks"] for patch in left_out)
    areas = ", ".join(str(patch["area"]) for patch in left_out[:_NAMED_PATCHES])
    more = " and elsewhere" if len(left_out) > _NAMED_PATCHES else ""
    warnings.warn(
        f"the map leaves out {count:,} far-off chunk{'s' * (count > 1)}, in {areas}{more}. "
        "The picture's left_out lists each area, which can be mapped by itself",
        stacklevel=4,
    )


def _read_columns(
    world: "World", columns: Cells, by: str, is_under_roof: bool
) -> tuple[NDArray[Any], NDArray[np.int32]]:
    """The values to paint, and the heights."""
    x, _, z = columns.counts
    arrays = {name: allocate((x, z), dtype) for name, dtype in _MAP_ARRAYS[by].items()}
    values, heights = (list(arrays.values())[end] for end in (0, -1))
    if columns.only_existing:
        heights.fill(world.min_y - 1)
    targets = ffi.new("cr_arrays *", {name: pointer_to(array) for name, array in arrays.items()})
    read = lib.cr_world_read_map if is_under_roof else lib.cr_world_read
    world._handle.call(read, columns.c_cells(), targets)
    return values, heights


def draw_map(
    world: "World", area: MapArea, by: str, stride: int | None, scale: int, shade: bool
) -> Picture:
    _check_choice(by, tuple(_MAP_ARRAYS))
    stride = None if stride is None else _positive("stride", stride)
    scale = _positive("scale", scale)
    cells, left_out = _whole_world(world, stride) if area.cells is None else (area.cells, [])
    _check_drawable(cells)
    x, y, z = cells.axes
    step = stride or math.ceil(max(len(x), len(z)) / LONGEST_SIDE)
    x, z = x[::step], z[::step]
    columns = replace(cells, axes=(x, y[-1:], z))
    values, heights = _read_columns(world, columns, by, area.is_under_roof)
    pixels = allocate((len(z) * scale, len(x) * scale, 3), np.uint8)
    # The sole column of a map may have a step that no C int can hold.
    spacing = min(max(x.step, z.step), 2 * WORLD_RADIUS) if shade else 0
    definition = ffi.new("cr_map *", [len(x), len(z), scale, spacing, pointer_to(heights)])
    legend: Legend = {}
    if by == "block":
        definition.colours = pointer_to(values)
    else:
        indices, palette, legend = _choose_palette(world, by, values, heights)
        indices, palette = indices.astype(np.uint16, copy=False), palette.astype(np.float64)
        definition.indices = pointer_to(indices)
        definition.palette, definition.palette_size = pointer_to(palette), len(palette)
    world._handle.call(lib.cr_world_paint_map, definition, pointer_to(pixels))
    picture = _picture(pixels, (*_bounds(x), *_bounds(z)[::-1]), legend)
    picture.left_out = left_out
    if left_out:
        _warn_of_far_land(left_out)
    return picture


def _tiles(world: "World", keys: NDArray[np.int64], side: str, size: int) -> NDArray[np.uint8]:
    """An RGBA picture for each key, which is ``biome * CR_STATE_LIMIT + state``."""
    tiles = np.empty((len(keys), _TILE, _TILE, 4), np.uint8)
    for tile, key in zip(tiles, keys.tolist(), strict=True):
        biome, state = divmod(key, lib.CR_STATE_LIMIT)
        world._handle.call(lib.cr_state_draw, state, biome, FACES.index(side), pointer_to(tile))
    patches = tiles.reshape(len(keys), size, _TILE // size, size, _TILE // size, 4).astype(
        np.float32
    )
    cover = patches[..., 3:].mean(axis=(2, 4))
    colour = (patches[..., :3] * patches[..., 3:]).mean(axis=(2, 4)) / np.maximum(cover, 1e-6)
    small: NDArray[np.uint8] = np.rint(np.concatenate([colour, cover], -1)).astype(np.uint8)
    return small


def _paint_blocks(
    world: "World", keys: NDArray[np.int64], air: Pixels, side: str, size: int
) -> Pixels:
    """A square of pixels for each key, over its colour of air."""
    distinct, index = np.unique(keys, return_inverse=True)
    return _over(_tiles(world, distinct, side, size)[index], air[:, None, None])


def _lay_tiles(tiles: Pixels, index: NDArray[np.intp], scale: int) -> NDArray[np.uint8]:
    """Enlarge some squares of pixels to ``scale`` a side, and put one in each cell of a grid."""
    rows, columns = index.shape
    pixels = allocate((rows, scale, columns, scale * 3), np.uint8)
    factor = scale // tiles.shape[1]
    wide = np.clip(np.rint(tiles), 0, 255).astype(np.uint8).repeat(factor, axis=2)
    for line in range(tiles.shape[1]):
        lines = wide[:, line].reshape(len(tiles), -1).take(index, axis=0)
        pixels[:, line * factor : (line + 1) * factor] = lines[:, None]
    return pixels.reshape(rows * scale, columns * scale, 3)


def _upright(array: NDArray[Any], across: int) -> NDArray[Any]:
    """Turn a section's two world axes into a picture's rows and columns."""
    return (array[::-1], array.T, array.T[::-1])[across]


def _section_extent(cells: Cells, across: int) -> tuple[int, int, int, int]:
    x, y, z = map(_bounds, cells.axes)
    return ((*z, *y), (*x, z[1], z[0]), (*x, *y))[across]


def draw_section(world: "World", box: Box, by: str, scale: int) -> Picture:
    _check_choice(by, ("block", "biome", "light"))
    cells, scale = parse_box(world._ys, box), _positive("scale", scale)
    if sum(cells.picked) != 1:
        raise ValueError("a section has one integer index and two slices: np.s_[0:200, :, 40]")
    _check_drawable(cells)
    across = cells.picked.index(True)
    extent = _section_extent(cells, across)
    arrays = read_arrays(world, cells, "blocks", "biome_ids", "sky_light", "block_light")
    # Few of the cells differ, so each distinct one is painted once.
    limits = (lib.CR_STATE_LIMIT, int(arrays[1].max()) + 1, _LIGHT_LEVELS, _LIGHT_LEVELS)
    packed = np.ravel_multi_index([_upright(array, across) for array in arrays], limits)
    distinct, index = np.unique(packed, return_inverse=True)
    blocks, biomes, sky, block_light = np.unravel_index(distinct, limits)
    colours, legend = paint_light(sky.astype(np.uint8), block_light.astype(np.uint8))
    if by == "block":
        keys = biomes * lib.CR_STATE_LIMIT + blocks
        tiles = _paint_blocks(world, keys, colours, _SEEN_FROM[across], math.gcd(scale, _TILE))
        legend = {}
    else:
        opaque = np.isin(blocks, [id for id in np.unique(blocks) if world.states.facts(id).opaque])
        if by == "biome":
            palette, legend = biome_palette(biomes.astype(np.uint16), world.biome_names)
            colours = palette[biomes]
            colours[opaque] *= 0.7
        else:
            colours[opaque & (block_light == 0)] = legend["opaque"] = _ROCK
        tiles = colours[:, None, None]
    return _picture(_lay_tiles(tiles, index.reshape(packed.shape), scale), extent, legend)
