import pytest

import craton
from support.home import AHEAD, MIDNIGHT, aim, kinds, messages, start, use
from support.playing import GROUND

HEAD = (0, GROUND, 3)
MORNING = 27_000


def with_bed(time=MIDNIGHT, **options):
    game = start(**options)
    game.world.place_block(*AHEAD, "red_bed", look="south")
    game.world.time = time
    return game


def lie_down(game):
    return use(game, AHEAD, 0.5)


@pytest.mark.parametrize("game_mode", ["survival", "creative"])
def test_sleeping_skips_to_the_next_morning(game_mode):
    game = with_bed(3 * 36_000 + MIDNIGHT, game_mode=game_mode)
    assert messages(lie_down(game)) == ["Respawn point set."]
    player = game.player
    assert (player.is_asleep, player.bed) == (True, HEAD)
    assert player.position == (0.5, GROUND + 9 / 16, 3.5)
    assert player.eye[1] < GROUND + 1
    game.step(290)
    assert player.is_asleep
    game.step(10)
    assert kinds(game.events) == ["sleep"]
    assert not player.is_asleep
    assert 0 <= game.world.time - (3 * 36_000 + MORNING) < 5
    assert player.position == (-0.5, GROUND, 3.5)
    assert player.eye[1] == pytest.approx(GROUND + 1.6)


@pytest.mark.parametrize(
    ("time", "sleeps"), [(0, False), (9_800, False), (9_820, True), (26_100, True), (26_200, False)]
)
def test_the_bed_is_the_respawn_point_at_any_time_but_only_the_night_is_slept(time, sleeps):
    game = with_bed(time)
    said = messages(lie_down(game))
    assert (game.player.is_asleep, game.player.bed) == (sleeps, HEAD)
    assert said == ["Respawn point set."] + ([] if sleeps else ["You can sleep only at night."])


def test_nobody_sleeps_while_the_clock_is_stopped():
    game = with_bed(day_length=0)
    assert "clock is stopped" in messages(lie_down(game))[-1]
    assert not game.player.is_asleep


def test_a_covered_bed_is_of_no_use():
    game = with_bed()
    game.world.set_block(0, GROUND + 1, 3, "stone")
    assert messages(lie_down(game)) == ["The bed needs room above it and beside it."]
    assert (game.player.is_asleep, game.player.bed) == (False, None)


def test_a_bed_does_nothing_without_the_rule():
    game = with_bed(interactions=False)
    assert kinds(lie_down(game)) == []
    assert game.player.bed is None


@pytest.mark.parametrize(
    "disturb",
    [
        lambda game: game.step(jump=True),
        lambda game: game.step(forward=1),
        lambda game: game.step(sneak=True),
        lambda game: game.world.break_block(*AHEAD),
        lambda game: game.world.set_block(0, GROUND + 1, 3, "fire"),
    ],
)
def test_a_sleeper_is_woken(disturb):
    game = with_bed()
    lie_down(game)
    game.step(30)
    assert game.player.is_asleep
    disturb(game)
    game.step(3)
    assert not game.player.is_asleep
    assert game.world.time < MIDNIGHT + 100


def test_the_night_passes_only_when_all_the_living_sleep():
    game = with_bed()
    other = game.add_player()
    game.step(2)
    lie_down(game)
    other.position = (2.5, GROUND, 2.5)
    aim(other, AHEAD, 0.5)
    game.step(inputs={other: craton.Input(use=True)})
    assert messages(game.events) == ["Someone is asleep in this bed."]
    game.step(400)
    assert game.player.is_asleep
    other.health = 0
    game.step(2)
    assert game.world.time >= MORNING


def test_a_player_respawns_on_the_safe_side_of_the_bed():
    game = with_bed(0)
    lie_down(game)
    game.world.set_block(-1, GROUND - 1, 3, "magma_block")
    game.world.set_block(1, GROUND + 1, 3, "stone")
    game.world.set_block(-1, GROUND, 2, "white_carpet")
    game.player.health = 0
    game.step()
    game.step(3, respawn=True)
    assert game.player.position == (-0.5, GROUND + 1 / 16, 2.5)


def test_a_world_saved_during_sleep_reopens_awake_on_the_bed(tmp_path):
    game = with_bed(path=tmp_path / "world")
    lie_down(game)
    game.world.save()
    game.world.close()
    with craton.World.open(tmp_path / "world", "r+") as world:
        game = craton.Game(world, distance=1)
        game.step(5)
        assert (game.player.is_asleep, game.player.bed) == (False, HEAD)
        assert game.player.position == (0.5, GROUND + 9 / 16, 3.5)
        use(game, HEAD, 0.5)
        assert game.player.is_asleep


def test_a_night_replays(tmp_path):
    game = with_bed(record=tmp_path / "night.rec")
    lie_down(game)
    game.step(310)
    game.stop_recording()
    replayed = craton.Game.replay(tmp_path / "night.rec", distance=1)
    assert replayed.world.time == game.world.time >= MORNING
    assert "sleep" in replayed.player.advancements
