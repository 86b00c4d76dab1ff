import fcntl
import re
import resource
import subprocess
import sys
import time
from contextlib import contextmanager

import nbtlib
import numpy as np
import pytest

import craton
from support import anvil, contents


@pytest.fixture
def folder(tmp_path):
    with craton.World.create(tmp_path / "w", generator="flat") as world:
        world.generate([(0, 0), (1, 0)])
    return tmp_path / "w"


@pytest.mark.parametrize("mode", ["r", "r+"])
def test_what_is_not_a_world_is_named_and_left_alone(tmp_path, mode):
    (tmp_path / "photos").mkdir()
    (tmp_path / "photos" / "cat.jpg").write_text("meow")
    before = contents(tmp_path)
    for name, cause in [
        ("photos", "not a world"),
        ("photos/cat.jpg", "not a world"),
        ("none", "no such world"),
    ]:
        with pytest.raises(craton.NotFoundError, match=f"{name}: {cause}"):
            craton.World.open(tmp_path / name, mode)
    assert contents(tmp_path) == before


def test_create_refuses_a_folder_that_is_not_empty(folder):
    before = contents(folder)
    for path in (folder, folder / "level.dat", folder / "region"):
        with pytest.raises(craton.RefusedError, match="missing or empty"):
            craton.World.create(path)
    assert contents(folder) == before


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("FormatVersion", nbtlib.Int(3), "a newer Craton"),
        ("GeneratorVersion", nbtlib.Int(99), "version 99 of the generator"),
        ("Height", nbtlib.Int(17), "height is missing or invalid"),
        ("Player", nbtlib.Compound(), "player's place"),
    ],
)
def test_a_level_that_cannot_be_honoured_is_refused(folder, key, value, cause):
    with nbtlib.load(folder / "craton.dat") as level:
        level[key] = value
    before = contents(folder)
    with pytest.raises(craton.CratonError, match=cause):
        craton.World.open(folder, "r+")
    assert contents(folder) == before


def test_a_cut_off_level_is_refused(folder):
    (folder / "level.dat").write_bytes((folder / "level.dat").read_bytes()[:40])
    with pytest.raises(craton.DamagedError, match=r"level\.dat: the gzip data is cut off"):
        craton.World.open(folder, "r+")


def last_chunk(folder):
    return max([0, 1], key=lambda cx: anvil.location(folder, cx, 0))


@pytest.mark.parametrize("kept_bytes", [0, 3, 100])
def test_a_cut_off_chunk_is_reported_and_never_generated_over(folder, kept_bytes):
    path, broken = anvil.region_path(folder, 0, 0), last_chunk(folder)
    place = anvil.location(folder, broken, 0)
    remains = path.read_bytes()[: place[0] + kept_bytes]
    path.write_bytes(remains)
    for _ in range(2):
        with craton.World.open(folder, "r+") as world:
            with pytest.raises(
                craton.DamagedError, match=re.escape(f"r.0.0.mca: chunk ({broken}, 0): ")
            ):
                world.set_block(broken * 16, 70, 0, "stone")
            world.set_block((1 - broken) * 16, 70, 0, "glowstone")
            world.generate([(0, 1), (1, 1)])
    assert anvil.location(folder, broken, 0) == place
    assert path.read_bytes()[place[0] : len(remains)] == remains[place[0] :]
    assert (
        craton.World.open(folder).get_block((1 - broken) * 16, 70, 0).name == "minecraft:glowstone"
    )


def test_a_region_cut_off_in_its_header_is_not_written_to(folder):
    path = anvil.region_path(folder, 0, 0)
    path.write_bytes(path.read_bytes()[:5000])
    before = path.read_bytes()
    with craton.World.open(folder, "r+") as world:
        with pytest.raises(craton.DamagedError, match="cut off within its header"):
            world.generate([(9, 9)])
        world.generate([(-1, 0)])
    assert path.read_bytes() == before


def test_a_chunk_in_anothers_place_is_damage(folder):
    anvil.append_chunk(folder, 1, 0, anvil.to_bytes(anvil.read_chunk(folder, 0, 0)))
    with pytest.raises(craton.DamagedError, match="holds another chunk"):
        craton.World.open(folder).get_block(16, 0, 0)


def test_a_second_writer_is_refused_and_a_reader_is_not(folder):
    with craton.World.open(folder, "r+"):
        with pytest.raises(craton.RefusedError, match="already open for writing"):
            craton.World.open(folder, "r+")
        assert len(craton.World.open(folder).chunks()) == 2
    craton.World.open(folder, "r+").close()


