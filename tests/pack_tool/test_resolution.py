import io

import numpy as np
import pytest

import craton
from craton.packs._builder import PackBuilder
from craton.packs._resolution import set_resolution
from craton.packs._source import Source
from support.conversion import MODELS, TEXTURES, convert, noise, pixels_of
from support.packs import BLUE, RED, write_pack

pytestmark = pytest.mark.tooling

PACK = {"pack.mcmeta": {"pack": {"pack_format": 34, "description": ""}}}
FAINT_NORMAL = (128, 128, 255, 20)


def flat(value, width=32, height=32):
    return np.full((height, width, 4), value, np.uint8)


def tiled(*four_pixels):
    return np.tile(np.array(four_pixels, np.uint8).reshape(2, 2, 4), (16, 16, 1))


def values(pixels):
    return set(map(tuple, pixels.reshape(-1, 4).tolist()))


def scaled(tmp_path, textures, resolution=16, others=None):
    files = {f"{TEXTURES}{name}.png": pixels for name, pixels in textures.items()}
    return convert(tmp_path, PACK | files | (others or {}), resolution=resolution)


def test_block_textures_of_any_size_come_to_one_and_the_rest_are_kept(tmp_path):
    files = {
        f"{TEXTURES}small.png": noise(1),
        f"{TEXTURES}large.png": noise(2, 64, 64),
        f"{TEXTURES}tall.png": noise(3, 16, 24),
        f"{TEXTURES}water_flow.png": noise(4, 32, 64),
        f"{TEXTURES}water_flow.png.mcmeta": {"animation": {}},
        "assets/minecraft/textures/colormap/grass.png": noise(5, 256, 256),
    }
    result = convert(tmp_path, files, resolution=32)
    assert (result.texture("small") == noise(1).repeat(2, axis=0).repeat(2, axis=1)).all()
    means = noise(2, 64, 64).reshape(32, 2, 32, 2, 4).mean(axis=(1, 3))
    assert np.abs(result.texture("large") - means).max() <= 1
    assert result.texture("tall").shape == (48, 32, 4)
    assert result.texture("water_flow").shape == (128, 64, 4)
    assert (result.texture("../colormap/grass") == noise(5, 256, 256)).all()


def test_frames_are_scaled_apart_and_their_size_is_rewritten(tmp_path):
    side_by_side = np.hstack([np.full((16, 16, 4), RED), np.full((16, 16, 4), BLUE)])
    animation = {"width": 16, "height": 16, "frames": [1, 0]}
    files = {f"{TEXTURES}a.png": side_by_side, f"{TEXTURES}a.png.mcmeta": {"animation": animation}}
    result = convert(tmp_path, files, resolution=3)
    assert result.texture("a").tolist() == [[list(RED)] * 3] * 3 + [[list(BLUE)] * 3] * 3
    assert result.mcmeta("a") == {"animation": animation | {"width": 3, "height": 3}}


def test_a_cut_out_shrinks_with_no_soft_edge_and_no_dark_fringe(tmp_path):
    leaf = np.zeros((16, 16, 4))
    leaf[:, :7] = RED
    row = convert(tmp_path, {f"{TEXTURES}a.png": leaf}, resolution=4).texture("a")[0]
    assert row[:, 3].tolist() == [255, 255, 0, 0]
    assert tuple(row[1]) == RED


def test_a_result_that_the_engine_would_refuse_is_refused(tmp_path):
    files = {f"{TEXTURES}a.png": noise(1, 1, 64), f"{TEXTURES}a.png.mcmeta": {"animation": {}}}
    with pytest.raises(craton.RefusedError, match=r"a\.png: .* 1024 by 65536 pixels"):
        convert(tmp_path, files, resolution=1024)


@pytest.mark.parametrize("resolution", [5, 16, 48])
def test_a_uniform_map_keeps_all_four_values(tmp_path, resolution):
    maps = {
        "stone_n": (128, 128, 255, 248),
        "stone_s": (180, 230, 40, 0),
        "dirt_n": FAINT_NORMAL,
        "glowstone_s": (200, 10, 0, 254),
        "of_a_mod_n": (120, 130, 250, 3),
        "of_a_mod_s": (9, 9, 9, 254),
    }
    textures = {name: flat(value) for name, value in maps.items()} | {"stone": flat(RED)}
    result = scaled(tmp_path, textures, resolution)
    for name, value in maps.items():
        assert result.texture(name).shape == (resolution, resolution, 4)
        assert values(result.texture(name)) == {value}


