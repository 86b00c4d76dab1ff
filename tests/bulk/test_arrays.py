"""Reading, writing and counting many cells, against the same done in numpy."""

import gc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from nbtlib import String, parse_nbt

import craton
from craton.testing import Scene, assert_blocks, assert_light
from support import contents, square
from support.effort import examples
from support.layouts import chunk, entry, section, write_region

LOW, END = (-40, -16, -24), (40, 32, 41)
WHOLE = tuple(map(slice, LOW, END))


@st.composite
def indices(draw, axis):
    """The same index into the world, and into an array of WHOLE."""
    low, size = LOW[axis], END[axis] - LOW[axis]
    first, last = sorted(draw(st.integers(0, size - 1)) for _ in range(2))
    step = draw(st.sampled_from([1, 1, 2, 5, 16, 17, 33, -1, -7, 0]))
    if step == 0:
        return low + first, first
    if step > 0:
        return slice(low + first, low + last + 1, step), slice(first, last + 1, step)
    return slice(low + last, low + first - 1, step), slice(last, first - 1 if first else None, step)


keys = st.tuples(*map(indices, range(3))).map(lambda pairs: tuple(zip(*pairs, strict=True)))


def jumble(seed=0):
    """With uniform sections, and sections of every kind of light."""
    world = craton.World.create(generator="void", min_y=-16, height=48, threads=1)
    kinds = [
        world.states.id(name) for name in ("air", "stone", "torch", "oak_log", "oak_log[axis=x]")
    ]
    blocks = np.random.default_rng(seed).choice(kinds, np.subtract(END, LOW)).astype(np.uint16)
    blocks[:40, 32:], blocks[40:, :16] = 0, kinds[1]
    world.blocks[WHOLE] = blocks
    return world, blocks


@pytest.fixture(scope="module")
def jumbled():
    return jumble()


@examples(60)
@given(keys)
def test_any_index_reads_what_numpy_picks_from_the_whole(jumbled, key):
    (world, blocks), (place, offset) = jumbled, key
    logs = np.isin(blocks, world.states.ids("oak_log"))
    assert np.array_equal(world.blocks[place], blocks[offset])
    assert np.array_equal(world.mask("*_log")[place], logs[offset])
    assert np.array_equal(world.sky_light[place], world.sky_light[WHOLE][offset])
    assert np.array_equal(world.block_light[place], world.block_light[WHOLE][offset])
    assert np.array_equal(world.heights[place[::2]], world.heights[WHOLE[::2]][offset[::2]])
    assert world.count_blocks(place).get("minecraft:oak_log", 0) == logs[offset].sum()


@examples(16)
@given(keys, st.integers(0, 99))
def test_any_index_writes_fills_and_replaces_as_numpy_does(key, seed):
    (world, blocks), (place, offset), dice = jumble(), key, np.random.default_rng(seed)
    shape = blocks[offset].shape
    world.blocks[place] = blocks[offset] = dice.integers(0, 4, shape)
    where = dice.random(shape) < 0.5
    world.fill(place, "torch", where=where)
    blocks[offset] = np.where(where, world.states.id("torch"), blocks[offset])
    assert world.replace(place, "torch", "glass") == where.sum()
    blocks[offset] = np.where(where, world.states.id("glass"), blocks[offset])
    assert np.array_equal(world.blocks[WHOLE], blocks)


def test_counts_by_height_follow_the_boxs_heights(jumbled):
    world, blocks = jumbled
    stone = blocks == world.states.id("stone")
    assert np.array_equal(world.count_by_height()["minecraft:stone"], stone.sum(axis=(0, 2)))
    downwards = world.count_by_height(np.s_[-40:40:3, ::-5, -24:41])
    assert np.array_equal(downwards["minecraft:stone"], stone[::3, ::-5].sum(axis=(0, 2)))
    assert sum(downwards.values()).tolist() == [27 * 65] * 10


def test_a_step_touches_only_the_chunks_that_it_lands_in(flat):
    assert flat.blocks[-1000:1001:1000, 64, 5].tolist() == [flat.states.id("grass_block")] * 3
    assert flat.chunks().tolist() == [[-63, 0], [0, 0], [62, 0]]
    edges = flat.heights[-30_000_000:30_000_001:60_000_000, 0]
    assert edges.tolist() == [64, 64]


