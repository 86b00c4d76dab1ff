"""The merged quads that are drawn at a distance stand for exactly the faces that they replace."""

import subprocess
from collections import Counter
from itertools import product

import numpy as np
import pytest

import craton
from support import NATIVE, square

ROW = np.dtype(
    [(name, "u4") for name in ("section", "is_merged", "facing", "sprite", "place")]
    + [("sky", "4u1"), ("block_light", "4u1"), ("surface", "u4")]
)
# For each pair of facings, the steps in a cell's index along the two axes of a rectangle.
STEPS = [(16, 1), (1, 256), (256, 16)]
BLOCKS = [
    *("air", "air", "air", "stone", "grass_block", "oak_leaves", "glowstone", "snow", "poppy"),
    *("oak_slab[type=bottom]", "oak_slab[type=top]", "oak_planks", "oak_stairs", "glass", "water"),
]


def faces_and_rectangles(folder):
    rows = np.frombuffer(subprocess.check_output([NATIVE / "list_merged", folder]), ROW)
    return rows[rows["is_merged"] == 0], rows[rows["is_merged"] == 1]


def size_of(rectangle):
    bits = (rectangle["block_light"] >> 6).tolist()
    return bits[0] + 4 * bits[1] + 1, bits[2] + 4 * bits[3] + 1


def covered_by(quad):
    """What the quad shows in each of its cells."""
    section, _, facing, sprite, place = (int(quad[name]) for name in ROW.names[:5])
    steps = STEPS[facing // 2] if facing < 6 else (0, 0)
    first, size = place % 4096, size_of(quad)
    if facing < 6:
        assert all(first // step % 16 + n <= 16 for step, n in zip(steps, size, strict=True))
    return [
        (section, facing, sprite, int(quad["surface"]), first + i * steps[0] + j * steps[1])
        for i, j in product(*map(range, size))
    ]


def light_of(quad):
    return np.concatenate([quad["sky"] & 63, quad["block_light"] & 63, quad["sky"] >> 6])


@pytest.mark.parametrize("seed", range(2))
def test_rectangles_cover_each_face_once_with_its_texture_and_tint(tmp_path, seed):
    random = np.random.default_rng(seed)
    with craton.World.create(tmp_path, generator="void", height=32) as world:
        ids = np.array([world.states.id(name) for name in BLOCKS])
        lumps = random.choice(ids, (4, 8, 4)).repeat(5, 0).repeat(4, 1).repeat(5, 2)
        specks = random.random(lumps.shape) < 0.02
        lumps[specks] = random.choice(ids, specks.sum())
        world.blocks[-2:18, :, -2:18] = lumps
    faces, rectangles = faces_and_rectangles(tmp_path)
    assert len(rectangles) < 0.7 * len(faces)
    expected = Counter(cell for face in faces for cell in covered_by(face))
    assert Counter(cell for quad in rectangles for cell in covered_by(quad)) == expected


def test_a_rectangle_has_the_mean_light_of_faces_that_are_lit_alike(tmp_path):
    with craton.World.create(tmp_path, seed=1) as world:
        world.generate(square(0, 1))
        world.blocks[2:14, 10:16, 2:14] = "air"
        world.set_block(4, 10, 5, "torch")
    faces, rectangles = faces_and_rectangles(tmp_path)
    lights = {covered_by(face)[0]: light_of(face) for face in faces}
    merged = [quad for quad in rectangles if size_of(quad) != (1, 1)]
    assert any(light_of(quad)[4:8].any() for quad in merged)
    for quad in merged:
        parts = np.array([lights[cell] for cell in covered_by(quad)])
        assert np.abs(light_of(quad) - parts.mean(axis=0)).max() < 1
        sums = parts.reshape(-1, 3, 4).sum(axis=2)
        assert (np.ptp(sums, axis=0) < [64, 32, 8]).all()


def test_a_whole_side_of_a_section_is_one_quad_of_the_same_light(tmp_path):
    with craton.World.create(tmp_path, generator="void", height=48) as world:
        world.generate(square(-1, 2))
        world.blocks[0:16, 16:32, 0:16] = "bricks"
    _, rectangles = faces_and_rectangles(tmp_path)
    assert [size_of(quad) for quad in rectangles if quad["facing"] > 0] == [(16, 16)] * 5
    (top,) = rectangles[rectangles["facing"] == 1]
    assert light_of(top).tolist() == [60] * 4 + [0] * 8
