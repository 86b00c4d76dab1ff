"""`craton.nbt`, on the chunks of the save."""

import gzip
import io
from pathlib import Path
from types import ModuleType
from typing import Any

from craton import nbt

from ..cases import case, given, reference
from ..floors import BUILD_RESULT, DEFLATE, INFLATE, WRITE


@given("run")
def roots(chunk_nbt: list[bytes]) -> list[nbt.File]:
    return [nbt.loads(data) for data in chunk_nbt]


@given("run")
def nbt_file(roots: list[nbt.File], folder: Path) -> Path:
    """All the chunks, in one file with gzip."""
    nbt.save(folder / "chunks.dat", {"chunks": roots})
    return folder / "chunks.dat"


def nbtlib_loads(nbtlib: ModuleType, chunk_nbt: list[bytes]) -> list[Any]:
    return [nbtlib.File.parse(io.BytesIO(data)) for data in chunk_nbt]


@given("run")
def nbtlib_roots(nbtlib: ModuleType, chunk_nbt: list[bytes]) -> list[Any]:
    return nbtlib_loads(nbtlib, chunk_nbt)


@given("run")
def nbtlib_file(nbtlib: ModuleType, nbt_file: Path) -> Any:
    return nbtlib.load(nbt_file)


def nbtlib_dumps(nbtlib_roots: list[Any]) -> None:
    for root in nbtlib_roots:
        root.write(io.BytesIO())


case(
    "nbt.loads",
    lambda chunk_nbt: [nbt.loads(data) for data in chunk_nbt],
    reference("nbt2dict", lambda nbt2dict, chunk_nbt: list(map(nbt2dict.parse_nbt, chunk_nbt))),
    reference("nbtlib", nbtlib_loads),
    BUILD_RESULT,
)
case(
    "nbt.load",
    lambda nbt_file: nbt.load(nbt_file),
    INFLATE,
    reference(
        "gzip and nbt2dict",
        lambda nbt2dict, nbt_file: nbt2dict.parse_nbt(gzip.decompress(nbt_file.read_bytes())),
    ),
    reference("nbtlib", lambda nbtlib, nbt_file: nbtlib.load(nbt_file)),
)
case(
    "nbt.dumps",
    lambda roots: [nbt.dumps(root, "none") for root in roots],
    reference("copying the result", lambda result: [bytearray(data) for data in result]),
    reference("nbtlib", nbtlib_dumps),
)
case(
    "nbt.save",
    lambda roots, out: nbt.save(out / "a.dat", {"chunks": roots}),
    DEFLATE + WRITE,
    reference("nbtlib", lambda nbtlib_file, out: nbtlib_file.save(out / "a.dat")),
)
