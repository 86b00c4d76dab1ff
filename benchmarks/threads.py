"""How bulk work speeds up with threads, by the clock: threads.py [THREADS]..."""

import os
import random
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import craton

ROUNDS = 3
SIDE = 96  # chunks
CACHE_MB = 2048  # enough for them all
CALLERS = 64
VISITS = 10  # by each caller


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
            seconds["map"] = seconds_of(world.map)
            seconds["map, stride 4"] = seconds_of(lambda: world.map(stride=4))
    return seconds


def measure(threads: int) -> dict[str, float]:
    """The best microseconds for one chunk."""
    rounds = [run_round(threads) for _ in range(ROUNDS)]
    return {name: min(times[name] for times in rounds) * 1e6 / SIDE**2 for name in rounds[0]}


def visit_places(world: craton.World, seed: int) -> None:
    places = random.Random(seed)
    for _ in range(VISITS):
        x, z = places.randrange(-500, 500), places.randrange(-500, 500)
        world.set_block(x, 100, z, "stone")
        world.sky_light[x : x + 20, 50:70, z : z + 20]
        world.mesh([(x >> 4, z >> 4)])


def time_callers(cache_mb: int) -> float:
    """The seconds for many Python threads to edit, read and mesh one world, and to save it."""
    start = time.perf_counter()
    with (
        tempfile.TemporaryDirectory() as folder,
        craton.World.create(
            folder, seed=1, threads=CALLERS, cache_mb=cache_mb, progress=False
        ) as world,
        ThreadPoolExecutor(CALLERS) as pool,
    ):
        list(pool.map(visit_places, [world] * CALLERS, range(CALLERS)))
    return time.perf_counter() - start


def main(counts: list[int]) -> None:
    alone = measure(1)
    print("\nMicroseconds a chunk, and the speed against one thread")
    print("Threads" + "".join(f"{name:>16}" for name in alone))
    for threads in [1, *counts]:
        times = alone if threads == 1 else measure(threads)
        cells = (f"{times[name]:9.1f} {alone[name] / times[name]:5.1f}x" for name in alone)
        print(f"{threads:7}" + "".join(cells), flush=True)
    for cache_mb in (CACHE_MB, 1):
        print(f"{CALLERS} callers, cache_mb={cache_mb}: {time_callers(cache_mb):.2f} s")


if __name__ == "__main__":
    cores = len(os.sched_getaffinity(0))
    main([int(word) for word in sys.argv[1:]] or [n for n in (2, 4, 8, 16, 32) if n <= cores])
