"""Playing other programs' worlds in the real window."""

import shutil

import nbtlib
import pytest

import craton
from support import alpha, contents, layouts, minecraft, only_message, run_game
from support.window import playing

LOOKING_DOWN = ["--camera", "8.5,61.6,8.5,0,40"]


def own_save(window, home):
    window.folder = window.wait_for(lambda: next(home.glob("saves/*"), None))
    window.wait_for_player(lambda player: True)
    return window.folder


def test_minecrafts_world_is_played_through_a_save_of_its_own(display, tmp_path, home):
    source, begun = tmp_path / "w", layouts.chunk(Status=nbtlib.String("noise"))
    layouts.write_region(source, {(0, 0): begun, (1, 0): layouts.chunk(1, sections=[])})
    layouts.write_region(source, {(40, 3): layouts.chunk(40, 3), (41, 3): layouts.chunk(41, 3)})
    layouts.write_level(source, "{SpawnX: 0, SpawnY: 64, SpawnZ: 0}")
    before = contents(source)
    with playing(display, None, source) as window:
        folder = own_save(window, home)
        player = window.wait_for_player(lambda player: True)
        assert [player[key] for key in ("X", "Y", "Z", "Mode")] == [648.5, 16, 56.5, 0]
        window.turn(0, 350)
        window.wait_for_player(lambda player: player["Pitch"] > 40)
        window.do("click 3")
        window.wait_for_count("oak_planks", 1)
        assert window.quit() == 0
        assert f"stays as it is; your changes are saved in {folder}" in window.process.stderr.read()
    assert contents(source) == before
    assert craton.World.open(folder).chunks().tolist() == [[1, 0], [40, 3], [41, 3]]

    with playing(display, folder, f"{source}/../w/") as window:
        window.do("sleep 0.3 click 1")  # the planks are still under the crosshair
        window.wait_for_count("oak_planks", 0)
    assert list(home.glob("saves/*")) == [folder]

    shutil.rmtree(source)
    assert craton.World.open(folder, on_damage="skip").chunks().tolist() == [[40, 3]]


def play_and_place_planks(display, home, source):
    """Gives the folder of the save."""
    before = set(home.glob("saves/*"))
    with playing(display, None, source, *LOOKING_DOWN) as window:
        window.folder = window.wait_for(
            lambda: next(iter(set(home.glob("saves/*")) - before), None)
        )
        window.wait_for_player(lambda player: True)
        window.do("sleep 0.3 click 3")
        window.wait_for_count("oak_planks", 1)
        assert window.quit() == 0
    return window.folder


def test_the_changes_follow_a_world_that_is_moved_and_not_one_that_takes_its_place(
    display, tmp_path, home
):
    first, moved = tmp_path / "a" / "w", tmp_path / "b" / "w"
    alpha.write_chunk(first, 0, 0, alpha.stone_ground())
    folder = play_and_place_planks(display, home, first)
    assert len(list(folder.glob("region/*"))) == 1  # none of the flat land that was only seen

    (tmp_path / "a").rename(tmp_path / "b")
    alpha.write_chunk(first, 0, 0, alpha.stone_ground() * 3)
    other = play_and_place_planks(display, home, first)
    assert craton.World.open(other).count_blocks()["minecraft:dirt"] > 0

    shutil.rmtree(first)
    with playing(display, folder, moved) as window:
        window.wait_for_player(lambda player: True)
        assert window.quit() == 0
    assert set(home.glob("saves/*")) == {folder, other}
    assert craton.World.open(folder).storage.source == moved


@pytest.mark.parametrize(
    ("arguments", "beyond"), [([], "grass_block"), (["--generator", "void"], "air")]
)
def test_an_mccpp_world_goes_on_flat_unless_told_otherwise(
    display, tmp_path, home, arguments, beyond
):
    alpha.write_chunk(tmp_path / "w", 0, 0, alpha.stone_ground())
    with playing(display, None, tmp_path / "w", *arguments) as window:
        folder = own_save(window, home)
        assert window.quit() == 0
    with craton.World.open(folder, "r+") as world:
        assert world.storage.source == tmp_path / "w"
        assert world.heights[0, 0] == 59
        assert world.get_block(900, 64, 0).name == f"minecraft:{beyond}"


def test_in_place_edits_the_world_itself_and_names_a_block_that_it_cannot_hold(
    display, tmp_path, home
):
    folder = tmp_path / "w"
    alpha.write_chunk(folder, 0, 0, alpha.stone_ground())
    with playing(display, folder, folder, "--in-place", *LOOKING_DOWN) as window:
        window.do("sleep 0.3 key 9 sleep 0.3 click 3")
        assert "MC-CPP world cannot hold minecraft:glowstone" in window.process.stderr.readline()
        window.do("key 3 sleep 0.3 click 3")
        window.wait_for_count("bricks", 1)
        assert window.quit() == 0
    assert not (home / "saves").exists()


def test_in_place_patches_minecrafts_world_and_generates_nothing(display, tmp_path, home):
    folder = minecraft.write_world(tmp_path / "w", 2975, radius=1)
    before = minecraft.records(folder)
    refused = run_game(folder, "--in-place", "--generator", "flat")
    assert "generates nothing" in only_message(refused)
    with playing(display, folder, folder, "--in-place", "--camera", "8.5,17.6,8.5,0,40") as window:
        window.do("sleep 0.3 key 3 sleep 0.3 click 3")
        window.wait_for_count("bricks", 1)
        assert window.quit() == 0
    assert minecraft.changes(before, minecraft.records(folder)).keys() == {("region", 0, 0)}
    assert minecraft.read(folder, 0, 0)["DataVersion"] == 2975
    assert not (home / "saves").exists()


def test_in_place_is_refused_for_a_world_from_before_1_18(tmp_path):
    layouts.write_region(tmp_path / "w", {(0, 0): layouts.wrapped_chunk([], 2730)})
    assert "craton-world convert" in only_message(run_game(tmp_path / "w", "--in-place"))
