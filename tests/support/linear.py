"""Files of the Linear region format, built from its description."""

import itertools
import struct

import xxhash
import zstandard

from support.anvil import to_bytes

SIGNATURE = struct.pack(">Q", 0xC3FF13183CCA9D9A)


def zstd_frame(data):
    return zstandard.ZstdCompressor(level=1, write_checksum=True).compress(data)


def raw_frame(data):
    """One stored block with no checksum, so that a fuzzer's changes reach what it holds."""
    assert len(data) < 2**17
    return b"\x28\xb5\x2f\xfd\0\x38" + (len(data) << 3 | 1).to_bytes(3, "little") + data


def single_stream(stream, count=0, time=1, version=1):
    header = struct.pack(">BQbhIQ", version, time, 1, count, len(stream), 0)
    return SIGNATURE + header + stream + SIGNATURE


def bucketed(streams, grid, time=1):
    """No bit is set for any chunk, as when a server has opened no bucket."""
    header = struct.pack(">BQbii", 3, time, grid, 0, 0) + bytes(128) + b"\4name\0\0\0\1\0"
    table = [struct.pack(">IbQ", len(s), 1, xxhash.xxh64_intdigest(s)) for s in streams]
    return b"".join([SIGNATURE, header, *table, *streams, SIGNATURE])


def linear_file(chunks, grid=None, time=1, compress=zstd_frame):
    """`chunks` maps those of one region to their NBT, or its bytes. A grid means version 3."""
    data = {
        (x % 32, z % 32): root if isinstance(root, bytes) else to_bytes(root)
        for (x, z), root in chunks.items()
    }
    if grid is None:
        ordered = [data.get((x, z), b"") for z in range(32) for x in range(32)]
        table = [struct.pack(">II", len(nbt), time) for nbt in ordered]
        return single_stream(compress(b"".join(table + ordered)), len(data), time)
    streams, side = [], 32 // grid
    for x0, z0 in itertools.product(range(0, 32, side), repeat=2):
        places = itertools.product(range(x0, x0 + side), range(z0, z0 + side))
        ordered = [data.get(place, b"") for place in places]
        records = [struct.pack(">IQ", len(nbt) and len(nbt) + 8, time) + nbt for nbt in ordered]
        streams.append(compress(b"".join(records)) if any(ordered) else b"")
    return bucketed(streams, grid, time)


def write_linear(folder, chunks, **options):
    """`folder` is region/, entities/ or poi/. Returns the file."""
    x, z = next(iter(chunks))
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"r.{x >> 5}.{z >> 5}.linear"
    path.write_bytes(linear_file(chunks, **options))
    return path
