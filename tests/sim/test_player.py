import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import craton
from craton import worlds
from support import alpha, layouts
from support.playing import FAR, GROUND, at_origin_and_far, is_inside_a_block, standing


def moved_in_a_second(game, **controls):
    game.step(90, **controls)
    start = np.array(game.player.position)
    game.step(60, **controls)
    return (game.player.position - start).tolist()


@pytest.mark.parametrize("x", [0.5, 29_000_000.5])
@pytest.mark.parametrize(
    ("mode", "controls", "expected"),
    [
        ("walk", {"forward": 1}, [0, 0, 4.317]),
        ("walk", {"right": 1}, [-4.317, 0, 0]),
        ("walk", {"forward": -1, "right": -1}, [4.317 / 2**0.5, 0, -4.317 / 2**0.5]),
        ("walk", {"forward": 1, "sprint": True}, [0, 0, 7]),
        ("walk", {"forward": 1, "sneak": True}, [0, 0, 1.3]),
        ("fly", {"forward": 1}, [0, 0, 8.634]),
        ("fly", {"jump": True}, [0, 8.634, 0]),
        ("fly", {"sneak": True}, [0, 0, 0]),
        ("noclip", {"sneak": True}, [0, -8.634, 0]),
    ],
)
def test_speeds(flat, x, mode, controls, expected):
    game = standing(flat, x)
    game.player.mode = mode
    assert moved_in_a_second(game, **controls) == pytest.approx(expected, abs=1e-3)


@at_origin_and_far
def test_a_jump_rises_a_block_and_a_quarter(flat, x):
    game = standing(flat, x + 0.5)
    game.step(1, jump=True)
    heights = [game.step() or game.player.position[1] - GROUND for _ in range(40)]
    assert max(heights) == pytest.approx(1.25, abs=0.005)
    assert heights[-1] == pytest.approx(0, abs=1e-6)
    assert game.player.on_ground


def test_the_fastest_fall_does_not_pass_through_a_thin_floor():
    world = craton.World.create(generator="void", height=1024)
    world.set_block(0, 3, 0, "oak_slab[type=top]")
    game = standing(world)
    game.player.mode = "walk"
    game.player.position = (0.5, 1000, 0.5)
    game.step(120)
    assert moved_in_a_second(game)[1] == pytest.approx(-80)
    game.step(700)
    assert game.player.position[1] == pytest.approx(4)


@pytest.mark.parametrize(
    ("block", "jump", "passes"),
    [
        ("stone", False, False),
        ("stone", True, True),
        ("oak_slab", False, True),
        ("oak_stairs[facing=south]", False, True),
        ("oak_stairs[facing=north]", False, False),
        ("oak_fence", True, False),
        ("short_grass", False, True),
    ],
)
def test_what_can_be_crossed(flat, block, jump, passes):
    flat.set_block(0, GROUND, 2, block)
    game = standing(flat)
    game.step(120, forward=1, jump=jump)
    assert (game.player.position[2] > 3) == passes


def test_sneaking_stops_at_an_edge(flat):
    flat.blocks[-9:9, 60:GROUND, 2:9] = "air"
    game = standing(flat)
    game.step(240, forward=1, right=1, sneak=True)
    x, y, z = game.player.position
    assert (x < -2, y, 2 < z < 2.3) == (True, pytest.approx(GROUND), True)


def test_the_player_slides_along_a_wall(flat):
    flat.blocks[-30:30, GROUND : GROUND + 2, 2] = "stone"
    game = standing(flat)
    assert moved_in_a_second(game, forward=1, right=1) == pytest.approx(
        [-4.317 / 2**0.5, 0, 0], abs=1e-3
    )
    assert game.player.position[2] == pytest.approx(1.7)


def test_the_player_swims_up_and_climbs_onto_the_bank(flat):
    flat.blocks[-3:4, 58:GROUND, -3:4] = "water"
    game = standing(flat)
    game.step(400)
    assert game.player.position[1] == pytest.approx(58)
    game.step(300, forward=1, jump=True)
    assert game.player.position[1] >= GROUND - 1e-6
    assert game.player.position[2] > 4.5


moves = st.tuples(
    st.floats(0, 360),
    st.floats(-90, 90),
    st.booleans(),
    st.booleans(),
    st.sampled_from(["walk", "fly"]),
)


