"""The inputs that several areas use. `size`, `samples` and `folder` are given to each run."""

import itertools
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import craton

from .cases import given

Box = tuple[slice, slice, slice]
Chunks = list[tuple[int, int]]

SIZES = ("small", "large")
WORLDS = {"small": "anvil-1.16.5-one-chunk", "large": "anvil-1.19.4"}


def square(side: int) -> Chunks:
    return list(itertools.product(range(side), repeat=2))


@given("run")
def is_large(size: str) -> bool:
    return size == "large"


@given("call")
def out(folder: Path) -> Iterator[Path]:
    """An empty folder. What a case leaves in it is `written`, for the floor."""
    with tempfile.TemporaryDirectory(dir=folder) as name:
        yield Path(name)


@given("run")
def save(size: str, samples: Path, folder: Path, is_large: bool) -> Path:
    """A world of Minecraft's, of 1 chunk or of 10 by 10."""
    sample = samples / "more-worlds" / WORLDS[size]
    if sample.is_dir():
        return Path(shutil.copytree(sample, folder / "save"))
    with craton.World.create(folder / "save", seed=2024) as stand_in:
        stand_in.generate(square(10 if is_large else 1))
    return folder / "save"


@given("run")
def converted_save(save: Path, folder: Path) -> Path:
    """The same in Craton's own form, which can be written, and has a level.dat."""
    craton.worlds.convert(save, folder / "converted")
    return folder / "converted"


def _load(save: Path) -> craton.World:
    world = craton.World.open(save, "c", threads=1)
    world.generate(world.chunks())
    return world


@given("run")
def world(save: Path) -> Iterator[craton.World]:
    """The save, all in memory and lit. No case may change it."""
    with _load(save) as loaded:
        yield loaded


@given("case")
def editable(save: Path) -> Iterator[craton.World]:
    """The same, for one case to change."""
    with _load(save) as loaded:
        yield loaded


@given("call")
def unedited(save: Path) -> Iterator[craton.World]:
    """The same, for one call to change."""
    with _load(save) as loaded:
        yield loaded


@given("call")
def unread(save: Path, world: craton.World) -> Iterator[craton.World]:
    """The save, with no chunk in memory yet."""
    with craton.World.open(save, threads=1) as opened:
        yield opened


@given("run")
def chunks(world: craton.World) -> Chunks:
    return [(x, z) for x, z in world.chunks().tolist()]


@given("run")
def whole(world: craton.World, chunks: Chunks) -> Box:
    """The box around all the chunks."""
    (x0, z0), (x1, z1) = (16 * np.min(chunks, 0)).tolist(), (16 * np.max(chunks, 0) + 16).tolist()
    return np.s_[x0:x1, world.min_y : world.min_y + world.height, z0:z1]


@given("run")
def x(whole: Box) -> int:
    """`x`, `y` and `z` are a cell of the ground, in the middle of the world."""
    return int(whole[0].start + whole[0].stop) // 2


@given("run")
def z(whole: Box) -> int:
    return int(whole[2].start + whole[2].stop) // 2


@given("run")
def y(world: craton.World, x: int, z: int) -> int:
    return int(world.ground_heights[x, z])


def _cube(x: int, y: int, z: int, side: int) -> Box:
    half = side // 2
    return np.s_[x - half : x + half, y - half : y + half, z - half : z + half]


@given("run")
def box(whole: Box, x: int, y: int, z: int, is_large: bool) -> Box:
    """8 cells a side around that one, or the whole world."""
    return whole if is_large else _cube(x, y, z, 8)


@given("run")
def cube(x: int, y: int, z: int, is_large: bool) -> Box:
    """8 or 64 cells a side, for structures and models."""
    return _cube(x, y, z, 64 if is_large else 8)


@given("run")
def area(whole: Box) -> tuple[slice, slice]:
    return whole[0], whole[2]


@given("run")
def array(world: craton.World, box: Box) -> NDArray[np.uint16]:
    """The blocks of the box, as a view into a larger array, as they would be in a numpy world."""
    blocks = world.blocks[box]
    return np.pad(blocks, 4)[4:-4, 4:-4, 4:-4]


@given("case")
def spare_array(array: NDArray[np.uint16]) -> NDArray[np.uint16]:
    """The same, for a floor to write to."""
    return np.pad(array, 4)[4:-4, 4:-4, 4:-4]


@given("run")
def all_blocks(world: craton.World, whole: Box) -> NDArray[np.uint16]:
    return world.blocks[whole]


@given("case")
def alternating() -> Iterator[str]:
    """Two blocks in turn, so that each write changes something."""
    return itertools.cycle(["stone", "oak_planks"])


@given("case")
def seeds() -> Iterator[int]:
    return itertools.count(1)


@given("call")
def seed(seeds: Iterator[int]) -> int:
    """Another for each call, so that none can reuse the last one's terrain."""
    return next(seeds)


@given("run")
def new_chunks(is_large: bool) -> Chunks:
    """What the generating cases generate."""
    return square(17 if is_large else 1)


@given("call")
def new_world(seed: int) -> Iterator[craton.World]:
    with craton.World.create(seed=seed, threads=1) as created:
        yield created
