import os
import shutil

import numpy as np
import pytest
from PIL import Image

import craton
from support import alpha, contents, has_llvmpipe, only_message, run_game

SMALL = ["--size", "96x64", "--distance", "2"]


def test_help_and_version():
    assert run_game("--help").stdout.startswith("usage: craton [WORLD]")
    assert run_game("--version").stdout == f"craton {craton.__version__}\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--sead 1", "unknown option '--sead'"),
        ("--seed", "--seed needs a value"),
        ("--seed ten", "--seed needs a whole number"),
        ("--seed 99999999999999999999", "at most 64 bits"),
        ("--generator hills", "no generator 'hills'"),
        ("--game-mode peaceful", "--game-mode needs survival or creative, not 'peaceful'"),
        ("--game-mode survival --replay a.rec", "brings its own world"),
        ("--camera 1,2,3", "--camera needs five numbers"),
        ("--camera 0,0,0,0,nan", "--camera needs five numbers"),
        ("--camera 1e9,0,0,0,0", "within 30000000 blocks"),
        ("--size 640", "--size needs WIDTHxHEIGHT"),
        ("--distance 0", "--distance needs a number from 1 to 64"),
        ("--screenshot w/level.dat", "a name that ends in .png"),
        ("--set shadows", "--set needs KEY=VALUE"),
        ("--set distnace=5", "no setting 'distnace'; did you mean 'distance'?"),
        ("--set sparkle=on", "no setting 'sparkle'"),
        ("--set shadows=maybe", "shadows must be off or on, not 'maybe'"),
        ("--benchmark=0", "--benchmark needs a number from 1 to 3600"),
        ("--benchmark --screenshot a.png", "cannot be given together"),
        ("one two", "only one WORLD"),
    ],
)
def test_wrong_usage_exits_with_2(arguments, cause):
    assert cause in only_message(run_game(*arguments.split()), status=2)


def test_a_screenshot_is_the_picture_that_python_renders_and_saves_nothing(tmp_path):
    camera = (-3.5, 120, 9, -40, 35)
    result = run_game(
        "w",
        "--seed",
        -7,
        "--camera",
        ",".join(map(str, camera)),
        "--time",
        8000,
        *["--set", "shadows=on", "--set", "fov=50", "--set", "preset=low"],
        "--screenshot",
        "a.png",
        *SMALL,
        cwd=tmp_path,
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert os.listdir(tmp_path) == ["a.png"]
    settings = {"shadows": True, "preset": "low", "fov": 50}
    expected = craton.World.create(seed=-7).render(camera, (96, 64), 8000, 2, settings)
    assert np.array_equal(Image.open(tmp_path / "a.png"), expected)


def test_a_screenshot_looks_through_the_saved_players_eyes_beside_a_writer(tmp_path):
    with craton.World.create(tmp_path / "w", generator="flat") as world:
        world.set_block(96, 66, 0, "bricks")
        player = craton.Game(world).player
        player.position, player.yaw, player.pitch = (100, 65, 0.5), 90, 10
        world.save()
        before = contents(tmp_path / "w")
        assert run_game(tmp_path / "w", "--screenshot", tmp_path / "a.png", *SMALL).returncode == 0
        assert contents(tmp_path / "w") == before
        expected = world.render((100, 66.6, 0.5, 90, 10), (96, 64), distance=2)
    assert np.array_equal(Image.open(tmp_path / "a.png"), expected)


def test_the_alpha_sample_shows_land_and_water_and_is_untouched(samples, tmp_path):
    folder = shutil.copytree(samples / "worlds" / "alpha-obiwac", tmp_path / "w")
    before = contents(folder)
    result = run_game(folder, "--screenshot", tmp_path / "a.png")
    assert (result.returncode, result.stderr) == (0, "")
    assert contents(folder) == before
    red, green, blue = np.asarray(Image.open(tmp_path / "a.png"), int).transpose(2, 0, 1)
    assert red.shape == (720, 1280)
    assert ((green > red + 20) & (green > blue + 40)).mean() > 0.2
    assert ((blue > red + 40) & (red < 110)).mean() > 0.05


@pytest.mark.parametrize(
    "action", [[], ["--screenshot", "a.png"], ["--seed", "1", "--screenshot", "a.png"]]
)
def test_a_folder_that_is_not_a_world_gets_one_message(tmp_path, action):
    (tmp_path / "photos").mkdir()
    (tmp_path / "photos" / "cat.jpg").write_text("meow")
    before = contents(tmp_path)
    assert "photos: not a world" in only_message(run_game("photos", *action, cwd=tmp_path))
    assert contents(tmp_path) == before


def test_a_missing_world_needs_a_seed_for_a_screenshot(tmp_path):
    assert "w: no such world" in only_message(run_game("w", "--screenshot", "a.png", cwd=tmp_path))
    assert os.listdir(tmp_path) == []


@pytest.mark.parametrize(
    ("option", "cause"),
    [("--seed=2", "has the seed 1, not 2"), ("--generator=void", "generator 'void'")],
)
def test_a_different_seed_or_generator_is_an_error(tmp_path, option, cause):
    craton.World.create(tmp_path, seed=1).close()
    before = contents(tmp_path)
    assert cause in only_message(run_game(tmp_path, option))
    assert contents(tmp_path) == before


def test_a_cut_off_chunk_gets_one_message_and_the_rest_is_drawn(tmp_path):
    alpha.write_chunk(tmp_path / "w", 0, 0, alpha.stone_ground())
    path = alpha.write_chunk(tmp_path / "w", 1, 0, alpha.stone_ground())
    path.write_bytes(path.read_bytes()[:100])
    before = contents(tmp_path / "w")
    result = run_game("w", "--camera", "8,64,8,0,90", "--screenshot", "a.png", *SMALL, cwd=tmp_path)
    assert "c.1.0.dat: chunk (1, 0): the gzip data is cut off" in only_message(result)
    assert contents(tmp_path / "w") == before
    assert np.ptp(np.asarray(Image.open(tmp_path / "a.png"))[32, 48]) < 30  # stone, not sky


@pytest.mark.parametrize(
    "environment",
    [
        {"MESA_GL_VERSION_OVERRIDE": "3.1", "LIBGL_ALWAYS_SOFTWARE": "1"},
        {"__EGL_VENDOR_LIBRARY_FILENAMES": os.devnull},
    ],
)
def test_without_gl_3_3_a_screenshot_gets_one_message(tmp_path, environment):
    if "MESA_GL_VERSION_OVERRIDE" in environment and not has_llvmpipe():
        pytest.skip("only Mesa can be made to offer an older OpenGL")
    (tmp_path / "a.png").write_text("an earlier picture")
    result = run_game("--seed", 1, "--screenshot", tmp_path / "a.png", **environment)
    assert "needs OpenGL 3.3" in only_message(result)
    assert (tmp_path / "a.png").read_text() == "an earlier picture"


def test_without_a_display_the_game_says_so_and_makes_no_world(tmp_path):
    message = only_message(run_game(tmp_path / "w", XDG_RUNTIME_DIR=str(tmp_path)))
    assert "no display" in message
    assert "--screenshot" in message
    assert os.listdir(tmp_path) == []


def test_a_picture_that_cannot_be_written_is_an_error(tmp_path):
    result = run_game("--seed", 1, "--screenshot", tmp_path / "none" / "a.png", *SMALL)
    assert "a.png: cannot open: No such file" in only_message(result)
