"""That the benchmark runs and reports. Its times are not judged here."""

import importlib
import re

import pytest

from support import REPOSITORY

pytestmark = pytest.mark.tooling


@pytest.fixture
def scripts(monkeypatch):
    monkeypatch.syspath_prepend(REPOSITORY / "benchmarks")
    return importlib.import_module("measure"), importlib.import_module("tables")


def test_without_the_samples_it_runs_on_a_generated_world_and_compares_no_stated_peer(
    scripts, tmp_path
):
    measure, tables = scripts
    alpha, anvil, has_samples = measure.find_worlds(tmp_path / "nowhere", tmp_path / "world")
    results = measure.Results(has_samples)
    measure.time_engine(results, alpha, anvil, "!(view.64)", "1")
    races, kernels, limits, terrains, growth = tables.all_tables(results)
    assert {row[4] for row in races.rows if "stated" in row[3]} == {"needs the samples"}
    assert kernels.header[1:] == (results.kernels,)
    assert limits.rows[0] == ("Bytes a quad", "16", "", "16: met")
    assert terrains.rows[2][:2] == ("A checkerboard", f"{16 * 16 * 128 * 3:,}")
    assert "Filling view distance 32" in str(growth)


def test_a_ratio_sums_the_trials_and_is_judged_against_its_target(scripts):
    measure, tables = scripts
    times = {name: [10.0, 20.0, 30.0] for race in tables.RACES for name in race[1].split()}
    results = measure.Results(True, "avx2", times | {"yardstick": [1000.0], "cubes.stb": [70.0]})
    light, _, _, cubes, *_ = tables.against_peers(results).rows
    assert light[1:] == ("20.0", "+100%", "MC-CPP, stated", "7,820", "391x", "450x: MISSED")
    assert cubes[-2:] == ("3.50x", "3x: met")


def test_checking_packs_is_measured_beside_its_targets(scripts, monkeypatch, capsys):
    check_packs = importlib.import_module("check_packs")
    for name, value in {"ROUNDS": 1, "FILE_COUNT": 600, "LARGE_COUNT": 2}.items():
        monkeypatch.setattr(check_packs, name, value)
    check_packs.main()
    lines = capsys.readouterr().out.splitlines()
    folder, archive = (line for line in lines if line.startswith("600 files"))
    assert re.fullmatch(r"600 files in a folder .* 1 s: (met|MISSED)", folder)
    assert re.fullmatch(r"600 files in a zip .* 1 s: (met|MISSED)", archive)
    # Python alone takes more than two textures do.
    weighed = [line.split()[0] for line in lines if line.endswith(" 4 MB: MISSED")]
    assert weighed == ["check", "convert", "convert", "preview", "a"]


def test_each_kind_of_work_is_timed_on_each_number_of_threads(scripts, monkeypatch, capsys):
    threads = importlib.import_module("threads")
    for name, value in {"ROUNDS": 1, "SIDE": 2, "CALLERS": 2, "VISITS": 1}.items():
        monkeypatch.setattr(threads, name, value)
    threads.main([2])
    _, heading, alone, two, *callers = capsys.readouterr().out.strip().splitlines()
    assert heading.split()[:5] == ["Threads", "generate", "mesh", "save", "count"]
    assert (alone.count(" 1.0x"), two.count("x"), len(callers)) == (6, 6, 2)
