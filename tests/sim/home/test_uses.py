import random

import pytest

import craton
from support.home import (
    AHEAD,
    FLOOR,
    block_at,
    held,
    hold,
    kinds,
    start,
    state_at,
    use,
    use_floor,
)
from support.packs import write_pack
from support.playing import GROUND

OFF_HAND = craton.lib.CR_SLOT_OFF_HAND
CHEST = craton.lib.CR_SLOT_ARMOUR + 2


def with_block(state, item=None, count=1, **options):
    game = start(**options)
    game.world.set_block(*AHEAD, state)
    if item:
        hold(game, item, count)
    return game


def is_state(game, expected, cell=AHEAD):
    return game.world.blocks[cell] == game.world.states.id(expected)


def gathered(game, item):
    """How many the player has, after walking over all that lies around the block."""
    game.world.set_block(*AHEAD, "air")
    game.step(40)
    for x in (-0.5, 0.5, 1.5):
        for z in (0.5, 1.5, 2.5, 3.5):
            game.player.position = (x, GROUND, z)
            game.step(3)
    return game.player.inventory.count(item)


TOOL_USES = [
    ("grass_block", "wooden_hoe", "farmland", "work"),
    ("coarse_dirt", "iron_hoe", "dirt", "work"),
    ("podzol", "stone_shovel", "dirt_path", "work"),
    ("birch_log[axis=x]", "iron_axe", "stripped_birch_log[axis=x]", "work"),
    ("warped_hyphae", "iron_axe", "stripped_warped_hyphae", "work"),
    ("oxidized_copper", "iron_axe", "weathered_copper", "work"),
    ("waxed_cut_copper_stairs[facing=east]", "iron_axe", "cut_copper_stairs[facing=east]", "work"),
    ("pumpkin", "shears", "carved_pumpkin[facing=north]", "work"),
    ("campfire", "iron_shovel", "campfire[lit=false]", "fizz"),
    ("soul_campfire[lit=false]", "flint_and_steel", "soul_campfire", "ignite"),
    ("red_candle[candles=4]", "flint_and_steel", "red_candle[candles=4,lit=true]", "ignite"),
    ("candle_cake", "flint_and_steel", "candle_cake[lit=true]", "ignite"),
]
ITEM_USES = [
    ("exposed_copper", "honeycomb", "waxed_exposed_copper", None, "work"),
    ("candle[candles=4]", "fire_charge", "candle[candles=4,lit=true]", None, "ignite"),
    ("flower_pot", "poppy", "potted_poppy", None, "work"),
    ("flower_pot", "azalea", "potted_azalea_bush", None, "work"),
    ("cake", "blue_candle", "blue_candle_cake", None, "place"),
    ("composter", "wheat_seeds", "composter[level=1]", None, "work"),
    ("composter[level=6]", "pumpkin_pie", "composter[level=8]", None, "work"),
    ("water", "bucket", "air", "water_bucket", "fill"),
    ("lava", "bucket", "air", "lava_bucket", "fill"),
    ("powder_snow", "bucket", "air", "powder_snow_bucket", "fill"),
    ("oak_leaves[waterlogged=true]", "bucket", "oak_leaves", "water_bucket", "fill"),
    ("oak_slab", "water_bucket", "oak_slab[waterlogged=true]", "bucket", "pour"),
    ("campfire", "water_bucket", "campfire[lit=false,waterlogged=true]", "bucket", "pour"),
    ("seagrass", "water_bucket", "seagrass", "bucket", "pour"),
    ("air", "lava_bucket", "lava", "bucket", "pour"),
    ("short_grass", "water_bucket", "water", "bucket", "pour"),
    ("air", "powder_snow_bucket", "powder_snow", "bucket", "place"),
    ("cauldron", "water_bucket", "water_cauldron[level=3]", "bucket", "pour"),
    ("lava_cauldron", "bucket", "cauldron", "lava_bucket", "fill"),
]


def click(game):
    is_tall = block_at(game) in {"cauldron", "lava_cauldron", "water_cauldron"}
    return use(game, AHEAD, 0.5 if is_tall else 0.05)


@pytest.mark.parametrize(("before", "tool", "after", "event"), TOOL_USES)
def test_a_tool_works_a_block_and_wears(before, tool, after, event):
    game = with_block(before, tool)
    assert kinds(click(game)) == [event]
    assert is_state(game, after)
    assert game.player.inventory[0].damage == 1


@pytest.mark.parametrize(("before", "item", "after", "left", "event"), ITEM_USES)
def test_an_item_is_spent_on_a_block(before, item, after, left, event):
    game = with_block(before, item)
    assert kinds(click(game))[-1] == event
    assert is_state(game, after)
    assert held(game) == (left and (left, 1))


