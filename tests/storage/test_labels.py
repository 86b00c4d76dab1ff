"""A chunk's DataVersion is one that all of it follows."""

import shutil

import nbtlib
import numpy as np
import pytest
from nbtlib import Long, parse_nbt

import craton
from support import REPOSITORY, anvil, layouts
from support.block_entities import chunk_with, lines_of, old_tags_in, plain, write_world

ROW = (0, 0, 0, 16, 1, 1)
NEW_SIGN = """{id: "minecraft:sign", front_text: {messages:
    [{text: "Shop", color: "red"}, {"": "open daily"}, {"": ""}, {"": ""}]}}"""
SIGN = r"""{id: "minecraft:sign", front_text: {messages: ['"one"', '""', '"\\u0000\\ud83d\\ude00"',
    '{"text":"two","bold":true,"clickEvent":{"action":"run_command","value":"/a"}}']}}"""
CHEST = """{id: "minecraft:chest", Lock: "key", Items: [{Slot: 0b, id: "minecraft:chain", count: 2,
    components: {"minecraft:custom_name": '"Link"', "minecraft:custom_model_data": 7,
    "minecraft:enchantments": {levels: {"minecraft:mending": 1}, show_in_tooltip: 0b}}}]}"""


def own_world(folder, version, entities, **tags):
    craton.worlds.convert(write_world(folder / "old", version, entities, **tags), folder / "w")
    return folder / "w"


def names_in(chunk, key="Name"):
    palettes = (section["block_states"]["palette"] for section in chunk["sections"])
    return {str(entry[key]).removeprefix("minecraft:") for part in palettes for entry in part}


def stored(folder, cx=0):
    return anvil.read_chunk(folder, cx, 0)


def test_a_newer_chunk_keeps_its_version_its_names_and_its_tags(tmp_path):
    tags = parse_nbt("{structures: {starts: {}, References: {village: [L; 5L]}}, mine: 1b}")
    blocks = [("pale_oak_sign", NEW_SIGN), ("iron_chain", None)]
    folder = own_world(tmp_path, 4671, blocks, **tags)
    with craton.World.open(folder, "r+") as world:
        assert world.get_block(1, 0, 0).name == "minecraft:chain"
        world.set_block(2, 0, 0, "oak_sign")
    chunk = stored(folder)
    assert chunk["DataVersion"] == 4671
    assert names_in(chunk) == {"air", "pale_oak_sign", "iron_chain", "oak_sign"}
    assert {name: plain(chunk[name]) for name in tags} == plain(tags)
    lines = [lines_of(sign, text_is_json=False) for sign in chunk["block_entities"]]
    assert lines == [["Shop", "open daily", "", ""], [""] * 4]


def test_a_chunk_of_26_3_keeps_its_form_of_palette_and_needs_nothing_for_a_bed(tmp_path):
    palette = [parse_nbt('{id: "minecraft:red_bed", properties: {part: "head"}}')]
    root = layouts.chunk(sections=[layouts.section(0, palette)], version=5023)
    layouts.write_region(tmp_path / "old", {(0, 0): root})
    craton.worlds.convert(tmp_path / "old", tmp_path / "w")
    chunk = stored(tmp_path / "w" / "dimensions" / "minecraft" / "overworld")
    (entry,) = anvil.section_of(chunk, 0)["block_states"]["palette"]
    assert (chunk["DataVersion"], entry["properties"]["part"]) == (5023, "head")
    assert (names_in(chunk, "id"), len(chunk["block_entities"])) == ({"air", "red_bed"}, 0)


