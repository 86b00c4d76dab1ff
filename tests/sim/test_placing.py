"""How a placed block turns, stacks and takes water, and the edges of place_block itself."""

import math

import numpy as np
import pytest

import craton
from support import anvil, contents, square
from support.building import ABOVE, BELOW, HERE, LEVEL, OPPOSITE, STEPS, beside, expect, name_at


@pytest.mark.parametrize(
    ("name", "click", "state"),
    [
        ("oak_log", {"face": "down"}, "axis=y"),
        ("oak_log", {"face": "east"}, "axis=x"),
        ("oak_log", {"face": "north"}, "axis=z"),
        ("oak_log[axis=y]", {"face": "north"}, "axis=y"),
        ("chain", {"face": "west"}, "axis=x"),
        ("nether_portal", {"look": "east"}, "axis=z"),
        ("furnace", {"look": "east"}, "facing=west"),
        ("furnace", {"look": "down"}, "facing=south"),
        ("furnace[facing=north]", {"look": "east"}, "facing=north"),
        ("furnace[lit=true]", {"look": "east"}, "facing=west,lit=true"),
        ("chest", {"look": "north"}, "facing=south"),
        ("carved_pumpkin", {"look": "west"}, "facing=east"),
        ("piston", {"look": "down"}, "facing=up"),
        ("piston", {"look": "west"}, "facing=east"),
        ("observer", {"look": "up"}, "facing=up"),
        ("observer", {"look": "west"}, "facing=west"),
        ("anvil", {"look": "north"}, "facing=east"),
        ("hopper", {"face": "east"}, "facing=west"),
        ("hopper", {"face": "down", "look": "east"}, "facing=down"),
        ("end_rod", {"face": "down"}, "facing=down"),
        ("crafter", {"look": "east"}, "orientation=west_up"),
        ("crafter", {"look": "down"}, "orientation=up_north"),
        ("skeleton_skull", {"look": "west"}, "rotation=4"),
        ("oak_leaves", {}, "persistent=true"),
        ("oak_leaves[persistent=false]", {}, "persistent=false"),
        ("oak_slab", {"face": "up", "hit_y": 1}, "type=bottom"),
        ("oak_slab", {"face": "down"}, "type=top"),
        ("oak_slab", {"face": "west", "hit_y": 0.25}, "type=bottom"),
        ("oak_slab", {"face": "west", "hit_y": 0.75}, "type=top"),
        ("oak_trapdoor", {"face": "west", "hit_y": 0.75}, "facing=west,half=top"),
        ("oak_trapdoor", {"look": "west"}, "facing=east,half=bottom"),
        ("oak_fence_gate", {"look": "west"}, "facing=west"),
    ],
)
def test_a_block_turns_by_the_click(void, name, click, state):
    assert void.place_block(*HERE, name, **click) is True
    expect(void, f"{name.split('[')[0]}[{state}]")


@pytest.mark.parametrize(("look", "rotation"), list(zip(LEVEL, [0, 4, 8, 12], strict=True)))
def test_a_sign_faces_the_player(void, look, rotation):
    void.set_block(*BELOW, "stone")
    void.place_block(*HERE, "oak_sign", look=look)
    expect(void, f"oak_sign[rotation={rotation}]")


def test_a_state_or_an_id_gives_all_its_properties(void):
    state = craton.BlockState("minecraft:furnace", {"facing": "north"})
    void.place_block(*HERE, state, look="east")
    void.place_block(*ABOVE, void.states.id(state), look="east")
    expect(void, state)
    expect(void, state, ABOVE)


@pytest.mark.parametrize("half", ["top", "bottom"])
def test_two_slabs_make_a_dry_double(void, half):
    void.set_block(*HERE, f"oak_slab[type={half},waterlogged=true]")
    assert not void.place_block(*HERE, "birch_slab")
    assert not void.place_block(*HERE, f"oak_slab[type={half}]")
    assert void.place_block(*HERE, "oak_slab")
    expect(void, "oak_slab[type=double]")
    assert not void.place_block(*HERE, "oak_slab")


@pytest.mark.parametrize(
    ("name", "key", "most"),
    [("snow", "layers", 8), ("candle", "candles", 4), ("pink_petals", "flower_amount", 4)],
)
def test_blocks_stack_in_their_cell_until_it_is_full(void, name, key, most):
    void.set_block(*BELOW, "dirt")
    for count in range(1, most + 1):
        assert void.place_block(*HERE, name)
        assert void.get_block(*HERE).properties[key] == str(count)
    assert not void.place_block(*HERE, name)


