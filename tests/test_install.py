import os
import shutil
import subprocess
import sys

import pytest

from support import REPOSITORY

pytestmark = pytest.mark.tooling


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


def test_make_play_without_a_display_shows_a_screenshot_command_that_works(tmp_path):
    result = run("make", "play")
    assert result.returncode != 0
    assert "no display" in result.stderr
    (command,) = (line.split() for line in result.stderr.splitlines() if "--screenshot" in line)
    assert run(REPOSITORY / command[0], *command[1:], cwd=tmp_path).returncode == 0
    assert (tmp_path / "out.png").exists()


@pytest.mark.slow
def test_pip_installs_a_package_and_a_command_that_work_from_any_folder(tmp_path):
    scripts = tmp_path / "venv" / "bin"
    assert run(sys.executable, "-m", "venv", scripts.parent).returncode == 0
    installed = run(scripts / "pip", "install", ".")
    assert installed.returncode == 0, installed.stdout + installed.stderr

    picture = "craton.World.create().render((0, 99, 0, 0, 9))"
    code = f"import craton; print(craton.__file__, {picture}.shape)"
    output = run(scripts / "python", "-c", code, cwd=tmp_path).stdout
    assert output.startswith(str(tmp_path))
    assert output.endswith("(720, 1280, 3)\n")
    assert (
        run(scripts / "craton", "--seed", "1", "--screenshot", "a.png", cwd=tmp_path).returncode
        == 0
    )
    assert (tmp_path / "a.png").exists()
