"""Lit TNT."""

import pickle

import numpy as np
import pytest

from support.entities import lying, survival_game
from support.playing import GROUND, name_at, standing

AROUND = np.s_[10:31, 55:75, 10:31]


@pytest.fixture
def game():
    game = survival_game()
    with game.world:
        yield game


def count(world, block, box=AROUND):
    return int((world.blocks[box] == world.states.id(block)).sum())


def explosions(game):
    return sum(event.kind == "explode" for event in game.events)


def detonate(game, x=20.5, y=GROUND, z=20.5):
    tnt = game.spawn("tnt", x, y, z, fuse=1)
    while tnt.exists:
        game.step()


def test_tnt_falls_and_explodes_after_four_seconds(game):
    tnt = game.spawn("tnt", 20.5, 70, 20.5)
    assert (tnt.id, tnt.fuse, tnt.stack) == ("minecraft:tnt", 240, None)
    game.step(237)
    assert (tnt.position, tnt.fuse) == ((20.5, GROUND, 20.5), 3)
    assert name_at(game.world, 20, GROUND - 1, 20) == "grass_block"
    game.step(3)
    assert explosions(game) == 1
    assert not tnt.exists
    assert name_at(game.world, 20, GROUND - 1, 20) == "air"


def test_tnt_hops_when_it_is_lit(game):
    game.world.set_block(0, GROUND + 1, 3, "tnt")
    game.player.inventory.add("flint_and_steel")
    game.step(use=True)
    assert "fuse" in [event.kind for event in game.events]
    (tnt,) = game.entities
    while tnt.velocity[1] > 20 * 0.04:
        game.step()
    assert tnt.position[1] == pytest.approx(GROUND + 1 + 0.16 + 0.1168 + 0.0745 + 0.033, abs=0.001)
    assert name_at(game.world, 0, GROUND + 1, 3) == "air"


@pytest.mark.parametrize(
    ("block", "least", "most"), [("dirt", 100, 250), ("stone", 20, 27), ("obsidian", 0, 0)]
)
def test_the_crater_depends_on_blast_resistance(flat, block, least, most):
    game = standing(flat)
    flat.blocks[AROUND] = block
    flat.set_block(20, GROUND, 20, "air")
    detonate(game)
    assert least <= count(flat, "air") - 1 <= most
    assert game.entities == []


def test_tnt_in_water_hurts_but_destroys_nothing(game):
    game.world.blocks[19:22, GROUND, 19:22] = "water"
    before = game.world.blocks[AROUND]
    game.player.position = (25.5, GROUND, 20.5)
    detonate(game)
    assert (game.world.blocks[AROUND] == before).all()
    assert game.player.health < 20


def test_damage_and_knockback_follow_distance_and_exposure(game):
    game.world.blocks[10:31, GROUND - 1, 10:31] = "obsidian"
    game.world.blocks[18, GROUND : GROUND + 4, 15:26] = "obsidian"
    game.world.blocks[22:25, GROUND, 20] = "oak_sign"
    exposed, sheltered, distant = game.player, game.add_player(), game.add_player()
    exposed.position = (25.5, GROUND, 20.5)
    sheltered.position = (16.5, GROUND, 20.5)
    distant.position = (20.5, GROUND, 28.6)
    detonate(game)
    impact = 1 - 5 / 8
    assert 20 - exposed.health == int((impact**2 + impact) / 2 * 7 * 8 + 1)
    assert (sheltered.health, distant.health) == (19, 20)
    assert exposed.velocity[0] > 4
    assert exposed.velocity[1] > 1
    assert sheltered.velocity == (0, 0, 0)


def test_a_blast_destroys_near_items_and_throws_others(game):
    game.world.blocks[10:31, GROUND - 1, 10:31] = "obsidian"
    game.spawn("item", 22.5, GROUND, 20.5, item="apple")
    star = game.spawn("item", 18.5, GROUND, 20.5, item="nether_star")
    stick = game.spawn("item", 20.5, GROUND, 28, item="stick")
    tnt = game.spawn("tnt", 24.5, GROUND, 20.5)
    detonate(game)
    assert lying(game) == {"nether_star": 1, "stick": 1}
    assert star.velocity[0] == pytest.approx(-20 * (1 - 2 / 8), abs=0.1)
    assert tnt.velocity[0] == pytest.approx(20 * (1 - 4 / 8), abs=0.1)
    assert stick.velocity[2] > 0


def test_tnt_lights_other_tnt_with_short_fuses(game):
    game.world.blocks[19:22, GROUND, 22:24] = "tnt"
    detonate(game)
    fuses = [entity.fuse for entity in game.entities if entity.id == "minecraft:tnt"]
    assert (len(fuses), count(game.world, "tnt")) == (6, 0)
    assert all(30 <= fuse < 90 for fuse in fuses)
    assert len(set(fuses)) > 1
    assert lying(game)["tnt"] == 0


def test_a_tick_has_only_a_few_explosions_and_the_others_wait(game):
    game.world.blocks[AROUND] = "water"
    for _ in range(60):
        game.spawn("tnt", 20.5, 60, 20.5, fuse=1)
    counts = []
    for _ in range(30):
        game.step()
        counts.append(explosions(game))
    assert max(counts) < 10
    assert sum(counts) == 60


def test_every_destroyed_block_drops_and_containers_spill(game):
    world = game.world
    world.blocks[AROUND] = "stone"
    world.set_block(20, GROUND, 20, "air")
    world.set_block(21, GROUND, 20, "chest")
    items = [{"Slot": np.int8(0), "id": "minecraft:diamond", "count": np.int32(9)}]
    world.set_block_entity(21, GROUND, 20, {"Items": items})
    detonate(game)
    assert lying(game) == {"cobblestone": count(world, "air") - 2, "chest": 1, "diamond": 9}


def test_a_player_thrown_by_many_blasts_can_be_pickled():
    game = survival_game(damage=False)
    game.world.blocks[20, GROUND, 20] = "water"
    game.player.position = (20.5, GROUND + 1, 20.5)
    for _ in range(20):
        game.spawn("tnt", 20.5, GROUND, 20.5, fuse=1)
    detonate(game)
    game.step(2)
    velocity = game.player.velocity
    game.restore(pickle.loads(pickle.dumps(game.snapshot())))
    assert game.player.velocity == velocity
    assert 70 < velocity[1] <= 80
