"""A world's life: creating, opening, generating, saving and pickling, and `craton.worlds`."""

import operator
import pickle
import shutil
from collections.abc import Iterator
from pathlib import Path

import numpy as np

import craton
from craton import World, worlds

from ..cases import case, given, reference
from ..floors import (
    BUILD_RESULT,
    COPY_RESULT,
    DEFLATE,
    FILL_NEW_CHUNKS,
    FILL_NINE,
    INDEX,
    INFLATE,
    READ_HEADERS,
    SCAN_WORLD,
    WRITE,
    write_durably,
)
from ..inputs import Box, Chunks

SAVE_OF_CHANGES = Path(__file__).parents[3] / "tests/storage/fixtures/format-1-changes/save"


@given("call")
def unsaved(converted_save: Path, out: Path, whole: Box, y: int) -> Iterator[World]:
    """A writable world, with an edit in every chunk."""
    shutil.copytree(converted_save, out / "world")
    with World.open(out / "world", "r+", threads=1) as world:
        world.blocks[whole[0], y, whole[2]] = "gold_block"
        yield world


@given("call")
def unloaded(save: Path) -> Iterator[World]:
    with World.open(save, "c", threads=1) as world:
        yield world


@given("call")
def saved(unsaved: World) -> World:
    unsaved.save()
    return unsaved


@given("call")
def changes(out: Path) -> Path:
    """A save that holds only the changes to another world. Only the game can start one."""
    return Path(shutil.copytree(SAVE_OF_CHANGES, out / "changes"))


@given("run")
def radius(new_chunks: Chunks) -> int:
    return int(np.max(new_chunks)) // 2


@given("run")
def surveyed(is_large: bool) -> tuple[int, int, int, int]:
    side = 2048 if is_large else 16
    return 0, 0, side, side


@given("call")
def survey(seed: int, surveyed: tuple[int, ...]) -> craton.Survey:
    return craton.survey(seed, surveyed)


def with_mesh(world: World) -> tuple[World, craton.Mesh]:
    return world, world.mesh([(0, 0)])


def with_map(world: World) -> tuple[World, craton.Picture]:
    return world, world.map((0, 0, 16, 16))


def copy_maps(result: craton.Survey) -> list[object]:
    return [value.copy() for value in vars(result).values() if isinstance(value, np.ndarray)]


FILL_ONE = reference("numpy's fill", lambda one_new_chunk: one_new_chunk.fill(1))
WRITE_LEVEL = reference("writing", lambda out: write_durably([bytes(1000)], out))

case("World.create", lambda seed: World.create(seed=seed), FILL_ONE)
case("World.create: with a mesh", lambda seed: with_mesh(World.create(seed=seed)), FILL_NINE)
case("World.create: with a map", lambda seed: with_map(World.create(seed=seed)), FILL_ONE)
case("World.create: with a game", lambda seed: craton.Game(World.create(seed=seed)), FILL_NINE)
case("World.open", lambda save: World.open(save), READ_HEADERS)
case(
    "World.generate", lambda new_world, new_chunks: new_world.generate(new_chunks), FILL_NEW_CHUNKS
)
case("World.generate: loading", lambda unloaded, chunks: unloaded.generate(chunks), INFLATE)
case("World.relight", lambda editable, chunks: editable.relight(chunks), SCAN_WORLD)
case("World.save", lambda unsaved, out: unsaved.save(), DEFLATE + WRITE)
case("World.close", lambda unsaved, out: unsaved.close(), DEFLATE + WRITE)

FREE_CHUNKS = reference(
    "freeing an array for each chunk", lambda chunk_arrays: chunk_arrays.clear()
)


@given("call")
def chunk_arrays(chunk_nbt: list[bytes]) -> list[bytearray]:
    return [bytearray(data) for data in chunk_nbt]


case("World.rollback", lambda unsaved: unsaved.rollback(), FREE_CHUNKS)
case("World.unload", lambda saved: saved.unload(), FREE_CHUNKS)
case("World.chunks", lambda world: world.chunks(), COPY_RESULT)
case("World.chunks: from files", lambda unread: unread.chunks(), READ_HEADERS)
case("World.loaded_chunks", lambda world: world.loaded_chunks(), COPY_RESULT)
case("World.pack_findings", lambda world: world.pack_findings(), BUILD_RESULT)
case("World: pickled", lambda unread: pickle.loads(pickle.dumps(unread)), READ_HEADERS)
case("World: in a notebook", lambda world: world._repr_html_(), SCAN_WORLD)

for name in ("min_y", "height", "seed", "progress", "time", "daylight", "sun_direction", "states"):
    case(f"World.{name}", lambda world, get=operator.attrgetter(name): get(world), INDEX)
for name in ("storage", "damaged"):
    case(f"World.{name}", lambda world, get=operator.attrgetter(name): get(world), BUILD_RESULT)
case("World.settings", lambda new_world: new_world.settings, BUILD_RESULT)
case("World.time: set", lambda editable: setattr(editable, "time", 100), INDEX)

COPY_MAPS = reference("copying the result", copy_maps)
case("survey", lambda seed, surveyed: craton.survey(seed, surveyed), COPY_MAPS)
case("Survey.structures", lambda survey: survey.structures, BUILD_RESULT)

case("worlds.dimensions", lambda save: worlds.dimensions(save), READ_HEADERS)
case("worlds.info", lambda save: worlds.info(save), READ_HEADERS)
case("worlds.check", lambda save: worlds.check(save), INFLATE)
case("worlds.convert", lambda save, out: worlds.convert(save, out / "a"), INFLATE + DEFLATE + WRITE)
case(
    "worlds.convert: to Alpha",
    lambda save, out: worlds.convert(save, out / "a", to="alpha", lossy=True),
    INFLATE + DEFLATE + WRITE,
)
case(
    "worlds.relink",
    lambda changes, save: worlds.relink(changes, save, force=True),
    READ_HEADERS + WRITE_LEVEL,
)
case(
    "worlds.generate",
    lambda out, radius, seed: worlds.generate(out / "a", radius=radius, seed=seed),
    FILL_NEW_CHUNKS + WRITE,
)
case("worlds.draw_map", lambda save, out: worlds.draw_map(save, out / "a.png"), INFLATE + WRITE)
case(
    "worlds.export",
    lambda save, out, whole: worlds.export(save, out / "a.schem", box=whole),
    INFLATE + WRITE,
)
