"""Blockstate files: variants, multipart and weights."""

from itertools import product

import numpy as np
import pytest

from support.packs import (
    BLOCKSTATE,
    DEFINITION,
    RED,
    cube_block,
    mesh_of,
    probe_world,
    textures_of,
    world_with,
)

PROPERTIES = "{opaque: false, properties: {a: boolean, n: 'int(0,2)'}}"
STATES = list(product([False, True], range(3)))
STONE, DIRT, SAND = ({"model": f"block/{name}"} for name in ("stone", "dirt", "sand"))


def states_that_show(world, texture):
    return [
        (a, n)
        for a, n in STATES
        if f"minecraft:block/{texture}"
        in textures_of(world, f"test:probe[a={str(a).lower()},n={n}]")
    ]


def test_a_key_is_a_set_of_tests_and_the_first_match_wins(tmp_path):
    variants = {"n=1, a=true": STONE, "n=1": DIRT, "": SAND}
    world = probe_world(tmp_path, {DEFINITION: PROPERTIES, BLOCKSTATE: {"variants": variants}})
    assert states_that_show(world, "stone") == [(True, 1)]
    assert states_that_show(world, "dirt") == [(False, 1)]
    assert len(states_that_show(world, "sand")) == 4


def test_each_kind_of_multipart_condition(tmp_path):
    conditions = {
        "stone": ({"a": True, "n": 2}, lambda a, n: a and n == 2),
        "dirt": ({"n": "0|2"}, lambda a, n: n != 1),
        "sand": ({"n": "!0|2"}, lambda a, n: n == 1),
        "clay": ({"OR": [{"a": "true"}, {"n": "1"}]}, lambda a, n: a or n == 1),
        "gravel": (
            {"AND": [{"a": "!true"}, {"OR": [{"n": 0}, {"n": 1}]}]},
            lambda a, n: not a and n < 2,
        ),
        "bricks": (None, lambda a, n: True),
    }
    cases = [
        {"apply": {"model": f"block/{name}"}} | ({"when": when} if when else {})
        for name, (when, _) in conditions.items()
    ]
    world = probe_world(tmp_path, {DEFINITION: PROPERTIES, BLOCKSTATE: {"multipart": cases}})
    for name, (_, holds) in conditions.items():
        assert states_that_show(world, name) == [state for state in STATES if holds(*state)], name


def test_a_multipart_may_draw_nothing(tmp_path):
    cases = [{"when": {"a": True}, "apply": STONE}]
    world = probe_world(tmp_path, {DEFINITION: PROPERTIES, BLOCKSTATE: {"multipart": cases}})
    assert textures_of(world, "test:probe") == set()
    assert world.pack_findings() == []


def test_a_multipart_draws_the_states_that_its_files_variants_do_not(tmp_path):
    blockstate = {"variants": {"a=true": STONE}, "multipart": [{"apply": DIRT}]}
    world = probe_world(tmp_path, {DEFINITION: PROPERTIES, BLOCKSTATE: blockstate})
    assert textures_of(world, "test:probe[a=true]") == {"minecraft:block/stone"}
    assert textures_of(world, "test:probe[a=false]") == {"minecraft:block/dirt"}


@pytest.mark.parametrize(
    ("key", "north", "other"), [("up=true", "true", "cobblestone"), ("north=true", "low", "dirt")]
)
def test_only_the_form_that_is_for_another_version_gives_way(tmp_path, key, north, other):
    variants = {key: STONE, "east=tall": STONE}
    blockstate = {"variants": variants, "multipart": [{"when": {"north": north}, "apply": DIRT}]}
    world = world_with(tmp_path, {"assets/minecraft/blockstates/cobblestone_wall.json": blockstate})
    (finding,) = world.pack_findings()
    assert "has no state with north=true" in finding.message
    assert textures_of(world, "cobblestone_wall[east=tall]") == {"minecraft:block/stone"}
    assert textures_of(world, "cobblestone_wall[north=low,up=false]") == {
        f"minecraft:block/{other}"
    }


def floor_of_choices(folder, blockstate):
    world = world_with(folder, cube_block("probe", RED) | {BLOCKSTATE: blockstate})
    world.blocks[-32:32, 3, -32:32] = "test:probe"
    return world


