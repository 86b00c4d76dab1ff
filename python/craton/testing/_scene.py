"""Boxes of cells, written as layers of text."""

import re
from collections.abc import Mapping, Sequence
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from craton._bindings.arguments import coordinate
from craton.states import StateLike
from craton.world import World

AIR, ANY = ".", "?"

Place = Sequence[SupportsIndex]
Slices = tuple[slice, slice, slice]


def read_layers(text: str) -> NDArray[np.str_]:
    """The characters, indexed ``[x, y, z]``."""
    if not isinstance(text, str):
        raise TypeError(f"layers are written as one string, not as {type(text).__name__}")
    paragraphs = re.split(r"\n\s*\n", text.strip())
    layers = [["".join(line.split()) for line in lines.splitlines()] for lines in paragraphs]
    if not layers[0]:
        raise ValueError("there are no layers in the text")
    depth, width = len(layers[0]), len(layers[0][0])
    for y, rows in enumerate(layers):
        if len(rows) != depth:
            raise ValueError(f"layer {y + 1} has {len(rows)} rows, and the first has {depth}")
        for z, row in enumerate(rows):
            if len(row) != width:
                raise ValueError(
                    f"row {z + 1} of layer {y + 1} has {len(row)} cells, and the first has {width}"
                )
    characters = np.array(layers).view("U1")
    return characters.reshape(len(layers), depth, width).transpose(2, 0, 1)


def cells_with(symbols: NDArray[np.str_], symbol: str) -> NDArray[np.bool_]:
    """Comparing code points is many times quicker than comparing strings."""
    return np.equal(symbols.view(np.uint32), ord(symbol))


def box_at(at: Place, shape: Sequence[int]) -> Slices:
    if len(at) != 3:
        raise ValueError(f"at must be (x, y, z), not {at!r}")
    lows = (coordinate(axis, low) for axis, low in zip("xyz", at, strict=True))
    x, y, z = (slice(low, low + size) for low, size in zip(lows, shape, strict=True))
    return x, y, z


class Scene:
    """Layers from the bottom up, with a blank line between them, each as a map with north on top.

    Each character is a cell, and spaces do not count. ``.`` is air, ``?`` is a cell that is neither
    built nor checked, and the legend says what the others are.

    >>> pit = Scene('''
    ...     # # #
    ...
    ...     # . #
    ... ''', {"#": "stone"})
    >>> pit.size
    (3, 2, 1)
    """

    def __init__(self, layers: str, legend: Mapping[str, StateLike] | None = None) -> None:
        self.symbols = read_layers(layers)
        self.legend: dict[str, StateLike] = {AIR: "air", **(legend or {})}
        for symbol in self.legend:
            if len(symbol) != 1 or symbol.isspace() or symbol == ANY:
                raise ValueError(
                    f"a legend's key is one character, but not {ANY!r} or a space: {symbol!r}"
                )
        if unknown := sorted(set(self.symbols.ravel().tolist()) - {*self.legend, ANY}):
            raise ValueError(f"the legend lacks {', '.join(map(repr, unknown))}")

    @property
    def size(self) -> tuple[int, int, int]:
        x, y, z = self.symbols.shape
        return x, y, z

    def build(self, world: World, at: Place = (0, 0, 0)) -> None:
        """Set exactly these states, with the scene's lowest corner at ``at``."""
        ids = np.zeros(self.size, np.uint16)
        for symbol, state in self.legend.items():
            ids[cells_with(self.symbols, symbol)] = world.states.id(state)
        skipped = cells_with(self.symbols, ANY)
        world.fill(box_at(at, self.size), ids, where=~skipped if skipped.any() else None)
