"""Edits and deletions in Minecraft's own worlds, on a disk that loses power or fails."""

import errno
import functools
import random
import shutil

import numpy as np
import pytest

import craton
from support import minecraft
from support.disk import WORST_CRASHES, Disk

pytestmark = pytest.mark.integration

CHUNKS = [(-1, 0), (0, 0), (1, 0), (2, 0)]  # in two regions


def edit(world):
    world.set_block(0, 16, 8, "torch")
    world.set_block(-2, 16, 8, "bell")


def delete(world):
    world.delete_chunks([(-1, 0), (1, 0)])


@functools.cache
def meaning(record):
    return minecraft.parse((None, record)).snbt()


def contents(files):
    return {key: meaning(record) for key, (_, record) in minecraft.records_in(files).items()}


def files_in(root):
    return {f"/{path.relative_to(root)}": path.read_bytes() for path in root.rglob("*.mca")}


@pytest.fixture
def original(tmp_path):
    folder = tmp_path / "original" / "w"
    minecraft.write_world(folder, radius=0, chunks={key: minecraft.chunk(*key) for key in CHUNKS})
    cows = {key: minecraft.entity_record(*key, "cow") for key in CHUNKS}
    minecraft.write_records(folder, "entities", cows)
    return folder.parent


def run(original, change, before):
    """Saves until it succeeds. Returns the disk, and the errors on the way."""
    root = original.with_name("disk")
    shutil.rmtree(root, ignore_errors=True)
    shutil.copytree(original, root)
    world = craton.World.open(root / "w", "r+", threads=1)
    change(world)
    errors = []
    with Disk(root, lambda call: before(call, disk)) as disk:
        for _ in range(2):
            try:
                world.save()
                break
            except craton.StorageError as error:
                errors.append(error)
    world.close(save=False)
    return disk, errors


def crashes(disk):
    tear = random.Random(0)
    for choose in [*WORST_CRASHES, lambda key, versions: tear.choice(versions)]:
        yield contents(disk.tree.files_after_crash(choose))


@pytest.mark.parametrize("change", [edit, delete])
def test_a_crash_leaves_each_record_old_or_new_and_a_save_that_returned(original, change):
    old = contents(files_in(original))
    images = []

    def crash(call, disk):
        if call.name in ("sync", "write", "rename", "remove"):
            images.extend(crashes(disk))

    disk, _ = run(original, change, crash)
    new = contents(files_in(original.with_name("disk")))
    assert new != old
    assert all(image == new for image in crashes(disk))
    assert any(image not in (old, new) for image in images)
    for image in images:
        assert all(image.get(key) in (old.get(key), new.get(key)) for key in {*old, *new, *image})
        # No entity outlives its land, and no bell is there before its point of interest.
        assert all(("region", *key[1:]) in image for key in image)
        has_bell = "minecraft:bell" in image.get(("region", -1, 0), "")
        assert not has_bell or ("poi", -1, 0) in image


@pytest.mark.parametrize("fault", [errno.EIO, errno.ENOSPC])
@pytest.mark.parametrize("change", [edit, delete])
def test_after_a_fault_at_any_call_the_next_save_finishes_the_work(original, change, fault):
    calls = []
    run(original, change, lambda call, disk: calls.append(call))
    expected = files_in(original.with_name("disk"))
    writes = {"create", "write", "sync", "rename", "remove", "make_folder"}
    struck = [i for i, call in enumerate(calls) if fault == errno.EIO or call.name in writes]
    assert len(struck) > 10
    for index in struck:
        countdown = iter(range(index, -10_000, -1))
        disk, errors = run(
            original, change, lambda *_, left=countdown: None if next(left) else fault
        )
        assert len(errors) == 1 or calls[index].name not in writes, calls[index]
        for choose in WORST_CRASHES:
            assert_same_world(disk.tree.files_after_crash(choose), expected)


def assert_same_world(files, expected):
    """The light may be stored in other sections, but must read the same."""
    found, wanted = minecraft.records_in(files), minecraft.records_in(expected)
    assert found.keys() == wanted.keys()
    for key in found:
        if found[key][1] == wanted[key][1]:
            continue
        first, second = minecraft.parse(found[key]), minecraft.parse(wanted[key])
        assert all(path.endswith("Light") for path in minecraft.differences(first, second))
        for name in ("SkyLight", "BlockLight"):
            levels = [minecraft.light(each, name, range(64)) for each in (first, second)]
            assert np.array_equal(*levels)
