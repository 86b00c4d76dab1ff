"""The pack generator paints stills, animations and colour maps from short recipes."""

import numpy as np
import pytest
import yaml

pytestmark = pytest.mark.tooling

GRIDS = {"dot": ["8"], "bar": ["123"]}
PALETTE = {"grey": ["#000000", "#080808"]}  # A pixel's red is its shade.


def paint(packgen, keys):
    recipes = {"sample": yaml.safe_load(f"{{ramps: [grey], {keys}}}")}
    return packgen.textures.paint_recipes(recipes, GRIDS, PALETTE)["sample"]


def frames(texture):
    side = texture.image.width
    return np.asarray(texture.image).reshape(-1, side, side, 4)


def marks(frame):
    return {(x, y): frame[y, x, 0] for y, x in np.argwhere(frame[..., 3])}


def test_only_a_recipe_with_frames_is_animated(packgen):
    assert paint(packgen, "layers: [grid: dot]").animation is None
    moving = paint(packgen, "frames: 3, frametime: 5, interpolate: true, layers: [grid: dot]")
    assert moving.animation == {"frametime": 5, "interpolate": True}
    assert moving.image.size == (16, 48)


def test_a_drifting_layer_crosses_the_tile_in_one_loop(packgen):
    texture = paint(packgen, "frames: 4, layers: [{grid: dot, at: [[3, 6]], drift: [0, 1]}]")
    assert [marks(frame) for frame in frames(texture)] == [{(3, y): 8} for y in (6, 10, 14, 2)]


def test_cycled_shades_stop_at_the_end_of_the_ramp(packgen):
    texture = paint(packgen, "frames: 3, layers: [{grid: dot, cycle: {shade: [-3, 2]}}]")
    assert [marks(frame)[0, 0] for frame in frames(texture)] == [5, 8, 5]


def test_a_mirrored_grid_is_cut_at_the_edge_when_it_does_not_wrap(packgen):
    texture = paint(packgen, "layers: [{grid: bar, mirror: true, at: [[14, 0]], wrap: false}]")
    assert marks(frames(texture)[0]) == {(14, 0): 3, (15, 0): 2}


def test_water_and_lava_flow_downward_and_join_from_block_to_block(packgen):
    textures = packgen.textures.paint_textures()
    for name in ("water_flow", "lava_flow"):
        first, second = frames(textures[name])[:2].astype(int)
        assert np.array_equal(first, np.tile(first[:16, :16], (2, 2, 1)))
        down, still, up = (abs(np.roll(first, step, 0) - second).sum() for step in (1, 0, -1))
        assert down < still < up


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("layers: [{grid: dot, scater: 2}]", "unknown key 'scater'"),
        ("frame: 2, layers: [grid: dot]", "unknown key 'frame'"),
        ("layers: [grid: blot]", "no grid is named 'blot'"),
        ("layers: [mottle: '12']", "'cells'"),
        ("over: sample", "painted over itself"),
    ],
)
def test_a_faulty_recipe_is_named_with_its_cause(packgen, keys, cause):
    with pytest.raises(packgen.PackError, match=f"texture sample: .*{cause}"):
        paint(packgen, keys)


def test_grass_is_yellow_in_deserts_green_in_jungles_and_blue_in_the_cold(packgen):
    grass = packgen.colormaps.paint_colormaps()["grass"]
    assert grass.size == (256, 256)

    def tint(temperature, downfall):
        x, y = int((1 - temperature) * 255), int((1 - downfall * temperature) * 255)
        return np.array(grass.getpixel((x, y)))

    plains = tint(0.8, 0.4)
    assert abs(plains - (0x8C, 0xC6, 0x52)).max() <= 4
    assert tint(1, 0)[0] > plains[0] > tint(0.95, 0.9)[0]
    assert tint(0, 0.5)[2] > plains[2] + 40
