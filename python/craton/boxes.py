"""``world.blocks[...]`` and the two lights: boxes of cells as numpy arrays."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from craton._arguments import coordinate
from craton._core import ffi, lib
from craton._handle import Handle
from craton.states import BlockState, StateLike

if TYPE_CHECKING:
    from craton.world import World

Index = slice | SupportsIndex
Key = tuple[Index, Index, Index]


@dataclass(frozen=True)
class _Box:
    pointer: Any
    shape: tuple[int, ...]  # without the axes that an integer picked


def _span(axis: str, index: Index, whole: range | None) -> range:
    if not isinstance(index, slice):
        start = coordinate(axis, index)
        return range(start, start + 1)
    if index.step not in (None, 1):
        raise ValueError(f"a box cannot have a step along {axis}; slice the array instead")
    if whole is None:
        if index.start is None or index.stop is None:
            raise ValueError(f"a box needs both bounds along {axis}, where the world has no end")
        whole = range(0)
    return range(
        whole.start if index.start is None else coordinate(axis, index.start),
        whole.stop if index.stop is None else coordinate(axis, index.stop),
    )


def parse_box(world: "World", key: Key) -> _Box:
    if not isinstance(key, tuple) or len(key) != 3:
        raise IndexError("a box takes three indices: [x0:x1, y0:y1, z0:z1]")
    heights = range(world.min_y, world.min_y + world.height)
    spans = [_span("x", key[0], None), _span("y", key[1], heights), _span("z", key[2], None)]
    if not all(heights.start <= y <= heights.stop for y in (spans[1].start, spans[1].stop)):
        raise IndexError(f"y must be from {heights.start} to {heights.stop - 1} in this world")
    for axis, span in zip("xyz", spans, strict=True):
        if span.stop < span.start:
            raise ValueError(f"the box runs backwards along {axis}: {span.start}:{span.stop}")
    sizes = [coordinate("a box's size", len(span)) for span in spans]
    pointer = ffi.new("cr_box *", {"min": [span.start for span in spans], "size": sizes})
    kept = [size for size, index in zip(sizes, key, strict=True) if isinstance(index, slice)]
    return _Box(pointer, tuple(kept))


def _state_ids(values: ArrayLike) -> NDArray[np.uint16]:
    ids = np.asarray(values)
    if ids.dtype.kind not in "iu":
        raise TypeError(f"blocks take one state or an array of integer ids, not {ids.dtype}")
    if ids.size and not 0 <= int(ids.min()) <= int(ids.max()) < lib.CR_STATE_LIMIT:
        raise ValueError(f"state ids run from 0 to {lib.CR_STATE_LIMIT - 1}")
    return ids.astype(np.uint16, copy=False)


class Blocks:
    """State ids, indexed ``[x, y, z]`` in world coordinates. Reading gives a copy."""

    def __init__(self, world: "World", handle: Handle) -> None:
        self._world = world
        self._handle = handle

    def __getitem__(self, key: Key) -> NDArray[np.uint16]:
        box = parse_box(self._world, key)
        ids = np.empty(box.shape, np.uint16)
        self._handle.call(lib.cr_world_read_blocks, box.pointer, ffi.from_buffer("cr_state[]", ids))
        return ids[()]

    def __setitem__(self, key: Key, value: StateLike | ArrayLike) -> None:
        box = parse_box(self._world, key)
        if isinstance(value, str | BlockState | int | np.integer):
            self._handle.call(lib.cr_world_fill_blocks, box.pointer, self._world.states.id(value))
            return
        ids = _state_ids(np.asarray(value))
        try:
            cells = np.require(np.broadcast_to(ids, box.shape), requirements=["C", "ALIGNED"])
        except ValueError:
            raise ValueError(f"an array of {ids.shape} does not fit a box of {box.shape}") from None
        self._handle.call(
            lib.cr_world_write_blocks, box.pointer, ffi.from_buffer("cr_state[]", cells)
        )


class Light:
    """One channel's levels from 0 to 15, indexed ``[x, y, z]`` in world coordinates."""

    def __init__(self, world: "World", handle: Handle, channel: int) -> None:
        self._world = world
        self._handle = handle
        self._channel = channel

    def __getitem__(self, key: Key) -> NDArray[np.uint8]:
        box = parse_box(self._world, key)
        levels = np.empty(box.shape, np.uint8)
        target = ffi.from_buffer("uint8_t[]", levels)
        self._handle.call(lib.cr_world_read_light, box.pointer, self._channel, target)
        return levels[()]
