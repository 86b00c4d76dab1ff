"""The land, its biomes and what lies under it."""

from functools import cache

import numpy as np
import pytest

import craton
from support.land import around, cells_of, flood, heart_of, lawn_settings, rim_of

SEVEN = ["forest", "plains", "snowy_plains", "taiga", "jungle", "desert", "frozen_peaks"]
FAR = 29_000_000


@cache
def survey_of(x):
    return craton.survey(2, (x - 2048, -2048, x + 2048, 2048), 16)


@pytest.fixture(scope="module")
def world():
    with craton.World.create(seed=2) as world:
        yield world


def in_biome(world, biome, reach=40, x=0):
    return world.blocks[around(*heart_of(survey_of(x), biome), reach)]


@pytest.mark.parametrize("seed", range(20))
def test_all_seven_biomes_and_a_high_range_lie_within_2048_blocks(seed):
    land = craton.survey(seed, (-2048, -2048, 2048, 2048), 32)
    is_near = np.hypot(land.x[:, None], land.z) <= 2048
    found = {land.biome_names[biome] for biome in np.unique(land.biomes[is_near])}
    assert {f"minecraft:{name}" for name in [*SEVEN, "ocean", "beach", "river", "savanna"]} <= found
    assert 180 < land.heights[is_near].max() < 250
    assert 0.05 < (land.heights < 63).mean() < 0.6


@pytest.mark.parametrize("x", [0, FAR])
@pytest.mark.parametrize(
    ("biome", "blocks"),
    [
        ("plains", "grass_block dirt short_grass tall_grass"),
        ("forest", "oak_log oak_leaves birch_log"),
        ("taiga", "spruce_log fern podzol"),
        ("snowy_plains", "snow"),
        ("jungle", "jungle_log vine fern"),
        ("desert", "sand sandstone cactus dead_bush"),
        ("savanna", "acacia_log acacia_leaves"),
        ("frozen_peaks", "snow_block packed_ice"),
        ("frozen_ocean", "ice water"),
        ("ocean", "water seagrass kelp"),
    ],
)
def test_each_biome_has_its_own_ground_and_plants(world, x, biome, blocks):
    cells = in_biome(world, biome, x=x)
    found = {world.states[state].name for state in np.flatnonzero(np.bincount(cells.ravel()))}
    assert {f"minecraft:{name}" for name in blocks.split()} <= found


def test_the_far_lands_are_as_smooth_and_as_varied_as_the_near():
    def character(x):
        patches = [
            craton.survey(2, (x + 977 * i, 0, x + 977 * i + 128, 128), 1).heights for i in range(24)
        ]
        steps = [np.abs(np.diff(patches, axis=axis)) for axis in (1, 2)]
        return [(steps[0] == 0).mean(), (steps[1] == 0).mean(), survey_of(x).heights.std() / 30]

    assert character(FAR) == pytest.approx(character(0), abs=0.2)


def test_heights_blend_across_a_biomes_border():
    lawn = lawn_settings({"temperature": -0.3})
    lawn["biomes"]["upland"] = lawn["biomes"]["lawn"] | {"temperature": 0.3, "lift": 30}
    land = craton.survey(
        1, (0, 0, 1024, 1024), 1, settings=lawn | {"terrain": lawn["terrain"] | {"inland": 1}}
    )
    assert (land.heights.min(), land.heights.max()) == (70, 100)
    assert max(np.abs(np.diff(land.heights, axis=axis)).max() for axis in (0, 1)) == 1
    on_border = np.diff(land.biomes, axis=0) != 0
    assert np.abs(land.heights[1:][on_border] - 85).max() <= 3


def steepest_lowland():
    land = survey_of(0)
    steps = (
        np.abs(np.diff(land.heights, axis=0)) * (land.heights[1:] < 110) * (land.heights[:-1] < 110)
    )
    sums = np.lib.stride_tricks.sliding_window_view(
        (steps > 12) * (land.erosion[1:] > -0.1), (3, 3)
    ).sum(axis=(2, 3))
    i, k = np.unravel_index(sums.argmax(), sums.shape)
    return int(land.x[i + 1]), int(land.z[k + 1])


