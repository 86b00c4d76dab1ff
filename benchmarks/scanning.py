"""How the time and the memory of a scan grow with the world."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import craton

ROUNDS = 3
SIZES = (4096, 40960)  # in chunks
WIDTH = 64  # chunks
SCANS = {
    "count_blocks": lambda world: sum(world.count_blocks().values()),
    "map": lambda world: world.map(stride=4).size,
}


def scan(folder: str, name: str) -> None:
    """Runs in a new process, so that its peak of memory is its own."""
    with craton.World.open(folder, progress=False) as world:
        world.pack_findings()  # loading the textures is no part of a scan
        start = time.perf_counter()
        size = SCANS[name](world)
        seconds = time.perf_counter() - start
    peak_kb = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
    print(json.dumps([seconds, peak_kb / 1024, size]))


def measure(folder: Path, name: str) -> list[float]:
    return json.loads(subprocess.check_output([sys.executable, __file__, folder, name]))


def measure_scans() -> dict[str, dict[int, list[float]]]:
    """For each scan and size, the seconds, megabytes and result of its best round."""
    with tempfile.TemporaryDirectory() as temporary:
        folders = {size: Path(temporary, str(size)) for size in SIZES}
        for size, folder in folders.items():
            with craton.World.create(folder, seed=1, cache_mb=256) as world:
                world.generate(divmod(index, WIDTH) for index in range(size))
        return {
            name: {size: min(measure(folders[size], name) for _ in range(ROUNDS)) for size in SIZES}
            for name in SCANS
        }


if __name__ == "__main__":
    scan(*sys.argv[1:])
