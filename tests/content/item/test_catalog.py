"""The built-in items, recipes, mining times and loot."""

from collections import Counter

import pytest

import craton


@pytest.fixture(scope="module")
def catalog():
    with craton.World.create(generator="void") as world:
        yield world.catalog


def short(name):
    return name and name.removeprefix("minecraft:")


def crafted(catalog, *rows):
    recipe = catalog.craft([[None if cell == "." else cell for cell in r.split()] for r in rows])
    return recipe and (short(recipe.result), recipe.count)


def test_the_built_in_files_have_no_fault(tmp_path):
    # With a pack that has a table, the built-in files' findings are reported too.
    (tmp_path / "data/mine").mkdir(parents=True)
    (tmp_path / "data/mine/items.yml").write_text("ruby: {}")
    assert craton.World.create(generator="void", packs=[tmp_path]).pack_findings() == []


def test_items_have_their_figures(catalog):
    pickaxe, plate = catalog.item("iron_pickaxe"), catalog.item("minecraft:diamond_chestplate")
    assert (pickaxe.tool, pickaxe.tier, pickaxe.speed, pickaxe.max_count) == ("pickaxe", 3, 6, 1)
    assert (plate.armour, plate.armour_points, plate.toughness) == ("chest", 8, 2)
    stew = catalog.item("mushroom_stew")
    assert (stew.hunger, stew.saturation, stew.remainder) == (6, 7.2, "minecraft:bowl")


@pytest.mark.parametrize(
    ("material", "points"),
    [("leather", 7), ("golden", 11), ("chainmail", 12), ("iron", 15), ("netherite", 20)],
)
def test_a_suit_of_armour_has_its_points(catalog, material, points):
    parts = ("helmet", "chestplate", "leggings", "boots")
    assert sum(catalog.item(f"{material}_{part}").armour_points for part in parts) == points


def test_items_and_blocks_lead_to_each_other(catalog):
    assert catalog.item("wheat_seeds").block.name == "minecraft:wheat"
    assert catalog.item("wheat").block is None
    assert catalog.item("red_bed").block.name == "minecraft:red_bed"
    items = {"wall_torch": "torch", "kelp_plant": "kelp", "attached_melon_stem": "melon_seeds"}
    items |= {"cave_vines_plant": "glow_berries", "water": None, "fire": None, "cave_air": None}
    assert {block: short(catalog.mining(block).item) for block in items} == items


def test_a_shape_may_be_moved_mirrored_and_of_mixed_choices(catalog):
    assert crafted(catalog, ". . .", ". . oak_planks", ". . birch_planks") == ("stick", 4)
    axe = ("stone_axe", 1)
    assert crafted(catalog, "cobblestone blackstone", "cobblestone stick", ". stick") == axe
    assert crafted(catalog, "cobblestone blackstone", "stick cobblestone", "stick .") == axe
    assert crafted(catalog, ". stick", "cobblestone stick", "cobblestone cobblestone") is None
    assert crafted(catalog, "coal . dirt", "stick") is None
    assert crafted(catalog) is None


def test_ingredients_with_no_shape_may_lie_anywhere(catalog):
    assert crafted(catalog, ". . flint", ".", "iron_ingot") == ("flint_and_steel", 1)
    assert crafted(catalog, "stripped_birch_wood") == ("birch_planks", 4)
    assert crafted(catalog, "flint flint iron_ingot") is None
    assert crafted(catalog, "lime_wool red_dye") == ("red_wool", 1)
    assert crafted(catalog, "red_wool red_dye") is None


def test_no_recipe_hides_another(catalog):
    for recipe in catalog.recipes():
        cells = [choices[-1] if choices else None for choices in recipe.ingredients]
        width = recipe.shape[0] if recipe.shape else 3
        assert catalog.craft([cells[i : i + width] for i in range(0, len(cells), width)]) == recipe


def test_each_cooker_takes_its_own_things(catalog):
    cookers = ("furnace", "blast_furnace", "smoker")
    times = {
        item: [(catalog.cook(item, cooker) or (None, 0))[1] for cooker in cookers]
        for item in ("raw_iron", "beef", "oak_log", "crimson_stem")
    }
    assert times == {
        "raw_iron": [600, 300, 0],
        "beef": [600, 0, 300],
        "oak_log": [600, 0, 0],
        "crimson_stem": [0, 0, 0],
    }
    assert catalog.cook("stripped_cherry_wood")[0] == "minecraft:charcoal"


