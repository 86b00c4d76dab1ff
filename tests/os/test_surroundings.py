"""Other programs' locks, network file systems, containers, and the home folder."""

import errno
import fcntl
import os
import stat
import subprocess
import sys
from contextlib import contextmanager

import pytest

import craton
from craton import World, ffi, lib, worlds
from support import alpha, run_game, without_sanitizer
from support.disk import SYSTEM

# Java's FileChannel.tryLock, with which Minecraft holds session.lock.
LOCK_LIKE_JAVA = """
import fcntl, sys
with open(sys.argv[1], "r+") as file:
    fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    print("locked", flush=True)
    sys.stdin.read()
"""


@contextmanager
def java(folder):
    """Gives whether it got the lock."""
    command = [sys.executable, "-c", LOCK_LIKE_JAVA, folder / "session.lock"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, **pipes) as process:
        yield process.stdout.readline() == b"locked\n"


def test_our_lock_stops_javas_and_javas_stops_ours(tmp_path):
    with World.create(tmp_path):
        World.open(tmp_path).close()
        (tmp_path / "session.lock").read_bytes()  # closing any descriptor would end a POSIX lock
        with java(tmp_path) as is_locked:
            assert not is_locked
    with java(tmp_path) as is_locked:
        assert is_locked
        with pytest.raises(craton.RefusedError, match="already open for writing"):
            World.open(tmp_path, "r+")
    World.open(tmp_path, "r+").close()


def test_our_lock_and_an_earlier_releases_stop_each_other(tmp_path):
    world = World.create(tmp_path)
    with (tmp_path / "session.lock").open() as file:
        with pytest.raises(BlockingIOError):
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        world.close()
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        with pytest.raises(craton.RefusedError):
            World.open(tmp_path, "r+")


WITHOUT_FLOCK = """
import craton
craton.World.create("own").close()
for name in ("own", "alpha"):
    with craton.World.open(name, "r+") as world:
        world.set_block(0, 100, 0, "glass")
        try:
            craton.World.open(name, "r+")
        except craton.RefusedError:
            print("refused")
    craton.worlds.convert(name, f"{name}-copy")
"""


@pytest.mark.parametrize("code", ["ENOSYS", "ENOLCK"])
def test_a_world_works_and_has_one_writer_where_flock_is_missing(tmp_path, code):
    source = f"#include <errno.h>\nint flock(int file, int how) {{ errno = {code}; return -1; }}"
    command = ["cc", "-shared", "-fPIC", "-xc", "-", "-o", tmp_path / "no_flock.so"]
    subprocess.run(command, input=source, text=True, check=True, env=without_sanitizer())
    alpha.write_chunk(tmp_path / "alpha", 0, 0, alpha.stone_ground())
    preload = f"{os.environ.get('LD_PRELOAD', '')} {tmp_path / 'no_flock.so'}"
    result = subprocess.run(
        [sys.executable, "-c", WITHOUT_FLOCK],
        cwd=tmp_path,
        env=os.environ | {"LD_PRELOAD": preload},
        capture_output=True,
        text=True,
    )
    assert (result.stdout, result.stderr) == ("refused\n" * 2, "")
    for name in ("own-copy", "alpha-copy"):
        assert World.open(tmp_path / name).get_block(0, 100, 0).name == "minecraft:glass"


@contextmanager
def replacing(name, function):
    fields = dict(ffi.typeof("cr_file_layer").fields)
    calls = {key: getattr(SYSTEM, key) for key in fields}
    calls[name] = ffi.callback(fields[name].type, function)
    lib.cr_replace_file_layer(ffi.new("cr_file_layer *", calls))
    try:
        yield
    finally:
        lib.cr_replace_file_layer(ffi.NULL)


def is_folder(descriptor):
    return stat.S_ISDIR(os.fstat(descriptor).st_mode)


def test_a_world_works_where_a_folder_cannot_be_synced(tmp_path, monkeypatch):
    def fsync(descriptor):
        if is_folder(descriptor):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(os, "fsync", fsync)
    with replacing("sync", lambda descriptor: -errno.EINVAL * is_folder(descriptor)):
        with World.create(tmp_path / "w", generator="void") as world:
            world.set_block(0, 0, 0, "glass")
        worlds.convert(tmp_path / "w", tmp_path / "copy")
        worlds.draw_map(tmp_path / "copy", tmp_path / "map.png")
    assert World.open(tmp_path / "copy").count_blocks() == {"minecraft:glass": 1}