@pytest.mark.parametrize(
    ("block", "version"),
    [
        ("crafter", 3955),
        ("chain", 3955),
        ("note_block[instrument=bell]", 3955),
        ("pale_oak_planks", 4189),
        ("creaking_heart", 4325),
        ("iron_chain", 4554),
        ("copper_chest", 4554),
        ("note_block[instrument=trumpet]", 4786),
    ],
)
def test_a_block_raises_only_its_own_chunk_to_the_first_version_that_has_it(
    tmp_path, block, version
):
    with craton.World.create(tmp_path, generator="void") as world:
        world.set_block(0, 0, 0, block)
        world.set_block(16, 0, 0, "stone")
        state = world.get_block(0, 0, 0)
    assert [stored(tmp_path, cx)["DataVersion"] for cx in (0, 1)] == [version, 3955]
    assert craton.World.open(tmp_path).get_block(0, 0, 0) == state


def assert_is_as_in_1_21_9(chest, sign):
    assert plain(chest["lock"]) == {"components": {"minecraft:custom_name": "key"}}
    assert plain(chest["Items"][0]) == {
        "Slot": 0,
        "id": "minecraft:iron_chain",
        "count": 2,
        "components": {
            "minecraft:custom_name": "Link",
            "minecraft:custom_model_data": {"floats": [7.0]},
            "minecraft:enchantments": {"minecraft:mending": 1},
            "minecraft:tooltip_display": {"hidden_components": ["minecraft:enchantments"]},
        },
    }
    lines = plain(sign["front_text"]["messages"])
    click = {"action": "run_command", "command": "/a"}
    assert lines[:2] == [{"": "one"}, {"": ""}]
    assert lines[2] == {"": "\0\U0001f600"}
    assert lines[3] == {"text": "two", "bold": 1, "click_event": click}


def test_a_newer_block_raises_all_of_its_chunk(tmp_path):
    folder = own_world(tmp_path, 3955, [("chest", CHEST), ("oak_sign", SIGN), ("chain", None)])
    with craton.World.open(folder, "r+") as world:
        world.set_block(9, 9, 9, "copper_chain")
    assert stored(folder)["DataVersion"] == 4554
    assert "chain" not in names_in(stored(folder))
    assert_is_as_in_1_21_9(*craton.World.open(folder).block_entities().values())


@pytest.mark.parametrize("is_target_newer", [False, True])
def test_a_paste_brings_the_older_side_up_to_the_newer(tmp_path, is_target_newer):
    older = own_world(tmp_path / "a", 3955, [("chest", CHEST), ("oak_sign", SIGN)])
    newer = own_world(tmp_path / "b", 4671, [("stone", None)] * 2 + [("oak_sign", NEW_SIGN)])
    source, target, x, end = (older, newer, 0, 2) if is_target_newer else (newer, older, 2, 3)
    with craton.World.open(target, "r+") as world:
        world.paste(craton.World.open(source).copy((x, 0, 0, end, 1, 1)), x, 0, 0)
    assert stored(target)["DataVersion"] == 4671
    found = craton.World.open(target).block_entities()
    assert_is_as_in_1_21_9(found[0, 0, 0], found[1, 0, 0])
    assert lines_of(found[2, 0, 0], text_is_json=False) == ["Shop", "open daily", "", ""]


def test_a_block_from_beyond_the_tables_takes_its_version_with_it(tmp_path):
    source = craton.World.open(write_world(tmp_path / "old", 5023, [("poplar_planks", None)]))
    with craton.World.create(tmp_path / "w", generator="void") as world:
        world.paste(source.copy((0, 0, 0, 1, 1, 1)), 0, 0, 0)
    assert stored(tmp_path / "w")["DataVersion"] == 5023


