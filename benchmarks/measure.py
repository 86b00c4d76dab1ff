"""Takes every measurement. Times are lists of microseconds, with one for each round."""

import json
import os
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import craton
import peers

NATIVE = Path(craton.__file__).parent / "_native"
STARTS = 5
STAND_IN_SIDE = 8
SOFTWARE = {"LIBGL_ALWAYS_SOFTWARE": "1"}


@dataclass
class Results:
    has_samples: bool
    kernels: str = ""
    microseconds: dict[str, list[float]] = field(default_factory=dict)
    facts: dict[str, float] = field(default_factory=dict)
    flights: dict[str, dict[str, Any]] = field(default_factory=dict)


def find_worlds(samples: Path, spare: Path) -> tuple[Path, Path, bool]:
    """The Alpha world, the Anvil one, and whether they are the samples."""
    alpha, anvil = samples / "worlds" / "alpha-obiwac", samples / "worlds" / "anvil-1.18.1"
    if alpha.is_dir() and anvil.is_dir():
        return alpha, anvil, True
    with craton.World.create(spare, seed=1, height=128) as world:
        world.generate(divmod(index, STAND_IN_SIDE) for index in range(STAND_IN_SIDE**2))
    return spare, spare, False


def time_engine(results: Results, alpha: Path, anvil: Path, *options: str) -> None:
    report = json.loads(subprocess.check_output([NATIVE / "benchmark", alpha, anvil, *options]))
    results.kernels = report["kernels"]
    results.microseconds |= report["microseconds"]
    results.facts |= report["facts"]


def time_peers(results: Results, anvil: Path) -> None:
    times = {"minetest": peers.minetest(), "amulet": peers.amulet(anvil)}
    results.microseconds |= {name: rounds for name, rounds in times.items() if rounds}


def fly(seconds: float, options: str = "", **environment: str) -> dict[str, Any]:
    command = [NATIVE / "craton", f"--benchmark={seconds}", *options.split()]
    return dict(json.loads(subprocess.check_output(command, env=os.environ | environment)))


def time_starts(results: Results, name: str, **environment: str) -> str:
    """Gives the renderer's name."""
    starts = [fly(1, **environment) for _ in range(STARTS)]
    results.microseconds[name] = [start["first_frame_seconds"] * 1e6 for start in starts]
    return str(starts[0]["renderer"])


def time_game(results: Results) -> None:
    renderer = time_starts(results, "first_frame", MESA_SHADER_CACHE_DISABLE="true")
    time_starts(results, "first_frame.cached")
    software = fly(20, "--size 1280x720 --distance 8", **SOFTWARE)
    if "llvmpipe" in software["renderer"]:  # NVIDIA's driver ignores the variable
        results.flights["software"] = software
    # Long enough for the thousand frames that a 99.9th percentile needs.
    results.flights["distance 16"] = fly(100, "--size 1280x720 --distance 16")
    if "llvmpipe" not in renderer:
        results.flights["gpu"] = fly(20, "--size 1920x1080 --distance 32 --set preset=high")
