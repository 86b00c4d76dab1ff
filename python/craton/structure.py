"""Structures: boxes of blocks apart from any world, and the files that hold them."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from craton import nbt
from craton._base.files import PathLike
from craton._bindings.arguments import c_path, integer
from craton._bindings.handle import Handle
from craton._bindings.library import call, ffi, lib, take_bytes
from craton.states import StateCache, States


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
        """Read an ``.nbt``, a ``.schem`` or a ``.schematic``, whatever the file is called."""
        return cls(StructureHandle(lambda out: call(lib.cr_structure_load, c_path(path), out)))

    @classmethod
    def create(cls, size: Sequence[SupportsIndex]) -> "Structure":
        """All air, of this ``(x, y, z)`` size."""
        sides = [integer("a side", side) for side in size]
        if len(sides) != 3:
            raise ValueError(f"size must be (x, y, z), not {size!r}")
        return cls(StructureHandle(lambda out: call(lib.cr_structure_create, sides, out)))

    def save(self, path: PathLike) -> None:
        """Write a ``.schem`` or an ``.nbt``, as the name says. The file is whole or untouched.

        It replaces another structure, but no other kind of file.
        """
        self._handle.call(lib.cr_structure_save, c_path(path))

    def __repr__(self) -> str:
        dropped = "".join(f", {name} dropped: {count}" for name, count in self.dropped.items())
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
    def dropped(self) -> dict[str, int]:
        """How many ``entities``, ``block_entities``, ``biomes`` and ``palettes`` were left out."""
        info = self._handle.describe()
        counts = {
            "entities": info.dropped_entities,
            "block_entities": info.dropped_block_entities,
            "biomes": info.dropped_biomes,
            "palettes": info.dropped_palettes,
        }
        return {name: count for name, count in counts.items() if count}


def c_structure(structure: Structure) -> Any:
    if not isinstance(structure, Structure):
        raise TypeError(f"expected a Structure, as Structure.load gives, not {structure!r}")
    return structure._handle.pointer


def paste_into(
    world: Handle,
    structure: Structure,
    corner: tuple[int, int, int],
    rotation: SupportsIndex,
    skip_air: bool,
    mirror: str | None,
    entities: bool,
    biomes: bool,
) -> None:
    if mirror is not None:
        raise ValueError("a structure cannot be mirrored yet")
    how = [corner, integer("rotation", rotation), bool(skip_air)]
    world.call(lib.cr_world_paste, c_structure(structure), ffi.new("cr_paste *", how))
