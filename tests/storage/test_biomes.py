"""Biomes that only a save names, such as a mod's."""

import pickle

import numpy as np
from nbtlib import Compound, List, String

import craton
from craton import worlds
from support import layouts


def write_world(folder, count):
    """Each chunk has a biome of its own. Returns the chunks."""
    records = {}
    for number in range(count):
        section = layouts.section(0, [layouts.entry("grass_block")])
        section["biomes"] = Compound({"palette": List([String(f"mod:biome_{number}")])})
        records[divmod(number, 32)] = layouts.chunk(*divmod(number, 32), [section])
    layouts.write_region(folder, records)
    return list(records)


def test_a_modded_biome_has_its_name_at_the_first_read(tmp_path):
    write_world(tmp_path, 1)
    world = craton.World.open(tmp_path)
    assert world.biome_names[world.biomes[0, 0]] == "mod:biome_0"
    assert pickle.loads(pickle.dumps(world.biome_names))[-1] == "mod:biome_0"


def test_hundreds_of_modded_biomes_are_read_converted_and_drawn(tmp_path):
    chunks = write_world(tmp_path / "w", 600)
    assert worlds.convert(tmp_path / "w", tmp_path / "copy")["chunks"] == 600
    world = craton.World.open(tmp_path / "copy")
    names = [world.biome_names[world.biomes[16 * cx, 16 * cz]] for cx, cz in chunks]
    assert names == [f"mod:biome_{number}" for number in range(600)]
    assert len(world.map(by="biome").legend) == 600
    first, last = (world.map((16 * x, 16 * z, 16 * x + 8, 16 * z + 8)) for x, z in chunks[::599])
    assert np.array_equal(first, last)  # both have the default's colours
