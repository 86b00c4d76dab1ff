"""A pack's blocks behave by their YAML alone."""

import pytest

import craton
from support.building import ABOVE, BELOW, HERE, beside, expect
from support.packs import write_pack

# As SimpleMiner writes stairs: no water, and no boxes.
STAIRS = """
display_name: Marble Stairs
block_class: StairsBlock
properties:
  facing: [north, south, east, west]
  half: [bottom, top]
  shape: [straight, inner_left, inner_right, outer_left, outer_right]
default_state: {facing: north, half: bottom, shape: straight}
opaque: false
full_block: false
"""


@pytest.fixture
def world_with(tmp_path):
    worlds = []

    def create(**definitions):
        files = {f"data/test/block/{name}.yml": text for name, text in definitions.items()}
        worlds.append(craton.World.create(generator="void", packs=[write_pack(tmp_path, files)]))
        return worlds[-1]

    yield create
    for world in worlds:
        world.close()


def test_a_packs_stairs_make_corners_with_the_built_in_ones(world_with):
    world = world_with(stairs=STAIRS)
    assert sum(state.name == "test:stairs" for state in world.states) == 40
    world.place_block(*HERE, "test:stairs", look="east", face="down")
    world.place_block(*beside("east"), "oak_stairs", look="south", face="down")
    world.place_block(*beside("east", "south"), "test:stairs", look="west", face="down")
    expect(world, "test:stairs[facing=east,half=top,shape=outer_right]")
    expect(world, "oak_stairs[facing=south,half=top,shape=outer_right]", beside("east"))
    model = "oak_stairs[facing=east,half=top,shape=outer_right]"
    assert (
        world.states.facts(world.get_block(*HERE)).collision == world.states.facts(model).collision
    )
    world.break_block(*beside("east"))
    expect(world, "test:stairs[facing=east,half=top]")


def test_keys_give_behaviour_with_no_class(world_with):
    world = world_with(
        peat="tags: [soil, bog]",
        reed="{opaque: false, support: below, held_by: [bog, itself]}",
        pipe="""
properties: {up: boolean, down: boolean, valve: [shut, half, wide]}
behaviour: connecting
connects_to: [itself, "minecraft:cauldron"]
use_cycles: valve
placed_state: {valve: half}
""",
    )
    world.place_block(*BELOW, "test:peat")
    assert world.place_block(*HERE, "poppy")
    world.break_block(*HERE)
    assert world.place_block(*HERE, "test:reed")
    assert world.place_block(*ABOVE, "test:reed")
    world.break_block(*BELOW)
    assert world.count_blocks() == {}

    world.place_block(*HERE, "test:pipe")
    world.place_block(*BELOW, "cauldron")
    assert world.use_block(*HERE)
    expect(world, "test:pipe[down=true,valve=wide]")


KINDS = "stairs slab connecting wall gate door trapdoor tall bed chest rail wire snowy column spike"
SUPPORTS = "none below above behind ahead across mount mount_ahead sides"


@pytest.mark.parametrize(
    "properties",
    [
        "{}",
        "{half: [upper, lower, other], shape: [odd], north: [odd]}",
        "{facing: [up, down, odd], half: [upper, lower], type: [left, odd]}",
    ],
)
def test_any_behaviour_bears_properties_that_it_does_not_expect(world_with, properties):
    definitions = {
        f"{kind}_{support}": f"{{behaviour: {kind}, support: {support}, orient: player,"
        f" properties: {properties}}}"
        for kind in KINDS.split()
        for support in SUPPORTS.split()
    }
    world = world_with(**definitions)
    for state in [state for state in world.states if state.name.startswith("test:")]:
        world.blocks[-2:3, 98:103, -2:3] = state
        world.set_block(*HERE, "air")
        placed = world.place_block(*HERE, state.name)
        assert (world.get_block(*HERE).name == state.name) is placed
        assert world.break_block(*HERE) is placed
        expect(world, "air")