@pytest.mark.parametrize("block", ["air", "cauldron"])
@pytest.mark.parametrize("fluid", ["water", "lava"])
def test_a_buckets_events_name_its_fluid(block, fluid):
    game = with_block(block, f"{fluid}_bucket")
    events = [event for _ in range(2) for event in click(game) if event.kind in {"pour", "fill"}]
    assert [(event.kind, event.state.name) for event in events] == [
        ("pour", f"minecraft:{fluid}"),
        ("fill", f"minecraft:{fluid}"),
    ]


def test_creative_spends_nothing_and_without_the_rule_nothing_happens():
    creative, ruleless = start("creative"), start(interactions=False)
    for before, item, after, *_ in TOOL_USES + ITEM_USES:
        needs_rule = item != "powder_snow_bucket"  # which only places a block
        for game, expected in [(creative, after), (ruleless, before if needs_rule else after)]:
            game.world.blocks[-3:4, GROUND : GROUND + 2, -1:6] = "air"
            game.world.set_block(*AHEAD, before)
            game.player.slot = 1
            game.player.inventory[0] = item
            click(game)
            assert is_state(game, expected), (before, item)
        assert creative.player.inventory[0] == (f"minecraft:{item}", 1, 0)


@pytest.mark.parametrize(
    ("state", "item"),
    [
        ("water[level=3]", "bucket"),
        ("kelp", "bucket"),
        ("water_cauldron[level=2]", "bucket"),
        ("copper_block", "iron_axe"),
        ("stone", "iron_hoe"),
        ("composter", "stick"),
        ("cake", None),
    ],
)
def test_what_does_not_apply_costs_nothing(state, item):
    game = with_block(state, item)
    assert kinds(click(game)) == []
    assert game.player.inventory[0] == (item and (f"minecraft:{item}", 1, 0))


def test_covered_ground_is_not_tilled():
    game = with_block("dirt", "iron_hoe")
    game.world.set_block(0, GROUND + 1, 2, "white_carpet")
    click(game)
    assert block_at(game) == "dirt"


def test_one_bucket_of_a_stack_is_filled_and_thrown_if_there_is_no_room():
    game = with_block("water", "bucket", 16)
    game.player.inventory.add("stone", 35 * 64)
    click(game)
    assert held(game) == ("bucket", 15)
    game.player.inventory[5] = None
    game.step(150)
    assert gathered(game, "water_bucket") == 1


def test_water_washes_away_a_torch_which_drops():
    game = with_block("torch", "water_bucket")
    use_floor(game, (0.3, GROUND - 1, 2))
    assert block_at(game) == "water"
    assert gathered(game, "torch") == 1


@pytest.mark.parametrize(("button", "ticks"), [("oak_button", 90), ("stone_button", 60)])
def test_a_button_springs_back(button, ticks):
    game = with_block(f"{button}[face=floor]", "stone")
    assert kinds(click(game)) == ["use"]
    assert kinds(click(game)) == []
    game.step(ticks - 8)
    assert state_at(game)[1]["powered"] == "true"
    game.step(6)
    assert state_at(game)[1]["powered"] == "false"
    assert held(game) == ("stone", 1)


def test_a_bell_rings_and_a_bare_hand_puts_a_candle_out():
    assert kinds(click(with_block("bell"))) == ["ring"]
    game = with_block("candle[candles=4,lit=true]")
    assert kinds(click(game)) == ["fizz"]
    assert is_state(game, "candle[candles=4]")


def test_a_cake_has_seven_slices_and_gives_its_candle_back():
    game = with_block("red_candle_cake")
    game.player.food = 1
    for _ in range(7):
        assert block_at(game) != "air"
        use(game, (0.35, GROUND, 2), 0.3)
    assert (block_at(game), game.player.food) == ("air", 15)
    assert gathered(game, "red_candle") == 1


@pytest.mark.parametrize(
    ("before", "after", "item", "counts"),
    [
        ("sweet_berry_bush[age=3]", "sweet_berry_bush[age=1]", "sweet_berries", {2, 3}),
        ("cave_vines[berries=true]", "cave_vines", "glow_berries", {1}),
        ("composter[level=8]", "composter", "bone_meal", {1}),
        ("potted_cactus", "flower_pot", "cactus", {1}),
    ],
)
def test_a_bare_hand_harvests(before, after, item, counts):
    game = with_block(before)
    click(game)
    assert is_state(game, after)
    assert gathered(game, item) in counts


