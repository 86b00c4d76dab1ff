import io
import json

import numpy as np
import pytest
from PIL import Image, PngImagePlugin

from craton.packs._optimize import optimize
from support.conversion import noise, pixels_of

pytestmark = pytest.mark.tooling

COLOUR_TYPE, GREY, RGB, GREY_AND_ALPHA = 25, 0, 2, 4


def loose_png(pixels, mode="RGBA", **options):
    stream = io.BytesIO()
    image = Image.fromarray(np.asarray(pixels, np.uint8)).convert(mode)
    image.save(stream, "PNG", compress_level=0, **options)
    return stream.getvalue()


def shrunk(path, data):
    return optimize({path: data})[0][path]


def random_picture(seed):
    """Few colours or many, grey or not, and opaque, cut out or translucent."""
    random = np.random.default_rng(seed)
    colours = random.integers(0, 256, (random.choice([1, 2, 5, 200, 900]), 4), np.uint8)
    if seed % 2:
        colours[:, :3] = colours[:, :1]
    colours[:, 3] = random.choice([[255], [0, 255], [0, 1, 128, 254, 255]][seed % 3], len(colours))
    return random.choice(colours, (random.integers(16, 33), random.integers(16, 33)))


@pytest.mark.parametrize("seed", range(24))
def test_a_png_keeps_every_value_and_takes_no_form_that_is_misread(seed):
    pixels = random_picture(seed)
    png = loose_png(pixels)
    result = shrunk("a.png", png)
    assert len(result) < len(png)
    assert (pixels_of(io.BytesIO(result)) == pixels).all()
    assert result[COLOUR_TYPE] not in (GREY, GREY_AND_ALPHA)
    assert not (result[COLOUR_TYPE] == RGB and b"tRNS" in result)


@pytest.mark.parametrize(("mode", "key"), [("L", 7), ("RGB", (7, 7, 7))])
def test_a_transparent_colour_stays_transparent(mode, key):
    pixels = np.full((16, 16, 4), 255)
    pixels[:8, :, :3] = 7
    result = pixels_of(io.BytesIO(shrunk("a.png", loose_png(pixels, mode, transparency=key))))
    assert result[[0, 15], 0].tolist() == [[7, 7, 7, 0], [255, 255, 255, 255]]


def test_chunks_that_the_game_ignores_go_and_change_no_pixel():
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"gAMA", (100_000).to_bytes(4, "big"))
    chunks.add_text("Software", "an editor")
    result = shrunk("a.png", loose_png(noise(1), pnginfo=chunks))
    assert Image.open(io.BytesIO(result)).info == {}
    assert (pixels_of(io.BytesIO(result)) == noise(1)).all()


def test_an_animated_png_keeps_its_frames():
    png = loose_png(noise(1), save_all=True, append_images=[Image.fromarray(noise(2))])
    image = Image.open(io.BytesIO(shrunk("a.png", png)))
    image.seek(1)
    assert (np.array(image.convert("RGBA")) == noise(2)).all()


def test_json_keeps_its_order_its_numbers_and_its_strings():
    text = '\ufeff{ "z" : [ 1.10, 1e400, 0.1234567890123456789 ],\r\n\t"a": " \\" b\\\\", "z": 2 }'
    expected = b'{"z":[1.10,1e400,0.1234567890123456789],"a":" \\" b\\\\","z":2}'
    assert shrunk("a.png.mcmeta", text.encode()) == expected


def test_a_language_loses_its_escapes_and_keeps_its_text():
    words = {"a": "Stein \u77f3 \U0001f600\n\x01", "b": "\ud800 \\u0041"}
    result = shrunk("assets/minecraft/lang/de_de.json", json.dumps(words).encode())
    assert json.loads(result) == words
    assert "Stein \u77f3".encode() in result


def test_what_cannot_be_understood_or_shrunk_is_left_alone_and_the_saving_is_counted():
    png = loose_png(noise(1))
    alone = {
        "cut.png": png[:100],
        "empty.png": b"",
        "small.png": shrunk("a.png", png),
        "comment.json": b'{ "a": 1 // one\n, "b": 2 }',
        "latin.json": b'{ "a": "\xe9" }',
        "deep.json": b"[ " * 100_000,
        "notes.txt": b"{ }",
    }
    files, report = optimize(alone | {"a.json": b"{  }"})
    assert list(files.items()) == [*alone.items(), ("a.json", b"{}")]
    size = sum(map(len, alone.values()))
    assert report == {"files": 1, "bytes_before": size + 4, "bytes_after": size + 2}


def test_before_1_13_greyscale_and_patterns_keep_the_form_that_the_game_depends_on():
    two_greys = np.full((64, 64, 4), 255)
    two_greys[::3, ::5, :3] = 85
    pattern = "assets/minecraft/textures/entity/banner/cross.png"
    files = {"grey.png": loose_png(two_greys, "L"), pattern: loose_png(two_greys)}
    result, report = optimize(files, before_1_13=True)
    assert report["files"] == 2
    assert all(result[path][:26] == png[:26] for path, png in files.items())
