"""Worlds in the Linear region format."""

import os
import struct
import zlib

import numpy as np
import pytest
from nbtlib import Compound, Int

import craton
from craton import World, ffi, lib, worlds
from support import anvil, contents, square
from support.layouts import chunk, entry, section, write_level, write_region, write_zip
from support.linear import bucketed, linear_file, single_stream, write_linear, zstd_frame

# Each chunk has its own block, so one that is read from another's place shows.
PLACES = {(-32, 32): "stone", (-31, 32): "dirt", (-32, 41): "sand", (-1, 63): "gravel"}
PLACES |= {(-23, 35): "clay", (-32, 33): "ice"}
COUNTS = {f"minecraft:{name}": 4096 for name in PLACES.values()}
FILE = "r.-1.1.linear"


def of_block(place, name):
    return chunk(*place, [section(0, [entry(name)])])


CHUNKS = {place: of_block(place, name) for place, name in PLACES.items()}


@pytest.fixture
def save(tmp_path):
    write_level(tmp_path / "w", "{DataVersion: 3955}")
    write_linear(tmp_path / "w/region", CHUNKS)
    return tmp_path / "w"


def blocks_of(world):
    return {
        (x, z): world.states[world.blocks[x * 16, 0, z * 16]].name.removeprefix("minecraft:")
        for x, z in world.chunks().tolist()
    }


def in_two_frames(data):
    return zstd_frame(data[:5]) + zstd_frame(data[5:])


@pytest.mark.parametrize("compress", [zstd_frame, in_two_frames])
@pytest.mark.parametrize("grid", [None, 1, 32, 8])
def test_each_chunk_is_read_from_its_place(save, grid, compress):
    write_linear(save / "region", CHUNKS, grid=grid, compress=compress)
    (save / "region/r.5.5.linear").touch()
    world = World.open(save)
    assert (blocks_of(world), world.count_blocks()) == (PLACES, COUNTS)
    assert not world.exists[-30 * 16, 32 * 16]
    assert worlds.check(save) == {"path": str(save), "ok": True, "chunks": 6, "damaged": []}


def test_it_opens_however_it_is_given(save, tmp_path):
    assert blocks_of(World.open(write_zip(tmp_path / "w.zip", save))) == PLACES
    assert blocks_of(World.open(save / "region")) == PLACES
    (save / "DIM-1").mkdir()
    (save / "region").rename(save / "DIM-1/region")
    (save / "DIM-1/region" / FILE).rename(save / "DIM-1/region" / FILE.upper())
    assert (worlds.dimensions(save), blocks_of(World.open(save))) == (["nether"], PLACES)


def test_a_converted_world_has_only_minecrafts_own_files(save, tmp_path):
    worlds.convert(save, tmp_path / "copy")
    assert blocks_of(World.open(tmp_path / "copy")) == PLACES
    assert not list((tmp_path / "copy").rglob("*.linear"))


@pytest.mark.parametrize(("anvil_time", "is_linear"), [(99, True), (100, False), (None, True)])
def test_of_two_files_for_a_region_the_one_saved_last_is_read(save, anvil_time, is_linear):
    write_linear(save / "region", CHUNKS, time=100)
    write_region(save, {(0, 0): of_block((0, 0), "tuff")})
    path = write_region(save, {(-32, 32): of_block((-32, 32), "glass")})
    data = bytearray(path.read_bytes())
    data[anvil.SECTOR : anvil.SECTOR + 4] = struct.pack(">I", anvil_time or 0)
    path.write_bytes(data if anvil_time else b"")
    wanted = PLACES if is_linear else {(-32, 32): "glass"}
    assert blocks_of(World.open(save)) == wanted | {(0, 0): "tuff"}


def test_check_reads_entities_and_points_of_interest(save):
    for name in ("entities", "poi"):
        write_linear(save / name, {(0, 0): Compound({"DataVersion": Int(3955)}), (1, 0): b"junk"})
    damaged = [(damage["file"], damage["chunk"]) for damage in worlds.check(save)["damaged"]]
    assert damaged == [(str(save / name / "r.0.0.linear"), [1, 0]) for name in ("entities", "poi")]


@pytest.fixture
def bytes_read():
    system, counts = lib.cr_system_file_layer(), []

    @ffi.callback("int64_t(int, void *, size_t, int64_t)")
    def read(*arguments):
        counts.append(count := system.read(*arguments))
        return count

    layer = ffi.new("cr_file_layer *", system)
    layer.read = read
    lib.cr_replace_file_layer(layer)
    yield counts
    lib.cr_replace_file_layer(ffi.NULL)


@pytest.mark.parametrize("is_damaged", [False, True])
@pytest.mark.parametrize("grid", [None, 2])
def test_a_file_is_decompressed_once_for_all_chunks_and_threads(save, grid, is_damaged, bytes_read):
    noise = np.random.default_rng(1).bytes(300_000)
    chunks = {place: anvil.to_bytes(chunk(*place)) for place in square(0, 8)}
    path = write_linear(save / "region", chunks | {(0, 0): chunks[0, 0] + noise}, grid=grid)
    if is_damaged:
        path.write_bytes(flipped(path.read_bytes(), -20))
    with World.open(save, threads=4, on_damage="skip") as world:
        stone = world.count_blocks()["minecraft:stone"]
        world.blocks[0:128, 0, 0:128]
    assert stone == 4096 * (1 if is_damaged else 65)
    assert bytes_read.count(path.stat().st_size) == 1


