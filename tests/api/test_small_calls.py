"""The direct calls and the caches give what the general paths give."""

import copy
import dataclasses
import fnmatch
import pickle
import random
import sys
import threading

import numpy as np
import pytest

import craton
from craton import BlockState, ffi, lib
from craton._bindings.cells import parse_columns, parse_key
from craton._world.arrays import write
from craton._world.reading import read_arrays


def outcome(function, *arguments):
    try:
        result = function(*arguments)
    except (TypeError, ValueError, IndexError) as error:
        return type(error), str(error)
    if result is None:
        return None
    return type(result), result.dtype, result.shape, result.tolist()


def random_index(rng, low, high):
    start = rng.choice([low, 0, -1, rng.randrange(low, high), high])
    stop = start + rng.randrange(1, 9)
    if rng.random() < 0.85:
        return rng.choice([start, np.int64(start), slice(start, stop), slice(start, stop, 1)])
    odd = [slice(None, stop), slice(start, None), slice(start, stop, 2), slice(stop, start, -1)]
    odd += [slice(start, start), slice(stop, start), slice(0.5, 3), slice(0, 2, 0), 1.5, None]
    odd += [slice(None), slice(None), slice(start, sys.maxsize)]
    return rng.choice([*odd, 2**31, 2**31 - 1, -(2**70), 30_000_001])


def random_key(rng):
    return random_index(rng, -8, 8), random_index(rng, -16, 16), random_index(rng, -8, 8)


def speckled():
    world = craton.World.create(generator="void", min_y=-16, height=32, threads=1)
    ids = [0, 0, world.states.id("stone"), world.states.id("torch"), world.states.id("glass")]
    values = np.random.default_rng(1).choice(ids, (32, 32, 32))
    write(world, parse_key(world._ys, np.s_[-16:16, :, -16:16]), values, None)
    return world


def test_small_reads_equal_general_ones_mistakes_included():
    def general(parse, key, name):
        return read_arrays(world, parse(world._ys, key), name)[0]

    world, rng = speckled(), random.Random(1)
    for _ in range(300):
        key = random_key(rng)
        for name in ("blocks", "block_light"):
            expected = outcome(general, parse_key, key, name)
            assert outcome(getattr(world, name).__getitem__, key) == expected, key
        expected = outcome(general, parse_columns, key[::2], "heights")
        assert outcome(world.heights.__getitem__, key[::2]) == expected, key


def test_small_writes_equal_general_ones_mistakes_included():
    def general(key, value):
        write(twin, parse_key(twin._ys, key), value, None)

    world, twin, rng = speckled(), speckled(), random.Random(2)
    numbers = np.random.default_rng(2)
    for _ in range(300):
        key = random_key(rng)
        read = outcome(world.blocks.__getitem__, key)
        ids = numbers.integers(0, 9, read[2] if len(read) == 4 else (2, 2), np.uint16)
        odd = [ids.astype(kind) for kind in (">u2", "i2", "u1", "u4", "f2")]
        odd += [ids.T, np.flip(ids), ids.ravel(), ids + np.uint16(60_000), "dirt", 7]
        value = rng.choice([ids, rng.choice(odd)])
        assert outcome(world.blocks.__setitem__, key, value) == outcome(general, key, value), key
        assert np.array_equal(world.blocks[-8:16, :, -8:16], twin.blocks[-8:16, :, -8:16]), key


def test_get_block_equals_a_read_of_many():
    world = speckled()
    row = [world.states.id(world.get_block(x, x, -x - 1)) for x in range(-16, 16)]
    blocks = world.blocks[-16:16, :, -16:16]
    assert row == [blocks[i, i, 31 - i] for i in range(32)]


def test_threads_take_turns_and_each_gets_its_own_error():
    def work(x):
        for state in range(1, 150):
            world.set_block(x, 0, 0, state)
            with pytest.raises(IndexError) as raised:
                world.get_block(0, 1000 + x, 0)
            told = str(raised.value).startswith(f"y = {1000 + x} ")
            results.append(told and world.blocks[x, 0, 0] == state)

    world, results, usual = speckled(), [], sys.getswitchinterval()
    threads = [threading.Thread(target=work, args=(x,)) for x in range(3)]
    sys.setswitchinterval(1e-6)
    try:
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
    finally:
        sys.setswitchinterval(usual)
    assert results == [True] * 3 * 149


