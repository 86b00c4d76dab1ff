"""The player's settings and packs: on their screen, and in their file."""

import numpy as np
import pytest

import craton
from support.packs import cube_block, write_pack
from support.window import FLAT, playing, saved_settings, take, x_server


def test_a_pack_that_cannot_be_opened_stays_switched_off(display, tmp_path, home):
    (home / "packs").mkdir(parents=True)
    write_pack(home / "packs" / "luanti.zip", {"default_stone.png": (9, 9, 9, 255)})
    with playing(display, tmp_path / "w", tmp_path / "w", *FLAT) as window:
        window.press("Escape Down Return Right Right Right Return Down Return Escape Escape", "")
        assert (window.quit(), saved_settings(home)) == (0, [])
        (told,) = window.process.stderr
    assert "`craton-pack convert` makes one" in told


@pytest.mark.parametrize(("encoding", "end"), [("utf-8-sig", "\r"), ("utf-8", "\r\n")])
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


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le"])
def test_settings_in_utf16_are_named_and_left_as_they_are(display, tmp_path, home, encoding):
    saved = "fov = 90\r\nclouds = off\r\n".encode(encoding)
    home.mkdir()
    (home / "settings.txt").write_bytes(saved)
    with playing(display, tmp_path / "w", tmp_path / "w", *FLAT) as window:
        window.press("Escape Down Return Right Return Down Left Escape", "paused")
        assert window.quit() == 0
        assert "settings.txt: it is not UTF-8 text" in window.process.stderr.read()
    assert (home / "settings.txt").read_bytes() == saved


def test_settings_with_a_stray_byte_are_named_and_still_used(display, tmp_path, home):
    home.mkdir()
    (home / "settings.txt").write_bytes("# café\nkey_fly = g\n".encode("latin-1"))
    with playing(display, tmp_path / "w", tmp_path / "w", *FLAT) as window:
        window.press("g")
        window.wait_for_player(lambda player: player["Mode"] == 1)
        assert window.quit() == 0
        assert "settings.txt: it is not UTF-8 text" in window.process.stderr.read()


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
        window.do("mousemove 330 358 click 1")
        window.wait_for_screen("settings")
        window.do("mousemove 420 166 mousedown 1 mousemove 426 300 mouseup 1")
        window.wait_for(lambda: saved_settings(home) == ["distance = 8"])
        window.wait_for(lambda: np.abs(window.screenshot()[300:, :100] - before).mean() > 15)


def switch_first_pack(window):
    """Waits for each screen, since a key that is pressed while the world reloads does nothing."""
    window.press("Escape", "paused")
    window.press("Down Return", "settings")
    window.press("Right Right Right Return Down Return Escape", "paused")
    window.press("Escape", "")


def test_a_pack_is_switched_on_and_off_in_a_world_and_its_blocks_are_in_the_picker(
    display, tmp_path, home
):
    write_pack(home / "packs" / "gems", cube_block("ruby", (255, 0, 0, 255)))
    with playing(display, tmp_path / "w", tmp_path / "w", *FLAT) as window:
        switch_first_pack(window)
        take(window, "ruby", "test:ruby")
        window.do("click 3")
        window.wait_for(lambda: (window.screenshot()[:250] @ (1, -2, -2) > 60).sum() > 5000)
        switch_first_pack(window)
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
    with playing(display, tmp_path / "w", tmp_path / "w", *FLAT, "--pack", f"{gems}/") as window:
        assert window.quit() == 0
    assert craton.World.open(tmp_path / "w").storage.packs == (ores, gems)


def test_the_keys_reach_choices_and_switches_far_down_a_list(display, home):
    with playing(display, None, screen="welcome") as window:
        window.press("Down Down Return", "settings")
        window.press("Down " * 6 + "Right Tab Return " + "Down " * 4 + "Right Escape", "welcome")
        window.wait_for(lambda: len(saved_settings(home)) == 3)
    assert saved_settings(home) == ["reflections = waves", "clouds = off", "frame_cap = 10"]


def test_the_usual_keys_come_back_and_other_settings_stay(display, home):
    home.mkdir()
    (home / "settings.txt").write_text("key_fly = g\nfov = 80\nkey_jump = j\n")
    with playing(display, None, screen="welcome") as window:
        window.press("Down Down Return", "settings")
        window.press("Right Right Return " + "Down " * 40 + "Up Return Escape", "welcome")
        window.wait_for(lambda: saved_settings(home) == ["fov = 80"])


def test_a_worlds_own_pack_is_switched_off_and_its_blocks_stay(display, tmp_path):
    own = write_pack(tmp_path / "own", cube_block("opal", (0, 0, 255, 255)))
    with craton.World.create(tmp_path / "w", generator="flat", packs=[own]) as world:
        world.set_block(0, 70, 0, "test:opal")
    with playing(display, tmp_path / "w", tmp_path / "w") as window:
        window.press("Escape Down Return Right Right Right Return Down Return Escape Escape", "")
        assert window.quit() == 0
    world = craton.World.open(tmp_path / "w")
    assert (world.storage.packs, world.get_block(0, 70, 0)) == ((), "test:opal")
