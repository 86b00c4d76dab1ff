"""Minecraft's own worlds, edited where they lie, as an independent reader then finds them."""

import re
import shutil
import subprocess
import sys

import nbtlib
import numpy as np
import pytest
from nbtlib import Byte, Compound, Int, List, String

import craton
from craton import RefusedError, World
from support import anvil, layouts, minecraft
from support.minecraft import HEIGHT, LIGHT_TAGS, changes, read, records, write_world

VERSIONS = {"1.18.2": 2975, "1.19.4": 3337, "1.20.4": 3700, "1.21.1": 3955, "1.21.8": 4440}


def without_light(paths):
    return {path for path in paths if not path.endswith(LIGHT_TAGS)}


def assert_light_is_stored(folder, world):
    stored = records(folder)
    for cx, cz in world.chunks().tolist():
        box = np.s_[cx * 16 : cx * 16 + 16, :, cz * 16 : cz * 16 + 16]
        chunk = minecraft.parse(stored["region", cx, cz])
        for name, levels in (("SkyLight", world.sky_light), ("BlockLight", world.block_light)):
            found = minecraft.light(chunk, name, range(HEIGHT))
            assert np.array_equal(found, levels[box]), (cx, cz, name)


def test_only_the_changed_section_of_the_changed_chunk_is_rewritten(tmp_path):
    before = records(write_world(tmp_path))
    level = (tmp_path / "level.dat").read_bytes()
    with World.open(tmp_path, "r+") as world:
        world.set_block(3, 5, 3, "gold_block")
    assert changes(before, records(tmp_path)) == {("region", 0, 0): {"/sections/0/block_states"}}
    assert anvil.state_names(read(tmp_path, 0, 0)["sections"][0])[3, 5, 3] == "minecraft:gold_block"
    assert (tmp_path / "level.dat").read_bytes() == level
    assert {path.name for path in tmp_path.iterdir()} == {"level.dat", "region", "session.lock"}
    assert {path.suffix for path in (tmp_path / "region").iterdir()} == {".mca"}


def test_reading_or_an_edit_that_is_taken_back_writes_nothing(tmp_path):
    before = records(write_world(tmp_path))
    with World.open(tmp_path, "r+") as world:
        assert world.sky_light[-60:60, :, -60:60].any()
        world.set_block(0, 20, 0, "glowstone")
        world.set_block(0, 20, 0, "air")
        world.save()
        world.fill(np.s_[-20:20, 10:30, -20:20], "lava")
        world.rollback()
        assert len(world.chunks()) == 25
    assert records(tmp_path) == before


def test_neighbours_change_in_their_light_alone_and_only_where_it_reaches(tmp_path):
    before = records(write_world(tmp_path))
    with World.open(tmp_path, "r+") as world:
        world.set_block(0, 16, 14, "torch")
    changed = changes(before, records(tmp_path))
    light = {"/sections/1/BlockLight"}
    assert changed == {
        ("region", 0, 0): light | {"/sections/1/block_states", "/Heightmaps/WORLD_SURFACE"},
        ("region", -1, 0): light,
        ("region", 0, 1): light,
        ("region", -1, 1): light,
    }


@pytest.mark.parametrize("seed", range(4))
def test_stored_light_and_heights_follow_any_edits(tmp_path, seed):
    random = np.random.default_rng(seed)
    write_world(tmp_path, radius=1)
    names = ["air", "air", "stone", "stone", "glowstone", "water", "oak_leaves", "glass", "torch"]
    with World.open(tmp_path, "r+", threads=1 + seed % 2) as world:
        for _ in range(4):
            for _ in range(3):
                low = random.integers((-16, 0, -16), (31, HEIGHT - 1, 31))
                high = np.minimum(low + random.integers(1, (24, 20, 24)), (32, HEIGHT, 32))
                world.fill((*low, *high), str(random.choice(names)))
            world.save()
            assert_light_is_stored(tmp_path, world)
        chunk = read(tmp_path, 0, 0)
        assert np.array_equal(minecraft.heights(chunk, "WORLD_SURFACE"), world.heights[0:16, 0:16])
        blocks = world.blocks[-16:32, :, -16:32]
    assert np.array_equal(World.open(tmp_path).blocks[-16:32, :, -16:32], blocks)


