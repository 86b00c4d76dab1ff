import gc
import gzip
import random
import re
from collections import Counter

import nbtlib
import numpy as np
import pytest
import yaml
from nbtlib import Byte, Compound, Int, List, Short, String

import craton
from craton import Structure
from support import REPOSITORY, structures
from support.structures import byte_array, load, names_of, schem, schematic, vanilla

NAMED = [
    "structure-nbt",
    "schem-v2-house",
    "schem-v2-large-palette",
    "schem-v3-cottage",
    "schem-v3-cube",
    "more-worlds/structure-nbt",
    "more-worlds/schem-v2-chests",
    "more-worlds/schem-v2-evaluator",
    "more-worlds/schem-v3",
]
NUMBERED = ["schematic-house", "schematic-viking-house", "more-worlds/schematic-testbed"]
RENAMED = {  # the cauldron in example.nbt has water, and the house's has none
    "structure-nbt": {"minecraft:cauldron": "minecraft:water_cauldron"},
    "more-worlds/schem-v3": {"minecraft:grass": "minecraft:short_grass"},
}
VOID = "minecraft:structure_void"


def load_sample(samples, name):
    path, expected = structures.sample(samples, name)
    structure = Structure.load(path)
    assert list(structure.size) == list(structure.blocks.shape) == expected["size"]
    assert structure.blocks.dtype == np.uint16
    occupied = np.flatnonzero(structure.blocks.any(axis=(0, 2)))
    assert [occupied.min(), occupied.max()] == expected["y_occupied"]
    return structure, expected


def counts_by_name(structure):
    counts = Counter()
    for state, count in zip(*np.unique(structure.blocks, return_counts=True), strict=True):
        counts[structure.states[state].name] += int(count)
    del counts["minecraft:air"]
    return counts


def probed(structure, probe):
    return structure.states[structure.blocks[probe["x"], probe["y"], probe["z"]]]


@pytest.mark.parametrize("name", NAMED)
def test_a_sample_with_names_matches_its_expected_values(samples, name):
    structure, expected = load_sample(samples, name)
    renamed = RENAMED.get(name, {})
    counts = {renamed.get(old, old): count for old, count in expected["block_counts"].items()}
    assert counts_by_name(structure) == counts
    assert np.count_nonzero(np.unique(structure.blocks)) == expected["distinct_states"]
    for probe in expected["probes"]:
        state, block = probed(structure, probe), probe["block"]
        assert state.name == renamed.get(block["name"], block["name"])
        assert block["properties"].items() <= state.properties.items()


@pytest.mark.parametrize("name", NUMBERED)
def test_a_sample_with_numbers_matches_its_expected_values(samples, name):
    structure, expected = load_sample(samples, name)
    table = yaml.safe_load((REPOSITORY / "data" / "ids" / "minecraft.yml").read_text())

    def block_name(number, data):
        if number not in table:
            return f"craton:numeric_{number}"
        entry = table[number]
        state = entry if isinstance(entry, str) else entry.get(data, entry["default"])
        return "minecraft:" + state.partition("[")[0]

    root = nbtlib.load(structures.sample(samples, name)[0])
    ids, data = (np.array(root[key]).view(np.uint8).tolist() for key in ("Blocks", "Data"))
    assert Counter(str(number) for number in ids if number) == expected["block_counts"]
    assert counts_by_name(structure) == Counter(
        block_name(*pair) for pair in zip(ids, data, strict=True) if pair[0]
    )
    for probe in expected["probes"]:
        block = probe["block"]
        assert probed(structure, probe).name == block_name(block["id"], block["data"])


@pytest.mark.parametrize("name", NAMED + NUMBERED)
def test_saving_a_sample_changes_no_block_for_craton_or_for_another_reader(samples, tmp_path, name):
    structure, _ = load_sample(samples, name)
    if structure.blocks.size > 10_000:  # nbtlib is slow over an .nbt's cells
        sparse = structure.blocks
        sparse[sparse == 0] = structure.states.id(VOID)
    before = names_of(structure)
    for path in (tmp_path / "a.schem", tmp_path / "a.nbt"):
        structure.save(path)
        again = Structure.load(path)
        assert np.array_equal(names_of(again), before)
        assert (again.block_entity_count, again.dropped) == (structure.block_entity_count, {})
        cells, entities = structures.read(path)
        assert np.array_equal(cells, before)
        assert len(entities) == structure.block_entity_count
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.nbt", "a.schem"]


