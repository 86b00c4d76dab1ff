"""Maps, sections and models, none of which needs GL."""

import base64
import io
import re

import numpy as np
import pytest
from PIL import Image

import craton
from craton.testing import Scene
from support import contents
from support.layouts import chunk, write_region
from support.packs import BLUE, GREEN, RED, cube_block, world_with

BLANK = [32, 34, 40]
QUARTERS = np.kron(np.array([[RED, GREEN], [BLUE, (255,) * 4]]), np.ones((8, 8, 1)))
LEGEND = {"r": "test:red", "g": "test:green", "b": "test:blue", "q": "test:quarters", "~": "water"}


@pytest.fixture
def painted(tmp_path):
    colours = {"red": RED, "green": GREEN, "blue": BLUE, "quarters": QUARTERS}
    return world_with(tmp_path, *(cube_block(name, colour) for name, colour in colours.items()))


def initials(picture):
    names = {RED[:3]: "r", GREEN[:3]: "g", BLUE[:3]: "b", (255,) * 3: "w"}
    return ["".join(names.get(tuple(pixel), ".") for pixel in row) for row in picture.tolist()]


def test_a_map_has_north_at_the_top_and_east_on_the_right(painted):
    Scene("r g . \n b . r", LEGEND).build(painted, (-1, 3, 10))
    picture = painted.map((-1, 10, 2, 12), shade=False, scale=2)
    assert initials(picture) == ["rrgg..", "rrgg..", "bb..rr", "bb..rr"]
    assert picture.extent == (-1, 2, 12, 10)
    assert initials(painted.map(np.s_[-1:2, 10:12], stride=2, shade=False)) == ["r."]


def test_y_bounds_cut_the_roof_away(painted):
    Scene("r \n\n . \n\n g", LEGEND).build(painted)
    assert [initials(painted.map(np.s_[0:1, :top, 0:1])) for top in (3, 2)] == [["g"], ["r"]]


def test_water_hides_more_of_its_bed_as_it_deepens(painted):
    Scene("? ? r \n\n ? r ~ \n\n r ~ ~ \n\n . ~ ~", LEGEND).build(painted)
    Scene("r \n\n ~", LEGEND).build(painted, (0, 2, 0))
    reds = painted.map((0, 0, 3, 1), shade=False)[0, :, 0].tolist()
    assert 255 > reds[0] > reds[1] > reds[2]


def test_slopes_are_lit_from_the_north_west(flat):
    flat.blocks[4:8, 65:68, 4:8] = "grass_block"
    green = flat.map((0, 0, 12, 12))[..., 1].astype(int)
    assert green[5, 4] == green[4, 5] > green[0, 0] == green[6, 6] > green[5, 8] == green[8, 5]


def test_a_map_shows_the_biomes_heights_and_light_that_the_arrays_have(seeded_world):
    area = np.s_[200:456:4, -264:-8:4]
    biomes, ids = seeded_world.map(area, "biome", shade=False), seeded_world.biomes[area].T
    assert len(biomes.legend) == len(np.unique(ids)) > 2
    for name, colour in biomes.legend.items():
        assert np.array_equal(
            (biomes == colour).all(axis=2), ids == seeded_world.biome_names.index(name)
        )
    heights, picture = (
        seeded_world.ground_heights[area].T,
        seeded_world.map(area, "height", shade=False),
    )
    assert tuple(picture[heights == heights.max()][0]) == picture.legend[f"y {heights.max()}"]
    seeded_world.set_block(200, int(seeded_world.heights[200, -264]) + 1, -264, "glowstone")
    reds = seeded_world.map(area, "light", shade=False)[0, :, 0]
    assert reds[0] > reds[1] > reds[8] == reds[9]


def test_a_map_of_the_whole_world_generates_nothing_however_far_apart_its_chunks_are(flat):
    flat.generate([(0, 0), (100_000, 0)])
    picture = flat.map(stride=16)
    assert (picture.shape, len(flat.chunks())) == ((1, 100_001, 3), 2)
    assert (picture != BLANK).any(axis=2).sum() == 2
    with pytest.warns(UserWarning, match="leaves out 1 far-off chunk"):
        assert flat.map().shape[1] <= 2048
    assert len(flat.chunks()) == 2


def test_a_section_is_upright_and_shows_each_sides_texture(painted):
    Scene("r g \n b . \n\n q . \n . .", LEGEND).build(painted)
    assert initials(painted.cross_section(np.s_[0:2, 0:2, 0], scale=2)) == [
        "rg..",
        "bw..",
        "rrgg",
        "rrgg",
    ]
    assert initials(painted.cross_section(np.s_[0, 0:2, 0:2], scale=2)) == [
        "rg..",
        "bw..",
        "rrbb",
        "rrbb",
    ]
    assert initials(painted.cross_section(np.s_[0:2, 0, 0:2], scale=1)) == ["rg", "b."]
    assert (
        initials(painted.cross_section(np.s_[0:1, 1, 0:1], scale=6))
        == ["rrrggg"] * 3 + ["bbbwww"] * 3
    )


