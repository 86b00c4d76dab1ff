"""craton-world, as a script would call it."""

import json
import os
import pty
import signal
import subprocess
import sys

import nbtlib
import numpy as np
import pytest
from nbtlib import parse_nbt
from PIL import Image

import craton
from craton._commands.world import main
from support import alpha, anvil, contents, layouts, minecraft, square
from support.layouts import chunk, entry, section, wrapped_chunk, write_region


@pytest.fixture
def run(capsys):
    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as exit:
            status = exit.code
        out, err = capsys.readouterr()
        return status, json.loads(out) if "--json" in arguments and out else out, err

    return run


@pytest.fixture
def modern(tmp_path):
    """With something of each kind that a conversion carries or drops."""
    palette = [entry(name) for name in ("stone", "deepslate", "chest", "cave_air")]
    sections = [section(-1, [entry("stone")]), section(0, palette, np.minimum(np.arange(4096), 3))]
    tags = parse_nbt("""{block_ticks: [{i: "minecraft:stone", x: 0, y: 0, z: 0, t: 5, p: 0}],
        block_entities: [{id: "minecraft:chest", x: 2, y: 0, z: 0},
            {id: "mod:x", x: 0, y: 0, z: 0}]}""")
    folder, begun = tmp_path / "modern", chunk(1, Status=nbtlib.String("noise"))
    path = write_region(folder, {(0, 0): parse_nbt('{Entities: [{id: "pig"}, {id: "cow"}]}')})
    path.parent.rename(folder / "entities")
    write_region(folder, {(0, 0): chunk(sections=sections, version=3700, **tags), (1, 0): begun})
    write_region(folder / "DIM-1", {(0, 0): chunk()})
    layouts.write_level(folder, "{DataVersion: 3700, WorldGenSettings: {seed: 12L}}")
    return folder


def test_info(run, modern):
    status, report, _ = run("info", modern, "--json")
    assert status == 0
    assert (report["format"], report["seed"], report["min_y"], report["height"]) == (
        "anvil",
        12,
        -64,
        384,
    )
    assert (report["chunks"], report["unfinished_chunks"]) == (1, 1)
    assert report["dimensions"] == ["overworld", "nether"]
    assert "chunk bounds       x 0 to 0, z 0 to 0" in run("info", modern)[1]


def test_generate_makes_a_square_and_extends_only_the_same_world(run, tmp_path):
    assert run("generate", tmp_path / "w", "--seed", 3, "--radius", 1)[0] == 0
    assert run("generate", tmp_path / "w", "--radius", 2)[0] == 0
    world = craton.World.open(tmp_path / "w")
    assert world.chunks().tolist() == list(map(list, square(-2, 3)))
    box = np.s_[-32:48, :, -32:48]
    assert np.array_equal(world.blocks[box], craton.World.create(seed=3).blocks[box])
    before = contents(tmp_path / "w")
    status, _, complaint = run("generate", tmp_path / "w", "--seed", 4, "--radius", 3)
    assert (status, "has the seed 3, not 4" in complaint, contents(tmp_path / "w")) == (
        1,
        True,
        before,
    )


def test_convert_carries_block_entities_and_ticks_and_reports_the_rest(run, modern, tmp_path):
    before = contents(modern)
    options = ["--dimension", "overworld", "--json"]
    status, report, _ = run("convert", modern, tmp_path / "a" / "new", *options)
    assert (status, report["chunks"], report["block_entities"], report["entities"]) == (0, 1, 2, 2)
    assert {name: n for name, n in report["dropped"].items() if n} == {"unfinished_chunks": 1}
    assert report["left_behind"] == ["level.dat's WorldGenSettings", "the dimension nether"]
    old, new = anvil.read_chunk(modern, 0, 0), anvil.read_chunk(tmp_path / "a" / "new", 0, 0)
    assert (new["block_entities"], new["block_ticks"]) == (
        old["block_entities"],
        old["block_ticks"],
    )
    assert nbtlib.load(tmp_path / "a" / "new" / "level.dat")["Data"]["LevelName"] == "new"
    assert (contents(modern), os.listdir(tmp_path / "a")) == (before, ["new"])
    with craton.World.open(tmp_path / "a" / "new", "r+") as world:
        assert (world.seed, world.heights[100, 100]) == (12, -65)


