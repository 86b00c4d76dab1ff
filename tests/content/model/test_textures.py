"""Sprites as they are drawn: sizes, PNG kinds, mipmaps and animation."""

import io
import struct

import numpy as np
import pytest
from PIL import Image

from craton import RefusedError
from craton._bindings.library import lib
from support.packs import (
    BLUE,
    GREEN,
    RED,
    TEXTURE,
    colour_of,
    cube_block,
    mesh_of,
    probe_world,
    raw_png,
    top_of,
    world_with,
)

MCMETA = TEXTURE + ".mcmeta"
STRIP = np.repeat([[RED] * 16, [GREEN] * 16, [BLUE] * 16], 16, axis=0)


def speckles(width, height):
    return np.random.default_rng(width).integers(256, size=(height, width, 3))


@pytest.mark.parametrize(
    ("width", "height"), [(1, 1), (8, 8), (24, 24), (64, 64), (16, 48), (6, 4)]
)
def test_a_texture_of_any_size_is_drawn_pixel_for_pixel(tmp_path, width, height):
    pixels = speckles(width, height)
    picture = top_of(probe_world(tmp_path, {TEXTURE: pixels}), "test:probe", size=192)
    across, down = 192 // width, 192 // height
    assert np.array_equal(picture[down // 2 :: down, across // 2 :: across], pixels)


def tiny_png(depth, colour_type, rows, **options):
    return raw_png((2, 2), b"".join(b"\0" + row for row in rows), depth, colour_type, **options)


@pytest.mark.parametrize(
    "png",
    [
        tiny_png(8, 0, [b"\x50\x50"] * 2, extra=[(b"gAMA", struct.pack(">I", 100000))]),
        tiny_png(16, 2, [b"\x50\x50" * 6] * 2),
        tiny_png(8, 0, [b"\x50", b"\x50", b"\x50\x50"], interlace=1),
        tiny_png(1, 3, [b"\xc0"] * 2, extra=[(b"PLTE", b"\0\0\0\x50\x50\x50")]),
    ],
    ids=["grey with gamma", "16-bit", "interlaced", "1-bit palette"],
)
def test_each_kind_of_png_gives_its_own_values(tmp_path, png):
    assert colour_of(probe_world(tmp_path, {TEXTURE: png}), "test:probe") == (0x50,) * 3


@pytest.mark.parametrize(("mode", "clear"), [("RGB", (0, 0, 0)), ("L", 0)])
def test_a_pngs_transparent_colour_makes_a_cutout(tmp_path, mode, clear):
    png = io.BytesIO()
    Image.fromarray(np.eye(16, dtype=np.uint8) * 200).convert(mode).save(
        png, "png", transparency=clear
    )
    mesh = mesh_of(probe_world(tmp_path, {TEXTURE: png.getvalue()}), "test:probe")
    assert {mesh.LAYERS[layer] for layer in mesh.layers} == {"cutout"}


def from_above(world, blocks_across, pixels):
    camera = (0.01, 2 + blocks_across / 2, 0.02, 180, 90)
    return world.render(camera, (pixels, pixels), 0, 3, {"fov": 90, "fog": False}).astype(int)


@pytest.mark.parametrize("size", [4, 16, 24, 64])
def test_no_mipmap_takes_colour_from_a_neighbour_in_the_atlas(tmp_path, size):
    files = cube_block("large", Image.new("RGBA", (256, 256), GREEN))
    world = probe_world(tmp_path, files | {TEXTURE: Image.new("RGBA", (size, size), RED)})
    world.blocks[-40:40, 1, -40:40] = "test:probe"
    for pixels in (300, 100, 30, 8):
        assert (from_above(world, 64, pixels) == RED[:3]).all()


def test_a_large_texture_is_averaged_all_the_way_down(tmp_path):
    chequer = np.kron(np.indices((4, 4)).sum(axis=0) % 2 * 200, np.ones((32, 32)))
    world = probe_world(tmp_path, {TEXTURE: chequer})
    world.blocks[-40:40, 1, -40:40] = "test:probe"
    assert np.abs(from_above(world, 64, 50) - 100).max() <= 1


@pytest.mark.parametrize("share", [0.25, 0.45, 0.7])
def test_far_leaves_neither_thin_out_nor_close_up_nor_darken(tmp_path, share):
    solid = np.random.default_rng(1).random((16, 16)) < share
    world = probe_world(tmp_path, cube_block("ground", BLUE) | {TEXTURE: solid[..., None] * GREEN})
    world.blocks[-40:40, 0, -40:40] = "test:ground"
    chequer = np.indices((80, 80)).sum(axis=0) % 2
    world.blocks[-40:40, 1, -40:40] = chequer * world.states.id("test:probe")
    for pixels_a_block in (16, 8, 4):
        camera = (0.01, 2 + 57, 0.02, 180, 90)  # so far off that no side shows
        picture = world.render(camera, (10 * pixels_a_block,) * 2, 0, 3, {"fov": 10, "fog": False})
        green = picture[..., 1][picture[..., 2] == 0]
        assert green.size / picture[..., 1].size == pytest.approx(solid.mean() / 2, rel=0.25)
        assert np.median(green) == 255


def colours_over_time(tmp_path, mcmeta, ticks, image=STRIP):
    """The world has three ticks to each of an animation's."""
    world = probe_world(tmp_path, {TEXTURE: image, MCMETA: mcmeta})
    pixels = [top_of(world, "test:probe", time=3 * tick)[8, 8] for tick in ticks]
    return np.array([pixel / pixel.sum() for pixel in pixels])


@pytest.mark.parametrize(
    ("animation", "frames"),
    [
        ({}, [0, 1, 2, 0, 1, 2]),
        ({"frametime": 2}, [0, 0, 1, 1, 2, 2]),
        ({"frames": [2, {"index": 0, "time": 3}, 2]}, [2, 0, 0, 0, 2, 2]),
    ],
)
def test_frames_play_in_their_order_for_their_time(tmp_path, animation, frames):
    shares = colours_over_time(tmp_path, {"animation": animation}, range(6))
    assert np.array_equal(shares, np.eye(3)[frames])


def test_frames_run_row_by_row_and_time_may_be_negative(tmp_path):
    grid = np.kron([[RED, GREEN], [BLUE, RED]], np.ones((8, 8, 1)))
    shares = colours_over_time(tmp_path, {"animation": {"width": 8, "height": 8}}, [1, 2, -2], grid)
    assert np.array_equal(shares, np.eye(3)[[1, 2, 2]])


def test_interpolation_blends_towards_the_next_listed_frame(tmp_path):
    animation = {"frames": [0, 2], "frametime": 4, "interpolate": True}
    shares = colours_over_time(tmp_path, {"animation": animation}, [0, 1, 2, 7])
    assert np.allclose(
        shares, [[1, 0, 0], [0.75, 0, 0.25], [0.5, 0, 0.5], [0.75, 0, 0.25]], atol=0.02
    )


def test_a_frame_past_the_strip_is_dropped_with_a_warning(tmp_path):
    with pytest.warns(UserWarning, match="frames past the image's 3 are left out"):
        shares = colours_over_time(tmp_path, {"animation": {"frames": [1, 9, 2]}}, range(3))
    assert np.array_equal(shares, np.eye(3)[[1, 2, 1]])


@pytest.mark.parametrize("mcmeta", [None, {"texture": {"blur": False}}])
def test_a_tall_image_is_a_still_unless_it_has_an_animation(tmp_path, mcmeta):
    picture = top_of(probe_world(tmp_path, {TEXTURE: STRIP, MCMETA: mcmeta}), "test:probe", size=48)
    assert np.array_equal(picture[8::16, 8], np.eye(3) * 255)


def test_a_lower_packs_animation_does_not_cut_up_a_higher_packs_image(tmp_path):
    lower = cube_block("probe", STRIP) | {MCMETA: {"animation": {}}}
    picture = top_of(world_with(tmp_path, lower, {TEXTURE: STRIP}), "test:probe", size=48)
    assert np.array_equal(picture[8::16, 8], np.eye(3) * 255)


def test_textures_too_large_for_the_atlas_are_shrunk(tmp_path):
    world = probe_world(tmp_path, {TEXTURE: Image.new("RGBA", (16, 16384), GREEN)})
    (finding,) = world.pack_findings()
    assert "shrunk" in finding.message
    assert colour_of(world, "test:probe") == GREEN[:3]


def test_an_index_past_the_end_of_a_palette_is_black(tmp_path):
    rows = np.insert(np.arange(256, dtype=np.uint8).reshape(16, 16), 0, 0, axis=1)
    png = raw_png((16, 16), rows.tobytes(), colour_type=3, extra=[(b"PLTE", b"\xff\0\0")])
    world = probe_world(tmp_path, {TEXTURE: png})
    top = top_of(world, "test:probe")
    assert (top[0, 0, 0] > 200, (top.max(axis=2) > 8).sum()) == (True, 1)
    assert world.pack_findings() == []


def test_textures_loaded_for_thumbnails_are_not_exported_or_loaded_again(tmp_path):
    world = probe_world(tmp_path, {TEXTURE: Image.new("RGBA", (8192, 16), GREEN)})
    world._handle.call(lib.cr_world_load_thumbnail_models)
    with pytest.raises(RefusedError, match="'test:block/probe' is loaded only for thumbnails"):
        mesh_of(world, "test:probe").texture("test:block/probe")
    with pytest.raises(RefusedError, match="loaded already"):
        world._handle.call(lib.cr_world_load_thumbnail_models)
