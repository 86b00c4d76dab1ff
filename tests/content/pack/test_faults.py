"""A broken file is named, with its line and cause, and costs only the block that needs it."""

import warnings

import numpy as np
import pytest

import craton
from support import packs, run_game
from support.packs import (
    BLOCKSTATE,
    DEFINITION,
    GREEN,
    MODEL,
    PLACEHOLDER,
    RED,
    TEXTURE,
    cube_block,
    file_bytes,
    probe_world,
    raw_png,
    textures_of,
    world_with,
    write_pack,
)

pytestmark = pytest.mark.filterwarnings("ignore::craton.PackWarning")

BYSTANDER = cube_block("bystander", GREEN)
PNG = file_bytes(np.random.default_rng(0).integers(256, size=(16, 16, 4)))
BOX = {"from": [0, 0, 0], "to": [16, 16, 16], "faces": {"up": {"texture": "#all"}}}
PROBE = {"model": "test:block/probe"}


def elements(*boxes):
    return {"textures": {"all": "test:block/probe"}, "elements": list(boxes)}


def variant(**keys):
    return {"variants": {"": {"model": "test:block/probe"} | keys}}


def line_with(content, text, occurrence=0):
    lines = file_bytes(content).decode().splitlines()
    return [number for number, line in enumerate(lines, 1) if text in line][occurrence]


