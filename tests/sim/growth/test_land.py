"""Land that nobody has worked stays as it is, and land that is worked goes on alike everywhere."""

import shutil
from pathlib import Path

import nbtlib
import numpy as np
import pytest

import craton
from support import anvil, minecraft
from support.farming import MINUTE, count, garden, plant_field, values
from support.kernels import assert_kernels_agree
from support.playing import standing

BOX = np.s_[-32:48, :, -32:48]
SURVIVAL = {"growth": True, "fire": True, "simulation_distance": 2}


@pytest.mark.parametrize("seed", range(6))
def test_generated_land_is_at_rest_and_is_not_marked_as_edited(seed):
    world = garden(generator="default", seed=seed)
    before = world.blocks[BOX]
    world.tick(10**12, BOX)
    assert np.array_equal(world.blocks[BOX], before)
    assert not world.chunk_info()["built_on"].any()


@pytest.mark.parametrize("seed", range(6))
def test_working_generated_land_costs_its_trees_and_flowers_nothing(seed):
    world = garden(generator="default", seed=seed, fire=False)
    world.blocks[-32:48:16, 1, -32:48:16] = "glass"
    before = world.count_blocks(BOX)
    world.tick(10 * MINUTE, BOX)
    after = world.count_blocks(BOX)
    fewer = {
        name.removeprefix("minecraft:") for name in before if after.get(name, 0) < before[name]
    }
    assert fewer <= {"dirt", "grass_block", "water", "lava"}  # a vine may dislodge gravel into it


def imported_farm(folder):
    """One of Minecraft's worlds, with wheat in two chunks."""
    minecraft.write_world(folder, radius=3)
    with craton.World.open(folder, "r+") as world:
        world.blocks[0:32, 15, 0:16] = "farmland[moisture=7]"
        world.blocks[0:32, 16, 0:16] = "wheat"
        world.save()
    return folder


def play_in_place(folder, *, plants):
    with craton.World.open(folder, "r+") as world:
        for name, value in SURVIVAL.items():
            world.rules[name] = value
        game = craton.Game(world, distance=1)
        game.player.position = (-4, 16, -4)
        if plants:
            world.break_block(1, 16, 1)
        game.step(2000)
        world.save()
        return [values(world, np.s_[x : x + 16, 16, 0:16], "age").clip(0).sum() for x in (0, 16)]


def test_an_imported_farm_grows_only_in_the_chunks_that_the_player_has_worked(tmp_path):
    folder = imported_farm(tmp_path / "world")
    before = minecraft.records(folder)
    assert play_in_place(folder, plants=False) == [0, 0]
    assert minecraft.records(folder) == before
    first, beside = play_in_place(folder, plants=True)
    assert (first > 0, beside) == (True, 0)
    assert play_in_place(folder, plants=False)[0] > first
    assert set(minecraft.changes(before, minecraft.records(folder))) == {("region", 0, 0)}


@pytest.mark.parametrize("growth", [False, True])
def test_world_tick_grows_an_imported_farm_by_the_rule(tmp_path, growth):
    with craton.World.open(imported_farm(tmp_path / "world"), "r+") as world:
        world.rules["growth"] = growth
        world.tick(MINUTE, np.s_[0:16, 0:16])
        ages = [values(world, np.s_[x : x + 16, 16, 0:16], "age").sum() for x in (0, 16)]
    assert (ages[0] > 0, ages[1]) == (growth, 0)


def test_the_chunks_that_format_1_saved_are_awake(tmp_path):
    fixture = Path(__file__).parents[2] / "storage" / "fixtures" / "format-1"
    folder = shutil.copytree(fixture, tmp_path / "world")
    with craton.World.open(folder, "r+") as world:
        world.game_mode = "survival"
        world.tick(MINUTE, np.s_[0:16, 0:16])
    assert anvil.read_chunk(folder, 0, 0)["CratonAwake"] == 1


def test_minecrafts_own_ticks_of_fire_and_leaves_are_carried_untouched(tmp_path):
    ticks = nbtlib.parse_nbt(
        '[{i: "minecraft:fire", x: 1, y: 16, z: 1, t: 7, p: 0},'
        ' {i: "minecraft:oak_leaves", x: 2, y: 16, z: 1, t: 1, p: 0}]'
    )
    folder = tmp_path / "world"
    minecraft.write_world(folder, chunks={(0, 0): minecraft.chunk(0, 0, block_ticks=ticks)})
    with craton.World.open(folder, "r+") as world:
        world.rules["growth"] = world.rules["fire"] = True
        world.place_block(8, 16, 8, "fire")
        world.tick(60)
        world.save()
    *kept, own = minecraft.read(folder, 0, 0)["block_ticks"]
    assert kept == list(ticks)
    assert (own["i"], own["x"]) == ("minecraft:fire", 8)
    assert 0 < own["t"] < 20


def homestead(path=None, **options):
    """A field, a fire, and a felled tree's leaves, as they start."""
    rules = {"simulation_distance": 2}
    world = craton.World.create(
        path, generator="flat", seed=1, game_mode="survival", rules=rules, **options
    )
    world.time = 0
    plant_field(world, ["wheat", "pumpkin_stem[age=7]", "oak_sapling[stage=1]"], size=24)
    world.blocks[-20:-14, 65:68, -3:3] = "oak_planks"
    world.place_block(-13, 65, 0, "fire")
    world.blocks[-3:3, 70:72, -20:-14] = "oak_leaves"
    world.set_block(0, 69, -17, "oak_log")
    world.break_block(0, 69, -17)
    return world


def played(world, ticks=1500):
    standing(world, -8.5, -8.5).step(ticks)
    return world.blocks[BOX]


def test_threads_and_instruction_sets_change_nothing():
    world = homestead(threads=1)
    alone = played(world)
    assert count(world, "log") > 0
    assert np.array_equal(alone, played(homestead(threads=4)))
    assert_kernels_agree(lambda: played(homestead(), 600))


def test_a_view_changes_nothing():
    world = homestead()
    game = standing(world, -8.5, -8.5, distance=2)
    assert game.stats.meshed_sections > 0
    game.step(1500)
    assert np.array_equal(world.blocks[BOX], played(homestead()))


@pytest.mark.parametrize("ticks", [700, 701])
def test_it_goes_on_alike_after_saving_and_reopening(tmp_path, ticks):
    with homestead(tmp_path / "world") as world:
        game = standing(world, -8.5, -8.5)
        game.step(ticks)
        world.save()
        with craton.World.open(tmp_path / "world", "c") as copy:
            craton.Game(copy, distance=1).step(800)
            game.step(800)
            assert np.array_equal(copy.blocks[BOX], world.blocks[BOX])


def test_it_goes_on_alike_from_a_snapshot_and_in_a_replay(tmp_path):
    world = homestead()
    game = standing(world, -8.5, -8.5, record=tmp_path / "farm.rec")
    game.step(700)
    snapshot = game.snapshot()
    game.step(800)
    game.stop_recording()
    end = world.blocks[BOX]
    assert np.array_equal(craton.Game.replay(tmp_path / "farm.rec").world.blocks[BOX], end)
    game.restore(snapshot)
    game.step(800)
    assert np.array_equal(world.blocks[BOX], end)
