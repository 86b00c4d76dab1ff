import copy
import json
import random
from collections import Counter
from itertools import product

import litemapy
import nbtlib
import numpy as np
import pytest
from nbtlib import Compound, Double, Int, IntArray, List, LongArray, String

import craton
from craton import Structure
from support import structures
from support.effort import example_count
from support.structures import compounds, entity, litematic, load, names_of, region, xyz

# A save that leaves anything out warns.
pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def short_names(structure):
    return [name.removeprefix("minecraft:") for name in names_of(structure).ravel()]


def positions(table):
    return np.column_stack([table[axis] for axis in "xyz"]).tolist()


def saved(structure, path):
    structure.save(path)
    return nbtlib.load(path)


def check_part(structure, part):
    box = structure.regions[part["name"]]
    corners = [[axis.start for axis in box], [axis.stop for axis in box]]
    assert (np.array(corners) + structure.offset).ravel().tolist() == part["box"]
    counts = Counter(structure.states[state].name for state in structure.blocks[box].ravel())
    del counts["minecraft:air"]
    assert counts == part["block_counts"]
    for probe in part["probes"]:
        state = structure.states[
            structure.blocks[tuple(np.subtract(probe["pos"], structure.offset))]
        ]
        assert state.name == probe["name"]
        assert probe["properties"].items() <= state.properties.items()
    block_entities = structure.block_entities.values()
    assert Counter(tags["id"] for tags in block_entities) == part["block_entities"]
    items = Counter()
    for item in (item for tags in block_entities for item in tags.get("Items", [])):
        items[item["id"]] += item["count"]
    assert items == part["container_items"]
    assert Counter(structure.entities["id"].tolist()) == part["entities"]


@pytest.mark.integration
@pytest.mark.parametrize("by_way_of", [None, "a.litematic", "a.schem", "a.nbt"])
def test_the_samples_match_their_expected_values(samples, tmp_path, by_way_of):
    folder = samples / "saves" / "litematic"
    parts = json.loads((folder / "expected.json").read_text())["parts"]
    assert {part["path"] for part in parts} == {path.name for path in folder.glob("*.litematic")}
    for part in parts:
        structure = Structure.load(folder / part["path"])
        if by_way_of:
            structure.save(tmp_path / by_way_of)
            structure = Structure.load(tmp_path / by_way_of)
        assert structure.dropped == {}
        check_part(structure, part)


@pytest.mark.integration
def test_litemapy_finds_the_same_in_a_sample_and_in_its_saved_copy(samples, tmp_path):
    def describe(path):
        schematic = litemapy.Schematic.load(path)
        return [schematic.name, schematic.author, schematic.created, list(schematic.preview)] + [
            (
                (name, each.x, each.y, each.z, each.width, each.height, each.length),
                [each[at].id for at in each.block_positions()],
                sorted(found.position for found in each.tile_entities),
                [(found.id, found.position, found.rotation) for found in each.entities],
            )
            for name, each in schematic.regions.items()
        ]

    paths = list((samples / "saves" / "litematic").glob("*.litematic"))
    assert paths
    for path in paths:
        Structure.load(path).save(tmp_path / "a.litematic")
        assert describe(tmp_path / "a.litematic") == describe(path)
        totals = (nbtlib.load(p)["Metadata"] for p in (path, tmp_path / "a.litematic"))
        assert len({(int(tags["TotalBlocks"]), int(tags["TotalVolume"])) for tags in totals}) == 1


@pytest.mark.parametrize("state_count", [1, 3, 4, 5, 31, 300])
def test_cells_of_any_width_cross_to_litemapy_and_back(tmp_path, state_count):
    palette = np.array([f"mod:block_{i}" for i in range(state_count)], object)
    cells = np.resize(palette, (5, 3, 37))
    structure = load(tmp_path, litematic({"a": region(cells)}))
    assert np.array_equal(names_of(structure), cells)
    structure.save(tmp_path / "a.litematic")
    other = litemapy.Schematic.load(tmp_path / "a.litematic")
    assert [other.regions["a"][at].id for at in np.ndindex(cells.shape)] == cells.ravel().tolist()
    other.save(tmp_path / "b.litematic")
    assert np.array_equal(names_of(Structure.load(tmp_path / "b.litematic")), cells)


def test_a_negative_size_reaches_back_from_the_position(tmp_path):
    root = litematic({"a": region([[["stone"]], [["air"]]], (1, 0, 0), (-1, 1, 1))}, version=6)
    structure = load(tmp_path, root)
    assert (structure.size, structure.offset) == ((2, 1, 1), (0, 0, 0))
    assert short_names(structure) == ["stone", "air"]


