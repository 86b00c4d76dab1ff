"""``world.blocks[...]``, the two lights, and masks: boxes of cells as numpy arrays."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from craton._base import WorldBase
from craton._cells import Cells, Index, Key, allocate, parse_key, pointer_to
from craton._core import ffi, lib
from craton.states import BlockState, StateLike, state_ids

__all__ = ["Blocks", "Index", "Key", "Light", "Mask"]


class Endless:
    """Indexed in world coordinates, so it has no first or last element."""

    def __init__(self, world: WorldBase) -> None:
        self._world = world

    def __iter__(self) -> Any:
        raise TypeError("a world has no end; index it with a box first")

    def __array__(self, *_arguments: object, **_keywords: object) -> Any:
        return iter(self)


def write(
    world: WorldBase, cells: Cells, value: StateLike | ArrayLike, where: ArrayLike | None
) -> None:
    writing = ffi.new("cr_writing *")
    if isinstance(value, str | BlockState | int | np.integer):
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


class Blocks(Endless):
    """State ids, indexed ``[x, y, z]`` in world coordinates. Reading gives a copy."""

    def __getitem__(self, key: Key) -> NDArray[np.uint16]:
        return self._world._read(parse_key(self._world._ys, key), "blocks")[0]

    def __setitem__(self, key: Key, value: StateLike | ArrayLike) -> None:
        write(self._world, parse_key(self._world._ys, key), value, None)


class Light(Endless):
    """One channel's levels from 0 to 15, indexed ``[x, y, z]`` in world coordinates."""

    def __init__(self, world: WorldBase, channel: str) -> None:
        super().__init__(world)
        self._channel = channel

    def __getitem__(self, key: Key) -> NDArray[np.uint8]:
        return self._world._read(parse_key(self._world._ys, key), self._channel)[0]


class Mask(Endless):
    """Whether each cell holds one of some blocks, indexed ``[x, y, z]`` in world coordinates."""

    def __init__(self, world: WorldBase, patterns: Iterable[StateLike]) -> None:
        super().__init__(world)
        self._selection = world.states._select(patterns)
        # A pattern that matches nothing is refused here, and not only when the mask is indexed.
        world.states._matching_ids(lib.cr_state_select_known, self._selection)

    def __getitem__(self, key: Key) -> NDArray[np.bool_]:
        cells = parse_key(self._world._ys, key)
        matches = allocate(cells.counts, bool)
        arguments = (cells.c_cells(), self._selection.pointer, pointer_to(matches))
        self._world._handle.call(lib.cr_world_read_matches, *arguments)
        return cells.for_user(matches)
