"""A recording's file as a list of records, each a kind and a payload."""

import struct
import zlib

HEADER_SIZE = 20


def split(data):
    records, offset = [], HEADER_SIZE
    while offset < len(data):
        kind, size = struct.unpack_from(">cI", data, offset)
        records.append((kind, data[offset + 5 : offset + 5 + size]))
        offset += size + 9
    return records


def joined(records, version=2):
    framed = [struct.pack(">cI", kind, len(payload)) + payload for kind, payload in records]
    body = b"".join(record + struct.pack(">I", zlib.crc32(record)) for record in framed)
    return b"CRATONRC" + struct.pack(">IQ", version, HEADER_SIZE + len(body)) + body
