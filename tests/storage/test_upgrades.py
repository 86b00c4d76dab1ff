"""Old names and numbers. Structure files are the shortest way to feed them to the engine."""

import io
import json
import zlib

import nbtlib
import numpy as np
import pytest
import yaml
from nbtlib import Byte, Compound, Int, List, String

import craton
from support import REPOSITORY, anvil, structures

DATA = REPOSITORY / "data"
DEFINED_STATES = len(craton.Structure.create((0, 0, 0)).states)


def upgraded(folder, states, data_version):
    return structures.load(folder, structures.schem([[states]], data_version))


def full_name(structure, state):
    return str(structure.states[structure.states.id(state)])


def chunks_of(world_folder):
    for path in sorted((world_folder / "region").glob("*.mca")):
        region = path.read_bytes()
        for entry in np.frombuffer(region, ">u4", 1024):
            if entry:
                payload = memoryview(region)[int(entry >> 8) * anvil.SECTOR + 5 :]
                end = int(entry & 255) * anvil.SECTOR
                yield zlib.decompressobj().decompress(payload[:end])


def palettes_in(chunk):
    """Found by their names' bytes, since parsing whole chunks with nbtlib is slow."""
    for name in (b"\x09\0\x07Palette\x0a", b"\x09\0\x07palette\x0a"):
        start = 0
        while start := chunk.find(name, start) + 1:
            stream = io.BytesIO(chunk)
            stream.seek(start + len(name) - 2)
            yield nbtlib.List.parse(stream)


@pytest.mark.parametrize(
    ("name", "step"),
    [
        ("anvil-1.13-debug", 1),
        ("anvil-1.18-debug", 1),
        ("anvil-1.14.4", 10),
        ("anvil-1.16", 10),
        ("anvil-1.21.11", 10),
    ],
)
def test_no_state_of_a_real_world_is_unknown_and_no_two_merge(samples, tmp_path, name, step):
    folder = samples / "worlds" / name
    expected = json.loads((folder / "expected.json").read_text())
    states = {
        structures.spell(entry["Name"], entry.get("Properties", {}))
        for chunk in list(chunks_of(folder))[::step]
        for palette in palettes_in(chunk)
        for entry in palette
    }
    assert len(states) > (expected["distinct_states"] if step == 1 else 3)
    structure = upgraded(tmp_path, sorted(states), expected["data_versions"][0])
    assert [structure.states[i] for i in range(DEFINED_STATES, len(structure.states))] == []
    assert len(np.unique(structure.blocks)) == len(states)


@pytest.mark.parametrize(
    ("data_version", "pairs"),
    [
        (
            1631,
            {
                "minecraft:stone_slab[type=top]": "smooth_stone_slab[type=top]",
                "sign[rotation=3]": "oak_sign[rotation=3]",
                "wall_sign[facing=west]": "oak_wall_sign[facing=west]",
                "cauldron[level=0]": "cauldron",
                "cauldron[level=2]": "water_cauldron[level=2]",
                "grass_path": "dirt_path",
                "grass": "short_grass",
                "oak_leaves[distance=3]": "oak_leaves[distance=3,waterlogged=false]",
            },
        ),
        (
            2230,
            {
                "stone_slab": "stone_slab",
                "brick_wall[north=true,east=false,up=false]": "brick_wall[north=low,up=false]",
                "jigsaw[facing=down]": "jigsaw[orientation=down_south]",
            },
        ),
        (3337, {"torchflower_crop[age=2]": "torchflower", "torchflower_crop": "torchflower_crop"}),
        (3955, {"iron_chain": "iron_chain", "oak_log": "oak_log[axis=y]"}),
        (4189, {"creaking_heart[active=true]": "creaking_heart[creaking_heart_state=awake]"}),
        (4671, {"iron_chain[axis=x]": "chain[axis=x]", "copper_chain": "copper_chain"}),
    ],
)
def test_a_name_is_read_as_its_own_version_meant_it(tmp_path, data_version, pairs):
    structure = upgraded(tmp_path, list(pairs), data_version)
    assert structures.names_of(structure).ravel().tolist() == [
        full_name(structure, state) for state in pairs.values()
    ]


def test_what_no_rule_knows_is_kept(tmp_path):
    pairs = {
        "mod:grass[b=2,a=1]": "mod:grass[a=1,b=2]",
        "oak_log[moss=thick]": "minecraft:oak_log[axis=y,moss=thick]",
        "oak_log[axis=w]": "minecraft:oak_log[axis=w]",
        "grass[frost=true]": "minecraft:short_grass[frost=true]",
    }
    structure = upgraded(tmp_path, list(pairs), 1631)
    assert structures.names_of(structure).ravel().tolist() == list(pairs.values())


def test_every_old_biome_becomes_one_of_today():
    today = set(yaml.safe_load((DATA / "biomes.yml").read_text()))
    biomes = yaml.safe_load((DATA / "upgrades.yml").read_text())["biomes"]
    assert set(biomes["names"].values()) | set(biomes["numbers"]) <= today
    assert not set(biomes["names"]) & today
    numbers = sorted(number for group in biomes["numbers"].values() for number in group)
    mutated = [*range(129, 135), 140, 149, 151, *range(155, 159)]
    assert numbers == [*range(51), 127, *mutated, *range(160, 176)]


@pytest.fixture(scope="module")
def every_number(tmp_path_factory):
    """Each id and data value, with air all round it, at [2 * id, 0, 2 * data]."""
    ids, data = np.zeros((2, 512, 1, 32), int)
    ids[::2, 0, ::2], data[::2, 0, ::2] = np.mgrid[:256, :16]
    return structures.load(tmp_path_factory.mktemp("ids"), structures.schematic(ids, data))


