"""Blocks that need something to hold them, and blocks in two halves."""

import random
from collections import Counter

import numpy as np
import pytest

import craton
from support.building import (
    ABOVE,
    BELOW,
    HERE,
    LEVEL,
    OPPOSITE,
    STEPS,
    beside,
    expect,
    name_at,
    sides_at,
    value_at,
)


@pytest.mark.parametrize(
    ("name", "holds", "does_not"),
    [
        ("poppy", ["grass_block", "farmland", "moss_block"], ["stone", "sand"]),
        ("oak_sapling", ["podzol"], ["oak_planks"]),
        ("sunflower", ["dirt"], ["gravel"]),
        ("dead_bush", ["sand", "red_terracotta"], ["stone"]),
        ("wheat", ["farmland"], ["dirt"]),
        ("cactus", ["red_sand"], ["dirt"]),
        (
            "torch",
            ["glass", "oak_fence", "oak_slab[type=top]"],
            ["oak_slab", "oak_leaves", "torch"],
        ),
        ("rail", ["hopper", "oak_stairs[half=top]"], ["oak_fence", "oak_stairs", "dirt_path"]),
        ("red_carpet", ["oak_fence", "poppy"], ["water"]),
        ("snow", ["oak_leaves", "soul_sand", "snow[layers=8]"], ["snow[layers=7]", "oak_slab"]),
        ("oak_door", ["stone"], ["oak_slab", "oak_fence"]),
        ("stone_pressure_plate", ["oak_fence", "hopper"], ["chest"]),
        ("redstone_wire", ["glass"], ["oak_slab"]),
        ("oak_sign", ["oak_slab", "oak_sign"], ["poppy"]),
    ],
)
def test_a_standing_block_needs_its_ground_and_drops_with_it(void, name, holds, does_not):
    for ground in ["air", *does_not]:
        void.set_block(*BELOW, ground)
        assert not void.place_block(*HERE, name), ground
    for ground in holds:
        void.set_block(*BELOW, ground)
        assert void.place_block(*HERE, name), ground
        assert name_at(void) == name
        void.break_block(*BELOW)
        assert void.count_blocks() == {}


@pytest.mark.parametrize("face", LEVEL)
@pytest.mark.parametrize(
    ("name", "state"),
    [
        ("torch", "wall_torch[facing={}]"),
        ("redstone_torch[lit=false]", "redstone_wall_torch[lit=false,facing={}]"),
        ("ladder", "ladder[facing={}]"),
        ("birch_sign", "birch_wall_sign[facing={}]"),
        ("red_banner", "red_wall_banner[facing={}]"),
        ("oak_button", "oak_button[face=wall,facing={}]"),
        ("lever", "lever[face=wall,facing={}]"),
        ("amethyst_cluster", "amethyst_cluster[facing={}]"),
    ],
)
def test_a_block_goes_on_the_clicked_wall_and_drops_with_it(void, face, name, state):
    void.set_block(*BELOW, "stone")
    assert not void.place_block(*HERE, name, face=face)
    for side in LEVEL:
        void.set_block(*beside(side), "stone")
    assert void.place_block(*HERE, name, face=face)
    for side in {*LEVEL, "down"} - {OPPOSITE[face]}:
        void.break_block(*beside(side))
    expect(void, state.format(face))
    void.break_block(*beside(OPPOSITE[face]))
    expect(void, "air")


@pytest.mark.parametrize(
    ("name", "face", "state"),
    [
        ("lever", "up", "lever[face=floor,facing=east]"),
        ("oak_button", "down", "oak_button[face=ceiling,facing=east]"),
        ("lantern", "up", "lantern"),
        ("lantern", "down", "lantern[hanging=true]"),
        ("bell", "south", "bell[attachment=single_wall,facing=north]"),
        ("cocoa", "south", "cocoa[facing=north]"),
        ("oak_hanging_sign", "down", "oak_hanging_sign[rotation=4]"),
        ("oak_hanging_sign", "south", "oak_wall_hanging_sign[facing=west]"),
        ("glow_lichen", "down", "glow_lichen[up=true]"),
        ("vine", "east", "vine[west=true]"),
    ],
)
def test_a_block_is_mounted_by_the_clicked_face(void, name, face, state):
    void.set_block(*beside(OPPOSITE[face]), "jungle_log")
    assert void.place_block(*HERE, name, look="east", face=face)
    expect(void, state)
    void.break_block(*beside(OPPOSITE[face]))
    expect(void, "air")


