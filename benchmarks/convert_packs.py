"""Time ``craton-pack convert`` on complete 16-pixel packs: convert_packs.py [SAMPLES_FOLDER]"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import craton

ROUNDS = 5
BUILT_IN = Path(craton.__file__).parent / "_native" / "assets" / "pack.zip"
SAMPLES = ("pixel-perfection-ce", "pixel-perfection-1.11", "refi-luanti", "isabella-terrain")


def seconds(*arguments: str | Path) -> float:
    """By the clock, for a new process, as a pipeline would run it."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "craton._commands.pack", *arguments]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def one_round(packs: dict[str, Path]) -> dict[str, float]:
    times = {"starting up": seconds("--version")}
    with tempfile.TemporaryDirectory() as folder:
        for name, pack in packs.items():
            times[f"{name} to a zip"] = seconds("convert", pack, Path(folder, f"{name}.zip"))
            times[f"{name} to a folder"] = seconds("convert", pack, Path(folder, name))
    return times


def main(samples: str = "") -> None:
    packs = {name: Path(samples, "packs", f"{name}.zip") for name in SAMPLES}
    packs = {"built-in": BUILT_IN} | {name: path for name, path in packs.items() if path.exists()}
    rounds = [one_round(packs) for _ in range(ROUNDS)]
    start_up = min(times["starting up"] for times in rounds)
    print(f"{'craton-pack convert, in seconds':36}{'best':>7}{'median':>8}{'/ start-up':>12}")
    for name in rounds[0]:
        times = [times[name] for times in rounds]
        best = min(times)
        print(f"{name:36}{best:7.2f}{statistics.median(times):8.2f}{best / start_up:12.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
