import numpy as np
import pytest

from support.pictures import counts, look, pixel_at

FLOOR = 6  # the height of its top


@pytest.fixture
def yard(world):
    world.blocks[-48:48, FLOOR - 1, -48:48] = "test:white"
    return world


def light_at(world, time):
    """Towards the sun, or by night the moon."""
    world.time = time
    sun = np.array(world.sun_direction)
    return sun if sun[1] > 0 else -sun


def shadow_of(point, light):
    return np.subtract(point, light * (point[1] - FLOOR) / light[1])


def test_a_pillars_shadow_follows_the_sun(yard):
    yard.blocks[0, FLOOR : FLOOR + 8, 0] = "test:white"
    camera = (0.5, 26, 0.5, 0, 90)
    times = [3000, 5500, 31000, 20000]  # the last is the moon's
    tips = [shadow_of((0.5, FLOOR + 7, 0.5), light_at(yard, time)) for time in times]
    for time in times:
        picture = look(yard, camera, time, size=(160, 160), fog=False)
        open_ground = pixel_at(picture, camera, (0, FLOOR, 12))[0]
        shares = [pixel_at(picture, camera, tip)[0] / open_ground for tip in tips]
        assert [share < 0.7 for share in shares] == [other == time for other in times]
        past_the_tip = shadow_of((0.5, FLOOR + 10.5, 0.5), light_at(yard, time))
        if np.abs(past_the_tip[::2]).max() < 13:
            assert pixel_at(picture, camera, past_the_tip)[0] == open_ground


@pytest.mark.parametrize("time", [0, 4000, 8300, 29000])
def test_no_face_shadows_itself(yard, time):
    floor, wall = (0.3, 9, 9.2, 170, 12), (0.3, 19, -26, 250, 0)
    for camera in (floor, wall):
        plain, shadowed = (look(yard, camera, time, 3, shadows=on) for on in (False, True))
        assert counts(yard).shadow_quads > 0
        assert np.abs(shadowed - plain).max() <= 3
        yard.blocks[-48:48, FLOOR - 1, -48:48] = "air"
        yard.blocks[-48:48, FLOOR:30, -30] = "test:white"  # which the sun only grazes at dusk


@pytest.mark.parametrize("height", [1.5, 12])
def test_a_shadow_starts_at_the_very_foot_of_its_block(yard, height):
    yard.blocks[0, FLOOR : FLOOR + 4, -9:9] = "test:red"
    camera = (1.01, FLOOR + 4 + height, 0, 0, 90)  # the wall's east face is edge on
    picture = look(yard, camera, 4500, fov=12, antialiasing=False, shadow_size=1024)
    floor = picture[32, :48, 1]
    assert 40 < floor.min() <= floor.max() < 140


def test_shadows_hold_still_while_the_camera_moves_and_turns(yard):
    yard.blocks[-24:24, 30, -24:24] = (
        np.random.default_rng(1).random((48, 48)) < 0.15
    ) * yard.states.id("test:white")

    def floor_from(steps, yaw):  # a step is a pixel
        camera = (0.25 * steps, FLOOR + 16, 0, yaw, 90)
        return look(yard, camera, 1500, 4, (128, 128), fov=90, shadow_size=256, fog=False)[..., 0]

    still = floor_from(0, 0)[32:96, 32:96]
    assert np.ptp(still) > 90
    for steps in (1, 2, 7):
        assert np.abs(floor_from(steps, 0)[32:96, 32 + steps : 96 + steps] - still).max() <= 2
    assert np.abs(floor_from(0, 180)[::-1, ::-1][32:96, 32:96] - still).max() <= 2


def test_a_shadow_runs_evenly_through_all_four_cascades_and_fades_after_the_last(yard):
    yard.blocks[-8:100, FLOOR - 1, -20:20] = "test:white"
    yard.blocks[-8:100, 46, 17:21] = "test:white"
    middle = shadow_of((0, 46.5, 19), light_at(yard, 0))[2]
    camera = (0, FLOOR + 3, middle, 270, 28)
    settings = {"size": (64, 900), "fog": False, "shadow_distance": 64}
    picture = look(yard, camera, 0, 6, **settings)
    line = np.array([pixel_at(picture, camera, (x, FLOOR, middle))[0] for x in range(2, 76)])
    assert np.ptp(line[:46]) <= 2
    assert line[0] < 135
    assert line[-1] == 255
    assert np.abs(np.diff(line)).max() < 25

    tinted = look(yard, camera, 0, 6, debug="cascades", **settings)
    colours = [pixel_at(tinted, camera, (x, FLOOR, middle)) for x in (2, 8, 20, 45)]
    assert [tuple(colour > colour.max() / 2) for colour in colours] == [
        (1, 0, 0),
        (0, 1, 0),
        (0, 0, 1),
        (1, 1, 0),
    ]


def test_a_block_far_out_of_view_still_casts_a_shadow(yard):
    yard.blocks[-3:3, 70, 27:33] = "test:white"
    x, _, z = shadow_of((0, 70.5, 30), light_at(yard, 0))
    assert look(yard, (x, FLOOR + 1, z, 0, 90), 0, 3).max() < 190


def test_sun_falls_through_the_holes_in_leaves(yard):
    yard.blocks[-6:6, 10, -6:6] = "oak_leaves"
    floor = look(yard, (0, 8, 0, 0, 90), 0, shadow_size=1024)[..., 0]
    assert 0.03 < (floor > 190).mean() < 0.5
    assert (floor < 130).mean() > 0.3


def test_torchlight_ignores_the_moons_shadows(yard):
    yard.blocks[-9:9, 20, -9:19] = "test:white"
    dark = look(yard, (0.5, 9, 0.5, 0, 90), 18000)[32, 20]
    yard.set_block(0, FLOOR, 0, "torch")
    lit = look(yard, (0.5, 9, 0.5, 0, 90), 18000)[32, 20]
    assert dark[0] < dark[2] < 60
    assert lit[0] > lit[1] > lit[2] > 80


def test_a_caster_is_drawn_only_if_its_shadow_may_be_seen(yard):
    """The tower is behind the eye. The cave, which has thousands of faces, is under the floor."""
    x, y, z = np.indices((16, 16, 16))
    yard.blocks[-48:48, 0:64, -48:48] = "test:white"
    yard.blocks[0:16, 0:16, -8:8] = (x + y + z) % 2 * yard.states.id("test:red")
    yard.blocks[-20:-18, 64:100, -12:12] = "test:white"
    camera = (0, 70, 0, 270, 50)
    everything = look(yard, camera, 5000, culling=False)
    casters = counts(yard).shadow_quads
    assert np.array_equal(look(yard, camera, 5000), everything)
    assert counts(yard).shadow_quads < casters / 4
    assert everything[..., 1].mean() < 0.8 * look(yard, camera, 5000, shadows=False)[..., 1].mean()


@pytest.mark.parametrize("time", [0, 7000, 20000])
def test_land_beyond_the_shadow_maps_is_lit_like_land_within_them(yard, time):
    camera = (0, 60, 0, 30, 70)
    within = look(yard, camera, time, 4, shadow_distance=192)
    assert counts(yard).shadow_quads > 0
    beyond = look(yard, camera, time, 4, shadow_distance=16)
    assert counts(yard).shadow_quads == 0
    assert np.abs(beyond - within).max() <= 1
