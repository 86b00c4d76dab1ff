"""The quirks of real worlds that no sample has."""

import gzip
import io
import random
import zlib

import nbtlib
import numpy as np
import pytest
from nbtlib import Byte, ByteArray, Compound, IntArray, List, String, parse_nbt

import craton
from support import anvil, square
from support import layouts as build
from support.layouts import chunk, entry, section, wrapped_chunk, write_region

COLOURS = ["white", "orange", "magenta", "lime", "pink", "gray", "cyan", "blue", "red"]
NAMES = [f"minecraft:{colour}_{kind}" for colour in COLOURS for kind in ("wool", "concrete")]
INDICES = np.random.default_rng(1).integers(len(NAMES), size=4096)
STONE = {"minecraft:stone": 4096}


def opened(folder, root, **options):
    write_region(folder, {(0, 0): root})
    return craton.World.open(folder, **options)


def assert_has_the_colours(world, y=0):
    names = [
        world.states[id].name for id in world.blocks[0:16, y : y + 16, 0:16].transpose(1, 2, 0).flat
    ]
    assert names == [NAMES[index] for index in INDICES]


def colourful(y=0, **options):
    return section(y, [entry(name) for name in NAMES], INDICES, **options)


@pytest.mark.parametrize("outside", [False, True])
@pytest.mark.parametrize("compression", build.COMPRESSORS)
def test_each_compression_is_read_inside_the_region_and_beside_it(tmp_path, compression, outside):
    record = build.record(chunk(-33, 5, [colourful()]), compression)
    path = write_region(
        tmp_path, {(-33, 5): b"\0\0\0\1" + bytes([128 + compression]) if outside else record}
    )
    if outside:
        path.with_name("c.-33.5.mcc").write_bytes(record[5:])
    counts = craton.World.open(tmp_path).count_blocks()
    assert counts == dict(zip(NAMES, np.bincount(INDICES).tolist(), strict=True))


def test_a_flipped_bit_in_lz4_data_is_damage(tmp_path):
    record = bytearray(build.record(chunk(sections=[colourful()]), 4))
    record[-200] ^= 1
    with pytest.raises(craton.DamagedError, match=r"chunk \(0, 0\): the LZ4 data"):
        opened(tmp_path, bytes(record)).count_blocks()


def test_empty_files_short_lengths_and_an_unpadded_end_are_no_damage(tmp_path):
    record = build.record(chunk())
    short = (len(record) - 5).to_bytes(4, "big") + record[4:]
    path = write_region(tmp_path, {(1, 0): chunk(1), (0, 0): short}, padded=False)
    path.with_name("r.-1.0.mca").touch()
    path.with_name("r.1.0.mca").write_bytes(bytes(8192))
    path.with_name("r.0.0.mca.backup").write_text("not a region")
    world = craton.World.open(tmp_path)
    assert world.chunks().tolist() == [[0, 0], [1, 0]]
    assert world.sky_light[-1:1, 16, 0].tolist() == [0, 15]
    assert (world.count_blocks(), world.damaged) == ({"minecraft:stone": 8192}, [])


def test_a_chunk_longer_than_its_entry_can_say_is_read_by_its_own_length(tmp_path):
    noise = ByteArray(np.random.default_rng(1).integers(-128, 128, 1_200_000))
    assert opened(tmp_path, chunk(noise=noise)).count_blocks() == STONE


@pytest.mark.parametrize(("version", "spanning"), [(1519, True), (2528, True), (2529, False)])
def test_packing_follows_each_chunks_own_version(tmp_path, version, spanning):
    tags = {
        "Palette": List([entry(name) for name in NAMES]),
        "BlockStates": build.pack(INDICES, 5, spanning),
    }
    light_only = Compound({"Y": Byte(-1), "SkyLight": ByteArray(np.zeros(2048))})
    build.write_level(tmp_path, "{DataVersion: 3955}")
    root = wrapped_chunk(
        [light_only, Compound({"Y": Byte(2), **tags})], version, Status=String("full")
    )
    assert_has_the_colours(opened(tmp_path, root), 32)


def test_the_snapshots_that_had_new_sections_in_the_old_wrapper_are_read(tmp_path):
    assert_has_the_colours(opened(tmp_path, wrapped_chunk([colourful(-3)], 2836)), -48)


def test_an_array_may_be_wider_than_its_palette_needs(tmp_path):
    assert_has_the_colours(opened(tmp_path, chunk(sections=[colourful(bits=7)])))


