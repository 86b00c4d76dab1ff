"""A player's items and menus. A large inventory has one main slot free."""

from collections.abc import Iterator

from craton import Action, Game, Inventory, Player, Slot, Stack, World

from ..cases import case, given
from ..floors import INDEX

ACTIONS = {
    "click": (0,),
    "quick_move": (0,),
    "swap": (9, 0),
    "drop": (0,),
    "drag": (range(9),),
    "collect": (),
    "close": (),
    "fill_grid": ("stick",),
    "craft": ("stick",),
    "create": (0, "stick"),
    "write": ("Home",),
}


@given("case")
def survival() -> Iterator[Game]:
    rules = {"simulation_distance": 2}
    with World.create(generator="flat", game_mode="survival", rules=rules, threads=1) as world:
        yield Game(world, distance=1)


@given("call")
def carrier(survival: Game, is_large: bool) -> Player:
    player = survival.player
    for slot in range(Slot.RESULT):
        player.inventory[slot] = "oak_log" if slot < (35 if is_large else 1) else None
    return player


@given("call")
def inventory(carrier: Player) -> Inventory:
    return carrier.inventory


case("Game.craft", lambda survival, carrier: survival.craft("oak_planks"), INDEX)
case("Player.act", lambda carrier: carrier.act(Action.click(0)), INDEX)
case("Stack", lambda: Stack("stick", 3), INDEX)
case("Slot", lambda: Slot.RESULT, INDEX)
case("Player.menu", lambda carrier: carrier.menu, INDEX)
case("Inventory", lambda inventory: list(inventory), INDEX)
case("Inventory.add", lambda inventory: inventory.add("stick"), INDEX)
case("Inventory.count", lambda inventory: inventory.count("oak_log"), INDEX)
case("Inventory.select", lambda inventory: inventory.select("oak_log"), INDEX)
for name, arguments in ACTIONS.items():
    make = getattr(Action, name)
    case(f"Action.{name}", lambda make=make, given=arguments: make(*given), INDEX)
