import pytest

import craton
from support.playing import GROUND, at_origin_and_far, name_at, standing


def drop(game, height):
    x, _, z = game.player.position
    game.player.position = (x, GROUND + height, z)
    game.step(100)


@at_origin_and_far
def test_a_fall_costs_one_for_each_block_past_three(flat, x):
    game, losses = standing(flat, x + 0.5), []
    for height in (3, 3.9, 4, 10, 22, 23):
        game.player.health = 20
        drop(game, height)
        losses.append(20 - game.player.health)
    assert losses == [0, 0, 1, 7, 19, 20]
    assert game.player.cause_of_death == "You fell too far."
    assert [event.kind for event in game.events] == ["land", "hurt", "death"]


@pytest.mark.parametrize("block", ["water", "water[level=7]", "ladder"])
def test_water_and_ladders_break_a_fall(flat, block):
    flat.set_block(0, GROUND, 0, block)
    game = standing(flat)
    drop(game, 30)
    assert game.player.health == 20


def test_breath_lasts_fifteen_seconds_and_comes_back(flat):
    game = standing(flat)
    flat.blocks[-1:2, GROUND:70, -1:2] = "water"
    game.step(900)
    assert (game.player.eye_in_water, game.player.air, game.player.health) == (True, 0, 20)
    game.step(180)
    assert game.player.health == 14
    game.player.position = (9.5, GROUND, 0.5)
    game.step(180)
    assert game.player.air == 900


@pytest.mark.parametrize(
    ("block", "y", "loss", "cause"),
    [
        ("lava", GROUND, 8, "lava"),
        ("fire", GROUND, 2, "fire"),
        ("cactus", GROUND - 1, 2, "pricked"),
        ("magma_block", GROUND - 1, 2, "hot"),
        ("campfire[lit=false]", GROUND - 1, 0, None),
    ],
)
def test_what_a_second_of_touching_costs(flat, block, y, loss, cause):
    game = standing(flat)
    flat.set_block(0, y, 0, block)
    game.step(60)
    assert 20 - game.player.health == loss
    game.player.health = 1
    game.step(30)
    assert cause in game.player.cause_of_death if cause else game.player.health == 1


def test_a_cactus_pricks_from_the_side_but_not_from_the_next_cell(flat):
    flat.set_block(0, GROUND, 1, "cactus")
    game = standing(flat, z=0.7)
    assert game.player.health == 20
    game.step(20, forward=1)
    assert game.player.health == 19


@pytest.mark.parametrize(("then", "health"), [("air", 16), ("water", 19)])
def test_burning_goes_on_until_water_puts_it_out(flat, then, health):
    game = standing(flat)
    flat.set_block(0, GROUND, 0, "fire")
    game.step()
    assert game.player.is_burning
    flat.set_block(0, GROUND, 0, then)
    game.step(239)
    assert game.player.health == health
    game.step()
    assert not game.player.is_burning


def test_health_comes_back_after_a_rest(flat):
    game = standing(flat)
    game.player.health = 17
    assert [game.step(120) or game.player.health for _ in range(5)] == [17, 18, 19, 20, 20]


@pytest.mark.parametrize(("damage", "mode"), [(False, "walk"), (True, "fly"), (True, "noclip")])
def test_nothing_hurts_with_damage_off_or_in_flight(tmp_path, damage, mode):
    craton.World.create(tmp_path, generator="flat", damage=damage).close()
    with craton.World.open(tmp_path, "r+") as world:
        game = standing(world)
        game.player.mode = mode
        drop(game, 30)
        world.blocks[0, GROUND:100, 0] = "lava"
        game.step(60)
        world.blocks[0, GROUND:100, 0] = "water"
        game.step(60)
        assert (game.player.health, game.player.air, game.player.is_burning) == (20, 900, False)


def test_the_dead_can_only_respawn_and_stay_dead_through_a_save(tmp_path):
    with craton.World.create(tmp_path, generator="flat") as world:
        game = standing(world, 200.5)
        game.step(respawn=True)
        game.player.pitch, game.player.air, game.player.health = 80, 123, 0
        game.step(300, forward=1, attack=True, toggle_flight=True)
        assert name_at(world, 200, 64, 0) == "grass_block"
    game = craton.Game(craton.World.open(tmp_path, "r+"), distance=1)
    player = game.player
    assert (player.position, player.health, player.air) == ((200.5, GROUND, 0.5), 0, 123)
    assert player.cause_of_death
    game.step(2, respawn=True)
    assert (player.position, player.health, player.air) == ((8.5, GROUND, 8.5), 20, 900)
    assert (player.cause_of_death, player.mode) == (None, "walk")


@pytest.mark.parametrize(
    ("rows", "block", "y", "mode"),
    [
        (slice(GROUND, 70), "stone", 70, "walk"),
        (slice(30, GROUND), "air", 30, "walk"),
        (slice(0, GROUND), "air", GROUND, "fly"),
        (slice(64, GROUND), "lava", GROUND, "fly"),
    ],
)
def test_without_safe_respawn_a_player_is_put_on_top_of_the_spawn(flat, rows, block, y, mode):
    flat.rules["safe_respawn"] = False
    game = standing(flat, 200.5)
    flat.blocks[8, rows, 8] = block
    game.player.health = 0
    game.step(120, respawn=True)
    assert (game.player.position[1], game.player.mode, game.player.health) == (y, mode, 20)


@pytest.mark.parametrize(
    ("field", "value"), [("health", 21), ("health", -1), ("air", 901), ("slot", 0)]
)
def test_a_value_out_of_range_is_refused(flat, field, value):
    with pytest.raises(ValueError, match=f"{field} must be from"):
        setattr(standing(flat).player, field, value)
