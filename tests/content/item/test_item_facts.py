"""The catalog, against tables derived from PrismarineJS/minecraft-data (MIT)."""

import itertools
import json
import math
from fractions import Fraction

import pytest

import craton

pytestmark = pytest.mark.integration


@pytest.fixture(scope="module")
def facts(samples):
    folder = samples.parent / "facts"
    if not (folder / "items.json").is_file():
        pytest.skip("the facts are absent from beside the samples folder")
    return lambda name: json.loads((folder / f"{name}.json").read_text())


@pytest.fixture(scope="module")
def catalog():
    with craton.World.create(generator="void") as world:
        yield world.catalog


def short(name):
    return name.removeprefix("minecraft:")


def expected_ticks(mining, block, tool, slowdown=1):
    entry = mining["blocks"][block]
    if entry["hardness"] < 0:
        return None
    speed = max([1] + [mining["speeds"][name].get(tool, 1) for name in entry.get("speeds", ())])
    harvests = "needs" not in entry or tool in mining["needs"][entry["needs"]]
    work = Fraction(str(entry["hardness"])) * (30 if harvests else 100) * slowdown
    game_ticks = math.ceil(work / Fraction(speed))
    return 3 * game_ticks if game_ticks > 1 else 1


def test_every_item_has_its_stack_size_durability_and_food(facts, catalog):
    items, foods = facts("items"), facts("foods")
    for name, entry in items.items():
        item, food = catalog.item(name), foods.get(name, {})
        assert (item.max_count, item.durability) == (entry["stack"], entry.get("durability", 0))
        assert (item.hunger, item.saturation) == (food.get("hunger", 0), food.get("saturation", 0))
    later = {*facts("blocks-added-by-26.1"), "copper_nugget", "resin_brick"}
    extra = set(map(short, catalog.names)) - items.keys() - later
    assert extra == {"pale_oak_boat", "pale_oak_chest_boat"}


def test_every_block_takes_its_time_with_every_tool(facts, catalog):
    mining = facts("mining")
    tools = [None, "stick", *sorted({tool for each in mining["speeds"].values() for tool in each})]
    for block, entry in mining["blocks"].items():
        found = catalog.mining(block)
        assert (found.hardness, found.resistance) == (entry["hardness"], entry["resistance"]), block
        for tool in tools:
            found = catalog.mining(block, tool)
            assert found.ticks == expected_ticks(mining, block, tool), (block, tool)
            assert found.harvests == (tool in mining["needs"].get(entry.get("needs"), tools))


def test_later_blocks_have_their_hardness(facts, catalog):
    for block, entry in facts("blocks-added-by-26.1").items():
        assert catalog.mining(block).hardness == entry["hardness"], block


def test_a_player_mines_each_kind_of_block_in_its_time(facts):
    mining = facts("mining")
    kinds = {json.dumps(entry): block for block, entry in reversed(mining["blocks"].items())}
    world = craton.World.create(generator="flat", game_mode="survival")
    world.set_block(0, 65, 1, "bedrock")
    game = craton.Game(world, distance=1)
    player, mined = game.player, 0
    tools = [None, "wooden_pickaxe", "diamond_pickaxe", "golden_axe", "iron_shovel", "stone_hoe"]
    tools += ["iron_sword", "shears"]
    for tool in tools:
        player.inventory.add(tool or "stick")
    player.position = (0.5, 65, 0.5)
    player.yaw, player.pitch = 0, 16
    for block, (slot, tool) in itertools.product(kinds.values(), enumerate(tools, 1)):
        ticks = expected_ticks(mining, block, tool)
        held = player.inventory[slot - 1]
        is_worn_out = tool and not (held and short(held.item) == tool)
        if ticks is None or ticks > 600 or is_worn_out:
            continue
        if world.states[world.states.id(block)].properties.get("waterlogged") == "true":
            continue  # it would flood the player's eyes
        world.set_block(0, 66, 1, block)
        game.step(2, slot=slot)
        if not player.target or player.target.cell != (0, 66, 1):
            continue
        game.step(ticks - 1, attack=True)
        assert short(world.get_block(0, 66, 1).name) == block, (block, tool)
        game.step(attack=True)
        assert short(world.get_block(0, 66, 1).name) != block, (block, tool)
        world.set_block(0, 66, 1, "air")
        mined += 1
    assert mined > 400


def grids_of(recipe):
    """One grid for each choice of each ingredient."""
    if "shape" in recipe:
        cells = [[recipe["key"].get(letter) for letter in row] for row in recipe["shape"]]
    else:
        cells = [recipe["ingredients"][start : start + 3] for start in (0, 3, 6)]
    choices = max(len(cell) if isinstance(cell, list) else 1 for row in cells for cell in row)
    for i in range(choices):
        yield [[c[i % len(c)] if isinstance(c, list) else c for c in row] for row in cells]


def test_every_recipe_crafts_its_result(facts, catalog):
    recipes = facts("recipes")
    for result, ways in recipes.items():
        for recipe in ways:
            for grid in grids_of(recipe):
                found = catalog.craft(grid)
                if any("filled_map" in row for row in grid):  # that enlarges a map, in Minecraft
                    assert found is None
                else:
                    assert (short(found.result), found.count) == (result, recipe["count"]), grid
    made = {short(recipe.result) for recipe in catalog.recipes()}
    assert made & facts("items").keys() == recipes.keys()


def test_blocks_drop_what_they_can(facts, catalog):
    mining = facts("mining")
    # The source lists one side of a chance for these, or misreads a condition.
    by_chance = {"gravel", "gilded_blackstone", "dark_oak_leaves", "red_mushroom_block"}
    for block, entry in facts("block-loot").items():
        needs = mining["needs"].get(mining["blocks"][block].get("needs"), [None])
        drops = set(map(short, catalog.drops(block, needs[0])))
        if block in {"short_grass", "fern", "tall_grass", "large_fern"}:
            drops -= {"string", "carrot", "potato", "beetroot_seeds", "pumpkin_seeds"}  # additions
        if entry["drops"] and block not in by_chance:
            assert drops == set(entry["drops"]), block
        elif "possible" in entry:
            possible = {each["item"] for each in entry["possible"] if not each.get("silk_touch")}
            assert drops <= possible, block
