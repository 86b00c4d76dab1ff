"""A world that each format version wrote, which every later release must open whole."""

import json
import shutil
import zlib
from pathlib import Path

import numpy as np
import pytest

import craton
from support import anvil

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.mark.parametrize("version", [1])
def test_a_world_of_an_earlier_format_opens_whole_and_goes_on(tmp_path, version):
    folder = Path(shutil.copytree(FIXTURES / f"format-{version}", tmp_path / "w"))
    expected = json.loads((folder / "expected.json").read_text())
    for _ in range(2):  # as it was written, and again after this release has saved it
        with craton.World.open(folder, "r+") as world:
            assert [world.seed, world.min_y, world.height, world.time] == expected["level"]
            assert world.settings["terrain"]["sea_level"] == expected["sea_level"]
            stored = [chunk for chunk in world.chunks().tolist() if chunk in expected["chunks"]]
            assert stored == expected["chunks"]
            ids, counts = np.unique(world.blocks[-16:16, :, 0:16], return_counts=True)
            found = {str(world.states[id]): count for id, count in zip(ids, counts, strict=True)}
            assert found == expected["states"]
            for x, y, z, state in expected["probes"]:
                assert str(world.get_block(x, y, z)) == state
            assert world.biome_names[world.biomes[0, 0]] == expected["biome"]
            assert world.heights[48, 0:16].tolist() == expected["heights_beyond"]
            player = craton.Game(world, distance=1).player
            assert [*player.position, player.yaw, player.mode, str(player.held)] == expected[
                "player"
            ]
            world.set_block(0, 130, 0, "stone")
            world.set_block(0, 130, 0, "air")
        saved = anvil.read_chunk(folder, 0, 0)
        assert {name: saved[name].snbt() for name in expected["tags"]} == expected["tags"]


def digest(world, cx, cz):
    """A checksum of the names in a chunk's cells, which does not depend on their ids."""
    ids = world.blocks[16 * cx : 16 * cx + 16, :, 16 * cz : 16 * cz + 16]
    kinds, places = np.unique(ids, return_inverse=True)
    names = np.array([zlib.crc32(str(world.states[kind]).encode()) for kind in kinds], "<u4")
    return zlib.crc32(names[places].tobytes())


def digests(world, rows):
    return [[cx, cz, digest(world, cx, cz)] for cx, cz, _ in rows]


def describe(player):
    look = [*player.position, player.yaw, player.pitch, player.mode]
    return [*look, player.health, player.air, player.slot, [str(held) for held in player.hotbar]]


def test_a_played_world_of_format_1_goes_on_where_it_stopped(tmp_path):
    folder = Path(shutil.copytree(FIXTURES / "format-1-played", tmp_path / "w"))
    expected = json.loads((folder / "expected.json").read_text())
    craton.World.open(folder, "r+").close()
    with craton.World.open(folder, "r+") as world:
        assert (world.seed, world.time) == (expected["seed"], expected["time"])
        assert world.chunks().tolist() == [row[:2] for row in expected["chunks"]]
        assert digests(world, expected["chunks"]) == expected["chunks"]
        assert digests(world, expected["beyond"]) == expected["beyond"]
        game = craton.Game(world, distance=1)
        assert describe(game.player) == expected["player"]
        game.step(300)  # it was saved while water was flowing
        assert digests(world, expected["chunks"]) == expected["after_300_ticks"]


def test_an_mccpp_world_that_format_1_played_in_place_keeps_its_player(tmp_path):
    folder = shutil.copytree(FIXTURES / "format-1-alpha", tmp_path / "w")
    for _ in range(2):
        with craton.World.open(folder, "r+") as world:
            assert world.get_block(3, 60, 3).name == "minecraft:bricks"
            assert describe(craton.Game(world, distance=1).player)[:4] == [4.5, 60, 9.5, 90]
