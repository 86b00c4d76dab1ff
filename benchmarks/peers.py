"""Other engines' own programs, timed where they are installed."""

import json
import os
import re
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

ROUNDS = 3
AMULET_PYTHON = Path(__file__).parents[1] / "build" / "amulet" / "bin" / "python"
AMULET_CHUNKS = 60
CHUNK_VOXELS = 32768

# Two layers of its 80-node mapchunks, from y -32 to 127, which hold the surface and the caves.
MINETEST_MOD = """
local voxels = 0
minetest.register_on_generated(function() voxels = voxels + 80 ^ 3 end)
minetest.after(0, function()
    local start = os.clock()
    local low, high = vector.new(-192, -32, -192), vector.new(207, 127, 207)
    minetest.emerge_area(low, high, function(_, _, remaining)
        if remaining > 0 then return end
        print(("measured %f %d"):format(os.clock() - start, voxels))
        minetest.request_shutdown()
    end)
end)
"""
MINETEST_SETTINGS = """
bind_address = 127.0.0.1
ipv6_server = false
server_announce = false
mg_name = v7
fixed_map_seed = 1
num_emerge_threads = 1
"""

# The first chunk loads its tables of translations, and is not timed.
AMULET_COUNT = """
import collections, json, sys, time, amulet, numpy
level = amulet.load_level(sys.argv[1])
places = sorted(level.all_chunk_coords("minecraft:overworld"))
first, *places = places[:: max(len(places) // int(sys.argv[2]), 1)]
level.get_chunk(*first, "minecraft:overworld")
counts = collections.Counter()
start = time.process_time()
for place in places:
    blocks = level.get_chunk(*place, "minecraft:overworld").blocks
    for y in blocks.sub_chunks:
        sums = numpy.bincount(blocks.get_sub_chunk(y).ravel())
        counts.update({index: sums[index] for index in sums.nonzero()[0]})
seconds = time.process_time() - start
assert len(counts) > 2
print(json.dumps(seconds / len(places) * 1e6))
"""


def free_port() -> int:
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def minetest_round(server: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        mod = Path(folder, "world", "worldmods", "measure")
        mod.mkdir(parents=True)
        (mod / "init.lua").write_text(MINETEST_MOD)
        Path(folder, "world", "world.mt").write_text("gameid = minetest\nbackend = dummy\n")
        Path(folder, "settings").write_text(f"{MINETEST_SETTINGS}port = {free_port()}\n")
        command = [server, "--world", "world", "--config", "settings", "--logfile", "log"]
        output = subprocess.run(
            command,
            cwd=folder,
            env=os.environ | {"HOME": folder},
            capture_output=True,
            text=True,
            timeout=300,
        )
    found = re.search(r"measured (\S+) (\d+)", output.stdout)
    if not found:
        raise SystemExit(f"Minetest measured nothing:\n{output.stderr}")
    return float(found[1]) / int(found[2]) * CHUNK_VOXELS * 1e6


def minetest() -> list[float]:
    """Microseconds of CPU time to generate and light 32,768 voxels."""
    server = shutil.which("minetestserver", path=f"{os.environ['PATH']}:/usr/games")
    return [minetest_round(server) for _ in range(ROUNDS)] if server else []


def amulet_round(world: Path) -> float:
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copytree(world, Path(folder, "world"))  # it writes a lock
        command = [AMULET_PYTHON, "-c", AMULET_COUNT, copy, str(AMULET_CHUNKS)]
        output = subprocess.check_output(
            command, cwd=folder, env=os.environ | {"HOME": folder}, stderr=subprocess.DEVNULL
        )
    return float(json.loads(output.splitlines()[-1]))


def amulet(world: Path) -> list[float]:
    """Microseconds of CPU time to count a chunk's blocks."""
    return [amulet_round(world) for _ in range(ROUNDS)] if AMULET_PYTHON.exists() else []
