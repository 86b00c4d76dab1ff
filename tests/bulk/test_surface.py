"""Heights, surfaces and maps, against plain statements of their rules."""

import numpy as np
import pytest
from nbtlib import String

import craton
from craton._bindings.cells import parse_key
from craton._world.reading import read_arrays
from support import square
from support.layouts import chunk, entry, section, write_region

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
    blocks = np.array([world.states.id(name) for name in KINDS])[kinds]
    is_varied = (kinds == 6) & (np.arange(64)[:, None] >= 48)  # for palettes of over 16 states
    blocks[is_varied] = dice.choice(world.states.ids("oak_stairs")[:40], is_varied.sum())
    world.blocks[-16:32, :, 0:32] = blocks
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


def stored_land(path):
    """A ragged patch of hills and lakes across sections, in a border of unfinished chunks."""
    dice = np.random.default_rng(6)
    palette = [entry(name) for name in ("air", "water", "glass", "sand")]
    variants, chunks = [], {}
    for _ in range(3):
        ground, ys = dice.integers(0, 40, 256), np.arange(48)[:, None]
        cells = np.select([ys <= ground, ys < 36, ys == 2 * ground], [3, 1, 2]).reshape(3, 4096)
        variants.append([section(y, palette, cells[y]) for y in range(3)])
    for x, z in square(0, 12):
        is_finished = (3 <= x < 10 and 2 <= z < 8) or (x, z) in ((1, 5), (6, 10))
        status = String("full" if is_finished else "noise")
        chunks[x, z] = chunk(x, z, sections=variants[(x + z) % 3], Status=status)
    write_region(path, chunks)


def test_maps_and_heights_from_the_files_are_those_of_loaded_chunks(tmp_path):
    stored_land(tmp_path)
    loaded = craton.World.open(tmp_path)
    loaded.sky_light[0:192:16, 0, 0:192:16]
    assert len(loaded.loaded_chunks()) == 44
    for read in (
        lambda world: world.map(),
        lambda world: world.map(np.s_[0:192, :33, 0:192], stride=3),
        lambda world: world.ground_heights[0:192, 0:192],
    ):
        unread = craton.World.open(tmp_path, threads=3)
        assert np.array_equal(read(unread), read(loaded))
        assert len(unread.loaded_chunks()) == 0
    assert craton.World.open(tmp_path).map().extent == (16, 160, 176, 32)


def test_a_world_of_unfinished_chunks_has_nothing_to_map(tmp_path):
    write_region(tmp_path, {at: chunk(*at, Status=String("noise")) for at in square(0, 2)})
    with pytest.raises(ValueError, match="no chunks yet"):
        craton.World.open(tmp_path).map()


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
