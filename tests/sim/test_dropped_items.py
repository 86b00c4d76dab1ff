"""How dropped items move, merge, are picked up and are destroyed."""

import math

import pytest

import craton
from support.entities import lying, survival_game
from support.playing import GROUND, at_origin_and_far, standing

GAME_TICK = 3


@pytest.fixture
def game():
    game = survival_game()
    with game.world:
        yield game


def drop(game, x=10.5, y=GROUND, z=10.5, item="stick", **options):
    return game.spawn("item", x, y, z, item=item, **options)


def test_an_item_falls_along_minecrafts_path(game):
    item = drop(game, y=100, velocity=(4, 2, 0))
    x, y, east, up = 10.5, 100, 0.2, 0.1
    for _ in range(20):
        up -= 0.04
        x, y, east, up = x + east, y + up, east * 0.98, up * 0.98
    game.step(20 * GAME_TICK)
    assert item.position == pytest.approx((x, y, 10.5))
    assert item.velocity == pytest.approx((east * 20, up * 20, 0))
    assert not item.on_ground


@at_origin_and_far
def test_an_item_comes_to_rest_and_falls_when_the_ground_goes(flat, x):
    game = standing(flat, x + 0.5)
    flat.set_block(x + 10, 70, 10, "oak_slab")
    item = drop(game, x + 10.5, 75)
    game.step(90)
    assert (item.position, item.velocity) == ((x + 10.5, 70.5, 10.5), (0, 0, 0))
    assert item.on_ground
    flat.blocks[x + 10, 70, 10] = "air"
    game.step(90)
    assert item.position[1] == GROUND


def test_an_item_wakes_when_its_support_in_the_next_chunk_goes(game):
    game.world.set_block(16, 70, 10, "stone")
    item = drop(game, 15.95, 71)
    game.step(30)
    assert item.position[1] == 71
    game.world.set_block(16, 70, 10, "air")
    game.step(90)
    assert item.position[1] == GROUND


@pytest.mark.parametrize(
    ("ground", "surfaces", "friction"),
    [("stone", True, 0.6), ("ice", True, 0.98), ("ice", False, 0.6)],
)
def test_an_item_slides_by_the_grounds_friction(ground, surfaces, friction):
    game = survival_game(surfaces=surfaces)
    game.world.blocks[0:32, GROUND - 1, 10] = ground
    item = drop(game, velocity=(6, 0, 0))
    game.step(600)
    assert item.position[0] - 10.5 == pytest.approx(0.3 / (1 - friction * 0.98), abs=0.03)
    assert item.velocity == (0, 0, 0)


def test_an_item_floats_up_and_settles_on_water(game):
    game.world.blocks[8:13, 61:GROUND, 8:13] = "water"
    item = drop(game, y=61)
    game.step(60)
    assert 61 < item.position[1] < 62
    game.step(900)
    assert item.position[1] == pytest.approx(64 + 8 / 9 - 0.1)
    assert item.velocity == (0, 0, 0)


def test_an_item_drifts_with_the_current(game):
    for level in range(8):
        game.world.blocks[10 + level, GROUND, 10] = f"water[level={level}]"
    item = drop(game, 11.5)
    game.step(300)
    assert item.position[0] > 17
    assert item.position[2] == 10.5


def test_an_item_is_pushed_out_of_blocks(game):
    buried, walled = drop(game, y=60.2), drop(game, 20.9)
    game.world.set_block(20, GROUND, 10, "stone")
    game.step(120)
    assert buried.position == pytest.approx((10.5, GROUND, 10.5))
    assert walled.position == pytest.approx((21.125, GROUND, 10.5))


def test_alike_neighbours_merge_up_to_a_full_stack(game):
    for x in (15.7, 15.9, 16.2):
        drop(game, x, count=30)
    drop(game, 16, item="apple")
    drop(game, 17.5)
    drop(game, 16, item="iron_axe")
    drop(game, 16, item="iron_axe")
    game.step(31)
    stacks = sorted((e.stack.item.removeprefix("minecraft:"), e.stack.count) for e in game.entities)
    assert stacks == [
        *(("apple", 1), ("iron_axe", 1), ("iron_axe", 1)),
        *(("stick", 1), ("stick", 26), ("stick", 64)),
    ]