def test_what_format_1_mislabelled_is_read_as_what_it_is(tmp_path):
    fixture = REPOSITORY / "tests" / "storage" / "fixtures" / "format-1-converted"
    found = plain(list(craton.World.open(fixture).block_entities().values()))
    found = {(tags["x"], tags["id"].removeprefix("minecraft:")): tags for tags in found}
    assert not old_tags_in(list(found.values()))
    items = [item for x in (0, 16, 32, 48) for item in found[x, "chest"]["Items"]]
    assert [(item["id"].removeprefix("minecraft:"), item["count"]) for item in items] == [
        *[("red_wool", 40), ("diamond_sword", 1), ("lapis_lazuli", 5), ("potion", 1)],
        *[("melon_slice", 2), ("short_grass", 7), ("iron_pickaxe", 1), ("melon", 2)],
        ("resin_brick", 3),
    ]
    assert items[1]["components"]["minecraft:custom_name"] == '"Prize"'
    assert items[6]["components"]["minecraft:custom_name"] == '{"text":"Digger"}'
    assert found[16, "chest"]["CustomName"] == '"Loot"'
    assert found[2, "mob_spawner"]["SpawnData"] == {"entity": {"id": "minecraft:zombified_piglin"}}
    assert lines_of(found[1, "sign"]) == ["line 1", "line 2", "", "line 4"]
    assert lines_of(found[49, "sign"], text_is_json=False) == ["Shop", "open daily", "", ""]

    folder = shutil.copytree(fixture, tmp_path / "w")
    craton.World.open(folder, "r+").close()
    assert not old_tags_in([stored(folder, cx)["block_entities"] for cx in range(4)])
    versions = [stored(folder, cx)["DataVersion"] for cx in range(4)]
    assert versions[:3] == [3955] * 3
    assert versions[3] >= 4325


@pytest.mark.parametrize(
    ("block", "snbt", "version", "tags"),
    [
        ("trapped_chest", '{id: "minecraft:chest"}', 3955, {"id": "minecraft:trapped_chest"}),
        ("chest", CHEST, 3955, plain(parse_nbt(CHEST))),
        ("furnace", '{id: "minecraft:furnace", lit_time_remaining: 1s}', 4189, {}),
        ("chest", '{id: "minecraft:chest", Items: [{id: "minecraft:iron_spear"}]}', 4671, {}),
        ("oak_sign", '{id: "minecraft:sign", front_text: {messages: ["1", "", "", ""]}}', 4325, {}),
        (
            "red_banner",
            '{id: "minecraft:banner", Base: 1, Patterns: [{Pattern: "bo", Color: 0}]}',
            3955,
            {"patterns": [{"pattern": "minecraft:border", "color": "black"}]},
        ),
    ],
)
def test_the_version_of_format_1s_contents_is_told_by_their_shape(
    tmp_path, block, snbt, version, tags
):
    chunk = stored(own_world(tmp_path, 3955, [(block, snbt)], CratonSavedAt=Long(1)))
    assert chunk["DataVersion"] == version
    assert {name: plain(chunk["block_entities"][0][name]) for name in tags} == tags


def test_the_migration_writes_only_the_chunks_that_format_1_got_wrong(tmp_path):
    folder = shutil.copytree(
        REPOSITORY / "tests/storage/fixtures/format-1-converted", tmp_path / "w"
    )
    rows = [("chest", CHEST), ("red_bed", None), ("pale_oak_planks", None), ("stone", None)]
    chunks = [chunk_with(3955, [row], cx, CratonSavedAt=Long(1)) for cx, row in enumerate(rows)]
    layouts.write_region(folder, {(cx, 0): chunk for cx, chunk in enumerate(chunks)})
    craton.World.open(folder, "r+").close()
    after = [stored(folder, cx) for cx in range(4)]
    assert [chunk["CratonSavedAt"] != 1 for chunk in after] == [False, True, True, False]
    assert (after[1]["block_entities"][0]["id"], after[2]["DataVersion"]) == ("minecraft:bed", 4189)


def test_nothing_that_minecraft_wrote_for_1_21_1_is_taken_for_another_versions(samples, tmp_path):
    craton.worlds.convert(samples / "saves" / "java-1.20.5-items", tmp_path / "w")
    world = craton.World.open(tmp_path / "w")
    for cx, cz in world.chunks().tolist():
        chunk = anvil.read_chunk(tmp_path / "w", cx, cz)
        del chunk["CratonFormat"]
        layouts.write_region(tmp_path / f"{cx} {cz}", {(cx, cz): nbtlib.Compound(chunk)})
        as_format_1 = craton.World.open(tmp_path / f"{cx} {cz}").block_entities()
        assert plain(list(as_format_1.values())) == plain(chunk["block_entities"])


