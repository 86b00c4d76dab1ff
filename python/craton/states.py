"""Block states, and a world's table of them."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any, Protocol, SupportsIndex

from craton._arguments import c_string, integer
from craton._core import ffi, lib, text
from craton.mesh import Mesh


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


@dataclass(frozen=True)
class BlockState:
    """A block and the values of its properties.

    >>> str(BlockState("minecraft:oak_log", {"axis": "y"}))
    'minecraft:oak_log[axis=y]'
    """

    name: str
    properties: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        object.__setattr__(self, "properties", _Properties(self.properties))

    def __str__(self) -> str:
        pairs = ",".join(f"{key}={value}" for key, value in self.properties.items())
        return f"{self.name}[{pairs}]" if pairs else self.name


Box = tuple[float, ...]
"""``(x0, y0, z0, x1, y1, z1)``, in blocks from the cell's lowest corner."""


@dataclass(frozen=True)
class StateFacts:
    """What light and physics know of a state."""

    emission: int
    light_filter: int
    closed_faces: frozenset[str]
    """Those that light does not cross, of down, up, north, south, west and east."""
    opaque: bool
    shape: tuple[Box, ...]
    """What is aimed at."""
    collision: tuple[Box, ...]


def _boxes(shape: Any) -> tuple[Box, ...]:
    return tuple(tuple(shape.boxes[6 * i : 6 * i + 6]) for i in range(shape.box_count))


StateLike = str | BlockState | SupportsIndex


class _Table(Protocol):
    """The handle of a world or of a structure."""

    def held(self) -> AbstractContextManager[Any]: ...
    def call(self, function: Callable[..., int], *arguments: Any) -> None: ...
    def describe(self) -> Any: ...


class States:
    """Between the state ids of a world or a structure and their names. Air is 0."""

    _OWNER = "world"
    _PARSE = lib.cr_state_parse
    _DESCRIBE = lib.cr_state_describe

    def __init__(self, world: object, handle: _Table, known: dict[int, BlockState]) -> None:
        self._world = world  # which closes once nothing refers to it
        self._handle = handle
        self._known = known

    def __len__(self) -> int:
        return int(self._handle.describe().state_count)

    def __iter__(self) -> Iterator[BlockState]:
        return (self[index] for index in range(len(self)))

    def __contains__(self, state: StateLike) -> bool:
        try:
            self.id(state)
        except (ValueError, TypeError):
            return False
        return True

    def __getitem__(self, state_id: SupportsIndex) -> BlockState:
        index = integer("a state id", state_id, error=IndexError)
        if index not in self._known:
            self._check_id(index, IndexError)
            self._known[index] = self._describe(index)
        return self._known[index]

    def id(self, state: StateLike) -> int:
        """The id of a state. A string may omit ``minecraft:`` and any default property."""
        if not isinstance(state, str | BlockState):
            index = integer("a state that is not a string or a BlockState", state)
            self._check_id(index, ValueError)
            return index
        result = ffi.new("cr_state *")
        self._handle.call(self._PARSE, c_string("a state", str(state)), result)
        return int(result[0])

    def facts(self, state: StateLike) -> StateFacts:
        """A state's light and boxes."""
        info = ffi.new("cr_state_info *")
        with self._handle.held():  # the boxes belong to the world
            self._handle.call(self._DESCRIBE, self.id(state), info)
            return StateFacts(
                info.emission,
                info.light_filter,
                frozenset(f for bit, f in enumerate(Mesh.FACINGS) if info.closed_faces >> bit & 1),
                bool(info.opaque),
                _boxes(info.shape),
                _boxes(info.collision),
            )

    def _check_id(self, index: int, error: type[Exception]) -> None:
        if not 0 <= index < len(self):
            raise error(f"no state has the id {index}; this {self._OWNER} has {len(self)}")

    def _describe(self, index: int) -> BlockState:
        info = ffi.new("cr_state_info *")
        with self._handle.held():  # the strings belong to the world
            self._handle.call(self._DESCRIBE, index, info)
            properties = {
                text(info.property_names[i]): text(info.property_values[i])
                for i in range(info.property_count)
            }
            return BlockState(text(info.name), properties)
