"""Real worlds of every generation, against values that other readers took from them."""

import functools
import json
from collections import Counter

import numpy as np
import pytest
import yaml

import craton
from support import REPOSITORY, contents

WORLDS = [
    *("alpha-obiwac", "alpha-base36", "mcregion", "anvil-1.2", "anvil-gzip-chunks"),
    *("anvil-1.8.3-debug", "anvil-1.12.2", "anvil-1.13-debug", "anvil-1.13.2", "anvil-1.14.4"),
    *("anvil-1.15.2-one-chunk", "anvil-1.16", "anvil-1.17.1-one-chunk", "anvil-1.18-debug"),
    *("anvil-1.18.1", "anvil-1.20.5-mixed", "anvil-1.21.1", "anvil-1.21.11"),
]

# Stated here, not read from the engine's table.
RENAMED = {"grass": "short_grass", "grass_path": "dirt_path", "iron_chain": "chain"}
RENAMED_IN_1_13 = {
    "sign": "oak_sign",
    "wall_sign": "oak_wall_sign",
    "stone_slab": "smooth_stone_slab",
}
# Old versions kept what tells these apart elsewhere than in the name or the number.
FAMILIES = ["cauldron", "_bed", "banner", "potted_", "flower_pot", "_skull", "_head"]
TALL_PLANTS = {"sunflower", "lilac", "tall_grass", "large_fern", "rose_bush", "peony"}


def family(name):
    name = name.removeprefix("minecraft:").partition("[")[0]
    found = next((part for part in FAMILIES if part in name), name)
    merged = {"potted_": "flower_pot", "_head": "_skull"}
    return (
        "sunflower"
        if name in TALL_PLANTS
        else name
        if "piston" in name
        else merged.get(found, found)
    )


def today(name, expected):
    name = name.removeprefix("minecraft:")
    old = RENAMED_IN_1_13 if max(expected["data_versions"]) < 1800 else {}
    return (RENAMED | old).get(name, name)


@functools.cache
def id_table(name):
    table = {}
    for file in ["minecraft"] + ["mccpp"] * (name == "alpha-obiwac"):
        table |= yaml.safe_load((REPOSITORY / "data" / "ids" / f"{file}.yml").read_text())
    return {
        number: entry if isinstance(entry, dict) else {"default": entry}
        for number, entry in table.items()
    }


def assert_counts_by_id(found, by_id, table):
    """Ids that can give the same block, such as still and flowing water, are counted together."""
    groups = []
    for number in by_id:
        ids, names = {number}, {family(state) for state in table[int(number)].values()}
        for other in [group for group in groups if group[1] & names]:
            groups.remove(other)
            ids, names = ids | other[0], names | other[1]
        groups.append((ids, names))
    assert found.total() == sum(by_id.values())
    for ids, names in groups:
        assert sum(found[name] for name in names) == sum(by_id[number] for number in ids), names


def tally(counts, rename=family):
    result = Counter()
    for name, count in counts.items():
        result[rename(name)] += count
    return result


def assert_counts(world, name, expected, wanted):
    found = tally(world.count_blocks())
    if expected["block_key"] == "id":
        assert_counts_by_id(found, wanted, id_table(name))
    else:
        assert found == tally(wanted, lambda old: family(today(old, expected)))


def assert_probe(world, name, expected, probe):
    found, block = world.get_block(probe["x"], probe["y"], probe["z"]), probe["block"]
    if "id" in block:
        entry = id_table(name)[block["id"]]
        state = entry.get(block["data"], entry["default"])
        assert family(found.name) == family(state)
        given = dict(pair.split("=") for pair in state.partition("[")[2][:-1].split(",") if pair)
        if given.get("half") == "upper":  # the rest comes from the half below
            given = {"half": "upper"}
        if "_door" in state:
            given.pop("hinge", None)
    else:
        assert family(found.name) == family(today(block["name"], expected))
        given = block["properties"] or {}
        if found.name.endswith("_wall") and "true" in given.values():
            sides = {"true": "low", "false": "none"}
            given = {
                k: sides.get(v, v) if k not in ("up", "waterlogged") else v
                for k, v in given.items()
            }
    assert {key: found.properties.get(key) for key in given} == given, found


