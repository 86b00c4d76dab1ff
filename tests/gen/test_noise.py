import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from craton import ffi, lib
from support.effort import examples
from support.kernels import assert_kernels_agree, needs_vector


def sample(seed, wavelength, origin, size, step=1):
    values = np.empty((size[1], size[2], size[0]), np.float32)
    grid = ffi.new("cr_grid *", {"origin": origin, "size": size, "step": step})
    status = lib.cr_noise_sample(
        seed, wavelength, grid, ffi.from_buffer("float[]", values), ffi.new("cr_error *")
    )
    assert status == lib.CR_OK
    return values


@needs_vector
@examples(200)
@given(
    st.integers(0, 2**64 - 1),
    st.floats(1, 2000),
    st.tuples(*[st.integers(-(2**31), 2**31 - 1)] * 3),
    st.tuples(*[st.integers(1, 27)] * 3),
    st.integers(-9, 9),
)
def test_vector_noise_equals_scalar_noise_bit_for_bit(seed, wavelength, origin, size, step):
    assert_kernels_agree(lambda: sample(seed, wavelength, origin, size, step).tobytes())


def test_a_point_has_the_same_value_in_any_grid(each_kernel):
    whole = sample(5, 13, (-9, -9, -9), (20, 20, 20))
    assert np.array_equal(sample(5, 13, (-6, -6, -6), (6, 6, 6), step=3), whole[3::3, 3::3, 3::3])


@pytest.mark.parametrize("x", [0, -30_000_000, 29_999_900])
def test_noise_is_smooth_and_varied_everywhere(x):
    values = sample(1, 16, (x, 0, x), (96, 96, 96))
    assert abs(values.mean()) < 0.03
    assert 0.18 < values.std() < 0.26
    for axis in range(3):
        assert np.abs(np.diff(values, 2, axis)).max() < 0.05
        assert (np.diff(values, 1, axis) != 0).mean() > 0.999


@needs_vector
@pytest.mark.parametrize("wavelength", [1, 5, 37, 900])
def test_vector_noise_equals_scalar_noise_on_flat_grids(wavelength):
    def planes():
        sizes = [(width, 1, 13) for width in (1, 7, 8, 13, 16, 21)]
        grids = [((-70, 3, 2**31 - 9), size, step) for size in sizes for step in (-4, 1, 4, 64)]
        return [sample(9, wavelength, *grid).tobytes() for grid in grids]

    assert_kernels_agree(planes)
