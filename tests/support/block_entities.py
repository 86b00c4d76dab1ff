"""Chunks that hold block entities, and ways to look at those."""

import json

import numpy as np
from nbtlib import Byte, ByteArray, Compound, Int, List, parse_nbt

from support import layouts

OLD_TAGS = {"Count", "tag", "Damage", "Text1", "EntityId", "Patterns", "SkullType", "Bees"}


def plain(tag):
    """Without NBT's types, whichever library's they are."""
    if isinstance(tag, dict):
        return {str(name): plain(value) for name, value in tag.items()}
    if isinstance(tag, list | np.ndarray):
        return [plain(value) for value in tag]
    if isinstance(tag, str):
        return str.__str__(tag)
    return float(tag) if isinstance(tag, float) else int(tag)


def old_tags_in(tag):
    if isinstance(tag, list):
        return set().union(*map(old_tags_in, tag))
    if not isinstance(tag, dict):
        return set()
    inside = [value for name, value in tag.items() if name != "minecraft:custom_data"]
    return OLD_TAGS & set(tag) | old_tags_in(inside)


def text_of(component):
    if isinstance(component, list):
        return "".join(map(text_of, component))
    if isinstance(component, dict):
        return text_of([component.get(name, "") for name in ("", "text", "extra")])
    return component


def lines_of(sign, text_is_json=True):
    messages = plain(sign)["front_text"]["messages"]
    return [text_of(json.loads(line) if text_is_json else line) for line in messages]


def chunk_with(version, entities, cx=0, **tags):
    """`entities` has pairs of a block and SNBT, which are put in a row along x at y 0.

    A block is a number before 1.13 (1451), and then a name. SNBT of None is no block entity.
    """
    found = List[Compound]()
    for x, (_, snbt) in enumerate(entities):
        if snbt is not None:
            place = {"x": Int(cx * 16 + x), "y": Int(0), "z": Int(0)}
            found.append(Compound(parse_nbt(snbt) | place))
    blocks = [block for block, _ in entities]
    cells = np.zeros(4096, int)
    if version < 1451:
        cells[: len(blocks)] = blocks
        section = Compound({"Y": Byte(0), "Blocks": ByteArray(cells.astype(np.int8))})
        return layouts.wrapped_chunk([section], version, cx, TileEntities=found, **tags)
    names = list(dict.fromkeys(["air", *blocks]))
    cells[: len(blocks)] = [names.index(block) for block in blocks]
    palette = [layouts.entry(name) for name in names]
    if version < 2844:
        section = {"Y": Byte(0), "Palette": List(palette), "BlockStates": layouts.pack(cells, 4)}
        return layouts.wrapped_chunk([Compound(section)], version, cx, TileEntities=found, **tags)
    sections = [layouts.section(0, palette, cells)]
    return layouts.chunk(cx, 0, sections, version, block_entities=found, **tags)


def write_world(folder, version, entities, **tags):
    layouts.write_region(folder, {(0, 0): chunk_with(version, entities, **tags)})
    return folder
