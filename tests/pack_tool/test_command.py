import json
import os
import subprocess
import sys

import pytest

from craton._commands.pack import main
from support.checking import pack_for
from support.conversion import BLOCKSTATES, MODELS, OLD_PACK, OLD_TEXTURES
from support.packs import RED, write_pack

pytestmark = pytest.mark.tooling


@pytest.fixture(autouse=True)
def _packs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_pack(tmp_path / "odd", pack_for(34) | {f"{MODELS}a.json": {"parent": "block/nobody"}})
    write_pack(tmp_path / "broken", {f"{MODELS}a.json": "{"})
    write_pack(tmp_path / "luanti", {f"default_{name}.png": RED for name in ["sand", *"abcdef"]})


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("check odd", 0, f"warning: odd/{MODELS}a.json:2: no pack has the model"),
        ("check odd --strict", 1, "0 blockstates, 1 model, 0 textures: 0 errors, 1 warning"),
        ("check broken/", 1, f"error: broken/{MODELS}a.json:1: bad JSON"),
        ("check odd --strict --ignore missing-model", 0, "0 warnings for Minecraft 1.21 to 1.21.1"),
        ("check odd --minecraft 1.16.5", 0, "calls it incompatible [undeclared-version]"),
        ("check odd --minecraft 1.12", 2, "is not a release from 1.13"),
        ("check odd --ignore missing-models", 2, "did you mean 'missing-model'?"),
        ("check odd --config nowhere.yml", 2, "nowhere.yml: No such file"),
        ("check odd --format json", 0, '"rule": "missing-model"'),
        ("convert broken out", 1, "craton-pack: broken: nothing was written"),
        ("convert luanti out", 0, "default_c.png\n  ... and 3 more"),
        ("convert luanti out --verbose", 0, "default_f.png\nWrote out from a Luanti texture pack"),
        ("convert luanti out --resolution 0", 2, "the resolution must be from 1 to 1024"),
        ("preview odd out.jpg", 2, "must end in .png"),
    ],
)
def test_its_status_and_its_words(capsys, arguments, status, words):
    assert main(arguments.split()) == status
    assert words in "".join(capsys.readouterr())


@pytest.mark.parametrize("arguments", ["--json check broken", "check nowhere --json"])
def test_a_failed_check_prints_json_of_the_usual_shape(capsys, arguments):
    assert main(arguments.split()) == 1
    report = json.loads(capsys.readouterr().out)
    assert report.keys() >= {"blockstates", "models", "textures", "errors", "warnings"}
    (error,) = report["errors"]
    assert error.keys() == {"file", "line", "message", "rule", "versions"}


def test_two_processes_give_the_same_bytes_and_report(tmp_path):
    slab = {"variants": {"normal": {"model": "a"}, "half=top": {"model": "b"}}}
    files = {f"{BLOCKSTATES}{name}.json": slab for name in ("oak_slab", "oak_double_slab")}
    files |= {
        f"{OLD_TEXTURES}{name}.png": (0, 99, 0, 255) for name in ("grass_top", "fern", "vine")
    }
    write_pack(tmp_path / "old", OLD_PACK | files)
    command = [sys.executable, "-m", "craton._commands.pack", "convert", "old", "a.zip", "--json"]

    def run(seed):
        environment = os.environ | {"PYTHONHASHSEED": seed}
        report = subprocess.check_output([*command, "--force"], env=environment)
        return json.loads(report), (tmp_path / "a.zip").read_bytes()

    assert run("1") == run("2")


@pytest.mark.integration
def test_check_imports_neither_the_converter_nor_pillow():
    command = [sys.executable, "-X", "importtime", "-m", "craton._commands.pack", "check", "odd"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "craton.packs._check" in imports
    assert not [name for name in ("craton.packs._convert", "PIL", "tqdm") if name in imports]
