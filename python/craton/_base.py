"""What each group of a world's methods builds on."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from craton._biomes import BiomeNames
from craton._cells import Cells, allocate, pointer_to
from craton._core import ffi, lib
from craton._handle import Handle
from craton.states import BlockState, States

# Each array of cr_arrays, with what one cell takes.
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


class WorldBase:
    def __init__(self, handle: Handle) -> None:
        self._handle = handle
        self._known_states: dict[int, BlockState] = {}
        info = handle.describe()
        self._ys = range(info.min_y, info.min_y + info.height)
        self._seed: int | None = info.seed if info.has_seed else None

    @property
    def min_y(self) -> int:
        """The y of the lowest layer."""
        return self._ys.start

    @property
    def height(self) -> int:
        """The number of layers."""
        return len(self._ys)

    @property
    def seed(self) -> int | None:
        """With the generator and its settings, it decides all the land. None if it is unknown."""
        return self._seed

    @property
    def states(self) -> States:
        """``states[id]`` is a BlockState, and ``states.id(state)`` goes back.

        >>> str(world.states[world.states.id("oak_log")])
        'minecraft:oak_log[axis=y]'
        """
        return States(self, self._handle, self._known_states)

    @property
    def biome_names(self) -> tuple[str, ...]:
        """By id, such as ``minecraft:desert``. It grows as chunks with other biomes are read."""
        return BiomeNames(self._handle)

    def chunks(self) -> NDArray[np.int64]:
        """The ``(cx, cz)`` of each finished chunk that was stored, asked for or touched, sorted.

        >>> world.set_block(-1, 70, 16, "stone")
        >>> world.chunks().tolist()
        [[-1, 1]]
        """
        return self._list(lib.cr_world_chunks)

    def _list(self, function: Callable[..., int]) -> NDArray[np.int64]:
        count = ffi.new("int32_t *", 4096)
        while True:
            pairs = np.empty((count[0], 2), np.int32)
            self._handle.call(function, ffi.from_buffer("cr_chunk[]", pairs), len(pairs), count)
            if count[0] <= len(pairs):
                return pairs[: count[0]].astype(np.int64)

    def _read(self, cells: Cells, *names: str) -> list[NDArray[Any]]:
        """Some arrays of cr_arrays, in one pass."""
        arrays = {}
        for name in names:
            dtype, cell_shape = _ARRAYS[name]
            arrays[name] = allocate(cells.counts + cell_shape, dtype)
            if cells.only_existing and name.endswith("heights"):
                arrays[name].fill(self.min_y - 1)
        targets = ffi.new("cr_arrays *", {name: pointer_to(a) for name, a in arrays.items()})
        self._handle.call(lib.cr_world_read, cells.c_cells(), targets)
        return [cells.for_user(array) for array in arrays.values()]
