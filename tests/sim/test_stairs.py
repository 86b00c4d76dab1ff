import itertools
import random

import numpy as np
import pytest

import craton
from support.building import HERE, LEVEL, beside, expect, value_at

# A stair is a facing, as a step (x, z), and a half. None is any other block.
FACINGS = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}
STAIRS = list(itertools.product(FACINGS, ["bottom", "top"]))
MATERIALS = ["oak_stairs", "brick_stairs", "cut_copper_stairs", "quartz_stairs"]
SPACING = 4


def shape_by_the_rules(stair, around):
    """`around` maps a step to the stair there."""
    (x, z), half = stair
    facings = {step: other[0] for step, other in around.items() if other and other[1] == half}

    def across(step):
        return step in facings and facings[step][0] * x + facings[step][1] * z == 0

    def hand(facing):
        return "left" if facing == (z, -x) else "right"

    if across((x, z)):
        front = facings[x, z]
        if facings.get((-front[0], -front[1])) != (x, z):
            return f"outer_{hand(front)}"
    if across((-x, -z)):
        back = facings[-x, -z]
        if facings.get(back) != (x, z):
            return f"inner_{hand(back)}"
    return "straight"


def place(world, at, stair, material="oak_stairs"):
    facing, half = stair
    face = "down" if half == "top" else "up"
    assert world.place_block(*at, material, look=FACINGS[facing], face=face)


def build_all(world, stair, neighbourhoods):
    """Set each neighbourhood's stairs, place `stair` in its middle, and return the middles."""
    ids = {
        (step, other): world.states.id(f"{material}[facing={FACINGS[other[0]]},half={other[1]}]")
        for step, material in zip(FACINGS, MATERIALS, strict=True)
        for other in STAIRS
    }
    blocks = np.zeros((9 * SPACING, 81, 9 * SPACING), np.uint16)
    middles = itertools.product(range(81), *[range(1, 9 * SPACING, SPACING)] * 2)
    middles = [(x, y, z) for y, x, z in middles][: len(neighbourhoods)]
    for (x, y, z), around in zip(middles, neighbourhoods, strict=True):
        for step, other in around.items():
            blocks[x + step[0], y, z + step[1]] = ids.get((step, other), 0)
    world.blocks[0 : 9 * SPACING, 0:81, 0 : 9 * SPACING] = blocks
    for middle in middles:
        place(world, middle, stair)
    return middles


def shapes_in(world):
    blocks = world.blocks[0 : 9 * SPACING, 0:81, 0 : 9 * SPACING]
    shapes = {index: world.states[index].properties.get("shape") for index in np.unique(blocks)}
    return lambda x, y, z: shapes[blocks[x, y, z]]


def test_the_rules_as_stated_here_turn_left_from_north_to_west():
    north, west = ((0, -1), "top"), ((-1, 0), "top")
    assert shape_by_the_rules(north, {(0, -1): west}) == "outer_left"
    assert shape_by_the_rules(north, {(0, 1): west}) == "inner_left"
    assert shape_by_the_rules(north, {(0, -1): west, (1, 0): north}) == "straight"
    assert shape_by_the_rules(north, {(0, 1): west, (-1, 0): north}) == "straight"


@pytest.mark.parametrize("stair", STAIRS, ids=str)
def test_every_neighbourhood_after_placing(void, stair):
    choices = itertools.product([None, *STAIRS], repeat=4)
    neighbourhoods = [dict(zip(FACINGS, choice, strict=True)) for choice in choices]
    middles = build_all(void, stair, neighbourhoods)
    shape_at = shapes_in(void)
    for (x, y, z), around in zip(middles, neighbourhoods, strict=True):
        assert shape_at(x, y, z) == shape_by_the_rules(stair, around), around
        for (dx, dz), other in around.items():
            if other:
                assert shape_at(x + dx, y, z + dz) == shape_by_the_rules(other, {(-dx, -dz): stair})


