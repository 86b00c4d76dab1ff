"""That `make bench-api` covers the whole API, runs and reports. Its times are not judged here."""

import contextlib
import importlib
import inspect
import io
import json
import re
import sys

import pytest

import craton
from support import REPOSITORY

pytestmark = pytest.mark.tooling

MODULES = ("nbt", "worlds", "packs", "dask", "testing")
TOOLS = {"craton-world": "craton._commands.world", "craton-pack": "craton._commands.pack"}
FIELD_TYPES = ("_tuplegetter", "member_descriptor")


@pytest.fixture
def api(monkeypatch):
    monkeypatch.syspath_prepend(REPOSITORY / "benchmarks")
    importlib.import_module("api.__main__")
    return sys.modules["api"]


def is_ours(value):
    return getattr(value, "__module__", "").partition(".")[0] == "craton"


def members(kind):
    """Its own public methods and properties, but not its plain fields."""
    for base in filter(is_ours, kind.__mro__):
        for name, value in vars(base).items():
            is_field = type(value).__name__ in FIELD_TYPES
            if not name.startswith("_") and hasattr(value, "__get__") and not is_field:
                yield f"{kind.__name__}.{name}"


def public_names(module, prefix):
    own = [name for name, value in vars(module).items() if inspect.getmodule(value) is module]
    for name in getattr(module, "__all__", own):
        value = getattr(module, name)
        if inspect.isclass(value):
            yield from members(value)
        elif inspect.isroutine(value) and not name.startswith("_"):
            yield prefix + name


def subcommands(tool):
    with contextlib.redirect_stdout(io.StringIO()) as usage, pytest.raises(SystemExit):
        importlib.import_module(TOOLS[tool]).main(["--help"])
    return [f"{tool} {name}" for name in re.search(r"{(.+?)}", usage.getvalue())[1].split(",")]


def test_every_public_name_and_subcommand_has_a_case(api):
    wanted = {*public_names(craton, ""), "craton --screenshot"}
    for name in MODULES:
        wanted |= {*public_names(getattr(craton, name), f"{name}.")}
    for tool in TOOLS:
        wanted |= {*subcommands(tool)}
    assert wanted > {"World.open", "Mesh.uvs", "Player.yaw", "survey", "nbt.loads", "worlds.info"}
    assert wanted > {"packs.merge", "dask.sweep", "Scene.build", "craton-pack preview"}
    covered = {name.partition(":")[0] for name in api.cases.CASES}
    assert sorted(wanted - covered) == [], "add a case for each to benchmarks/api/areas"


def test_every_target_is_judged_by_a_case_and_the_worst_ratio_comes_first(api):
    def timing(case, size):
        references = [api.timing.Comparison(each.name, 1e-6) for each in case.references]
        return api.timing.Timing(case.name, size, 13e-6, references)

    assert {target.case for target in api.targets.TARGETS} <= set(api.cases.CASES)
    names = ("World.get_block", "World.set_block", "nbt.loads")
    get, put, loads = (timing(api.cases.CASES[name], "large") for name in names)
    put.seconds = 24e-6
    loads.references[0] = api.timing.Comparison("nbt2dict, which is missing: install it", None)
    rows = api.report.timing_table([loads, get, put]).rows
    assert [row[0] for row in rows if row[0]] == ["World.set_block", "World.get_block", "nbt.loads"]
    assert rows[0] == ("World.set_block", "large", "24.0 µs", "numpy's index", "1.00 µs", "24.0x")
    rows = api.report.verdict_table(list(api.targets.judge([get, put, loads]))).rows
    assert [(row[1], row[-1]) for row in rows] == [
        ("13.0", "MISSED"),
        ("24.0", "met"),
        ("", "its peer is missing"),
    ]


def test_an_input_is_made_again_for_each_call_only_if_it_lasts_for_one(api, monkeypatch):
    made = []
    for lifetime in ("run", "case", "call"):
        make = lambda lifetime=lifetime: made.append(lifetime)  # noqa: E731
        monkeypatch.setitem(api.cases.INPUTS, f"for_{lifetime}", (make, lifetime))
    floor = api.cases.reference("floor", lambda result: made.append(result))
    case = api.cases.Case("a", lambda for_run, for_case, for_call: "result", (floor,))
    with api.cases.Scope("run", size="small") as run:
        for _ in range(2):
            api.timing.time_case(case, run, is_brief=True)
    assert made == ["run", "case", "call", "result", "case", "call", "result"]


@pytest.mark.integration
def test_without_the_samples_each_case_runs_on_its_small_input(api, tmp_path, capsys):
    figures = tmp_path / "figures.json"
    options = ["--samples", str(tmp_path), "--json", str(figures)]
    sys.modules["api.__main__"].main([*options, "--size", "small", "--once"])
    assert "generated inputs stand in" in capsys.readouterr().out
    report = json.loads(figures.read_text())
    assert {case["name"] for case in report["cases"]} == set(api.cases.CASES)
    assert "A box of 8³" in {target["work"] for target in report["targets"]}
