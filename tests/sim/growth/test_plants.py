"""Random ticks: crops, farmland, other plants, turf and ice."""

import numpy as np
import pytest

import craton
from support.farming import CHUNK, MINUTE, RANDOM_TICK, count, garden, plant_field, values
from support.packs import cube_block, world_with, write_pack
from support.playing import GROUND, name_at, standing


@pytest.mark.parametrize(
    ("crops", "wet", "chance"),
    [
        (["wheat", "carrots"], True, 1 / 3),
        (["potatoes"], True, 1 / 6),
        (["wheat", "carrots"], False, 1 / 7),
        (["wheat"], False, 1 / 13),
        (["beetroots", "air"], True, 2 / 9),
    ],
)
def test_crops_grow_at_minecrafts_rates(crops, wet, chance):
    world = garden()
    field = plant_field(world, crops, wet=wet, size=48)
    world.tick(3 * RANDOM_TICK)
    ages = values(world, field, "age")[1:-1, 1:-1]
    assert ages[ages >= 0].mean() == pytest.approx(3 * chance, rel=0.1)


def test_crops_need_light_which_a_lantern_can_give():
    world = garden()
    plant_field(world, ["wheat"], size=16)
    world.blocks[-16:32, 67, -16:32] = "stone"
    world.set_block(2, 66, 2, "lantern[hanging=true]")
    world.tick(200 * MINUTE)
    ages = values(world, np.s_[0:16, 65, 0:16], "age")
    is_lit = world.block_light[0:16, 65, 0:16] >= 9
    assert 20 < is_lit.sum() < 60
    assert set(ages[is_lit]) - {-1} == {7}
    assert set(ages[~is_lit]) - {-1} == {0}


def test_nothing_grows_with_the_rule_off():
    world = garden(growth=False)
    field = plant_field(world, ["wheat"], size=16)
    world.tick(10 * MINUTE)
    assert values(world, field, "age").max() == 0
    world.rules["growth"] = True
    world.tick(10 * MINUTE)
    assert values(world, field, "age").max() > 0


def test_farmland_is_wet_within_four_blocks_and_otherwise_reverts_unless_planted():
    world = garden()
    world.blocks[1:16, 64, 1:16] = "farmland[moisture=3]"
    world.set_block(8, 64, 8, "water")
    world.set_block(1, 65, 1, "wheat")
    world.tick(40 * MINUTE)
    expected = np.full((16, 16), -1)
    expected[4:13, 4:13], expected[8, 8], expected[1, 1] = 7, -1, 0
    assert values(world, np.s_[0:16, 64, 0:16], "moisture").tolist() == expected.tolist()


def test_a_solid_block_turns_the_farmland_under_it_into_dirt():
    world = garden()
    world.blocks[0:2, 64, 0] = "farmland"
    world.place_block(0, 65, 0, "stone")
    world.place_block(1, 65, 0, "wheat")
    assert [name_at(world, x, 64, 0) for x in (0, 1)] == ["dirt", "farmland"]


@pytest.mark.parametrize(("height", "ground"), [(0.3, "farmland"), (2, "dirt")])
def test_a_fall_tramples_farmland_and_leaves_the_player_on_top(height, ground):
    world = garden()
    world.set_block(0, 64, 0, "farmland")
    world.set_block(0, 65, 0, "wheat")
    game = standing(world)
    game.player.position = (0.5, GROUND + height, 0.5)
    game.step(60)
    assert name_at(world, 0, 64, 0) == ground
    assert (name_at(world, 0, 65, 0) == "wheat") == (ground == "farmland")
    assert game.player.position[1] == pytest.approx(GROUND - (ground == "farmland") / 16)


@pytest.mark.parametrize("fruit", ["pumpkin", "melon"])
def test_a_stem_bears_one_fruit_at_a_time_on_soil(fruit):
    world = garden()
    world.blocks[4:7, 64, 4:7] = "stone"
    world.set_block(5, 64, 5, "farmland")
    world.set_block(6, 64, 5, "dirt")
    world.set_block(5, 65, 5, f"{fruit}_stem")
    for _ in range(2):
        world.tick(10**9)
        assert count(world, f":{fruit}") == 1
        assert str(world.get_block(5, 65, 5)) == f"minecraft:attached_{fruit}_stem[facing=east]"
        assert world.break_block(6, 65, 5)
        assert str(world.get_block(5, 65, 5)) == f"minecraft:{fruit}_stem[age=7]"


