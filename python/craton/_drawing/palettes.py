"""The colours that stand for biomes, heights and light."""

import zlib
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from craton.picture import Colour

Legend = dict[str, Colour]
Pixels = NDArray[np.floating[Any]]

# A biome takes the colour of the first of these words in its name, so that mods' biomes get one.
_BIOME_WORDS = {
    "frozen": "a9c8e4", "deep_dark": "1c3a40", "deep": "23457f", "ocean": "3567ad",
    "river": "4f94d6", "snowy_taiga": "9dbdb4", "grove": "b4cfc4", "peaks": "c9c9d4",
    "snow": "eef3f7", "ice": "c6e2f0", "beach": "efe0a8", "shore": "8f8f96", "desert": "e6c06a",
    "badlands": "c8693a", "savanna": "b9ad55", "swamp": "55704f", "jungle": "1f9a3c",
    "taiga": "3d6e5b", "cherry": "eeaccb", "birch": "8cbb6a", "dark": "2c5226",
    "flower": "a9b957", "crimson": "a32c33", "warped": "1f9186", "forest": "478a3a",
    "windswept": "7c8c7e", "meadow": "9ccf8e", "plains": "9cc45f", "mushroom": "b070b5",
    "lush": "6aa832", "dripstone": "94705a", "soul": "5e4a3c", "basalt": "4b4a52",
    "nether": "7c2d24", "end": "d8d6a0", "void": "303038",
}  # fmt: skip
_VARIATION = 12  # so that two biomes with one word can be told apart
_HEIGHT_STOPS = ("1d2f5e", "2b7a8c", "62a85a", "d6cb7a", "a9764c", "f7f5f2")
_DARK, _SKY, _LAMP = (14, 14, 24), (140, 178, 226), (255, 196, 92)


def _rgb(digits: str) -> list[int]:
    return list(bytes.fromhex(digits))


def _colour(values: Iterable[float]) -> Colour:
    red, green, blue = (min(max(round(value), 0), 255) for value in values)
    return red, green, blue


def biome_colour(name: str) -> Colour:
    """A biome's colour on a map: the same in every world.

    >>> biome_colour("minecraft:desert")
    (230, 192, 106)
    """
    own = name.rpartition(":")[2]
    noise = zlib.crc32(name.encode()).to_bytes(4, "big")[:3]
    word = next((word for word in _BIOME_WORDS if word in own), None)
    if word is None:
        return _colour(64 + byte * 0.6 for byte in noise)
    variation = 0 if own == word else _VARIATION
    channels = zip(_rgb(_BIOME_WORDS[word]), noise, strict=True)
    return _colour(level + (byte / 127.5 - 1) * variation for level, byte in channels)


def biome_palette(shown: NDArray[np.uint16], names: Sequence[str]) -> tuple[Pixels, Legend]:
    """A row for each biome's id. Only those of the biomes that are shown are filled."""
    palette = np.zeros((len(names), 3), np.float32)
    legend = {}
    for biome in np.flatnonzero(np.bincount(shown.ravel())).tolist():
        palette[biome] = legend[names[biome]] = biome_colour(names[biome])
    return palette, legend


def height_palette(shown: NDArray[np.int32], ys: range) -> tuple[Pixels, Legend]:
    """A row for each of ``ys``. The colours are spread over the heights that are shown."""
    low, high = (shown.min(), shown.max()) if shown.size else (0, 0)
    levels = np.linspace(low, max(high, low + len(_HEIGHT_STOPS) - 1), len(_HEIGHT_STOPS))
    stops = np.array([_rgb(digits) for digits in _HEIGHT_STOPS])
    heights = np.arange(ys.start, ys.stop)
    palette = np.stack([np.interp(heights, levels, channel) for channel in stops.T], axis=-1)
    return palette, {f"y {y:.0f}": _colour(stop) for y, stop in zip(levels, stops, strict=True)}


def paint_light(sky: NDArray[np.uint8], block: NDArray[np.uint8]) -> tuple[Pixels, Legend]:
    """Sky light is blue, and block light is laid over it in amber."""
    dark, blue, amber = np.array([_DARK, _SKY, _LAMP], np.float32)
    day = dark + (blue - dark) * (sky[..., None] / np.float32(15))
    pixels = day + (amber - day) * (block[..., None] / np.float32(15))
    return pixels, {"dark": _DARK, "sky light 15": _SKY, "block light 15": _LAMP}