def test_an_edit_larger_than_the_cache_is_stored_only_by_the_save_and_lit_as_one(tmp_path):
    before = records(write_world(tmp_path, radius=9))
    with World.open(tmp_path, "r+", cache_mb=1) as world:
        ids = [world.states.id(name) for name in ("air", "air", "stone", "glowstone")]
        noise = np.random.default_rng(0).choice(ids, (304, 2, 304))
        world.blocks[-144:160, 31:33, -144:160] = noise
        assert len(world.loaded_chunks()) < 19 * 19
        assert records(tmp_path) == before
        world.save()
    world = World.open(tmp_path)
    assert np.array_equal(world.blocks[-144:160, 31:33, -144:160], noise)
    assert_light_is_stored(tmp_path, world)


@pytest.mark.parametrize(
    ("block", "maps"),
    [
        ("stone", "WORLD_SURFACE MOTION_BLOCKING OCEAN_FLOOR MOTION_BLOCKING_NO_LEAVES"),
        ("barrier", "WORLD_SURFACE MOTION_BLOCKING OCEAN_FLOOR MOTION_BLOCKING_NO_LEAVES"),
        ("oak_sign", "WORLD_SURFACE MOTION_BLOCKING OCEAN_FLOOR MOTION_BLOCKING_NO_LEAVES"),
        ("oak_leaves", "WORLD_SURFACE MOTION_BLOCKING OCEAN_FLOOR"),
        ("water", "WORLD_SURFACE MOTION_BLOCKING MOTION_BLOCKING_NO_LEAVES"),
        ("red_carpet", "WORLD_SURFACE"),
        ("ladder", "WORLD_SURFACE"),
    ],
)
def test_each_height_map_counts_the_blocks_that_minecrafts_does(tmp_path, block, maps):
    with World.open(write_world(tmp_path, radius=0), "r+") as world:
        world.set_block(2, 40, 5, block)
    for name in minecraft.MAPS:
        expected = np.full((16, 16), minecraft.FLOOR_Y)
        expected[2, 5] = 40 if name in maps.split() else minecraft.FLOOR_Y
        assert np.array_equal(minecraft.heights(read(tmp_path, 0, 0), name), expected), name


def test_cells_that_were_not_edited_keep_their_own_spelling_and_light(tmp_path):
    odd = [layouts.entry("oak_log"), layouts.entry("mod:lamp", lit="true"), layouts.entry("dirt")]
    root = minecraft.chunk(0, 0)
    root["sections"][0].update(layouts.section(0, odd, [2, 1] + [0] * 4094))
    root["sections"][0]["BlockLight"] = layouts.nibbles([0, 9] + [0] * 4094)
    with World.open(write_world(tmp_path, radius=0, chunks={(0, 0): root}), "r+") as world:
        world.set_block(0, 0, 0, "stone")
        world.set_block(15, 15, 15, "glowstone")
    chunk = read(tmp_path, 0, 0)
    section = chunk["sections"][0]
    new = [layouts.entry("stone"), layouts.entry("glowstone")]
    assert section["block_states"]["palette"] == [odd[1], odd[0], *new]
    assert anvil.light_levels(section, "BlockLight")[[1, 15], [0, 15], [0, 15]].tolist() == [9, 15]
    assert chunk["isLightOn"] == 0  # so that Minecraft adds the light of what Craton does not know


def test_a_chunk_that_minecraft_has_not_lit_gets_no_light(tmp_path):
    root = minecraft.chunk(0, 0, isLightOn=Byte(0))
    for section in root["sections"]:
        section.pop("SkyLight", None)
    before = records(write_world(tmp_path, radius=0, chunks={(0, 0): root}))
    with World.open(tmp_path, "r+") as world:
        world.set_block(0, 15, 0, "glowstone")
    assert changes(before, records(tmp_path)) == {("region", 0, 0): {"/sections/0/block_states"}}


def test_light_is_taken_away_from_a_chunk_that_waits_for_minecraft_to_light_it(tmp_path):
    root = minecraft.chunk(0, 0)
    root["sections"][0].update(layouts.section(0, [layouts.entry("mod:rock")]))
    with World.open(write_world(tmp_path, radius=0, chunks={(0, 0): root}), "r+") as world:
        world.set_block(8, 16, 8, "glowstone")
        world.save()
        assert read(tmp_path, 0, 0)["isLightOn"] == 0
        world.set_block(8, 16, 8, "air")
    assert not minecraft.light(read(tmp_path, 0, 0), "BlockLight", range(HEIGHT)).any()


