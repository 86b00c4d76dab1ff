"""The life of a cr_world: one call at a time, and none after it is closed."""

import os
import threading
from collections.abc import Callable, Iterable
from typing import Any, NoReturn

from craton._base.files import PathLike
from craton._bindings.arguments import c_path, integer
from craton._bindings.library import address_of, call, exception_for, ffi, lib
from craton._bindings.progress import Bar, Progress, check_listener, listener_for
from craton._native.calls import BaseHandle
from craton.errors import PackWarning
from craton.findings import Finding, read_findings, warn_of

DEFAULT_CACHE_MB: int = lib.cr_default_world_def().cache_mb


class Handle(BaseHandle):
    def __init__(self, pointer: Any, progress: bool | Progress) -> None:
        self._lock = threading.RLock()
        self._error = ffi.new("cr_error *")
        super().__init__(
            pointer, address_of(pointer), self._error, address_of(self._error), self._lock
        )
        self._findings_told = 0
        self.game: Any = ffi.NULL  # it must be destroyed before its world
        self.progress = progress
        self._listener: Progress | None = None  # of the call that is under way
        self.on_close: Callable[[], object] = lambda: None

    def _destroy_snapshots(self) -> None:
        while self.dropped_snapshots:
            lib.cr_snapshot_destroy(self.dropped_snapshots.pop())

    def _report(self, done: int, total: int) -> None:
        """Ctrl-C takes effect here, since this is the only Python that runs during a call."""
        if self._listener is None:
            self._listener = listener_for(self.progress)
        self._listener(done, total)

    def _end_reports(self) -> None:
        listener, self._listener = self._listener, None
        if isinstance(listener, Bar):
            listener.clear()

    def _raise(self, status: int) -> NoReturn:
        raise exception_for(status, self._error)

    def describe(self) -> Any:
        info = ffi.new("cr_world_info *")
        self.call(lib.cr_world_describe, info)
        return info

    def findings(self) -> list[Finding]:
        """All of them. Whoever asks needs no warning."""
        with self.held() as pointer:
            self.call(lib.cr_world_load_models)
            findings = read_findings(pointer)
            self._findings_told = len(findings)
            return findings

    def warn_of_findings(self, stacklevel: int) -> None:
        """One warning for those that are new, errors first."""
        with self.held() as pointer:
            findings = read_findings(pointer, self._findings_told)
            self._findings_told += len(findings)
        warn_of(findings, stacklevel + 1)

    def end_game(self) -> None:
        with self.held():
            game, self.game = self.game, ffi.NULL
            lib.cr_game_destroy(game)

    def close(self, save: bool = True) -> None:
        """If the save fails, the world stays open."""
        if not self.is_usable:
            return
        with self._lock:
            if not self.is_usable:  # another thread got here first
                return
            if save and self.can_save():
                self.call(lib.cr_world_save, ffi.NULL)
            self._destroy(*map(address_of, self.release()))

    def release(self) -> tuple[Any, Any]:
        """Mark the world as closed. The caller now owns its cr_world and its cr_game."""
        with self.held() as pointer:
            game, self.game = self.game, ffi.NULL
            self._mark_closed()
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
