"""Blocks that packs add, with a definition or with a blockstate alone."""

import re
from itertools import product

import numpy as np
import pytest

from support import solids
from support.packs import RED, cube_block, mesh_of, textures_of, world_with

pytestmark = pytest.mark.filterwarnings("ignore::craton.PackWarning")

LAMP = """\
properties: {lit: boolean, level: "int(1,3)", facing: direction}
default_state: {level: 2}
states:
  - {when: {lit: true, level: [2, 3]}, emission: 9}
"""
SHAPES = ["straight", "inner_left", "inner_right", "outer_left", "outer_right"]
STAIR_STATES = list(product(solids.CLOCKWISE, ["bottom", "top"], SHAPES))
STONE = {"model": "block/stone"}


def lamp_world(tmp_path, definition):
    return world_with(tmp_path, cube_block("lamp", RED, definition))


def states_of(world, name):
    return [state for state in world.states if state.name == name]


def stairs_files(space, name):
    """As Minecraft turns its three stair models, whose tall half is on the east."""
    variants, files = {}, {f"assets/{space}/textures/block/{name}.png": RED}
    for facing, half, shape in STAIR_STATES:
        kind, _, hand = shape.partition("_")
        turns = solids.CLOCKWISE.index(facing) - 1
        turns += (hand == "right") if half == "top" else -(hand == "left")
        variants[f"facing={facing},half={half},shape={shape}"] = {
            "model": f"{space}:block/{name}_{kind}",
            "x": 180 * (half == "top"),
            "y": turns % 4 * 90,
            "uvlock": True,
        }
        files[f"assets/{space}/models/block/{name}_{kind}.json"] = {
            "parent": "block/stairs" if kind == "straight" else f"block/{kind}_stairs",
            "textures": dict.fromkeys(["bottom", "top", "side"], f"{space}:block/{name}"),
        }
    return files | {f"assets/{space}/blockstates/{name}.json": {"variants": variants}}


def check_stairs(world, name):
    for facing, half, shape in STAIR_STATES:
        state = f"{name}[facing={facing},half={half},shape={shape}]"
        expected = solids.stair_octants(facing, half, shape)
        mesh, facts = mesh_of(world, state), world.states.facts(state)
        assert solids.is_drawn_exactly(expected, mesh.positions, mesh.facings, 2), state
        for boxes in (facts.collision, facts.shape):
            assert np.array_equal(
                solids.filled(boxes, 16), np.kron(expected, np.ones((8, 8, 8)))
            ), state


def test_simpleminers_stairs_have_40_states_with_the_right_geometry_and_collision(
    tmp_path, samples
):
    description = (samples.parent / "reference" / "simpleminer.txt").read_text()
    definition = re.search(r"# oak_stairs\.yml\n.*?\n\n", description, re.DOTALL).group()
    files = {"data/simpleminer/block/ruby_stairs.yml": definition}
    world = world_with(tmp_path, files | stairs_files("simpleminer", "ruby_stairs"))
    assert world.pack_findings() == []
    assert len(states_of(world, "simpleminer:ruby_stairs")) == 40
    assert textures_of(world, "simpleminer:ruby_stairs") == {"simpleminer:block/ruby_stairs"}
    check_stairs(world, "simpleminer:ruby_stairs")


def test_a_mods_stairs_are_recognised_from_their_blockstate(tmp_path):
    world = world_with(tmp_path, stairs_files("mod", "steps"))
    assert len(states_of(world, "mod:steps")) == 80
    check_stairs(world, "mod:steps")
    assert world.place_block(4, 1, 4, "mod:steps", look="west")
    assert world.get_block(4, 1, 4).properties["facing"] == "west"


