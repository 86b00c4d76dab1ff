"""A chunk is a function of the seed, the settings and its position, and of nothing else."""

import os
import random
import shutil
import subprocess
import sys

import numpy as np
import pytest

import craton
from gen.golden import CHUNKS, GOLDEN, SEED
from support import REPOSITORY, square
from support.land import digest, lawn_settings


def shuffled(seed):
    return random.Random(seed).sample(CHUNKS, len(CHUNKS))


def test_the_golden_hash_holds_for_each_kernel(each_kernel):
    assert digest(craton.World.create(seed=SEED), CHUNKS) == GOLDEN


def test_the_golden_area_exercises_every_stage():
    world = craton.World.create(seed=SEED)
    world.generate(CHUNKS)
    wanted = """oak_log birch_log spruce_log jungle_log acacia_log vine cactus snow ice packed_ice
        kelp sugar_cane poppy lava diamond_ore granite pointed_dripstone moss_block
        stone_bricks ladder spawner"""
    assert {f"minecraft:{name}" for name in wanted.split()} - world.count_blocks().keys() == set()


@pytest.mark.parametrize("threads", [1, 2, 8])
def test_the_golden_hash_holds_for_any_order_and_threads(threads):
    world = craton.World.create(seed=SEED, threads=threads)
    world.generate(shuffled(threads))
    assert digest(world, CHUNKS) == GOLDEN


def test_the_golden_hash_holds_across_a_save_and_reopen_half_way(tmp_path):
    with craton.World.create(tmp_path, seed=SEED) as world:
        world.generate(shuffled(0)[::2])
    with craton.World.open(tmp_path, "r+") as world:
        world.generate(shuffled(0)[1::2])
    assert digest(craton.World.open(tmp_path), CHUNKS) == GOLDEN


@pytest.mark.slow
@pytest.mark.parametrize(
    ("compiler", "flags"), [("clang", "-O3"), ("gcc", "-O0"), ("clang", "-O3 -march=native")]
)
def test_the_golden_hash_holds_for_other_compilers(tmp_path, compiler, flags):
    assert shutil.which(compiler), "`make test-full` installs it"
    options = [
        f"-DCMAKE_C_COMPILER={compiler}",
        f"-DCMAKE_C_FLAGS_RELEASE={flags}",
        f"-DPython_EXECUTABLE={sys.executable}",
    ]
    for command in (
        ["-S", REPOSITORY, "-B", tmp_path, "-G", "Ninja", *options],
        ["--build", tmp_path, "-t", "library", "generated"],
    ):
        subprocess.run(["cmake", *command], check=True, stdout=subprocess.DEVNULL)
    environment = os.environ | {"PYTHONPATH": f"{tmp_path}/python:{REPOSITORY}/tests"}
    script = "import craton, runpy; print(craton.__file__)\n"
    script += "runpy.run_module('gen.golden', run_name='__main__')"
    output = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert output.split() == [f"{tmp_path}/python/craton/__init__.py", GOLDEN]


def test_seeds_differ():
    assert (
        len({digest(craton.World.create(seed=seed), [(0, 0)]) for seed in (1, -1, 2**32 + 1)}) == 3
    )


@pytest.mark.parametrize("extent", [(64, 16), (512, 64), (-512, 32)])
def test_a_world_too_thin_or_too_far_off_for_the_land_still_generates(extent):
    min_y, height = extent
    world = craton.World.create(seed=SEED, min_y=min_y, height=height)
    assert world.blocks[0:32, :, 0:32].shape == (32, height, 32)
    assert len(world.chunks()) == 4


@pytest.mark.parametrize("extent", [(-64, 384), (0, 128), (16, 96)])
def test_terrain_is_the_same_for_any_world_height(extent):
    min_y, height = extent
    settings = {
        "structures": None,
        "biomes": {name: {"structures": None} for name in craton.World.create().settings["biomes"]},
    }
    world = craton.World.create(seed=SEED, min_y=min_y, height=height, settings=settings)
    usual = craton.World.create(seed=SEED, settings=settings)
    box = np.s_[0:32, max(min_y + 32, 32) : min(min_y + height - 8, 256), 0:32]
    assert world.blocks[0:32, :, 0:32].shape == (32, height, 32)
    assert usual.blocks[box].any()
    assert np.array_equal(world.blocks[box], usual.blocks[box])


@pytest.mark.parametrize("reopen", [False, True])
def test_a_late_neighbour_never_overwrites_an_edit(tmp_path, reopen):
    settings = lawn_settings({"trees": {"great_oak": 0.5}})
    untouched = craton.World.create(settings=settings)
    world = craton.World.create(tmp_path, settings=settings)
    assert untouched.blocks[0:16, 71:100, 0].any()  # crowns reach over this border

    world.blocks[0:16, 71:100, 0:16] = "air"
    world.set_block(0, 80, 0, "gold_block")
    edited = world.blocks[0:16, :, 0:16]
    if reopen:
        world.close()
        world = craton.World.open(tmp_path, "r+")
    world.generate(square(-2, 3))
    expected = untouched.blocks[-16:32, :, -16:32]
    expected[16:32, :, 16:32] = edited
    assert np.array_equal(world.blocks[-16:32, :, -16:32], expected)
