"""The rules of light solved with numpy, sharing no code and no table with the engine."""

import numpy as np

DOWN, UP, NORTH, SOUTH, WEST, EAST = range(6)
AXIS = {DOWN: 1, UP: 1, NORTH: 2, SOUTH: 2, WEST: 0, EAST: 0}

# State: emission, light filter, closed faces.
FACTS = {
    "air": (0, 0, ()),
    "stone": (0, 15, ()),
    "glass": (0, 0, ()),
    "tinted_glass": (0, 15, ()),
    "water": (0, 1, ()),
    "oak_leaves": (0, 1, ()),
    "lava": (15, 1, ()),
    "fire": (15, 0, ()),
    "glowstone": (15, 15, ()),
    "torch": (14, 0, ()),
    "furnace[lit=true]": (13, 15, ()),
    "redstone_torch": (7, 0, ()),
    "brown_mushroom": (1, 0, ()),
    "oak_slab[type=bottom]": (0, 0, (DOWN,)),
    "oak_slab[type=top]": (0, 0, (UP,)),
    "oak_slab[type=top,waterlogged=true]": (0, 1, (UP,)),
    "oak_slab[type=double]": (0, 15, ()),
    "snow": (0, 0, (DOWN,)),
    "oak_stairs[facing=north]": (0, 0, (DOWN, NORTH)),
    "oak_stairs[facing=south,half=top]": (0, 0, (UP, SOUTH)),
    "oak_stairs[facing=west]": (0, 0, (DOWN, WEST)),
    "oak_stairs[facing=east,shape=inner_left]": (0, 0, (DOWN, EAST, NORTH)),
    "oak_stairs[facing=east,shape=outer_right]": (0, 0, (DOWN,)),
}
NAMES = list(FACTS)


def _step(array, face, fill):
    """Moves every value one cell out through a face."""
    axis, forwards = AXIS[face], face % 2
    moved = np.roll(array, 1 if forwards else -1, axis)
    moved.swapaxes(0, axis)[0 if forwards else -1] = fill
    return moved


def _least_solution(start, filters, closed, is_sky):
    passable = [~_step(closed[face], face, False) & ~closed[face ^ 1] for face in range(6)]
    loss = np.maximum(filters, 1)
    light = start
    while True:
        before = light
        for face in range(6):
            from_the_sky = is_sky and face == DOWN
            arriving = _step(light, face, 15 if from_the_sky else 0)
            falls = from_the_sky & (arriving == 15) & (filters == 0)
            light = np.maximum(light, (arriving - loss * ~falls) * passable[face])
        if np.array_equal(light, before):
            return light


def solve(kinds):
    """Sky and block light for an [x, y, z] array of indices into NAMES, with walls around it."""
    emission, filters, faces = zip(*FACTS.values(), strict=True)
    filters = np.array(filters, np.int8)[kinds]
    closed = [np.array([face in shut for shut in faces])[kinds] for face in range(6)]
    sky = _least_solution(np.zeros_like(filters), filters, closed, is_sky=True)
    return sky, _least_solution(np.array(emission, np.int8)[kinds], filters, closed, is_sky=False)


def ids_of(world):
    return np.array([world.states.id(name) for name in NAMES], np.uint16)


def random_scene(seed, shape):
    """Rock and hollows, under roofs with holes, strewn with every kind of block."""
    random = np.random.default_rng(seed)
    kinds = (random.random(shape) < random.choice([0, 0.1, 0.4])).astype(np.uint8)
    for _ in range(12):
        low = random.integers(0, shape)
        size = random.integers(1, (24, 4, 24))
        box = tuple(slice(start, start + length) for start, length in zip(low, size, strict=True))
        kinds[box] = random.choice([0, 1, 1, 1, random.integers(len(NAMES))])
    strewn = random.random(shape) < random.choice([0.001, 0.01, 0.3])
    kinds[strewn] = random.integers(len(NAMES), size=strewn.sum())
    kinds[:, random.integers(shape[1] // 2, 2 * shape[1]) :] = 0
    return kinds
