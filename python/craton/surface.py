"""``world.heights[...]``, ``world.biomes[...]`` and ``world.exists[...]``: maps as numpy arrays."""

import numpy as np
from numpy.typing import NDArray

from craton._base import WorldBase
from craton._cells import Index, Key, allocate, parse_columns, parse_key, pointer_to
from craton._core import lib
from craton.boxes import Endless


class Heights(Endless):
    """The y of each column's highest block, indexed ``[x, z]``; ``min_y - 1`` if it has none."""

    def __init__(self, world: WorldBase, kind: str) -> None:
        super().__init__(world)
        self._kind = kind

    def __getitem__(self, key: tuple[Index, Index]) -> NDArray[np.int32]:
        return self._world._read(parse_columns(self._world._ys, key), self._kind)[0]


class Biomes(Endless):
    """Biome ids: at the surface with ``[x, z]``, and in a box with ``[x, y, z]``."""

    def __getitem__(self, key: tuple[Index, Index] | Key) -> NDArray[np.uint16]:
        if isinstance(key, tuple) and len(key) == 3:
            return self._world._read(parse_key(self._world._ys, key), "biome_ids")[0]
        return self._world._read(parse_columns(self._world._ys, key), "surface_biome_ids")[0]


class Existence(Endless):
    """Whether each column lies in ``world.chunks()``, indexed ``[x, z]``."""

    def __getitem__(self, key: tuple[Index, Index]) -> NDArray[np.bool_]:
        cells = parse_columns(self._world._ys, key)
        exists = allocate(cells.counts, bool)
        self._world._handle.call(lib.cr_world_read_existence, cells.c_cells(), pointer_to(exists))
        return cells.for_user(exists)