@pytest.mark.parametrize(("version", "under_roof"), [(4440, 15), (4556, 14)])
def test_the_end_has_sky_light_since_1_21_9(tmp_path, version, under_roof):
    write_world(tmp_path, version, 0)
    minecraft.write_records(tmp_path / "DIM1", "region", {(0, 0): minecraft.chunk(0, 0, version)})
    with World.open(tmp_path, "r+", dimension="end") as world:
        world.set_block(8, 20, 8, "stone")
    sky = minecraft.light(read(tmp_path / "DIM1", 0, 0), "SkyLight", range(HEIGHT))
    assert sky[8, 19, 8] == under_roof


def test_a_height_map_whose_width_is_unclear_is_left_for_minecraft_to_make(tmp_path):
    maps = Compound({"WORLD_SURFACE": layouts.pack([16] * 256, 12)})
    root = minecraft.chunk(0, 0, Heightmaps=maps)
    with World.open(write_world(tmp_path, radius=0, chunks={(0, 0): root}), "r+") as world:
        world.set_block(1, 20, 0, "stone")
    assert read(tmp_path, 0, 0)["Heightmaps"] == {}


def test_papers_light_is_marked_as_initialised(tmp_path):
    root = minecraft.chunk(0, 0, isLightOn=Byte(0), **{"starlight.light_version": Int(9)})
    root["sections"][1]["starlight.blocklight_state"] = Int(1)
    with World.open(write_world(tmp_path, radius=0, chunks={(0, 0): root}), "r+") as world:
        world.set_block(8, 16, 8, "torch")
    section = read(tmp_path, 0, 0)["sections"][1]
    assert section["starlight.blocklight_state"] == 2
    assert anvil.light_levels(section, "BlockLight")[8, 0, 8] == 14


def test_a_section_that_the_chunk_lacks_is_added_in_its_place(tmp_path):
    root = minecraft.chunk(0, 0)
    del root["sections"][2]
    with World.open(write_world(tmp_path, radius=0, chunks={(0, 0): root}), "r+") as world:
        world.set_block(0, 40, 0, "stone")
    sections = read(tmp_path, 0, 0)["sections"]
    assert [section["Y"] for section in sections] == [0, 1, 2, 3]
    assert sections[2]["biomes"]["palette"] == ["minecraft:plains"]
    assert anvil.state_names(sections[2])[0, 8, 0] == "minecraft:stone"


def test_a_palette_of_bare_names_takes_a_state_with_properties(tmp_path):
    root = minecraft.chunk(0, 0, 5023)
    for section, name in zip(root["sections"], ["stone", "air", "air", "air"], strict=True):
        section["block_states"]["palette"] = List([String(f"minecraft:{name}")])
    with World.open(write_world(tmp_path, 5023, 0, {(0, 0): root}), "r+") as world:
        world.set_block(1, 1, 1, "oak_log[axis=x]")
    assert read(tmp_path, 0, 0)["sections"][0]["block_states"]["palette"].unpack() == [
        {"": "minecraft:stone"},
        {"id": "minecraft:oak_log", "properties": {"axis": "x"}},
    ]
    assert World.open(tmp_path).count_blocks() == {"minecraft:stone": 4095, "minecraft:oak_log": 1}


@pytest.mark.parametrize(
    ("version", "state", "spelling"),
    [
        (2975, "short_grass", "minecraft:grass"),
        (3955, "short_grass", "minecraft:short_grass"),
        (2975, "oak_leaves", "minecraft:oak_leaves[distance=7,persistent=false]"),
        (4671, "chain", "minecraft:iron_chain[axis=y,waterlogged=false]"),
    ],
)
def test_a_block_is_spelt_as_the_chunks_version_spells_it(tmp_path, version, state, spelling):
    with World.open(write_world(tmp_path, version, 0), "r+") as world:
        world.set_block(0, 16, 0, state)
    chunk = read(tmp_path, 0, 0)
    assert anvil.state_names(chunk["sections"][1])[0, 0, 0] == spelling
    assert chunk["DataVersion"] == version
    assert "Craton" not in chunk.snbt()


