"""What the tests share."""

import functools
import json
import os
import subprocess
from pathlib import Path

import craton

REPOSITORY = Path(__file__).parents[2]
NATIVE = Path(craton.__file__).parent / "_native"


def square(low, end):
    return [(x, z) for x in range(low, end) for z in range(low, end)]


def contents(folder):
    """Every file and folder below one, with what a write would change."""
    return {
        path.relative_to(folder): (path.stat().st_mtime_ns, path.is_file() and path.read_bytes())
        for path in folder.rglob("*")
    }


def without_sanitizer():
    """The environment for programs that are not Craton."""
    return {name: value for name, value in os.environ.items() if name != "LD_PRELOAD"}


def run_game(*arguments, cwd=None, **environment):
    command = [NATIVE / "craton", *map(str, arguments)]
    return subprocess.run(
        command, env=os.environ | environment, cwd=cwd, capture_output=True, text=True, timeout=120
    )


@functools.cache
def has_llvmpipe():
    """Whether Mesa's variables choose its software renderer. They do not where NVIDIA's draws."""
    result = run_game("--benchmark=1", "--size", "8x8", "--distance", 1, LIBGL_ALWAYS_SOFTWARE="1")
    return "llvmpipe" in json.loads(result.stdout)["renderer"]


def only_message(result, status=1):
    """The one line with which the game gave up."""
    assert result.returncode == status, result.stderr
    (line,) = result.stderr.splitlines()
    assert line.startswith("craton: ")
    return line