@given(
    st.integers(0, 2**32),
    st.sampled_from([0, 29_000_000]),
    st.lists(moves, min_size=8, max_size=16),
)
def test_no_moving_or_building_puts_the_player_inside_a_block(seed, x, script):
    world = craton.World.create(generator="flat")
    clutter = np.random.default_rng(seed).random((24, 6, 24)) < 0.2
    clutter[12, :, 12] = False
    world.blocks[x - 12 : x + 12, GROUND : GROUND + 6, -12:12] = clutter * world.states.id("stone")
    game = standing(world, x + 0.5)
    for game.player.yaw, game.player.pitch, jump, use, game.player.mode in script:
        for _ in range(5):
            game.step(4, forward=1, sprint=True, jump=jump, use=use)
            assert not is_inside_a_block(game)


CLUTTER = ["stone", "oak_slab", "oak_stairs[half=top]", "oak_fence", "oak_door", "oak_trapdoor",
           "iron_bars", "ladder", "sand", "water", "lava", "cactus"]  # fmt: skip


@pytest.mark.parametrize("seed", range(6))
def test_nor_do_doors_sand_setting_lava_or_the_end_of_noclip(seed):
    dice, x = np.random.default_rng(seed), FAR * (seed % 2)
    world = craton.World.create(generator="flat", damage=False)
    ids = np.array([world.states.id(block) for block in CLUTTER])
    clutter = dice.choice(ids, (24, 5, 24)) * (dice.random((24, 5, 24)) < 0.3)
    world.blocks[x - 12 : x + 12, GROUND : GROUND + 5, -12:12] = clutter
    game = standing(world, x + 0.5)
    for _ in range(80):
        game.player.yaw, game.player.pitch = dice.uniform((0, -90), (360, 90))
        near = np.floor(game.player.position + dice.uniform((-1, 0, -1), (1, 4, 1))).astype(int)
        world.use_block(*near)
        world.place_block(*near, dice.choice(CLUTTER))
        buttons = {name: dice.random() < 0.3 for name in ("jump", "sneak", "use", "cycle_mode")}
        game.step(int(dice.integers(1, 8)), forward=1, sprint=True, **buttons)
        assert game.player.mode == "noclip" or not is_inside_a_block(game)


def test_a_door_that_shuts_on_the_player_nudges_them_aside(flat):
    flat.place_block(0, GROUND, 0, "oak_door[open=true]", look="south")
    game = standing(flat, z=0.3)
    flat.use_block(0, GROUND, 0)
    game.step()
    assert game.player.position == pytest.approx((0.5, GROUND, 3 / 16 + 0.3))


@at_origin_and_far
@pytest.mark.parametrize(("layers", "is_climbed"), [(5, True), (6, False)])
def test_a_step_is_at_most_six_tenths_and_the_eye_eases_over_it(flat, x, layers, is_climbed):
    flat.blocks[x, GROUND, 2:9] = f"snow[layers={layers}]"  # 8 and 10 sixteenths to stand on
    game = standing(flat, x + 0.5)
    eyes = [game.step(forward=1) or game.player.eye[1] for _ in range(80)]
    assert game.player.position[1] == pytest.approx(GROUND + 0.5 * is_climbed)
    assert eyes[-1] == pytest.approx(game.player.position[1] + 1.6, abs=1e-3)
    assert np.diff(eyes).max() < 0.15


def test_sneaking_lowers_the_eye_and_holds_even_after_a_step_down(flat):
    flat.blocks[-3:4, 50:GROUND, 1:9] = "air"
    flat.set_block(0, 64, 1, "oak_slab")
    game = standing(flat)
    game.step(200, forward=1, sneak=True)
    assert (game.player.position[1], game.player.eye[1]) == pytest.approx((64.5, 65.8))


@pytest.mark.parametrize("block", ["ladder[facing=north]", "vine[south=true]"])
def test_climbing_up_holding_on_and_getting_off_at_the_top(flat, block):
    flat.blocks[0, GROUND:75, 1:9] = "stone"
    flat.blocks[0, GROUND:75, 0] = block
    game = standing(flat)
    assert moved_in_a_second(game, forward=1) == pytest.approx([0, 2.35, 0])
    assert moved_in_a_second(game, sneak=True) == [0, 0, 0]
    game.step(20)
    assert game.player.velocity[1] == -3
    game.step(200, forward=1)
    assert (game.player.position[1], game.player.position[2] > 1.5) == (pytest.approx(75), True)


@pytest.mark.parametrize(("bank", "is_climbed"), [(1, True), (2, False)])
def test_a_swimmer_gets_onto_a_bank_one_block_above_the_water(flat, bank, is_climbed):
    flat.blocks[-3:4, 60:GROUND, -3:4] = "water"
    flat.blocks[-3:4, GROUND : GROUND + bank, 4:30] = "stone"
    game = standing(flat)
    game.step(240, forward=1, jump=True)
    assert (game.player.position[2] > 4.5) == is_climbed