FAULTS = {
    "bad JSON": (MODEL, '{\n"parent": "block/cube_all"\n"textures": {}}', 3, "bad JSON"),
    "cut-off JSON": (BLOCKSTATE, '{\n"variants": ', 2, "bad JSON"),
    "empty file": (MODEL, "", 1, "bad JSON"),
    "deep JSON": (MODEL, '{"a":' * 9999, 1, "nesting too deep"),
    "huge JSON": (MODEL, " " * 5_000_000 + "{}", None, "larger than the limit"),
    "own parent": (MODEL, {"a": 1, "parent": "test:block/probe"}, 3, "form a cycle"),
    "no parent": (MODEL, {"parent": "block/nothing"}, 2, "no pack has the model 'block/nothing'"),
    "parent outside": (MODEL, {"parent": "../../../outside"}, 2, "leads out of the pack"),
    "no variable": (MODEL, {"parent": "block/cube_all"}, 1, "variable '#all' is not defined"),
    "variable cycle": (
        MODEL,
        {"textures": {"all": "#b", "b": "#all"}, "elements": [BOX]},
        ("#all", 1),
        "'#all' is not defined",
    ),
    "no texture": (
        MODEL,
        {"parent": "block/cube_all", "textures": {"particle": "#all", "all": "test:nothing"}},
        ("test:nothing", 0),
        "no pack has the texture 'test:nothing'",
    ),
    "texture outside": (
        MODEL,
        {"parent": "block/cube_all", "textures": {"all": "test:block/../../../../secret"}},
        ("secret", 0),
        "leads out of the pack",
    ),
    "short corner": (MODEL, elements(BOX, BOX | {"to": [1, 2]}), ('"to"', 1), "three numbers"),
    "far corner": (MODEL, elements(BOX | {"to": [1, 2, 1e30]}), ('"to"', 0), "from -16 to 32"),
    "bad axis": (MODEL, elements(BOX | {"rotation": {"axis": "w"}}), ("axis", 0), "x, y or z"),
    "many faces": (MODEL, elements(*[BOX] * 4097), ("elements", 0), "limit of 4096 faces"),
    "loader": (MODEL, {"loader": "forge:obj"}, 2, "loader 'forge:obj' is unsupported"),
    "no shape": (MODEL, {"textures": {}}, 1, "neither it nor a parent has 'elements'"),
    "brace too many": (MODEL, '{\n"textures": {}},\n"parent": "block/clay"}', 2, "JSON ends here"),
    "dense JSON": (MODEL, '{"a": [' + "{}," * 99_999 + "]}", None, "parsed, it would pass"),
    "many parts": (
        BLOCKSTATE,
        {"multipart": [{"apply": PROBE}] * 513},
        None,
        "limit of 512 models",
    ),
    "many options": (
        BLOCKSTATE,
        {"multipart": [{"apply": [PROBE] * 256}] * 33},
        ("apply", 32),
        "or 8192 in all",
    ),
    "after a repeated key": (
        BLOCKSTATE,
        '{"variants": {"": {"y": 1}, "__a": "{",\n"": [{"model": "y"},\n'
        '{"model": "y", /* "y": { */\n"y": 1}]}}',
        4,
        "'y' must be a multiple of 90",
    ),
    "odd turn": (BLOCKSTATE, variant(y=45), ('"y"', 0), "'y' must be a multiple of 90"),
    "no model": (BLOCKSTATE, variant(model="test:nothing"), ("model", 0), "no pack has the model"),
    "no cases": (BLOCKSTATE, {}, 1, "neither 'variants' nor 'multipart'"),
    "no such state": (
        BLOCKSTATE,
        {"variants": {"lit=true": {"model": "block/stone"}}},
        3,
        "test:probe has no state with lit=true",
    ),
    "cut-off PNG": (TEXTURE, PNG[: len(PNG) // 2], None, "cut off"),
    "cut-off header": (TEXTURE, PNG[:12], None, "not a PNG image"),
    "not a PNG": (TEXTURE, "GIF89a", None, "not a PNG image"),
    "huge PNG": (TEXTURE, raw_png((9000, 9000), b""), None, "over the limit"),
    "PNG bomb": (TEXTURE, raw_png((16, 16), bytes(50_000_000)), None, "too long"),
    "Apple's PNG": (TEXTURE, raw_png((1, 1), bytes(5), extra=[(b"CgBI", bytes(4))]), None, "Apple"),
    "boastful PNG": (TEXTURE, PNG[:33] + b"\x7f\0\0\0IDAT", None, "the PNG data is cut off"),
    "thin PNG": (TEXTURE, raw_png((140_000, 1), b""), None, "a side is over the limit"),
    "face with no texture": (
        MODEL,
        elements(BOX | {"faces": {"up": {}}}),
        ('"up"', 0),
        "a face needs a 'texture'",
    ),
    "face at an odd turn": (
        MODEL,
        elements(BOX | {"faces": {"up": {"texture": "#all", "rotation": 45}}}),
        ("rotation", 0),
        "90",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("name", ["pack", "pack.zip"])
def test_a_broken_file_is_named_and_costs_one_block(tmp_path, name, fault):
    file, content, line, message = FAULTS[fault]
    pack = write_pack(tmp_path / name, cube_block("probe", RED) | BYSTANDER | {file: content})
    world = craton.World.create(generator="void", height=16, packs=[pack])
    findings = world.pack_findings()
    assert {finding.file for finding in findings} == {f"{pack}/{file}"}
    assert message in findings[0].message
    assert findings[0].line == (line_with(content, *line) if isinstance(line, tuple) else line)
    assert textures_of(world, "test:probe") == {PLACEHOLDER}
    assert textures_of(world, "test:bystander") == {"test:block/bystander"}


@pytest.mark.parametrize(
    ("file", "content"),
    [
        ("blockstates/bricks.json", "{"),
        ("models/block/bricks.json", "{"),
        ("models/block/cube_all.json", "{"),
        ("models/block/cube.json", {"parent": "block/cube_all"}),
        ("models/block/cube_all.json", {"parent": "block/bricks"}),
        ("textures/block/bricks.png", PNG[:99]),
        ("textures/colormap/grass.png", PNG[:99]),
    ],
)
def test_a_broken_replacement_gives_way_to_the_lower_file(tmp_path, file, content):
    world = world_with(tmp_path, {f"assets/minecraft/{file}": content})
    (finding,) = world.pack_findings()
    assert finding.is_error
    assert finding.file == f"{tmp_path}/pack0/assets/minecraft/{file}"
    for block in ("bricks", "clay"):
        assert textures_of(world, block) == {f"minecraft:block/{block}"}


@pytest.mark.parametrize(("length", "is_sound"), [(20, True), (40, False), (2000, False)])
def test_a_chain_of_parents_has_a_limit(tmp_path, length, is_sound):
    files = {f"assets/test/models/{i}.json": {"parent": f"test:{i + 1}"} for i in range(length)}
    files |= {
        MODEL: {"parent": "test:0"},
        f"assets/test/models/{length}.json": {"parent": "block/clay"},
    }
    world = probe_world(tmp_path, files)
    assert ["limit of 32 deep" in found.message for found in world.pack_findings()] == [True] * (
        not is_sound
    )
    assert textures_of(world, "test:probe") == {"minecraft:block/clay" if is_sound else PLACEHOLDER}
    assert textures_of(world, "clay") == {"minecraft:block/clay"}


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        (TEXTURE + ".mcmeta", "{", "bad JSON"),
        (TEXTURE + ".mcmeta", {"animation": {"frametime": 0}}, "'frametime' must be from 1"),
        (TEXTURE + ".mcmeta", {"animation": {"width": 17}}, "'width' must be from 1 to 16"),
        (TEXTURE + ".mcmeta", {"animation": {"frames": [0] * 1025}}, "limit of 1024 frames"),
        ("pack.mcmeta", "nonsense", "bad JSON"),
        ("pack.mcmeta", {"filter": {"block": [{"path": "a"}] * 999}}, "filters"),
        (TEXTURE, PNG[:-13] + bytes([PNG[-13] ^ 1]) + PNG[-12:], "a checksum is wrong"),
        (
            "pack.mcmeta",
            {"overlays": {"entries": [{"directory": "../up"}]}},
            "a folder in the pack",
        ),
        (
            "pack.mcmeta",
            {"filter": {"block": [{"path": "(a{99}){99}"}]}},
            "plain regular expression",
        ),
        ("pack.mcmeta", {"filter": {"block": [{"path": "(^|$)" * 30}]}}, "plain regular"),
        ("pack.mcmeta", {"filter": {"block": [{"path": "^" + "(a*|b*)*" * 24}]}}, "plain regular"),
    ],
)
def test_broken_metadata_costs_nothing_else(tmp_path, file, content, message):
    world = probe_world(tmp_path, {file: content})
    (finding,) = world.pack_findings()
    assert finding.file.endswith(file)
    assert message in finding.message
    assert textures_of(world, "test:probe") == {"test:block/probe"}


@pytest.mark.parametrize(
    ("file", "content", "key", "message"),
    [
        (BLOCKSTATE, variant(y="90"), '"y"', "'y' is ignored: it must be a number"),
        (BLOCKSTATE, {"multipart": [{"apply": PROBE, "when": "lit"}]}, "when", "a JSON object"),
        (MODEL, elements(BOX | {"rotation": 45}), "rotation", "a JSON object"),
        (MODEL, elements(BOX | {"rotation": {"axis": "y", "angle": "9"}}), "angle", "a number"),
        (MODEL, elements(BOX, BOX | {"faces": {"top": {}}}), "top", "the face 'top' is ignored"),
        (MODEL, elements(BOX) | {"parent": ["block/cube"]}, "parent", "a JSON string"),
        (DEFINITION, "opaque: false\nopaque: true", "true", "'opaque' is repeated"),
        (DEFINITION, "---\nopaque: false\n---\nemission: 3", "emission", "only the first YAML"),
        (DEFINITION, "opaque: false\n---\n---\nemission: 3", "emission", "only the first YAML"),
        (DEFINITION, "opaque: false\n---\nemission: ]", "emission", "only the first YAML"),
    ],
)
def test_what_is_ignored_in_a_file_is_pointed_out(tmp_path, file, content, key, message):
    world = probe_world(tmp_path, {file: content})
    (finding,) = world.pack_findings()
    assert finding.file.endswith(file)
    assert (finding.line, finding.is_error) == (line_with(content, key), False)
    assert message in finding.message
    assert textures_of(world, "test:probe") == {"test:block/probe"}


@pytest.mark.parametrize(
    "file",
    [
        "data/test/block/lamp.yaml",
        "data/test/blocks/lamp.yml",
        "data/test/block/lamp.json",
        "assets/test/block/lamp.yml",
        "data/block/lamp.yml",
    ],
)
def test_a_misplaced_definition_is_pointed_out(tmp_path, file):
    (finding,) = world_with(tmp_path, {file: "{}"}).pack_findings()
    assert finding.file.endswith(file)
    assert "data/<namespace>/block/<name>.yml" in finding.message


@pytest.mark.parametrize(
    ("definition", "message"),
    [
        ("model: test:block/prob", "no pack has the model 'test:block/prob'"),
        ("blockstate: probe", "no pack has the blockstate 'minecraft:probe'"),
        ("model: test:../probe", "the name 'test:../probe' leads out of the pack"),
    ],
)
def test_a_definition_that_names_a_missing_file_says_which(tmp_path, definition, message):
    (finding,) = probe_world(tmp_path, {DEFINITION: definition, BLOCKSTATE: None}).pack_findings()
    assert str(finding) == f"{tmp_path}/pack0/{DEFINITION}: {message}"


@pytest.mark.parametrize("model", ["block/oak_slab", "block/glass"])
def test_an_opaque_block_that_can_be_seen_past_is_pointed_out(tmp_path, model):
    (finding,) = world_with(tmp_path, {DEFINITION: f"model: {model}"}).pack_findings()
    assert finding.file.endswith(DEFINITION)
    assert "needs 'opaque: false'" in finding.message


def test_a_filter_that_hides_a_blockstate_is_blamed_on_its_pack(tmp_path):
    metadata = {"filter": {"block": [{"path": r"^blockstates/cl\wy\.json$"}]}}
    (finding,) = world_with(tmp_path, {"pack.mcmeta": metadata}).pack_findings()
    assert finding.file == f"{tmp_path}/pack0"
    assert finding.message.startswith("minecraft:clay: no blockstate")


def test_a_link_that_leaves_the_pack_is_not_followed(tmp_path):
    pack = write_pack(tmp_path / "pack", cube_block("probe", None) | BYSTANDER)
    write_pack(tmp_path, {"outside.png": RED})
    (pack / TEXTURE).symlink_to(tmp_path / "outside.png")
    world = craton.World.create(generator="void", packs=[pack])
    assert str(world.pack_findings()[0]) == f"{pack}/{TEXTURE}: its path leads out of the pack"
    assert textures_of(world, "test:probe") == {PLACEHOLDER}
    (pack / TEXTURE).unlink()
    (pack / TEXTURE).symlink_to("bystander.png")
    assert craton.World.create(packs=[pack]).pack_findings() == []


def test_a_link_or_folder_that_cannot_be_walked_costs_only_itself(tmp_path):
    pack = write_pack(tmp_path / "pack", BYSTANDER | {"deep/" * 40 + "file": "x"})
    (pack / "loop").symlink_to(pack)
    (pack / "gone").symlink_to("nothing")
    world = craton.World.create(generator="void", packs=[pack])
    assert sorted(map(str, world.pack_findings())) == [
        f"{pack}{'/deep' * 33}: more than 32 folders deep",
        f"{pack}/gone: cannot reach it: No such file or directory",
        f"{pack}/loop: a link to a folder is not followed",
    ]
    assert textures_of(world, "test:bystander") == {"test:block/bystander"}


def test_a_zip_entry_that_leaves_the_pack_is_left_out(tmp_path):
    pack = write_pack(tmp_path / "pack.zip", BYSTANDER | {"assets/../../evil.png": RED})
    (finding,) = craton.World.create(packs=[pack]).pack_findings()
    assert str(finding) == f"{pack}/assets/../../evil.png: its path leads out of the pack"


def test_a_corrupt_zip_entry_costs_one_block(tmp_path):
    pack = write_pack(tmp_path / "pack.zip", cube_block("probe", PNG) | BYSTANDER)
    data = bytearray(pack.read_bytes())
    data[data.index(TEXTURE.encode()) + len(TEXTURE)] = 0xFF  # no kind of deflate block
    pack.write_bytes(data)
    world = craton.World.create(generator="void", packs=[pack])
    (finding,) = world.pack_findings()
    assert str(finding) == f"{pack}/{TEXTURE}: the zip's data for it is cut off or corrupt"
    assert textures_of(world, "test:bystander") == {"test:block/bystander"}


def test_a_block_with_no_blockstate_is_reported(tmp_path):
    (finding,) = probe_world(tmp_path, {BLOCKSTATE: None}).pack_findings()
    assert finding.file.endswith(DEFINITION)
    assert "a placeholder is drawn" in finding.message


def test_python_warns_once_when_each_fault_is_met(tmp_path):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        world = probe_world(tmp_path, {"data/test/block/other.yml": "emission: 99", MODEL: "{"})
        for _ in range(2):
            world.mesh([(0, 0)])
    assert [(warning.category, warning.filename) for warning in caught] == [
        (craton.PackWarning, packs.__file__),
        (craton.PackWarning, __file__),
    ]
    assert "other.yml:1: emission must be" in str(caught[0].message)
    assert "probe.json:1: bad JSON" in str(caught[1].message)


def test_the_game_names_the_fault_and_goes_on(tmp_path):
    pack = write_pack(tmp_path / "pack.zip", cube_block("probe", RED) | {MODEL: "{\n"})
    picture = tmp_path / "out.png"
    result = run_game(
        "--seed", 1, "--pack", pack, "--screenshot", picture, "--size", "32x32", "--distance", 1
    )
    assert result.returncode == 0
    assert result.stderr.startswith(f"craton: {pack}/{MODEL}:2: bad JSON")
    assert picture.exists()


@pytest.mark.parametrize(
    "file", ["data/test/generator.yaml", "data/generator.yml", "assets/test/generator.yml"]
)
def test_misplaced_settings_are_pointed_out(tmp_path, file):
    (finding,) = world_with(tmp_path, {file: "{}"}).pack_findings()
    assert finding.file.endswith(file)
    assert "data/<namespace>/generator.yml" in finding.message


def test_a_state_that_has_no_model_is_named(tmp_path):
    blockstate = {"variants": {"lit=false": PROBE}}
    world = probe_world(
        tmp_path, {DEFINITION: "properties: {lit: boolean}", BLOCKSTATE: blockstate}
    )
    (finding,) = world.pack_findings()
    assert "test:probe[lit=true]" in finding.message


@pytest.mark.parametrize("file", ["assets/test/lang/en.yml", "data/test/my_config.yml"])
def test_a_mods_own_yaml_is_no_fault(tmp_path, file):
    assert world_with(tmp_path, {file: "{}"}).pack_findings() == []
