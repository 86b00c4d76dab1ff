"""Several players in one game, each with an input of its own."""

import numpy as np
import pytest

import craton
from craton import Input


@pytest.fixture
def game(flat):
    return craton.Game(flat, distance=2)


def near(chunks, x):
    return [chunk for chunk in chunks.tolist() if abs(chunk[0] - x // 16) < 10]


def test_two_players_far_apart_both_walk_dig_and_keep_their_land(game):
    world, first, second = game.world, game.player, game.add_player()
    second.position = (10_008.5, 65, 8.5)
    game.step(60, inputs=[Input(forward=1), Input(forward=-1)])
    assert first.position[2] - 8.5 == pytest.approx(8.5 - second.position[2]) != 0
    game.step(30)
    game.step(inputs=[Input(turn=(0, 90)), Input(turn=(0, 90))])
    cells = [player.target.cell for player in game.players]
    game.step(inputs={second: Input(attack=True)}, attack=True)
    assert [world.get_block(*cell).name for cell in cells] == ["minecraft:air"] * 2
    for _ in range(3):
        game.step(20, inputs=[Input(forward=1, jump=True)] * 2)
        assert len(near(world.loaded_chunks(), 0)) >= 25
        assert len(near(world.loaded_chunks(), 10_000)) >= 25


def test_a_players_land_stays_when_the_cache_is_over_its_limit():
    world = craton.World.create(seed=3, cache_mb=1)
    game = craton.Game(world, distance=3)
    game.step()
    around = set(map(tuple, world.loaded_chunks().tolist()))
    world.generate((x, z) for x in range(500, 530) for z in range(30))
    assert len(around) == 49
    assert around <= set(map(tuple, world.loaded_chunks().tolist()))


def test_a_game_reads_no_model_until_its_stats_are_asked_for(tmp_path):
    """Only baking finds the broken model, and its finding then comes with the next mesh."""
    model = tmp_path / "assets/minecraft/models/block/stone.json"
    model.parent.mkdir(parents=True)
    model.write_text("{")
    world = craton.World.create(generator="flat", packs=[tmp_path])

    def finding_count():
        count = craton.ffi.new("int32_t *")
        world._handle.call(craton.lib.cr_world_findings, craton.ffi.NULL, 0, count)
        return count[0]

    game = craton.Game(world)
    game.add_player().position = (10_000, 65, 0)
    game.step(30, forward=1, attack=True, turn=(0, 60))
    assert finding_count() == 0
    assert game.stats.meshed_sections == game.stats.shown_chunks * 16 > 0
    assert finding_count() > 0


@pytest.mark.parametrize("other_x", [8.5, 24.5, 5000.5])
def test_a_second_player_does_not_change_how_fast_water_flows(other_x):
    def flood(has_company):
        game = craton.Game(craton.World.create(generator="flat"))
        if has_company:
            game.add_player().position = (other_x, 65, -20.5)
        game.world.place_block(47, 65, 8, "water")
        game.world.place_block(15, 65, 0, "water")
        game.step(50)
        return game.world.blocks[0:48, 65, -16:16]

    alone = flood(False)
    assert np.count_nonzero(alone) > 20
    assert np.array_equal(alone[:32], flood(True)[:32])


def test_water_flows_around_each_player_and_nowhere_else(game):
    game.add_player().position = (5008.5, 65, 8.5)
    for x in (0, 2500, 5000):
        game.world.place_block(x, 65, 0, "water")
    game.step(60)
    wet = [game.world.get_block(x + 2, 65, 0).name == "minecraft:water" for x in (0, 2500, 5000)]
    assert wet == [True, False, True]


def test_no_block_is_placed_or_falls_inside_another_player(game):
    other = game.add_player()
    other.position = (8.5, 65, 10.5)
    game.step(turn=(0, 40))
    assert game.player.target.cell == (8, 64, 10)
    game.step(use=True)
    game.world.place_block(8, 70, 10, "sand")
    game.step(120)
    assert game.world.blocks[8, 65:67, 10].tolist() == [0, 0]
    assert game.world.get_block(8, 67, 10).name == "minecraft:sand"


def test_a_new_player_stands_on_what_was_built_at_the_spawn(game):
    game.world.blocks[8, 65:67, 8] = "stone"
    other = game.add_player()
    game.step(2)
    assert other.position == (8.5, 67, 8.5)


def test_a_mode_that_is_given_to_a_new_player_stays(game):
    other = game.add_player()
    other.mode = "fly"
    game.step(2)
    assert other.mode == "fly"


def test_a_turn_is_added_once_and_the_pitch_stops_at_straight_down(game):
    game.player.yaw, game.player.pitch = 10, 0
    game.step(30, turn=(80, 200), forward=1)
    assert (game.player.yaw, game.player.pitch) == (90, 90)
    x, _, z = game.player.position
    assert x < 7
    assert z == 8.5


def test_the_target_is_what_a_ray_from_the_eye_meets_within_reach(game):
    assert game.player.target is None
    game.player.position = (-9000.5, 65, 0.5)  # where nothing is loaded yet
    game.player.pitch = 90
    cell, face, distance, state = game.player.target
    assert (cell, face, state.name) == ((-9001, 64, 0), "up", "minecraft:grass_block")
    assert distance == pytest.approx(1.6)


def test_turns_are_recorded(tmp_path, flat):
    game = craton.Game(flat, record=tmp_path / "a.rec")
    for _ in range(5):
        game.step(10, forward=1, turn=(33.3, 11.1), attack=True)
    game.stop_recording()
    again = craton.Game.replay(tmp_path / "a.rec").player
    assert (again.position, again.yaw) == (game.player.position, game.player.yaw)


def test_a_recording_refuses_a_second_player(tmp_path, flat):
    game = craton.Game(flat, record=tmp_path / "a.rec")
    with pytest.raises(craton.RefusedError, match="holds one player"):
        game.add_player()
    game.stop_recording()
    game.add_player()
    assert len(game.players) == 2


def test_bad_inputs_are_refused_before_any_tick(game):
    other = game.add_player()
    stranger = craton.Game(craton.World.create(generator="void")).player
    for arguments, error, message in [
        (dict(inputs=[Input()]), ValueError, "each of the 2 players"),
        (dict(inputs={stranger: Input()}), ValueError, "not one of this game's"),
        (dict(inputs={other: {"forward": 1}}), TypeError, "craton.Input"),
        (dict(inputs=[Input(), Input()], forward=1), ValueError, "both"),
        (dict(inputs={other: Input(forward=2)}), ValueError, "from -1 to 1"),
        (dict(turn=(float("nan"), 0)), ValueError, "finite"),
    ]:
        with pytest.raises(error, match=message):
            game.step(**arguments)
    assert game.world.time == 0
