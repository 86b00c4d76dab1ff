"""Recognising which cells of a world a lazy array holds, so that the engine can do its work.

A mask of such an array is read as a mask, and its sum is counted, with no array of blocks between.
Only a whole field, or one plain slice of it, is recognised.
"""

import itertools
import weakref
from functools import partial
from typing import Any

import dask.array
import numpy as np
import xarray
from numpy.typing import NDArray

from craton.dask._source import Field, MaskField

_X, _Y, _Z = range(3)
_DIMENSIONS = ("x", "y", "z")

# By the name of the array that reads each, whose graph keeps it alive.
_fields: weakref.WeakValueDictionary[str, Field] = weakref.WeakValueDictionary()


def read_lazily(field: Field, chunks: tuple[tuple[int, ...], ...], name: str) -> dask.array.Array:
    field.tiles = chunks
    field = _fields.setdefault(name, field)
    meta = np.empty((0,) * field.ndim, field.dtype)
    return dask.array.from_array(field, chunks, name, meta=meta)


def field_of(data: xarray.DataArray) -> Field | None:
    """The coordinates suggest a slice. Dask names an array by its making, which proves it."""
    array = data.data
    if not isinstance(array, dask.array.Array) or data.dims != _DIMENSIONS or data.size == 0:
        return None
    names = [name for name in array.dask.layers if name in _fields]
    firsts = [data.get_index(dimension)[0] for dimension in _DIMENSIONS]
    if len(names) != 1 or not all(isinstance(first, int | np.integer) for first in firsts):
        return None
    field = _fields[names[0]]
    if array.name == names[0]:
        return field
    if field.ndim != data.ndim:
        return None
    starts = (int(first) - axis.start for first, axis in zip(firsts, field.axes, strict=True))
    key = tuple(slice(start, start + size) for start, size in zip(starts, data.shape, strict=True))
    whole = dask.array.Array(array.dask, names[0], field.tiles, field.dtype)
    return field.sliced(key) if whole[key].name == array.name else None


def _tiles(sizes: tuple[int, ...]) -> list[slice]:
    edges = itertools.accumulate(sizes, initial=0)
    return list(itertools.starmap(slice, itertools.pairwise(edges)))


def _add(*counts: NDArray[np.int64]) -> Any:
    return np.sum(counts, axis=0)


def _count(array: dask.array.Array, field: MaskField, by_height: bool) -> dask.array.Array:
    """Count each tile, add up each row of tiles, and then the rows.

    Dask's own reduction takes as long to plan as fifty chunks take to count.
    """
    name = f"count-{'by-height-' if by_height else ''}{array.name}"
    tasks: dict[tuple[Any, ...], tuple[Any, ...]] = {}
    rows = []
    for i, xs in enumerate(_tiles(array.chunks[_X])):
        row = {
            (f"tile-{name}", i, k): (partial(field.sliced((xs, slice(None), zs)).count, by_height),)
            for k, zs in enumerate(_tiles(array.chunks[_Z]))
        }
        rows.append((f"row-{name}", i))
        tasks |= row
        tasks[rows[-1]] = (_add, *row)
    chunks = ((array.shape[_Y],),) if by_height else ()
    tasks[(name, 0) if by_height else (name,)] = (_add, *rows)
    return dask.array.Array(tasks, name, chunks, meta=np.empty((0,) * len(chunks), np.int64))


class MaskArray(xarray.DataArray):  # type: ignore[misc]  # mypy does not follow xarray
    """A DataArray whose sums over x and z are counted, as long as it holds a mask's own cells."""

    __slots__ = ()

    def sum(self, dim: Any = None, **options: Any) -> Any:
        summed = _DIMENSIONS if dim is None or dim is ... else dim
        is_plain = isinstance(summed, list | tuple) and not options and not self.attrs
        is_over_area = is_plain and sorted(summed, key=str) in (["x", "z"], ["x", "y", "z"])
        field = field_of(self) if is_over_area else None
        if not isinstance(field, MaskField):
            return super().sum(dim, **options)
        kept = () if "y" in summed else ("y",)
        coordinates = {
            name: coordinate.variable
            for name, coordinate in self.coords.items()
            if coordinate.dims in ((), kept)
        }
        return xarray.DataArray(_count(self.data, field, bool(kept)), coordinates, kept, self.name)
