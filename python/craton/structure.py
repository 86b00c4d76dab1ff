"""Structures: boxes of blocks apart from any world, and the files that hold them."""

import os
import warnings
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property
from itertools import count, takewhile
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from craton import nbt
from craton._base.files import PathLike
from craton._base.printable import printable
from craton._bindings.arguments import c_path, integer
from craton._bindings.cells import Cells
from craton._bindings.handle import Handle
from craton._bindings.library import call, ffi, lib, take_bytes, text
from craton._bindings.table import Table, to_arrays
from craton.states import StateCache, States

_MIRRORS = {None: lib.CR_MIRROR_NONE, "x": lib.CR_MIRROR_X, "z": lib.CR_MIRROR_Z}


class StructureHandle:
    """A cr_structure, which lives as long as anything refers to it. It needs no lock."""

    def __init__(self, make: Callable[[Any], None]) -> None:
        result = ffi.new("cr_structure **")
        make(result)
        self.pointer = ffi.gc(result[0], lib.cr_structure_destroy)

    def held(self) -> AbstractContextManager[Any]:
        return nullcontext(self.pointer)

    def call(self, function: Callable[..., int], /, *arguments: Any) -> None:
        call(function, self.pointer, *arguments)

    def describe(self) -> Any:
        info = ffi.new("cr_structure_info *")
        self.call(lib.cr_structure_describe, info)
        return info

    def view_blocks(self) -> NDArray[np.uint16]:
        info = self.describe()
        x, y, z = info.size
        # The array refers to `cells`, whose destructor refers to the structure.
        cells = ffi.gc(info.blocks, lambda _, owner=self.pointer: None)
        return np.frombuffer(ffi.buffer(cells, 2 * x * y * z), np.uint16).reshape(x, y, z)


class _StructureStates(States):
    _OWNER = "structure"
    _PARSE = lib.cr_structure_parse_state
    _DECLARE = lib.cr_structure_declare_state_as_of
    _SELECT = lib.cr_structure_select_states
    _DESCRIBE = lib.cr_structure_describe_state
    _DEFINED_NAMES = lib.cr_structure_defined_state_names


class Structure:
    """A box of blocks. Get one from ``Structure.load``, ``Structure.create`` or ``world.copy``.

    >>> import craton
    >>> post = Structure.create((1, 2, 1))
    >>> post.blocks[0, :, 0] = post.states.id("oak_log"), post.states.id("lectern[facing=north]")
    >>> with craton.World.create(generator="flat") as world:
    ...     world.paste(post, 0, 65, 0, rotation=90)
    ...     world.get_block(0, 66, 0).properties["facing"]
    'east'
    """

    def __init__(self, handle: StructureHandle) -> None:
        if not isinstance(handle, StructureHandle):
            raise TypeError("use Structure.load, Structure.create or world.copy")
        self._handle = handle

    @cached_property
    def _blocks(self) -> NDArray[np.uint16]:
        return self._handle.view_blocks()

    @cached_property
    def _states(self) -> States:
        return _StructureStates(None, self._handle, StateCache())

    @classmethod
    def load(cls, path: PathLike) -> "Structure":
        """Read a ``.schem``, ``.litematic``, ``.nbt`` or ``.schematic``, whatever it is called."""
        return cls(StructureHandle(lambda out: call(lib.cr_structure_load, c_path(path), out)))

    @classmethod
    def create(cls, size: Sequence[SupportsIndex]) -> "Structure":
        """All air, of this ``(x, y, z)`` size."""
        sides = [integer("a side", side) for side in size]
        if len(sides) != 3:
            raise ValueError(f"size must be (x, y, z), not {size!r}")
        return cls(StructureHandle(lambda out: call(lib.cr_structure_create, sides, out)))

    def save(self, path: PathLike, *, version: SupportsIndex | None = None) -> None:
        """Write a ``.schem``, ``.litematic`` or ``.nbt``, as the name says, whole or not at all.

        It warns if the format cannot hold its biomes or pending ticks. ``version`` is a
        ``.schem``'s, 2 or 3. It replaces another structure, but no other kind of file.
        """
        warn_of_left_out(save_structure(self, path, version), path)

    def __repr__(self) -> str:
        dropped = "".join(f", {name} dropped: {n}" for name, n in self.dropped.items())
        return f"<craton.Structure {' x '.join(map(str, self.size))}{dropped}>"

    @property
    def size(self) -> tuple[int, int, int]:
        info = self._handle.describe()  # which owns the array
        x, y, z = info.size
        return x, y, z

    @property
    def blocks(self) -> NDArray[np.uint16]:
        """State ids, indexed ``[x, y, z]``. It is no copy: writing to it changes the structure."""
        return self._blocks.view()

    @property
    def states(self) -> States:
        """``states[id]`` is a BlockState, and ``states.id(state)`` goes back."""
        return self._states

    @property
    def offset(self) -> tuple[int, int, int]:
        """Where its lowest corner was in the world that its file was made from, or zeros."""
        info = self._handle.describe()  # which owns the array
        x, y, z = info.offset
        return x, y, z

    @property
    def metadata(self) -> dict[str, Any]:
        """A copy of what its file said of it, such as its ``Name`` and ``Author``, as NBT."""
        data = ffi.new("cr_bytes *")
        self._handle.call(lib.cr_structure_metadata, data)
        return nbt.loads(take_bytes(data))

    @property
    def block_entity_count(self) -> int:
        """How many blocks carry data of their own, such as a chest's items or a sign's text."""
        return int(self._handle.describe().block_entity_count)

    @property
    def block_entities(self) -> dict[tuple[int, int, int], dict[str, Any]]:
        """A copy of the NBT of each chest, sign and the like, by its place in ``blocks``."""
        data = ffi.new("cr_bytes *")
        self._handle.call(lib.cr_structure_block_entities, data)
        found = nbt.loads(take_bytes(data))["block_entities"]
        return {(int(tags["x"]), int(tags["y"]), int(tags["z"])): tags for tags in found}

    @property
    def entities(self) -> Table:
        """A table like ``world.entities()``, with positions that count from the lowest corner."""
        result = ffi.gc(ffi.new("cr_table *"), lib.cr_table_free)
        self._handle.call(lib.cr_structure_entities, result)
        return to_arrays(result)

    @cached_property
    def _biomes(self) -> NDArray[np.uint16] | None:
        if not self._handle.describe().has_biomes:
            return None
        ids = np.empty(self.size, np.uint16)
        self._handle.call(lib.cr_structure_read_biomes, ffi.from_buffer("cr_biome[]", ids))
        ids.flags.writeable = False
        return ids

    @property
    def biomes(self) -> NDArray[np.uint16] | None:
        """Read-only indices into ``biome_names``, by ``[x, y, z]``, or None if it has no biomes."""
        return self._biomes

    @cached_property
    def _biome_names(self) -> tuple[str, ...]:
        names = (lib.cr_structure_biome_name(self._handle.pointer, biome) for biome in count())
        return tuple(map(text, takewhile(bool, names)))

    @property
    def biome_names(self) -> tuple[str, ...]:
        """By id, such as ``minecraft:desert``. Built-in biomes have the same ids as in a world."""
        return self._biome_names

    @property
    def regions(self) -> dict[str, tuple[slice, ...]]:
        """The boxes that a ``.litematic`` named, each as an index into ``blocks``."""
        regions = {}
        region = ffi.new("cr_structure_region *")
        for index in range(self._handle.describe().region_count):
            self._handle.call(lib.cr_structure_describe_region, index, region)
            sides = zip(region.box.min, region.box.size, strict=True)
            regions[text(region.name)] = tuple(slice(low, low + size) for low, size in sides)
        return regions

    @property
    def dropped(self) -> dict[str, int]:
        """What its file had that could not be loaded, such as ``{"entities": 1}``."""
        info = self._handle.describe()
        counts = {
            "entities": info.dropped_entities,
            "block_entities": info.dropped_block_entities,
            "biomes": info.dropped_biomes,
            "palettes": info.dropped_palettes,
            "blocks": info.dropped_blocks,
            "ticks": info.dropped_ticks,
        }
        return {name: number for name, number in counts.items() if number}


