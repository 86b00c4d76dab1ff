"""Small Alpha and MC-CPP worlds, written with nbtlib."""

import nbtlib
import numpy as np


def _base36(number):
    return np.base_repr(number, 36).lower()


def write_chunk(folder, cx, cz, ids, data=None):
    """`ids` and `data` are indexed [x, y, z]. Returns the file."""
    level = {"Blocks": nbtlib.ByteArray(ids.transpose(0, 2, 1).ravel().astype(np.int8))}
    if data is not None:
        values = data.transpose(0, 2, 1).ravel().astype(np.uint8)
        level["Data"] = nbtlib.ByteArray((values[0::2] | values[1::2] << 4).view(np.int8))
    path = folder / _base36(cx % 64) / _base36(cz % 64) / f"c.{_base36(cx)}.{_base36(cz)}.dat"
    path.parent.mkdir(parents=True, exist_ok=True)
    nbtlib.File({"Level": nbtlib.Compound(level)}).save(path, gzipped=True)
    return path


def stone_ground():
    ids = np.zeros((16, 128, 16), np.uint8)
    ids[:, :60] = 1
    return ids