@pytest.mark.parametrize(
    ("blockstate", "default", "count"),
    [
        ({"variants": {"": STONE}}, "", 1),
        ({"variants": {f"age={age}": STONE for age in (10, 2, 1)}}, "[age=1]", 3),
        (
            {
                "variants": {
                    f"lit={lit},facing={side}": STONE
                    for lit in ("true", "false")
                    for side in ("east", "north")
                }
            },
            "[facing=north,lit=false]",
            4,
        ),
        (
            {"multipart": [{"apply": STONE}, {"when": {"east": True}, "apply": STONE}]},
            "[east=false]",
            2,
        ),
        (
            {"multipart": [{"apply": STONE}, {"when": {"rug": "red|blue"}, "apply": STONE}]},
            "[rug=none]",
            3,
        ),
        (
            {
                "multipart": [
                    {"apply": STONE},
                    {"when": {"OR": [{"n": 1}, {"n": 2}]}, "apply": STONE},
                ]
            },
            "[n=0]",
            3,
        ),
    ],
)
def test_properties_are_inferred_from_a_blockstate(tmp_path, blockstate, default, count):
    world = world_with(tmp_path, {"assets/mod/blockstates/thing.json": blockstate})
    assert len(states_of(world, "mod:thing")) == count
    assert str(world.states[world.states.id("mod:thing")]) == "mod:thing" + default
    assert world.place_block(0, 0, 0, "mod:thing")
    assert set(world.mesh([(0, 0)]).textures) == {"minecraft:block/stone"}


def test_an_inferred_block_with_a_facing_faces_the_player(tmp_path):
    variants = {f"facing={side}": STONE for side in solids.CLOCKWISE}
    world = world_with(tmp_path, {"assets/mod/blockstates/stove.json": {"variants": variants}})
    world.place_block(0, 0, 0, "mod:stove", look="west")
    assert str(world.get_block(0, 0, 0)) == "mod:stove[facing=east]"


def test_a_definition_expands_into_every_state(tmp_path):
    world = lamp_world(tmp_path, LAMP)
    assert len(states_of(world, "test:lamp")) == 2 * 3 * 4
    for state, emission in [("", 0), ("[lit=true]", 9), ("[lit=true,level=1]", 0)]:
        world.set_block(0, 9, 0, f"test:lamp{state}")
        assert world.block_light[0, 9, 0] == emission


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_yaml_from_windows_reads_the_same(tmp_path, encoding):
    world = lamp_world(tmp_path, LAMP.replace("\n", "\r\n").encode(encoding))
    assert (
        str(world.states[world.states.id("test:lamp")])
        == "test:lamp[facing=north,level=2,lit=false]"
    )


@pytest.mark.parametrize(
    ("usual", "typed"), [("true", "True"), ("true", "TRUE"), (" ", "\xa0"), ("\n", "\r")]
)
def test_yaml_as_people_type_and_paste_it_reads_the_same(tmp_path, usual, typed):
    world = lamp_world(tmp_path, LAMP.replace(usual, typed))
    assert world.pack_findings() == []
    assert [world.states.facts(f"test:lamp[lit={lit}]").emission for lit in ("true", "false")] == [
        9,
        0,
    ]


@pytest.mark.parametrize("encoding", ["latin-1", "utf-16-le"])
def test_yaml_in_another_encoding_is_named(tmp_path, encoding):
    world = lamp_world(tmp_path, f"# café\n{LAMP}".encode(encoding))
    (finding,) = (found for found in world.pack_findings() if str(found.file).endswith("lamp.yml"))
    assert "save it as UTF-8" in finding.message


def test_merges_are_followed_down_a_chain_and_a_list_of_them_is_reported(tmp_path):
    chain = "properties: {lit: boolean}\n<<: {<<: {emission: 7, use_cycles: lit}}"
    world = lamp_world(tmp_path / "a", chain)
    world.set_block(0, 0, 0, "test:lamp")
    world.use_block(0, 0, 0)
    assert (str(world.get_block(0, 0, 0)), world.block_light[0, 0, 0]) == ("test:lamp[lit=true]", 7)
    (finding,) = lamp_world(tmp_path / "b", "<<: [{emission: 7}]").pack_findings()
    assert finding.message.startswith("'<<' is ignored")