def test_seeds_fill_a_composter_three_times_in_ten():
    game = with_block("composter[level=1]", "wheat_seeds", 64)
    layers = 0
    for _ in range(64):
        click(game)
        layers += state_at(game)[1]["level"] == "2"
        game.world.set_block(*AHEAD, "composter[level=1]")
    assert held(game) is None
    assert 10 <= layers <= 30


def test_flint_and_steel_starts_a_fire_and_lights_tnt():
    game = with_block("air", "flint_and_steel")
    assert kinds(use_floor(game)) == ["ignite"]
    assert block_at(game) == "fire"
    game.world.set_block(*AHEAD, "tnt")
    assert "ignite" in kinds(use(game, AHEAD, 0.5))
    assert (block_at(game), game.player.inventory[0].damage) == ("air", 2)
    game.step(250)
    assert "explode" in kinds(game.events)


def test_bone_meal_is_spent_only_on_what_grows():
    game = with_block("wheat", "bone_meal", 5)
    game.world.set_block(*FLOOR, "farmland")
    assert kinds(click(game)) == ["fertilize"]
    assert state_at(game)[1]["age"] != "0"
    game.world.set_block(*AHEAD, "wheat[age=7]")
    click(game)
    assert held(game) == ("bone_meal", 4)


def test_sneaking_gets_past_a_blocks_own_use_unless_the_hands_are_empty():
    game = start()
    game.world.place_block(*AHEAD, "waxed_copper_door", look="south")
    use(game, AHEAD, 0.5, sneak=True)
    assert state_at(game)[1]["open"] == "true"
    game.world.use_block(*AHEAD)
    hold(game, "iron_axe")
    use(game, AHEAD, 0.5, sneak=True)
    assert state_at(game)[1]["open"] == "false"
    assert block_at(game) == block_at(game, (0, GROUND + 1, 2)) == "copper_door"


def test_a_carrot_is_planted_on_farmland_and_eaten_anywhere_else():
    game = start()
    game.player.food = 10
    hold(game, "carrot", 2)
    game.world.set_block(*FLOOR, "farmland")
    use(game, FLOOR, 0.9)
    assert (block_at(game), held(game)) == ("carrots", ("carrot", 1))
    use_floor(game, (2, GROUND - 1, 1))
    game.step(100, use=True)
    assert (game.player.food, held(game)) == (13, None)


def test_armour_is_put_on_in_exchange_for_what_was_worn():
    game = start()
    game.player.inventory[CHEST] = ("iron_chestplate", 1, 7)
    hold(game, "diamond_chestplate")
    assert kinds(use_floor(game)) == ["equip"]
    assert (game.player.armour, game.player.inventory[0]) == (
        8,
        ("minecraft:iron_chestplate", 1, 7),
    )


def test_the_off_hand_is_used_when_the_main_hand_does_nothing():
    game = start()
    inventory = game.player.inventory
    inventory[OFF_HAND] = ("torch", 2)
    hold(game, "iron_hoe")
    use_floor(game)
    assert (block_at(game, FLOOR), block_at(game)) == ("farmland", "air")
    hold(game, "iron_pickaxe")
    use_floor(game, (2, GROUND - 1, 1))
    assert (block_at(game, (2, GROUND, 1)), inventory.count("torch")) == ("torch", 1)
    inventory[OFF_HAND] = "bread"
    game.player.food = 10
    game.step(100, use=True)
    assert (game.player.food, inventory[OFF_HAND], held(game)) == (15, None, ("iron_pickaxe", 1))


def water_in(world, box):
    return int((world.blocks[box] == world.states.id("water")).sum())


@pytest.mark.parametrize(("width", "taken"), [(0, 15), (8, 63)])
def test_a_sponge_soaks_up_64_cells_within_six_steps(width, taken):
    """One is beside the sponge. Under that, a pool one cell wide has 1 + 2 + 3 + 4 + 5 in reach."""
    game = start()
    pool = (slice(-width, width + 1), slice(GROUND - 6, GROUND), slice(-5 if width else 3, 12))
    game.world.blocks[pool] = "water"
    game.world.blocks[0, GROUND - 1, 0:3] = "stone"
    game.world.set_block(0, GROUND, 3, "water")
    before = water_in(game.world, pool)
    hold(game, "sponge")
    use_floor(game)
    assert block_at(game) == "wet_sponge"
    assert before - water_in(game.world, pool) == taken
    assert block_at(game, (0, GROUND, 3)) == "air"


