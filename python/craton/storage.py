"""A world's files: what kind they are, their damage, and copies of them."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from craton._core import ffi, lib, text
from craton._handle import Handle

Progress = Callable[[int, int], None]
"""Is told how many chunks are done, and of how many."""

_MENDINGS = {lib.CR_NOT_MENDED: None, lib.CR_RESTORED: "restored", lib.CR_REMOVED: "removed"}


@dataclass(frozen=True)
class Damage:
    """A fault in a world's files. ``chunk`` is None where the whole file is at fault."""

    file: Path
    chunk: tuple[int, int] | None
    message: str
    mending: Literal["restored", "removed"] | None = None

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True)
class Storage:
    """How a world is stored. ``source`` is the world beneath a save that holds only changes."""

    format: str | None
    data_version: int | None
    generator: str | None
    source: Path | None
    packs: tuple[Path, ...]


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
        )


def read_damage(handle: Handle) -> list[Damage]:
    found: list[Damage] = []
    damage = ffi.new("cr_damage *")
    with handle.held():
        while True:
            handle.call(lib.cr_world_damage, len(found), damage)
            if damage.file == ffi.NULL:
                return found
            chunk = (damage.chunk.x, damage.chunk.z) if damage.has_chunk else None
            mending: Any = _MENDINGS[damage.mending]
            found.append(Damage(_path(damage.file), chunk, text(damage.message), mending))


@contextmanager
def c_progress(progress: Progress | None) -> Iterator[Any]:
    """A cr_progress. Whatever Python raises within it, Ctrl-C too, stops the call and goes on."""
    raised: list[BaseException] = []

    def report(_context: Any, done: int, total: int) -> bool:
        if progress:
            progress(done, total)
        return True

    def keep(_kind: Any, exception: BaseException, _traceback: Any) -> None:
        raised.append(exception)

    callback = ffi.callback("bool(void *, int32_t, int32_t)", report, error=False, onerror=keep)
    try:
        yield ffi.new("cr_progress *", {"report": callback})
    finally:
        if raised:
            raise raised[0] from None
