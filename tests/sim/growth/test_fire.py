import numpy as np
import pytest

import craton
from support.farming import MINUTE, count, garden
from support.home import hold, start, state_at, use
from support.playing import name_at


def woodpile(fuel="oak_planks", **rules):
    """It lies across four chunks."""
    world = garden(**rules)
    world.blocks[14:19, 65:68, 14:19] = fuel
    for x in (13, 19):
        assert world.place_block(x, 65, 16, "fire")
    return world


@pytest.mark.parametrize("fuel", ["oak_planks", "red_wool", "oak_leaves[persistent=true]"])
def test_fire_spreads_consumes_its_fuel_and_dies_out(fuel):
    world = woodpile(fuel)
    fires = []
    for _ in range(12):
        world.tick(MINUTE // 12)
        fires.append(count(world, "fire"))
    assert max(fires) > 10
    world.tick(10**9)
    assert count(world, "fire") == 0
    assert count(world, fuel.split("[")[0]) < 25


@pytest.mark.parametrize("fuel", ["bricks", "crimson_planks"])
def test_without_fuel_a_fire_soon_goes_out(fuel):
    world = garden()
    world.blocks[5, 65:68, 4:7] = fuel
    world.set_block(4, 65, 5, "fire")
    world.tick(30 * MINUTE)
    assert count(world, "fire") == 0
    assert count(world, fuel) == 9


@pytest.mark.parametrize("is_wet", [False, True])
def test_a_waterlogged_block_does_not_burn(is_wet):
    world = garden()
    world.blocks[0:16:2, 64, 4] = f"oak_slab[type=top,waterlogged={str(is_wet).lower()}]"
    for x in range(0, 16, 2):
        assert world.place_block(x, 65, 4, "fire")
    world.tick(5 * MINUTE)
    assert count(world, "slab") == 8 * is_wet


def test_with_the_rule_off_a_fire_stays_as_it_is():
    world = woodpile(fire=False, growth=False)
    before = world.blocks[0:32, 60:75, 0:32]
    world.tick(10 * MINUTE)
    assert np.array_equal(world.blocks[0:32, 60:75, 0:32], before)
    world.rules["fire"] = True
    world.tick(20 * MINUTE)
    assert count(world, "planks") < 75


def test_fire_lasts_on_netherrack_and_soul_soil_and_lights_what_is_put_beside_it():
    world = garden()
    for x, ground, fire in [(2, "netherrack", "fire"), (12, "soul_soil", "soul_fire")]:
        world.set_block(x, 64, 2, ground)
        world.place_block(x, 65, 2, fire)
    world.tick(10**12)
    world.place_block(3, 65, 2, "white_wool")
    world.tick(MINUTE)
    assert [name_at(world, x, 65, 2) for x in (2, 12)] == ["fire", "soul_fire"]
    assert count(world, "wool") == 0


@pytest.mark.parametrize(("away", "burns"), [(1, True), (5, False)])
def test_lava_sets_fire_to_what_is_near(away, burns):
    world = garden()
    world.set_block(4, 64, 4, "lava")
    world.set_block(4 + away, 65, 4, "oak_log")
    world.tick(10**9)
    assert (count(world, "log") == 0) == burns


def test_a_fire_goes_on_alike_after_saving(tmp_path):
    world = woodpile()
    world.tick(MINUTE // 4)
    world.save(tmp_path / "world")
    copy = craton.World.open(tmp_path / "world", "c")
    for each in (world, copy):
        each.tick(MINUTE // 4)
    assert count(world, "fire") > 3
    assert np.array_equal(world.blocks[0:32, 60:80, 0:32], copy.blocks[0:32, 60:80, 0:32])


def test_fire_lights_tnt():
    world = garden()
    world.set_block(4, 64, 4, "netherrack")
    world.set_block(5, 65, 4, "tnt")
    world.place_block(4, 65, 4, "fire")
    world.tick(10**9)
    assert name_at(world, 5, 64, 4) == "air"


def test_flint_and_steel_lights_the_side_of_fuel_and_not_that_of_stone():
    for wall, sides in [("oak_planks", {"south"}), ("stone", None)]:
        game = start(fire=False)
        game.world.blocks[0, 65:68, 3] = wall
        hold(game, "flint_and_steel")
        use(game, (0, 66, 3), 0.5)
        name, properties = state_at(game, (0, 66, 2))
        lit = {side for side, value in properties.items() if value == "true"}
        assert (lit if name == "fire" else None) == sides
