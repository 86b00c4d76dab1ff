"""Minecraft leaves unfinished chunks around the land that it explores in a Craton world."""

import pytest
from nbtlib import String

from craton import World, worlds
from support import anvil
from support.layouts import chunk, entry, section

BEGUN = {"Status": String("minecraft:biomes")}


@pytest.fixture
def folder(tmp_path):
    with World.create(tmp_path / "w", generator="flat") as world:
        world.generate([(0, 0)])
    air = [section(y, [entry("air")]) for y in range(-4, 20)]
    for cx, root in enumerate(
        [chunk(1, 0, air, **BEGUN), chunk(2, 0, **BEGUN), chunk(3, 0, air)], start=1
    ):
        anvil.append_chunk(tmp_path / "w", cx, 0, anvil.to_bytes(root))
    return tmp_path / "w"


def test_one_that_is_all_air_is_missing_and_one_with_blocks_is_there(folder, tmp_path):
    world = World.open(folder)
    assert world.chunks().tolist() == [[0, 0], [2, 0], [3, 0]]
    assert World.open(folder).exists[0:64:16, 0].tolist() == [True, False, True, True]
    assert world.heights[16:64:16, 0].tolist() == [-1, 15, -1]
    assert (worlds.check(folder)["ok"], worlds.info(folder)["unfinished_chunks"]) == (True, 1)
    assert worlds.convert(folder, tmp_path / "new")["chunks"] == 3


def test_only_the_empty_one_is_generated_and_both_are_saved_as_finished(folder):
    with World.open(folder, "r+") as world:
        assert world.heights[0:64:16, 0].tolist() == [64, 64, 15, -1]
        world.set_block(32, 20, 0, "glass")
    assert World.open(folder).heights[0:64:16, 0].tolist() == [64, 64, 20, -1]
    assert {anvil.read_chunk(folder, cx, 0)["Status"] for cx in (1, 2)} == {"minecraft:full"}
