"""Writing block entities, signs and biomes, deleting chunks, and editing in place."""

import itertools
import shutil
from collections.abc import Iterator
from pathlib import Path

from craton import World, nbt, worlds

from ..cases import case, given
from ..floors import DEFLATE, FILL_BOX, INDEX, INFLATE, WRITE
from ..inputs import Box

VERSION_1_18 = 2844
FULL_CHEST = {
    "Items": [{"Slot": nbt.Byte(slot), "id": "minecraft:apple", "count": 64} for slot in range(27)]
}


@given("case")
def furnished(editable: World, x: int, y: int, z: int) -> World:
    """It has a chest in the ground, and a sign on that."""
    editable.set_block(x, y, z, "chest")
    editable.set_block(x, y + 1, z, "oak_sign")
    return editable


@given("case")
def alternating_biomes() -> Iterator[str]:
    return itertools.cycle(["desert", "jungle"])


@given("run")
def modern_save(save: Path, world: World, converted_save: Path) -> Path:
    """The save if it can be edited in place, or else its converted chunks with no level."""
    storage = world.storage
    if storage.format == "anvil" and (storage.data_version or 0) >= VERSION_1_18:
        return save
    return Path(
        shutil.copytree(converted_save / "region", save.with_name("modern") / "region")
    ).parent


@given("call")
def in_place(modern_save: Path, out: Path) -> Iterator[World]:
    shutil.copytree(modern_save, out / "world", copy_function=shutil.copyfile)
    with World.open(out / "world", "r+", threads=1) as world:
        yield world


@given("call")
def edited_in_place(in_place: World, whole: Box, y: int) -> World:
    """Every chunk has a layer of gold at the ground, which changes its light and its heights."""
    in_place.blocks[whole[0], y + 1, whole[2]] = "gold_block"
    return in_place


def delete_half(in_place: World, chunks: list[tuple[int, int]], out: Path) -> None:
    in_place.delete_chunks(chunks[::2])
    in_place.save()


case(
    "World.set_block_entity",
    lambda furnished, x, y, z: furnished.set_block_entity(x, y, z, FULL_CHEST),
    INDEX,
)
case("World.set_sign", lambda furnished, x, y, z: furnished.set_sign(x, y + 1, z, ["Shop"]), INDEX)
case(
    "World.biomes: set",
    lambda editable, box, alternating_biomes: editable.biomes.__setitem__(
        box, next(alternating_biomes)
    ),
    FILL_BOX,
)
case("World.delete_chunks", delete_half, WRITE)
case(
    "World.save: in place",
    lambda edited_in_place, out: edited_in_place.save(),
    INFLATE + DEFLATE + WRITE,
)
case("worlds.prune", lambda save: worlds.prune(save, inhabited_below=60), INFLATE)
