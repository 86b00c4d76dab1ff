"""A world's methods for single blocks, and for structures."""

from collections.abc import Callable
from numbers import Real
from typing import Any, SupportsIndex

from craton._arguments import c_string, coordinate, integer
from craton._base import WorldBase
from craton._cells import Box, parse_box
from craton._core import FACES, ffi, lib
from craton.states import BlockState, StateLike
from craton.structure import Structure, StructureHandle, c_structure


class BuildingMethods(WorldBase):
    def get_block(self, x: SupportsIndex, y: SupportsIndex, z: SupportsIndex) -> BlockState:
        """The state of one cell.

        >>> block = world.get_block(0, 64, 0)
        >>> block.name, block.properties
        ('minecraft:grass_block', {'snowy': 'false'})
        """
        state = ffi.new("cr_state *")
        self._handle.call(lib.cr_world_get_block, *_position(x, y, z), state)
        return self.states[state[0]]

    def set_block(
        self, x: SupportsIndex, y: SupportsIndex, z: SupportsIndex, state: StateLike
    ) -> None:
        """Set exactly this state. A string may omit ``minecraft:`` and any default property.

        >>> world.set_block(0, 65, 0, "oak_stair")
        Traceback (most recent call last):
        ValueError: no block 'oak_stair'; did you mean 'oak_stairs'?
        """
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

        >>> world.place_block(0, 65, 0, "oak_stairs", look="north")
        True
        >>> world.place_block(0, 65, -1, "oak_stairs", look="west")
        True
        >>> world.get_block(0, 65, 0).properties["shape"]
        'outer_left'
        """
        if not isinstance(hit_y, Real):
            raise TypeError(f"hit_y must be a number, not {hit_y!r}")
        state = name if isinstance(name, str | BlockState) else self.states[self.states.id(name)]
        click = ffi.new("cr_click *", [_face("look", look), _face("face", face), float(hit_y)])
        arguments = (*_position(x, y, z), c_string("name", str(state)), click)
        return self._attempt(lib.cr_world_place_block, *arguments)

    def break_block(self, x: SupportsIndex, y: SupportsIndex, z: SupportsIndex) -> bool:
        """Break a block as a player would, so that its neighbours react. False for air or fluid.

        >>> world.set_block(0, 65, 0, "poppy")
        >>> world.break_block(0, 64, 0), world.get_block(0, 65, 0).name
        (True, 'minecraft:air')
        """
        return self._attempt(lib.cr_world_break_block, *_position(x, y, z))

    def use_block(self, x: SupportsIndex, y: SupportsIndex, z: SupportsIndex) -> bool:
        """Open or close a door, throw a lever, and the like. False if the block has no use.

        >>> world.set_block(0, 65, 0, "oak_trapdoor")
        >>> world.use_block(0, 65, 0), world.get_block(0, 65, 0).properties["open"]
        (True, 'true')
        """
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

        >>> world.paste(world.copy(np.s_[0:4, 63:65, 0:1]), 0, 100, 0, rotation=90)
        >>> world.heights[0, 0:5].tolist()
        [101, 101, 101, 101, 64]
        """
        how = [_position(x, y, z), integer("rotation", rotation), bool(skip_air)]
        self._handle.call(lib.cr_world_paste, c_structure(structure), ffi.new("cr_paste *", how))

    def copy(self, box: Box) -> Structure:
        """The blocks and block entities of a box such as ``np.s_[0:16, 60:80, 0:16]``."""
        cells = parse_box(self._ys, box).c_box()
        return Structure(
            StructureHandle(lambda out: self._handle.call(lib.cr_world_copy, cells, out))
        )

    def _attempt(self, function: Callable[..., int], *arguments: Any) -> bool:
        done = ffi.new("bool *")
        self._handle.call(function, *arguments, done)
        return bool(done[0])


def _face(name: str, value: str) -> int:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {value!r}")
    if value not in FACES:
        raise ValueError(f"{name} must be one of {', '.join(FACES)}, not {value!r}")
    return FACES.index(value)


def _position(x: SupportsIndex, y: SupportsIndex, z: SupportsIndex) -> tuple[int, int, int]:
    return coordinate("x", x), coordinate("y", y), coordinate("z", z)