def test_a_map_is_averaged_only_within_the_commonest_category(tmp_path):
    textures = {
        "stone_s": tiled((0, 231, 10, 255), (0, 237, 20, 250), (0, 237, 30, 0), (40, 4, 255, 50)),
        "dirt_s": tiled((0, 10, 64, 254), (0, 20, 65, 255), (0, 30, 65, 255), (0, 230, 68, 255)),
        "stone_n": tiled((0, 8, 0, 0), (0, 8, 0, 0), (200, 8, 40, 255), (200, 0, 0, 1)),
    }
    result = scaled(tmp_path, textures)
    assert values(result.texture("stone_s")) == {(10, 237, 20, 100)}
    assert values(result.texture("dirt_s")) == {(0, 20, 66, 255)}
    assert values(result.texture("stone_n")) == {(100, 6, 10, 64)}


def test_what_a_map_has_under_its_textures_holes_does_not_count(tmp_path):
    nothing = (0, 0, 0, 0)
    textures = {"a": tiled(RED, RED, RED, nothing), "a_n": tiled(*[FAINT_NORMAL] * 3, nothing)}
    assert values(scaled(tmp_path, textures).texture("a_n")) == {FAINT_NORMAL}


def test_a_texture_that_is_only_named_like_a_map_is_scaled_as_colour(tmp_path):
    picture = tiled(RED, RED, RED, (0, 0, 255, 0))
    model = {"parent": "block/cube_all", "textures": {"all": "block/pipe_n"}}
    textures = dict.fromkeys(("pipe", "pipe_n", "letter_n", "letter_s"), picture)
    result = scaled(tmp_path, textures, others={f"{MODELS}pipe.json": model})
    for name in textures:
        assert values(result.texture(name)) == {RED}


@pytest.mark.parametrize(("texture_side", "map_side"), [(32, 32), (32, 16), (16, 32)])
def test_maps_and_emissive_layers_follow_their_textures_frames(tmp_path, texture_side, map_side):
    def two_frames(side):
        return np.hstack([flat(RED, side, side), flat(BLUE, side, side)])

    textures = {"a": two_frames(texture_side), "a_s": flat(RED)}
    textures |= dict.fromkeys(("a_n", "a_glow"), two_frames(map_side))
    others = {
        f"{TEXTURES}a.png.mcmeta": {"animation": {}},
        "assets/minecraft/optifine/emissive.properties": "suffix.emissive = _glow\r\n",
    }
    result = scaled(tmp_path, textures, others=others)
    assert np.array_equal(result.texture("a_n"), result.texture("a"))
    assert np.array_equal(result.texture("a_glow"), result.texture("a"))
    assert np.array_equal(result.texture("a_s"), flat(RED, 16, 16))


def test_a_texture_that_covers_several_blocks_keeps_its_detail(tmp_path):
    def model(texture):
        face = {"texture": "#a", "uv": [0, 0, 4, 4]}
        element = {"from": [0, 0, 0], "to": [16, 16, 16], "faces": {"north": face}}
        return {"textures": {"a": f"block/{texture}"}, "elements": [element]}

    widths = {"water_flow_n": 16, "oak_shelf": 16, "oil_flow": 16, "oil_still": 8, "air_flow": 8}
    widths |= {"sheet": 32, "sheet_s": 32, "stone": 8}
    textures = dict.fromkeys(widths, flat(RED, 64, 64)) | {"stretched": flat(RED, 16, 16)}
    models = {f"{MODELS}{name}.json": model(name) for name in ("sheet", "stone", "stretched")}
    result = scaled(tmp_path, textures, 8, models)
    assert {name: result.texture(name).shape[1] for name in textures} == widths | {"stretched": 8}


def test_a_blocks_texture_is_scaled_in_any_folder_but_an_entitys_is_not(tmp_path):
    model = {"textures": {"a": "custom/a", "b": "entity/b"}}
    textures = dict.fromkeys(("c", "../custom/a", "../custom/a_s", "../entity/b"), flat(RED))
    result = scaled(tmp_path, textures, others={f"{MODELS}a.json": model})
    assert [result.texture(name).shape[1] for name in textures] == [16, 16, 16, 32]


