"""The entities that a game simulates: dropped items and lit TNT."""

import struct
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any
from uuid import UUID

from craton._bindings.arguments import c_string, integer
from craton._bindings.library import ffi, lib, text
from craton.errors import RefusedError
from craton.inventory import Stack

if TYPE_CHECKING:
    from craton.game import Game

__all__ = ["Entity"]


class Entity:
    """A dropped item or lit TNT in a game. Its fields are read afresh each time.

    Once it has been picked up, merged into another or destroyed, ``exists`` is false, and the
    fields other than ``id`` and ``uuid`` raise ``RefusedError``.
    """

    __slots__ = ("_game", "_state")

    def __init__(self, game: "Game", state: Any) -> None:
        self._game = game
        self._state = ffi.new("cr_entity *", state)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Entity):
            return NotImplemented
        return self._game is other._game and self.uuid == other.uuid

    def __hash__(self) -> int:
        return hash((self._game, self.uuid))

    def __repr__(self) -> str:
        return f"<craton.Entity {self.id} {self.uuid}>"

    @property
    def id(self) -> str:
        """Its type: "minecraft:item" or "minecraft:tnt"."""
        return text(self._state.type)

    @property
    def uuid(self) -> UUID:
        return UUID(bytes=struct.pack(">4i", *self._state.uuid))

    @property
    def exists(self) -> bool:
        """Whether it is within the simulation distance, or in the chunk where it was last read."""
        exists = ffi.new("bool *")
        self._game._call(lib.cr_game_update_entity, self._state, exists)
        return bool(exists[0])

    @property
    def position(self) -> tuple[float, float, float]:
        """Of the middle of its base."""
        x, y, z = self._get().position
        return x, y, z

    @property
    def velocity(self) -> tuple[float, float, float]:
        """In blocks a second."""
        x, y, z = self._get().velocity
        return x, y, z

    @property
    def on_ground(self) -> bool:
        return bool(self._get().on_ground)

    @property
    def stack(self) -> Stack | None:
        """What a dropped item holds."""
        stack = self._get().stack
        return Stack(text(stack.item), stack.count, stack.damage) if stack.count else None

    @property
    def fuse(self) -> int | None:
        """The ticks until TNT explodes."""
        state = self._get()
        return None if state.stack.count else int(state.fuse)

    def _get(self) -> Any:
        if not self.exists:
            raise RefusedError(f"{self!r} no longer exists")
        return self._state


def _spawn(
    game: "Game",
    kind: str,
    position: Sequence[float],
    velocity: Sequence[float],
    item: str | None,
    count: int,
    fuse: int | None,
) -> Entity:
    if fuse is not None and integer("fuse", fuse) < 1:
        raise ValueError(f"fuse must be at least 1 tick, not {fuse}")
    if item is None and count != 1:
        raise ValueError("count needs an item")
    kind_name = c_string("id", kind)
    item_name = ffi.NULL if item is None else c_string("item", item)
    east, up, south = velocity
    definition = ffi.new("cr_entity_def *")
    definition.type = kind_name
    definition.position = list(position)
    definition.velocity = [east, up, south]
    definition.stack.item = item_name
    definition.stack.count = integer("count", count)
    definition.fuse = fuse or 0
    state = ffi.new("cr_entity *")
    game._call(lib.cr_game_spawn, definition, state)
    return Entity(game, state[0])


def _list_entities(game: "Game") -> list[Entity]:
    count = ffi.new("int32_t *")
    with game._handle.held():
        game._call(lib.cr_game_entities, ffi.NULL, 0, count)
        states = ffi.new("cr_entity[]", count[0])
        game._call(lib.cr_game_entities, states, count[0], count)
    return [Entity(game, state) for state in states]
