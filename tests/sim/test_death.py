"""Dying, and respawning on safe ground."""

import pytest

import craton
from support.playing import GROUND, name_at, standing, survivor


def respawn(game):
    game.player.health = 0
    game.step(120, respawn=True)
    assert (game.player.health, game.player.mode, game.player.on_ground) == (20, "walk", True)
    return game.player.position


def test_death_drops_the_inventory_and_says_where():
    game = survivor()
    game.player.inventory.add("diamond", 70)
    game.player.food = 3
    game.player.position = (40.5, GROUND + 30, 7.5)
    game.step(120)
    (death,) = [event for event in game.events if event.kind == "death"]
    assert (death.text, death.position) == ("You fell too far.", (40.5, GROUND, 7.5))
    game.step(2, respawn=True)
    assert (game.player.last_death, game.player.food) == ((40, GROUND, 7), 20)
    assert game.player.inventory.count("diamond") == 0
    dropped = game.world.entities()
    assert sum(nbt["Item"]["count"] for nbt in dropped["nbt"]) == 70
    assert abs(dropped["x"] - 40.5).max() < 6


def test_keep_inventory_keeps_it():
    game = survivor(keep_inventory=True)
    game.player.inventory.add("diamond", 70)
    respawn(game)
    assert game.player.inventory.count("diamond") == 70
    assert len(game.world.entities()["id"]) == 0


@pytest.mark.parametrize(
    ("rules", "kills"), [({}, True), ({"void_damage": False}, False), ({"damage": False}, False)]
)
def test_the_void_kills(rules, kills):
    game = survivor(**rules)
    game.player.position = (0.5, -10, 0.5)
    game.step(400)
    assert game.player.cause_of_death == ("You fell out of the world." if kills else None)
    assert (game.player.position[1] == GROUND) != kills


@pytest.mark.parametrize(
    ("half_width", "rows", "block"),
    [
        (0, slice(30, GROUND), "air"),  # a shaft
        (5, slice(55, GROUND), "air"),  # a quarry
        (0, slice(0, GROUND), "air"),  # a hole through the world
        (0, slice(GROUND, 90), "stone"),  # a pillar
        (20, slice(GROUND - 1, GROUND), "lava"),
        (3, slice(GROUND - 1, GROUND), "magma_block"),
        (3, slice(GROUND, GROUND + 1), "fire"),
        (1, slice(GROUND, GROUND + 1), "cobweb"),
        (0, slice(GROUND, GROUND + 1), "oak_fence"),
        (6, slice(GROUND - 4, GROUND), "water"),
    ],
)
def test_a_player_respawns_just_beside_whatever_became_of_the_spawn(flat, half_width, rows, block):
    game = standing(flat, 200.5)
    span = slice(8 - half_width, 9 + half_width)
    flat.blocks[span, rows, span] = block
    x, y, z = respawn(game)
    assert (y, max(abs(x - 8.5), abs(z - 8.5))) == (GROUND, half_width + 1)


def test_a_player_respawns_outside_a_pen(flat):
    game = standing(flat, 200.5)
    flat.blocks[6:11, GROUND, 6:11] = "oak_fence"
    flat.blocks[7:10, GROUND, 7:10] = "air"
    x, y, z = respawn(game)
    assert (y, max(abs(x - 8.5), abs(z - 8.5))) == (GROUND, 3)


def test_an_untouched_spawn_stays_where_it_is_even_under_a_tree(flat):
    game = standing(flat, 200.5)
    flat.blocks[5:12, GROUND + 3, 5:12] = "oak_leaves"
    assert respawn(game) == (8.5, GROUND, 8.5)


@pytest.mark.parametrize("fill", ["air", "lava"])
def test_with_no_ground_anywhere_a_block_is_put_under_the_player(flat, fill):
    game = standing(flat, 300.5)
    flat.blocks[-64:80, 0:GROUND, -64:80] = fill
    x, y, z = respawn(game)
    assert name_at(flat, int(x), int(y) - 1, int(z)) == "obsidian"


def test_a_survival_player_in_a_void_world_has_something_to_stand_on():
    world = craton.World.create(generator="void", game_mode="survival")
    game = craton.Game(world, distance=1)
    game.step(60)
    assert (game.player.on_ground, game.player.health) == (True, 20)