def test_simpleminers_other_keys_are_understood(tmp_path):
    definition = """{base_class: Block, display_name: Lamp, can_occlude: false, light_level: 7,
        hardness: 0.3, is_visible: true, properties: { }, model: "minecraft:models/block/sand"}"""
    files = {
        "data/test/block/lamp.yml": definition,
        "data/test/block/twin.yml": "blockstate: test:blockstates/shared.json",
        "data/test/block/oil.yml": "{block_class: LiquidBlock, fluid_type: lava}",
        "assets/test/blockstates/shared.json": {"variants": {"": STONE}},
    }
    world = world_with(tmp_path, files)
    assert world.pack_findings() == []
    assert (world.states.facts("test:lamp").emission, world.states.facts("test:lamp").opaque) == (
        7,
        False,
    )
    assert textures_of(world, "test:lamp") == {"minecraft:block/sand"}
    assert textures_of(world, "test:twin") == {"minecraft:block/stone"}
    assert "minecraft:block/lava_still" in textures_of(world, "test:oil")
    assert "test:shared" not in world.states


def test_pack_states_follow_the_built_in_ones_in_sorted_order(tmp_path, void):
    inferred = {"assets/test/blockstates/mica.json": {"variants": {"": STONE}}}
    states = list(
        world_with(tmp_path, cube_block("zinc", RED), inferred, cube_block("amber", RED)).states
    )
    assert states[:-3] == list(void.states)
    assert [state.name for state in states[-3:]] == ["test:amber", "test:mica", "test:zinc"]


