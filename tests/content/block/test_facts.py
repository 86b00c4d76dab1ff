"""Every built-in state, against tables derived from PrismarineJS/minecraft-data (MIT)."""

import functools
import itertools
import json
from collections import defaultdict

import pytest

import craton

CUBE = ((0, 0, 0, 1, 1, 1),)
FACES = {
    "down": (1, 0),
    "up": (1, 1),
    "north": (2, 0),
    "south": (2, 1),
    "west": (0, 0),
    "east": (0, 1),
}

# The tables hold these with the offset that the game gives them at the origin. Craton centres them.
OFFSETS = {"bamboo": 4 / 16, "pointed_dripstone": 2 / 16}

# The tables hold the light of the default state only.
LIT_EMISSION = {
    "furnace": 13,
    "smoker": 13,
    "redstone_ore": 9,
    "redstone_lamp": 15,
    "candle_cake": 3,
}
BULB_EMISSION = {"exposed": 12, "weathered": 8, "oxidized": 4}
SPAWNER_EMISSION = {"inactive": 0, "cooldown": 0, "waiting_for_players": 4}


@pytest.fixture(scope="module")
def tables(samples):
    folder = samples.parent / "facts"
    if not folder.is_dir():
        pytest.skip("the block facts are absent; they lie in facts/, beside CRATON_SAMPLES")
    names = ("blocks-1.21.1", "blocks-added-by-26.1", "collision-shapes")
    return [json.loads((folder / f"{name}.json").read_text()) for name in names]


@pytest.fixture(scope="module")
def blocks(tables):
    old, new, _ = tables
    return old | {name: old.get(name, {}) | block for name, block in new.items()}


@pytest.fixture(scope="module")
def world():
    with craton.World.create(generator="void") as world:
        yield world


@pytest.fixture(scope="module")
def states(world):
    """The name, properties and facts of each of the engine's states."""
    return [
        (state.name.removeprefix("minecraft:"), dict(state.properties), world.states.facts(index))
        for index, state in enumerate(world.states)
    ]


def boxes_of(shape):
    return tuple(map(tuple, shape))


def inside(boxes, point):
    return any(all(box[i] < point[i] < box[i + 3] for i in range(3)) for box in boxes)


def midpoints(boxes, axis):
    """One coordinate from each slice that the boxes' planes cut an axis into."""
    planes = sorted({box[axis + end] for box in boxes for end in (0, 3)})
    return [(low + high) / 2 for low, high in itertools.pairwise(planes)]


@functools.cache
def same_volume(first, second):
    points = itertools.product(*(midpoints(first + second, axis) for axis in range(3)))
    return all(inside(first, point) == inside(second, point) for point in points)


@functools.cache
def covered_faces(boxes):
    def covers(axis, end):
        slices = [midpoints(boxes + CUBE, i) for i in range(3)]
        slices[axis] = [0.999 if end else 0.001]
        return all(inside(boxes, point) for point in itertools.product(*slices))

    return {face for face, plane in FACES.items() if covers(*plane)}


def table_collision(name, block, properties, shapes):
    number = block["collision"]
    if isinstance(number, list):
        index = 0
        for key, values in block["properties"].items():
            index = index * len(values) + values.index(properties[key])
        number = number[index]
    shift = OFFSETS.get(name, 0)
    return tuple(
        tuple(value + shift * (i % 3 != 1) for i, value in enumerate(box))
        for box in shapes[str(number)]
    )


def lit_emission(name, block, properties):
    if name.endswith("copper_bulb"):
        return next((level for age, level in BULB_EMISSION.items() if age in name), 15)
    if "candles" in properties:
        return 3 * int(properties["candles"])
    return next((n for end, n in LIT_EMISSION.items() if name.endswith(end)), block["emission"])


def expected_emission(name, block, properties):
    match name, properties:
        case _, {"lit": lit}:
            return lit_emission(name, block, properties) if lit == "true" else 0
        case _, {"berries": "true"}:
            return 14
        case _, {"pickles": count, "waterlogged": wet}:
            return 3 + 3 * int(count) if wet == "true" else 0
        case _, {"charges": count}:
            return 15 * int(count) // 4
        case "light", {"level": level}:
            return int(level)
        case "glow_lichen", _:
            return 7
        case _, {"trial_spawner_state": phase}:
            return SPAWNER_EMISSION.get(phase, 8)
        case _, {"vault_state": phase}:
            return 6 if phase == "inactive" else 12
    return block["emission"]


def expected_filter(block, properties):
    if properties.get("type") == "double" or properties.get("layers") == "8":
        return 15
    if properties.get("extended") == "true":
        return 0
    dry = 0 if block["default"].get("waterlogged") == "true" else block["light_filter"]
    return max(dry, properties.get("waterlogged") == "true")


def test_the_engine_has_every_state_and_no_other(blocks, states):
    found = defaultdict(list)
    for name, properties, _ in states:
        found[name].append(sorted(properties.items()))
    assert set(found) == set(blocks)
    for name, block in blocks.items():
        pairs = [[(key, value) for value in values] for key, values in block["properties"].items()]
        assert sorted(found[name]) == sorted(map(sorted, itertools.product(*pairs))), name


def test_a_bare_name_is_the_default_state(blocks, world):
    defaults = {name: dict(world.states[world.states.id(name)].properties) for name in blocks}
    assert defaults == {name: block["default"] for name, block in blocks.items()}


def test_emission(blocks, states):
    assert [
        (name, properties, facts.emission)
        for name, properties, facts in states
        if facts.emission != expected_emission(name, blocks[name], properties)
    ] == []


def test_light_filter(blocks, states):
    assert [
        (name, properties, facts.light_filter)
        for name, properties, facts in states
        if facts.light_filter != expected_filter(blocks[name], properties)
    ] == []


def test_the_opaque_states_are_the_full_cubes_that_stop_light_but_for_tinted_glass(states):
    for name, properties, facts in states:
        assert facts.opaque == (facts.light_filter == 15 and name != "tinted_glass"), name
        assert not facts.opaque or same_volume(boxes_of(facts.shape), CUBE), (name, properties)


def test_only_slabs_stairs_snow_farmland_and_paths_close_faces(states):
    for name, properties, facts in states:
        closes = name.endswith(("_slab", "_stairs")) or name in ("snow", "farmland", "dirt_path")
        expected = covered_faces(boxes_of(facts.shape)) if closes and not facts.opaque else set()
        assert set(facts.closed_faces) == expected, (name, properties)


def test_collision_fills_the_same_volume(tables, blocks, states):
    compared = [
        (name, properties, facts) for name, properties, facts in states if name in tables[0]
    ]
    assert len(compared) >= 26684
    assert [
        (name, properties, facts.collision)
        for name, properties, facts in compared
        if not same_volume(
            boxes_of(facts.collision), table_collision(name, blocks[name], properties, tables[2])
        )
    ] == []


def test_all_but_air_and_fluids_can_be_aimed_at(states):
    unseen = {name for name, _, facts in states if not facts.shape and not name.endswith("_wall")}
    assert unseen == {
        *("air", "cave_air", "void_air", "water", "lava", "bubble_column"),
        *("light", "structure_void", "moving_piston"),
    }


def test_only_a_piston_arm_is_aimed_at_outside_its_cell(states):
    assert {
        name
        for name, _, facts in states
        if any(not 0 <= value <= 1 for box in facts.shape for value in box)
    } == {"piston_head"}
