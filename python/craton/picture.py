"""Pictures: numpy arrays that show themselves in a notebook."""

import os
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from craton._base.files import PathLike, refuse_if_other_kind, replace_file
from craton._base.printable import printable
from craton._bindings.library import call, ffi, lib, take_bytes

Colour = tuple[int, int, int]

_SIGNATURE = b"\x89PNG\r\n\x1a\n"


def _is_image(pixels: NDArray[Any]) -> bool:
    is_shaped = pixels.ndim == 3 and pixels.shape[2] in (3, 4) and pixels.size > 0
    return is_shaped and pixels.dtype == np.uint8


def encode_png(pixels: NDArray[np.uint8]) -> bytes:
    """The PNG file of an ``(h, w, 3)`` or ``(h, w, 4)`` array."""
    if not _is_image(pixels):
        raise ValueError(
            f"a picture is (h, w, 3 or 4) of uint8, not {pixels.shape} of {pixels.dtype}"
        )
    height, width, channels = pixels.shape
    data = ffi.from_buffer("uint8_t[]", np.ascontiguousarray(pixels))
    png = ffi.new("cr_bytes *")
    call(lib.cr_png_encode, width, height, channels, data, png)
    return take_bytes(png)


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
    left_out: list[dict[str, Any]]
    """Of a map of a whole world: each patch of land that lies too far off to be shown, as its
    number of ``chunks`` and its ``area``, which is ``(x0, z0, x1, z1)``."""

    def __array_finalize__(self, _source: Any) -> None:
        self.left_out = []

    def save(self, path: PathLike) -> None:
        """Write a PNG file. It replaces another PNG, but no other kind of file."""
        check_png_name(path)
        check_png_target(path)
        replace_file(path, encode_png(self))

    def __reduce__(self) -> tuple[Any, ...]:
        rebuild, arguments, state = cast(tuple[Any, ...], super().__reduce__())
        own = {"extent": self.extent, "legend": dict(self.legend), "left_out": self.left_out}
        return rebuild, arguments, (state, own)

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
