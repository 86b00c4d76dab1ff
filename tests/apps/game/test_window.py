"""The real window, under Xvfb, played with xdotool."""

import os
import resource
import signal

import numpy as np
import pytest
from PIL import Image

import craton
from support import alpha, contents, only_message, run_game, square
from support.window import DEGREES_PER_COUNT, FLAT, PATIENCE_SECONDS, held_item, playing, x_server


def test_a_player_walks_breaks_places_and_quits_and_finds_it_all_again(display, tmp_path):
    folder = tmp_path / "world"
    with playing(display, folder, folder, "--generator", "flat", "--seed", "5") as window:
        start = window.wait_for_player(lambda player: True)
        window.do("keydown w")
        window.wait_for_player(lambda player: player["Z"] > start["Z"] + 10)
        window.do("keyup w sleep 0.5")
        window.turn(0, round(42 / DEGREES_PER_COUNT))
        window.wait_for_player(lambda player: player["Pitch"] == pytest.approx(42, abs=0.5))

        window.do("click 1")
        window.wait_for(
            lambda: (
                window.do("key o") or sum(craton.World.open(folder).count_blocks().values()) % 256
            )
        )
        window.do(f"mousemove_relative {round(90 / DEGREES_PER_COUNT)} 0 key 3")
        window.wait_for_player(lambda player: player["Yaw"] > 89 and player["HeldSlot"] == 2)
        window.do("click 3")  # and no save is asked for: quitting must do that
        window.do("sleep 0.5")
        assert window.quit() == 0
        assert window.process.stderr.read() == ""

    with craton.World.open(folder) as world:
        x, y, z = craton.Game(world).player.position
        assert (x, y, z > start["Z"] + 10) == (pytest.approx(8.5), pytest.approx(65), True)
        reach = 1.6 / np.tan(np.radians(42))
        assert world.get_block(8, 64, int(z + reach)).name == "minecraft:air"
        assert world.get_block(int(x - reach), 65, int(z)).name == "minecraft:bricks"
        counts = world.count_blocks()
        assert (counts["minecraft:bricks"], counts["minecraft:grass_block"]) == (
            1,
            len(world.chunks()) * 256 - 1,
        )
        ticks = world.time

    with playing(display, folder, folder) as window:
        window.wait_for(lambda: window.saved_player() and craton.World.open(folder).time > ticks)
        window.do("click 1")  # the bricks are still under the crosshair
        window.wait_for_count("bricks", 0)


def test_flying_picking_the_wheel_and_a_signal(display, tmp_path):
    folder = tmp_path / "world"
    with playing(
        display, folder, folder, "--generator", "flat", "--camera", "0.5,66.6,0.5,0,90"
    ) as window:
        window.wait_for_player(lambda player: True)
        window.do("click 5")
        window.wait_for_player(lambda player: player["HeldSlot"] == 1)
        window.do("click 2")
        window.wait_for_player(lambda player: held_item(player) == "minecraft:grass_block")
        window.do("key f keydown space")
        window.wait_for_player(lambda player: player["Y"] > 72)
        window.do("keyup space key v sleep 0.5")
        window.process.send_signal(signal.SIGTERM)
        assert window.process.wait(PATIENCE_SECONDS) == 0
    assert craton.Game(craton.World.open(folder)).player.mode == "noclip"


def test_the_window_shows_the_world_and_a_crosshair_that_inverts_it(display, tmp_path, home):
    alpha.write_chunk(tmp_path / "w", 0, 0, alpha.stone_ground())
    before = contents(tmp_path / "w")
    with playing(display, tmp_path / "w", tmp_path / "w", "--camera", "8,90,8,0,-90") as window:
        window.do("key F2")
        window.wait_for((home / "screenshots" / "0001.png").exists)
        assert window.quit() == 0
    picture = np.asarray(Image.open(home / "screenshots" / "0001.png"), int)
    sky = picture[170, 230]
    assert sky[2] > sky[0] + 100
    assert picture[180, 239] == pytest.approx(255 - sky, abs=2)
    assert contents(tmp_path / "w") == before


def test_the_game_stays_open_when_its_last_save_fails(display, tmp_path):
    folder = tmp_path / "world"
    with playing(
        display, folder, folder, "--generator", "flat", "--camera", "0.5,66.6,0.5,0,22"
    ) as window:
        window.wait_for_player(lambda player: True)
        unlimited = resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE)
        for block in ("2", "3"):  # each failure gets its own second chance
            resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE, (100, unlimited[1]))
            window.do(f"key {block} sleep 0.3 click 3 sleep 0.5")
            window.pause()
            window.do("key q")
            assert any("stays open" in line for line in window.process.stderr)
            resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE, unlimited)
            window.do("key o")
            assert any("works again" in line for line in window.process.stderr)
            window.do("key Escape sleep 0.3")
        assert window.quit() == 0
    assert {"minecraft:cobblestone", "minecraft:bricks"} <= set(
        craton.World.open(folder).count_blocks()
    )