def test_a_stream_carries_the_player(flat):
    game = standing(flat)
    flat.place_block(-2, GROUND, 0, "water")
    game.step(200)
    assert 3 < game.player.position[0] < 7


def test_the_buttons_that_are_pressed_once(flat):
    game = standing(flat)
    modes = [game.step(4, cycle_mode=True) or game.player.mode for _ in range(3)]
    game.step(4, toggle_flight=True, slot=9, give="oak_stairs")
    assert [*modes, game.player.mode] == ["fly", "noclip", "walk", "fly"]
    assert game.player.hotbar[8] == game.player.held == flat.states[flat.states.id("oak_stairs")]
    for slot in (0, 10):
        with pytest.raises(ValueError, match="1 to 9"):
            game.step(slot=slot)


def test_events_say_what_was_touched(flat):
    def heard(ticks, **controls):
        game.step(ticks, **controls)
        return [(event.kind, event.state.name.split(":")[1]) for event in game.events]

    game = standing(flat)
    game.player.pitch = 60
    assert heard(2, use=True, give="oak_trapdoor") + heard(1) == [("place", "oak_trapdoor")]
    game.player.pitch = 55
    assert heard(2, use=True) + heard(1) == [("use", "oak_trapdoor")]
    game.player.yaw = 180
    assert heard(2, attack=True) == [("break", "grass_block")]
    assert game.events[0].position == (0.5, 64.5, -0.5)
    game.player.yaw = 90
    assert heard(60, forward=1) == [("step", "grass_block")] * 2
    assert heard(120, forward=1, sneak=True) == []
    flat.blocks[-30:-8, 60:GROUND, -3:4] = "water"
    assert set(heard(120, forward=1)) >= {("splash", "water"), ("swim", "water")}


def test_falling_out_of_the_world_ends_back_at_the_spawn(flat):
    game = standing(flat, x=100.5)
    flat.blocks[99:102, :, -1:2] = "air"
    game.step(400)
    assert game.player.position == pytest.approx((8.5, GROUND, 8.5))


def test_the_edge_of_a_read_only_world_stops_a_walker(tmp_path):
    alpha.write_chunk(tmp_path, 0, 0, alpha.stone_ground())
    game = standing(craton.World.open(tmp_path))
    game.player.mode, game.player.pitch = "walk", 60
    game.step(400, forward=1, attack=True)
    assert game.player.position == pytest.approx((0.5, 60, 15.7))


def test_the_player_and_the_time_are_saved(tmp_path):
    with craton.World.create(tmp_path, generator="flat") as world:
        game = standing(world)
        game.step(40, forward=1)
        player = game.player
        player.yaw, player.pitch, player.mode, player.held = 12.5, -30, "fly", "oak_log[axis=x]"
        before = player.position, player.yaw, player.pitch, player.mode, player.held
    player = craton.Game(world := craton.World.open(tmp_path)).player
    assert (player.position, player.yaw, player.pitch, player.mode, player.held) == before
    assert world.time == 42


def test_the_sun_follows_the_clock(void):
    seen = {}
    for void.time in (0, 9000, 18000, 27000, -9000):
        seen[void.time] = void.daylight, void.sun_direction
    assert (seen[0][0], seen[18000][0]) == pytest.approx((1, 480 / 1800))
    assert seen[0][1][1] > 0.8 > -0.8 > seen[18000][1][1]
    assert seen[9000][1] == pytest.approx((-1, 0, 0))
    assert [seen[27000][1], seen[-9000][1]] == [pytest.approx((1, 0, 0))] * 2


@pytest.mark.parametrize(("beside", "yaws"), [((0, -1), {135, 180, 225}), ((-1, 0), {45, 90, 135})])
def test_at_the_edge_of_another_programs_land_the_player_stands_back_and_faces_inland(
    tmp_path, beside, yaws
):
    for chunk in [(0, 0), beside]:
        layouts.write_region(tmp_path / "theirs", {chunk: layouts.chunk(*chunk)})
    layouts.write_level(tmp_path / "theirs", "{SpawnX: 8, SpawnY: 64, SpawnZ: 8}")
    worlds.convert(tmp_path / "theirs", tmp_path / "own")
    with craton.World.open(tmp_path / "own", "r+") as world:
        world.blocks[15, 80, 15] = "stone"  # the highest ground, but on the brink
        player = craton.Game(world).player
        assert (player.position[::2], player.yaw % 360 in yaws) == ((8.5, 8.5), True)
