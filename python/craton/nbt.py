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

import gzip
import os
import struct
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal

import numpy as np

from craton._base.files import PathLike, expanded, other_kind_error, read_start, replace_file
from craton.errors import DamagedError, NotFoundError, StorageError

__all__ = ["Byte", "Double", "File", "Float", "Int", "List", "Long", "Short"]
__all__ += ["dumps", "load", "loads", "save"]

Compression = Literal["gzip", "zlib", "none"]

_DEPTH_LIMIT = 256
_GZIP_START = b"\x1f\x8b\x08"
_FIRST_BYTES = bytes([0x0A, 0x1F, *range(0x08, 0x80, 0x10)])  # a compound, gzip, or zlib
_PIECE_SIZE = 1 << 16
_INFLATED_LIMIT = 256 * 2**20
_END, _STRING, _LIST, _COMPOUND = 0, 8, 9, 10


class Byte(int):
    """8 bits, signed."""


class Short(int):
    """16 bits, signed."""


class Int(int):
    """32 bits, signed."""


class Long(int):
    """64 bits, signed."""


class Float(float):
    """32 bits."""


class Double(float):
    """64 bits."""


class List(list[Any]):
    """A list that remembers the tag number of its items, even when it has none."""

    item_tag = _END


class File(dict[str, Any]):
    """The root compound, which remembers its ``name`` and its ``compression``."""

    name = ""
    compression: Compression = "gzip"


class _Undecodable(str):
    """A string whose bytes are in no encoding, and are kept."""

    data: bytes


_NUMBERS: dict[int, tuple[type, str]] = {
    1: (Byte, ">b"),
    2: (Short, ">h"),
    3: (Int, ">i"),
    4: (Long, ">q"),
    5: (Float, ">f"),
    6: (Double, ">d"),
}
_ARRAYS: dict[int, np.dtype[Any]] = {7: np.dtype(">i1"), 11: np.dtype(">i4"), 12: np.dtype(">i8")}
_TAGS: list[tuple[Any, int]] = [
    *((kind, tag) for tag, (kind, _) in _NUMBERS.items()),
    *[((bool, np.bool_, np.int8), 1), (np.int16, 2), (np.int64, 4), ((int, np.int32), 3)],
    *[(np.float32, 5), (float, 6), (str, _STRING), ((list, tuple), _LIST), (Mapping, _COMPOUND)],
]


def _decode(data: bytes) -> str:
    """Java's UTF-8 spells NUL in two bytes, and each half of a surrogate pair apart."""
    try:
        halves = data.replace(b"\xc0\x80", b"\0").decode("utf-8", "surrogatepass")
        return halves.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
    except UnicodeDecodeError:
        string = _Undecodable(data.decode(errors="replace"))
        string.data = data
        return string


def _encode(string: str) -> bytes:
    if isinstance(string, _Undecodable):
        return string.data
    units = np.frombuffer(string.encode("utf-16-le", "surrogatepass"), "<u2")
    halves = string if len(units) == len(string) else "".join(map(chr, units.tolist()))
    return halves.encode("utf-8", "surrogatepass").replace(b"\0", b"\xc0\x80")


class _Reader:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._offset = 0

    def fault(self, cause: str) -> DamagedError:
        return DamagedError(f"the NBT {cause}, at byte {self._offset}")

    def take(self, size: int) -> bytes:
        if not 0 <= size <= len(self._data) - self._offset:
            raise self.fault("is cut short" if size > 0 else "has a negative length")
        self._offset += size
        return self._data[self._offset - size : self._offset]

    def number(self, form: str) -> Any:
        return struct.unpack(form, self.take(struct.calcsize(form)))[0]

    def value(self, tag: int, depth: int = 0) -> Any:
        if depth > _DEPTH_LIMIT:
            raise self.fault(f"nests deeper than {_DEPTH_LIMIT}")
        if tag in _NUMBERS:
            return _NUMBERS[tag][0](self.number(_NUMBERS[tag][1]))
        if tag in _ARRAYS:
            dtype = _ARRAYS[tag]
            data = self.take(self.number(">i") * dtype.itemsize)
            return np.frombuffer(data, dtype).astype(dtype.newbyteorder("="))
        if tag == _STRING:
            return _decode(self.take(self.number(">H")))
        if tag == _LIST:
            return self._list(depth + 1)
        if tag == _COMPOUND:
            return self._compound(depth + 1)
        raise self.fault(f"has an unknown tag, {tag}")

    def _list(self, depth: int) -> List:
        items = List()
        items.item_tag = self.number(">B")
        for _ in range(self.number(">i")):
            items.append(self.value(items.item_tag, depth))
        return items

    def _compound(self, depth: int) -> dict[str, Any]:
        tags = {}
        while (tag := self.number(">B")) != _END:
            name = self.value(_STRING)
            tags[name] = self.value(tag, depth)
        return tags