def test_a_click_on_a_face_that_cannot_hold_falls_back_on_another_side(void):
    void.set_block(*beside("north"), "oak_fence")
    assert not void.place_block(*HERE, "torch", face="south")
    void.set_block(*BELOW, "stone")
    assert void.place_block(*HERE, "torch", face="south")
    expect(void, "torch")


def test_given_properties_choose_the_support(void):
    void.set_block(*beside("west"), "stone")
    assert not void.place_block(*HERE, "ladder[facing=north]", face="east")
    assert not void.place_block(*HERE, "oak_sign[rotation=3]", face="east")
    assert void.place_block(*HERE, "ladder[facing=east]")


def test_a_torch_drops_when_the_face_behind_it_changes_shape(void):
    void.place_block(*HERE, "oak_stairs", look="north")
    assert void.place_block(*beside("north"), "torch", face="north")
    void.place_block(*beside("south"), "oak_stairs", look="west")
    assert void.place_block(*beside("west"), "torch", face="west")
    void.break_block(*beside("south"))
    assert [name_at(void, beside(side)) for side in ("north", "west")] == ["wall_torch", "air"]


def test_a_block_that_was_set_without_support_outlives_building_beside_it(void):
    void.set_block(*HERE, "poppy")
    void.place_block(*beside("east"), "stone")
    expect(void, "poppy")


def test_a_cactus_stands_clear_of_solid_blocks(void):
    void.set_block(*BELOW, "sand")
    assert all(void.place_block(0, y, 0, "cactus") for y in (100, 101, 102))
    void.place_block(1, 101, 0, "stone")
    assert void.count_blocks()["minecraft:cactus"] == 1
    assert not void.place_block(*ABOVE, "cactus")


def test_cane_needs_water_at_its_root(void):
    void.set_block(*BELOW, "sand")
    assert not void.place_block(*HERE, "sugar_cane")
    void.set_block(*beside("down", "west"), "water[level=2]")
    assert all(void.place_block(0, y, 0, "sugar_cane") for y in (100, 101, 102))
    void.break_block(*ABOVE)
    assert void.count_blocks()["minecraft:sugar_cane"] == 1


def test_a_column_as_high_as_the_highest_world_falls_at_once():
    with craton.World.create(generator="void", height=1024) as world:
        world.set_block(0, 0, 0, "sand")
        world.blocks[0, 1:, 0] = "cactus"
        world.break_block(0, 0, 0)
        assert world.count_blocks() == {}


def test_a_cascade_runs_through_many_chunks(void):
    void.set_block(-100, 9, 0, "stone")
    void.blocks[-99:100, 9, 0] = "oak_wall_sign[facing=east]"
    void.break_block(-100, 9, 0)
    assert void.count_blocks() == {}


def test_a_cascade_stops_at_its_limit(void):
    void.blocks[0:200, 0:256, 0] = "oak_sign"
    void.blocks[0:200, 0, 0] = "oak_wall_sign[facing=east]"
    void.break_block(0, 0, 0)
    assert 0 < void.count_blocks()["minecraft:oak_sign"] < 200 * 255 - 40_000


def test_kelp_has_one_tip_and_leaves_its_water(void):
    void.set_block(*BELOW, "sand")
    void.blocks[0, 100:104, 0] = "water"
    assert all(void.place_block(0, y, 0, "kelp") for y in range(100, 104))
    assert [name_at(void, (0, y, 0)) for y in range(100, 104)] == ["kelp_plant"] * 3 + ["kelp"]
    void.break_block(0, 102, 0)
    assert [name_at(void, (0, y, 0)) for y in range(100, 104)] == [
        *("kelp_plant", "kelp", "water", "water")
    ]


def test_vines_cling_to_several_sides_and_hang_from_each_other(void):
    for side in ("north", "east"):
        void.set_block(*beside(side), "oak_leaves")
        assert void.place_block(*HERE, "vine", face=OPPOSITE[side])
    assert not void.place_block(*HERE, "vine", face="west")
    assert void.place_block(*BELOW, "vine[north=true]")
    void.break_block(*beside("north"))
    assert (set(sides_at(void)), name_at(void, BELOW)) == ({"east"}, "air")


def test_dripstone_thickens_as_it_grows_and_falls_from_its_root(void):
    void.set_block(*HERE, "stone")
    cells = [(0, y, 0) for y in (99, 98, 97, 96)]
    assert all(void.place_block(*at, "pointed_dripstone", face="down") for at in cells)
    assert [value_at(void, "thickness", at) for at in cells] == ["base", "middle", "frustum", "tip"]
    void.break_block(*HERE)
    assert void.count_blocks() == {}


