"""The tables of what a save holds. Each is ranked by inflating the files that it must read."""

import gzip
import shutil
import struct
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import craton
from craton import World, nbt

from ..cases import Reference, case, given, reference
from ..floors import BUILD_RESULT, SECTOR_BYTES, ZLIB_COMPRESSION, inflate

DISPLAY = "java-1.19.4-village"
PLAYER_COUNTS = {"small": 1, "large": 100}


@dataclass
class Sample:
    folder: Path
    world: World  # it has been scanned once
    streams: dict[str, list[bytes]]  # the zlib streams, by folder


def streams_in(folder: Path) -> dict[tuple[int, int], bytes]:
    """The zlib stream of each chunk's record in a folder of region files."""
    streams = {}
    for path in sorted(folder.glob("*.mca")):
        data = path.read_bytes()
        region_x, region_z = map(int, path.name.split(".")[1:3])
        for index, (entry,) in enumerate(struct.iter_unpack(">I", data[:SECTOR_BYTES])):
            if start := (entry >> 8) * SECTOR_BYTES:
                length, compression = struct.unpack_from(">IB", data, start)
                assert compression == ZLIB_COMPRESSION
                chunk = 32 * region_x + index % 32, 32 * region_z + index // 32
                streams[chunk] = data[start + 5 : start + 4 + length]
    return streams


def open_sample(sample: Path, stand_in: Path, is_large: bool) -> Iterator[Sample]:
    folder = sample if is_large and sample.is_dir() else stand_in
    by_chunk = {name: streams_in(folder / name) for name in ("region", "entities", "poi")}
    streams = {name: list(records.values()) for name, records in by_chunk.items()}
    with World.open(folder, threads=1) as world:
        points = world.points_of_interest()
        with_points = set(
            zip((points["x"] >> 4).tolist(), (points["z"] >> 4).tolist(), strict=True)
        )
        streams["chunks with points"] = [by_chunk["region"][chunk] for chunk in with_points]
        world.chunk_info()
        yield Sample(folder, world, streams)


@given("run")
def played(samples: Path, save: Path, is_large: bool) -> Iterator[Sample]:
    """Land with mobs, as a server generated it."""
    yield from open_sample(samples / "saves" / "paper-1.20-split" / "world", save, is_large)


@given("run")
def display(samples: Path, save: Path, is_large: bool) -> Iterator[Sample]:
    """A flat world with a village and one of every item. Its chunks inflate unusually fast."""
    yield from open_sample(samples / "saves" / DISPLAY, save, is_large)


@given("run")
def old_display(samples: Path, save: Path, is_large: bool) -> Iterator[Sample]:
    """The same in 1.12, where nearly every stack has an id and a damage value of its own."""
    yield from open_sample(samples / "saves" / "java-1.12.2-village", save, is_large)


@given("run")
def storeroom(samples: Path, save: Path, is_large: bool) -> Iterator[Sample]:
    """The worst case: only those chunks of a display that are full of chests and signs."""
    yield from open_sample(samples / "saves" / "java-1.20.5-items", save, is_large)


# A world remembers which chunks a second scan need not inflate, so a first scan needs a new world.
@given("call")
def unscanned_played(played: Sample) -> Iterator[World]:
    with World.open(played.folder, threads=1) as world:
        yield world


@given("call")
def unscanned_display(display: Sample) -> Iterator[World]:
    with World.open(display.folder, threads=1) as world:
        yield world


def inflate_folders(sample: Sample, folders: tuple[str, ...]) -> None:
    for name in folders:
        inflate(sample.streams[name])


def inflating_played(*folders: str, name: str = "inflating") -> Reference:
    return reference(name, lambda played: inflate_folders(played, folders))


def inflating_display(*folders: str, name: str = "inflating") -> Reference:
    return reference(name, lambda display: inflate_folders(display, folders))


for _name in ("items", "signs", "structures", "chunk_info"):
    _read = getattr(World, _name)
    case(f"World.{_name}", lambda played, f=_read: f(played.world), inflating_played("region"))
    case(
        f"World.{_name}: a display",
        lambda display, f=_read: f(display.world),
        inflating_display("region"),
    )
for _name in ("items", "signs"):
    _read = getattr(World, _name)
    case(
        f"World.{_name}: a storeroom",
        lambda storeroom, f=_read: f(storeroom.world),
        reference("inflating", lambda storeroom: inflate_folders(storeroom, ("region",))),
    )
case(
    "World.items: a display in 1.12",
    lambda old_display: old_display.world.items(),
    reference("inflating", lambda old_display: inflate_folders(old_display, ("region",))),
)
case(
    "World.items: nested",
    lambda display: display.world.items(nested=True),
    inflating_display("region"),
)

# Any chunk may have entities inside it, and only a chunk itself says whether it is finished. So a
# first scan for entities or points of interest needs region/ too, and a later one does not.
case(
    "World.entities",
    lambda unscanned_played: unscanned_played.entities(),
    inflating_played("region", "entities"),
    inflating_played("entities", name="inflating entities/ alone"),
)
case(
    "World.entities: a display",
    lambda unscanned_display: unscanned_display.entities(),
    inflating_display("region", "entities"),
    inflating_display("entities", name="inflating entities/ alone"),
)
case(
    "World.entities: after another table",
    lambda display: display.world.entities(),
    inflating_display("entities"),
)
case(
    "World.points_of_interest: a display",
    lambda unscanned_display: unscanned_display.points_of_interest(),
    inflating_display("poi", "chunks with points"),
    inflating_display("poi", name="inflating poi/ alone"),
)
case(
    "World.points_of_interest: after another table",
    lambda display: display.world.points_of_interest(),
    inflating_display("poi"),
)
case("World.items: with nbt", lambda display: dict(display.world.items()), BUILD_RESULT)


@given("run")
def player_file(samples: Path) -> bytes:
    """A real player's NBT, or one with a full inventory."""
    for path in (samples / "saves" / DISPLAY / "playerdata").glob("*.dat"):
        return gzip.decompress(path.read_bytes())
    stacks = [{"Slot": nbt.Byte(slot), "id": "minecraft:apple"} for slot in range(36)]
    return nbt.dumps({"Pos": [0.0, 64.0, 0.0], "Inventory": stacks}, "none")


@given("run")
def server(save: Path, folder: Path, size: str, player_file: bytes) -> Iterator[World]:
    """A world with a file for each of its players."""
    players = shutil.copytree(save / "region", folder / "server" / "region").parent / "playerdata"
    players.mkdir()
    for number in range(1, PLAYER_COUNTS[size] + 1):
        name = f"00000000-0000-4000-8000-{number:012}.dat"
        (players / name).write_bytes(gzip.compress(player_file))
    with World.open(players.parent, threads=1) as world:
        yield world


@given("run")
def player_streams(size: str, player_file: bytes) -> list[bytes]:
    return [zlib.compress(player_file)] * PLAYER_COUNTS[size]


case(
    "World.players",
    lambda server: server.players(),
    reference("inflating", lambda player_streams: inflate(player_streams)),
)
case("World.chunk_nbt", lambda world, x, z: world.chunk_nbt(x >> 4, z >> 4), BUILD_RESULT)
case(
    "World.dimensions",
    lambda world: world.dimensions,
    reference("worlds.dimensions", lambda save: craton.worlds.dimensions(save)),
)
