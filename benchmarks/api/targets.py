"""The targets for calls through Python, and what each is judged by."""

import json
import struct
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import craton

from .areas.blocks import RAY_COUNTS
from .areas.drawing import MESH_ARRAYS
from .timing import Timing

LARGE_COLUMNS = 160 * 160
LARGE_RAYS = RAY_COUNTS["large"]
UNITS = {"ns": 1e-9, "µs": 1e-6, "ms": 1e-3}

STRUCTURE_MEMORY = """
import os, craton
def resident():
    return int(open("/proc/self/statm").read().split()[1]) * os.sysconf("SC_PAGE_SIZE")
craton.Structure.create((1, 1, 1))
before = resident()
kept = [craton.Structure.create((1, 1, 1)) for _ in range(10_000)]
print((resident() - before) / len(kept))
"""


@dataclass(frozen=True)
class Target:
    work: str
    case: str
    size: str
    limit: float
    unit: str
    measure: Callable[[Timing], float | None]


@dataclass(frozen=True)
class Verdict:
    work: str
    measured: float | None  # None if its peer is missing
    limit: float
    unit: str

    @property
    def is_met(self) -> bool | None:
        return None if self.measured is None else self.measured <= self.limit


def within(work: str, case: str, size: str, limit: float, unit: str, per: int = 1) -> Target:
    return Target(work, case, size, limit, unit, lambda timing: timing.seconds / per / UNITS[unit])


def times(work: str, case: str, size: str, limit: float, reference: str) -> Target:
    def measure(timing: Timing) -> float | None:
        names = [each.name.partition(",")[0] for each in timing.references]
        return timing.ratio(names.index(reference))

    return Target(work, case, size, limit, f"x {reference}", measure)


def structure_bytes(_timing: Timing) -> float:
    return float(subprocess.check_output([sys.executable, "-c", STRUCTURE_MEMORY]))


def slab_triangles(_timing: Timing) -> float:
    with tempfile.TemporaryDirectory() as folder, craton.World.create(generator="flat") as world:
        world.export(Path(folder, "slab.glb"), (0, 60, 0, 128, 65, 128))
        data = Path(folder, "slab.glb").read_bytes()
    (length,) = struct.unpack_from("<I", data, 12)
    model = json.loads(data[20 : 20 + length])
    indices = [part["indices"] for mesh in model["meshes"] for part in mesh["primitives"]]
    return sum(model["accessors"][index]["count"] for index in indices) / 3


TARGETS = [
    within("A second world, with a mesh", "World.create: with a mesh", "small", 2, "ms"),
    within("With a map instead", "World.create: with a map", "small", 2, "ms"),
    within("With a game instead", "World.create: with a game", "small", 2, "ms"),
    within("A structure of one block", "Structure.create", "small", 20, "µs"),
    Target("Its memory", "Structure.create", "small", 1000, "bytes", structure_bytes),
    times("get_block", "World.get_block", "large", 12, "numpy's index"),
    times("set_block", "World.set_block", "large", 25, "numpy's index"),
    times("A box of 8³", "World.blocks", "small", 4, "numpy's copy"),
    times("nbt.loads of a chunk", "nbt.loads", "large", 0.5, "nbt2dict"),
    times("nbt.dumps", "nbt.dumps", "large", 0.1, "nbtlib"),
    times("Finding a rare block", "World.find: a rare block", "large", 2, "count_blocks"),
    times("A mask of it", "World.mask: a rare block", "large", 2, "count_blocks"),
    times("Replacing it", "World.replace: a rare block", "large", 2, "count_blocks"),
    within('states.ids("*_ore")', "States.ids", "large", 50, "µs"),
    within("All states' names", "States.names", "small", 5, "ms"),
    within("biome_names[i]", "World.biome_names", "large", 1, "µs"),
    within("heights, for a column", "World.heights", "large", 8, "ns", LARGE_COLUMNS),
    within("biomes, for a column", "World.biomes", "large", 8, "ns", LARGE_COLUMNS),
    within("A ray of 64 blocks, in open air", "World.raycast", "large", 0.4, "µs", LARGE_RAYS),
    within("Among blocks", "World.raycast: among blocks", "large", 0.4, "µs", LARGE_RAYS),
    *(times(f"A mesh's {name}", f"Mesh.{name}", "large", 1, "meshing") for name in MESH_ARRAYS),
    Target(
        "glTF of a flat 128² slab", "World.export: glTF", "small", 1000, "triangles", slab_triangles
    ),
    within("render again, one pixel", "World.render: one pixel again", "large", 2, "ms"),
    within("survey of 16²", "survey", "small", 1, "ms"),
    times("Top-down map of real chunks", "World.map: from files", "large", 2, "inflating"),
    *(
        times(f"The table of {name}{variant}", f"World.{name}{variant}", "large", 2, "inflating")
        for name in ("entities", "items", "signs", "structures", "chunk_info")
        for variant in ("", ": a display")
    ),
    *(
        times(f"The table of {name}", f"World.{name}", "large", 2, "inflating")
        for name in ("items: a display in 1.12", "items: a storeroom", "signs: a storeroom")
    ),
    times("Points of interest", "World.points_of_interest: a display", "large", 2, "inflating"),
    times("The table of players", "World.players", "large", 2, "inflating"),
    times("Counting through Dask", "dask.mask: counting", "large", 2, "the direct call"),
]


def judge(timings: list[Timing]) -> Iterator[Verdict]:
    """Each target whose case was timed."""
    by_case = {(timing.name, timing.size): timing for timing in timings}
    for target in TARGETS:
        if timing := by_case.get((target.case, target.size)):
            yield Verdict(target.work, target.measure(timing), target.limit, target.unit)
