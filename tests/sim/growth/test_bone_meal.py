import numpy as np
import pytest

from support.farming import count
from support.home import AHEAD, FLOOR, held, hold, start, state_at, use, use_floor


def gardener(plant=None, ground="dirt"):
    game = start()
    if plant:
        game.world.set_block(*FLOOR, ground)
        game.world.set_block(*AHEAD, plant)
    hold(game, "bone_meal", 64)
    return game


@pytest.mark.parametrize("crop", ["wheat", "potatoes", "melon_stem"])
def test_a_crop_takes_two_to_five_steps_until_it_is_ripe(crop):
    game = gardener(crop, "farmland")
    use(game)
    assert 2 <= int(state_at(game)[1]["age"]) <= 5
    for _ in range(6):
        use(game)
    assert state_at(game) == (crop, {"age": "7"})
    assert 60 <= held(game)[1] <= 62


@pytest.mark.parametrize(
    ("plant", "part"),
    [
        ("birch_sapling", "birch_leaves"),
        ("azalea", "azalea_leaves"),
        ("fern", "large_fern"),
        ("bamboo_sapling", ":bamboo"),
    ],
)
def test_a_plant_grows_into_something_larger(plant, part):
    game = gardener(plant)
    for _ in range(20):
        use(game)
    assert count(game.world, part) >= 2


@pytest.mark.parametrize("plant", ["dark_oak_sapling", "nether_wart", "poppy"])
def test_none_is_spent_on_what_cannot_use_it(plant):
    game = gardener(plant)
    use(game)
    assert held(game) == ("bone_meal", 64)


def test_a_tall_flower_drops_a_copy():
    game = gardener()
    game.world.place_block(*AHEAD, "peony")
    use(game)
    game.step(120, forward=0.25)
    assert game.player.inventory.count("peony") == 1
    assert count(game.world, "peony") == 2


def test_grass_sprouts_around_a_grass_block():
    game = gardener()
    use_floor(game)
    sprouts = np.argwhere(game.world.blocks[-8:9, 65, -8:9]) - 8
    assert 8 < len(sprouts) < 35
    assert np.abs(sprouts - FLOOR[::2]).max() <= 3
