"""Worlds in other threads and processes."""

import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from operator import methodcaller

import numpy as np
import pytest

import craton
from support.layouts import chunk, write_region


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_read_only_world_goes_to_a_worker_with_its_options(tmp_path, monkeypatch, method):
    write_region(tmp_path / "w", {(0, 0): chunk()})
    write_region(tmp_path / "w" / "DIM-1", {(0, 0): chunk(), (1, 0): chunk(1), (2, 0): b"junk"})
    monkeypatch.chdir(tmp_path)
    world = craton.World.open("w", dimension="nether", on_damage="skip")
    monkeypatch.chdir(tmp_path / "w")
    with ProcessPoolExecutor(1, multiprocessing.get_context(method)) as pool:
        assert pool.submit(methodcaller("count_blocks"), world).result() == {
            "minecraft:stone": 8192
        }


def test_a_writable_world_says_why_it_cannot_be_pickled(void):
    with pytest.raises(TypeError, match="only a read-only world"):
        pickle.dumps(void)


def test_threads_that_edit_read_unload_and_close_get_whole_answers_or_an_error(tmp_path):
    world = craton.World.create(tmp_path / "w", generator="void", height=16)
    box = np.s_[0:32, :, 0:16]

    def work(turn):
        try:
            world.blocks[box] = turn % 5
            view = world.section(0, 0, 0)
            world.unload() if turn != 30 else world.close()
            return len(np.unique(view)), len(np.unique(world.blocks[box]))
        except craton.RefusedError as error:
            return str(error)

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(work, range(40))) == {(1, 1), "the world is closed"}
    assert len(np.unique(craton.World.open(tmp_path / "w").blocks[box])) == 1
