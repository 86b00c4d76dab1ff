import numpy as np
import pytest

import craton
from support.block_entities import write_world
from support.pictures import MIDNIGHT, NOON, look

FROM_NORTH = (0.5, 0.6, -0.7, 0, 0)
FROM_SOUTH = (0.5, 0.6, 1.7, 180, 0)
SIZE = (144, 144)


def view(world, camera=FROM_NORTH, time=NOON):
    return look(world, camera, time, size=SIZE, shadows=False, clouds=False)


def changed(before, after):
    return np.abs(after - before).max(axis=2) > 24


def ink(world, lines, camera=FROM_NORTH, side="front"):
    world.set_sign(0, 0, 0, "", side=side)
    blank = view(world, camera)
    world.set_sign(0, 0, 0, lines, side=side)
    return changed(blank, view(world, camera))


@pytest.mark.parametrize(
    "sign",
    [
        "birch_sign[rotation=8]",
        "birch_sign[rotation=7]",
        "birch_wall_sign[facing=north]",
        "birch_hanging_sign[rotation=8]",
        "birch_wall_hanging_sign[facing=north]",
    ],
)
def test_long_text_stays_on_the_front_of_the_board(world, sign):
    sky = view(world)
    world.set_block(0, 0, 0, sign)
    board = changed(sky, view(world))
    lines = ["W" * 24] * 4
    written = ink(world, lines)
    assert written.sum() > 50
    assert not (written & ~board).any()
    assert not ink(world, lines, FROM_SOUTH).any()


@pytest.mark.parametrize(("side", "camera"), [("front", FROM_NORTH), ("back", FROM_SOUTH)])
def test_text_reads_from_left_to_right_and_downwards(world, side, camera):
    world.set_block(0, 0, 0, "birch_sign[rotation=8]")
    first_rows, first_columns = ink(world, "Ж" + " " * 20, camera, side).nonzero()
    last_rows, last_columns = ink(world, "\n\n\n" + " " * 20 + "Ж", camera, side).nonzero()
    assert first_columns.max() < SIZE[0] / 2 < last_columns.min()
    assert first_rows.max() < last_rows.min()


def test_dye_colours_the_text_and_only_glowing_text_is_bright_at_night(world):
    def bluest(time, glows):
        side = {"messages": ["MMMMMM"] * 4, "color": "blue", "has_glowing_text": glows}
        world.set_block_entity(0, 0, 0, {"front_text": side})
        picture = view(world, time=time)
        return (picture[..., 2] - picture[..., 1]).max()

    world.set_block(0, 0, 0, "birch_sign[rotation=8]")
    assert bluest(NOON, 0) > 110
    assert bluest(MIDNIGHT, 1) > 130 > 90 > bluest(MIDNIGHT, 0)


def test_formatting_codes_are_not_shown(world):
    world.set_block(0, 0, 0, "birch_sign[rotation=8]")
    assert np.array_equal(ink(world, "§lHello"), ink(world, "Hello"))


def test_the_signs_of_every_version_look_alike(tmp_path):
    json = """'{"text":"Hel","extra":["lo"]}'"""
    forms = {
        3120: f"Text1:{json}",
        3955: f"front_text:{{messages:[{json}]}}",
        4325: 'front_text:{messages:[{text:"Hel",extra:["lo"]}]}',
        3700: "is_waxed:0b",
    }
    pictures = []
    for version, text in forms.items():
        sign = ("oak_sign", f'{{id:"minecraft:sign",{text}}}')
        with craton.World.open(write_world(tmp_path / str(version), version, [sign])) as world:
            pictures.append(view(world, FROM_SOUTH))
    *written, blank = pictures
    assert changed(blank, written[0]).sum() > 20
    assert all(np.array_equal(picture, written[0]) for picture in written)


def test_an_isometric_picture_shows_the_text_of_the_signs_in_its_box(world):
    def picture():
        return world.render_isometric(np.s_[0:1, 0:1, 0:1], SIZE).astype(int)

    for x in (0, 1):
        world.set_block(x, 0, 0, "birch_sign")
    blank = picture()
    for x, is_shown in ((1, False), (0, True)):
        for side in ("front", "back"):
            world.set_sign(x, 0, 0, "Hello", side=side)
        assert changed(blank, picture()).any() == is_shown
