import pytest

import craton
from support import square


def test_flat_has_stone_to_59_dirt_to_63_and_grass_at_64(flat):
    column = [flat.states[state].name for state in flat.blocks[-77, :, 1234]]
    layers = ["stone"] * 60 + ["dirt"] * 4 + ["grass_block"] + ["air"] * 191
    assert column == [f"minecraft:{name}" for name in layers]


def test_void_is_empty(void):
    void.generate(square(0, 2))
    assert (len(void.chunks()), void.count_blocks()) == (4, {})


def test_an_unknown_generator_is_refused():
    with pytest.raises(ValueError, match="no generator 'hills'"):
        craton.World.create(generator="hills")
