"""A world that each format version wrote, which every later release must open whole."""

import json
import shutil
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