def edits_at(x, z, block="gold_block"):
    """Each way to change a block."""
    structure = craton.Structure.create((1, 1, 1))
    structure.blocks[:] = structure.states.id(block)
    return [
        lambda world: world.set_block(x, 15, z, block),
        lambda world: world.fill(np.s_[0 : x + 1, 15, 0 : z + 1], block),
        lambda world: world.replace(np.s_[0 : x + 1, 15:17, 0 : z + 1], ["stone", "air"], block),
        lambda world: world.paste(structure, x, 15, z),
    ]


OLD_SECTION = Compound({"Y": Byte(0), "Palette": List([layouts.entry("stone")])})
RETROGEN = Compound({"target_status": String("heightmaps")})
UNEDITABLE = {
    "missing": (None, "is missing or unfinished"),
    "begun": (minecraft.chunk(1, 0, Status=String("minecraft:features")), "unfinished"),
    "shallow": (
        minecraft.chunk(1, 0, Status=String("empty"), below_zero_retrogen=RETROGEN),
        "is unfinished",
    ),
    "old": (layouts.wrapped_chunk([OLD_SECTION], 2730, 1, 0), "is older than Minecraft 1.18"),
}


@pytest.mark.parametrize("unfinished", [False, True])
@pytest.mark.parametrize("kind", UNEDITABLE)
def test_an_edit_that_touches_a_chunk_that_cannot_be_patched_is_refused_whole(
    tmp_path, kind, unfinished
):
    root, cause = UNEDITABLE[kind]
    before = records(write_world(tmp_path, chunks={(1, 0): root}))
    others = [
        lambda world: world.biomes.__setitem__(np.s_[0:20, 0:4], "desert"),
        lambda world: world.set_block_entity(16, 15, 0, None),
    ]
    with World.open(tmp_path, "r+", unfinished=unfinished) as world:
        for edit in edits_at(16, 0) + others:
            with pytest.raises(RefusedError, match=rf"r\.0\.0\.mca: chunk \(1, 0\) .*{cause}"):
                edit(world)
        assert "minecraft:gold_block" not in world.count_blocks()
    assert records(tmp_path) == before


@pytest.mark.parametrize("kind", UNEDITABLE)
def test_water_and_light_stop_at_a_chunk_that_cannot_be_patched(tmp_path, kind):
    before = records(write_world(tmp_path, chunks={(1, 0): UNEDITABLE[kind][0]}))
    with World.open(tmp_path, "r+") as world:
        world.set_block(15, 20, 8, "glowstone")
        assert world.place_block(9, 16, 8, "water")
        world.tick(200, np.s_[0:32, 0:16])
        assert world.get_block(15, 16, 8).name == "minecraft:water"
    changed = changes(before, records(tmp_path))
    assert ("region", 0, 0) in changed
    assert ("region", 1, 0) not in changed


@pytest.mark.parametrize(
    ("block", "version", "release"),
    [("cherry_planks", 3337, "1.19.4"), ("mud", 2975, "1.18.2"), ("resin_block", 3955, "1.21.1")],
)
def test_a_block_is_refused_by_the_chunks_own_version(tmp_path, block, version, release):
    before = records(write_world(tmp_path, 4440, chunks={(1, 0): minecraft.chunk(1, 0, version)}))
    message = rf"chunk \(1, 0\) .* {re.escape(release)}, which cannot hold minecraft:{block}"
    with World.open(tmp_path, "r+") as world:
        for edit in edits_at(16, 0, block):
            with pytest.raises(RefusedError, match=message):
                edit(world)
        world.save()
        assert records(tmp_path) == before
        world.set_block(0, 15, 0, block)
    assert World.open(tmp_path).count_blocks()[f"minecraft:{block}"] == 1


def test_biomes_are_patched_and_refused_like_blocks(tmp_path):
    before = records(write_world(tmp_path, 3337))
    with World.open(tmp_path, "r+") as world:
        with pytest.raises(RefusedError, match="cannot hold minecraft:cherry_grove"):
            world.biomes[0:40, 0:40] = "cherry_grove"
        world.biomes[0:4, 16:20, 0:8] = "desert"
    assert changes(before, records(tmp_path)) == {("region", 0, 0): {"/sections/1/biomes"}}
    biomes = read(tmp_path, 0, 0)["sections"][1]["biomes"]
    names = np.array(biomes["palette"].unpack())[anvil.unpack(biomes["data"], 1, 64)]
    assert np.flatnonzero(names == "minecraft:desert").tolist() == [0, 4]


