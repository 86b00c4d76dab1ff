import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import craton
from support import alpha, light_rules, square
from support.effort import examples
from support.kernels import assert_kernels_agree, needs_vector

# Scenes lie across a corner where four chunks meet, with room around them for light to fade in.
SIDE, MARGIN = 36, 15
seeds = st.integers(0, 2**32)


class Scene:
    def __init__(self, seed, height, corner=0, min_y=0):
        self.world = craton.World.create(generator="void", min_y=min_y, height=height)
        self.ids = light_rules.ids_of(self.world)
        inner = light_rules.random_scene(seed, (SIDE, height, SIDE))
        self.kinds = np.pad(inner, [(MARGIN, MARGIN), (0, 0), (MARGIN, MARGIN)])
        self.low = corner - SIDE // 2 - MARGIN
        span = slice(self.low, self.low + len(self.kinds))
        self.box = span, slice(None), span
        self.world.blocks[self.box] = self.ids[self.kinds]

    def set(self, x, y, z, kind):
        self.kinds[MARGIN + x, y, MARGIN + z] = kind
        start = self.low + MARGIN
        self.world.set_block(start + x, self.world.min_y + y, start + z, self.ids[kind])

    def light(self):
        return self.world.sky_light[self.box], self.world.block_light[self.box]

    def check(self):
        for actual, expected in zip(self.light(), light_rules.solve(self.kinds), strict=True):
            assert np.argwhere(actual != expected)[:5].tolist() == []


@examples(12)
@given(seeds, st.sampled_from([16, 48, 80]), st.sampled_from([0, -29_000_000]))
def test_whole_chunks_obey_the_rules(each_kernel, seed, height, corner):
    Scene(seed, height, corner, min_y=-16).check()


kinds = st.one_of(st.sampled_from([0, 1]), st.integers(0, len(light_rules.NAMES) - 1))
near = st.integers(-2, 2)


@examples(40)
@given(
    seeds,
    st.tuples(st.integers(2, 33), st.integers(0, 31), st.integers(2, 33)),
    st.lists(st.tuples(near, near, near, kinds), min_size=5, max_size=40),
)
def test_light_after_any_edits_obeys_the_rules(seed, centre, edits):
    scene = Scene(seed, 32)
    scene.light()  # from here on, each edit is relit by the local flood fill
    for index, (dx, dy, dz, kind) in enumerate(edits):
        scene.set(centre[0] + dx, np.clip(centre[1] + dy, 0, 31), centre[2] + dz, kind)
        if index % 10 == 0:
            scene.check()
    scene.check()


@examples(10)
@given(seeds)
def test_light_obeys_the_rules_whichever_chunks_were_lit_before_an_edit(seed):
    scene, random = Scene(seed, 32), np.random.default_rng(seed)
    for _ in range(60):
        scene.world.generate(random.integers(-3, 3, (random.integers(12), 2)))
        scene.set(*random.integers((SIDE, 32, SIDE)), random.integers(len(light_rules.NAMES)))
    scene.check()


@needs_vector
@examples(15)
@given(seeds, st.sampled_from([16, 64, 144]))
def test_vector_light_equals_scalar_light(seed, height):
    assert_kernels_agree(lambda: Scene(seed, height).light())


@needs_vector
@pytest.mark.parametrize("seed", range(6))
def test_vector_light_equals_scalar_light_where_little_is_lit(seed):
    """The flood skips the strips and layers that light has not come near."""

    def light():
        random = np.random.default_rng(seed)
        world = craton.World.create(generator="void", height=96)
        ids = light_rules.ids_of(world)
        cells = np.zeros((48, 40, 48), np.uint16)
        cells[:, -1] = ids[1]  # a roof, for the clumps to make holes in
        for _ in range(12):
            x, z = random.choice([3, 13, 14, 15, 29, 30, 31, 40], 2)
            y = random.choice([random.integers(38), 37])
            kinds = random.choice(ids, 4)
            cells[x : x + 3, y : y + 3, z : z + 3] = random.choice(kinds, (3, 3, 3))
        world.blocks[-16:32, 40:80, -16:32] = cells
        if seed % 2:  # which makes these two sections flat
            world.set_block(0, 63, 0, "torch")
            world.set_block(0, 64, 0, "snow")
        return world.sky_light[0:16, :, 0:16], world.block_light[0:16, :, 0:16]

    assert_kernels_agree(light)


