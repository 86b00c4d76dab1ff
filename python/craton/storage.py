"""A world's files: what kind they are, and their damage."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from craton._base.printable import printable
from craton._bindings.handle import Handle
from craton._bindings.library import ffi, lib, text

_MENDINGS = {lib.CR_NOT_MENDED: None, lib.CR_RESTORED: "restored", lib.CR_REMOVED: "removed"}


@dataclass(frozen=True)
class Damage:
    """A fault in a world's files. ``chunk`` is None where the whole file is at fault."""

    file: Path
    chunk: tuple[int, int] | None
    message: str
    mending: Literal["restored", "removed"] | None = None

    def __str__(self) -> str:
        return printable(self.message)

    def _report(self) -> dict[str, Any]:
        chunk = self.chunk and list(self.chunk)
        return {"file": str(self.file), "chunk": chunk, "message": self.message}


@dataclass(frozen=True)
class Storage:
    """How a world is stored. ``source`` is the world beneath a save that holds only changes.

    ``folder`` is the world's own, whichever part of it was opened. It may lie in a zip.
    """

    format: str | None
    data_version: int | None
    generator: str | None
    source: Path | None
    packs: tuple[Path, ...]
    folder: Path | None = None
    dimension: str = "overworld"


def _path(characters: Any) -> Path:
    return Path(os.fsdecode(ffi.string(characters)))


def read_storage(handle: Handle) -> Storage:
    info = ffi.new("cr_storage_info *")
    with handle.held():  # the strings belong to the world
        handle.call(lib.cr_world_describe_storage, info)
        return Storage(
            format=text(info.format) or None,
            data_version=info.data_version or None,
            generator=text(info.generator) or None,
            source=_path(info.source) if text(info.source) else None,
            packs=tuple(_path(info.packs[i]) for i in range(info.pack_count)),
            folder=_path(info.folder) if text(info.folder) else None,
            dimension=os.fsdecode(ffi.string(info.dimension)),
        )


def damage_from(damage: Any) -> Damage:
    """From a cr_damage."""
    chunk = (damage.chunk.x, damage.chunk.z) if damage.has_chunk else None
    mending: Any = _MENDINGS[damage.mending]
    return Damage(_path(damage.file), chunk, text(damage.message), mending)


def read_damage(handle: Handle) -> list[Damage]:
    found: list[Damage] = []
    damage = ffi.new("cr_damage *")
    with handle.held():
        while True:
            handle.call(lib.cr_world_damage, len(found), damage)
            if damage.file == ffi.NULL:
                return found
            found.append(damage_from(damage))
