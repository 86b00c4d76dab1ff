"""Large counts and maps read stored chunks without loading them, and must give the same results."""

import functools
from collections import Counter

import numpy as np
import pytest
from nbtlib import Byte, Compound, List, String

import craton
from support.layouts import (
    chunk,
    entry,
    pack,
    record,
    section,
    wrapped_chunk,
    write_region,
    write_zip,
)

PALETTE_SIZES = [2, 3, 8, 9, 15, 16, 17, 18, 31, 32, 33, 49, 63, 64, 65]
CHUNKS = [(x, z) for x in range(-3, 3) for z in range(7)]  # enough to be scanned, in two files
WHOLE = np.s_[-48:48, -64:320, 0:112]
AIR = "minecraft:air"


def palette(size):
    return [entry(f"mod:block_{i}") for i in range(size)]


def indices(size):
    """Uneven, so that the first entry's count would overflow a narrow counter."""
    random = np.random.default_rng(size)
    return random.integers(size, size=4096) * (np.arange(4096) % 1500 > 700)


@functools.cache
def varied(y, size):
    return section(y, palette(size), indices(size))


def write(folder, special=None):
    """Chunks of stone, and `special` ones by their positions."""
    records = {place: chunk(*place) for place in CHUNKS} | (special or {})
    for side in (True, False):
        write_region(folder, {at: tags for at, tags in records.items() if (at[0] < 0) == side})
    return folder


def read_by_height(world, box):
    blocks = world.blocks[box]
    counts = Counter()
    for state in np.flatnonzero(np.bincount(blocks.ravel())):
        name = world.states[state].name
        counts[name] = counts[name] + (blocks == state).sum(axis=(0, 2))
    return {name: row.tolist() for name, row in counts.items()}


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    def old(size, version, spanning, **place):
        data = pack(indices(size), max(4, (size - 1).bit_length()), spanning)
        tags = Compound({"Y": Byte(1), "Palette": List(palette(size)), "BlockStates": data})
        return wrapped_chunk([tags], version, **place)

    sections = [[varied(0, size)] for size in PALETTE_SIZES]
    sections += [
        [varied(0, 3), section(0, [entry("dirt")])],  # of two with one Y, the later counts
        [varied(0, 3), varied(0, 65)],
        [varied(0, 65), varied(0, 3)],
        [section(-1, [entry("dirt")]), section(0, [entry("dirt")]), section(1, [entry("sand")])],
        [section(1, palette(3), indices(3), bits=5)],
        [section(1, [entry("dirt"), entry("mod:unused"), entry("dirt")], indices(2) * 2)],
        [section(1, palette(17), [*indices(17), 31])],  # rubbish after the last cell
    ]
    special = {at: chunk(*at, tags) for at, tags in zip(CHUNKS, sections, strict=False)}
    special[2, 0] = old(9, 1976, True, cx=2, cz=0)
    special[2, 1] = old(17, 1976, True, cx=2, cz=1)
    special[2, 2] = old(17, 2586, False, cx=2, cz=2)
    return write(tmp_path_factory.mktemp("mixed"), special)


@pytest.mark.parametrize("size", PALETTE_SIZES)
def test_each_palette_size_is_counted(tmp_path, each_kernel, size):
    write(tmp_path, {(0, 0): chunk(0, 0, [varied(0, size)])})
    expected = Counter(f"mod:block_{i}" for i in indices(size))
    expected["minecraft:stone"] = 4096 * (len(CHUNKS) - 1)
    with craton.World.open(tmp_path) as world:
        assert world.count_blocks() == expected
        assert len(world.loaded_chunks()) == 0
        names = [world.states[id].name for id in world.blocks[0:16, 0:16, 0].T.flat]
    assert names == [f"mod:block_{i}" for i in indices(size).reshape(16, 16, 16)[:, 0].flat]


@pytest.mark.parametrize("box", [np.s_[-48:48, -16:32, 0:112], np.s_[-45:41, 29:-3:-3, 2:110]])
def test_counts_agree_with_the_blocks(mixed, box):
    with craton.World.open(mixed) as world:
        expected = read_by_height(world, box)
    with craton.World.open(mixed, threads=1) as world:
        assert {name: row.tolist() for name, row in world.count_by_height(box).items()} == expected
    with craton.World.open(mixed, threads=3) as world:
        totals = {name: sum(row) for name, row in expected.items() if name != AIR}
        assert world.count_blocks(box) == totals


@pytest.mark.parametrize("cell", [0, 2047, 4095])
@pytest.mark.parametrize("size", [3, 9, 15, 17, 31, 33, 63])
def test_an_index_outside_the_palette_is_damage(tmp_path, each_kernel, size, cell):
    cells = np.full(4096, size - 1)
    cells[cell] = size
    write_region(tmp_path, {(0, 0): chunk(0, 0, [section(0, palette(size), cells)])})
    with pytest.raises(craton.DamagedError, match=f"index {size} is outside a palette"):
        craton.World.open(tmp_path).count_blocks()


