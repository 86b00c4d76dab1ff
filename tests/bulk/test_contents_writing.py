"""Setting block entities, signs and biomes."""

import pickle

import nbtlib
import numpy as np
import pytest

import craton
from craton import World
from craton.nbt import Byte, Short
from support import alpha, anvil, layouts, minecraft

APPLES = {"Items": [{"Slot": Byte(1), "id": "minecraft:apple", "count": 3}]}


@pytest.fixture
def world(tmp_path):
    with World.create(tmp_path / "w", generator="void", height=32) as created:
        created.set_block(0, 1, 0, "chest")
        created.set_block(-1, 1, 0, "oak_sign")
        created.save()
        yield created


def test_a_block_entity_gets_its_id_and_place_and_lasts_once_saved(world, tmp_path):
    world.set_block_entity(0, 1, 0, {**APPLES, "x": 99})
    expected = {"id": "minecraft:chest", "x": 0, "y": 1, "z": 0, **APPLES}
    assert world.block_entity(0, 1, 0) == expected
    world.save()
    world.set_block_entity(0, 1, 0, None)
    assert world.block_entity(0, 1, 0)["Items"] == []
    world.rollback()
    assert world.block_entity(0, 1, 0) == expected
    assert anvil.read_chunk(tmp_path / "w", 0, 0)["block_entities"].unpack() == [expected]


def test_tags_in_an_old_form_are_upgraded(world):
    stack = {"Slot": Byte(1), "id": "minecraft:apple", "Count": Byte(3), "Damage": Short(0)}
    world.set_block_entity(0, 1, 0, {"id": "Chest", "Items": [stack]})
    assert world.block_entity(0, 1, 0)["Items"] == APPLES["Items"]


def test_stacks_with_no_slot_get_the_free_ones(world):
    stacks = [{"id": "egg"}, {"id": "apple", "Slot": 0}, {"id": "bread"}]
    world.set_block_entity(0, 1, 0, {"Items": stacks})
    slots = [stack["Slot"] for stack in world.block_entity(0, 1, 0)["Items"]]
    assert slots == [1, 0, 2]
    assert {type(slot) for slot in slots} == {Byte}


def test_what_an_old_chunk_gave_can_be_changed_and_set_again(tmp_path):
    chest = nbtlib.parse_nbt(
        '{id: "minecraft:chest", x: 0, y: 0, z: 0, Items: [{Slot: 0b, id: "minecraft:wool", '
        "Count: 2b, Damage: 14s}]}"
    )
    section = nbtlib.Compound({"Y": nbtlib.Byte(0), "Blocks": nbtlib.ByteArray([54] + [0] * 4095)})
    root = layouts.wrapped_chunk([section], 1343, TileEntities=nbtlib.List([chest]))
    layouts.write_region(tmp_path, {(0, 0): root})
    with World.open(tmp_path, "c") as world:
        tags = world.block_entity(0, 0, 0)
        tags["Items"][0]["Count"] = Byte(5)
        world.set_block_entity(0, 0, 0, tags)
        stack = world.block_entity(0, 0, 0)["Items"][0]
    assert (stack["id"], stack["count"]) == ("minecraft:red_wool", 5)


@pytest.mark.parametrize(
    ("cell", "tags", "error", "message"),
    [
        ((5, 1, 0), APPLES, ValueError, r"\(5, 1, 0\) is minecraft:air, which has no block entity"),
        ((0, 1, 0), {"id": "furnace"}, ValueError, "chest, which cannot have .* 'furnace'"),
        ((0, 1, 0), {"Items": [{"Slot": 27, "id": "egg"}]}, ValueError, "from 0 to 26"),
        ((0, 1, 0), {"Items": [{"Slot": "1", "id": "egg"}]}, ValueError, "a whole number"),
        ((0, 1, 0), {"Items": [{"Slot": 3, "id": "egg"}] * 2}, ValueError, "two stacks .* slot 3"),
        ((0, 1, 0), {"Items": [{"id": "egg"}] * 28}, ValueError, r"\(0, 1, 0\): 28 stacks do not"),
        ((0, 1, 0), {"Items": [{"id": "egg", "count": 100}]}, ValueError, "at most 99 items"),
        ((0, 1, 0), {"Items": ["egg"]}, ValueError, "must be a compound"),
        ((0, 1, 0), {"Items": {"id": "egg"}}, ValueError, "must be a list"),
        ((0, 99, 0), APPLES, IndexError, "outside the world"),
        ((0, 1, 0), [APPLES], TypeError, "a dict of tags"),
    ],
)
def test_a_block_entity_that_does_not_fit_is_refused(world, cell, tags, error, message):
    world.set_block_entity(0, 1, 0, APPLES)
    before = world.block_entities()
    with pytest.raises(error, match=message):
        world.set_block_entity(*cell, tags)
    assert world.block_entities() == before


def test_a_mods_block_takes_any_tags_that_have_an_id(tmp_path):
    root = layouts.chunk(sections=[layouts.section(0, [layouts.entry("mod:crate")])])
    layouts.write_region(tmp_path, {(0, 0): root})
    with World.open(tmp_path, "c") as world:
        with pytest.raises(ValueError, match="needs an id"):
            world.set_block_entity(0, 0, 0, {"Count": Byte(1)})
        world.set_block_entity(0, 0, 0, {"id": "mod:crate", "Count": Byte(1)})
        world.set_block_entity(0, 0, 0, {"Count": Byte(2)})
        assert world.block_entity(0, 0, 0) == {
            "id": "mod:crate",
            "Count": 2,
            "x": 0,
            "y": 0,
            "z": 0,
        }
        world.set_block_entity(0, 0, 0, None)
        assert world.block_entity(0, 0, 0) is None