@contextmanager
def files_limited_to(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_failed_save_loses_nothing_and_a_later_one_succeeds(folder):
    world = craton.World.open(folder, "r+")
    world.set_block(0, 70, 0, "bricks")
    with files_limited_to(anvil.region_path(folder, 0, 0).stat().st_size + 100):
        for attempt in (world.save, world.close):
            with pytest.raises(craton.StorageError, match=r"r\.0\.0\.mca: cannot write"):
                attempt()
    assert craton.World.open(folder).get_block(0, 70, 0).name == "minecraft:air"
    world.close()
    assert craton.World.open(folder).get_block(0, 70, 0).name == "minecraft:bricks"


def test_a_world_never_saves_into_one_that_has_taken_its_place(folder):
    old = craton.World.open(folder, "r+")
    old.set_block(0, 70, 0, "bricks")
    moved = folder.rename(folder.with_name("moved"))
    with pytest.raises(craton.StorageError, match="moved, deleted or replaced"):
        old.save()
    assert not folder.exists()

    craton.World.create(folder, seed=2).close()
    before = contents(folder)
    with pytest.raises(craton.StorageError, match="moved, deleted or replaced"):
        old.save()
    assert contents(folder) == before
    (folder / "session.lock").unlink()  # as in a backup that has been put back
    before = contents(folder)
    with pytest.raises(craton.StorageError, match="moved, deleted or replaced"):
        old.save()
    assert contents(folder) == before

    folder.rename(folder.with_name("other"))
    moved.rename(folder)
    old.close()
    assert craton.World.open(folder).get_block(0, 70, 0).name == "minecraft:bricks"


def test_deleting_the_lock_file_does_not_stop_saving(folder):
    with craton.World.open(folder, "r+") as world:
        (folder / "session.lock").unlink()
        world.set_block(0, 70, 0, "bricks")
    assert craton.World.open(folder).get_block(0, 70, 0).name == "minecraft:bricks"


def test_a_read_that_failed_is_tried_again(folder):
    with craton.World.open(folder, "r+") as world:
        world.set_block(16, 70, 0, "glowstone")
    world = craton.World.open(folder)
    world.get_block(15, 70, 0)
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (0, before[1]))
    try:
        with pytest.raises(craton.StorageError, match="Too many open files"):
            world.block_light[15:17, 70, 0]
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)
    assert world.block_light[15, 70, 0] == 14


def test_a_hotbar_name_that_cannot_be_read_costs_only_its_slot(folder):
    with craton.World.open(folder, "r+") as world:
        craton.Game(world, distance=1).step()
    with nbtlib.load(folder / "craton.dat") as level:
        del level["Player"]["Tags"]
        level["Player"]["Hotbar"] = nbtlib.List[nbtlib.String](["mod:x[k=a,b]", "stone"])
    hotbar = craton.Game(craton.World.open(folder)).player.hotbar
    assert [state.name for state in hotbar[:2]] == ["minecraft:air", "minecraft:stone"]


WRITER = """
import os, sys, craton
world = craton.World.open(sys.argv[1], "r+")
for state in range(int(sys.argv[2]), len(world.states)):
    world.blocks[0:64, 100:140, 0:16] = state
    world.save()
    os.write(1, b"%d\\n" % state)
"""


def state_in_each_chunk(folder):
    chunks = np.split(craton.World.open(folder).blocks[0:64, 100:140, 0:16], 4)
    assert all((chunk == chunk.flat[0]).all() for chunk in chunks)
    return [int(chunk.flat[0]) for chunk in chunks]


@pytest.mark.parametrize("kills", [4, pytest.param(200, marks=pytest.mark.slow)])
def test_readers_and_kills_find_every_chunk_whole_and_every_acknowledged_save(folder, kills):
    saved = 0
    for delay in np.random.default_rng(1).uniform(0, 0.01, kills):
        command = [sys.executable, "-c", WRITER, folder, str(saved + 2)]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as writer:
            for _ in range(3):
                saved = int(writer.stdout.readline())
                assert min(state_in_each_chunk(folder)) >= saved
            time.sleep(delay)
            writer.kill()
            saved = max([saved, *map(int, writer.stdout)])
        assert set(state_in_each_chunk(folder)) <= {saved, saved + 1}


def test_a_world_that_minecraft_has_open_is_not_written_to(folder):
    """Java takes a record lock."""
    with (folder / "session.lock").open("w") as lock:
        fcntl.lockf(lock, fcntl.LOCK_EX)
        with pytest.raises(craton.RefusedError, match="already open for writing"):
            craton.World.open(folder, "r+")