def test_thin_parts_and_hidden_colours_survive_shrinking(tmp_path):
    pane = flat(RED, 64, 64)
    pane[1:-1, 1:-1] = (0, 90, 0, 0)
    result = scaled(tmp_path, {"glass": pane}).texture("glass")
    assert values(result[[0, -1]]) == values(result[:, [0, -1]]) == {RED}
    assert values(result[1:-1, 1:-1]) == {(0, 90, 0, 0)}


def test_palettes_are_kept_and_what_they_recolour_gains_no_colour(tmp_path):
    source = {"type": "paletted_permutations", "palette_key": "block/key", "textures": ["block/a"]}
    atlas = {"sources": [source | {"permutations": {"b": "block/other"}}]}
    textures = {"key": noise(1, 8, 1), "other": noise(2, 8, 1), "a": tiled(RED, BLUE, BLUE, RED)}
    result = scaled(tmp_path, textures, others={"assets/minecraft/atlases/blocks.json": atlas})
    assert result.texture("key").shape == result.texture("other").shape == (1, 8, 4)
    assert values(result.texture("a")) <= {RED, BLUE}


def test_a_mods_sheet_of_tiles_keeps_its_size_with_a_warning(tmp_path):
    metadata = {f"{TEXTURES}a.png.mcmeta": {"fusion": {"type": "connecting"}}}
    result = scaled(tmp_path, {"a": flat(RED, 128, 96)}, others=metadata)
    assert result.texture("a").shape == (96, 128, 4)
    assert "keeps its size" in result.report["warnings"][0]["message"]


@pytest.mark.parametrize("mod", ["optifine", "mcpatcher"])
def test_connected_tiles_are_scaled_with_their_maps_and_animations(tmp_path, mod):
    folder = f"assets/minecraft/{mod}/ctm/glass"
    tiles = {
        "0.png": flat(RED, 32, 64),
        "0.png.mcmeta": '{"animation": {"height": 32,}} // lenient',
        "0_n.png": flat(FAINT_NORMAL, 32, 64),
        "0_e.png": flat(BLUE, 32, 64),
        "water.properties": "matchTiles=water_flow\ntiles=1-2",
        "2.png": flat(RED),
    }
    others = {f"{folder}/{name}": contents for name, contents in tiles.items()}
    result = scaled(tmp_path, {"stone": flat(RED)}, 8, others)
    for name, value in {"0": RED, "0_n": FAINT_NORMAL, "0_e": BLUE}.items():
        assert np.array_equal(pixels_of(result.folder / folder / f"{name}.png"), flat(value, 8, 16))
    assert pixels_of(result.folder / folder / "2.png").shape == (16, 16, 4)
    assert result.json(f"{folder}/0.png.mcmeta") == {"animation": {"width": 8, "height": 8}}
    assert result.unused == {}


def test_an_overlays_textures_are_scaled_with_what_they_inherit(tmp_path):
    files = {
        f"{TEXTURES}a.png": flat(RED, 32, 64),
        f"{TEXTURES}a.png.mcmeta": {"animation": {"height": 32}},
        f"new/{TEXTURES}a.png": flat(BLUE, 32, 96),
        f"new/{TEXTURES}a_n.png": flat(FAINT_NORMAL, 32, 96),
        "new/assets/minecraft/textures/gui/b.png": flat(BLUE),
    }
    with Source(write_pack(tmp_path / "pack", PACK | files)) as source, Source() as base:
        builder = PackBuilder(source, base, lambda done: None)
        for file in source.files:
            builder.copy(file.path, file)
        set_resolution(builder, 8)
        result = builder.finish()
    pictures = {path: pixels_of(io.BytesIO(result[path])) for path in files if path[-4:] == ".png"}
    assert [each.shape[:2] for each in pictures.values()] == [(16, 8), (24, 8), (24, 8), (32, 32)]
    assert values(pictures[f"new/{TEXTURES}a_n.png"]) == {FAINT_NORMAL}
    assert builder.files[f"{TEXTURES}a.png.mcmeta"] == {"animation": {"width": 8, "height": 8}}
