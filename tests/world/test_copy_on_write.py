"""Mode "c": any world can be edited, and none of its files changes."""

import pickle
import shutil

import numpy as np
import pytest

import craton


def files_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(params=["craton", "anvil", "alpha", "zip"])
def stored(request, tmp_path):
    with craton.World.create(tmp_path / "craton", generator="flat", height=128) as world:
        world.blocks[0:32, 70, 0:32] = "bricks"
    if request.param == "zip":
        return shutil.make_archive(tmp_path / "world", "zip", tmp_path / "craton")
    if request.param == "alpha":
        craton.worlds.convert(tmp_path / "craton", tmp_path / "alpha", to="alpha")
        return tmp_path / "alpha"
    if request.param == "anvil":
        for path in (tmp_path / "craton").glob("craton.dat*"):
            path.unlink()
    return tmp_path / "craton"


def test_edits_stay_in_memory_through_eviction_play_and_closing(stored, tmp_path):
    before = files_of(tmp_path)
    with craton.World.open(stored, "c", cache_mb=1) as world:
        world.set_block(1, 70, 1, "cherry_planks")  # which Alpha cannot hold
        world.set_block(900, 70, 0, "glowstone")
        world.generate((x, z) for x in range(100, 125) for z in range(25))
        world.unload()
        game = craton.Game(world)
        game.player.position = (5000, 80, 0)
        game.step(10)
        assert world.get_block(1, 70, 1).name == "minecraft:cherry_planks"
        assert world.get_block(2, 70, 1).name == "minecraft:bricks"
        assert world.block_light[901, 70, 0] == 14
        assert world.count_blocks()["minecraft:bricks"] == 32 * 32 - 1
    assert files_of(tmp_path) == before


def test_a_rollback_goes_back_to_the_files(stored):
    world = craton.World.open(stored, "c")
    world.blocks[0:32, 70, 0:32] = "air"
    world.rollback()
    assert np.all(world.blocks[0:32, 70, 0:32] == world.states.id("bricks"))


def test_saving_and_pickling_are_refused(stored, tmp_path):
    world = craton.World.open(stored, "c")
    for path in (None, tmp_path / "new"):
        with pytest.raises(craton.RefusedError, match="copy-on-write"):
            world.save(path)
    with pytest.raises(TypeError, match="read-only"):
        pickle.dumps(world)


def test_it_takes_no_lock(tmp_path):
    with craton.World.create(tmp_path, generator="flat") as writer:
        writer.save()
        copies = [craton.World.open(tmp_path, "c") for _ in range(2)]
        copies[0].set_block(0, 70, 0, "stone")
        assert copies[1].get_block(0, 70, 0).name == "minecraft:air"
