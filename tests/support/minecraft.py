"""Small worlds as Minecraft would have saved them, and an independent reader of whole saves."""

import io
import zlib
from collections import defaultdict

import nbtlib
import numpy as np
from nbtlib import Byte, Compound, Int, IntArray, List, Long, String

from support import anvil, layouts

FLOOR_Y = 15  # of the top of the stone
HEIGHT = 64
MAPS = ("WORLD_SURFACE", "MOTION_BLOCKING", "OCEAN_FLOOR", "MOTION_BLOCKING_NO_LEAVES")
LIGHT_TAGS = ("SkyLight", "BlockLight", "starlight.skylight_state", "starlight.blocklight_state")


def records_in(files):
    """`{(folder, cx, cz): (time stamp, record)}`, from `{path: bytes}`."""
    found = {}
    for path, data in files.items():
        *_, folder, name = str(path).split("/")
        if not name.endswith(".mca") or not data:
            continue
        x, z = (32 * int(part) for part in name.split(".")[1:3])
        entries = np.frombuffer(data[: anvil.SECTOR], ">u4")
        for index in np.flatnonzero(entries).tolist():
            start = int(entries[index] >> 8) * anvil.SECTOR
            end = start + 4 + int.from_bytes(data[start : start + 4], "big")
            stamp = data[anvil.SECTOR + 4 * index :][:4]
            found[folder, x + index % 32, z + index // 32] = (stamp, data[start:end])
    return found


def records(dimension):
    return records_in({path: path.read_bytes() for path in dimension.glob("*/*.mca")})


def parse(record):
    return nbtlib.File.parse(io.BytesIO(zlib.decompress(record[1][5:])))


def read(dimension, cx, cz, folder="region"):
    return parse(records(dimension)[folder, cx, cz])


def differences(old, new, path=""):
    """The paths of the tags that differ. A section is named by its Y."""
    if path == "/sections":
        old, new = (Compound({str(int(each["Y"])): each for each in tags}) for tags in (old, new))
    if not isinstance(old, Compound) or not isinstance(new, Compound):
        return set() if old is not None and new is not None and old.snbt() == new.snbt() else {path}
    if path.endswith(("/block_states", "/biomes")):
        return set() if old.snbt() == new.snbt() else {path}
    changed = (differences(old.get(key), new.get(key), f"{path}/{key}") for key in {*old, *new})
    return set().union(*changed)


def changes(before, after):
    """`{(folder, cx, cz): paths}` for each record that is not byte for byte as it was."""
    return {
        key: differences(parse(before[key]), parse(after[key]))
        if key in before and key in after
        else {"added" if key in after else "removed"}
        for key in {*before, *after}
        if before.get(key) != after.get(key)
    }


def light(chunk, name, ys):
    """Indexed [x, y, z], with the values that Minecraft assumes where a section has no array."""
    sections = {int(section["Y"]): section for section in chunk["sections"]}
    layers, implied = [], np.full((16, 1, 16), 15 * (name == "SkyLight"), np.uint8)
    for y in reversed(range(ys.start // 16, ys.stop // 16)):
        has_array = name in sections.get(y, {})
        levels = anvil.light_levels(sections[y], name) if has_array else implied.repeat(16, 1)
        implied = levels[:, :1] if name == "SkyLight" else implied
        layers.insert(0, levels)
    return np.concatenate(layers, axis=1)


def heights(chunk, name, height=HEIGHT):
    """The y of the surface above the world's bottom, indexed [x, z]."""
    values = anvil.unpack(chunk["Heightmaps"][name], height.bit_length(), 256)
    return values.reshape(16, 16).T - 1


def chunk(cx, cz, version=3955, **tags):
    """Stone under open air, lit, with only the light arrays that Minecraft would keep."""
    sections = [layouts.section(y, [layouts.entry("air" if y else "stone")]) for y in range(4)]
    for section in sections:
        section["biomes"] = Compound({"palette": List([String("minecraft:plains")])})
    sections[0]["SkyLight"] = layouts.nibbles([0] * 4096)
    sections[1]["SkyLight"] = layouts.nibbles([15] * 4096)
    maps = {name: layouts.pack([FLOOR_Y + 1] * 256, HEIGHT.bit_length()) for name in MAPS}
    own = {"yPos": Int(0), "isLightOn": Byte(1), "Heightmaps": Compound(maps)}
    own |= {"InhabitedTime": Long(0), "LastUpdate": Long(77), "block_entities": List([])}
    own |= {"ModData": Compound({"kept": String("as it is")})}
    return layouts.chunk(cx, cz, sections, version, **(own | tags))


def write_records(dimension, folder, roots):
    by_region = defaultdict(dict)
    for (cx, cz), root in roots.items():
        by_region[cx >> 5, cz >> 5][cx, cz] = root
    (dimension / folder).mkdir(parents=True, exist_ok=True)
    for region in by_region.values():
        path = layouts.write_region(dimension / "scratch", region)
        path.rename(dimension / folder / path.name)
        path.parent.rmdir()
        path.parent.parent.rmdir()


def write_world(folder, version=3955, radius=2, chunks=None):
    """The square of chunks around the origin, so in four regions. `chunks` replaces some, and None
    leaves one out."""
    span = range(-radius, radius + 1)
    roots = {(cx, cz): chunk(cx, cz, version) for cx in span for cz in span} | (chunks or {})
    write_records(folder, "region", {key: root for key, root in roots.items() if root is not None})
    kind = f"{{min_y: 0, height: {HEIGHT}, has_skylight: 1b}}"
    dimensions = f'{{"minecraft:overworld": {{type: {kind}}}}}'
    settings = f"{{seed: 5L, dimensions: {dimensions}}}"
    layouts.write_level(folder, f"{{DataVersion: {version}, WorldGenSettings: {settings}}}")
    return folder


def entity_record(cx, cz, *names, version=3955):
    entities = [
        nbtlib.parse_nbt(
            f'{{id: "minecraft:{name}", Pos: [{cx * 16 + 0.5}d, 16d, {cz * 16 + 0.5}d], '
            f"UUID: [I; {cx}, {cz}, 0, {index}]}}"
        )
        for index, name in enumerate(names)
    ]
    tags = {"Position": IntArray([cx, cz]), "Entities": List[Compound](entities)}
    return Compound({"DataVersion": Int(version), **tags})


def poi_record(*points, version=3955):
    """Each point is `(x, y, z, type, free tickets)`."""
    sections = defaultdict(list)
    for *position, kind, tickets in points:
        tags = {"pos": IntArray(position), "type": String(kind), "free_tickets": Int(tickets)}
        sections[str(position[1] >> 4)].append(Compound(tags))
    lists = {y: Compound({"Valid": Byte(1), "Records": List(each)}) for y, each in sections.items()}
    return Compound({"DataVersion": Int(version), "Sections": Compound(lists)})


def points(record):
    return sorted(
        (*map(int, point["pos"]), str(point["type"]), int(point["free_tickets"]))
        for section in record["Sections"].values()
        for point in section["Records"]
    )