def load_expected(samples, name):
    return json.loads((samples / "worlds" / name / "expected.json").read_text())


@pytest.mark.parametrize("name", WORLDS)
def test_a_real_world_matches_its_expected_values_and_is_untouched(samples, name):
    folder, expected = samples / "worlds" / name, load_expected(samples, name)
    before = contents(folder)
    with craton.World.open(folder) as world:
        chunks, bounds = world.chunks(), expected["full_chunk_bounds"]
        assert [world.min_y, world.min_y + world.height - 1] == expected["y_range"]
        assert len(chunks) == expected["full_chunk_count"]
        assert chunks.min(axis=0).tolist() == [bounds["min_x"], bounds["min_z"]]
        assert chunks.max(axis=0).tolist() == [bounds["max_x"], bounds["max_z"]]
        known = len(world.states)
        assert_counts(world, name, expected, expected["block_counts"])
        assert len(world.states) == known, "some of Minecraft's own blocks came out unknown"
        for probe in expected["probes"]:
            assert_probe(world, name, expected, probe)
    if expected["chunk_count"] != expected["full_chunk_count"]:
        with craton.World.open(folder, unfinished=True) as world:
            both = Counter(expected["block_counts"]) + Counter(expected["proto_chunk_block_counts"])
            assert len(world.chunks()) == expected["chunk_count"]
            assert_counts(world, name, expected, both)
    assert contents(folder) == before


def biome_runs(world, box):
    """Where each run of one biome starts, and its name, since two worlds number them apart."""
    ids = world.biomes[box].ravel()
    starts = np.flatnonzero(np.r_[True, ids[1:] != ids[:-1]])
    return starts.tolist(), np.array(world.biome_names)[ids[starts]].tolist()


@pytest.mark.parametrize("name", WORLDS)
def test_converting_it_changes_no_block_and_no_biome(samples, tmp_path, name):
    report = craton.worlds.convert(samples / "worlds" / name, tmp_path / "w")
    with (
        craton.World.open(samples / "worlds" / name) as old,
        craton.World.open(tmp_path / "w") as new,
    ):
        assert np.array_equal(old.chunks(), new.chunks())
        assert report["chunks"] == len(old.chunks())
        for cx, cz in old.chunks():
            box = np.s_[cx * 16 : cx * 16 + 16, :, cz * 16 : cz * 16 + 16]
            assert np.array_equal(old.blocks[box], new.blocks[box])
            assert biome_runs(old, box) == biome_runs(new, box)


@pytest.mark.parametrize("name", ["alpha-obiwac", "alpha-base36", "mcregion"])
def test_an_old_world_comes_back_from_anvil_and_alpha_unchanged(samples, tmp_path, name):
    first = craton.worlds.convert(samples / "worlds" / name, tmp_path / "anvil")
    second = craton.worlds.convert(tmp_path / "anvil", tmp_path / "alpha", to="alpha")
    assert second["block_entities"] == first["block_entities"]
    with (
        craton.World.open(samples / "worlds" / name) as old,
        craton.World.open(tmp_path / "alpha") as new,
    ):
        (x0, z0), (x1, z1) = old.chunks().min(axis=0) * 16, old.chunks().max(axis=0) * 16 + 16
        assert np.array_equal(old.blocks[x0:x1, :, z0:z1], new.blocks[x0:x1, :, z0:z1])


@pytest.mark.parametrize(
    ("name", "at", "biome"),
    [("anvil-1.2", 0, "swamp"), ("anvil-1.18-debug", 20, "plains")],
)
def test_biomes_have_todays_names(samples, name, at, biome):
    world = craton.World.open(samples / "worlds" / name)
    ids = np.unique(world.biomes[at - 16 : at + 48, at - 16 : at + 48])
    assert f"minecraft:{biome}" in [world.biome_names[id] for id in ids]
