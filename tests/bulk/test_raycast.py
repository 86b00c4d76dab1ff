import numpy as np
import pytest

import craton
from craton.testing import Scene
from support.layouts import chunk, write_region


def test_rays_meet_the_nearest_of_scattered_cubes(make_world):
    world, dice = make_world(generator="void", min_y=-16, height=32), np.random.default_rng(3)
    solid = dice.random((40, 32, 40)) < 0.01
    world.fill(np.s_[-20:20, :, -20:20], "stone", where=solid)
    origins, directions = dice.uniform(-30, 30, (600, 3)), dice.normal(size=(600, 3))
    hits = world.raycast(origins, directions, 40)

    corners = np.argwhere(solid) - (20, 16, 20)
    units = directions / np.linalg.norm(directions, axis=1, keepdims=True)
    planes = np.stack([(corners + side - origins[:, None]) / units[:, None] for side in (0, 1)])
    enter, leave = planes.min(axis=0).max(axis=2), planes.max(axis=0).min(axis=2)
    distances = np.where((enter <= leave) & (leave > 0) & (enter <= 40), enter.clip(0), np.inf)
    assert 20 < hits.hit.sum() < 580
    assert np.allclose(hits.distance, distances.min(axis=1))
    assert np.array_equal(hits.cell[hits.hit], corners[distances.argmin(axis=1)][hits.hit])
    assert set(hits.state[hits.hit]) == {world.states.id("stone")}
    assert set(hits.face[~hits.hit]) == {-1}


def walk(solid, origin, direction, reach):
    """The solid cells of the plain grid traversal, with its running sums and their ties."""
    unit = (direction / np.hypot(np.hypot(*direction[:2]), direction[2])).tolist()
    cell = np.floor(origin).astype(int).tolist()
    gaps = [c + (u > 0) - o for c, u, o in zip(cell, unit, origin.tolist(), strict=True)]
    ahead = [gap / u if u else np.inf for gap, u in zip(gaps, unit, strict=True)]
    while min(ahead) <= reach:
        axis = ahead.index(min(ahead))
        cell[axis] += 1 if unit[axis] > 0 else -1
        ahead[axis] += 1 / abs(unit[axis])
        if tuple(cell) in solid:
            yield cell


def enters(cell, origin, direction, reach):
    """The slab test, as the engine rounds it."""
    unit = direction / np.hypot(np.hypot(*direction[:2]), direction[2])
    planes = (np.array([[0], [1]]) - (origin - cell))[:, unit != 0] / unit[unit != 0]
    enter, leave = planes.min(axis=0).max(), planes.max(axis=0).min()
    return enter <= min(leave, reach) and leave > 0


def test_skipping_empty_sections_changes_no_hit_even_through_the_edges_of_cells(make_world):
    world, dice = make_world(generator="void", min_y=-48, height=96), np.random.default_rng(8)
    is_full = dice.random((6, 6, 6)) < 0.3
    is_full[2:4, 2:4, 2:4] = False
    is_solid = np.kron(is_full, np.ones((16, 16, 16), bool)) & (dice.random((96, 96, 96)) < 0.1)
    world.fill(np.s_[-48:48, :, -48:48], "stone", where=is_solid)
    solid = set(map(tuple, (np.argwhere(is_solid) - 48).tolist()))
    origins = dice.integers(-30, 30, (1500, 3)) / 2
    directions = dice.integers(-4, 5, (1500, 3)).astype(float)
    directions[~directions.any(axis=1)] = 1
    directions[:300] += dice.normal(size=(300, 3))
    reaches = dice.integers(10, 70, 1500)
    hits = world.raycast(origins, directions, reaches)
    assert 200 < hits.hit.sum() < 1300
    for ray, cell, is_hit in zip(
        zip(origins, directions, reaches, strict=True), hits.cell.tolist(), hits.hit, strict=True
    ):
        expected = next((each for each in walk(solid, *ray) if enters(each, *ray)), None)
        assert (cell if is_hit else None) == expected


def test_a_ray_follows_shapes_passes_water_and_names_its_face(void):
    Scene("~ _ #", {"~": "water", "_": "stone_slab", "#": "stone"}).build(void, (0, 5, 0))
    hits = void.raycast(
        [(-1, 5.25, 0.5), (-1, 5.75, 0.5), (1.5, 9, 0.5)], [(1, 0, 0), (9, 0, 0), (0, -1, 0)], 10
    )
    assert hits.cell.tolist() == [[1, 5, 0], [2, 5, 0], [1, 5, 0]]
    assert [craton.FACES[face] for face in hits.face] == ["west", "west", "up"]
    assert hits.distance.tolist() == [2, 3, 3.5]


def test_shapes_broadcast_and_one_ray_gives_scalars(flat):
    origins = np.array([[[0, 70, 0]], [[0, 80, 0]]])
    hits = flat.raycast(origins, (0, -1, 0), reach=[4, 10, 20])
    assert hits.hit.tolist() == [[False, True, True], [False, False, True]]
    assert hits.cell.shape == (2, 3, 3)
    cell, _, distance, state = flat.raycast((0, 70, 0), (0, -1, 0), 9)
    assert (cell.tolist(), distance, flat.states[state].name) == (
        [0, 64, 0],
        5,
        "minecraft:grass_block",
    )
    assert flat.raycast(np.empty((0, 3)), (0, 1, 0), 1).distance.shape == (0,)


def test_endless_rays_end_at_the_worlds_floor_ceiling_and_edge(flat):
    origins = [(0, 2e7, 0), (0, 70, 0), (29_999_990, 70, 0), (0, 999, 0), (0, 300, 0)]
    directions = [(0, -1, 0), (0, 1, 0), (1, 0, 0), (1, 0, 0), (1, -1e-300, 0)]
    assert flat.raycast(origins, directions, np.inf).distance.tolist() == [2e7 - 65] + [np.inf] * 4
    assert len(flat.chunks()) == 3


def test_a_ray_crosses_a_gap_and_stops_at_damage(tmp_path):
    write_region(tmp_path, {(3, 0): chunk(3), (1, 1): b"\0\0\0\5\2junk"})
    world = craton.World.open(tmp_path)
    assert world.raycast((0, 5, 5), (1, 0, 0), 99).distance == 48
    with pytest.raises(craton.DamagedError, match=r"chunk \(1, 1\)"):
        world.raycast((0, 5, 20), (1, 0, 0), 99)


@pytest.mark.parametrize(
    ("origin", "direction", "reach", "error", "message"),
    [
        ((0, 0), (1, 0, 0), 1, ValueError, "last axis"),
        ("here", (1, 0, 0), 1, TypeError, "must be numbers"),
        ((0, 0, 0), [(1, 0, 0), (0, 0, 0)], 1, ValueError, "ray 1 has no direction"),
        ((0, 0, 0), (np.inf, 0, 0), 1, ValueError, "no direction"),
        ((0, 0, 0), (1, 0, 0), np.nan, ValueError, "reach"),
        ((np.nan, 0, 0), (1, 0, 0), 1, ValueError, "must start within"),
    ],
)
def test_a_bad_ray_is_refused_before_any_is_cast(void, origin, direction, reach, error, message):
    with pytest.raises(error, match=message):
        void.raycast(origin, direction, reach)
    assert len(void.chunks()) == 0
