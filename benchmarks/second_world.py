"""What a world or a structure costs from Python, once the process has loaded the content."""

import time
from collections.abc import Callable

import craton

ROUNDS = 100
STRUCTURES = 100  # in a round, since one is too quick for the clock


def time_worlds(use: Callable[[craton.World], object]) -> list[float]:
    """Each round has another seed, so no round reuses the last one's terrain."""
    rounds = []
    with craton.World.create() as first:
        use(first)
        for seed in range(1, ROUNDS + 1):
            start = time.perf_counter()
            with craton.World.create(seed=seed) as world:
                use(world)
                rounds.append((time.perf_counter() - start) * 1e6)
    return rounds


def time_structures() -> list[float]:
    craton.Structure.create((1, 1, 1))
    rounds = []
    for _ in range(ROUNDS):
        start = time.perf_counter()
        for _ in range(STRUCTURES):
            craton.Structure.create((1, 1, 1))
        rounds.append((time.perf_counter() - start) * 1e6 / STRUCTURES)
    return rounds


def measure() -> dict[str, list[float]]:
    """Microseconds, for each round."""
    return {
        "second.mesh": time_worlds(lambda world: world.mesh([(0, 0)])),
        "second.map": time_worlds(lambda world: world.map((0, 0, 16, 16))),
        "second.game": time_worlds(craton.Game),
        "second.structure": time_structures(),
    }
