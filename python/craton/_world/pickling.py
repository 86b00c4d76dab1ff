"""Pickling a read-only world.

A state or a biome that only the save knows gets the next free id when it is first read. So the
world reads them all before it is pickled, and its copy starts with that table.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from craton._bindings.library import ffi, lib, take_bytes

if TYPE_CHECKING:
    from craton.world import World


def reduce_world(world: "World", reopen: Callable[[], "World"]) -> tuple[Any, ...]:
    ids = ffi.new("cr_bytes *")
    world._handle.call(lib.cr_world_export_ids, ids)
    return _restore_world, (reopen, take_bytes(ids))


def _restore_world(reopen: Callable[[], "World"], ids: bytes) -> "World":
    world = reopen()
    world._handle.call(lib.cr_world_import_ids, ids, len(ids))
    return world
