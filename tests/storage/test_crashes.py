"""Saves on a disk that loses power, fills up or fails, at each of their calls in turn."""

import errno
import functools
import gzip
import io
import random
import shutil
import zlib
from collections import defaultdict

import nbtlib
import numpy as np
import pytest

import craton
from support import alpha, anvil
from support.disk import WORST_CRASHES, Disk

# Each round fills some chunks with the next of these, which tells the versions apart.
BLOCKS = {"stone": 1, "dirt": 3, "sand": 12, "gravel": 13, "bricks": 45}
ROUNDS = {
    "native": [[(0, 0), (1, 0)], [(0, 0), (-1, 0)], [(0, 0), (1, 0)]],
    "alpha": [[(0, 0), (1, 0)], [(0, 0), (1, 1)]],
    "oversized": [[(0, 0)], [(0, 0)], [(0, 0)]],  # in the middle round, it needs a file of its own
}
LEVEL_FILES = ("craton.dat", "level.dat")


class BrokenPromiseError(AssertionError):
    pass


@functools.cache
def version_in_anvil(record):
    nbt = zlib.decompress(record)
    (name,) = [name for name in BLOCKS if f"minecraft:{name}\0".encode() in nbt]
    return name


@functools.cache
def version_in_alpha(data):
    ids = nbtlib.File.parse(io.BytesIO(gzip.decompress(data)))["Level"]["Blocks"]
    (name,) = [name for name, number in BLOCKS.items() if number == ids[0] == ids[-128]]
    return name


@functools.cache
def parse(data):
    return nbtlib.File.parse(io.BytesIO(gzip.decompress(data)))


def read_time(files, name):
    """In Craton's ticks. A spare copy need only be whole."""
    if f"/w/{name}_old" in files:
        parse(files[f"/w/{name}_old"])
    if f"/w/{name}" not in files:
        return None
    root = parse(files[f"/w/{name}"])
    if name == "craton.dat":
        return int(root["Time"])
    if "/w/craton.dat" not in files:
        raise LookupError("a level.dat without its craton.dat")
    return (int(root["Data"]["DayTime"]) - 6000) * 3 // 2


def read_version(files, kind, key):
    """What an independent reader finds. None if it is not there."""
    if key in LEVEL_FILES:
        return read_time(files, key)
    cx, cz = key
    if kind == "alpha":
        data = files.get(f"/w/{cx}/{cz}/c.{cx}.{cz}.dat")
        return None if data is None else version_in_alpha(data)
    region = files.get(f"/w/region/r.{cx >> 5}.{cz >> 5}.mca")
    if region is None:
        return None
    entry = region[:8192][anvil.entry_offset(cx, cz) :][:4]
    start, count = int.from_bytes(entry[:3], "big") * 4096, entry[3]
    if region[start + 4] & 0x80 and count:
        return version_in_anvil(files[f"/w/region/c.{cx}.{cz}.mcc"])
    return version_in_anvil(region[start + 5 : start + count * 4096]) if count else None


