import numpy as np
import pytest

import craton
from support import alpha, anvil, contents
from support.playing import GROUND, at_origin_and_far, levels, name_at, standing

WATER_STEP, LAVA_STEP = 15, 90  # ticks for each cell


def watching(world, x=0, **options):
    """From above, out of the way."""
    game = standing(world, x + 0.5, **options)
    game.player.mode, game.player.position = "fly", (x + 0.5, 100, 0.5)
    return game


def diamond(reach, step):
    distance = np.abs(np.arange(-9, 10))[:, None] + np.abs(np.arange(-9, 10))
    return np.where(distance <= reach, distance * step, -1)


@at_origin_and_far
@pytest.mark.parametrize(
    ("fluid", "reach", "step", "pace"), [("water", 7, 1, WATER_STEP), ("lava", 3, 2, LAVA_STEP)]
)
def test_a_fluid_spreads_at_its_pace_and_recedes(flat, x, fluid, reach, step, pace):
    game, box = watching(flat, x), np.s_[x - 9 : x + 10, GROUND, -9:10]
    flat.place_block(x, GROUND, 0, fluid)
    game.step(2 * pace + 3)
    assert (levels(flat, box, fluid) == diamond(2, step)).all()
    game.step(reach * pace)
    assert (levels(flat, box, fluid) == diamond(reach, step)).all()
    flat.place_block(x, GROUND, 0, "stone")
    game.step((reach + 2) * pace)
    assert (levels(flat, box, fluid) == -1).all()


@pytest.mark.parametrize(("away", "is_seen"), [(5, True), (6, False)])
def test_water_heads_for_the_nearest_drop(flat, away, is_seen):
    flat.blocks[away, 62:GROUND, 0] = "air"
    flat.place_block(0, GROUND, 0, "water")
    watching(flat).step(12 * WATER_STEP)
    assert levels(flat, np.s_[away, 62 : GROUND + 1, 0]).tolist() == [8, 8, 8, away]
    assert ((levels(flat, np.s_[-9:10, GROUND, -9:10]) >= 0).sum() == away + 1) == is_seen
    assert (name_at(flat, -1, GROUND, 0) == "air") == is_seen


def test_a_fall_spreads_afresh_where_it_lands(flat):
    flat.blocks[-1:2, 70, -1:2] = "glass"
    flat.set_block(0, 70, 0, "air")
    flat.place_block(0, 70, 0, "water")
    watching(flat).step(14 * WATER_STEP)
    assert levels(flat, np.s_[0:9, GROUND, 0]).tolist() == [8, 1, 2, 3, 4, 5, 6, 7, -1]


@pytest.mark.parametrize(("fluid", "between"), [("water", 0), ("lava", 2)])
def test_only_water_makes_a_source_between_two(flat, fluid, between):
    flat.blocks[0:3, 64, 0] = "air"
    flat.place_block(0, 64, 0, fluid)
    flat.place_block(2, 64, 0, fluid)
    watching(flat).step(200)
    assert levels(flat, np.s_[0:3, 64, 0], fluid).tolist() == [0, between, 0]


def test_a_waterlogged_block_is_a_source_but_for_its_whole_faces(flat):
    flat.place_block(0, GROUND, 0, "oak_stairs[facing=north,waterlogged=true]")
    watching(flat).step(WATER_STEP + 3)
    assert levels(flat, np.s_[0, GROUND, -1:2]).tolist() == [-1, -1, 1]


@pytest.mark.parametrize(
    ("block", "survives"),
    [("torch", False), ("poppy", False), ("tall_grass", False), ("oak_sign", True),
     ("stone_pressure_plate", True), ("oak_fence_gate[open=true]", True)],
)  # fmt: skip
def test_water_washes_frail_things_away(flat, block, survives):
    assert flat.place_block(2, GROUND, 0, block)
    flat.place_block(0, GROUND, 0, "water")
    game = watching(flat)
    game.step(3 * WATER_STEP)
    assert (name_at(flat, 2, GROUND, 0) != "water") == survives
    assert name_at(flat, 2, GROUND + 1, 0) == "air"
    assert [event.kind for event in game.events] == ["break"] * (not survives)


