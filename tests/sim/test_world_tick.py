"""Running a world with no player."""

import nbtlib
import numpy as np
import pytest

import craton
from support.farming import count, garden, plant_field, values
from support.playing import standing

AREA = np.s_[-32:48, -32:48]


def poured():
    world = craton.World.create(generator="flat")
    world.place_block(15, 68, 15, "water")
    world.place_block(2, 80, 2, "sand")
    return world


@pytest.mark.parametrize("ticks", [1, 7, 50, 400])
def test_it_gives_what_a_game_there_gives(ticks):
    ticked, played = poured(), poured()
    ticked.tick(ticks, AREA)
    craton.Game(played).step(ticks)
    box = np.s_[-16:48, 60:90, -16:48]
    assert np.array_equal(ticked.blocks[box], played.blocks[box])
    assert ticked.time == played.time == ticks


def test_single_ticks_add_up():
    at_once, singly = poured(), poured()
    at_once.tick(100, AREA)
    for _ in range(100):
        singly.tick(1, AREA)
    assert singly.count_blocks()["minecraft:water"] > 10
    assert singly.count_blocks() == at_once.count_blocks()


def test_only_the_boxs_chunks_run(flat):
    for x in (8, 808):
        flat.place_block(x, 65, 8, "water")
    flat.tick(300, np.s_[800:801, 0:1])
    assert [flat.count_blocks(np.s_[x : x + 16, 0:16])["minecraft:water"] for x in (0, 800)] == [
        1,
        113,
    ]


@pytest.mark.parametrize("calls", [1, 300])
def test_with_no_box_the_whole_world_runs_however_the_ticks_are_split(flat, calls):
    for x in (15, 808):
        flat.place_block(x, 65, 8, "water")
    for _ in range(calls):
        flat.tick(300 // calls)
    assert flat.count_blocks()["minecraft:water"] == 2 * 113


def test_a_world_at_rest_skips_any_number_of_ticks():
    world = poured()
    world.tick(10**15, AREA)
    assert world.time == 10**15


def test_ticks_that_were_saved_go_on_in_a_copy(tmp_path):
    world = poured()
    world.save(tmp_path)
    with pytest.raises(craton.RefusedError, match="read-only"):
        craton.World.open(tmp_path).tick()
    with pytest.raises(ValueError, match="negative"):
        world.tick(-1)
    copy = craton.World.open(tmp_path, "c")
    copy.tick(200)
    assert copy.get_block(2, 65, 2).name == "minecraft:sand"


def test_it_grows_and_burns_what_a_game_there_does():
    ticked, played = garden(), garden()
    for world in (ticked, played):
        plant_field(world, ["wheat", "melon_stem[age=7]", "air"], size=16)
        world.blocks[20:24, 65:68, 14:18] = "oak_planks"
        world.place_block(19, 65, 15, "fire")
        world.place_block(-5, 65, -5, "oak_sapling[stage=1]")
    ticked.tick(5000, AREA)
    game = craton.Game(played, distance=1)
    game.player.position = (-20, 65, -20)
    played.rules["simulation_distance"] = 4
    game.step(5000)
    box = np.s_[-16:48, 60:90, -16:48]
    assert np.array_equal(ticked.blocks[box], played.blocks[box])
    assert count(ticked, ":melon") > 0


def test_a_farm_that_is_ripe_skips_any_number_of_ticks():
    world = garden()
    field = plant_field(world, ["wheat"], size=8)
    world.tick(10**15)
    assert set(values(world, field, "age").flat) == {-1, 7}


def test_more_busy_chunks_than_a_batch_run_as_each_would_alone():
    together, alone = (garden(generator="void") for _ in range(2))
    for world in (together, alone):
        world.blocks[0 : 16 * 40, 1, 0 : 16 * 27] = "nether_wart"
    together.tick(300)
    corner = np.s_[16 * 38 : 16 * 40, 0:2, 0 : 16 * 27]
    alone.tick(300, corner)
    assert values(alone, corner, "age").max() > 0
    assert np.array_equal(together.blocks[corner], alone.blocks[corner])
    assert values(together, np.s_[0:64, 1, 0:64], "age").max() > 0


def test_furnaces_and_dropped_items_run_even_after_reopening(tmp_path):
    with garden(tmp_path / "world") as world:
        world.set_block(100, 65, 0, "furnace")
        items = '[{Slot: 0b, id: "minecraft:sand", count: 1}, {Slot: 1b, id: "coal", count: 1}]'
        world.set_block_entity(100, 65, 0, nbtlib.parse_nbt(f'{{id: "furnace", Items: {items}}}'))
        game = standing(world)
        game.player.inventory.add("stick", 1)
        game.player.health = 0
        game.step(2)
        world.tick(60)
        world.save()
    with craton.World.open(tmp_path / "world", "r+") as world:
        assert world.entities()["nbt"][0]["PickupDelay"] > 0
        world.tick(10**12)
        assert world.entities()["nbt"][0]["PickupDelay"] == 0
        assert "minecraft:glass" in str(world.block_entity(100, 65, 0))
