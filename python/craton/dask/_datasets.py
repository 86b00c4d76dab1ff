"""Worlds as lazy datasets, and the meaning of their ids."""

import itertools
import os
import uuid
from collections.abc import Iterable
from functools import partial
from typing import Any, TypeAlias

import dask
import dask.array
import numpy as np
import xarray
from numpy.typing import NDArray

from craton._base.files import PathLike, expanded
from craton._base.printable import printable
from craton._bindings.arguments import integer
from craton._bindings.cells import CHUNK_SIDE, Box, parse_box, spans_of
from craton._bindings.library import lib
from craton._world.reading import list_chunks
from craton._world.spec import WorldSpec
from craton.dask._pushdown import MaskArray, field_of, read_lazily
from craton.dask._source import (
    Field,
    KnownStates,
    MaskField,
    Source,
    UnknownNames,
    unknown_names_cache,
)
from craton.states import BlockState, StateLike, States
from craton.world import World

REGION_SIDE = 512
_TILE_LIMIT = 250_000
_ATTRIBUTE = "craton"
_VARIABLES = {
    "blocks": ("xyz", np.uint16),
    "sky_light": ("xyz", np.uint8),
    "block_light": ("xyz", np.uint8),
    "heights": ("xz", np.int32),
    "ground_heights": ("xz", np.int32),
    "biomes": ("xz", np.uint16),
    "exists": ("xz", np.bool_),
}

Data: TypeAlias = xarray.Dataset | xarray.DataArray