def test_a_file_that_cannot_be_synced_still_fails_the_save(tmp_path):
    with (
        replacing("sync", lambda descriptor: -errno.EINVAL),
        pytest.raises(craton.StorageError, match="cannot sync"),
    ):
        World.create(tmp_path / "w")


def threads_started(**options):
    before = set(os.listdir("/proc/self/task"))
    with World.create(generator="void", **options):
        return len(set(os.listdir("/proc/self/task")) - before)


V1_QUOTA = {"cpu.cfs_quota_us": "50000", "cpu.cfs_period_us": "50000"}


@pytest.mark.skipif(len(os.sched_getaffinity(0)) < 2, reason="it needs two cores")
@pytest.mark.parametrize(
    ("groups", "files", "cores"),
    [
        ("0::/", {"cpu.max": "50000 100000"}, 1),
        ("0::/", {"cpu.max": "110000 100000"}, 2),
        ("0::/", {"cpu.max": "max 100000"}, None),
        ("0::/job/step", {"job/cpu.max": "1000 1000", "job/step/cpu.max": "max 1000"}, 1),
        ("0::/job", {"other/cpu.max": "1000 1000"}, None),
        ("4:cpuset:/a\n3:cpu,cpuacct:/b\n0::/", {f"cpu/b/{k}": v for k, v in V1_QUOTA.items()}, 1),
        ("3:cpu,cpuacct:/docker/1f", {f"cpu/{k}": v for k, v in V1_QUOTA.items()}, 1),
        ("3:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "1000"}, None),
    ],
)
def test_the_default_thread_count_keeps_within_a_cpu_quota(tmp_path, groups, files, cores):
    files = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (files | {"proc/self/cgroup": groups}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")

    def open_in_container(path, flags):
        name = ffi.string(path)
        is_groups = name.startswith((b"/sys/fs/cgroup", b"/proc/self/cgroup"))
        return SYSTEM.open(os.fsencode(tmp_path) * is_groups + name, flags)

    wanted = threads_started(threads=cores or len(os.sched_getaffinity(0)))
    with replacing("open", open_in_container):
        assert threads_started() == wanted


def test_a_tilde_is_the_home_folder_in_every_path(tmp_path, monkeypatch):
    user, work = tmp_path / "user", tmp_path / "work"
    (user / "pack/assets/minecraft").mkdir(parents=True)
    (user / "pack/assets/minecraft/notes.txt").touch()
    (user / "pack/pack.mcmeta").write_text('{"pack": {"pack_format": 34, "description": ""}}')
    work.mkdir()
    monkeypatch.setenv("HOME", str(user))
    monkeypatch.chdir(work)
    box = (0, 60, 0, 2, 66, 2)
    with World.create("~/new", generator="flat", packs=["~/pack"]) as world:
        world.copy(box).save("~/a.schem")
        craton.Game(world, 1, record="~/a.rec").stop_recording()
    craton.Structure.load("~/a.schem")
    craton.nbt.save("~/a.dat", craton.nbt.load("~/new/level.dat"))
    assert World.open("~/new").__reduce__()[1][0].args == (str(user / "new"),)
    worlds.convert("~/new", "~/copy")
    worlds.draw_map("~/copy", "~/a.png")
    worlds.export("~/copy", "~/a.glb", box=box)
    with pytest.raises(craton.RefusedError, match="exists already"):
        worlds.draw_map("~/copy", "~/a.png")
    assert craton.packs.check("~/pack")["ok"]
    craton.packs.convert("~/pack", "~/pack.zip")
    result = run_game(
        "~/copy", "--pack=~/pack", "--screenshot=~/b.png", "--size=32x32", "--distance=1"
    )
    assert result.returncode == 0, result.stderr
    made = {"new", "copy", "pack.zip", "b.png", "a.schem", "a.rec", "a.dat", "a.png", "a.glb"}
    assert (os.listdir(work), made - set(os.listdir(user))) == ([], set())
