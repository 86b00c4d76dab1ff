"""How a read-only world travels to another process.

A state or a biome that only the save knows gets the next free id when it is first read. So the
world reads them all before it is pickled, and its copy starts with that table.
"""

from collections.abc import Callable
from typing import Any

from craton._base import WorldBase
from craton._core import ffi, lib, take_bytes


def reduce_world(world: WorldBase, reopen: Callable[[], WorldBase]) -> tuple[Any, ...]:
    ids = ffi.new("cr_bytes *")
    world._handle.call(lib.cr_world_export_ids, ids)
    return _restore_world, (reopen, take_bytes(ids))


def _restore_world(reopen: Callable[[], WorldBase], ids: bytes) -> WorldBase:
    world = reopen()
    world._handle.call(lib.cr_world_import_ids, ids, len(ids))
    return world