@pytest.mark.parametrize(
    ("lava", "water", "at", "result"),
    [
        ((0, 64), (4, 64), (0, 64), "obsidian"),
        ((0, 64), (8, 64), (1, 64), "cobblestone"),
        ((2, 66), (0, 64), (2, 64), "stone"),
        ((0, 64), (1, 64), (0, 64), "obsidian"),
    ],
)
def test_lava_meets_water(flat, lava, water, at, result):
    flat.blocks[-1:10, GROUND:67, -1:2] = "glass"
    flat.blocks[0:9, 64, 0] = flat.blocks[2, GROUND:67, 0] = "air"
    game = watching(flat)
    flat.place_block(*lava, 0, "lava")
    flat.place_block(*water, 0, "water")
    game.step(3 * LAVA_STEP)
    assert name_at(flat, *at, 0) == result
    fizzes = [event.state.name for event in game.events if event.kind == "fizz"]
    assert fizzes == [f"minecraft:{result}"] * (water != (1, 64))  # that one set at once


@at_origin_and_far
@pytest.mark.parametrize("block", ["sand", "gravel", "red_concrete_powder", "anvil"])
def test_a_pile_falls_when_its_prop_is_broken(flat, x, block):
    flat.set_block(x + 2, 70, 0, "stone")
    flat.blocks[x + 2, 71:75, 0] = block
    flat.break_block(x + 2, 70, 0)
    watching(flat, x).step(90)
    assert [name_at(flat, x + 2, y, 0) for y in range(GROUND, 75)] == [block] * 4 + ["air"] * 6


@pytest.mark.parametrize(
    ("block", "well"),
    [
        ("sand", ["sand", "water", "water"]),
        ("red_concrete_powder", ["water", "water", "red_concrete"]),
    ],
)
def test_sand_sinks_and_powder_hardens(flat, block, well):
    flat.blocks[0, 62:GROUND, 0] = "water"
    flat.place_block(0, 68, 0, block)
    watching(flat).step(60)
    assert [name_at(flat, 0, y, 0) for y in range(62, 66)] == [*well, "air"]


def test_things_fall_out_of_the_world(void):
    void.place_block(0, 2, 0, "sand")
    void.place_block(5, 1, 0, "water")
    watching(void).step(90)
    assert not void.blocks[0, 0:3, 0].any()
    assert name_at(void, 5, 0, 0) == "water"


def test_sand_waits_on_the_players_head(flat):
    game = standing(flat)
    flat.place_block(0, 70, 0, "sand")
    game.step(60)
    assert (name_at(flat, 0, GROUND + 2, 0), game.player.position) == ("sand", (0.5, GROUND, 0.5))
    game.step(60, forward=1)
    assert name_at(flat, 0, GROUND, 0) == "sand"


def test_exact_writes_start_nothing(flat):
    flat.set_block(0, 70, 0, "water")
    flat.blocks[3:5, 70, 0] = "sand"
    before = flat.blocks[-9:9, 60:80, -9:9]
    watching(flat).step(60)
    assert (flat.blocks[-9:9, 60:80, -9:9] == before).all()


def test_standing_in_a_generated_world_rewrites_no_chunk(tmp_path):
    with craton.World.create(tmp_path, seed=3) as world:
        craton.Game(world, distance=1).step(1)
    before = contents(tmp_path / "region")
    with craton.World.open(tmp_path, "r+") as world:
        craton.Game(world, distance=1).step(120)
    assert contents(tmp_path / "region") == before


def test_flow_is_frozen_beyond_two_chunks_at_any_view_distance(flat):
    flat.rules["simulation_distance"] = 2
    game = watching(flat, distance=5)
    flat.place_block(40, GROUND, 8, "water")
    flat.place_block(56, GROUND, 8, "water")
    game.step(WATER_STEP + 3)
    assert [name_at(flat, x, GROUND, 9) for x in (40, 56)] == ["water", "air"]
    game.player.position = (20, 100, 0)
    game.step(WATER_STEP + 3)
    assert name_at(flat, 56, GROUND, 9) == "water"


def test_a_tick_moves_no_more_than_its_budget(flat):
    flat.rules["simulation_distance"] = 2
    game = watching(flat)
    for x in range(20):
        for z in range(20):
            flat.place_block(x, GROUND + 1, z, "sand")
    landed = [game.step() or np.count_nonzero(flat.blocks[0:20, GROUND, 0:20]) for _ in range(10)]
    assert sorted(set(landed)) == [0, 128, 256, 384, 400]


