import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import craton
from support import light_rules, square
from support.effort import examples
from support.kernels import assert_kernels_agree, needs_vector
from support.solids import NORMALS

ATTRIBUTES = [
    "positions",
    "uvs",
    "sky_light",
    "block_light",
    "occlusion",
    "facings",
    "layers",
    "textures",
    "tints",
]
seeds = st.integers(0, 2**32)


def every_byte(mesh):
    assert mesh.quad_count > 0
    return [getattr(mesh, name).tobytes() for name in ATTRIBUTES]


def cubes(seed):
    """Stone and glowstone over four chunks and three sections, in an array with a border of air."""
    random = np.random.default_rng(seed)
    world = craton.World.create(generator="void", height=48)
    solid = np.pad(random.random((30, 30, 30)) < random.uniform(0.05, 0.9), 1)
    ids = np.where(random.random(solid.shape) < 0.01, *map(world.states.id, ["glowstone", "stone"]))
    world.blocks[-16:16, 8:40, -16:16] = solid * ids
    return world, solid, np.array([-16, 8, -16])


@examples(8)
@given(seeds)
def test_exactly_the_faces_between_solid_and_air_are_drawn(each_kernel, seed):
    world, solid, origin = cubes(seed)
    mesh = world.mesh(square(-1, 1))
    corners = mesh.positions
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 1])
    assert np.array_equal(normals, NORMALS[mesh.facings])
    for facing, normal in enumerate(NORMALS):
        expected = np.argwhere(solid & ~np.roll(solid, -normal, (0, 1, 2))) + origin
        cells = np.floor(corners[mesh.facings == facing].mean(axis=1) - normal / 2)
        assert np.array_equal(cells[np.lexsort(cells.T[::-1])], expected)


@examples(8)
@given(seeds)
def test_each_corner_blends_the_four_cells_in_front_of_it(each_kernel, seed):
    world, solid, origin = cubes(seed)
    mesh = world.mesh(square(-1, 1))
    centres = mesh.positions.mean(axis=1, keepdims=True)
    front = np.floor(centres + NORMALS[mesh.facings][:, None] / 2) - origin
    outwards = 2 * (mesh.positions - centres)
    first = outwards * (np.cumsum(outwards != 0, axis=2) == 1)
    cells = [
        tuple(np.moveaxis((front + step).astype(int), 2, 0))
        for step in (0 * first, first, outwards - first, outwards)
    ]
    opaque = [solid[cell] for cell in cells]
    opaque[3] |= opaque[1] & opaque[2]

    assert np.array_equal(mesh.occlusion, np.sum(opaque, axis=0))
    for drawn, channel in [
        (mesh.sky_light, world.sky_light),
        (mesh.block_light, world.block_light),
    ]:
        light = channel[-16:16, 8:40, -16:16]
        samples = [
            np.where(shut, light[cells[0]], light[cell])
            for shut, cell in zip(opaque, cells, strict=True)
        ]
        assert np.array_equal(drawn, np.mean(samples, axis=0))


@needs_vector
@examples(15)
@given(seeds)
def test_vector_meshes_equal_scalar_meshes(seed):
    def mesh():
        world = craton.World.create(generator="void", height=32)
        ids = light_rules.ids_of(world)[light_rules.random_scene(seed, (40, 32, 40))]
        random = np.random.default_rng(seed)
        anything = random.random(ids.shape) < random.choice([0.02, 0.5])
        ids[anything] = random.integers(len(world.states), size=anything.sum())
        world.blocks[-20:20, :, -20:20] = ids
        return every_byte(world.mesh(square(-1, 1)))

    assert_kernels_agree(mesh)


# Few enough for a palette, and with a block for each of the vector kernel's fast paths.
LANDSCAPE = [
    *("air", "stone", "grass_block", "water", "lava", "oak_leaves", "ice", "water[level=3]"),
    *("lava[level=2]", "snow", "oak_slab[type=bottom,waterlogged=true]"),
    *("oak_slab[type=double,waterlogged=true]", "poppy", "glowstone", "glass", "oak_stairs"),
    *("water[level=8]", "torch", "sand", "kelp"),
]


