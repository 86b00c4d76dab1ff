"""The menus of the real window, worked by keys, the mouse and a gamepad."""

import os
import struct
import subprocess
import time

import nbtlib
import numpy as np
import pytest

import craton
from support import NATIVE, anvil, contents, only_message, run_game, without_sanitizer
from support.packs import cube_block, write_pack
from support.window import DEGREES_PER_COUNT, playing, x_server

FLAT = ["--generator", "flat", "--time", "0", "--camera", "0.5,66.6,0.5,0,40"]


def saved_settings(home):
    path = home / "settings.txt"
    return (
        [line for line in path.read_text().splitlines() if line[:1] != "#"] if path.exists() else []
    )


def look(window, yaw, pitch):
    player = window.wait_for_player(lambda player: True)
    turn = [
        round(angle / DEGREES_PER_COUNT) for angle in (yaw - player["Yaw"], pitch - player["Pitch"])
    ]
    window.turn(*turn)
    window.wait_for_player(
        lambda player: abs(player["Yaw"] - yaw) + abs(player["Pitch"] - pitch) < 1
    )


def take(window, search, name):
    window.press("e", "blocks")
    window.type(search)
    window.press("Return", "")
    window.wait_for_player(lambda player: name in player["Hotbar"][player["HeldSlot"]])


def test_a_new_player_makes_a_world_builds_changes_a_setting_and_finds_it_all_again(display, home):
    folder = home / "saves" / "Our_home 100%s"
    with playing(display, folder, screen="welcome") as window:
        window.press("Right Right Return", "new world")
        window.type("Our/home 100%sx")
        window.press("BackSpace Down")
        window.type("-12")
        window.press("Down Right Down Return Down Return", "")

        take(window, "oak st", "minecraft:oak_stairs")
        for count, (yaw, pitch) in enumerate([(56, 24), (36, 29.5)], start=1):  # west, then south
            look(window, yaw, pitch)
            window.do("click 3")
            window.wait_for_count("oak_stairs", count)
        look(window, -90, 39)
        window.do("key 8 sleep 0.2 click 3")
        window.wait_for_count("torch", 1)

        window.press("Escape Down Return", "settings")
        window.press("Down Down Right Right Right Escape Down Down Down Return")
        assert (window.process.wait(60), window.process.stderr.read()) == (0, "")
    assert saved_settings(home) == ["music_volume = 60", "fov = 73"]

    with playing(display, folder, screen="welcome") as window:
        window.press("space", "")
        window.do("sleep 0.2 click 1")  # the torch is still under the crosshair
        window.wait_for_count("torch", 0)
        window.press("Escape Down Return Down Down Right Escape", "paused")
        assert window.quit() == 0
    assert saved_settings(home) == ["music_volume = 60", "fov = 74"]
    world = craton.World.open(folder)
    assert (world.seed, world.storage.generator) == (-12, "flat")
    stairs = [world.states[id] for id in np.unique(world.blocks[0:16, 65, 0:16])[1:]]
    assert any(state.properties["shape"] != "straight" for state in stairs), stairs
    game = craton.Game(world, distance=1)
    game.player.position = (8.5, 90, 8.5)
    game.step(120)
    assert game.player.health == 20  # it was made with damage off


def test_worlds_are_listed_latest_first_and_deleted_only_when_that_is_confirmed(display, home):
    for name in ("kept", "doomed", "broken"):
        craton.World.create(home / "saves" / name, generator="flat").close()
    for name in ("level.dat", "level.dat_old"):
        (home / "saves" / "broken" / name).write_text("nonsense")
    (home / "saves" / "doomed" / "link").symlink_to(home / "saves" / "kept")
    kept = contents(home / "saves" / "kept")
    with playing(display, None, screen="welcome") as window:
        window.press("Down Return Right Return", "delete a world")
        window.press("Return", "worlds")
        with craton.World.open(home / "saves" / "doomed", "r+"):
            window.press("Right Return Right Return", "something went wrong")
            assert (
                "doomed: the world is open in another program" in window.process.stderr.readline()
            )
        window.press("Return Right Return Right Return", "worlds")
        window.wait_for(lambda: not (home / "saves" / "doomed").exists())
        window.press("Down Return", "something went wrong")
        assert "broken/level.dat: the gzip data" in window.process.stderr.readline()
        window.press("Escape Escape", "welcome")
    assert contents(home / "saves" / "kept") == kept


