"""Hunger, eating, healing and armour in survival."""

import pytest

import craton
from support.playing import GROUND, survivor


def test_sprinting_uses_saturation_and_then_food_but_walking_is_free():
    game = survivor()
    game.player.saturation = 1
    game.step(600, forward=1)
    assert (game.player.food, game.player.saturation) == (20, 1)
    game.step(60 * 12, forward=1, sprint=True)  # 84 blocks, and 40 cost a point
    assert (game.player.food, game.player.saturation) == (19, 0)


def test_a_hungry_player_cannot_sprint():
    game = survivor()
    for food in (7, 6):
        game.player.food = food
        game.step(5, forward=1, sprint=True)
        assert game.player.is_sprinting == (food == 7)


def test_eating_takes_1_6_seconds_and_stops_when_full():
    game = survivor()
    game.player.inventory.add("bread", 3)
    game.player.food, game.player.saturation = 12, 0
    game.step(95, use=True)
    game.step()
    assert (game.player.food, game.player.inventory.count("bread")) == (12, 3)
    game.step(96, use=True)
    assert (game.player.food, game.player.saturation) == (17, 6)
    assert [event.item for event in game.events if event.kind == "eat"] == ["minecraft:bread"]
    game.step(400, use=True)
    assert (game.player.food, game.player.inventory.count("bread")) == (20, 1)


def test_stew_leaves_its_bowl():
    game = survivor()
    game.player.inventory.add("mushroom_stew")
    game.player.food = 5
    game.step(100, use=True)
    assert (game.player.food, game.player.inventory[0].item) == (11, "minecraft:bowl")


@pytest.mark.parametrize(
    ("food", "saturation", "health"), [(20, 20, 18), (18, 0, 11), (17, 0, 10), (0, 0, 9)]
)
def test_health_follows_food_in_four_seconds(food, saturation, health):
    game = survivor()
    game.player.food, game.player.health = food, 10
    game.player.saturation = saturation
    game.step(240)
    assert game.player.health == health


def test_starving_stops_at_half_a_heart():
    game = survivor()
    game.player.food, game.player.health = 0, 3
    game.step(1200)
    assert game.player.health == 1


def test_without_damage_or_in_creative_nobody_grows_hungry():
    for game in (survivor(damage=False), craton.Game(craton.World.create(generator="flat"), 1)):
        game.player.saturation = 0
        game.step(600, forward=1, sprint=True, jump=True)
        assert game.player.food == 20


def test_armour_softens_lava_and_wears_but_does_nothing_for_a_fall():
    game = survivor()
    player = game.player
    player.food = 17
    for slot, piece in enumerate(("boots", "leggings", "chestplate", "helmet"), 36):
        player.inventory[slot] = craton.Stack(f"iron_{piece}", 1)
    assert player.armour == 15
    player.position = (0.5, GROUND + 7, 0.5)
    game.step(90)
    assert (player.health, player.inventory[36].damage) == (16, 0)
    game.world.set_block(0, GROUND, 0, "lava")
    game.step(4 * 30 + 1)  # five hits of 4, of which 48% gets through
    assert (player.health, player.inventory[36].damage) == (16 - 9, 5)


def test_holding_jump_in_a_cobweb_costs_nothing():
    game = survivor()
    game.world.set_block(0, GROUND, 0, "cobweb")
    game.step(200, jump=True)
    assert game.player.saturation == 5
