"""A world that is never closed is saved, unless the code that held it failed."""

import subprocess
import sys

import pytest

from craton import World

PRELUDE = """
import contextlib, sys, threading, craton

def edit(ending=""):
    world = craton.World.open(sys.argv[1], "r+")
    world.set_block(0, 0, 0, "stone")
    exec(ending, globals(), {})
    return world

def in_thread(ending):
    thread = threading.Thread(target=edit, args=[ending])
    thread.start()
    thread.join()
"""

# The script, its exit status, and whether its edit is saved.
SCRIPTS = [
    ("world = edit()", 0, True),
    ("world = edit(); sys.exit(0)", 0, True),
    ("world = edit(); game = craton.Game(world, 1); sys.exit()", 0, True),
    ("world = edit(); sys.exit('failed')", 1, False),
    ("world = edit(); raise SystemExit(3)", 3, False),
    ("world = edit(); raise KeyboardInterrupt", -2, False),
    ("edit('sys.exit(0)')", 0, True),
    ("edit('sys.exit(2)')", 2, False),
    ("edit('1 / 0')", 1, False),
    ("edit(); sys.exit(4)", 4, True),
    ("in_thread('')", 0, True),
    ("in_thread('1 / 0')", 0, False),
    ("try: edit('1 / 0')\nexcept ZeroDivisionError: pass", 0, False),
    ("try: edit('1 / 0')\nexcept ZeroDivisionError as error: pass", 0, False),
    ("with contextlib.suppress(ZeroDivisionError): edit('1 / 0')", 0, False),
    ("try: 1 / 0\nexcept ZeroDivisionError: edit()", 0, True),
    ("world = edit()\ntry: 1 / 0\nexcept ZeroDivisionError: pass\nworld = None", 0, True),
]


@pytest.mark.parametrize(("script", "status", "is_saved"), SCRIPTS)
def test_an_unclosed_world_is_saved_only_after_success(tmp_path, script, status, is_saved):
    World.create(tmp_path / "w", generator="void").close()
    command = [sys.executable, "-c", PRELUDE + script, tmp_path / "w"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == status, result.stderr
    with World.open(tmp_path / "w") as world:
        assert world.count_blocks() == ({"minecraft:stone": 1} if is_saved else {})
    assert ("edits were dropped" in result.stderr) == (status == 0 and not is_saved)
