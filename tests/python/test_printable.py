"""Names from files reach a terminal or a page as plain text."""

import json
import os
import re

import pytest

import craton
from craton import packs
from craton._commands import pack as pack_command
from craton._commands import world as world_command
from craton.testing import assert_blocks
from support import run_game
from support.layouts import chunk, entry, section, write_level, write_region
from support.packs import write_pack

NAME = "é\x1b]0;title\x07\x9b2J\u202e<b>\rend"
SHOWN = r"é\x1b]0;title\x07\x9b2J\u202e<b>"


def assert_plain(output):
    assert SHOWN in output
    assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]", output)


@pytest.fixture
def world(tmp_path):
    """With the name in its folder, its title and a block, and with a damaged chunk."""
    folder = tmp_path / NAME
    blocks = chunk(sections=[section(0, [entry(f"mod:{NAME}", lit="true")])])
    write_region(folder, {(0, 0): blocks, (1, 0): b"\0\0\0\5\2junk"})
    write_level(folder, f'{{LevelName: "{NAME}", DataVersion: 3955}}')
    return folder


@pytest.fixture
def pack(tmp_path):
    blockstate = {"variants": {"": {"model": f"block/{NAME}"}}}
    files = {"assets/minecraft/blockstates/stone.json": blockstate, f"{NAME}.bin": ""}
    return write_pack(tmp_path / f"pack{NAME}", files)


def test_the_commands_print_names_as_text(world, pack, tmp_path, capsys):
    for main, *arguments in (
        (world_command.main, "info", world),
        (world_command.main, "check", world),
        (world_command.main, "info", world / "missing"),
        (world_command.main, "convert", world, tmp_path / "old", "--to", "alpha", "--lossy"),
        (pack_command.main, "check", pack),
        (pack_command.main, "convert", pack, tmp_path / "out", "--lossy"),
        (pack_command.main, "convert", pack, pack),
    ):
        main(list(map(str, arguments)))
        assert_plain("".join(capsys.readouterr()))
    with pytest.raises(SystemExit):
        pack_command.main(["check", "one", NAME])
    assert_plain(capsys.readouterr().err)


def test_a_report_keeps_the_real_name_and_a_name_cannot_start_a_line(world, capsys):
    world_command.main(["info", str(world), "--json"])
    assert json.loads(capsys.readouterr().out)["path"] == str(world)
    world_command.main(["info", str(world.rename(world.parent / "a\nforged"))])
    assert not re.search("^forged", capsys.readouterr().out, re.MULTILINE)


def test_exceptions_and_warnings_show_names_as_text(world, pack, tmp_path):
    opened = craton.World.open(world)
    for call in (
        lambda: opened.blocks[16, 0, 0],
        lambda: opened.states.id(NAME),
        lambda: opened.export(world / "a.txt", (0, 0, 1, 1)),
        lambda: opened.map((0, 0, 1, 1)).save(world / "missing" / "a.png"),
        lambda: assert_blocks(opened, "."),
        lambda: craton.nbt.load(world / "missing"),
        lambda: packs.convert(pack, pack),
    ):
        with pytest.raises((craton.CratonError, ValueError, AssertionError)) as raised:
            call()
        assert_plain(str(raised.value))
    assert_plain(str(opened.damaged[0]))
    with pytest.warns(craton.PackWarning) as caught:
        craton.World.create(generator="flat", packs=[pack]).map((0, 0, 1, 1))
    assert_plain(str(caught[0].message))


def test_a_worlds_page_shows_names_as_text(world):
    page = craton.World.open(world)._repr_html_()
    assert SHOWN.replace("<b>", "&lt;b&gt;") in page
    assert "<b>" not in page


def test_the_game_prints_names_as_text(tmp_path):
    missing = tmp_path / (NAME + os.fsdecode(b"\x9b\n"))
    result = run_game("--screenshot", tmp_path / "a.png", "--seed", "1", "--pack", missing)
    assert_plain(result.stderr)
    assert r"end\x9b\x0a" in result.stderr
