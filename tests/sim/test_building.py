import math

import pytest

import craton
from support.building import expect

EYE_LEVEL = 66


@pytest.fixture
def game(flat):
    game = craton.Game(flat, distance=1)
    game.player.position = (0.5, 65, 0.5)
    game.player.held = "bricks"
    return game


def name_at(game, x, y, z):
    return game.world.get_block(x, y, z).name.removeprefix("minecraft:")


@pytest.mark.parametrize(("yaw", "x", "z"), [(0, 0, 1), (90, -1, 0), (180, 0, -1), (-90, 1, 0)])
def test_a_block_goes_on_the_face_that_is_aimed_at_and_breaks_again(game, yaw, x, z):
    game.world.set_block(3 * x, EYE_LEVEL, 3 * z, "stone")
    game.player.yaw = yaw
    game.step(use=True)
    assert name_at(game, 2 * x, EYE_LEVEL, 2 * z) == "bricks"
    game.step()
    game.step(attack=True)
    assert [name_at(game, n * x, EYE_LEVEL, n * z) for n in (2, 3)] == ["air", "stone"]


@pytest.mark.parametrize(("z", "left"), [(5, "air"), (6, "stone")])
def test_reach_is_five_blocks(game, z, left):
    game.world.set_block(0, EYE_LEVEL, z, "stone")
    game.step(attack=True)
    assert name_at(game, 0, EYE_LEVEL, z) == left


def test_aim_passes_over_a_slab_and_through_water(game):
    for z, block in enumerate(["oak_slab", "water", "stone"], start=1):
        game.world.set_block(0, EYE_LEVEL, z, block)
    game.step(attack=True)
    assert [name_at(game, 0, EYE_LEVEL, z) for z in (1, 2, 3)] == ["oak_slab", "water", "air"]


def test_nothing_solid_is_placed_inside_the_player(game):
    game.player.pitch = 90
    game.step(use=True)
    assert name_at(game, 0, 65, 0) == "air"
    game.player.held = "torch"
    game.step()
    game.step(use=True)
    assert name_at(game, 0, 65, 0) == "torch"
    assert game.world.block_light[1, 65, 0] == 13


def test_placing_replaces_grass_but_not_a_slab(game):
    game.world.set_block(0, 65, 2, "short_grass")
    game.player.pitch = 35
    game.step(use=True)
    assert name_at(game, 0, 65, 2) == "bricks"

    game.player.pitch = 0
    game.world.blocks[0, EYE_LEVEL, 3:5] = [
        game.world.states.id(name) for name in ("oak_slab", "stone")
    ]
    game.step()
    game.step(use=True)
    assert name_at(game, 0, EYE_LEVEL, 3) == "oak_slab"


def test_nothing_is_placed_above_the_world(game):
    game.world.set_block(0, 255, 2, "stone")
    game.player.mode, game.player.position, game.player.pitch = "fly", (0.5, 257, 2.5), 90
    game.step(use=True)
    assert "minecraft:bricks" not in game.world.count_blocks()


def test_a_held_button_repeats_four_times_a_second(game):
    game.world.blocks[0, EYE_LEVEL, 1:6] = "stone"
    game.step(60, attack=True)
    assert [name_at(game, 0, EYE_LEVEL, z) for z in range(1, 6)] == ["air"] * 4 + ["stone"]


@pytest.mark.parametrize(
    ("aimed", "held"),
    [
        ("birch_log[axis=z]", "birch_log"),
        ("oak_door[half=upper,open=true,facing=east]", "oak_door"),
        ("wall_torch[facing=north]", "torch"),
        ("oak_wall_sign[waterlogged=true]", "oak_sign"),
        ("kelp_plant", "kelp"),
        ("piston_head", "piston"),
    ],
)
def test_pick_takes_the_form_that_places_the_aimed_block(game, aimed, held):
    game.world.set_block(0, EYE_LEVEL, 3, aimed)
    aim(game, 0.1 if "door" in aimed else 0.5, EYE_LEVEL + 0.5, 3.9)
    game.step(pick=True)
    assert game.world.states.id(game.player.held) == game.world.states.id(held)


def aim(game, x, y, z):
    feet = game.player.position
    dx, dy, dz = x - feet[0], y - feet[1] - 1.6, z - feet[2]
    game.player.yaw = math.degrees(math.atan2(-dx, dz))
    game.player.pitch = -math.degrees(math.atan2(dy, math.hypot(dx, dz)))


def click(game, held, *point, **buttons):
    game.player.held = held
    aim(game, *point)
    game.step(**buttons or {"use": True})
    game.step()


@pytest.mark.parametrize(
    ("held", "height", "state"),
    [
        ("oak_stairs", 0.3, "oak_stairs[facing=south]"),
        ("oak_stairs", 0.7, "oak_stairs[facing=south,half=top]"),
        ("oak_stairs[facing=east]", 0.7, "oak_stairs[facing=east,half=top]"),
        ("oak_slab", 0.7, "oak_slab[type=top]"),
        ("oak_log", 0.5, "oak_log[axis=z]"),
        ("torch", 0.5, "wall_torch[facing=north]"),
        ("oak_fence", 0.5, "oak_fence[south=true]"),
        ("furnace[lit=true]", 0.5, "furnace[facing=north,lit=true]"),
        ("poppy", 0.5, "air"),
    ],
)
def test_the_rules_run_on_a_click_at_a_wall(game, held, height, state):
    game.world.set_block(0, EYE_LEVEL, 3, "stone")
    click(game, held, 0.5, EYE_LEVEL + height, 3)
    expect(game.world, state, (0, EYE_LEVEL, 2))


