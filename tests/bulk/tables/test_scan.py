"""What all the tables share: where chunks come from, damage, progress, order, and their type."""

import copy
import gc
import pickle
import shutil

import nbtlib
import numpy as np
import pandas as pd
import pytest

import craton
from craton import World, worlds
from support import REPOSITORY, contents, layouts
from support.tables import chunk, holder, mob, rows, write_entities, write_side_region

BY_BOX = ["entities", "items", "signs", "points_of_interest", "structures", "chunk_info"]
TABLES = [*BY_BOX, "players"]


def full_chunk(cx, cz):
    x, z = 16 * cx, 16 * cz
    chest = holder("minecraft:chest", x, 1, z, f'Items: [{{id: "mod:item_{cx}_{cz}", Slot: 1b}}]')
    sign = holder("minecraft:sign", x, 2, z, f"""front_text: {{messages: ['"{cx} {cz}"']}}""")
    times = {"InhabitedTime": f"{cx + 100}L", "LastUpdate": f"{2**40 + cz}L"}
    return chunk(3955, cx, cz, [chest, sign], **times)


def write_save(folder, xs, zs):
    for region in {(cx >> 5, cz >> 5) for cx in xs for cz in zs}:
        inside = [(cx, cz) for cx in xs for cz in zs if (cx >> 5, cz >> 5) == region]
        layouts.write_region(folder, {at: full_chunk(*at) for at in inside})
        write_entities(folder, {at: [mob("cow", 16 * at[0], 3, 16 * at[1])] for at in inside})
    layouts.write_level(folder, "{RandomSeed: 42L, Time: 1000L}")
    return folder


@pytest.fixture
def save(tmp_path):
    return write_save(tmp_path / "world", range(3), range(1))


@pytest.fixture(scope="module")
def large_save(tmp_path_factory):
    return write_save(tmp_path_factory.mktemp("large"), range(-9, 9), range(-8, 8))


def chunks_in(world):
    """By each table that `full_chunk` has a row in."""
    found = [world.entities(), world.items(), world.signs()]
    lists = [[(int(x) >> 4, int(z) >> 4) for x, z in rows(table, "x", "z")] for table in found]
    lists.append(rows(world.chunk_info(), "cx", "cz"))
    assert all(each == lists[0] for each in lists)
    return lists[0]


@pytest.mark.parametrize("threads", [1, 4])
def test_rows_come_in_the_order_of_chunks_and_nothing_is_loaded(large_save, threads):
    world = World.open(large_save, threads=threads)
    chunks = [tuple(at) for at in world.chunks().tolist()]
    assert chunks_in(world) == chunks
    assert rows(world.items(), "id") == [f"mod:item_{cx}_{cz}" for cx, cz in chunks]
    assert [tags["id"] for tags in world.items()["nbt"]] == rows(world.items(), "id")
    assert rows(world.signs(), "front") == [f"{cx} {cz}\n\n\n" for cx, cz in chunks]
    facts = rows(world.chunk_info(), "data_version", "inhabited_time", "last_update")
    assert facts == [(3955, cx + 100, 2**40 + cz) for cx, cz in chunks]
    assert rows(world.items(np.s_[-16:1, 1:2, -1:1]), "x", "z") == [(-16, 0), (0, 0)]
    assert len(world.loaded_chunks()) == 0


def test_a_scan_reports_progress_and_can_be_stopped(large_save):
    reports = []
    world = World.open(large_save, threads=3, progress=lambda *report: reports.append(report))
    world.items()
    assert reports == [(256, 288), (288, 288)]

    def interrupt(done, total):
        raise KeyboardInterrupt

    world.progress = interrupt
    for name in BY_BOX:
        with pytest.raises(KeyboardInterrupt):
            getattr(world, name)()
    world.progress = False
    assert len(chunks_in(world)) == 288


def test_a_zip_and_one_region_file_have_tables(save, tmp_path):
    zipped = layouts.write_zip(tmp_path / "world.zip", save, "Home/")
    for path in (zipped, save / "region" / "r.0.0.mca"):
        assert chunks_in(World.open(path)) == [(0, 0), (1, 0), (2, 0)]
    alone = World.open(shutil.copy(save / "region" / "r.0.0.mca", tmp_path / "copy.mca"))
    assert (len(alone.items()["id"]), len(alone.entities()["id"])) == (3, 0)


