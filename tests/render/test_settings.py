import re

import numpy as np
import pytest

import craton
from craton import ffi, lib
from support import REPOSITORY
from support.pictures import counts, look

CAMERA = (0, 70, 0, 0, 20)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"sparkle": True}, "no setting 'sparkle'; there are preset, shadows, .* and fov$"),
        ({"preset": "ultra"}, "preset must be low, medium or high, not 'ultra'"),
        ({"shadows": 2}, "shadows must be off or on, not '2'"),
        ({"shadows": None}, "shadows must be off or on, not 'None'"),
        ({"shadows": "on\0"}, "shadows must be off or on"),
        ({"shadow_size": 1.5}, "shadow_size must be a whole number from 256 to 8192"),
        ({"leaf_distance": 2**70}, "leaf_distance must be a whole number"),
        ({"fov": float("nan")}, "fov must be from 1 to 170"),
        ({"debug": True}, "debug must be off, chunks, wireframe, light or cascades"),
    ],
)
def test_a_bad_setting_is_refused_by_name(void, settings, cause):
    with pytest.raises(ValueError, match=cause):
        void.render(CAMERA, (8, 8), settings=settings)


@pytest.mark.parametrize("field", [name for name, _ in ffi.typeof("cr_graphics").fields])
def test_a_field_that_is_filled_in_wrongly_from_c_is_refused(void, field):
    definition = ffi.new("cr_render_def *", lib.cr_default_render_def())
    definition.width = definition.height = 1
    setattr(definition.graphics, field, -1)
    with pytest.raises(ValueError, match=f"setting {field} must"):
        void._handle.call(lib.cr_world_render, definition, ffi.new("uint8_t[3]"))


def test_a_preset_does_not_undo_the_settings_before_it(flat):
    look(flat, CAMERA, preset="low")
    assert counts(flat).shadow_quads == 0
    look(flat, CAMERA, shadows=True, preset="low")
    assert counts(flat).shadow_quads > 0


def test_the_manual_gives_every_setting_and_what_each_preset_makes_it():
    manual = (REPOSITORY / "docs" / "rendering.md").read_text()
    rows = re.findall(r"^\| `([a-z_]+)` \|(.*)", manual, flags=re.MULTILINE)
    assert sorted(name for name, _ in rows) == sorted(dict(ffi.typeof("cr_graphics").fields))

    def with_settings(pairs):
        graphics, error = ffi.new("cr_graphics *"), ffi.new("cr_error *")
        for name, value in pairs:
            assert lib.cr_graphics_set(graphics, name.encode(), value.encode(), error) == lib.CR_OK
        graphics.preset = 0
        return ffi.buffer(graphics)[:]

    cells = [(name, row.split("|")) for name, row in rows[1:] if row.count("|") == 4]
    for column, preset in enumerate(["low", "medium", "high"]):
        listed = [(name, values[column].strip()) for name, values in cells]
        assert with_settings(listed) == with_settings([("preset", preset)])


def test_all_presets_show_the_same_scene():
    world = craton.World.create(seed=1)
    low, medium, high = (
        look(world, (330, 72, -150, 265, 15), 1000, 3, preset=preset)
        for preset in ("low", "medium", "high")
    )
    assert 0 < np.abs(medium - high).mean() < np.abs(low - high).mean() < 20
