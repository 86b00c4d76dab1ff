"""Cluster jobs: running a function over many seeds, and generating the chunks of one world."""

import itertools
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Generic, TypeVar

import dask
import numpy as np
from numpy.typing import NDArray

from craton._base.extras import need
from craton._bindings.arguments import Chunks, c_chunks, chunk_array, integer
from craton._bindings.library import ffi, lib, take_bytes
from craton._bindings.progress import listener_for
from craton._world.spec import WorldSpec
from craton.errors import RefusedError
from craton.world import World

Result = TypeVar("Result")

_REGION_CHUNKS = 32
_CACHE_MB = 128
_REGIONS_PER_THREAD = 2  # in flight at once, which limits the results that wait for the writer


class _Outcome(Generic[Result]):
    """A wrapper that Dask pickles. It would send a bare Picture as a plain array."""

    def __init__(self, result: Result) -> None:
        self.result = result


def _run_seed(
    function: Callable[[World], Result], options: dict[str, Any], seed: int
) -> _Outcome[Result]:
    with World.create(None, seed=seed, **{"threads": 1, "progress": False, **options}) as world:
        return _Outcome(function(world))


def sweep(
    function: Callable[[World], Result], seeds: Iterable[int], *, client: Any = None, **options: Any
) -> dict[int, Result]:
    """``{seed: function(world)}``, for a new world in memory of each seed.

    ``options`` are those of ``World.create``. If a worker dies, its seeds are tried elsewhere.

    >>> sweep(lambda world: int(world.heights[0, 0]), [1, 2], generator="flat")
    {1: 64, 2: 64}
    """
    numbers = list(dict.fromkeys(integer("a seed", seed, bits=64) for seed in seeds))
    task = dask.delayed(partial(_run_seed, function, options), name="craton-seed")
    outcomes = dask.compute(*map(task, numbers), scheduler=client)
    return {seed: outcome.result for seed, outcome in zip(numbers, outcomes, strict=True)}


def _make_parcel(spec: WorldSpec, chunks: NDArray[np.int32]) -> bytes:
    parcel = ffi.new("cr_bytes *")
    with World(spec.start(1, _CACHE_MB)) as world:
        world._handle.call(lib.cr_world_pack_chunks, *c_chunks(chunks), parcel)
    return take_bytes(parcel)


def _store_parcel(world: World, parcel: bytes) -> int:
    stored = ffi.new("int32_t *")
    world._handle.call(
        lib.cr_world_store_parcel, ffi.from_buffer("uint8_t[]", parcel), len(parcel), stored
    )
    return int(stored[0])


def _missing_by_region(world: World, chunks: Chunks) -> list[NDArray[np.int32]]:
    wanted, present = (chunk_array(pairs).view(np.int64) for pairs in (chunks, world.chunks()))
    missing = np.setdiff1d(wanted, present).view(np.int32).reshape(-1, 2)
    regions = missing // _REGION_CHUNKS
    order = np.lexsort((missing[:, 1], missing[:, 0], regions[:, 1], regions[:, 0]))
    starts = np.flatnonzero(np.diff(regions[order], axis=0).any(axis=1)) + 1
    return np.split(missing[order], starts) if len(missing) else []


def _check_writer(world: World) -> None:
    if not isinstance(world, World):
        raise TypeError(f"pregenerate needs an open World, not {world!r}")
    storage = world.storage
    if storage.format != "craton" or storage.source or not world._handle.describe().writable:
        raise RefusedError("pregenerate needs a writable world of Craton's own, with a folder")


def pregenerate(world: World, chunks: Chunks, *, client: Any = None) -> int:
    """As ``world.generate``, on a ``distributed`` cluster. Returns how many chunks it stored.

    Workers generate, light and compress a region each, and need no access to the world. This
    process alone writes, and each region is durable once written. Chunks that the world has are
    left as they are, so running it again finishes an interrupted run.
    """
    distributed = need("distributed", "dask")
    _check_writer(world)
    client = client or distributed.get_client()
    regions, spec = _missing_by_region(world, chunks), WorldSpec.of(world)
    report_progress, stored, total = (
        listener_for(world.progress, "chunks"),
        0,
        sum(map(len, regions)),
    )
    tasks = (client.submit(_make_parcel, spec, region, pure=False) for region in regions)
    window = _REGIONS_PER_THREAD * max(sum(client.nthreads().values()), 1)
    completed = distributed.as_completed(itertools.islice(tasks, window), loop=client.loop)
    try:
        for future in completed:
            stored += _store_parcel(world, future.result())
            future.release()
            completed.update(itertools.islice(tasks, 1))
            report_progress(stored, total)
    finally:
        completed.clear()  # the cluster forgets the work that nobody waits for
    return stored
