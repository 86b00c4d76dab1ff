"""The files of a pack in any layout, read by the engine."""

import json
import os
import sys
import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from craton._base.files import PathLike, expanded
from craton._bindings.arguments import c_path
from craton._bindings.library import call, ffi, lib, text
from craton.errors import DamagedError, RefusedError
from craton.findings import Finding, read_findings

Json = dict[str, Any]
Pixels = NDArray[np.uint8]
"""``(height, width, 4)``, RGBA."""

# Fonts use advances such as 1e999. JSON cannot write infinity, but Minecraft's floats overflow to
# it from these. NaN becomes None.
_CONSTANTS = {"Infinity": sys.float_info.max, "-Infinity": -sys.float_info.max}


class Kind(IntEnum):
    DEFINITION = lib.CR_DEFINITION
    BLOCKSTATE = lib.CR_BLOCKSTATE
    MODEL = lib.CR_MODEL
    TEXTURE = lib.CR_TEXTURE
    METADATA = lib.CR_TEXTURE_METADATA
    OTHER = lib.CR_NO_RESOURCE


@dataclass(frozen=True)
class File:
    """See ``cr_pack_file``. A key or a name that it lacks is empty."""

    index: int
    path: str
    key: str
    overlay: int
    original: int
    is_made: bool
    is_shadowed: bool
    kind: Kind
    name: str

    @property
    def path_parts(self) -> list[str]:
        """The components of the path, in lower case."""
        return self.path.lower().replace("\\", "/").split("/")

    @property
    def stem(self) -> str:
        return self.path_parts[-1].partition(".")[0]


@dataclass(frozen=True)
class Listing:
    """See ``cr_pack_listing``."""

    root: str
    paths: list[str]
    has_backslashes: bool


def list_bases(base: Iterable[PathLike]) -> list[PathLike]:
    if isinstance(base, str | os.PathLike):
        raise TypeError("base must be a list of paths")
    return [expanded(pack) for pack in base]