@pytest.mark.parametrize(("encoding", "end"), [("utf-8-sig", "\r"), ("utf-16", "\r\n")])
def test_a_bad_line_of_the_settings_is_named_skipped_and_kept(
    display, tmp_path, home, encoding, end
):
    lines = [
        "# mine 🧱",
        "  Key_Fly\xa0=\tG  # easier",
        "fov = wide",
        "nonsense",
        "key_jump = pedal",
    ]
    home.mkdir()
    (home / "settings.txt").write_bytes(end.join(lines).encode(encoding))
    with playing(display, tmp_path / "w", tmp_path / "w", *FLAT, "--set", "clouds=off") as window:
        window.press("g")
        window.wait_for_player(lambda player: player["Mode"] == 1)
        window.press("Escape Down Return Right Return Down Left Escape", "paused")
        assert window.quit() == 0
        told = window.process.stderr.read().splitlines()
    for line, (number, cause) in zip(
        told, [(3, "fov"), (4, "'nonsense'"), (5, "'pedal'")], strict=True
    ):
        assert f"settings.txt:{number}: " in line
        assert cause in line
    assert (home / "settings.txt").read_text().splitlines() == [*lines, "music_volume = 45"]


def test_settings_that_are_not_text_are_named_and_left_as_they_are(display, tmp_path, home):
    unmarked = "fov = 90\r\nclouds = off\r\n".encode("utf-16-le")
    home.mkdir()
    (home / "settings.txt").write_bytes(unmarked)
    with playing(display, tmp_path / "w", tmp_path / "w", *FLAT) as window:
        window.press("Escape Down Return Right Return Down Left Escape", "paused")
        assert window.quit() == 0
        assert "settings.txt: it is not text; save it as UTF-8" in window.process.stderr.read()
    assert (home / "settings.txt").read_bytes() == unmarked


def test_a_key_is_rebound_at_once_and_swaps_with_the_control_that_had_it(display, tmp_path, home):
    with playing(display, tmp_path / "w", tmp_path / "w", *FLAT) as window:
        window.press("Escape Down Return Right Right Return Down Return f Escape Escape", "")
        window.do("key w keydown f")
        window.wait_for_player(lambda player: player["Z"] > 2 and player["Mode"] == 1)
        window.do("keyup f")
    assert saved_settings(home) == ["key_fly = w", "key_forward = f"]


def test_the_mouse_works_buttons_and_sliders_and_a_setting_shows_at_once(tmp_path, home):
    arguments = [tmp_path / "w", *FLAT, "--size", "900x720", "--camera", "8,110,8,0,45"]
    with (
        x_server("900x720") as (_, display),
        playing(display, tmp_path / "w", *arguments) as window,
    ):
        window.do("search --name Craton windowmove 0 0 windowfocus")
        window.press("f Escape", "paused")
        before = window.screenshot()[300:, :100]
        window.do("mousemove 450 358 click 1")
        window.wait_for_screen("settings")
        window.do("mousemove 420 166 mousedown 1 mousemove 426 300 mouseup 1")
        window.wait_for(lambda: saved_settings(home) == ["distance = 8"])
        window.wait_for(lambda: np.abs(window.screenshot()[300:, :100] - before).mean() > 15)


def test_a_pack_is_switched_on_and_off_in_a_world_and_its_blocks_are_in_the_picker(
    display, tmp_path, home
):
    write_pack(home / "packs" / "gems", cube_block("ruby", (255, 0, 0, 255)))
    with playing(display, tmp_path / "w", tmp_path / "w", *FLAT) as window:
        to_packs = "Escape Down Return Right Right Right Return Down Return Escape Escape"
        window.press(to_packs, "")
        take(window, "ruby", "test:ruby")
        window.do("click 3")
        window.wait_for(lambda: (window.screenshot()[:250] @ (1, -2, -2) > 60).sum() > 5000)
        window.press(to_packs, "")
        assert (window.quit(), saved_settings(home)) == (0, [])
    world = craton.World.open(tmp_path / "w")
    assert (world.count_blocks()["test:ruby"], world.storage.packs) == (1, ())


def test_a_worlds_missing_pack_outlasts_a_change_of_the_players_packs(display, tmp_path, home):
    own = write_pack(tmp_path / "own", cube_block("opal", (0, 0, 255, 255)))
    craton.World.create(tmp_path / "w", generator="flat", packs=[own]).close()
    away = own.rename(tmp_path / "away")
    gems = write_pack(home / "packs" / "gems", cube_block("ruby", (255, 0, 0, 255)))
    (home / "settings.txt").write_text("pack = gems\npack = jems\n")
    with playing(display, tmp_path / "w", tmp_path / "w") as window:
        assert window.quit() == 0
        assert "jems: no such pack" in window.process.stderr.read()
    away.rename(own)
    assert craton.World.open(tmp_path / "w").storage.packs == (gems, own)


