"""The tables of entities and points of interest, in each form that Minecraft has stored them."""

import math

import nbtlib
import numpy as np
import pytest

from craton import World, worlds
from support import alpha, layouts
from support.tables import (
    chunk,
    compounds,
    mob,
    rows,
    write_entities,
    write_one_chunk,
    write_side_region,
)

# The DataVersion, the stored id and tags, and today's id.
IDS = [
    (0, "PigZombie", "", "zombified_piglin"),
    (0, "EntityHorse", "Type: 2", "mule"),
    (0, "EntityHorse", "Type: 0", "horse"),
    (0, "Skeleton", "SkeletonType: 1b", "wither_skeleton"),
    (0, "Skeleton", "SkeletonType: 0b", "skeleton"),
    (0, "Zombie", "IsVillager: 1b", "zombie_villager"),
    (0, "Guardian", "Elder: 1b", "elder_guardian"),
    (0, "Minecart", "Type: 1", "chest_minecart"),
    (0, "TwilightForest.Naga", "", "TwilightForest.Naga"),
    (510, "Zombie", "ZombieType: 6", "husk"),
    (1343, "minecraft:villager_golem", "", "iron_golem"),
    (1343, "examplemod:snowman", "", "examplemod:snowman"),
    (2230, "minecraft:zombie_pigman", "", "zombified_piglin"),
    (3955, "cow", "", "cow"),
    (3955, "minecraft:chest_boat", 'Type: "birch"', "chest_boat"),
    (4189, "minecraft:birch_chest_boat", "", "chest_boat"),
    (4189, "minecraft:bamboo_raft", "", "boat"),
    (4189, "examplemod:tin_boat", "", "examplemod:tin_boat"),
    (4189, "minecraft:creaking", "", "creaking"),
    (4325, "minecraft:lingering_potion", "", "potion"),
]


def test_entities_of_every_version_have_todays_ids_and_their_stored_nbt(tmp_path):
    chunks = {
        (cx, 0): chunk(version, cx, entities=[mob(stored, 16 * cx + 0.5, 3, 4.25, tags)])
        for cx, (version, stored, tags, _) in enumerate(IDS)
    }
    layouts.write_region(tmp_path, chunks)
    table = World.open(tmp_path, threads=1).entities()
    assert rows(table, "id") == [case[-1] for case in IDS]
    assert table["id"][0] == "minecraft:zombified_piglin"
    assert rows(table, "x", "y", "z") == [(16 * cx + 0.5, 3, 4.25) for cx in range(len(IDS))]
    assert [tags["id"] for tags in table["nbt"]] == [case[1] for case in IDS]


def test_passengers_and_old_mounts_have_rows(tmp_path):
    rider = mob("minecraft:skeleton", 1, 4, 1, 'Passengers: [{id: "minecraft:bat"}]')
    carrier = mob("minecraft:spider", 1, 3, 1, f"Passengers: [{rider}]")
    old = mob("Zombie", 17, 4, 1, f"Riding: {mob('Chicken', 17, 3, 1)}")
    layouts.write_region(tmp_path, {(0, 0): chunk(3955), (1, 0): chunk(0, 1, entities=[old])})
    write_entities(tmp_path, {(0, 0): [mob("minecraft:cow", 2, 2, 2), carrier]})
    table = World.open(tmp_path).entities()
    assert rows(table, "id", "y") == [
        *[("cow", 2), ("spider", 3), ("skeleton", 4), ("bat", 4)],
        *[("zombie", 4), ("chicken", 3)],
    ]
    assert table["nbt"][2] == table["nbt"][1]["Passengers"][0]
    assert table["nbt"][3] == {"id": "minecraft:bat"}
    assert table["nbt"][5]["id"] == "Chicken"


def test_an_entity_both_in_its_chunk_and_beside_it_has_one_row(tmp_path):
    both = mob("minecraft:pig", 1, 1, 1, "UUID: [I; 1, 2, 3, 4]")
    write_one_chunk(tmp_path, 3955, entities=[both, mob("minecraft:cat", 2, 2, 2)])
    write_entities(tmp_path, {(0, 0): [both, mob("minecraft:cow", 3, 3, 3)]})
    assert rows(World.open(tmp_path).entities(), "id") == ["pig", "cow", "cat"]


def test_entities_of_chunks_that_the_world_lacks_are_left_out(tmp_path):
    unfinished = chunk(3955, 1, entities=[mob("fox", 17, 1, 1)], Status='"minecraft:features"')
    layouts.write_region(tmp_path, {(0, 0): chunk(3955), (1, 0): unfinished})
    write_entities(tmp_path, {(cx, 0): [mob("cow", 16 * cx, 1, 1)] for cx in range(3)})
    assert rows(World.open(tmp_path).entities(), "id", "x") == [("cow", 0)]
    table = World.open(tmp_path, unfinished=True).entities()
    assert rows(table, "id", "x") == [("cow", 0), ("cow", 16), ("fox", 17)]