@pytest.mark.parametrize("signs", list(product((1, -1), repeat=3)))
def test_entities_count_from_the_position_and_the_rest_from_the_lowest_corner(tmp_path, signs):
    cells = np.full((2, 3, 4), "air", object)
    cells[1, 0, 2] = "chest"
    lowest = np.where(np.array(signs) < 0, (-1, -2, -3), 0)
    own = region(
        cells,
        (10, -20, 30),
        signs,
        TileEntities=compounds('{x: 1, y: 0, z: 2, id: "minecraft:chest"}'),
        Entities=List[Compound]([entity("pig", np.add(lowest, (0.5, 1, 3.25)))]),
    )
    structure = load(tmp_path, litematic({"a": own}))
    assert structure.offset == tuple(np.add(lowest, (10, -20, 30)))
    assert list(structure.block_entities) == [(1, 0, 2)]
    assert positions(structure.entities) == [[0.5, 1, 3.25]]
    again = saved(structure, tmp_path / "a.litematic")["Regions"]["a"]
    for key in ("Position", "Size", "TileEntities", "Entities"):
        assert again[key] == own[key]


def test_cells_outside_every_region_are_voids_until_they_are_built_on(tmp_path):
    regions = {
        "west": region([[["stone"]]], (-2, 0, 0)),
        "Region 3": region([[["air"]]], (2, 0, 0)),
    }
    structure = load(tmp_path, litematic(regions))
    assert short_names(structure) == ["stone", *["structure_void"] * 3, "air"]
    assert structure.regions == {"west": np.s_[0:1, 0:1, 0:1], "Region 3": np.s_[4:5, 0:1, 0:1]}
    assert list(saved(structure, tmp_path / "a.litematic")["Regions"]) == list(regions)
    structure.blocks[2] = structure.states.id("glass")
    structure.save(tmp_path / "a.litematic")
    again = Structure.load(tmp_path / "a.litematic")
    assert np.array_equal(again.blocks, structure.blocks)
    assert again.regions == structure.regions | {"Region 4": np.s_[2:3, 0:1, 0:1]}
    assert litemapy.Schematic.load(tmp_path / "a.litematic").width == 5


def test_where_regions_overlap_a_block_prevails_over_air_and_then_the_later_one(tmp_path):
    chest = compounds('{x: 0, y: 0, z: 2, id: "minecraft:chest"}')
    first = region([[["stone", "air", "chest"]]], TileEntities=chest)
    structure = load(tmp_path, litematic({"a": first, "b": region([[["air", "dirt", "sand"]]])}))
    assert short_names(structure) == ["stone", "dirt", "sand"]
    assert structure.dropped == {"blocks": 1, "block_entities": 1}
    assert structure.block_entities == {}


def test_what_two_regions_share_is_loaded_once_and_each_stays_whole(tmp_path):
    def holding(z):
        return {
            "TileEntities": compounds(f'{{x: 0, y: 0, z: {z}, id: "minecraft:hopper"}}'),
            "PendingBlockTicks": compounds(f'{{x: 0, y: 0, z: {z}, Block: "minecraft:hopper"}}'),
            "Entities": List[Compound]([entity("pig", (0.5, 0, z + 0.5), "{UUID: [I; 1,2,3,4]}")]),
        }

    regions = {
        "a": region([[["stone", "hopper"]]], **holding(1)),
        "b": region([[["hopper", "stone"]]], (0, 0, 1), **holding(0)),
    }
    structure = load(tmp_path, litematic(regions))
    assert (structure.dropped, list(structure.block_entities)) == ({}, [(0, 0, 1)])
    assert positions(structure.entities) == [[0.5, 0, 1.5]]
    again = saved(structure, tmp_path / "a.litematic")["Regions"].values()
    assert [[tags["z"] for tags in each["TileEntities"]] for each in again] == [[1], [0]]
    assert sum(len(each["PendingBlockTicks"]) for each in again) == 1


