import os
import signal
import sys
import threading

import numpy as np
import pytest

import craton
from craton._bindings.progress import Bar
from support import square

FAR = 10**6


class Enough(Exception):
    pass


def stop(done, total):
    raise Enough


LONG_CALLS = {
    "generate": lambda world: world.generate(square(0, 20)),
    "read": lambda world: world.blocks[0:FAR:16, 0, 0:64],
    "exists": lambda world: world.exists[0:FAR:16, 0:64],
    "fill": lambda world: world.fill((0, 0, FAR, FAR), "stone"),
    "count": lambda world: world.count_blocks((0, 0, FAR, FAR)),
    "find": lambda world: world.find("stone", (0, 0, FAR, FAR)),
    "mesh": lambda world: world.mesh(square(0, 20)),
    "map": lambda world: world.map((0, 0, FAR, FAR)),
    "ray": lambda world: world.raycast((0, 5, 0), (1, 0, 0), np.inf),
    "step": lambda world: craton.Game(world, 1).step(2**31 - 1),
    "replace": lambda world: world.replace((0, 0, FAR, FAR), "air", "stone"),
}


@pytest.fixture
def shallow(make_world):
    return make_world(generator="void", height=16)


@pytest.mark.parametrize("name", LONG_CALLS)
def test_what_a_progress_function_raises_stops_the_call_and_the_world_goes_on(shallow, name):
    shallow.progress = stop
    with pytest.raises(Enough):
        LONG_CALLS[name](shallow)
    shallow.set_block(0, 5, 0, "glowstone")
    assert shallow.block_light[0, 5, 0] == 15


def test_ctrl_c_stops_a_call_that_would_take_days_and_other_threads_run_meanwhile(shallow):
    has_begun = threading.Event()
    shallow.progress = lambda done, total: has_begun.set()
    presser = threading.Thread(
        target=lambda: has_begun.wait(60) and os.kill(os.getpid(), signal.SIGINT)
    )
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    presser.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            shallow.fill((0, 0, FAR, FAR), "stone")
    finally:
        presser.join()
        signal.signal(signal.SIGINT, usual)
    shallow.progress = False
    assert shallow.count_blocks() == {}


def test_a_survey_reports_and_is_the_same_in_strips():
    world, heard = craton.World.create(seed=1), []
    world.progress = lambda done, total: heard.append((done, total))
    heights = np.empty((130, 16384), np.int32)
    fields = {
        "size": heights.shape,
        "stride": 4,
        "heights": craton.ffi.from_buffer("int32_t[]", heights),
    }
    world._handle.call(craton.lib.cr_world_survey, craton.ffi.new("cr_survey *", fields))
    assert heard == [(128, 130), (130, 130)]
    assert np.array_equal(heights[120:, :16], craton.survey(1, (480, 0, 520, 64)).heights)


@pytest.mark.parametrize("meddle", [craton.World.close, craton.World.unload, craton.Game])
def test_a_progress_function_cannot_use_the_world(shallow, meddle):
    shallow.progress = lambda done, total: meddle(shallow)
    with pytest.raises(craton.RefusedError, match="progress function"):
        shallow.generate(square(0, 20))
    assert len(shallow.chunks()) == 256


def test_the_bar_shows_only_on_a_terminal_after_a_while_and_clears_itself(capsys, monkeypatch):
    Bar(delay_seconds=0)(1, 2)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    Bar(delay_seconds=3600)(1, 2)
    assert capsys.readouterr().err == ""
    bar = Bar("chunks", delay_seconds=0)
    bar(1000, 3000)
    bar(3000, 3000)
    shown, erased, rest = capsys.readouterr().err.split("\r")[1:]
    assert "1000/3000" in shown
    assert "chunks" in shown
    assert (erased, rest) == (" " * len(shown), "")


def test_a_world_that_is_closed_while_held_lasts_until_the_hold_ends(tmp_path):
    """A signal handler can do that, and the code that it interrupted then goes on."""
    world = craton.World.create(tmp_path, generator="void")
    world.set_block(0, 0, 0, "stone")
    with world._handle.held():
        with world._handle.held():
            world.close()
        with pytest.raises(craton.RefusedError, match="the world is closed"):
            world.get_block(0, 0, 0)
        with pytest.raises(craton.RefusedError, match="already open"):
            craton.World.open(tmp_path, "r+")
    with craton.World.open(tmp_path, "r+") as again:
        assert again.get_block(0, 0, 0).name == "minecraft:stone"