def test_only_the_ids_that_minecraft_never_used_are_unknown(every_number):
    unknown = np.argwhere(every_number.blocks >= DEFINED_STATES)
    assert set(unknown[:, 0] // 2) == {253, 254}


def departs_from_the_source(number, name, key):
    """What neighbours decide, and the three faults that data/README.md lists."""
    sides = ("north", "south", "west", "east", "up")
    return (
        (key == "shape" and name.endswith("_stairs"))
        or (key in sides and name.endswith(("_wall", "redstone_wire")))
        or (number, key) in ((96, "powered"), (149, "powered"), (144, "rotation"))
    )


def test_numbers_agree_with_minecraft_data(samples, tmp_path, every_number):
    path = samples.parent / "facts" / "numeric-ids.json"
    if not path.exists():
        pytest.skip("the block facts are absent")
    facts = json.loads(path.read_text())
    source = upgraded(tmp_path, list(facts.values()), 1519)
    for pair, state in zip(facts, source.blocks.ravel(), strict=True):
        number, data = map(int, pair.split(":"))
        ours, theirs = (
            every_number.states[every_number.blocks[2 * number, 0, 2 * data]],
            source.states[state],
        )
        assert ours.name == theirs.name, pair
        for key, value in theirs.properties.items():
            if not departs_from_the_source(number, ours.name, key):
                assert ours.properties[key] == value, (pair, key)


def numbered(folder, cells, **tags):
    """`cells` maps places to (id, data). Gives the state at each."""
    ids, data = np.zeros((2, 4, 3, 4), int)
    for at, number in cells.items():
        ids[at], data[at] = number
    structure = structures.load(folder, structures.schematic(ids, data, **tags))
    return structure, [str(structure.states[structure.blocks[at]]) for at in cells]


@pytest.mark.parametrize(
    "cells",
    [
        {
            (0, 0, 0): (64, 5, "oak_door[facing=south,open=true,hinge=left,powered=true]"),
            (0, 1, 0): (
                64,
                10,
                "oak_door[facing=south,open=true,hinge=left,powered=true,half=upper]",
            ),
            (1, 0, 0): (71, 2, "iron_door[facing=west,hinge=right]"),
            (1, 1, 0): (71, 9, "iron_door[facing=west,hinge=right,half=upper]"),
        },
        {(0, 0, 0): (175, 4, "rose_bush"), (0, 1, 0): (175, 10, "rose_bush[half=upper]")},
        {
            (0, 0, 0): (2, 0, "grass_block[snowy=true]"),
            (0, 1, 0): (78, 0, "snow"),
            (1, 0, 0): (2, 0, "grass_block"),
        },
        {
            (0, 0, 1): (53, 3, "oak_stairs[facing=north,shape=outer_left]"),
            (0, 0, 0): (53, 1, "oak_stairs[facing=west]"),
        },
        {
            (0, 0, 0): (85, 0, "oak_fence[east=true,south=true]"),
            (1, 0, 0): (1, 0, "stone"),
            (0, 0, 1): (188, 0, "spruce_fence[north=true]"),
            (2, 0, 0): (102, 0, "glass_pane[west=true]"),
            (1, 0, 3): (139, 0, "cobblestone_wall[east=low]"),
            (2, 0, 3): (107, 0, "oak_fence_gate[facing=south,in_wall=true]"),
        },
        {
            (0, 0, 0): (54, 3, "chest[facing=south,type=right]"),
            (1, 0, 0): (54, 3, "chest[facing=south,type=left]"),
            (2, 0, 0): (54, 3, "chest[facing=south]"),
            (3, 0, 0): (146, 3, "trapped_chest[facing=south]"),
        },
        {(0, 0, 0): (66, 1, "rail[shape=east_west]"), (0, 0, 1): (66, 0, "rail")},
    ],
    ids=["doors", "tall plant", "snow", "stairs", "fences", "chests", "rails keep their shape"],
)
def test_what_old_worlds_left_to_neighbours_is_worked_out(tmp_path, cells):
    structure, found = numbered(tmp_path, {at: cell[:2] for at, cell in cells.items()})
    assert found == [full_name(structure, cell[2]) for cell in cells.values()]


@pytest.mark.parametrize(
    ("number", "tags", "state"),
    [
        ((26, 9), {"color": Int(11)}, "blue_bed[facing=west,part=head]"),
        ((26, 2), {"color": Int(99)}, "red_bed"),
        ((176, 5), {"Base": Int(1)}, "red_banner[rotation=5]"),
        ((177, 4), {"Base": Int(0)}, "black_wall_banner[facing=west]"),
        ((140, 0), {"Item": String("minecraft:red_flower"), "Data": Int(2)}, "potted_allium"),
        ((140, 0), {"Item": Int(31), "Data": Int(2)}, "potted_fern"),
        ((140, 3), {"Item": String("minecraft:air")}, "flower_pot"),
        ((144, 1), {"SkullType": Byte(4), "Rot": Byte(9)}, "creeper_head[rotation=9]"),
        (
            (144, 5),
            {"SkullType": Byte(1), "Rot": Byte(0)},
            "wither_skeleton_wall_skull[facing=east]",
        ),
        ((25, 0), {"note": Byte(17)}, "note_block[note=17]"),
        ((1, 0), {"color": Int(3), "note": Byte(2)}, "stone"),
    ],
)
def test_a_block_entity_completes_its_state(tmp_path, number, tags, state):
    entity = Compound({"x": Int(1), "y": Int(2), "z": Int(3)} | tags)
    structure, found = numbered(
        tmp_path, {(1, 2, 3): number}, TileEntities=List[Compound]([entity])
    )
    assert found == [full_name(structure, state)]
