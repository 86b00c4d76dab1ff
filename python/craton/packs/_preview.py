"""``craton-pack preview``: draws a labelled sheet of a pack's blocks with the game's renderer."""

import math
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from craton._base.extras import need
from craton._base.files import PathLike, expanded
from craton._bindings.library import NATIVE_FOLDER, ffi, lib
from craton._bindings.progress import Progress
from craton.mesh import Mesh
from craton.packs._check import list_bases, open_with_pack, own_findings
from craton.packs._report import Report
from craton.packs._target import replacing
from craton.picture import check_png_target, encode_png
from craton.states import BlockState
from craton.world import World

# The sheet, in pixels.
_PICTURE, _GAP, _LINE, _LABEL_LINES, _HEADING = 128, 6, 14, 2, 44
_FEWEST_COLUMNS, _SMALLEST_FONT, _LABEL_FONT, _HEADING_FONT = 4, 7, 12, 20
_BACKGROUND, _TEXT_COLOUR = "#20242b", "#e8ebf0"

# The scene. From the north-east, the camera sees a block's front, which faces north by default.
_CELL = (8, 8, 8)
_FACING_SOUTH = "mccpp:"
_YAW, _PITCH, _RANGE = 35, 28, 14
_MARGIN = 1.06
_SETTINGS = {"preset": "low", "antialiasing": True, "clouds": False, "fog": False}
_SETTINGS |= {"leaf_distance": 128, "detail_distance": 1024, "plant_distance": 256}

# Defaults often show little: a fence is a post, and a crop a seedling.
_PREFERRED_VALUES = {
    "east": ("true", "low", "side"),
    "west": ("true", "low", "side"),
    "face": ("floor",),
}
_GROWING = ("age", "flower_amount", "segment_amount", "servings")
_OTHER_HALVES = {("half", "lower"): ("upper", 1, 0), ("part", "foot"): ("head", 0, -1)}


def _detail_score(state: BlockState, default: BlockState) -> tuple[int, int, int]:
    values = state.properties
    growth = sum(int(values[name]) for name in _GROWING if values.get(name, "").isdigit())
    preferred = sum(values.get(name) in wanted for name, wanted in _PREFERRED_VALUES.items())
    return preferred, growth, len(values.items() & default.properties.items())


def _changed_states(world: World) -> dict[str, list[BlockState]]:
    """By block, the dry states that the pack defines or changes."""
    flags = np.empty(lib.CR_STATE_LIMIT, np.bool_)
    world._handle.call(lib.cr_world_pack_states, ffi.from_buffer("bool[]", flags))
    by_block: dict[str, list[BlockState]] = {}
    for state in map(world.states.__getitem__, np.flatnonzero(flags).tolist()):
        if state.properties.get("waterlogged") != "true":
            by_block.setdefault(state.name, []).append(state)
    return dict(sorted(by_block.items()))


def _place_and_mesh(world: World, state: BlockState) -> Mesh:
    """Place the block alone, with its other half if it is a door, a bed or the like."""
    x, y, z = _CELL
    world.blocks[x : x + 1, y : y + 2, z - 1 : z + 1] = "air"
    world.set_block(x, y, z, state)
    for (name, value), (other_value, up, south) in _OTHER_HALVES.items():
        other = BlockState(state.name, {**state.properties, name: other_value})
        if state.properties.get(name) == value and other in world.states:
            world.set_block(x, y + up, z + south, other)
    return world.mesh([(0, 0)])


def _choose_state(world: World, states: list[BlockState]) -> BlockState:
    """The state with the most to see. Connections add arms to a fence, but hide a table's legs."""
    default = world.states[world.states.id(states[0].name)]
    plain = max(states, key=lambda state: _detail_score(state, default)[1:])
    joined = max(states, key=lambda state: _detail_score(state, default))
    if joined == plain:
        return plain
    return max(joined, plain, key=lambda state: _place_and_mesh(world, state).quad_count)


def _render_block(world: World, state: BlockState) -> NDArray[np.uint8]:
    """Render the block, with a field of view that fits both its model and a full cube."""
    degrees = _YAW + 180 * state.name.startswith(_FACING_SOUTH)
    yaw, pitch = math.radians(degrees), math.radians(_PITCH)
    forward = np.array([-math.sin(yaw), -math.tan(pitch), math.cos(yaw)]) * math.cos(pitch)
    right = np.array([-math.cos(yaw), 0, -math.sin(yaw)])
    cube = np.argwhere(np.ones((2, 2, 2))) + _CELL
    corners = np.concatenate([cube, _place_and_mesh(world, state).positions.reshape(-1, 3)])
    eye = (corners.min(axis=0) + corners.max(axis=0)) / 2 - forward * _RANGE
    seen = (corners - eye) @ np.stack([right, np.cross(right, forward), forward], axis=1)
    slope = np.abs(seen[:, :2] / seen[:, 2:]).max() * _MARGIN
    settings = _SETTINGS | {"fov": 2 * math.degrees(math.atan(slope))}
    camera = (*eye.tolist(), degrees, _PITCH)
    return world.render(camera, (_PICTURE, _PICTURE), time=0, distance=2, settings=settings)


