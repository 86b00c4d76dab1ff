"""Worlds: creating, opening, reading, editing and saving them."""

import json
import os
import weakref
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from craton._arguments import (
    Chunks,
    PathLike,
    c_chunks,
    c_path,
    c_settings,
    c_string,
    expanded,
    integer,
)
from craton._core import ffi, lib, text
from craton._display import world_html
from craton._exiting import is_normal_end
from craton._handle import DEFAULT_CACHE_MB, Handle, start
from craton._pickling import reduce_world
from craton._progress import Progress, check_listener
from craton._world_arrays import ArrayMethods
from craton._world_pictures import PictureMethods
from craton.findings import Finding
from craton.storage import Damage, Storage, read_damage, read_storage


class World(ArrayMethods, PictureMethods):
    """A world of blocks. Get one from ``World.create`` or ``World.open``.

    Coordinates are the world's, so a negative index is a place, not a count from the end. A
    writable world generates a missing chunk when it is touched; a read-only one reads air there.
    In the methods' examples, ``world`` is a new ``World.create(generator="flat")``.

    >>> with World.create(generator="void") as world:
    ...     world.set_block(-5, 10, 0, "glowstone")
    ...     world.block_light[-7:-2, 10, 0].tolist()
    [13, 14, 15, 14, 13]
    """

    def __init__(self, handle: Handle) -> None:
        if not isinstance(handle, Handle):
            raise TypeError("use World.create or World.open")
        super().__init__(handle)
        self._reopen: partial[World] | None = None
        weakref.finalize(self, handle.close_abandoned)

    @classmethod
    def create(
        cls,
        path: PathLike | None = None,
        *,
        seed: int = 0,
        generator: str = "default",
        settings: Mapping[str, Any] | None = None,
        min_y: int = 0,
        height: int = 256,
        damage: bool = True,
        packs: Iterable[PathLike] = (),
        threads: int | None = None,
        cache_mb: int = DEFAULT_CACHE_MB,
        progress: bool | Progress = True,
    ) -> "World":
        """Start a world in a folder that is missing or empty, or with no path in memory.

        The generators are "default", "flat" and "void". ``settings`` is laid over the default
        one's, key by key, and is saved with the world. Without ``damage``, nothing hurts the
        player.

        >>> with World.create("island", seed=7) as island:
        ...     island.generate([(0, 0), (1, 0)])
        >>> len(World.open("island").chunks())
        2
        """
        fields = {
            "path": ffi.NULL if path is None else c_path(path),
            "seed": integer("seed", seed, bits=64),
            "generator": c_string("generator", generator),
            "settings": c_settings(settings),
            "min_y": integer("min_y", min_y),
            "height": integer("height", height),
            "harmless": not damage,
        }
        return cls(start(lib.cr_world_create, packs, threads, cache_mb, progress, **fields))

    @classmethod
    def open(
        cls,
        path: PathLike,
        mode: str = "r",
        *,
        dimension: str | None = None,
        unfinished: bool = False,
        id_table: str = "auto",
        on_damage: str = "raise",
        packs: Iterable[PathLike] = (),
        saved_packs: bool = True,
        threads: int | None = None,
        cache_mb: int = DEFAULT_CACHE_MB,
        progress: bool | Progress = True,
    ) -> "World":
        """Open a world of Craton, MC-CPP, or any version of Minecraft's Java Edition.

        The path may also be a zip, a level.dat, one region file, a dimension's folder, or the
        folder above a single world. The default ``dimension`` is the overworld, if it has one.

        Mode "r+" edits Craton's, Alpha's and MC-CPP's where they lie; the rest need converting.
        ``unfinished`` also reads the chunks that Minecraft had only begun. ``id_table`` says what
        an Alpha world's numbers mean: "auto", "minecraft" or "mccpp". With ``on_damage="skip"``, a
        damaged chunk reads as air and is listed in ``damaged``. Unless ``packs`` are given, or
        ``saved_packs`` is false, the world has those that it was saved with.

        A read-only world can be pickled, and so passed to a worker, which opens it again.
        """
        if mode not in ("r", "r+"):
            raise ValueError(f'mode must be "r" or "r+", not {mode!r}')
        if on_damage not in ("raise", "skip"):
            raise ValueError(f'on_damage must be "raise" or "skip", not {on_damage!r}')
        fields = {
            "path": c_path(path),
            "writable": mode == "r+",
            "dimension": ffi.NULL if dimension is None else c_string("dimension", dimension),
            "unfinished": bool(unfinished),
            "id_table": c_string("id_table", id_table),
            "skips_damage": on_damage == "skip",
            "forgets_packs": not saved_packs,
        }
        world = cls(start(lib.cr_world_open, packs, threads, cache_mb, progress, **fields))
        if mode == "r":
            options: dict[str, Any] = dict(
                dimension=dimension, unfinished=unfinished, id_table=id_table
            )
            options |= dict(on_damage=on_damage, threads=threads, cache_mb=cache_mb)
            options |= dict(
                packs=tuple(map(os.path.abspath, world.storage.packs)), saved_packs=False
            )
            world._reopen = partial(
                cls.open, os.path.abspath(expanded(path)), progress=False, **options
            )
        return world

    def save(self, path: PathLike | None = None) -> None:
        """Return when the world is durable. ``path`` gives a world in memory its folder."""
        self._handle.call(lib.cr_world_save, ffi.NULL if path is None else c_path(path))

    def rollback(self) -> None:
        """Take the blocks, the time and the player back to the last ``save()``.

        A world that has never been saved goes back to how it was opened or made.

        >>> world.fill(np.s_[0:16, 60:70, 0:16], "lava")
        >>> world.rollback()
        >>> world.get_block(0, 64, 0).name
        'minecraft:grass_block'
        """
        self._handle.call(lib.cr_world_rollback)

    def close(self, save: bool = True) -> None:
        """Save a writable world that has a folder, and free it. If saving fails, it stays open.

        With ``save=False``, the edits since the last save are dropped. So are they when an
        exception leaves a ``with`` block.
        """
        self._handle.close(save)

    def __enter__(self) -> "World":
        return self

    def __exit__(self, _kind: object, exception: BaseException | None, _traceback: object) -> None:
        self.close(save=is_normal_end(exception))

    def __repr__(self) -> str:
        state = "" if self._handle.is_usable else ", closed"
        top = self.min_y + self.height - 1
        return f"<craton.World seed {self.seed}, y {self.min_y} to {top}{state}>"

    def _repr_html_(self) -> str | None:
        return world_html(self) if self._handle.is_usable else None

    def __reduce__(self) -> tuple[Any, ...]:
        if self._reopen is None:
            raise TypeError(
                "only a read-only world can be pickled: save this one, and pass World.open(path)"
            )
        return reduce_world(self, self._reopen)

    @property
    def progress(self) -> bool | Progress:
        """Who hears how far a long call has got: a function of ``(done, total)``, or nobody.

        True draws a bar on a terminal or in a notebook, after a second. Whatever the function
        raises stops the call, as Ctrl-C does. An edit that is stopped has changed nothing.

        >>> world.progress = lambda done, total: print(done, "of", total)
        >>> world.generate((x, z) for x in range(20) for z in range(20))
        256 of 400
        400 of 400
        """
        return self._handle.reporter.progress

    @progress.setter
    def progress(self, progress: bool | Progress) -> None:
        check_listener(progress)
        self._handle.reporter.progress = progress

    @property
    def time(self) -> int:
        """In ticks. A day has 36,000, and starts at noon."""
        return int(self._handle.describe().time)

    @time.setter
    def time(self, ticks: int) -> None:
        self._handle.call(lib.cr_world_set_time, integer("time", ticks, bits=64))

    @property
    def daylight(self) -> float:
        """What sky light is scaled by on screen: 1 at noon."""
        return float(self._handle.describe().daylight)

    @property
    def sun_direction(self) -> tuple[float, float, float]:
        """The unit vector towards the sun."""
        info = self._handle.describe()
        x, y, z = info.sun_direction
        return x, y, z

    @property
    def settings(self) -> dict[str, Any]:
        """A copy of all the generator's settings."""
        return dict(json.loads(self._settings_json()))

    @property
    def storage(self) -> Storage:
        """Its ``format``, ``data_version``, ``generator``, ``source`` and ``packs``."""
        return read_storage(self._handle)

    @property
    def damaged(self) -> list[Damage]:
        """The damage met so far, each with its ``file``, ``chunk`` and ``message``."""
        return read_damage(self._handle)

    def loaded_chunks(self) -> NDArray[np.int64]:
        """Those of ``chunks()`` that are in memory."""
        return self._list(lib.cr_world_loaded_chunks)

    def unload(self, chunks: Chunks | None = None) -> None:
        """Save the world, and drop these chunks, or all, from memory.

        A world with no folder keeps those that were edited.

        >>> world.generate([(0, 0), (1, 0)])
        >>> world.unload([(1, 0)])
        >>> world.loaded_chunks().tolist(), world.chunks().tolist()
        ([[0, 0]], [[0, 0], [1, 0]])
        """
        with self._handle.held():
            pairs = self.loaded_chunks() if chunks is None else chunks
            self._handle.call(lib.cr_world_unload, *c_chunks(pairs))

    def generate(self, chunks: Chunks) -> None:
        """Make these chunks exist, lit."""
        self._handle.call(lib.cr_world_generate, *c_chunks(chunks))

    def relight(self, chunks: Chunks) -> None:
        """Forget these chunks' light and compute it afresh."""
        self._handle.call(lib.cr_world_relight, *c_chunks(chunks))

    def pack_findings(self) -> list[Finding]:
        """Load the packs' models and textures, and list each fault that was met in them."""
        return self._handle.findings()

    def _settings_json(self) -> str:
        pointer = ffi.new("char **")
        with self._handle.held():  # the string belongs to the world
            self._handle.call(lib.cr_world_settings, pointer)
            return text(pointer[0])