def test_a_given_count_raises_a_stack_but_never_lowers_it(void):
    void.set_block(*HERE, "snow[layers=3]")
    assert not void.place_block(*HERE, "snow[layers=2]")
    assert void.place_block(*HERE, "snow[layers=6]")
    expect(void, "snow[layers=6]")


@pytest.mark.parametrize(
    ("there", "placed"),
    [
        *[(name, True) for name in ("water", "lava", "cave_air", "fern", "snow", "fire", "vine")],
        *[(name, False) for name in ("stone", "bricks", "poppy", "snow[layers=2]", "torch")],
    ],
)
def test_only_what_is_replaceable_gives_way(void, there, placed):
    void.set_block(*HERE, there)
    assert void.place_block(*HERE, "bricks") is placed
    expect(void, "bricks" if placed else there)


def test_air_is_neither_placed_nor_broken_and_nor_is_a_fluid_broken(void):
    assert void.break_block(*HERE) is False
    void.set_block(*HERE, "water")
    assert not void.place_block(*HERE, "air")
    assert not void.break_block(*HERE)
    expect(void, "water")


@pytest.mark.parametrize("name", ["oak_slab", "oak_stairs", "oak_fence", "chest", "brain_coral"])
@pytest.mark.parametrize(
    ("there", "wet"),
    [
        ("water", True),
        ("seagrass", True),
        ("water[level=3]", False),
        ("lava", False),
        ("air", False),
    ],
)
def test_still_water_waterlogs_a_block_and_outlasts_it(void, name, there, wet):
    void.set_block(*BELOW, "sand")
    void.set_block(*HERE, there)
    assert void.place_block(*HERE, name)
    assert void.get_block(*HERE).properties["waterlogged"] == str(wet).lower()
    assert void.break_block(*HERE) is True
    expect(void, "water" if wet else "air")


def test_what_goes_into_water_and_what_does_not(void):
    void.set_block(*BELOW, "dirt")
    assert not void.place_block(*HERE, "kelp")
    void.set_block(*HERE, "water")
    assert not any(void.place_block(*HERE, name) for name in ("torch", "poppy", "tall_seagrass"))
    assert void.place_block(*ABOVE, "lily_pad")
    assert void.place_block(*HERE, "campfire")
    expect(void, "campfire[lit=false,waterlogged=true]")
    void.break_block(*HERE)
    assert void.place_block(*HERE, "oak_slab[waterlogged=false]")
    expect(void, "oak_slab")
    expect(void, "air", ABOVE)


@pytest.mark.parametrize("y", [-64, 319])
def test_the_rules_work_at_the_bottom_and_top_of_the_world(y):
    with craton.World.create(generator="void", min_y=-64, height=384) as world:
        assert world.place_block(0, y, 0, "stone")
        assert world.place_block(1, y, 0, "torch", face="east")
        assert not world.place_block(5, y, 0, "torch")
        assert not world.place_block(5, y, 0, "lantern", face="down")
        assert world.break_block(0, y, 0)
        assert world.count_blocks() == {}


@pytest.mark.parametrize("name", ["oak_door", "sunflower"])
def test_half_a_block_is_never_left_at_the_top_or_bottom(void, name):
    void.set_block(0, 254, 0, "dirt")
    assert not void.place_block(0, 255, 0, name)
    assert not void.place_block(0, 0, 0, f"{name}[half=upper]")
    assert void.count_blocks() == {"minecraft:dirt": 1}


def test_a_bed_does_not_reach_past_the_edge_of_the_world(void):
    assert not void.place_block(30_000_000, 9, 0, "red_bed", look="east")
    assert void.place_block(30_000_000, 9, 0, "red_bed", look="west")
    assert void.count_blocks() == {"minecraft:red_bed": 2}


def test_a_neighbour_on_disk_is_loaded_changed_and_saved(tmp_path):
    with craton.World.create(tmp_path / "w", generator="void") as world:
        world.place_block(*beside("west"), "oak_fence")
    with craton.World.open(tmp_path / "w", "r+") as world:
        world.place_block(*HERE, "oak_fence")
    with craton.World.open(tmp_path / "w") as world:
        expect(world, "oak_fence[west=true]")
        expect(world, "oak_fence[east=true]", beside("west"))
        assert world.chunks().tolist() == [[-1, 0], [0, 0]]


