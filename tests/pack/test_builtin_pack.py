"""The generated pack is complete, and agrees with the block definitions and the id tables."""

import json
import os
import re
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest
import yaml
from PIL import Image

REPOSITORY = Path(__file__).resolve().parents[2]
DATA = REPOSITORY / "data"
FACINGS = ["north", "east", "south", "west"]
WHOLE_CUBE = [[0, 0, 0, 16, 16, 16]]

BLOCKS = {
    name: block
    for file in sorted((DATA / "blocks").glob("*.yml"))
    for name, block in yaml.safe_load(file.read_text()).items()
    if not name.startswith(".")
}
VISIBLE = {name: block for name, block in BLOCKS.items() if block.get("is_visible", True)}


def make_pack(folder, hash_seed="0", check=True):
    return subprocess.run(
        [sys.executable, REPOSITORY / "tools" / "make_pack.py", folder],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        check=check,
        capture_output=True,
        text=True,
    )


class Pack:
    def __init__(self, folder):
        self.folder = folder
        assets = folder / "assets" / "minecraft"
        self.blockstates = {
            file.stem: json.loads(file.read_text()) for file in assets.glob("blockstates/*.json")
        }
        self.models = {
            f"minecraft:block/{file.stem}": json.loads(file.read_text())
            for file in assets.glob("models/block/*.json")
        }
        self.textures = {
            f"minecraft:block/{file.stem}": Image.open(file).copy()
            for file in assets.glob("textures/block/*.png")
        }

    def model(self, name):
        """The model merged with its ancestors."""
        own = self.models[name]
        parent = self.model(own["parent"]) if "parent" in own else {}
        return parent | own | {"textures": parent.get("textures", {}) | own.get("textures", {})}

    def texture(self, model, reference):
        if reference.startswith("#"):
            return self.texture(model, model["textures"][reference[1:]])
        return self.textures[reference]

    def placements(self, name, state):
        blockstate = self.blockstates[name]
        if "multipart" in blockstate:
            parts = blockstate["multipart"]
            return [part["apply"] for part in parts if holds(part.get("when", {}), state)]
        variants = blockstate["variants"]
        return [variants[key] for key in variants if holds(parse_properties(key), state)]

    def faces(self, name, state):
        """Each face that a state draws, with its texture."""
        for placement in self.placements(name, state):
            model = self.model(placement["model"])
            for element in model.get("elements", []):
                for face in element["faces"].values():
                    yield face, self.texture(model, face["texture"])


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    make_pack(folder)
    return Pack(folder)


def files_in(folder):
    return {f.relative_to(folder): f.read_bytes() for f in folder.rglob("*") if f.is_file()}


def parse_properties(text):
    return dict(pair.split("=") for pair in text.split(",") if pair)


def holds(condition, state):
    if "OR" in condition:
        return any(holds(option, state) for option in condition["OR"])
    return all(state[name] in values.split("|") for name, values in condition.items())


def values_of(kind):
    if kind == "boolean":
        return ["false", "true"]
    if isinstance(kind, str):
        low, high = map(int, re.findall(r"\d+", kind))
        return [str(value) for value in range(low, high + 1)]
    return kind


def states_of(block):
    properties = block.get("properties", {})
    combinations = product(*map(values_of, properties.values()))
    return [dict(zip(properties, values, strict=True)) for values in combinations]


def with_overrides(block, state):
    for override in block.get("states", []):
        condition = {
            name: "|".join(value) if isinstance(value, list) else str(value).lower()
            for name, value in override["when"].items()
        }
        if holds(condition, state):
            block = block | override
    return block


def cells_of(boxes, x_turns=0, y_turns=0):
    """The sixteenths that boxes fill, after quarter turns like those of a blockstate."""
    cells = set()
    for x0, y0, z0, x1, y1, z1 in boxes:
        for _ in range(x_turns):
            y0, z0, y1, z1 = z0, 16 - y1, z1, 16 - y0
        for _ in range(y_turns):
            x0, z0, x1, z1 = 16 - z1, x0, 16 - z0, x1
        cells.update(product(range(x0, x1), range(y0, y1), range(z0, z1)))
    return cells


