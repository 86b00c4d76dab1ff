"""``world.heights[...]`` and ``world.biomes[...]``: maps of the chunks as numpy arrays."""

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from craton._core import ffi, lib
from craton._handle import Handle
from craton.boxes import Index, Key, parse_box

if TYPE_CHECKING:
    from craton.world import World


def _area(world: "World", key: object) -> tuple[Any, tuple[int, ...]]:
    if not isinstance(key, tuple) or len(key) != 2:
        raise IndexError("a map takes two indices: [x0:x1, z0:z1]")
    box = parse_box(world, (key[0], world.min_y, key[1]))
    corner, size = box.pointer.min, box.pointer.size
    return ffi.new("cr_area *", [[corner[0], corner[2]], [size[0], size[2]]]), box.shape


class Heights:
    """The y of each column's highest block, indexed ``[x, z]``; ``min_y - 1`` if it has none."""

    def __init__(self, world: "World", handle: Handle, kind: int) -> None:
        self._world = world
        self._handle = handle
        self._kind = kind

    def __getitem__(self, key: tuple[Index, Index]) -> NDArray[np.int32]:
        area, shape = _area(self._world, key)
        heights = np.empty(shape, np.int32)
        target = ffi.from_buffer("int32_t[]", heights)
        self._handle.call(lib.cr_world_read_heights, area, self._kind, target)
        return heights[()]


class Biomes:
    """Biome ids: at the surface with ``[x, z]``, and in a box with ``[x, y, z]``."""

    def __init__(self, world: "World", handle: Handle) -> None:
        self._world = world
        self._handle = handle

    def __getitem__(self, key: tuple[Index, Index] | Key) -> NDArray[np.uint8]:
        if isinstance(key, tuple) and len(key) == 3:
            box = parse_box(self._world, key)
            function, place, shape = lib.cr_world_read_biomes, box.pointer, box.shape
        else:
            function, (place, shape) = lib.cr_world_read_surface_biomes, _area(self._world, key)
        ids = np.empty(shape, np.uint8)
        self._handle.call(function, place, ffi.from_buffer("uint8_t[]", ids))
        return ids[()]