def test_replacing_keeps_shared_properties_only_when_asked_and_mends_the_light(void):
    legend = {"<": "oak_stairs[facing=west]", ">": "oak_stairs[facing=east,half=top]", "t": "torch"}
    Scene("< > t . <", legend).build(void)
    assert (
        void.replace(np.s_[0:3, 0:1], ["oak_stairs", "torch"], "stone_stairs", keep_properties=True)
        == 3
    )
    assert void.replace(None, "oak_*[facing=west]", "brick_stairs") == 1
    after = {"<": "stone_stairs[facing=west]", ">": "stone_stairs[facing=east,half=top]"}
    after |= {"^": "stone_stairs[facing=north]", "b": "brick_stairs[facing=north]"}
    assert_blocks(void, "< > ^ . b", after)
    assert_light(void, "0 0 0 0 0")


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("oak_stair", "did you mean 'oak_stairs'"),
        ("*_oar", "no block matches '\\*_oar'"),
        ("*_log[lit=true]", "no block matches"),
        ("oak_log[axis=w]", "choose from x, y, z"),
        ([], "at least one block"),
    ],
)
def test_a_pattern_that_can_match_nothing_is_refused(void, pattern, message):
    for use in (void.states.ids, lambda old: void.replace(None, old, "air")):
        with pytest.raises(ValueError, match=message):
            use(pattern)


@pytest.fixture
def patchy(tmp_path):
    """Two finished chunks with a mod's block in one, one unfinished, and a hole."""
    modded = [section(0, [entry("stone"), entry("mod:tin_ore")], np.arange(4096) % 2)]
    chest = parse_nbt('{block_entities: [{id: "minecraft:chest", x: 3, y: 2, z: 1, Lock: "k"}]}')
    chunks = {(0, 0): chunk(sections=modded, **chest), (3, 0): chunk(3)}
    write_region(tmp_path / "w", chunks | {(1, 0): chunk(1, Status=String("noise"))})
    return tmp_path / "w"


def test_a_mask_finds_a_mods_block_that_no_loaded_chunk_has_had(patchy):
    assert craton.World.open(patchy).mask("mod:tin_ore")[0:64, 0:16, 0:16].sum() == 2048
    assert craton.World.open(patchy).mask("*:*_ore")[0:4, 0, 0].tolist() == [False, True] * 2


def test_missing_land_does_not_exist_and_is_not_counted_as_air(patchy):
    world = craton.World.open(patchy)
    assert world.exists[-16:80:16, 0].tolist() == [False, True, False, False, True, False]
    assert world.count_by_height(np.s_[0:64, 20:21, 0:16])["minecraft:air"].tolist() == [512]
    assert craton.World.open(patchy, unfinished=True).exists[16, 0]


def test_a_damaged_chunk_exists_and_the_chunks_of_a_damaged_file_do_not(tmp_path):
    write_region(tmp_path, {(0, 0): chunk(), (1, 0): b"\0\0\0\5\2junk"})
    (tmp_path / "region" / "r.1.0.mca").write_bytes(b"\1" * 100)
    world = craton.World.open(tmp_path, on_damage="skip")
    listed = [[cx, 0] in world.chunks().tolist() for cx in range(40)]
    assert craton.World.open(tmp_path, on_damage="skip").exists[0:640:16, 0].tolist() == listed
    assert sum(listed) == 2


def test_asking_what_exists_generates_nothing_and_sees_dropped_and_stored_chunks(tmp_path, flat):
    flat.generate([(0, 0), (2, 0)])
    for _ in range(2):
        flat.unload([(2, 0)])
        assert flat.exists[0:64:16, 0].tolist() == [True, False, True, False]
        assert flat.loaded_chunks().tolist() == [[0, 0]]
        flat.save(tmp_path / "w")


def test_unloading_saves_first_and_never_loses_an_edit(tmp_path, void):
    void.set_block(0, 0, 0, "stone")
    void.generate([(5, 5)])
    void.unload()
    assert void.loaded_chunks().tolist() == [[0, 0]]
    void.save(tmp_path / "w")
    void.set_block(1, 0, 0, "dirt")
    void.unload([(0, 0), (9, 9)])
    assert [0, 0] not in void.loaded_chunks().tolist()
    assert_blocks(craton.World.open(tmp_path / "w"), "s d .", {"s": "stone", "d": "dirt"})


