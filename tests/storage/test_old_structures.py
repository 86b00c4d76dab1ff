"""Structure files from before 1.13, which give blocks their old names."""

import re

import pytest
import yaml
from nbtlib import Compound, Int, List, parse_nbt

from support import REPOSITORY
from support.layouts import entry
from support.structures import load, schem, vanilla

STATES = {
    "stone[variant=smooth_granite]": "polished_granite",
    "stone": "stone",
    "grass[snowy=false]": "grass_block",
    "tallgrass[type=tall_grass]": "short_grass",
    "planks[variant=dark_oak]": "dark_oak_planks",
    "log2[axis=x,variant=acacia]": "acacia_log[axis=x]",
    "log[axis=none,variant=birch]": "birch_wood",
    "leaves[decayable=false,variant=oak]": "oak_leaves[distance=1,persistent=true]",
    "wool[color=silver]": "light_gray_wool",
    "stained_glass_pane[color=lime,east=false]": "lime_stained_glass_pane",
    "stone_slab[half=top,variant=stone]": "smooth_stone_slab[type=top]",
    "double_wooden_slab[variant=spruce]": "spruce_slab[type=double]",
    "double_stone_slab[seamless=true,variant=quartz]": "smooth_quartz",
    "stone_stairs[facing=east,half=top,shape=straight]": "cobblestone_stairs[facing=east,half=top]",
    "torch[facing=west]": "wall_torch[facing=west]",
    "lever[facing=down_x,powered=true]": "lever[face=ceiling,facing=west,powered=true]",
    "lit_furnace[facing=south]": "furnace[facing=south,lit=true]",
    "snow": "snow_block",
    "snow_layer[layers=3]": "snow[layers=3]",
    "flowing_water[level=2]": "water[level=2]",
    "cauldron[level=2]": "water_cauldron[level=2]",
    "mod:machine[variant=press]": "mod:machine[variant=press]",
}


def old_nbt(states, **tags):
    """A column, from the bottom up."""
    palette = [
        entry(state.partition("[")[0], **dict(re.findall(r"(\w+)=(\w+)", state)))
        for state in states
    ]
    blocks = {(0, y, 0): y for y in range(len(states))}
    root = vanilla([1, len(states), 1], [], blocks, DataVersion=Int(1343))
    return root | {"palette": List[Compound](palette)} | tags


def assert_states(structure, states):
    assert structure.blocks.ravel().tolist() == list(map(structure.states.id, states))


@pytest.mark.parametrize(
    "root",
    [
        old_nbt(STATES),
        old_nbt(STATES, DataVersion=None, version=Int(1)),
        schem([[[state] for state in STATES]], 1343),
    ],
    ids=["1.12", "1.10", "schem"],
)
def test_old_names_become_todays(tmp_path, root):
    assert_states(load(tmp_path, root), STATES.values())


def test_every_rule_gives_a_defined_block_and_no_earlier_rule_hides_it(tmp_path):
    rules = yaml.safe_load((REPOSITORY / "data" / "old_states.yml").read_text())
    plain = {old: new for old, new in rules.items() if "*" not in old and "{" not in new}
    structure = load(tmp_path, old_nbt([part for old in plain for part in (old, "air")]))
    found = [structure.states[state].name for state in structure.blocks[0, ::2, 0]]
    assert found == [structure.states[structure.states.id(new)].name for new in plain.values()]
    assert len(structure.states) == len(load(tmp_path, old_nbt(["air"])).states)


def test_what_old_versions_derived_or_kept_in_a_block_entity_is_filled_in(tmp_path):
    root = old_nbt(
        [
            "double_plant[facing=north,half=lower,variant=double_rose]",
            "double_plant[facing=north,half=upper,variant=peony]",
            "wooden_door[facing=east,half=lower,hinge=left,open=true,powered=false]",
            "wooden_door[facing=north,half=upper,hinge=right,open=false,powered=false]",
            "bed[facing=west,occupied=false,part=foot]",
            "flower_pot[contents=empty,legacy_data=0]",
        ]
    )
    root["blocks"][4]["nbt"] = parse_nbt('{id: "minecraft:bed", color: 11}')
    root["blocks"][5]["nbt"] = parse_nbt('{id: "FlowerPot", Item: "minecraft:cactus", Data: 0}')
    door = "oak_door[facing=east,hinge=right,open=true,half={}]".format
    plants = ["rose_bush[half=lower]", "rose_bush[half=upper]"]
    rest = [door("lower"), door("upper"), "blue_bed[facing=west,part=foot]", "potted_cactus"]
    assert_states(load(tmp_path, root), plants + rest)


def test_old_fences_join(tmp_path):
    root = vanilla([2, 1, 1], ["fence"], {(0, 0, 0): 0, (1, 0, 0): 0}, DataVersion=Int(922))
    structure = load(tmp_path, root)
    assert_states(structure, ["oak_fence[east=true]", "oak_fence[west=true]"])
