import doctest
import importlib
import inspect
import pkgutil
import subprocess
import sys

import numpy as np
import pytest

import craton

pytestmark = pytest.mark.tooling

MODULES = ["craton", *(module.name for module in pkgutil.walk_packages(craton.__path__, "craton."))]


def test_each_docstrings_examples_hold_in_a_new_flat_world(tmp_path, monkeypatch, make_world):
    monkeypatch.chdir(tmp_path)
    runner = doctest.DocTestRunner()
    for name in MODULES:
        for test in doctest.DocTestFinder().find(importlib.import_module(name)):
            if test.examples:
                test.globs |= {"craton": craton, "np": np, "world": make_world(generator="flat")}
                runner.run(test)
    assert (runner.failures, runner.tries > 80) == (0, True)


def test_all_that_a_world_offers_has_a_docstring():
    members = [name for name in dir(craton.World) if not name.startswith("_")]
    assert [name for name in members if not inspect.getdoc(getattr(craton.World, name))] == []


BARE = """
import os, sys

class OnlyTheRequired:
    def find_spec(self, name, path, target=None):
        allowed = {*sys.stdlib_module_names, "craton", "numpy", "cffi", "_cffi_backend"}
        allowed |= {"PIL", "yaml"}
        if name.partition(".")[0] not in allowed and not name.startswith("_sysconfig"):
            raise ModuleNotFoundError(f"No module named {name!r}")

sys.meta_path.insert(0, OnlyTheRequired())
import craton, craton.testing
world = craton.World.create(generator="flat")
world.map((0, 0, 4, 4)).save("map.png")
world.export("model.glb", (0, 60, 0, 4, 70, 4))
assert world._repr_html_()
assert "libEGL" not in open("/proc/self/maps").read()
craton.testing.assert_picture("map.png", "map.png")
os.renames("map.png", "luanti/default_stone.png")
craton.packs.convert("luanti", "pack.zip", resolution=8)
try:
    craton.dask
except ImportError as error:
    print(str(error).rpartition(": ")[2])
"""


def test_only_the_required_packages_are_needed_and_a_missing_extra_is_named(tmp_path):
    output = subprocess.check_output([sys.executable, "-c", BARE], cwd=tmp_path, text=True)
    assert output.splitlines() == ["pip install 'craton[dask]'"]
