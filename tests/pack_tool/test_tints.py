import numpy as np
import pytest

from support.conversion import MODELS, OLD_PACK, OLD_TEXTURES, TEXTURES, convert, world_under
from support.packs import mesh_of

pytestmark = pytest.mark.tooling

BLOCKS = {"grass_block": "grass_block_top", "birch_leaves": "birch_leaves", "water": "water_still"}
GREY = [(140, 140, 136, 255)] * 3
# Too dark for the engine's own guess, which also never spares birch.
COLOURED = [(30, 60, 30, 255), (60, 140, 40, 255), (30, 45, 60, 200)]


def terrain(colours):
    pixels = np.zeros((16, 16, 4))
    pixels[np.divmod([0, 52, 205], 16)] = colours
    return {"terrain.png": pixels}


def named(folder, *names):
    return lambda colours: {f"{folder}{n}.png": c for n, c in zip(names, colours, strict=True)}


SOURCES = {
    "terrain": terrain,
    "luanti": named("", "default_grass", "default_aspen_leaves", "default_water"),
    "old": named(OLD_TEXTURES, "grass_top", "leaves_birch", "water_still"),
    "modern": named(TEXTURES, *BLOCKS.values()),
}


def tinted_blocks(folder):
    world = world_under(folder)
    meshes = {block: mesh_of(world, block) for block in BLOCKS}
    return [block for block, mesh in meshes.items() if (mesh.tints[mesh.facings == 1] < 1).any()]


@pytest.mark.parametrize("colours", [GREY, COLOURED], ids=["grey", "coloured"])
@pytest.mark.parametrize("kind", SOURCES)
def test_grass_leaves_and_water_get_their_colour_once(tmp_path, kind, colours):
    result = convert(tmp_path, SOURCES[kind](colours))
    assert tinted_blocks(result.folder) == (list(BLOCKS) if colours is GREY else [])
    assert [tuple(result.texture(name)[0, 0]) for name in BLOCKS.values()] == colours


def test_minecraft_is_told_by_whole_models_with_no_tintindex(tmp_path):
    result = convert(tmp_path, SOURCES["luanti"](COLOURED))
    model = result.json(f"{MODELS}grass_block.json")
    faces = [face for element in model["elements"] for face in element["faces"].values()]
    assert {face["texture"] for face in faces if "tintindex" in face} == {"#overlay"}
    assert model["parent"] == "minecraft:block/block"
    assert "tintindex" not in (result.folder / f"{MODELS}birch_leaves.json").read_text()


def test_a_pack_with_its_own_colour_map_means_its_colours_to_be_tinted(tmp_path):
    maps = {f"assets/minecraft/textures/colormap/{n}.png": GREY[0] for n in ("grass", "foliage")}
    result = convert(tmp_path, OLD_PACK | SOURCES["old"](COLOURED) | maps)
    assert tinted_blocks(result.folder) == ["grass_block", "birch_leaves"]


def test_a_packs_own_template_is_kept_in_the_untinted_model(tmp_path):
    face = {"texture": "#all", "tintindex": 0}
    element = {"from": [1, 1, 1], "to": [9, 9, 9], "faces": {"up": face}}
    template = {f"{MODELS}leaves.json": {"parent": "builtin/generated", "elements": [element]}}
    result = convert(tmp_path, SOURCES["modern"](COLOURED) | template)
    untinted = element | {"faces": {"up": {"texture": "#all"}}}
    assert result.json(f"{MODELS}birch_leaves.json")["elements"] == [untinted]
