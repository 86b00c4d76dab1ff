"""What the real window shows, as it is resized, hidden and switched between views."""

import os
import shutil
import subprocess

import numpy as np
import pytest

import craton
from support import NATIVE, only_message
from support.window import playing, x_server

SCENE = ["--generator", "flat", "--camera", "0.5,66.6,0.5,0,35", "--time", "0"]


def is_grass(pixels):
    return (pixels[..., 1] > pixels[..., 2] + 30).mean() > 0.9


def test_the_picture_fills_the_window_through_resizing_and_hiding(tmp_path, monkeypatch):
    monkeypatch.setenv("CRATON_GL_LIMITS", "minimum")  # so that 1,100 is too wide for a texture
    settings = ["--set", "antialiasing=on"]
    with (
        x_server("1200x400") as (_, display),
        playing(display, tmp_path / "w", tmp_path / "w", *SCENE, *settings) as window,
    ):
        window.do("search --name Craton windowmove 0 0 windowfocus")
        for width, height in [(1100, 200), (1, 1), (201, 333)]:
            window.do(f"search --name Craton windowsize --sync {width} {height} sleep 0.2")
            picture = window.screenshot()
            assert picture.shape == (height, width, 3)
            assert width == 1 or is_grass(picture[height * 3 // 5 : height * 4 // 5, -10:])
        window.do("search --name Craton windowunmap --sync sleep 0.3 windowmap --sync windowfocus")
        window.wait_for_screen("paused")
        window.press("Escape", "")
        assert is_grass(window.screenshot()[80:150])
        assert window.quit() == 0
        player = craton.Game(craton.World.open(tmp_path / "w")).player
        assert (player.yaw, player.pitch) == (0, 35)  # none of that turned the head
        assert all("wrote" in line for line in window.process.stderr)


def test_a_window_too_wide_for_a_texture_can_be_paused(tmp_path):
    wide = [*SCENE, "--size", "1100x200"]
    with (
        x_server("1200x400") as (_, display),
        playing(
            display, tmp_path / "w", tmp_path / "w", *wide, CRATON_GL_LIMITS="minimum"
        ) as window,
    ):
        window.pause()
        assert window.screenshot().shape == (200, 1100, 3)
        assert window.quit() == 0


def test_f4_cycles_the_debug_views_and_f1_hides_the_outline(display, tmp_path):
    with playing(display, tmp_path / "w", tmp_path / "w", *SCENE) as window:
        pictures = []
        for key in ["F4"] * 5 + ["F1", "F1"]:
            pictures.append(window.screenshot()[100:300])
            window.do(f"key {key}")
    off, _, wireframe, light, cascades, again, bare = pictures
    assert is_grass(off)
    assert is_grass(again)
    assert (wireframe.min(axis=2) > 150).mean() > 0.01
    assert np.median(light, axis=(0, 1)) @ (1, 0, 1) == 255
    assert (cascades[..., 0] > 2 * cascades[..., 1]).mean() > 0.5
    assert (off.max(axis=2) < 70).sum() > 200 > 10 * (bare.max(axis=2) < 70).sum()


def test_the_game_goes_on_when_its_program_is_replaced(display, tmp_path):
    game = shutil.copy(NATIVE / "craton", tmp_path)
    (tmp_path / "assets").symlink_to(NATIVE / "assets")
    with playing(display, tmp_path / "w", tmp_path / "w", *SCENE, game=game) as window:
        (tmp_path / "craton").unlink()
        window.press("F4 F4 F4")  # which needs a shader that has not been read yet
        assert not is_grass(window.screenshot()[100:300])
        assert window.quit() == 0


def test_the_window_has_a_class_by_which_docks_know_it(display, tmp_path):
    with playing(display, tmp_path / "w", tmp_path / "w", *SCENE) as window:
        window.do("search --classname ^craton$")
        window.do("search --class ^Craton$")
        assert window.quit() == 0


@pytest.mark.parametrize("share", [0, 0.03, 0.9])
def test_a_font_that_is_cut_off_is_named(display, tmp_path, share):
    shutil.copytree(NATIVE / "assets", tmp_path / "assets")
    font = tmp_path / "assets" / "font" / "regular.ttf"
    font.write_bytes(font.read_bytes()[: int(font.stat().st_size * share)])
    game = shutil.copy(NATIVE / "craton", tmp_path)
    result = subprocess.run(
        [game], env=os.environ | {"DISPLAY": display}, capture_output=True, text=True, timeout=60
    )
    assert f"{font}: not a TrueType font" in only_message(result)


@pytest.mark.parametrize(
    ("variable", "folder"), [("XDG_DATA_HOME", "craton"), ("HOME", ".local/share/craton")]
)
def test_the_players_folder_is_where_desktops_keep_data(display, tmp_path, variable, folder):
    saves = tmp_path / folder / "saves"
    craton.World.create(saves / "w", generator="flat").close()
    places = {"CRATON_HOME": "", "XDG_DATA_HOME": "", variable: tmp_path}
    with playing(display, saves / "w", screen="welcome", **places) as window:
        window.press("Return", "")
        assert window.wait_for(window.saved_player)
