"""What a save's folders hold, read with nbtlib, independently of the engine."""

import io
import shutil
import zlib
from collections import Counter

import nbtlib

from support.anvil import SECTOR
from support.layouts import write_region


def write_side(folder, records):
    """As write_region, but into a folder such as entities/."""
    file = write_region(folder / "new", records)
    file.replace(folder / file.name)
    shutil.rmtree(folder / "new")


def records_in(folder):
    """The inflated records of a folder's region files, by chunk. They must be plain zlib."""
    records = {}
    for path in folder.glob("r.*.mca"):
        data, (x, z) = path.read_bytes(), map(int, path.name.split(".")[1:3])
        for index in range(1024):
            if start := int.from_bytes(data[4 * index : 4 * index + 3], "big") * SECTOR:
                end = start + 4 + int.from_bytes(data[start : start + 4], "big")
                chunk = (32 * x + index % 32, 32 * z + index // 32)
                records[chunk] = zlib.decompress(data[start + 5 : end])
    return records


def roots_in(folder):
    return [nbtlib.File.parse(io.BytesIO(record)) for record in records_in(folder).values()]


def _with_passengers(entities):
    for entity in entities:
        yield entity
        yield from _with_passengers(entity.get("Passengers", []))


def count_entities(dimension):
    lists = [root["Entities"] for root in roots_in(dimension / "entities")]
    return Counter(str(entity["id"]) for each in lists for entity in _with_passengers(each))


def count_points(dimension):
    sections = [each for root in roots_in(dimension / "poi") for each in root["Sections"].values()]
    return Counter(str(point["type"]) for section in sections for point in section["Records"])


def count_items(dimension):
    counts = Counter()
    for root in roots_in(dimension / "region"):
        for holder in root["block_entities"]:
            for item in holder.get("Items", []):
                counts[str(item["id"])] += int(item["count"])
    return counts
