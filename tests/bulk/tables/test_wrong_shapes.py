"""Tags of the wrong type or shape give fewer rows or a clear error, and never a crash."""

import copy
import random

import numpy as np
import pandas as pd

from craton import World, nbt
from support import layouts
from support.anvil import to_bytes
from support.tables import chunk, holder, mob

STACK = """{id: "minecraft:spawn_egg", Damage: 0s, Count: 1b, Slot: 1b,
    tag: {EntityTag: {id: "Pig"}, BlockEntityTag: {Items: [{id: 425s, Count: 1b, Damage: 2s}]}},
    components: {container: [{slot: 1, item: "egg"}], bundle_contents: [{"": "egg"}]}}"""
TEXT = '{translate: "%2$s%s", with: [{text: "a", extra: ["b"]}, {score: {value: 1}}]}'
CONTENTS = {
    "block_entities": [
        holder("Chest", 1, 2, 3, f"Record: 2256, Items: [{STACK}]"),
        holder("sign", 2, 2, 3, f"""Text1: '["a"]', back_text: {{messages: [{TEXT}]}}"""),
    ],
    "entities": [mob("Zombie", 1, 2, 3, f"Passengers: [{mob('Guardian', 1, 2, 3, 'Elder: 1b')}]")],
}
START = '{a: {id: "village", Children: [{BB: [I; 0, 0, 0, 1, 1, 1], Type: 1b}]}}'
WRONG_VALUES = [0, -1, 2**31 - 1, nbt.Long(2**63 - 1), np.nan, "", "%", "a" * 300, [], [[]], {}]
WRONG_VALUES += [["a"], [{}], [0.5] * 3, np.zeros(6, np.int8), np.full(6, 2**31 - 1, np.int32)]


def places_in(tags):
    for key in list(tags) if isinstance(tags, dict) else range(len(tags)):
        if isinstance(tags, dict) and key not in ("Level", "sections", "Sections", "xPos", "zPos"):
            yield tags, key
        if isinstance(tags[key], dict | list) and key not in ("sections", "Sections"):
            yield from places_in(tags[key])


def spoilt_record(original, cx, cz, chooser):
    root = copy.deepcopy(original)
    body = root.get("Level", root)
    body.update(xPos=cx, zPos=cz)
    for entity in body.get("block_entities") or body["TileEntities"]:
        entity.update(x=16 * cx, z=16 * cz)
    for tags, key in chooser.sample(list(places_in(root)), 3):
        tags[key] = chooser.choice(WRONG_VALUES)
    payload = b"\2" + nbt.dumps(root, "zlib")
    return len(payload).to_bytes(4, "big") + payload


def test_every_table_survives_chunks_with_wrong_values(tmp_path):
    chooser = random.Random(1)
    old = chunk(0, Structures=f"{{Starts: {START}}}", **CONTENTS)
    new = chunk(4325, structures=f"{{starts: {START}}}", **CONTENTS)
    originals = [nbt.loads(to_bytes(each)) for each in (old, new)]
    chunks = [(cx, cz) for cx in range(24) for cz in range(24)]
    records = {at: spoilt_record(originals[at[0] % 2], *at, chooser) for at in chunks}
    layouts.write_region(tmp_path, records)
    world = World.open(tmp_path, unfinished=True)
    for table in (world.entities(), world.items(nested=True), world.signs(), world.structures()):
        assert len(pd.DataFrame(table)) > len(chunks) / 2
    assert len(world.chunk_info()["cx"]) == len(chunks)
