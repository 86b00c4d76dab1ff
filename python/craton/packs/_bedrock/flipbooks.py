"""Converts between an entry of flipbook_textures.json and the ``animation`` of a .mcmeta file."""

import math
from typing import Any

from craton.packs._bedrock import tables
from craton.packs._parsing import NUMBERS, member, whole_number
from craton.packs._source import Json

FLIPBOOKS = "textures/flipbook_textures.json"
STEP_LIMIT = 10_000
"""Of one flipbook's list of frames."""

Steps = list[tuple[int, int]]
"""Each frame that is shown, and for how many ticks."""


def _ticks(value: Any, default: int) -> int:
    return whole_number(value, 1) or default


def default_flipbook(picture: str) -> Json | None:
    """The game's own entry for this picture."""
    default = tables.default_animation(picture)
    if default is None:
        return None
    count, first = default.get("count", 0), default.get("first", 0)
    order = default.get("order") or [(first + step) % count for step in range(count)]
    return {"ticks_per_frame": default.get("ticks", 1), "frames": order}


def has_valid_timing(flipbook: Json) -> bool:
    frames = flipbook.get("frames", [])
    values = [
        flipbook.get("ticks_per_frame", 1),
        *(frames if isinstance(frames, list) else [frames]),
    ]
    return NUMBERS.issuperset(map(type, values))


def to_animation(flipbook: Json, frame_count: int) -> Json:
    """Bedrock blends unless it is told not to, and Java only if it is told to."""
    listed = flipbook.get("frames")
    if not isinstance(listed, list):
        listed = list(range(min(_ticks(listed, frame_count), frame_count)))
    indices = (whole_number(index, 0, frame_count - 1) for index in listed)
    order = [index for index in indices if index is not None]
    animation: Json = {"frametime": _ticks(flipbook.get("ticks_per_frame"), 1)}
    if flipbook.get("blend_frames", True):
        animation["interpolate"] = True
    if order and order != list(range(frame_count)):
        animation["frames"] = order
    return animation


def steps_of(animation: Any, frame_count: int) -> Steps:
    """Java drops the frames that the strip lacks."""
    if not isinstance(animation, dict):
        return [(0, 1)]
    usual = _ticks(animation.get("frametime"), 1)
    steps = []
    for entry in member(animation, "frames", list):
        frame = entry if isinstance(entry, dict) else {"index": entry}
        if (index := whole_number(frame.get("index"), 0, frame_count - 1)) is not None:
            steps.append((index, _ticks(frame.get("time"), usual)))
    return steps or [(index, usual) for index in range(frame_count)]


def is_moving(steps: Steps) -> bool:
    return len({index for index, _ in steps}) > 1


def is_too_long(steps: Steps) -> bool:
    times = [ticks for _, ticks in steps]
    return sum(times) // math.gcd(*times) > max(STEP_LIMIT, len(steps))


def to_flipbooks(picture: str, steps: Steps, is_blended: bool) -> list[Json]:
    """Every frame of a flipbook lasts equally long, so a longer one is repeated."""
    tick_count = math.gcd(*(ticks for _, ticks in steps))
    timing = {
        "ticks_per_frame": tick_count,
        "frames": [index for index, ticks in steps for _ in range(ticks // tick_count)],
        "blend_frames": is_blended,
    }
    default = tables.default_animation(picture) or {}
    if "replicate" in default:
        timing["replicate"] = default["replicate"]
    flipbooks = []
    for slot in tables.animated_slots(picture):
        entry: Json = {"flipbook_texture": f"textures/{picture}", "atlas_tile": slot.tile}
        if slot.index:
            entry |= {"atlas_index": slot.index, "atlas_tile_variant": slot.index}
        flipbooks.append(entry | timing)
    return flipbooks