def test_no_part_of_a_damaged_or_unfinished_chunk_is_counted(tmp_path):
    nameless = section(1, [entry("dirt")])
    nameless["biomes"] = Compound({"palette": List([String("")])})
    special = {
        (0, 1): chunk(0, 1, [varied(0, 3), section(1, palette(2), indices(3))]),
        (0, 2): chunk(0, 2, [varied(0, 3), nameless]),
        (0, 3): record(chunk(0, 3, [varied(0, 3)]))[:-9],
        (0, 4): chunk(1, 4, [varied(0, 3)]),
        (0, 5): chunk(0, 5, [varied(0, 3)], Status=String("minecraft:carvers")),
    }
    write(tmp_path, special)
    for box in (None, WHOLE):
        with craton.World.open(tmp_path, on_damage="skip") as world:
            assert world.count_blocks(box) == {"minecraft:stone": 4096 * (len(CHUNKS) - 5)}
            assert sorted(damage.chunk for damage in world.damaged) == list(special)[:4]
        with pytest.raises(craton.DamagedError, match=r"chunk \(0, 1\): section 1: index 2"):
            craton.World.open(tmp_path).count_blocks(box)


def test_chunks_are_cached_when_they_are_counted_again(mixed):
    with craton.World.open(mixed) as world:
        first = world.count_blocks()
        assert len(world.loaded_chunks()) == 0
        assert world.count_blocks() == first
        assert len(world.loaded_chunks()) == len(CHUNKS)


@pytest.mark.parametrize("cache_mb", [1, 64])
def test_unsaved_edits_are_counted_whether_in_memory_or_spilled(tmp_path, cache_mb):
    with craton.World.create(tmp_path / "w", generator="flat") as world:
        world.generate([(x, z) for x in range(12) for z in range(12)])
    with craton.World.open(tmp_path / "w", "r+", cache_mb=cache_mb) as world:
        for x in range(0, 192, 16):
            for z in range(0, 176, 16):
                world.set_block(x, 100, z, "gold_block")
        assert (len(world.loaded_chunks()) < 12 * 11) == (cache_mb == 1)
        assert world.count_blocks()["minecraft:gold_block"] == 12 * 11
        world.rollback()


def test_a_zip_is_scanned_like_its_folder(tmp_path, mixed):
    with craton.World.open(mixed) as folder:
        folder.blocks[-48:48, 0, 0:112]
        with craton.World.open(write_zip(tmp_path / "w.zip", mixed), threads=3) as zipped:
            assert zipped.count_blocks() == folder.count_blocks()
            assert len(zipped.loaded_chunks()) == 0


def test_edits_that_were_rolled_back_are_not_counted(tmp_path):
    with craton.World.create(tmp_path / "w", generator="flat") as world:
        world.generate(CHUNKS)
        saved = world.count_blocks()
    with craton.World.open(tmp_path / "w", "r+", cache_mb=1) as world:
        world.fill(np.s_[-64:48, 100, 0:112], "gold_block")
        world.rollback()
        assert world.count_blocks() == saved


def test_maps_and_heights_are_those_of_the_loaded_chunks(tmp_path):
    random = np.random.default_rng(7)

    def layer(y, *names):
        return section(y, [entry(name) for name in names], random.integers(len(names), size=4096))

    sections = [layer(-1, "stone", "gold_block"), layer(0, "water", "water", "water", "sand")]
    sections += [layer(1, "water", "air"), layer(3, "air", "air", "barrier", "blue_stained_glass")]
    special = {at: chunk(*at, sections[i % 3 :]) for i, at in enumerate(CHUNKS[::7])}
    special[0, 3] = chunk(0, 3, [sections[0], sections[3]])  # the floor shows through glass
    write(tmp_path, special)
    reads = [
        lambda world: world.map(),
        lambda world: world.map(np.s_[-50:50, 0:20, -3:120], stride=3),
        lambda world: world.heights[-48:48, 0:112],
        lambda world: world.ground_heights[-48:48, 0:112],
    ]
    with craton.World.open(tmp_path) as loaded:
        loaded.blocks[-48:48, 0, 0:112]
        assert len(loaded.loaded_chunks()) == len(CHUNKS)
        for read in reads:
            with craton.World.open(tmp_path) as world:
                assert np.array_equal(read(world), read(loaded))
                assert len(world.loaded_chunks()) == 0


def test_a_map_spans_only_the_finished_chunks(tmp_path):
    finished = [(-2, 3), (1, 2), (0, 1), (-1, 5)]
    unfinished = {at: chunk(*at, Status=String("carvers")) for at in CHUNKS if at not in finished}
    with craton.World.open(write(tmp_path, unfinished)) as world:
        whole = world.map()
        assert np.array_equal(whole, world.map(np.s_[-32:32, 16:96]))
        assert whole.shape[:2] == (80, 64)


@pytest.mark.parametrize("size", [16, 17, 64, 65])
def test_a_few_cells_are_read_from_each_form_of_section(tmp_path, size):
    cells = np.random.default_rng(size).integers(size, size=4096)
    write_region(tmp_path, {(0, 0): chunk(0, 0, [section(0, palette(size), cells)])})
    with craton.World.open(tmp_path) as world:
        ids = np.array([world.states.id(f"mod:block_{i}") for i in range(size)])
        expected = ids[cells].reshape(16, 16, 16).transpose(2, 0, 1)
        for box in (np.s_[3:7, 5:11, 9:16], np.s_[1:16:5, 0:16:3, 2:16:4]):
            assert np.array_equal(world.blocks[box], expected[box])