def test_each_block_that_needs_a_block_entity_is_written_with_one(tmp_path):
    blocks = ["chest", "red_bed", "oak_wall_sign", "spawner", "oak_hanging_sign", "piston_head"]
    with craton.World.create(tmp_path, generator="void", min_y=-64, height=384) as world:
        for x, block in enumerate(blocks):
            world.set_block(x - 16, -60, 3, block)
        world.blocks[0:16, 16:32, 0:16] = "barrel"
    found = plain(stored(tmp_path, -1)["block_entities"])
    assert [(tags["x"], tags["y"], tags["z"], tags["id"]) for tags in found] == [
        (x - 16, -60, 3, f"minecraft:{name}")
        for x, name in enumerate(["chest", "bed", "sign", "mob_spawner", "hanging_sign"])
    ]
    assert (found[0]["Items"], lines_of(found[2])) == ([], [""] * 4)
    assert len(craton.World.open(tmp_path).block_entities((0, 16, 0, 16, 32, 16))) == 4096


def test_the_blocks_with_block_entities_are_those_that_minecraft_gave_one(samples, tmp_path):
    real = craton.World.open(samples / "worlds" / "anvil-1.18-debug")
    wanted = {place: str(tags["id"]) for place, tags in real.block_entities().items()}
    cells = np.s_[0:400, 70:71, 0:400]
    with craton.World.create(tmp_path, generator="void") as world:
        world.blocks[cells] = real.blocks[cells]
    found = craton.World.open(tmp_path).block_entities()
    assert len(set(wanted.values())) > 25
    assert {place: str(found[place]["id"]) for place in wanted} == wanted


def chest_with(slots):
    items = ", ".join(f'{{Slot: {slot}b, id: "stone", count: {slot + 1}}}' for slot in slots)
    return f"""{{id: "minecraft:chest", CustomName: '"Mine"', Items: [{items}]}}"""


@pytest.mark.parametrize(
    ("new", "entity", "slots"),
    [
        ("trapped_chest", "trapped_chest", [1, 20]),
        ("blue_shulker_box", "shulker_box", [1, 20]),
        ("barrel", "barrel", [1, 20]),
        ("hopper", "hopper", [1, 0]),
    ],
)
def test_keeping_properties_keeps_a_containers_contents(tmp_path, new, entity, slots):
    folder = own_world(tmp_path, 3955, [("chest", chest_with([1, 20]))])
    with craton.World.open(folder, "r+") as world:
        assert world.replace(ROW, "chest", new, keep_properties=True) == 1
    (tags,) = plain(stored(folder)["block_entities"])
    assert (tags["id"], tags["CustomName"]) == (f"minecraft:{entity}", '"Mine"')
    assert [(item["Slot"], item["count"]) for item in tags["Items"]] == list(
        zip(slots, [2, 21], strict=True)
    )


def test_keeping_properties_is_refused_where_it_would_drop_items(tmp_path):
    with craton.World.open(
        own_world(tmp_path, 3955, [("chest", chest_with(range(6)))]), "r+"
    ) as world:
        with pytest.raises(craton.RefusedError, match=r"\(0, 0, 0\) do not fit in the 5 slots"):
            world.replace(ROW, "chest", "hopper", keep_properties=True)
        assert len(world.block_entity(0, 0, 0)["Items"]) == 6


def one_item(kind, tag, item):
    stack = f'{{id: "minecraft:{item}", count: 1}}'
    value = f"[{stack[:-1]}, Slot: 3b}}]" if tag == "Items" else stack
    return f'{{id: "minecraft:{kind}", {tag}: {value}}}'


LOOT = '{id: "minecraft:chest", LootTable: "minecraft:chests/igloo_chest"}'


