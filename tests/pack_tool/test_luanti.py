import zipfile

import numpy as np
import pytest

import craton
from craton.packs._tables import table
from craton.packs._texture_rules import expand
from support import NATIVE
from support.conversion import TEXTURES, convert, noise, world_under
from support.packs import RED, mesh_of


@pytest.mark.tooling
def test_both_games_names_are_found_in_any_folder(tmp_path):
    files = {
        "Default_Wood.PNG": noise(1),
        "mods/old/default_wood.png": noise(2),
        "mods/mcl_core_planks_spruce.png": noise(3),
        "default_pine_wood.png": noise(4),
        "default_aspen_wood.png": noise(5),
        "_extras/wool_dark_grey.png": noise(6),
        "a/b/wool_dark_grey.png": noise(7),
        "default_stick.png": noise(8),
        "default_sand.png": noise(9, 32, 16),
        "texture_pack.conf": "title = Mine\r\nauthor=Me\r\n",
        "mods/license.txt": "CC0",
    }
    result = convert(tmp_path, files)
    for name, seed in {
        "oak_planks": 1,
        "spruce_planks": 3,
        "birch_planks": 5,
        "gray_wool": 7,
    }.items():
        assert (result.texture(name) == noise(seed)).all(), name
    assert result.unused.keys() == {
        "mods/old/default_wood.png",
        "default_pine_wood.png",
        "_extras/wool_dark_grey.png",
        "default_stick.png",
        "default_sand.png",
    }
    assert "neither square nor a strip" in result.unused["default_sand.png"]
    assert result.json("pack.mcmeta")["pack"]["description"] == "Mine, by Me"
    assert (result.folder / "mods/license.txt").read_text() == "CC0"


@pytest.mark.tooling
def test_strips_are_animated_and_composites_are_put_together(tmp_path):
    speck = np.zeros((32, 32, 4), np.uint8)
    speck[0, 0] = RED
    files = {
        "default_lava_source_animated.png": noise(1, 16, 160),
        "default_lava_flowing_animated.png": noise(2, 16, 32),
        "default_stone.png": noise(3),
        "default_mineral_iron.png": speck,
        "doors_door_wood.png": noise(4, 76, 64),
    }
    result = convert(tmp_path, files)
    assert (result.texture("lava_still") == noise(1, 16, 160)).all()
    assert result.mcmeta("lava_still") == {"animation": {"frametime": 6}}  # ten frames in 3 s
    assert (result.texture("lava_flow")[32:] == np.tile(noise(2, 16, 32)[16:], (2, 2, 1))).all()
    ore = noise(3).repeat(2, axis=0).repeat(2, axis=1)
    ore[0, 0] = RED
    assert (result.texture("iron_ore") == ore).all()
    assert (result.texture("oak_door_bottom") == noise(4, 76, 64)[32:, 32:64]).all()
    assert not (result.folder / f"{TEXTURES}stone.png.mcmeta").exists()


def test_blocks_are_as_see_through_as_in_luanti_with_no_pixel_changed(tmp_path):
    smudged = noise(1)
    smudged[3, 3, 3] = 200
    files = {
        "default_dirt.png": smudged,
        "default_ice.png": smudged,
        "default_water_source_animated.png": noise(2),
        "override.txt": "default:water_source all default_water_source_animated.png^[opacity:191",
    }
    result = convert(tmp_path, files)
    world = world_under(result.folder)
    layers = [set(mesh_of(world, block).layers) for block in ("dirt", "ice", "water")]
    assert layers == [{0}, {2}, {2}]
    assert (result.texture("dirt") == smudged).all()
    assert (result.texture("water_still") == noise(2)).all()


@pytest.mark.tooling
def test_names_that_minecraft_shares_do_not_make_a_luanti_pack(tmp_path):
    with pytest.raises(craton.UnsupportedError, match="Bedrock"):
        convert(tmp_path, {"textures/blocks/cake_top.png": RED})


@pytest.mark.tooling
def test_every_table_names_textures_that_something_draws():
    files = zipfile.ZipFile(NATIVE / "assets" / "pack.zip").namelist()
    drawn = {name.removeprefix(TEXTURES).removesuffix(".png") for name in files}
    drawn |= {name for model in table("models").values() for name in model["textures"].values()}
    recipes = [(table("luanti")["textures"], table("luanti")["words"])]
    recipes += [(table("before_1_13")["textures"], {})]
    terrain = table("terrain")
    recipes += [(layout["textures"], terrain["words"]) for layout in terrain["layouts"].values()]
    named = {name for names in table("tints")["minecraft"].values() for name in names}
    for made in (expand(*pair) for pair in recipes):
        named |= made.keys() | {one.get("over", "stone") for some in made.values() for one in some}
    assert named - drawn == {"item_frame"}  # an entity's, which only Minecraft draws