def test_an_old_chunks_block_entities_and_ticks_get_todays_names(tmp_path):
    blocks = nbtlib.ByteArray(np.repeat([9, 23], 2048))
    tags = parse_nbt("""{TileEntities: [{id: "Trap", x: 0, y: 9, z: 0}], Entities: [{id: "Pig"}],
        TileTicks: [{i: 8, x: 0, y: 0, z: 0, t: 3}, {i: 23, x: 0, y: 9, z: 0, t: 4}]}""")
    root = wrapped_chunk([nbtlib.Compound({"Y": nbtlib.Byte(0), "Blocks": blocks})], **tags)
    write_region(tmp_path / "old", {(0, 0): root})
    assert craton.worlds.convert(tmp_path / "old", tmp_path / "new")["dropped"]["entities"] == 0
    carried = minecraft.read(tmp_path / "new", 0, 0, "entities")
    assert (carried["Entities"].unpack(), "DataVersion" in carried) == ([{"id": "Pig"}], False)
    saved = anvil.read_chunk(tmp_path / "new", 0, 0).unpack()
    assert saved["block_entities"][0] == {"id": "minecraft:dispenser", "x": 0, "y": 9, "z": 0}
    assert len(saved["block_entities"]) == 2048, "the other dispensers are given theirs"
    assert [(tick["i"], tick["t"]) for tick in saved["fluid_ticks"] + saved["block_ticks"]] == [
        ("minecraft:water", 3),
        ("minecraft:dispenser", 4),
    ]


def test_what_alpha_cannot_hold_is_refused_by_name_or_reported_when_replaced(run, modern, tmp_path):
    status, _, complaint = run("convert", modern, tmp_path / "out", "--to", "alpha")
    assert (status, os.listdir(tmp_path)) == (1, ["modern"])
    assert "cannot hold minecraft:stone at (0, -16, 0)" in complaint
    assert "--lossy" in complaint
    status, report, _ = run(
        "convert", modern, tmp_path / "out", "--to", "alpha", "--lossy", "--json"
    )
    assert (status, report["replaced"], report["block_entities"]) == (
        0,
        {"minecraft:deepslate": 1},
        1,
    )
    dropped = report["dropped"]
    assert (dropped["blocks_beyond_height"], dropped["block_entities"], dropped["ticks"]) == (
        4096,
        1,
        1,
    )
    assert craton.World.open(tmp_path / "out").count_blocks() == {
        "minecraft:stone": 2,
        "minecraft:chest": 1,
    }
    assert nbtlib.load(tmp_path / "out/0/0/c.0.0.dat")["Level"]["TileEntities"][0]["id"] == "Chest"


def test_a_target_is_never_overwritten(run, modern, tmp_path):
    (tmp_path / "file").write_text("mine")
    (tmp_path / "link").symlink_to("nowhere")
    before = contents(modern)
    for target in (modern, tmp_path / "file", tmp_path / "link"):
        status, _, complaint = run("convert", modern, target)
        assert (status, "never overwritten" in complaint) == (1, True)
    assert ((tmp_path / "file").read_text(), contents(modern)) == ("mine", before)


def test_damage_fails_a_check_and_a_conversion_until_it_is_repaired(run, tmp_path):
    write_region(tmp_path / "w", {(0, 0): chunk(), (3, 4): b"\0\0\0\x09\2nonsense"})
    for arguments in (["check", tmp_path / "w"], ["convert", tmp_path / "w", tmp_path / "new"]):
        status, out, err = run(*arguments)
        assert (status, "r.0.0.mca: chunk (3, 4)" in out + err) == (1, True)
    assert os.listdir(tmp_path) == ["w"]
    status, report, _ = run("convert", tmp_path / "w", tmp_path / "new", "--lossy", "--json")
    assert (status, report["chunks"], report["damaged"][0]["chunk"]) == (0, 1, [3, 4])
    status, out, _ = run("check", tmp_path / "w", "--repair")
    assert (status, "removed, since" in out, str(tmp_path / "w" / "damaged" / "1") in out) == (
        0,
        True,
        True,
    )
    assert run("check", tmp_path / "w")[:2] == (0, "1 intact chunk, 0 faults\n")