@pytest.mark.parametrize("broken", [0, 1])
@pytest.mark.parametrize(
    ("name", "side", "states"),
    [
        ("oak_door", "up", ["facing=west,half=lower", "facing=west,half=upper"]),
        ("lilac", "up", ["half=lower", "half=upper"]),
        ("red_bed", "west", ["facing=west,part=foot", "facing=west,part=head"]),
    ],
)
def test_two_halves_come_and_go_together(void, name, side, states, broken):
    cells = [HERE, beside(side)]
    void.set_block(*BELOW, "dirt")
    void.set_block(*cells[1], "cobweb")
    assert not void.place_block(*HERE, name, look="west")
    void.set_block(*cells[1], "air")
    assert void.place_block(*HERE, name, look="west")
    for at, state in zip(cells, states, strict=True):
        expect(void, f"{name}[{state}]", at)
    void.break_block(*cells[broken])
    assert void.count_blocks() == {"minecraft:dirt": 1}


def test_an_upper_half_that_is_asked_for_brings_its_lower(void):
    void.set_block(*BELOW, "stone")
    assert void.place_block(*ABOVE, "oak_door[half=upper,open=true]")
    expect(void, "oak_door[open=true]")
    expect(void, "oak_door[half=upper,open=true]", ABOVE)


def test_replacing_half_of_tall_grass_removes_the_rest_so_nothing_can_stand_on_it(void):
    void.set_block(*BELOW, "dirt")
    void.place_block(*HERE, "tall_grass")
    assert not void.place_block(*ABOVE, "red_carpet")
    assert void.count_blocks()["minecraft:tall_grass"] == 2
    assert void.place_block(*ABOVE, "stone")
    expect(void, "air")


@pytest.mark.parametrize(
    ("west", "east", "hinge"),
    [
        ("air", "air", "left"),
        ("stone", "air", "left"),
        ("air", "stone", "right"),
        ("birch_door", "air", "right"),
        ("birch_door", "stone", "right"),
        ("air", "birch_door", "left"),
    ],
)
def test_a_hinge_is_at_the_jamb_and_away_from_another_door(void, west, east, hinge):
    void.blocks[-1:2, 99, 0] = "stone"
    void.place_block(*beside("west"), west)
    void.place_block(*beside("east"), east)
    void.place_block(*HERE, "oak_door", look="north")
    assert [value_at(void, "hinge", at) for at in (HERE, ABOVE)] == [hinge] * 2


@pytest.mark.parametrize("name", ["oak_door", "copper_door"])
def test_either_half_of_a_door_opens_both(void, name):
    void.set_block(*BELOW, "stone")
    void.place_block(*HERE, name)
    for used, is_open in [(HERE, "true"), (ABOVE, "false"), (ABOVE, "true")]:
        assert void.use_block(*used) is True
        assert [value_at(void, "open", at) for at in (HERE, ABOVE)] == [is_open] * 2


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("oak_trapdoor", "oak_trapdoor[open=true]"),
        ("oak_fence_gate[open=true]", "oak_fence_gate"),
        ("lever", "lever[powered=true]"),
        ("repeater[delay=4]", "repeater[delay=1]"),
        *[(name, name) for name in ("iron_door", "iron_trapdoor", "stone", "air")],
    ],
)
def test_using_a_block(void, before, after):
    void.set_block(*HERE, before)
    assert void.use_block(*HERE) is (before != after)
    expect(void, after)


def test_random_building_leaves_no_half_alone_and_a_refusal_changes_nothing(void):
    chance = random.Random(4)
    names = sorted({state.name for state in void.states if not state.name.endswith("_crop")})
    common = ["dirt", "water", "rail", "oak_door", "red_bed", "tall_grass", "redstone_wire", "vine"]
    box = np.s_[-3:3, 0:5, -3:3]
    for _ in range(4000):
        at = chance.randrange(-2, 2), chance.randrange(4), chance.randrange(-2, 2)
        click = chance.choice(list(STEPS)), chance.choice(list(STEPS)), chance.random()
        name = chance.choice(chance.choice([names, common]))
        edit = chance.choices([void.place_block, void.break_block, void.use_block], [6, 2, 1])[0]
        before = void.blocks[box]
        done = edit(*at, name, *click) if edit == void.place_block else edit(*at)
        after = void.blocks[box]
        assert done == (not np.array_equal(before, after)), (edit, at, name, click)
        halves = Counter()
        for index, count in zip(*np.unique(after, return_counts=True), strict=True):
            state = void.states[index]
            half = state.properties.get("half") or state.properties.get("part")
            halves[state.name] += count * {"lower": 1, "upper": -1, "foot": 1, "head": -1}.get(
                half, 0
            )
        assert not any(halves.values()), (edit, at, name, click)
