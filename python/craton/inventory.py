"""A player's items, and what they can do with them."""

from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum
from typing import TYPE_CHECKING, Any, NamedTuple

from craton import nbt
from craton._bindings.arguments import c_string, integer
from craton._bindings.library import ffi, lib, take_bytes, text

if TYPE_CHECKING:
    from craton.game import Game

__all__ = ["Action", "Inventory", "Menu", "Slot", "Stack"]

_MENUS = ("inventory", "crafting_table", "chest", "furnace", "sign")


class Slot(IntEnum):
    """The slots that have names. The hotbar is 0 to 8, and the other main slots are 9 to 35."""

    FEET = lib.CR_SLOT_ARMOUR
    LEGS = lib.CR_SLOT_ARMOUR + 1
    CHEST = lib.CR_SLOT_ARMOUR + 2
    HEAD = lib.CR_SLOT_ARMOUR + 3
    OFF_HAND = lib.CR_SLOT_OFF_HAND
    CURSOR = lib.CR_SLOT_CURSOR
    GRID = lib.CR_SLOT_GRID  # a cell is GRID + 3 * row + column
    RESULT = lib.CR_SLOT_RESULT
    CONTAINER = lib.CR_SLOT_CONTAINER  # the first of up to 54
    INPUT = lib.CR_SLOT_CONTAINER  # this and the next two are a furnace's
    FUEL = lib.CR_SLOT_CONTAINER + 1
    OUTPUT = lib.CR_SLOT_CONTAINER + 2


class _StackFields(NamedTuple):
    item: str
    count: int  # type: ignore[assignment]
    damage: int


class Stack(_StackFields):
    """What one slot holds. It unpacks as its item, count and damage.

    ``components`` is NBT: its name, its enchantments, a shulker box's contents and the like.
    """

    components: Mapping[str, Any] = {}

    def __new__(
        cls, item: str, count: int = 1, damage: int = 0, components: Mapping[str, Any] | None = None
    ) -> "Stack":
        if not isinstance(item, str):
            raise TypeError(f"item must be a string, not {item!r}")
        stack = super().__new__(cls, item if ":" in item else f"minecraft:{item}", count, damage)
        stack.components = dict(components or {})
        return stack

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Stack) and self.components != other.components:
            return False
        return tuple.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__

    def __repr__(self) -> str:
        damage = f", damage={self.damage}" if self.damage else ""
        components = f", components={self.components!r}" if self.components else ""
        return f"Stack({self.item!r}, {self.count}{damage}{components})"

    def _replace(self, **changes: Any) -> "Stack":
        return Stack(**{**self._asdict(), "components": self.components, **changes})


def _slot(slot: int, limit: int = lib.CR_SLOT_LIMIT) -> int:
    number = integer("slot", slot, 32, IndexError)
    if not 0 <= number < limit:
        raise IndexError(f"the slot must be from 0 to {limit - 1}, not {number}")
    return number


