import os
import re
import subprocess

from craton import ffi, lib
from support import NATIVE, REPOSITORY, without_sanitizer

HEADERS = "".join(path.read_text() for path in (REPOSITORY / "csrc" / "include").rglob("*.h"))


def test_the_library_exports_just_its_headers_functions():
    listing = subprocess.check_output(
        ["nm", "-D", "--defined-only", NATIVE / "libcraton.so"], env=without_sanitizer(), text=True
    )
    assert set(re.findall(r" [A-Za-z] (\S+)", listing)) == set(re.findall(r"\b(cr_\w+)\(", HEADERS))


def test_the_sanitizer_run_and_only_that_loads_the_sanitized_library():
    is_instrumented = b"__asan_report_load" in (NATIVE / "libcraton.so").read_bytes()
    assert is_instrumented == ("libasan" in os.environ.get("LD_PRELOAD", ""))


def test_null_arguments_are_errors():
    names = re.findall(r"cr_status (cr_\w+)\(", HEADERS)
    assert len(names) > 20
    for name in names:
        function, error = getattr(lib, name), ffi.new("cr_error *")
        zeros = [ffi.cast(kind, 0) for kind in ffi.typeof(function).args[:-1]]
        assert function(*zeros, error) == lib.CR_BAD_ARGUMENT, name
        assert b"is NULL" in ffi.string(error.message)


def test_a_c_program_uses_the_library_and_leaks_nothing(tmp_path):
    environment = os.environ | {"ASAN_OPTIONS": "detect_leaks=1"}
    result = subprocess.run(
        [NATIVE / "c_user", tmp_path / "w"], env=environment, capture_output=True, text=True
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout == "minecraft:glowstone lights its neighbour to 14\n"
