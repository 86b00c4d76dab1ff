"""Assertions on blocks and light, whose failures show the expected and the actual side by side."""

from collections.abc import Callable, Iterator, Mapping
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from craton._base.printable import printable
from craton._bindings.library import lib
from craton.states import KINDS_OF_AIR, StateLike
from craton.testing._scene import AIR, ANY, Place, Scene, Slices, box_at, cells_with, read_layers
from craton.world import World

_DIGITS = "0123456789abcdef"
_DIGIT_SYMBOLS = np.array(list(_DIGITS))
_UNLISTED = "!"
_CELLS_LISTED, _LAYERS_SHOWN, _SIDE_SHOWN = 8, 4, 16

Symbols = NDArray[np.str_]
Cell = tuple[int, ...]


def _window(wrong: NDArray[np.intp], size: int) -> slice:
    """The part of a wide layer that is shown: from a little before its first difference."""
    start = max(0, min(int(wrong.min()) - 2, size - _SIDE_SHOWN))
    return slice(start, start + _SIDE_SHOWN)


def _layer_lines(
    expected: Symbols, found: Symbols, wrong: NDArray[np.bool_], box: Slices, y: int
) -> Iterator[str]:
    xs, zs = np.nonzero(wrong[:, y])
    x, z = _window(xs, wrong.shape[0]), _window(zs[xs < xs.min() + _SIDE_SHOWN - 2], wrong.shape[2])
    marks = np.where(wrong, "X", ".")
    panels = [[" ".join(row) for row in cells[x, y, z].T] for cells in (expected, found, marks)]
    width = max(len(panels[0][0]), len("expected"))
    corner = f"x = {box[0].start + x.start}, z = {box[2].start + z.start}"
    yield f"\ny = {box[1].start + y}, from {corner}:"
    for row in [("expected", "found", "wrong"), *zip(*panels, strict=True)]:
        yield "  " + "   ".join(part.ljust(width) for part in row).rstrip()


def _difference(
    what: str,
    expected: Symbols,
    found: Symbols,
    wrong: NDArray[np.bool_],
    box: Slices,
    explain: Callable[[Cell], str],
) -> str:
    cells = np.argwhere(wrong.transpose(1, 2, 0))[:, (2, 0, 1)]  # in the order of the text
    lines = [f"the {what} of {len(cells)} of {wrong.size} cells is not as expected"]
    for cell in map(tuple, cells[:_CELLS_LISTED].tolist()):
        place = tuple(axis.start + offset for axis, offset in zip(box, cell, strict=True))
        lines.append(f"  {place}: {printable(explain(cell))}")
    if len(cells) > _CELLS_LISTED:
        lines.append(f"  and {len(cells) - _CELLS_LISTED} more")
    for y in np.unique(cells[:, 1])[:_LAYERS_SHOWN].tolist():
        lines += _layer_lines(expected, found, wrong, box, y)
    return "\n".join(lines)


def assert_blocks(
    world: World,
    expected: Scene | str,
    legend: Mapping[str, StateLike] | None = None,
    *,
    at: Place = (0, 0, 0),
) -> None:
    """The world holds this scene, or these layers, from ``at`` on.

    The legend's entries are patterns, as for ``World.mask``, so a property that is left out may
    have any value, and ``.`` is any kind of air. In a failure, ``!`` is a block that the legend
    lacks.
    """
    __tracebackhide__ = True
    scene = expected if isinstance(expected, Scene) else Scene(expected, legend)
    box = box_at(at, scene.size)
    ids = world.blocks[box]
    right = cells_with(scene.symbols, ANY)
    matches = {}
    for symbol, pattern in scene.legend.items():
        is_any_air = symbol == AIR and pattern == "air"
        selection = world.states._select(KINDS_OF_AIR if is_any_air else [pattern])
        matches[symbol] = world.states._matches(lib.cr_state_select_known, selection).take(ids)
        right |= matches[symbol] & cells_with(scene.symbols, symbol)
    if right.all():
        return

    def explain(cell: Cell) -> str:
        return f"expected {scene.legend[str(scene.symbols[cell])]}, found {world.states[ids[cell]]}"

    found = np.where(right, scene.symbols, _UNLISTED)
    for symbol, cells in matches.items():
        found[cells & ~right] = symbol
    raise AssertionError(_difference("block", scene.symbols, found, ~right, box, explain))


def _digits(levels: ArrayLike) -> Symbols:
    array = np.asarray(levels)
    if (
        array.ndim != 3
        or array.dtype.kind not in "iu"
        or array.size == 0
        or not 0 <= array.min() <= array.max() < 16
    ):
        raise ValueError("light is layers of text, or an [x, y, z] array of levels from 0 to 15")
    symbols: Symbols = _DIGIT_SYMBOLS.take(array.astype(np.intp))
    return symbols


def _read_digits(layers: str) -> Symbols:
    symbols = read_layers(layers.lower())
    if unknown := sorted(set("".join(layers.lower().split())) - {*_DIGITS, ANY}):
        raise ValueError(f"a level is a digit from 0 to f, or {ANY!r}, not {unknown[0]!r}")
    return symbols


def assert_light(
    world: World,
    expected: str | ArrayLike,
    channel: Literal["block", "sky"] = "block",
    *,
    at: Place = (0, 0, 0),
) -> None:
    """One channel has these levels from ``at`` on: an array, or layers of the digits 0 to f."""
    __tracebackhide__ = True
    if channel not in ("block", "sky"):
        raise ValueError(f'channel must be "block" or "sky", not {channel!r}')
    symbols = _read_digits(expected) if isinstance(expected, str) else _digits(expected)
    box = box_at(at, symbols.shape)
    found = _digits((world.sky_light if channel == "sky" else world.block_light)[box])
    wrong = ~cells_with(symbols, ANY) & (symbols.view(np.uint32) != found.view(np.uint32))
    if not wrong.any():
        return
    ids = world.blocks[box]

    def explain(cell: Cell) -> str:
        levels = f"expected {int(symbols[cell], 16)}, found {int(found[cell], 16)}"
        return f"{levels}, in {world.states[ids[cell]]}"

    raise AssertionError(_difference(f"{channel} light", symbols, found, wrong, box, explain))