@pytest.mark.parametrize(
    ("old", "tag", "new", "new_tag", "item"),
    [
        ("chest", "Items", "decorated_pot", "item", "diamond"),
        ("chest", "Items", "jukebox[has_record=true]", "RecordItem", "music_disc_cat"),
        ("decorated_pot", "item", "chest", "Items", "diamond"),
        ("lectern", "Book", "chest", "Items", "written_book"),
        ("jukebox", "RecordItem", "decorated_pot", "item", "music_disc_cat"),
    ],
)
def test_a_single_stack_moves_between_kinds_of_holder(tmp_path, old, tag, new, new_tag, item):
    with craton.World.open(own_world(tmp_path, 3955, [(old, one_item(old, tag, item))]), "r+") as w:
        w.replace(ROW, old, new, keep_properties=True)
    (tags,) = plain(stored(tmp_path / "w")["block_entities"])
    stack = {"id": f"minecraft:{item}", "count": 1}
    assert tags[new_tag] == ([stack | {"Slot": 0}] if new_tag == "Items" else stack)
    assert (tags["id"], tag in tags) == (f"minecraft:{new.partition('[')[0]}", False)


@pytest.mark.parametrize(
    ("tags", "new"),
    [
        (chest_with([0, 1]), "decorated_pot"),
        (chest_with([0]), "jukebox[has_record=true]"),
        (one_item("chest", "Items", "music_disc_cat"), "jukebox"),
        (chest_with([0]), "oak_sign"),
        (chest_with([0]), "stone"),
        (LOOT, "furnace"),
    ],
)
def test_contents_that_the_new_block_cannot_hold_refuse_the_call(tmp_path, tags, new):
    with craton.World.open(own_world(tmp_path, 3955, [("chest", tags)]), "r+") as world:
        before = world.block_entity(0, 0, 0)
        with pytest.raises(craton.RefusedError, match=r"cannot hold the .* at \(0, 0, 0\)"):
            world.replace(ROW, "chest", new, keep_properties=True)
        assert world.get_block(0, 0, 0).name == "minecraft:chest"
        assert world.block_entity(0, 0, 0) == before


def test_a_loot_table_moves_to_a_block_that_can_have_one(tmp_path):
    with craton.World.open(own_world(tmp_path, 3955, [("chest", LOOT)]), "r+") as world:
        world.replace(ROW, "chest", "decorated_pot", keep_properties=True)
        assert world.block_entity(0, 0, 0)["LootTable"] == "minecraft:chests/igloo_chest"


def test_contents_stay_with_their_block_and_move_only_to_one_that_can_hold_them(tmp_path):
    blocks = [("oak_sign", NEW_SIGN)] + [("chest", chest_with([0]))] * 4
    with craton.World.open(own_world(tmp_path, 4671, blocks), "r+") as world:
        world.replace(ROW, "oak_sign", "birch_hanging_sign", keep_properties=True)
        world.set_block(1, 0, 0, "chest[facing=east]")
        world.blocks[2:3, 0:1, 0:1] = "chest[facing=west]"
        world.replace((3, 0, 0, 4, 1, 1), "chest", "barrel")
        world.replace((4, 0, 0, 5, 1, 1), "chest", "oak_sign")
        found = {x: tags for (x, _, _), tags in world.block_entities().items()}
    assert sorted(found) == [0, 1, 2]
    assert (found[0]["id"], lines_of(found[0], False)[0]) == ("minecraft:hanging_sign", "Shop")
    assert len(found[1]["Items"]) == len(found[2]["Items"]) == 1


@pytest.mark.parametrize(("version", "name"), [(2860, "minecraft:fortress"), (2975, "fortress")])
def test_an_older_chunk_keeps_only_the_tags_that_have_a_form_today(tmp_path, version, name):
    tags = parse_nbt("{structures: {References: {fortress: [L; 5L]}}, Lights: [[1s]]}")
    chunk = stored(own_world(tmp_path, version, [("stone", None)], **tags))
    assert ("Lights" in chunk, list(chunk["structures"]["References"])) == (False, [name])
