"""Long use, and a lack of memory. The programs beside this file do the work."""

import json
import os
import subprocess

import pytest
from nbtlib import parse_nbt

from craton._commands.world import main
from support import NATIVE, REPOSITORY, layouts, minecraft, without_sanitizer
from support.packs import RED, cube_block, write_pack
from support.tables import compounds, holder, mob, write_dat

MEGABYTE = 2**20
LEAK_CHECK = {"ASAN_OPTIONS": "detect_leaks=1:allocator_may_return_null=1"}
INFERRED = {
    "assets/test/blockstates/odd_slab.json": {"variants": {"type=top": {"model": "block/stone"}}}
}
IS_SANITIZED = "libasan" in os.environ.get("LD_PRELOAD", "")
IS_INSTRUMENTED = IS_SANITIZED or b".gcda" in (NATIVE / "libcraton.so").read_bytes()


def run(program, *arguments, folder=NATIVE, **environment):
    command = [folder / program, *map(str, arguments)]
    result = subprocess.run(
        command, env=without_sanitizer() | environment, capture_output=True, text=True
    )
    assert (result.returncode, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def assert_flat(readings, slack):
    """The first quarter is for warming up, and the last must be no higher than the second."""
    quarter = len(readings) // 4
    early, late = readings[quarter : 2 * quarter], readings[-quarter:]
    for gauge in ("files", "threads", "gl", *([] if IS_SANITIZED else slack)):
        highest = max(reading[gauge] for reading in early) + slack.get(gauge, 0)
        assert max(reading[gauge] for reading in late) <= highest, gauge


@pytest.mark.parametrize("count", [pytest.param(1000, marks=pytest.mark.slow), 40])
def test_opening_and_closing_worlds_leaks_nothing(tmp_path, count):
    readings = run("churn", tmp_path, count, **LEAK_CHECK)
    assert len(readings) == count // 10
    assert_flat(readings, {"heap": 64 * 1024, "resident": 16 * MEGABYTE})


@pytest.mark.slow
def test_twenty_minutes_of_play_leak_nothing_and_lose_nothing(tmp_path):
    """A program is built when a view first needs it, and kept.

    With threads, llvmpipe holds on to old frames, which swings the heap by 30 MB.
    """
    readings = run("soak", tmp_path / "w", 80, 5, LP_NUM_THREADS="0")
    (tmp_path / "readings.json").write_text(json.dumps(readings))
    assert_flat(readings, {"heap": 4 * MEGABYTE, "resident": 16 * MEGABYTE, "programs": 2})
    assert main(["check", str(tmp_path / "w")]) == 0


@pytest.mark.tooling
def test_a_short_soak_keeps_its_files_and_gl_objects_and_loses_nothing(tmp_path):
    assert_flat(run("soak", tmp_path / "w", 4, 0.2), {})
    assert main(["check", str(tmp_path / "w")]) == 0


@pytest.mark.slow
def test_streaming_and_saving_have_no_races(tmp_path):
    """llvmpipe is not instrumented, so it is kept to the thread that calls it."""
    subprocess.run(["make", "-C", REPOSITORY, "sanitize-threads"], check=True)
    folder = REPOSITORY / "build" / "threads" / NATIVE.relative_to(NATIVE.parents[2])
    quiet = {"LP_NUM_THREADS": "0", "MESA_SHADER_CACHE_DISABLE": "true"}
    assert len(run("soak", tmp_path / "w", 4, 5, folder=folder, **quiet)) == 4
    assert len(run("churn", tmp_path, 20, folder=folder)) == 2


@pytest.mark.parametrize(
    ("depth", "places"), [pytest.param(6, 600, marks=pytest.mark.slow), (3, 300)]
)
def test_a_failed_allocation_is_an_error_and_the_call_can_be_made_again(tmp_path, depth, places):
    pack = write_pack(tmp_path / "pack.zip", cube_block("probe", RED, "emission: 9") | INFERRED)
    stacks = "Items: [{id: 373s, Count: 1b}, {id: 1s, Count: 1b}]"
    chests = compounds(holder("Chest", 1, 64, 1, stacks), holder("Sign", 0, 64, 1, 'Text1: "a"'))
    mobs = compounds(mob("Pig", 1, 70, 1))
    ids = [85, 54, 1, 0] * 1024
    numbered = parse_nbt(f"{{Y: 4b, Blocks: [B; {', '.join(f'{id}b' for id in ids)}]}}")
    named = layouts.section(4, [layouts.entry("grass_path")])
    layouts.write_region(
        tmp_path / "other",
        {
            (0, 0): layouts.wrapped_chunk([numbered], TileEntities=chests, Entities=mobs),
            (0, 1): layouts.wrapped_chunk([numbered], cz=1),
            (1, 0): layouts.chunk(1, 0, [named], version=2975),
        },
    )
    glazed = layouts.section(3, [layouts.entry("glass"), layouts.entry("mod:ore")], [0, 1] * 2048)
    scanned = {(x, -3): layouts.chunk(x, -3, [glazed], version=2975) for x in (-3, -11)}
    layouts.write_region(tmp_path / "other", scanned)
    write_dat(tmp_path / "other/players/Sam.dat", mob("Player", 1, 70, 1))
    edited = {place: minecraft.chunk(*place, 3700) for place in [(0, 0), (0, 1), (1, 0)]}
    region = layouts.write_region(tmp_path / "edited", edited)
    depth += depth // 3 * IS_INSTRUMENTED  # such builds inline less, so a place is more calls deep
    (failures,) = run("starve", tmp_path, pack, tmp_path / "other", region, depth, **LEAK_CHECK)
    assert failures > places


def test_no_item_is_lost_or_copied_when_memory_runs_out():
    (failures,) = run("starve_items", **LEAK_CHECK)
    assert failures > 30


@pytest.mark.slow
def test_nor_is_one_in_a_survival_game_that_is_recorded_and_saved(tmp_path):
    (failures,) = run("starve_items", tmp_path, **LEAK_CHECK)
    assert failures > 100


def test_no_block_is_lost_or_copied_when_memory_runs_out():
    (failures,) = run("starve_drops", **LEAK_CHECK)
    assert failures > 10
