import pickle
import platform
from contextlib import contextmanager
from pathlib import Path

import pytest

from craton import ffi, lib

_X86_FLAGS = {
    "sse4.1": "sse4_1",
    "avx2": "avx2 bmi1 bmi2",
    "avx512": "avx512vl avx512bw avx512dq avx512vbmi avx512_vbmi2",
}

# From slowest to fastest. They are asked of the processor, not of Craton, so that a broken dispatch
# fails instead of skipping.
if platform.machine() == "aarch64":
    VECTOR = ["neon"]
else:
    _flags = set(Path("/proc/cpuinfo").read_text().split())
    VECTOR = [name for name, needed in _X86_FLAGS.items() if _flags.issuperset(needed.split())]

needs_vector = pytest.mark.skipif(not VECTOR, reason="this processor runs no vector kernels")


@contextmanager
def using(name):
    before = ffi.string(lib.cr_simd_name())
    error = ffi.new("cr_error *")
    assert lib.cr_simd_select(name.encode(), error) == lib.CR_OK
    assert ffi.string(lib.cr_simd_name()).decode() == name
    try:
        yield
    finally:
        lib.cr_simd_select(before, error)


def assert_kernels_agree(compute):
    """Every instruction set gives the bits that the scalar kernels do."""
    with using("scalar"):
        expected = pickle.dumps(compute())
    for name in VECTOR:
        with using(name):
            is_equal = pickle.dumps(compute()) == expected  # pytest would be slow to show megabytes
        assert is_equal, f"the {name} kernels differ from the scalar ones"
