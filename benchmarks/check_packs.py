"""Time ``craton-pack check``, and measure its memory, on packs that it builds: check_packs.py"""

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

import numpy as np
from PIL import Image

import craton
from craton.packs._minecraft import release

ROUNDS = 5
FILE_COUNT, TARGET_SECONDS = 8000, 1.0
LARGE_COUNT, LARGE_SIDE, TARGET_TIMES_PIXELS = 208, 512, 2
OWN = "assets/minecraft"

Files = Iterator[tuple[str, bytes | dict[str, object]]]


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


def run(*arguments: str | Path) -> tuple[float, int]:
    """Seconds by the clock and peak bytes, for a new process, as a pipeline would run it."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "craton._commands.pack", *arguments]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, "the pack is meant to have no error"
    return time.perf_counter() - start, usage.ru_maxrss * 1024


def verdict(is_met: bool) -> str:
    return "met" if is_met else "MISSED"


def main() -> None:
    compileall.compile_dir(Path(craton.__file__).parent, quiet=1)  # as pip does when it installs
    with tempfile.TemporaryDirectory() as scratch:
        whole = write(Path(scratch, "whole"), whole_pack(), FILE_COUNT)
        large = write(Path(scratch, "large"), large_pack(), LARGE_COUNT + 1)
        commands: dict[str, list[str | Path]] = {
            "starting up": ["--version"],
            f"{FILE_COUNT:,} files in a folder": ["check", whole],
            f"{FILE_COUNT:,} files in a zip": [
                "check",
                shutil.make_archive(str(whole), "zip", whole),
            ],
            f"{LARGE_COUNT} textures of {LARGE_SIDE} pixels": ["check", large],
        }
        rounds = [[run(*command) for command in commands.values()] for _ in range(ROUNDS)]

    allowed = TARGET_TIMES_PIXELS * LARGE_COUNT * LARGE_SIDE**2 * 4
    start_up = min(results[0][0] for results in rounds)
    print(
        f"\n{'craton-pack check':32}{'best s':>7}{'median':>8}{'/ start-up':>12}{'MB':>6}  target"
    )
    for name, results in zip(commands, zip(*rounds, strict=True), strict=True):
        times, peak = [seconds for seconds, _ in results], max(size for _, size in results)
        best, median, target = min(times), statistics.median(times), ""
        if "files" in name:
            target = f"{TARGET_SECONDS:g} s: {verdict(median <= TARGET_SECONDS)}"
        elif "textures" in name:
            target = f"{allowed / 1e6:.0f} MB: {verdict(peak <= allowed)}"
        print(
            f"{name:32}{best:7.2f}{median:8.2f}{best / start_up:12.1f}{peak / 1e6:6.0f}  {target}"
        )


if __name__ == "__main__":
    main()
