"""Game modes and rules."""

import pickle

import nbtlib
import pytest

import craton
from support.playing import GROUND, standing, survivor

OFF_IN_CREATIVE = ("creatures", "growth", "weather", "fire", "surfaces", "void_damage")


def test_a_world_is_creative_unless_it_is_told_otherwise(flat):
    assert flat.game_mode == "creative"
    assert dict(flat.rules) == dict.fromkeys(OFF_IN_CREATIVE, False) | {
        "damage": True,
        "interactions": True,
        "safe_respawn": True,
        "keep_inventory": True,
        "simulation_distance": 4,
        "day_length": 36000,
    }
    assert not craton.World.create(generator="void", damage=False).rules["damage"]


def test_survival_starts_in_the_morning_with_empty_hands_and_no_flight():
    game = survivor()
    assert 27000 < game.world.time < 30000
    game.step(5, give="stone", toggle_flight=True)
    game.step(cycle_mode=True)
    assert game.player.mode == "walk"
    assert [game.player.inventory[slot] for slot in range(36)] == [None] * 36


@pytest.mark.parametrize(("length", "passed"), [(36000, 90), (72000, 45), (0, 0), (900, 3600)])
def test_the_day_has_the_length_of_its_rule(flat, length, passed):
    flat.rules["day_length"] = length
    flat.tick(45, (slice(0, 1), slice(0, 1), slice(0, 1)))
    game = craton.Game(flat, distance=1)
    for _ in range(45):
        game.step()
    assert flat.time == passed


def test_a_new_mode_brings_its_defaults_but_keeps_what_was_chosen(flat):
    game = standing(flat)
    game.player.mode = "fly"
    flat.rules.update(damage=False, day_length=1200)
    flat.game_mode = "survival"
    rules = flat.rules
    assert (rules["growth"], rules["keep_inventory"], rules["simulation_distance"]) == (1, 0, 8)
    assert (rules["damage"], rules["day_length"]) == (False, 1200)
    assert game.player.mode == "walk"
    game.step(2)
    assert game.player.position[1] == GROUND


@pytest.mark.parametrize(
    ("rules", "error", "message"),
    [
        ({"grwoth": True}, ValueError, "no rule 'grwoth'.*growth"),
        ({"fire": "no"}, TypeError, "fire must be True or False"),
        ({"simulation_distance": 1}, ValueError, "from 2 to 32"),
        ({"day_length": -5}, ValueError, "at least 60"),
        ({"day_length": 1.5}, TypeError, "day_length"),
    ],
)
def test_a_bad_rule_is_named_and_changes_nothing(flat, tmp_path, rules, error, message):
    with pytest.raises(error, match=message):
        craton.World.create(tmp_path / "w", rules=rules)
    assert not (tmp_path / "w").exists()
    with pytest.raises(error, match=message):
        flat.rules.update({"damage": False} | rules)
    assert flat.rules["damage"]


def test_rules_are_saved_rolled_back_and_kept_in_snapshots(tmp_path):
    with craton.World.create(tmp_path, generator="flat", rules={"fire": True}) as world:
        world.game_mode = "survival"
        world.rules["simulation_distance"] = 2
        saved = dict(world.rules)
    with craton.World.open(tmp_path, "r+") as world:
        assert (world.game_mode, dict(world.rules)) == ("survival", saved)
        game = craton.Game(world, distance=1)
        snapshot = pickle.loads(pickle.dumps(game.snapshot()))
        for go_back in (world.rollback, lambda: game.restore(snapshot)):
            world.game_mode = "creative"
            go_back()
            assert (world.game_mode, dict(world.rules)) == ("survival", saved)


def test_minecraft_finds_the_survival_player_in_its_own_form(tmp_path):
    game = survivor(tmp_path)
    game.player.inventory.add("bread", 5)
    game.player.food = 11
    assert len(game.world.players()["x"]) == 1
    game.world.close()
    data = nbtlib.load(tmp_path / "level.dat")["Data"]
    player = data["Player"]
    assert (data["GameType"], player["playerGameType"], player["foodLevel"]) == (0, 0, 11)
    assert player["Inventory"].unpack() == [{"Slot": 0, "id": "minecraft:bread", "count": 5}]
    assert isinstance(player["Health"], nbtlib.Float)
    with craton.World.open(tmp_path, "r+") as world:
        assert len(world.players()["x"]) == 1
        again = craton.Game(world, distance=1).player
        assert (again.inventory.count("bread"), again.food) == (5, 11)
        world.game_mode = "creative"
    data = nbtlib.load(tmp_path / "level.dat")["Data"]
    assert (data["GameType"], "Player" in data) == (1, False)


def test_any_block_state_in_the_hotbar_is_saved(tmp_path):
    chosen = ["oak_stairs[half=top]", "water", "wheat[age=3]", "wall_torch", "stone", "air"]
    with craton.World.create(tmp_path, generator="flat") as world:
        game = craton.Game(world, distance=1)
        for slot, state in enumerate(chosen, 1):
            game.step(slot=slot, give=state)
        expected = [str(state) for state in game.player.hotbar]
        assert expected[:6] == [str(world.states[world.states.id(state)]) for state in chosen]
    with craton.World.open(tmp_path, "r+") as world:
        assert [str(state) for state in craton.Game(world, distance=1).player.hotbar] == expected
