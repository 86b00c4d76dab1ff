"""Pictures drawn by the game's renderer, with no display."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from craton._bindings.arguments import integer
from craton._bindings.cells import Box, Cells, allocate, box_key, parse_box, pointer_to
from craton._bindings.handle import Handle
from craton._bindings.library import call, ffi, lib
from craton._world.reading import read_arrays
from craton.picture import Colour, Picture

if TYPE_CHECKING:
    from craton.world import World

_LARGEST_SIDE = 16384


def _apply(graphics: Any, settings: Mapping[str, Any]) -> None:
    """The preset is applied first, so that it does not override the other settings."""
    if not isinstance(settings, Mapping):
        raise TypeError(f"settings must be a mapping, not {type(settings).__name__}")
    for name in sorted(settings, key=lambda name: name != "preset"):
        value = settings[name]
        word = ("on" if value else "off") if isinstance(value, bool | np.bool_) else str(value)
        call(lib.cr_graphics_set, graphics, _encode(str(name)), _encode(word))


def _encode(word: str) -> bytes:
    """Escape NUL and non-ASCII characters, so that the engine's error can quote the whole word."""
    return word.encode("unicode_escape")


def define(
    handle: Handle,
    camera: Sequence[float],
    size: tuple[int, int],
    time: int | None,
    distance: int,
    settings: Mapping[str, Any] | None,
) -> Any:
    """Check the arguments, and return them as a cr_render_def."""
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


def _blank_picture(definition: Any) -> Picture:
    picture: Picture = allocate((definition.height, definition.width, 3), np.uint8).view(Picture)
    return picture


def _c_colour(colour: Colour) -> Any:
    channels = [integer("a colour's channel", channel) for channel in colour]
    if len(channels) != 3 or not all(0 <= channel <= 255 for channel in channels):
        raise ValueError(f"a colour is (red, green, blue), each from 0 to 255, not {colour!r}")
    return ffi.new("uint8_t[3]", channels)


def draw(
    handle: Handle, definition: Any, with_depth: bool
) -> tuple[Picture, NDArray[np.float32] | None]:
    picture = _blank_picture(definition)
    if not with_depth:
        handle.call(lib.cr_world_render, definition, pointer_to(picture))
        return picture, None
    depths = allocate(picture.shape[:2], np.float32)
    handle.call(lib.cr_world_render_depth, definition, pointer_to(picture), pointer_to(depths))
    return picture, depths


def _without_empty_sky(world: "World", box: Box) -> Cells:
    given_ys, cells = box_key(box)[1], parse_box(world._ys, box)
    x, y, z = cells.axes
    is_open = isinstance(given_ys, slice) and given_ys.stop is None
    if not is_open or 0 in cells.counts or max(len(x), len(z)) > lib.CR_CUTOUT_SIDE_LIMIT:
        return cells
    (heights,) = read_arrays(world, Cells((x, y[-1:], z)), "surface_heights")
    return replace(cells, axes=(x, y[: max(int(heights.max()) + 1 - y.start, 1)], z))


def draw_box(world: "World", definition: Any, box: Box, background: Colour) -> Picture:
    picture, colour = _blank_picture(definition), _c_colour(background)
    cells = _without_empty_sky(world, box).c_box()
    world._handle.call(lib.cr_world_render_box, definition, cells, colour, pointer_to(picture))
    return picture