def test_a_second_run_writes_the_same_bytes_and_removes_stale_files(pack, tmp_path):
    (tmp_path / "pack.mcmeta").write_text("{}")
    (tmp_path / "assets").mkdir()
    (tmp_path / "assets" / "stale.json").write_text("{}")
    make_pack(tmp_path, hash_seed="1")
    assert files_in(tmp_path) == files_in(pack.folder)


def test_a_folder_that_is_not_a_pack_is_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    result = make_pack(tmp_path, check=False)
    assert result.returncode == 1
    assert str(tmp_path) in result.stderr
    assert files_in(tmp_path) == {Path("notes.txt"): b"mine"}


def test_every_state_of_a_visible_block_has_one_variant_or_some_parts(pack):
    assert pack.blockstates.keys() == VISIBLE.keys()
    for name, block in VISIBLE.items():
        for state in states_of(block):
            count = len(pack.placements(name, state))
            assert count >= 1 if "multipart" in pack.blockstates[name] else count == 1, (
                name,
                state,
            )


def test_every_parent_and_named_texture_exists(pack):
    for name in pack.models:
        named = {value for value in pack.model(name)["textures"].values() if value[0] != "#"}
        assert named <= pack.textures.keys(), name


def test_every_face_has_a_texture_that_suits_its_block(pack):
    for name, block in VISIBLE.items():
        for state in states_of(block):
            faces = list(pack.faces(name, state))
            assert bool(faces) != ("fluid_type" in block), (name, state)
            for face, texture in faces:
                assert "tint" in block or "tintindex" not in face, name
                if block.get("opaque", True):
                    assert texture.getchannel("A").getextrema() == (255, 255), name


def test_textures_are_16_pixel_rgba_stills(pack):
    assert "minecraft:block/placeholder" in pack.textures
    assert {(image.size, image.mode) for image in pack.textures.values()} == {((16, 16), "RGBA")}


@pytest.mark.parametrize(("fluid", "least", "most"), [("water", 170, 190), ("lava", 255, 255)])
def test_a_fluid_names_its_texture_as_the_particle(pack, fluid, least, most):
    (placement,) = pack.placements(fluid, {"level": "0"})
    texture = pack.texture(pack.model(placement["model"]), "#particle")
    low, high = texture.getchannel("A").getextrema()
    assert least <= low <= high <= most


@pytest.mark.parametrize("name", ["oak_stairs", "oak_slab", "oak_door", "snow", "farmland"])
def test_what_is_drawn_fills_the_shape_that_is_aimed_at(pack, name):
    for state in states_of(BLOCKS[name]):
        shape = with_overrides(BLOCKS[name], state).get("shape", WHOLE_CUBE)
        (placement,) = pack.placements(name, state)
        boxes = [part["from"] + part["to"] for part in pack.model(placement["model"])["elements"]]
        drawn = cells_of(boxes, placement.get("x", 0) // 90, placement.get("y", 0) // 90)
        assert drawn == cells_of(shape, y_turns=FACINGS.index(state.get("facing", "north"))), state


def read_ids(table):
    return yaml.safe_load((DATA / "ids" / f"{table}.yml").read_text())


def states_in(entry):
    return entry.values() if isinstance(entry, dict) else [entry]


@pytest.mark.parametrize("table", ["minecraft", "mccpp"])
def test_numeric_ids_name_real_states(table):
    for number, entry in read_ids(table).items():
        assert isinstance(entry, str) or "default" in entry, number
        for text in states_in(entry):
            name, _, properties = text.rstrip("]").partition("[")
            if name in BLOCKS:
                wanted = parse_properties(properties)
                assert any(holds(wanted, state) for state in states_of(BLOCKS[name])), text


def test_mccpp_worlds_need_no_placeholder_and_keep_sixteen_cloths():
    ids = read_ids("minecraft") | read_ids("mccpp")
    names = {text.partition("[")[0] for number in range(85) for text in states_in(ids[number])}
    assert names <= BLOCKS.keys()
    assert len({ids[number] for number in range(21, 37)}) == 16
