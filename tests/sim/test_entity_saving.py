"""Entities in saves, snapshots and recordings, and under edits between ticks."""

import pickle
import random
import shutil

import nbtlib
import pytest

import craton
from support import REPOSITORY, alpha, minecraft, tables
from support.entities import STILL, lying, state_of, survival_game, survival_world
from support.playing import GROUND, standing
from support.saves import roots_in

FLOOR = 16  # of support.minecraft's worlds


def stored(folder):
    return [entity for root in roots_in(folder / "entities") for entity in root["Entities"]]


def stored_counts(world):
    return sorted(int(tags["Item"]["count"]) for tags in world.entities()["nbt"])


def test_entities_are_saved_in_minecrafts_form(tmp_path):
    game = survival_game(tmp_path / "w")
    item = game.spawn("item", 20.5, 80, -3.25, item="iron_axe", velocity=(2, 0, 0))
    game.spawn("tnt", 20.5, GROUND, -9)
    game.step(30)
    position, uuid = item.position, item.uuid
    game.world.save()
    dropped, tnt = stored(tmp_path / "w")
    assert (dropped["id"], tnt["id"]) == ("minecraft:item", "minecraft:tnt")
    assert dropped["Item"].snbt() == '{id: "minecraft:iron_axe", count: 1}'
    assert tuple(dropped["Pos"]) == position
    assert dropped["UUID"].tobytes() == uuid.bytes
    assert uuid.version == 4
    shorts = [dropped["Age"], dropped["Health"], dropped["PickupDelay"], tnt["fuse"]]
    assert [each.snbt() for each in shorts] == ["10s", "5s", "0s", "70s"]
    assert dropped["Rotation"].snbt() == "[0.0f, 0.0f]"


def scatter(game, rng):
    """Items and TNT that fly over chunks' borders and out of the ticking area."""
    for _ in range(rng.randrange(1, 8)):
        x, z = rng.choice([15, 16, 47, -31]) + rng.random(), rng.uniform(-1, 1)
        velocity = [rng.uniform(-8, 8) * (rng.random() < 0.5) for _ in range(3)]
        if rng.random() < 0.08:
            game.spawn("tnt", x, GROUND, z + 6, velocity=velocity, fuse=rng.randrange(1, 60))
        else:
            item, count = rng.choice(["stick", "egg"]), rng.randrange(1, 12)
            game.spawn("item", x, GROUND + 1, z, item=item, count=count, velocity=velocity)


def play(game, seed, interrupt=lambda game: game):
    rng = random.Random(seed)
    game.world.blocks[12:20, GROUND - 1, -3:0] = "ice"
    game.world.blocks[12:20, GROUND - 2 : GROUND, 1:3] = "water"
    states = []
    for _ in range(14):
        scatter(game, rng)
        game = interrupt(game)
        scatter(game, rng)
        if rng.random() < 0.3:
            game.player.position = (rng.choice([0.5, 14.5, 17.5, 60.5]), GROUND, -1.5)
        if rng.random() < 0.3:
            game.world.set_block(rng.randrange(14, 18), GROUND - rng.randrange(2), 0, "glass")
        game.step(rng.randrange(1, 40))
        states.append(state_of(game))
        game = interrupt(game)
    return game, states


def restored(game):
    snapshot = game.snapshot()
    game.spawn("item", 15.5, GROUND, 0.5, item="apple")
    game.step(7)
    game.restore(snapshot)
    return game


def unpickled(game):
    other = standing(survival_world(damage=False))
    other.restore(pickle.loads(pickle.dumps(game.snapshot())))
    game.world.close()
    return other


@pytest.mark.parametrize(("seed", "interrupt"), [(1, restored), (2, restored), (3, unpickled)])
def test_a_snapshot_changes_nothing_that_later_ticks_do(seed, interrupt):
    game, expected = play(survival_game(damage=False), seed)
    other, states = play(survival_game(damage=False), seed, interrupt)
    assert states == expected
    assert len(expected[-1]) > 10
    assert sorted(other.world.entities()["x"]) == sorted(game.world.entities()["x"])
    uuids = [tuple(tags["UUID"]) for tags in game.world.entities()["nbt"]]
    assert len(set(uuids)) == len(uuids)


def test_a_recording_replays_its_entities(tmp_path):
    world = survival_world(tmp_path / "w", damage=False)
    standing(world).spawn("item", 70.5, 90, 0.5, item="apple")
    world.save()
    world.unload(world.chunks())
    game, _ = play(standing(world, record=tmp_path / "a.rec"), 4)
    game.player.position = (60.5, GROUND, 0.5)
    game.step(100)
    game.stop_recording()
    assert lying(game)["apple"] == 1
    assert state_of(craton.Game.replay(tmp_path / "a.rec", distance=1)) == state_of(game)


