"""The table of item stacks."""

import nbtlib
import numpy as np
import pytest

from craton import World, worlds
from support import layouts
from support.tables import chunk, holder, rows, write_one_chunk

# The DataVersion, a stack's tags, and today's id.
IDS = [
    (0, "id: 5s, Damage: 2s", "birch_planks"),
    (0, "id: 5s, Damage: 0s", "oak_planks"),
    (0, "id: 276s, Damage: 40s", "diamond_sword"),
    (0, "id: 373s, Damage: 16385s", "splash_potion"),
    (0, "id: 383s, Damage: 92s", "cow_spawn_egg"),
    (0, "id: 355s, Damage: 0s", "red_bed"),
    (0, "id: 9001s, Damage: 3s", "craton:numeric_9001"),
    (1343, 'id: "minecraft:dye", Damage: 4s', "lapis_lazuli"),
    (1343, 'id: "minecraft:bed", Damage: 0s', "white_bed"),
    (1343, 'id: "minecraft:grass", Damage: 0s', "grass_block"),
    (1343, 'id: "minecraft:spawn_egg", Damage: 0s, tag: {EntityTag: {id: "bat"}}', "bat_spawn_egg"),
    (1343, 'id: "minecraft:spawn_egg", Damage: 0s, tag: {EntityTag: {id: "vex"}}', "vex_spawn_egg"),
    (1343, 'id: "examplemod:wool", Damage: 3s', "examplemod:wool"),
    (1631, 'id: "minecraft:stone_slab"', "smooth_stone_slab"),
    (1976, 'id: "minecraft:stone_slab"', "stone_slab"),
    (3337, 'id: "minecraft:grass"', "short_grass"),
    (4671, 'id: "minecraft:iron_chain"', "chain"),
    (4671, 'id: "minecraft:copper_spear"', "copper_spear"),
]


def test_stacks_of_every_version_have_the_ids_that_converting_gives_them(tmp_path):
    chunks = {}
    for cx, (version, tags, _) in enumerate(IDS):
        count = "count: 7" if version > 3837 else "Count: 7b"
        chest = holder("chest", 16 * cx, 1, 2, f"Items: [{{{tags}, {count}, Slot: 26b}}]")
        chunks[cx, 0] = chunk(version, cx, block_entities=[chest])
    layouts.write_region(tmp_path / "w", chunks)
    worlds.convert(tmp_path / "w", tmp_path / "converted")
    for name in ("w", "converted"):
        table = World.open(tmp_path / name, threads=1).items()
        assert rows(table, "id") == [case[-1] for case in IDS]
        assert set(rows(table, "y", "z", "holder", "slot", "count")) == {(1, 2, "chest", 26, 7)}
    stored = World.open(tmp_path / "w").items()["nbt"][0]
    assert stored == {"id": 5, "Damage": 2, "Count": 7, "Slot": 26}


def test_forges_item_numbers_get_the_names_in_level_dat(tmp_path):
    stacks = "Items: [{id: 4100s, Count: 1b, Slot: -56b}, {id: 1s, Count: 2b, Slot: 1b}]"
    write_one_chunk(tmp_path, 0, block_entities=[holder("IronChest.GOLD", 0, 0, 0, stacks)])
    names = nbtlib.parse_nbt('{ItemData: [{K: "\2examplemod:tin", V: 4100}]}')
    layouts.write_level(tmp_path, "{}", FML=names)
    world = World.open(tmp_path, "c")
    expected = [("IronChest.GOLD", 200, "examplemod:tin"), ("IronChest.GOLD", 1, "stone")]
    assert rows(world.items(), "holder", "slot", "id") == expected
    world.set_block(5, 30, 5, "glass")
    assert rows(world.items(), "holder", "slot", "id") == expected


