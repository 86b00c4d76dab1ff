"""Reading, writing, finding and counting blocks, one at a time and in boxes."""

import itertools
import operator
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from craton import World

from ..cases import case, given, reference
from ..floors import (
    BUILD_RESULT,
    COPY_BOX,
    COPY_RESULT,
    FILL_BOX,
    INDEX,
    INFLATE,
    SCAN_BOX,
    SCAN_WORLD,
)
from ..inputs import Box
from ..peers import amulet

RAY_BLOCKS = 64
RAY_COUNTS = {"small": 1, "large": 10_000}
RARE_BLOCK = "*diamond_ore"

Ids = NDArray[np.uint16]


@given("case")
def alternating_arrays(array: Ids) -> Iterator[Ids]:
    return itertools.cycle([array[::-1].copy(), array.copy()])


@given("run")
def ball(array: Ids) -> NDArray[np.bool_]:
    x, y, z = np.meshgrid(
        *(np.linspace(-1, 1, side) for side in array.shape), indexing="ij", sparse=True
    )
    return np.asarray(x**2 + y**2 + z**2 < 1)


@given("run")
def directions(size: str) -> NDArray[np.float64]:
    """Nearly level, so that a ray from `above` crosses all its blocks."""
    return np.random.default_rng(1).normal(size=(RAY_COUNTS[size], 3)) * (1, 0.02, 1)


@given("run")
def above(world: World, area: Any, x: int, z: int) -> tuple[float, float, float]:
    """Just over the highest block."""
    return x + 0.5, float(world.heights[area].max()) + 2, z + 0.5


@given("case")
def cluttered(editable: World, whole: Box, above: tuple[float, float, float]) -> World:
    """With a block in each section that those rays cross, since they skip empty ones."""
    bottom = int(above[1]) // 16 * 16
    xs, zs = (slice(span.start, span.stop, 16) for span in (whole[0], whole[2]))
    editable.blocks[xs, bottom - 16 : bottom + 32 : 16, zs] = "stone"
    return editable


@given("run")
def ray_cells(directions: NDArray[np.float64], all_blocks: Ids) -> NDArray[np.int64]:
    return np.arange(len(directions) * RAY_BLOCKS) % all_blocks.size


@given("run")
def hits(world: World, above: Any, directions: Any) -> Any:
    return world.raycast(above, directions, RAY_BLOCKS)


@given("case")
def trapdoor(editable: World, x: int, y: int, z: int) -> World:
    editable.set_block(x, y, z, "oak_trapdoor")
    return editable


@given("call")
def spring(unedited: World, x: int, y: int, z: int) -> World:
    unedited.set_block(x, y + 1, z, "air")
    unedited.place_block(x, y + 1, z, "water")
    return unedited


@given("call")
def solid(editable: World, x: int, y: int, z: int) -> World:
    editable.set_block(x, y, z, "stone")
    return editable


@given("call")
def hollow(editable: World, x: int, y: int, z: int) -> World:
    editable.set_block(x, y, z, "air")
    return editable


COUNT = reference("count_blocks", lambda world: world.count_blocks())
COMPARE = reference("numpy's ==", lambda array: array == 1)
AMULET_GET = amulet("level.get_block(x, y, z, world)", "level.get_block(x, y, z, world)", 1000)
AMULET_COUNT = amulet(
    "[numpy.bincount(blocks.get_sub_chunk(y).ravel()) for place in places"
    " for blocks in [level.get_chunk(*place, world).blocks] for y in blocks.sub_chunks]"
)

case("World.get_block", lambda world, x, y, z: world.get_block(x, y, z), INDEX, AMULET_GET)
case(
    "World.set_block",
    lambda editable, x, y, z, alternating: editable.set_block(x, y, z, next(alternating)),
    INDEX,
)
case("World.place_block", lambda hollow, x, y, z: hollow.place_block(x, y, z, "oak_stairs"), INDEX)
case("World.break_block", lambda solid, x, y, z: solid.break_block(x, y, z), INDEX)
case("World.use_block", lambda trapdoor, x, y, z: trapdoor.use_block(x, y, z), INDEX)
case("World.tick", lambda spring, box: spring.tick(60, box), SCAN_BOX)
case("World.block_entity", lambda world, x, y, z: world.block_entity(x, y, z), INDEX)
case("World.block_entities", lambda world: world.block_entities(), BUILD_RESULT)
case("World.block_entities: from files", lambda unread: unread.block_entities(), INFLATE)

case("World.blocks", lambda world, box: world.blocks[box], COPY_BOX)
case("World.blocks: one cell", lambda world, x, y, z: world.blocks[x, y, z], INDEX)
case("World.blocks: from files", lambda unread, whole: unread.blocks[whole], INFLATE + COPY_RESULT)
case(
    "World.blocks: write",
    lambda editable, box, alternating_arrays: operator.setitem(
        editable.blocks, box, next(alternating_arrays)
    ),
    reference("numpy's assignment", lambda spare_array, array: np.copyto(spare_array, array)),
)
case(
    "World.fill", lambda editable, box, alternating: editable.fill(box, next(alternating)), FILL_BOX
)
case(
    "World.fill: a ball",
    lambda editable, box, alternating, ball: editable.fill(box, next(alternating), ball),
    reference("numpy's copyto", lambda spare_array, ball: np.copyto(spare_array, 1, where=ball)),
)
case("World.section", lambda world, x, y, z: world.section(x >> 4, y >> 4, z >> 4), COPY_RESULT)
case("World.sky_light", lambda world, box: world.sky_light[box], COPY_RESULT)
case("World.block_light", lambda world, box: world.block_light[box], COPY_RESULT)
case("World.heights", lambda world, area: world.heights[area], COPY_RESULT)
case("World.ground_heights", lambda world, area: world.ground_heights[area], COPY_RESULT)
case("World.biomes", lambda world, area: world.biomes[area], COPY_RESULT)
case("World.biomes: a box", lambda world, box: world.biomes[box], COPY_RESULT)
case("World.exists", lambda world, area: world.exists[area], COPY_RESULT)

case("World.count_blocks", lambda world: world.count_blocks(), SCAN_WORLD)
case("World.count_blocks: a box", lambda world, box: world.count_blocks(box), SCAN_BOX)
case("World.count_blocks: from files", lambda unread: unread.count_blocks(), INFLATE, AMULET_COUNT)
case("World.count_by_height", lambda world: world.count_by_height(), SCAN_WORLD)
case("World.mask", lambda world, box: world.mask("stone")[box], COMPARE)
case(
    "World.mask: a rare block",
    lambda world, whole: world.mask(RARE_BLOCK)[whole],
    COPY_RESULT,
    COUNT,
)
case("World.find", lambda world, box: world.find("stone", box), COMPARE)
case("World.find: a rare block", lambda world: world.find(RARE_BLOCK), SCAN_WORLD, COUNT)
case("World.replace", lambda unedited, box: unedited.replace(box, "stone", "dirt"), COMPARE)
case(
    "World.replace: a rare block",
    lambda unedited: unedited.replace(None, RARE_BLOCK, "stone"),
    SCAN_WORLD,
    COUNT,
)

TAKE = reference("numpy's take", lambda all_blocks, ray_cells: all_blocks.take(ray_cells))
case(
    "World.raycast",
    lambda world, above, directions: world.raycast(above, directions, RAY_BLOCKS),
    TAKE,
)
case(
    "World.raycast: among blocks",
    lambda cluttered, above, directions: cluttered.raycast(above, directions, RAY_BLOCKS),
    TAKE,
)
case("Hits.hit", lambda hits: hits.hit, COPY_RESULT)
