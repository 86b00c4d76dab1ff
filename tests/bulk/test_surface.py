"""Heights, surfaces and maps, against plain statements of their rules."""

import numpy as np
import pytest

from craton._bindings.cells import parse_key
from craton._world.reading import read_arrays

# Each kind with whether it counts for heights, surface_heights and ground_heights.
KINDS = {
    "air": (False, False, False),
    "cave_air": (False, False, False),
    "barrier": (True, False, False),
    "barrier[waterlogged=true]": (True, True, False),
    "water": (True, True, False),
    "poppy": (True, True, False),
    "stone": (True, True, True),
}
NAMES = ("heights", "surface_heights", "ground_heights")


@pytest.mark.parametrize(
    "box", [np.s_[-16:32, -16:48:9, 0:32], np.s_[-13:30:3, 47:48, 5:29], np.s_[3:4, 0:33, 0:32:17]]
)
def test_each_height_is_that_of_the_highest_block_that_counts(make_world, each_kernel, box):
    world, dice = make_world(generator="void", min_y=-16, height=64), np.random.default_rng(2)
    kinds = dice.integers(0, len(KINDS), (48, 64, 32)) * (dice.random((48, 64, 32)) < 0.05)
    for i, uniform in enumerate((1, 2, 4, 6)):
        kinds[16 * (i // 2) :, 16:32, 16 * (i % 2) :][:16, :, :16] = uniform
    world.blocks[-16:32, :, 0:32] = np.array([world.states.id(name) for name in KINDS])[kinds]
    for place in ((0, 40, 0), (20, -10, 20), (-5, 20, 20)):  # these sections become flat
        world.set_block(*place, "stone")
        kinds[place[0] + 16, place[1] + 16, place[2]] = 6

    found = read_arrays(world, parse_key(world._ys, box), *NAMES)
    offset = tuple(
        slice(each.start + shift, each.stop + shift, each.step)
        for each, shift in zip(box, (16, 16, 0), strict=True)
    )
    for heights, counts in zip(found, np.array(list(KINDS.values())).T, strict=True):
        ys = np.where(counts[kinds], np.arange(-16, 48)[:, None], -17)
        assert np.array_equal(heights, np.maximum.accumulate(ys, axis=1)[offset])


def test_a_large_map_is_shaded_and_enlarged_across_its_strips(make_world):
    world, dice = make_world(generator="void", height=32, threads=3), np.random.default_rng(4)
    heights = dice.integers(-1, 32, (272, 250))
    world.fill(np.s_[0:272, 0:250], "stone", where=np.arange(32)[:, None] == heights[:, None])
    shown = heights >= 0
    rise = np.zeros(heights.shape)
    rise[1:] += np.diff(heights, axis=0) * (shown[1:] & shown[:-1])
    rise[:, 1:] += np.diff(heights, axis=1) * (shown[:, 1:] & shown[:, :-1])
    shade = 1 + 0.38 * np.tanh(rise.T[..., None] / 3)
    for by in ("block", "biome"):
        plain = world.map((0, 0, 272, 250), by, shade=False)
        assert np.array_equal((plain != (32, 34, 40)).any(axis=2), shown.T)
        shaded = world.map((0, 0, 272, 250), by, scale=2)
        expected = np.clip(plain * shade, 0, 255).repeat(2, axis=0).repeat(2, axis=1)
        assert np.abs(shaded - expected).max() < 0.501


def test_a_columns_colour_does_not_depend_on_the_others_in_the_map(make_world):
    """There are more states than the map's cache of recent colours can hold."""
    world = make_world(generator="void", height=16, threads=1)
    world.blocks[0:32, 1, 0:32] = np.random.default_rng(5).choice(len(world.states), (32, 32))
    world.blocks[0:32, 0, 0:32] = "sand"
    world.blocks[0:32:2, 2:5, 0:32] = "water"
    rows = [world.map((0, z, 32, z + 1), shade=False) for z in range(32)]
    assert np.array_equal(world.map((0, 0, 32, 32), shade=False), np.concatenate(rows))
