"""Playing a world that was given as a zip, or as a part of one."""

import pytest

import craton
from support import layouts
from support.window import playing


@pytest.mark.parametrize("given", ["w.zip", "w.zip/Map/DIM-1", "w/region/r.0.0.mca"])
def test_its_changes_are_saved_apart_and_resumed(display, tmp_path, home, given):
    nether = layouts.chunk(sections=[layouts.section(0, [layouts.entry("netherrack")])])
    layouts.write_region(tmp_path / "w", {(0, 0): layouts.chunk()})
    layouts.write_region(tmp_path / "w/DIM-1", {(0, 0): nether})
    layouts.write_level(tmp_path / "w", "{RandomSeed: 3L}")
    layouts.write_zip(tmp_path / "w.zip", tmp_path / "w", "Map/")
    for click, planks in [(3, 1), (1, 0)]:
        with playing(display, None, tmp_path / given, "--camera", "8.5,17.6,8.5,0,40") as window:
            window.folder = window.wait_for(lambda: next(home.glob("saves/*"), None))
            window.wait_for_player(lambda player: True)
            window.do(f"sleep 0.3 click {click}")
            window.wait_for_count("oak_planks", planks)
            assert window.quit() == 0
    (folder,) = home.glob("saves/*")
    ground = "minecraft:netherrack" if "DIM-1" in given else "minecraft:stone"
    assert craton.World.open(folder).count_blocks() == {ground: 4096}
    assert craton.worlds.check(folder)["ok"]
