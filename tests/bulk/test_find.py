"""Finding and replacing, which pass over the sections whose palettes lack a block."""

import gc

import numpy as np
import pytest

import craton
from craton._bindings.cells import parse_box, pointer_to
from support import square
from support.layouts import chunk, write_region

LOW = (-24, -16, -16)
WHOLE = np.s_[-24:24, -16:48, -16:20]
BOXES = [
    (WHOLE, np.s_[:, :, :]),
    (np.s_[-21:19, -3:37, 1:18], np.s_[3:43, 13:53, 17:34]),
    (np.s_[-24:24:5, -15:48:3, -16:20:2], np.s_[::5, 1::3, ::2]),
    (np.s_[23:-25:-17, 40:41, 19:-17:-1], np.s_[::-17, 56:57, ::-1]),
]


@pytest.fixture
def layered(make_world):
    """From the bottom up: uniform sections, small palettes, large palettes and flat sections."""
    world = make_world(generator="void", min_y=-16, height=64, threads=1)
    dice = np.random.default_rng(1)
    ores = [world.states.id(name) for name in ("coal_ore", "redstone_ore[lit=true]")]
    others = world.states.ids("oak_stairs")
    blocks = np.full((48, 64, 36), world.states.id("stone"), np.uint16)
    blocks[8:24, :16, :16] = ores[0]
    for y, kinds in ((16, 5), (32, 40), (48, 80)):
        blocks[:, y : y + 16] = dice.choice(others[:kinds], (48, 16, 36))
    is_ore = dice.random(blocks.shape) < 0.0005
    is_ore[:, :16] = False
    blocks[is_ore] = dice.choice(ores, is_ore.sum())
    world.blocks[WHOLE] = blocks
    return world, blocks, np.isin(blocks, ores)


def within(offset, shape):
    inside = np.zeros(shape, bool)
    inside[offset] = True
    return inside


@pytest.mark.parametrize(("box", "offset"), [*BOXES, (None, np.s_[:])])
def test_find_gives_what_numpy_finds_chunk_by_chunk(layered, each_kernel, box, offset):
    world, blocks, is_ore = layered
    wanted = is_ore & within(offset, blocks.shape)
    x, y, z = (np.argwhere(wanted) + LOW).T
    order = np.lexsort((x, z, y, z >> 4, x >> 4))
    found = world.find(["coal_ore", "*[lit=true]"], box)
    assert list(found) == ["x", "y", "z", "state"]
    for column, expected in zip(found.values(), (x, y, z, blocks[wanted]), strict=True):
        assert np.array_equal(column, expected[order])


@pytest.mark.parametrize(("box", "offset"), BOXES)
def test_a_mask_and_a_replacement_reach_just_the_matching_cells(layered, box, offset):
    world, blocks, is_ore = layered
    assert np.array_equal(world.mask("*_ore")[box], is_ore[offset])
    wanted = is_ore & within(offset, blocks.shape) & (blocks != world.states.id("coal_ore"))
    assert world.replace(box, "*_ore", "coal_ore") == wanted.sum()
    blocks[wanted] = world.states.id("coal_ore")
    assert np.array_equal(world.blocks[WHOLE], blocks)


def test_c_reads_matches_into_an_array_that_is_not_clear(layered):
    world, _, is_ore = layered
    matches, selection = np.ones_like(is_ore), world.states._select(["*_ore"])
    cells = parse_box(world._ys, WHOLE).c_cells()
    world._handle.call(
        craton.lib.cr_world_read_matches, cells, selection.pointer, pointer_to(matches)
    )
    assert np.array_equal(matches, is_ore)


def test_each_state_keeps_its_own_properties(layered):
    world, blocks, _ = layered
    oak, brick = world.states.ids("oak_stairs"), world.states.ids("brick_stairs")
    is_oak = np.isin(blocks, oak)
    assert world.replace(None, "oak_stairs", "brick_stairs", keep_properties=True) == is_oak.sum()
    blocks[is_oak] = brick[np.searchsorted(oak, blocks[is_oak])]
    assert np.array_equal(world.blocks[WHOLE], blocks)


def test_a_fill_of_whole_sections_replaces_each_form_and_their_light(layered):
    world, blocks, _ = layered
    assert world.block_light[0, 0, 0] == 0
    world.fill(np.s_[-16:20, -16:48, -16:16], "glowstone")
    blocks[8:44, :, :32] = world.states.id("glowstone")
    assert np.array_equal(world.blocks[WHOLE], blocks)
    assert world.block_light[0, 0, 0] == 15


def test_the_order_is_that_of_chunks_across_regions_and_outlives_the_world(make_world):
    world = make_world(generator="void", height=16)
    for x, z in square(30, 34):
        world.set_block(16 * x, 0, 16 * z, "stone")
    chunks, x, z = world.chunks(), world.find("stone")["x"], world.find("stone")["z"]
    world.close()
    gc.collect()
    assert np.array_equal(np.stack([x, z], axis=1), 16 * chunks)


def test_finding_nothing_gives_empty_columns_and_a_misspelling_is_refused(flat):
    found = flat.find("diamond_ore", (0, 0, 16, 16))
    assert [(len(column), column.dtype) for column in found.values()] == [
        *[(0, np.int32)] * 3,
        (0, np.uint16),
    ]
    with pytest.raises(ValueError, match="did you mean 'diamond_ore'"):
        flat.find("diamond_or")


def test_find_agrees_with_counts_on_missing_and_damaged_chunks(tmp_path):
    write_region(tmp_path, {(0, 0): chunk(), (2, 0): b"\0\0\0\5\2junk"})
    with pytest.raises(craton.DamagedError, match=r"chunk \(2, 0\)"):
        craton.World.open(tmp_path).find("air")
    world, box = craton.World.open(tmp_path, on_damage="skip"), (0, 0, 48, 16)
    found = world.find("*", box)
    assert len(found["x"]) == sum(world.count_by_height(box).values()).sum() == 256 * world.height
    assert found["x"].max() == 15
