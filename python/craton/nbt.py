"""Minecraft's Named Binary Tags, as plain Python values.

A compound is a ``dict``, a string a ``str``, and an array a numpy array of int8, int32 or int64.
Numbers and lists are subclasses of ``int``, ``float`` and ``list`` that remember their tag, so what
is read is written back the same. A plain ``int`` is written as an ``Int``, a ``float`` as a
``Double`` and a ``bool`` as a ``Byte``.

>>> data = dumps({"id": "minecraft:chest", "Items": [{"Slot": Byte(3), "count": 64}]})
>>> item = loads(data)["Items"][0]
>>> item, type(item["Slot"]).__name__
({'Slot': 3, 'count': 64}, 'Byte')
"""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from craton._base.files import PathLike, expanded, other_kind_error, read_start, replace_file
from craton._native import nbt as _native
from craton._native.nbt import Byte, Double, Float, Int, Long, Short
from craton.errors import DamagedError, NotFoundError, StorageError

__all__ = ["Byte", "Double", "File", "Float", "Int", "List", "Long", "Short"]
__all__ += ["dumps", "load", "loads", "save"]

Compression = Literal["gzip", "zlib", "none"]

_FIRST_BYTES = bytes([0x0A, 0x1F, *range(0x08, 0x80, 0x10)])  # a compound, gzip, or zlib


class List(_native.TaggedList):
    """A list that remembers the tag number of its items, even when it has none."""

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "item_tag": self.item_tag}

    def __setstate__(self, state: dict[str, Any]) -> None:
        for name, value in state.items():
            setattr(self, name, value)


class File(dict[str, Any]):
    """The root compound, which remembers its ``name`` and its ``compression``."""

    name = ""
    compression: Compression = "gzip"


class _Undecodable(str):
    """A string whose bytes are in no encoding, and are kept."""

    data: bytes


_native.set_classes(List, File, _Undecodable)


def loads(data: bytes) -> File:
    """Read NBT that is compressed with gzip, with zlib or not at all."""
    return _native.loads(data if type(data) is bytes else bytes(memoryview(data)))


def load(path: PathLike) -> File:
    """Read a file such as ``level.dat``. A fault raises ``craton.DamagedError``."""
    try:
        return loads(Path(expanded(path)).read_bytes())
    except DamagedError as error:
        raise DamagedError(f"{os.fspath(path)}: {error}") from None
    except OSError as error:
        kind = NotFoundError if isinstance(error, FileNotFoundError) else StorageError
        raise kind(f"{os.fspath(path)}: cannot read it: {error.strerror}") from error


def dumps(root: Mapping[str, Any], compression: Compression | None = None) -> bytes:
    """The bytes of a file: compressed as the root was when it was read, or else with gzip."""
    if isinstance(root, File):
        return _native.dumps(root, root.name, compression or root.compression)
    if not isinstance(root, (dict, Mapping)):  # the first is much quicker to test
        raise TypeError(f"the root must be a mapping, not {type(root).__name__}")
    return _native.dumps(root, File.name, compression or File.compression)


def _is_nbt(path: PathLike) -> bool:
    try:
        load(path)
    except DamagedError:
        return False
    return True


def save(path: PathLike, root: Mapping[str, Any], compression: Compression | None = None) -> None:
    """Write a file as ``dumps`` would. It is replaced whole, or left as it was.

    It replaces an NBT file, but no other kind of file.
    """
    data = dumps(root, compression)
    start = read_start(path, 1, "an NBT file")
    if start and not (start in _FIRST_BYTES and _is_nbt(path)):
        raise other_kind_error(path, "an intact NBT file")
    replace_file(path, data)
