"""Blocks whose shape follows their neighbours. Stairs have a file of their own."""

import itertools
import random

import pytest

from support.building import (
    ABOVE,
    BELOW,
    HERE,
    LEVEL,
    OPPOSITE,
    beside,
    expect,
    sides_at,
    value_at,
)

FENCE, NETHER, PANE, WALL = ALL = ["oak_fence", "nether_brick_fence", "glass_pane", "brick_wall"]


@pytest.mark.parametrize("name", ALL)
@pytest.mark.parametrize(
    ("neighbour", "joined_by"),
    [
        ("birch_fence", [FENCE]),
        ("nether_brick_fence", [NETHER]),
        ("iron_bars", [PANE, WALL]),
        ("granite_wall", [PANE, WALL]),
        ("oak_fence_gate[facing=east]", [FENCE, NETHER, WALL]),
        ("oak_stairs[facing=south]", ALL),
        *[(block, ALL) for block in ("stone", "glass", "oak_slab[type=double]", "soul_sand")],
        *[(block, []) for block in ("oak_fence_gate[facing=north]", "oak_stairs[facing=north]")],
        *[(block, []) for block in ("oak_slab", "oak_leaves", "pumpkin", "chest", "barrier")],
    ],
)
def test_what_joins_what_in_either_order(void, name, neighbour, joined_by):
    expected = {"north"} if name in joined_by else set()
    void.place_block(*HERE, name)
    void.place_block(*beside("north"), neighbour)
    assert set(sides_at(void)) - {"up"} == expected
    void.break_block(*HERE)
    void.place_block(*HERE, name)
    assert set(sides_at(void)) - {"up"} == expected
    void.break_block(*beside("north"))
    expect(void, name)


def test_a_wall_has_a_post_unless_it_runs_straight_through(void):
    void.place_block(*HERE, WALL)
    for joined in itertools.product([False, True], repeat=4):
        for side, is_joined in zip(LEVEL, joined, strict=True):
            void.break_block(*beside(side))
            if is_joined:
                void.place_block(*beside(side), WALL)
        post = {} if any(joined) and joined[:2] == joined[2:] else {"up": "true"}
        assert sides_at(void) == dict.fromkeys(itertools.compress(LEVEL, joined), "low") | post


@pytest.mark.parametrize(
    ("above", "expected"),
    [
        ("stone", {"north": "tall", "south": "tall"}),
        ("oak_slab[type=top]", {"north": "low", "south": "low"}),
        ("torch", {"north": "low", "south": "low", "up": "true"}),
        ("lantern", {"north": "low", "south": "low", "up": "true"}),
        ("brick_wall", {"north": "low", "south": "low", "up": "true"}),
        ("glass_pane[north=true]", {"north": "tall", "south": "low", "up": "true"}),
    ],
)
def test_a_wall_rises_to_what_is_above_it(void, above, expected):
    for at in (beside("north"), HERE, beside("south")):
        void.place_block(*at, WALL)
    assert void.place_block(*ABOVE, above)
    assert sides_at(void) == expected
    void.break_block(*ABOVE)
    assert sides_at(void) == {"north": "low", "south": "low"}


def test_a_post_runs_down_a_high_wall(void):
    for y, z in itertools.product(range(100, 110), (-1, 0, 1)):
        void.place_block(0, y, z, WALL)
    assert sides_at(void) == {"north": "tall", "south": "tall"}
    void.place_block(0, 110, 0, "torch")
    assert sides_at(void) == {"north": "tall", "south": "tall", "up": "true"}


def test_a_gate_sinks_between_walls(void):
    void.place_block(*beside("north"), WALL)
    void.place_block(*HERE, "oak_fence_gate", look="north")
    assert value_at(void, "in_wall") == "false"
    void.place_block(*beside("east"), WALL)
    assert value_at(void, "in_wall") == "true"
    void.break_block(*beside("east"))
    assert value_at(void, "in_wall") == "false"


@pytest.mark.parametrize("cover", ["snow", "snow_block", "powder_snow"])
def test_grass_is_snowy_under_snow(void, cover):
    void.place_block(*HERE, "grass_block")
    void.place_block(*ABOVE, cover)
    expect(void, "grass_block[snowy=true]")
    void.break_block(*ABOVE)
    expect(void, "grass_block")
    void.set_block(*HERE, cover)
    void.place_block(*BELOW, "podzol")
    expect(void, "podzol[snowy=true]", BELOW)


