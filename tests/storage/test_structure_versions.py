"""A structure's file follows the DataVersion that it is labelled with."""

import json
import pickle

import nbtlib
import numpy as np
import pytest
from nbtlib import Byte, Compound, Int, List, String, parse_nbt

import craton
from craton import Structure
from support import anvil, structures
from support.layouts import chunk, entry, section, wrapped_chunk, write_region
from support.structures import block_entities, byte_array, load, schem, schematic, vanilla

NEW_SIGN = (
    '{front_text: {messages: [{text: "Shop"}, {text: "open daily"}, {text: ""}, {text: ""}]}}'
)


def saved(structure, path):
    """The file's DataVersion, its states in a row, and its block entities."""
    structure.save(path)
    cells, entities = structures.read(path)
    return nbtlib.load(path)["DataVersion"], cells.ravel().tolist(), entities


def new_world(folder, blocks, *entities):
    """Saved by 1.21.11. The blocks are a row along x."""
    indices = [*range(1, len(blocks) + 1), *[0] * (4096 - len(blocks))]
    sections = [section(0, [entry(name) for name in ("air", *blocks)], indices)]
    tags = {"block_entities": List[Compound](entities)}
    write_region(folder, {(0, 0): chunk(sections=sections, version=4671, **tags)})
    return craton.World.open(folder)


@pytest.fixture(params=["a.schem", "a.nbt"])
def path(request, tmp_path):
    return tmp_path / request.param


def test_a_newer_block_raises_the_label_and_others_take_that_versions_names(path):
    structure = Structure.create((1, 1, 2))
    structure.blocks[0, 0, 0] = structure.states.id("chain")
    version, states, _ = saved(structure, path)
    assert (version, states[0].partition("[")[0]) == (3955, "minecraft:chain")
    structure.blocks[0, 0, 1] = structure.states.id("pale_oak_planks")
    assert 3955 < saved(structure, path)[0] <= 4189  # 1.21.4
    structure.blocks[0, 0, 1] = structure.states.id("copper_torch")
    version, states, _ = saved(structure, path)
    assert 4440 < version <= 4554  # 1.21.9
    assert states[0].partition("[")[0] == "minecraft:iron_chain"
    assert Structure.load(path).blocks.tolist() == structure.blocks.tolist()


def test_an_unknown_state_keeps_the_version_of_its_file_or_chunk(tmp_path, path):
    assert saved(load(tmp_path, schem([[["stone"]]], 4671)), path)[0] == 3955
    assert saved(load(tmp_path, schem([[["future_block"]]], 4671)), path)[0] == 4671
    world = new_world(tmp_path / "w", ["stone", "future_block"])
    assert saved(world.copy((0, 0, 0, 1, 1, 1)), path)[0] == 3955
    assert saved(world.copy((0, 0, 0, 2, 1, 1)), path)[0] == 4671


def test_an_unknown_state_keeps_its_version_in_a_pickled_world_and_in_another_table(tmp_path, path):
    world = pickle.loads(pickle.dumps(new_world(tmp_path / "w", ["future_block"])))
    assert saved(world.copy((0, 0, 0, 1, 1, 1)), path)[0] == 4671
    structure = Structure.create((1, 1, 1))
    structure.blocks[...] = world.states.translate(world.blocks[0, 0, 0], structure.states)
    assert saved(structure, path)[0] == 4671


def test_a_newer_sign_keeps_its_text_and_its_version(tmp_path, path):
    sign = parse_nbt(NEW_SIGN)
    placed = Compound(sign | parse_nbt('{id: "minecraft:sign", x: 0, y: 0, z: 0}'))
    entities = block_entities(([0, 0, 0], "minecraft:sign", sign))
    for structure in (
        new_world(tmp_path / "w", ["oak_sign"], placed).copy((0, 0, 0, 1, 1, 1)),
        load(tmp_path, schem([[["oak_sign"]]], 4671, BlockEntities=entities)),
    ):
        version, _, found = saved(structure, path)
        assert (version, found[0, 0, 0]["front_text"]) == (4671, sign["front_text"])


OLD_CHEST = """{Items: [{Slot: 3b, id: "minecraft:diamond", Count: 40b,
                         tag: {display: {Name: '{"text":"Prize"}'}}}]}"""
OLD_SIGN = """{Text1: '{"text":"one"}', Text2: '{"text":"two"}', Text3: '""', Text4: '""'}"""
NUMBERED_CHEST = (
    '{Items: [{Slot: 3b, id: 264s, Damage: 0s, Count: 40b, tag: {display: {Name: "Prize"}}}]}'
)
NUMBERED_SIGN = '{Text1: "one", Text2: "two", Text3: "", Text4: ""}'


def old_schem(version):
    entities = block_entities(
        ([0, 0, 0], "minecraft:chest", parse_nbt(OLD_CHEST)),
        ([0, 0, 1], "minecraft:sign", parse_nbt(OLD_SIGN)),
    )
    return schem([[["chest", "oak_sign"]]], version, BlockEntities=entities)


def old_nbt():
    root = vanilla([1, 1, 2], ["chest", "standing_sign"], {(0, 0, 0): 0, (0, 0, 1): 1})
    chest = OLD_CHEST.replace("""'{"text":"Prize"}'""", '"Prize"')
    root["blocks"][0]["nbt"] = Compound(parse_nbt(chest) | {"id": String("minecraft:chest")})
    root["blocks"][1]["nbt"] = Compound(parse_nbt(OLD_SIGN) | {"id": String("minecraft:sign")})
    return root | {"DataVersion": Int(1343)}