def test_a_neighbour_that_does_not_exist_yet_is_generated_to_lean_on(flat):
    flat.set_block(0, 64, 0, "air")
    assert flat.place_block(0, 64, 0, "ladder", face="east")
    expect(flat, "ladder[facing=east]", (0, 64, 0))


def test_a_damaged_chunk_is_never_built_into_but_does_not_stop_building_beside_it(tmp_path):
    with craton.World.create(tmp_path / "w", generator="void") as world:
        world.set_block(*beside("west"), "stone")
    anvil.append_chunk(tmp_path / "w", -1, 0, b"not a chunk")
    with craton.World.open(tmp_path / "w", "r+") as world:
        assert not world.place_block(*HERE, "red_bed", look="west")
        assert world.place_block(*HERE, "oak_fence")
        expect(world, "oak_fence")
        with pytest.raises(craton.DamagedError):
            world.break_block(*beside("west"))


def test_a_read_only_world_raises_and_is_left_alone(tmp_path):
    with craton.World.create(tmp_path / "w", generator="void") as world:
        world.set_block(*HERE, "oak_trapdoor")
    before = contents(tmp_path / "w")
    with craton.World.open(tmp_path / "w") as world:
        for edit in (
            lambda *at: world.place_block(*at, "stone"),
            world.break_block,
            world.use_block,
        ):
            with pytest.raises(craton.CratonError, match="read-only"):
                edit(*HERE)
        expect(world, "oak_trapdoor")
    assert contents(tmp_path / "w") == before


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"y": 256}, IndexError, "y = 256"),
        ({"y": -1}, IndexError, "y = -1"),
        ({"x": 1 << 40}, IndexError, "x = "),
        ({"name": "stne"}, ValueError, "no block 'stne'; did you mean 'stone'"),
        ({"name": "torch[facing=east]"}, ValueError, "no property 'facing'"),
        ({"name": None}, TypeError, "None"),
        ({"look": "left"}, ValueError, "look must be one of"),
        ({"face": 1}, TypeError, "face must be a string"),
        ({"hit_y": 1.5}, ValueError, "hit_y must be from 0 to 1"),
        ({"hit_y": math.nan}, ValueError, "hit_y must be from 0 to 1"),
        ({"hit_y": "0.5"}, TypeError, "hit_y must be a number"),
    ],
)
def test_a_bad_argument_is_named(void, arguments, error, message):
    with pytest.raises(error, match=message):
        void.place_block(**{"x": 0, "y": 0, "z": 0, "name": "stone"} | arguments)
    assert len(void.chunks()) == 0


def test_the_c_functions_check_their_arguments(void):
    ffi, lib = craton.ffi, craton.lib
    done = ffi.new("bool *")
    for function, *arguments in [
        (lib.cr_world_place_block, b"stone", ffi.new("cr_click *", {"face": 6}), done),
        (lib.cr_world_place_block, b"stone", ffi.NULL, done),
        (lib.cr_world_place_block, ffi.NULL, ffi.new("cr_click *"), done),
        (lib.cr_world_break_block, ffi.NULL),
        (lib.cr_world_use_block, ffi.NULL),
    ]:
        with pytest.raises(ValueError, match=r"is NULL|six faces"):
            void._handle.call(function, *HERE, *arguments)


def test_light_is_right_after_a_cascade(void):
    void.set_block(*HERE, "stone")
    for side in [*LEVEL, "up"]:
        void.place_block(*beside(side), "torch", face=side)
    void.generate(square(-2, 2))
    assert void.block_light[beside("up", "up")] == 13
    void.break_block(*HERE)
    assert not np.any(void.block_light[-16:16, 80:120, -16:16])


@pytest.mark.parametrize("face", STEPS)
def test_every_block_is_either_placed_and_broken_cleanly_or_refused(void, face):
    void.set_block(*beside(OPPOSITE[face]), "stone")
    box = np.s_[-2:3, 98:103, -2:3]
    empty = void.blocks[box]
    names = {state.name for state in void.states}
    placed = 0
    for name in sorted(names):
        if void.place_block(*HERE, name, face=face):
            placed += 1
            assert name_at(void) != "air", name
            if not void.break_block(*HERE) or name_at(void) == "water":
                void.set_block(*HERE, "air")
        assert np.array_equal(void.blocks[box], empty), name
    assert placed > len(names) * 2 / 3
