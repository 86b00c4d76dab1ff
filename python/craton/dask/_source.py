"""Where a dataset's blocks come from, and the ids that all its workers agree on.

Every process gives the same ids to the states and biomes that are defined. An unknown one, such as
a mod's, gets the next free id when a world first reads it, and that order differs between workers.
So a dataset numbers the unknown ones in the order of their names. The first time that a process
meets one, it reads the whole area to find them all. A world that has none never needs this pass.
"""

import copy
import json
import math
import threading
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from craton._bindings.cells import Cells
from craton._bindings.library import lib
from craton._world.reading import read_arrays, take_census
from craton._world.spec import WorldSpec
from craton.errors import RefusedError
from craton.states import StateCache, States
from craton.world import World

_CACHE_MB = 96
_AIR = 0

Area = tuple[range, range]
AnyField = TypeVar("AnyField", bound="Field")


class UnknownNames(NamedTuple):
    """The names of the states and biomes that no definition covers."""

    states: tuple[str, ...] = ()
    biomes: tuple[str, ...] = ()

    @classmethod
    def merged(cls, parts: Iterable["UnknownNames"]) -> "UnknownNames":
        states, biomes = zip(cls(), *parts, strict=True)
        return cls(tuple(sorted(set().union(*states))), tuple(sorted(set().union(*biomes))))


class KnownStates(States):
    """Its patterns match only the states that the world has met, so the save is never searched."""

    _SELECT = lib.cr_state_select_known

    def __init__(self, world: World) -> None:
        super().__init__(world, world._handle, StateCache())


@dataclass(frozen=True)
class Source:
    """How to open a dataset's world. It is JSON, so that it can be stored as an attribute."""

    text: str

    @classmethod
    def saved(cls, options: dict[str, Any], area: Area, token: str) -> "Source":
        """The token tells apart two openings, between which the world may have changed."""
        bounds = [[span.start, span.stop] for span in area]
        return cls(json.dumps({"open": options, "area": bounds, "token": token}))

    @classmethod
    def generated(cls, spec: WorldSpec) -> "Source":
        return cls(json.dumps({"generate": asdict(spec)}))

    @property
    def area(self) -> Area | None:
        """None for generated terrain, which has no unknown states or biomes."""
        bounds = json.loads(self.text).get("area")
        return bounds and (range(*bounds[0]), range(*bounds[1]))

    def open(self) -> World:
        """Opening takes milliseconds, so each task opens its own world and then frees it."""
        fields = json.loads(self.text)
        if "generate" in fields:
            return World(WorldSpec(**fields["generate"]).start(1, _CACHE_MB))
        return World.open(**fields["open"], threads=1, cache_mb=_CACHE_MB, progress=False)

    def find_unknown_names(self, area: Area, only_existing: bool = False) -> UnknownNames:
        with self.open() as world:
            state_count, biome_count = len(world.states), len(world.biome_names)
            read_arrays(world, Cells((area[0], world._ys, area[1]), only_existing=only_existing))
            states = (str(world.states[id]) for id in range(state_count, len(world.states)))
            return UnknownNames(tuple(states), world.biome_names[biome_count:])


unknown_names_cache: dict[Source, UnknownNames] = {}
_searching = threading.Lock()


def unknown_names_of(source: Source) -> UnknownNames:
    with _searching:
        if source not in unknown_names_cache:
            area = source.area
            found = [source.find_unknown_names(area, only_existing=True)] if area else []
            unknown_names_cache[source] = UnknownNames.merged(found)
        return unknown_names_cache[source]


def _dataset_ids(
    source: Source, world: World, kind: str, ids: NDArray[Any], first: int
) -> NDArray[Any]:
    """Convert a world's state or biome ids to the dataset's. Unknown ones start at ``first``."""
    is_unknown = ids >= first
    own, index = np.unique(ids[is_unknown], return_inverse=True)
    names = [str(getattr(world, "states" if kind == "states" else "biome_names")[id]) for id in own]
    places = {name: place for place, name in enumerate(getattr(unknown_names_of(source), kind))}
    if missing := [name for name in names if name not in places]:
        raise RefusedError(f"the world has changed since it was opened: it now has {missing[0]}")
    ids[is_unknown] = np.array([first + places[name] for name in names])[index]
    return ids