def test_a_box_takes_the_entities_whose_feet_are_in_its_cells(tmp_path):
    over_border = mob("boat", 15.9, 5, 0, f"Passengers: [{mob('pig', 16.2, 5, 0)}]")
    others = [mob("bat", 3.99, 400, 0), mob("item", 4, -90.5, 0), '{id: "marker"}', "{}"]
    layouts.write_region(tmp_path, {(0, 0): chunk(3955), (1, 0): chunk(3955, 1)})
    write_entities(tmp_path, {(0, 0): [over_border, *others]})
    world = World.open(tmp_path)

    def ids(box):
        return rows(world.entities(box), "id")

    assert ids(None) == ["boat", "pig", "bat", "item", "marker"]
    assert math.isnan(world.entities()["x"][-1])
    assert ids(np.s_[16:32, 0:16]) == ["pig"]
    assert ids(np.s_[0:4, 0:1]) == ["bat"]
    assert ids(np.s_[0:16, 0:6, 0:16]) == ["boat"]
    assert ids(np.s_[0:16, :5, 0:16]) == ["item"]
    assert ids(np.s_[0:32:4, 0:1]) == ["pig", "item"]
    assert ids(np.s_[0:0, 0:16]) == []
    assert ids((-29_000_000, -29_000_000, 16, 29_000_000)) == ["boat", "bat", "item"]


@pytest.mark.parametrize("layout", ["alpha", "mcregion"])
def test_the_oldest_worlds_have_entities_items_and_signs(tmp_path, layout):
    file = alpha.write_chunk(tmp_path / "alpha", 0, 0, alpha.stone_ground())
    root = nbtlib.load(file)
    root["Level"].update(
        xPos=nbtlib.Int(0),
        zPos=nbtlib.Int(0),
        Entities=compounds(mob("Sheep", 1, 60, 2)),
        TileEntities=compounds(
            '{id: "Chest", x: 1, y: 2, z: 3, Items: [{id: 35s, Damage: 14s, Count: 9b, Slot: 4b}]}',
            '{id: "Sign", x: 2, y: 2, z: 3, Text1: "a", Text2: "", Text3: "[b]", Text4: "1"}',
        ),
    )
    root.save()
    layouts.write_region(tmp_path / "mcregion", {(0, 0): root}, "mcr")
    world = World.open(tmp_path / layout)
    assert rows(world.entities(), "id", "y") == [("sheep", 60)]
    assert rows(world.items(), "holder", "slot", "id", "count") == [("chest", 4, "red_wool", 9)]
    assert rows(world.signs(), "x", "front") == [(2, "a\n\n[b]\n1")]
    assert rows(world.chunk_info(), "cx", "cz", "data_version") == [(0, 0, 0)]
    assert world.chunk_nbt(0, 0)["Level"]["Entities"][0]["id"] == "Sheep"


def test_entities_stay_listed_when_their_chunk_is_edited_saved_or_converted(tmp_path):
    old = chunk(1343, 1, entities=[mob("minecraft:xp_orb", 17, 1, 1)])
    layouts.write_region(tmp_path / "w", {(0, 0): chunk(3955), (1, 0): old})
    write_entities(tmp_path / "w", {(0, 0): [mob("minecraft:cow", 1, 1, 1)]})
    expected = [("cow", 1), ("experience_orb", 17)]
    worlds.convert(tmp_path / "w", tmp_path / "converted")
    for world in (World.open(tmp_path / "w", "c"), World.open(tmp_path / "converted", "r+")):
        world.blocks[0:32, 20, 0] = "glass"
        assert rows(world.entities(), "id", "x") == expected
        world.close()
    assert rows(World.open(tmp_path / "converted").entities(), "id", "x") == expected


def points(*records):
    listed = ", ".join(
        f'{{type: "minecraft:{name}", pos: [I; {x}, 2, 3], free_tickets: {free}}}'
        for name, x, free in records
    )
    return f"{{DataVersion: 3955, Sections: {{0: {{Valid: 1b, Records: [{listed}]}}}}}}"


def test_points_of_interest_follow_their_chunks_and_unsaved_edits(tmp_path):
    stone_and_bell = [layouts.entry("stone"), layouts.entry("bell")]
    cells = np.zeros((16, 16, 16), int)
    cells[2, 3, [1, 5]] = 1
    bells = layouts.chunk(sections=[layouts.section(0, stone_and_bell, cells.ravel())])
    layouts.write_region(tmp_path, {(0, 0): bells, (1, 0): chunk(3955, 1, Status='"features"')})
    records = {(0, 0): points(("meeting", 1, 30), ("meeting", 5, 31))}
    write_side_region(tmp_path, "poi", records | {(1, 0): points(("bee_nest", 17, 0))})

    def listed(world, box=None):
        return rows(world.points_of_interest(box), "id", "x", "y", "z", "free_tickets")

    world = World.open(tmp_path, "c")
    assert listed(world) == [("meeting", 1, 2, 3, 30), ("meeting", 5, 2, 3, 31)]
    assert listed(world, np.s_[2:16, 0:16]) == [("meeting", 5, 2, 3, 31)]
    assert listed(World.open(tmp_path, unfinished=True))[2:] == [("bee_nest", 17, 2, 3, 0)]
    world.set_block(1, 2, 3, "stone")
    world.set_block(7, 40, 3, "lectern")
    assert set(listed(world)) == {("meeting", 5, 2, 3, 31), ("librarian", 7, 40, 3, 1)}
