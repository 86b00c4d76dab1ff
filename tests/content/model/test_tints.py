import nbtlib
import numpy as np
import pytest

import craton
from support import anvil
from support.packs import mesh_of, world_with, write_pack

GRASS_MAP = "assets/minecraft/textures/colormap/grass.png"
TOP = "assets/minecraft/textures/block/grass_block_top.png"
WATER = "assets/minecraft/textures/block/water_still.png"
ROUNDING = 5  # a quad's tint has five or six bits a channel

rows, columns = np.indices((256, 256))
COORDINATES = np.dstack([columns, rows, 0 * rows])


def top_tint(world, state):
    mesh = mesh_of(world, state)
    return mesh.tints[mesh.facings == 1][0] * 255


def test_grass_reads_the_colour_map_at_its_biomes_climate(tmp_path):
    world = world_with(tmp_path, {GRASS_MAP: COORDINATES})
    assert top_tint(world, "grass_block") == pytest.approx([0.2 * 255, 0.68 * 255, 0], abs=ROUNDING)
    mesh = world.mesh([(0, 0)])
    assert (mesh.tints[mesh.textures == "minecraft:block/dirt"] == 1).all()


def test_some_blocks_choose_their_own_colour(void):
    assert top_tint(void, "birch_leaves") == pytest.approx([0x80, 0xA7, 0x55], abs=ROUNDING)
    assert top_tint(void, "water") == pytest.approx([0x3F, 0x76, 0xE4], abs=ROUNDING)
    assert top_tint(void, "redstone_wire[power=15]")[0] > top_tint(void, "redstone_wire")[0] + 100


def test_a_texture_that_is_coloured_already_is_not_tinted_again(tmp_path):
    coloured = {TOP: (60, 160, 40, 255), WATER: (40, 70, 200, 180)}
    world = world_with(tmp_path / "a", coloured)
    assert top_tint(world, "grass_block").tolist() == top_tint(world, "water").tolist() == [255] * 3
    assert (
        top_tint(world_with(tmp_path / "b", coloured | {GRASS_MAP: COORDINATES}), "grass_block")[2]
        == 0
    )


def test_colours_blend_across_a_biomes_border(tmp_path, each_kernel):
    with craton.World.create(tmp_path / "w", generator="void") as world:
        world.blocks[0:32, 5, 0:16] = "grass_block"
    chunk = anvil.read_chunk(tmp_path / "w", 1, 0)
    anvil.section_of(chunk, 0)["biomes"] = nbtlib.parse_nbt('{palette:["minecraft:desert"]}')
    anvil.append_chunk(tmp_path / "w", 1, 0, anvil.to_bytes(chunk))
    pack = write_pack(tmp_path / "pack", {GRASS_MAP: COORDINATES})
    mesh = craton.World.open(tmp_path / "w", packs=[pack]).mesh([(0, 0), (1, 0)])
    middles = mesh.positions.mean(axis=1)
    row = np.flatnonzero((mesh.facings == 1) & (middles[:, 2] == 8.5))
    greens = mesh.tints[row[np.argsort(middles[row, 0])], 1] * 255
    expected = np.interp(np.arange(32) + 0.5, [10, 22], [0.68 * 255, 255])
    assert greens == pytest.approx(expected, abs=ROUNDING)