@needs_vector
@examples(15)
@given(seeds)
def test_vector_meshes_equal_scalar_meshes_among_few_states(seed):
    def mesh():
        random = np.random.default_rng(seed)
        world = craton.World.create(generator="void", height=32)
        ids = np.array([world.states.id(name) for name in LANDSCAPE[: random.integers(4, 21)]])
        lumps = random.choice(ids, (14, 11, 14)).repeat(3, 0).repeat(3, 1).repeat(3, 2)[:, :32]
        specks = random.random(lumps.shape) < 0.05
        lumps[specks] = random.choice(ids, specks.sum())
        world.blocks[-21:21, :, -21:21] = lumps
        return every_byte(world.mesh(square(-1, 1)))

    assert_kernels_agree(mesh)


@needs_vector
def test_vector_meshes_equal_scalar_meshes_in_a_real_world(samples):
    def mesh():
        world = craton.World.open(samples / "worlds" / "alpha-obiwac")
        return every_byte(world.mesh(world.chunks()))

    assert_kernels_agree(mesh)


@pytest.mark.parametrize(
    ("first", "second", "quads"),
    [
        ("stone", "dirt", 10),
        ("glass", "glass", 10),
        ("glass", "stone", 11),
        ("glass", "ice", 12),
        ("oak_leaves", "oak_leaves", 12),
        ("water", "water[level=3]", 10),
        ("lava", "lava", 10),
        ("water", "lava", 12),
    ],
)
def test_neighbours_across_a_border_hide_the_right_faces(each_kernel, void, first, second, quads):
    void.set_block(-1, 9, 0, first)
    void.set_block(0, 9, 0, second)
    assert void.mesh([(-1, 0), (0, 0)]).quad_count == quads


@pytest.mark.parametrize("x", [4, 15])
def test_a_fluids_surface_slopes_without_gaps(void, x):
    void.blocks[x - 1, 9:11, 4] = "water"
    for offset, level in enumerate([0, 2, 6]):
        void.set_block(x + offset, 9, 4, f"water[level={level}]")
    mesh = void.mesh([(0, 0), (1, 0)])
    tops = mesh.positions[(mesh.facings == 1) & (mesh.positions[:, 0, 1] <= 10)].reshape(-1, 3)
    assert sorted({(corner[0] - x, (corner[1] - 9) * 16) for corner in tops}) == [
        (0, 16),
        (1, 14),
        (2, 11),
        (3, 4),
    ]


def test_positions_are_exact_far_away_and_outlive_the_world(void):
    void.set_block(29_999_999, 0, -29_999_999, "oak_slab")
    mesh = void.mesh(void.chunks())
    void.close()
    assert mesh.positions.min(axis=(0, 1)).tolist() == [29_999_999, 0, -29_999_999]
    assert mesh.positions.max(axis=(0, 1)).tolist() == [30_000_000, 0.5, -29_999_998]


@pytest.mark.parametrize("seed", range(4))
def test_a_chunk_meshed_alone_and_first_has_the_same_light_as_later(tmp_path, each_kernel, seed):
    """The first mesh is made from nine chunks. Lamps lie at every distance from it."""
    chance = np.random.default_rng(seed)
    names = ["air", "stone", "glowstone", "oak_slab", "water", "oak_stairs"]
    with craton.World.create(tmp_path, generator="void", height=32) as world:
        ids = [world.states.id(name) for name in names]
        shares = [0.8898, 0.05, 0.0002, 0.02, 0.02, 0.02]
        world.blocks[-32:48, 0:12, -32:48] = chance.choice(ids, (80, 12, 80), p=shares)
        world.blocks[-14 - seed : 29 + seed, 12, -14 - seed : 29 + seed] = "stone"
    world = craton.World.open(tmp_path)
    assert every_byte(world.mesh([(0, 0)])) == every_byte(world.mesh([(0, 0)]))


def test_an_empty_world_gives_an_empty_mesh(void):
    assert void.mesh([]).positions.shape == void.mesh([(0, 0)]).positions.shape == (0, 4, 3)
