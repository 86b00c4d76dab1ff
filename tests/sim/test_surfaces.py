"""Ice, soul sand, honey, slime, hay, beds and cobwebs."""

import pytest

import craton
from support.playing import GROUND, standing


def on(block, surfaces=True):
    world = craton.World.create(generator="flat", rules={"surfaces": surfaces})
    world.blocks[-2:3, GROUND - 1, -2:30] = block
    game = standing(world)
    game.step(20)
    return game


def slide(game):
    game.step(120, forward=1)
    start = game.player.position[2]
    game.step(200)
    return game.player.position[2] - start


def highest(game, ticks, **controls):
    return max(game.step(**controls) or game.player.position[1] for _ in range(ticks)) - GROUND


def test_ice_slides_only_with_the_rule():
    assert slide(on("stone")) == slide(on("ice", surfaces=False)) < 0.2
    assert 1.5 < slide(on("packed_ice")) < slide(on("blue_ice")) < 2.5


@pytest.mark.parametrize(
    ("block", "speed"), [("stone", 4.317), ("soul_sand", 2.5), ("honey_block", 2.5)]
)
def test_soul_sand_and_honey_slow_a_walk(block, speed):
    game = on(block)
    game.step(60, forward=1)
    assert game.player.velocity[2] == pytest.approx(speed, abs=0.01)


def test_one_cannot_jump_a_slabs_height_from_honey():
    assert 0.2 < highest(on("honey_block"), 30, jump=True) < 0.4


@pytest.mark.parametrize(
    ("block", "sneak", "loss"),
    [
        ("stone", False, 15),
        ("hay_block", False, 3),
        ("honey_block", False, 3),
        ("red_bed", False, 6),
        ("slime_block", False, 0),
        ("slime_block", True, 15),
    ],
)
def test_soft_blocks_break_a_fall(block, sneak, loss):
    game = on(block)
    game.player.position = (0.5, GROUND + 18, 0.5)
    game.step(80, sneak=sneak)
    assert 20 - game.player.health == loss


def test_slime_bounces_lower_each_time_and_comes_to_rest():
    game = on("slime_block")
    game.player.position = (0.5, GROUND + 6, 0.5)
    game.step(45)
    assert 4 < highest(game, 60) < 6
    game.step(900)
    assert highest(game, 30) == 0


def test_a_cobweb_holds_a_walker_and_catches_a_fall():
    game = on("stone")
    game.world.blocks[0, GROUND : GROUND + 2, 0:3] = "cobweb"
    game.step(60, forward=1, jump=True)
    assert game.player.position == pytest.approx((0.5, GROUND, 1.0), abs=0.05)
    game.player.position = (0.5, GROUND + 20, 1.5)
    game.step(700)
    assert (game.player.on_ground, game.player.health) == (True, 20)


def test_sliding_down_honey_does_no_harm():
    game = on("stone")
    game.world.blocks[0, GROUND : GROUND + 12, 1] = "honey_block"
    game.player.position = (0.5, GROUND + 10, 0.76)
    game.step(120, forward=1)
    assert game.player.position[1] > GROUND + 7
    game.step(600, forward=1)
    assert (game.player.on_ground, game.player.health) == (True, 20)
