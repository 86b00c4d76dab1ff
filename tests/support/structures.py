"""Structure files written and read with nbtlib, independently of the engine."""

import json

import nbtlib
import numpy as np
from nbtlib import ByteArray, Compound, Double, Int, IntArray, List, LongArray, Short, String

import craton


def spell(name, properties):
    return str(craton.BlockState(str(name), {k: str(v) for k, v in properties.items()}))


def names(ids, states):
    """The same array, of full state strings."""
    used, places = np.unique(ids, return_inverse=True)
    return np.array([str(states[state]) for state in used], object)[places].reshape(ids.shape)


def names_of(structure):
    return names(structure.blocks, structure.states)


def sample(samples, name):
    """A sample's file, and its expected values."""
    folder = samples / (name if "/" in name else f"worlds/{name}")
    expected = json.loads((folder / "expected.json").read_text())
    return folder / expected["file"], expected


def byte_array(values):
    return ByteArray(np.array(values).astype(np.uint8).ravel().view(np.int8))


def _sides(shape):
    signed = np.array(shape, np.uint16).view(np.int16)
    return dict(zip(("Width", "Height", "Length"), map(Short, signed.tolist()), strict=True))


def _varint(value):
    return [value] if value < 128 else [value % 128 + 128, *_varint(value // 128)]


def schem(cells, data_version=3955, **tags):
    """Version 2. `cells` holds state strings, indexed [x, y, z]."""
    cells = np.array(cells, object)
    palette = {name: index for index, name in enumerate(dict.fromkeys(cells.ravel()))}
    data = [byte for name in cells.transpose(1, 2, 0).ravel() for byte in _varint(palette[name])]
    return {
        "Version": Int(2),
        "DataVersion": Int(data_version),
        **_sides(cells.shape),
        "Palette": Compound({name: Int(index) for name, index in palette.items()}),
        "BlockData": byte_array(data),
    } | tags


def schematic(ids, data=0, **tags):
    """`ids` and `data` are indexed [x, y, z]."""
    ids = np.array(ids)
    return {
        **_sides(ids.shape),
        "Materials": String("Alpha"),
        "Blocks": byte_array(ids.transpose(1, 2, 0)),
        "Data": byte_array(np.broadcast_to(data, ids.shape).transpose(1, 2, 0)),
    } | tags


def vanilla(size, palette, blocks, **tags):
    """An .nbt. `blocks` maps places to indices into `palette`, a list of names."""
    entries = [Compound({"pos": List[Int](at), "state": Int(i)}) for at, i in blocks.items()]
    return {
        "DataVersion": Int(3955),
        "size": List[Int](size),
        "palette": List[Compound]([Compound({"Name": String(name)}) for name in palette]),
        "blocks": List[Compound](entries),
    } | tags


def xyz(values):
    return Compound(dict(zip("xyz", map(Int, values), strict=True)))


def region(cells, position=(0, 0, 0), signs=(1, 1, 1), **tags):
    """A .litematic's. `cells` holds state strings, indexed [x, y, z] from the lowest corner."""
    cells = np.array(cells, object)
    palette = {name: i for i, name in enumerate(dict.fromkeys(["air", *cells.ravel()]))}
    bits = max(2, (len(palette) - 1).bit_length())
    indices = (palette[name] for name in cells.transpose(1, 2, 0).ravel())
    stream = sum(index << bits * cell for cell, index in enumerate(indices))
    longs = np.frombuffer(stream.to_bytes(-(-cells.size * bits // 64) * 8, "little"), "<i8")
    return Compound(
        {
            "Position": xyz(position),
            "Size": xyz(np.multiply(cells.shape, signs).tolist()),
            "BlockStatePalette": List[Compound]([_palette_entry(name) for name in palette]),
            "BlockStates": LongArray(longs),
        }
        | tags
    )


def _palette_entry(state):
    name, _, rest = state.rstrip("]").partition("[")
    pairs = (pair.split("=") for pair in rest.split(",") if pair)
    properties = Compound({key: String(value) for key, value in pairs})
    full_name = name if ":" in name else f"minecraft:{name}"
    return Compound({"Name": String(full_name), "Properties": properties})


def litematic(regions, version=7, data_version=3955, **tags):
    return {
        "Version": Int(version),
        "MinecraftDataVersion": data_version and Int(data_version),
        "Regions": Compound(regions),
    } | tags


def compounds(*texts):
    """A list, from the SNBT of each item."""
    return List[Compound]([nbtlib.parse_nbt(text) for text in texts])


def entity(kind, position, tags="{}", id_name="id"):
    head = {id_name: String(f"minecraft:{kind}"), "Pos": List[Double](position)}
    return Compound(head | nbtlib.parse_nbt(tags))


def with_entities(folder, size, *entities, **tags):
    """A structure of air, from (kind, position, SNBT)."""
    listed = List[Compound]([entity(*each, id_name="Id") for each in entities])
    return load(folder, schem(np.full(size, "air"), Entities=listed, **tags))


def block_entities(*entities):
    """For a .schem, from (place, id, tags)."""
    return List[Compound](
        [Compound({"Pos": IntArray(at), "Id": String(kind)} | tags) for at, kind, tags in entities]
    )


def write(path, root, gzipped=True):
    """A tag that is None is left out."""
    nbtlib.File({k: v for k, v in root.items() if v is not None}).save(path, gzipped=gzipped)
    return path


def load(folder, root):
    return craton.Structure.load(write(folder / "structure", root))


def _read_schem(root):
    palette = {int(index): name for name, index in root["Palette"].items()}
    cells, value, shift = [], 0, 0
    for byte in np.array(root["BlockData"]).view(np.uint8).tolist():
        value, shift = value | (byte & 127) << shift, shift + 7
        if byte < 128:
            cells.append(palette[value])
            value = shift = 0
    shape = [int(root[side]) % 65536 for side in ("Height", "Length", "Width")]
    entities = {}
    for entity in root["BlockEntities"]:
        entity["id"] = entity.pop("Id")
        at = tuple(entity.pop("Pos").tolist())
        entities[at] = entity
    return np.array(cells, object).reshape(shape).transpose(2, 0, 1), entities


def _read_vanilla(root):
    palette = [spell(entry["Name"], entry.get("Properties", {})) for entry in root["palette"]]
    cells = np.full([int(side) for side in root["size"]], "minecraft:structure_void", object)
    entities = {}
    for block in root["blocks"]:
        at = tuple(map(int, block["pos"]))
        cells[at] = palette[block["state"]]
        if "nbt" in block:
            entities[at] = block["nbt"]
    return cells, entities


def read(path):
    """A .schem of version 2 or an .nbt, as state strings and block entities by place."""
    root = nbtlib.load(path)
    return _read_vanilla(root) if "size" in root else _read_schem(root)
