"""Retakes docs/images/screens.jpg by playing the game under Xvfb, as the tests do.

PYTHONPATH=tests .venv/bin/python tools/take_screens.py
"""

import os
import tempfile
import time
from pathlib import Path

import numpy as np
from PIL import Image

import craton
from support.window import Window, playing, x_server

WIDTH, HEIGHT = 1280, 720
LOOKS = ["--size", f"{WIDTH}x{HEIGHT}", "--distance", "8", "--set", "preset=high"]
FOREST = ["--camera", "-229.5,67.7,1040.5,100,22", "--time", "3500"]
TABLE = (-233, 66, 1040)
ITEMS = {
    "stone_pickaxe": 1,
    "wooden_axe": 1,
    "torch": 14,
    "bread": 3,
    "cobblestone": 41,
    "birch_planks": 22,
    "birch_log": 9,
    "stick": 6,
    "coal": 5,
    "iron_ingot": 4,
    "wheat_seeds": 7,
    "string": 3,
    "birch_sapling": 2,
}


def shoot(window: Window, after_seconds: float) -> Image.Image:
    time.sleep(after_seconds)
    return Image.fromarray(window.screenshot().astype(np.uint8))


def make_camp(folder: Path) -> None:
    with craton.World.create(folder, seed=1, game_mode="survival") as world:
        world.set_block(*TABLE, "crafting_table")
        game = craton.Game(world, distance=1)
        game.player.position = (-229.5, 66.1, 1040.5)
        for item, count in ITEMS.items():
            game.player.inventory.add(item, count)
        game.step()


def take_screens(display: str, folder: Path) -> list[Image.Image]:
    with playing(display, None, *LOOKS, screen="welcome") as window:
        title = shoot(window, 12)
    make_camp(folder)
    with playing(display, folder, str(folder), *LOOKS, *FOREST) as window:
        play = shoot(window, 12)
        window.do("click 3")
        window.wait_for_screen("crafting table")
        window.type("/iron pickaxe")
        window.press("Return Return slash Return Down Down Right")
        table = shoot(window, 2)
        window.press("Escape", "")
        window.press("l", "advancements")
        return [title, table, shoot(window, 2), play]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, x_server(f"{WIDTH}x{HEIGHT}") as (_, display):
        os.environ.update(CRATON_HOME=home, ALSOFT_DRIVERS="null")
        screens = take_screens(display, Path(home) / "world")
    page = Image.new("RGB", (2 * WIDTH, 2 * HEIGHT))
    for index, screen in enumerate(screens):
        page.paste(screen, (index % 2 * WIDTH, index // 2 * HEIGHT))
    page = page.resize((1600, 900), Image.Resampling.LANCZOS)
    page.save(Path(__file__).parents[1] / "docs/images/screens.jpg", quality=86, optimize=True)
