"""Memory while a world is scanned, generated and edited, measured in a process of its own."""

import subprocess
import sys

import pytest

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
