"""Generated land as arrays."""

import hashlib

import numpy as np

import craton

# Level ground at y = 70 with nothing in it, for looking at one feature at a time.
LEVEL = {"elevation": 70, "mountains": 0, "rugged": 0, "rivers": 0, "detail": 0, "woods": 1}
LAWN = {"temperature": 0, "hills": 0, "ground": ["grass_block", "dirt"]}


def lawn_settings(biome, **others):
    biomes = dict.fromkeys(craton.World.create().settings["biomes"]) | {"lawn": LAWN | biome}
    return {"terrain": LEVEL, "caves": {"highest": 0}, "ores": None, "biomes": biomes} | others


def cells_of(world, blocks, *endings):
    """Where the block's name ends in one of these. A whole name starts with a colon."""
    ids = np.flatnonzero(np.bincount(blocks.ravel()))
    table = np.zeros(65536, bool)
    table[ids] = [world.states[state].name.endswith(endings) for state in ids]
    return table[blocks]


def flood(seeds, allowed, corners=False):
    """The allowed cells that join the seeds by faces, or also by edges and corners."""
    reached = seeds & allowed
    while True:
        grown = reached.copy()
        for axis in range(reached.ndim):
            source = np.moveaxis(grown.copy() if corners else reached, axis, 0)
            np.moveaxis(grown, axis, 0)[1:] |= source[:-1]
            np.moveaxis(grown, axis, 0)[:-1] |= source[1:]
        grown &= allowed
        if np.array_equal(grown, reached):
            return reached
        reached = grown


def rim_of(cells):
    """The four sides of a box, where a thing may be held by what lies beyond."""
    rim = np.ones_like(cells)
    rim[1:-1, :, 1:-1] = False
    return rim & cells


def heart_of(land, biome, side=5):
    """The middle of the surveyed square, `side` points across, that has most of a biome."""
    inside = land.biomes == land.biome_names.index(biome if ":" in biome else f"minecraft:{biome}")
    counts = np.lib.stride_tricks.sliding_window_view(inside, (side, side)).sum(axis=(2, 3))
    i, k = np.unravel_index(counts.argmax(), counts.shape)
    return int(land.x[i + side // 2]), int(land.z[k + side // 2])


def around(x, z, reach, y=slice(None)):
    return np.s_[x - reach : x + reach, y, z - reach : z + reach]


def digest(world, chunks):
    """Over the names of states and biomes, since their ids may change between releases."""
    result = hashlib.sha256()
    for x, z in sorted(chunks):
        box = np.s_[16 * x : 16 * x + 16, :, 16 * z : 16 * z + 16]
        for cells, names in (
            (world.blocks[box], world.states),
            (world.biomes[box], world.biome_names),
        ):
            ids, inverse = np.unique(cells, return_inverse=True)
            texts = [str(names[index]) for index in ids]
            result.update(" ".join(sorted(texts)).encode())
            result.update(np.argsort(np.argsort(texts)).astype(np.uint8)[inverse.ravel()].tobytes())
    return result.hexdigest()[:16]
