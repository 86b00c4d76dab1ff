import pytest

import craton

EYE_LEVEL = 66


@pytest.fixture
def game(flat):
    game = craton.Game(flat, distance=1)
    game.player.position = (0.5, 65, 0.5)
    game.player.held = "bricks"
    return game


def name_at(game, x, y, z):
    return game.world.get_block(x, y, z).name.removeprefix("minecraft:")


@pytest.mark.parametrize(("yaw", "x", "z"), [(0, 0, 1), (90, -1, 0), (180, 0, -1), (-90, 1, 0)])
def test_a_block_goes_on_the_face_that_is_aimed_at_and_breaks_again(game, yaw, x, z):
    game.world.set_block(3 * x, EYE_LEVEL, 3 * z, "stone")
    game.player.yaw = yaw
    game.step(use=True)
    assert name_at(game, 2 * x, EYE_LEVEL, 2 * z) == "bricks"
    game.step()
    game.step(attack=True)
    assert [name_at(game, n * x, EYE_LEVEL, n * z) for n in (2, 3)] == ["air", "stone"]


@pytest.mark.parametrize(("z", "left"), [(5, "air"), (6, "stone")])
def test_reach_is_five_blocks(game, z, left):
    game.world.set_block(0, EYE_LEVEL, z, "stone")
    game.step(attack=True)
    assert name_at(game, 0, EYE_LEVEL, z) == left


def test_aim_passes_over_a_slab_and_through_water(game):
    for z, block in enumerate(["oak_slab", "water", "stone"], start=1):
        game.world.set_block(0, EYE_LEVEL, z, block)
    game.step(attack=True)
    assert [name_at(game, 0, EYE_LEVEL, z) for z in (1, 2, 3)] == ["oak_slab", "water", "air"]


def test_nothing_solid_is_placed_inside_the_player(game):
    game.player.pitch = 90
    game.step(use=True)
    assert name_at(game, 0, 65, 0) == "air"
    game.player.held = "torch"
    game.step()
    game.step(use=True)
    assert name_at(game, 0, 65, 0) == "torch"
    assert game.world.block_light[1, 65, 0] == 13


def test_placing_replaces_grass_but_not_a_slab(game):
    game.world.set_block(0, 65, 2, "short_grass")
    game.player.pitch = 35
    game.step(use=True)
    assert name_at(game, 0, 65, 2) == "bricks"

    game.player.pitch = 0
    game.world.blocks[0, EYE_LEVEL, 3:5] = [
        game.world.states.id(name) for name in ("oak_slab", "stone")
    ]
    game.step()
    game.step(use=True)
    assert name_at(game, 0, EYE_LEVEL, 3) == "oak_slab"


def test_nothing_is_placed_above_the_world(game):
    game.world.set_block(0, 255, 2, "stone")
    game.player.mode, game.player.position, game.player.pitch = "fly", (0.5, 257, 2.5), 90
    game.step(use=True)
    assert "minecraft:bricks" not in game.world.count_blocks()


def test_a_held_button_repeats_four_times_a_second(game):
    game.world.blocks[0, EYE_LEVEL, 1:6] = "stone"
    game.step(60, attack=True)
    assert [name_at(game, 0, EYE_LEVEL, z) for z in range(1, 6)] == ["air"] * 4 + ["stone"]


def test_pick_takes_the_aimed_state(game):
    game.world.set_block(0, EYE_LEVEL, 3, "birch_log[axis=z]")
    game.step(pick=True)
    assert str(game.player.held) == "minecraft:birch_log[axis=z]"
