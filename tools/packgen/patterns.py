"""Computed grids and positions. All of them wrap at the tile's edges, so that tiles join."""

from math import hypot, sin, tau
from random import Random

from .colours import ALPHABETS, SHADE_COUNT
from .sources import Grid

SIZE = 16
PIXELS = [(x, y) for y in range(SIZE) for x in range(SIZE)]

Point = tuple[int, int]

_CANDIDATES_PER_POINT = 24
_JITTER = 0.7  # How far a stone may stray from its place, in cells.


def mottle(shades: str, cells: Point, seed: int) -> Grid:
    """Soft patches, `cells` of them across and down, in equal shares of each of `shades`."""
    random = Random(seed)
    lattice = [[random.random() for _ in range(cells[0])] for _ in range(cells[1])]
    return _by_rank(shades, {pixel: _sample(lattice, pixel) for pixel in PIXELS})


def waves(shades: str, terms: list[list[int]], phase: float, seed: int) -> Grid:
    """A sum of sines. A term counts its periods across, down and in one loop of the animation."""
    random = Random(seed)
    heights = dict.fromkeys(PIXELS, 0.0)
    for across, down, beats in terms:
        start = random.random() - beats * phase
        for x, y in PIXELS:
            heights[x, y] += sin(tau * (start + (across * x + down * y) / SIZE))
    # Rounding keeps the ranks from depending on the last bits of a platform's sine.
    return _by_rank(shades, {pixel: round(height, 6) for pixel, height in heights.items()})


def stones(shades: str, joint: str | None, cells: Point, seed: int) -> Grid:
    """Close-packed stones, each of one of the digits `shades`, lit from the top left."""
    owners = _nearest_centres(cells, Random(seed))
    order = Random(seed).sample(range(cells[0] * cells[1]), cells[0] * cells[1])

    def is_joint(x: int, y: int) -> bool:
        own = owners[x % SIZE, y % SIZE]
        return own != owners[(x + 1) % SIZE, y % SIZE] or own != owners[x % SIZE, (y + 1) % SIZE]

    def paint(x: int, y: int) -> str:
        shade = int(shades[order[owners[x, y]] % len(shades)])
        if is_joint(x, y):
            return joint or str(max(0, shade - 1))
        is_lit = is_joint(x, y - 1) or (is_joint(x - 1, y) and not is_joint(x, y + 1))
        return str(min(SHADE_COUNT - 1, shade + is_lit))

    return ["".join(paint(x, y) for x in range(SIZE)) for y in range(SIZE)]


def sway(grid: Grid, reach: float, phase: float) -> Grid:
    """Slides the rows sideways by a wave that climbs one tile in each loop of the animation."""
    slides = (round(reach * sin(tau * (phase + y / SIZE))) for y in range(len(grid)))
    return [row[slide:] + row[:slide] for row, slide in zip(grid, slides, strict=True)]


def spread(count: int, seed: int) -> list[Point]:
    """Irregular points that keep apart: a clump would show as a repeat across a hillside."""
    random = Random(seed)
    points: list[Point] = []
    for _ in range(count):
        candidates = [
            PIXELS[int(random.random() * len(PIXELS))] for _ in range(_CANDIDATES_PER_POINT)
        ]
        points.append(max(candidates, key=lambda candidate: _clearance(candidate, points)))
    return points


def bevel(grid: Grid) -> Grid:
    """Lights each patch of one digit from the top left."""
    return ["".join(_bevelled(grid, x, y) for x in range(SIZE)) for y in range(SIZE)]


def turn(grid: Grid) -> Grid:
    """A quarter turn clockwise."""
    return ["".join(column) for column in zip(*reversed(grid), strict=True)]


def _by_rank(shades: str, heights: dict[Point, float]) -> Grid:
    ranked = sorted(PIXELS, key=heights.__getitem__)
    chosen = {pixel: shades[rank * len(shades) // len(ranked)] for rank, pixel in enumerate(ranked)}
    return ["".join(chosen[x, y] for x in range(SIZE)) for y in range(SIZE)]


def _nearest_centres(cells: Point, random: Random) -> dict[Point, int]:
    """Numbers each pixel by the nearest point of a jittered lattice whose odd rows are offset."""
    columns, rows = cells
    centres = [
        (column + row % 2 / 2 + _JITTER * random.random(), row + _JITTER * random.random())
        for row in range(rows)
        for column in range(columns)
    ]

    def distance(pixel: Point, index: int) -> float:
        across = (pixel[0] * columns / SIZE - centres[index][0]) % columns
        down = (pixel[1] * rows / SIZE - centres[index][1]) % rows
        return hypot(min(across, columns - across), min(down, rows - down))

    indices = range(len(centres))
    return {pixel: min((distance(pixel, i), i) for i in indices)[1] for pixel in PIXELS}


def _sample(lattice: list[list[float]], pixel: Point) -> float:
    rows, columns = len(lattice), len(lattice[0])
    row, down = divmod(pixel[1] * rows, SIZE)
    value = 0.0
    for index, weight in ((row, SIZE - down), ((row + 1) % rows, down)):
        # Odd rows are offset by half a cell, which hides the lattice's columns.
        column, across = divmod(pixel[0] * columns + index % 2 * SIZE // 2, SIZE)
        left, right = lattice[index][column % columns], lattice[index][(column + 1) % columns]
        value += weight * (left * (SIZE - across) + right * across)
    return value


def _clearance(point: Point, others: list[Point]) -> int:
    def gap(a: int, b: int) -> int:
        return min((a - b) % SIZE, (b - a) % SIZE)

    return min((gap(point[0], x) ** 2 + gap(point[1], y) ** 2 for x, y in others), default=0)


def _bevelled(grid: Grid, x: int, y: int) -> str:
    digits, own = ALPHABETS[0], grid[y][x]
    if own not in digits:
        return own

    def is_edge(dx: int, dy: int) -> bool:
        return grid[(y + dy) % SIZE][(x + dx) % SIZE] != own

    light = is_edge(0, -1) + is_edge(-1, 0) - (is_edge(0, 1) or is_edge(1, 0))
    return digits[max(0, min(len(digits) - 1, int(own) + light))]
