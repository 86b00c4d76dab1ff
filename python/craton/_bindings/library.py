"""The C library, and its statuses as exceptions."""

import os
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from craton import errors
from craton._base.printable import printable

NATIVE_FOLDER = Path(__file__).absolute().parents[1] / "_native"

# The binding is derived from the public headers at build time.
_binding = import_module("craton._native.binding")
ffi: Any = _binding.ffi
lib: Any = _binding.lib

__version__: str = ffi.string(lib.cr_version()).decode()

FACES = ("down", "up", "north", "south", "west", "east")

_EXCEPTIONS: dict[int, type[Exception]] = {
    lib.CR_BAD_ARGUMENT: ValueError,
    lib.CR_OUT_OF_RANGE: IndexError,
    lib.CR_NOT_FOUND: errors.NotFoundError,
    lib.CR_DAMAGED: errors.DamagedError,
    lib.CR_UNSUPPORTED: errors.UnsupportedError,
    lib.CR_REFUSED: errors.RefusedError,
    lib.CR_IO_FAILED: errors.StorageError,
    lib.CR_NO_MEMORY: MemoryError,
    lib.CR_NO_GRAPHICS: errors.GraphicsError,
}


def call(function: Callable[..., int], *arguments: Any) -> None:
    """Call a C function whose last parameter is a cr_error, and raise what it reports."""
    error = ffi.new("cr_error *")
    status = function(*arguments, error)
    if status != lib.CR_OK:
        raise exception_for(status, error)


def exception_for(status: int, error: Any) -> Exception:
    return _EXCEPTIONS[status](printable(text(error.message)))


def address_of(pointer: Any) -> int:
    return int(ffi.cast("uintptr_t", pointer))


def text(characters: Any) -> str:
    """A C string, which need not be valid UTF-8 if it came from a file."""
    data: bytes = ffi.string(characters)
    return data.decode(errors="replace")


def take_bytes(handed_over: Any) -> bytes:
    """The contents of a cr_bytes, which is then freed."""
    try:
        return bytes(ffi.buffer(handed_over.data, handed_over.size))
    finally:
        lib.cr_bytes_free(handed_over)


def collect_names(list_them: Callable[..., None]) -> list[str]:
    """Call a C function whose last arguments are a cr_name_visitor and its context."""
    names: list[str] = []

    def note(_context: Any, name: Any) -> None:
        names.append(os.fsdecode(ffi.string(name)))

    list_them(ffi.callback("cr_name_visitor", note), ffi.NULL)
    return names