def test_reopening_changes_nothing_that_later_ticks_do(tmp_path):
    game = survival_game(tmp_path / "w")
    for seed in range(6):
        scatter(game, random.Random(seed))
    game.step(10)
    game.world.save()
    game.step(100)
    expected = state_of(game)
    game.world.rollback()
    game.step(100)
    assert state_of(game) == expected
    game.world.rollback()
    game.world.close()
    with craton.World.open(tmp_path / "w", "r+") as world:
        game = craton.Game(world, distance=1)
        game.step(100)
        assert state_of(game) == expected


def test_entities_freeze_beyond_the_simulation_distance():
    game = survival_game()
    item = game.spawn("item", 47, 100, 0.5, item="stick", velocity=(10, 0, 0))
    game.step(60)
    x, y, _ = item.position
    assert (game.entities, 48 < x < 48.5, y > 99) == ([], True, True)
    game.player.position = (900, GROUND, 0)
    game.step(60)
    assert item.position == (x, y, 0.5)
    game.player.position = (20, GROUND, 0)
    game.step(200)
    assert game.entities == [item]
    assert item.position[1] == GROUND


def test_a_snapshot_is_not_changed_by_a_later_save(tmp_path):
    game = survival_game(tmp_path / "w")
    game.spawn("item", 20.5, GROUND, 0.5, item="stick", count=2)
    game.world.save()
    game.world.unload(game.world.chunks())
    snapshot = game.snapshot()
    pickled = pickle.dumps(snapshot)
    for wanted in (snapshot, pickle.loads(pickled)):
        game.spawn("item", 25.5, GROUND, 0.5, item="stick", count=3)
        game.spawn("item", 5.5, GROUND, 9.5, item="stick", count=4)
        game.world.save()
        game.world.unload(game.world.chunks())
        game.restore(wanted)
        assert lying(game) == {"stick": 2}
    other = survival_game()
    other.restore(pickle.loads(pickled))
    assert lying(other) == {"stick": 2}


def test_edits_between_ticks_see_and_keep_the_entities(tmp_path):
    game = survival_game(tmp_path / "w")
    world = game.world
    item = game.spawn("item", 20.5, GROUND, 4.5, item="stick", count=2)
    structure = world.copy((20, GROUND, 4, 21, GROUND + 1, 5))
    game.spawn("item", 28.5, GROUND, 4.5, item="stick", count=3)
    world.paste(structure, 24, GROUND, 4)
    game.step(3)
    assert lying(game) == {"stick": 7}
    assert item.position == (20.5, GROUND, 4.5)
    game.spawn("item", 4.5, GROUND, 9.5, item="stick", count=5)
    world.unload(world.chunks())
    assert lying(game) == {"stick": 12}
    game.step(3)
    world.delete_chunks([(1, 0)])
    game.step(3)
    assert (lying(game), stored_counts(world)) == ({"stick": 5}, [5])
    world.rollback()
    assert (lying(game), stored_counts(world)) == ({"stick": 12}, [2, 2, 3, 5])


def foreign_item(x, y, more="OnGround: 1b", stack='id: "minecraft:apple", count: 3'):
    common = f"UUID: [I; 1, 2, 3, {x}], Age: 5990s, Motion: [0.01d, -0.04d, 0d], Mod: 7b"
    return tables.mob("minecraft:item", x + 0.5, y, 8.5, f"{common}, Item: {{{stack}}}, {more}")


COW = tables.mob("minecraft:cow", 3, FLOOR, 3, "UUID: [I; 9, 9, 9, 9]")


def foreign_world(folder, *entities, version=3955):
    minecraft.write_world(folder, version, radius=1)
    tables.write_entities(folder, {(0, 0): entities}, version)
    return folder


def playing_in(world, game_mode, x=-8.5):
    world.game_mode = game_mode
    world.rules.update(STILL)
    game = craton.Game(world, distance=1)
    game.player.position = (x, FLOOR, 8.5)
    return game


@pytest.mark.parametrize(("game_mode", "left"), [("creative", 3), ("survival", 0)])
def test_imported_entities_do_not_rewrite_their_chunk_by_themselves(tmp_path, game_mode, left):
    entities = [COW, foreign_item(4, FLOOR), foreign_item(15, 30, "OnGround: 0b")]
    folder = foreign_world(tmp_path / "w", *entities, foreign_item(5, FLOOR))
    before = minecraft.records(folder)
    with craton.World.open(folder, "r+") as world:
        game = playing_in(world, game_mode)
        game.step(200)
        assert [entity.position[1] for entity in game.entities] == [FLOOR] * left
        world.save()
    assert minecraft.records(folder) == before


