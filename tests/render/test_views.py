"""Depth, and boxes drawn with no perspective."""

import numpy as np
import pytest

from craton.testing import Scene, assert_picture

SETTINGS = {"shadow_size": 512}


@pytest.mark.parametrize("antialiasing", [False, True])
def test_depth_matches_ray_casts_and_changes_no_pixel(flat, antialiasing):
    flat.blocks[-3:3, 65:70, 6:9] = "bricks"
    arguments = (
        (0.3, 68, 0.2, 0, 0),
        (64, 48),
        0,
        2,
        SETTINGS | {"fov": 90, "antialiasing": antialiasing},
    )
    picture, depths = flat.render(*arguments, depth=True)
    assert np.array_equal(picture, flat.render(*arguments))
    rows, columns = np.mgrid[0:48, 0:64] + 0.5
    directions = np.stack([(32 - columns) / 24, (24 - rows) / 24, np.ones_like(rows)], axis=-1)
    ahead = flat.raycast((0.3, 68, 0.2), directions, 20).distance / np.linalg.norm(
        directions, axis=-1
    )
    near = ahead < 12
    assert (np.abs(depths[near] / ahead[near] - 1) < 0.06).mean() > 0.97
    assert depths[24, 32] == pytest.approx(5.8, abs=0.001)
    assert np.isinf(depths[:8]).all()


@pytest.mark.parametrize("antialiasing", [False, True])
@pytest.mark.parametrize(
    ("block", "depth"), [("ice", 8), ("red_stained_glass", 8), ("slime_block", 8), ("water", 10)]
)
def test_depth_stops_at_a_translucent_block_but_not_at_water(flat, block, depth, antialiasing):
    flat.blocks[-8:8, 65:67, -8:8] = block
    settings = SETTINGS | {"fov": 40, "antialiasing": antialiasing}
    arguments = ((0.3, 75, 0.2, 0, 90), (32, 24), 0, 1, settings)
    picture, depths = flat.render(*arguments, depth=True)
    assert depths == pytest.approx(np.full((24, 32), depth), abs=0.01)
    assert np.array_equal(picture, flat.render(*arguments))


def where(picture, channel):
    others = np.delete(picture, channel, axis=2).max(axis=2)
    return np.argwhere((picture[..., channel] > 60) & (others < 30))


def test_near_and_far_cubes_are_the_same_size_and_nothing_outside_the_box_shows(world):
    Scene(
        "r . . . \n . . . . \n . . . . \n b . . g",
        {"r": "test:red", "g": "test:green", "b": "test:blue"},
    ).build(world, (14, 9, -2))
    world.blocks[18:30, 0:30, -9:9] = "test:white"
    picture = world.render_isometric(
        np.s_[14:18, 9:, -2:2], (240, 200), 0, SETTINGS, background=(0, 0, 0)
    )
    red, green, blue = (where(picture, channel) for channel in range(3))
    assert len(red) == pytest.approx(len(green), rel=0.02)
    assert len(red) + len(green) + len(blue) == pytest.approx(picture.any(axis=2).sum(), rel=0.06)
    assert red[:, 1].mean() == pytest.approx(119.5, abs=0.5) == green[:, 1].mean()
    rise, run = np.abs(red.mean(axis=0) - blue.mean(axis=0))
    assert (red[0, 0] < green[0, 0], blue[0, 1] < 100) == (True, True)
    assert np.degrees(np.arctan2(rise, run)) == pytest.approx(30, abs=0.5)


def test_a_box_casts_shadows_and_looks_the_same_anywhere(flat):
    def tower_at(x, **settings):
        flat.blocks[x + 12 : x + 14, 65:72, 7:9] = "bricks"
        return flat.render_isometric(
            np.s_[x : x + 16, 62:, 0:16], (128, 96), 31500, SETTINGS | settings
        )

    shaded = tower_at(0)
    assert (shaded.astype(int).sum(axis=2) < tower_at(0, shadows=False).sum(axis=2) - 40).sum() > 50
    assert_picture(tower_at(16 * 10**6), shaded, tolerance=60, fraction=0.02)


def test_water_in_a_box_shows_what_is_under_it(world):
    Scene("r \n\n ~", {"r": "test:red", "~": "water"}).build(world)
    wet, dry = (
        world.render_isometric((0, 0, 0, 1, top, 1), (16, 16), 0, SETTINGS, pitch=90)[8, 8]
        for top in (2, 1)
    )
    assert dry[0] > wet[0] > 40
    assert wet[2] > dry[2] + 40
