import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings

from support import REPOSITORY
from support.effort import IS_BRIEF, example_count, last_cases
from support.kernels import VECTOR, using
from support.window import x_server

pytest_plugins = ["pytester"]

# Any message of GL's debug output then fails the picture, here and in every game that is started.
os.environ["CRATON_GL_DEBUG"] = "1"

# No test may be heard.
os.environ["ALSOFT_DRIVERS"] = "null"

# Some tests run make, which must not inherit the ARGS of the make that started pytest.
for variable in ("ARGS", "MAKEFLAGS"):
    os.environ.pop(variable, None)

settings.register_profile(
    "craton",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=example_count(25),
    phases=[Phase.explicit, Phase.generate],  # scenes grow from seeds, which do not shrink
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("craton")


# `make test` leaves these to `make test-integration`, so that it ends within three minutes. They
# open windows, start other programs, read the large samples, or try hundreds of faults.
INTEGRATION = [
    "apps/game",
    "content/block/test_pack_blocks.py",
    "content/item/test_pack_items.py",
    "content/model/test_textures.py",
    "content/pack/test_builtin_pack.py",
    "content/pack/test_faults.py",
    "content/pack/test_samples.py",
    "content/pack/test_stack.py",
    "content/test_sharing.py",
    "fuzz",
    "load",
    "pack_tool/test_bedrock.py",
    "pack_tool/test_command.py",
    "pack_tool/test_pictures.py",
    "pack_tool/test_samples.py",
    "pack_tool/test_version_shapes.py",
    "pack_tool/test_whole_packs.py",
    "pack_tool/test_wrong_shapes.py",
    "python/test_dask.py",
    "python/test_unclosed.py",
    "render/test_drivers.py",
    "render/test_lod_terrain.py",
    "storage/test_crashes.py",
    "storage/test_faults.py",
    "storage/test_sample_worlds.py",
    "world/test_memory.py",
    "test_benchmarks.py",
    "test_install.py",
    "test_manual.py",
    "test_notebooks.py",
]
INTEGRATION_PATHS = [REPOSITORY / "tests" / name for name in INTEGRATION]


def pytest_itemcollected(item):
    if any(item.path.is_relative_to(path) for path in INTEGRATION_PATHS):
        item.add_marker("integration")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    if IS_BRIEF:
        items[:] = last_cases(items)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may reach the player's own saves or display."""
    monkeypatch.setenv("CRATON_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def samples():
    folder = Path(os.environ.get("CRATON_SAMPLES") or REPOSITORY.parent / "shared" / "samples")
    if not folder.is_dir():
        pytest.skip("the sample files are absent; set CRATON_SAMPLES")
    return folder


@pytest.fixture(scope="module")
def display():
    with x_server() as (_, name):
        yield name


@pytest.fixture(params=["scalar", *VECTOR])
def each_kernel(request):
    with using(request.param):
        yield


@pytest.fixture
def void(void_world):
    return void_world


@pytest.fixture
def flat(flat_world):
    return flat_world
