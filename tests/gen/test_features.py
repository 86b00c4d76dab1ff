"""Trees, boulders and buildings: whole wherever they fall, and standing on something."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest

import craton
from support.land import around, cells_of, flood, heart_of, lawn_settings, rim_of

WOOD = {"trunk": "oak_log", "leaves": "oak_leaves", "raggedness": 0, "spacing": 6}


@cache
def survey():
    return craton.survey(2, (-2048, -2048, 2048, 2048), 16)


@pytest.fixture(scope="module")
def world():
    with craton.World.create(seed=2) as world:
        yield world


@pytest.mark.parametrize(
    ("tree", "reach"),
    [
        (WOOD | {"shape": "round", "height": 8, "radius": 6, "depth": 3}, 6),
        (WOOD | {"shape": "dome", "height": 8, "radius": 5, "width": 2}, 6),
        (WOOD | {"shape": "boulder", "height": 4, "radius": 4}, 4),
    ],
)
def test_a_feature_on_a_border_or_a_corner_is_the_same_as_any_other(tree, reach):
    settings = lawn_settings({"trees": {"mine": 0.03}}, trees={"mine": tree})
    world = craton.World.create(settings=settings)
    blocks = world.blocks[-192:192, 70:90, -192:192]
    is_root = cells_of(world, blocks[:, 0], ":dirt")
    roots = np.argwhere(is_root & ~np.roll(is_root, 1, 0) & ~np.roll(is_root, 1, 1))
    gaps = np.abs(roots[:, None] - roots).max(axis=2) + 999 * np.eye(len(roots))
    assert gaps.min() >= 6
    lone = roots[(gaps.min(axis=1) > 2 * reach) & (np.abs(roots - 192).max(axis=1) < 184)]
    shapes = {
        blocks[x - reach : x + reach + 1, :, z - reach : z + reach + 1].tobytes() for x, z in lone
    }
    assert (np.abs((lone + 8) % 16 - 8) <= 1).all(axis=1).any()
    assert len(lone) > 50
    assert len(shapes) == 1


@pytest.mark.parametrize("biome", ["forest", "birch_forest", "taiga", "jungle", "savanna", "grove"])
def test_every_tree_is_rooted_and_every_leaf_joins_one(world, biome):
    x, z = heart_of(survey(), biome)
    ground = world.ground_heights[x - 40 : x + 40, z - 40 : z + 40]
    blocks = world.blocks[around(x, z, 40, slice(int(ground.min()) - 1, int(ground.max()) + 9))]
    log, leaves = cells_of(world, blocks, "_log"), cells_of(world, blocks, "_leaves")
    on_soil = log & np.roll(cells_of(world, blocks, ":dirt"), 1, axis=1)
    assert on_soil.sum() >= 4
    near_rim = log.copy()
    near_rim[7:-7, :, 7:-7] = False
    assert np.array_equal(flood(on_soil | near_rim, log, corners=True), log)
    loose = leaves & ~flood(log | rim_of(leaves), log | leaves, corners=True)
    assert loose.sum() <= leaves.sum() / 2000  # a cliff may cut through a crown


def test_trees_and_boulders_replace_no_terrain(world):
    biomes = {
        name: {"trees": dict.fromkeys(biome.get("trees", {}))}
        for name, biome in world.settings["biomes"].items()
    }
    bare = craton.World.create(seed=2, settings={"biomes": biomes})
    box = around(*heart_of(survey(), "taiga"), 48)
    before, after = bare.blocks[box], world.blocks[box]
    assert cells_of(world, after, "_log").sum() > cells_of(bare, before, "_log").sum() == 0
    changed = (before != after) & cells_of(
        bare, before, "stone", "dirt", "grass_block", "podzol", "gravel", "water"
    )
    assert cells_of(world, after[changed], ":dirt", "grass_block", "podzol").all()


@pytest.mark.parametrize("biome", ["plains", "jungle", "desert", "river", "snowy_taiga", "ocean"])
def test_every_plant_stands_where_a_player_could_have_put_it(biome):
    world = craton.World.create(seed=2)
    x, z = heart_of(survey(), biome)
    blocks = world.blocks[around(x, z, 24)]
    kinds = (
        "_grass",
        "fern",
        "cactus",
        "sugar_cane",
        "dead_bush",
        "poppy",
        "dandelion",
        ":snow",
        "lily_pad",
        "seagrass",
        "_mushroom",
    )
    plants = cells_of(world, blocks, *kinds)
    places = np.argwhere(plants & ~np.roll(plants, 1, axis=1)) + np.array([x - 24, 0, z - 24])
    assert len(places) > 0
    for place in np.random.default_rng(0).permutation(places)[:60]:
        name = world.get_block(*place).name
        assert world.break_block(*place)
        assert world.place_block(*place, name), (name, place)


def sites(plan, count=3):
    found = [site for site in survey().structures if site.name.endswith(plan)]
    assert len(found) >= count
    return found[:count]


def test_buildings_are_wider_than_a_chunk_and_keep_apart():
    assert {site.name for site in survey().structures} >= {
        "ruin",
        "tower",
        "dungeon",
        "desert_dungeon",
    }
    assert min(2 * site.radius + 1 for site in survey().structures) > 16
    for a, b in combinations(survey().structures, 2):
        assert max(abs(a.x - b.x), abs(a.z - b.z)) > a.radius + b.radius


@pytest.mark.parametrize("plan", ["ruin", "tower", "dungeon"])
def test_a_building_stands_on_dry_land_clear_of_trees(world, plan):
    for site in sites(plan):
        reach = site.radius + 1
        blocks = world.blocks[around(site.x, site.z, reach, slice(site.y - 30, site.y + 40))][
            1:, :, 1:
        ]
        assert not cells_of(world, blocks[:, 22:], "_log", "_leaves", ":water", "cactus").any()
        solid = np.array([bool(world.states.facts(i).collision) for i in np.unique(blocks)])[
            np.unique(blocks, return_inverse=True)[1].reshape(blocks.shape)
        ]
        held = rim_of(solid)
        held[:, 0] = True
        assert np.array_equal(flood(held, solid)[:, 22:], solid[:, 22:])
        assert solid[:, 35:].any()


def walkable_from(world, site, start):
    box = around(site.x, site.z, site.radius + 1, slice(site.y - 30, site.y + 40))
    blocks = world.blocks[box]
    is_open = cells_of(
        world, blocks, ":air", "ladder", "cobweb", "lantern", "chest", "spawner", ":snow", "_grass"
    )
    seeds = np.zeros(blocks.shape, bool)
    seeds[tuple(np.add(start, (site.radius + 1, 30, site.radius + 1)))] = True
    return blocks, flood(seeds, is_open)


def test_each_room_of_a_dungeon_is_reached_from_the_surface(world):
    for site in sites("dungeon"):
        blocks, reached = walkable_from(world, site, (0, 2, -4))
        ladder = np.flatnonzero(cells_of(world, blocks[19, :, 15], "ladder"))
        assert len(ladder) == ladder[-1] - ladder[0] + 1 >= 14
        assert reached[6::13, ladder[0] + 1, 6::13].all()
        assert reached[:, -1].any()


def test_a_towers_wall_is_whole_and_its_ladder_reaches_the_roof():
    world = craton.World.create(settings=lawn_settings({"structures": {"tower": 1}}))
    land = craton.survey(
        0, (0, 0, 600, 600), 64, settings=lawn_settings({"structures": {"tower": 1}})
    )
    assert len({(site.x % 16, site.z % 16) for site in land.structures}) > 5
    plans = set()
    for site in land.structures:
        blocks = world.blocks[site.x - 5 : site.x + 6, 71:110, site.z - 5 : site.z + 6]
        plans.add((blocks[:, :9] != 0).tobytes())
        roof = np.flatnonzero(cells_of(world, blocks[6, :, 5], "planks"))[-1]
        assert cells_of(world, blocks[5, : roof + 1, 2], "ladder").all()
    assert len(plans) == 1


def test_a_building_refuses_a_steep_or_a_wet_site():
    def count(terrain, biome):
        settings = lawn_settings({"structures": {"ruin": 1}} | biome)
        return len(
            craton.survey(
                0,
                (0, 0, 1440, 1440),
                64,
                settings=settings | {"terrain": settings["terrain"] | terrain},
            ).structures
        )

    assert count({}, {}) == 100
    assert count({"elevation": 60}, {}) == 0
    assert count({"elevation": 130, "inland": 1}, {"hills": 80}) < 3
