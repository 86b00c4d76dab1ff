"""craton.testing's failures, as a tester reads them; and the plugin, in a project of its own."""

import numpy as np
import pytest
from PIL import Image

from craton.testing import Scene, assert_blocks, assert_light, assert_picture
from support import REPOSITORY
from support.packs import RED, cube_block, write_pack

pytestmark = pytest.mark.tooling

LEGEND = {"#": "stone", "t": "torch", "L": "oak_log"}


def failure(check, *arguments, **options):
    with pytest.raises(AssertionError) as caught:
        check(*arguments, **options)
    return str(caught.value)


def test_layers_run_up_rows_south_and_cells_east(flat):
    Scene("# . \n . ? \n \n . . \n L .", LEGEND).build(flat, at=(-1, 64, 5))
    names = [flat.get_block(*at).name for at in [(-1, 64, 5), (0, 64, 5), (0, 64, 6), (-1, 65, 6)]]
    assert names == [f"minecraft:{name}" for name in ("stone", "air", "grass_block", "oak_log")]


def test_wrong_blocks_are_listed_and_drawn(void):
    Scene("# L t \n # # #", LEGEND | {"L": "oak_log[axis=x]"}).build(void, (10, 5, 0))
    assert_blocks(void, "# L ? \n # # #", LEGEND, at=(10, 5, 0))
    void.set_block(12, 5, 1, "dirt")
    assert failure(assert_blocks, void, "# t ? \n # # #", LEGEND, at=(10, 5, 0)).splitlines() == [
        "the block of 2 of 6 cells is not as expected",
        "  (11, 5, 0): expected torch, found minecraft:oak_log[axis=x]",
        "  (12, 5, 1): expected stone, found minecraft:dirt",
        "",
        "y = 5, from x = 10, z = 0:",
        "  expected   found      wrong",
        "  # t ?      # L ?      . X .",
        "  # # #      # # !      . . X",
    ]


def test_wrong_light_in_a_large_box_is_shown_where_it_is(void):
    void.set_block(70, 3, 50, "brown_mushroom")
    assert_light(void, "? 1 0", at=(69, 3, 50))
    assert_light(void, "F F", "sky")
    lines = failure(assert_light, void, np.zeros((99, 9, 99), int)).splitlines()
    assert lines[1] == "  (70, 3, 50): expected 0, found 1, in minecraft:brown_mushroom"
    assert (lines[3], len(lines), "".join(lines).count("X")) == (
        "y = 3, from x = 68, z = 48:",
        21,
        1,
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# #\n#", "row 2 of layer 1 has 1"),
        ("#\n\n#\n#", "layer 2 has 2 rows"),
        ("# x", "lacks 'x'"),
        (" ", "no layers"),
    ],
)
def test_a_faulty_scene_is_an_error_and_not_a_failure(text, message):
    with pytest.raises(ValueError, match=message):
        Scene(text, LEGEND)


def test_a_picture_may_differ_slightly_and_a_failure_shows_where(tmp_path):
    expected = np.full((24, 96, 3), 100, np.uint8)
    found = expected + 12
    found[0, 0] = 0
    assert_picture(found, expected)
    found[22:, 92:] = 255
    lines = failure(assert_picture, found, expected, evidence=tmp_path / "a.png").splitlines()
    assert lines[0].startswith("9 pixels (0.39%) differ by more than 12")
    assert [lines[2].strip(), lines[13].strip()] == ["x" + "." * 47, "." * 46 + "XX"]
    assert np.array_equal(
        np.array(Image.open(tmp_path / "a.png"))[:, :192], np.hstack([expected, found])
    )
    assert (
        failure(assert_picture, found[1:], expected)
        == "the picture is 96 by 23, and 96 by 24 was expected"
    )


THEIR_TESTS = """
import pytest
pytestmark = pytest.mark.craton(seed=4, height=128)

@pytest.mark.craton(seed=5)
def test_marks(seeded_world, flat_world, headless_game):
    assert (seeded_world.seed, flat_world.height, headless_game.world) == (5, 128, seeded_world)

def test_game(headless_game):
    assert (headless_game.player.position[1], headless_game.world.seed) == (65, 4)

def test_look(void_world, check_picture):
    void_world.set_block(0, 0, 0, "test:gem")
    check_picture(void_world.map((0, 0, 2, 2)))
"""


def test_the_plugin_serves_a_project_with_a_pack_pictures_and_recordings(pytester):
    write_pack(pytester.path / "pack", cube_block("gem", RED))
    pytester.makeini("[pytest]\ncraton_packs = pack")
    pytester.makepyfile(test_theirs=THEIR_TESTS)
    recording = (REPOSITORY / "tests" / "sim" / "recordings" / "test_format_1.rec").read_bytes()
    (pytester.path / "test_walk.rec").write_bytes(recording)
    (pytester.path / "notes.rec").write_text("not a test")

    first = pytester.runpytest("--strict-markers")
    first.assert_outcomes(passed=3, failed=1)
    first.stdout.fnmatch_lines(["*pictures/test_theirs/test_look.png; run pytest --craton-update*"])
    pytester.runpytest("--craton-update", "-k", "look").assert_outcomes(passed=1)
    pytester.runpytest("-k", "look").assert_outcomes(passed=1)

    write_pack(pytester.path / "pack", cube_block("gem", (0, 0, 255, 255)))
    (pytester.path / "test_walk.rec").write_bytes(recording[:-99] + b"?" + recording[-98:])
    last = pytester.runpytest("-k", "look or replay")
    last.assert_outcomes(failed=2)
    last.stdout.fnmatch_lines(
        ["*expected [[]255, 0, 0], found [[]0, 0, 255]", "To watch it: craton --replay *"]
    )


def test_two_pictures_with_one_name_and_a_seed_with_none_are_pointed_out(pytester):
    pytester.makepyfile("""
        import pytest

        @pytest.mark.parametrize("block", ["grass_block", "red_wool"])
        def test_twice(flat_world, check_picture, block):
            check_picture(flat_world.map((0, 0, 2, 2)))
            flat_world.set_block(0, 64, 0, block)
            check_picture(flat_world.map((0, 0, 2, 2)))

        @pytest.mark.craton(3)
        def test_seed(seeded_world):
            pass
    """)
    result = pytester.runpytest("--craton-update")
    result.assert_outcomes(passed=1, failed=1, errors=1)
    result.stdout.fnmatch_lines(["*keywords, such as seed=3", "*red_wool.png; give each a name"])