@pytest.mark.parametrize("release", VERSIONS)
def test_block_entities_take_the_form_of_the_chunks_version(tmp_path, release):
    version = VERSIONS[release]
    with World.create(generator="void") as source:
        source.set_block(0, 0, 0, "chest")
        sword = {"id": "minecraft:iron_sword", "count": 1, "components": {"minecraft:damage": 9}}
        source.set_block_entity(0, 0, 0, {"Items": [{"Slot": craton.nbt.Byte(2), **sword}]})
        chest = source.copy(np.s_[0:1, 0:1, 0:1])
    with World.open(write_world(tmp_path, version, 0), "r+") as world:
        world.paste(chest, 1, 16, 1)
        world.set_block(2, 16, 2, "oak_sign")
        world.set_sign(2, 16, 2, ["Shop"])
        world.set_block(3, 16, 3, "furnace")
    chunk = read(tmp_path, 0, 0)
    entities = {int(entity["x"]): entity.unpack() for entity in chunk["block_entities"]}
    assert chunk["DataVersion"] == version
    assert entities[3]["id"] == "minecraft:furnace"
    old_sword = {"id": "minecraft:iron_sword", "Count": 1, "tag": {"Damage": 9}}
    assert entities[1]["Items"] == [{"Slot": 2, **(sword if version >= 3837 else old_sword)}]
    line = entities[2]["front_text"]["messages"][0] if version >= 3463 else entities[2]["Text1"]
    assert line in (["Shop"] if version >= 4325 else ['"Shop"', '{"text":"Shop"}'])


@pytest.mark.parametrize(("version", "first"), [(3955, '{"text":"a"}'), (4440, {"text": "a"})])
def test_a_hand_written_side_of_a_sign_gets_exactly_four_lines(tmp_path, version, first):
    with World.open(write_world(tmp_path, version, 0), "r+") as world:
        world.set_block(2, 16, 2, "oak_sign")
        world.set_block_entity(2, 16, 2, {"front_text": {"messages": [{"text": "a"}]}})
        with pytest.raises(RefusedError, match="fifth line"):
            world.set_block_entity(2, 16, 2, {"back_text": {"messages": list("abcde")}})
    lines = read(tmp_path, 0, 0)["block_entities"][0]["front_text"]["messages"].unpack()
    assert lines == [first, *['""' if version < 4325 else {"": ""}] * 3]


def test_a_replaced_block_loses_its_block_entity_and_the_others_stay_as_they_are(tmp_path):
    chests = [
        nbtlib.parse_nbt(
            f'{{id: "minecraft:chest", x: {x}, y: 0, z: 0, Lock: "k", keepPacked: 0b}}'
        )
        for x in range(3)
    ]
    root = minecraft.chunk(0, 0, 2975, block_entities=List(chests))
    palette = [layouts.entry("stone"), layouts.entry("chest")]
    root["sections"][0].update(layouts.section(0, palette, [1] * 4 + [0] * 4092))
    with World.open(write_world(tmp_path, 2975, 0, {(0, 0): root}), "r+") as world:
        world.set_block(0, 0, 0, "stone")
        world.set_block(1, 0, 0, "stone")
        world.set_block(1, 0, 0, "chest")
    kept, emptied = read(tmp_path, 0, 0)["block_entities"]  # the fourth chest had none
    assert kept == chests[2]
    assert emptied.unpack() == {"id": "minecraft:chest", "x": 1, "y": 0, "z": 0, "Items": []}


def chests_with_an_experiment(folder):
    """Minecraft 1.20.4 had the crafter only as an experiment."""
    items = '[{Slot: 40b, id: "minecraft:crafter", Count: 1b}]'
    chests = [
        nbtlib.parse_nbt(f'{{x: {x}, Items: {items}, y: 0, id: "minecraft:chest", z: 0}}')
        for x in range(2)
    ]
    root = minecraft.chunk(0, 0, 3700, block_entities=List(chests))
    palette = [layouts.entry("stone"), layouts.entry("chest")]
    root["sections"][0].update(layouts.section(0, palette, [1] * 2 + [0] * 4094))
    return write_world(folder, 3700, 0, {(0, 0): root})


