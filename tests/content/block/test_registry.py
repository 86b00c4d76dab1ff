import re

import pytest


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
        ("stoen", "no block 'stoen'; did you mean 'stone'"),
        ("oak_stair", "no block 'oak_stair'; did you mean 'oak_stairs'"),
        ("minecraft:Oak Planks", "did you mean 'oak_planks'"),
        ("wool", "did you mean 'red_wool'"),
        ("xyzzy", "no block 'xyzzy'"),
        ("oak_slab[half=top]", "has no property 'half'; it has type, waterlogged"),
        ("stone[lit=true]", "minecraft:stone has no property 'lit'"),
        ("oak_log[axis=w]", "'w' is not a value of minecraft:oak_log's axis; choose from x, y, z"),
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
