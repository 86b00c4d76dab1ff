"""The targeted block's outline, and the debug views."""

import numpy as np
import pytest

from support.pictures import look, pixel_at


def test_the_outline_follows_the_shape_without_the_seams_between_its_boxes(void):
    void.set_block(0, 70, 0, "quartz_stairs[facing=east]")
    camera = (0.5, 70.4, -2, 0, 0)
    options = {"size": (201, 201), "fov": 40, "shadows": False, "antialiasing": False}
    lines = look(void, camera, **options) - look(void, camera, outline=True, **options)

    def is_lined(x, y):
        points = [(x + dx, 70 + y + dx, 0) for dx in (-0.009, 0, 0.009)]
        return any(pixel_at(lines, camera, point, 40).max() > 40 for point in points)

    edges = [(0.5, 0), (0, 0.25), (1, 0.75), (0.75, 1), (0.5, 0.75), (0.25, 0.5)]
    assert all(is_lined(*point) for point in edges)
    seams_and_air = [(0.75, 0.5), (0.5, 0.25), (0.2, 1), (0, 0.8)]
    assert not any(is_lined(*point) for point in seams_and_air)


def test_nothing_is_outlined_beyond_reach(void):
    void.set_block(0, 70, 0, "stone")
    camera = (0.5, 70.4, -5.2, 0, 0)
    assert np.array_equal(look(void, camera, outline=True), look(void, camera))


def test_chunk_borders_stand_at_the_corners_of_chunks(void):
    camera = (-7, 72, -10, np.degrees(np.arctan2(-7, 10)), 0)
    picture = look(void, camera, size=(97, 65), debug="chunks", antialiasing=False)
    assert pixel_at(picture, camera, (0, 75, 0)).tolist() == [255, 220, 40]
    assert pixel_at(picture, camera, (-0.3, 75, 0.3))[2] > 200


def test_the_wireframe_lines_each_quad(world):
    world.blocks[-9:9, 5, -9:9] = "test:red"
    camera = (0.01, 9, 0.01, 0, 90)
    picture = look(world, camera, size=(121, 121), debug="wireframe")
    assert pixel_at(picture, camera, (0, 6, 0.5))[1] > 100
    assert pixel_at(picture, camera, (0.5, 6, 0.5))[1] == 0


def test_the_light_view_shows_both_levels_whatever_the_hour(world):
    world.blocks[-9:9, 5, -9:9] = "test:green"
    world.set_block(0, 6, 0, "torch")
    camera = (0.5, 16, 0.5, 0, 90)
    picture = look(world, camera, 18000, size=(200, 200), debug="light")
    for x in (2, 3, 5):
        block_light, _, sky = pixel_at(picture, camera, (x + 0.5, 6, 0.5)) / 17
        assert (block_light, sky) == pytest.approx((world.block_light[x, 6, 0] - 0.5, 15), abs=0.51)
