"""The form of the built-in pack that the engine reads: uncompressed NBT, which opens at once."""

import struct
import zipfile
from pathlib import Path

_END, _BYTE_ARRAY, _COMPOUND = 0, 7, 10


def write_bundle(pack: Path) -> None:
    """Write pack.nbt beside a zip: one compound, with a byte array for each of the zip's files."""
    parts = [struct.pack(">BH", _COMPOUND, 0)]
    with zipfile.ZipFile(pack) as archive:
        for path in archive.namelist():
            name, content = path.encode(), archive.read(path)
            parts += [struct.pack(">BH", _BYTE_ARRAY, len(name)), name]
            parts += [struct.pack(">i", len(content)), content]
    parts.append(bytes([_END]))
    pack.with_name("pack.nbt").write_bytes(b"".join(parts))
