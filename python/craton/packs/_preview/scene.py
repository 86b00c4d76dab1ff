"""What the pictures of blocks and of items have in common."""

import math

import numpy as np
from numpy.typing import NDArray

from craton.mesh import Mesh
from craton.states import BlockState
from craton.world import World

CELL = (8, 8, 8)
SETTINGS = {"preset": "low", "antialiasing": True, "clouds": False, "fog": False}
SETTINGS |= {"leaf_distance": 128, "detail_distance": 1024, "plant_distance": 256}

# Of the blocks that stand in for items with elements. It sorts last, so if the packs are near the
# limit of faces, their real blocks are still baked.
STAND_IN_NAMESPACE = "zzz_preview"

_OTHER_HALVES = {("half", "lower"): ("upper", 1, 0), ("part", "foot"): ("head", 0, -1)}


def other_half(world: World, state: BlockState) -> tuple[BlockState, int, int] | None:
    """For a door, a bed or the like: the state, and how far up and south it lies."""
    for (name, value), (other_value, up, south) in _OTHER_HALVES.items():
        if state.properties.get(name) != value:
            continue
        other = BlockState(state.name, {**state.properties, name: other_value})
        if other in world.states:
            return other, up, south
    return None


def place_and_mesh(world: World, state: BlockState) -> Mesh:
    """Place the block alone, with its other half if it has one."""
    x, y, z = CELL
    world.blocks[x : x + 1, y : y + 2, z - 1 : z + 1] = "air"
    world.set_block(x, y, z, state)
    if half := other_half(world, state):
        other, up, south = half
        world.set_block(x, y + up, z + south, other)
    return world.mesh([(0, 0)])


def camera_axes(yaw_degrees: float, pitch_degrees: float) -> NDArray[np.float64]:
    """The rows are the camera's right, up and forward."""
    yaw, pitch = math.radians(yaw_degrees), math.radians(pitch_degrees)
    level = math.cos(pitch)
    forward = np.array([-math.sin(yaw) * level, -math.sin(pitch), math.cos(yaw) * level])
    right = np.array([-math.cos(yaw), 0, -math.sin(yaw)])
    return np.stack([right, np.cross(right, forward), forward])