class Trial:
    """Rounds of edits and saves. At each call, a crash must leave only allowed versions."""

    def __init__(self, root, kind, fault=(None, None), skipped_sync=None, thorough=False):
        shutil.rmtree(root, ignore_errors=True)
        root.mkdir()
        self.root, self.kind, self.thorough = root, kind, thorough
        (self.fault_at, self.fault), self.skipped_sync = fault, skipped_sync
        self.allowed = defaultdict(lambda: {None})
        self.calls, self.errors, self.images = [], [], []
        self.is_killed, self.was_killed_in, self.world = False, None, None
        self.random = random.Random(self.fault_at)
        if kind == "alpha":
            alpha.write_chunk(root / "w", 0, 0, np.full((16, 128, 16), BLOCKS["bricks"]))
            self.allowed[0, 0] = {"bricks"}
        self.disk = Disk(root, self.before)

    def before(self, call):
        if call.name == "sync" or (self.thorough and call.name in ("write", "rename", "remove")):
            self.crash()
        self.calls.append(call)
        strikes = len(self.calls) - 1 == self.fault_at
        self.is_killed |= strikes and self.fault == "killed"
        if self.is_killed:
            return "killed" if call.name in ("write", "sync") else errno.EIO
        return self.fault if strikes else "skipped" if call == self.skipped_sync else None

    def crash(self):
        tearing = [lambda key, versions: self.random.choice(versions)] * (8 if self.thorough else 1)
        for choose in WORST_CRASHES + tearing:
            files = self.disk.tree.files_after_crash(choose)
            for key, allowed in self.allowed.items():
                try:
                    found = read_version(files, self.kind, key)
                except (zlib.error, OSError, EOFError, LookupError, TypeError, ValueError) as error:
                    found = error
                if found not in allowed:
                    raise BrokenPromiseError(
                        f"{key} is {found!r}, not {allowed}: {self.calls[-3:]}"
                    )
        if self.thorough:
            self.images.append((files, {key: set(names) for key, names in self.allowed.items()}))

    def open(self):
        folder = self.root / "w"
        if self.kind == "alpha" or (folder / "craton.dat").exists():
            self.world = craton.World.open(folder, "r+", threads=1)
        else:
            for name in LEVEL_FILES:
                self.allowed[name].add(0)
            height = 416 if self.kind == "oversized" else 16
            self.world = craton.World.create(folder, generator="void", height=height, threads=1)
            self.allowed.update({name: {0} for name in LEVEL_FILES})

    def edit(self, number, chunks):
        name = "gravel" if self.was_killed_in == number else list(BLOCKS)[number]
        self.world.time = 3 * (number + 1)
        for cx, cz in chunks:
            self.allowed[cx, cz].add(name)
            self.world.blocks[cx * 16 : cx * 16 + 16, :, cz * 16 : cz * 16 + 16] = name
        if self.kind == "oversized" and number == 1:
            others = np.setdiff1d(
                np.arange(28_000), [self.world.states.id(name) for name in BLOCKS]
            )
            noise = np.random.default_rng(1).choice(others, (16, 400, 16))
            self.world.blocks[0:16, 16:, 0:16] = noise
        return {chunk: name for chunk in chunks} | (
            {} if self.kind == "alpha" else dict.fromkeys(LEVEL_FILES, self.world.time)
        )

    def persist(self, step, *arguments):
        """A failure must be reported as one of storage, and a second try must work."""
        try:
            return step(*arguments)
        except craton.StorageError as error:
            if self.is_killed:
                raise
            self.errors.append(error)
            return step(*arguments)

    def play_round(self, number, chunks):
        if self.world is None:
            self.persist(self.open)
        versions = self.persist(self.edit, number, chunks)
        for key, version in versions.items():
            self.allowed[key].add(version)
        self.persist(self.world.save)
        self.allowed.update({key: {version} for key, version in versions.items()})
        self.crash()

    def discard(self):
        if self.world:
            self.world.close(save=False)
        self.world, self.is_killed = None, False

    def run(self):
        with self.disk:
            try:
                for number, chunks in enumerate(ROUNDS[self.kind]):
                    try:
                        self.play_round(number, chunks)
                    except craton.StorageError:
                        assert self.is_killed or self.disk.failures
                        self.discard()
                        self.was_killed_in = number
                        if not self.disk.failures:
                            self.play_round(number, chunks)
            finally:
                self.discard()
        return self


@pytest.mark.parametrize("kind", ROUNDS)
def test_a_crash_at_any_call_leaves_each_chunk_old_or_new_and_each_save_that_returned(
    tmp_path, kind
):
    trial = Trial(tmp_path / "disk", kind, thorough=True).run()
    assert len(trial.images) > 15
    assert not list((tmp_path / "disk").rglob("*.mcc"))
    for index, (files, allowed) in enumerate(trial.images[:: 4 if kind == "oversized" else 1]):
        for path, data in files.items():
            (tmp_path / f"{index}{path}").parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / f"{index}{path}").write_bytes(data)
        if kind != "alpha" and "/w/craton.dat" not in files:
            craton.World.create(tmp_path / str(index) / "w", generator="void").close()
            continue
        with craton.World.open(tmp_path / str(index) / "w") as world:
            for cx, cz in set(allowed) - set(LEVEL_FILES):
                name = world.get_block(cx * 16, 0, cz * 16).name.removeprefix("minecraft:")
                assert (None if name == "air" else name) in allowed[cx, cz]