def test_an_interrupted_conversion_leaves_nothing(modern, tmp_path):
    def interrupt(done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        craton.worlds.convert(modern, tmp_path / "new", progress=interrupt)
    assert os.listdir(tmp_path) == ["modern"]


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("info none", 1),
        ("check none --json", 1),
        ("", 2),
        ("convert a b --to bedrock", 2),
        ("generate w", 2),
        ("generate w --radius -1", 2),
    ],
)
def test_faults_exit_with_1_and_wrong_usage_with_2(run, tmp_path, monkeypatch, arguments, status):
    monkeypatch.chdir(tmp_path)
    found, _, complaint = run(*arguments.split())
    assert (found, "craton-world" in complaint, os.listdir()) == (status, True, [])


def test_progress_shows_only_on_a_terminal(run, modern):
    assert run("check", modern)[2] == ""
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "craton._commands.world", "check", modern]
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=theirs, check=True)
    os.close(theirs)  # so that the read fails if nothing was shown, and does not wait
    assert b"0/2 [00:00<?, ? chunks/s]" in os.read(ours, 1000)
    os.close(ours)


@pytest.mark.parametrize("has_level", [False, True])
def test_generate_never_writes_into_another_programs_world(run, tmp_path, has_level):
    alpha.write_chunk(tmp_path, 0, 0, alpha.stone_ground())
    if has_level:
        layouts.write_level(tmp_path, "{}")
    before = contents(tmp_path)
    status, _, complaint = run("generate", tmp_path, "--radius", 1)
    assert (status, "another program's" in complaint, contents(tmp_path)) == (1, True, before)


def test_check_takes_in_a_dimension_that_an_editor_added_and_passes_over_strays(run, tmp_path):
    craton.worlds.generate(tmp_path, radius=0, generator="flat")
    write_region(tmp_path / "DIM-1", {(0, 0): chunk()})
    stray = write_region(tmp_path / "DIM1", {(0, 0): chunk()})
    stray.rename(stray.with_name("r.0.0 (copy).mca"))
    assert run("check", tmp_path)[:2] == (0, "2 intact chunks, 0 faults\n")


def test_map_notes_the_far_off_chunks_that_it_leaves_out(run, tmp_path):
    write_region(tmp_path / "w", {(x, z): chunk(x, z) for x, z in square(0, 8)})
    write_region(tmp_path / "w", {(9000, 0): chunk(9000)})
    report = run("map", tmp_path / "w", tmp_path / "a.png", "--json")[1]
    assert report["left_out"] == [{"chunks": 1, "area": [144000, 0, 144016, 16]}]
    status, out, _ = run("map", tmp_path / "w", tmp_path / "b.png")
    assert (status, "1 far-off chunk at x 144000 to 144016, z 0 to 16" in out) == (0, True)


def test_map_draws_the_world_and_reports_its_legend_and_damage(run, modern, tmp_path):
    status, report, _ = run(
        "map", modern, tmp_path / "a.png", "--by", "biome", "--scale", 2, "--json"
    )
    assert (status, report["size"], report["area"]) == (0, [32, 32], [0, 0, 16, 16])
    assert np.array_equal(
        Image.open(tmp_path / "a.png"), craton.World.open(modern).map(by="biome", scale=2)
    )
    write_region(modern, {(-1, 0): b"\0\0\0\5\2junk"})
    status, out, _ = run("map", modern, tmp_path / "b.png", "--box", "-16,0,16,8")
    assert (status, "chunk (-1, 0)" in out, Image.open(tmp_path / "b.png").size) == (
        1,
        True,
        (32, 8),
    )


