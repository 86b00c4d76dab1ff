"""Structure files written and read with nbtlib, independently of the engine."""

import json

import nbtlib
import numpy as np
from nbtlib import ByteArray, Compound, Int, IntArray, List, Short, String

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
