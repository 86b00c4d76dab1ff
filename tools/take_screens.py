"""Retakes docs/images/screens.jpg by playing the game under Xvfb, as the tests do.

PYTHONPATH=tests .venv/bin/python tools/take_screens.py
"""

import os
import tempfile
import time
from pathlib import Path

import numpy as np
from PIL import Image

from support.window import Window, playing, x_server

WIDTH, HEIGHT = 1280, 720
LOOKS = ["--size", f"{WIDTH}x{HEIGHT}", "--distance", "8", "--set", "preset=high"]
FOREST = ["--seed", "1", "--camera", "-229.5,67.7,1040.5,100,8", "--time", "3500"]


def shoot(window: Window, after_seconds: float) -> Image.Image:
    time.sleep(after_seconds)
    return Image.fromarray(window.screenshot().astype(np.uint8))


def take_screens(display: str, folder: Path) -> list[Image.Image]:
    with playing(display, None, *LOOKS, screen="welcome") as window:
        title = shoot(window, 12)
    with playing(display, folder, str(folder), *LOOKS, *FOREST) as window:
        play = shoot(window, 12)
        window.press("e", "blocks")
        picker = shoot(window, 2)
        window.press("Escape", "")
        window.press("Escape Down Return", "settings")
        return [title, picker, shoot(window, 2), play]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, x_server(f"{WIDTH}x{HEIGHT}") as (_, display):
        os.environ.update(CRATON_HOME=home, ALSOFT_DRIVERS="null")
        screens = take_screens(display, Path(home) / "world")
    page = Image.new("RGB", (2 * WIDTH, 2 * HEIGHT))
    for index, screen in enumerate(screens):
        page.paste(screen, (index % 2 * WIDTH, index // 2 * HEIGHT))
    page = page.resize((1600, 900), Image.Resampling.LANCZOS)
    page.save(Path(__file__).parents[1] / "docs/images/screens.jpg", quality=86, optimize=True)