def test_the_palettes_of_26_3_and_their_omitted_defaults(tmp_path):
    mixed = parse_nbt(
        '[{"":"minecraft:oak_log"},{id:"minecraft:oak_slab",properties:{type:"top"}},{id:"iron_chain"}]'
    )
    sections = [section(0, mixed, np.arange(4096) % 3), section(1, [String("minecraft:oak_slab")])]
    world = opened(tmp_path, chunk(sections=sections, version=5023))
    assert [str(world.get_block(*at)) for at in [(0, 0, 0), (1, 0, 0), (2, 0, 0), (0, 16, 0)]] == [
        "minecraft:oak_log[axis=y]",
        "minecraft:oak_slab[type=top,waterlogged=false]",
        "minecraft:chain[axis=y,waterlogged=false]",
        "minecraft:oak_slab[type=bottom,waterlogged=false]",
    ]


def test_modded_blocks_biomes_and_properties_survive_a_conversion(tmp_path):
    palette = [entry("mod:pipe", flow="east"), entry("oak_fence", glow="true"), entry("grass")]
    tag = section(0, palette, np.arange(4096) % 3)
    tag["biomes"] = parse_nbt('{palette:["mod:bog"]}')
    write_region(tmp_path / "old", {(0, 0): chunk(sections=[tag], version=3120)})
    craton.worlds.convert(tmp_path / "old", tmp_path / "new")
    world = craton.World.open(tmp_path / "new")
    pipe, fence, grass = (world.get_block(x, 0, 0) for x in range(3))
    assert (str(pipe), fence.properties["glow"]) == ("mod:pipe[flow=east]", "true")
    assert grass.name == "minecraft:short_grass"
    biome = world.biomes[0, 0, 0]
    assert world.biome_names[biome] == "mod:bog"


def numbered_section(y, ids, data=0, high=None):
    tags = {"Y": Byte(y), "Blocks": ByteArray(np.full(4096, ids, np.uint8).view(np.int8))}
    tags["Data"] = build.nibbles(np.full(4096, data))
    return Compound(tags | ({"Add": build.nibbles(np.full(4096, high))} if high else {}))


def test_ids_are_unsigned_and_add_gives_their_high_bits(tmp_path):
    root = wrapped_chunk([numbered_section(0, 251, 14), numbered_section(15, 1, 3, high=9)])
    world = opened(tmp_path, root)
    assert world.get_block(0, 0, 0).name == "minecraft:red_concrete"
    assert str(world.get_block(0, 255, 0)) == "craton:numeric_2305[data=3]"


def test_old_blocks_take_what_their_other_half_or_their_block_entity_knew(tmp_path):
    sections = [numbered_section(0, 175, 4), numbered_section(1, 175, 8), numbered_section(3, 26)]
    beds = parse_nbt('[{id:"minecraft:bed",x:1,y:48,z:0,color:11}]')
    world = opened(tmp_path, wrapped_chunk(sections, 1343, TileEntities=beds))
    assert str(world.get_block(0, 16, 0)) == "minecraft:rose_bush[half=upper]"
    assert [world.get_block(x, 48, 0).name for x in (0, 1)] == [
        "minecraft:red_bed",
        "minecraft:blue_bed",
    ]


@pytest.mark.parametrize(
    ("biomes", "wanted"),
    [
        (ByteArray(np.tile(np.repeat([2, -127], 8), 16)), ["desert", "sunflower_plains"] * 2),
        (IntArray(np.tile(np.repeat([3, 12], 8), 16)), ["windswept_hills", "snowy_plains"] * 2),
        (IntArray(np.repeat([2, 4], 512)), ["desert", "desert", "forest", "forest"]),
        (IntArray([2] * 7), ["plains"] * 4),
    ],
    ids=["bytes", "ints", "cells", "odd"],
)
def test_numbered_biomes_of_each_shape(tmp_path, biomes, wanted):
    world = opened(tmp_path, wrapped_chunk([numbered_section(0, 1)], Biomes=biomes))
    ids = [world.biomes[x, y, 3] for y in (0, 200) for x in (0, 15)]
    assert [world.biome_names[id] for id in ids] == [f"minecraft:{name}" for name in wanted]


@pytest.mark.parametrize(
    ("tags", "is_finished"),
    [
        ('{Status:"postprocessed"}', True),
        ('{Status:"full"}', True),
        ('{Status:"minecraft:features"}', False),
        ('{Status:"empty",below_zero_retrogen:{target_status:"minecraft:heightmaps"}}', True),
        ('{Status:"empty",below_zero_retrogen:{target_status:"noise"}}', False),
    ],
)
def test_unfinished_chunks_are_left_out_unless_asked_for(tmp_path, tags, is_finished):
    world = opened(tmp_path, chunk(**parse_nbt(tags)))
    assert (len(world.chunks()), world.count_blocks()) == ((1, STONE) if is_finished else (0, {}))
    assert craton.World.open(tmp_path, unfinished=True).count_blocks() == STONE


