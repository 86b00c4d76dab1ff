"""What mods and data packs change: numeric ids, sections' layouts, and heights."""

import json

import nbtlib
import numpy as np
import pytest
from nbtlib import Byte, ByteArray, Compound, IntArray, List, String, parse_nbt

import craton
from craton import World
from support.layouts import (
    chunk,
    entry,
    nibbles,
    pack,
    wrapped_chunk,
    write_level,
    write_region,
    write_zip,
)

BLOCKS = {"minecraft:stone": 1, "tin:ore": 253, "Crates|Core:bigCrate": 235, "tin:pipe": 3000}


def byte_array(values, dtype="u1"):
    return ByteArray(np.frombuffer(np.asarray(values).astype(dtype).tobytes(), np.int8))


def row(*values):
    """The first cells of a section, along x."""
    return np.pad(values, (0, 4096 - len(values)))


def plain_section(ids, data):
    return {
        "Blocks": byte_array(ids & 255),
        "Add": nibbles(ids >> 8 & 15),
        "Data": nibbles(data & 15),
    }


def first_states(folder, tags, count, **more):
    write_region(folder, {(0, 0): wrapped_chunk([Compound({"Y": Byte(0), **tags})], **more)})
    world = World.open(folder)
    return [str(world.get_block(x, 0, 0)).removeprefix("minecraft:") for x in range(count)]


def listed(numbers, prefix=""):
    pairs = [{"K": String(prefix + name), "V": nbtlib.Int(id)} for name, id in numbers.items()]
    return List[Compound](map(Compound, pairs))


def registries(**kinds):
    lists = {name.replace("_", ":"): Compound({"ids": listed(ids)}) for name, ids in kinds.items()}
    return Compound({"Registries": Compound(lists)})


@pytest.mark.parametrize(
    "forge",
    [
        Compound({"ItemData": List[Compound]([*listed(BLOCKS, "\1"), *listed({"a:b": 41}, "\2")])}),
        registries(fml_blocks=BLOCKS, fml_items={"a:b": 41}),
        registries(minecraft_blocks=BLOCKS, minecraft_items={"a:b": 41}),
    ],
    ids=["1.7", "1.8", "1.12"],
)
@pytest.mark.parametrize("name", ["level.dat", "level.dat_old"])
def test_forges_registry_names_mods_blocks(tmp_path, forge, name):
    write_level(tmp_path, "{}", FML=forge)
    (tmp_path / "level.dat").rename(tmp_path / name)
    tags = plain_section(row(1, 253, 235, 3000, 3001, 41), row(1, 0, 5, 0, 2))
    wanted = ["granite", "tin:ore", "Crates|Core:bigCrate[data=5]", "tin:pipe"]
    wanted += ["craton:numeric_3001[data=2]", "gold_block"]
    assert first_states(tmp_path, tags, 6) == wanted
    craton.worlds.convert(tmp_path / "region", tmp_path / "new")
    assert World.open(tmp_path / "new").count_blocks() == World.open(tmp_path).count_blocks()


def test_minecrafts_blocks_that_a_mod_had_pushed_aside_are_found(tmp_path):
    moved = {"minecraft:concrete": 252, "minecraft:concrete_powder": 2000, "minecraft:slime": 900}
    write_level(tmp_path, "{}", FML=registries(minecraft_blocks=moved | {"tin:ore": 251}))
    tags = plain_section(row(251, 252, 2000, 900), row(0, 14, 4))
    wanted = ["tin:ore", "red_concrete", "yellow_concrete_powder", "slime_block"]
    assert first_states(tmp_path, tags, 4) == wanted


def test_forges_registry_names_mods_biomes(tmp_path):
    biomes = {"minecraft:desert": 2, "tin:orchard": 44}
    write_level(tmp_path, "{}", FML=registries(minecraft_biomes=biomes))
    numbers = byte_array(np.where(np.arange(256) < 128, 2, 44))
    first_states(tmp_path, plain_section(row(1), row(0)), 1, Biomes=numbers)
    world = World.open(tmp_path)
    found = [world.biomes[0, 0], world.biomes[0, 15]]
    assert [world.biome_names[id] for id in found] == list(biomes)


def just_enough_ids(ids, data):
    palette, indices = np.unique(ids << 4 | data, return_inverse=True)
    indices = indices + 40  # so that both arrays hold some of an index
    tags = {"Blocks": byte_array(indices >> 4), "Data": nibbles(indices & 15)}
    return tags | {"Palette": IntArray([7 << 4] * 40 + palette.tolist())}


def not_enough_ids(ids, data):
    return {"Blocks16": byte_array(ids, ">u2"), "Data": nibbles(data)}


def not_enough_ids_beside_the_old_arrays(ids, data):
    wide = {"Blocks16": byte_array(ids, ">u2"), "Data16": byte_array(data, ">u2")}
    return plain_section(np.where(ids < 4096, ids, 1), data) | wide


def not_enough_ids_of_1_12(ids, data):
    return plain_section(ids, data) | {"Add2": nibbles(ids >> 12)}


def endless_ids(ids, data):
    tags = {"BlocksB2Hi": nibbles(ids >> 12 & 15), "BlocksB3": byte_array(ids >> 16)}
    tags |= {"Data1High": nibbles(data >> 4 & 15), "Data2": byte_array(data >> 8)}
    return plain_section(ids, data) | tags


