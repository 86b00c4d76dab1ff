import re

import numpy as np
import pytest
import yaml

from craton import packs
from support.conversion import Converted, convert, files_in, noise, world_under
from support.packs import mesh_of, spread_out, write_pack


def test_a_block_file_of_any_name_becomes_yaml_blockstates_and_models(tmp_path):
    text = '\ufeff# mine\r\n7: name "Half", model models.slab, texture.all Rock, texture.top moss'
    files = {"data/blocks.mcpy": text, "LICENSE": "MIT", "main.cpp": ""}
    files |= {f"textures/{name}.png": noise(len(name)) for name in ("rock", "unwanted")}
    source = write_pack(tmp_path / "game", files) / "data" / "blocks.mcpy"
    result = Converted(tmp_path / "out", packs.convert(source, tmp_path / "out"))
    assert yaml.safe_load((result.folder / "data/mccpp/block/half.yml").read_text()) == {
        "numeric_id": 7,
        "opaque": False,
        "closes_light": True,
        "shape": [[0, 0, 0, 16, 8, 16]],
    }
    assert result.report["written"] == {
        "LICENSE": None,
        "assets/mccpp/blockstates/half.json": "data/blocks.mcpy",
        "assets/mccpp/models/block/half.json": "data/blocks.mcpy",
        "assets/mccpp/models/block/templates/slab.json": None,
        "assets/mccpp/textures/block/rock.png": "textures/rock.png",
        "data/mccpp/block/half.yml": "data/blocks.mcpy",
        "pack.mcmeta": None,
    }
    assert list(result.unused) == ["textures/unwanted.png"]
    assert "lacks 1 of its textures" in result.report["warnings"][0]["message"]


@pytest.mark.tooling
def test_grey_grass_gets_a_tint_and_coloured_water_none(tmp_path):
    text = '2: name "Grass", texture.all dirt, texture.top grass\n'
    text += '8: name "Water", model models.liquid, texture.all water\n'
    text += '18: name "Leaves", model models.leaves, texture.all leaves\n'
    colours = {
        "dirt": (90,) * 3,
        "grass": (150,) * 3,
        "water": (80, 100, 110),
        "leaves": (0, 99, 0),
    }
    files = {f"assets/textures/{name}.png": (*colour, 255) for name, colour in colours.items()}
    world = world_under(convert(tmp_path, files | {"data/blocks.mccpp": text}).folder)
    meshes = [mesh_of(world, f"mccpp:{name}") for name in ("grass", "water", "leaves")]
    tinted = [set(mesh.textures[(mesh.tints < 1).any(axis=1)]) for mesh in meshes]
    assert tinted == [{"mccpp:block/grass"}, set(), set()]


@pytest.mark.tooling
def test_the_real_file_converts_to_the_blocks_that_the_engine_reads_from_it(tmp_path, samples):
    text = (samples / "blocks" / "blocks.mccpp").read_text()
    stems = sorted(set(re.findall(r"texture\.\w+ (\w+)", text)))
    files = {f"assets/textures/{stem}.png": noise(seed) for seed, stem in enumerate(stems)}
    result = convert(tmp_path, files | {"data/blocks.mccpp": text})
    report = packs.check(result.folder, strict=True)
    assert (report["ok"], report["blockstates"], report["textures"]) == (True, 84, len(stems))
    assert not any(b"mccpp_" in contents for contents in files_in(result.folder).values())

    def look(pack):
        world = world_under(pack)
        ids = range(len(world.states) - 84, len(world.states))
        mesh, _ = spread_out(world, ids, side=10)
        facts = [(world.states[index], world.states.facts(index)) for index in ids]
        return facts, mesh.textures.tolist(), np.dstack([mesh.positions, mesh.uvs]).tolist()

    assert look(result.folder) == look(tmp_path / "source")
