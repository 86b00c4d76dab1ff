"""The engine's cr_table, as a dict of numpy arrays."""

from collections.abc import Iterator, Mapping, MutableMapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

import craton.nbt  # noqa: F401  # it gives the extension module its classes
from craton._bindings.library import ffi
from craton._native.nbt import load_columns, load_compounds

Table = dict[str, NDArray[Any]]


def _objects(values: list[Any]) -> NDArray[np.object_]:
    return np.fromiter(values, object, len(values))


class _UnbuiltColumn:
    """NBT that is still bytes. Code that reads a dict's memory directly sees an array-like."""

    def __init__(self, data: NDArray[np.uint8], offsets: NDArray[np.int64]) -> None:
        self._data = data
        self._offsets = offsets

    def __len__(self) -> int:
        return len(self._offsets)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, int | np.integer):
            return load_compounds(self._data, self._offsets[[int(index)]])[0]
        return _objects(load_compounds(self._data, np.ascontiguousarray(self._offsets[index])))

    def __array__(self, dtype: Any = None, copy: Any = None) -> NDArray[np.object_]:
        return _objects(load_compounds(self._data, self._offsets))


class _LazyTable(dict[str, Any]):
    """Builds its ``nbt`` when that is first read, since it takes far longer than all the rest.

    dict's own methods bypass ``__getitem__``, so those that give out values are overridden.
    """

    def __getitem__(self, name: str) -> Any:
        column = super().__getitem__(name)
        if isinstance(column, _UnbuiltColumn):
            column = self[name] = np.asarray(column)
        return column

    def __iter__(self) -> Iterator[str]:
        """With this overridden, ``dict(table)``, ``copy``, ``|`` and ``**`` use ``__getitem__``."""
        return super().__iter__()

    get = Mapping.get  # type: ignore[assignment]
    setdefault = MutableMapping.setdefault

    def items(self) -> Any:
        self.get("nbt")
        return super().items()

    def values(self) -> Any:
        self.get("nbt")
        return super().values()

    def pop(self, name: str, *default: Any) -> Any:
        self.get(name)
        return super().pop(name, *default)

    def popitem(self) -> tuple[str, Any]:
        name, column = super().popitem()
        return name, np.asarray(column) if isinstance(column, _UnbuiltColumn) else column

    def __repr__(self) -> str:
        return repr(dict(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


def to_arrays(result: Any) -> Table:
    """The arrays of numbers share the result's memory, and keep it alive."""
    table, nbt = load_columns(int(ffi.cast("uintptr_t", result)), result)
    if "nbt" not in table:
        return table
    return _LazyTable(table, nbt=_UnbuiltColumn(nbt, table["nbt"]))
