"""The extension module behind craton.nbt. Its source is in _bindings/nbt."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from craton.nbt import Compression, File, List

class Byte(int): ...
class Short(int): ...
class Int(int): ...
class Long(int): ...
class Float(float): ...
class Double(float): ...

class TaggedList(list[Any]):
    item_tag: int

# This must be called before the others.
def set_classes(
    list_class: type[List], file_class: type[File], undecodable_class: type[str], /
) -> None: ...
def loads(data: bytes, /) -> File: ...
def dumps(root: Mapping[str, Any], name: str, compression: Compression, /) -> bytes: ...

# The compound whose payload is at each offset.
def load_columns(address: int, owner: object, /) -> tuple[dict[str, Any], NDArray[np.uint8]]:
    """A cr_table's columns by name, and its NBT, into which a column of that holds offsets.

    The arrays of numbers share the table's memory, and keep ``owner`` alive.
    """

def load_compounds(
    data: NDArray[np.uint8], offsets: NDArray[np.int64], /
) -> list[dict[str, Any]]: ...
