"""``world.render``'s arguments, and the call itself."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from craton._arguments import integer
from craton._core import call, ffi, lib
from craton._handle import Handle

_LARGEST_SIDE = 16384


def _apply(graphics: Any, settings: Mapping[str, Any]) -> None:
    """A preset goes first, wherever it stands, so that it does not undo the others."""
    if not isinstance(settings, Mapping):
        raise TypeError(f"settings must be a mapping, not {type(settings).__name__}")
    for name in sorted(settings, key=lambda name: name != "preset"):
        value = settings[name]
        word = ("on" if value else "off") if isinstance(value, bool | np.bool_) else str(value)
        call(lib.cr_graphics_set, graphics, _encode(str(name)), _encode(word))


def _encode(word: str) -> bytes:
    """What C could not take whole is spelled out, to be refused by name."""
    return word.encode("unicode_escape")


def render(
    handle: Handle,
    camera: Sequence[float],
    size: tuple[int, int],
    time: int,
    distance: int,
    settings: Mapping[str, Any],
) -> NDArray[np.uint8]:
    if len(camera) != 5:
        raise ValueError("camera must be (x, y, z, yaw, pitch)")
    sides = [integer("a picture's side", side) for side in size]
    if len(sides) != 2 or not all(1 <= side <= _LARGEST_SIDE for side in sides):
        raise ValueError(f"size must be (width, height), each from 1 to {_LARGEST_SIDE}")
    definition = ffi.new("cr_render_def *", lib.cr_default_render_def())
    *definition.eye, definition.yaw, definition.pitch = (float(value) for value in camera)
    definition.width, definition.height = sides
    definition.time = integer("time", time, bits=64)
    definition.distance = integer("distance", distance)
    _apply(ffi.addressof(definition, "graphics"), settings)
    pixels = np.empty((definition.height, definition.width, 3), np.uint8)
    handle.call(lib.cr_world_render, definition, ffi.from_buffer("uint8_t[]", pixels))
    return pixels
