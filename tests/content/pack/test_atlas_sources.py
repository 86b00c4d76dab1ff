"""Sprites that atlases/*.json names, cuts out or recolours."""

import numpy as np
import pytest

from support.packs import (
    BLUE,
    GREEN,
    MODEL,
    PLACEHOLDER,
    RED,
    colour_of,
    cube_block,
    mesh_of,
    textures_of,
    top_of,
    world_with,
)

ATLAS = "assets/minecraft/atlases/blocks.json"
ART = "assets/test/textures/art/"
SPRITE = "test:block/slate"
PROBE = cube_block("probe", RED, "opaque: false") | {
    MODEL: {"parent": "block/cube_all", "textures": {"all": SPRITE}},
    f"{ART}green.png": GREEN,
    f"{ART}slate.png": BLUE,
}
GREEN_ALIAS = {"type": "single", "resource": "test:art/green", "sprite": SPRITE}
ART_FOLDER = {"type": "minecraft:directory", "source": "art", "prefix": "block/"}
FILTER = {"type": "filter", "pattern": {"namespace": "test", "path": "sla.e"}}


def atlas(*sources, path=ATLAS):
    return {path: {"sources": list(sources)}}


def sprite_pixels(world):
    return mesh_of(world, "test:probe").texture(SPRITE)


@pytest.mark.parametrize(
    ("packs", "colour"),
    [
        ([atlas(GREEN_ALIAS)], GREEN),
        ([atlas(GREEN_ALIAS, path="assets/minecraft/atlases/items.json")], GREEN),
        ([atlas(ART_FOLDER)], BLUE),
        ([atlas(GREEN_ALIAS, ART_FOLDER)], BLUE),
        ([atlas(ART_FOLDER), atlas(GREEN_ALIAS)], GREEN),
        ([atlas(GREEN_ALIAS), atlas(ART_FOLDER | {"source": "empty"})], GREEN),
        ([atlas(GREEN_ALIAS, GREEN_ALIAS | {"resource": "test:absent"})], GREEN),
        ([atlas(FILTER, GREEN_ALIAS)], GREEN),
        ([atlas(GREEN_ALIAS), {f"{ART}green.png": RED}], RED),
        ([atlas(GREEN_ALIAS), {"assets/test/textures/block/slate.png": RED}], GREEN),
        ([atlas(GREEN_ALIAS, FILTER), {"assets/test/textures/block/slate.png": RED}], RED),
    ],
)
def test_the_last_source_that_has_a_sprite_supplies_it(tmp_path, packs, colour):
    world = world_with(tmp_path, PROBE, *packs)
    assert world.pack_findings() == []
    assert textures_of(world, "test:probe") == {SPRITE}
    assert (sprite_pixels(world) == colour).all()


@pytest.mark.parametrize(
    "higher", [atlas(FILTER), {"pack.mcmeta": {"filter": {"block": [{"path": "atlases/"}]}}}]
)
def test_a_filter_removes_a_lower_packs_sprite(tmp_path, higher):
    world = world_with(tmp_path, PROBE | atlas(GREEN_ALIAS), higher)
    (finding,) = world.pack_findings()
    assert finding.message == f"no pack has the texture '{SPRITE}'"


def test_an_overlays_atlas_replaces_the_packs_own(tmp_path):
    metadata = {"pack.mcmeta": {"overlays": {"entries": [{"directory": "new", "formats": 34}]}}}
    files = PROBE | metadata | atlas(GREEN_ALIAS) | atlas(ART_FOLDER, path=f"new/{ATLAS}")
    assert (sprite_pixels(world_with(tmp_path, files)) == BLUE).all()


def test_a_sprite_replaces_a_built_in_texture_and_keeps_its_animation(tmp_path):
    strip = np.repeat([[RED] * 16, [GREEN] * 16], 16, axis=0)
    files = {f"{ART}green.png": strip, f"{ART}green.png.mcmeta": {"animation": {}}}
    world = world_with(tmp_path, files | atlas(GREEN_ALIAS | {"sprite": "block/clay"}))
    assert colour_of(world, "clay") == RED[:3]
    assert tuple(top_of(world, "clay", time=3)[8, 8]) == GREEN[:3]