def test_a_save_of_changes_has_its_originals_rows_where_it_has_no_chunk(save, tmp_path):
    fixture = REPOSITORY / "tests/storage/fixtures/format-1-changes/save"
    changes = shutil.copytree(fixture, tmp_path / "changes")
    shutil.rmtree(changes / "region")
    worlds.relink(changes, save, force=True)
    with World.open(changes, "r+") as world:
        world.set_block(16, 1, 0, "bricks")
        assert (rows(world.items(), "x"), rows(world.entities(), "x")) == ([0, 32], [0, 16, 32])
    world = World.open(changes)
    assert (rows(world.items(), "x"), rows(world.entities(), "x")) == ([0, 32], [0, 16, 32])
    assert ["CratonFormat" in world.chunk_nbt(cx, 0) for cx in (0, 1)] == [False, True]
    broken = write_side_region(save, "entities", {(1, 0): FAULTS["not zlib"]})
    world = World.open(changes, on_damage="skip")
    assert len(world.entities()["id"]) == 0
    assert [(damage.file, damage.chunk) for damage in world.damaged] == [(broken, (1, 0))]


@pytest.mark.parametrize("mode", ["c", "r+"])
def test_unsaved_edits_and_deletions_show_until_they_are_rolled_back(save, mode):
    world = World.open(save, mode)
    world.set_block(0, 1, 0, "bricks")
    world.set_block(5, 20, 5, "oak_sign")
    world.set_block(6, 20, 5, "barrel")
    world.set_block_entity(6, 20, 5, {"Items": [{"Slot": 0, "id": "minecraft:apple", "count": 2}]})
    world.delete_chunks([(2, 0)])
    assert rows(world.items(), "x", "id") == [(6, "apple"), (16, "mod:item_1_0")]
    assert rows(world.signs(), "x") == [0, 5, 16]
    assert rows(world.entities(), "x") == [0, 16]
    assert rows(world.chunk_info(), "inhabited_time") == [100, 101]
    assert "minecraft:barrel" in [tags["id"] for tags in world.chunk_nbt(0, 0)["block_entities"]]
    assert world.chunk_nbt(2, 0) is None
    world.rollback()
    assert chunks_in(world) == [(0, 0), (1, 0), (2, 0)]


@pytest.mark.parametrize("folder", ["w", None])
def test_chunks_that_the_cache_has_dropped_count_and_none_is_generated(tmp_path, folder):
    path = folder and tmp_path / folder
    with World.create(path, cache_mb=1, seed=3) as world:
        world.set_block(0, 200, 0, "oak_sign")
        world.set_sign(0, 200, 0, ["first"])
        for cx in range(0, 24, 4):
            world.generate((cx + dx, cz) for dx in range(4) for cz in range(8))
        chunks, loaded = world.chunks().tolist(), world.loaded_chunks().tolist()
        assert len(loaded) < len(chunks)
        assert [list(at) for at in rows(world.chunk_info(), "cx", "cz")] == chunks
        assert rows(world.signs(), "front") == ["first\n\n\n"]
        for name in BY_BOX:
            assert len(pd.DataFrame(getattr(world, name)(np.s_[-900:-800, 0:99]))) == 0
        assert world.chunk_nbt(-50, 0) is None
        assert (world.chunks().tolist(), world.loaded_chunks().tolist()) == (chunks, loaded)
        assert [world.chunk_nbt(cx, 0)["xPos"] for cx in (0, 1)] == [0, 1]


def test_chunk_nbt_is_the_stored_chunk(save):
    layouts.write_region(save, {(0, 0): full_chunk(0, 0), (1, 0): chunk(3955, 1, Status='"noise"')})
    before = contents(save)
    world = World.open(save)
    assert craton.nbt.dumps(world.chunk_nbt(0, 0), "none") == layouts.to_bytes(full_chunk(0, 0))
    assert (world.chunk_nbt(1, 0), world.chunk_nbt(2, 0)) == (None, None)
    assert World.open(save, unfinished=True).chunk_nbt(1, 0)["Status"] == "noise"
    with pytest.raises(IndexError):
        world.chunk_nbt(2_000_000, 0)
    assert contents(save) == before


