"""How a read-only world travels to another process."""

from collections.abc import Callable
from typing import Any

from craton._base import WorldBase


def reduce_world(world: WorldBase, reopen: Callable[[], WorldBase]) -> tuple[Any, ...]:
    return reopen, ()