def test_version_1_has_wrapped_tags_and_the_names_of_1_12(tmp_path):
    old = region(
        [[["planks[variant=birch]", "chest[facing=east]"]]],
        TileEntities=compounds(
            '{x: 0, y: 0, z: 1, TileNBT: {id: "minecraft:chest", '
            'Items: [{Slot: 0b, id: "minecraft:wool", Damage: 14s, Count: 3b}]}}'
        ),
        Entities=compounds(
            '{dx: 0.5d, dy: 0d, dz: 1.5d, EntityData: {id: "minecraft:zombie_pigman"}}'
        ),
    )
    structure = load(tmp_path, litematic({"a": old}, version=1, data_version=None))
    assert short_names(structure)[0] == "birch_planks"
    (item,) = structure.block_entities[0, 0, 1]["Items"]
    assert (item["id"], item["count"]) == ("minecraft:red_wool", 3)
    assert structure.entities["id"].tolist() == ["minecraft:zombified_piglin"]
    assert positions(structure.entities) == [[0.5, 0, 1.5]]


def test_a_block_entity_with_no_id_takes_its_blocks(tmp_path):
    own = region([[["barrel"]]], TileEntities=compounds("{x: 0, y: 0, z: 0, Lock: key}"))
    tags = load(tmp_path, litematic({"a": own}, 6, 2975)).block_entities[0, 0, 0]
    assert (tags["id"], tags["Lock"]) == ("minecraft:barrel", "key")


TICKS = {
    "PendingBlockTicks": compounds(
        '{Block: "minecraft:repeater", Priority: -1, SubTick: 7L, Time: 2, x: 0, y: 0, z: 0}'
    ),
    "PendingFluidTicks": compounds(
        '{Fluid: "minecraft:water", Priority: 0, SubTick: 9L, Time: 5, x: 0, y: 0, z: 1}'
    ),
}


def test_pending_ticks_are_kept_and_formats_without_them_say_so(tmp_path):
    structure = load(tmp_path, litematic({"a": region([[["repeater", "water"]]], **TICKS)}))
    again = saved(structure, tmp_path / "a.litematic")["Regions"]["a"]
    assert {key: again[key] for key in TICKS} == TICKS
    for name in ("a.schem", "a.nbt"):
        with pytest.warns(UserWarning, match=r"cannot hold pending ticks, .* \(ticks: 2\)"):
            structure.save(tmp_path / name)
    structure.blocks[0, 0, 0] = structure.states.id("observer")
    assert saved(structure, tmp_path / "a.litematic")["Regions"]["a"]["PendingBlockTicks"] == []


def test_pending_ticks_are_pasted_once_saved_and_exported(tmp_path):
    structure = load(tmp_path, litematic({"a": region([[["repeater", "water"]]], **TICKS)}))
    with craton.World.create(tmp_path / "w", generator="void") as world:
        for _ in range(2):
            world.paste(structure, 15, 5, 0, 90)
    with craton.World.open(tmp_path / "w") as world, pytest.warns(match=r"\(biomes: 1\)"):
        world.export(tmp_path / "a.litematic", np.s_[15:17, 5:6, 0:1])
    again = nbtlib.load(tmp_path / "a.litematic")["Regions"]["a"]
    assert [(t["x"], t["Time"], t["Priority"]) for t in again["PendingBlockTicks"]] == [(1, 2, -1)]
    assert [(t["x"], t["Time"], t["Fluid"]) for t in again["PendingFluidTicks"]] == [
        (0, 5, "minecraft:water")
    ]


def test_metadata_and_unknown_tags_are_kept(tmp_path):
    metadata = nbtlib.parse_nbt(
        '{Name: Mill, Author: Ann, Description: "By a river", TimeCreated: 5L, TimeModified: 6L, '
        "PreviewImageData: [I; 7], TotalBlocks: 99}"
    )
    regions = {"é ☃": region([[["stone", "air"]]], Tool=Int(1))}
    structure = load(tmp_path, litematic(regions, Metadata=metadata, Other=Int(2)))
    assert (structure.metadata["Name"], list(structure.regions)) == ("Mill", ["é ☃"])
    root = saved(structure, tmp_path / "a.litematic")
    totals = {"TotalBlocks": 1, "TotalVolume": 2, "RegionCount": 1, "EnclosingSize": xyz((1, 1, 2))}
    assert root["Metadata"] == metadata | totals
    assert (root["Regions"]["é ☃"]["Tool"], root["Other"]) == (1, 2)


def test_a_schem_keeps_its_offset_and_is_placed_where_worldedit_would_paste_it(tmp_path):
    from_player = Compound(
        {f"WEOffset{axis}": Int(v) for axis, v in zip("XYZ", (-3, 0, 5), strict=True)}
    )
    root = structures.schem([[["stone"]]], Offset=IntArray([100, 64, -200]), Metadata=from_player)
    regions = saved(load(tmp_path, root), tmp_path / "Tower.litematic")["Regions"]
    assert regions["Tower"]["Position"] == xyz((-3, 0, 5))
    again = Structure.load(tmp_path / "Tower.litematic")
    assert again.offset == (100, 64, -200)
    assert from_player.items() <= again.metadata.items()


