"""A player on a flat world."""

import numpy as np
import pytest

import craton

GROUND = 65  # the feet's height
FAR = 29_000_000
at_origin_and_far = pytest.mark.parametrize("x", [0, FAR])


def standing(world, x=0.5, z=0.5, **options):
    game = craton.Game(world, **{"distance": 1} | options)
    game.player.position = (x, GROUND, z)
    game.player.yaw = 0
    game.step(2)
    return game


def name_at(world, *at):
    return world.get_block(*at).name.removeprefix("minecraft:")


def levels(world, box, fluid="water"):
    """Each cell's level of the fluid, or -1."""
    offsets = world.blocks[box].astype(int) - world.states.id(fluid)
    return np.where((offsets >= 0) & (offsets < 16), offsets, -1)


def is_inside_a_block(game):
    """From the blocks' own boxes, with none of the engine's collision."""
    feet = np.array(game.player.position)
    low, high = feet + np.array([-0.3, 0, -0.3]), feet + np.array([0.3, 1.8, 0.3])
    corner = np.floor(low).astype(int) - 1
    cells = game.world.blocks[tuple(slice(c, c + 5) for c in corner)]
    for state in np.unique(cells):
        boxes = np.array(game.world.states.facts(int(state)).collision).reshape(-1, 1, 6)
        places = np.argwhere(cells == state) + corner
        depth = np.minimum(places + boxes[..., 3:], high) - np.maximum(places + boxes[..., :3], low)
        if (depth > 1e-5).all(axis=-1).any():
            return True
    return False


def survivor(path=None, **rules):
    """A survival player, standing on a flat world of which little ticks."""
    rules = {"simulation_distance": 2} | rules
    return standing(craton.World.create(path, generator="flat", game_mode="survival", rules=rules))
