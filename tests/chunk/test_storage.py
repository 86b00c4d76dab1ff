import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import craton

EDGE = 30_000_000
places = st.sampled_from([0, -1, -17, 15, 29_000_001, -EDGE + 40, EDGE - 40])
extents = st.sampled_from([(0, 256), (-64, 384), (0, 16), (-2032, 1024), (2000, 32)])


@given(places, places, extents, st.integers(0, 2**32))
def test_a_box_reads_back_as_it_was_written(x, z, extent, seed):
    min_y, height = extent
    world = craton.World.create(generator="void", min_y=min_y, height=height)
    random = np.random.default_rng(seed)
    size = random.integers(1, (36, min(height, 36) + 1, 36))
    y = min_y + random.integers(height - size[1] + 1)
    ids = random.integers(len(world.states), size=size)
    world.blocks[x : x + size[0], y : y + size[1], z : z + size[2]] = ids

    around = world.blocks[x - 2 : x + size[0] + 2, :, z - 2 : z + size[2] + 2]
    assert np.array_equal(around[2:-2, y - min_y : y - min_y + size[1], 2:-2], ids)
    assert np.count_nonzero(around) == np.count_nonzero(ids)
    assert world.get_block(x, y, z) == world.states[ids[0, 0, 0]]


def test_negative_coordinates_belong_to_negative_chunks(void):
    for x, z in [(-1, -16), (-17, 0), (EDGE, -EDGE)]:
        void.set_block(x, 0, z, "stone")
    assert void.chunks().tolist() == [[-2, 0], [-1, -1], [1_875_000, -1_875_000]]


@pytest.mark.parametrize(
    "place",
    [
        (0, -1, 0),
        (0, 256, 0),
        (EDGE + 1, 0, 0),
        (0, 0, -EDGE - 1),
        (2**40, 0, 0),
        (2**31 - 1, 0, 0),
    ],
)
def test_a_place_outside_the_world_is_an_index_error(void, place):
    with pytest.raises(IndexError):
        void.get_block(*place)
    with pytest.raises(IndexError):
        void.set_block(*place, "stone")
    assert len(void.chunks()) == 0


@pytest.mark.parametrize("extent", [(1, 256), (0, 100), (0, 0), (0, 1040), (-2048, 16), (2032, 16)])
def test_an_impossible_height_is_refused(extent):
    with pytest.raises(ValueError, match="min_y and height must be"):
        craton.World.create(min_y=extent[0], height=extent[1])