def _tag_of(value: Any, place: str) -> int:
    if isinstance(value, np.ndarray) and value.ndim == 1 and value.dtype.kind in "iu":
        for tag, dtype in _ARRAYS.items():
            if value.itemsize == dtype.itemsize:
                return tag
    for kinds, tag in _TAGS:
        if isinstance(value, kinds):
            return tag
    raise TypeError(f"{place}: NBT has no tag for {type(value).__name__} {value!r:.40}")


def _pack(form: str, number: Any, place: str, what: str) -> bytes:
    try:
        return struct.pack(form, int(number) if isinstance(number, np.bool_) else number)
    except (struct.error, OverflowError):
        raise ValueError(f"{place}: {number} is too large for {what}") from None


def _item_tag(items: Iterable[Any], place: str) -> int:
    """Plain numbers that are added to a list of some other width take that width."""
    known = getattr(items, "item_tag", _END)
    plain = (
        ()
        if known not in _NUMBERS
        else (int,)
        if issubclass(_NUMBERS[known][0], int)
        else (int, float)
    )
    tags = {known if type(item) in plain else _tag_of(item, place) for item in items}
    if len(tags) > 1:
        raise TypeError(f"{place}: the items of a list must all be of one type")
    return tags.pop() if tags else known


def _write(out: bytearray, tag: int, value: Any, place: str, depth: int = 0) -> None:
    if depth > _DEPTH_LIMIT:
        raise ValueError(f"the NBT nests deeper than {_DEPTH_LIMIT}, or holds itself")
    if tag in _NUMBERS:
        out += _pack(_NUMBERS[tag][1], value, place, f"nbt.{_NUMBERS[tag][0].__name__}")
    elif tag in _ARRAYS:
        out += struct.pack(">i", len(value)) + value.astype(_ARRAYS[tag]).tobytes()
    elif tag == _STRING:
        data = _encode(value)
        out += _pack(">H", len(data), place, "a string's length") + data
    elif tag == _LIST:
        item_tag = _item_tag(value, place)
        out += struct.pack(">Bi", item_tag, len(value))
        for index, item in enumerate(value):
            _write(out, item_tag, item, f"{place}[{index}]", depth + 1)
    else:
        for name, item in value.items():
            _write_named(out, name, item, f"{place}.{name}", depth + 1)
        out.append(_END)


def _write_named(out: bytearray, name: str, value: Any, place: str, depth: int) -> None:
    if not isinstance(name, str):
        raise TypeError(f"{place}: a tag's name must be a string")
    out.append(tag := _tag_of(value, place))
    _write(out, _STRING, name, place)
    _write(out, tag, value, place, depth)


def _inflate(data: bytes) -> bytes:
    """All of a gzip's members are read, and any other bytes after the end are ignored."""
    inflated = bytearray()
    stream = zlib.decompressobj(zlib.MAX_WBITS | 32)  # either wrapping
    offset = 0
    while offset < len(data):
        # In pieces, since zlib copies whatever it is given past the end of a member.
        piece = data[offset : offset + _PIECE_SIZE]
        try:
            inflated += stream.decompress(piece, _INFLATED_LIMIT + 1 - len(inflated))
        except zlib.error as error:
            raise DamagedError(f"it is not NBT, or its compression is damaged ({error})") from None
        if len(inflated) > _INFLATED_LIMIT:
            raise DamagedError(f"it inflates to more than {_INFLATED_LIMIT >> 20} MB")
        offset += len(piece) - len(stream.unused_data)
        if stream.eof:
            if not data.startswith(_GZIP_START) or not data.startswith(_GZIP_START, offset):
                return bytes(inflated)
            stream = zlib.decompressobj(zlib.MAX_WBITS | 16)
    raise DamagedError("the NBT is cut short")


def loads(data: bytes) -> File:
    """Read NBT that is compressed with gzip, with zlib or not at all."""
    data = bytes(memoryview(data))
    root = File()
    root.compression = "none" if data[:1] == b"\x0a" else "gzip" if data[:1] == b"\x1f" else "zlib"
    reader = _Reader(data if root.compression == "none" else _inflate(data))
    if reader.number(">B") != _COMPOUND:
        raise reader.fault("does not start with a compound")
    root.name = reader.value(_STRING)
    root.update(reader.value(_COMPOUND))
    return root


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
    if not isinstance(root, Mapping):
        raise TypeError(f"the root must be a mapping, not {type(root).__name__}")
    like = root if isinstance(root, File) else File()
    compression = compression or like.compression
    if compression not in ("gzip", "zlib", "none"):
        raise ValueError(f'compression must be "gzip", "zlib" or "none", not {compression!r}')
    out = bytearray()
    _write_named(out, like.name, root, "root", 0)
    if compression == "none":
        return bytes(out)
    return gzip.compress(out, mtime=0) if compression == "gzip" else zlib.compress(out)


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
