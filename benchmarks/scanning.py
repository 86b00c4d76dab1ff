"""How the time and the memory of a scan grow with the world: scanning.py [CHUNKS]"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import craton

ROUNDS = 3
GROWTH = 10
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


def main(chunks: int) -> None:
    sizes = (chunks, chunks * GROWTH)
    with tempfile.TemporaryDirectory() as temporary:
        folders = [Path(temporary, str(size)) for size in sizes]
        for size, folder in zip(sizes, folders, strict=True):
            with craton.World.create(folder, seed=1, cache_mb=256) as world:
                world.generate(divmod(index, WIDTH) for index in range(size))
        print(f"\nScanning {sizes[0]:,} and {sizes[1]:,} stored chunks, the best of {ROUNDS}")
        for name in SCANS:
            rounds = [[measure(folder, name) for folder in folders] for _ in range(ROUNDS)]
            small, large = (min(results) for results in zip(*rounds, strict=True))
            print(
                f"{name:14} {small[0]:.2f} s and {large[0]:.2f} s ({large[0] / small[0]:.1f}x, "
                f"for {large[2] / small[2]:.1f}x the result); {small[1]:.0f} MB and {large[1]:.0f} MB"
            )


if __name__ == "__main__":
    if len(sys.argv) == 3:
        scan(*sys.argv[1:])
    else:
        main(int(sys.argv[1]) if sys.argv[1:] else 4096)
