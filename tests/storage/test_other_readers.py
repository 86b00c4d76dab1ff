"""Amulet, a world editor's library, reading what Craton wrote."""

import json
import subprocess

import numpy as np
import pytest

import craton
from support import REPOSITORY, square

pytestmark = pytest.mark.slow

READER = """
import json, sys, amulet
level = amulet.load_level(sys.argv[1])
def name(block):
    pairs = ",".join(f"{key}={value.py_data}" for key, value in sorted(block.properties.items()))
    return block.namespaced_name + (f"[{pairs}]" if pairs else "")
cells = json.load(sys.stdin)
version = ("java", (1, 21, 1))
blocks = [name(level.get_version_block(*cell, "minecraft:overworld", version)[0]) for cell in cells]
chunks = sorted(level.all_chunk_coords("minecraft:overworld"))
with open(sys.argv[2], "w") as out:
    json.dump({"chunks": chunks, "blocks": blocks}, out)
"""


@pytest.fixture(scope="module")
def amulet_python():
    subprocess.run(["make", "-C", REPOSITORY, "amulet"], check=True)
    return REPOSITORY / "build" / "amulet" / "bin" / "python"


def without_water(name):
    """Amulet keeps it apart from the block."""
    for value in ("true", "false"):
        for spelling in (f",waterlogged={value}", f"[waterlogged={value}]"):
            name = name.replace(spelling, "")
    return name


def test_amulet_sees_the_same_blocks(amulet_python, tmp_path, monkeypatch):
    cells = np.random.default_rng(1).integers((-32, -64, -32), (32, 120, 32), (6000, 3)).tolist()
    with craton.World.create(tmp_path / "w", seed=5, min_y=-64, height=384) as world:
        world.generate(square(-2, 2))
        built = ["oak_stairs[facing=east,half=top]", "red_wool", "spruce_log[axis=x]", "wall_torch"]
        for cell, state in zip(cells, built * 50, strict=False):
            world.set_block(*cell, state)
        ours = [without_water(str(world.get_block(*cell))) for cell in cells]
    monkeypatch.setenv("HOME", str(tmp_path))
    command = [amulet_python, "-c", READER, tmp_path / "w", tmp_path / "seen.json"]
    subprocess.run(command, input=json.dumps(cells), text=True, cwd=tmp_path, check=True)
    seen = json.loads((tmp_path / "seen.json").read_text())
    assert seen["chunks"] == list(map(list, square(-2, 2)))
    assert len(set(ours)) > 15
    assert [without_water(name) for name in seen["blocks"]] == ours