def test_minecrafts_empty_chunks_around_a_craton_world_are_left_out(tmp_path):
    with World.create(tmp_path / "w", generator="flat") as world:
        world.generate([(0, 0)])
    air = [layouts.section(0, [layouts.entry("air")])]
    begun = {"Status": nbtlib.String("minecraft:noise")}
    visited = {
        (32, 0): layouts.chunk(32, 0, air),
        (33, 0): layouts.chunk(33, 0, air, **begun),
        (34, 0): layouts.chunk(34, 0, **begun),
    }
    layouts.write_region(tmp_path / "w", visited)
    assert rows(World.open(tmp_path / "w").chunk_info(), "cx") == [0, 34]


FAULTS = {"not zlib": b"\0\0\0\5\2oops", "misplaced": layouts.record(full_chunk(7, 7))}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_damaged_chunk_is_reported_as_reading_its_blocks_reports_it(save, fault):
    chunks = {(0, 0): full_chunk(0, 0), (1, 0): FAULTS[fault], (2, 0): full_chunk(2, 0)}
    layouts.write_region(save, chunks)
    with pytest.raises(craton.DamagedError) as by_blocks:
        World.open(save).get_block(16, 0, 0)
    world = World.open(save)
    for read in (world.entities, world.items, world.chunk_info, lambda: world.chunk_nbt(1, 0)):
        with pytest.raises(craton.DamagedError) as by_table:
            read()
        assert str(by_table.value) == str(by_blocks.value)
    assert rows(world.entities(np.s_[0:16, 0:16]), "x") == [0]
    world = World.open(save, on_damage="skip")
    assert (chunks_in(world), world.chunk_nbt(1, 0)) == ([(0, 0), (2, 0)], None)
    world.count_blocks()
    assert [damage.chunk for damage in world.damaged] == [(1, 0)]


@pytest.mark.parametrize(("folder", "name"), [("entities", "entities"), ("poi", BY_BOX[3])])
def test_damage_beside_the_chunks_is_reported_by_the_table_that_needs_it(save, folder, name):
    file = write_side_region(save, folder, {(1, 0): FAULTS["not zlib"]})
    with pytest.raises(craton.DamagedError, match=rf"{folder}/r\.0\.0\.mca: chunk \(1, 0\)"):
        getattr(World.open(save), name)()
    assert len(World.open(save).items()["id"]) == 3
    file.write_bytes(b"cut off")
    world = World.open(save, on_damage="skip")
    assert len(getattr(world, name)()["id"]) == 0
    assert [(damage.file, damage.chunk) for damage in world.damaged] == [(file, None)]


@pytest.mark.parametrize("moved", ["", "region/r.0.0.mca"])
def test_files_that_have_gone_are_an_error_even_when_damage_is_skipped(save, tmp_path, moved):
    world = World.open(save, on_damage="skip")
    (save / moved).rename(tmp_path / "elsewhere")
    for box in (None, np.s_[0:16, 0:16]):
        with pytest.raises(craton.StorageError, match="moved"):
            world.items(box)


@pytest.mark.parametrize("name", TABLES)
def test_pandas_takes_an_empty_table(void, name):
    table = getattr(void, name)()
    frame = pd.DataFrame(table)
    assert (list(frame), len(frame)) == (list(table), 0)
    assert all(type(column) is np.ndarray for column in table.values())


WAYS_TO_THE_NBT = {
    "index": lambda table: table["nbt"],
    "get": lambda table: table.get("nbt"),
    "values": lambda table: list(table.values())[-1],
    "reversed": lambda table: next(reversed(table.values())),
    "items": lambda table: dict(table.items())["nbt"],
    "dict": lambda table: dict(table)["nbt"],
    "unpacking": lambda table: {**table}["nbt"],
    "copy": lambda table: table.copy()["nbt"],
    "deepcopy": lambda table: copy.deepcopy(table)["nbt"],
    "union": lambda table: ({} | table)["nbt"],
    "pop": lambda table: table.pop("nbt"),
    "popitem": lambda table: table.popitem()[1],
    "setdefault": lambda table: table.setdefault("nbt"),
    "pickle": lambda table: pickle.loads(pickle.dumps(table))["nbt"],
    "pandas": lambda table: pd.DataFrame(table)["nbt"].to_numpy(),
    "from_dict": lambda table: pd.DataFrame.from_dict(table)["nbt"].to_numpy(),
    "a dict's memory": lambda table: np.asarray(dict.__getitem__(table, "nbt")),
}


