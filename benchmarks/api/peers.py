"""Other packages that do the same jobs. Asking for one that is missing skips its comparison."""

import importlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from types import ModuleType

from peers import AMULET_PYTHON

from .cases import MissingPeerError, Reference, given

# Another level is read first, since the first chunk loads Amulet's tables of translations.
AMULET_TIMER = """
import collections, sys, time, amulet, numpy
world, x, y, z = "minecraft:overworld", *map(int, sys.argv[1:])
amulet.load_level("first").get_block(x, y, z, world)
level = amulet.load_level("second")
places = sorted(level.all_chunk_coords(world))
{prepare}
start = time.process_time()
for _ in range({count}):
    {work}
print((time.process_time() - start) / {count})
"""


def _import(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ImportError:
        raise MissingPeerError("run tools/setup.sh test bench") from None


@given("run")
def nbt2dict() -> ModuleType:
    return _import("nbt2dict")


@given("run")
def nbtlib() -> ModuleType:
    return _import("nbtlib")


@given("run")
def litemapy() -> ModuleType:
    return _import("litemapy")


def amulet(work: str, prepare: str = "", count: int = 1) -> Reference:
    """Amulet has an environment of its own, so its work is a line of source for that Python."""
    source = AMULET_TIMER.format(work=work, prepare=prepare, count=count)

    def seconds(converted_save: Path, x: int, y: int, z: int) -> float:
        if not (AMULET_PYTHON.parents[1] / "ready").exists():
            raise MissingPeerError("run make amulet")
        with tempfile.TemporaryDirectory() as folder:
            for name in ("first", "second"):  # it writes a lock
                shutil.copytree(converted_save, Path(folder, name))
            command = [AMULET_PYTHON, "-c", source, *map(str, (x, y, z))]
            output = subprocess.check_output(
                command, cwd=folder, env=os.environ | {"HOME": folder}, stderr=subprocess.DEVNULL
            )
        return float(output.splitlines()[-1])

    return Reference("amulet-core", (seconds,), times_itself=True)
