"""The least work that a job needs. A case adds them up where it needs several."""

import ctypes
import ctypes.util
import os
import pickle
import struct
import subprocess
import sys
import zlib
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .cases import given, reference
from .inputs import Chunks

SECTOR_BYTES = 4096
ZLIB_COMPRESSION = 2
FASTEST_LEVEL = 1

_libdeflate = ctypes.CDLL(ctypes.util.find_library("deflate"))
_libdeflate.libdeflate_alloc_compressor.restype = ctypes.c_void_p
_libdeflate.libdeflate_alloc_decompressor.restype = ctypes.c_void_p
_compressor = ctypes.c_void_p(_libdeflate.libdeflate_alloc_compressor(FASTEST_LEVEL))
_decompressor = ctypes.c_void_p(_libdeflate.libdeflate_alloc_decompressor())
_buffer = ctypes.create_string_buffer(64 << 20)
_room = ctypes.c_size_t(len(_buffer))


def inflate(streams: list[bytes]) -> None:
    written = ctypes.byref(ctypes.c_size_t())
    for data in streams:
        size = ctypes.c_size_t(len(data))
        fault = _libdeflate.libdeflate_zlib_decompress(
            _decompressor, data, size, _buffer, _room, written
        )
        assert not fault


def deflate(texts: list[Any]) -> None:
    for data in texts:
        size = ctypes.c_size_t(len(data))
        written = _libdeflate.libdeflate_zlib_compress(_compressor, data, size, _buffer, _room)
        assert written


def write_durably(files: list[bytes], folder: Path) -> None:
    """As one file, with one sync."""
    with open(folder / "floor", "wb") as file:
        file.writelines(files)
        file.flush()
        os.fsync(file.fileno())


def read_headers(save: Path) -> None:
    for path in (save / "region").iterdir():
        with open(path, "rb", buffering=0) as file:
            file.read(SECTOR_BYTES)


@given("run")
def stored_chunks(save: Path, chunks: Chunks) -> list[bytes]:
    """The zlib stream of each finished chunk."""
    streams = []
    for x, z in chunks:
        with open(save / "region" / f"r.{x >> 5}.{z >> 5}.mca", "rb") as file:
            file.seek(4 * (x % 32 + 32 * (z % 32)))
            file.seek(int.from_bytes(file.read(3), "big") * SECTOR_BYTES)
            length, compression = struct.unpack(">IB", file.read(5))
            assert compression == ZLIB_COMPRESSION
            streams.append(file.read(length - 1))
    return streams


@given("run")
def chunk_nbt(stored_chunks: list[bytes]) -> list[bytes]:
    return [zlib.decompress(stream) for stream in stored_chunks]


@given("case")
def pickled(result: object) -> bytes:
    return pickle.dumps(result)


@given("case")
def plain_result(result: Any) -> NDArray[Any]:
    return np.array(result)


@given("case")
def pixel_bytes(plain_result: NDArray[Any]) -> list[bytes]:
    return [plain_result.tobytes()]


@given("run")
def one_new_chunk() -> NDArray[np.uint16]:
    """The lower half of a chunk, which is about what the generator fills."""
    return np.zeros((16, 128, 16), np.uint16)


def fill_chunks(chunk: NDArray[np.uint16], count: int) -> None:
    for _ in range(count):
        chunk.fill(1)


INDEX = reference("numpy's index", lambda array: array[1, 2, 3])
COPY_RESULT = reference("copying the result", lambda plain_result: plain_result.copy())
BUILD_RESULT = reference("unpickling the result", lambda pickled: pickle.loads(pickled))
COPY_BOX = reference("numpy's copy", lambda array: array.copy())
FILL_BOX = reference("numpy's fill", lambda spare_array: spare_array.fill(1))
SCAN_BOX = reference("numpy's max", lambda array: array.max())
SCAN_WORLD = reference("numpy's max", lambda all_blocks: all_blocks.max())
FILL_NEW_CHUNKS = reference(
    "numpy's fill", lambda one_new_chunk, new_chunks: fill_chunks(one_new_chunk, len(new_chunks))
)
FILL_NINE = reference("numpy's fill", lambda one_new_chunk: fill_chunks(one_new_chunk, 9))
READ_HEADERS = reference("reading the headers", read_headers)
INFLATE = reference("inflating", lambda stored_chunks: inflate(stored_chunks))
DEFLATE = reference("deflating", lambda chunk_nbt: deflate(chunk_nbt))
WRITE = reference("writing", lambda written, out: write_durably(written, out))
START_PYTHON = reference(
    "Python's start", lambda: subprocess.run([sys.executable, "-c", ""], check=True)
)