FAULTS = {
    "full": (errno.ENOSPC, {"create", "write", "sync", "rename", "make_folder"}),
    "failing": (errno.EIO, None),
    "short": ("short", {"read", "write"}),
    "killed": ("killed", {"create", "write", "sync", "rename", "make_folder"}),
}


@pytest.mark.parametrize("name", FAULTS)
@pytest.mark.parametrize("kind", ["native", "alpha"])
def test_after_a_fault_at_any_call_the_caller_is_told_and_a_later_save_holds(tmp_path, kind, name):
    fault, names = FAULTS[name]
    calls = Trial(tmp_path / "disk", kind).run().calls
    struck = [index for index, call in enumerate(calls) if names is None or call.name in names]
    assert len(struck) > 5
    for index in struck:
        trial = Trial(tmp_path / "disk", kind, (index, fault)).run()
        if fault == "short":
            assert not trial.errors
        elif fault != "killed" and calls[index].name in ("write", "sync", "rename"):
            assert len(trial.errors) == 1, calls[index]


def breaks_without(root, kind, sync, calls):
    """Some syncs matter only to a writer that follows one that was killed."""
    kills = [(index, "killed") for index, call in enumerate(calls) if call.name == "sync"]
    for fault in [(None, None), *reversed(kills)]:
        try:
            Trial(root, kind, fault, skipped_sync=sync).run()
        except BrokenPromiseError:
            return True
    return False


@pytest.mark.parametrize("kind", ROUNDS)
def test_without_any_one_sync_a_crash_loses_something(tmp_path, kind):
    calls = Trial(tmp_path / "disk", kind).run().calls
    syncs = {call for call in calls if call.name == "sync"}
    if kind == "oversized":
        syncs = {call for call in syncs if ".mcc" in str(call)}
    assert len(syncs) >= 2
    needless = [sync for sync in syncs if not breaks_without(tmp_path / "disk", kind, sync, calls)]
    assert needless == []


def test_a_crash_before_or_after_a_rollback_leaves_the_last_save(tmp_path):
    """The edit outgrows the cache, which also has some new land stored early."""
    (tmp_path / "disk").mkdir()
    side = 26 * 16
    with craton.World.create(tmp_path / "disk" / "w", generator="void", height=16) as world:
        world.fill(np.s_[0:side, :, 0:side], "stone")
    saved = (tmp_path / "disk" / "w" / "region" / "r.0.0.mca").read_bytes()
    calls = []

    def crash(call):
        calls.append(call)
        for choose in WORST_CRASHES if call.name == "sync" else []:
            files = disk.tree.files_after_crash(choose)
            assert files["/w/region/r.0.0.mca"] == saved
            assert read_time(files, "craton.dat") == 0

    with Disk(tmp_path / "disk", crash) as disk:
        world = craton.World.open(tmp_path / "disk" / "w", "r+", cache_mb=1, threads=1)
        world.time = 3
        world.generate((cx, -9) for cx in range(4))
        ids = [world.states.id(name) for name in ("dirt", "sand")]
        world.blocks[0:side, :, 0:side] = np.random.default_rng(1).choice(ids, (side, 16, side))
        world.rollback()
        world.close()
    assert any(call.name == "write" and "spill" in call.place for call in calls)
    world = craton.World.open(tmp_path / "disk" / "w")
    assert world.count_blocks() == {"minecraft:stone": side * side * 16}
    assert len(world.chunks()) == 26 * 26 + 4
