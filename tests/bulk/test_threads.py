"""Large reads and saves are shared among the workers, and give what one thread gives."""

import re
import zlib

import numpy as np
import pytest
from nbtlib import Compound, List, String

import craton
from support import layouts, square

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


@pytest.mark.parametrize("threads", [1, 8])
def test_thousands_of_states_and_biomes_are_read_and_counted_exactly(tmp_path, threads):
    """The cache of palette entries grows while it is read, and the lanes' histograms fill up."""
    picks = np.random.default_rng(1).integers(0, 3000, (10, 10, 60))
    chunks = {}
    for place in np.ndindex(10, 10):
        names = [String(f"mod:n{pick}") for pick in picks[place]]
        sections = [layouts.section(y, [layouts.entry(name)]) for y, name in enumerate(names)]
        for section, name in zip(sections, names, strict=True):
            section["biomes"] = Compound({"palette": List([name])})
        chunks[place] = layouts.chunk(*place, sections)
    layouts.write_region(tmp_path, chunks)
    with craton.World.open(tmp_path, threads=threads) as world:
        counts = world.count_by_height(np.s_[0:160, 0:960, 0:160])
        biomes = np.array(world.biome_names)[world.biomes[0:160:16, 0:960:16, 0:160:16]]
    assert np.array_equal(biomes.swapaxes(1, 2), np.char.add("mod:n", picks.astype(str)))
    assert len(counts) == len(np.unique(picks))
    for name, row in counts.items():
        by_section = (picks == int(name.removeprefix("mod:n"))).sum(axis=(0, 1))
        assert np.array_equal(row, 256 * by_section.repeat(16))


def test_a_read_that_is_stopped_while_the_workers_are_busy_can_be_made_again():
    def stop(done, total):
        raise KeyboardInterrupt

    box = np.s_[0:320, 60:66, 0:320]
    with craton.World.create(generator="flat", threads=8, cache_mb=1, progress=stop) as world:
        for read in (world.count_blocks, world.blocks.__getitem__):
            with pytest.raises(KeyboardInterrupt):
                read(box)
        world.progress = False
        assert world.count_blocks(box)["minecraft:grass_block"] == 320**2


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