def test_fuels_cook_their_number_of_items(catalog):
    items = {"coal": 8, "lava_bucket": 100, "oak_planks": 1.5, "stick": 0.5, "warped_planks": 0}
    assert {fuel: catalog.item(fuel).fuel_ticks / 600 for fuel in items} == items


@pytest.mark.parametrize(
    ("block", "tool", "seconds", "harvests"),
    [
        ("oak_log", None, 3, True),
        ("stone", None, 7.5, False),
        ("stone", "wooden_pickaxe", 1.15, True),
        ("iron_ore", "golden_pickaxe", 1.25, False),
        ("obsidian", "diamond_pickaxe", 9.4, True),
        ("cobweb", "iron_sword", 0.4, True),
        ("white_wool", "shears", 0.25, True),
        ("oak_leaves", "shears", 1 / 60, True),
    ],
)
def test_mining_takes_the_familiar_time(catalog, block, tool, seconds, harvests):
    facts = catalog.mining(block, tool)
    assert (facts.ticks, facts.harvests) == (round(seconds * 60), harvests)


def test_air_and_water_each_make_mining_five_times_slower(catalog):
    assert catalog.mining("dirt", airborne=True).ticks == 5 * 45
    assert catalog.mining("dirt", airborne=True, underwater=True).ticks == 25 * 45
    assert catalog.mining("bedrock", "netherite_pickaxe").ticks is None


@pytest.mark.parametrize(
    ("state", "tool", "drops"),
    [
        ("oak_slab[type=double]", None, {"oak_slab": 2}),
        ("red_candle[candles=3]", None, {"red_candle": 3}),
        ("snow[layers=5]", "wooden_shovel", {"snowball": 5}),
        ("snow[layers=5]", None, {}),
        ("wheat[age=6]", None, {"wheat_seeds": 1}),
        ("oak_leaves", "shears", {"oak_leaves": 1}),
        ("tall_grass", "shears", {"short_grass": 2}),
        ("glow_lichen[up=true,east=true]", "shears", {"glow_lichen": 2}),
        ("potted_poppy", None, {"flower_pot": 1, "poppy": 1}),
        ("pale_oak_wall_sign", None, {"pale_oak_sign": 1}),
        ("glass", "iron_pickaxe", {}),
        ("diamond_ore", "stone_pickaxe", {}),
    ],
)
def test_certain_drops(catalog, state, tool, drops):
    assert {short(item): n for item, n in catalog.drops(state, tool).items()} == drops


@pytest.mark.parametrize(
    ("state", "means", "tolerance"),
    [
        ("gravel", {"flint": 0.1, "gravel": 0.9}, 0.02),
        ("oak_leaves", {"oak_sapling": 0.05, "stick": 0.03, "apple": 0.005}, 0.015),
        ("lapis_ore", {"lapis_lazuli": 6.5}, 0.1),
        (
            "short_grass",
            {"wheat_seeds": 0.125, "string": 0.1, "carrot": 0.02, "potato": 0.02}
            | {"beetroot_seeds": 0.01, "pumpkin_seeds": 0.01},
            0.02,
        ),
        ("tall_grass", {"wheat_seeds": 0.125, "string": 0.2}, 0.025),
        ("wheat[age=7]", {"wheat": 1, "wheat_seeds": 1 + 12 / 7}, 0.06),
        ("red_mushroom_block", {"red_mushroom": 1 / 3}, 0.05),
    ],
)
def test_drops_by_chance(catalog, state, means, tolerance):
    total = Counter()
    for seed in range(2000):
        total.update(catalog.drops(state, "iron_pickaxe", seed=seed))
    found = {short(item): count / 2000 for item, count in total.items()}
    assert found == pytest.approx(means, abs=tolerance)


def test_a_mistake_is_explained(catalog):
    with pytest.raises(ValueError, match="no item is named 'stik'; did you mean 'stick'"):
        catalog.item("stik")
    with pytest.raises(ValueError, match="no tag is named 'plank'; did you mean 'planks'"):
        catalog.tag("plank")
    with pytest.raises(ValueError, match="not 'oven'"):
        catalog.cook("beef", "oven")
    with pytest.raises(ValueError, match="at most 3 rows"):
        catalog.craft([["stick"] * 4])
    with pytest.raises(TypeError, match="list of rows"):
        catalog.craft(["stick"])