class Action(NamedTuple):
    """One gesture in a menu, for ``Game.step`` or ``Player.act``. Make one with a class method."""

    kind: int
    slot: int = 0
    amount: int = 0
    is_secondary: bool = False
    slots: tuple[int, ...] = ()
    text: str | None = None

    @classmethod
    def click(cls, slot: int, *, right: bool = False) -> "Action":
        """Pick up, put down or swap a stack. The right button takes half, or puts down one."""
        return cls(lib.CR_ACTION_CLICK, _slot(slot), is_secondary=right)

    @classmethod
    def quick_move(cls, slot: int) -> "Action":
        """Shift-click: send the stack where it belongs. On the result, craft as many as fit."""
        return cls(lib.CR_ACTION_QUICK_MOVE, _slot(slot))

    @classmethod
    def swap(cls, slot: int, other: int) -> "Action":
        """Exchange a slot with one of the hotbar, from 0 to 8, or with ``Slot.OFF_HAND``."""
        if _slot(other) >= lib.CR_HOTBAR_SLOTS and other != Slot.OFF_HAND:
            raise ValueError(f"the other slot must be from 0 to 8, or Slot.OFF_HAND, not {other}")
        return cls(lib.CR_ACTION_SWAP, _slot(slot), _slot(other))

    @classmethod
    def drop(cls, slot: int = Slot.CURSOR, *, one: bool = False) -> "Action":
        """Throw the stack, or one of it."""
        return cls(lib.CR_ACTION_DROP, _slot(slot), is_secondary=one)

    @classmethod
    def drag(cls, slots: Iterable[int], *, right: bool = False) -> "Action":
        """Share the cursor's stack evenly among the slots. The right button puts one in each."""
        return cls(lib.CR_ACTION_DRAG, is_secondary=right, slots=tuple(map(_slot, slots)))

    @classmethod
    def collect(cls) -> "Action":
        """Double-click: gather more of the cursor's item."""
        return cls(lib.CR_ACTION_COLLECT)

    @classmethod
    def close(cls) -> "Action":
        """Close the menu, or get out of bed. The grid and the cursor go back to the inventory."""
        return cls(lib.CR_ACTION_CLOSE)

    @classmethod
    def fill_grid(cls, item: str, *, full: bool = False) -> "Action":
        """Lay out one more set of the item's ingredients in the grid, or as many as fit."""
        return cls(lib.CR_ACTION_FILL_GRID, is_secondary=full, text=item)

    @classmethod
    def craft(cls, item: str, count: int = 1) -> "Action":
        """Make at least ``count`` of the item, or none, as ``Game.craft`` does."""
        return cls(lib.CR_ACTION_CRAFT, amount=integer("count", count), text=item)

    @classmethod
    def create(cls, slot: int, item: str | None, count: int = 1) -> "Action":
        """In creative: fill the slot with an item or a block state, or with None, empty it."""
        amount = 0 if item is None else integer("count", count)
        return cls(lib.CR_ACTION_CREATE, _slot(slot), amount, text=item)

    @classmethod
    def write(cls, lines: str | Iterable[str]) -> "Action":
        """Write on the sign that is open, and close it."""
        return cls(lib.CR_ACTION_WRITE, text=lines if isinstance(lines, str) else "\n".join(lines))

    def _fill(self, target: Any) -> object:
        """Set a zeroed cr_action. The result must be kept for as long as that is used."""
        target.kind, target.slot, target.amount = self[:3]
        target.is_secondary = bool(self.is_secondary)
        for slot in map(_slot, self.slots):
            target.slots[slot // 64] |= 1 << slot % 64
        if self.text is None:
            return None
        target.text = string = c_string("the text", self.text)
        return string


def _read_slot(game: "Game", player: int, slot: int) -> Stack | None:
    stack = ffi.new("cr_stack *")
    with game._handle.held():
        game._call(lib.cr_game_get_slot, player, slot, stack)
        if not stack.count:
            return None
        components = None
        if stack.has_components:
            data = ffi.new("cr_bytes *")
            game._call(lib.cr_game_get_components, player, slot, data)
            components = nbt.loads(take_bytes(data))
        return Stack(text(stack.item), stack.count, stack.damage, components)


def _list_stacks(stacks: Iterable[tuple[int, Stack | None]]) -> str:
    filled = [
        f"{slot}: {stack.count} {stack.item.removeprefix('minecraft:')}"
        for slot, stack in stacks
        if stack
    ]
    return ", ".join(filled) or "empty"


class Inventory:
    """A player's slots, each a ``Stack`` or None.

    Its length and its iteration cover the 36 main slots. Indexing also reaches the armour, the off
    hand, the cursor and the grid, by their ``Slot``.

    >>> from craton import Game, World
    >>> inventory = Game(World.create(generator="flat", game_mode="survival"), 1).player.inventory
    >>> inventory.add("oak_log", 70)
    70
    >>> inventory
    <craton.Inventory 0: 64 oak_log, 1: 6 oak_log>
    """

    __slots__ = ("_game", "_player")

    def __init__(self, game: "Game", player: int) -> None:
        self._game = game
        self._player = player

    def __len__(self) -> int:
        return int(lib.CR_MAIN_SLOTS)

    def __iter__(self) -> Iterator[Stack | None]:
        return (self[slot] for slot in range(len(self)))

    def __contains__(self, item: str) -> bool:
        return self.count(item) > 0

    def __repr__(self) -> str:
        return f"<craton.Inventory {_list_stacks((i, self[i]) for i in range(Slot.RESULT))}>"

    def __getitem__(self, slot: int) -> Stack | None:
        return _read_slot(self._game, self._player, _slot(slot, lib.CR_SLOT_RESULT))

    def __setitem__(self, slot: int, stack: Stack | tuple[Any, ...] | str | None) -> None:
        """Give a ``Stack``, its fields, an item's name for one of it, or None."""
        slot = _slot(slot, lib.CR_SLOT_RESULT)
        if stack is None:
            empty = ffi.new("cr_stack *")
            self._game._call(lib.cr_game_set_slot, self._player, slot, empty, ffi.NULL, 0)
            return
        if not isinstance(stack, Stack):
            stack = Stack(*stack) if isinstance(stack, tuple) else Stack(stack)
        name = c_string("item", stack.item)
        fields = (name, integer("count", stack.count), integer("damage", stack.damage))
        named = {(k if ":" in k else f"minecraft:{k}"): v for k, v in stack.components.items()}
        data = nbt.dumps(named, "none")
        components = ffi.from_buffer("uint8_t[]", data)
        given = ffi.new("cr_stack *", fields)
        self._game._call(lib.cr_game_set_slot, self._player, slot, given, components, len(data))

    def count(self, item: str) -> int:
        """How many the player has, in any slot."""
        count = ffi.new("int64_t *")
        self._game._call(lib.cr_game_count_items, self._player, c_string("item", item), count)
        return int(count[0])

    def add(self, item: str, count: int = 1) -> int:
        """Add items as if they were picked up. Returns how many there was room for."""
        name = c_string("item", item)
        added = ffi.new("int32_t *")
        stack = ffi.new("cr_stack *", (name, integer("count", count)))
        self._game._call(lib.cr_game_add_items, self._player, stack, added)
        return int(added[0])

    def select(self, item: str) -> bool:
        """Hold a stack of the item, moving it to the hotbar if need be. False if there is none."""
        found = ffi.new("bool *")
        self._game._call(lib.cr_game_select_item, self._player, c_string("item", item), found)
        return bool(found[0])


class Menu(NamedTuple):
    """What a player has open, as it was when it was read."""

    kind: str  # inventory, crafting_table, chest (or any other storage), furnace or sign
    cell: tuple[int, int, int] | None  # of its block
    name: str | None  # of a container that has been given one
    slots: dict[int, Stack | None]  # its grid and result, or its container's, by number
    cooking: float  # a furnace's progress with one item, from 0 to 1
    fuel: float  # how much of its fire is left, from 0 to 1

    def __repr__(self) -> str:
        place = "" if self.cell is None else f" at {self.cell}"
        return f"<craton.Menu {self.kind}{place}, {_list_stacks(self.slots.items())}>"


def read_menu(game: "Game", player: int) -> Menu:
    menu = ffi.new("cr_menu *")
    with game._handle.held():
        game._call(lib.cr_game_get_menu, player, menu)
        name = text(menu.name) if menu.name else None
        side = range(menu.grid_side)
        numbers = [Slot.GRID + 3 * row + column for row in side for column in side]
        numbers += [lib.CR_SLOT_RESULT] if side else []
        numbers += range(Slot.CONTAINER, Slot.CONTAINER + menu.container_slots)
        slots = {slot: _read_slot(game, player, slot) for slot in numbers}
    x, y, z = menu.cell
    cell = None if menu.kind == lib.CR_MENU_INVENTORY else (x, y, z)
    return Menu(_MENUS[menu.kind], cell, name, slots, menu.cooking, menu.fuel)
