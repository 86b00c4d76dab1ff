"""Reading many cells or chunks in one call."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from craton import nbt
from craton._bindings.arguments import coordinate
from craton._bindings.cells import (
    CHUNK_SIDE,
    Box,
    Cells,
    allocate,
    parse_box,
    parse_columns,
    parse_key,
    pointer_to,
    view_array,
)
from craton._bindings.library import ffi, lib, take_bytes, text
from craton.states import StateLike

if TYPE_CHECKING:
    from craton.world import World

# Each array of cr_arrays, with the type and shape of one cell.
_ARRAYS: dict[str, tuple[type, tuple[int, ...]]] = {
    "blocks": (np.uint16, ()),
    "sky_light": (np.uint8, ()),
    "block_light": (np.uint8, ()),
    "biome_ids": (np.uint16, ()),
    "heights": (np.int32, ()),
    "ground_heights": (np.int32, ()),
    "surface_heights": (np.int32, ()),
    "surface_biome_ids": (np.uint16, ()),
    "surface_light": (np.uint8, ()),
    "surface_colours": (np.uint8, (4,)),
    "colour_heights": (np.int32, ()),
}
_MEMBERS = {
    name: (ffi.offsetof("cr_arrays", name), np.dtype(dtype))
    for name, (dtype, cell_shape) in _ARRAYS.items()
    if not cell_shape
}


def list_chunks(world: "World", function: Callable[..., int]) -> NDArray[np.int64]:
    """Call a C function that lists chunks, with a larger array until they all fit."""
    count = ffi.new("int32_t *", 4096)
    while True:
        pairs = np.empty((count[0], 2), np.int32)
        world._handle.call(function, ffi.from_buffer("cr_chunk[]", pairs), len(pairs), count)
        if count[0] <= len(pairs):
            return pairs[: count[0]].astype(np.int64)


def read_arrays(world: "World", cells: Cells, *names: str) -> list[NDArray[Any]]:
    """Some arrays of cr_arrays, in one pass."""
    arrays = {}
    for name in names:
        dtype, cell_shape = _ARRAYS[name]
        arrays[name] = allocate(cells.counts + cell_shape, dtype)
        if cells.only_existing and name.endswith("heights"):
            arrays[name].fill(world.min_y - 1)
    targets = ffi.new("cr_arrays *", {name: pointer_to(a) for name, a in arrays.items()})
    world._handle.call(lib.cr_world_read, cells.c_cells(), targets)
    return [cells.for_user(array) for array in arrays.values()]


def take_census(
    world: "World", cells: Cells, by_height: bool
) -> tuple[NDArray[np.uint16], NDArray[np.int64]]:
    """The states that occur, and a row for each: its counts from the lowest y up, or its total."""
    census = ffi.gc(ffi.new("cr_census *"), lib.cr_census_free)
    function = lib.cr_world_take_census if by_height else lib.cr_world_take_totals
    world._handle.call(function, cells.c_cells(), census)
    states = np.empty(census.state_count, np.uint16)
    counts = np.empty((len(states), len(cells.axes[1]) if by_height else 1), np.int64)
    if len(states) > 0:
        ffi.memmove(states, census.states, states.nbytes)
        ffi.memmove(counts, census.counts, counts.nbytes)
    return states, counts


def _block_names(world: "World", states: NDArray[np.uint16]) -> list[str]:
    """A BlockState for each would take longer than counting a hundred chunks."""
    info = ffi.new("cr_state_info *")
    names = []
    with world._handle.held():  # the strings belong to the world
        for state in states.tolist():
            world._handle.call(lib.cr_state_describe, state, info)
            names.append(text(info.name))
    return names


def count_blocks(world: "World", box: Box | None) -> dict[str, int]:
    states, counts = take_census(world, parse_box(world._ys, box), by_height=False)
    totals: dict[str, int] = defaultdict(int)
    for name, count in zip(_block_names(world, states), counts[:, 0].tolist(), strict=True):
        totals[name] += count
    totals.pop("minecraft:air", None)
    return dict(sorted(totals.items(), key=lambda item: (-item[1], item[0])))


def find(
    world: "World", pattern: StateLike | Iterable[StateLike], box: Box | None
) -> dict[str, NDArray[Any]]:
    selection = world.states._select([pattern])
    cells = parse_box(world._ys, box).c_cells()
    found = ffi.gc(ffi.new("cr_found *"), lib.cr_found_free)
    world._handle.call(lib.cr_world_find, cells, selection.pointer, found)
    int32, uint16 = np.dtype(np.int32), np.dtype(np.uint16)
    places = {axis: view_array(getattr(found, axis), found.count, int32, found) for axis in "xyz"}
    return places | {"state": view_array(found.states, found.count, uint16, found)}


def read_box(world: "World", key: object, name: str) -> NDArray[Any]:
    """One array for ``[x, y, z]``."""
    member, dtype = _MEMBERS[name]
    small = world._handle.read_box(key, member, dtype)
    return read_arrays(world, parse_key(world._ys, key), name)[0] if small is None else small


def read_area(world: "World", key: object, name: str) -> NDArray[Any]:
    """One array for ``[x, z]``."""
    member, dtype = _MEMBERS[name]
    small = world._handle.read_area(key, member, dtype)
    return read_arrays(world, parse_columns(world._ys, key), name)[0] if small is None else small


def count_by_height(world: "World", box: Box | None) -> dict[str, NDArray[np.int64]]:
    cells = parse_box(world._ys, box)
    ys = cells.axes[1]
    states, counts = take_census(world, cells, by_height=True)
    totals: dict[str, NDArray[np.int64]] = defaultdict(lambda: np.zeros(len(ys), np.int64))
    for name, row in zip(_block_names(world, states), counts, strict=True):
        totals[name] += row if ys.step > 0 else row[::-1]
    return dict(sorted(totals.items(), key=lambda item: (-item[1].sum(), item[0])))


def view_section(
    world: "World", cx: SupportsIndex, cy: SupportsIndex, cz: SupportsIndex
) -> NDArray[np.uint16]:
    place = coordinate("cx", cx), coordinate("cy", cy), coordinate("cz", cz)
    section = ffi.gc(ffi.new("cr_section *"), lib.cr_section_release)
    world._handle.call(lib.cr_world_view_section, *place, section)
    shape = (CHUNK_SIDE,) * 3
    if section.states == ffi.NULL:
        return np.broadcast_to(
            np.frombuffer(np.uint16(section.uniform).tobytes(), np.uint16), shape
        )
    # The array refers to `states`, whose destructor refers to the section.
    states = ffi.gc(section.states, lambda _, owner=section: None)
    memory = memoryview(ffi.buffer(states, 2 * CHUNK_SIDE**3)).toreadonly()
    return np.frombuffer(memory, np.uint16).reshape(shape).transpose(2, 0, 1)


def _block_entity_list(world: "World", c_cells: Any) -> list[dict[str, Any]]:
    data = ffi.new("cr_bytes *")
    world._handle.call(lib.cr_world_block_entities, c_cells, data)
    found: list[dict[str, Any]] = nbt.loads(take_bytes(data))["block_entities"]
    return found


def block_entity(world: "World", place: tuple[int, int, int]) -> dict[str, Any] | None:
    one_cell = ffi.new("cr_cells *", [place, (1, 1, 1), (1, 1, 1)])
    found = _block_entity_list(world, one_cell)
    return found[-1] if found else None  # of duplicates, the one that block_entities keeps


def block_entities(world: "World", box: Box | None) -> dict[tuple[int, int, int], dict[str, Any]]:
    found = _block_entity_list(world, parse_box(world._ys, box).c_cells())
    return {(int(tags["x"]), int(tags["y"]), int(tags["z"])): tags for tags in found}
