"""Real worlds of every generation, against values that other readers took from them."""

import functools
import json
from collections import Counter

import numpy as np
import pytest
import yaml

import craton
from support import REPOSITORY, contents
from support.block_entities import lines_of, old_tags_in, plain

WORLDS = [
    *("alpha-obiwac", "alpha-base36", "mcregion", "anvil-1.2", "anvil-gzip-chunks"),
    *("anvil-1.8.3-debug", "anvil-1.12.2", "anvil-1.13-debug", "anvil-1.13.2", "anvil-1.14.4"),
    *("anvil-1.15.2-one-chunk", "anvil-1.16", "anvil-1.17.1-one-chunk", "anvil-1.18-debug"),
    *("anvil-1.18.1", "anvil-1.20.5-mixed", "anvil-1.21.1", "anvil-1.21.11"),
]
MORE_WORLDS = [
    *("alpha", "mcregion", "anvil-1.2", "anvil-1.7.10", "anvil-1.9", "anvil-1.9.2-debug"),
    *("anvil-1.11.2", "anvil-1.13.2-one-chunk", "anvil-1.14.4-one-chunk", "anvil-1.15-debug"),
    *("anvil-1.16.1-debug", "anvil-1.16.5-one-chunk", "anvil-1.17.1", "anvil-1.18-pre1-one-chunk"),
    *("anvil-1.18.2", "anvil-1.19.4", "anvil-1.20.4-five-chunks", "anvil-1.21", "anvil-1.21.11"),
]
SAVES = [
    *("java-1.12.2-village", "java-1.17.1-tall", "java-1.19.4-village", "java-26.1"),
    *("forge-1.12.2", "paper-1.20-split"),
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
        if found.name == "minecraft:jigsaw" and "facing" in given:
            top = {"down": "south", "up": "north"}.get(given["facing"], "up")
            given = {"orientation": f"{given['facing']}_{top}"}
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
    craton.worlds.convert(samples / "worlds" / name, tmp_path / "anvil")
    report = craton.worlds.convert(tmp_path / "anvil", tmp_path / "alpha", to="alpha")
    assert report["block_entities"] == len(craton.World.open(tmp_path / "anvil").block_entities())
    assert report["dropped"]["contents_of_block_entities"] == 0
    with (
        craton.World.open(samples / "worlds" / name) as old,
        craton.World.open(tmp_path / "alpha") as new,
    ):
        (x0, z0), (x1, z1) = old.chunks().min(axis=0) * 16, old.chunks().max(axis=0) * 16 + 16
        assert np.array_equal(old.blocks[x0:x1, :, z0:z1], new.blocks[x0:x1, :, z0:z1])
        came_back = new.block_entities()
        for place, entity in old.block_entities().items():
            assert came_back[place] == entity


@pytest.mark.parametrize(
    ("name", "at", "biome"),
    [("anvil-1.2", 0, "swamp"), ("anvil-1.18-debug", 20, "plains")],
)
def test_biomes_have_todays_names(samples, name, at, biome):
    world = craton.World.open(samples / "worlds" / name)
    ids = np.unique(world.biomes[at - 16 : at + 48, at - 16 : at + 48])
    assert f"minecraft:{biome}" in [world.biome_names[id] for id in ids]


def assert_nothing_is_old(world):
    for entity in world.block_entities().values():
        assert not old_tags_in(entity), entity


@pytest.mark.parametrize("name", MORE_WORLDS)
def test_more_worlds_match_their_expected_values_once_converted(samples, tmp_path, name):
    folder = samples / "more-worlds" / name
    expected = json.loads((folder / "expected.json").read_text())
    craton.worlds.convert(folder, tmp_path / "w")
    with craton.World.open(tmp_path / "w") as world:
        assert len(world.chunks()) == expected["full_chunk_count"]
        assert_counts(world, name, expected, expected["block_counts"])
        for probe in expected["probes"]:
            assert_probe(world, name, expected, probe)
        assert_nothing_is_old(world)


def stacks_in(world):
    return [
        item for tags in world.block_entities().values() for item in plain(tags).get("Items", [])
    ]


def assert_blocks_of_part(world, part):
    found, counts = tally(world.count_blocks()), part["block_counts"]
    by_id = {number: count for number, count in counts.items() if number.isdigit()}
    named = {name: count for name, count in counts.items() if name not in by_id}
    named = tally(named, lambda old: family(today(old, {"data_versions": part["versions"]})))
    assert {name: found[name] for name in named} == named
    assert_counts_by_id(found - named, by_id, id_table("minecraft"))


def assert_items_of_part(world, part):
    found = Counter()
    for item in stacks_in(world):
        found[item["id"]] += item["count"]
    if max(part["versions"]) > 1343:
        renamed = {"minecraft:grass": "minecraft:short_grass"}
        renamed["minecraft:scute"] = "minecraft:turtle_scute"
        assert found == tally(part["container_items"], lambda old: renamed.get(old, old))
    else:  # one name then is many now
        assert found.total() == sum(part["container_items"].values())


@pytest.mark.parametrize("name", SAVES)
def test_a_whole_save_keeps_its_blocks_items_and_signs(samples, tmp_path, name):
    folder = samples / "saves" / name
    for part in json.loads((folder / "expected.json").read_text())["parts"]:
        target = tmp_path / part["name"]
        craton.worlds.convert(folder / part["path"], target, dimension=part["name"])
        with craton.World.open(target) as world:
            assert len(world.chunks()) == part["chunk_count"]
            assert_blocks_of_part(world, part)
            assert_items_of_part(world, part)
            assert_nothing_is_old(world)
            entities = world.block_entities()
            for sign in part["signs"]:
                text_is_json = max(part["versions"]) <= 3955
                assert lines_of(entities[tuple(sign["pos"])], text_is_json) == sign["lines"]
            found = Counter(str(tags["id"]) for tags in entities.values())
            wanted = Counter(part["block_entities"])
            del wanted["minecraft:flower_pot"], wanted["minecraft:noteblock"]
            for counts in (found, wanted):  # they had one id until 1.13
                counts["minecraft:chest"] += counts.pop("minecraft:trapped_chest", 0)
            assert +found == +wanted


def kinds_of_stack(world):
    kinds = set()
    for item in stacks_in(world):
        components = item.get("components", {})
        if item["id"].endswith(("_banner", ":shield")):  # each world has designs of its own
            components = {}
        text = json.dumps(components, sort_keys=True)
        for default in ('"duration": 160, ', '"minecraft:fireworks": {"flight_duration": 1}'):
            text = text.replace(default, "")  # which Minecraft leaves out
        kinds.add((item["id"], text))
    return kinds


@pytest.mark.parametrize(
    ("name", "at_least", "not_in_reference"),
    [
        ("java-1.19.4-village", 1300, set()),
        ("java-1.12.2-village", 700, {("minecraft:command_block", "{}")}),
    ],
)
def test_upgraded_items_are_as_minecraft_writes_them(
    samples, tmp_path, name, at_least, not_in_reference
):
    reference = kinds_of_stack(craton.World.open(samples / "saves" / "java-1.20.5-items"))
    craton.worlds.convert(samples / "saves" / name, tmp_path / "w")
    found = kinds_of_stack(craton.World.open(tmp_path / "w"))
    assert len(found) >= at_least
    assert found - reference == not_in_reference
