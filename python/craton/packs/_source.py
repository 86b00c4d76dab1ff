"""The files of a pack in any layout, read by the engine."""

import json
import os
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from craton._base.files import PathLike, expanded
from craton._bindings.arguments import c_path
from craton._bindings.library import call, ffi, lib, text
from craton.errors import RefusedError
from craton.findings import Finding, read_findings

Json = dict[str, Any]
Pixels = NDArray[np.uint8]
"""``(height, width, 4)``, RGBA."""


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
    later_name: str

    @property
    def path_parts(self) -> list[str]:
        """The components of the path, in lower case."""
        return self.path.lower().replace("\\", "/").split("/")

    @property
    def stem(self) -> str:
        return self.path_parts[-1].partition(".")[0]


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
        self.files = [self._describe(index) for index in range(info.file_count)]
        self.resources: dict[Kind, dict[str, File]] = {kind: {} for kind in Kind}
        for file in self.files:
            if file.name and not file.is_shadowed:
                self.resources[file.kind][file.name] = file

    def __enter__(self) -> "Source":
        return self

    def __exit__(self, *exception: object) -> None:
        ffi.release(self._pointer)
        self._pointer = ffi.NULL

    def _describe(self, index: int) -> File:
        info = ffi.new("cr_pack_file *")
        call(lib.cr_pack_describe_file, self._pointer, index, info)
        names = text(info.name.text), text(info.name.later)
        place = text(info.path), text(info.key) if info.key else "", info.overlay, info.original
        return File(index, *place, info.is_made, info.is_shadowed, Kind(info.kind), *names)

    def _read(self, function: Callable[..., int], file: File) -> tuple[bytes, int, int]:
        contents = ffi.new("cr_contents *")
        call(function, self._pointer, file.index, contents)
        data = ffi.buffer(contents.data, contents.size)[:] if contents.size else b""
        return data, contents.width, contents.height

    def read(self, file: File) -> bytes:
        return self._read(lib.cr_pack_read, file)[0]

    def read_text(self, file: File) -> str:
        return self.read(file).decode("utf-8-sig", "replace")

    def read_json(self, file: File) -> Json:
        text = self._read(lib.cr_pack_read_json, file)[0].decode(errors="replace")
        return dict(json.loads(text, parse_constant=lambda _: None))  # NaN and the infinities

    def read_image(self, file: File) -> Pixels:
        data, width, height = self._read(lib.cr_pack_read_image, file)
        return np.frombuffer(data, np.uint8).reshape(height, width, 4)

    def resolve(self, kind: Kind, written: str, by_blockstate: bool = False) -> tuple[str, str]:
        """A reference's name as of 1.13, and its later name, which is empty if it has none."""
        name = ffi.new("cr_resource_name *")
        call(lib.cr_pack_resolve, self._pointer, kind, written.encode(), by_blockstate, name)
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
