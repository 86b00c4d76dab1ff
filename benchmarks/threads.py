"""How bulk work speeds up with threads, by the clock: threads.py [THREADS]..."""

import os
import sys
import tempfile
import time
from collections.abc import Callable

import craton

ROUNDS = 3
SIDE = 96  # chunks
CACHE_MB = 2048  # enough for them all


def seconds_of(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def run_round(threads: int) -> dict[str, float]:
    """The seconds that each kind of work takes."""
    chunks = [divmod(index, SIDE) for index in range(SIDE**2)]
    seconds = {}
    with tempfile.TemporaryDirectory() as folder:
        with craton.World.create(
            folder, seed=1, threads=threads, cache_mb=CACHE_MB, progress=False
        ) as world:
            world.pack_findings()  # loading the textures is no part of the work
            seconds["generate"] = seconds_of(lambda: world.generate(chunks))
            seconds["mesh"] = seconds_of(lambda: world.mesh(chunks))
            seconds["save"] = seconds_of(world.save)
        with craton.World.open(folder, threads=threads, progress=False) as world:
            world.pack_findings()
            seconds["count"] = seconds_of(world.count_blocks)
            seconds["map"] = seconds_of(lambda: world.map(stride=1, shade=False))
    return seconds


def measure(threads: int) -> dict[str, float]:
    """The best microseconds for one chunk."""
    rounds = [run_round(threads) for _ in range(ROUNDS)]
    return {name: min(times[name] for times in rounds) * 1e6 / SIDE**2 for name in rounds[0]}


def main(counts: list[int]) -> None:
    alone = measure(1)
    print("\nMicroseconds a chunk, and the speed against one thread")
    print("Threads" + "".join(f"{name:>16}" for name in alone))
    for threads in [1, *counts]:
        times = alone if threads == 1 else measure(threads)
        cells = (f"{times[name]:9.1f} {alone[name] / times[name]:5.1f}x" for name in alone)
        print(f"{threads:7}" + "".join(cells), flush=True)


if __name__ == "__main__":
    cores = len(os.sched_getaffinity(0))
    main([int(word) for word in sys.argv[1:]] or [n for n in (2, 4, 8, 16, 32) if n <= cores])
