"""The tables of what a save holds. Each is ranked by inflating the files that it must read."""

import gzip
import shutil
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path

import craton
from craton import World, nbt

from ..cases import Reference, case, given, reference
from ..floors import BUILD_RESULT, SECTOR_BYTES, ZLIB_COMPRESSION, inflate

# Land with mobs, as a server generated it; and a flat world with a village and a display of every
# item, whose chunks inflate unusually fast.
SAVES = {"played": "paper-1.20-split/world", "display": "java-1.19.4-village"}
PLAYER_COUNTS = {"small": 1, "large": 100}


def streams_in(folder: Path) -> list[bytes]:
    """The zlib stream of each record in a folder of region files."""
    streams = []
    for path in sorted(folder.glob("*.mca")):
        data = path.read_bytes()
        for (entry,) in struct.iter_unpack(">I", data[:SECTOR_BYTES]):
            if start := (entry >> 8) * SECTOR_BYTES:
                length, compression = struct.unpack_from(">IB", data, start)
                assert compression == ZLIB_COMPRESSION
                streams.append(data[start + 5 : start + 4 + length])
    return streams


def declare_save(kind: str) -> None:
    """The inputs `<kind>_save`, and `<kind>_streams`, which has its records by folder."""

    def folder(samples: Path, save: Path, is_large: bool) -> Path:
        sample = samples / "saves" / SAVES[kind]
        return sample if is_large and sample.is_dir() else save

    def world(samples: Path, save: Path, is_large: bool) -> Iterator[World]:
        with World.open(folder(samples, save, is_large), threads=1) as opened:
            yield opened

    def streams(samples: Path, save: Path, is_large: bool) -> dict[str, list[bytes]]:
        root = folder(samples, save, is_large)
        return {name: streams_in(root / name) for name in ("region", "entities", "poi")}

    world.__name__, streams.__name__ = f"{kind}_save", f"{kind}_streams"
    given("run")(world)
    given("run")(streams)


for _kind in SAVES:
    declare_save(_kind)


def played(*folders: str) -> Reference:
    return reference("inflating", lambda played_streams: inflate_folders(played_streams, folders))


def display(*folders: str) -> Reference:
    return reference("inflating", lambda display_streams: inflate_folders(display_streams, folders))


def inflate_folders(streams: dict[str, list[bytes]], folders: tuple[str, ...]) -> None:
    for name in folders:
        inflate(streams[name])


# Any chunk may have entities inside it, and only the chunk says whether it is finished. So every
# table needs region/.
TABLE_FOLDERS = {
    "entities": ("region", "entities"),
    "items": ("region",),
    "signs": ("region",),
    "points_of_interest": ("region", "poi"),
    "structures": ("region",),
    "chunk_info": ("region",),
}
for _name, _folders in TABLE_FOLDERS.items():
    _read = getattr(World, _name)
    case(f"World.{_name}", lambda played_save, read=_read: read(played_save), played(*_folders))
    case(
        f"World.{_name}: a display",
        lambda display_save, read=_read: read(display_save),
        display(*_folders),
    )
case("World.items: nested", lambda display_save: display_save.items(nested=True), display("region"))
case("World.items: with nbt", lambda display_save: dict(display_save.items()), BUILD_RESULT)


@given("run")
def player_file(samples: Path) -> bytes:
    """A real player's NBT, or one with a full inventory."""
    for path in (samples / "saves" / SAVES["display"] / "playerdata").glob("*.dat"):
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