def test_a_save_of_changes_shadows_a_chunk_only_once_its_item_is_taken(tmp_path):
    original = foreign_world(tmp_path / "w", COW, foreign_item(4, 30, "OnGround: 0b"))
    fixture = REPOSITORY / "tests/storage/fixtures/format-1-changes/save"
    changes = shutil.copytree(fixture, tmp_path / "changes")
    shutil.rmtree(changes / "region")
    craton.worlds.relink(changes, original, force=True)
    with craton.World.open(changes, "r+") as world:
        game = playing_in(world, "creative")
        game.step(120)
        assert [entity.position for entity in game.entities] == [(4.5, FLOOR, 8.5)]
        game.player.position = (4.5, FLOOR, 8.5)
        game.step(3)
        world.save()
        assert (game.player.inventory.count("apple"), minecraft.records(changes)) == (0, {})
        world.game_mode = "survival"
        game.step(3)
        world.save()
    with craton.World.open(changes, "r+") as world:
        game = playing_in(world, "creative")
        assert (game.entities, game.player.inventory.count("apple")) == ([], 3)
        assert list(world.entities()["id"]) == ["minecraft:cow"]


def test_imported_tnt_waits_in_creative(tmp_path):
    tnt = tables.mob("minecraft:tnt", 8, FLOOR, 8, "fuse: 2s")
    with craton.World.open(foreign_world(tmp_path / "w", tnt), "c") as world:
        game = playing_in(world, "creative")
        game.step(30)
        assert [entity.fuse for entity in game.entities] == [6]
        world.game_mode = "survival"
        game.step(6)
        assert "explode" in [event.kind for event in game.events]


def test_a_chunk_that_is_edited_in_place_keeps_its_version_and_tags(tmp_path):
    named = 'id: "minecraft:apple", Count: 3b, tag: {Mine: 1b}'
    entities = [foreign_item(4, FLOOR, stack=named), COW, foreign_item(12, FLOOR, stack=named)]
    folder = foreign_world(tmp_path / "w", *entities, version=3337)
    with craton.World.open(folder, "r+") as world:
        game = playing_in(world, "survival", x=4.5)
        game.step(3)
        world.game_mode = "creative"
        game.spawn("tnt", 8, FLOOR, 14)
        with pytest.raises(craton.RefusedError, match=r"1\.19\.4 has no item minecraft:mace"):
            game.spawn("item", 8, FLOOR, 1, item="mace")
        with pytest.raises(craton.RefusedError, match=r"chunk \(2, 0\) cannot store entities"):
            game.spawn("item", 40, FLOOR, 1, item="stick")
        walled = game.spawn("item", 30, FLOOR + 2, 1, item="stick", velocity=(20, 0, 0))
        game.step(30)
        assert 31 < walled.position[0] < 32
        assert game.player.inventory.count("apple") == 3
        world.save()
    record = minecraft.read(folder, 0, 0, "entities")
    cow, apples, tnt = record["Entities"]
    assert (record["DataVersion"], tnt["Fuse"]) == (3337, 70)
    assert cow == nbtlib.parse_nbt(COW)
    original = nbtlib.parse_nbt(entities[2])
    assert apples["Age"] == original["Age"] + 1
    for name in ("UUID", "Item", "Mod", "Pos"):
        assert apples[name].snbt() == original[name].snbt()


@pytest.mark.parametrize("version", [2975, 3337, 4671])
def test_converting_to_a_chunks_version_and_back_changes_nothing(tmp_path, version):
    def run(folder, interrupt):
        with craton.World.open(foreign_world(folder, COW, version=version), "r+") as world:
            game = playing_in(world, "survival")
            for x in (15.5, 15.8, 15.9):
                game.spawn("item", x, FLOOR + 1, 2, item="egg", count=6, velocity=(1, 0, 0))
            game.spawn("tnt", 3, FLOOR, 2)
            game.step(5)
            interrupt(game).step(60)
            return state_of(game)

    expected = run(tmp_path / "a", lambda game: game)
    assert len(expected) == 3
    assert run(tmp_path / "b", lambda game: game.restore(game.snapshot()) or game) == expected


