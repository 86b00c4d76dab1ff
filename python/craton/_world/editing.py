"""Edits that need more than converting their arguments."""

from collections.abc import Callable, Iterable, Mapping
from numbers import Real
from typing import TYPE_CHECKING, Any

from craton import nbt
from craton._bindings.arguments import c_string
from craton._bindings.cells import Box, parse_box
from craton._bindings.library import FACES, ffi, lib
from craton.states import BlockState, StateLike

if TYPE_CHECKING:
    from craton.world import World

_SIGN_LINES = 4


def attempt(world: "World", function: Callable[..., int], *arguments: Any) -> bool:
    """Call a C function that reports whether the game's rules allowed the action."""
    done = ffi.new("bool *")
    world._handle.call(function, *arguments, done)
    return bool(done[0])


def _face(name: str, value: str) -> int:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {value!r}")
    if value not in FACES:
        raise ValueError(f"{name} must be one of {', '.join(FACES)}, not {value!r}")
    return FACES.index(value)


def place_block(
    world: "World", cell: tuple[int, int, int], name: StateLike, look: str, face: str, hit_y: float
) -> bool:
    if not isinstance(hit_y, (float, Real)):
        raise TypeError(f"hit_y must be a number, not {hit_y!r}")
    state = name if isinstance(name, (str, BlockState)) else world.states[world.states.id(name)]
    click = ffi.new("cr_click *", [_face("look", look), _face("face", face), float(hit_y)])
    arguments = (*cell, c_string("name", str(state)), click)
    return attempt(world, lib.cr_world_place_block, *arguments)


def replace_blocks(
    world: "World",
    box: Box | None,
    old: StateLike | Iterable[StateLike],
    new: StateLike,
    keep_properties: bool,
) -> int:
    selection = world.states._select([old])
    fields = [selection.pointer[0], world.states.id(new), bool(keep_properties)]
    cells, changed = parse_box(world._ys, box).c_cells(), ffi.new("int64_t *")
    world._handle.call(lib.cr_world_replace, cells, ffi.new("cr_replacement *", fields), changed)
    return int(changed[0])


def set_block_entity(
    world: "World", cell: tuple[int, int, int], tags: Mapping[str, Any] | None
) -> None:
    if tags is None:
        world._handle.call(lib.cr_world_set_block_entity, *cell, ffi.NULL, 0)
        return
    if not isinstance(tags, Mapping):
        raise TypeError(f"a block entity is a dict of tags, not {tags!r}")
    data = nbt.dumps(tags, "none")
    buffer = ffi.from_buffer("uint8_t[]", data)
    world._handle.call(lib.cr_world_set_block_entity, *cell, buffer, len(data))


def set_sign(
    world: "World", cell: tuple[int, int, int], lines: str | Iterable[str], side: str
) -> None:
    if side not in ("front", "back"):
        raise ValueError(f'side must be "front" or "back", not {side!r}')
    listed = lines.split("\n") if isinstance(lines, str) else list(lines)
    if len(listed) > _SIGN_LINES:
        raise ValueError(f"a sign has {_SIGN_LINES} lines, not {len(listed)}")
    strings = [c_string("a line", line) for line in listed]
    text = ffi.new("cr_sign_text *", {"lines": strings, "is_back": side == "back"})
    world._handle.call(lib.cr_world_set_sign, *cell, text)