@pytest.mark.parametrize(
    ("layout", "id", "data"),
    [
        (just_enough_ids, 70000, 9),
        (not_enough_ids, 31000, 9),
        (not_enough_ids_beside_the_old_arrays, 31000, 700),
        (not_enough_ids_of_1_12, 31000, 9),
        (endless_ids, 70000, 700),
    ],
)
def test_sections_with_ids_past_4095(tmp_path, layout, id, data):
    write_level(tmp_path, "{}", FML=registries(minecraft_blocks={"tin:ore": id}))
    tags = layout(row(1, 35, id, id + 1), row(0, 14, data, 0))
    wanted = [
        "stone",
        "red_wool",
        f"tin:ore[data={data}]",
        f"craton:numeric_{id + 1}[data=0]",
        "air",
    ]
    assert first_states(tmp_path, tags, 5) == wanted


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"Palette": IntArray([0])}, "index 16 is past its palette of 1"),
        ({"Blocks16": byte_array([1])}, "no Blocks16 of 8192 bytes"),
    ],
)
def test_a_faulty_section_of_a_mod_is_damage(tmp_path, fault, message):
    with pytest.raises(craton.DamagedError, match=message):
        first_states(tmp_path, plain_section(row(1), row(0)) | fault, 1)


def test_a_real_forge_world_has_its_mods_blocks(samples):
    folder = samples / "saves" / "forge-1.12.2"
    for part in json.loads((folder / "expected.json").read_text())["parts"]:
        counts = World.open(folder, dimension=part["name"]).count_blocks()
        modded = {name: count for name, count in counts.items() if "minecraft:" not in name}
        assert modded == {
            name: count for name, count in part["block_counts"].items() if ":" in name
        }
        assert modded


def extent(folder, **options):
    world = World.open(folder, **options)
    return world.min_y, world.height


def settings(type, id="minecraft:overworld"):
    return f'{{dimensions: {{"{id}": {{type: {type}}}}}}}'


@pytest.mark.parametrize(
    ("min_y", "height", "wanted"),
    [
        (-128, 640, (-128, 640)),
        (0, 64, (0, 64)),
        (32, 64, (0, 96)),  # the chunk lies below
        (-2032, 4064, (-64, 1024)),
        (-7, 100000, (-64, 384)),
    ],
)
@pytest.mark.parametrize("is_apart", [False, True])
def test_a_height_that_the_level_declares(tmp_path, min_y, height, wanted, is_apart):
    write_region(tmp_path, {(0, 0): chunk()})
    declared = settings(f"{{min_y: {min_y}, height: {height}}}")
    write_level(tmp_path, "{}" if is_apart else f"{{WorldGenSettings: {declared}}}")
    if is_apart:
        (tmp_path / "data/minecraft").mkdir(parents=True)
        file = nbtlib.File({"data": parse_nbt(declared)})
        file.save(tmp_path / "data/minecraft/world_gen_settings.dat", gzipped=True)
    assert extent(tmp_path) == wanted
    assert World.open(tmp_path).count_blocks() == {"minecraft:stone": 4096}


def write_data_pack(folder, files):
    for name, value in files.items():
        (folder / "data" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "data" / name).write_text(value if type(value) is str else json.dumps(value))


def test_the_last_enabled_data_pack_gives_the_height_even_from_a_zip_in_a_zip(tmp_path):
    world, file = tmp_path / "w", "minecraft/dimension_type/overworld.json"
    write_region(world, {(0, 0): chunk()})
    for name, min_y in [("z-first", -96), ("tall", -256), ("z-off", -512)]:
        write_data_pack(tmp_path / name, {file: {"min_y": min_y, "height": 768}})
    write_data_pack(world / "datapacks/broken", {file: "{"})
    for name in ("z-first", "z-off"):
        (tmp_path / name).rename(world / "datapacks" / name)
    write_zip(world / "datapacks/tall.zip", tmp_path / "tall")
    enabled = '["vanilla", "file/z-first", "file/tall.zip", "file/broken", "file/gone"]'
    write_level(world, f'{{DataPacks: {{Enabled: {enabled}, Disabled: ["file/z-off"]}}}}')
    assert extent(world) == extent(write_zip(tmp_path / "w.zip", world)) == (-256, 768)


@pytest.mark.parametrize("named_by", ["level", "pack"])
def test_a_data_packs_dimension_has_the_height_of_its_type(tmp_path, named_by):
    write_region(tmp_path / "dimensions/sky/high", {(0, 0): chunk()})
    files = {"sky/dimension_type/thin.json": {"min_y": -16, "height": 48}}
    if named_by == "pack":
        files["sky/dimension/high.json"] = {"type": "sky:thin"}
    write_data_pack(tmp_path / "datapacks/sky", files)
    declared = settings('"sky:thin"', "sky:high") if named_by == "level" else "{}"
    write_level(tmp_path, f"{{WorldGenSettings: {declared}}}")
    assert extent(tmp_path, dimension="sky:high") == (-16, 48)


def test_the_biomes_of_1_17_start_at_the_declared_bottom(tmp_path):
    blocks = {"Palette": List([entry("stone")]), "BlockStates": pack([0] * 4096, 4)}
    biomes = IntArray(np.where(np.arange(96 * 16) < 16 * 16, 2, 4))  # desert below y 0, then forest
    root = wrapped_chunk([Compound({"Y": Byte(0), **blocks})], 2730, Biomes=biomes)
    write_region(tmp_path, {(0, 0): root})
    write_level(tmp_path, f"{{WorldGenSettings: {settings('{min_y: -64, height: 384}')}}}")
    world = World.open(tmp_path)
    found = world.biomes[0, 0]
    assert (world.min_y, world.biome_names[found]) == (-64, "minecraft:forest")
