"""A pack's blocks behave by their YAML alone."""

import re

import pytest

import craton
from craton.findings import read_findings
from support import REPOSITORY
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


def findings_in(world):
    with world._handle.held() as pointer:
        return read_findings(pointer)


@pytest.mark.filterwarnings("ignore::craton.PackWarning")
@pytest.mark.parametrize(
    ("line", "is_error", "message"),
    [
        ("behaviour: stair", True, "behaviour must be one of none, stairs, slab, "),
        ("support: [below]", True, "support must be one of none, below, "),
        ("sturdy: maybe", True, "sturdy must be true or false"),
        ("use_cycles: open", True, "use_cycles must name a property of test:odd, not 'open'"),
        ("placed_state: {lit: true}", True, "test:odd has no property 'lit'"),
        ("held_by: soil", True, "held_by must be a list"),
        ("connects_to: [[fence]]", True, "expected a name in connects_to"),
        ("tags: [solid]", True, "'solid' cannot be a tag"),
        ("column: kelp", True, "column must be {tip: BLOCK, body: BLOCK}"),
        ("held_by: [soyl]", False, "no block is named or tagged minecraft:soyl"),
        ("wall_form: test:absent", False, "no block is named test:absent"),
    ],
)
def test_a_bad_key_is_reported_with_its_file_and_line(world_with, line, is_error, message):
    (finding,) = findings_in(world_with(odd=f"opaque: false\n{line}\n"))
    assert finding.file.endswith("data/test/block/odd.yml")
    assert (finding.is_error, finding.line) == (is_error, 2)
    assert message in finding.message


def test_every_name_that_the_built_in_blocks_and_classes_use_is_known(world_with):
    """The engine checks the names in a block's own definition, so a pack repeats the classes'."""
    classes = "".join(path.read_text() for path in (REPOSITORY / "data" / "classes").iterdir())
    lists = re.findall(r"(?:held_by|connects_to): \[(.*?)\]", classes)
    names = [*lists, *re.findall(r"(?:tip|body): (\w+)", classes)]
    assert len(names) > 20
    world = world_with(**{f"b{i}": f"held_by: [{text}]" for i, text in enumerate(names)})
    assert findings_in(world) == []


@pytest.mark.parametrize(
    ("block_class", "like"),
    [
        ("Block", "stone"),
        ("BlockAir", "air"),
        ("SlabBlock", "oak_slab"),
        ("StairsBlock", "oak_stairs"),
        ("HalfTransparentBlock", "ice"),
        ("TransparentBlock", "glass"),
        ("LeavesBlock", "oak_leaves"),
        ("LiquidBlock", "water"),
        ("PillarBlock", "oak_log"),
        ("FenceBlock", "oak_fence"),
        ("FenceGateBlock", "oak_fence_gate"),
        ("PaneBlock", "glass_pane"),
        ("WallBlock", "brick_wall"),
        ("DoorBlock", "oak_door"),
        ("TrapdoorBlock", "oak_trapdoor"),
        ("PlantBlock", "fern"),
    ],
)
def test_a_class_serves_a_pack_with_its_own_properties_or_with_none(world_with, block_class, like):
    line = f"base_class: {block_class}"
    world = world_with(whole=line, bare=f"{line}\nproperties: {{ }}")
    assert world.states.facts("test:whole") == world.states.facts(like)
    assert world.states.facts("test:bare").opaque == world.states.facts(like).opaque
    assert findings_in(world) == []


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
