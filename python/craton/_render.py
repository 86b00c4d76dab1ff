"""``world.render``'s arguments."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from craton._arguments import integer
from craton._cells import allocate
from craton._core import call, ffi, lib
from craton._handle import Handle
from craton.picture import Colour, Picture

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


def define(
    handle: Handle,
    camera: Sequence[float],
    size: tuple[int, int],
    time: int | None,
    distance: int,
    settings: Mapping[str, Any] | None,
) -> Any:
    """A cr_render_def."""
    if len(camera) != 5:
        raise ValueError("camera must be (x, y, z, yaw, pitch)")
    sides = [integer("a picture's side", side) for side in size]
    if len(sides) != 2 or not all(1 <= side <= _LARGEST_SIDE for side in sides):
        raise ValueError(f"size must be (width, height), each from 1 to {_LARGEST_SIDE}")
    definition = ffi.new("cr_render_def *", lib.cr_default_render_def())
    *definition.eye, definition.yaw, definition.pitch = (float(value) for value in camera)
    definition.width, definition.height = sides
    definition.time = handle.describe().time if time is None else integer("time", time, bits=64)
    definition.distance = integer("distance", distance)
    _apply(ffi.addressof(definition, "graphics"), settings or {})
    return definition


def blank_picture(definition: Any) -> Picture:
    picture: Picture = allocate((definition.height, definition.width, 3), np.uint8).view(Picture)
    return picture


def c_colour(colour: Colour) -> Any:
    channels = [integer("a colour's channel", channel) for channel in colour]
    if len(channels) != 3 or not all(0 <= channel <= 255 for channel in channels):
        raise ValueError(f"a colour is (red, green, blue), each from 0 to 255, not {colour!r}")
    return ffi.new("uint8_t[3]", channels)
