"""Time ``craton-pack``, and measure its memory, on packs that it builds: check_packs.py"""

import compileall
import io
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

import craton
from craton.packs._minecraft import release

ROUNDS, LARGE_ROUNDS = 5, 2  # memory varies less than time
FILE_COUNT, TARGET_SECONDS = 8000, 1.0
LARGE_COUNT, LARGE_SIDE, TARGET_TIMES_PIXELS = 208, 512, 2
OWN = "assets/minecraft"
TOOL = ("-m", "craton._commands.pack")
FIRST_PICTURE = """
import sys, craton
world = craton.World.create(generator="void", packs=sys.argv[1:])
world.set_block(0, 0, 0, "andesite")
world.render((0.5, 2, 0.5, 180, 90), (128, 128))
"""

Arguments = list[str | Path]
Files = Iterator[tuple[str, bytes | dict[str, object]]]


class Result(NamedTuple):
    best: float
    median: float
    peak_bytes: int


def picture(seed: int, width: int, height: int) -> bytes:
    """Sixteen colours at random, which compress about as well as painted ones."""
    random = np.random.default_rng(seed)
    palette = random.integers(0, 256, (16, 4), np.uint8) | np.uint8([0, 0, 0, 255])
    png = io.BytesIO()
    image = Image.fromarray(palette[random.integers(0, 16, (height, width))])
    image.save(png, "png", compress_level=1)
    return png.getvalue()


def sculpted_model(texture: str) -> dict[str, object]:
    """As a modelling program exports it."""
    sides = ("north", "east", "south", "west", "up", "down")
    elements = [
        {
            "from": [index, 0, 2.5],
            "to": [index + 2, 9.5, 14],
            "rotation": {"angle": 22.5 * (index % 2), "axis": "y", "origin": [8, 0, 8]},
            "faces": {side: {"uv": [index, 0, 12.5, 16], "texture": "#0"} for side in sides},
        }
        for index in range(8)
    ]
    display = {"gui": {"rotation": [30, 225, 0], "scale": [0.625] * 3}}
    return {
        "textures": {"0": texture, "particle": texture},
        "elements": elements,
        "display": display,
    }


def block_files(index: int, block: str, properties: dict[str, tuple[str, ...]]) -> Files:
    """A blockstate with a variant for each value of a property, two models and two textures."""
    names = [f"block/{block}_plain", f"block/{block}_worn"]
    keys = [f"{name}={value}" for name in list(properties)[:1] for value in properties[name]]
    options = [{"model": name, "y": 90} for name in names]
    yield f"{OWN}/blockstates/{block}.json", {"variants": dict.fromkeys(keys or [""], options)}
    for name in names:
        cube: dict[str, object] = {"parent": "block/cube_all", "textures": {"all": name}}
        yield f"{OWN}/models/{name}.json", sculpted_model(name) if index % 8 == 0 else cube
        is_animated = index % 25 == 0
        yield f"{OWN}/textures/{name}.png", picture(index, 16, 256 if is_animated else 16)
        if is_animated:
            yield f"{OWN}/textures/{name}.png.mcmeta", {"animation": {"frametime": 2}}


def item_files(index: int) -> Files:
    name = f"mine:item/item_{index}"
    yield f"assets/mine/items/item_{index}.json", {"model": {"type": "model", "model": name}}
    model: dict[str, object] = {"parent": "item/generated", "textures": {"layer0": name}}
    yield f"assets/mine/models/item/item_{index}.json", model
    yield f"assets/mine/textures/item/item_{index}.png", picture(index, 16, 16)