def _font(size: int) -> Any:
    return need("PIL.ImageFont", "packs").truetype(NATIVE_FOLDER / "assets/font/regular.ttf", size)


def _fit_label(label: str, fonts: list[Any]) -> tuple[list[str], Any]:
    """The label's lines, and the largest font that fits them. Lines break after ``_`` or ``:``."""
    words = label.replace("_", "_ ").replace(":", ": ").split()
    for font in fonts:
        lines = [""]
        for word in words:
            if lines[-1] and font.getlength(lines[-1] + word) > _PICTURE:
                lines.append("")
            lines[-1] += word
        if len(lines) <= _LABEL_LINES and max(map(font.getlength, lines)) <= _PICTURE:
            break
    return lines[:_LABEL_LINES], font


class _Sheet:
    def __init__(self, heading: str, count: int) -> None:
        self._columns = max(_FEWEST_COLUMNS, math.ceil(math.sqrt(count)))
        self._pitch = (_PICTURE + _GAP, _PICTURE + _LABEL_LINES * _LINE + 2 * _GAP)
        rows = math.ceil(count / self._columns)
        size = (self._columns * self._pitch[0] + _GAP, rows * self._pitch[1] + _HEADING)
        self.image = need("PIL.Image", "packs").new("RGB", size, _BACKGROUND)
        self._pen = need("PIL.ImageDraw", "packs").Draw(self.image)
        self._pen.text((2 * _GAP, _HEADING // 2), heading, _TEXT_COLOUR, _font(_HEADING_FONT), "lm")
        self._fonts = [_font(size) for size in range(_LABEL_FONT, _SMALLEST_FONT - 1, -1)]

    def add(self, index: int, picture: NDArray[np.uint8], label: str) -> list[int]:
        """Add a picture, and return its left, top, right and bottom."""
        row, column = divmod(index, self._columns)
        left, top = _GAP + column * self._pitch[0], _HEADING + row * self._pitch[1]
        self.image.paste(need("PIL.Image", "packs").fromarray(picture), (left, top))
        lines, font = _fit_label(label, self._fonts)
        for number, line in enumerate(lines):
            place = (left + _PICTURE // 2, top + _PICTURE + (number + 1) * _LINE)
            self._pen.text(place, line, _TEXT_COLOUR, font, "ms")
        return [left, top, left + _PICTURE, top + _PICTURE]


def _draw(world: World, name: str, progress: Progress | None) -> tuple[_Sheet, list[Report]]:
    states = [_choose_state(world, states) for states in _changed_states(world).values()]
    sheet = _Sheet(f"{name}: {len(states):,} block{'s' * (len(states) != 1)}", len(states))
    namespaces = {state.name.partition(":")[0] for state in states}
    implied = f"{namespaces.pop() if len(namespaces) == 1 else 'minecraft'}:"
    blocks = []
    for index, state in enumerate(states):
        box = sheet.add(index, _render_block(world, state), state.name.removeprefix(implied))
        blocks.append({"state": str(state), "box": box})
        if progress:
            progress(index + 1, len(states))
    return sheet, blocks


def preview(
    pack: PathLike,
    out: PathLike,
    *,
    base: Iterable[PathLike] = (),
    progress: Progress | None = None,
) -> Report:
    """Write a PNG of each block that the pack defines or changes, with no display.

    ``blocks`` lists the state that stands for each, and the ``box`` of its picture on the sheet.
    """
    if Path(out).suffix.lower() != ".png":
        raise ValueError(f"the picture's name must end in .png, not {os.fspath(out)!r}")
    pack, out = expanded(pack), expanded(out)
    check_png_target(out)
    bases = list_bases(base)
    with open_with_pack(pack, bases) as world:
        findings = own_findings(world.pack_findings(), pack, bases)
        sheet, blocks = _draw(world, Path(os.path.abspath(pack)).name, progress)
    with replacing(Path(out)) as path:
        path.write_bytes(encode_png(np.asarray(sheet.image)))
    return {
        "path": os.fspath(pack),
        "out": os.fspath(out),
        "size": list(sheet.image.size),
        "blocks": blocks,
        **findings,
    }