def test_a_heap_merges_without_losing_an_item(game):
    for i in range(1500):
        drop(game, 16 + math.sin(i) / 4, z=10.5, item=("stick", "egg", "apple")[i % 3], count=7)
    game.step(31)
    assert lying(game) == {"stick": 3500, "egg": 3500, "apple": 3500}
    assert len(game.entities) == 2 * math.ceil(3500 / 64) + math.ceil(3500 / 16)


def test_a_player_picks_up_what_is_within_reach(game):
    near, far = drop(game, 1.9, z=0.5, count=5), drop(game, 0.5, z=2, item="apple")
    game.step(GAME_TICK)
    assert (near.exists, far.exists) == (False, True)
    assert game.player.inventory.count("stick") == 5
    assert [e.item for e in game.events if e.kind == "pick_up"] == ["minecraft:stick"]
    with pytest.raises(craton.RefusedError, match="no longer exists"):
        _ = near.position


def test_a_player_takes_only_what_there_is_room_for(game):
    game.player.inventory.add("stick", 36 * 64 - 3)
    apple, sticks = drop(game, 1, z=1, item="apple"), drop(game, 1, z=1, count=10)
    game.step(GAME_TICK)
    assert (apple.stack.count, sticks.stack.count) == (1, 7)
    assert game.player.inventory.count("stick") == 36 * 64


def test_what_a_dead_player_dropped_stays_until_they_come_back(game):
    game.player.inventory.add("diamond", 70)
    game.player.health = 0
    other = drop(game)
    game.step(5999 * GAME_TICK)
    assert other.exists
    game.step(GAME_TICK)
    assert lying(game) == {"diamond": 70}
    game.step(respawn=True)
    game.step()
    for position in [entity.position for entity in game.entities]:
        game.player.position = position
        game.step(GAME_TICK)
    assert game.player.inventory.count("diamond") == 70


def test_a_dropped_item_cannot_be_picked_up_for_two_seconds(game):
    game.world.blocks[-1:2, GROUND : GROUND + 3, -1:2] = "glass"
    game.world.blocks[0, GROUND : GROUND + 3, 0] = "air"
    game.player.inventory.add("diamond")
    game.player.health = 0
    game.step()
    game.player.health = 20
    game.step(38 * GAME_TICK)
    assert game.player.inventory.count("diamond") == 0
    game.step(3 * GAME_TICK)
    assert game.player.inventory.count("diamond") == 1


@pytest.mark.parametrize(
    ("block", "survivors"),
    [
        ("lava", {"netherite_ingot": 1}),
        ("fire", {"netherite_ingot": 1}),
        ("cactus", {}),
        ("magma_block", {"netherite_ingot": 1, "stick": 1}),
    ],
)
def test_blocks_destroy_items(game, block, survivors):
    game.world.set_block(10, GROUND, 10, block)
    drop(game, y=GROUND + 1)
    drop(game, y=GROUND + 1, item="netherite_ingot")
    game.step(90)
    assert lying(game) == survivors


def test_the_void_destroys_items(game):
    item = drop(game, y=game.world.min_y - 60)
    game.step(15)
    assert item.exists
    game.step(60)
    assert not item.exists


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (("cow", 0, 70, 0), {}, "does not simulate .* 'cow'"),
        (("item", 0, 70, 0), {}, "needs an item"),
        (("item", 0, 70, 0), {"item": "stik"}, "stick"),
        (("item", 0, 70, 0), {"item": "egg", "count": 17}, "16"),
        (("item", 0, 70, 0), {"item": "egg", "fuse": 5}, "only TNT"),
        (("tnt", 0, 70, 0), {"item": "egg"}, "only a dropped item"),
        (("tnt", 0, 70, 0), {"fuse": 0}, "at least 1"),
        (("tnt", 0, 70, 0), {"velocity": (0, math.nan, 0)}, "velocity"),
        (("tnt", 0, math.inf, 0), {}, "outside the world"),
    ],
)
def test_a_bad_spawn_says_why(game, arguments, options, message):
    with pytest.raises((ValueError, IndexError), match=message):
        game.spawn(*arguments, **options)
    assert game.entities == []


def test_a_thrown_item_lands_ahead_out_of_reach(game):
    game.player.inventory.add("stick", 2)
    game.player.act(craton.Action.drop(0, one=True))
    game.step(200)
    ((x, y, z),) = (entity.position for entity in game.entities)
    assert (abs(x - 0.5) < 0.3, y, 3 < z < 4.5) == (True, GROUND, True)