def test_the_height_is_that_of_the_chunks(tmp_path):
    world = opened(tmp_path, chunk(sections=[colourful(-20), colourful(40)]))
    assert (world.min_y, world.height) == (-320, 976)
    assert_has_the_colours(world, 640)


@pytest.mark.parametrize("name", ["chunk-1.17.1-custom-height", "chunk-unicode"])
def test_real_chunks_of_an_odd_height_or_with_odd_text_convert(samples, tmp_path, name):
    data = (samples / "worlds" / "nbt" / f"{name}.nbt").read_bytes()
    level = nbtlib.File.parse(io.BytesIO(data))["Level"]
    place, payload = (int(level["xPos"]), int(level["zPos"])), b"\2" + zlib.compress(data)
    write_region(tmp_path / "old", {place: len(payload).to_bytes(4, "big") + payload})
    report = craton.worlds.convert(tmp_path / "old", tmp_path / "new", unfinished=True)
    assert (report["chunks"], report["block_entities"]) == (1, len(level["TileEntities"]))
    lowest = min(int(tag["Y"]) for tag in level["Sections"] if "Palette" in tag)
    assert craton.World.open(tmp_path / "new").heights[place[0] * 16, place[1] * 16] >= lowest * 16
    start, size = anvil.location(tmp_path / "new", *place)
    saved = zlib.decompress(
        anvil.region_path(tmp_path / "new", *place).read_bytes()[start + 5 : start + size]
    )
    assert saved.count(b"\xed\xa0") >= data[data.find(b"TileEntities") :].count(b"\xed\xa0\xbd\xed")


@pytest.mark.parametrize(
    ("dimension", "folder"),
    [
        ("overworld", "dimensions/minecraft/overworld"),
        ("nether", "DIM-1"),
        ("minecraft:the_nether", "dimensions/minecraft/the_nether"),
        ("end", "DIM1"),
        ("pack:sky/high", "dimensions/pack/sky/high"),
        ("DIM7", "DIM7"),
    ],
)
def test_each_dimension_is_found(tmp_path, dimension, folder):
    build.write_level(tmp_path, "{DataVersion: 4786}")
    write_region(tmp_path, {(5, 5): chunk(5, 5)})
    write_region(tmp_path / folder, {(0, 0): chunk()})
    world = craton.World.open(tmp_path, dimension=dimension)
    assert world.chunks().tolist() == [[0, 0]]
    assert (world.min_y, world.height) == ((-64, 384) if dimension == "overworld" else (0, 256))
    assert craton.worlds.check(tmp_path)["chunks"] == (1 if dimension == "overworld" else 2)


def test_a_dimension_that_is_absent_or_misspelled_is_named(tmp_path):
    write_region(tmp_path, {(0, 0): chunk()})
    with pytest.raises(craton.NotFoundError, match="no dimension 'end'"):
        craton.World.open(tmp_path, dimension="end")
    for name in ("hell", "a:../../b"):
        with pytest.raises(ValueError, match="choose overworld, nether, end"):
            craton.World.open(tmp_path, dimension=name)


def test_the_seed_and_spawn_of_26_1(tmp_path):
    write_region(tmp_path, {place: chunk(*place) for place in square(0, 6)})
    build.write_level(tmp_path, "{DataVersion: 4786, spawn: {pos: [I; 85, 70, 3]}}")
    (tmp_path / "data" / "minecraft").mkdir(parents=True)
    settings = nbtlib.File(parse_nbt("{data: {seed: -77L}}"))
    settings.save(tmp_path / "data" / "minecraft" / "world_gen_settings.dat", gzipped=True)
    craton.worlds.convert(tmp_path, tmp_path / "new")
    with craton.World.open(tmp_path / "new", "r+") as world:
        assert (world.seed, craton.Game(world, distance=1).player.position) == (
            -77,
            (88.5, 16, 8.5),
        )


@pytest.mark.parametrize(
    "level", [None, b"", gzip.compress(b"\x0a\0\0\0")], ids=["none", "cut", "bare"]
)
def test_a_world_opens_whatever_its_level_and_from_its_region_folder(tmp_path, level):
    write_region(tmp_path, {(0, 0): chunk()})
    write_region(tmp_path, {(1, 1): b"left over from before Anvil"}, extension="mcr")
    if level is not None:
        (tmp_path / "level.dat").write_bytes(level)
    for folder in (tmp_path, tmp_path / "region"):
        assert craton.World.open(folder).count_blocks() == STONE
    assert len(craton.World.open(tmp_path).damaged) == (level == b"")


