"""Removing the land where nobody stayed."""

import math
import os
from contextlib import ExitStack
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

import craton
from craton._base.files import PathLike
from craton._bindings.arguments import c_chunks, c_path, c_string, integer
from craton._bindings.cells import CHUNK_SIDE, WORLD_RADIUS
from craton._bindings.handle import DEFAULT_CACHE_MB, start
from craton._bindings.library import ffi, lib
from craton._bindings.progress import Progress
from craton.errors import RefusedError
from craton.world import World

Chunks = NDArray[np.int64]

DEFAULT_MARGIN = 4
_MARGIN_LIMIT = 256
_TICKS_PER_SECOND = 20  # Minecraft's


def _open(path: PathLike, dimension: str, writable: bool, progress: Progress | None) -> World:
    fields = {"path": c_path(path), "dimension": c_string("dimension", dimension)}
    options = {"unfinished": True, "skips_damage": True, "may_be_old": True, "writable": writable}
    handle = start(
        lib.cr_world_open, (), None, DEFAULT_CACHE_MB, progress or True, **fields, **options
    )
    return World(handle)


def _keys(cx: Chunks, cz: Chunks) -> NDArray[np.int64]:
    """They sort by x, and then by z."""
    return (cx << 32) + cz


def _is_near(chunks: Chunks, centres: Chunks, margin: int) -> NDArray[np.bool_]:
    sorted_centres = np.sort(_keys(*centres.T))
    cx, cz = chunks.T
    is_near = np.zeros(len(chunks), bool)
    for dx in range(-margin, margin + 1):
        first = np.searchsorted(sorted_centres, _keys(cx + dx, cz - margin), "left")
        end = np.searchsorted(sorted_centres, _keys(cx + dx, cz + margin), "right")
        is_near |= first < end
    return is_near


def _chunks_of_players(world: World) -> Chunks:
    players = world.players()
    places = np.stack([players["x"], players["z"]], axis=1)
    is_here = players["dimension"] == world.storage.dimension
    is_here &= (np.abs(places) <= WORLD_RADIUS).all(axis=1)
    chunks: Chunks = np.floor(places[is_here] / CHUNK_SIDE).astype(np.int64)
    return chunks


def _choose(world: World, seconds: float, margin: int) -> tuple[Chunks, int]:
    """The chunks to remove, and how many stay. Nothing is known of a damaged one, so it stays."""
    info = world.chunk_info()
    chunks = np.stack([info["cx"], info["cz"]], axis=1).astype(np.int64)
    is_used = (info["inhabited_time"] >= seconds * _TICKS_PER_SECOND) | (info["built_on"] != 0)
    players = _chunks_of_players(world)
    damaged = np.array([each.chunk for each in world.damaged if each.chunk], np.int64)
    centres = np.concatenate([chunks[is_used], players, damaged.reshape(-1, 2)])
    stays = _is_near(chunks, centres, margin)
    return chunks[~stays], int(stays.sum())


def _plan(world: World, seconds: float, margin: int) -> tuple[Chunks, dict[str, int]]:
    """The chunks to remove, and the dimension's part of the report."""
    if world.storage.source:
        raise RefusedError(
            f"{world.storage.folder}: it holds only the changes to {world.storage.source}; "
            "prune that world, or a converted copy"
        )
    unused, kept = _choose(world, seconds, margin)
    freed = ffi.new("int64_t *")
    world._handle.call(lib.cr_world_measure_deletion, *c_chunks(unused), freed)
    return unused, {"chunks": len(unused), "kept_chunks": kept, "bytes": freed[0]}


def prune(
    world: PathLike,
    *,
    inhabited_below: float,
    margin: int = DEFAULT_MARGIN,
    dimension: str | None = None,
    confirm: bool = False,
    progress: Progress | None = None,
) -> dict[str, Any]:
    """Report the chunks near which players spent less than ``inhabited_below`` seconds.

    Only with ``confirm`` are they deleted, with their entities and points of interest. Those within
    ``margin`` chunks of one that stays are spared. It takes every dimension, unless one is named.
    """
    if not isinstance(inhabited_below, Real):
        raise TypeError(f"inhabited_below must be a number of seconds, not {inhabited_below!r}")
    if not 0 <= inhabited_below < math.inf:
        raise ValueError(f"the time must be 0 seconds or more, not {inhabited_below}")
    if not 0 <= integer("margin", margin) <= _MARGIN_LIMIT:
        raise ValueError(f"the margin must be from 0 to {_MARGIN_LIMIT} chunks, not {margin}")
    parts, damaged, plans = {}, {}, []
    with ExitStack() as stack:
        # Every dimension is examined first, so that a refusal leaves all of them as they were.
        for name in [dimension] if dimension else craton.worlds.dimensions(world):
            opened = _open(world, name, bool(confirm), progress)
            stack.callback(opened.close, save=False)
            unused, part = _plan(opened, inhabited_below, margin)
            plans.append((opened, unused))
            parts[opened.storage.dimension] = part
            damaged |= {each.message: each._report() for each in opened.damaged}
        for opened, unused in plans:
            if confirm and len(unused):
                opened.delete_chunks(unused)
                opened.save()
    totals = {key: sum(part[key] for part in parts.values()) for key in part}
    return {
        "path": os.fspath(world),
        "deleted": bool(confirm),
        **totals,
        "dimensions": parts,
        "damaged": list(damaged.values()),
    }
