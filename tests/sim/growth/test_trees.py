"""Saplings, and the decay of leaves."""

import numpy as np
import pytest

from support.farming import MINUTE, count, garden
from support.playing import name_at

AROUND = np.s_[-8:24, 60:110, -8:24]


def grown(kind, width=1, seed=1):
    world = garden(seed=seed)
    sapling = "mangrove_propagule" if kind == "mangrove" else f"{kind}_sapling"
    world.blocks[15 : 15 + width, 65, 8 : 8 + width] = sapling
    world.tick(10**9)
    return world


def fell(world, box):
    cells = world.blocks[box]
    logs = [each for each in np.unique(cells) if world.states[int(each)].name.endswith("_log")]
    places = np.argwhere(np.isin(cells, logs)) + [axis.start for axis in box]
    for place in places[np.argsort(places[:, 1], kind="stable")]:
        world.break_block(*place)


KINDS = [(kind, 1) for kind in ("oak", "birch", "spruce", "jungle", "acacia", "cherry", "mangrove")]
KINDS += [(kind, 2) for kind in ("spruce", "jungle", "dark_oak", "pale_oak")]


@pytest.mark.parametrize(("kind", "width"), KINDS)
def test_a_sapling_grows_its_tree_whose_leaves_go_a_minute_after_it_is_felled(kind, width):
    world = grown(kind, width)
    assert count(world, f"{kind}_log", np.s_[0:32, 65:66, 0:32]) == width * width
    leaves = count(world, f"{kind}_leaves")
    assert leaves > 15
    assert name_at(world, 15, 64, 8) == "dirt"
    fell(world, AROUND)
    world.tick(MINUTE // 6)
    assert leaves / 2 < count(world, "leaves") < leaves
    world.tick(MINUTE)
    assert count(world, "leaves") == 0


def test_dark_oak_needs_four_saplings():
    assert count(grown("dark_oak"), "dark_oak_sapling") == 1


def test_a_tree_overwrites_nothing_that_was_built():
    world = garden()
    world.blocks[0:16, 68, 0:16] = "glass"
    world.set_block(8, 68, 8, "air")
    world.set_block(9, 70, 8, "cobweb")
    for x in (2, 8):
        world.set_block(x, 65, x, "birch_sapling")
    world.tick(200 * MINUTE)
    assert [name_at(world, x, 65, x) for x in (2, 8)] == ["birch_sapling", "birch_log"]
    assert count(world, "glass") == 255
    assert name_at(world, 9, 70, 8) == "cobweb"


def test_leaves_last_within_six_steps_of_a_log_and_placed_ones_for_ever():
    world = garden()
    world.blocks[1:12, 70, 0] = "oak_leaves"
    world.blocks[0:13:12, 70, 0] = "oak_log"
    world.place_block(13, 70, 0, "oak_leaves")
    world.tick(10**9)
    assert count(world, "leaves") == 12
    world.break_block(12, 70, 0)
    world.tick(2 * MINUTE)
    assert [x for x in range(14) if name_at(world, x, 70, 0) == "oak_leaves"] == [*range(1, 7), 13]


def test_leaves_that_a_script_leaves_with_no_log_decay():
    world = grown("oak")
    world.blocks[0:3, 90, 0] = "birch_leaves"
    world.blocks[0:3, 95, 0] = "spruce_leaves[persistent=true]"
    leaves = count(world, "oak_leaves")
    world.tick(10**9)
    assert (count(world, "oak_leaves"), count(world, "birch_leaves")) == (leaves, 0)
    world.replace(np.s_[-16:32, -16:32], "oak_log", "air")
    world.tick(20 * MINUTE)
    assert (count(world, "oak_leaves"), count(world, "spruce_leaves")) == (0, 3)


def test_leaves_stay_with_the_rule_off():
    world = grown("oak")
    world.rules["growth"] = False
    leaves = count(world, "leaves")
    fell(world, AROUND)
    world.tick(5 * MINUTE)
    assert count(world, "leaves") == leaves


def test_decaying_leaves_drop_their_loot():
    world = garden()
    world.blocks[2:13, 70:73, 2:13] = "oak_leaves"
    world.set_block(7, 71, 7, "oak_log")
    world.break_block(7, 71, 7)
    world.tick(MINUTE)
    assert count(world, "leaves") == 0
    assert "oak_sapling" in str(list(world.entities()["nbt"]))


@pytest.mark.parametrize("seed", range(4))
def test_a_generated_wood_that_is_felled_leaves_nothing_in_the_air(seed):
    world = garden(generator="default", seed=seed)
    logs = world.find("*_log", np.s_[-128:128, -128:128])
    x, z = (int(logs[axis][len(logs[axis]) // 2]) for axis in "xz")
    fell(world, np.s_[x - 24 : x + 24, 60:200, z - 24 : z + 24])
    inner = np.s_[x - 16 : x + 16, z - 16 : z + 16]
    assert count(world, "leaves", inner) > 10
    world.tick(MINUTE, np.s_[x - 40 : x + 40, z - 40 : z + 40])
    assert count(world, "leaves", inner) == 0
