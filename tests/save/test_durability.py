"""The order of writes and syncs, on which surviving a power cut depends."""

import os
import subprocess
import sys

import pytest

import craton
from support import NATIVE, anvil

SAVE_UNTIL_IT_WORKS = """
import os, sys, craton
world = craton.World.open(sys.argv[1], "r+")
world.set_block(int(sys.argv[2]), 70, 0, "bricks")
try:
    world.save()
except craton.StorageError:
    print("failed . 0 0", flush=True)
    world.save()
os._exit(0)
"""
REGION = "./region/r.0.0.mca"
LEVEL = ["write ./level.dat.tmp", "sync ./level.dat.tmp", "rename ./level.dat", "sync ."]


@pytest.fixture
def folder(tmp_path):
    with craton.World.create(tmp_path, generator="flat") as world:
        world.generate([(0, 0)])
    return tmp_path.resolve()


def spy_on_a_save(folder, x=0, failing_sync=0):
    """Each call as (what and where, offset)."""
    environment = os.environ | {
        "LD_PRELOAD": f"{os.environ.get('LD_PRELOAD', '')} libio_spy.so",
        "LD_LIBRARY_PATH": f"{NATIVE}:{os.environ.get('LD_LIBRARY_PATH', NATIVE)}",
        "IO_SPY_FOLDER": str(folder),
        "IO_SPY_FAILING_SYNC": str(failing_sync),
    }
    command = [sys.executable, "-c", SAVE_UNTIL_IT_WORKS, folder, str(x)]
    lines = subprocess.check_output(command, env=environment, text=True).splitlines()
    return [(line.rsplit(" ", 2)[0], int(line.split()[2])) for line in lines]


def region_writes(calls):
    return [offset for call, offset in calls if call == f"write {REGION}"]


def test_a_chunk_is_synced_into_free_sectors_before_the_header_points_at_it(folder):
    old_start, old_size = anvil.location(folder, 0, 0)
    calls = spy_on_a_save(folder)
    sync, write = f"sync {REGION}", f"write {REGION}"
    assert [call for call, _ in calls] == [sync, write, sync, write, sync, "sync ./region", *LEVEL]
    assert region_writes(calls) == [old_start + old_size, 0]


def test_a_new_region_file_is_durable_before_it_is_used(folder):
    new = "./region/r.1.0.mca"
    calls = [call for call, _ in spy_on_a_save(folder, x=600)]
    assert calls[:4] == [f"write {new}.tmp", f"sync {new}.tmp", f"rename {new}", "sync ./region"]


@pytest.mark.parametrize("failing_sync", range(1, 7))
def test_after_any_failed_sync_the_next_save_writes_again_and_spares_the_old_chunk(
    folder, failing_sync
):
    old_start, _ = anvil.location(folder, 0, 0)
    calls = spy_on_a_save(folder, failing_sync=failing_sync)
    retry = calls[calls.index(("failed .", 0)) :]
    assert len(region_writes(retry)) == 2
    header_was_synced = failing_sync > 3
    assert header_was_synced or old_start not in region_writes(calls)
    assert craton.World.open(folder).get_block(0, 70, 0).name == "minecraft:bricks"