def test_air_in_a_section_has_the_colour_of_its_light_and_a_slab_is_half_there(flat):
    flat.set_block(0, 60, 0, "air")
    flat.set_block(0, 65, 0, "stone_slab")
    box = np.s_[0:1, 60:67, 0]
    light = flat.cross_section(box, "light", scale=1)
    assert [tuple(light[row, 0]) for row in (0, 3, 6)] == [
        light.legend[key] for key in ("sky light 15", "opaque", "dark")
    ]
    blocks = flat.cross_section(box, scale=2)
    assert (blocks[:4, 0] == light[0, 0]).all(axis=1).tolist() == [True, True, True, False]
    assert (blocks[-1, 0].tolist(), blocks.extent) == (light[6, 0].tolist(), (0, 1, 60, 67))
    assert list(flat.cross_section(box, "biome").legend) == ["minecraft:plains"]


def test_a_picture_is_an_array_that_saves_and_shows_as_a_png(flat, tmp_path):
    picture = flat.cross_section(np.s_[0:3, 62:66, 0], scale=16)
    picture.save(tmp_path / "a.png")
    assert np.array_equal(Image.open(tmp_path / "a.png"), picture)
    assert np.array_equal(Image.open(io.BytesIO(picture[5:, ::2]._repr_png_())), picture[5:, ::2])
    assert (type(picture // 2), type(picture.max()), picture[0]._repr_png_()) == (
        np.ndarray,
        np.uint8,
        None,
    )
    with pytest.raises(craton.StorageError, match="absent"):
        picture.save(tmp_path / "absent" / "a.png")


def shown(world):
    html = world._repr_html_()
    return html, np.array(
        Image.open(io.BytesIO(base64.b64decode(re.search(r'base64,(.*?)"', html)[1])))
    )


def test_a_world_shows_itself_and_is_left_as_it_was(make_world, tmp_path):
    world = make_world(tmp_path / "w", settings={"biomes": {"desert": None}})
    html, preview = shown(world)
    assert ("as it will be generated" in html, len(world.chunks())) == (True, 0)
    assert np.array_equal(preview, world.map((-128, -128, 128, 128)))
    world.generate([(5000, 0)])
    world.close()
    before = contents(tmp_path / "w")
    html, picture = shown(craton.World.open(tmp_path / "w"))
    assert ("257" in html, picture.shape, contents(tmp_path / "w")) == (True, preview.shape, before)
    assert world._repr_html_() is None


def test_a_damaged_world_shows_its_fault_as_text(tmp_path):
    write_region(tmp_path / "<b>", {(0, 0): chunk(), (1, 0): b"\0\0\0\5\2junk"})
    assert (
        "&lt;b&gt;/region/r.0.0.mca: chunk (1, 0)"
        in craton.World.open(tmp_path / "<b>")._repr_html_()
    )


@pytest.mark.parametrize("origin", [(0, 0, 0), (-29_000_001, 3, 15)])
def test_a_model_loads_in_trimesh_closed_and_textured(painted, tmp_path, origin):
    import trimesh

    Scene("q q r r", LEGEND).build(painted, origin)
    painted.export(tmp_path / "a.glb", (*origin, *np.add(origin, (3, 2, 1))))
    parts = {
        part.visual.material.name: part
        for part in trimesh.load(tmp_path / "a.glb").geometry.values()
    }
    quarters = parts["test:block/quarters"]
    assert (quarters.area, parts["test:block/red"].bounds.tolist()) == (9, [[2, 0, 0], [3, 1, 1]])
    assert np.array_equal(quarters.visual.material.baseColorTexture, QUARTERS)
    south_top_left = (quarters.vertices == (0, 1, 1)).all(axis=1) & (
        quarters.vertex_normals[:, 2] > 0.9
    )
    assert quarters.visual.uv[south_top_left].round(2).tolist() == [[0, 1]]  # trimesh has v upwards
    whole = trimesh.util.concatenate([trimesh.Trimesh(p.vertices, p.faces) for p in parts.values()])
    whole.merge_vertices()
    assert (whole.is_watertight, whole.volume) == (True, pytest.approx(3))


def test_a_cut_out_box_keeps_its_tints_and_is_lit_from_its_cut_sides(seeded_world):
    box = np.s_[304:336, :, -208:-176]
    cut, whole = (
        seeded_world.mesh_box(box),
        seeded_world.mesh([(x, z) for x in (19, 20) for z in (-13, -12)]),
    )
    assert set(whole.textures) <= set(cut.textures)
    assert np.isin(cut.tints.sum(axis=1), whole.tints.sum(axis=1)).mean() > 0.99
    on_the_side = (cut.positions[..., 0] == 304).all(axis=1) & (
        cut.facings == craton.FACES.index("west")
    )
    assert on_the_side.sum() > 32 * 40
    assert cut.sky_light[on_the_side & (cut.layers == 0)].mean() > 14.5
