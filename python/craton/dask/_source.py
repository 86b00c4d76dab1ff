"""Where a dataset's blocks come from, and the ids that all its workers agree on.

Every process gives the same ids to the states and biomes that are defined. Those that only a save
knows, such as a mod's, get theirs in the order in which they are met, which differs. So in a
dataset they follow in the order of their names, and the first time that a process meets one, it
reads the whole area to learn what they all are. A world that has none is never read for that.
"""

import json
import threading
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from craton._bindings.cells import Cells
from craton._world.reading import read_arrays
from craton._world.spec import WorldSpec
from craton.errors import RefusedError
from craton.world import World

_CACHE_MB = 96

Area = tuple[range, range]


class Strangers(NamedTuple):
    """The names of the states and biomes that no definition covers."""

    states: tuple[str, ...] = ()
    biomes: tuple[str, ...] = ()

    @classmethod
    def merged(cls, parts: Iterable["Strangers"]) -> "Strangers":
        states, biomes = zip(cls(), *parts, strict=True)
        return cls(tuple(sorted(set().union(*states))), tuple(sorted(set().union(*biomes))))


@dataclass(frozen=True)
class Source:
    """It is text, so that it can be an attribute of a dataset, and be stored with one."""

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
        """None for generated land, which has no strangers."""
        bounds = json.loads(self.text).get("area")
        return bounds and (range(*bounds[0]), range(*bounds[1]))

    def open(self) -> World:
        """Opening takes milliseconds, so each task does, and keeps no memory afterwards."""
        fields = json.loads(self.text)
        if "generate" in fields:
            return World(WorldSpec(**fields["generate"]).start(1, _CACHE_MB))
        return World.open(**fields["open"], threads=1, cache_mb=_CACHE_MB, progress=False)

    def find_strangers(self, area: Area, only_existing: bool = False) -> Strangers:
        with self.open() as world:
            state_count, biome_count = len(world.states), len(world.biome_names)
            read_arrays(world, Cells((area[0], world._ys, area[1]), only_existing=only_existing))
            states = (str(world.states[id]) for id in range(state_count, len(world.states)))
            return Strangers(tuple(states), world.biome_names[biome_count:])


known_strangers: dict[Source, Strangers] = {}
_searching = threading.Lock()


def strangers_of(source: Source) -> Strangers:
    with _searching:
        if source not in known_strangers:
            area = source.area
            found = [source.find_strangers(area, only_existing=True)] if area else []
            known_strangers[source] = Strangers.merged(found)
        return known_strangers[source]


def _agreed_ids(
    source: Source, world: World, kind: str, ids: NDArray[Any], first: int
) -> NDArray[Any]:
    """A world's own ids of states or biomes, of which those from `first` on are strangers'."""
    is_stranger = ids >= first
    own, index = np.unique(ids[is_stranger], return_inverse=True)
    names = [str(getattr(world, "states" if kind == "states" else "biome_names")[id]) for id in own]
    places = {name: place for place, name in enumerate(getattr(strangers_of(source), kind))}
    if missing := [name for name in names if name not in places]:
        raise RefusedError(f"the world has changed since it was opened: it now has {missing[0]}")
    ids[is_stranger] = np.array([first + places[name] for name in names])[index]
    return ids


def _as_index(span: range | int) -> slice | int:
    """A range with a step may stop well past its last place, and past the end of the world."""
    if isinstance(span, int):
        return span
    return slice(span[0], span[-1] + (1 if span.step > 0 else -1), span.step)


class Field:
    """One of a world's arrays over an area, indexed from 0 as Dask expects."""

    def __init__(self, source: Source, name: str, axes: tuple[range, ...], dtype: type) -> None:
        self.source, self.name, self.axes = source, name, axes
        self.shape = tuple(map(len, axes))
        self.ndim = len(axes)
        self.dtype: np.dtype[Any] = np.dtype(dtype)

    def __getstate__(self) -> tuple[dict[str, Any], Strangers | None]:
        """What this process has learned goes along, and spares each worker the search."""
        return vars(self), known_strangers.get(self.source)

    def __setstate__(self, state: tuple[dict[str, Any], Strangers | None]) -> None:
        vars(self).update(state[0])
        if state[1] is not None:
            known_strangers[self.source] = state[1]

    def __getitem__(self, key: tuple[Any, ...]) -> NDArray[Any]:
        """Dask hands on a selection, so that only that much of a tile is read."""
        key = (*key, *[slice(None)] * (self.ndim - len(key)))
        for axis, index in enumerate(key):
            if np.ndim(index) > 0:  # a list of places, of which the whole axis is read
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
            return _agreed_ids(self.source, world, kind, values, first)
        return values