def test_a_sample_s_block_entities_survive_both_formats_tag_for_tag(samples, tmp_path):
    source, _ = structures.sample(samples, "schem-v2-house")
    Structure.load(source).save(tmp_path / "a.nbt")
    Structure.load(tmp_path / "a.nbt").save(tmp_path / "b.schem")
    before, after = (structures.read(path)[1] for path in (source, tmp_path / "b.schem"))
    assert len(before) == 72
    assert plain(after) == plain(before)


def plain(entities):
    return {at: {k: v.snbt() for k, v in tags.items()} for at, tags in entities.items()}


@pytest.mark.parametrize(
    ("name", "kept", "dropped"),
    [
        ("schem-v2-large-palette", 0, {"block_entities": 1}),  # it lies outside
        ("schem-v3-cottage", 1, {}),
        ("schematic-house", 24, {}),
        ("schem-v3-cube", 0, {}),
    ],
)
def test_what_is_dropped_is_reported(samples, name, kept, dropped):
    structure, _ = load_sample(samples, name)
    assert (structure.block_entity_count, structure.dropped) == (kept, dropped)


def as_version_3(root):
    blocks = {"Palette": root["Palette"], "Data": root["BlockData"]}
    sides = {key: root[key] for key in ("Width", "Height", "Length", "DataVersion")}
    return sides | {"Version": Int(3), "Blocks": Compound(blocks)}


@pytest.mark.parametrize("gzipped", [True, False])
@pytest.mark.parametrize(
    "form",
    [
        lambda root: root | {"Version": Int(1), "DataVersion": None},
        lambda root: root | {"DataVersion": None},
        as_version_3,
        lambda root: {"Schematic": Compound(as_version_3(root))},
    ],
    ids=["v1", "v2 with no DataVersion", "v3 at the root", "v3"],
)
def test_a_format_is_known_by_its_content(tmp_path, form, gzipped):
    cells = np.array([f"mod:block_{i}" for i in range(300)], object).reshape(5, 6, 10)
    path = structures.write(tmp_path / "misnamed.nbt", form(schem(cells)), gzipped)
    assert np.array_equal(names_of(Structure.load(path)), cells)


def test_version_3_wraps_block_entities_and_may_have_biomes(tmp_path):
    root = as_version_3(schem([[["chest"]]]))
    wrapped = {"Data": Compound({"Lock": String("key"), "x": Int(900)})}
    root["Blocks"]["BlockEntities"] = structures.block_entities(([0, 0, 0], "chest", wrapped))
    root["Biomes"] = Compound({"Palette": Compound({"minecraft:desert": Int(0)})})
    structure = load(tmp_path, root)
    structure.save(tmp_path / "a.nbt")
    assert structures.read(tmp_path / "a.nbt")[1] == {(0, 0, 0): {"id": "chest", "Lock": "key"}}
    assert structure.dropped == {"biomes": 1}  # it has a palette of them, but no cells
    assert names_of(load(tmp_path, root | {"Blocks": None})).tolist() == [[[VOID]]]


def test_a_block_entity_goes_when_its_block_is_replaced(tmp_path):
    entities = structures.block_entities(([0, 0, 0], "chest", {}), ([0, 0, 1], "chest", {}))
    structure = load(tmp_path, schem([[["chest", "chest"]]], BlockEntities=entities))
    structure.blocks[0, 0] = [structure.states.id(s) for s in ("stone", "chest[facing=east]")]
    for path in (tmp_path / "a.nbt", tmp_path / "a.schem"):
        structure.save(path)
        assert list(structures.read(path)[1]) == [(0, 0, 1)]


def test_sides_are_unsigned_shorts(tmp_path):
    structure = Structure.create((40_000, 1, 1))
    structure.blocks[39_999] = structure.states.id("stone")
    structure.save(tmp_path / "a.schem")
    assert nbtlib.load(tmp_path / "a.schem")["Width"] == 40_000 - 65_536
    assert np.array_equal(Structure.load(tmp_path / "a.schem").blocks, structure.blocks)