def test_quitting_twice_with_a_failing_save_gives_up_and_leaves_the_last_one(display, tmp_path):
    with playing(display, tmp_path / "w", tmp_path / "w", *FLAT) as window:
        window.do("click 3")
        window.wait_for_count("oak_planks", 1)
        resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE, (100, 100))
        window.do("click 1 sleep 0.5")
        window.pause()
        window.do("key q")
        assert any("stays open" in line for line in window.process.stderr)
        assert window.quit() == 1
        assert "the latest changes were not saved" in window.process.stderr.read()
    assert craton.World.open(tmp_path / "w").count_blocks()["minecraft:oak_planks"] == 1


def test_closing_the_window_saves_and_quits(display, tmp_path):
    with playing(display, tmp_path / "w", tmp_path / "w", *FLAT) as window:
        window.do("click 3 sleep 0.5")
        window.close()
        assert window.process.wait(PATIENCE_SECONDS) == 0
    assert craton.World.open(tmp_path / "w").count_blocks()["minecraft:oak_planks"] == 1


def test_land_streams_in_ahead_and_is_saved_as_it_is_left_behind(display, tmp_path):
    def is_stored(chunks):
        return set(chunks) <= set(map(tuple, craton.World.open(tmp_path / "w").chunks().tolist()))

    arguments = [
        "--generator",
        "flat",
        "--distance",
        "7",
        "--size",
        "160x120",
        "--camera",
        "8,99,8,0,40",
    ]
    with playing(display, tmp_path / "w", tmp_path / "w", *arguments) as window:
        window.do("key f keydown ctrl keydown w")
        window.wait_for(lambda: (tmp_path / "w" / "level.dat").exists() and is_stored([(0, 11)]))
        window.do("keyup w keyup ctrl")
        assert is_stored(square(-4, 5))  # and no save was asked for


def test_an_edit_is_saved_when_the_display_goes_away(tmp_path):
    arguments = ["--generator", "flat", "--camera", "0.5,66.6,0.5,0,40"]
    with (
        x_server() as (server, name),
        playing(name, tmp_path / "w", tmp_path / "w", *arguments) as window,
    ):
        window.wait_for_player(lambda player: True)
        window.do("sleep 0.3 click 3 sleep 0.5")
        server.terminate()
        assert window.process.wait(PATIENCE_SECONDS) == 1
    assert craton.World.open(tmp_path / "w").count_blocks()["minecraft:oak_planks"] == 1


@pytest.mark.slow
def test_an_edit_is_saved_without_being_asked(display, tmp_path):
    arguments = ["--generator", "flat", "--camera", "0.5,66.6,0.5,0,40"]
    with playing(display, tmp_path / "w", tmp_path / "w", *arguments) as window:
        window.wait_for_player(lambda player: True)
        window.do("sleep 0.3 click 3")
        window.wait_for(
            lambda: "minecraft:oak_planks" in craton.World.open(tmp_path / "w").count_blocks()
        )


def test_without_gl_3_3_there_is_one_message_and_no_world(display, tmp_path):
    result = run_game(tmp_path / "w", DISPLAY=display, MESA_GL_VERSION_OVERRIDE="3.1")
    assert "needs OpenGL 3.3" in only_message(result)
    assert os.listdir(tmp_path) == []


def test_what_is_built_in_play_still_shows_from_afar(display, tmp_path):
    with craton.World.create(generator="flat") as world:
        game = craton.Game(world, 1, record=tmp_path / "a.rec")
        game.player.mode, game.player.position, game.player.yaw = "fly", (8, 80, -8), 0
        game.step(90)
        world.blocks[0:16, 65:140, 0:16] = "redstone_block"
        game.step(5)
        game.player.position = (8, 80, -150)
        game.step(3600)

    def shows_a_distant_tower():
        red, green, _ = window.screenshot()[60:150].transpose(2, 0, 1)
        return 500 < (red > 1.5 * green).sum() < 5000

    with playing(
        display, None, "--replay", tmp_path / "a.rec", "--set", "far_distance=300"
    ) as window:
        window.wait_for(shows_a_distant_tower)