def test_each_plant_grows_to_its_full_size_and_stops():
    world = garden()
    world.blocks[0:16, 64, 0:16] = "sand"
    world.set_block(1, 64, 0, "water")
    world.set_block(8, 64, 1, "soul_sand")
    world.set_block(8, 65, 4, "jungle_log")
    world.set_block(4, 64, 8, "dirt")
    plants = {
        (1, 1): "sugar_cane",
        (4, 4): "cactus",
        (8, 1): "nether_wart",
        (8, 5): "cocoa[facing=north]",
        (4, 8): "sweet_berry_bush",
        (1, 12): "bamboo_sapling",
    }
    for (x, z), plant in plants.items():
        world.set_block(x, 65, z, plant)
    world.blocks[11:14, 65:71, 11:14] = "glass"
    world.blocks[12, 65:71, 12] = "water"
    world.set_block(12, 65, 12, "kelp")
    world.tick(10**12)
    assert [count(world, name) for name in ("cane", "cactus", "kelp_plant", "kelp")] == [3, 3, 5, 1]
    ages = [world.get_block(x, 65, z).properties["age"] for x, z in [(8, 1), (8, 5), (4, 8)]]
    assert ages == ["3", "2", "3"]
    height = count(world, "bamboo")
    assert 12 <= height <= 16
    leaves = [world.get_block(1, 65 + y, 12).properties["leaves"] for y in range(height)]
    assert leaves == ["none"] * (height - 3) + ["small", "large", "large"]


def test_grass_spreads_to_lit_dirt_and_dies_under_cover():
    world = garden()
    world.blocks[2:8, 64, 2:8] = "dirt"
    covers = ["stone", "water", "stone_slab", "glass", "snow", "stone_slab[type=top]"]
    for i, cover in enumerate(covers):
        world.set_block(28, 65, 10 * i, cover)
    world.set_block(4, 65, 4, "snow")
    world.tick(10**9)
    assert count(world, "dirt", np.s_[0:10, 64:65, 0:10]) == 0
    assert world.get_block(4, 64, 4).properties == {"snowy": "true"}
    ground = [name_at(world, 28, 64, 10 * i) for i in range(6)]
    assert ground == 3 * ["dirt"] + 3 * ["grass_block"]


def test_grass_spreads_in_from_sleeping_chunks():
    world = garden()
    world.blocks[0:16, 64, 0:16] = "dirt"
    world.tick(10**9)
    assert count(world, "grass_block", CHUNK) == 256
    assert world.chunk_info()["built_on"].sum() == 1


def test_grass_does_not_spread_at_night():
    world = garden()
    world.blocks[2:8, 64, 2:8] = "dirt"
    world.time = 18_000
    world.tick(30 * MINUTE)
    assert count(world, "dirt", np.s_[0:10, 64:65, 0:10]) == 36


def test_ice_and_snow_melt_by_block_light_and_not_by_the_sun():
    world = garden()
    world.blocks[1:8, 64, 3] = "ice"
    world.blocks[1:8, 65, 12] = "snow"
    world.set_block(0, 65, 3, "torch")
    world.set_block(0, 65, 12, "torch")
    world.tick(30 * MINUTE, CHUNK)
    assert [name_at(world, x, 64, 3) for x in range(1, 6)] == 2 * ["water"] + 3 * ["ice"]
    assert [name_at(world, x, 65, 12) for x in range(1, 5)] == 2 * ["air"] + 2 * ["snow"]


def test_a_packs_block_can_be_a_crop(tmp_path):
    files = cube_block("flax", (0, 200, 0), "{block_class: CropBlock}")
    files["data/test/growth.yml"] = "flax: {acts_as: crop}\nwheat: {acts_as: nothing}"
    world = garden(packs=[write_pack(tmp_path / "pack", files)])
    field = plant_field(world, ["test:flax", "wheat"], size=4)
    world.tick(10**9)
    assert values(world, field, "age")[:, 1].tolist() == [7, 0, 7, 0]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("stone: {acts_as: crop}", "needs the property 'age'"),
        ("wheat: {acts_as: stem}", "needs the key 'fruit'"),
        ("wheat: {bone_meal: [5, 2]}", "bone_meal must be"),
        ("wheat: {acts_as: corp}", "crop"),
        ("air: {burns: 5}", "neither grow nor burn"),
    ],
)
def test_a_mistake_in_a_packs_table_is_reported_with_its_line(tmp_path, entry, message):
    with pytest.warns(craton.PackWarning):
        (finding,) = world_with(tmp_path, {"data/test/growth.yml": entry}).pack_findings()
    assert (finding.file.endswith("growth.yml"), finding.line) == (True, 1)
    assert message in finding.message
