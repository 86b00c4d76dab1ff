import platform
from contextlib import contextmanager
from pathlib import Path

import pytest

from craton import ffi, lib

# Asked of the processor, not of Craton, so that a broken dispatch fails instead of skipping.
if platform.machine() == "aarch64":
    VECTOR = ["neon"]
else:
    VECTOR = ["avx2"] if " avx2" in Path("/proc/cpuinfo").read_text() else []

needs_vector = pytest.mark.skipif(not VECTOR, reason="this processor has neither AVX2 nor NEON")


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


def from_both(compute):
    """The scalar kernels' result, and the vector kernels'."""
    with using("scalar"):
        scalar = compute()
    with using(VECTOR[0]):
        return scalar, compute()
