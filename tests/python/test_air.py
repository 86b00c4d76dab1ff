"""Cave air is air, and an invisible block is neither ground nor on a map."""

import re

import numpy as np
import pytest

import craton
from craton import worlds
from craton.testing import assert_blocks
from support import REPOSITORY


@pytest.mark.parametrize("lid", ["barrier", "light", "structure_void", "cave_air"])
def test_a_lid_of_invisible_blocks_is_no_ground_and_changes_no_map(flat, lid):
    flat.blocks[2:6, 65:69, 2:6] = "oak_planks"
    flat.blocks[8:12, 63:65, 8:12] = "water"
    flat.set_block(14, 65, 14, "torch")
    area, kinds = (0, 0, 16, 16), ("block", "biome", "height", "light")
    ground, maps = flat.ground_heights[0:16, 0:16], [flat.map(area, by) for by in kinds]
    flat.blocks[0:12, 96:112, 0:16] = "light[level=0]" if lid == "light" else lid
    assert np.array_equal(flat.ground_heights[0:16, 0:16], ground)
    for by, before in zip(kinds, maps, strict=True):
        assert np.array_equal(flat.map(area, by), before), by
    assert flat.heights[0, 0] == (64 if lid == "cave_air" else 111)


def test_a_barrier_that_holds_water_is_mapped_as_water(flat):
    flat.blocks[0:4, 62:65, 0:4] = "water"
    pond = flat.map((0, 0, 4, 4))
    flat.blocks[0:4, 62:65, 0:4] = "barrier[waterlogged=true]"
    assert np.array_equal(flat.map((0, 0, 4, 4)), pond)
    assert flat.ground_heights[0, 0] == 61


def test_the_manuals_recipe_finds_each_kind_of_air_and_no_missing_land(tmp_path):
    with craton.World.create(tmp_path / "w", generator="flat") as world:
        for x, air in enumerate(["air", "cave_air", "void_air"]):
            world.set_block(2 * x, 20, 0, air)
    manual = (REPOSITORY / "docs" / "python.md").read_text()
    recipe = re.findall(r"^    ((?:box|air|land|caves) = .*)$", manual, re.MULTILINE)
    names = {"world": craton.World.open(tmp_path / "w"), "np": np}
    exec("\n".join(recipe), names)
    assert np.argwhere(names["caves"]).tolist() == [[32, 20, 32], [34, 20, 32], [36, 20, 32]]


def test_cave_air_is_a_scenes_air_and_no_block_of_an_export(tmp_path):
    with craton.World.create(tmp_path / "w", generator="void") as world:
        world.blocks[0:3, 0, 0] = [world.states.id(s) for s in ("stone", "cave_air", "void_air")]
        assert_blocks(world, "s . . .", {"s": "stone"})
    assert worlds.export(tmp_path / "w", tmp_path / "a.nbt", box=(0, 0, 0, 4, 1, 1))["blocks"] == 1