@pytest.mark.parametrize(
    ("definition", "message"),
    [
        ("opaque: false\nemission: 16", "lamp.yml:2: emission must be a whole number from 0 to 15"),
        ("opaque: maybe", "lamp.yml:1: opaque must be true or false"),
        ("fluid_type: oil", "fluid_type must be water, lava or none, not 'oil'"),
        ("counts_as: leaves", "counts_as must be air, cover or ground, not 'leaves'"),
        ("properties: {a: [x], a: [y]}", "'a' is listed twice"),
        ("properties: {a: [x]}\ndefault_state: {a: y}", "lamp.yml:2: 'y' is not a value of a"),
        ("properties: {" + "".join(f"p{i}: [x]," for i in range(17)) + "}", "than 16 properties"),
        ("light_filter: 4", "light_filter must be 0, 1 or 15"),
        ("block_class: StairBlock", "is named 'StairBlock'; did you mean 'StairsBlock'?"),
        ("properties: {a: [x, x]}", "'x' is listed twice"),
        ('properties: {a: ["x\\0a", "x\\0b"]}', "cannot be a property's name or value"),
        ('properties: {a: ["x\\n"]}', "cannot be a property's name or value"),
        ("properties: {" + "a" * 65 + ": int}", "use 1 to 64 of"),
        (b"opaque: false\n\n# caf\xe9 noir", "lamp.yml:3: bad YAML"),
        ("properties: {a: []}", "a needs 1 to 64 values"),
        ("properties: [a]", "expected 'property: value' pairs"),
        ("properties: {a: int(3,1)}", "a must be a list, boolean"),
        ("default_state: {a: b}", "test:lamp has no property 'a'"),
        ("shape: [[0, 0, 0, 16]]", "a box is"),
        ("states: [" + "add_shape: [[0, 0, 0, 1, 1, 1]]," * 40 + "]", "more than 32 boxes"),
        ("tint: #ff0000", "tint must be a colour in quotes"),
        ("a: [1,\n", "bad YAML"),
        ("properties:\n\ta: int", "lamp.yml:2: bad YAML: this line is indented with a tab"),
        (
            "properties:\n  a: int\n \tb: int",
            "lamp.yml:3: bad YAML: this line is indented with a tab",
        ),
        ("properties: {a: Boolean}", "int(min,max), not 'Boolean'"),
        ("", "expected 'key: value' lines"),
        ("a: " + "[" * 200_000, "past the limit of 16 levels"),
        ("a: [" + "&x 1," * 20_000 + "]", "or 20000 tokens"),
        ("#" * 300_000, "larger than the limit"),
        ("properties: {a: int, b: int, c: int, d: int}", "limit of 8192 states"),
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_a_bad_definition_names_its_file_and_cause_and_costs_one_block(
    tmp_path, definition, message
):
    world = world_with(tmp_path, cube_block("lamp", RED, definition) | cube_block("valid", RED))
    (finding,) = world.pack_findings()
    assert finding.is_error
    assert finding.file.endswith("lamp.yml")
    assert message in str(finding)
    assert ("test:lamp" in world.states, "test:valid" in world.states) == (False, True)


@pytest.mark.parametrize("name", ["café", "a b", "a\tb", "a[b]"])
def test_a_name_that_a_state_string_could_not_hold_is_refused(tmp_path, void, name):
    world = world_with(tmp_path, {f"data/test/block/{name}.yml": "model: block/clay"})
    (finding,) = world.pack_findings()
    assert "cannot be a block's name" in finding.message
    assert len(world.states) == len(void.states)


def test_a_misspelt_key_and_a_redefinition_are_reported(tmp_path):
    files = cube_block("lamp", RED, "opaque: true\nemision: 3")
    world = world_with(tmp_path, files | {"data/minecraft/block/stone.yml": "emission: 15"})
    assert [(finding.line, finding.message) for finding in world.pack_findings()] == [
        (1, "minecraft:stone is defined already, and cannot be changed"),
        (2, "the key 'emision' means nothing here; did you mean 'emission'?"),
    ]
    assert world.states.facts("stone").emission == 0


def test_packs_leave_room_for_the_states_that_saves_bring(tmp_path):
    files = {}
    for index in range(12):
        files |= cube_block(f"big{index}", RED, "properties: {a: int, b: int, c: int}")
    world = world_with(tmp_path, files)
    assert "limit of 61440 block states" in world.pack_findings()[0].message
    assert 61440 - 4096 < len(world.states) <= 61440


@pytest.mark.parametrize(
    ("blockstate", "message"),
    [
        ({}, "neither 'variants' nor 'multipart'"),
        ({"variants": {f"p{i}=x": STONE for i in range(17)}}, "more than 16 properties"),
        ({"variants": {f"p=v{i}": STONE for i in range(65)}}, "p has more than 64 values"),
        ({"multipart": [{"when": {"p": f"v{i}"}, "apply": STONE} for i in range(65)]}, "64 values"),
    ],
)
def test_a_blockstate_that_no_block_can_be_made_from_says_why(tmp_path, blockstate, message):
    world = world_with(tmp_path, {"assets/test/blockstates/lamp.json": blockstate})
    (finding,) = world.pack_findings()
    assert finding.file.endswith("lamp.json")
    assert message in finding.message
    assert "test:lamp" not in world.states


def test_the_top_of_a_definition_is_a_rule_like_the_others(tmp_path):
    world = lamp_world(
        tmp_path, "properties: {lit: boolean}\nwhen: {lit: true}\nemission: 9\n---\n"
    )
    assert world.pack_findings() == []
    assert [world.states.facts(state).emission for state in states_of(world, "test:lamp")] == [0, 9]


def test_added_collision_starts_from_the_shape(tmp_path):
    slab, post = "[0, 0, 0, 16, 8, 16]", "[0, 0, 0, 4, 24, 4]"
    world = lamp_world(tmp_path, f"opaque: false\nshape: [{slab}]\nadd_collision: [{post}]")
    facts = world.states.facts("test:lamp")
    assert np.array_equal(facts.shape, [[0, 0, 0, 1, 0.5, 1]])
    assert np.array_equal(facts.collision, [[0, 0, 0, 1, 0.5, 1], [0, 0, 0, 0.25, 1.5, 0.25]])


def test_a_when_with_nothing_to_govern_costs_nothing_and_a_slip_gets_a_hint(tmp_path):
    world = lamp_world(tmp_path, "block_class: SlabBlock\nwhen: {lit: true}\nsuport: floor")
    (finding,) = world.pack_findings()
    assert finding.message.endswith("did you mean 'support'?")
    assert len(states_of(world, "test:lamp")) == 6