def _as_index(span: range | int) -> slice | int:
    """A range with a step may stop well past its last element, and past the end of the world."""
    if isinstance(span, int):
        return span
    return slice(span[0], span[-1] + (1 if span.step > 0 else -1), span.step)


class Field:
    """One of a world's arrays over an area, indexed from 0 as Dask expects."""

    def __init__(self, source: Source, name: str, axes: tuple[range, ...], dtype: type) -> None:
        self.source, self.name, self.axes = source, name, axes
        self.ndim = len(axes)
        self.tiles: tuple[tuple[int, ...], ...] = ()  # the chunks of the Dask array that reads it
        self.dtype: np.dtype[Any] = np.dtype(dtype)

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(map(len, self.axes))

    def sliced(self: AnyField, slices: tuple[slice, ...]) -> AnyField:
        part = copy.copy(self)
        part.axes = tuple(axis[key] for axis, key in zip(self.axes, slices, strict=True))
        return part

    def __getstate__(self) -> tuple[dict[str, Any], UnknownNames | None]:
        """Include the unknown names found so far, so that workers need not search for them."""
        return vars(self), unknown_names_cache.get(self.source)

    def __setstate__(self, state: tuple[dict[str, Any], UnknownNames | None]) -> None:
        vars(self).update(state[0])
        if state[1] is not None:
            unknown_names_cache[self.source] = state[1]

    def __getitem__(self, key: tuple[Any, ...]) -> NDArray[Any]:
        """Dask passes selections down to here, so only the selected part of a tile is read."""
        key = (*key, *[slice(None)] * (self.ndim - len(key)))
        for axis, index in enumerate(key):
            if np.ndim(index) > 0:  # a list of indices: read the whole axis, and then select
                kept_before = sum(isinstance(earlier, slice) for earlier in key[:axis])
                whole = self[(*key[:axis], slice(None), *key[axis + 1 :])]
                return whole.take(np.asarray(index), kept_before)
        spans = [axis[index] for axis, index in zip(self.axes, key, strict=True)]
        shape = [len(span) for span in spans if isinstance(span, range)]
        if 0 in shape:
            return np.empty(shape, self.dtype)
        with self.source.open() as world:
            return self._read(world, tuple(map(_as_index, spans)))

    def _read(self, world: World, place: tuple[slice | int, ...]) -> NDArray[Any]:
        kind = {"blocks": "states", "biomes": "biomes"}.get(self.name)
        first = len(world.states if kind == "states" else world.biome_names)
        values = np.asarray(getattr(world, self.name)[place])
        if kind and values.max() >= first:
            return _dataset_ids(self.source, world, kind, values, first)
        return values


class MaskField(Field):
    """Which cells match some patterns. Each task matches them against its own world's states."""

    def __init__(self, blocks: Field, patterns: list[str]) -> None:
        super().__init__(blocks.source, "mask", blocks.axes, np.bool_)
        self.patterns = patterns

    def _read(self, world: World, place: tuple[slice | int, ...]) -> NDArray[Any]:
        x, y, z = place
        return np.asarray(world.mask(*self.patterns)[x, y, z])

    def count(self, by_height: bool) -> NDArray[np.int64]:
        """The sum over x and z, and over y unless ``by_height``."""
        x, y, z = self.axes
        with self.source.open() as world:
            states, counts = take_census(world, Cells((x, y, z)), by_height)
            matching = KnownStates(world).ids(*self.patterns)
        total: NDArray[np.int64] = counts[np.isin(states, matching)].sum(axis=0)
        if _AIR in matching:  # a missing chunk reads as air, but is not counted
            total += math.prod(self.shape) // len(total) - counts.sum(axis=0)
        return total if by_height else total.reshape(())