def whole_pack() -> Files:
    """For 1.21.4 to 1.21.8, with about as many of each kind of file as Minecraft has."""
    section = {"pack_format": 46, "supported_formats": [46, 64], "description": "Whole"}
    yield "pack.mcmeta", {"pack": section}
    yield f"{OWN}/lang/en_us.json", {f"item.mine.{index}": "A name" for index in range(5000)}
    sounds = [f"sound_{index}" for index in range(100)]
    yield "assets/mine/sounds.json", {name: {"sounds": [f"mine:{name}"]} for name in sounds}
    for index, name in enumerate(sounds):
        noise = np.random.default_rng(index).bytes(20_000)
        yield f"assets/mine/sounds/{name}.ogg", b"OggS" + bytes(24) + b"\x01vorbis" + noise
    for index in range(400):
        yield f"assets/mine/textures/entity/mob_{index}.png", picture(index, 64, 64)
    blocks = sorted(release("1.21.4").blocks.items())
    for index, (block, properties) in enumerate(blocks[: FILE_COUNT // 9]):
        yield from block_files(index, block, properties)
    for index in range(FILE_COUNT):
        yield from item_files(FILE_COUNT + index)


def large_pack() -> Files:
    yield "pack.mcmeta", {"pack": {"pack_format": 34, "description": "Large"}}
    names = sorted(path for path in release("1.21.1").files if path.startswith("textures/block/"))
    for index, path in enumerate([path for path in names if path.endswith(".png")][:LARGE_COUNT]):
        yield f"{OWN}/{path}", picture(index, LARGE_SIDE, LARGE_SIDE)


def write(folder: Path, files: Files, count: int) -> Path:
    for _, (path, content) in zip(range(count), files, strict=False):
        data = content if isinstance(content, bytes) else json.dumps(content, indent=2).encode()
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    return folder


def run(arguments: Arguments) -> tuple[float, int]:
    """Seconds by the clock and peak bytes, for a new process, as a pipeline would run it."""
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, "the pack is meant to have no error"
    return time.perf_counter() - start, usage.ru_maxrss * 1024


def measure(commands: dict[str, Arguments], round_count: int) -> dict[str, Result]:
    rounds = [[run(command) for command in commands.values()] for _ in range(round_count)]
    results = {}
    for name, runs in zip(commands, zip(*rounds, strict=True), strict=True):
        times, peaks = zip(*runs, strict=True)
        results[name] = Result(min(times), statistics.median(times), max(peaks))
    return results


def verdict(is_met: bool) -> str:
    return "met" if is_met else "MISSED"


def print_heading(title: str) -> None:
    print(f"\n{title:32}{'best s':>7}{'median':>8}{'/ start-up':>12}{'MB':>6}  target")


def print_row(name: str, result: Result, start_up: Result, target: str = "") -> None:
    times = f"{result.best:7.2f}{result.median:8.2f}{result.best / start_up.best:12.1f}"
    print(f"{name:32}{times}{result.peak_bytes / 1e6:6.0f}  {target}")


def time_whole_pack(scratch: Path) -> Result:
    """Returns the cost of starting up."""
    folder = write(scratch / "whole", whole_pack(), FILE_COUNT)
    archive = shutil.make_archive(str(folder), "zip", folder)
    commands: dict[str, Arguments] = {
        "starting up": [*TOOL, "--version"],
        f"{FILE_COUNT:,} files in a folder": [*TOOL, "check", folder],
        f"{FILE_COUNT:,} files in a zip": [*TOOL, "check", archive],
    }
    results = measure(commands, ROUNDS)
    start_up = results.pop("starting up")
    print_heading("craton-pack check")
    print_row("starting up", start_up, start_up)
    for name, result in results.items():
        target = f"{TARGET_SECONDS:g} s: {verdict(result.median <= TARGET_SECONDS)}"
        print_row(name, result, start_up, target)
    return start_up


def weigh_large_pack(scratch: Path, start_up: Result) -> None:
    pack = write(scratch / "large", large_pack(), LARGE_COUNT + 1)
    convert: Arguments = [*TOOL, "convert", pack, scratch / "converted.zip", "--force"]
    commands: dict[str, Arguments] = {
        "check": [*TOOL, "check", pack],
        "convert": convert,
        "convert --resolution 64": [*convert, "--resolution", "64"],
        "preview": [*TOOL, "preview", pack, scratch / "sheet.png"],
        "a world's first picture": ["-c", FIRST_PICTURE, pack],
        "the same without the pack": ["-c", FIRST_PICTURE],
    }
    results = measure(commands, LARGE_ROUNDS)
    without_pack = results.pop("the same without the pack")
    allowed = TARGET_TIMES_PIXELS * LARGE_COUNT * LARGE_SIDE**2 * 4
    print_heading(f"{LARGE_COUNT} textures of {LARGE_SIDE} pixels")
    for name, result in results.items():
        target = f"{allowed / 1e6:.0f} MB: {verdict(result.peak_bytes <= allowed)}"
        print_row(name, result, start_up, target)
    print_row("the same without the pack", without_pack, start_up)
    print("With no GPU, a picture's memory includes the driver's copy of the atlas.")


def main() -> None:
    compileall.compile_dir(Path(craton.__file__).parent, quiet=1)  # as pip does when it installs
    with tempfile.TemporaryDirectory() as scratch:
        start_up = time_whole_pack(Path(scratch))
        weigh_large_pack(Path(scratch), start_up)


if __name__ == "__main__":
    main()
