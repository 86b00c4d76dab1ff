"""A structure's file follows the DataVersion that it is labelled with."""

import nbtlib
import pytest
from nbtlib import Compound, List, parse_nbt

import craton
from craton import Structure
from support import structures
from support.layouts import chunk, entry, section, write_region
from support.structures import block_entities, load, schem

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