def test_entities_that_make_no_sense_are_left_as_they_are(tmp_path):
    odd = [
        foreign_item(40, FLOOR),
        foreign_item(4, FLOOR, f"Passengers: [{COW}]"),
        foreign_item(5, FLOOR, stack=""),
        '{id: "minecraft:tnt", Pos: [1d, 2d]}',
    ]
    with craton.World.open(foreign_world(tmp_path / "w", *odd), "r+") as world:
        game = playing_in(world, "survival")
        item = game.spawn("item", 8, FLOOR, 8, item="stick")
        game.step(300)
        assert game.entities == [item]
        world.save()
    assert stored(tmp_path / "w")[:4] == [nbtlib.parse_nbt(each) for each in odd]


def test_a_damaged_record_is_not_written_over(tmp_path):
    folder = minecraft.write_world(tmp_path / "w", radius=1)
    tables.write_side_region(folder, "entities", {(0, 0): b"\x0a\x00\x00\x09"})
    before = minecraft.records(folder)
    with craton.World.open(folder, "r+") as world:
        game = playing_in(world, "survival")
        game.step(3)
        with pytest.raises(craton.RefusedError, match="cannot store entities"):
            game.spawn("item", 8, FLOOR, 8, item="stick")
        world.save()
    assert minecraft.records(folder) == before


def test_a_blast_in_an_imported_chunk_drops_what_collapses(tmp_path):
    folder = foreign_world(tmp_path / "w")
    with craton.World.open(folder, "r+") as world:
        world.blocks[15, FLOOR : FLOOR + 12, 8] = "sugar_cane"
        world.save()
    with craton.World.open(folder, "r+") as world:
        game = playing_in(world, "survival")
        game.spawn("tnt", 16.5, FLOOR, 8.5, fuse=1)
        game.step(3)
        assert lying(game)["sugar_cane"] == 12


def test_an_alpha_world_refuses_entities(tmp_path):
    alpha.write_chunk(tmp_path / "w", 0, 0, alpha.stone_ground())
    with craton.World.open(tmp_path / "w", "r+") as world:
        game = craton.Game(world, distance=1)
        with pytest.raises(craton.RefusedError, match="cannot store entities"):
            game.spawn("item", 8, 100, 8, item="stick")
        game.player.inventory.add("stick")
        before = list(game.player.inventory)
        assert not game.player.act(craton.Action.drop(0))
        assert list(game.player.inventory) == before


@pytest.mark.parametrize(
    ("version", "tags"),
    [
        (0, 'id: "Item", Item: {id: 260s, Count: 3b, Damage: 0s}'),
        (1343, 'id: "minecraft:item", Item: {id: "minecraft:apple", Count: 3b, Damage: 0s}'),
    ],
)
def test_an_old_item_keeps_its_uuid_and_tags(tmp_path, version, tags):
    old = f"{{{tags}, Pos: [8d, 16d, 8d], UUIDMost: 1L, UUIDLeast: 2L, Mod: 7b}}"
    tables.write_one_chunk(tmp_path / "w", version, entities=[old])
    with craton.World.open(tmp_path / "w", "c") as world:
        game = playing_in(world, "survival")
        game.step(3)
        (item,) = game.entities
        assert (item.uuid.int, item.stack) == (1 << 64 | 2, craton.Stack("apple", 3))
        (tags,) = world.entities()["nbt"]
        assert (tags["Mod"], tags["Age"], list(tags["UUID"])) == (7, 1, [0, 1, 0, 2])


def test_the_world_ticks_its_saved_entities_with_no_player(tmp_path):
    game = survival_game(tmp_path / "w")
    game.spawn("item", 20.5, 90, 4.5, item="stick")
    game.world.save()
    game.world.close()
    with craton.World.open(tmp_path / "w", "r+") as world:
        world.tick(300, (0, 60, 0, 32, 100, 16))
        assert list(world.entities()["y"]) == [GROUND]
        world.tick(18000, (0, 60, 0, 32, 100, 16))
        assert list(world.entities()["y"]) == []


@pytest.mark.parametrize(("version", "name"), [(3955, "chain"), (4671, "iron_chain")])
def test_an_item_is_stored_under_its_versions_name(tmp_path, version, name):
    with craton.World.open(foreign_world(tmp_path / "w", version=version), "r+") as world:
        playing_in(world, "survival").spawn("item", 8, FLOOR, 8, item="chain")
    (item,) = minecraft.read(tmp_path / "w", 0, 0, "entities")["Entities"]
    assert item["Item"]["id"] == f"minecraft:{name}"
    with craton.World.open(tmp_path / "w", "r+") as world:
        assert [each.stack for each in playing_in(world, "survival").entities] == [
            craton.Stack("chain")
        ]