def test_blocks_tick_throughout_the_simulation_distance_with_a_budget_to_match(flat):
    flat.rules["simulation_distance"] = 5
    game = watching(flat)
    for x in (88, 104):
        flat.place_block(x, GROUND, 8, "water")
    for x in range(60, 70):
        for z in range(-20, 20):
            flat.place_block(x, GROUND + 1, z, "sand")
    box = np.s_[60:70, GROUND, -20:20]
    landed = [game.step() or np.count_nonzero(flat.blocks[box]) for _ in range(WATER_STEP + 3)]
    assert sorted(set(landed)) == [0, 320, 400]
    assert [name_at(flat, x, GROUND, 9) for x in (88, 104)] == ["water", "air"]


def start_a_mess(world):
    random = np.random.default_rng(5)
    world.blocks[-12:12, GROUND:68, -12:12] = (random.random((24, 3, 24)) < 0.2) * world.states.id(
        "stone"
    )
    for block in ["water", "lava", "sand", "blue_concrete_powder"] * 8:
        world.place_block(*random.integers((-12, 66, -12), (12, 72, 12)), block)


MESS = np.s_[-24:24, 60:80, -24:24]


def test_a_flood_is_the_same_through_saves_unloading_threads_and_distance(flat, tmp_path):
    start_a_mess(flat)
    watching(flat).step(238)
    with craton.World.create(tmp_path, generator="flat", threads=1) as world:
        start_a_mess(world)
        game = watching(world, distance=3)
        game.step(49)
        game.player.position = (500, 100, 0)
        game.step(30)
        assert [0, 0] not in world.loaded_chunks().tolist()
        game.player.position = (0.5, 100, 0.5)
        game.step(51)
    with craton.World.open(tmp_path, "r+", threads=3) as world:
        craton.Game(world, distance=1).step(138)
        assert (world.blocks[MESS] == flat.blocks[MESS]).all()


def test_a_floods_light_is_what_relighting_gives(flat):
    game = watching(flat, distance=2)
    start_a_mess(flat)
    for _ in range(3):
        game.step(70)
        sky, block = flat.sky_light[MESS], flat.block_light[MESS]
        flat.relight([(x, z) for x in range(-2, 2) for z in range(-2, 2)])
        assert (flat.sky_light[MESS] == sky).all()
        assert (flat.block_light[MESS] == block).all()


@pytest.mark.parametrize("y", [-500, 500])
def test_pending_ticks_are_stored_as_minecrafts_and_resume(tmp_path, y):
    with craton.World.create(tmp_path, generator="void", min_y=-512, height=1024) as world:
        world.set_block(5, y - 1, 3, "stone")
        world.place_block(-3, y, 3, "water")
        world.place_block(5, y + 1, 3, "gravel")
    place = {"y": y, "z": 3, "p": 0}
    assert anvil.read_chunk(tmp_path, -1, 0)["fluid_ticks"].unpack() == [
        place | {"i": "minecraft:water", "x": -3, "t": 5}
    ]
    assert anvil.read_chunk(tmp_path, 0, 0)["block_ticks"].unpack() == [
        place | {"i": "minecraft:gravel", "x": 5, "y": y + 1, "t": 2}
    ]
    with craton.World.open(tmp_path, "r+") as world:
        watching(world).step(WATER_STEP)
        assert (name_at(world, -3, y - 1, 3), name_at(world, 5, y, 3)) == ("water", "gravel")


def test_water_flows_on_in_an_alpha_world_after_a_save(tmp_path):
    alpha.write_chunk(tmp_path, 0, 0, alpha.stone_ground())
    with craton.World.open(tmp_path, "r+", id_table="minecraft") as world:
        world.place_block(8, 60, 8, "water")
        watching(world).step(2 * WATER_STEP)
    with craton.World.open(tmp_path, "r+", id_table="minecraft") as world:
        assert levels(world, np.s_[8:13, 60, 8]).tolist() == [0, 1, 2, -1, -1]
        watching(world).step(2 * WATER_STEP)
        assert levels(world, np.s_[8:14, 60, 8]).tolist() == [0, 1, 2, 3, 4, -1]
