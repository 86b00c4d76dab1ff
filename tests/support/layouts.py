"""Chunks and region files of each generation, built from the formats' descriptions."""

import gzip
import zipfile
import zlib

import lz4.block
import nbtlib
import numpy as np
import xxhash
from nbtlib import Byte, ByteArray, Compound, Int, List, LongArray, String

from support.anvil import SECTOR, entry_offset, to_bytes


def pack(values, bits, spanning=False):
    per_long = 64 // bits
    if spanning:
        whole = sum(int(value) << bits * i for i, value in enumerate(values))
        words = [whole >> 64 * i & 2**64 - 1 for i in range(len(values) * bits // 64)]
    else:
        groups = [values[i : i + per_long] for i in range(0, len(values), per_long)]
        words = [sum(int(value) << bits * i for i, value in enumerate(group)) for group in groups]
    return LongArray(np.array(words, np.uint64).view(np.int64))


def nibbles(values):
    values = np.asarray(values, np.uint8)
    return ByteArray((values[0::2] | values[1::2] << 4).view(np.int8))


def entry(name, **properties):
    tags = {"Name": String(name if ":" in name else f"minecraft:{name}")}
    if properties:
        tags["Properties"] = Compound({key: String(value) for key, value in properties.items()})
    return Compound(tags)


def section(y, palette, indices=None, bits=None):
    """As since 1.18. `indices` run x fastest, then z, then y."""
    blocks = {"palette": List(palette)}
    if indices is not None:
        blocks["data"] = pack(indices, bits or max(4, (len(palette) - 1).bit_length()))
    return Compound({"Y": Byte(y), "block_states": Compound(blocks)})


def chunk(cx=0, cz=0, sections=None, version=3955, **tags):
    """With no sections given, a floor of stone from y 0 to 15."""
    body = {"xPos": Int(cx), "zPos": Int(cz), "Status": String("minecraft:full")}
    body["sections"] = List[Compound](
        [section(0, [entry("stone")])] if sections is None else sections
    )
    return Compound({"DataVersion": Int(version), **body, **tags})


def wrapped_chunk(sections, version=None, cx=0, cz=0, **tags):
    """As before 1.18."""
    level = {"xPos": Int(cx), "zPos": Int(cz), "Sections": List[Compound](sections), **tags}
    return Compound({"Level": Compound(level)} | ({"DataVersion": Int(version)} if version else {}))


def lz4_stream(data, block_size=1000):
    blocks = [data[i : i + block_size] for i in range(0, len(data), block_size)] + [b""]
    stream = b""
    for block in blocks:
        packed = lz4.block.compress(block, store_size=False)
        method, packed = (0x26, packed) if len(packed) < len(block) else (0x16, block)
        checksum = xxhash.xxh32_intdigest(block, 0x9747B28C) & 0xFFFFFFF if block else 0
        sizes = np.array([len(packed), len(block), checksum], "<u4").tobytes()
        stream += b"LZ4Block" + bytes([method]) + sizes + packed
    return stream


COMPRESSORS = {1: gzip.compress, 2: zlib.compress, 3: bytes, 4: lz4_stream}


def record(root, compression=2):
    payload = bytes([compression]) + COMPRESSORS[compression](to_bytes(root))
    return len(payload).to_bytes(4, "big") + payload


def write_region(folder, records, extension="mca", padded=True):
    """`records` maps the chunks of one region to their NBT, or to their bytes. Returns the file."""
    header, body = bytearray(2 * SECTOR), b""
    for (cx, cz), content in records.items():
        data = content if isinstance(content, bytes) else record(content)
        body += bytes(-len(body) % SECTOR)
        place = (2 + len(body) // SECTOR) << 8 | min(-(-len(data) // SECTOR), 255)
        header[entry_offset(cx, cz) : entry_offset(cx, cz) + 4] = place.to_bytes(4, "big")
        body += data
    path = folder / "region" / f"r.{cx >> 5}.{cz >> 5}.{extension}"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(header + body + bytes(-len(body) % SECTOR if padded else 0))
    return path


def write_level(folder, snbt, **beside):
    folder.mkdir(parents=True, exist_ok=True)
    nbtlib.File({"Data": nbtlib.parse_nbt(snbt), **beside}).save(folder / "level.dat", gzipped=True)


def write_zip(path, folder, prefix="", separator="/", method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for file in sorted(folder.rglob("*")):
            if file.is_file():
                name = f"{prefix}{file.relative_to(folder)}".replace("/", separator)
                archive.writestr(name, file.read_bytes())
    return path