def test_the_nbt_column_is_an_array_of_dicts_however_it_is_reached(save):
    world = World.open(save)
    tables = {way: world.entities() for way in WAYS_TO_THE_NBT}
    world.close()
    for way, reach in WAYS_TO_THE_NBT.items():
        column = reach(tables.pop(way))
        gc.collect(0)
        assert type(column) is np.ndarray, way
        assert [tags["Pos"][0] for tags in column] == [0, 16, 32], way


def test_the_nbt_column_is_built_only_when_it_is_read_and_then_once(save, monkeypatch):
    from craton._bindings import table as module

    built = []
    load = module.load_compounds
    monkeypatch.setattr(module, "load_compounds", lambda *all: built.append(1) or load(*all))
    table = World.open(save).entities()
    assert (isinstance(table, dict), len(table), "nbt" in table) == (True, 5, True)
    without = World.open(save).entities()
    del without["nbt"]
    assert pd.DataFrame(without).shape == (3, 4)
    assert (list(table), built) == (["id", "x", "y", "z", "nbt"], [])
    assert table["nbt"] is table["nbt"]
    assert built == [1]


def test_a_large_box_meets_only_the_damaged_files_that_it_touches(save):
    (save / "region" / "r.8.0.mca").write_bytes(b"cut off")
    world = World.open(save)
    assert rows(world.items(np.s_[-4096:4096, -4096:4096]), "x") == [0, 16, 32]
    assert rows(world.entities(np.s_[-4096:4096, -4096:4096]), "x") == [0, 16, 32]
    for box in (np.s_[-4096:4097, -4096:4096], None):
        with pytest.raises(craton.DamagedError, match=r"r\.8\.0\.mca: the file is cut off"):
            world.items(box)


def spoil_chunks_but_not_the_header(save):
    file = save / "region" / "r.0.0.mca"
    data = file.read_bytes()
    file.write_bytes(data[:8192].ljust(len(data), b"\xff"))


def test_entities_need_no_chunk_that_an_earlier_table_has_read(save):
    world = World.open(save)
    world.items()
    spoil_chunks_but_not_the_header(save)
    assert rows(world.entities(), "x") == [0, 16, 32]
    for read in (world.items, World.open(save).entities):
        with pytest.raises(craton.DamagedError):
            read()


def test_a_second_scan_finds_the_entities_that_the_first_did(save):
    chunks = {
        (0, 0): full_chunk(0, 0),
        (1, 0): chunk(3955, 1, entities=[mob("pig", 17, 3, 0)]),
        (2, 0): chunk(3955, 2, Status='"noise"'),
    }
    layouts.write_region(save, chunks)
    world = World.open(save, "c")
    for _ in range(2):
        assert rows(world.entities(), "id", "x") == [("cow", 0), ("cow", 16), ("pig", 17)]
        assert world.chunks().tolist() == [[0, 0], [1, 0]]
    world.chunk_info()
    world.delete_chunks([(0, 0)])
    assert rows(world.entities(), "x") == [16, 17]


def test_a_chunk_that_another_program_has_rewritten_is_read_again(save):
    world = World.open(save)
    assert rows(world.entities(), "x") == [0, 16, 32]
    file = layouts.write_region(save, {(0, 0): chunk(3955, entities=[mob("pig", 1, 3, 0)])})
    data = bytearray(file.read_bytes())
    data[4096 + 3] ^= 1  # it lies where it did, but was saved at another time
    file.write_bytes(data)
    assert rows(world.entities(), "id") == ["cow", "pig"]


def test_a_chunk_from_before_1_17_is_always_read_for_its_entities(tmp_path):
    layouts.write_region(tmp_path, {(0, 0): chunk(2586)})
    world = World.open(tmp_path)
    assert rows(world.entities(), "id") == []
    layouts.write_region(tmp_path, {(0, 0): chunk(2586, entities=[mob("pig", 1, 3, 0)])})
    assert rows(world.entities(), "id") == ["pig"]


def test_a_column_outlives_its_table_and_can_be_changed(save):
    table = World.open(save).items()
    xs, ids = table["x"], table["id"]
    del table
    gc.collect(0)
    World.open(save).signs()  # it would reuse the memory
    xs += 1
    assert (xs.tolist(), ids[2]) == ([1, 17, 33], "mod:item_2_0")
