import os
import re
import subprocess

import numpy as np
import pytest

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


def test_the_plain_array_functions_agree_with_pythons_arrays(seeded_world):
    """Python goes through the strided ones, so only C programs call these."""

    def read(function, where, *kind, dtype, shape):
        values = np.zeros(shape, dtype)
        pointer = ffi.cast(ffi.typeof(function).args[-2], values.ctypes.data)
        world._handle.call(function, where, *kind, pointer)
        return values

    world, cells, columns = seeded_world, np.s_[-3:17, 50:90, 5:12], np.s_[-3:17, 5:12]
    box = ffi.new("cr_box *", [[-3, 50, 5], [20, 40, 7]])
    area = ffi.new("cr_area *", [[-3, 5], [20, 7]])
    for expected, function, *arguments in [
        (world.blocks[cells], lib.cr_world_read_blocks, box),
        (world.sky_light[cells], lib.cr_world_read_light, box, lib.CR_SKY_LIGHT),
        (world.biomes[cells], lib.cr_world_read_biome_ids, box),
        (world.heights[columns], lib.cr_world_read_heights, area, lib.CR_HEIGHT_ANY),
        (world.ground_heights[columns], lib.cr_world_read_heights, area, lib.CR_HEIGHT_GROUND),
        (world.biomes[columns], lib.cr_world_read_surface_biome_ids, area),
    ]:
        found = read(function, *arguments, dtype=expected.dtype, shape=expected.shape)
        assert np.array_equal(found, expected), function

    upside_down = world.blocks[cells][:, ::-1].copy()
    states = ffi.cast("cr_state *", upside_down.ctypes.data)
    world._handle.call(lib.cr_world_write_blocks, box, states)
    assert np.array_equal(world.blocks[cells], upside_down)


def test_an_extension_in_c_plus_plus_may_throw_beside_the_sanitizers():
    from matplotlib import ft2font

    with pytest.raises(RuntimeError):
        ft2font.FT2Font(__file__)
