"""Structures: copying, pasting, and their files."""

import gzip
import operator
import warnings
import zlib
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from craton import Structure, World

from ..cases import Reference, case, given, reference
from ..floors import BUILD_RESULT, INDEX, WRITE, deflate, inflate
from ..inputs import Box

SUFFIXES = (".schem", ".nbt", ".litematic")

warnings.filterwarnings("ignore", ".* cannot hold biomes")  # as two of those formats cannot


@given("run")
def structure(world: World, cube: Box) -> Structure:
    return world.copy(cube)


@given("run")
def structure_blocks(structure: Structure) -> Any:
    return structure.blocks.copy()


@given("run")
def corner(cube: Box) -> list[int]:
    return [span.start for span in cube]


@given("run")
def sides(is_large: bool) -> tuple[int, int, int]:
    return (64, 64, 64) if is_large else (1, 1, 1)


@given("run")
def structure_files(structure: Structure, folder: Path) -> dict[str, Path]:
    paths = {suffix: folder / f"structure{suffix}" for suffix in SUFFIXES}
    for path in paths.values():
        structure.save(path)
    return paths


@given("run")
def structure_nbt(structure_files: dict[str, Path]) -> dict[str, bytes]:
    return {suffix: gzip.decompress(path.read_bytes()) for suffix, path in structure_files.items()}


@given("run")
def structure_streams(structure_nbt: dict[str, bytes]) -> dict[str, bytes]:
    return {suffix: zlib.compress(data) for suffix, data in structure_nbt.items()}


def litemapy_load(litemapy: ModuleType, nbtlib: ModuleType, structure_files: Any) -> Any:
    root = nbtlib.load(structure_files[".schem"])
    root.setdefault("Entities", nbtlib.List())  # which the format lets a file omit
    return litemapy.Region.from_sponge_nbt(root)[0]


@given("run")
def litemapy_region(litemapy: ModuleType, nbtlib: ModuleType, structure_files: Any) -> Any:
    return litemapy_load(litemapy, nbtlib, structure_files)


@given("run")
def litemapy_schematic(litemapy: ModuleType, structure_files: dict[str, Path]) -> Any:
    return litemapy.Schematic.load(structure_files[".litematic"])


def inflating(suffix: str) -> Reference:
    return reference("inflating", lambda structure_streams: inflate([structure_streams[suffix]]))


def deflating(suffix: str) -> Reference:
    return reference("deflating", lambda structure_nbt: deflate([structure_nbt[suffix]]))


COPY = reference("numpy's copy", lambda structure_blocks: structure_blocks.copy())

case(
    "Structure.create",
    lambda sides: Structure.create(sides),
    reference("numpy's zeros", lambda sides: np.zeros(sides, np.uint16)),
    reference("litemapy", lambda litemapy, sides: litemapy.Region(0, 0, 0, *sides)),
)
case(
    "Structure.load: .schem",
    lambda structure_files: Structure.load(structure_files[".schem"]),
    inflating(".schem") + COPY,
    reference("litemapy", litemapy_load),
)
case(
    "Structure.load: .nbt",
    lambda structure_files: Structure.load(structure_files[".nbt"]),
    inflating(".nbt") + COPY,
)
case(
    "Structure.load: .litematic",
    lambda structure_files: Structure.load(structure_files[".litematic"]),
    inflating(".litematic") + COPY,
    reference(
        "litemapy",
        lambda litemapy, structure_files: litemapy.Schematic.load(structure_files[".litematic"]),
    ),
)
case(
    "Structure.save: .litematic",
    lambda structure, out: structure.save(out / "a.litematic"),
    deflating(".litematic") + WRITE,
    reference("litemapy", lambda litemapy_schematic, out: litemapy_schematic.save(out / "a")),
)
case(
    "Structure.save: .schem",
    lambda structure, out: structure.save(out / "a.schem"),
    deflating(".schem") + WRITE,
    reference(
        "litemapy", lambda litemapy_region, out: litemapy_region.to_sponge_nbt().save(out / "a")
    ),
)
case(
    "Structure.save: .nbt",
    lambda structure, out: structure.save(out / "a.nbt"),
    deflating(".nbt") + WRITE,
)
case(
    "World.export: .schem",
    lambda world, cube, out: world.export(out / "a.schem", cube),
    deflating(".schem") + WRITE,
)
case("World.copy", lambda world, cube: world.copy(cube), COPY)
case(
    "World.paste", lambda unedited, structure, corner: unedited.paste(structure, *corner, 90), COPY
)
case(
    "World.paste: mirrored",
    lambda unedited, structure, corner: unedited.paste(structure, *corner, mirror="x"),
    COPY,
)

for name in ("size", "blocks", "states", "offset", "block_entity_count", "biomes", "biome_names"):
    case(
        f"Structure.{name}", lambda structure, get=operator.attrgetter(name): get(structure), INDEX
    )
for name in ("metadata", "dropped", "block_entities", "entities", "regions"):
    case(
        f"Structure.{name}",
        lambda structure, get=operator.attrgetter(name): get(structure),
        BUILD_RESULT,
    )
