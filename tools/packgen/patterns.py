"""Computed grids and positions. All of them wrap at the tile's edges, so that tiles join."""

from random import Random

from .colours import ALPHABETS
from .sources import Grid

SIZE = 16
PIXELS = [(x, y) for y in range(SIZE) for x in range(SIZE)]

Point = tuple[int, int]

_CANDIDATES_PER_POINT = 24


def mottle(shades: str, cells: Point, seed: int) -> Grid:
    """Soft patches, `cells` of them across and down, in equal shares of each of `shades`."""
    random = Random(seed)
    lattice = [[random.random() for _ in range(cells[0])] for _ in range(cells[1])]
    ranked = sorted(PIXELS, key=lambda pixel: _sample(lattice, pixel))
    chosen = {pixel: shades[rank * len(shades) // len(ranked)] for rank, pixel in enumerate(ranked)}
    return ["".join(chosen[x, y] for x in range(SIZE)) for y in range(SIZE)]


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
