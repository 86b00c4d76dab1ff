"""Shapes as arrays of small cubes, indexed [x, y, z], to compare boxes and quads with."""

import numpy as np

NORMALS = np.array([(0, -1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1), (-1, 0, 0), (1, 0, 0)])
CLOCKWISE = ["north", "east", "south", "west"]


def filled(boxes, side):
    cells = np.zeros((side,) * 3, bool)
    for box in boxes:
        x0, y0, z0, x1, y1, z1 = np.rint(np.multiply(box, side)).astype(int)
        cells[x0:x1, y0:y1, z0:z1] = True
    return cells


def stair_octants(facing, half, shape):
    """The tall half is on the side of `facing`, and left is counter-clockwise from that."""
    east, south = np.indices((2, 2)).astype(bool)
    sides = {"north": ~south, "east": east, "south": south, "west": ~east}
    tall = sides[facing]
    if shape != "straight":
        corner, hand = shape.split("_")
        beside = sides[CLOCKWISE[(CLOCKWISE.index(facing) + (1 if hand == "right" else 3)) % 4]]
        tall = tall | beside if corner == "inner" else tall & beside
    layers = [np.ones((2, 2), bool), tall]
    return np.stack(layers if half == "bottom" else layers[::-1], axis=1)


def behind_quads(quads, facing, side, shape):
    """The cubes whose face of this facing is drawn by one of the upright quads."""
    cells = np.zeros(shape, bool)
    for corners in quads:
        inside = corners * side - NORMALS[facing] / 2
        low = np.floor(inside.min(axis=0) + 0.25).astype(int)
        high = np.ceil(inside.max(axis=0) - 0.25).astype(int)
        cells[tuple(map(slice, low, high))] = True
    return cells


def is_drawn_exactly(solid, quads, facings, side):
    """Every bare face of the solid has a quad, and no quad lies anywhere but on the solid."""
    padded = np.pad(solid, 1)
    for facing, normal in enumerate(NORMALS):
        bare = solid & ~np.roll(padded, -normal, (0, 1, 2))[1:-1, 1:-1, 1:-1]
        drawn = behind_quads(quads[facings == facing], facing, side, solid.shape)
        if (bare & ~drawn).any() or (drawn & ~solid).any():
            return False
    return True