SMALL_CALLS = [
    lambda world: world.get_block(0, 0, 0),
    lambda world: world.set_block(0, 0, 0, "stone"),
    lambda world: world.blocks[0:2, 0:2, 0:2],
    lambda world: world.heights[0, 0],
    lambda world: world.fill((0, 0, 0, 1, 1, 1), 1),
    lambda world: world.states.id("stone"),
    lambda world: world.biome_names,
]


@pytest.mark.parametrize("call", SMALL_CALLS)
def test_a_call_that_has_worked_is_refused_within_another_and_after_closing(call):
    world = craton.World.create(generator="void", height=16, threads=1)
    call(world)
    world.progress = lambda done, total: call(world)
    with pytest.raises(craton.RefusedError, match="progress function"):
        world.blocks[0:4800:16, 0, 0]
    call(world)
    world.close()
    with pytest.raises(craton.RefusedError, match="closed"):
        call(world)


def test_a_world_that_is_closed_while_it_is_held_refuses_the_call():
    class Closer:
        """Runs where a signal handler could: on the thread that holds the world."""

        def __index__(self):
            world.close()
            return 1

    world = craton.World.create(generator="void", height=16, threads=1)
    with pytest.raises(craton.RefusedError, match="closed"):
        craton.Game(world).step(slot=Closer())


def test_calls_leak_no_references():
    world, ids = speckled(), np.ones((2, 2, 2), np.uint16)
    pointer = ffi.new("cr_state *")
    watched = (ids, pointer, world._handle, world._handle._error, np.dtype(np.uint16))
    before = list(map(sys.getrefcount, watched))
    for _ in range(20):
        world.blocks[0:2, 0:2, 0:2] = ids
        assert world.blocks[0:2, 0:2, 0:2].all()
        assert world.blocks[0, 0, 0]
        world._handle.call(lib.cr_world_get_block, 0, 0, 0, pointer)
    assert list(map(sys.getrefcount, watched)) == before


def test_the_tables_follow_states_and_biomes_that_are_added():
    world = craton.World.create(generator="void")
    count, biomes = len(list(world.states)), world.biome_names
    ores = world.states.ids("*:*_ore").tolist()
    assert "mod:tin_ore" not in world.states
    assert count not in world.states
    names = world.states.names

    added = world.states._declare("mod:tin_ore[a=b=c]")
    assert added == count == world.states.id("mod:tin_ore[a=b=c]") == world.states.id(count)
    assert world.states.ids("*:*_ore").tolist() == [*ores, added]
    assert world.states.names == (*names, "mod:tin_ore[a=b=c]")
    assert list(world.states)[added].properties == {"a": "b=c"}

    other = craton.World.create(generator="void")
    assert other.biome_names == biomes
    exported = ffi.new("cr_bytes *")
    other._handle.call(lib.cr_world_export_ids, exported)
    ids = craton.nbt.loads(craton._bindings.library.take_bytes(exported))
    ids["biomes"].append("mod:marsh")
    data = craton.nbt.dumps(ids)
    other._handle.call(lib.cr_world_import_ids, data, len(data))
    assert other.biome_names == (*biomes, "mod:marsh")


@pytest.fixture(scope="module")
def table():
    states = craton.Structure.create((1, 1, 1)).states
    return states, list(states)


def test_listed_states_equal_those_that_are_looked_up(table):
    states, listed = table
    assert len(listed) == len(states) == len(states.names)
    for index in [*range(0, len(listed), 97), len(listed) - 1]:
        state, expected = listed[index], states[index]
        assert pickle.loads(pickle.dumps(state)) == copy.copy(state) == expected
        assert (str(state), repr(state)) == (str(expected), repr(expected))
        assert states.names[index] == str(expected)
        assert dataclasses.replace(state, name="a") == BlockState("a", expected.properties)


@pytest.mark.parametrize(
    "pattern", ["*_ore", "*", "oak_*", "*_sla?", "?ir", "stone", "*stone*", "*r[facing=east]"]
)
def test_patterns_select_what_fnmatch_does(table, pattern):
    states, listed = table
    name, _, pair = pattern.rstrip("]").partition("[")
    names = set(fnmatch.filter({state.name for state in listed}, f"minecraft:{name}"))
    expected = [i for i, state in enumerate(listed) if state.name in names and pair in str(state)]
    assert states.ids(pattern).tolist() == expected
