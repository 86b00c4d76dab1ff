"""Block states, and a world's table of them."""

import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Any, Protocol, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from craton._base.printable import printable
from craton._bindings.arguments import c_string, integer
from craton._bindings.library import FACES, address_of, ffi, lib, text
from craton._native.calls import split_lines


class _Properties(Mapping[str, str]):
    """A mapping that cannot change, sorted by key."""

    def __init__(self, values: Mapping[str, str]) -> None:
        self._values = dict(sorted(values.items()))

    def __getitem__(self, key: str) -> str:
        return self._values[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(tuple(self._values.items()))

    def __repr__(self) -> str:
        return repr(self._values)


@dataclass(frozen=True, eq=False)
class BlockState:
    """A block and the values of its properties.

    >>> str(BlockState("minecraft:oak_log", {"axis": "y"}))
    'minecraft:oak_log[axis=y]'
    >>> BlockState("minecraft:oak_log", {"axis": "y"}) == "oak_log[axis=y]"
    True
    """

    name: str
    properties: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        object.__setattr__(self, "properties", _Properties(self.properties))

    def __str__(self) -> str:
        return self._text

    @cached_property
    def _text(self) -> str:
        pairs = ",".join(f"{key}={value}" for key, value in self.properties.items())
        return f"{self.name}[{pairs}]" if pairs else self.name

    def __hash__(self) -> int:
        return hash(self._text)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, BlockState):
            return (self.name, self.properties) == (other.name, other.properties)
        return self._is_spelt(other) if isinstance(other, str) else NotImplemented

    def _is_spelt(self, spelling: str) -> bool:
        parts = re.fullmatch(r"([^[]+)(?:\[(.*)\])?", spelling)
        if not parts or self.name not in (parts[1], f"minecraft:{parts[1]}"):
            return False
        given = {pair.strip() for pair in (parts[2] or "").split(",")} - {""}
        own = {f"{key}={value}" for key, value in self.properties.items()}
        if given < own:
            advice = "compare its name, or use world.mask"
            message = f"{printable(str(self))} != {spelling!r}, which lacks properties; {advice}"
            warnings.warn(message, stacklevel=3)
        return given == own


def _parse_properties(state: BlockState) -> _Properties:
    pairs = state._text[len(state.name) + 1 : -1]
    return _Properties(dict(pair.split("=") for pair in pairs.split(",") if pair))


# For the states of _defined_state. Within the class, dataclass would take it for a default.
_lazy_properties = cached_property(_parse_properties)
_lazy_properties.__set_name__(BlockState, "properties")
BlockState.properties = _lazy_properties  # type: ignore[assignment]


def _defined_state(full_name: str) -> BlockState:
    """Its properties are parsed on first use. An undefined state's could hold any character."""
    state = object.__new__(BlockState)
    fields = state.__dict__
    fields["name"] = full_name.partition("[")[0]
    fields["_text"] = full_name
    return state


Box = tuple[float, ...]
"""``(x0, y0, z0, x1, y1, z1)``, in blocks from the cell's lowest corner."""


@dataclass(frozen=True)
class StateFacts:
    """How a state affects light and collision."""

    emission: int
    light_filter: int
    closed_faces: frozenset[str]
    """The faces that light cannot cross, out of down, up, north, south, west and east."""
    opaque: bool
    shape: tuple[Box, ...]
    """The boxes that the player can aim at."""
    collision: tuple[Box, ...]


def _boxes(shape: Any) -> tuple[Box, ...]:
    return tuple(tuple(shape.boxes[6 * i : 6 * i + 6]) for i in range(shape.box_count))


StateLike = str | BlockState | SupportsIndex

KINDS_OF_AIR = ("minecraft:air", "minecraft:cave_air", "minecraft:void_air")


def state_ids(values: ArrayLike) -> NDArray[np.uint16]:
    ids = np.asarray(values)
    if ids.dtype.kind not in "iu":
        raise TypeError(f"blocks take one state or an array of integer ids, not {ids.dtype}")
    if ids.size and not 0 <= int(ids.min()) <= int(ids.max()) < lib.CR_STATE_LIMIT:
        raise ValueError(f"state ids run from 0 to {lib.CR_STATE_LIMIT - 1}")
    return ids.astype(np.uint16, copy=False)