def _split(span: range, tile: int) -> list[range]:
    """Split a range at the multiples of the tile size."""
    edges = [span.start, *range((span.start // tile + 1) * tile, span.stop, tile), span.stop]
    return [range(start, stop) for start, stop in itertools.pairwise(edges)]


def _axes(world: World, box: Box) -> tuple[range, range, range]:
    cells = parse_box(world._ys, box)
    if any(cells.picked) or any(axis.step != 1 or not axis for axis in cells.axes):
        raise ValueError("a dataset's box has plain slices that are not empty; use .sel afterwards")
    x, y, z = cells.axes
    for corner in (0, -1):  # which raises if it lies outside the world
        world.exists[x[corner], z[corner]]
    return x, y, z


def _dataset(source: Source, spans: tuple[range, range, range], tile: int) -> xarray.Dataset:
    if integer("tile", tile) < CHUNK_SIDE or REGION_SIDE % tile:
        raise ValueError(
            f"tile must be a power of two from {CHUNK_SIDE} to {REGION_SIDE}, not {tile}"
        )
    axes = dict(zip("xyz", spans, strict=True))
    if len(axes["x"]) // tile * (len(axes["z"]) // tile) > _TILE_LIMIT:
        raise ValueError(
            f"x {axes['x'].start} to {axes['x'].stop} and z {axes['z'].start} to {axes['z'].stop} "
            f"make more than {_TILE_LIMIT:,} tiles; give a smaller box"
        )
    sizes = {name: tuple(map(len, _split(axes[name], tile))) for name in "xz"}
    sizes["y"] = (len(axes["y"]),)
    attributes, variables = {_ATTRIBUTE: source.text}, {}
    token = dask.base.tokenize(source.text, repr(spans), tile)
    for name, (dimensions, dtype) in _VARIABLES.items():
        field = Field(source, name, tuple(axes[axis] for axis in dimensions), dtype)
        chunks = tuple(sizes[axis] for axis in dimensions)
        if name == "exists" and source.area is None:
            array = dask.array.ones(field.shape, chunks=chunks, dtype=bool)
        else:
            array = read_lazily(field, chunks, f"craton-{name}-{token}")
        variables[name] = (tuple(dimensions), array, attributes)
    coordinates = {name: np.arange(span.start, span.stop) for name, span in axes.items()}
    return xarray.Dataset(variables, coordinates, attributes)


def open_world(
    path: PathLike,
    box: Box | None = None,
    *,
    tile: int = REGION_SIDE,
    dimension: str | None = None,
    unfinished: bool = False,
    id_table: str = "auto",
    on_damage: str = "raise",
    packs: Iterable[PathLike] = (),
) -> xarray.Dataset:
    """A saved world, or a box of it, with ``x``, ``y`` and ``z`` in world coordinates.

    Its variables are ``World``'s arrays: ``blocks``, ``sky_light`` and ``block_light``; and, over x
    and z, ``heights``, ``ground_heights``, ``biomes`` and ``exists``. Dask's chunks end where the
    region files do, or at a smaller ``tile``, which takes less memory. Opening reads only the
    files' headers. The world must not change while the dataset is in use.
    """
    options: dict[str, Any] = dict(
        path=os.path.abspath(expanded(path)), dimension=dimension, unfinished=unfinished
    )
    options |= dict(id_table=id_table, on_damage=on_damage)
    with World.open(**options, packs=packs) as world:
        options |= dict(packs=list(map(os.path.abspath, world.storage.packs)), saved_packs=False)
        if box is not None:
            x, y, z = _axes(world, box)
        elif len(chunks := list_chunks(world, lib.cr_world_indexed_chunks)):
            (x, z), y = spans_of(chunks), world._ys
        else:
            raise ValueError(f"{printable(os.fspath(path))}: the world has no chunks; give a box")
    return _dataset(Source.saved(options, (x, z), uuid.uuid4().hex), (x, y, z), tile)


def open_seed(seed: int, box: Box, *, tile: int = REGION_SIDE, **options: Any) -> xarray.Dataset:
    """A box of a seed's land, as ``open_world`` gives it. Workers generate it, and store nothing.

    ``options`` are those of ``World.create``, such as ``settings``.
    """
    with World.create(None, seed=seed, **options) as world:
        return _dataset(Source.generated(WorldSpec.of(world)), _axes(world, box), tile)


def _source_of(data: Data) -> Source:
    if _ATTRIBUTE not in getattr(data, "attrs", ()):
        raise TypeError("expected a dataset of open_world or open_seed, or one of its variables")
    return Source(data.attrs[_ATTRIBUTE])


def _unknown_names(source: Source) -> UnknownNames:
    if source not in unknown_names_cache:
        x, z = source.area or (range(0), range(0))
        tiles = itertools.product(_split(x, REGION_SIDE), _split(z, REGION_SIDE)) if x else ()
        searches = [dask.delayed(partial(source.find_unknown_names, tile))() for tile in tiles]
        unknown_names_cache[source] = UnknownNames.merged(dask.compute(*searches))
    return unknown_names_cache[source]


def states(data: Data) -> States:
    """The table for a dataset's ``blocks``, as ``World.states`` is for a world's.

    For a saved world, the first call reads the whole area, to learn of any blocks of mods.
    """
    source = _source_of(data)
    table = KnownStates(source.open())
    for name in _unknown_names(source).states:
        table._declare(name)
    return table


def biome_names(data: Data) -> tuple[str, ...]:
    """The names for a dataset's ``biomes``, by id. It may read the area, as ``states`` does."""
    source = _source_of(data)
    with source.open() as world:
        return world.biome_names + _unknown_names(source).biomes


def _spell_if_defined(source: Source, patterns: tuple[Any, ...]) -> list[str] | None:
    """The patterns as text, unless one may need the states that only the save names."""
    with source.open() as world:
        table = KnownStates(world)
        try:
            spelled = list(table._spell(patterns))
            table.ids(*spelled)
        except ValueError:
            return None
        return spelled


def _mask_of_ids(blocks: xarray.DataArray, ids: NDArray[np.uint16]) -> xarray.DataArray:
    matches = np.zeros(lib.CR_STATE_LIMIT, bool)
    matches[ids] = True
    result = xarray.apply_ufunc(
        matches.__getitem__, blocks, dask="parallelized", output_dtypes=[bool], keep_attrs=False
    )
    return result.rename("mask")


def _listed(patterns: Iterable[Any]) -> tuple[Any, ...]:
    """With each nested iterable as a tuple, since an iterator can be read only once."""
    return tuple(
        _listed(item)
        if isinstance(item, Iterable) and not isinstance(item, str | BlockState)
        else item
        for item in patterns
    )


def mask(data: Data, *patterns: StateLike) -> xarray.DataArray:
    """Lazily, which cells of ``blocks`` match any of these patterns, as for ``World.mask``.

    Its sum over x and z, with or without y, is counted by the engine, as ``count_blocks`` is.
    """
    source = _source_of(data)
    blocks = data["blocks"] if isinstance(data, xarray.Dataset) else data
    if blocks.dtype != np.uint16:
        raise TypeError(f"a mask is made from a dataset's blocks, not from {blocks.dtype}")
    patterns = _listed(patterns)
    field = field_of(blocks)
    spelled = _spell_if_defined(source, patterns) if field and field.name == "blocks" else None
    if field is None or spelled is None:
        return _mask_of_ids(blocks, states(data).ids(*patterns))
    name = f"craton-mask-{dask.base.tokenize(blocks.data.name, spelled)}"
    array = read_lazily(MaskField(field, spelled), blocks.data.chunks, name)
    return MaskArray(array, blocks.coords, blocks.dims, "mask")
