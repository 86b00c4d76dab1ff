"""Retakes the manual's pictures of seed 1: .venv/bin/python tools/take_pictures.py [NAME]..."""

import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

import craton

DOCS = Path(__file__).parents[1] / "docs" / "images"


class Shot(NamedTuple):
    camera: tuple[float, float, float, float, float]
    time: int
    distance: int = 14


class Sheet(NamedTuple):
    shots: list[Shot]
    columns: int = 2
    size: tuple[int, int] = (640, 360)


SHEETS = {
    "screenshot": Sheet([Shot((500, 172, -226, 50, 8), 7650, 40)], 1, (1600, 720)),
    "scenes": Sheet(
        [
            Shot((296, 86, -162, 276, 0), 29300, 18),
            Shot((-229.5, 67.7, 1040.5, 100, 5), 3500, 8),
            Shot((-250, 86, 1044, 68, 4), 8150),
            Shot((-1528, 74, 768, 318, -10), 12500, 10),
            Shot((345, 61, -140, 270, 5), 1000, 5),
            Shot((-1344, 68, -1320, 300, -6), 4500, 10),
        ]
    ),
    "gallery": Sheet(
        [
            Shot((-1624, 96, -968, 110, 14), 31500, 18),
            Shot((48, 68, 2040, 185, 0), 33500),
            Shot((-1344, 84, -1320, 20, 8), 31500, 12),
            Shot((-1538, 85, 778, 295, 6), 5500),
            Shot((-1264, 74, 448, 8, 2), 35000),
            Shot((-246, 16, -414, 25, 12), 0, 6),
        ]
    ),
}


def light_the_tower(world: craton.World) -> None:
    """For the night scene: the generator leaves no torches outside."""
    for angle in np.radians(range(0, 360, 45)):
        x, z = int(-1512 + 6 * np.cos(angle)), int(790 + 6 * np.sin(angle))
        world.set_block(x, int(world.ground_heights[x : x + 1, z : z + 1][0, 0]) + 1, z, "torch")


def take(name: str, sheet: Sheet) -> None:
    width, height = sheet.size
    page = Image.new("RGB", (width * sheet.columns, height * len(sheet.shots) // sheet.columns))
    for index, shot in enumerate(sheet.shots):
        with craton.World.create(seed=1) as world:
            if name == "scenes":
                light_the_tower(world)
            size, looks = (2 * width, 2 * height), {"preset": "high"}
            pixels = world.render(shot.camera, size, shot.time, shot.distance, looks)
        row, column = divmod(index, sheet.columns)
        picture = Image.fromarray(pixels).resize(sheet.size, Image.Resampling.LANCZOS)
        page.paste(picture, (column * width, row * height))
    page.save(DOCS / f"{name}.jpg", quality=86, subsampling=0, optimize=True)


def take_views() -> None:
    page = Image.new("RGB", (1280, 560), "white")
    with craton.World.create(seed=1) as world:
        page.paste(Image.fromarray(world.map((208, -232, 488, -82), scale=2)))
        page.paste(Image.fromarray(world.cross_section(np.s_[288:428, 22:85, -142])), (0, 308))
        view = world.render_isometric(np.s_[304:400, 40:, -196:-100], (1440, 1120), time=32000)
    page.paste(Image.fromarray(view).resize((720, 560), Image.Resampling.LANCZOS), (560, 0))
    page.save(DOCS / "pictures.jpg", quality=86, subsampling=0, optimize=True)


def main(names: list[str]) -> None:
    known = [*SHEETS, "pictures"]
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"There is no picture {unknown[0]!r}; there are {', '.join(known)}.")
    for name in names or known:
        if name in SHEETS:
            take(name, SHEETS[name])
        else:
            take_views()


if __name__ == "__main__":
    main(sys.argv[1:])