def test_an_empty_structure_has_no_region(tmp_path):
    assert saved(Structure.create((0, 0, 0)), tmp_path / "a.litematic")["Regions"] == {}
    assert Structure.load(tmp_path / "a.litematic").size == (0, 0, 0)


STONE = region([[["stone"]]])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"Position": Int(0)}, "no Position"),
        ({"Size": Compound()}, "no Size"),
        ({"Position": xyz((2**31 - 1, 0, 0))}, "outside any world"),
        ({"Size": xyz((700, 700, 700))}, "1 longs for 343000000 cells"),
        ({"BlockStates": LongArray([3])}, "index 3, and the palette has 2"),
        ({"BlockStates": IntArray([1])}, "no BlockStates"),
        ({"BlockStatePalette": String("")}, "no palette"),
    ],
)
def test_a_damaged_region_is_named_with_the_cause(tmp_path, change, cause):
    with pytest.raises(craton.DamagedError, match=f"/structure: region 'b': .*{cause}"):
        load(tmp_path, litematic({"a": STONE, "b": Compound(STONE | change)}))


def test_regions_that_are_too_far_apart_are_refused(tmp_path):
    far = region([[["stone"]]], (5000, 100, 5000))
    with pytest.raises(craton.UnsupportedError, match=r"the box around its regions: .* limit"):
        load(tmp_path, litematic({"a": STONE, "b": far}))


def mutate(tag, chance):
    """Replace or remove one tag, at any depth."""
    key = chance.choice(list(tag) if isinstance(tag, Compound) else range(len(tag)))
    if isinstance(tag[key], Compound | List) and len(tag[key]) and chance.random() < 0.85:
        mutate(tag[key], chance)
    elif isinstance(tag[key], Int | Double):
        odd = [-1, 2, 2**31 - 1, -(2**31)] + [np.nan, 1e300] * isinstance(tag[key], Double)
        tag[key] = type(tag[key])(chance.choice(odd))
    elif isinstance(tag, Compound) and chance.random() < 0.5:
        tag[key] = chance.choice(
            [Int(3), String(""), Compound(), List(), IntArray([2**31 - 1] * 3)]
        )
    else:
        del tag[key]


def test_a_mutated_file_is_refused_by_name_or_else_is_pasted_and_saved_whole(tmp_path, void):
    entities = compounds(
        "{id: painting, Pos: [1d, 0.5d, 0.03d], facing: 0b, variant: pool,"
        " TileX: 9, TileY: 0, TileZ: 0}",
        "{id: item_frame, Pos: [0d, 0d, 1d], Facing: 1, Item: {id: map}, ItemRotation: 1}",
        "{id: boat, Pos: [0d, 0d, 0d], Rotation: [1d, 0d], Motion: [1d, 0d, 0d],"
        " UUID: [1, 2, 3, 4],"
        " Passengers: [{id: bee, Pos: [0d, 1d, 0d], leash: [1, 2, 3], AttachFace: 2}]}",
    )
    block_entities = compounds(
        "{x: 0, y: 0, z: 2, id: structure_block, posX: 1, posY: 1, posZ: 1, sizeX: 1, sizeY: 1,"
        " sizeZ: 1, exit_portal: [0, 0, 0], sherds: [a], facing: 2}"
    )
    own = region(
        [[["repeater", "water", "structure_block"]]],
        Entities=entities,
        TileEntities=block_entities,
        **TICKS,
    )
    chance = random.Random(1)
    outcomes = Counter()
    for _ in range(example_count(150)):
        root = Compound(copy.deepcopy(litematic({"a": own, "b": STONE})))
        mutate(root["Regions"], chance)
        try:
            structure = load(tmp_path, root)
        except (craton.DamagedError, craton.UnsupportedError) as error:
            outcomes[str(error).startswith(f"{tmp_path}/structure: ")] += 1
            continue
        outcomes["loaded"] += 1
        void.paste(structure, 0, 0, 0, 90, mirror="x")
        structure.save(tmp_path / "a.litematic")
        again = Structure.load(tmp_path / "a.litematic")
        assert np.array_equal(again.blocks, structure.blocks)
        assert sorted(again.entities["id"]) == sorted(structure.entities["id"])
    assert set(outcomes) == {True, "loaded"}