class Source:
    """A folder, a zip or a lone file. With no path, the built-in pack."""

    def __init__(self, path: PathLike | None = None) -> None:
        pointer, info = ffi.new("cr_pack **"), ffi.new("cr_pack_info *")
        c_location = ffi.NULL if path is None else c_path(path)
        try:
            call(lib.cr_pack_open, c_location, pointer)
        except ValueError as error:  # it holds several packs, which is not the caller's mistake
            raise RefusedError(str(error)) from None
        self._pointer = ffi.gc(pointer[0], lib.cr_pack_close)
        call(lib.cr_pack_describe, self._pointer, info)
        self.path = Path(expanded(path or ""))
        self.location = Path(os.fsdecode(ffi.string(info.location)))
        self.place = text(info.location)
        """The location as the engine's messages spell it."""
        self.is_lone_file = self.path.is_file() and self.location.is_dir()
        self.format: int = info.format
        self.is_legacy = bool(info.is_legacy)
        self._file_count: int = info.file_count

    def __enter__(self) -> "Source":
        return self

    def __exit__(self, *exception: object) -> None:
        ffi.release(self._pointer)
        self._pointer = ffi.NULL

    @cached_property
    def files(self) -> list[File]:
        return [self.describe(index) for index in range(self._file_count)]

    @cached_property
    def resources(self) -> dict[Kind, dict[str, File]]:
        resources: dict[Kind, dict[str, File]] = {kind: {} for kind in Kind}
        for file in self.files:
            if file.name and not file.is_shadowed:
                resources[file.kind][file.name] = file
        return resources

    def describe(self, index: int) -> File:
        info = ffi.new("cr_pack_file *")
        call(lib.cr_pack_describe_file, self._pointer, index, info)
        return File(
            index=index,
            path=text(info.path),
            key=text(info.key) if info.key else "",
            overlay=info.overlay,
            original=info.original,
            is_made=info.is_made,
            is_shadowed=info.is_shadowed,
            kind=Kind(info.kind),
            name=text(info.name.text),
        )

    def _read(self, function: Callable[..., int], file: File) -> tuple[bytes, int, int]:
        contents = ffi.new("cr_contents *")
        call(function, self._pointer, file.index, contents)
        return _bytes_of(contents), contents.width, contents.height

    def read(self, file: File) -> bytes:
        return self._read(lib.cr_pack_read, file)[0]

    def read_text(self, file: File) -> str:
        return self.read(file).decode("utf-8-sig", "replace")

    def read_object_or_list(self, file: File) -> Json | list[Any]:
        """The engine allows comments and trailing commas."""
        text = self._read(lib.cr_pack_read_json, file)[0].decode(errors="replace")
        value: Json | list[Any] = json.loads(text, parse_constant=_CONSTANTS.get)
        return value

    def read_json(self, file: File) -> Json:
        value = self.read_object_or_list(file)
        if isinstance(value, list):
            raise DamagedError(f"{self.place}/{file.path}:1: bad JSON: not an object")
        return value

    def read_image(self, file: File) -> Pixels:
        data, width, height = self._read(lib.cr_pack_read_image, file)
        return np.frombuffer(data, np.uint8).reshape(height, width, 4)

    def listing(self) -> Listing:
        """The paths alone, which are much quicker to get than ``files``."""
        info = ffi.new("cr_pack_listing *")
        call(lib.cr_pack_list, self._pointer, info)
        paths = _bytes_of(info.paths).decode(errors="replace").split("\0")[:-1]
        return Listing(text(info.root), paths, bool(info.has_backslashes))

    def read_many(self, indices: list[int], length: int) -> Iterator[bytes | None]:
        """The first ``length`` bytes of each file, or None for one that ``read`` refuses."""
        sizes, contents = ffi.new("int32_t[]", len(indices)), ffi.new("cr_contents *")
        call(lib.cr_pack_read_many, self._pointer, indices, len(indices), length, sizes, contents)
        data, end = _bytes_of(contents), 0
        for size in sizes:
            start, end = end, end + max(size, 0)
            yield data[start:end] if size >= 0 else None

    def verify_images(self, indices: list[int]) -> list[tuple[int, int]]:
        """Each one's width and height, or zeros if ``read_image`` would find any fault."""
        sizes = ffi.new("int32_t[]", 2 * len(indices))
        call(lib.cr_pack_verify_images, self._pointer, indices, len(indices), sizes)
        numbers = list(sizes)
        return list(zip(numbers[::2], numbers[1::2], strict=True))

    def find_line(self, index: int, steps: list[str | int]) -> int | None:
        """The line of the value to which these keys and indices lead, in a JSON file."""
        *outer, key = steps if isinstance(steps[-1], str) else [*steps, ""]
        escaped = (str(step).replace("~", "~0").replace("/", "~1") for step in outer)
        pointer = "".join(f"/{step}" for step in escaped)
        line = ffi.new("int32_t *")
        place = pointer.encode(errors="replace"), str(key).encode(errors="replace")
        call(lib.cr_pack_find_line, self._pointer, index, *place, line)
        return line[0] or None

    def resolve(self, kind: Kind, written: str) -> tuple[str, str]:
        """A reference's name as of 1.13, and its later name, which is empty if it has none."""
        name = ffi.new("cr_resource_name *")
        call(lib.cr_pack_resolve, self._pointer, kind, written.encode(), False, name)
        return text(name.text), text(name.later)

    def findings(self) -> list[Finding]:
        return read_findings(self._pointer, function=lib.cr_pack_findings)

    def shallowest(self, *names: str) -> File | None:
        """The least deeply nested file that has one of these names."""
        found = (file for file in self.files if file.path_parts[-1] in names)
        return min(found, key=lambda file: len(file.path_parts), default=None)

    def hidden_paths(self) -> Iterator[str]:
        """Files and folders whose names start with a dot, which the engine does not list."""
        if self.path.is_dir():
            for folder, folders, files in os.walk(self.path):
                hidden = [name for name in folders + files if name.startswith(".")]
                yield from (Path(folder, name).relative_to(self.path).as_posix() for name in hidden)
                folders[:] = set(folders) - set(hidden)
        elif self.location.is_file():
            yield from _hidden_in_zip(self.location)


def _bytes_of(contents: Any) -> bytes:
    return bytes(ffi.buffer(contents.data, contents.size)) if contents.size else b""


def _hidden_in_zip(path: Path) -> Iterator[str]:
    try:
        with zipfile.ZipFile(path) as archive:
            names = archive.namelist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):  # libzip is more forgiving
        return
    for name in names:
        path_parts = [step for step in name.replace("\\", "/").split("/") if step not in ("", ".")]
        dotted = [index for index, step in enumerate(path_parts) if step.startswith(".")]
        if dotted and ".." not in path_parts:
            yield "/".join(path_parts[: dotted[0] + 1])