def test_chests_pair_two_at_a_time(void):
    for x in range(-1, 2):
        void.place_block(x, 100, 0, "chest", look="south")
    assert [value_at(void, "type", (x, 100, 0)) for x in range(-1, 2)] == [
        "left",
        "right",
        "single",
    ]
    void.break_block(-1, 100, 0)
    expect(void, "chest")
    void.place_block(-1, 100, 0, "trapped_chest", look="south")
    expect(void, "chest")


def test_mushroom_blocks_lose_their_skin_where_they_meet(void):
    void.place_block(*HERE, "red_mushroom_block")
    void.place_block(*ABOVE, "red_mushroom_block")
    expect(void, "red_mushroom_block[down=false]", ABOVE)
    void.break_block(*ABOVE)
    expect(void, "red_mushroom_block[up=false]")


@pytest.fixture
def floor(void):
    void.blocks[-4:5, 99, -4:5] = "stone"
    return void


def test_rails_close_a_ring_in_any_order(floor):
    ring = {
        (-1, -1): "south_east",
        (0, -1): "south_west",
        (0, 0): "north_west",
        (-1, 0): "north_east",
    }
    for order in itertools.permutations(ring):
        floor.blocks[-1:1, 100, -1:1] = "air"
        for x, z in order:
            floor.place_block(x, 100, z, "rail")
        assert {(x, z): value_at(floor, "shape", (x, 100, z)) for x, z in ring} == ring


def test_a_rail_lies_along_the_look_and_does_not_steal_from_a_finished_line(floor):
    for x in range(-1, 2):
        floor.place_block(x, 100, 0, "rail", look="north")
    floor.place_block(*beside("north"), "rail", look="east")
    assert [value_at(floor, "shape", at) for at in (HERE, beside("north"))] == ["east_west"] * 2


def test_a_powered_rail_does_not_curve(floor):
    for at in (beside("east"), HERE, beside("north")):
        floor.place_block(*at, "powered_rail")
    expect(floor, "powered_rail[shape=east_west]")


@pytest.mark.parametrize("side", LEVEL)
@pytest.mark.parametrize("step", [1, -1])
def test_a_rail_climbs_to_one_a_step_higher(floor, side, step):
    floor.set_block(*beside(side), "stone")
    for at in [HERE, beside(side, "up")][::step]:
        floor.place_block(*at, "rail")
    level = "north_south" if side in ("north", "south") else "east_west"
    expect(floor, f"rail[shape=ascending_{side}]")
    expect(floor, f"rail[shape={level}]", beside(side, "up"))
    floor.break_block(*beside(side))
    expect(floor, f"rail[shape={level}]")


@pytest.mark.parametrize("side", LEVEL)
def test_wire_is_a_cross_alone_and_climbs_to_its_like(floor, side):
    floor.place_block(*HERE, "redstone_wire")
    assert sides_at(floor) == dict.fromkeys(LEVEL, "side")
    floor.place_block(*beside(side), "stone")
    floor.place_block(*beside(side, "up"), "redstone_wire")
    assert sides_at(floor) == {side: "up", OPPOSITE[side]: "side"}
    assert sides_at(floor, beside(side, "up")) == {side: "side", OPPOSITE[side]: "side"}
    floor.place_block(*ABOVE, "stone")
    assert sides_at(floor) == sides_at(floor, beside(side, "up")) == dict.fromkeys(LEVEL, "side")


def test_wire_turns_to_a_torch_and_to_the_ends_of_a_repeater(floor):
    floor.place_block(*HERE, "redstone_wire")
    floor.place_block(*beside("north"), "redstone_torch")
    floor.place_block(*beside("east"), "repeater", look="east")
    floor.place_block(*beside("west"), "repeater", look="north")
    assert set(sides_at(floor)) == {"north", "east"}


def test_connections_depend_on_the_blocks_and_not_on_their_history(void):
    """After random edits, each block is what placing it afresh in its cell would give."""
    chance = random.Random(3)
    names = [*ALL, "stone", "iron_bars", "grass_block", "snow_block", "oak_fence_gate"]
    cells = list(itertools.product(range(-2, 2), range(14, 18), range(-2, 2)))
    for _ in range(600):
        at = chance.choice(cells)
        void.break_block(*at)
        if chance.random() < 0.8:
            void.place_block(*at, chance.choice(names))
    for at in cells:
        state = void.get_block(*at)
        void.set_block(*at, "air")
        void.place_block(*at, state.name)
        expect(void, state, at)