def test_a_pack_on_the_command_line_goes_to_that_world_alone(display, tmp_path, home):
    own = write_pack(tmp_path / "own", cube_block("opal", (0, 0, 255, 255)))
    gems = write_pack(home / "packs" / "gems", cube_block("ruby", (255, 0, 0, 255)))
    first, second = tmp_path / "first", home / "saves" / "second"
    craton.World.create(first, generator="flat").close()
    craton.World.create(second, generator="flat", packs=[own]).close()
    with playing(display, second, first, "--pack", gems) as window:
        window.press("Escape Down Down Return", "welcome")
        window.press("Return", "")
        assert window.quit() == 0
    assert [craton.World.open(w).storage.packs for w in (first, second)] == [(gems,), (own,)]


def test_a_pack_that_is_both_switched_on_and_given_is_used_once_on_top(display, tmp_path, home):
    gems = write_pack(home / "packs" / "gems", cube_block("ruby", (255, 0, 0, 255)))
    ores = write_pack(home / "packs" / "ores", cube_block("tin", (9, 9, 9, 255)))
    (home / "settings.txt").write_text("pack = gems\npack = ores\n")
    with playing(display, tmp_path / "w", tmp_path / "w", *FLAT, "--pack", gems) as window:
        assert window.quit() == 0
    assert craton.World.open(tmp_path / "w").storage.packs == (ores, gems)


def test_f11_fills_the_screen_without_turning_the_head_and_losing_focus_pauses(tmp_path):
    with (
        x_server("640x400") as (_, display),
        playing(display, tmp_path / "w", tmp_path / "w", *FLAT) as window,
    ):
        for shape in [(400, 640, 3), (360, 480, 3)]:
            window.do("key F11 sleep 0.6")
            assert window.screenshot().shape == shape
        player = window.wait_for_player(lambda player: True)
        assert (player["Yaw"], player["Pitch"]) == (0, 40)
        window.do("search --name Craton windowfocus sleep 0.2")
        with playing(display, tmp_path / "other", tmp_path / "other", *FLAT):
            window.wait_for_screen("paused")


def test_hearts_go_and_a_death_is_followed_by_a_respawn(display, tmp_path):
    def red_pixels():
        return (window.screenshot()[300:330, 100:240] @ (1, -1.5, -1.5) > 30).sum()

    with playing(
        display, tmp_path / "w", tmp_path / "w", *FLAT, "--camera", "8,100,8,0,0"
    ) as window:
        window.wait_for_screen("you died")
        window.press("space Return", "")
        window.wait_for_player(lambda player: player["Y"] == 65)
        full = red_pixels()
        window.do("key f keydown space")
        window.wait_for_player(lambda player: player["Y"] > 71)
        window.do("keyup space key f")
        window.wait_for_player(lambda player: player["Y"] == 65)
        window.wait_for(lambda: 0 < red_pixels() < full * 0.9)


def test_f3_shows_facts_and_a_broken_block_throws_crumbs(display, tmp_path):
    with craton.World.create(tmp_path / "w", generator="flat") as world:
        world.set_block(0, 66, 2, "red_wool")
    with playing(
        display, tmp_path / "w", tmp_path / "w", "--time", "0", "--camera", "0.5,66.6,0.5,0,0"
    ) as window:
        plain = window.screenshot()
        window.press("F3")
        assert np.abs(window.screenshot() - plain)[:170, :100].mean() > 20
        window.do("key F3 click 1 sleep 0.15")
        crumbs = (window.screenshot()[:300] @ (1, -1, -1) > 20).sum()
        assert 100 < crumbs < (plain[:300] @ (1, -1, -1) > 20).sum()


def test_crumbs_have_their_biomes_colour(display, tmp_path):
    with craton.World.create(tmp_path / "w", generator="flat") as world:
        world.set_block(8, 66, 10, "oak_leaves")
    chunk = anvil.read_chunk(tmp_path / "w", 0, 0)
    anvil.section_of(chunk, 4)["biomes"] = nbtlib.parse_nbt('{palette:["minecraft:desert"]}')
    anvil.append_chunk(tmp_path / "w", 0, 0, anvil.to_bytes(chunk))
    red_in_deserts = np.full((256, 256, 4), (0, 255, 0, 255), np.uint8)
    red_in_deserts[-8:, :8] = (255, 0, 0, 255)
    foliage_map = "assets/minecraft/textures/colormap/foliage.png"
    pack = write_pack(tmp_path / "pack", {foliage_map: red_in_deserts})
    view = ["--time", "0", "--camera", "8.5,66.6,8.5,0,0", "--pack", pack]
    with playing(display, tmp_path / "w", tmp_path / "w", *view) as window:
        whole = (window.screenshot()[:280] @ (1, -2, -2) > 20).sum()
        window.do("click 1 sleep 0.15")
        assert 50 < (window.screenshot()[:280] @ (1, -2, -2) > 20).sum() < whole


