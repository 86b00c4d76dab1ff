"""Answers about a save's own blocks and biomes, which must not depend on what has been read."""

import pickle

import numpy as np
import pytest
from nbtlib import Compound, List, String

import craton
from craton.testing import assert_blocks
from support.layouts import chunk, entry, section, write_region

BLOCKS = [
    entry("mod:tin_ore"),
    entry("mod:pipe", flow="north"),
    entry("future_ore"),
    entry("oak_log", axis="y", mossy="true"),
    entry("mod:odd[name"),
]


@pytest.fixture
def modded(tmp_path):
    """Chunk (i, 0) is filled with BLOCKS[i], in a biome of its own. The last chunk is damaged."""
    chunks = {}
    for cx, block in enumerate(BLOCKS):
        filled = section(0, [block])
        filled["biomes"] = Compound({"palette": List([String(f"mod:biome_{cx}")])})
        chunks[cx, 0] = chunk(cx, 0, [filled])
    write_region(tmp_path / "w", chunks | {(9, 0): b"\0\0\0\5\2junk"})
    return tmp_path / "w"


USES = {
    "mask": lambda world, pattern: world.mask("stone", pattern),
    "ids": lambda world, pattern: world.states.ids(pattern),
    "replace": lambda world, pattern: world.replace((0, 0, 1, 1), ["stone", pattern], "dirt"),
    "assert_blocks": lambda world, pattern: assert_blocks(world, "x", {"x": pattern}),
    "structure": lambda world, pattern: world.copy((0, 0, 1, 1)).states.ids(pattern),
}


@pytest.mark.parametrize("use", USES)
def test_a_mistyped_namespace_or_a_tag_is_refused_by_every_call(void, use):
    for pattern, message in {
        "minecaft:stone": "no block 'minecaft:stone'; did you mean 'stone'",
        "Minecraft:stone": "no block 'Minecraft:stone'; did you mean 'stone'",
        "minecaft:*_ore": r"no block matches 'minecaft:\*_ore'",
        "*:*_oar": "no block matches",
        "mod:*": "no block matches",
        "#minecraft:logs": "'#minecraft:logs' is a tag",
        "#logs": "'#logs' is a tag",
    }.items():
        with pytest.raises(ValueError, match=message):
            USES[use](void, pattern)


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("mod:tin_oar", "did you mean 'mod:tin_ore'"),
        ("tin_ore", "did you mean 'mod:tin_ore'"),
        ("mod:pipe[flow=nroth]", "no state of 'mod:pipe' has just those properties"),
        ("other:*", "no block matches"),
    ],
)
def test_a_pattern_that_matches_nothing_in_the_save_is_refused(modded, pattern, message):
    with pytest.raises(ValueError, match=message):
        craton.World.open(modded).mask(pattern)


@pytest.mark.parametrize(
    ("pattern", "cx"),
    [("mod:tin_ore", 0), ("mod:pipe", 1), ("*:*[flow=north]", 1), ("future_ore", 2)],
)
def test_a_block_of_the_save_is_matched_before_it_has_been_read(modded, pattern, cx):
    mask = craton.World.open(modded).mask(pattern)
    assert np.flatnonzero(mask[0:80:16, 0, 0]).tolist() == [cx]


def test_ids_include_the_states_that_have_not_been_read(modded):
    for pattern, chunks in {"mod:*": [0, 1, 4], "*_ore": [2], "oak_log": [3]}.items():
        world = craton.World.open(modded)
        ids = world.states.ids(pattern)
        assert (len(world.loaded_chunks()), world.damaged) == (0, [])
        assert np.flatnonzero(np.isin(world.blocks[0:80:16, 0, 0], ids)).tolist() == chunks
    world = craton.World.open(modded)
    assert world.states.id("mod:pipe[flow=north]") == world.blocks[16, 0, 0]


def test_a_block_that_was_saved_earlier_can_be_replaced_at_once(tmp_path):
    with craton.World.create(tmp_path / "w", generator="void") as world:
        world.set_block(100, 0, 0, world.states._declare("mod:tin_ore"))
    with craton.World.open(tmp_path / "w", "r+") as world:
        assert world.replace(None, "mod:*", "stone") == 1


def test_a_pickled_world_and_its_copies_agree_on_every_id(modded):
    world = craton.World.open(modded)
    world.get_block(32, 0, 0)
    pickled = pickle.dumps(world)
    copies = [pickle.loads(pickled), pickle.loads(pickle.dumps(pickle.loads(pickled)))]
    for copy, order in zip(copies, ([4, 3, 2, 1, 0], [1, 4, 0, 3, 2]), strict=True):
        for cx in order:
            state, biome = copy.blocks[16 * cx, 0, 0], copy.biomes[16 * cx, 0, 0]
            assert world.states[state].name == BLOCKS[cx]["Name"]
            assert world.biome_names[biome] == f"mod:biome_{cx}"
    assert np.array_equal(world.blocks[0:80, 0, 0], copies[0].blocks[0:80, 0, 0])


def test_a_copy_whose_packs_have_changed_is_refused(modded, tmp_path):
    blocks = tmp_path / "pack" / "data" / "mine" / "block"
    blocks.mkdir(parents=True)
    (blocks / "first.yml").write_text("emission: 1")
    pickled = pickle.dumps(craton.World.open(modded, packs=[tmp_path / "pack"]))
    (blocks / "second.yml").write_text("emission: 2")
    with pytest.raises(craton.RefusedError, match="packs have changed"):
        pickle.loads(pickled)


def test_a_search_ends_at_the_first_match_and_the_whole_save_is_read_once(tmp_path):
    for region in range(3):
        places = [(32 * region + i // 32, i % 32) for i in range(700)]
        block = entry(f"mod:block_{region}")
        write_region(tmp_path, {at: chunk(*at, [section(0, [block])]) for at in places})
    reports = []
    world = craton.World.open(tmp_path, progress=lambda done, total: reports.append(done))
    world.mask("stone")
    assert reports == []
    world.mask("mod:*")
    assert reports == [1024]
    assert len(world.states.ids("mod:*")) == 3
    assert reports[-1] == 2100
    reports.clear()
    copy = pickle.loads(pickle.dumps(world))
    copy.progress = world.progress
    assert len(copy.states.ids("mod:*")) == 3
    assert reports == []