def test_blocks_that_hold_one_stack_and_mods_inventories_count_but_empty_slots_do_not(tmp_path):
    new = [
        holder("minecraft:jukebox", 0, 0, 0, 'RecordItem: {id: "minecraft:music_disc_13"}'),
        holder("minecraft:lectern", 1, 0, 0, 'Book: {id: "minecraft:written_book", count: 1}'),
        holder("minecraft:decorated_pot", 2, 0, 0, 'item: {id: "minecraft:brick", count: 30}'),
        holder("mod:crate", 3, 0, 0, 'inventory: {Size: 9, Items: [{id: "mod:tin", Slot: 8}]}'),
        holder("minecraft:vault", 4, 0, 0, 'config: {key_item: {id: "minecraft:trial_key"}}'),
        holder("barrel", 5, 0, 0, 'Items: [{}, {id: "air"}, {id: "dirt", count: 0}]'),
        holder("barrel", 99, 0, 0, 'Items: [{id: "dirt"}]'),
    ]
    old = [
        holder("RecordPlayer", 16, 0, 0, "Record: 2257"),
        holder("RecordPlayer", 17, 0, 0, "Record: 2258, RecordItem: {id: 2258s, Count: 1b}"),
        holder("FlowerPot", 18, 0, 0, "Item: 38, Data: 0"),
    ]
    chunks = {(0, 0): chunk(3955, block_entities=new), (1, 0): chunk(0, 1, block_entities=old)}
    layouts.write_region(tmp_path, chunks)
    assert rows(World.open(tmp_path).items(), "x", "holder", "slot", "id", "count") == [
        (0, "jukebox", 0, "music_disc_13", 1),
        (1, "lectern", 0, "written_book", 1),
        (2, "decorated_pot", 0, "brick", 30),
        (3, "mod:crate", 8, "mod:tin", 1),
        (16, "jukebox", 0, "music_disc_cat", 1),
        (17, "jukebox", 0, "music_disc_blocks", 1),
    ]


def test_an_old_trapped_chest_is_known_by_its_block(tmp_path):
    numbers = np.ones(4096, np.uint8)
    numbers[[1, 2]] = 54, 146
    chests = [holder("Chest", x, 0, 0, "Items: [{id: 1s, Count: 1b}]") for x in (1, 2)]
    world = World.open(write_one_chunk(tmp_path, 0, block_entities=chests, numbers=numbers), "c")
    assert rows(world.items(), "holder") == ["chest", "trapped_chest"]
    world.set_block(5, 30, 5, "glass")
    assert rows(world.items(), "holder") == ["chest", "trapped_chest"]


OLD_BUNDLE = '{id: "bundle", Count: 1b, Slot: 5b, tag: {Items: [{id: "grass", Count: 1b}]}}'
NESTED = {
    3337: f"Count: 1b, tag: {{BlockEntityTag: {{Items: [{OLD_BUNDLE}]}}}}",
    3955: """components: {"minecraft:container": [{slot: 5, item: {id: "bundle",
        components: {"minecraft:bundle_contents": [{id: "short_grass"}]}}}]}""",
    4189: """components: {block_entity_data: {Items: [{Slot: 5b, id: "bundle",
        components: {bundle_contents: [{id: "short_grass"}]}}]}}""",
    4790: """components: {"minecraft:container": [{slot: 5, item: {id: "bundle",
        components: {"minecraft:bundle_contents": ["minecraft:short_grass"]}}}]}""",
}


@pytest.mark.parametrize("version", NESTED)
def test_nested_stacks_follow_the_one_that_holds_them(tmp_path, version):
    stacks = f'{{id: "red_shulker_box", Slot: 2b, {NESTED[version]}}}, {{id: "dirt", Slot: 3b}}'
    chest = holder("minecraft:chest", 1, 2, 3, f"Items: [{stacks}]")
    world = World.open(write_one_chunk(tmp_path, version, block_entities=[chest]))
    assert rows(world.items(), "id") == ["red_shulker_box", "dirt"]
    assert list(world.items()) == ["x", "y", "z", "holder", "slot", "id", "count", "nbt"]
    table = world.items(nested=True)
    assert rows(table, "depth", "holder", "slot", "id", "count") == [
        (0, "chest", 2, "red_shulker_box", 1),
        (1, "red_shulker_box", 5, "bundle", 1),
        (2, "bundle", 0, "short_grass", 1),
        (0, "chest", 3, "dirt", 1),
    ]
    assert set(rows(table, "x", "y", "z")) == {(1, 2, 3)}
    stored = [tags["id"].rpartition("_")[2] for tags in table["nbt"]]
    assert stored == ["box", "bundle", "grass", "dirt"]


def test_a_bundle_may_mix_bare_ids_with_whole_stacks(tmp_path):
    contents = '[{"": "minecraft:egg"}, {id: "minecraft:stick", count: 3}]'
    bundle = f'{{id: "bundle", components: {{"minecraft:bundle_contents": {contents}}}}}'
    write_one_chunk(tmp_path, 4790, block_entities=[holder("chest", 0, 0, 0, f"Items: [{bundle}]")])
    table = World.open(tmp_path).items(nested=True)
    assert rows(table, "slot", "id", "count")[1:] == [(0, "egg", 1), (1, "stick", 3)]