def test_a_bedrock_world_is_called_that(tmp_path):
    (tmp_path / "db").mkdir()
    (tmp_path / "db" / "CURRENT").touch()
    (tmp_path / "level.dat").write_bytes(b"\x0a\0\0\0\x10\0\0\0")
    with pytest.raises(craton.UnsupportedError, match="Bedrock Edition"):
        craton.World.open(tmp_path)


def test_a_scan_keeps_little_of_a_large_world_in_memory(tmp_path):
    for rx, rz in square(0, 2):
        places = [(rx * 32 + x, rz * 32 + z) for x, z in square(0, 28)]
        write_region(tmp_path, {place: chunk(*place) for place in places})
    world = craton.World.open(tmp_path)
    assert len(world.loaded_chunks()) == 0
    world.get_block(0, 0, 0)
    assert world.count_blocks() == {"minecraft:stone": 4096 * 4 * 28 * 28}
    assert [0, 0] in world.loaded_chunks().tolist()
    assert len(world.loaded_chunks()) <= 513


@pytest.mark.parametrize("layout", ["named", "spanning", "numbered"])
def test_no_changed_byte_crashes_the_reader_or_costs_another_chunk(tmp_path, layout):
    palette, small = [entry("stone"), entry("oak_log", axis="x")], INDICES % 2
    tags = parse_nbt('{TileEntities:[{id:"Chest",x:1,y:2,z:3}],TileTicks:[{i:1,x:0,y:0,z:0,t:1}]}')
    old = Compound({"Y": Byte(0), "Palette": List(palette), "BlockStates": build.pack(small, 4)})
    generator, records = random.Random(layout), {}
    for cx, cz in square(0, 16):
        root = {
            "named": lambda: chunk(cx, cz, [section(0, palette[:1]), section(1, palette[1:])]),  # noqa: B023
            "spanning": lambda: wrapped_chunk([old], 1519, cx, cz, **tags),  # noqa: B023
            "numbered": lambda: wrapped_chunk([numbered_section(0, 1)], None, cx, cz, **tags),  # noqa: B023
        }[layout]()
        record = bytearray(build.record(root, 3))
        for _ in range(generator.randint(1, 3) if cx else 0):
            record[generator.randint(-140, 140) % len(record)] = generator.choice(
                [0, 1, 9, 10, 127, 255]
            )
        records[cx, cz] = bytes(record)
    write_region(tmp_path, records)
    world = craton.World.open(tmp_path, on_damage="skip")
    assert world.count_blocks()["minecraft:stone"] > 16 * 2000
    assert len(world.damaged) > 50
    assert all(damage.chunk[0] != 0 for damage in world.damaged)


@pytest.mark.parametrize(("floor", "min_y"), [(0, -64), (-30, -480)])
def test_a_world_that_is_too_high_gives_up_its_air_and_keeps_its_land(tmp_path, floor, min_y):
    sections = [section(y, [entry("stone" if floor <= y < 4 else "air")]) for y in range(-127, 127)]
    world = opened(tmp_path, chunk(sections=sections))
    assert (world.min_y, world.height) == (min_y, 1024)
    assert world.count_blocks() == {"minecraft:stone": (4 - floor) * 4096}


@pytest.mark.parametrize("biomes", ["{}", "{palette: []}"])
def test_biomes_that_a_tool_left_empty_cost_no_blocks(tmp_path, biomes):
    floor = Compound(section(0, [entry("stone")]) | {"biomes": parse_nbt(biomes)})
    assert opened(tmp_path, chunk(sections=[floor])).count_blocks() == STONE


def test_an_old_section_that_a_tool_left_empty_is_air(tmp_path):
    sections = parse_nbt("""[{Y: 0b, Palette: [{Name: "minecraft:stone"}]},
        {Y: 1b, Palette: [], BlockStates: [L;]}]""")
    assert opened(tmp_path, wrapped_chunk(sections, 2586)).count_blocks() == STONE


@pytest.mark.parametrize(
    "tags",
    [
        section(0, [entry("stone\0brick")]),
        section(0, [entry("mod:thing", kind="a\0b")]),
        section(0, [entry("mod:thing", **{"a\0b": "c"})]),
        section(0, [entry("stone")]) | {"biomes": parse_nbt('{palette: ["mod:a\0b"]}')},
    ],
)
def test_a_name_with_a_nul_is_damage_and_is_not_cut_short(tmp_path, tags):
    with pytest.raises(craton.CratonError, match=r"r\.0\.0\.mca.* has a NUL in its name"):
        opened(tmp_path, chunk(sections=[Compound(tags)])).count_blocks()