def is_stone(world):
    mesh = world.mesh(world.chunks()[::-1])
    tops = mesh.facings == 1
    x, _, z = (mesh.positions[tops].min(axis=1).astype(int) + 32).T
    assert tops.sum() == 64 * 64
    grid = np.zeros((64, 64), bool)
    grid[x, z] = mesh.textures[tops] == "minecraft:block/stone"
    return grid


CHOICE = [STONE | {"weight": 3}, DIRT]


@pytest.mark.parametrize(
    "blockstate",
    [
        {"variants": {"": CHOICE}},
        {"multipart": [{"apply": CHOICE}]},
        {"variants": {"": [STONE, STONE, DIRT, STONE]}},
    ],
)
def test_weights_set_the_shares_and_no_pattern_shows(tmp_path, each_kernel, blockstate):
    grid = is_stone(floor_of_choices(tmp_path, blockstate))
    assert grid.mean() == pytest.approx(0.75, abs=0.025)
    for shift in [(0, 1), (1, 0), (1, 1), (0, 2), (2, 0), (0, 16), (16, 0)]:
        agreement = (grid == np.roll(grid, shift, (0, 1))).mean()
        assert agreement == pytest.approx(0.75**2 + 0.25**2, abs=0.04)


def test_a_choice_depends_only_on_the_position(tmp_path):
    first, second = (floor_of_choices(tmp_path / name, {"variants": {"": CHOICE}}) for name in "ab")
    second.blocks[-9:9, 1, -9:9] = "air"
    second.set_block(5, 3, 5, "air")
    second.set_block(5, 3, 5, "test:probe")
    assert np.array_equal(is_stone(first), is_stone(second))


def test_states_that_a_pack_does_not_list_keep_the_lower_packs_model(tmp_path):
    world = world_with(
        tmp_path, {"assets/minecraft/blockstates/oak_log.json": {"variants": {"axis=x": STONE}}}
    )
    assert textures_of(world, "oak_log[axis=x]") == {"minecraft:block/stone"}
    assert "minecraft:block/oak_log" in textures_of(world, "oak_log[axis=y]")


def test_a_multipart_for_another_versions_properties_gives_way(tmp_path):
    cases = [{"when": {"up": True}, "apply": STONE}, {"when": {"north": True}, "apply": DIRT}]
    world = world_with(
        tmp_path, {"assets/minecraft/blockstates/cobblestone_wall.json": {"multipart": cases}}
    )
    (finding,) = world.pack_findings()
    assert finding.message == "minecraft:cobblestone_wall has no state with north=true"
    assert textures_of(world, "cobblestone_wall[north=low]") == {"minecraft:block/cobblestone"}


def test_a_shapeless_model_for_an_entity_does_not_blank_out_the_block(tmp_path, void):
    files = {
        "assets/minecraft/models/block/chest.json": {"textures": {"particle": "block/stone"}},
        "assets/minecraft/models/block/bed.json": {"parent": "builtin/entity"},
        "assets/minecraft/blockstates/red_bed.json": {"variants": {"": {"model": "block/bed"}}},
    }
    world = world_with(tmp_path, files)
    for block in ("chest", "red_bed"):
        assert textures_of(world, block) == textures_of(void, block) != set()


@pytest.mark.parametrize(("heights", "is_hidden"), [((10, 12), True), ((12, 4), False)])
def test_weighted_models_hide_only_what_all_of_them_cover(tmp_path, heights, is_hidden):
    def block(height):
        faces = {"east": {"texture": "#all", "cullface": "east"}}
        box = {"from": [0, 0, 0], "to": [16, height, 16], "faces": faces}
        return {"textures": {"all": "test:block/probe"}, "elements": [box]}

    files = {f"assets/test/models/block/h{height}.json": block(height) for height in heights}
    options = [{"model": f"test:block/h{height}"} for height in heights]
    world = probe_world(tmp_path, files | {BLOCKSTATE: {"variants": {"": options}}})
    world.set_block(1, 0, 0, "oak_slab")
    quads = mesh_of(world, "test:probe").positions
    between = quads[(quads[..., 0] == 1).all(axis=1)]
    assert (0.5 not in between[..., 1].max(axis=1)) == is_hidden  # the slab's side
