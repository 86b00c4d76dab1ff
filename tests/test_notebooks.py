import json

import pytest

from support import REPOSITORY

pytestmark = pytest.mark.tooling

NOTEBOOKS = sorted(REPOSITORY.glob("notebooks/*.ipynb"))


def picture_count(notebook):
    outputs = [output for cell in notebook["cells"] for output in cell.get("outputs", [])]
    return sum("image/png" in json.dumps(output) for output in outputs)


@pytest.fixture
def run(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(REPOSITORY / "tools")
    monkeypatch.delenv("CRATON_SAVE", raising=False)
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    from run_notebooks import run

    return lambda path: run(path, tmp_path)


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_runs_and_is_stored_small_with_its_figures(run, path):
    assert picture_count(run(path)) == picture_count(json.loads(path.read_text())) >= 2
    assert path.stat().st_size < 200_000


@pytest.mark.slow
@pytest.mark.parametrize("name", ["alpha-obiwac", "mcregion", "anvil-1.12.2", "anvil-1.21.1"])
def test_the_notebook_on_saves_takes_a_real_one(run, samples, monkeypatch, name):
    monkeypatch.setenv("CRATON_SAVE", str((samples / "worlds" / name).resolve()))
    assert picture_count(run(REPOSITORY / "notebooks" / "5_a_minecraft_save.ipynb")) == 4


@pytest.mark.slow
@pytest.mark.parametrize("name", ["saves/java-1.19.4-village", "worlds/alpha-obiwac"])
def test_the_notebook_on_tables_takes_a_full_save_and_an_empty_one(run, samples, monkeypatch, name):
    monkeypatch.setenv("CRATON_SAVE", str((samples / name).resolve()))
    assert picture_count(run(REPOSITORY / "notebooks" / "7_what_is_in_a_save.ipynb")) == 3
