"""Worlds share content and threads, and none can tell."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import craton

SETTLING_SECONDS = 3.1  # a pack that has changed more lately is never shared


def run(script):
    return subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True, timeout=100
    ).stdout.split()


def test_a_thousand_worlds_add_no_threads_and_little_memory():
    threads, kilobytes, left = run("""
import os, numpy, craton  # numpy starts threads of its own
threads = lambda: len(os.listdir("/proc/self/task"))
def private():
    return next(int(line.split()[1]) for line in open("/proc/self/status") if "RssAnon" in line)
def small():
    world = craton.World.create(generator="flat", threads=3)
    world.set_block(0, 70, 0, "stone")
    return world
at_start = threads()
worlds = [small()]
before = threads(), private()
worlds += [small() for _ in range(1000)]
print(threads() - before[0], (private() - before[1]) // 1000)
for world in worlds:
    world.close()
print(threads() - at_start)
""")
    assert (threads, left) == ("0", "0")
    assert int(kilobytes) < 200


def test_the_writer_thread_starts_with_the_first_write(tmp_path):
    assert run(f"""
import os, numpy, craton  # numpy starts threads of its own
threads = lambda: len(os.listdir("/proc/self/task"))
before = threads()
world = craton.World.create(generator="flat", threads=1)
world.set_block(0, 70, 0, "stone")
print(threads() - before)
world.save({str(tmp_path)!r})
print(threads() - before)
""") == ["0", "1"]


def test_unknown_states_and_biomes_stay_with_the_world_that_met_them():
    first, second = (craton.World.create(generator="void") for _ in range(2))
    structure = craton.Structure.create((1, 1, 1))
    defined = len(second.states)
    assert first.states._declare("mod:thing") == defined
    assert structure.states._declare("mod:other") == defined
    assert len(second.states) == len(craton.Structure.create((1, 1, 1)).states) == defined
    with pytest.raises(ValueError, match="no block"):
        second.states.id("mod:thing")


def test_a_generators_colours_stay_with_its_world():
    def tints(**options):
        world = craton.World.create(seed=1, **options)
        return np.unique(world.mesh([(0, 0)]).tints.reshape(-1, 3), axis=0).tolist()

    usual = tints()
    names = craton.World.create().settings["biomes"]
    red = {
        "biomes": {name: {"grass_colour": "#ff0000", "water_colour": "#ff0000"} for name in names}
    }
    assert [1, 0, 0] in tints(settings=red)
    assert tints() == usual
    assert [1, 0, 0] not in usual


def test_a_pack_is_read_again_once_it_changes_and_each_world_hears_of_its_faults(tmp_path):
    block = tmp_path / "data/test/block/lamp.yml"
    model = tmp_path / "assets/minecraft/models/block/stone.json"
    for path, text in ((block, "emission: 7"), (model, "{")):
        path.parent.mkdir(parents=True)
        path.write_text(text)
    time.sleep(SETTLING_SECONDS)

    def open_world():
        world = craton.World.create(generator="void", packs=[tmp_path])
        world.set_block(0, 0, 0, "test:lamp")
        return world, int(world.block_light[0, 0, 0]), list(map(str, world.pack_findings()))

    def is_shared(first, second):
        meshes = [world.mesh([(0, 0)]) for world in (first, second)]
        names = [craton.lib.cr_mesh_texture_name(mesh._pointer, 0) for mesh in meshes]
        return names[0] == names[1]  # the same address, so the same atlas

    first, second = open_world(), open_world()
    assert is_shared(first[0], second[0])
    assert first[1:] == second[1:]
    assert any("stone.json" in finding for finding in second[2])

    times = os.stat(block)
    block.write_text("emission: 9")
    os.utime(block, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert open_world()[1] == 9
    time.sleep(SETTLING_SECONDS)
    assert open_world()[1] == 9
    assert first[0].block_light[0, 0, 0] == 7


def test_worlds_on_many_threads_get_what_each_would_alone():
    def quads(seed):
        with craton.World.create(seed=seed % 3, threads=1 + seed % 4) as world:
            return world.mesh([(0, 0), (1, 0)]).positions.tobytes()

    alone = [quads(seed) for seed in range(3)]
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(quads, range(48))) == alone * 16


def test_a_forked_child_makes_worlds_even_if_it_closes_every_file():
    assert run("""
import os, numpy, craton  # numpy starts threads of its own
parent = craton.World.create(seed=1, threads=3)
expected = parent.mesh([(0, 0)]).quad_count
for closes in (False, True):
    if os.fork() == 0:
        if closes:
            os.closerange(3, 256)
            files = [open("/dev/zero") for _ in range(20)]
        world = craton.World.create(seed=1, threads=3)
        print(world.mesh([(0, 0)]).quad_count == expected, flush=True)
        os._exit(0)
    os.wait()
""") == ["True", "True"]


def test_a_file_that_could_not_be_read_is_tried_again_by_the_next_world(tmp_path):
    pack = tmp_path / "here/pack"
    blockstate = pack / "assets/minecraft/blockstates/stone.json"
    blockstate.parent.mkdir(parents=True)
    blockstate.write_text('{"variants": {"": {"model": "minecraft:block/oak_fence_post"}}}')
    (pack / "pack.mcmeta").write_text('{"pack": {"pack_format": 34, "description": ""}}')
    time.sleep(SETTLING_SECONDS)
    world = craton.World.create(generator="void", packs=[pack])
    (tmp_path / "here").rename(tmp_path / "away")
    assert "cannot open" in str(world.pack_findings())
    (tmp_path / "away").rename(tmp_path / "here")
    assert not craton.World.create(generator="void", packs=[pack]).pack_findings()