def test_a_block_entity_that_is_set_as_it_was_read_changes_nothing(tmp_path):
    before = records(chests_with_an_experiment(tmp_path))
    with World.open(tmp_path, "r+") as world:
        world.set_block_entity(0, 0, 0, world.block_entity(0, 0, 0))
    assert records(tmp_path) == before


def test_a_chest_keeps_what_only_an_experiment_or_a_server_allowed_and_gains_no_more(tmp_path):
    with World.open(chests_with_an_experiment(tmp_path), "r+") as world:
        tags = world.block_entity(0, 0, 0)
        tags["Items"].append({"id": "minecraft:apple", "count": 2})
        world.set_block_entity(0, 0, 0, tags)
        stacks = [tuple(each.values()) for each in world.block_entity(0, 0, 0)["Items"]]
        assert stacks == [(40, "minecraft:crafter", 1), (0, "minecraft:apple", 2)]
        tags["Items"].append({"id": "minecraft:copper_bulb", "count": 1})
        with pytest.raises(RefusedError, match="has no item minecraft:copper_bulb"):
            world.set_block_entity(0, 0, 0, tags)


def test_pending_ticks_are_stored_and_the_chunks_own_are_kept(tmp_path):
    own = nbtlib.parse_nbt('{i: "minecraft:repeater", x: 1, y: 1, z: 1, t: 2, p: -1}')
    root = minecraft.chunk(0, 0, block_ticks=List([own]))
    with World.open(write_world(tmp_path, radius=0, chunks={(0, 0): root}), "r+") as world:
        world.place_block(8, 16, 8, "water")
    chunk = read(tmp_path, 0, 0)
    assert chunk["block_ticks"] == [own]
    assert [tick["i"] for tick in chunk["fluid_ticks"]] == ["minecraft:water"]


@pytest.mark.parametrize("is_converted", [False, True])
def test_points_of_interest_follow_the_blocks(tmp_path, is_converted):
    folder = write_world(tmp_path / "w", radius=1)
    with World.open(folder, "r+") as world:
        for x, block in enumerate(["lectern", "loom", "composter"]):
            world.set_block(x, 16, 0, block)
        world.set_block(0, 40, 0, "barrel")
    assert minecraft.points(read(folder, 0, 0, "poi"))[0] == (0, 16, 0, "minecraft:librarian", 1)
    claimed = [(0, 16, 0, "minecraft:librarian", 0), (0, 40, 0, "minecraft:fisherman", 0)]
    others = [(1, 16, 0, "minecraft:shepherd", 0), (2, 16, 0, "minecraft:farmer", 0)]
    minecraft.write_records(folder, "poi", {(0, 0): minecraft.poi_record(*claimed, *others)})
    if is_converted:
        craton.worlds.convert(folder, tmp_path / "copy")
        folder = tmp_path / "copy"
    with World.open(folder, "r+") as world:
        world.set_block(1, 16, 0, "air")
        world.set_block(2, 16, 0, "bell")
        world.place_block(5, 16, 5, "red_bed", look="north")
    record = read(folder, 0, 0, "poi")
    new = [(2, 16, 0, "minecraft:meeting", 32), (5, 16, 4, "minecraft:home", 1)]
    assert minecraft.points(record) == claimed + new
    assert {y: int(section["Valid"]) for y, section in record["Sections"].items()} == {
        "1": 0,
        "2": 1,
    }


def test_entities_stay_where_they_are(tmp_path):
    inside = minecraft.entity_record(0, 0, "pig")["Entities"]
    write_world(tmp_path, chunks={(0, 0): minecraft.chunk(0, 0, entities=inside)})
    minecraft.write_records(tmp_path, "entities", {(0, 0): minecraft.entity_record(0, 0, "cow")})
    before = records(tmp_path)
    with World.open(tmp_path, "r+") as world:
        world.set_block(3, 5, 3, "gold_block")
    assert changes(before, records(tmp_path)) == {("region", 0, 0): {"/sections/0/block_states"}}


