"""Python values as the C API's, with errors that name the argument."""

import json
import os
from collections.abc import Iterable, Mapping
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from craton._base.files import PathLike, expanded
from craton._bindings.library import ffi
from craton._native.calls import integer as integer
from craton._native.calls import position as position

Chunks = Iterable[Iterable[SupportsIndex]] | NDArray[np.integer[Any]]


def coordinate(name: str, value: SupportsIndex) -> int:
    return integer(name, value, 32, IndexError)


def _terminated(name: str, data: bytes) -> Any:
    if b"\0" in data:
        raise ValueError(f"{name} cannot hold a NUL character")
    return ffi.new("char[]", data)


def c_string(name: str, value: str) -> Any:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {value!r}")
    return _terminated(name, value.encode())


def c_path(path: PathLike) -> Any:
    return _terminated("a path", os.fsencode(expanded(path)))


def chunk_array(chunks: Chunks) -> NDArray[np.int32]:
    pairs = np.asarray(chunks if isinstance(chunks, np.ndarray) else list(chunks))
    if len(pairs) == 0:
        return np.empty((0, 2), np.int32)
    if pairs.ndim != 2 or pairs.shape[1] != 2:
        raise ValueError("chunks must be (cx, cz) pairs, such as [(0, 0), (1, 0)]")
    for extreme in (pairs.min(), pairs.max()):
        coordinate("a chunk coordinate", extreme)
    return np.require(pairs, np.int32, ["C", "ALIGNED"])


def c_chunks(chunks: Chunks) -> tuple[Any, int]:
    """A cr_chunk array and its length."""
    pairs = chunk_array(chunks)
    return ffi.from_buffer("cr_chunk[]", pairs) if len(pairs) else ffi.NULL, len(pairs)


def _plain(value: object) -> Any:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if type(value).__name__ == "BlockState":
        return str(value)
    raise TypeError(f"a setting cannot be a {type(value).__name__}")


def c_settings(settings: Mapping[str, Any] | None) -> Any:
    if settings is None:
        return ffi.NULL
    if not isinstance(settings, Mapping):
        raise TypeError(f"settings must be a mapping, not {type(settings).__name__}")
    return c_string("settings", json.dumps(settings, ensure_ascii=False, default=_plain))
