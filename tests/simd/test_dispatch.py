import os
import subprocess
import sys

from support import only_message, run_game
from support.kernels import VECTOR

PRINT_CHOICE = "from craton import ffi, lib; print(ffi.string(lib.cr_simd_name()).decode())"


def choice_with(value):
    environment = os.environ | {"CRATON_SIMD": value}
    output = subprocess.check_output([sys.executable, "-c", PRINT_CHOICE], env=environment)
    return output.decode().strip()


def test_the_best_kernels_are_the_default():
    assert choice_with("") == ["scalar", *VECTOR][-1]


def test_the_environment_overrides_the_choice():
    for name in ["scalar", *VECTOR[:1]]:
        assert choice_with(name) == name


def test_kernels_that_do_not_exist_are_refused(tmp_path):
    result = run_game("--seed", 1, "--screenshot", tmp_path / "a.png", CRATON_SIMD="mmx")
    runnable = ", ".join(["scalar", *VECTOR])
    expected = f"CRATON_SIMD: no 'mmx' kernels on this machine: it runs {runnable}"
    assert expected in only_message(result)
