import gzip
import re

import nbtlib
import numpy as np
import pytest

import craton
from craton import worlds
from support import alpha, contents
from support.block_entities import write_world
from support.packs import GREEN, cube_block, write_pack


def test_chunks_are_found_by_their_base_36_names(tmp_path):
    places = [(-1, -1), (-100, 37), (1_000_000, -64)]
    for cx, cz in places:
        ids, data = alpha.stone_ground(), np.zeros((16, 128, 16), np.uint8)
        ids[1, 70:72, 2], data[1, 70:72, 2] = 35, (14, 11)
        ids[0, 0, 0] = 89
        alpha.write_chunk(tmp_path, cx, cz, ids, data)
    (tmp_path / "1r" / "1r" / "c.-1.-1.dat.bak").write_text("not a chunk")
    world = craton.World.open(tmp_path)
    assert world.chunks().tolist() == sorted(map(list, places))
    for cx, cz in places:
        names = [world.get_block(cx * 16 + 1, y, cz * 16 + 2).name for y in (70, 71)]
        assert names == ["minecraft:red_wool", "minecraft:blue_wool"]


@pytest.mark.parametrize(
    ("other_id", "choice", "name"),
    [
        (84, "auto", "red_wool"),
        (89, "auto", "lapis_ore"),
        (84, "minecraft", "lapis_ore"),
        (89, "mccpp", "red_wool"),
    ],
)
def test_id_21_is_cloth_only_in_mccpp_worlds(tmp_path, other_id, choice, name):
    ids = alpha.stone_ground()
    ids[0, 0:2, 0] = 21, other_id
    alpha.write_chunk(tmp_path, 0, 0, ids)
    assert (
        craton.World.open(tmp_path, id_table=choice).get_block(0, 0, 0).name == f"minecraft:{name}"
    )


def test_an_unknown_id_keeps_its_number_and_is_drawn(tmp_path):
    ids = np.zeros((16, 128, 16), np.uint8)
    ids[3, 3, 3] = 253
    alpha.write_chunk(tmp_path, 0, 0, ids)
    world = craton.World.open(tmp_path)
    assert str(world.get_block(3, 3, 3)) == "craton:numeric_253[data=0]"
    assert world.mesh([(0, 0)]).quad_count == 6


def test_it_is_not_written_to_unless_that_is_asked_for(tmp_path):
    alpha.write_chunk(tmp_path, 0, 0, alpha.stone_ground())
    before = contents(tmp_path)
    with craton.World.open(tmp_path) as world:
        for change in (
            lambda: world.set_block(0, 0, 0, "dirt"),
            lambda: world.generate([(5, 5)]),
            world.save,
        ):
            with pytest.raises(craton.RefusedError, match="read-only"):
                change()
        assert world.get_block(99, 5, 99).name == "minecraft:air"
        assert world.chunks().tolist() == [[0, 0]]
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[: len(data) // 2], "gzip data is cut off"),
        (lambda data: b"", "gzip data is cut off"),
        (lambda data: gzip.compress(gzip.decompress(data)[:500]), "NBT is cut off"),
        (lambda data: gzip.compress(b"\x0a\0\0\0"), "no Blocks of 32768 bytes"),
        (lambda data: gzip.compress(bytes(65 << 20), 1), "inflates past 64 MiB"),
    ],
    ids=["half", "empty", "short NBT", "no blocks", "bomb"],
)
def test_a_damaged_chunk_is_named_and_costs_no_other(tmp_path, spoil, cause):
    alpha.write_chunk(tmp_path, 0, 0, alpha.stone_ground())
    path = alpha.write_chunk(tmp_path, 1, 0, alpha.stone_ground())
    path.write_bytes(spoil(path.read_bytes()))
    world = craton.World.open(tmp_path)
    assert world.sky_light[15, 60, 0] == 15
    with pytest.raises(craton.DamagedError, match=f"{re.escape(str(path))}: .*{cause}"):
        world.count_blocks()


