"""Casting many rays in one call."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from craton._bindings.cells import allocate, pointer_to
from craton._bindings.handle import Handle
from craton._bindings.library import ffi, lib


class Hits(NamedTuple):
    """What each ray hit. Where it hit nothing, ``hit`` is false and ``distance`` is infinite."""

    cell: NDArray[np.int32]
    """``(..., 3)``: the block's x, y and z."""
    face: NDArray[np.int8]
    """The face through which the ray entered, as an index into ``craton.FACES``; or -1."""
    distance: NDArray[np.float64]
    state: NDArray[np.uint16]

    @property
    def hit(self) -> NDArray[np.bool_]:
        return self.face >= 0


def _numbers(name: str, values: ArrayLike) -> NDArray[np.float64]:
    array = np.asarray(values)
    if array.dtype.kind not in "iuf":
        raise TypeError(f"{name} must be numbers, not {array.dtype}")
    return array.astype(np.float64, copy=False)


def _points(name: str, values: ArrayLike) -> NDArray[np.float64]:
    array = _numbers(name, values)
    if array.shape[-1:] != (3,):
        raise ValueError(
            f"{name} must have (x, y, z) along the last axis, not the shape {array.shape}"
        )
    return array


def _spread(values: NDArray[np.float64], shape: tuple[int, ...]) -> NDArray[np.float64]:
    """Broadcast to a contiguous array, with no copy if it already is one."""
    if values.shape == shape and values.flags.c_contiguous and values.flags.aligned:
        return values
    array = allocate(shape, np.float64)
    array[...] = values
    return array


def cast(handle: Handle, origins: ArrayLike, directions: ArrayLike, reach: ArrayLike) -> Hits:
    starts, ways = _points("origins", origins), _points("directions", directions)
    lengths = _numbers("reach", reach)
    shape = np.broadcast_shapes(starts.shape[:-1], ways.shape[:-1], lengths.shape)
    given = [_spread(starts, (*shape, 3)), _spread(ways, (*shape, 3)), _spread(lengths, shape)]
    found = [allocate((*shape, 3), np.int32)]
    found += [allocate(shape, dtype) for dtype in (np.int8, np.float64, np.uint16)]
    rays = ffi.new("cr_rays *", [math.prod(shape), *map(pointer_to, given + found)])
    handle.call(lib.cr_world_raycast, rays)
    return Hits(*(array[()] for array in found))
