"""A whole first day of survival, through a player's inputs alone."""

import numpy as np
import pytest

import craton
from craton import Action
from craton.inventory import Slot
from support.bot import Bot

pytestmark = pytest.mark.integration

GAME_HOURS = 3  # that the wheat may take


def make_stone_tools(bot):
    while bot.count("oak_log") + bot.count("birch_log") + bot.count("spruce_log") < 7:
        bot.go(lambda terrain: terrain.mask("oak_log", "birch_log", "spruce_log"))
    for wood in ("oak", "birch", "spruce"):
        bot.craft(f"{wood}_planks", bot.count(f"{wood}_log"))
    bot.craft("stick", 3)
    bot.craft("crafting_table", 3)
    table = bot.place("crafting_table")
    bot.craft("wooden_pickaxe", table=table)
    bot.gather("cobblestone", 13, "stone")
    table = bot.place("crafting_table")
    for item in ("stone_pickaxe", "stone_hoe", "furnace"):
        bot.craft(item, table=table)


def is_under_sky(terrain):
    return np.flip(np.cumsum(np.flip(terrain.solid, 1), 1), 1) == 0


def find_shore(terrain):
    """Places to stand with still water to the south, at the level of the floor."""
    return np.roll(terrain.mask("water[level=0]"), (1, -1), (1, 2)) & is_under_sky(terrain)


def find_field(terrain):
    """Places to stand with level grass all around."""
    is_open = np.roll(terrain.mask("grass_block"), 1, 1) & is_under_sky(terrain) & ~terrain.barred
    around = [np.roll(is_open, (dx, dz), (0, 2)) for dx in (-1, 0, 1) for dz in (-1, 0, 1)]
    return np.all(around, axis=0)


def sow_wheat(bot):
    bot.go(find_shore)
    x, y, z = bot.cell
    bot.hold("bucket")
    bot.game.step(use=True, turn=bot.turn_to((x + 0.5, y - 0.2, z + 1.6)))
    bot.gather("wheat_seeds", 3, "short_grass", "fern", "tall_grass")
    bot.go(find_field)
    x, y, z = bot.cell
    bot.clear((x, y - 1, z - 1))
    bot.hold("water_bucket")
    bot.game.step(use=True, turn=bot.turn_to((x + 0.5, y - 0.6, z - 1)))
    crops = [(x + dx, y, z + 1) for dx in (-1, 0, 1)]
    for cx, _, cz in crops:
        bot.clear((cx, y, cz))
        for item, height in (("stone_hoe", 0.99), ("wheat_seeds", 0.9)):
            bot.hold(item)
            bot.use((cx, y - 1, cz), height)
    assert [bot.name_at(crop) for crop in crops] == ["wheat"] * 3
    return (x, y, z), crops


def make_iron_tools(bot):
    bot.gather("coal", 1, "*coal_ore")
    bot.gather("raw_iron", 6, "*iron_ore")
    furnace = bot.place("furnace")
    bot.use(furnace)
    bot.put("raw_iron", Slot.INPUT)
    bot.put("coal", Slot.FUEL)
    bot.game.step(6 * 600 + 6)
    bot.game.step(action=Action.quick_move(Slot.OUTPUT))
    bot.game.step(action=Action.close())
    bot.clear(furnace)
    table = bot.place("crafting_table")
    bot.craft("iron_pickaxe", table=table)
    bot.craft("bucket", table=table)
    bot.craft("crafting_table")


def bake_bread(bot, field, crops):
    for _ in range(GAME_HOURS * 60):
        if all(bot.world.get_block(*crop).properties["age"] == "7" for crop in crops):
            break
        bot.game.step(3600)
    for crop in crops:
        bot.clear(crop)
    for cell in (crops[1], crops[0], crops[2], crops[1], field):
        bot.walk(cell)
        bot.game.step(40)
    bot.craft("bread", table=bot.place("crafting_table"))


def test_from_empty_hands_to_an_iron_pickaxe_and_bread(tmp_path):
    world = craton.World.create(seed=8, game_mode="survival")
    bot = Bot(craton.Game(world, record=tmp_path / "day.rec"))
    bot.game.step(5)
    assert not any(bot.player.inventory)
    make_stone_tools(bot)
    make_iron_tools(bot)
    bake_bread(bot, *sow_wheat(bot))
    bot.game.stop_recording()
    assert (bot.count("iron_pickaxe"), bot.count("bread")) == (1, 1)
    assert len(bot.player.advancements) >= 10

    again = craton.Game.replay(tmp_path / "day.rec", threads=1, must_check=True)
    assert list(again.player.inventory) == list(bot.player.inventory)
    assert again.player.advancements == bot.player.advancements
    assert (again.player.position, again.world.time) == (bot.player.position, world.time)
