"""A save is the commit: until then, edits of any size can be taken back."""

import errno
import random
import subprocess
import sys
import textwrap

import numpy as np
import pytest

import craton
from craton import Game, World
from support import alpha
from support.disk import Disk

# 26 x 26 chunks, which is many times a cache of 1 MB, and more than two batches.
SIDE = 26 * 16
AREA = np.s_[0:SIDE, 0:16, 0:SIDE]


def create(path, **options):
    return World.create(path, generator="void", height=32, cache_mb=1, **options)


def noise(world, seed):
    ids = np.array([world.states.id(name) for name in ("air", "stone", "dirt", "glowstone")])
    return ids.astype(np.uint16)[np.random.default_rng(seed).integers(4, size=(SIDE, 16, SIDE))]


def files_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class StopError(Exception):
    pass


def fill_and_raise(world, name, exception):
    with world:
        world.fill(np.s_[0:4, 0:4, 0:4], name)
        raise exception


def stop_at(report):
    reports = []

    def listen(done, total):
        reports.append(done)
        if len(reports) == report:
            raise StopError

    return listen


@pytest.mark.parametrize("exception", [ValueError(), KeyboardInterrupt(), SystemExit(1)], ids=repr)
def test_an_exception_that_leaves_a_with_block_drops_its_edits(tmp_path, exception):
    with create(tmp_path) as world:
        world.fill(np.s_[0:4, 0:4, 0:4], "bricks")
    with pytest.raises(type(exception)):
        fill_and_raise(World.open(tmp_path, "r+"), "air", exception)
    with World.open(tmp_path, "r+") as world:
        assert world.count_blocks() == {"minecraft:bricks": 64}


@pytest.mark.parametrize("exception", [SystemExit(), SystemExit(0), GeneratorExit()])
def test_a_normal_exit_from_a_with_block_saves(tmp_path, exception):
    with pytest.raises(type(exception)):
        fill_and_raise(create(tmp_path), "bricks", exception)
    assert World.open(tmp_path).count_blocks() == {"minecraft:bricks": 64}


@pytest.mark.parametrize("ending", ["rollback", "close"])
def test_an_edit_larger_than_the_cache_touches_no_file_until_it_is_saved(tmp_path, ending):
    world = create(tmp_path)
    saved, edited = noise(world, 1), noise(world, 2)
    world.blocks[AREA] = saved
    world.save()
    files = files_of(tmp_path)
    world.blocks[AREA] = edited
    assert len(world.loaded_chunks()) < 400
    assert np.array_equal(world.blocks[AREA], edited)
    assert files_of(tmp_path) == files
    if ending == "rollback":
        world.rollback()
        assert np.array_equal(world.blocks[AREA], saved)
    world.close(save=ending == "rollback")
    assert np.array_equal(World.open(tmp_path).blocks[AREA], saved)


def test_evicted_edits_are_listed_counted_and_saved_with_all_that_they_hold(tmp_path):
    with create(tmp_path) as world:
        edited = noise(world, 1)
        world.place_block(0, 30, 0, "sand")
        world.blocks[AREA] = edited
        assert len(world.chunks()) == 26 * 26
        assert (world.exists[0, 0], world.exists[SIDE, 0]) == (True, False)
        assert world.count_blocks()["minecraft:dirt"] == (edited == world.states.id("dirt")).sum()
    with World.open(tmp_path, "r+") as world:
        assert np.array_equal(world.blocks[AREA], edited)
        Game(world, distance=1).step(120)
        assert world.get_block(0, 30, 0).name == "minecraft:air"  # its pending tick was kept


def test_a_rollback_restores_light_the_time_the_player_and_the_list_of_chunks(tmp_path):
    with World.create(tmp_path, generator="flat") as world:
        game = Game(world, distance=1)
        game.step(30, forward=1)
        world.save()
        time, position, chunks = world.time, game.player.position, world.chunks().tolist()
        world.set_block(15, 66, 8, "glowstone")
        assert world.block_light[17, 66, 8] == 13
        game.player.position = (500, 70, 500)
        game.step(5)
        world.rollback()
        assert (world.time, game.player.position) == (time, position)
        assert [8, 8] not in world.chunks().tolist()
        assert all(chunk in world.chunks().tolist() for chunk in chunks)
        assert world.block_light[17, 66, 8] == 0
        game.step(5)


def test_a_player_who_walks_away_from_an_edit_does_not_save_it(tmp_path):
    with World.create(tmp_path, generator="flat") as world:
        game = Game(world, distance=1)
        world.set_block(0, 70, 0, "bricks")
        game.player.position = (500, 70, 500)
        game.step(1)
        assert [0, 0] not in world.loaded_chunks().tolist()
        assert World.open(tmp_path).get_block(0, 70, 0).name == "minecraft:air"
        assert world.get_block(0, 70, 0).name == "minecraft:bricks"


def test_a_world_in_memory_goes_back_to_how_it_was_made(flat):
    flat.fill(np.s_[0:20, 60:70, 0:20], "lava")
    flat.time = 5
    flat.rollback()
    assert (flat.time, len(flat.chunks())) == (0, 0)
    assert flat.get_block(0, 64, 0).name == "minecraft:grass_block"