@pytest.mark.parametrize("stair", STAIRS, ids=str)
def test_every_neighbourhood_after_breaking(void, stair):
    chance = random.Random(1)
    broken, neighbourhoods = [], []
    for step, rest in itertools.product(FACINGS, itertools.product([None, *STAIRS], repeat=3)):
        others = dict(zip([other for other in FACINGS if other != step], rest, strict=True))
        neighbourhoods.append(others | {step: (chance.choice(list(FACINGS)), stair[1])})
        broken.append(step)
    middles = build_all(void, stair, neighbourhoods)
    for (x, y, z), (dx, dz) in zip(middles, broken, strict=True):
        assert void.break_block(x + dx, y, z + dz)
    shape_at = shapes_in(void)
    for middle, around, step in zip(middles, neighbourhoods, broken, strict=True):
        assert shape_at(*middle) == shape_by_the_rules(stair, around | {step: None}), around


def test_a_field_of_stairs_obeys_the_rules_after_every_edit(void):
    chance = random.Random(2)
    field = {}
    for _ in range(400):
        x, z = chance.randrange(-2, 2), chance.randrange(14, 18)
        if field.pop((x, z), None):
            assert void.break_block(x, 9, z)
        if chance.random() < 0.8:
            field[x, z] = chance.choice(STAIRS)
            place(void, (x, 9, z), field[x, z], chance.choice(MATERIALS))
        for (x, z), stair in field.items():
            around = {(dx, dz): field.get((x + dx, z + dz)) for dx, dz in FACINGS}
            assert value_at(void, "shape", (x, 9, z)) == shape_by_the_rules(stair, around)


@pytest.mark.parametrize("look", LEVEL)
@pytest.mark.parametrize(
    ("face", "hit_y", "half"),
    [("up", 0.9, "bottom"), ("down", 0, "top"), ("east", 0.5, "bottom"), ("south", 0.51, "top")],
)
def test_facing_is_the_look_and_half_follows_the_click(void, look, face, hit_y, half):
    assert void.place_block(*HERE, "oak_stairs", look, face, hit_y)
    expect(void, f"oak_stairs[facing={look},half={half}]")


def test_set_block_causes_no_reaction(void):
    void.place_block(*HERE, "oak_stairs")
    void.set_block(*beside("north"), "oak_stairs[facing=west]")
    expect(void, "oak_stairs")


def test_given_properties_win_and_the_rest_follow_from_them(void):
    void.place_block(*beside("east"), "oak_stairs", look="north", face="down")
    void.place_block(*HERE, "oak_stairs[facing=east, half=top]", look="south")
    expect(void, "oak_stairs[facing=east,half=top,shape=outer_left]")


def test_a_given_shape_outlasts_the_reactions_to_it_but_not_a_later_edit(void):
    void.place_block(*beside("north"), "oak_stairs", look="east")
    void.place_block(*beside("south"), "oak_stairs", look="north")
    void.place_block(*HERE, "oak_stairs[shape=straight]", look="east")
    expect(void, "oak_stairs[facing=north,shape=outer_right]", beside("south"))
    void.break_block(*HERE)
    void.place_block(*HERE, "oak_stairs[shape=inner_left]", look="east")
    expect(void, "oak_stairs[facing=east,shape=inner_left]")
    void.break_block(*beside("north"))
    expect(void, "oak_stairs[facing=east]")


def test_a_player_builds_a_corner_and_takes_it_down(flat):
    game = craton.Game(flat, distance=1)
    game.player.held, game.player.pitch = "oak_stairs", 38
    for position, yaw in [((0.5, 65, 2.5), 180), ((2.5, 65, -0.5), 90)]:
        game.player.position, game.player.yaw = position, yaw
        game.step(use=True)
        game.step()
    expect(flat, "oak_stairs[facing=north,shape=outer_left]", (0, 65, 0))
    expect(flat, "oak_stairs[facing=west]", (0, 65, -1))
    game.step(attack=True)
    expect(flat, "oak_stairs[facing=north]", (0, 65, 0))
