import json

import pytest

import craton
from craton import Action, lib
from support.block_entities import plain, write_world
from support.home import AHEAD, block_at, held, hold, kinds, messages, start, use, use_floor
from support.playing import GROUND


def write(game, text):
    return game.player.act(Action(lib.CR_ACTION_WRITE, text=text))


def sides(game):
    signs = game.world.signs()
    return signs["front"][0], signs["back"][0]


def front_of(game):
    return plain(game.world.block_entity(*AHEAD))["front_text"]


def with_sign(text="Home", **options):
    game = start(**options)
    hold(game, "oak_sign")
    use_floor(game)
    assert write(game, text)
    return game


def test_placing_a_sign_opens_its_front_and_using_it_the_side_that_is_faced():
    game = with_sign('Café\n\n🙂 "x"')
    assert not write(game, "closed")
    game.player.position = (0.5, GROUND, 4.5)
    use(game, AHEAD, 0.7)
    assert write(game, "Back\r\nyard\r\n")
    assert sides(game) == ('Café\n\n🙂 "x"\n', "Back\nyard\n\n")


@pytest.mark.parametrize(
    ("item", "wall", "height", "placed"),
    [
        ("oak_sign", (0, GROUND + 1, 3), 0.5, "oak_wall_sign"),
        ("oak_hanging_sign", (0, GROUND + 2, 2), 0, "oak_hanging_sign"),
    ],
)
def test_wall_signs_and_hanging_signs_open_too(item, wall, height, placed):
    game = start()
    game.world.set_block(*wall, "stone")
    hold(game, item)
    use(game, wall, height)
    assert block_at(game, (0, GROUND + 1, 2)) == placed
    assert write(game, "Inn")
    assert sides(game) == ("Inn\n\n\n", "\n\n\n")


@pytest.mark.parametrize("text", ["a\nb\nc\nd\ne", "x" * 46, "tab\there", "\x1b[2J"])
def test_what_does_not_fit_on_a_sign_is_refused(text):
    game = with_sign("é" * 45)
    use(game, AHEAD, 0.7)
    assert not write(game, text)
    assert sides(game)[0] == "é" * 45 + "\n\n\n"


def test_bytes_that_are_not_utf8_are_refused():
    game = with_sign()
    use(game, AHEAD, 0.7)
    text, done = craton.ffi.new("char[]", b"caf\xe9"), craton.ffi.new("bool *")
    action = craton.ffi.new("cr_action *", {"kind": lib.CR_ACTION_WRITE, "text": text})
    game._call(lib.cr_game_act, 0, action, done)
    assert not done[0]
    assert sides(game)[0] == "Home\n\n\n"


def test_an_unchanged_line_keeps_its_formatting_and_the_sign_its_other_tags():
    game = with_sign()
    rich = json.dumps({"text": "Long " * 12, "color": "gold", "bold": True})
    side = {"messages": [rich, '"old"', '""', '""'], "color": "red"}
    game.world.set_block_entity(*AHEAD, {"front_text": side, "back_text": side, "Owner": "Ada"})
    before = plain(game.world.block_entity(*AHEAD))
    use(game, AHEAD, 0.7)
    assert write(game, sides(game)[0].replace("old", "new"))
    before["front_text"]["messages"][1] = '"new"'
    assert plain(game.world.block_entity(*AHEAD)) == before


def test_dye_and_ink_change_the_text_and_are_spent_only_then():
    game = with_sign()
    for item, tag, value in [
        ("light_blue_dye", "color", "light_blue"),
        ("glow_ink_sac", "has_glowing_text", 1),
        ("ink_sac", "has_glowing_text", 0),
    ]:
        hold(game, item, 3)
        assert kinds(use(game, AHEAD, 0.7)) == ["work"]
        use(game, AHEAD, 0.7)
        assert (front_of(game)[tag], held(game)) == (value, (item, 2))
    assert sides(game)[0] == "Home\n\n\n"


def test_a_waxed_sign_cannot_be_changed():
    game = with_sign()
    hold(game, "honeycomb")
    use(game, AHEAD, 0.7)
    assert held(game) is None
    hold(game, "red_dye")
    assert "waxed" in messages(use(game, AHEAD, 0.7))[0]
    assert not write(game, "Graffiti")
    assert (front_of(game)["color"], sides(game)[0]) == ("black", "Home\n\n\n")


def test_a_program_that_ignores_the_open_sign_goes_on_building():
    game = start("creative")
    game.player.held = "oak_sign"
    use_floor(game)
    game.player.held = "stone"
    use_floor(game, (2, GROUND - 1, 1))
    game.step(60, right=1)
    assert block_at(game, (2, GROUND, 1)) == "stone"
    assert game.player.position[0] < -0.5


@pytest.mark.parametrize(
    ("version", "snbt", "tag", "expected"),
    [
        (
            2975,
            """{id:"minecraft:sign",Text1:'{"text":"a","bold":true}'}""",
            "Text2",
            '{"text":"b"}',
        ),
        (
            4325,
            '{id:"minecraft:sign",front_text:{messages:[{text:"a",bold:1b},{"":""},{"":""},{"":""}]}}',
            "front_text",
            {"messages": [{"text": "a", "bold": 1}, {"": "b"}, {"": ""}, {"": ""}]},
        ),
    ],
)
def test_text_takes_the_form_of_the_chunks_version(tmp_path, version, snbt, tag, expected):
    folder = write_world(tmp_path / "world", version, [("oak_sign", snbt)])
    with craton.World.open(folder, "r+") as world:
        game = craton.Game(world, distance=1)
        game.player.mode = "fly"
        game.player.position = (0.5, 0, 2.5)
        use(game, (0, 0, 0), 0.7)
        assert write(game, "a\nb")
        assert plain(world.block_entity(0, 0, 0))[tag] == expected
        assert "bold" in str(world.block_entity(0, 0, 0))


def test_writing_replays(tmp_path):
    game = with_sign("Recorded", record=tmp_path / "sign.rec")
    use(game, AHEAD, 0.7)
    game.step(action=Action(lib.CR_ACTION_WRITE, text="Twice"))
    assert kinds(game.events) == ["write"]
    game.stop_recording()
    assert sides(craton.Game.replay(tmp_path / "sign.rec", distance=1))[0] == "Twice\n\n\n"
