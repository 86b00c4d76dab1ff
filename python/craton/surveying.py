"""Maps the generator's terrain over a large area, without generating chunks."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from craton._base.files import PathLike
from craton._bindings.arguments import coordinate, integer
from craton._bindings.cells import allocate, pointer_to
from craton._bindings.library import ffi, lib, text
from craton._world.spec import WorldSpec
from craton.world import World

_CLIMATE = ("temperature", "humidity", "continentalness", "erosion")


class Site(NamedTuple):
    """A built structure: the ground at its middle, and the radius of its square footprint."""

    name: str
    x: int
    y: int
    z: int
    radius: int


@dataclass(frozen=True, eq=False, repr=False)
class Survey:
    """The maps are indexed ``[i, k]``, for the column at ``(x[i], z[k])``."""

    x: NDArray[np.int64]
    z: NDArray[np.int64]
    heights: NDArray[np.int32]
    """The height of the ground or the sea bed, before overhangs, caves, trees and buildings."""
    biomes: NDArray[np.uint8]
    biome_names: tuple[str, ...]
    temperature: NDArray[np.float32]
    humidity: NDArray[np.float32]
    continentalness: NDArray[np.float32]
    erosion: NDArray[np.float32]
    _recipe: WorldSpec = field(kw_only=True)
    _area: list[list[int]] = field(kw_only=True)

    def __repr__(self) -> str:
        return f"<craton.Survey of {len(self.x)} by {len(self.z)} columns>"

    @cached_property
    def structures(self) -> list[Site]:
        """The structures whose centres are in the box, whatever the stride."""
        area, count = ffi.new("cr_area *", self._area), ffi.new("int32_t *", 1024)
        handle = self._recipe.start(threads=1)
        while True:
            found = ffi.new("cr_site[]", count[0])
            handle.call(lib.cr_world_structures, area, found, len(found), count)
            if count[0] <= len(found):
                return [Site(text(s.name), s.x, s.y, s.z, s.radius) for s in found[0 : count[0]]]


def _corners(box: Sequence[Any]) -> list[int]:
    if len(box) == 2 and all(isinstance(part, slice) and part.step is None for part in box):
        box = [box[0].start, box[1].start, box[0].stop, box[1].stop]
    if len(box) != 4:
        raise ValueError("the box must be (x0, z0, x1, z1), or np.s_[x0:x1, z0:z1]")
    x0, z0, x1, z1 = (coordinate(name, value) for name, value in zip("xzxz", box, strict=True))
    if x1 < x0 or z1 < z0:
        raise ValueError(f"the box runs backwards: x {x0}:{x1}, z {z0}:{z1}")
    return [x0, z0, x1, z1]


def survey(
    seed: int,
    box: Sequence[Any],
    stride: int = 4,
    *,
    settings: Mapping[str, Any] | None = None,
    packs: Iterable[PathLike] = (),
) -> Survey:
    """Height, biome and climate at every ``stride`` blocks of ``(x0, z0, x1, z1)``.

    The far bounds are left out. It is quickest when the stride and the corner are multiples of 4.

    >>> land = survey(1, (-2048, -2048, 2048, 2048), stride=4)
    >>> land.heights.shape
    (1024, 1024)
    """
    x0, z0, x1, z1 = _corners(box)
    if (step := integer("stride", stride)) < 1:
        raise ValueError(f"the stride must be at least 1, not {step}")
    area = [[x0, z0], [coordinate("a box's size", x1 - x0), coordinate("a box's size", z1 - z0)]]
    shape = (len(range(x0, x1, step)), len(range(z0, z1, step)))
    maps: dict[str, Any] = {
        "heights": allocate(shape, np.int32),
        "biomes": allocate(shape, np.uint8),
    }
    maps |= {name: allocate(shape, np.float32) for name in _CLIMATE}
    pointers = {name: pointer_to(values) for name, values in maps.items()}
    request = ffi.new("cr_survey *", {"origin": [x0, z0], "size": shape, "stride": step} | pointers)
    with World.create(seed=seed, settings=settings, packs=packs, threads=1) as world:
        world._handle.call(lib.cr_world_survey, request)
        biome_names, spec = world.biome_names, WorldSpec.of(world)
    maps |= {"x": np.arange(x0, x1, step), "z": np.arange(z0, z1, step)}
    return Survey(**maps, biome_names=biome_names, _recipe=spec, _area=area)
