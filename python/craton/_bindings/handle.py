"""The life of a cr_world: one call at a time, and none after it is closed."""

import os
import threading
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from craton._base.files import PathLike
from craton._bindings.arguments import c_path, integer
from craton._bindings.library import call, ffi, lib
from craton._bindings.progress import Progress, Reporter, check_listener
from craton.errors import PackWarning, RefusedError
from craton.findings import Finding, read_findings

DEFAULT_CACHE_MB: int = lib.cr_default_world_def().cache_mb
_FINDINGS_SHOWN = 5


class Handle:
    def __init__(self, pointer: Any, progress: bool | Progress) -> None:
        self._pointer = pointer
        self._lock = threading.RLock()
        self._process = os.getpid()
        self._findings_told = 0
        self.game: Any = ffi.NULL  # it must be destroyed before its world
        self.dropped_snapshots: list[Any] = []  # to be destroyed when the world is next held
        self._is_in_call = False
        self.reporter = Reporter()
        self.reporter.progress = progress
        self.call(lib.cr_world_set_progress, self.reporter.pointer)
        self.on_close: Callable[[], object] = lambda: None

    @property
    def is_usable(self) -> bool:
        return self._pointer is not None and self._process == os.getpid()

    @contextmanager
    def held(self) -> Iterator[Any]:
        # Checked before the lock, which a fork may have copied while another thread held it.
        if self._process != os.getpid():
            raise RefusedError("this world belongs to the parent process; open it again here")
        with self._lock:
            if self._pointer is None:
                raise RefusedError("the world is closed")
            if self._is_in_call:
                raise RefusedError("a progress function or signal handler cannot use the world")
            while self.dropped_snapshots:
                lib.cr_snapshot_destroy(self.dropped_snapshots.pop())
            yield self._pointer

    def call(self, function: Callable[..., int], *arguments: Any) -> None:
        with self.held() as pointer:
            self.run(function, pointer, *arguments)

    def run(self, function: Callable[..., int], *arguments: Any) -> None:
        """For a call that may report progress, while the world is held."""
        try:
            self._is_in_call = True
            call(function, *arguments)
        finally:
            self._is_in_call = False
            self.reporter.end_call()

    def describe(self) -> Any:
        info = ffi.new("cr_world_info *")
        self.call(lib.cr_world_describe, info)
        return info

    def findings(self) -> list[Finding]:
        """All of them. Whoever asks needs no warning."""
        with self.held() as pointer:
            call(lib.cr_world_load_models, pointer)
            findings = read_findings(pointer)
            self._findings_told = len(findings)
            return findings

    def warn_of_findings(self, stacklevel: int) -> None:
        """One warning for those that are new, errors first."""
        with self.held() as pointer:
            findings = read_findings(pointer, self._findings_told)
            self._findings_told += len(findings)
        findings.sort(key=lambda finding: not finding.is_error)
        lines = [str(finding) for finding in findings[:_FINDINGS_SHOWN]]
        if len(findings) > len(lines):
            lines.append(f"... and {len(findings) - len(lines)} more, in world.pack_findings()")
        if lines:
            warnings.warn("\n".join(lines), PackWarning, stacklevel=stacklevel + 1)

    def end_game(self) -> None:
        with self.held():
            game, self.game = self.game, ffi.NULL
            lib.cr_game_destroy(game)

    def close(self, save: bool = True) -> None:
        """If the save fails, the world stays open."""
        if not self.is_usable:
            return
        with self._lock:
            if self._pointer is None:  # another thread got here first
                return
            if save and self.can_save():
                self.call(lib.cr_world_save, ffi.NULL)
            world, game = self.release()
            lib.cr_game_destroy(game)
            lib.cr_world_destroy(world)

    def release(self) -> tuple[Any, Any]:
        """Mark the world as closed. The caller now owns its cr_world and its cr_game."""
        with self.held() as pointer:
            game, self.game = self.game, ffi.NULL
            self._pointer = None
            self.on_close()
            return pointer, game

    def can_save(self) -> bool:
        info = self.describe()
        return bool(info.writable and info.has_folder)


def start(
    function: Callable[..., int],
    packs: Iterable[PathLike],
    threads: int | None,
    cache_mb: int,
    progress: bool | Progress,
    **fields: Any,
) -> Handle:
    """Create or open a world, with these fields of cr_world_def."""
    check_listener(progress)
    if isinstance(packs, str | os.PathLike):
        raise TypeError("packs must be a list of paths")
    if threads is not None and integer("threads", threads) < 1:
        raise ValueError("threads must be at least 1, or None for one on each core")
    pack_paths = [c_path(pack) for pack in packs]
    fields |= {
        "packs": ffi.new("char *[]", pack_paths),
        "pack_count": len(pack_paths),
        "threads": threads or 0,
        "cache_mb": integer("cache_mb", cache_mb),
    }
    definition = ffi.new("cr_world_def *", lib.cr_default_world_def())
    for name, value in fields.items():
        setattr(definition, name, value)
    pointer = ffi.new("cr_world **")
    call(function, definition, pointer)
    handle = Handle(pointer[0], progress)
    try:
        handle.warn_of_findings(stacklevel=3)
    except PackWarning:  # warnings are being raised as errors
        handle.close()
        raise
    return handle