def test_a_signs_text_stays_text_and_each_side_is_its_own(world, tmp_path):
    lines = ['{"text": "no"}', 'a "quote" \\', "", "é 🙂"]
    world.set_sign(-1, 1, 0, "rear\nside", side="back")
    world.set_sign(-1, 1, 0, lines)
    world.save()
    signs = World.open(tmp_path / "w").signs()
    assert (signs["front"].tolist(), signs["back"].tolist()) == (
        ["\n".join(lines)],
        ["rear\nside\n\n"],
    )


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ((0, 1, 0, ["a"]), ValueError, "minecraft:chest, which is no sign"),
        ((-1, 1, 0, "1\n2\n3\n4\n5"), ValueError, "4 lines, not 5"),
        ((-1, 1, 0, [7]), TypeError, "a line must be a string"),
        ((-1, 1, 0, ["x" * 70_000]), (ValueError, craton.CratonError), "65,?535|long"),
    ],
)
def test_text_that_does_not_fit_is_refused(world, arguments, error, message):
    with pytest.raises(error, match=message):
        world.set_sign(*arguments)


def test_an_alpha_world_takes_a_signs_front_and_refuses_biomes(tmp_path):
    alpha.write_chunk(tmp_path, 0, 0, np.full((16, 128, 16), 63))
    with World.open(tmp_path, "r+", id_table="minecraft") as world:
        world.set_sign(0, 0, 0, ["old"])
        with pytest.raises(craton.RefusedError, match="Alpha world cannot hold"):
            world.set_sign(0, 0, 0, ["new"], side="back")
        with pytest.raises(craton.RefusedError, match="cannot hold biomes"):
            world.biomes[0, 0] = "desert"
    assert World.open(tmp_path, id_table="minecraft").block_entity(0, 0, 0)["Text1"] == "old"


def test_a_read_only_world_refuses_them_all(world, tmp_path):
    reader = World.open(tmp_path / "w")
    for edit in (
        lambda: reader.set_block_entity(0, 1, 0, APPLES),
        lambda: reader.set_sign(-1, 1, 0, "a"),
        lambda: reader.biomes.__setitem__((0, 0), "desert"),
        lambda: reader.delete_chunks([(0, 0)]),
    ):
        with pytest.raises(craton.RefusedError, match="read-only"):
            edit()


def names_in(world, key):
    ids = world.biomes[key]
    return np.array(world.biome_names)[ids]


@pytest.mark.parametrize("seed", range(5))
def test_a_cell_sets_its_whole_group_and_the_last_of_a_group_decides(world, seed):
    random = np.random.default_rng(seed)
    low = random.integers((-20, 0, -20), (0, 16, 0))
    key = tuple(map(slice, low, low + random.integers(1, 16, 3), random.integers(1, 7, 3)))
    ids = random.integers(1, 40, world.biomes[key].shape)
    world.biomes[key] = ids
    expected = np.zeros((10, 8, 10), int)
    for index in np.ndindex(ids.shape):
        x, y, z = (part.start + i * part.step for part, i in zip(key, index, strict=True))
        expected[(x + 20) // 4, y // 4, (z + 20) // 4] = ids[index]
    assert np.array_equal(world.biomes[-20:20, :, -20:20], np.kron(expected, np.ones((4, 4, 4))))


def test_two_indices_set_every_height_and_names_are_saved(world, tmp_path):
    world.biomes[0:8, 0:4] = [["desert"]] * 4 + [["mod:orchard"]] * 4
    world.biomes[8, 0] = "pale_garden"
    world.save()
    world.biomes[0:16, 0:16] = "ocean"
    world.rollback()
    expected = ["minecraft:desert", "mod:orchard", "minecraft:pale_garden", "minecraft:plains"]
    for opened in (world, World.open(tmp_path / "w")):
        assert names_in(opened, np.s_[0:16:4, :, 0]).T.tolist() == [expected] * 32
    assert anvil.read_chunk(tmp_path / "w", 0, 0)["DataVersion"] > 3955


@pytest.mark.parametrize(
    ("value", "error", "message"),
    [
        ("dessert", ValueError, "no biome 'dessert'; did you mean 'desert'"),
        ("Mod:Bad Name", ValueError, "no biome"),
        (60_000, ValueError, "no biome has the id 60000"),
        (-1, ValueError, "no biome has"),
        (1.5, TypeError, "names or integer ids"),
        (np.zeros((3, 3), int), ValueError, "does not fit"),
    ],
)
def test_a_bad_biome_is_refused(world, value, error, message):
    with pytest.raises(error, match=message):
        world.biomes[0:4, 0:4] = value


def test_a_new_biome_tints_the_grass_in_the_next_picture():
    with World.create(generator="flat") as world:
        before = np.array(world.map((0, 0, 32, 32)))
        world.biomes[0:32, 0:32] = "badlands"
        assert (np.array(world.map((0, 0, 32, 32))) != before).any(axis=2).all()


def test_a_pickled_snapshot_brings_back_the_entities_that_a_chunk_holds(tmp_path):
    inside = minecraft.entity_record(0, 0, "pig")["Entities"]
    minecraft.write_world(tmp_path, chunks={(0, 0): minecraft.chunk(0, 0, entities=inside)})
    with World.open(tmp_path, "c") as world:
        game = craton.Game(world)
        world.set_block(0, 20, 0, "stone")
        snapshot = pickle.dumps(game.snapshot())
    with World.open(tmp_path, "c") as world:
        craton.Game(world).restore(pickle.loads(snapshot))
        assert world.get_block(0, 20, 0).name == "minecraft:stone"
        assert world.entities()["id"].tolist() == ["minecraft:pig"]