@needs_vector
def test_vector_light_equals_scalar_light_in_a_real_world(samples):
    def light():
        world = craton.World.open(samples / "worlds" / "alpha-obiwac")
        return world.sky_light[-64:64, :, -64:64], world.block_light[-64:64, :, -64:64]

    assert_kernels_agree(light)


@pytest.mark.parametrize("source", [-3, 18])
@pytest.mark.parametrize("facing", ["east", "west"])
def test_a_lone_light_follows_a_tunnel_over_a_chunk_border(each_kernel, source, facing):
    """Nothing else is lit, so only this light can bring the flood to the next chunk."""
    world = craton.World.create(generator="void", height=16)
    world.blocks[-16:32, 4:7, 7:10] = "stone"
    world.blocks[-15:31, 5, 8] = "air"
    world.set_block(source, 5, 8, "glowstone")
    expected = [max(15 - abs(x - source), 0) for x in range(16)]
    assert world.block_light[0:16, 5, 8].tolist() == expected

    # The back of these stairs closes the tunnel. A bulk edit has the chunk lit afresh.
    x = -1 if source < 0 else 16
    world.blocks[x : x + 1, 5:6, 8:9] = f"oak_stairs[facing={facing}]"
    world.blocks[0:16, 15, 0:16] = "glass"
    assert not world.block_light[0:16, 5, 8].any()


def test_light_reaches_through_the_tallest_world(each_kernel):
    world = craton.World.create(generator="void", height=1024)
    world.blocks[-16:32, 1023, -16:32] = "water"
    for y in (0, 63, 64, 1020):
        world.set_block(y % 16, y, 0, "glowstone")
    assert world.sky_light[8, 1008:, 8].tolist() == [0, *range(15)]
    assert world.block_light[15, 60:63, 0].tolist() == [12, 13, 14]
    assert world.block_light[0, 65:68, 0].tolist() == [14, 13, 12]
    assert world.block_light[12, 1021:, 0].tolist() == [14, 13, 12]


@pytest.mark.parametrize("depth", [15, 16, 17, 29, 30, 31, 32])
def test_sky_fades_down_from_any_height(each_kernel, depth):
    world = craton.World.create(generator="void", height=80)
    world.blocks[-16:32, 16 + depth, -16:32] = "oak_leaves"
    assert world.sky_light[8, : 17 + depth, 8].tolist() == [0] * (2 + depth) + list(range(15))


def test_no_light_enters_at_the_edge_of_a_read_only_world(each_kernel, tmp_path):
    ids = alpha.stone_ground()
    ids[:, 10:13] = 0
    ids[15, 10, 8] = 50
    alpha.write_chunk(tmp_path, 0, 0, ids)
    world = craton.World.open(tmp_path)
    assert not world.sky_light[0:16, 10:13, 0:16].any()
    assert world.block_light[14:18, 10, 8].tolist() == [13, 14, 0, 0]


def test_recomputed_light_equals_the_light_after_edits():
    world = craton.World.create(seed=4)
    world.generate(square(-2, 2))
    before = world.sky_light[-32:32, :, -32:32]
    for y in range(130, 20, -1):
        world.set_block(0, y, -1, "air")
    edited = world.sky_light[-32:32, :, -32:32]
    world.relight(world.chunks())
    assert not np.array_equal(before, edited)
    assert np.array_equal(world.sky_light[-32:32, :, -32:32], edited)


def test_a_hole_in_the_roof_of_a_deep_pit_lights_it_and_closing_it_darkens_it(each_kernel):
    world = craton.World.create(generator="void", height=96)
    world.blocks[-32:32, 0:80, -32:32] = "stone"
    world.blocks[-20:20, 1:79, -20:20] = "air"
    box = np.s_[-20:20, 1:79, -20:20]
    assert not world.sky_light[box].any()
    world.set_block(2, 79, -3, "air")
    x, _, z = np.mgrid[box]
    assert np.array_equal(world.sky_light[box], np.maximum(15 - abs(x - 2) - abs(z + 3), 0))
    world.set_block(2, 79, -3, "stone")
    assert not world.sky_light[box].any()
