"""Small saves with entities, containers and players, given as SNBT."""

import gzip

import nbtlib
import numpy as np

from support import layouts
from support.anvil import to_bytes

FIRST_UNWRAPPED_VERSION = 2844
FIRST_NAMED_VERSION = 1451


def compounds(*snbts):
    return nbtlib.List[nbtlib.Compound]([nbtlib.parse_nbt(snbt) for snbt in snbts])


def chunk(version, cx=0, cz=0, block_entities=(), entities=(), numbers=None, **snbts):
    """In that version's layout. Version 0 is any before 1.9. `numbers` are one section's ids."""
    tags = {name: nbtlib.parse_nbt(snbt) for name, snbt in snbts.items()}
    if version >= FIRST_UNWRAPPED_VERSION:
        tags["block_entities"] = compounds(*block_entities)
        if entities:
            tags["entities"] = compounds(*entities)
        return layouts.chunk(cx, cz, version=version, **tags)
    tags |= {"TileEntities": compounds(*block_entities), "Entities": compounds(*entities)}
    sections = []
    if version < FIRST_NAMED_VERSION:
        ids = np.ones(4096, np.uint8) if numbers is None else numbers
        blocks = {"Blocks": nbtlib.ByteArray(ids.view(np.int8)), "Y": nbtlib.Byte(0)}
        sections = [nbtlib.Compound(blocks | {"Data": layouts.nibbles(np.zeros(4096))})]
    else:
        tags.setdefault("Status", nbtlib.String("full"))
    return layouts.wrapped_chunk(sections, version, cx, cz, **tags)


def write_one_chunk(folder, version, **contents):
    layouts.write_region(folder, {(0, 0): chunk(version, **contents)})
    return folder


def write_side_region(folder, name, records):
    """One file of entities/ or poi/. `records` maps chunks to SNBT, or to bytes."""
    parsed = {at: r if isinstance(r, bytes) else nbtlib.parse_nbt(r) for at, r in records.items()}
    path = layouts.write_region(folder / "unfinished", parsed)
    (folder / name).mkdir(exist_ok=True)
    moved = path.rename(folder / name / path.name)
    path.parent.rmdir()
    path.parent.parent.rmdir()
    return moved


def write_entities(folder, by_chunk, version=3955):
    records = {
        at: f"{{DataVersion: {version}, Entities: [{', '.join(entities)}]}}"
        for at, entities in by_chunk.items()
    }
    return write_side_region(folder, "entities", records)


def write_dat(path, snbt):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(to_bytes(nbtlib.parse_nbt(snbt))))
    return path


def mob(name, x, y, z, more=""):
    return f'{{id: "{name}", Pos: [{x}d, {y}d, {z}d], {more}}}'.replace(", }", "}")


def holder(name, x, y, z, more):
    return f'{{id: "{name}", x: {x}, y: {y}, z: {z}, {more}}}'


def rows(table, *names):
    """Without Minecraft's namespace. For one name, its values; for more, a tuple for each row."""
    columns = [
        [v.removeprefix("minecraft:") if isinstance(v, str) else v for v in table[name].tolist()]
        for name in names
    ]
    return columns[0] if len(names) == 1 else list(zip(*columns, strict=True))