def test_a_damaged_neighbour_is_left_alone(tmp_path):
    broken = layouts.record(minecraft.chunk(1, 0))[:40]
    before = records(write_world(tmp_path, chunks={(1, 0): broken}))
    with World.open(tmp_path, "r+") as world:
        world.set_block(15, 16, 0, "torch")
        with pytest.raises(craton.DamagedError):
            world.set_block(16, 16, 0, "torch")
    assert records(tmp_path)["region", 1, 0] == before["region", 1, 0]
    assert World.open(tmp_path).get_block(15, 16, 0).name == "minecraft:torch"


def test_a_world_from_before_1_18_is_refused(tmp_path):
    layouts.write_region(tmp_path, {(1, 0): UNEDITABLE["old"][0]})
    with pytest.raises(RefusedError, match=r"before Minecraft 1\.18 .*convert"):
        World.open(tmp_path, "r+")
    assert not (tmp_path / "session.lock").exists()


def test_a_world_that_minecraft_has_open_is_refused(tmp_path):
    write_world(tmp_path, radius=0)
    (tmp_path / "session.lock").write_text("☃")
    hold = "import fcntl, sys; f = open(sys.argv[1], 'r+'); fcntl.lockf(f, fcntl.LOCK_EX); print()"
    command = [sys.executable, "-uc", f"{hold}; input()", tmp_path / "session.lock"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        game.stdout.readline()
        with pytest.raises(RefusedError, match=r"open for writing.*Minecraft"):
            World.open(tmp_path, "r+")
        game.communicate(b"\n")
    World.open(tmp_path, "r+").close()
    assert (tmp_path / "session.lock").read_text() == "☃"


def test_a_player_is_remembered_and_walking_past_flowing_water_rewrites_nothing(tmp_path):
    with World.open(write_world(tmp_path), "r+") as world:
        world.place_block(8, 16, 8, "water")
    before, level = records(tmp_path), (tmp_path / "level.dat").read_bytes()
    with World.open(tmp_path, "r+") as world:
        game = craton.Game(world)
        game.step(60, forward=1)
        position = game.player.position
        assert world.get_block(9, 16, 8).name == "minecraft:water"
    assert records(tmp_path) == before
    assert (tmp_path / "level.dat").read_bytes() == level
    with World.open(tmp_path, "r+") as world:
        assert craton.Game(world).player.position == pytest.approx(position)


@pytest.mark.integration
@pytest.mark.parametrize(
    ("name", "dimension", "part"),
    [
        ("java-1.19.4-village", "overworld", "."),
        ("java-1.20.5-items", "overworld", "."),
        ("java-26.1", "overworld", "dimensions/minecraft/overworld"),
        ("paper-1.20-split/world", "overworld", "."),
        ("paper-1.20-split/world", "nether", "../world_nether/DIM-1"),
    ],
)
def test_a_real_save_keeps_all_that_was_not_edited(samples, tmp_path, name, dimension, part):
    top = name.split("/")[0]
    shutil.copytree(samples / "saves" / top, tmp_path / top, copy_function=shutil.copyfile)
    folder = tmp_path / name / part
    before = records(folder)
    with World.open(tmp_path / name, "r+", dimension=dimension) as world:
        cx, cz = world.chunks()[len(world.chunks()) // 2].tolist()
        x, z = cx * 16, cz * 16
        y = int(world.heights[x, z]) + 1
        world.set_block(x, y, z, "glowstone")
        blocks = world.blocks[x : x + 16, :, z : z + 16]
        bottom, height = world.min_y, world.height
    after = records(folder)
    changed = {key: without_light(paths) for key, paths in changes(before, after).items()}
    maps = {f"/Heightmaps/{name}" for name in minecraft.MAPS}
    assert changed.pop(("region", cx, cz)) == {f"/sections/{y >> 4}/block_states"} | maps
    assert all(max(abs(key[1] - cx), abs(key[2] - cz)) == 1 for key in changed)
    assert not any(changed.values())
    chunk = minecraft.parse(after["region", cx, cz])
    assert minecraft.heights(chunk, "MOTION_BLOCKING", height)[0, 0] + bottom == y
    levels = minecraft.light(chunk, "BlockLight", range(bottom, bottom + height))
    assert levels[0, y - bottom : y - bottom + 3, 0].tolist() == [15, 14, 13]
    reopened = World.open(tmp_path / name, dimension=dimension)
    assert np.array_equal(reopened.blocks[x : x + 16, :, z : z + 16], blocks)