def old_schematic():
    entities = [
        Compound(parse_nbt(tags) | parse_nbt(f'{{id: "{kind}", x: 0, y: 0, z: {z}}}'))
        for z, (kind, tags) in enumerate([("Chest", NUMBERED_CHEST), ("Sign", NUMBERED_SIGN)])
    ]
    return schematic([[[54, 63]]], TileEntities=List[Compound](entities))


OLD_FILES = {
    "schem": old_schem(2586),
    "mislabelled by the release": old_schem(3955),
    "nbt": old_nbt(),
    "schematic": old_schematic(),
}


def words(text):
    """Of a text component, as JSON or as NBT."""
    if isinstance(text, str) and text[:1] in '{"':
        text = json.loads(text or '""')
    return text if isinstance(text, str) else text.get("text", text.get(""))


def assert_upgraded(chest, sign):
    (item,) = chest["Items"]
    assert item.keys() == {"Slot", "id", "count", "components"}
    assert (item["Slot"], item["id"], item["count"]) == (3, "minecraft:diamond", 40)
    assert words(item["components"]["minecraft:custom_name"]) == "Prize"
    assert list(map(words, sign["front_text"]["messages"])) == ["one", "two", "", ""]
    assert "Text1" not in sign


@pytest.mark.parametrize("kind", OLD_FILES)
def test_old_items_and_signs_are_upgraded_when_saved_or_pasted(tmp_path, path, kind):
    structure = load(tmp_path, OLD_FILES[kind])
    version, _, found = saved(structure, path)
    assert version == 3955
    assert_upgraded(found[0, 0, 0], found[0, 0, 1])
    with craton.World.create(tmp_path / "w", generator="void") as world:
        world.paste(structure, 0, 0, 0)
    stored = anvil.read_chunk(tmp_path / "w", 0, 0)
    assert stored["DataVersion"] == 3955
    assert_upgraded(*sorted(stored["block_entities"], key=lambda tags: tags["z"]))


def test_old_contents_are_exported_from_an_old_world(tmp_path, path):
    entities = old_schematic()["TileEntities"]
    blocks = np.zeros(4096, np.uint8)
    blocks[[0, 16]] = 54, 63
    floor = Compound({"Y": Byte(0), "Blocks": byte_array(blocks), "Data": byte_array([0] * 2048)})
    write_region(tmp_path / "w", {(0, 0): wrapped_chunk([floor], TileEntities=entities)})
    version, _, found = saved(craton.World.open(tmp_path / "w").copy((0, 0, 0, 1, 1, 2)), path)
    assert version == 3955
    assert_upgraded(found[0, 0, 0], found[0, 0, 1])


def test_old_contents_beside_a_newer_block_take_its_versions_form(tmp_path, path):
    root = old_schem(2586)
    root |= schem([[["chest", "oak_sign", "stone"]]], 2586, BlockEntities=root["BlockEntities"])
    structure = load(tmp_path, root)
    structure.blocks[0, 0, 2] = structure.states.id("copper_torch")
    version, _, found = saved(structure, path)
    assert version > 4440
    assert_upgraded(found[0, 0, 0], found[0, 0, 1])
    assert '"one"' not in str(found[0, 0, 1]["front_text"]["messages"][0].unpack())  # no JSON


@pytest.mark.parametrize(
    ("state", "entities"),
    [("future_block", []), ("oak_sign", [([0, 0, 0], "minecraft:sign", parse_nbt(NEW_SIGN))])],
)
def test_pasting_newer_data_raises_the_version_of_its_chunk_alone(tmp_path, state, entities):
    newer = load(tmp_path, schem([[[state]]], 4671, BlockEntities=block_entities(*entities)))
    with craton.World.create(tmp_path / "w", generator="void") as world:
        world.paste(load(tmp_path, old_schem(2586)), 1, 0, 0)
        world.paste(newer, 0, 0, 0)
        world.set_block(16, 0, 0, "stone")
    stored = anvil.read_chunk(tmp_path / "w", 0, 0)
    assert stored["DataVersion"] == 4671
    assert anvil.read_chunk(tmp_path / "w", 1, 0)["DataVersion"] == 3955
    found = {(tags["x"], tags["z"]): tags for tags in stored["block_entities"]}
    assert_upgraded(found[1, 0], found[1, 1])
    assert '"one"' not in str(found[1, 1]["front_text"]["messages"][0].unpack())


def test_a_chest_that_is_copied_within_an_alpha_world_keeps_its_items(tmp_path):
    with craton.World.create(tmp_path / "new", generator="void", height=128) as world:
        world.paste(load(tmp_path, old_schematic()), 0, 5, 0)
    craton.worlds.convert(tmp_path / "new", tmp_path / "old", to="alpha")
    with craton.World.open(tmp_path / "old", "r+") as world:
        world.paste(world.copy((0, 5, 0, 1, 6, 2)), 4, 5, 0)
    found = craton.World.open(tmp_path / "old").block_entities()
    (item,) = found[4, 5, 0]["Items"]
    assert (item["id"], item["Count"], found[4, 5, 1]["Text1"]) == (264, 40, "one")


def test_both_names_of_the_chain_come_back_as_themselves(path):
    structure = Structure.create((1, 1, 2))
    structure.blocks[0, 0, :] = [structure.states.id(name) for name in ("chain", "iron_chain")]
    for _ in range(2):
        version, states, _ = saved(structure, path)
        names = [state.partition("[")[0].removeprefix("minecraft:") for state in states]
        assert (version, names) == (4554, ["iron_chain"] * 2)
        structure = Structure.load(path)
        loaded = [structure.states[state].name for state in structure.blocks[0, 0]]
        assert loaded == ["minecraft:chain", "minecraft:iron_chain"]