def _count_left_out(left_out: Any) -> dict[str, int]:
    counts = {"entities": left_out.entities, "biomes": left_out.biomes, "ticks": left_out.ticks}
    return {name: number for name, number in counts.items() if number}


def warn_of_left_out(left_out: dict[str, int], path: PathLike | None = None) -> None:
    """For a public method to call. With no path, it is the world's format that fell short."""
    if not left_out:
        return
    holder = "the world's format" if path is None else f"{printable(os.fspath(path))}: its format"
    kinds = " and ".join(left_out).replace("ticks", "pending ticks")
    counts = ", ".join(f"{kind}: {number:,}" for kind, number in left_out.items())
    warnings.warn(f"{holder} cannot hold {kinds}, so they were left out ({counts})", stacklevel=3)


def c_structure(structure: Structure) -> Any:
    if not isinstance(structure, Structure):
        raise TypeError(f"expected a Structure, as Structure.load gives, not {structure!r}")
    return structure._handle.pointer


def save_structure(
    structure: Structure, path: PathLike, version: SupportsIndex | None = None
) -> dict[str, int]:
    """Returns what the file's format could not hold."""
    number = 0 if version is None else integer("version", version)
    left_out = ffi.new("cr_left_out *")
    structure._handle.call(lib.cr_structure_save_as, c_path(path), number, left_out)
    return _count_left_out(left_out)


def paste_into(
    world: Handle,
    structure: Structure,
    corner: tuple[int, int, int],
    rotation: SupportsIndex,
    skip_air: bool,
    mirror: str | None,
    entities: bool,
    biomes: bool,
) -> dict[str, int]:
    """Returns what the world's format could not hold."""
    if mirror not in (None, "x", "z"):
        raise ValueError(f'mirror must be "x", "z" or None, not {mirror!r}')
    left_out = ffi.new("cr_left_out *")
    how = [corner, integer("rotation", rotation), bool(skip_air), _MIRRORS[mirror]]
    paste = ffi.new("cr_paste *", [*how, not entities, not biomes, left_out])
    world.call(lib.cr_world_paste, c_structure(structure), paste)
    return _count_left_out(left_out)


def copy_from(world: Handle, cells: Cells, entities: bool, biomes: bool) -> Structure:
    box = cells.c_box()
    options = ffi.new("cr_copy *", [not entities, not biomes])
    return Structure(
        StructureHandle(lambda out: world.call(lib.cr_world_copy_with, box, options, out))
    )
