"""Indices and boxes as the C API's cr_cells, and the arrays that go with them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import DTypeLike, NDArray

from craton._bindings.arguments import coordinate
from craton._bindings.library import ffi, lib

Index = slice | SupportsIndex
Key = tuple[Index, Index, Index]
Box = Sequence[Index]
"""``np.s_[x0:x1, y0:y1, z0:z1]``, ``np.s_[x0:x1, z0:z1]`` for every height, or the same bounds as
``(x0, y0, z0, x1, y1, z1)`` or ``(x0, z0, x1, z1)``."""

CHUNK_SIDE = 16
WORLD_RADIUS = 30_000_000
_memory_limit = cache(lib.cr_memory_limit)


def allocate(shape: Sequence[int], dtype: DTypeLike) -> NDArray[Any]:
    """Zeros. The kernel would grant an array that cannot fit, and kill the process for using it."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    if size > _memory_limit():
        raise MemoryError(
            f"cannot allocate {size / 1e9:,.1f} GB for an array of {tuple(shape)}, which is "
            "more than all memory. Take a part at a time, use a step, or see craton.dask"
        )
    return np.zeros(shape, dtype)


def pointer_to(array: NDArray[Any]) -> Any:
    """It does not keep the array alive."""
    return ffi.cast("void *", array.ctypes.data)


def view_array(values: Any, count: int, dtype: np.dtype[Any], owner: Any) -> NDArray[Any]:
    """A C array, without a copy. It keeps alive the result that owns its memory."""
    if count == 0:
        return np.empty(0, dtype)
    # The array refers to `kept`, whose destructor refers to the owner.
    kept = ffi.gc(values, lambda _, owner=owner: None)
    return np.frombuffer(ffi.buffer(kept, count * dtype.itemsize), dtype)


@dataclass(frozen=True)
class Cells:
    """The engine's arrays have three axes that ascend. The user's are as they were indexed."""

    axes: tuple[range, range, range]
    picked: tuple[bool, ...] = (False, False, False)  # by an integer, which drops the axis
    only_existing: bool = False

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(map(len, self.axes))

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(n for n, picked in zip(self.counts, self.picked, strict=True) if not picked)

    def c_cells(self) -> Any:
        lows = [min(axis[0], axis[-1]) if axis else axis.start for axis in self.axes]
        steps = [abs(axis.step) if len(axis) > 1 else 1 for axis in self.axes]
        counts = [coordinate("a box's size", count) for count in self.counts]
        steps = [coordinate("a step", step) for step in steps]
        return ffi.new("cr_cells *", [lows, counts, steps, self.only_existing])

    def c_box(self) -> Any:
        if any(axis.step != 1 for axis in self.axes):
            raise ValueError("this box cannot have a step")
        cells = self.c_cells()
        return ffi.new("cr_box *", [cells.min, cells.count])

    def for_user(self, array: NDArray[Any]) -> NDArray[Any]:
        picks = tuple(0 if picked else slice(None) for picked in self.picked)
        result: NDArray[Any] = self._turned(array)[picks]
        return result

    def for_engine(self, array: NDArray[Any]) -> NDArray[Any]:
        try:
            whole = np.broadcast_to(array, self.shape)
        except ValueError:
            raise ValueError(
                f"an array of {array.shape} does not fit a box of {self.shape}"
            ) from None
        turned = self._turned(whole[tuple(None if p else slice(None) for p in self.picked)])
        if turned.flags.c_contiguous and turned.flags.aligned:
            return turned
        result = allocate(self.counts, array.dtype)
        result[...] = turned
        return result

    def _turned(self, array: NDArray[Any]) -> NDArray[Any]:
        return array[tuple(slice(None, None, 1 if axis.step > 0 else -1) for axis in self.axes)]


def _span(axis: str, index: Index, whole: range | None) -> range:
    if not isinstance(index, slice):
        start = coordinate(axis, index)
        return range(start, start + 1)
    step = 1 if index.step is None else coordinate(f"the step along {axis}", index.step)
    if step == 0:
        raise ValueError(f"the step along {axis} cannot be 0")
    if whole is None and (index.start is None or index.stop is None):
        raise ValueError(f"a box needs both bounds along {axis}, where the world has no end")
    default = (whole or range(0))[:: 1 if step > 0 else -1]
    return range(
        default.start if index.start is None else coordinate(axis, index.start),
        default.stop if index.stop is None else coordinate(axis, index.stop),
        step,
    )


def parse_key(heights: range, key: object) -> Cells:
    if not isinstance(key, tuple) or len(key) != 3:
        raise IndexError("a box takes three indices: [x0:x1, y0:y1, z0:z1]")
    x, y, z = _span("x", key[0], None), _span("y", key[1], heights), _span("z", key[2], None)
    if not all(heights.start <= end + (y.step < 0) <= heights.stop for end in (y.start, y.stop)):
        raise IndexError(f"y must be from {heights.start} to {heights.stop - 1} in this world")
    for axis, span in zip("xyz", (x, y, z), strict=True):
        if (span.stop - span.start) * span.step < 0:
            raise ValueError(f"the box runs backwards along {axis}: {span.start}:{span.stop}")
    return Cells((x, y, z), tuple(not isinstance(index, slice) for index in key))


def parse_columns(heights: range, key: object) -> Cells:
    """``[x, z]``, as the cells at the top of the world."""
    if not isinstance(key, tuple) or len(key) != 2:
        raise IndexError("a map takes two indices: [x0:x1, z0:z1]")
    return parse_key(heights, (key[0], heights[-1], key[1]))


def box_key(box: Box) -> Key:
    parts = tuple(box) if isinstance(box, tuple | list | np.ndarray) else ()
    if len(parts) in (4, 6):
        half = len(parts) // 2
        parts = tuple(map(slice, parts[:half], parts[half:]))
    if len(parts) not in (2, 3):
        raise IndexError(
            f"a box is np.s_[x0:x1, y0:y1, z0:z1] or (x0, y0, z0, x1, y1, z1), not {box!r}"
        )
    return parts[0], slice(None) if len(parts) == 2 else parts[1], parts[-1]


def parse_box(heights: range, box: Box | None) -> Cells:
    """With no box, all the chunks that the world has."""
    if box is not None:
        return parse_key(heights, box_key(box))
    everywhere = range(-WORLD_RADIUS, WORLD_RADIUS + 1)
    return Cells((everywhere, heights, everywhere), only_existing=True)


def spans_of(chunks: NDArray[np.int64]) -> tuple[range, range]:
    """The x and z of the smallest area that holds some chunks."""
    lows = np.maximum(chunks.min(axis=0) * CHUNK_SIDE, -WORLD_RADIUS).tolist()
    ends = np.minimum((chunks.max(axis=0) + 1) * CHUNK_SIDE, WORLD_RADIUS + 1).tolist()
    return range(lows[0], ends[0]), range(lows[1], ends[1])
