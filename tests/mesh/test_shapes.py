"""Partial blocks in the mesh: what hides what, their light, and the water that they hold."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import craton
from support import solids, square
from support.effort import examples
from support.packs import BLOCKSTATE, DEFINITION, mesh_of, world_with

WATER = ["minecraft:block/water_still", "minecraft:block/water_flow"]
FAMILIES = {"minecraft:oak_stairs", "minecraft:brick_slab", "minecraft:stone"}


@pytest.fixture(scope="module")
def yard():
    """A world, the ids of some dry stairs, slabs and cubes, and the eighths that they fill."""
    world = craton.World.create(generator="void", height=32)
    ids = [0] * 12 + [
        index
        for index, state in enumerate(world.states)
        if state.name in FAMILIES and state.properties.get("waterlogged") != "true"
        for _ in range(1 if "stairs" in state.name else 6)
    ]
    return (
        world,
        np.array(ids),
        np.array([solids.filled(world.states.facts(i).shape, 2) for i in ids]),
    )


@examples(5)
@given(st.integers(0, 2**32))
def test_a_face_is_hidden_exactly_when_its_neighbours_shape_covers_it(each_kernel, yard, seed):
    world, ids, octants = yard
    picks = np.random.default_rng(seed).integers(len(ids), size=(6, 6, 6))
    world.blocks[-3:3, 13:19, -3:3] = ids[picks]
    solid = octants[picks].transpose(0, 3, 1, 4, 2, 5).reshape(12, 12, 12)
    mesh = world.mesh(square(-1, 1))
    quads = mesh.positions - (-3, 13, -3)
    assert solids.is_drawn_exactly(solid, quads, mesh.facings, 2)

    for corners, facing in zip(quads, mesh.facings, strict=True):
        normal = solids.NORMALS[facing]
        beyond = np.roll(np.pad(solid, 1), -normal, (0, 1, 2))[1:-1, 1:-1, 1:-1]
        if corners[0] @ normal % 1 == 0:
            assert not beyond[solids.behind_quads([corners], facing, 2, solid.shape)].all()


@pytest.mark.parametrize(
    ("west", "east", "faces_between"),
    [
        ("oak_slab", "stone_slab", 0),
        ("oak_slab", "stone_slab[type=top]", 2),
        ("oak_slab", "stone", 1),
        ("oak_stairs[facing=east]", "stone", 0),
        ("oak_stairs[facing=west]", "oak_slab", 0),
        ("snow[layers=2]", "snow[layers=5]", 1),
        ("white_carpet", "red_carpet", 0),
        ("farmland", "dirt_path", 0),
        ("glass", "oak_stairs[facing=west]", None),
        ("oak_leaves", "stone_slab", 2),
    ],
)
def test_partial_neighbours_hide_what_they_cover(each_kernel, void, west, east, faces_between):
    void.set_block(-1, 9, 0, west)
    void.set_block(0, 9, 0, east)
    mesh = void.mesh([(-1, 0), (0, 0)])
    between = (mesh.positions[..., 0] == 0).all(axis=1)
    if faces_between is None:  # the stair's back hides the glass, and shows through it
        assert set(mesh.textures[between]) == {"minecraft:block/oak_planks"}
    else:
        assert between.sum() == faces_between


def test_a_slab_has_smooth_light_and_occlusion(void):
    void.blocks[0:9, 4, 0:9] = "stone_slab"
    void.set_block(5, 4, 4, "glowstone")
    mesh = void.mesh([(0, 0)])
    (top,) = np.flatnonzero((mesh.positions.mean(axis=1) == (4.5, 4.5, 4.5)).all(axis=1))
    near = mesh.positions[top, :, 0] == 5
    assert mesh.occlusion[top].tolist() == near.astype(float).tolist()
    assert mesh.block_light[top][near].min() > mesh.block_light[top][~near].max() > 10


def water_facings(mesh):
    return sorted(mesh.FACINGS[facing] for facing in mesh.facings[np.isin(mesh.textures, WATER)])


@pytest.mark.parametrize(
    ("state", "dry_sides"),
    [
        ("oak_fence[waterlogged=true]", []),
        ("kelp", []),
        ("bubble_column", []),
        ("oak_slab[waterlogged=true]", ["down"]),
        ("oak_slab[type=top,waterlogged=true]", ["up"]),
        ("oak_stairs[facing=east,waterlogged=true]", ["down", "east"]),
        ("oak_slab[type=double,waterlogged=true]", craton.Mesh.FACINGS),
        ("oak_fence", craton.Mesh.FACINGS),
    ],
)
def test_a_waterlogged_block_holds_water_where_it_is_open(each_kernel, void, state, dry_sides):
    assert water_facings(mesh_of(void, state)) == sorted(set(craton.Mesh.FACINGS) - set(dry_sides))


def test_a_waterlogged_block_has_no_faces_against_water(each_kernel, void):
    void.blocks[3:6, 3:6, 3:6] = "water"
    plain = water_facings(void.mesh([(0, 0)]))
    void.blocks[4, 4:6, 4] = "oak_fence[waterlogged=true]"
    mesh = void.mesh([(0, 0)])
    assert water_facings(mesh) == plain
    assert mesh.positions[np.isin(mesh.textures, WATER), :, 1].max() == 5 + 14 / 16
    assert not np.isin(mesh.textures, WATER).all()


@pytest.mark.parametrize(("dx", "dz"), [(1, 0), (-1, 0), (0, 1), (0, -1)])
def test_a_flowing_surface_carries_its_texture_downhill(void, dx, dz):
    for level in range(4):
        void.set_block(8 + level * dx, 4, 8 + level * dz, f"water[level={level}]")
    mesh = void.mesh([(0, 0)])
    flowing = (mesh.facings == 1) & (mesh.textures == WATER[1])
    assert flowing.sum() == 3
    for corners, uvs in zip(mesh.positions[flowing], mesh.uvs[flowing], strict=True):
        downhill = (corners - corners.mean(axis=0)) @ (dx, 0, dz)
        assert np.allclose(uvs[:, 1], 0.5 + downhill / 2, atol=1e-6)


def test_a_shallow_fluids_side_is_cut_off_not_squeezed(void):
    mesh = mesh_of(void, "lava[level=4]")
    sides = mesh.facings > 1
    assert np.allclose(mesh.uvs[sides, :, 1], (1 - mesh.positions[sides, :, 1]) / 2)


@pytest.mark.parametrize(
    ("offset", "first", "second", "hidden"),
    [
        ((1, 0, 0), "bottom", "bottom", 2),
        ((1, 0, 0), "bottom", "top", 0),
        ((1, 0, 0), "bottom", "double", 1),
        ((0, 1, 0), "bottom", "bottom", 0),
        ((0, 1, 0), "top", "bottom", 2),
    ],
)
def test_a_clear_slab_hides_only_what_it_covers_of_the_same_block(
    each_kernel, tmp_path, offset, first, second, hidden
):
    glass = dict.fromkeys(["top", "bottom", "side", "all"], "block/glass")
    parents = {"bottom": "slab", "top": "slab_top", "double": "cube_all"}
    files = {
        f"assets/test/models/{half}.json": {"parent": f"block/{parent}", "textures": glass}
        for half, parent in parents.items()
    }
    files[BLOCKSTATE] = {
        "variants": {f"type={half}": {"model": f"test:{half}"} for half in parents}
    }
    files[DEFINITION] = """{block_class: SlabBlock, hides_own_faces: true,
        states: [{when: {type: double}, opaque: false}]}"""
    world = world_with(tmp_path, files)
    world.set_block(*offset, f"test:probe[type={second}]")
    assert mesh_of(world, f"test:probe[type={first}]").quad_count == 12 - hidden