def test_ids_are_translated_between_worlds_and_structures(patchy, void):
    source = craton.World.open(patchy)
    void.states._declare("other:first")
    ids, structure = source.blocks[0:2, 0:1, 0:1], craton.Structure.create((2, 1, 1))
    void.blocks[0:2, 0:1, 0:1] = source.states.translate(ids, void.states)
    assert void.blocks[1, 0, 0] != ids[1, 0, 0]
    structure.blocks[...] = void.states.translate(void.blocks[0:2, 0:1, 0:1], structure.states)
    assert structure.states.ids("mod:*").tolist() == [structure.blocks[1, 0, 0]]
    assert_blocks(void, "s t", {"s": "stone", "t": "mod:tin_ore"})


def test_block_entities_are_read_by_place_and_go_with_their_block(patchy, void):
    world = craton.World.open(patchy)
    tags = {"id": "minecraft:chest", "x": 3, "y": 2, "z": 1, "Lock": "k"}
    assert world.block_entities() == world.block_entities(np.s_[1:9:2, 0:4]) == {(3, 2, 1): tags}
    assert world.block_entities(np.s_[0:9:2, 0:4]) == world.block_entities((0, 3, 0, 9, 9, 9)) == {}
    void.paste(world.copy(np.s_[3:4, 2:3, 1:2]), -1, 7, 0)
    assert (void.block_entity(-1, 7, 0)["Lock"], void.block_entity(0, 7, 0)) == ("k", None)
    with pytest.raises(IndexError, match="y = 9000 is outside the world"):
        void.block_entity(0, 9000, 0)
    void.replace(None, "mod:*", "dirt")
    assert void.block_entities() == {}


def test_a_replacement_that_the_format_cannot_hold_changes_nothing(tmp_path):
    with craton.World.create(tmp_path / "flat", generator="flat", height=128) as world:
        world.generate(square(0, 2))
    craton.worlds.convert(tmp_path / "flat", tmp_path / "old", to="alpha")
    with craton.World.open(tmp_path / "old", "r+") as world:
        before = world.count_blocks()
        with pytest.raises(craton.RefusedError, match="cannot hold minecraft:deepslate"):
            world.replace(None, "stone", "deepslate")
        ids = [world.states.id("deepslate"), world.states.id("stone")]
        world.fill(np.s_[0:2, 0, 0], ids, where=np.array([False, True]))
        assert world.count_blocks() == before


def test_a_section_is_the_engines_own_array_and_outlives_edits_and_the_world():
    world, blocks = jumble()
    mixed, uniform = world.section(-1, 0, 1), world.section(1, -1, 0)
    assert np.shares_memory(mixed, world.section(-1, 0, 1))
    world.set_block(-1, 0, 16, "gold_block")
    world.blocks[WHOLE] = "dirt"
    world.close()
    mixed = mixed[1:]
    del world
    gc.collect()
    assert np.array_equal(mixed, blocks[25:40, 16:32, 40:56])
    assert np.array_equal(uniform, blocks[56:72, 0:16, 24:40])
    for view in (mixed, uniform):
        with pytest.raises(ValueError, match="WRITEABLE"):
            view.setflags(write=True)


def test_the_gap_in_a_replayed_world_can_be_built_in(patchy, tmp_path):
    before = contents(patchy)
    game = craton.Game(craton.World.open(patchy), 1, record=tmp_path / "a.rec")
    game.player.position = (-16, 40, 8)
    game.step(9)
    game.stop_recording()
    replayed = craton.Game.replay(tmp_path / "a.rec").world
    assert replayed.exists[-17:-15, 8].tolist() == [False, False]
    replayed.set_block(-17, 3, 8, "stone")
    replayed.blocks[-16, 3, 8] = "stone"
    assert_blocks(replayed, ". s s .", {"s": "stone"}, at=(-18, 3, 8))
    assert contents(patchy) == before


def test_true_is_not_taken_for_an_id(void):
    with pytest.raises(TypeError, match="not True"):
        void.fill(np.s_[0:1, 0:1, 0:1], True)
