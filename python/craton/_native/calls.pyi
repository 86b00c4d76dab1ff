"""The types of the module that is built from _bindings/calls.c."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

def integer(
    name: str, value: SupportsIndex, bits: int = 32, error: type[Exception] = ...
) -> int: ...
def position(x: SupportsIndex, y: SupportsIndex, z: SupportsIndex, /) -> tuple[int, int, int]: ...
def split_lines(address: int, /) -> tuple[str, ...]:
    """The lines of the UTF-8 text in the cr_bytes at this address."""

class BaseHandle:
    """A subclass supplies _destroy_snapshots, _report, _end_reports and _raise."""

    dropped_snapshots: list[Any]  # to be destroyed when the world is next held

    def __init__(
        self, world: Any, world_address: int, error: Any, error_address: int, lock: object, /
    ) -> None: ...
    @property
    def is_usable(self) -> bool: ...
    def held(self) -> AbstractContextManager[Any, None]:
        """Keeps other threads out, and gives the cr_world. It can be nested."""

    def call(self, function: Callable[..., int], /, *arguments: Any) -> None:
        """Hold the world, and call a C function with it, the arguments and a cr_error."""

    def run(self, function: Callable[..., int], /, *arguments: Any) -> None:
        """Call a C function with the arguments and a cr_error, while the world is held."""

    def get_block(self, x: SupportsIndex, y: SupportsIndex, z: SupportsIndex, /) -> int: ...
    def set_block(
        self, x: SupportsIndex, y: SupportsIndex, z: SupportsIndex, state: int, /
    ) -> None: ...
    def biome_name(self, biome: int, /) -> str | None: ...
    def read_box(self, key: object, member: int, dtype: np.dtype[Any], /) -> NDArray[Any] | None:
        """The array at this offset in cr_arrays. None unless the key is a small, plain box."""

    def read_area(self, key: object, member: int, dtype: np.dtype[Any], /) -> NDArray[Any] | None:
        """The same for ``[x, z]``."""

    def write_box(self, key: object, value: int | NDArray[Any], /) -> bool:
        """Write a valid id, or an array. False unless the key and the array are small and plain."""

    def _destroy(self, world_address: int, game_address: int, /) -> None:
        """At once or, if the world is held, when the outermost hold ends."""

    def _mark_closed(self) -> None: ...
