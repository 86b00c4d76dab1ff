"""Snapshots, and how they travel between worlds."""

import weakref
from typing import Any

from craton._bindings.library import ffi, lib, take_bytes
from craton.world import World


class Snapshot:
    """The whole state of a game, from ``Game.snapshot``.

    It can be pickled while its world is open, and restored in any world that was made or opened in
    the same way.
    """

    def __init__(self, source: tuple[World, Any] | bytes) -> None:
        self._pointers: weakref.WeakKeyDictionary[World, Any] = weakref.WeakKeyDictionary()
        self._source: World | bytes  # until it is first turned into bytes, it keeps its world open
        if isinstance(source, bytes):
            self._source = source
        else:
            self._source, pointer = source
            self._adopt(self._source, pointer)

    def __reduce__(self) -> tuple[Any, ...]:
        return Snapshot, (self._as_bytes(),)

    def _adopt(self, world: World, pointer: Any) -> None:
        # The garbage collector may run on any thread, so it only leaves a note for the world.
        self._pointers[world] = pointer
        weakref.finalize(self, world._handle.dropped_snapshots.append, pointer).atexit = False

    def _as_bytes(self) -> bytes:
        source = self._source  # another thread may replace it
        if isinstance(source, bytes):
            return source
        data = ffi.new("cr_bytes *")
        with source._handle.held():
            source._handle.run(lib.cr_snapshot_to_bytes, self._pointers[source], data)
        self._source = result = take_bytes(data)
        return result

    def _pointer_in(self, world: World) -> Any:
        """Its cr_snapshot there, which is made when it is first needed."""
        if world not in self._pointers:
            data, pointer = self._as_bytes(), ffi.new("cr_snapshot **")
            world._handle.call(lib.cr_snapshot_from_bytes, data, len(data), pointer)
            self._adopt(world, pointer[0])
        return self._pointers[world]