class _Selection:
    """A cr_selection, and the strings that it points to."""

    def __init__(self, patterns: list[str]) -> None:
        self._strings = [c_string("a pattern", pattern) for pattern in patterns]
        self._array = ffi.new("char *[]", self._strings)
        self.pointer = ffi.new("cr_selection *", [self._array, len(patterns)])


class _Table(Protocol):
    """The handle of a world or of a structure."""

    def held(self) -> AbstractContextManager[Any]: ...
    def call(self, function: Callable[..., int], /, *arguments: Any) -> None: ...
    def describe(self) -> Any: ...


class StateCache:
    """What is known of one table. A table only grows, so nothing here goes out of date."""

    def __init__(self) -> None:
        self.by_id: dict[int, BlockState] = {}
        self.ids_by_spelling: dict[str, int] = {}
        self.least_count = 0
        # The defined states have the first ids. Each of these has all of them, or none.
        self.defined: list[BlockState] = []
        self.names: tuple[str, ...] = ()  # and then some undefined ones


class States:
    """Converts between the state ids of a world or a structure and their names.

    0 is ``air``. Minecraft's caves also hold ``cave_air``, which has another id.
    """

    _OWNER = "world"
    _PARSE = lib.cr_state_parse
    _DECLARE = lib.cr_state_declare_as_of
    _SELECT = lib.cr_state_select
    _DESCRIBE = lib.cr_state_describe
    _DEFINED_NAMES = lib.cr_state_defined_names

    def __init__(self, world: object, handle: _Table, cache: StateCache) -> None:
        self._world = world  # keeps the world open while this table is in use
        self._handle = handle
        self._cache = cache

    def __len__(self) -> int:
        return int(self._handle.describe().state_count)

    def __iter__(self) -> Iterator[BlockState]:
        count = len(self)
        if not self._cache.defined:
            self._cache.defined = list(map(_defined_state, self._defined_names()))
        defined = self._cache.defined
        return chain(defined, map(self.__getitem__, range(len(defined), count)))

    @property
    def names(self) -> tuple[str, ...]:
        """Each state's full name, by id. It grows as chunks with other states are read.

        >>> world.states.names[world.blocks[0, 64, 0]]
        'minecraft:grass_block[snowy=false]'
        """
        count = len(self)
        names = self._cache.names or self._defined_names()
        added = tuple(str(self[index]) for index in range(len(names), count))
        names = self._cache.names = names + added
        return names

    def _defined_names(self) -> tuple[str, ...]:
        lines = ffi.new("cr_bytes *")
        self._handle.call(self._DEFINED_NAMES, lines)
        try:
            return split_lines(address_of(lines))
        finally:
            lib.cr_bytes_free(lines)

    def __contains__(self, state: StateLike) -> bool:
        try:
            self.id(state)
        except (ValueError, TypeError):
            return False
        return True

    def __getitem__(self, state_id: SupportsIndex) -> BlockState:
        index = integer("a state id", state_id, 32, IndexError)
        known = self._cache.by_id
        if index not in known:
            self._check_id(index, IndexError)
            known[index] = self._describe(index)
        return known[index]

    def id(self, state: StateLike) -> int:
        """The id of a state. A string may omit ``minecraft:`` and any default property."""
        with self._handle.held():  # which refuses a closed world, whatever has been cached
            return self._id(state)

    def _id(self, state: StateLike) -> int:
        if isinstance(state, (str, BlockState)):
            return self._parse(str(state))
        if isinstance(state, bool):
            raise TypeError(f"a state is a name, a BlockState or an id, not {state}")
        index = integer("a state that is not a string or a BlockState", state)
        self._check_id(index, ValueError)
        return index

    def _parse(self, spelling: str) -> int:
        known = self._cache.ids_by_spelling
        index = known.get(spelling)
        if index is None:
            if len(known) >= lib.CR_STATE_LIMIT:  # a state has endless spellings
                known.clear()
            index = known[spelling] = self._look_up(self._PARSE, spelling)
        return index

    def ids(self, *patterns: StateLike) -> NDArray[np.uint16]:
        """The ids of all the states that match any of these patterns, as for ``World.mask``.

        On a saved world, the first call reads every chunk, to find the states of mods and of newer
        releases. ``World.mask`` needs no such pass.

        >>> len(world.states.ids("oak_stairs")), len(world.states.ids("oak_stairs[half=top]"))
        (80, 40)
        """
        selected = self._matches(self._SELECT, self._select(patterns))
        return selected.nonzero()[0].astype(np.uint16)

    def translate(self, ids: ArrayLike, other: "States") -> NDArray[np.uint16]:
        """The ids of the same states in another table. States that it lacks are added to it.

        >>> other = craton.World.create(generator="void")
        >>> layers = world.blocks[0:4, 60:65, 0:4]
        >>> other.blocks[0:4, 0:5, 0:4] = world.states.translate(layers, other.states)
        >>> other.get_block(0, 4, 0).name
        'minecraft:grass_block'
        """
        if not isinstance(other, States):
            raise TypeError(f"other must be a table such as world.states, not {other!r}")
        own = state_ids(ids)
        used, table = np.zeros(lib.CR_STATE_LIMIT, bool), np.zeros(lib.CR_STATE_LIMIT, np.uint16)
        used[own] = True
        info = ffi.new("cr_state_info *")
        for index in np.flatnonzero(used):
            self._handle.call(self._DESCRIBE, self.id(index), info)
            table[index] = other._declare(self[index], info.data_version)
        return table[own]

    def facts(self, state: StateLike) -> StateFacts:
        """A state's light and boxes.

        >>> world.states.facts("torch").emission
        14
        """
        info = ffi.new("cr_state_info *")
        with self._handle.held():  # the boxes belong to the world
            self._handle.call(self._DESCRIBE, self.id(state), info)
            return StateFacts(
                info.emission,
                info.light_filter,
                frozenset(f for bit, f in enumerate(FACES) if info.closed_faces >> bit & 1),
                bool(info.opaque),
                _boxes(info.shape),
                _boxes(info.collision),
            )

    def _look_up(self, function: Callable[..., int], state: str | BlockState, *more: int) -> int:
        result = ffi.new("cr_state *")
        self._handle.call(function, c_string("a state", str(state)), *more, result)
        return int(result[0])

    def _declare(self, state: str | BlockState, data_version: int = 0) -> int:
        return self._look_up(self._DECLARE, state, data_version)

    def _spell(self, patterns: Iterable[Any]) -> Iterator[str]:
        for pattern in patterns:
            if isinstance(pattern, str | BlockState):
                yield str(pattern)
            elif isinstance(pattern, Iterable):
                yield from self._spell(pattern)
            else:
                yield str(self[self.id(pattern)])

    def _select(self, patterns: Iterable[Any]) -> _Selection:
        return _Selection(list(self._spell(patterns)))

    def _matches(self, select: Callable[..., int], selection: _Selection) -> NDArray[np.bool_]:
        """Whether each id is in the selection."""
        selected = np.empty(lib.CR_STATE_LIMIT, bool)
        self._handle.call(select, selection.pointer, ffi.from_buffer("bool[]", selected))
        return selected

    def _check_id(self, index: int, error: type[Exception]) -> None:
        if 0 <= index < self._cache.least_count:
            return
        count = self._cache.least_count = len(self)
        if not 0 <= index < count:
            raise error(f"no state has the id {index}; this {self._OWNER} has {count}")

    def _describe(self, index: int) -> BlockState:
        info = ffi.new("cr_state_info *")
        with self._handle.held():  # the strings belong to the world
            self._handle.call(self._DESCRIBE, index, info)
            properties = {
                text(info.property_names[i]): text(info.property_values[i])
                for i in range(info.property_count)
            }
            return BlockState(text(info.name), properties)
