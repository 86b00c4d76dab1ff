import numpy as np
import pytest

from support.pictures import DUSK, counts, look, towards

FILMS = ["test:red_film", "test:green_film", "test:blue_film"]
STEPS = [(1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 1, 0), (1, -1, 1)]


def test_what_is_translucent_shows_what_is_behind(world):
    world.blocks[-9:9, 5, -9:9] = "test:blue"
    world.blocks[-9:9, 18, -9:9] = "test:red_film"
    assert look(world, (0, 22, 0, 0, 90))[32, 48] == pytest.approx([128, 0, 127], abs=2)


def test_water_is_drawn_under_what_floats_on_it(world):
    world.blocks[-16:16, 4, -16:16] = "test:white"
    world.blocks[-16:16, 5, -16:16] = "water"
    world.blocks[-16:16, 6, -16:16] = "test:red_film"
    assert look(world, (0, 16, 0, 0, 90))[..., 0].min() >= 127


@pytest.mark.parametrize("middle", [(8, 72, 8), (16, 80, 16)], ids=["within", "across"])
def test_translucent_blocks_are_sorted_from_every_side(world, middle):
    for step in np.array(STEPS):
        cells = [tuple(middle + step * offset) for offset in (-2, 0, 2)]
        for side in (-1, 1):
            for film, cell in zip(FILMS, cells, strict=True):
                world.set_block(*cell, film)
            backing = tuple(middle - step * side * 4)
            world.set_block(*backing, "black_concrete")
            eye = np.add(middle, (0.55, 0.5, 0.45)) + step * side * 5
            picture = look(world, towards(eye, -step * side), size=(9, 9), fov=2, preset="low")
            nearest, second, third = picture[4, 4][::-side]
            assert nearest > 1.4 * second > 1.8 * third, (step, side)
            for cell in [*cells, backing]:
                world.set_block(*cell, "air")


@pytest.mark.parametrize(("eye_z", "yaw"), [(-2, 0), (7, 180)])
def test_glass_is_in_front_of_water_from_one_side_and_behind_it_from_the_other(world, eye_z, yaw):
    world.blocks[-3:4, 70:76, 2] = "test:red_film"
    world.blocks[-3:4, 70:76, 3] = "water"
    world.blocks[-9:9, 66:80, 5 - eye_z + (1 if yaw == 0 else -1)] = "black_concrete"
    red, _, blue = look(world, (0.5, 73, eye_z, yaw, 0))[32, 48]
    assert (red > blue) == (yaw == 0)


def test_only_meshes_that_need_sorting_are_copied(world):
    world.blocks[-17:17, 4:6, -17:17] = "test:white"
    world.blocks[-16:16, 5, -16:16] = "water"
    look(world, (0, 16, 0, 0, 90), preset="low")
    assert (counts(world).copied_bytes, counts(world).mesh_bytes > 0) == (0, True)
    world.set_block(3, 40, 3, "test:red_film")
    look(world, (0, 16, 0, 0, 90), preset="low")
    assert counts(world).copied_bytes == 6 * 16


@pytest.fixture
def lake(world):
    world.blocks[-49:49, 56:64, -49:49] = "test:white"
    world.blocks[-48:48, 57:64, -48:48] = "water"
    return world


@pytest.mark.parametrize("reflections", ["sky", "waves", "land"])
def test_water_reflects_the_sky_at_low_angles(lake, reflections):
    def red_gained(pitch):
        on, off = (
            look(lake, (0, 65.5, 0, 90, pitch), DUSK, 3, fov=4, shadows=False, reflections=kind)
            for kind in (reflections, "off")
        )
        return (on - off)[..., 0].mean()

    assert red_gained(5) > 80  # the sunset's
    assert abs(red_gained(80)) < 15


def test_water_reflects_land_on_the_highest_setting(lake):
    lake.blocks[-3:3, 64:72, 14] = "test:red"
    without, with_land = [
        look(lake, (0, 65.5, 0, 0, 0), shadows=False, reflections=kind)[38:41, 45:51].mean((0, 1))
        for kind in ("waves", "land")
    ]
    assert with_land[0] - with_land[2] > without[0] - without[2] + 50


@pytest.mark.parametrize("preset", ["low", "high"])
def test_water_moves(lake, preset):
    first, later = (
        look(lake, (0, 66, 0, 0, 60), time, preset=preset, shadows=False) for time in (0, 40)
    )
    assert (np.abs(first - later).max(axis=2) > 2).mean() > 0.1


def test_a_surface_shows_from_below_to_an_eye_outside_the_water(lake):
    lake.blocks[-2:3, 57:62, -2:3] = "barrier"
    lake.blocks[-1:2, 58:61, -1:2] = "air"
    camera = (0.5, 59, 0.5, 0, -90)
    under_both = look(lake, camera, preset="low", clouds=False)
    lake.blocks[-9:9, 63, -9:9] = "barrier"
    lake.blocks[-2:3, 62, -2:3] = "barrier"
    assert under_both[32, 48, 0] < look(lake, camera, preset="low", clouds=False)[32, 48, 0] - 30


def test_under_water_all_is_tinted_blue_and_fades_with_distance(lake):
    lake.blocks[-48:48, 57:63, 44] = "test:red"
    near, far = (look(lake, (0, 60, z, 0, 0), distance=4)[32, 48] for z in (42.5, 0))
    assert near[0] > 40 > near[2]
    assert far[2] > far[1] > 2 * far[0]
    red, green, blue = look(lake, (0, 58, 0, 0, 90), shadows=False)[32, 48]  # the white bed
    assert blue > green > red + 25


def test_an_eye_above_a_shallow_flow_is_in_the_air(world):
    world.blocks[-9:9, 50:70, 3] = "test:red"
    dry = look(world, (0.5, 60.6, 0.5, 0, 0))[10, 48]
    world.set_block(0, 60, 0, "water[level=6]")
    assert np.array_equal(look(world, (0.5, 60.6, 0.5, 0, 0))[10, 48], dry)


def test_in_lava_all_but_what_is_nearest_is_orange(world):
    world.blocks[-9:9, 50:64, -9:9] = "lava"
    world.blocks[-9:9, 50:64, 5] = "test:blue"
    far = look(world, (0, 57, 0, 0, 0))
    assert (far[..., 0] > 1.8 * far[..., 1]).all()
    assert far[..., 0].min() > 100 > 3 * far[..., 2].max()
    assert look(world, (0, 57, 4.6, 0, 0))[32, 48, 2] > 30


@pytest.mark.parametrize("fluid", ["water", "lava"])
def test_a_fluid_bends_straight_edges_unless_distortion_is_off(world, fluid):
    world.blocks[-4:4, 60:64, -4:2] = fluid
    world.blocks[-4:0, 60:64, 1] = "test:white"
    world.blocks[0:4, 60:64, 1] = "test:red"

    def edge(time, **settings):
        camera = (0, 62, 0.5, 0, 0)
        green = look(world, camera, time, size=(600, 60), fov=5, shadows=False, **settings)[..., 1]
        return np.diff(green[:, 280:320], axis=1).argmax(axis=1)

    assert np.ptp(edge(0, distortion=False)) == 0
    assert np.ptp(edge(0)) >= 2
    assert not np.array_equal(edge(0), edge(60))