def test_an_alpha_world_is_rolled_back_too(tmp_path):
    alpha.write_chunk(tmp_path, 0, 0, np.full((16, 128, 16), 1))
    files = files_of(tmp_path)
    world = World.open(tmp_path, "r+", cache_mb=1)
    world.fill(AREA, "dirt")
    world.close(save=False)
    assert files_of(tmp_path) == files


EDITS = {
    "assign": lambda world: world.blocks.__setitem__(AREA, noise(world, 9)),
    "fill": lambda world: world.fill(AREA, "air"),
    "replace": lambda world: world.replace(AREA, "stone", "sand"),
    "paste": lambda world: world.paste(craton.Structure.create((SIDE, 16, SIDE)), 0, 0, 0),
}


@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.parametrize("place", ["memory", "saved", "unsaved"])
def test_a_bulk_edit_that_is_stopped_changes_nothing(tmp_path, edit, place):
    with create(None if place == "memory" else tmp_path) as world:
        before = noise(world, 1)
        world.blocks[AREA] = before
        if place == "saved":
            world.save()
        for report in (1, 2, 3):
            world.progress = stop_at(report)
            with pytest.raises(StopError):
                EDITS[edit](world)
            world.progress = False
            assert np.array_equal(world.blocks[AREA], before)
    if place != "memory":
        assert np.array_equal(World.open(tmp_path).blocks[AREA], before)


def test_a_stopped_edit_adds_no_chunks_and_loses_none(tmp_path):
    with create(tmp_path) as world:
        world.generate([(1, 1)])
        world.progress = stop_at(2)
        with pytest.raises(StopError):
            world.fill(AREA, "stone")
        assert world.chunks().tolist() == [[1, 1]]
    assert World.open(tmp_path).chunks().tolist() == [[1, 1]]


@pytest.mark.parametrize("writes", [0, 100, 700])
def test_a_bulk_edit_that_fills_the_disk_changes_nothing(tmp_path, writes):
    world = create(tmp_path / "w", threads=1)
    before = noise(world, 1)
    room = [10**9]

    def fill_up(call):
        room[0] -= call.name == "write"
        return errno.ENOSPC if call.name == "write" and room[0] < 0 else None

    with Disk(tmp_path, fill_up):
        world.blocks[AREA] = before
        room[0] = writes
        with pytest.raises(craton.StorageError, match="No space left"):
            world.blocks[AREA] = noise(world, 2)
        room[0] = 10**9
        assert np.array_equal(world.blocks[AREA], before)
        world.close(save=False)


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_edits_saves_and_rollbacks_agrees_with_an_array(tmp_path, seed):
    choices = random.Random(seed)
    with create(tmp_path) as world:
        now = saved = np.zeros((SIDE, 16, SIDE), np.uint16)
        for step in range(14):
            action = choices.choice(["edit", "edit", "stop", "save", "rollback", "light"])
            x, z = choices.randrange(90), choices.randrange(90)
            box = np.s_[x : x + 320, 0:16, z : z + 320]
            if action == "edit":
                now = now.copy()
                world.blocks[box] = now[box] = noise(world, step)[box]
            elif action == "stop":
                world.progress = stop_at(choices.choice([1, 2]))
                with pytest.raises(StopError):
                    world.fill(box, "sand")
                world.progress = False
            elif action == "save":
                world.save()
                saved = now
            elif action == "rollback":
                world.rollback()
                now = saved
            else:
                assert world.block_light[box].max() == (15 if now[box].any() else 0)
        assert np.array_equal(world.blocks[AREA], now)
        assert np.array_equal(World.open(tmp_path).blocks[AREA], saved)
    assert np.array_equal(World.open(tmp_path).blocks[AREA], now)


def run_script(folder, ending):
    script = f"""
        import shutil, craton
        world = craton.World.create({str(folder)!r}, generator="void")
        world.set_block(0, 0, 0, "stone")
        {ending}
        print("done")
    """
    command = [sys.executable, "-c", textwrap.dedent(script)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("dropping", ["", "; del world"])
def test_a_process_whose_last_save_fails_does_not_exit_with_0(tmp_path, dropping):
    result = run_script(tmp_path / "w", f"shutil.rmtree({str(tmp_path / 'w')!r}){dropping}")
    assert (result.returncode, result.stdout) == (1, "done\n")
    assert "an unclosed world could not be saved" in result.stderr


@pytest.mark.parametrize(("ending", "status", "stones"), [("", 0, 1), ("1 / 0", 1, 0)])
def test_an_unclosed_world_is_saved_at_exit_unless_the_script_crashed(
    tmp_path, ending, status, stones
):
    assert run_script(tmp_path, ending).returncode == status
    assert World.open(tmp_path).count_blocks().get("minecraft:stone", 0) == stones


WORKER = """
import multiprocessing, sys, craton

def work():
    global world
    world = craton.World.create(sys.argv[1], generator="void")
    world.set_block(0, 0, 0, "stone")
    1 / int(sys.argv[2])

multiprocessing.get_context("fork").Process(target=work).start()
"""


@pytest.mark.parametrize("divisor", [1, 0])
def test_a_worker_saves_its_unclosed_world_unless_its_task_failed(tmp_path, divisor):
    command = [sys.executable, "-c", WORKER, tmp_path, str(divisor)]
    subprocess.run(command, capture_output=True, check=True)
    assert World.open(tmp_path).count_blocks().get("minecraft:stone", 0) == divisor
