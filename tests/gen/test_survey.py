"""Heights and biomes, of chunks and of the generator alone."""

import pickle

import numpy as np
import pytest

import craton
from support.land import cells_of

MAPS = ["heights", "biomes", "temperature", "humidity", "continentalness", "erosion"]


def test_a_survey_agrees_with_the_chunks():
    smooth = {"terrain": {"mountain_overhangs": 0, "cliff_overhangs": 0}, "caves": {"highest": 0}}
    smooth["biomes"] = {
        name: {
            key: dict.fromkeys(biome[key])
            for key in ("trees", "structures", "plants")
            if key in biome
        }
        | {"snowy": False, "frozen": False}
        for name, biome in craton.World.create().settings["biomes"].items()
    }
    world = craton.World.create(seed=5, settings=smooth)
    for x, z in [(-37, -41), (1003, -2210), (29_000_001, 77), (640, 900)]:
        land = craton.survey(5, (x, z, x + 70, z + 50), 1, settings=smooth)
        assert np.array_equal(land.heights, world.ground_heights[x : x + 70, z : z + 50])
        assert np.array_equal(land.biomes, world.biomes[x : x + 70, z : z + 50])
        assert land.biome_names == world.biome_names


@pytest.mark.parametrize(
    ("corner", "stride"),
    [(0, 4), (0, 64), (1, 4), (2, 3), (3, 7), (0, 16), (1, 16), (1, 17), (2, 150)],
)
def test_any_stride_samples_the_same_terrain(corner, stride):
    whole = craton.survey(3, (-160, -96, 100, 90), 1)
    land = craton.survey(3, np.s_[-160 + corner : 100, -96 + corner : 90], stride)
    for name in MAPS:
        assert np.array_equal(
            getattr(land, name), getattr(whole, name)[corner::stride, corner::stride]
        ), name
    assert land.heights.shape == (len(land.x), len(land.z))
    assert (land.x[0], land.z[1]) == (-160 + corner, -96 + corner + stride)


def test_deserts_are_hot_and_dry_and_snow_is_cold():
    land = craton.survey(1, (-2048, -2048, 2048, 2048), 32)
    desert, snow = (
        land.biomes == land.biome_names.index(f"minecraft:{name}")
        for name in ("desert", "snowy_plains")
    )
    assert land.temperature[desert].min() > 0 > land.temperature[snow].max()
    assert land.humidity[desert].mean() < -0.3


def test_a_survey_reaches_the_edges_of_the_world_and_may_be_empty():
    edge = 30_000_000
    assert craton.survey(1, (-edge, -edge, edge + 1, edge + 1), edge).heights.shape == (3, 3)
    assert craton.survey(1, (5, 5, 5, 9)).heights.shape == (0, 1)


@pytest.mark.parametrize(
    ("box", "stride", "error", "message"),
    [
        ((0, 0, 8, 8), 0, ValueError, "stride must be at least 1"),
        ((0, 0, 8), 1, ValueError, "the box must be"),
        ((8, 0, 0, 8), 1, ValueError, "runs backwards"),
        ((0, 0, 8.5, 8), 1, TypeError, "x"),
        ((0, 0, 30_000_002, 1), 30_000_001, ValueError, "stride must be from"),
        ((29_999_999, 0, 30_000_009, 1), 1, IndexError, "outside the world"),
        ((0, 0, 9_000_000, 9_000_000), 1, MemoryError, "allocate"),
    ],
)
def test_a_bad_survey_is_refused(box, stride, error, message):
    with pytest.raises(error, match=message):
        craton.survey(1, box, stride)


def test_heights_count_all_but_air_and_ground_heights_skip_what_covers_it():
    world = craton.World.create(generator="void", min_y=-64, height=128)
    covers = [
        "cave_air",
        "oak_leaves",
        "water",
        "poppy",
        "cactus",
        "kelp",
        "lily_pad",
        "glass",
        "oak_slab[waterlogged=true]",
    ]
    world.blocks[-3 : len(covers) - 3, -60, 5] = "stone"
    for x, name in enumerate(covers, -3):
        world.set_block(x, 63, 5, name)
    assert world.heights[-3:7, 5].tolist() == [-60] + [63] * 8 + [-65]
    assert world.ground_heights[-3:7, 5].tolist() == [-60] * 7 + [63] * 2 + [-65]
    assert world.heights[-3, 5] == -60


def test_heights_and_biomes_match_the_blocks_and_survive_a_save(tmp_path):
    with craton.World.create(tmp_path, seed=1) as world:
        blocks, biomes = world.blocks[-20:30, :, -9:40], world.biomes[-20:30, :, -9:40]
        names = np.array(world.biome_names)[biomes]
        assert cells_of(world, blocks, "bedrock").any()
    world = craton.World.open(tmp_path)
    assert np.array_equal(world.heights[-20:30, -9:40], 255 - (blocks[:, ::-1] != 0).argmax(axis=1))
    assert np.array_equal(np.array(world.biome_names)[world.biomes[-20:30, -9:40]], names[:, 64])
    assert (world.heights[500:502, 0:2] == -1).all()
    with pytest.raises(IndexError, match="two indices"):
        world.heights[0:4, 0:4, 0:4]


def test_a_survey_can_be_sent_from_a_worker():
    land = craton.survey(3, (-512, -512, 512, 512), stride=64)
    copy = pickle.loads(pickle.dumps(land))
    assert np.array_equal(copy.heights, land.heights)
    assert copy.structures == land.structures != []
