"""Worlds: creating, opening, reading, editing and saving them."""

import json
import weakref
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from numbers import Real
from os import PathLike as OsPathLike
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from craton import _render
from craton._arguments import (
    Chunks,
    PathLike,
    c_chunks,
    c_path,
    c_settings,
    c_string,
    coordinate,
    integer,
)
from craton._core import call, ffi, lib, text
from craton._handle import Handle
from craton.boxes import Blocks, Key, Light, parse_box
from craton.errors import PackWarning
from craton.findings import Finding
from craton.mesh import Mesh
from craton.states import BlockState, StateLike, States
from craton.storage import Damage, Storage, read_damage, read_storage
from craton.structure import Structure, StructureHandle, c_structure
from craton.surface import Biomes, Heights

_DEFAULT_CACHE_MB: int = lib.cr_default_world_def().cache_mb
_FACES = ("down", "up", "north", "south", "west", "east")


def _start(
    function: Callable[..., int],
    packs: Iterable[PathLike],
    threads: int | None,
    cache_mb: int,
    **fields: Any,
) -> Handle:
    if isinstance(packs, str | OsPathLike):
        raise TypeError("packs must be a list of paths")
    if threads is not None and integer("threads", threads) < 1:
        raise ValueError("threads must be at least 1, or None for one on each core")
    pack_paths = [c_path(pack) for pack in packs]
    fields |= {
        "packs": ffi.new("char *[]", pack_paths),
        "pack_count": len(pack_paths),
        "threads": threads or 0,
        "cache_mb": integer("cache_mb", cache_mb),
    }
    definition = ffi.new("cr_world_def *", lib.cr_default_world_def())
    for name, value in fields.items():
        setattr(definition, name, value)
    pointer = ffi.new("cr_world **")
    call(function, definition, pointer)
    handle = Handle(pointer[0])
    try:
        handle.warn_of_findings(stacklevel=3)
    except PackWarning:  # warnings are being raised as errors
        handle.close()
        raise
    return handle


