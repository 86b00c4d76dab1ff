"""The C API for a program with a frame loop of its own."""

import os
import re
import subprocess
import time
from contextlib import closing, contextmanager

import numpy as np
import pytest
from Xlib import X
from Xlib.display import Display

import craton
from craton import ffi, lib
from craton._bindings.library import call
from support import NATIVE
from support.window import PATIENCE_SECONDS, Window, x_server


@contextmanager
def viewing(world, distance):
    pointer = ffi.new("cr_view **")
    world._handle.call(lib.cr_view_create, distance, pointer)
    try:
        yield pointer[0]
    finally:
        lib.cr_view_destroy(pointer[0])


def apply_updates(view, shown):
    """Keeps the count of quads of each chunk's sections, as a renderer would keep the quads."""
    update, taken = ffi.new("cr_mesh_update *"), ffi.new("bool *")
    while call(lib.cr_view_take_update, view, update, taken) or taken[0]:
        chunk = update.chunk.x, update.chunk.z
        if not update.mesh:
            del shown[chunk]
            continue
        assert lib.cr_mesh_quad_count(update.mesh) == sum(update.quad_counts)
        for section in range(lib.CR_SECTION_LIMIT):
            if update.sections >> section & 1:
                shown.setdefault(chunk, {})[section] = update.quad_counts[section]
        lib.cr_mesh_destroy(update.mesh)


def stream(view, eye, shown):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while call(lib.cr_view_advance, view, eye) or lib.cr_view_progress(view) < 1:
        assert time.monotonic() < deadline
        time.sleep(0.001)
    apply_updates(view, shown)


def test_a_views_updates_add_up_to_the_worlds_meshes_through_moves_and_edits():
    world, shown = craton.World.create(seed=1, threads=2), {}

    def check(centre):
        assert set(shown) == {(centre + x, z) for x in (-1, 0, 1) for z in (-1, 0, 1)}
        for chunk, counts in shown.items():
            assert sum(counts.values()) == world.mesh([chunk]).quad_count

    with viewing(world, 1) as view:
        call(lib.cr_view_advance, view, [8, 80, 8])
        assert lib.cr_view_progress(view) == 0  # nothing was waited for
        stream(view, [8, 80, 8], shown)
        check(0)
        world.set_block(15, 200, 3, "stone")
        apply_updates(view, shown)
        check(0)
        stream(view, [808, 80, 8], shown)
        check(50)
        assert [chunk for chunk in world.loaded_chunks().tolist() if chunk[0] < 40] == [[0, 0]]


def test_streaming_refuses_a_world_whose_jobs_nobody_would_run():
    world = craton.World.create(threads=1)
    with pytest.raises(ValueError, match="at least two threads"), viewing(world, 1):
        pass


@pytest.mark.parametrize("threads", [1, 3])
def test_trying_to_step_gives_what_stepping_does(threads):
    waited, tried = (craton.Game(craton.World.create(seed=2, threads=threads)) for _ in range(2))
    waited.step(100, forward=1, jump=True)
    controls, stepped = ffi.new("cr_input *", dict(forward=1, jump=True)), ffi.new("bool *")
    outcomes = []
    while tried.world.time < 100:
        tried._call(lib.cr_game_try_step, controls, stepped)
        outcomes.append(stepped[0])
    assert not outcomes[0]
    assert tried.player.position == waited.player.position


def grab_screen(display):
    with closing(Display(display)) as x:
        image = x.screen().root.get_image(0, 0, 854, 480, X.ZPixmap, 0xFFFFFFFF)
    return np.frombuffer(image.data, np.uint8).reshape(480, 854, 4)[..., 2::-1].astype(int)


@pytest.mark.integration
def test_the_example_draws_land_in_its_own_window_and_walks():
    def shows_sky_over_grass():
        picture = grab_screen(display)
        top, bottom = (part.mean(axis=(0, 1)) for part in (picture[:40], picture[-40:]))
        return top.argmax() == 2 and bottom.argmax() == 1 and picture[-40:].std() > 10

    start = craton.Game(craton.World.create(seed=1)).player.position
    with x_server("854x480") as (_, display):
        environment = os.environ | {"DISPLAY": display}
        command = [NATIVE / "example_small_game"]
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        ) as process:
            window = Window(process, None, display)
            try:
                window.wait_for(shows_sky_over_grass)
                window.do("keydown w sleep 2 keyup w keydown Escape")
                output, errors = process.communicate(timeout=PATIENCE_SECONDS)
            finally:
                process.kill()
    assert (process.returncode, errors) == (0, "")
    assert float(re.findall(r"-?\d+\.\d", output)[2]) > start[2] + 1
