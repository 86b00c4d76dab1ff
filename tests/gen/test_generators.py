import hashlib
import random

import numpy as np
import pytest

import craton
from support import square
from support.kernels import from_both, needs_vector

AREA = np.s_[-48:48, :, -48:48]


def cells_of(world, blocks, *names):
    wanted = {f"minecraft:{name}" for name in names}
    return np.array([state.name in wanted for state in world.states])[blocks]


@pytest.fixture(scope="module")
def land():
    world = craton.World.create(seed=2)
    return world, world.blocks[-160:160, :, -160:160]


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


def test_saved_worlds_keep_getting_the_same_terrain():
    """A change to this hash needs a new GENERATOR_VERSION, with the old one kept beside it."""
    world = craton.World.create(seed=2)
    ids, cells = np.unique(world.blocks[AREA], return_inverse=True)
    names = [str(world.states[state]) for state in ids]
    ranks = np.argsort(np.argsort(names)).astype(np.uint8)[cells]
    digest = hashlib.sha256(" ".join(sorted(names)).encode() + ranks.tobytes()).hexdigest()
    assert digest[:16] == "17be5d4c66ab4bd9"


@pytest.mark.parametrize("threads", [1, 2, 8])
def test_terrain_does_not_depend_on_order_or_threads(land, threads):
    world = craton.World.create(seed=2, threads=threads)
    chunks = square(-3, 3)
    random.Random(threads).shuffle(chunks)
    world.generate(chunks)
    assert np.array_equal(world.blocks[AREA], land[1][112:208, :, 112:208])


@needs_vector
@pytest.mark.parametrize("x", [0, -29_000_000])
def test_vector_terrain_equals_scalar_terrain(x):
    scalar, vector = from_both(lambda: craton.World.create(seed=9).blocks[x : x + 48, :, 0:48])
    assert np.array_equal(scalar, vector)


def test_seeds_differ():
    first, second = (craton.World.create(seed=seed).blocks[0:16, :, 0:16] for seed in (1, -1))
    assert not np.array_equal(first, second)


def test_there_are_hills_seas_and_caves_over_bedrock(land):
    world, blocks = land
    ground = cells_of(world, blocks, "stone", "grass_block", "sand", "gravel")
    heights = 255 - ground[:, ::-1].argmax(axis=1)
    assert heights.min() < 60
    assert heights.max() > 75
    assert cells_of(world, blocks[:, 63], "water").mean() > 0.02
    assert not cells_of(world, blocks[:, 64:], "water").any()
    assert 0.02 < (blocks[:, 12:36] == 0).mean() < 0.2
    assert cells_of(world, blocks[:, 0], "bedrock").all()


def test_no_water_stands_against_air(land):
    world, blocks = land
    water, air = cells_of(world, blocks[:, :64], "water"), blocks[:, :64] == 0
    for axis in range(3):
        assert not (water & np.roll(air, 1, axis))[1:, 1:, 1:].any()
        assert not (air & np.roll(water, 1, axis))[1:, 1:, 1:].any()


def test_trees_are_rooted_and_whole_across_chunk_borders(land):
    world, blocks = land
    log = cells_of(world, blocks, "oak_log", "birch_log", "spruce_log")
    x, y, z = np.nonzero(log & ~np.roll(log, 1, axis=1))
    assert cells_of(world, blocks[x, y - 1, z], "dirt").all()

    x, y, z = np.nonzero((log & ~np.roll(log, -1, axis=1))[1:-1, :, 1:-1])
    assert ((x + 1) % 16 == 0).sum() > 5
    for dx, dz in [(0, 1), (2, 1), (1, 0), (1, 2)]:
        assert blocks[x + dx, y - 1, z + dz].all()


@pytest.mark.parametrize("extent", [(-64, 384), (0, 64), (64, 16), (512, 64), (-512, 32)])
def test_any_height_cuts_the_same_surface(land, extent):
    min_y, height = extent
    world = craton.World.create(seed=2, min_y=min_y, height=height)
    blocks = world.blocks[0:32, :, 0:32]
    low, end = max(min_y + 16, 16), min(min_y + height, 256)
    assert blocks.shape == (32, height, 32)
    if low < end:
        assert np.array_equal(
            blocks[:, low - min_y : end - min_y], land[1][160:192, low:end, 160:192]
        )
