"""Time ``craton-pack convert`` and ``merge`` on 16-pixel packs: convert_packs.py [SAMPLES_FOLDER]

It also compares ``--optimize`` with oxipng's defaults, which may write greyscale.
"""

import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import oxipng

import craton
from craton.packs._optimize import optimize

ROUNDS = 5
BUILT_IN = Path(craton.__file__).parent / "_native" / "assets" / "pack.zip"
SAMPLES = ("pixel-perfection-ce", "pixel-perfection-1.11", "refi-luanti", "isabella-terrain")
OTHER_VERSIONS = ("1.16.5", "latest")


def seconds(*arguments: str | Path) -> float:
    """By the clock, for a new process, as a pipeline would run it."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "craton._commands.pack", *arguments]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def one_round(packs: dict[str, Path]) -> dict[str, float]:
    times = {"starting up": seconds("--version")}
    with tempfile.TemporaryDirectory() as folder:

        def run(label: str, *arguments: str | Path, suffix: str = ".zip") -> Path:
            target = Path(folder, f"{len(times)}{suffix}")
            times[label] = seconds(*arguments, target)
            return target

        converted = []
        for name, pack in packs.items():
            converted.append(run(f"{name} to a zip", "convert", pack))
            run(f"{name} to a folder", "convert", pack, suffix="")
            run(f"{name}, optimized", "convert", "--optimize", pack)
            for version in OTHER_VERSIONS:
                run(f"{name} for {version}", "convert", "--lossy", "--minecraft", version, pack)
        run("merging all, converted already", "merge", *converted)
        run("merging all", "merge", "--lossy", *packs.values())
    return times


def compare_with_oxipng(packs: dict[str, Path]) -> None:
    """oxipng takes one file at a time here, as a loop in a build script would give them."""
    print(f"\n{'PNGs, in bytes':36}{'before':>11}{'--optimize':>11}{'/ oxipng':>10}{'time /':>8}")
    for name, pack in packs.items():
        with zipfile.ZipFile(pack) as archive:
            pngs = {path: archive.read(path) for path in archive.namelist() if path[-4:] == ".png"}
        start = time.perf_counter()
        _, report = optimize(pngs)
        middle = time.perf_counter()
        theirs = sum(len(oxipng.optimize_from_memory(png, strip="all")) for png in pngs.values())
        time_ratio = (middle - start) / (time.perf_counter() - middle)
        before, after = report["bytes_before"], report["bytes_after"]
        print(f"{name:36}{before:11,}{after:11,}{after / theirs:10.3f}{time_ratio:8.2f}")


def main(samples: str = "") -> None:
    packs = {name: Path(samples, "packs", f"{name}.zip") for name in SAMPLES}
    packs = {"built-in": BUILT_IN} | {name: path for name, path in packs.items() if path.exists()}
    rounds = [one_round(packs) for _ in range(ROUNDS)]
    start_up = min(times["starting up"] for times in rounds)
    print(f"{'craton-pack, in seconds':36}{'best':>7}{'median':>8}{'/ start-up':>12}")
    for name in rounds[0]:
        times = [times[name] for times in rounds]
        best = min(times)
        print(f"{name:36}{best:7.2f}{statistics.median(times):8.2f}{best / start_up:12.1f}")
    compare_with_oxipng(packs)


if __name__ == "__main__":
    main(*sys.argv[1:])
