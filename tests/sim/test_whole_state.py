"""Whatever a survival game does, it goes on alike after a replay, a snapshot or a save."""

import pickle
import shutil

import pytest

import craton
from support import REPOSITORY, alpha, minecraft, tables
from support.effort import example_count
from support.monkey import Monkey, whole_state

pytestmark = pytest.mark.integration

SEEDS = range(example_count(2))
APPLES = 'UUID: [I; 1, 2, 3, 4], Item: {id: "minecraft:apple", Count: 3b}'


def old_world(folder):
    """Of Minecraft 1.19.4, which lacks some of the monkey's items."""
    minecraft.write_world(folder, 3337, radius=1)
    tables.write_entities(folder, {(0, 0): [tables.mob("minecraft:item", 4, 30, 4, APPLES)]}, 3337)
    return folder


def open_world(kind, folder, **options):
    if kind == "flat":
        return craton.World.create(folder, generator="flat", **options)
    if kind == "alpha":
        for cx, cz in [(0, 0), (0, -1), (-1, 0), (-1, -1)]:
            alpha.write_chunk(folder, cx, cz, alpha.stone_ground())
    elif kind == "changes":
        shutil.copytree(REPOSITORY / "tests/storage/fixtures/format-1-changes/save", folder)
        shutil.rmtree(folder / "region")
        craton.worlds.relink(folder, old_world(folder.with_suffix(".original")), force=True)
    else:
        old_world(folder)
    return craton.World.open(folder, "r+", **options)


def start(world, record=None):
    world.game_mode = "survival"
    world.rules["simulation_distance"] = 2
    game = craton.Game(world, distance=1, record=record)
    Monkey(game, 0).equip()
    return game


def after(game, seed, moves=15):
    Monkey(game, seed).play(moves)
    return whole_state(game)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kind", ["flat", "in_place", "alpha", "changes"])
def test_a_recording_replays(tmp_path, kind, seed):
    with open_world(kind, tmp_path / "w", cache_mb=1) as world:
        game = start(world, tmp_path / "a.rec")
        Monkey(game, seed).play(30)
        world.save()
        game.step(50)
        world.rollback()
        end = after(game, seed + 100, 30)
    assert whole_state(craton.Game.replay(tmp_path / "a.rec", distance=1, must_check=True)) == end


@pytest.mark.parametrize("seed", range(example_count(1)))
def test_snapshots_threads_and_the_cache_change_nothing(tmp_path, seed):
    with (
        open_world("flat", tmp_path / "a", threads=1) as world,
        open_world("flat", tmp_path / "b", threads=3, cache_mb=1) as other,
    ):
        game, twin = start(world), start(other)
        assert after(game, seed) == after(twin, seed)
        snapshot = game.snapshot()
        end = after(twin, seed + 100)
        for each in (snapshot, snapshot, pickle.loads(pickle.dumps(snapshot))):
            game.restore(each)
            assert after(game, seed + 100) == end


@pytest.mark.parametrize("seed", SEEDS)
def test_a_rollback_goes_on_as_the_reopened_save_does(tmp_path, seed):
    with open_world("flat", tmp_path / "w") as world:
        game = start(world)
        Monkey(game, seed).play(15)
        world.save()
        shutil.copytree(tmp_path / "w", tmp_path / "copy")
        game.step(31)  # which is no whole number of game ticks
        world.rollback()
        end = after(game, seed + 100, 30)
    with craton.World.open(tmp_path / "copy", "r+") as world:
        assert after(craton.Game(world, distance=1), seed + 100, 30) == end
