"""The built-in pack is complete, and agrees with the block definitions and the id tables."""

import json
import re
import subprocess
import sys
import zipfile

import nbtlib
import numpy as np
import pytest
import yaml
from PIL import Image

import craton
from support import NATIVE, REPOSITORY, solids, without_sanitizer
from support.packs import PLACEHOLDER, mesh_of, spread_out

PACK = NATIVE / "assets" / "pack.zip"
ASSETS = zipfile.Path(PACK, "assets/minecraft/")
UNSEEN = {"air", "cave_air", "void_air", "light", "barrier", "structure_void", "moving_piston"}


def make_pack(path):
    return subprocess.run(
        [sys.executable, "-B", REPOSITORY / "tools" / "make_pack.py", path],
        env=without_sanitizer() | {"PYTHONHASHSEED": "1"},
        capture_output=True,
        text=True,
    )


@pytest.mark.tooling
def test_a_second_run_writes_the_same_bytes(tmp_path):
    assert make_pack(tmp_path / "pack.zip").returncode == 0
    assert (tmp_path / "pack.zip").read_bytes() == PACK.read_bytes()


@pytest.mark.tooling
def test_a_file_that_is_not_a_zip_is_left_alone(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    assert "left alone" in make_pack(tmp_path / "thesis.txt").stderr
    assert (tmp_path / "thesis.txt").read_text() == "mine"


@pytest.fixture(scope="module")
def exhibition():
    """Every state on its own, with the mesh of them all and each quad's state."""
    world = craton.World.create(generator="void", height=32)
    return world, list(world.states), *spread_out(world, range(len(world.states)))


def test_it_loads_with_no_finding(void):
    assert void.pack_findings() == []


def test_every_state_is_drawn_and_none_as_a_placeholder(exhibition):
    _, states, mesh, owners = exhibition
    assert {states[index].name for index in owners[mesh.textures == PLACEHOLDER]} == set()
    for index in np.setdiff1d(np.arange(len(states)), owners):
        state = states[index]
        is_bare_wall = state.name.endswith("_wall") and state.properties["up"] == "false"
        assert state.name.removeprefix("minecraft:") in UNSEEN or is_bare_wall, state


def test_an_opaque_block_is_a_closed_solid_cube(exhibition):
    world, states, mesh, owners = exhibition
    areas = np.zeros((len(states), 6))
    edges = np.ptp(mesh.positions, axis=1)
    normal_axis = np.abs(solids.NORMALS[mesh.facings]).argmax(axis=1)
    is_outer = mesh.positions[np.arange(mesh.quad_count), 0, normal_axis] % 1 == 0
    sizes = np.sort(edges, axis=1)[:, 1:].prod(axis=1)
    np.add.at(areas, (owners, mesh.facings), sizes * is_outer * (mesh.layers == 0))
    open_states = np.flatnonzero(areas.min(axis=1) < 0.999)
    assert {states[i].name for i in open_states if world.states.facts(i).opaque} == set()


def test_what_is_drawn_lies_about_where_it_is_aimed_at(exhibition):
    world, states, mesh, owners = exhibition
    corners = (mesh.positions - mesh.positions.mean(axis=1, keepdims=True) // 3 * 3 - 1).clip(0, 1)
    is_block = mesh.layers == 0  # a cut-out, such as a flower, is mostly air
    low, high = np.ones((len(states), 3)), np.zeros((len(states), 3))
    np.minimum.at(low, owners[is_block], corners[is_block].min(axis=1))
    np.maximum.at(high, owners[is_block], corners[is_block].max(axis=1))
    strays = set()
    for index in np.unique(owners[is_block]):
        boxes = np.reshape(world.states.facts(index).shape, (-1, 2, 3)).clip(0, 1)
        least, most = boxes.min(axis=(0, 1), initial=1), boxes.max(axis=(0, 1), initial=0)
        offset = (low[index] + high[index] - least - most) / 2
        touches = (low[index] <= most).all() and (high[index] >= least).all()
        if boxes.size and not (touches and np.abs(offset[::2]).max() <= 0.3):
            strays.add(str(states[index]))
    assert sorted(strays) == []


@pytest.mark.parametrize(
    "name",
    ["oak_stairs", "stone_slab", "spruce_door", "iron_trapdoor", "snow", "red_carpet", "dirt_path"],
)
def test_a_building_shape_is_drawn_exactly_as_it_is_aimed_at(exhibition, void, name):
    for state in exhibition[1]:
        if state.name == f"minecraft:{name}" and state.properties.get("waterlogged") != "true":
            mesh, solid = mesh_of(void, state), solids.filled(void.states.facts(state).shape, 16)
            if name.endswith("_door"):  # each half leaves out the face that the other hides
                sides = mesh.facings > 1
                corners = mesh.positions[sides].reshape(-1, 3)
                drawn = solids.filled([[*corners.min(axis=0), *corners.max(axis=0)]], 16)
                assert np.array_equal(drawn, solid), state
            else:
                assert solids.is_drawn_exactly(solid, mesh.positions, mesh.facings, 16), state


def test_a_tinted_texture_has_little_colour_of_its_own(exhibition):
    _, _, mesh, _ = exhibition
    is_tinted = (mesh.tints < 1).any(axis=1)
    is_water = np.char.startswith(
        mesh.textures, "minecraft:block/water"
    )  # cyan, to stay blue on sand
    for name in np.unique(mesh.textures[is_tinted & ~is_water]):
        image = Image.open((ASSETS / f"textures/{name.removeprefix('minecraft:')}.png").open("rb"))
        pixels = np.array(image.convert("RGBA")).reshape(-1, 4).astype(int)
        assert np.ptp(pixels[pixels[:, 3] > 0, :3], axis=1).mean() < 40, name


def test_every_parent_and_named_texture_exists():
    for file in (ASSETS / "models" / "block").iterdir():
        model = json.loads(file.read_text())
        wanted = [f"models/{model['parent']}.json"] if "parent" in model else []
        wanted += [
            f"textures/{name}.png" for name in model.get("textures", {}).values() if name[0] != "#"
        ]
        for path in wanted:
            assert (ASSETS / path.replace("minecraft:", "")).exists(), file.name


def test_the_standard_parents_are_offered(samples):
    text = (samples.parent / "pack-format.md").read_text()
    names = re.search(r"among them:\n\n(.*)\.\n", text).group(1).split(", ")
    assert len(names) > 70
    assert [name for name in names if not (ASSETS / f"models/block/{name}.json").exists()] == []


def test_each_plain_rename_leads_to_something_that_exists():
    tables = yaml.safe_load((REPOSITORY / "data" / "renames.yml").read_text())
    places = {
        "blocks": "blockstates/{}.json",
        "models": "models/block/{}.json",
        "textures": "textures/block/{}.png",
        "items": "textures/item/{}.png",
    }
    missing = [
        f"{table}: {name}"
        for table, entries in tables.items()
        for kind, place in places.items()
        for entry in entries.values()
        for name in [entry["becomes"] if isinstance(entry, dict) else entry]
        if kind in table and "*" not in name and not name.startswith("old_")
        if not (ASSETS / place.format(name)).exists()
    ]
    assert missing == []


def test_numeric_ids_name_real_states(void):
    names = [
        name
        for table in (REPOSITORY / "data" / "ids").iterdir()
        for entry in yaml.safe_load(table.read_text()).values()
        for name in (entry.values() if isinstance(entry, dict) else [entry])
    ]
    assert len(names) > 700
    assert [name for name in names if name not in void.states] == []


def test_mccpp_worlds_keep_sixteen_cloths():
    entries = yaml.safe_load((REPOSITORY / "data" / "ids" / "mccpp.yml").read_text())
    assert len({entries[number] for number in range(21, 37)}) == 16


def test_the_engines_bundle_holds_the_same_files_as_the_zip():
    bundle = nbtlib.load(PACK.with_name("pack.nbt"))
    with zipfile.ZipFile(PACK) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert {name: array.tobytes() for name, array in bundle.items()} == files


@pytest.mark.integration
def test_the_checker_finds_no_error_in_it():
    assert craton.packs.check(PACK)["errors"] == []
