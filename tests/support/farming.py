"""Worlds in which things grow."""

import numpy as np

import craton

MINUTE = 3600  # in ticks
RANDOM_TICK = 4096  # the mean ticks between two of one cell
CHUNK = np.s_[0:16, 0:16]


def garden(path=None, *, generator="flat", seed=1, packs=(), **rules):
    """A survival world of which little ticks, where it is always noon."""
    rules = {"simulation_distance": 2, "day_length": 0} | rules
    world = craton.World.create(
        path, generator=generator, seed=seed, packs=packs, game_mode="survival", rules=rules
    )
    world.time = 0
    return world


def count(world, pattern, box=np.s_[-32:48, -32:48]):
    """Of the blocks whose names end so."""
    return sum(n for name, n in world.count_blocks(box).items() if name.endswith(pattern))


def values(world, box, key):
    """Each cell's value of a numeric property, or -1."""
    ids, places = np.unique(world.blocks[box], return_inverse=True)
    found = [int(world.states[int(each)].properties.get(key, -1)) for each in ids]
    return np.array(found)[places]


def plant_field(world, crops, *, wet=True, size=32):
    """Farmland from the origin, with rows of the crops in turn. Gives the crops' box."""
    world.blocks[-1 : size + 1, 64, -1 : size + 1] = f"farmland[moisture={7 * wet}]"
    for row, crop in enumerate(crops):
        world.blocks[row : size : len(crops), 65, 0:size] = crop
    if wet:
        world.blocks[0 : size + 1 : 8, 64, 0 : size + 1 : 8] = "water"
        world.blocks[0 : size + 1 : 8, 65, 0 : size + 1 : 8] = "air"
    return np.s_[0:size, 65, 0:size]
