"""Large reads and saves are shared among the workers, and give what one thread gives."""

import re
import zlib

import numpy as np
import pytest

import craton
from support import square

BOX = np.s_[-70:75, 40:90:3, -69:80]  # 100 chunks, so that the last group is not full


def readings(world):
    counts = world.count_by_height(BOX)
    maps = [world.map((-70, -69, 75, 80), by) for by in ("block", "light")]
    return [world.blocks[BOX], world.sky_light[BOX], *maps, list(counts), *counts.values()]


@pytest.fixture(scope="module")
def expected():
    with craton.World.create(seed=1, threads=1) as world:
        return readings(world)


@pytest.mark.parametrize("options", [{"threads": 2}, {"threads": 64, "cache_mb": 1}])
def test_a_large_read_is_the_same_on_any_number_of_threads(expected, options):
    with craton.World.create(seed=1, **options) as world:
        for found, wanted in zip(readings(world), expected, strict=True):
            assert np.array_equal(found, wanted)


def test_a_save_is_the_same_on_any_number_of_threads(tmp_path):
    def records(threads):
        folder = tmp_path / str(threads)
        with craton.World.create(folder, seed=1, threads=threads) as world:
            world.generate(square(0, 5))
        data = (folder / "region" / "r.0.0.mca").read_bytes()
        sectors = [int.from_bytes(data[at : at + 3], "big") for at in range(0, 4096, 4)]
        chunks = [zlib.decompress(data[4096 * sector + 5 :]) for sector in sectors if sector]
        return [re.sub(rb"(?s)CratonSavedAt.{8}", b"", chunk) for chunk in chunks]

    alone = records(1)
    assert len(alone) == 25
    assert records(8) == alone
