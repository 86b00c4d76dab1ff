"""What is imported, and when."""

import subprocess
import sys

import pytest

import craton


def test_every_public_name_and_module_is_listed_and_can_be_reached():
    names = {*craton.__all__, "errors", "game", "states", "world"}
    assert names <= set(dir(craton))
    assert [name for name in names if not hasattr(craton, name)] == []
    assert not hasattr(craton, "Wrld")


@pytest.mark.integration
@pytest.mark.parametrize("command", ["world", "pack"])
def test_a_commands_help_needs_no_other_package(command):
    words = [sys.executable, "-X", "importtime", "-m", f"craton._commands.{command}", "--help"]
    imports = subprocess.run(words, capture_output=True, text=True, check=True).stderr
    assert "craton._commands.tool" in imports
    assert [name for name in ("numpy", "PIL", "yaml", "tqdm") if name in imports] == []


LATE_EDIT = """
import atexit, craton
atexit.register(lambda: world.set_block(0, 0, 0, "stone"))
world = craton.World.create("w", generator="void")
"""


@pytest.mark.integration
def test_a_scripts_own_exit_handler_runs_before_its_world_is_closed(tmp_path):
    subprocess.run([sys.executable, "-c", LATE_EDIT], cwd=tmp_path, check=True)
    assert craton.World.open(tmp_path / "w").get_block(0, 0, 0).name == "minecraft:stone"