def test_cliffs_overhang_and_no_terrain_floats():
    world = craton.World.create(seed=2, settings={"caves": {"highest": 0}})
    blocks = world.blocks[around(*steepest_lowland(), 40, slice(56, 130))]
    rock = cells_of(
        world, blocks, "stone", "dirt", "grass_block", "ite", "gravel", "_ore", "sand", "podzol"
    )
    assert (rock[:, 1:] & (blocks[:, :-1] == 0)).sum() > 100
    held = rim_of(rock)
    held[:, 0] = True
    assert np.array_equal(flood(held, rock, corners=True), rock)


@pytest.mark.parametrize("biome", ["beach", "river", "ocean"])
def test_no_water_stands_against_air(world, biome):
    blocks = in_biome(world, biome, reach=80)[:, :70]
    water, air = cells_of(world, blocks, ":water", "kelp", "kelp_plant", "seagrass"), blocks == 0
    assert water[:, 63].any()
    assert not water[:, 64:].any()
    assert air[:, :60].any()
    for axis, step in [(0, 1), (0, -1), (2, 1), (2, -1), (1, 1)]:
        assert not (water & np.roll(air, step, axis))[1:-1, 1:-1, 1:-1].any()


def test_caves_wind_down_from_the_surface_to_lava_over_bedrock(world):
    x, z = heart_of(survey_of(0), "plains")
    blocks = world.blocks[around(x, z, 64, slice(0, 100))]
    lava = cells_of(world, blocks, ":lava")
    assert 0.02 < (blocks[:, 10:56] == 0).mean() < 0.15
    assert lava[:, :10].any()
    assert not lava[:, 10:].any()
    assert not (blocks[:, :10] == 0).any()
    assert cells_of(world, blocks[:, 0], "bedrock").all()
    sky = np.zeros(blocks.shape, bool)
    sky[:, -1] = True
    assert flood(sky, blocks == 0)[:, :30].any()


def test_each_ore_keeps_to_its_depths(world):
    blocks = in_biome(world, "frozen_peaks")
    for name, ore in world.settings["ores"].items():
        if ore.get("block", "").endswith("_ore"):
            heights = np.flatnonzero(cells_of(world, blocks, f"{name}_ore").any(axis=(0, 2)))
            assert ore["y"][0] - 4 <= heights.min() < heights.max() <= ore["y"][1] + 4, name


@pytest.mark.parametrize(
    "ore", [{"steps": 30, "per_section": 8}, {"radius": 6, "per_section": 0.4}]
)
def test_veins_and_pockets_cross_chunk_borders(ore):
    settings = lawn_settings({}) | {
        "ores": {name: None for name in craton.World.create().settings["ores"]}
    }
    settings["ores"]["tin"] = {"block": "iron_block", "y": [20, 60]} | ore
    world = craton.World.create(settings=settings)
    tin = cells_of(world, world.blocks[0:192, 20:60, 0:192], "iron_block")
    goes_on = (tin[1:] & tin[:-1]).sum(axis=(1, 2)) / tin[1:].sum(axis=(1, 2))
    assert goes_on[15::16].mean() == pytest.approx(goes_on.mean(), rel=0.15)


@pytest.mark.parametrize("seed", range(8))
def test_the_player_spawns_on_safe_dry_land(seed):
    world = craton.World.create(seed=seed)
    game = craton.Game(world, distance=1)
    start = game.player.position
    x, y, z = np.floor(start).astype(int)
    game.step(30)
    assert (game.player.position, game.player.mode, game.player.on_ground) == (start, "walk", True)
    assert world.ground_heights[x, z] == y - 1 >= 64
    assert world.sky_light[x, y : y + 2, z].tolist() == [15, 15]
    assert not cells_of(
        world, world.blocks[around(x, z, 2, slice(y - 1, y + 2))], "water", "lava", "cactus"
    ).any()
