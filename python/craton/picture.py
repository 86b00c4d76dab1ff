"""Pictures: numpy arrays that show themselves in a notebook."""

import os
import struct
import zlib
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from craton._base.files import PathLike, refuse_if_other_kind, replace_file
from craton._base.printable import printable

Colour = tuple[int, int, int]

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_COLOUR_TYPES = {3: 2, 4: 6}  # by the number of channels
_FROM_THE_LEFT = 1  # the filter that stores each byte as its difference from the last pixel's


def _is_image(pixels: NDArray[Any]) -> bool:
    is_shaped = pixels.ndim == 3 and pixels.shape[2] in _COLOUR_TYPES and pixels.size > 0
    return is_shaped and pixels.dtype == np.uint8


def encode_png(pixels: NDArray[np.uint8]) -> bytes:
    """``(h, w, 3)`` or ``(h, w, 4)``. It is written here so that pictures need no extra package."""
    if not _is_image(pixels):
        raise ValueError(
            f"a picture is (h, w, 3 or 4) of uint8, not {pixels.shape} of {pixels.dtype}"
        )
    height, width, channels = pixels.shape
    changes = np.diff(np.asarray(pixels), axis=1, prepend=np.uint8(0)).reshape(height, -1)
    rows = np.insert(changes, 0, _FROM_THE_LEFT, axis=1)
    header = struct.pack(">IIBBxxx", width, height, 8, _COLOUR_TYPES[channels])
    parts = (b"IHDR" + header, b"IDAT" + zlib.compress(rows.tobytes()), b"IEND")
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(part) - 4) + part + struct.pack(">I", zlib.crc32(part))
        for part in parts
    )


class Picture(np.ndarray[Any, np.dtype[np.uint8]]):
    """An ``(h, w, 3)`` array of uint8, top row first. Arithmetic on it gives plain arrays.

    >>> picture = world.map((0, 0, 32, 16))
    >>> picture.shape, picture.extent
    ((16, 32, 3), (0, 32, 16, 0))
    >>> picture.save("map.png")
    """

    extent: tuple[int, int, int, int] | None = None
    """Of a map or a section: its left, right, bottom and top in the world, as matplotlib takes."""
    legend: Mapping[str, Colour] = MappingProxyType({})
    """What its colours stand for, if they are not those of blocks."""

    def save(self, path: PathLike) -> None:
        """Write a PNG file. It replaces another PNG, but no other kind of file."""
        check_png_name(path)
        check_png_target(path)
        replace_file(path, encode_png(self))

    def __reduce__(self) -> tuple[Any, ...]:
        rebuild, arguments, state = cast(tuple[Any, ...], super().__reduce__())
        return rebuild, arguments, (state, {"extent": self.extent, "legend": dict(self.legend)})

    def __setstate__(self, state: Any) -> None:
        """An array's own state, with or without the picture's beside it."""
        of_array, own = state if len(state) == 2 else (state, {})
        super().__setstate__(of_array)
        vars(self).update(own)

    def _repr_png_(self) -> bytes | None:
        return encode_png(self) if _is_image(self) else None

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        plain = array.view(np.ndarray)
        return plain if plain.ndim else plain[()]


def check_png_name(path: PathLike) -> None:
    if not os.fspath(path).lower().endswith(".png"):
        raise ValueError(f"{printable(os.fspath(path))}: a picture is saved as .png")


def check_png_target(path: PathLike) -> None:
    refuse_if_other_kind(path, _SIGNATURE, "a PNG")