@pytest.mark.parametrize("size", [(0, 0, 0), (3, 0, 2), (0, 65_535, 65_535)])
def test_a_structure_may_be_empty(tmp_path, size):
    for path in (tmp_path / "a.nbt", tmp_path / "a.schem"):
        Structure.create(size).save(path)
        assert Structure.load(path).blocks.shape == size


def test_an_nbt_s_omitted_cells_are_voids_and_its_first_palette_counts(tmp_path):
    root = vanilla([1, 1, 3], ["oak_planks"], {(0, 0, 1): 0})
    other = vanilla([1, 1, 3], ["birch_planks"], {})["palette"]
    palettes = List[List[Compound]]([root["palette"], other])
    structure = load(tmp_path, root | {"palette": None, "palettes": palettes})
    assert names_of(structure).ravel().tolist() == [VOID, "minecraft:oak_planks", VOID]
    assert structure.dropped == {"palettes": 1}
    structure.save(tmp_path / "a.nbt")
    assert len(nbtlib.load(tmp_path / "a.nbt")["blocks"]) == 1


def test_an_nbt_may_have_the_newest_spellings_of_a_palette(tmp_path):
    root = vanilla([1, 1, 2], [], {(0, 0, 0): 0, (0, 0, 1): 1}, DataVersion=Int(5023))
    turned = Compound({"id": String("oak_log"), "properties": Compound({"axis": String("x")})})
    for palette, axis in (
        (List[String](["stone", "oak_log"]), "y"),
        (List[Compound]([Compound({"": String("stone")}), turned]), "x"),
    ):
        found = names_of(load(tmp_path, root | {"palette": palette})).ravel().tolist()
        assert found == ["minecraft:stone", f"minecraft:oak_log[axis={axis}]"]


@pytest.mark.parametrize(
    "tags",
    [
        {"AddBlocks": byte_array([0x1F])},
        {"AddBlocks": byte_array([0xF1, 0]), "WEOriginX": Int(0)},
        {"Add": byte_array([1, 15, 0])},
    ],
    ids=["MCEdit", "WorldEdit", "Schematica"],
)
def test_a_schematic_s_ids_reach_4095(tmp_path, tags):
    structure = load(tmp_path, schematic([[[1, 255, 152]]], [[[7, 0, 0]]], **tags))
    assert names_of(structure).ravel().tolist() == [
        "craton:numeric_257[data=7]",
        "craton:numeric_4095[data=0]",
        "minecraft:redstone_block",
    ]


@pytest.mark.parametrize(
    "names",
    [
        {"SchematicaMapping": Compound({"minecraft:stone": Short(1), "mod:crate": Short(200)})},
        {"BlockIDs": Compound({"1": String("minecraft:stone"), "200": String("mod:crate")})},
    ],
    ids=["Schematica", "MCEdit"],
)
def test_a_mods_block_in_a_schematic_is_not_taken_for_minecrafts(tmp_path, names):
    structure = load(tmp_path, schematic([[[1, 200]]], [[[0, 3]]], **names))
    assert names_of(structure).ravel().tolist() == ["minecraft:stone", "mod:crate[data=3]"]


def test_a_classic_schematic_has_cloth_and_no_data(tmp_path):
    root = schematic([[[21]]], Materials=String("Classic"), Data=None)
    assert names_of(load(tmp_path, root)).item() == "minecraft:red_wool"


SCHEM = schem([[["stone", "dirt"]]])
SCHEMATIC = schematic([[[1, 3]]])
VANILLA = vanilla([1, 1, 2], ["stone"], {(0, 0, 1): 0})
HUGE = {"Width": Short(-1), "Height": Short(-1), "Length": Short(-1)}


