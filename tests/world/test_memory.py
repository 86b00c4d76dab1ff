"""Memory while a world is scanned, generated and edited, measured in a process of its own."""

import subprocess
import sys

import numpy as np
import pytest
from nbtlib import ByteArray

import craton
from support import layouts

pytestmark = pytest.mark.tooling  # the sanitizers keep freed memory

PEAK = """
import sys, craton
path, side = sys.argv[1], int(sys.argv[2])
{}
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""
WORK = {
    "generate": """with craton.World.create(path, height=96, cache_mb=16) as world:
    world.generate((x, z) for x in range(side) for z in range(32))""",
    "scan": """counts = craton.World.open(path).count_by_height()
assert counts["minecraft:bedrock"][0] == side * 8192""",
    "edit": """with craton.World.open(path, "r+", cache_mb=16) as world:
    assert world.replace(None, "bedrock", "stone") > side * 8192""",
}


def peak_mb(work, folder, side):
    command = [sys.executable, "-c", PEAK.format(WORK[work]), folder / str(side), str(side)]
    return int(subprocess.check_output(command)) / 1024


def test_a_larger_world_takes_no_more_memory_to_generate_scan_or_edit(tmp_path):
    """The 1,536 more chunks would take 70 MB."""
    for work in WORK:
        assert peak_mb(work, tmp_path, 88) < peak_mb(work, tmp_path, 40) + 15, work


ZLIB, UNCOMPRESSED = 2, 3
GROWTH = """
import sys, numpy as np, craton
def megabytes(key):
    return int(open("/proc/self/status").read().split(key + ":")[1].split()[0]) / 1024
path = sys.argv[1]
{}
before = megabytes("VmRSS")
{}
print(megabytes("VmHWM") - before)
"""


def growth_mb(folder, preparation, work):
    command = [sys.executable, "-c", GROWTH.format(preparation, work), folder]
    return float(subprocess.check_output(command))


def write_heavy_chunks(folder, places, cargo, compression):
    """A world of one section's height, in which each of these chunks has a large tag."""
    craton.World.create(folder, generator="void", height=16).close()
    tag = ByteArray(np.frombuffer(cargo, np.int8))
    chunks = {place: layouts.chunk(*place, Cargo=tag) for place in places}
    layouts.write_region(folder, {at: layouts.record(chunks[at], compression) for at in chunks})


def test_a_save_holds_little_beyond_the_cache_however_badly_its_chunks_compress(tmp_path):
    cargo = np.random.default_rng(1).bytes(2**18)
    write_heavy_chunks(tmp_path / "w", np.ndindex(14, 14), cargo, UNCOMPRESSED)  # 49 MB
    edit = """world = craton.World.open(path, "r+", cache_mb=56, threads=2)
world.blocks[0:224:16, 5, 0:224:16] = "dirt"
"""
    assert growth_mb(tmp_path / "w", edit, "world.close()") < 35
    with craton.World.open(tmp_path / "w") as world:
        assert world.count_blocks()["minecraft:dirt"] == 196
    assert (tmp_path / "w" / "region" / "r.0.0.mca").stat().st_size > 196 * len(cargo)


def test_heavy_chunks_are_evicted_in_time_from_a_cache_of_many_light_ones(tmp_path):
    write_heavy_chunks(tmp_path / "w", np.ndindex(32, 32), bytes(2**17), ZLIB)  # 128 MB
    light = """world = craton.World.open(path, cache_mb=32, threads=2)
world.blocks[-2048:0:16, 0, -2048:0:16]
"""
    assert growth_mb(tmp_path / "w", light, "world.blocks[0:512:16, 0, 0:512:16]") < 90


def test_counting_many_states_takes_little_memory_on_each_of_many_threads(tmp_path):
    """The table of 2,000 states at 1,024 heights takes 16 MB, so 32 of them would take 500."""
    scatter = """world = craton.World.create(generator="void", height=1024, threads=16)
states = np.random.default_rng(1).integers(1, 2000, (128, 1024), np.uint16)
world.blocks[0:2048:16, 0, 0:1024] = states
"""
    count = """counts = world.count_blocks()
assert sum(counts.values()) == 128 * 1024"""
    assert growth_mb(tmp_path, scatter, count) < 300


FILL = """
import resource, craton
world = craton.World.create(generator="void", cache_mb=1, threads=1)
mapped = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (3 * mapped, 3 * mapped))
try:
    world.blocks[0:10**7, ::16, 0:10**7:16] = "stone"
except MemoryError as error:
    print(error, world.get_block(0, 0, 0))
"""


def test_an_edit_that_would_fill_all_memory_raises_and_the_world_goes_on():
    environment = {"OPENBLAS_NUM_THREADS": "1"}
    output = subprocess.check_output([sys.executable, "-c", FILL], env=environment, text=True)
    assert output.endswith(
        "save the world to a folder, so that they can be dropped minecraft:air\n"
    )


def test_a_search_that_would_fill_all_memory_raises_and_the_world_goes_on():
    script = FILL.replace('world.blocks[0:10**7, ::16, 0:10**7:16] = "stone"', "world.find(*AIR)")
    command = [sys.executable, "-c", 'AIR = "air", (0, 0, 10**7, 10**7)' + script]
    output = subprocess.check_output(command, env={"OPENBLAS_NUM_THREADS": "1"}, text=True)
    assert output.endswith("search a part at a time, or count them minecraft:air\n")
