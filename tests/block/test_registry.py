import re

import pytest

import craton
from support.packs import cube_block, write_pack

LAMP = """\
properties: {lit: boolean, level: "int(1,3)", facing: direction}
default_state: {level: 2}
states:
  - {when: {lit: true, level: [2, 3]}, emission: 9}
"""


def world_with(tmp_path, definition):
    pack = write_pack(tmp_path / "pack", {"data/test/block/lamp.yml": definition})
    return craton.World.create(generator="void", packs=[pack])


def test_air_is_zero_and_every_state_round_trips_through_its_name(void):
    assert str(void.states[0]) == "minecraft:air"
    assert [void.states.id(str(state)) for state in void.states] == list(range(len(void.states)))


def test_a_name_may_omit_its_namespace_and_defaults(void):
    state = void.states[void.states.id(" oak_stairs[ half=top, facing=east ] ")]
    assert state.name == "minecraft:oak_stairs"
    assert state.properties["half"] == "top"
    assert (
        str(state) == "minecraft:oak_stairs[facing=east,half=top,shape=straight,waterlogged=false]"
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("stoen", "no block 'minecraft:stoen'"),
        ("stone[lit=true]", "minecraft:stone has no property 'lit'"),
        ("oak_log[axis=w]", "'w' is not a value of minecraft:oak_log's axis"),
        ("oak_log[axis=x", "not of the form"),
        ("oak_log[axis]", "not of the form"),
        ("stone[" + "a=b," * 17 + "]", "not of the form"),
        ("", "not of the form"),
        ("stone\0", "NUL"),
    ],
)
def test_a_bad_state_is_refused_with_its_cause(void, text, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        void.states.id(text)


def test_a_pack_adds_a_block_with_yaml_alone(tmp_path):
    world = world_with(tmp_path, LAMP)
    assert sum(state.name == "test:lamp" for state in world.states) == 2 * 3 * 4
    for state, emission in [("", 0), ("[lit=true]", 9), ("[lit=true,level=1]", 0)]:
        world.set_block(0, 9, 0, f"test:lamp{state}")
        assert world.block_light[0, 9, 0] == emission


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_yaml_from_windows_reads_the_same(tmp_path, encoding):
    world = world_with(tmp_path, LAMP.replace("\n", "\r\n").encode(encoding))
    assert (
        str(world.states[world.states.id("test:lamp")])
        == "test:lamp[facing=north,level=2,lit=false]"
    )


def test_a_folder_that_is_not_a_pack_is_refused(tmp_path):
    with pytest.raises(craton.NotFoundError, match="not a pack"):
        craton.World.create(packs=[tmp_path])


def test_pack_states_follow_the_built_in_ones_in_sorted_order(tmp_path, void):
    first = write_pack(tmp_path / "1", cube_block("zinc", (0, 0, 0, 255)))
    second = write_pack(tmp_path / "2", cube_block("amber", (0, 0, 0, 255)))
    states = list(craton.World.create(packs=[first, second]).states)
    assert states[:-2] == list(void.states)
    assert [state.name for state in states[-2:]] == ["test:amber", "test:zinc"]


@pytest.mark.parametrize(
    ("definition", "message"),
    [
        ("opaque: false\nemission: 16", "lamp.yml:2: emission must be a whole number from 0 to 15"),
        ("opaque: maybe", "lamp.yml:1: opaque must be true or false"),
        ("light_filter: 4", "light_filter must be 0, 1 or 15"),
        ("properties: {a: [x, x]}", "'x' is listed twice"),
        ("properties: {a: []}", "a needs 1 to 64 values"),
        ("properties: [a]", "expected 'property: value' pairs"),
        ("properties: {a: int(3,1)}", "a must be a list, boolean"),
        ("default_state: {a: b}", "test:lamp has no property 'a'"),
        ("shape: [[0, 0, 0, 16]]", "a box is"),
        ("tint: #ff0000", "tint must be a colour in quotes"),
        ("a: [1,\n", "bad YAML"),
        ("", "expected 'key: value' lines"),
        ("properties: {a: int, b: int, c: int, d: int}", "limit of 65536 block states"),
    ],
)
def test_a_bad_definition_names_its_file_and_cause(tmp_path, definition, message):
    with pytest.raises(craton.CratonError, match=re.escape(message)) as caught:
        world_with(tmp_path, definition)
    assert "lamp.yml" in str(caught.value)
