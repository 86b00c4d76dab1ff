"""Worlds: creating, opening, reading, editing and saving them."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any, Literal, SupportsIndex, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from craton import rays
from craton._base.files import PathLike, expanded
from craton._bindings.arguments import (
    Chunks,
    c_chunks,
    c_path,
    c_settings,
    c_string,
    integer,
    position,
)
from craton._bindings.cells import Box, box_key, parse_box
from craton._bindings.exiting import close_when_abandoned, is_normal_end
from craton._bindings.handle import DEFAULT_CACHE_MB, Handle, start
from craton._bindings.library import ffi, lib, text
from craton._bindings.progress import Progress, check_listener
from craton._drawing import maps, render
from craton._drawing.notebook import world_html
from craton._world import editing, reading
from craton._world.arrays import Biomes, Blocks, Existence, Heights, Light, Mask, write, write_key
from craton._world.biomes import BiomeNames
from craton._world.exporting import export_box
from craton._world.pickling import reduce_world
from craton._world.rules import GAME_MODES, Rules, c_rules, read_rules, set_game_mode
from craton._world.tables import TableMethods
from craton.catalog import Catalog
from craton.findings import Finding
from craton.mesh import Mesh
from craton.picture import Colour, Picture
from craton.states import BlockState, StateCache, StateLike, States
from craton.storage import Damage, Storage, read_damage, read_storage
from craton.structure import Structure, copy_from, paste_into, warn_of_left_out

ISOMETRIC_PITCH = 35.264389682754654  # at which a cube's three axes look equally long

Settings = Mapping[str, Any] | None


class World(TableMethods):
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
        self._handle = handle
        self._states = States(None, handle, StateCache())  # `states`, without a reference cycle
        self._biome_names: BiomeNames | None = None
        info = handle.describe()
        self._ys = range(info.min_y, info.min_y + info.height)
        self._seed: int | None = info.seed if info.has_seed else None
        self._reopen: partial[World] | None = None
        close_when_abandoned(self, handle)

    # Creating, opening, saving and closing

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
        game_mode: str = "creative",
        rules: Mapping[str, bool | int] | None = None,
        packs: Iterable[PathLike] = (),
        threads: int | None = None,
        cache_mb: int = DEFAULT_CACHE_MB,
        progress: bool | Progress = True,
    ) -> "World":
        """Start a world in a folder that is missing or empty, or with no path in memory.

        The generators are "default", "flat" and "void". ``settings`` is laid over the default
        one's, key by key, and is saved with the world. ``game_mode`` is "creative" or
        "survival", and ``rules`` is laid over that mode's. ``damage=False`` turns that rule off.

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
            "rules": c_rules(game_mode, rules),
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

        Mode "r+" edits a world where it lies: Craton's, Minecraft's from 1.18 on, Alpha's and
        MC-CPP's. The rest need converting.
        Mode "c" is copy-on-write: any world can be edited in memory, and no file is written.
        ``unfinished`` also reads the chunks that Minecraft had only begun. ``id_table`` says what
        an Alpha world's numbers mean: "auto", "minecraft" or "mccpp". With ``on_damage="skip"``, a
        damaged chunk reads as air and is listed in ``damaged``. Unless ``packs`` are given, or
        ``saved_packs`` is false, the world has those that it was saved with.

        A read-only world can be pickled, and so passed to a worker, which opens it again.
        """
        if mode not in ("r", "r+", "c"):
            raise ValueError(f'mode must be "r", "r+" or "c", not {mode!r}')
        if on_damage not in ("raise", "skip"):
            raise ValueError(f'on_damage must be "raise" or "skip", not {on_damage!r}')
        fields = {
            "path": c_path(path),
            "writable": mode == "r+",
            "copy_on_write": mode == "c",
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

    # Properties

    @property
    def min_y(self) -> int:
        """The y of the lowest layer."""
        return self._ys.start

    @property
    def height(self) -> int:
        """The number of layers."""
        return len(self._ys)

    @property
    def seed(self) -> int | None:
        """With the generator and its settings, it decides all the land. None if it is unknown."""
        return self._seed

    @property
    def states(self) -> States:
        """``states[id]`` is a BlockState, and ``states.id(state)`` goes back.

        >>> str(world.states[world.states.id("oak_log")])
        'minecraft:oak_log[axis=y]'
        """
        return States(self, self._handle, self._states._cache)

    @property
    def catalog(self) -> Catalog:
        """The items, recipes, mining times and drops, with those of the world's packs."""
        return Catalog(self._handle, self.states)

    @property
    def biome_names(self) -> tuple[str, ...]:
        """By id, such as ``minecraft:desert``. It grows as chunks with other biomes are read."""
        names = self._biome_names
        if names is None or self._handle.biome_name(len(names)) is not None:
            names = self._biome_names = BiomeNames(self._handle)
        return names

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
        return self._handle.progress

    @progress.setter
    def progress(self, progress: bool | Progress) -> None:
        check_listener(progress)
        self._handle.progress = progress

    @property
    def time(self) -> int:
        """In ticks. A day has 36,000, and starts at noon."""
        return int(self._handle.describe().time)

    @time.setter
    def time(self, ticks: int) -> None:
        self._handle.call(lib.cr_world_set_time, integer("time", ticks, bits=64))

    @property
    def game_mode(self) -> str:
        """Either "creative" or "survival".

        When it is set, each rule that has the old mode's default takes the new mode's.
        """
        return GAME_MODES[int(read_rules(self._handle).game_mode)]

    @game_mode.setter
    def game_mode(self, game_mode: str) -> None:
        set_game_mode(self._handle, game_mode)

    @property
    def rules(self) -> Rules:
        """The rules by name, which can be set.

        >>> world = World.create(game_mode="survival", rules={"fire": False})
        >>> world.rules["keep_inventory"] = True
        >>> world.rules["fire"], world.rules["growth"]
        (False, True)
        """
        return Rules(self)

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

    def pack_findings(self) -> list[Finding]:
        """Load the packs' models and textures, and list each fault that was met in them."""
        return self._handle.findings()

    def _settings_json(self) -> str:
        pointer = ffi.new("char **")
        with self._handle.held():  # the string belongs to the world
            self._handle.call(lib.cr_world_settings, pointer)
            return text(pointer[0])

    # Chunks

    def chunks(self) -> NDArray[np.int64]:
        """The ``(cx, cz)`` of each finished chunk that was stored, asked for or touched, sorted.

        >>> world.set_block(-1, 70, 16, "stone")
        >>> world.chunks().tolist()
        [[-1, 1]]
        """
        return reading.list_chunks(self, lib.cr_world_chunks)

    def loaded_chunks(self) -> NDArray[np.int64]:
        """Those of ``chunks()`` that are in memory."""
        return reading.list_chunks(self, lib.cr_world_loaded_chunks)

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

    def delete_chunks(self, chunks: Chunks) -> None:
        """Delete these chunks, with their entities and points of interest.

        Like any edit, it lasts once the world is saved. Their land is then generated afresh, by
        whichever program next goes there.

        >>> world.generate([(0, 0), (1, 0)])
        >>> world.delete_chunks([(1, 0)])
        >>> world.chunks().tolist()
        [[0, 0]]
        """
        self._handle.call(lib.cr_world_delete_chunks, *c_chunks(chunks))

    def generate(self, chunks: Chunks) -> None:
        """Make these chunks exist, lit."""
        self._handle.call(lib.cr_world_generate, *c_chunks(chunks))

    def relight(self, chunks: Chunks) -> None:
        """Forget these chunks' light and compute it afresh."""
        self._handle.call(lib.cr_world_relight, *c_chunks(chunks))

    def tick(self, ticks: int = 1, box: Box | None = None) -> None:
        """Run the world by its rules for some ticks of 1/60 s, with no player.

        Fluids flow, blocks and items fall, plants grow, fires burn and furnaces cook, in the
        chunks that the box lies in, or the whole world. The time advances. If it is stopped, the
        ticks so far have run.

        >>> world.place_block(0, 65, 0, "water")
        True
        >>> world.tick(60, np.s_[-16:16, -16:16])
        >>> str(world.get_block(3, 65, 0))
        'minecraft:water[level=3]'
        """
        cells = parse_box(self._ys, box).c_cells()
        self._handle.call(lib.cr_world_tick, cells, integer("ticks", ticks, bits=64))

    # Single blocks and structures

    def get_block(self, x: SupportsIndex, y: SupportsIndex, z: SupportsIndex) -> BlockState:
        """The state of one cell.

        >>> block = world.get_block(0, 64, 0)
        >>> block.name, block.properties
        ('minecraft:grass_block', {'snowy': 'false'})
        """
        state_id = self._handle.get_block(x, y, z)
        return self._states._cache.by_id.get(state_id) or self._states[state_id]

    def set_block(
        self, x: SupportsIndex, y: SupportsIndex, z: SupportsIndex, state: StateLike
    ) -> None:
        """Set exactly this state. A string may omit ``minecraft:`` and any default property.

        >>> world.set_block(0, 65, 0, "oak_stair")
        Traceback (most recent call last):
        ValueError: no block 'oak_stair'; did you mean 'oak_stairs'?
        """
        self._handle.set_block(x, y, z, self._states._id(state))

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

        >>> world.place_block(0, 65, 0, "oak_stairs", look="north")
        True
        >>> world.place_block(0, 65, -1, "oak_stairs", look="west")
        True
        >>> world.get_block(0, 65, 0).properties["shape"]
        'outer_left'
        """
        return editing.place_block(self, position(x, y, z), name, look, face, hit_y)

    def break_block(self, x: SupportsIndex, y: SupportsIndex, z: SupportsIndex) -> bool:
        """Break a block as a player would, so that its neighbours react. False for air or fluid.

        >>> world.set_block(0, 65, 0, "poppy")
        >>> world.break_block(0, 64, 0), world.get_block(0, 65, 0).name
        (True, 'minecraft:air')
        """
        return editing.attempt(self, lib.cr_world_break_block, *position(x, y, z))

    def use_block(self, x: SupportsIndex, y: SupportsIndex, z: SupportsIndex) -> bool:
        """Open or close a door, throw a lever, and the like. False if the block has no use.

        >>> world.set_block(0, 65, 0, "oak_trapdoor")
        >>> world.use_block(0, 65, 0), world.get_block(0, 65, 0).properties["open"]
        (True, 'true')
        """
        return editing.attempt(self, lib.cr_world_use_block, *position(x, y, z))

    def paste(
        self,
        structure: Structure,
        x: SupportsIndex,
        y: SupportsIndex,
        z: SupportsIndex,
        rotation: SupportsIndex = 0,
        *,
        skip_air: bool = False,
        mirror: Literal["x", "z"] | None = None,
        entities: bool = True,
        biomes: bool = True,
    ) -> None:
        """Paste a structure, turned clockwise by a multiple of 90 degrees as seen from above.

        ``(x, y, z)`` is the lowest corner of the box that it then fills. Structure voids leave
        their cells alone, and so does air with ``skip_air``. ``mirror`` reverses x or z
        before the turn. Entities are added, but replace one of their kind at the same position.
        A refused paste changes nothing. It warns of what the world's format cannot hold.

        >>> world.paste(world.copy(np.s_[0:4, 63:65, 0:1]), 0, 100, 0, rotation=90)
        >>> world.heights[0, 0:5].tolist()
        [101, 101, 101, 101, 64]
        """
        corner = position(x, y, z)
        left_out = paste_into(
            self._handle, structure, corner, rotation, skip_air, mirror, entities, biomes
        )
        warn_of_left_out(left_out)

    def copy(self, box: Box, *, entities: bool = True, biomes: bool = True) -> Structure:
        """All that is in a box such as ``np.s_[0:16, 60:80, 0:16]``, as a structure."""
        return copy_from(self._handle, parse_box(self._ys, box), entities, biomes)

    # Many cells at once

    @property
    def blocks(self) -> Blocks:
        """``blocks[x0:x1, y0:y1, z0:z1]`` is a uint16 copy. Assign ids, or one state.

        The y bounds may be left out, an integer drops its axis, and a step skips cells.

        >>> world.blocks[0:8:2, 65, 0] = "torch"
        >>> (world.blocks[0:8, 65, 0] == world.states.id("torch")).astype(int).tolist()
        [1, 0, 1, 0, 1, 0, 1, 0]
        """
        return Blocks(self)

    @property
    def sky_light(self) -> Light:
        """The same boxes as ``blocks``, as uint8 from 0 to 15.

        >>> world.sky_light[0, 63:67, 0].tolist()
        [0, 0, 15, 15]
        """
        return Light(self, "sky_light")

    @property
    def block_light(self) -> Light:
        """The same boxes as ``blocks``, as uint8 from 0 to 15."""
        return Light(self, "block_light")

    @property
    def heights(self) -> Heights:
        """``heights[x0:x1, z0:z1]`` is the y of the highest block that is no kind of air.

        >>> world.set_block(1, 65, 0, "poppy")
        >>> world.heights[0:3, 0].tolist(), world.ground_heights[0:3, 0].tolist()
        ([64, 65, 64], [64, 64, 64])
        """
        return Heights(self, "heights")

    @property
    def ground_heights(self) -> Heights:
        """Like ``heights``, but also skipping plants, leaves, fluids and invisible blocks."""
        return Heights(self, "ground_heights")

    @property
    def biomes(self) -> Biomes:
        """``biomes[x0:x1, z0:z1]`` has the ids at the surface. Three indices give a box of them.

        Assign a name or ids, for every height with two indices. A world stores one biome for each
        4 x 4 x 4 cells, so a cell sets that whole group.

        >>> world.biomes[0:8, 0:8] = "desert"
        >>> [world.biome_names[biome] for biome in world.biomes[7:9, 0]]
        ['minecraft:desert', 'minecraft:plains']
        """
        return Biomes(self)

    @property
    def exists(self) -> Existence:
        """``exists[x0:x1, z0:z1]`` says which columns lie in ``chunks()``. It generates nothing.

        >>> world.generate([(0, 0)])
        >>> world.exists[14:18, 0].tolist()
        [True, True, False, False]
        """
        return Existence(self)

    def mask(self, *patterns: StateLike) -> Mask:
        """``mask(...)[x0:x1, y0:y1, z0:z1]`` says which cells match any of these patterns.

        A pattern is a block's name, in which ``*`` and ``?`` are wildcards, with any properties
        that it must have: ``"*_ore"``, ``"oak_slab[type=top]"``, ``"*[waterlogged=true]"``.
        One that matches no defined block, and none in the save, raises ValueError. Minecraft has
        three kinds of air, so all empty cells are ``mask("air", "cave_air", "void_air")``.

        >>> world.mask("dirt", "grass_*")[0, 58:66, 0].astype(int).tolist()
        [0, 0, 1, 1, 1, 1, 1, 0]
        """
        return Mask(self, patterns)

    def fill(self, box: Box, state: StateLike | ArrayLike, where: ArrayLike | None = None) -> None:
        """Write one state, or an array of ids, into the cells of a box where ``where`` is true.

        >>> x, y, z = np.ogrid[-4:5, -4:5, -4:5]
        >>> world.fill(np.s_[0:9, 70:79, 0:9], "glass", where=x**2 + y**2 + z**2 <= 16)
        >>> world.count_blocks()["minecraft:glass"]
        257
        """
        if box is None:
            raise TypeError("fill needs a box")
        if where is None:
            write_key(self, box_key(box), state)
        else:
            write(self, parse_box(self._ys, box), state, where)

    def find(
        self, pattern: StateLike | Iterable[StateLike], box: Box | None = None
    ) -> dict[str, NDArray[Any]]:
        """Where the blocks that match a pattern, or several, are in a box or in ``chunks()``.

        The result has the arrays ``x``, ``y``, ``z`` and ``state``, which holds ids. Blocks come
        chunk by chunk, in the order of ``chunks()``, and within a chunk by y, then z, then x.

        >>> world.set_block(3, 20, -7, "diamond_ore")
        >>> found = world.find("*_ore")
        >>> [found[axis].tolist() for axis in "xyz"], world.states[found["state"][0]].name
        ([[3], [20], [-7]], 'minecraft:diamond_ore')
        """
        return reading.find(self, pattern, box)

    def replace(
        self,
        box: Box | None,
        old: StateLike | Iterable[StateLike],
        new: StateLike,
        *,
        keep_properties: bool = False,
    ) -> int:
        """Turn the cells that match ``old``, a pattern or several as for ``mask``, into ``new``.

        With None for the box, it works through all of ``chunks()``. With ``keep_properties``, each
        property that both blocks have stays as it was, and so do a chest's items or a sign's text
        if the new block can hold them. Returns the number of cells changed.

        >>> world.set_block(0, 65, 0, "oak_log[axis=x]")
        >>> world.replace(None, "*_log", "bone_block", keep_properties=True)
        1
        >>> str(world.get_block(0, 65, 0))
        'minecraft:bone_block[axis=x]'
        """
        return editing.replace_blocks(self, box, old, new, keep_properties)

    def count_blocks(self, box: Box | None = None) -> dict[str, int]:
        """``{name: count}`` over a box or ``chunks()``, commonest first, without ``minecraft:air``.

        The other two kinds of air, ``cave_air`` and ``void_air``, are counted.

        >>> world.count_blocks(np.s_[0:2, 62:70, 0:2])
        {'minecraft:dirt': 8, 'minecraft:grass_block': 4}
        """
        return reading.count_blocks(self, box)

    def count_by_height(self, box: Box | None = None) -> dict[str, NDArray[np.int64]]:
        """``{name: its count at each y}`` over a box or ``chunks()``, commonest first.

        Each array runs through the box's heights, or from ``min_y`` up. Air is counted too, but
        not in chunks that the world lacks.

        >>> world.count_by_height(np.s_[0:4, 62:66, 0:4])["minecraft:dirt"].tolist()
        [16, 16, 0, 0]
        """
        return reading.count_by_height(self, box)

    def raycast(self, origins: ArrayLike, directions: ArrayLike, reach: ArrayLike) -> rays.Hits:
        """The first block whose shape each ray enters, as the player's aim finds it.

        ``origins`` and ``directions`` have ``(x, y, z)`` along their last axis, and broadcast
        against each other and ``reach``. Rays pass through fluids.

        >>> hits = world.raycast((0.5, 70, 0.5), [(0, -1, 0), (0, 1, 0)], reach=100)
        >>> hits.distance.tolist(), hits.cell[0].tolist(), craton.FACES[hits.face[0]]
        ([5.0, inf], [0, 64, 0], 'up')
        """
        return rays.cast(self._handle, origins, directions, reach)

    def section(
        self, cx: SupportsIndex, cy: SupportsIndex, cz: SupportsIndex
    ) -> NDArray[np.uint16]:
        """The engine's own array of the 16³ blocks from ``(16 cx, 16 cy, 16 cz)`` on: no copy.

        It is indexed ``[x, y, z]``, and cannot be written. It goes on showing the blocks as they
        were, whatever is edited, unloaded or closed afterwards.

        >>> section = world.section(0, 4, 0)
        >>> grass = world.states.id("grass_block")
        >>> world.close()
        >>> int((section == grass).sum())
        256
        """
        return reading.view_section(self, cx, cy, cz)

    def block_entities(self, box: Box | None = None) -> dict[tuple[int, int, int], dict[str, Any]]:
        """The NBT of each chest, sign and the like in a box or in ``chunks()``, by its place.

        The values are copies, in the types of ``craton.nbt``, as the file had them.
        """
        return reading.block_entities(self, box)

    def block_entity(
        self, x: SupportsIndex, y: SupportsIndex, z: SupportsIndex
    ) -> dict[str, Any] | None:
        """The same for one block, or None if it has none."""
        return reading.block_entity(self, position(x, y, z))

    def set_block_entity(
        self, x: SupportsIndex, y: SupportsIndex, z: SupportsIndex, nbt: Mapping[str, Any] | None
    ) -> None:
        """Replace the NBT of the chest, spawner or the like that stands here. None empties it.

        The tags may be in any Minecraft version's form, and need no position or id.

        >>> world.set_block(0, 65, 0, "chest")
        >>> world.set_block_entity(0, 65, 0, {"Items": [{"Slot": 0, "id": "apple", "count": 3}]})
        >>> world.block_entity(0, 65, 0)["Items"][0]["count"]
        3
        """
        editing.set_block_entity(self, position(x, y, z), nbt)

    def set_sign(
        self,
        x: SupportsIndex,
        y: SupportsIndex,
        z: SupportsIndex,
        lines: str | Iterable[str],
        *,
        side: Literal["front", "back"] = "front",
    ) -> None:
        """Write up to four lines of plain text on the sign that stands here.

        >>> world.set_block(0, 65, 0, "oak_sign")
        >>> world.set_sign(0, 65, 0, ["Shop", "open daily"])
        """
        editing.set_sign(self, position(x, y, z), lines, side)

    # Pictures, meshes and exports

    def map(
        self,
        area: Box | None = None,
        by: str = "block",
        *,
        stride: int | None = None,
        scale: int = 1,
        shade: bool = True,
    ) -> Picture:
        """A map with north at the top, by "block", "biome", "height" or "light". It needs no GL.

        ``area`` is ``(x0, z0, x1, z1)`` or ``np.s_[x0:x1, z0:z1]``; with none, it is ``chunks()``,
        and nothing is generated. Far-off chunks that would shrink the rest to a dot are then left
        out, with a warning, and are listed in the picture's ``left_out``. A dimension with a roof
        is mapped beneath it. A box with y bounds instead has all above them cut away, which shows
        caves. Every ``stride``-th column is drawn, as ``scale`` pixels a side; by default, as many
        as fit in 2,048. ``shade`` lights the slopes from the north-west.

        >>> world.map((0, 0, 64, 32), by="biome").legend
        {'minecraft:plains': (156, 196, 95)}
        """
        picture = maps.draw_map(self, maps.columns_to_map(self, area), by, stride, scale, shade)
        self._handle.warn_of_findings(stacklevel=2)
        return picture

    def cross_section(self, box: Box, by: str = "block", *, scale: int = 4) -> Picture:
        """A slice one block thick, by "block", "biome" or "light". It needs no GL.

        The box has one integer index. x, or else z, runs to the right, and a block is ``scale``
        pixels a side; at 16 it shows its whole texture. Air has the colour of its light.

        >>> world.cross_section(np.s_[0:40, 50:80, 7], scale=16).shape
        (480, 640, 3)
        """
        picture = maps.draw_section(self, box, by, scale)
        self._handle.warn_of_findings(stacklevel=2)
        return picture

    @overload
    def render(
        self,
        camera: Sequence[float],
        size: tuple[int, int] = ...,
        time: int | None = ...,
        distance: int = ...,
        settings: Settings = ...,
        *,
        depth: Literal[False] = ...,
    ) -> Picture: ...

    @overload
    def render(
        self,
        camera: Sequence[float],
        size: tuple[int, int] = ...,
        time: int | None = ...,
        distance: int = ...,
        settings: Settings = ...,
        *,
        depth: Literal[True],
    ) -> tuple[Picture, NDArray[np.float32]]: ...

    def render(
        self,
        camera: Sequence[float],
        size: tuple[int, int] = (1280, 720),
        time: int | None = None,
        distance: int = 8,
        settings: Settings = None,
        *,
        depth: bool = False,
    ) -> Picture | tuple[Picture, NDArray[np.float32]]:
        """An ``(h, w, 3)`` picture by the game's renderer, with no display.

        ``camera`` is the eye's ``(x, y, z, yaw, pitch)``: yaw 0 looks south and 90 west, and a
        positive pitch looks down. ``distance`` is in chunks. ``settings`` are those of ``craton
        --set``, such as ``{"preset": "low", "shadows": True, "fov": 50}``; the preset is high.

        With ``depth``, it also gives an ``(h, w)`` array: how far ahead of the eye, along the way
        that it looks, each pixel's surface is. That sees through water but not through ice,
        and is infinite for sky.

        >>> picture, depths = world.render((0, 75, 0, 0, 90), (32, 18), distance=1, depth=True)
        >>> picture.shape, round(float(depths.mean()), 2)
        ((18, 32, 3), 10.0)
        """
        definition = render.define(self._handle, camera, size, time, distance, settings)
        picture, depths = render.draw(self._handle, definition, depth)
        self._handle.warn_of_findings(stacklevel=2)
        return picture if depths is None else (picture, depths)

    def render_isometric(
        self,
        box: Box,
        size: tuple[int, int] = (1280, 960),
        time: int | None = None,
        settings: Settings = None,
        *,
        yaw: float = 135,
        pitch: float = ISOMETRIC_PITCH,
        background: Colour = (255, 255, 255),
    ) -> Picture:
        """A box, cut out of the world, by the game's renderer with no perspective.

        It is seen from the south-east, unless ``yaw`` and ``pitch`` say otherwise, and is as large
        as fits. With no upper bound, the box ends at its highest visible block.

        >>> world.render_isometric(np.s_[0:16, 60:, 0:16], (64, 48))[0, 0].tolist()
        [255, 255, 255]
        """
        definition = render.define(self._handle, (0, 0, 0, yaw, pitch), size, time, 1, settings)
        picture = render.draw_box(self, definition, box, background)
        self._handle.warn_of_findings(stacklevel=2)
        return picture

    def mesh(self, chunks: Chunks) -> Mesh:
        """Mesh these chunks afresh, as the game does, without GL.

        >>> world.mesh([(0, 0)]).positions.shape
        (512, 4, 3)
        """
        return self._mesh(lib.cr_world_mesh, *c_chunks(chunks))

    def mesh_box(self, box: Box) -> Mesh:
        """Mesh a box as if it stood alone in the open, so that its cut sides have faces too.

        >>> world.mesh_box(np.s_[0:2, 60:62, 0:2]).quad_count
        24
        """
        return self._mesh(lib.cr_world_mesh_box, parse_box(self._ys, box).c_box())

    def export(self, path: PathLike, box: Box, *, force: bool = False) -> None:
        """Write a box as a textured ``.glb`` model, or as a ``.schem``, ``.litematic`` or ``.nbt``.

        In a model, a block is a metre and the box's lowest corner is the origin. An existing file
        is refused. With ``force``, a model replaces a model and a structure replaces a structure.
        It warns of what a structure's format cannot hold, as ``Structure.save`` does.

        >>> world.export("lawn.glb", (0, 60, 0, 8, 70, 8))
        """
        warn_of_left_out(export_box(self, path, box, force), path)

    def _mesh(self, function: Any, *arguments: Any) -> Mesh:
        pointer = ffi.new("cr_mesh **")
        self._handle.call(function, *arguments, pointer)
        mesh = Mesh(pointer[0])
        self._handle.warn_of_findings(stacklevel=3)
        return mesh
