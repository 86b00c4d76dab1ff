import os
import re
import shutil
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

import craton
from support import REPOSITORY
from support.window import playing

pytestmark = pytest.mark.tooling
SYSTEM_LIBRARIES = {
    *("libc", "libm", "libdl", "libpthread", "libz"),
    *("libX11", "libxcb", "libXau", "libXdmcp", "libbsd", "libmd"),  # libX11 and what it needs
}


def run(*command, cwd=REPOSITORY, **environment):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
    return subprocess.run(
        command, cwd=cwd, env=inherited | environment, capture_output=True, text=True
    )


def setup_with(tmp_path, programs):
    """Runs a copy of the set-up script where these scripts are the only programs."""
    (tmp_path / "bin").mkdir()
    (tmp_path / "tools").mkdir()
    for name in ("dirname", "grep", "env"):
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))
    for name, script in programs.items():
        (tmp_path / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "bin" / name).chmod(0o755)
    return run(
        shutil.copy(REPOSITORY / "tools" / "setup.sh", tmp_path / "tools"),
        "build",
        PATH=str(tmp_path / "bin"),
    )


def test_another_system_is_told_which_libraries_are_missing(tmp_path):
    programs = dict.fromkeys(["cc", "cmake", "ninja", "oggenc", "python3"], "")
    result = setup_with(tmp_path, programs | {"pkg-config": '[ "$2" != cglm ] && [ "$2" != stb ]'})
    assert result.returncode == 1
    assert result.stderr.endswith(": cglm stb\n")


def test_another_system_is_told_that_pythons_headers_are_missing(tmp_path):
    programs = dict.fromkeys(["cc", "cmake", "ninja", "oggenc", "pkg-config"], "")
    result = setup_with(tmp_path, programs | {"python3": "exit 1"})
    assert result.returncode == 1
    assert result.stderr.endswith(": Python.h\n")


@pytest.mark.parametrize(
    ("user", "log"), [(0, "apt update apt install"), (1000, "sudo apt update sudo apt install")]
)
def test_debian_gets_just_the_missing_packages_with_sudo_only_if_needed(tmp_path, user, log):
    programs = {
        "id": f"echo {user}",
        "dpkg-query": '[ "$4" = libcglm-dev ] || echo install ok installed',
        "sudo": 'echo sudo >>log; exec "$@"',
        "apt-get": 'echo apt "$1" >>log; echo "$*" >arguments',
    }
    result = setup_with(tmp_path, programs)
    assert result.stdout.splitlines()[0].endswith(": libcglm-dev")
    assert (tmp_path / "log").read_text().split() == log.split()
    assert (tmp_path / "arguments").read_text().endswith("recommends libcglm-dev\n")


def test_make_play_without_a_display_draws_a_picture_and_says_where(tmp_path):
    picture = tmp_path / "a world.png"
    result = run("make", "play", f"PICTURE={picture}")
    assert result.returncode == 0, result.stderr
    assert "no display" in result.stdout
    assert str(picture) in result.stdout
    assert np.asarray(Image.open(picture)).std() > 20


def test_make_play_builds_none_of_the_tests_programs():
    commands = run("ninja", "-C", "build/release", "-t", "commands", "product").stdout
    assert "csrc/apps/game/main.c" in commands
    assert re.findall(r"\.dir/(?:tests|benchmarks|examples)/\S+", commands) == []


USE = """
import craton, sys
with craton.World.create("w", seed=1) as world:
    world.generate([(0, 0), (1, 0)])
world = craton.World.open("w")
picture = world.render((16, 150, 8, 0, 90), (64, 48), distance=2)
print(craton.__file__.startswith(sys.prefix), len(world.chunks()), picture.std() > 5)
print(*{line.split()[-1] for line in open("/proc/self/maps") if "libzip" in line})
"""


@pytest.fixture(scope="module")
def packages():
    built = run("make", "dist")
    assert built.returncode == 0, built.stdout + built.stderr
    (wheel,) = REPOSITORY.glob("dist/craton-*-cp310-abi3-manylinux*.whl")
    sdist = REPOSITORY / "dist" / f"craton-{craton.__version__}.tar.gz"
    return {"wheel": wheel, "sdist": sdist, "git": f"git+{REPOSITORY.as_uri()}"}


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_each_package_generates_saves_renders_and_plays_in_a_clean_environment(
    packages, kind, tmp_path, display
):
    scripts = tmp_path / "venv" / "bin"
    assert run(sys.executable, "-m", "venv", scripts.parent).returncode == 0
    installed = run(scripts / "pip", "install", packages[kind], cwd=tmp_path)
    assert installed.returncode == 0, installed.stdout + installed.stderr
    names = run(scripts / "pip", "freeze", cwd=tmp_path).stdout
    required = ["cffi", "craton", "numpy", "oxipng", "pillow", "pycparser", "PyYAML", "tqdm"]
    assert re.findall(r"^\w+", names, re.MULTILINE) == required

    used = run(scripts / "python", "-c", USE, cwd=tmp_path)
    assert used.stdout.startswith("True 2 True\n"), used.stderr
    assert ("craton.libs" in used.stdout) == (kind == "wheel")
    assert run(scripts / "craton-world", "map", "w", "map.png", cwd=tmp_path).returncode == 0
    with playing(display, tmp_path / "w", tmp_path / "w", game=scripts / "craton") as window:
        assert window.screenshot().std() > 5
        assert window.quit() == 0


@pytest.mark.slow
def test_the_players_archive_plays_from_any_folder_with_its_own_libraries(
    packages, tmp_path, display
):
    (archive,) = packages["wheel"].parent.glob(f"craton-{craton.__version__}-linux-*.tar.gz")
    place = tmp_path / "my games"
    place.mkdir()
    assert run("tar", "xf", archive, cwd=place).returncode == 0
    (game,) = place.glob("*/craton")
    outside = re.findall(r"=> /\S*/(lib\w+)\.so\S* \(", run("ldd", game).stdout)
    assert {"libc"} <= set(outside) <= SYSTEM_LIBRARIES
    with playing(display, tmp_path / "w", tmp_path / "w", game=game) as window:
        assert window.screenshot().std() > 5
        assert window.quit() == 0
