"""Region files read and written with nbtlib, independently of the engine."""

import io
import zlib

import nbtlib
import numpy as np

SECTOR = 4096


def region_path(world_folder, cx, cz):
    return world_folder / "region" / f"r.{cx >> 5}.{cz >> 5}.mca"


def entry_offset(cx, cz):
    return 4 * (cx % 32 + cz % 32 * 32)


def location(world_folder, cx, cz):
    """Where the chunk's record starts in its file, and how many bytes it may use."""
    entry = region_path(world_folder, cx, cz).read_bytes()[entry_offset(cx, cz) :][:4]
    return int.from_bytes(entry[:3], "big") * SECTOR, entry[3] * SECTOR


def read_chunk(world_folder, cx, cz):
    start, room = location(world_folder, cx, cz)
    record = region_path(world_folder, cx, cz).read_bytes()[start : start + room]
    assert len(record) == room
    assert record[4] == 2
    payload = record[5 : 4 + int.from_bytes(record[:4], "big")]
    return nbtlib.File.parse(io.BytesIO(zlib.decompress(payload)))


def to_bytes(root):
    stream = io.BytesIO()
    nbtlib.File(root).write(stream)
    return stream.getvalue()


def append_chunk(world_folder, cx, cz, nbt_bytes):
    payload = b"\2" + zlib.compress(nbt_bytes)
    record = len(payload).to_bytes(4, "big") + payload
    record += bytes(-len(record) % SECTOR)
    with region_path(world_folder, cx, cz).open("r+b") as file:
        first = file.seek(0, io.SEEK_END) // SECTOR
        file.write(record)
        file.seek(entry_offset(cx, cz))
        file.write(first.to_bytes(3, "big") + bytes([len(record) // SECTOR]))


def unpack(longs, bits, count):
    words = np.array(longs).astype(np.uint64)[:, None]
    shifts = np.arange(64 // bits, dtype=np.uint64) * np.uint64(bits)
    return (words >> shifts & np.uint64((1 << bits) - 1)).ravel()[:count].astype(int)


def _state_name(entry):
    pairs = sorted(entry.get("Properties", {}).unpack().items()) if "Properties" in entry else []
    properties = ",".join(f"{key}={value}" for key, value in pairs)
    return entry["Name"].unpack() + (f"[{properties}]" if properties else "")


def section_of(chunk, y):
    return next(section for section in chunk["sections"] if section["Y"] == y)


def state_names(section):
    """Indexed [x, y, z]."""
    blocks = section["block_states"]
    palette = np.array([_state_name(entry) for entry in blocks["palette"]])
    bits = max(4, (len(palette) - 1).bit_length())
    indices = unpack(blocks["data"], bits, 4096) if len(palette) > 1 else np.zeros(4096, int)
    return palette[indices].reshape(16, 16, 16).transpose(2, 0, 1)


def light_levels(section, name):
    """Indexed [x, y, z]."""
    packed = np.array(section.get(name, np.zeros(2048, np.int8))).view(np.uint8)
    return np.stack([packed & 15, packed >> 4], 1).reshape(16, 16, 16).transpose(2, 0, 1)
