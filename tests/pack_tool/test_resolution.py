import numpy as np
import pytest

import craton
from support.conversion import TEXTURES, convert, noise
from support.packs import BLUE, RED

pytestmark = pytest.mark.tooling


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