class World:
    """A world of blocks. Get one from ``World.create`` or ``World.open``.

    Coordinates are the world's, so a negative index is a place, not a count from the end. A
    writable world generates a missing chunk when it is touched; a read-only one reads air there.

    >>> with World.create(generator="void") as world:
    ...     world.set_block(-5, 10, 0, "glowstone")
    ...     world.block_light[-7:-2, 10, 0].tolist()
    [13, 14, 15, 14, 13]
    """

    def __init__(self, handle: Handle) -> None:
        if not isinstance(handle, Handle):
            raise TypeError("use World.create or World.open")
        self._handle = handle
        self._known_states: dict[int, BlockState] = {}
        info = handle.describe()
        self._min_y: int = info.min_y
        self._height: int = info.height
        self._seed: int = info.seed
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
        cache_mb: int = _DEFAULT_CACHE_MB,
    ) -> "World":
        """Start a world in a folder that is missing or empty, or with no path in memory.

        The generators are "default", "flat" and "void". ``settings`` is laid over the default
        one's, key by key, and is saved with the world. Without ``damage``, nothing hurts the
        player.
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
        return cls(_start(lib.cr_world_create, packs, threads, cache_mb, **fields))

    @classmethod
    def open(
        cls,
        path: PathLike,
        mode: str = "r",
        *,
        dimension: str = "overworld",
        unfinished: bool = False,
        id_table: str = "auto",
        on_damage: str = "raise",
        packs: Iterable[PathLike] = (),
        saved_packs: bool = True,
        threads: int | None = None,
        cache_mb: int = _DEFAULT_CACHE_MB,
    ) -> "World":
        """Open a world of Craton, MC-CPP, or any version of Minecraft's Java Edition.

        Mode "r+" edits Craton's, Alpha's and MC-CPP's where they lie; the rest need converting.
        ``unfinished`` also reads the chunks that Minecraft had only begun. ``id_table`` says what
        an Alpha world's numbers mean: "auto", "minecraft" or "mccpp". With ``on_damage="skip"``, a
        damaged chunk reads as air and is listed in ``damaged``. Unless ``packs`` are given, or
        ``saved_packs`` is false, the world has those that it was saved with.
        """
        if mode not in ("r", "r+"):
            raise ValueError(f'mode must be "r" or "r+", not {mode!r}')
        if on_damage not in ("raise", "skip"):
            raise ValueError(f'on_damage must be "raise" or "skip", not {on_damage!r}')
        fields = {
            "path": c_path(path),
            "writable": mode == "r+",
            "dimension": c_string("dimension", dimension),
            "unfinished": bool(unfinished),
            "id_table": c_string("id_table", id_table),
            "skips_damage": on_damage == "skip",
            "forgets_packs": not saved_packs,
        }
        return cls(_start(lib.cr_world_open, packs, threads, cache_mb, **fields))

    def save(self, path: PathLike | None = None) -> None:
        """Return when the world is durable. ``path`` gives a world in memory its folder."""
        self._handle.call(lib.cr_world_save, ffi.NULL if path is None else c_path(path))

    def close(self) -> None:
        """Save a writable world that has a folder, and free it. If saving fails, it stays open."""
        self._handle.close()

    def __enter__(self) -> "World":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        state = "" if self._handle.is_usable else ", closed"
        top = self.min_y + self.height - 1
        return f"<craton.World seed {self.seed}, y {self.min_y} to {top}{state}>"

    @property
    def min_y(self) -> int:
        return self._min_y

    @property
    def height(self) -> int:
        return self._height

    @property
    def seed(self) -> int:
        return self._seed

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
    def states(self) -> States:
        """``states[id]`` is a BlockState, and ``states.id(state)`` goes back."""
        return States(self, self._handle, self._known_states)

    @property
    def blocks(self) -> Blocks:
        """``blocks[x0:x1, y0:y1, z0:z1]`` is a uint16 copy. Assign ids, or one state."""
        return Blocks(self, self._handle)

    @property
    def sky_light(self) -> Light:
        """The same boxes as ``blocks``, as uint8 from 0 to 15."""
        return Light(self, self._handle, lib.CR_SKY_LIGHT)

    @property
    def block_light(self) -> Light:
        """The same boxes as ``blocks``, as uint8 from 0 to 15."""
        return Light(self, self._handle, lib.CR_BLOCK_LIGHT)

    @property
    def heights(self) -> Heights:
        """``heights[x0:x1, z0:z1]`` is the y of the highest block that is no kind of air."""
        return Heights(self, self._handle, lib.CR_HEIGHT_ANY)

    @property
    def ground_heights(self) -> Heights:
        """Like ``heights``, but also skipping plants, leaves and fluids."""
        return Heights(self, self._handle, lib.CR_HEIGHT_GROUND)

    @property
    def biomes(self) -> Biomes:
        """``biomes[x0:x1, z0:z1]`` has the ids at the surface. Three indices give a box of them."""
        return Biomes(self, self._handle)

    @property
    def biome_names(self) -> tuple[str, ...]:
        """By id, such as ``minecraft:desert``. Loading chunks may add to them."""
        names: list[str] = []
        name = ffi.new("char **")
        with self._handle.held():  # the strings belong to the world
            while True:
                self._handle.call(lib.cr_world_biome_name, len(names), name)
                if name[0] == ffi.NULL:
                    return tuple(names)
                names.append(text(name[0]))

    @property
    def settings(self) -> dict[str, Any]:
        """A copy of all the generator's settings."""
        pointer = ffi.new("char **")
        with self._handle.held():
            self._handle.call(lib.cr_world_settings, pointer)
            return dict(json.loads(text(pointer[0])))

    @property
    def storage(self) -> Storage:
        """Its ``format``, ``data_version``, ``generator``, ``source`` and ``packs``."""
        return read_storage(self._handle)

    @property
    def damaged(self) -> list[Damage]:
        """The damage met so far, each with its ``file``, ``chunk`` and ``message``."""
        return read_damage(self._handle)

    def chunks(self) -> NDArray[np.int64]:
        """The ``(cx, cz)`` of each finished chunk that was stored, asked for or touched, sorted."""
        return self._list(lib.cr_world_chunks)

    def loaded_chunks(self) -> NDArray[np.int64]:
        """Those of ``chunks()`` that are in memory."""
        return self._list(lib.cr_world_loaded_chunks)

    def generate(self, chunks: Chunks) -> None:
        """Make these chunks exist, lit."""
        self._handle.call(lib.cr_world_generate, *c_chunks(chunks))

    def relight(self, chunks: Chunks) -> None:
        """Forget these chunks' light and compute it afresh."""
        self._handle.call(lib.cr_world_relight, *c_chunks(chunks))

    def get_block(self, x: SupportsIndex, y: SupportsIndex, z: SupportsIndex) -> BlockState:
        state = ffi.new("cr_state *")
        self._handle.call(lib.cr_world_get_block, *_position(x, y, z), state)
        return self.states[state[0]]

    def set_block(
        self, x: SupportsIndex, y: SupportsIndex, z: SupportsIndex, state: StateLike
    ) -> None:
        """Set exactly this state. A string may omit ``minecraft:`` and any default property."""
        self._handle.call(lib.cr_world_set_block, *_position(x, y, z), self.states.id(state))

    def place_block(
        self,
        x: SupportsIndex,
        y: SupportsIndex,
        z: SupportsIndex,
        name: StateLike,
        look: str = "north",
        face: str = "up",
        hit_y: float = 0.0,
    ) -> bool:
        """Place a block into this cell as a player would. False if the rules refuse it.

        ``look`` is the way the player looks, ``face`` the clicked face of the supporting block, and
        ``hit_y`` the click's height in the cell, from 0 to 1. Properties in ``name`` win over the
        rules; a ``BlockState`` or an id gives all that it has.

        >>> with World.create(generator="flat") as world:
        ...     _ = world.place_block(0, 65, 0, "oak_stairs", look="north")
        ...     _ = world.place_block(0, 65, -1, "oak_stairs", look="west")
        ...     world.get_block(0, 65, 0).properties["shape"]
        'outer_left'
        """
        if not isinstance(hit_y, Real):
            raise TypeError(f"hit_y must be a number, not {hit_y!r}")
        state = name if isinstance(name, str | BlockState) else self.states[self.states.id(name)]
        click = ffi.new("cr_click *", [_face("look", look), _face("face", face), float(hit_y)])
        arguments = (*_position(x, y, z), c_string("name", str(state)), click)
        return self._attempt(lib.cr_world_place_block, *arguments)

    def break_block(self, x: SupportsIndex, y: SupportsIndex, z: SupportsIndex) -> bool:
        """Break a block as a player would, so that its neighbours react. False for air or fluid."""
        return self._attempt(lib.cr_world_break_block, *_position(x, y, z))

    def use_block(self, x: SupportsIndex, y: SupportsIndex, z: SupportsIndex) -> bool:
        """Open or close a door, throw a lever, and the like. False if the block has no use."""
        return self._attempt(lib.cr_world_use_block, *_position(x, y, z))

    def paste(
        self,
        structure: Structure,
        x: SupportsIndex,
        y: SupportsIndex,
        z: SupportsIndex,
        rotation: SupportsIndex = 0,
        *,
        skip_air: bool = False,
    ) -> None:
        """Paste a structure, turned clockwise by a multiple of 90 degrees as seen from above.

        ``(x, y, z)`` is the lowest corner of the box that it then fills. Structure voids leave
        their cells alone, and so does air with ``skip_air``. A refused paste changes no block.
        """
        how = [_position(x, y, z), integer("rotation", rotation), bool(skip_air)]
        self._handle.call(lib.cr_world_paste, c_structure(structure), ffi.new("cr_paste *", how))

    def copy(self, box: Key) -> Structure:
        """The blocks and block entities of a box such as ``np.s_[0:16, 60:80, 0:16]``."""
        cells = parse_box(self, box).pointer
        return Structure(
            StructureHandle(lambda out: self._handle.call(lib.cr_world_copy, cells, out))
        )

    def count_blocks(self) -> dict[str, int]:
        """``{name: count}`` over ``chunks()``, commonest first, without ``minecraft:air``."""
        counts = np.empty(lib.CR_STATE_LIMIT, np.uint64)
        self._handle.call(lib.cr_world_count_states, ffi.from_buffer("uint64_t[]", counts))
        by_name: Counter[str] = Counter()
        for state in np.flatnonzero(counts):
            by_name[self.states[state].name] += int(counts[state])
        del by_name["minecraft:air"]
        return dict(by_name.most_common())

    def mesh(self, chunks: Chunks) -> Mesh:
        """Mesh these chunks afresh, as the game does, without GL."""
        pointer = ffi.new("cr_mesh **")
        self._handle.call(lib.cr_world_mesh, *c_chunks(chunks), pointer)
        mesh = Mesh(pointer[0])
        self._handle.warn_of_findings(stacklevel=2)
        return mesh

    def render(
        self,
        camera: Sequence[float],
        size: tuple[int, int] = (1280, 720),
        time: int | None = None,
        distance: int = 8,
        settings: Mapping[str, Any] | None = None,
    ) -> NDArray[np.uint8]:
        """An ``(h, w, 3)`` picture by the game's renderer, with no display.

        ``camera`` is the eye's ``(x, y, z, yaw, pitch)``: yaw 0 looks south and 90 west, and a
        positive pitch looks down. ``distance`` is in chunks. ``settings`` are those of ``craton
        --set``, such as ``{"preset": "low", "shadows": True, "fov": 50}``; the preset is high.
        """
        ticks = self.time if time is None else time
        picture = _render.render(self._handle, camera, size, ticks, distance, settings or {})
        self._handle.warn_of_findings(stacklevel=2)
        return picture

    def pack_findings(self) -> list[Finding]:
        """Load the packs' models and textures, and list each fault that was met in them."""
        return self._handle.findings()

    def _attempt(self, function: Callable[..., int], *arguments: Any) -> bool:
        done = ffi.new("bool *")
        self._handle.call(function, *arguments, done)
        return bool(done[0])

    def _list(self, function: Callable[..., int]) -> NDArray[np.int64]:
        count = ffi.new("int32_t *", 4096)
        while True:
            pairs = np.empty((count[0], 2), np.int32)
            self._handle.call(function, ffi.from_buffer("cr_chunk[]", pairs), len(pairs), count)
            if count[0] <= len(pairs):
                return pairs[: count[0]].astype(np.int64)


def _face(name: str, value: str) -> int:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {value!r}")
    if value not in _FACES:
        raise ValueError(f"{name} must be one of {', '.join(_FACES)}, not {value!r}")
    return _FACES.index(value)


def _position(x: SupportsIndex, y: SupportsIndex, z: SupportsIndex) -> tuple[int, int, int]:
    return coordinate("x", x), coordinate("y", y), coordinate("z", z)
