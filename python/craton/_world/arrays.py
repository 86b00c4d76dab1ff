"""The views that index a world like a numpy array: ``blocks``, ``heights``, masks and so on."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from craton._bindings.arguments import c_string
from craton._bindings.cells import Cells, Index, Key, allocate, parse_columns, parse_key, pointer_to
from craton._bindings.library import ffi, lib
from craton._world.reading import read_area, read_box
from craton.states import BlockState, StateLike, state_ids

if TYPE_CHECKING:
    from craton.world import World

_ONE_STATE = (str, BlockState, int, np.integer)


class WorldView:
    """Indexed in world coordinates, so it has no first or last element."""

    def __init__(self, world: "World") -> None:
        self._world = world

    def __iter__(self) -> Any:
        raise TypeError("a world has no end; index it with a box first")

    def __array__(self, *_arguments: object, **_keywords: object) -> Any:
        return iter(self)


def write(
    world: "World", cells: Cells, value: StateLike | ArrayLike, where: ArrayLike | None
) -> None:
    writing = ffi.new("cr_writing *")
    if isinstance(value, _ONE_STATE):
        writing.state = world.states.id(value)
    else:
        states = cells.for_engine(state_ids(np.asarray(value)))
        writing.states = pointer_to(states)
    if where is not None:
        if (mask := np.asarray(where)).dtype != bool:
            raise TypeError(f"where must be an array of booleans, not of {mask.dtype}")
        mask = cells.for_engine(mask)
        writing.mask = pointer_to(mask)
    world._handle.call(lib.cr_world_write, cells.c_cells(), writing)


def write_key(world: "World", key: Key, value: StateLike | ArrayLike) -> None:
    if isinstance(value, np.ndarray):
        is_written = world._handle.write_box(key, value)
    elif isinstance(value, _ONE_STATE):
        is_written = world._handle.write_box(key, world._states._id(value))
    else:
        is_written = False
    if not is_written:
        write(world, parse_key(world._ys, key), value, None)


class Blocks(WorldView):
    """State ids, indexed ``[x, y, z]`` in world coordinates. Reading gives a copy."""

    def __getitem__(self, key: Key) -> NDArray[np.uint16]:
        return read_box(self._world, key, "blocks")

    def __setitem__(self, key: Key, value: StateLike | ArrayLike) -> None:
        write_key(self._world, key, value)


class Light(WorldView):
    """One channel's levels from 0 to 15, indexed ``[x, y, z]`` in world coordinates."""

    def __init__(self, world: "World", channel: str) -> None:
        super().__init__(world)
        self._channel = channel

    def __getitem__(self, key: Key) -> NDArray[np.uint8]:
        return read_box(self._world, key, self._channel)


class Mask(WorldView):
    """Whether each cell holds one of some blocks, indexed ``[x, y, z]`` in world coordinates."""

    def __init__(self, world: "World", patterns: Iterable[StateLike]) -> None:
        super().__init__(world)
        self._selection = world.states._select(patterns)
        # A pattern that matches nothing is refused here, and not only when the mask is indexed.
        world.states._matches(lib.cr_state_select_known, self._selection)

    def __getitem__(self, key: Key) -> NDArray[np.bool_]:
        cells = parse_key(self._world._ys, key)
        matches = allocate(cells.counts, bool)
        arguments = (cells.c_cells(), self._selection.pointer, pointer_to(matches))
        self._world._handle.call(lib.cr_world_mark_matches, *arguments)
        return cells.for_user(matches)


class Heights(WorldView):
    """The y of each column's highest block, indexed ``[x, z]``; ``min_y - 1`` if it has none."""

    def __init__(self, world: "World", kind: str) -> None:
        super().__init__(world)
        self._kind = kind

    def __getitem__(self, key: tuple[Index, Index]) -> NDArray[np.int32]:
        return read_area(self._world, key, self._kind)


class Biomes(WorldView):
    """Biome ids: at the surface with ``[x, z]``, and in a box with ``[x, y, z]``."""

    def __getitem__(self, key: tuple[Index, Index] | Key) -> NDArray[np.uint16]:
        if isinstance(key, tuple) and len(key) == 3:
            return read_box(self._world, key, "biome_ids")
        return read_area(self._world, key, "surface_biome_ids")

    def __setitem__(self, key: tuple[Index, Index] | Key, value: str | ArrayLike) -> None:
        is_box = isinstance(key, tuple) and len(key) == 3
        cells = (parse_key if is_box else parse_columns)(self._world._ys, key)
        writing = ffi.new("cr_biome_writing *", {"whole_height": not is_box})
        if isinstance(value, str):
            writing.biome = self._parse(value)
        elif (ids := self._ids(np.asarray(value))).ndim == 0:
            writing.biome = int(ids)
        else:
            ids = cells.for_engine(ids)
            writing.biomes = pointer_to(ids)
        self._world._handle.call(lib.cr_world_write_biomes, cells.c_cells(), writing)

    def _parse(self, name: str) -> int:
        biome = ffi.new("cr_biome *")
        self._world._handle.call(lib.cr_biome_parse, c_string("a biome", name), biome)
        return int(biome[0])

    def _ids(self, array: NDArray[Any]) -> NDArray[np.uint16]:
        if array.dtype.kind in "UO":
            names, inverse = np.unique(array, return_inverse=True)
            ids = np.array([self._parse(name) for name in names.tolist()], np.uint16)
            return ids[inverse].reshape(array.shape)
        if array.dtype.kind not in "iu":
            raise TypeError(f"biomes are names or integer ids, not {array.dtype}")
        if array.size and not 0 <= array.min() <= array.max() <= np.iinfo(np.uint16).max:
            raise ValueError("no biome has such an id")
        return array.astype(np.uint16, copy=False)


class Existence(WorldView):
    """Whether each column lies in ``world.chunks()``, indexed ``[x, z]``."""

    def __getitem__(self, key: tuple[Index, Index]) -> NDArray[np.bool_]:
        cells = parse_columns(self._world._ys, key)
        exists = allocate(cells.counts, bool)
        self._world._handle.call(lib.cr_world_read_existence, cells.c_cells(), pointer_to(exists))
        return cells.for_user(exists)
