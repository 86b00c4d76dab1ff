"""Minecraft leaves empty and unfinished chunks around the land that it explores in our worlds."""

import numpy as np
import pytest
from nbtlib import String, parse_nbt

from craton import World, worlds
from support import anvil
from support.layouts import chunk, entry, section, write_level, write_region

BEGUN = {"Status": String("minecraft:biomes")}


def air(biome="plains"):
    biomes = {"biomes": parse_nbt(f'{{palette: ["minecraft:{biome}"]}}')}
    sections = [section(y, [entry("air")]) for y in range(-4, 20)]
    for one in sections:
        one.update(biomes)
    return sections


def store(folder, root):
    anvil.append_chunk(folder, int(root["xPos"]), 0, anvil.to_bytes(root))


@pytest.fixture
def folder(tmp_path):
    with World.create(tmp_path / "w", generator="flat") as world:
        world.generate([(0, 0)])
    for root in [chunk(1, 0, air(), **BEGUN), chunk(2, 0, **BEGUN), chunk(3, 0, air())]:
        store(tmp_path / "w", root)
    return tmp_path / "w"


def test_one_that_is_all_air_is_missing_and_one_with_blocks_is_there(folder, tmp_path):
    world = World.open(folder)
    assert world.chunks().tolist() == [[0, 0], [2, 0]]
    assert World.open(folder).exists[0:64:16, 0].tolist() == [True, False, True, False]
    assert world.heights[16:64:16, 0].tolist() == [-1, 15, -1]
    assert (worlds.check(folder)["ok"], worlds.info(folder)["unfinished_chunks"]) == (True, 2)
    assert worlds.convert(folder, tmp_path / "new")["chunks"] == 2


def test_only_the_empty_ones_are_generated_and_all_are_saved_as_finished(folder):
    World.open(folder, "r+").close()
    with World.open(folder, "r+") as world:
        assert world.heights[0:64:16, 0].tolist() == [64, 64, 15, 64]
        world.set_block(32, 20, 0, "glass")
    assert World.open(folder).heights[0:64:16, 0].tolist() == [64, 64, 20, 64]
    assert {anvil.read_chunk(folder, cx, 0)["Status"] for cx in (1, 2, 3)} == {"minecraft:full"}


def test_a_chunk_that_was_emptied_or_built_in_stays_as_it_is(folder):
    with World.open(folder, "r+") as world:
        world.fill(np.s_[64:96, :, 0:16], "air")
    built = air()
    built[5] = section(1, [entry("barrier")])
    # Minecraft saves Craton's chunks 0 and 5 again without its tags, the first dug away.
    for root in [chunk(0, 0, air()), chunk(5, 0, air()), chunk(6, 0, built)]:
        store(folder, root)
    store(folder, chunk(7, 0, air("desert")))
    for _ in range(2):
        with World.open(folder, "r+") as world:
            assert not world.blocks[0:16, 0, 0].any()
            assert not world.blocks[64:128, 0, 0].any()
            assert world.get_block(96, 16, 0).name == "minecraft:barrier"


@pytest.mark.parametrize(
    ("generator", "dimension", "place", "chunks"),
    [
        ("default", "overworld", "", [0, 2]),
        ("flat", "overworld", "", [0, 2]),
        ("customized", "overworld", "", [0, 1, 2]),  # which becomes air
        ("customized", "nether", "DIM-1", [0, 2]),
    ],
)
def test_minecrafts_half_made_terrain_is_no_part_of_a_converted_save(
    tmp_path, generator, dimension, place, chunks
):
    old, new = tmp_path / "old", tmp_path / "new"
    write_level(old, f'{{RandomSeed: 1L, generatorName: "{generator}"}}')
    write_region(old / place, {(0, 0): chunk(0), (2, 0): chunk(2)})
    worlds.convert(old, new)
    for cx in (1, 2):  # Craton has stored the second, so its blocks are not the generator's
        store(new / place, chunk(cx, 0, **BEGUN))
    for mode in ("r", "r+", "r"):
        with World.open(new, mode, dimension=dimension) as world:
            assert world.chunks()[:, 0].tolist() == chunks
            assert world.chunk_info()["inhabited_time"].size == len(chunks)
            assert world.blocks[16:32, 0, 0].any() == (1 in chunks)
    assert anvil.read_chunk(new / place, 1, 0)["Status"] == "minecraft:biomes"
    assert len(World.open(new, dimension=dimension, unfinished=True).chunks()) == 3
