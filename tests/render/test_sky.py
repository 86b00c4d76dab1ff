import numpy as np
import pytest

from support.pictures import DAWN, DUSK, MIDNIGHT, NOON, look, towards

EYE = (0, 80, 0)
EAST, WEST = (*EYE, 270, 0), (*EYE, 90, 0)
PRESETS = ["low", "high"]


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("time", [28500, NOON, 7000, 11000, MIDNIGHT])
def test_the_sun_and_the_moon_follow_the_time_of_day(void, time, preset):
    void.time = time
    sun = np.array(void.sun_direction)
    camera = towards(EYE, sun if sun[1] > 0 else -sun)
    picture = look(void, camera, fov=20, clouds=False, stars=False, preset=preset).sum(axis=2)
    rows, columns = np.nonzero(picture >= picture[32, 48] - 3)
    assert 60 < len(rows) < 400
    assert (rows.mean(), columns.mean()) == pytest.approx((31.5, 47.5), abs=1)


def test_the_sun_does_not_show_below_the_horizon(void):
    void.time = 11000
    picture = look(void, towards(EYE, void.sun_direction), fov=20)
    assert np.abs(np.diff(picture, axis=1)).max() <= 3


def test_the_sky_is_blue_at_noon_and_glows_in_the_east_at_dawn_and_the_west_at_dusk(void):
    def warmth(camera, time):
        red, _, blue = look(void, camera, time, clouds=False)[29, 20]
        return red - blue

    noon = look(void, EAST, NOON, clouds=False)[:, 48]
    assert noon[0, 2] > noon[0, 0] + 100
    assert noon[31, 0] > noon[0, 0] + 60
    assert min(warmth(EAST, DAWN), warmth(WEST, DUSK)) > 70
    assert max(warmth(WEST, DAWN), warmth(EAST, DUSK)) < 30


def test_the_light_changes_smoothly_through_the_day(world):
    world.blocks[-9:9, 5, -9:9] = "test:white"
    times = range(7000, 11500, 100)
    camera = (0, 7, 0, 0, 0)
    bare = {"preset": "low", "clouds": False, "stars": False}
    colours = [look(world, camera, time, 1, (4, 4), **bare) for time in times]
    assert np.abs(np.diff(colours, axis=0)).max() < 25
    assert colours[0].mean() > 2 * colours[-1].mean()


def test_stars_come_out_at_night_and_turn_with_the_sky(void):
    def stars(time):
        on, off = (
            look(void, (*EYE, 180, -40), time, size=(300, 200), fov=40, clouds=False, stars=on)
            for on in (True, False)
        )
        return (on - off).max(axis=2) > 25

    assert not stars(NOON).any()
    assert 50 < stars(MIDNIGHT).sum() < 3000
    assert (stars(MIDNIGHT) & stars(MIDNIGHT + 600)).sum() < stars(MIDNIGHT).sum() / 4


@pytest.mark.parametrize("preset", PRESETS)
def test_clouds_drift_eastwards(void, preset):
    def clouds(x, time):
        camera = (x, 80, 0, 180, -90)
        return look(void, camera, time, fov=130, preset=preset)[..., 0]

    clear = look(void, (*EYE, 180, -90), NOON, fov=130, preset=preset, clouds=False)[..., 0]
    assert 0.03 < (clouds(0, NOON) > clear + 30).mean() < 0.7
    next_noon = 36000  # the wind has then carried them a third of their pattern
    assert np.abs(clouds(0, next_noon) - clouds(0, NOON)).max() > 60
    assert np.abs(clouds(4000 / 3, next_noon) - clouds(0, NOON)).mean() < 0.1


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("time", [NOON, 8700, MIDNIGHT])
def test_fog_fades_the_edge_of_the_view_into_the_sky_behind_it(world, time, preset):
    camera = (15.5, 80, 0.5, 80, -5)
    sky = look(world, camera, time, preset=preset)
    world.blocks[-18, 60:120, -30:30] = "test:red"
    assert np.abs(look(world, camera, time, preset=preset, fog=False) - sky).max() > 20
    assert np.array_equal(look(world, camera, time, preset=preset), sky)


def test_land_fades_without_a_step(world):
    world.blocks[-40:40, 5, -40:40] = "test:red"
    blue = look(world, (0, 22, 0, 30, 35), size=(8, 300), shadows=False)[::-1, 4, 2]
    assert (blue[0], blue.max() > 200) == (0, True)
    assert -2 <= np.diff(blue[:220]).min() <= np.diff(blue[:220]).max() < 20


def test_a_tunnel_that_runs_out_of_the_view_stays_black(world):
    world.blocks[-3:4, 17:24, -3:80] = "test:white"
    world.blocks[-2:3, 18:23, -2:79] = "air"
    assert look(world, (0.5, 20.5, 0.5, 0, 0)).max() <= 5
