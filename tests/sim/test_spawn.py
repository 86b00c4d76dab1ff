"""Where a new player starts in a dimension with a roof."""

import numpy as np
import pytest

from craton import Game, World, worlds
from support.layouts import chunk, entry, section, write_level, write_region


@pytest.fixture
def nether(tmp_path):
    """A sea of lava up to y 31 with an island in chunk 1, under rock from y 96 and a roof."""
    layers = {0: "netherrack", 1: "lava", 6: "netherrack", 7: "bedrock"}
    chunks = {}
    for cx, blocks in enumerate([layers, layers | {2: "netherrack"}, layers]):
        sections = [section(y, [entry(block)]) for y, block in blocks.items()]
        chunks[cx, 0] = chunk(cx, 0, sections)
    write_region(tmp_path / "theirs/DIM-1", chunks)
    write_level(tmp_path / "theirs", "{DataVersion: 3955}")
    return tmp_path / "theirs"


@pytest.mark.parametrize("dimension", [None, "nether"])
def test_a_player_starts_and_respawns_on_land_under_the_roof(nether, tmp_path, dimension):
    worlds.convert(nether, tmp_path / "ours", dimension=dimension)
    with World.open(tmp_path / "ours", "r+") as world:
        game = Game(world, distance=1, record=tmp_path / "a.rec")
        assert (game.player.position, game.player.mode) == ((24.5, 48, 8.5), "walk")
        world.fill(np.s_[24:25, 48:51, 8:9], "stone")
        game.player.health = 0
        game.step(120, respawn=True)
        assert (game.player.position, game.player.health) == ((24.5, 51, 8.5), 20)
        game.stop_recording()
    assert Game.replay(tmp_path / "a.rec").player.position == (24.5, 51, 8.5)


def test_a_player_who_only_looks_starts_under_the_roof_too(nether):
    assert Game(World.open(nether), distance=1).player.position == (24.5, 48, 8.5)