def test_a_file_that_a_server_replaces_or_adds_is_noticed(save):
    world = World.open(save)
    assert len(world.chunks()) == len(PLACES)
    (save / "new").write_bytes(linear_file(CHUNKS | {(-2, 40): of_block((-2, 40), "tuff")}))
    os.replace(save / "new", save / "region" / FILE)
    assert blocks_of(world) == PLACES | {(-2, 40): "tuff"}
    write_linear(save / "region", {(0, 0): chunk()})
    with pytest.raises(craton.StorageError, match=r"r\.0\.0\.linear: it was added while"):
        world.chunks()


def flipped(data, index):
    return data[:index] + bytes([data[index] ^ 1]) + data[index + 1 :]


def with_table(sizes, body=b""):
    table = b"".join(struct.pack(">II", size, 0) for size in sizes).ljust(8192, b"\0")
    return single_stream(zstd_frame(table + body))


def in_one_bucket(lengths):
    records = [struct.pack(">IQ", length, 0) for length in lengths]
    return bucketed([zstd_frame(b"".join(records))], 1)


WHOLE, BUCKETS = linear_file(CHUNKS), linear_file(CHUNKS, grid=4)
FAULTS = {
    "does not start like a Linear": zlib.compress(WHOLE),
    "file is cut off": WHOLE[:20],
    "is cut off": WHOLE[:-30],
    "file is cut off, or its end": BUCKETS[:-30],
    "longer than its header says": WHOLE + WHOLE[-8:],
    "file is longer": BUCKETS + BUCKETS[-8:],
    "zstd data is corrupt": flipped(WHOLE, -9),
    "checksum of bucket 15 is wrong": flipped(BUCKETS, -9),
    "zstd data is cut off": with_table([100], bytes(99)),
    "longer than is stated": with_table([100], bytes(2**24)),
    "grid size, 5, is invalid": flipped(BUCKETS, 17),
    "length is invalid": in_one_bucket([7]),
    "version 4 of the Linear": WHOLE[:8] + b"\4" + WHOLE[9:],
    "a chunk decompresses past 64 MiB": with_table([2**26 + 1]),
    "chunk decompresses past 64": in_one_bucket([2**32 - 1]),
    "it decompresses past 1024 MiB": with_table([2**26] * 17),
    "too much memory": single_stream(b"\x28\xb5\x2f\xfd\0\x90" + bytes(16)),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_names_the_file_and_a_repair_leaves_it_alone(save, cause):
    write_region(save, {(0, 0): of_block((0, 0), "tuff")})
    path = save / "region" / FILE
    path.write_bytes(FAULTS[cause])
    with pytest.raises((craton.DamagedError, craton.UnsupportedError), match=f"{FILE}: .*{cause}"):
        World.open(save).count_blocks()
    assert World.open(save, on_damage="skip").count_blocks() == {"minecraft:tuff": 4096}
    before = contents(save / "region")
    report = worlds.check(save, repair=True)
    assert (report["ok"], {damage["file"] for damage in report["damaged"]}) == (False, {str(path)})
    assert (contents(save / "region"), (save / "damaged").exists()) == (before, False)


def test_a_file_past_the_limit_is_refused_unread(save, bytes_read):
    os.truncate(save / "region" / FILE, 2**28 + 1)
    with pytest.raises(craton.UnsupportedError, match=f"{FILE}: it is larger than 256 MiB"):
        World.open(save).count_blocks()
    assert max(bytes_read) < 1000


@pytest.mark.parametrize("name", ["region", "entities", "poi"])
def test_a_world_with_a_linear_file_is_not_edited_in_place(tmp_path, name):
    write_level(tmp_path, "{DataVersion: 3955}")
    write_region(tmp_path, {(0, 0): chunk()})
    write_linear(tmp_path / name, CHUNKS)
    before = contents(tmp_path)
    with pytest.raises(craton.RefusedError, match="Linear format is opened read-only"):
        World.open(tmp_path, "r+")
    assert contents(tmp_path) == before


def test_no_chunk_is_deleted_from_a_linear_file_in_cratons_own_world(make_world, tmp_path):
    make_world(tmp_path / "w", generator="flat").close()
    path = write_linear(tmp_path / "w/region", {(1, 1): chunk(1, 1)})
    world = World.open(tmp_path / "w", "r+")
    world.delete_chunks([(1, 1)])
    with pytest.raises(craton.RefusedError, match=r"r\.0\.0\.linear: .* read-only"):
        world.save()
    world.close(save=False)
    assert path.exists()


def test_one_file_opens_by_itself_under_any_name(save, tmp_path):
    write_linear(save / "region", {(0, 0): chunk()})
    assert blocks_of(World.open(save / "region" / FILE)) == PLACES
    assert blocks_of(World.open((save / "region" / FILE).rename(tmp_path / "a.linear"))) == PLACES


def test_a_linear_file_that_appears_is_not_hidden_by_a_new_file(make_world, tmp_path):
    world = make_world(tmp_path / "w", generator="flat")
    world.set_block(0, 70, 0, "glass")
    write_linear(tmp_path / "w/region", {(1, 1): chunk(1, 1)})
    with pytest.raises(craton.RefusedError, match=r"r\.0\.0\.linear: .* read-only"):
        world.save()
    world.close(save=False)
    assert os.listdir(tmp_path / "w/region") == ["r.0.0.linear"]
