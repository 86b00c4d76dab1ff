import json
import os

import pytest

from support import only_message, run_game


def report_of(*arguments, cwd=None):
    result = run_game(*arguments, cwd=cwd, LIBGL_ALWAYS_SOFTWARE="1")
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout)


def test_the_report_has_every_figure_and_they_agree(tmp_path):
    report = report_of("--benchmark=1", "--size", "96x64", "--distance", 3, cwd=tmp_path)
    assert os.listdir(tmp_path) == []
    assert report["fps"] == pytest.approx(report["frames"] / report["seconds"], rel=0.02)
    for series in ("frame_ms", "own_cpu_ms"):
        times = [report[f"{series}_{rank}"] for rank in ("p50", "p90", "p99", "p999", "max")]
        assert times == sorted(times)
        assert times[0] > 0
    assert report["own_cpu_ms_max"] < report["frame_ms_max"]
    assert (report["width"], report["distance"]) == (96, 3)
    assert (report["shadow_quads"] > 0) == report["shadows"]
    assert (report["preset"] == "low") == ("llvmpipe" in report["renderer"])
    assert 1 < report["draw_calls"] < 50 < report["quads"]
    assert report["first_frame_seconds"] > 0
    assert 0 < report["mesh_mb"] < report["memory_mb"]


def test_distant_land_is_timed_weighed_and_streamed_in_flight():
    report = report_of(
        "--benchmark=1", "--size", "96x64", "--distance", 2, "--set", "far_distance=400"
    )
    assert report["far_distance"] == 400
    assert 0 < report["far_quads"] < report["quads"]
    assert min(report["far_ready_seconds"], report["far_mb"]) > 0


def test_the_passes_share_the_frames_time_and_only_those_that_draw_take_any():
    flight = ["--benchmark=1", "--size", "96x64", "--distance", 2, "--set", "preset=low"]
    report = report_of(*flight, "--set", "shadows=on")
    names = ["shadows", "far", "opaque", "sky", "translucent", "overlay", "post", "hud"]
    times = {name: report[f"gpu_ms_{name}"] for name in names}
    assert min(times.values()) >= 0
    assert sum(times.values()) == pytest.approx(report["gpu_ms"], abs=0.005)
    assert report["gpu_ms"] < 1000 * report["seconds"] / report["frames"]
    assert min(times["shadows"], times["opaque"]) > times["far"]


def test_a_missing_world_is_an_error_and_is_not_made(tmp_path):
    assert "nowhere" in only_message(run_game("nowhere", "--benchmark", cwd=tmp_path))
    assert os.listdir(tmp_path) == []


@pytest.mark.slow
def test_a_whole_lap_streams_land_in_and_lets_it_go():
    report = report_of("--benchmark", "--size", "160x90", "--set", "shadows=on")
    assert report["seconds"] >= 20
    assert report["shadow_quads"] > 0
    assert report["chunks"] <= 17**2