def unstitch(**region):
    region = {"sprite": SPRITE, "x": 1, "y": 2, "width": 2, "height": 1} | region
    sheet = {"resource": "test:art/green", "divisor_x": 4, "divisor_y": 4}
    return {"type": "unstitch", "regions": [region]} | sheet


def test_unstitch_cuts_a_region_by_its_divisors(tmp_path):
    sheet = np.random.default_rng(0).integers(1, 256, size=(32, 16, 4))
    world = world_with(tmp_path, PROBE | atlas(unstitch()) | {f"{ART}green.png": sheet})
    assert np.array_equal(sprite_pixels(world), sheet[16:24, 4:12])


PALETTED = {
    "type": "paletted_permutations",
    "textures": ["test:block/sl"],
    "separator": "a",
    "palette_key": "test:art/key",
    "permutations": {"te": "test:art/palette"},
}
PALETTES = {
    "assets/test/textures/block/sl.png": np.array([[RED, GREEN, BLUE, (255, 0, 0, 102)]]),
    f"{ART}key.png": np.array([[GREEN, RED]]),
    f"{ART}palette.png": np.array([[(1, 2, 3, 255), (4, 5, 6, 50)]]),
}


def test_a_permutation_swaps_the_keys_colours_for_the_palettes(tmp_path):
    world = world_with(tmp_path, PROBE | PALETTES | atlas(PALETTED))
    assert world.pack_findings() == []
    expected = [(4, 5, 6, 50), (1, 2, 3, 255), BLUE, (4, 5, 6, 20)]
    assert np.array_equal(sprite_pixels(world), [expected])


@pytest.mark.parametrize(("palette", "cause"), [(None, "no pack has it"), (RED, "as many pixels")])
def test_a_permutation_with_no_usable_palette_keeps_its_colours(tmp_path, palette, cause):
    files = PROBE | PALETTES | atlas(PALETTED) | {f"{ART}palette.png": palette}
    world = world_with(tmp_path, files)
    (finding,) = world.pack_findings()
    assert finding.file.endswith(ATLAS)
    assert cause in finding.message
    assert tuple(sprite_pixels(world)[0, 0]) == RED


@pytest.mark.filterwarnings("ignore::craton.PackWarning")
@pytest.mark.parametrize(
    ("source", "message"),
    [
        (7, "needs a 'type'"),
        ({"type": "mod:magic"}, "'mod:magic' is unknown"),
        ({"type": "single", "resource": 3}, "'resource' must name a texture"),
        ({"type": "single", "resource": "../up"}, "leads out of the pack"),
        ({"type": "directory", "source": "art"}, "needs a 'source' and a 'prefix'"),
        ({"type": "filter", "pattern": {"path": "(a{9}){9}"}}, "plain regular expressions"),
        (unstitch(width=0), "a region needs"),
        (PALETTED | {"textures": [None]}, "'textures' must name a texture"),
    ],
)
def test_a_broken_source_is_named_and_costs_no_other(tmp_path, source, message):
    world = world_with(tmp_path, PROBE | atlas(source, GREEN_ALIAS))
    (finding,) = world.pack_findings()
    assert finding.file.endswith(ATLAS)
    assert message in finding.message
    assert (sprite_pixels(world) == GREEN).all()


@pytest.mark.parametrize("region", [{"x": 3}, {"height": 0.1}, {"y": 1e30}])
def test_a_region_outside_its_sheet_is_an_error(tmp_path, region):
    world = world_with(tmp_path, PROBE | atlas(unstitch(**region)))
    (finding,) = world.pack_findings()
    assert "lies outside its 16 by 16 pixels" in finding.message
    assert textures_of(world, "test:probe") == {PLACEHOLDER}