@pytest.mark.parametrize(
    ("root", "cause"),
    [
        ({"Data": Compound()}, "no .nbt, .schem, .schematic or .litematic"),
        (SCHEM | {"Height": None}, "no Height"),
        (SCHEM | {"Width": Int(-2)}, "cannot be -2 x 1 x 2"),
        (SCHEM | {"Width": Short(30_000)}, "2 bytes of block data for 60000 cells"),
        (SCHEM | {"Length": Short(1)}, "goes on past its 1 cells"),
        (SCHEM | {"BlockData": None}, "no block data"),
        (
            SCHEM | {"BlockData": byte_array([0, 9])},
            r"cell \(0, 0, 1\): the palette has no index 9",
        ),
        (SCHEM | {"BlockData": byte_array([0, 128])}, "runs out"),
        (SCHEM | {"BlockData": byte_array([255] * 9)}, "varint does not end"),
        (SCHEM | {"Palette": None}, "no Palette"),
        (SCHEM | {"Palette": Compound({"a": Int(0), "b": Int(0)})}, "no index of its own for 'b'"),
        (SCHEM | {"Palette": Compound({"a[b": Int(0)})}, "not of the form"),
        (SCHEMATIC | {"Length": Short(3)}, "2 bytes of Blocks for 3 cells"),
        (SCHEMATIC | {"Data": byte_array([0])}, "1 bytes of Data for 2 cells"),
        (VANILLA | {"size": List[Int]([1, 1])}, "no size of three"),
        (VANILLA | {"size": List[Int]([1, 1, 1])}, "block 0: its pos is missing or outside"),
        (VANILLA | {"palette": List[Compound]()}, "block 0: its state is none of"),
        (VANILLA | {"palette": List[Compound]([Compound()])}, "palette entry 0: .* is empty"),
        (VANILLA | {"palette": List[String](["a,b"])}, "palette entry 0: .*'a,b'"),
        (VANILLA | {"blocks": Byte(0)}, "no list of blocks"),
    ],
)
def test_a_file_that_lies_is_named_with_the_cause(tmp_path, root, cause):
    with pytest.raises(
        craton.DamagedError, match=f"^{re.escape(str(tmp_path))}/structure: .*{cause}"
    ):
        load(tmp_path, root)


@pytest.mark.parametrize(
    ("root", "cause"),
    [
        (SCHEM | HUGE, "limit is 500000000 cells"),
        (SCHEMATIC | HUGE, "limit is 500000000 cells"),
        (VANILLA | {"size": List[Int]([2**31 - 1] * 3)}, "limit is 500000000 cells"),
        (SCHEM | {"Version": Int(4)}, "version 4"),
        (SCHEMATIC | {"Materials": String("Pocket")}, "Pocket"),
        (SCHEMATIC | {"AddBlocks2": byte_array([1])}, "AddBlocks2"),
        ({"Regions": Compound(), "Version": Int(8)}, "litematic of version 8"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_reason(tmp_path, root, cause):
    with pytest.raises(craton.UnsupportedError, match=f"/structure: .*{cause}"):
        load(tmp_path, root)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "empty"),
        (lambda data: b"PK\3\4", "neither gzip nor NBT"),
        (lambda data: data[:-9], "gzip data is cut off"),
        (lambda data: gzip.compress(gzip.decompress(data)[:-5]), "NBT is cut off"),
    ],
)
def test_a_cut_off_file_is_named_with_the_cause(tmp_path, spoil, cause):
    path = structures.write(tmp_path / "a.schem", SCHEM)
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(craton.DamagedError, match=f"^{re.escape(str(path))}: .*{cause}"):
        Structure.load(path)


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (b"MTSM\0\4\0\1\0\1\0\1", "Luanti .mts"),
        (b"VOX \x96\0\0\0MAIN", "MagicaVoxel .vox"),
        (b"\n\0\0\n\t\0structure\t\r\0block_indices\0\0\0\0\0\0\0", "Bedrock Edition .mcstructure"),
    ],
)
def test_another_programs_format_is_named_by_its_content(tmp_path, data, name):
    (tmp_path / "a.schem").write_bytes(data)
    with pytest.raises(craton.UnsupportedError, match=f"a.schem: it is a {name}"):
        Structure.load(tmp_path / "a.schem")


@pytest.mark.parametrize("extension", ["mts", "vox", "mcstructure"])
def test_real_files_of_other_formats_are_unsupported_and_not_damaged(samples, extension):
    paths = list((samples / "saves" / extension).glob(f"*.{extension}"))
    assert paths
    for path in paths:
        with pytest.raises(craton.UnsupportedError, match=rf"it is a .* \.{extension}"):
            Structure.load(path)


