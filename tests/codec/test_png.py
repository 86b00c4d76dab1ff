import io

import numpy as np
import pytest
from PIL import Image

from craton.picture import encode_png


@pytest.mark.parametrize("shape", [(1, 1, 3), (1, 1, 4), (3, 1000, 3), (257, 5, 4)])
def test_another_reader_gets_the_same_pixels(shape):
    pixels = np.random.default_rng(1).integers(0, 256, shape, np.uint8)
    png = encode_png(pixels)
    Image.open(io.BytesIO(png)).verify()  # the checksums
    assert np.array_equal(Image.open(io.BytesIO(png)), pixels)


def test_a_view_with_gaps_is_encoded_as_it_reads():
    pixels = np.random.default_rng(1).integers(0, 256, (9, 8, 4), np.uint8)[::-1, ::2, :3]
    assert np.array_equal(Image.open(io.BytesIO(encode_png(pixels))), pixels)
