"""Taking small pictures, and finding places in them."""

import numpy as np

from craton import ffi, lib

SIZE = (96, 64)
NOON, DUSK, MIDNIGHT, DAWN = 0, 9000, 18000, 27000


def look(world, camera, time=None, distance=2, size=SIZE, **settings):
    """The high preset, with shadow maps to suit the size, and no distant land."""
    settings = {"shadow_size": 512, "far_distance": 0} | settings
    return world.render(camera, size, time, distance, settings).astype(int)


def counts(world):
    """What the latest picture took."""
    result = ffi.new("cr_render_counts *")
    world._handle.call(lib.cr_world_render_counts, result)
    return result


def towards(eye, direction):
    x, y, z = direction
    return (*eye, np.degrees(np.arctan2(-x, z)), np.degrees(np.arctan2(-y, np.hypot(x, z))))


def pixel_at(picture, camera, point, fov=70):
    """The colour that the picture has where a point of the world falls."""
    yaw, pitch = np.radians(camera[3:])
    forward = np.array([-np.sin(yaw) * np.cos(pitch), -np.sin(pitch), np.cos(yaw) * np.cos(pitch)])
    right = np.array([-np.cos(yaw), 0, -np.sin(yaw)])
    ray = np.subtract(point, camera[:3])
    height, width, _ = picture.shape
    scale = height / 2 / np.tan(np.radians(fov) / 2) / (ray @ forward)
    row = int(np.floor(height / 2 - ray @ np.cross(right, forward) * scale))
    column = int(np.floor(width / 2 + ray @ right * scale))
    assert min(row, column, ray @ forward) >= 0, "the point is out of view"
    return picture[row, column]
