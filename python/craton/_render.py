"""``world.render``'s arguments, and the call itself."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from craton._arguments import integer
from craton._core import ffi, lib
from craton._handle import Handle

_SWITCHES = ("fog", "culling")
_LARGEST_SIDE = 16384


def _switch(name: str, value: object) -> bool:
    if value not in (True, False, "on", "off"):
        raise ValueError(f"the setting {name} must be on or off, not {value!r}")
    return value in (True, "on")


def _apply(definition: Any, settings: Mapping[str, Any]) -> None:
    for name, value in settings.items():
        if name in _SWITCHES:
            setattr(definition, name, _switch(name, value))
        elif name == "fov":
            definition.fov = float(value)
        else:
            raise ValueError(f"no setting {name!r}; there are fov, {' and '.join(_SWITCHES)}")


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
    _apply(definition, settings)
    pixels = np.empty((definition.height, definition.width, 3), np.uint8)
    handle.call(lib.cr_world_render, definition, ffi.from_buffer("uint8_t[]", pixels))
    return pixels
