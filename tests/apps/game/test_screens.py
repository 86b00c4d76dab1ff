"""The menus of the real window, worked by keys, the mouse and a gamepad."""

import subprocess

import nbtlib
import numpy as np

import craton
from support import alpha, anvil, contents, only_message, run_game, without_sanitizer
from support.packs import write_pack
from support.window import FLAT, Gamepad, look, playing, saved_settings, take, x_server


def test_a_new_player_makes_a_world_builds_changes_a_setting_and_finds_it_all_again(display, home):
    folder = home / "saves" / "Our_home 100%s"
    with playing(display, folder, screen="welcome") as window:
        window.press("Right Right Return", "new world")
        window.type("Our/home 100%sx")
        window.press("BackSpace Down")
        window.type("-12")
        window.press("Down Right Down Right Tab Tab Return")  # flat, creative, and the rules
        window.press("Down Return Escape Return", "")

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
    for name in ("level.dat", "level.dat_old", "craton.dat", "craton.dat_old"):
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


def test_only_what_is_one_world_is_deleted(display, home):
    """Were the folder of worlds or the notes listed, they would come first, by name."""
    saves = home / "saves"
    for name in ("folder/a", "folder/b", "outer", "outer/backup"):
        craton.World.create(saves / name, generator="flat").close()
    for name in ("level.dat", "craton.dat"):
        with nbtlib.load(saves / "outer" / name) as root:
            root.get("Data", root)["LastPlayed"] = nbtlib.Long(0)
    (saves / "notes").mkdir()
    (saves / "notes" / "todo.txt").write_text("dig")
    before = contents(saves)
    with playing(display, None, screen="welcome") as window:
        window.press("Down Return Right Return", "delete a world")
        window.press("Right Return", "something went wrong")
        assert "outer: it holds more than one world" in window.process.stderr.readline()
    assert contents(saves) == before


def test_a_world_is_not_deleted_from_under_the_save_that_holds_changes_to_it(display, home):
    theirs = home / "saves" / "theirs"
    alpha.write_chunk(theirs, 0, 0, alpha.stone_ground())
    with playing(display, None, screen="welcome") as window:
        window.press("Return", "")
        window.press("Escape Down Down Return", "welcome")
        window.press("Down Return Down Right Return", "something went wrong")
        window.press("Return Right Return Right Return", "worlds")
        window.wait_for(lambda: list(theirs.parent.iterdir()) == [theirs])
        window.press("Right Return Right Return", "worlds")
        window.wait_for(lambda: not theirs.exists())
        window.process.terminate()
        assert "holds only your changes to “theirs”" in window.process.stderr.read()


def test_a_new_world_with_the_name_of_one_in_the_menu_is_pointed_out(
    display, tmp_path, home, monkeypatch
):
    craton.World.create(home / "saves" / "hut", generator="flat").close()
    monkeypatch.chdir(tmp_path)
    with playing(display, tmp_path / "hut", "hut", *FLAT) as window:
        assert window.quit() == 0
        assert f"The one in the menu is {home}/saves/hut" in window.process.stderr.read()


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


def test_a_gamepad_works_the_menus_and_plays(display, tmp_path, home):
    craton.World.create(home / "saves" / "w", generator="flat").close()
    pad = Gamepad(tmp_path / "pad")
    with playing(display, home / "saves" / "w", screen="welcome", **pad.environment) as window:
        pad.press(window, "a", "")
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
        pad.hold()
        for name, screen in [("y", "blocks"), ("b", ""), ("start", "paused")]:
            pad.press(window, name, screen)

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


def test_words_are_a_seed_for_good_and_a_second_world_of_one_name_gets_its_own_folder(
    display, home
):
    craton.World.create(home / "saves" / "hut", seed=5, generator="flat").close()
    with playing(
        display, home / "saves" / "hut 2", "--generator", "flat", screen="welcome"
    ) as window:
        window.press("Down Return Down Return", "new world")
        window.type("hut")
        window.press("Down")
        window.type(" hello world")
        window.press("Return", "")
        assert window.quit() == 0
    seeds = [craton.World.open(home / "saves" / name).seed for name in ("hut", "hut 2")]
    assert seeds == [5, -3444909181750287419]