def test_a_click_on_a_slab_doubles_it_from_its_open_side_only(game):
    click(game, "oak_slab", 0.5, 65, 3.5)
    click(game, "oak_slab", 0.5, 65.25, 3)
    click(game, "oak_slab", 0.5, 65.5, 3.5)
    expect(game.world, "oak_slab", (0, 65, 2))
    expect(game.world, "oak_slab[type=double]", (0, 65, 3))

    game.world.set_block(0, 67, 2, "oak_slab[type=top]")
    click(game, "oak_slab", 0.5, 67.5, 2.5)
    expect(game.world, "oak_slab[type=double]", (0, 67, 2))
    click(game, "oak_slab", 0.5, 65.8, 3)
    expect(game.world, "oak_slab[type=double]", (0, 65, 2))


def test_snow_stacks_from_above_and_whitens_the_grass(game):
    for layers in range(3):
        click(game, "snow", 0.5, 65 + layers / 8, 2.5)
    expect(game.world, "snow[layers=3]", (0, 65, 2))
    expect(game.world, "grass_block[snowy=true]", (0, 64, 2))


@pytest.mark.parametrize("step", range(16))
def test_a_sign_has_sixteen_rotations(game, step):
    game.player.held, game.player.pitch, game.player.yaw = "oak_sign", 89, step * 22.5 - 370
    game.step(use=True)
    expect(game.world, f"oak_sign[rotation={(step + 8) % 16}]", (0, 65, 0))


@pytest.mark.parametrize(("z", "facing"), [(1, "up"), (3, "north")])
def test_a_piston_points_along_the_steepest_part_of_the_look(game, z, facing):
    click(game, "piston", 0.5, 65, z + 0.5)
    expect(game.world, f"piston[facing={facing}]", (0, 65, z))


@pytest.mark.parametrize(("x", "hinge"), [(0.8, "left"), (0.2, "right")])
def test_a_door_is_hinged_at_the_click_and_opens_unless_sneaking(game, x, hinge):
    click(game, "oak_door", x, 65, 2.5)
    click(game, "bricks", 0.5, 66.5, 2, use=True, sneak=True)
    expect(game.world, f"oak_door[facing=south,hinge={hinge}]", (0, 65, 2))
    expect(game.world, "bricks", (0, 66, 1))
    click(game, "bricks", 0.5, 66.5, 1, attack=True)
    click(game, "bricks", 0.5, 66.5, 2)
    expect(game.world, f"oak_door[facing=south,hinge={hinge},open=true]", (0, 65, 2))
    expect(game.world, "air", (0, 66, 1))
    game.player.yaw = 0
    game.step(60, forward=1)
    assert game.player.position[2] > 4


def test_an_iron_door_is_built_against_and_breaks_whole(game):
    click(game, "iron_door", 0.6, 65, 2.5)
    click(game, "bricks", 0.5, 65.2, 2)
    expect(game.world, "bricks", (0, 65, 1))
    click(game, "bricks", 0.5, 66.5, 2, attack=True)
    assert "minecraft:iron_door" not in game.world.count_blocks()


def test_a_gate_swings_away_from_the_player(game):
    game.world.set_block(0, 65, 2, "oak_fence_gate[facing=north]")
    click(game, "bricks", 0.5, 65.5, 2.5)
    expect(game.world, "oak_fence_gate[facing=south,open=true]", (0, 65, 2))


def test_neither_a_second_half_nor_a_doubled_slab_goes_inside_the_player(game):
    game.world.set_block(0, 65, 0, "oak_slab")
    game.player.position = (0.5, 65.5, 0.5)
    click(game, "oak_slab", 0.5, 65.5, 0.5)
    expect(game.world, "oak_slab", (0, 65, 0))

    game.player.position = (5.5, 65, 0.5)
    click(game, "red_bed[facing=west]", 6.5, 65, 0.5)
    assert "minecraft:red_bed" not in game.world.count_blocks()


def test_a_sneaking_player_keeps_chests_apart(game):
    click(game, "chest", 0.5, 65, 3.5)
    click(game, "chest", 1.5, 65, 3.5, use=True, sneak=True)
    click(game, "chest", -0.5, 65, 3.5)
    types = [game.world.get_block(x, 65, 3).properties["type"] for x in (-1, 0, 1)]
    assert types == ["left", "right", "single"]


def test_a_lily_pad_goes_on_the_water_and_a_slab_into_it(game):
    game.world.blocks[-1:2, 64, 1:6] = "water"
    click(game, "lily_pad", 0.5, 65, 3.5)
    expect(game.world, "lily_pad", (0, 65, 3))
    click(game, "oak_slab", 0.5, 64, 2.5)
    expect(game.world, "oak_slab[waterlogged=true]", (0, 64, 2))
    click(game, "oak_slab", 0.5, 64.5, 2.5, attack=True)
    expect(game.world, "water", (0, 64, 2))
