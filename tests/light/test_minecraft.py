"""Craton's light against the light that Minecraft stored."""

import numpy as np
import pytest

import craton
from support import anvil, layouts, square


def test_light_equals_minecrafts_in_the_partly_lit_cells_of_a_real_world(samples):
    folder = samples / "worlds" / "anvil-1.18.1"
    world = craton.World.open(folder)
    stored = set(map(tuple, world.chunks().tolist()))
    inner = [(x, z) for x, z in stored if all((x + a, z + b) in stored for a, b in square(-1, 2))]
    assert len(inner) > 400
    cells, equal = {"SkyLight": 0, "BlockLight": 0}, {"SkyLight": 0, "BlockLight": 0}
    for cx, cz in inner:
        box = np.s_[cx * 16 : cx * 16 + 16, :, cz * 16 : cz * 16 + 16]
        ours = {"SkyLight": world.sky_light[box], "BlockLight": world.block_light[box]}
        for section in anvil.read_chunk(folder, cx, cz)["sections"]:
            y = int(section["Y"]) * 16 - world.min_y
            for channel in (name for name in ours if name in section and 0 <= y < world.height):
                theirs, mine = anvil.light_levels(section, channel), ours[channel][:, y : y + 16]
                partly = (theirs % 15 != 0) | (mine % 15 != 0)
                cells[channel] += partly.sum()
                equal[channel] += (theirs == mine)[partly].sum()
    for channel, count in cells.items():
        assert count > 100_000
        assert equal[channel] / count >= 0.999, channel


@pytest.mark.parametrize(("dimension", "folder"), [("nether", "DIM-1"), ("end", "DIM1")])
def test_a_dimension_with_no_sky_has_no_sky_light(tmp_path, each_kernel, dimension, folder):
    layouts.write_region(tmp_path / "w" / folder, {(0, 0): layouts.chunk()})
    craton.worlds.convert(tmp_path / "w", tmp_path / "copy", dimension=dimension)
    assert not craton.World.open(tmp_path / "w", dimension=dimension).sky_light[0:16, :, 0:16].any()
    with craton.World.open(tmp_path / "copy", "r+") as world:
        assert not world.sky_light[0:16, :, 0:16].any()
        world.set_block(8, world.min_y + world.height - 1, 8, "glass")
        world.set_block(8, 16, 8, "glowstone")
        assert not world.sky_light[0:16, :, 0:16].any()
        assert world.block_light[8, 18, 8] == 13
