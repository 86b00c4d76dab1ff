"""Chooses the states that show what a pack does to each block, and renders them."""

import math

import numpy as np
from PIL import Image

from craton._bindings.library import ffi, lib
from craton.packs._preview import scene
from craton.packs._preview.sheet import PICTURE_SIZE
from craton.states import BlockState
from craton.world import World

# From the north-east, the camera sees a block's front, which faces north by default.
_FACING_SOUTH = "mccpp:"
_YAW, _PITCH, _RANGE = 35, 28, 14
_MARGIN = 1.06

# Defaults often show little: a fence is a post, and a crop a seedling.
_PREFERRED_VALUES = {
    "east": ("true", "low", "side"),
    "west": ("true", "low", "side"),
    "face": ("floor",),
}
_GROWING = ("age", "flower_amount", "segment_amount", "servings")
_ASSET_LIMIT = 2 * 4096  # a model and a texture for each face of a state


def _likeness(state: BlockState, other: BlockState) -> int:
    values = other.properties
    return sum(values[name] == value for name, value in state.properties.items())


def _detail_score(state: BlockState, default: BlockState) -> tuple[int, int, int]:
    values = state.properties
    growth = sum(int(values[name]) for name in _GROWING if values.get(name, "").isdigit())
    preferred = sum(values.get(name) in wanted for name, wanted in _PREFERRED_VALUES.items())
    return preferred, growth, _likeness(state, default)


def _changed_states(world: World) -> dict[str, list[BlockState]]:
    """By block, the dry states that the pack defines or changes."""
    flags = np.empty(lib.CR_STATE_LIMIT, np.bool_)
    world._handle.call(lib.cr_world_pack_states, ffi.from_buffer("bool[]", flags))
    by_block: dict[str, list[BlockState]] = {}
    for state in map(world.states.__getitem__, np.flatnonzero(flags).tolist()):
        is_stand_in = state.name.startswith(f"{scene.STAND_IN_NAMESPACE}:")
        if state.properties.get("waterlogged") != "true" and not is_stand_in:
            by_block.setdefault(state.name, []).append(state)
    return dict(sorted(by_block.items()))


def _most_detailed(world: World, states: list[BlockState]) -> BlockState:
    """The state with the most to see. Connections add arms to a fence, but hide a table's legs."""
    default = world.states[world.states.id(states[0].name)]
    scores = [(_detail_score(state, default), state) for state in states]
    _, plain = max(scores, key=lambda pair: pair[0][1:])
    _, joined = max(scores, key=lambda pair: pair[0])
    if joined == plain:
        return plain
    return max(joined, plain, key=lambda state: scene.place_and_mesh(world, state).quad_count)


def _own_assets(world: World, state: BlockState) -> frozenset[int]:
    """Numbers for the pack's models and textures that the state's picture would show."""
    assets, count = np.empty(_ASSET_LIMIT, np.int32), ffi.new("int32_t *")
    arguments = world.states.id(state), ffi.from_buffer("int32_t[]", assets), len(assets), count
    world._handle.call(lib.cr_world_state_assets, *arguments)
    found = frozenset(assets[: count[0]].tolist())
    half = scene.other_half(world, state)
    return found | _own_assets(world, half[0]) if half else found


def _states_to_show(world: World, states: list[BlockState]) -> list[BlockState]:
    """The most detailed state, and enough others to show each of the pack's models and textures.

    The others are a greedy set cover, so that a multipart's combinations are not all drawn.
    """
    first = _most_detailed(world, states)
    candidates: dict[frozenset[int], BlockState] = {}
    for state in sorted(states, key=lambda state: -_likeness(state, first)):
        candidates.setdefault(_own_assets(world, state), state)
    unseen = frozenset[int]().union(*candidates) - _own_assets(world, first)
    others = set()
    while unseen:
        best = max(candidates, key=lambda assets: len(assets & unseen))
        others.add(candidates.pop(best))
        unseen -= best
    return [first, *(state for state in states if state in others)]


def choose_states(world: World) -> dict[str, list[BlockState]]:
    """By block, in order of name, the states that get a picture."""
    return {name: _states_to_show(world, states) for name, states in _changed_states(world).items()}


def describe_differences(state: BlockState, shown: list[BlockState]) -> str:
    """The properties in which the block's pictures differ. A true one is only named."""
    words = []
    for name, value in state.properties.items():
        if value != "false" and any(other.properties[name] != value for other in shown):
            words.append(name if value == "true" else f"{name}={value}")
    return " ".join(words)


def render_block(world: World, state: BlockState) -> Image.Image:
    """Render the block, with a field of view that fits both its model and a full cube."""
    yaw = _YAW + 180 * state.name.startswith(_FACING_SOUTH)
    axes = scene.camera_axes(yaw, _PITCH)
    cube = np.argwhere(np.ones((2, 2, 2))) + scene.CELL
    corners = np.concatenate([cube, scene.place_and_mesh(world, state).positions.reshape(-1, 3)])
    eye = (corners.min(axis=0) + corners.max(axis=0)) / 2 - axes[2] * _RANGE
    seen = (corners - eye) @ axes.T
    slope = np.abs(seen[:, :2] / seen[:, 2:]).max() * _MARGIN
    settings = scene.SETTINGS | {"fov": 2 * math.degrees(math.atan(slope))}
    camera = (*eye.tolist(), yaw, _PITCH)
    size = (PICTURE_SIZE, PICTURE_SIZE)
    return Image.fromarray(world.render(camera, size, time=0, distance=2, settings=settings))