@pytest.mark.parametrize(("interactions", "expected"), [(True, "wet_sponge"), (False, "sponge")])
def test_a_sponge_soaks_when_water_reaches_it(interactions, expected):
    game = with_block("sponge", interactions=interactions)
    game.world.place_block(0, GROUND, 5, "water")
    game.step(60)
    assert block_at(game) == expected
    assert (block_at(game, (0, GROUND, 5)) == "air") == interactions


def test_picking_in_survival_takes_only_from_the_inventory():
    game = with_block("wheat[age=3]", "stick")
    player = game.player
    use(game, pick=True)
    assert held(game) == ("stick", 1)
    player.inventory[20] = ("wheat_seeds", 9)
    game.step(pick=True)
    assert (player.slot, held(game), player.inventory[20]) == (2, ("wheat_seeds", 9), None)
    player.slot = 1
    game.step(pick=True)
    assert player.slot == 2


def test_picking_in_creative_moves_a_tool_aside():
    game = with_block("gold_block", game_mode="creative")
    game.player.inventory[0] = ("iron_axe", 1, 5)
    use(game, AHEAD, 0.5, pick=True, sneak=True)
    assert held(game) == ("gold_block", 1)
    assert ("minecraft:iron_axe", 1, 5) in list(game.player.inventory)


def test_a_pack_adds_and_removes_uses(tmp_path):
    uses = "stone: {tool: hoe, into: gravel}\nbell: []\ndirt: {tool: hoe, set: {wet: true}}\n"
    pack = write_pack(tmp_path / "pack", {"data/mine/uses.yml": uses})
    with pytest.warns(craton.PackWarning, match=r"uses\.yml:3.*no property 'wet'"):
        game = with_block("stone", "iron_hoe", packs=[pack])
    click(game)
    assert block_at(game) == "gravel"
    game.world.set_block(*AHEAD, "bell")
    assert kinds(click(game)) == []


def test_random_clicks_keep_every_bucket_and_replay(tmp_path):
    rng = random.Random(1)
    game = start(record=tmp_path / "clicks.rec", damage=False)
    inventory = game.player.inventory
    blocks = ["water", "cauldron", "oak_slab", "sponge", "composter", "cake", "oak_button", "dirt"]
    items = ["bucket", "water_bucket", "powder_snow_bucket", "iron_hoe", "kelp", "oak_sign"]
    for item in items:
        inventory.add(item, 3 if item == "bucket" else 1)
    seen = set()
    for _ in range(200):
        cell = (rng.randint(-1, 1), GROUND, rng.randint(2, 3))
        game.world.set_block(*cell, rng.choice(blocks))
        game.player.position = (0.5, GROUND, 0.5)
        seen.update(kinds(use(game, cell, rng.random(), slot=rng.randint(1, 8))))
        assert sum(stack.count for stack in inventory if stack and "bucket" in stack.item) == 5
    assert seen >= {"fill", "pour", "work", "place", "use"}
    game.stop_recording()
    replayed = craton.Game.replay(tmp_path / "clicks.rec", distance=1)
    assert list(replayed.player.inventory) == list(inventory)


# For each item, the first of these that takes it: what is below, around, and above the cell.
SITES = [
    ("grass_block", "air", "air"),
    ("farmland", "air", "air"),
    ("sand", "air", "air"),
    ("soul_sand", "air", "air"),
    ("end_stone", "air", "air"),
    ("moss_block", "jungle_log", "air"),
    ("stone", "air", "rooted_dirt"),
    ("sand", "water", "air"),
    ("water", "air", "air"),
]


@pytest.mark.integration
def test_every_item_that_has_a_block_places_it_and_is_used_up():
    game = start()
    world, catalog, player = game.world, game.world.catalog, game.player
    unplaced = {name for name in catalog.names if catalog.item(name).block}
    assert len(unplaced) > 1000
    for below, around, above in SITES:
        for name in sorted(unplaced):
            world.blocks[-1:2, GROUND - 1 : GROUND + 3, 1:5] = "air"
            world.blocks[-1:2, GROUND - 2 : GROUND, 1:5] = "stone"
            world.blocks[FLOOR] = below
            world.blocks[0, GROUND, 3] = around
            world.blocks[0, GROUND + 1, 2] = above
            if around == "water":
                world.blocks[1, GROUND - 1, 2] = "water"
                world.blocks[AHEAD] = "air" if "cane" in name else "water"
            player.inventory[0] = name
            use(game, FLOOR, 0.9)
            if (
                player.inventory.count(name) == 0
                and catalog.mining(world.get_block(*AHEAD)).item == name
            ):
                unplaced.remove(name)
    assert unplaced == set()
