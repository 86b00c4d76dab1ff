"""`craton.dask`, beside the direct calls that do the same work."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import distributed

import craton.dask
from craton import World

from ..cases import case, given, reference
from ..floors import INFLATE, READ_HEADERS
from ..inputs import Chunks

COUNTED = "*_ore"


@given("case")
def client() -> Iterator[distributed.Client]:
    """Its worker is a thread of this process, so that its time is counted."""
    options = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": "127.0.0.1:0"}
    with (
        distributed.LocalCluster(
            n_workers=1, threads_per_worker=1, processes=False, **options
        ) as cluster,
        distributed.Client(cluster) as connected,
    ):
        yield connected


@given("call")
def dataset(save: Path) -> Any:
    return craton.dask.open_world(save)


@given("run")
def new_area(new_chunks: Chunks) -> tuple[slice, slice]:
    span = slice(0, 16 * (max(new_chunks)[0] + 1))
    return span, span


@given("call")
def new_save(out: Path, seed: int) -> Iterator[World]:
    with World.create(out / "a", seed=seed, threads=1) as world:
        yield world


@given("run")
def swept(is_large: bool) -> range:
    return range(32 if is_large else 1)


def count_lazily(save: Path) -> int:
    return int(craton.dask.mask(craton.dask.open_world(save), COUNTED).sum())


def count_directly(save: Path) -> dict[str, int]:
    with World.open(save, threads=1) as world:
        return world.count_blocks()


def peak(world: World) -> int:
    return int(world.heights[0:16, 0:16].max())


def generate_and_save(new_save: World, new_chunks: Chunks) -> None:
    new_save.generate(new_chunks)
    new_save.save()


case("dask.open_world", lambda save: craton.dask.open_world(save), READ_HEADERS)
case(
    "dask.open_world: heights",
    lambda save: craton.dask.open_world(save).heights.values,
    reference("the direct call", lambda unread, area: unread.heights[area]),
)
case(
    "dask.open_seed: heights",
    lambda seed, new_area: craton.dask.open_seed(seed, new_area).heights.values,
    reference("the direct call", lambda new_world, new_area: new_world.heights[new_area]),
)
case("dask.states", lambda dataset: craton.dask.states(dataset), INFLATE)
case("dask.biome_names", lambda dataset: craton.dask.biome_names(dataset), INFLATE)
case("dask.mask: counting", count_lazily, reference("the direct call", count_directly))
case(
    "dask.sweep",
    lambda swept: craton.dask.sweep(peak, swept),
    reference("a loop", lambda swept: [peak(World.create(seed=seed, threads=1)) for seed in swept]),
)
case(
    "dask.pregenerate",
    lambda client, new_save, new_chunks: craton.dask.pregenerate(
        new_save, new_chunks, client=client
    ),
    reference("the direct call", generate_and_save),
)