@pytest.mark.parametrize("name", ["a.glb", "a.schem"])
def test_export_writes_a_box_and_says_what_land_is_missing(run, modern, tmp_path, name):
    status, out, _ = run("export", modern, tmp_path / name, "--box", "-1,-2,0,2,0,1")
    assert (status, out.splitlines()[1]) == (0, "The world has no land in 1 column of the box")
    assert out.startswith("Wrote 4 blocks")
    if name == "a.schem":
        assert craton.Structure.load(tmp_path / name).blocks.astype(bool).sum(
            axis=(1, 2)
        ).tolist() == [0, 2, 2]
    else:
        assert (tmp_path / name).read_bytes().startswith(b"glTF")


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (("map", "a.jpg"), 2, "a.jpg: a picture is saved as .png"),
        (("map", "absent/a.png"), 1, "absent/a.png: cannot write it"),
        (("map", "a.png", "--box", "1,2,3"), 2, "4 or 6 numbers"),
        (("export", "a.obj", "--box", "0,0,0,1,1,1"), 2, ".glb, .schem, .litematic or .nbt"),
        (("export", "a.glb", "--box", "0,0,0,1,999,1"), 2, "y must be from -64 to 319"),
        (("export", "a.glb", "--box", "0,99,0,1,100,1"), 1, "no blocks in the box"),
    ],
)
def test_a_map_or_an_export_that_fails_writes_nothing(
    run, modern, monkeypatch, arguments, status, message
):
    monkeypatch.chdir(modern)
    before = sorted(modern.iterdir())
    result = run(arguments[0], modern, *arguments[1:])
    assert (result[0], message in result[2], sorted(modern.iterdir())) == (status, True, before)


# The command, which signals itself once it has written some of the world.
SIGNALLED = """
import os, sys
from craton._commands import world as command
number = int(sys.argv.pop(1))
command.Bar = lambda *_, **__: lambda done, total: done and os.kill(os.getpid(), number)
sys.exit(command.main())
"""


def convert_until(number, source, target):
    command = [sys.executable, "-c", SIGNALLED, str(int(number)), "convert", source, target]
    return subprocess.run(command, capture_output=True).returncode


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_conversion_that_is_told_to_stop_leaves_nothing(modern, tmp_path, number):
    assert convert_until(number, modern, tmp_path / "new") == 128 + number
    assert os.listdir(tmp_path) == ["modern"]


def test_what_a_killed_conversion_leaves_is_visible_and_goes_with_the_next(modern, tmp_path):
    assert convert_until(signal.SIGKILL, modern, tmp_path / "new") == -signal.SIGKILL
    (left,) = set(os.listdir(tmp_path)) - {"modern"}
    assert left.startswith("craton-converting-")
    for name in (".converting-ab_12345", "converting-mcserver"):
        (tmp_path / name).mkdir()
        os.utime(tmp_path / name, (0, 0))

    def convert_another(done, total):
        if done == total and not (tmp_path / "second").exists():
            craton.worlds.convert(modern, tmp_path / "second")

    craton.worlds.convert(modern, tmp_path / "new", progress=convert_another)
    assert sorted(os.listdir(tmp_path)) == ["converting-mcserver", "modern", "new", "second"]


@pytest.mark.parametrize("name", ["a.png", "a.glb", "a.schem", "a.nbt"])
def test_only_force_replaces_a_file_and_only_one_of_its_kind(run, modern, tmp_path, name):
    out = tmp_path / name
    command = ["map" if name == "a.png" else "export", modern, out, "--box"]
    assert run(*command, "0,0,0,4,4,4")[0] == 0
    first = out.read_bytes()
    status, _, complaint = run(*command, "0,-8,0,8,8,8")
    assert (status, "--force replaces it" in complaint, out.read_bytes()) == (1, True, first)
    assert run(*command, "0,-8,0,8,8,8", "--force")[0] == 0
    assert out.read_bytes() != first
    out.write_bytes(level := (modern / "level.dat").read_bytes())
    assert (run(*command, "0,-8,0,8,8,8", "--force")[0], out.read_bytes()) == (1, level)