class Gamepad:
    BUTTONS = (
        "a b x y left_bumper right_bumper back start guide "
        "left_stick right_stick up right down left"
    )

    def __init__(self, path):
        self.path = path
        self.hold()

    def hold(self, *names, move=(0, 0), look=(0, 0), triggers=(-1, -1)):
        buttons = [name in names for name in self.BUTTONS.split()]
        self.path.with_suffix(".new").write_bytes(
            struct.pack("15B6f", *buttons, *move, *look, *triggers)
        )
        self.path.with_suffix(".new").rename(self.path)

    def tap(self, window, name, screen):
        self.hold(name)
        window.wait_for_screen(screen)
        self.hold()
        time.sleep(0.5)


def test_a_gamepad_works_the_menus_and_plays(display, tmp_path, home):
    craton.World.create(home / "saves" / "w", generator="flat").close()
    pad = Gamepad(tmp_path / "pad")
    preload = f"{os.environ.get('LD_PRELOAD', '')} {NATIVE / 'libfake_gamepad.so'}"
    with playing(
        display, home / "saves" / "w", screen="welcome", LD_PRELOAD=preload, FAKE_GAMEPAD=pad.path
    ) as window:
        pad.tap(window, "a", "")
        pad.hold("right_bumper", move=(0, -1), look=(0.1, 0.1))
        player = window.wait_for_player(lambda player: player["Z"] > 10 and player["HeldSlot"] == 1)
        assert (player["Yaw"], player["Pitch"]) == (0, 0)  # within the dead zone
        pad.hold(look=(0, 0.6), triggers=(1, -1))
        window.wait_for(
            lambda: (
                window.saved_player()
                and "minecraft:cobblestone" in craton.World.open(window.folder).count_blocks()
            )
        )
        for name, screen in [("y", "blocks"), ("b", ""), ("start", "paused")]:
            pad.tap(window, name, screen)

        window.do("search --name Craton windowfocus sleep 0.2")
        with playing(display, tmp_path / "other", tmp_path / "other", *FLAT) as other:
            pad.hold("a")  # which is meant for the other window
            other.do("sleep 1")
            assert window.has_title("paused")


def test_a_recording_of_the_window_replays_there_in_a_picture_and_in_python(
    display, tmp_path, home
):
    folder, recording = tmp_path / "w", tmp_path / "bug.craton"
    with playing(display, folder, folder, *FLAT, "--record", recording) as window:
        take(window, "glass", "minecraft:glass")
        window.do("keydown w mousemove_relative 200 0 sleep 0.3 keyup w click 3")
        window.wait_for_count("glass", 1)
        assert window.quit() == 0
    with craton.World.open(folder) as world:
        box, position = np.s_[-16:16, 60:70, -16:16], craton.Game(world, distance=1).player.position
        blocks = world.blocks[box]
    folder.rename(tmp_path / "gone")
    before = contents(tmp_path)
    game = craton.Game.replay(recording)
    assert (game.player.position, np.array_equal(game.world.blocks[box], blocks)) == (
        position,
        True,
    )
    with playing(display, None, "--replay", recording, screen="paused") as window:
        window.press("q")
        assert (window.process.wait(60), window.process.stderr.read()) == (0, "")
    assert contents(tmp_path) == before
    still = [
        "--replay",
        recording,
        "--size",
        "64x48",
        "--distance",
        "1",
        "--screenshot",
        tmp_path / "a.png",
    ]
    assert run_game(*still).returncode == 0
    assert "brings its own world" in only_message(run_game(*still, folder), status=2)


def test_keys_go_by_position_and_names_are_utf_8_in_another_layout(home):
    with x_server() as (_, display):
        subprocess.run(
            ["setxkbmap", "-display", display, "fr"], env=without_sanitizer(), check=True
        )
        with playing(
            display, home / "saves" / "été", "--generator", "flat", screen="welcome"
        ) as window:
            window.press("Return", "new world")
            window.press("eacute t eacute eacute BackSpace Return", "")
            window.do("keydown z")  # where W is on a US keyboard
            window.wait_for_player(lambda player: player["Z"] > 10)
            window.do("keyup z")


def test_the_title_screen_plays_music_at_the_volume_that_its_keys_set(display, tmp_path):
    (tmp_path / "al.conf").write_text(
        f"[general]\nsample-type=float32\n[wave]\nfile={tmp_path}/a.wav\n"
    )

    def latest_peak():
        data = (tmp_path / "a.wav").read_bytes() if (tmp_path / "a.wav").exists() else b""
        return (
            len(data) > 90_000
            and np.abs(np.frombuffer(data[: len(data) // 4 * 4][-80_000:], "<f4")).max()
        )

    device = {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": tmp_path / "al.conf"}
    with playing(display, None, screen="welcome", **device) as window:
        window.wait_for(lambda: 0.005 < latest_peak() < 1)
        window.press("Left " * 10)
        window.wait_for(lambda: latest_peak() < 1e-4)
        window.press("Right " * 10)
        window.wait_for(lambda: latest_peak() > 0.005)
