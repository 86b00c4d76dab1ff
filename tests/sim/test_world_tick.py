"""Running a world with no player."""

import numpy as np
import pytest

import craton

AREA = np.s_[-32:48, -32:48]


def poured():
    world = craton.World.create(generator="flat")
    world.place_block(15, 68, 15, "water")
    world.place_block(2, 80, 2, "sand")
    return world


@pytest.mark.parametrize("ticks", [1, 7, 50, 400])
def test_it_gives_what_a_game_there_gives(ticks):
    ticked, played = poured(), poured()
    ticked.tick(ticks, AREA)
    craton.Game(played).step(ticks)
    box = np.s_[-16:48, 60:90, -16:48]
    assert np.array_equal(ticked.blocks[box], played.blocks[box])
    assert ticked.time == played.time == ticks


def test_single_ticks_add_up():
    at_once, singly = poured(), poured()
    at_once.tick(100, AREA)
    for _ in range(100):
        singly.tick(1, AREA)
    assert singly.count_blocks()["minecraft:water"] > 10
    assert singly.count_blocks() == at_once.count_blocks()


def test_only_the_boxs_chunks_run(flat):
    for x in (8, 808):
        flat.place_block(x, 65, 8, "water")
    flat.tick(300, np.s_[800:801, 0:1])
    assert [flat.count_blocks(np.s_[x : x + 16, 0:16])["minecraft:water"] for x in (0, 800)] == [
        1,
        113,
    ]


@pytest.mark.parametrize("calls", [1, 300])
def test_with_no_box_the_whole_world_runs_however_the_ticks_are_split(flat, calls):
    for x in (15, 808):
        flat.place_block(x, 65, 8, "water")
    for _ in range(calls):
        flat.tick(300 // calls)
    assert flat.count_blocks()["minecraft:water"] == 2 * 113


def test_a_world_at_rest_skips_any_number_of_ticks():
    world = poured()
    world.tick(10**15, AREA)
    assert world.time == 10**15


def test_ticks_that_were_saved_go_on_in_a_copy(tmp_path):
    world = poured()
    world.save(tmp_path)
    with pytest.raises(craton.RefusedError, match="read-only"):
        craton.World.open(tmp_path).tick()
    with pytest.raises(ValueError, match="negative"):
        world.tick(-1)
    copy = craton.World.open(tmp_path, "c")
    copy.tick(200)
    assert copy.get_block(2, 65, 2).name == "minecraft:sand"
