"""A player's items, and what they can do with them."""

from typing import TYPE_CHECKING, Any, NamedTuple

from craton._bindings.arguments import c_string, integer
from craton._bindings.library import ffi, lib, text

if TYPE_CHECKING:
    from craton.game import Game

__all__ = ["Action", "Inventory", "Stack"]


class Stack(NamedTuple):
    """What one slot holds."""

    item: str
    count: int  # type: ignore[assignment]
    damage: int = 0


class Action(NamedTuple):
    """One gesture in a menu, for ``Game.step``."""

    kind: int
    slot: int = 0
    amount: int = 0
    is_secondary: bool = False
    slots: tuple[int, ...] = ()
    text: str | None = None

    def _fill(self, target: Any) -> object:
        """Set a zeroed cr_action. The result must be kept for as long as that is used."""
        target.kind, target.slot, target.amount, target.is_secondary = self[:4]
        for slot in self.slots:
            target.slots[slot // 64] |= 1 << slot % 64
        if self.text is None:
            return None
        target.text = string = c_string("the text", self.text)
        return string


class Inventory:
    """A player's slots."""

    __slots__ = ("_game", "_player")

    def __init__(self, game: "Game", player: int) -> None:
        self._game = game
        self._player = player

    def __getitem__(self, slot: int) -> Stack | None:
        stack = ffi.new("cr_stack *")
        self._game._call(lib.cr_game_get_slot, self._player, integer("slot", slot), stack)
        return Stack(text(stack.item), stack.count, stack.damage) if stack.count else None

    def count(self, item: str) -> int:
        name = item if ":" in item else f"minecraft:{item}"
        stacks = (self[slot] for slot in range(lib.CR_SLOT_RESULT))
        return sum(stack.count for stack in stacks if stack and stack.item == name)

    def add(self, item: str, count: int = 1) -> int:
        name = c_string("item", item)
        added = ffi.new("int32_t *")
        stack = ffi.new("cr_stack *", (name, integer("count", count)))
        self._game._call(lib.cr_game_add_items, self._player, stack, added)
        return int(added[0])
