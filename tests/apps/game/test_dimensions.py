"""--dimension plays another dimension of a Minecraft world, or of one of Craton's."""

import subprocess

import pytest

import craton
from support import NATIVE, layouts
from support.window import playing


@pytest.fixture
def world(tmp_path):
    nether = layouts.chunk(sections=[layouts.section(0, [layouts.entry("netherrack")])])
    layouts.write_region(tmp_path / "w", {(0, 0): layouts.chunk()})
    layouts.write_region(tmp_path / "w/DIM-1", {(0, 0): nether})
    layouts.write_level(tmp_path / "w", "{RandomSeed: 3L}")
    return tmp_path / "w"


def has_player(path):
    return "Player" in craton.nbt.load(path)


def run(*arguments):
    return subprocess.run([NATIVE / "craton", *arguments], capture_output=True, text=True)


def test_each_dimension_has_its_own_save_of_changes(display, home, world):
    camera = ["--camera", "8.5,17.6,8.5,0,40"]
    nether_save = None
    for dimension, planks in [("nether", 1), ("overworld", 1), ("minecraft:the_nether", 2)]:
        earlier = set(home.glob("saves/*"))
        with playing(display, None, world, "--dimension", dimension, *camera) as window:
            if planks == 1:
                (window.folder,) = window.wait_for(lambda e=earlier: set(home.glob("saves/*")) - e)
            else:
                window.folder = nether_save
            window.wait_for_player(lambda player: True)
            window.do("sleep 0.3 click 3")
            window.wait_for_count("oak_planks", planks)
            assert window.quit() == 0
        if dimension == "nether":
            nether_save = window.folder
    counts = [craton.World.open(folder).count_blocks() for folder in home.glob("saves/*")]
    assert sorted(counts, key=str) == [
        {"minecraft:netherrack": 4096, "minecraft:oak_planks": 2},
        {"minecraft:stone": 4096, "minecraft:oak_planks": 1},
    ]


def test_a_dimension_of_cratons_own_save_is_played_where_it_lies(display, home, world, tmp_path):
    own = tmp_path / "own"
    craton.worlds.convert(world, own)
    options = ["--dimension", "nether", "--camera", "8.5,17.6,8.5,0,40"]
    with playing(display, own / "DIM-1", own, *options) as window:
        window.wait_for(lambda: window.do("key o") or has_player(own / "craton.nether.dat"))
        window.do("sleep 0.3 click 3")
        window.wait_for_count("oak_planks", 1)
        assert window.quit() == 0
    assert craton.World.open(own).count_blocks() == {"minecraft:stone": 4096}
    assert (has_player(own / "craton.dat"), list(home.glob("saves/*"))) == (False, [])


def test_a_screenshot_shows_that_dimension(tmp_path, world):
    def picture(*arguments):
        path = tmp_path / "a.png"
        assert run(*arguments, "--size", "64x48", "--screenshot", path).returncode == 0
        return path.read_bytes()

    assert picture(world, "--dimension", "nether") == picture(world / "DIM-1") != picture(world)


def test_a_dimension_or_world_that_is_missing_is_named_and_not_created(tmp_path, world):
    missing = run(world, "--dimension", "end")
    assert (missing.returncode, "'end'" in missing.stderr) == (1, True)
    assert "no such world" in run(tmp_path / "new", "--dimension", "nether").stderr
    assert not (tmp_path / "new").exists()
    assert "needs a WORLD" in run("--dimension", "nether").stderr