@pytest.fixture
def old_world(tmp_path):
    """Minecraft's, with a chest, a pig, tags of its own, and bits that no state stands for."""
    ids, data = alpha.stone_ground(), np.zeros((16, 128, 16), np.uint8)
    ids[1, 60:63, 1], data[1, 60:63, 1] = (54, 18, 8), (2, 8, 0)
    ids[2, 60, 2], data[2, 60, 2] = 54, 3
    for cx in (0, 1):
        with nbtlib.load(alpha.write_chunk(tmp_path, cx, 0, ids, data)) as root:
            root["Mine"] = nbtlib.Int(7)
            root["Level"].update(
                nbtlib.parse_nbt("""{LastUpdate: 99L, Entities: [{id: "Pig"}],
                TileEntities: [{id: "Chest", x: 1, y: 60, z: 1},
                {id: "Chest", x: 2, y: 60, z: 2}]}""")
            )
    nbtlib.File(nbtlib.parse_nbt("{Data: {RandomSeed: 5L}}")).save(
        tmp_path / "level.dat", gzipped=True
    )
    return tmp_path


def test_an_edit_in_place_changes_its_cells_and_keeps_all_else(old_world):
    path, before = old_world / "0" / "0" / "c.0.0.dat", contents(old_world)
    old = nbtlib.load(path)
    with craton.World.open(old_world, "r+") as world:
        world.set_block(15, 70, 3, "glowstone")
        world.set_block(2, 60, 2, "blue_wool")
        assert world.get_block(500, 0, 0).name == "minecraft:air"
    new, after = nbtlib.load(path), contents(old_world)
    assert after.keys() == before.keys()
    assert [str(name) for name in after if after[name][1] != before[name][1]] == ["0/0/c.0.0.dat"]
    assert (new["Mine"], new["Level"]["LastUpdate"]) == (7, 99)
    assert new["Level"]["Entities"] == old["Level"]["Entities"]
    assert list(new["Level"]["TileEntities"]) == [old["Level"]["TileEntities"][0]]
    glowstone, wool = (15 * 16 + 3) * 128 + 70, (2 * 16 + 2) * 128 + 60
    for name, changes in [("Blocks", {wool: 35, glowstone: 89}), ("Data", {wool // 2: 11})]:
        was, now = np.array(old["Level"][name]), np.array(new["Level"][name])
        assert {index: now[index] for index in np.flatnonzero(was != now)} == changes
    assert np.array(new["Level"]["BlockLight"]).view(np.uint8)[glowstone // 2] == 0xEF


def test_a_block_that_the_format_cannot_hold_is_refused_by_name_and_changes_nothing(old_world):
    before = contents(old_world)
    with craton.World.open(old_world, "r+") as world:
        ids = np.full((20, 1, 1), world.states.id("dirt"))
        ids[19] = world.states.id("deepslate")
        with craton.World.create(generator="flat") as other:
            other.set_block(1, 64, 0, "deepslate")
            structure = other.copy(np.s_[0:2, 64:65, 0:1])
        for change in (
            lambda: world.set_block(0, 70, 0, "deepslate"),
            lambda: world.paste(structure, 0, 70, 0),
            lambda: world.place_block(0, 60, 0, "deepslate"),
            lambda: world.blocks.__setitem__(np.s_[0:20, 70:71, 0:1], ids),
        ):
            with pytest.raises(
                craton.RefusedError, match="Alpha world cannot hold minecraft:deepslate"
            ):
                change()
    assert contents(old_world) == before


def test_an_mccpp_world_goes_on_flat_and_stays_mccpps(tmp_path):
    alpha.write_chunk(tmp_path, 0, 0, alpha.stone_ground())
    with craton.World.open(tmp_path, "r+") as world:
        with pytest.raises(craton.RefusedError, match="already open for writing"):
            craton.World.open(tmp_path, "r+")
        with pytest.raises(
            craton.RefusedError, match="MC-CPP world cannot hold minecraft:glowstone"
        ):
            world.set_block(0, 70, 0, "glowstone")
        world.set_block(-16, 65, -16, "red_wool")
    column = nbtlib.load(tmp_path / "1r" / "1r" / "c.-1.-1.dat")["Level"]["Blocks"][58:67]
    assert np.array(column).tolist() == [1, 1, 3, 3, 3, 3, 2, 21, 0]
    assert craton.World.open(tmp_path).get_block(-16, 65, -16).name == "minecraft:red_wool"


def test_a_packs_own_id_does_not_turn_an_mccpp_world_into_minecrafts(tmp_path):
    packs = [write_pack(tmp_path / "pack", cube_block("lime", GREEN, "numeric_id: 90"))]
    alpha.write_chunk(tmp_path / "w", 0, 0, alpha.stone_ground())
    with craton.World.open(tmp_path / "w", "r+", packs=packs) as world:
        world.set_block(0, 70, 0, "test:lime")
        world.set_block(1, 70, 0, "red_wool")
    world = craton.World.open(tmp_path / "w", packs=packs)
    assert [world.get_block(x, 70, 0).name for x in (0, 1)] == ["test:lime", "minecraft:red_wool"]


def test_a_note_is_refused_where_it_would_be_lost(old_world):
    with craton.World.open(old_world, "r+") as world:
        world.set_block(0, 70, 0, "note_block")
        with pytest.raises(craton.RefusedError, match="cannot hold minecraft:note_block"):
            world.set_block(0, 70, 0, "note_block[note=17]")


def test_the_player_comes_back_in_place_and_a_refused_block_does_not_end_the_game(old_world):
    level = (old_world / "level.dat").read_bytes()
    with craton.World.open(old_world, "r+") as world:
        game = craton.Game(world, distance=1)
        game.player.position, game.player.pitch, game.player.held = (8.5, 60, 8.5), 40, "deepslate"
        with pytest.raises(craton.RefusedError, match="cannot hold minecraft:deepslate"):
            game.step(3, use=True)
    with craton.World.open(old_world) as world:
        assert (world.time, craton.Game(world, distance=1).player.position) == (3, (8.5, 60, 8.5))
        assert (len(world.chunks()), "minecraft:deepslate" in world.count_blocks()) == (2, False)
    assert (old_world / "level.dat").read_bytes() == level


def test_fences_meet_across_the_edges_of_chunks(tmp_path):
    ids = np.zeros((16, 128, 16), np.uint8)
    ids[:, 5, 0] = ids[0, 5, :] = 85
    for cx, cz in [(0, 0), (-1, 0), (0, -1)]:
        alpha.write_chunk(tmp_path, cx, cz, ids)
    world = craton.World.open(tmp_path)
    for x, z, sides in [
        (0, 0, "east north south west"),
        (-1, 0, "east west"),
        (0, -1, "north south"),
        (15, 0, "west"),
    ]:
        properties = world.get_block(x, 5, z).properties
        assert [side for side, value in properties.items() if value == "true"] == sides.split()


def test_doors_and_turned_blocks_come_back(old_world):
    with craton.World.open(old_world, "r+") as world:
        for x, look in enumerate(["north", "north", "east", "west"], start=14):
            assert world.place_block(x, 60, 8, "oak_door", look=look)
            assert world.place_block(x, 60, 12, "oak_stairs", look=look)
        world.use_block(14, 60, 8)
        built = world.blocks[14:18, 60:62, 8:13]
    assert np.array_equal(craton.World.open(old_world).blocks[14:18, 60:62, 8:13], built)


def test_a_mods_block_entity_and_a_tick_that_craton_does_not_run_outlast_an_edit(old_world):
    path = old_world / "0" / "0" / "c.0.0.dat"
    kept = nbtlib.parse_nbt("""{TileEntities: [{id: "Macerator", x: 1, y: 60, z: 1, fuel: 3s}],
        TileTicks: [{i: 18, t: 5, x: 1, y: 61, z: 1}]}""")
    with nbtlib.load(path) as root:
        root["Level"].update(kept)
    with craton.World.open(old_world, "r+") as world:
        world.set_block(15, 70, 3, "glowstone")
    assert {name: nbtlib.load(path)["Level"][name] for name in kept} == kept


def test_a_lossy_conversion_keeps_what_is_solid_and_what_is_wet(void, tmp_path):
    for x, block in enumerate(["deepslate", "kelp", "wither_rose"]):
        void.set_block(x, 5, 0, block)
    void.save(tmp_path / "new")
    worlds.convert(tmp_path / "new", tmp_path / "old", to="alpha", lossy=True)
    old = craton.World.open(tmp_path / "old")
    names = [old.get_block(x, 5, 0).name.removeprefix("minecraft:") for x in range(3)]
    assert names == ["stone", "water", "air"]


MODERN = [
    (
        "chest",
        """{id: "minecraft:chest", Items: [{Slot: 2b, id: "minecraft:red_wool", count: 40},
        {Slot: 3b, id: "minecraft:bow", count: 1, components: {"minecraft:damage": 9}}]}""",
    ),
    (
        "oak_sign",
        """{id: "minecraft:sign", front_text: {messages:
        ['"a"', '{"text":"b","extra":["c"]}', '""', '""']}}""",
    ),
    ("spawner", '{id: "minecraft:mob_spawner", SpawnData: {entity: {id: "minecraft:creeper"}}}'),
]
IN_ALPHAS_FORM = [
    """{id: "Chest", x: 0, y: 0, z: 0, Items: [{Slot: 2b, id: 35s, Count: 40b, Damage: 14s},
        {Slot: 3b, id: 261s, Count: 1b, Damage: 9s}]}""",
    '{id: "Sign", x: 1, y: 0, z: 0, Text1: "a", Text2: "bc", Text3: "", Text4: ""}',
    '{id: "MobSpawner", x: 2, y: 0, z: 0, EntityId: "Creeper"}',
]
TOO_NEW = """{id: "minecraft:chest", Items: [{Slot: 0b, id: "minecraft:mace", count: 1},
    {Slot: 1b, id: "minecraft:stone", count: 1}]}"""


def tile_entities(folder):
    found = nbtlib.load(folder / "0" / "0" / "c.0.0.dat")["Level"]["TileEntities"]
    return sorted(found, key=lambda tags: (tags["y"], tags["x"]))


def test_converting_to_alpha_writes_contents_in_its_form_and_counts_those_it_cannot(tmp_path):
    write_world(tmp_path / "new", 3955, [*MODERN, ("chest", TOO_NEW)])
    report = worlds.convert(tmp_path / "new", tmp_path / "old", to="alpha")
    *whole, cut = tile_entities(tmp_path / "old")
    assert whole == [nbtlib.parse_nbt(tags) for tags in IN_ALPHAS_FORM]
    assert [item["id"] for item in cut["Items"]] == [1]
    assert (report["block_entities"], report["dropped"]["contents_of_block_entities"]) == (4, 1)


def test_editing_in_place_keeps_and_adds_block_entities_in_alphas_form(old_world, tmp_path_factory):
    own = nbtlib.parse_nbt("""{id: "Chest", x: 9, y: 1, z: 0,
        Items: [{Slot: 0b, id: 276s, Count: 1b, Damage: 0s, tag: {mine: 1b}}]}""")
    with nbtlib.load(old_world / "0" / "0" / "c.0.0.dat") as root:
        root["Level"]["TileEntities"] = nbtlib.List([own])
    folder = write_world(tmp_path_factory.mktemp("new"), 3955, [*MODERN, ("chest", TOO_NEW)])
    source = craton.World.open(folder)
    with craton.World.open(old_world, "r+") as world:
        world.paste(source.copy((0, 0, 0, 3, 1, 1)), 0, 0, 0)
        with pytest.raises(craton.RefusedError, match=r"minecraft:mace.*\(5, 5, 5\)"):
            world.paste(source.copy((3, 0, 0, 4, 1, 1)), 5, 5, 5)
        world.set_block(0, 70, 0, "furnace")
    furnace = nbtlib.parse_nbt('{id: "Furnace", x: 0, y: 70, z: 0, Items: []}')
    assert tile_entities(old_world) == [*map(nbtlib.parse_nbt, IN_ALPHAS_FORM), own, furnace]