@pytest.mark.tooling
def test_a_hundred_million_cells_are_saved_and_loaded(tmp_path):
    structure = Structure.create((1000, 100, 1000))
    places = ([0, 999, 500], [0, 99, 3], [0, 999, 998])
    structure.blocks[places] = structure.states.id("stone")
    structure.save(tmp_path / "a.schem")
    blocks = Structure.load(tmp_path / "a.schem").blocks
    assert blocks.shape == (1000, 100, 1000)
    assert np.count_nonzero(blocks) == np.count_nonzero(blocks[places]) == 3


def mutate(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 3)):
        data[chance.randrange(len(data))] = chance.choice([0, 1, 127, 255, chance.randrange(256)])
    return bytes(data)


@pytest.mark.parametrize("root", [SCHEM, SCHEMATIC, VANILLA], ids=["schem", "schematic", "nbt"])
def test_a_mutated_file_is_refused_by_name_or_else_saves_what_it_loaded(tmp_path, root):
    path = structures.write(tmp_path / "mutant", root, gzipped=False)
    intact, chance, messages = path.read_bytes(), random.Random(5), []
    for _ in range(40):
        path.write_bytes(mutate(intact, chance))
        try:
            structure = Structure.load(path)
        except craton.CratonError as error:
            messages.append(str(error))
            continue
        structure.save(tmp_path / "a.schem")
        assert np.array_equal(names_of(Structure.load(tmp_path / "a.schem")), names_of(structure))
    assert 0 < len(messages) < 40
    assert all(message.startswith(f"{path}: ") for message in messages)


def test_a_refused_save_leaves_the_old_file(tmp_path):
    path = tmp_path / "a.nbt"
    old = structures.write(path, VANILLA).read_bytes()
    structure = Structure.create((1, 1, 1))
    structure.blocks[...] = 65_000
    with pytest.raises(ValueError, match="no state has the id 65000"):
        structure.save(path)
    with pytest.raises(craton.UnsupportedError, match=r"a\.nbt: .*limit of 1024 MiB"):
        Structure.create((400, 200, 400)).save(path)
    with pytest.raises(ValueError, match=r"must end in \.schem, \.nbt or \.litematic"):
        structure.save(tmp_path / "a.schematic")
    with pytest.raises(craton.CratonError, match="nowhere"):
        Structure.create((1, 1, 1)).save(tmp_path / "nowhere" / "a.schem")
    assert [(file, file.read_bytes()) for file in tmp_path.iterdir()] == [(path, old)]


def test_saving_over_its_own_file_is_refused_if_that_would_lose_entities(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pig = List[Compound]([Compound({"Id": String("minecraft:pig")})])
    path = structures.write(tmp_path / "a.schem", SCHEM | {"Entities": pig})
    before, structure = path.read_bytes(), Structure.load("a.schem")
    with pytest.raises(craton.RefusedError, match=r"a\.schem: loading left out its entities"):
        structure.save(path)
    assert path.read_bytes() == before
    structure.save("b.schem")
    Structure.load("b.schem").save("b.schem")


def test_bad_arguments_are_refused(tmp_path):
    with pytest.raises(craton.NotFoundError, match=r"none\.schem"):
        Structure.load(tmp_path / "none.schem")
    for size in ((1, 1), (-1, 1, 1), (65_536, 1, 1), (1024, 1024, 1024)):
        with pytest.raises(ValueError, match=r"size must be|cannot be"):
            Structure.create(size)


def test_blocks_and_states_outlive_their_structure():
    structure = Structure.create((64, 64, 64))
    blocks, states = structure.blocks[5], structure.states
    del structure
    gc.collect()
    blocks[...] = states.id("stone")
    assert states[blocks[63, 63]].name == "minecraft:stone"


def test_a_size_outlives_its_structure():
    sizes = [Structure.create((side, 2, 3)).size for side in range(1, 9)]
    gc.collect()
    assert sizes == [(side, 2, 3) for side in range(1, 9)]
