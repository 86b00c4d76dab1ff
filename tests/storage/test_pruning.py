"""craton-world prune."""

import json
import shutil

import nbtlib
import pytest
from nbtlib import Long, String

import craton
from craton import World
from craton._commands.world import main
from craton.worlds import prune
from support import layouts, minecraft, square
from support.minecraft import records

MINUTE = 60 * 20


def lived_in(cx, cz, ticks=MINUTE):
    return {(cx, cz): minecraft.chunk(cx, cz, InhabitedTime=Long(ticks))}


def chunks_in(folder):
    return {key[1:] for key in records(folder) if key[0] == "region"}


def size_of(folder):
    return sum(path.stat().st_size for path in folder.rglob("*.mca"))


@pytest.fixture
def save(tmp_path):
    begun = {(9, 9): minecraft.chunk(9, 9, Status=String("minecraft:features"))}
    chunks = lived_in(0, 0) | lived_in(3, 3, MINUTE - 1) | begun
    folder = minecraft.write_world(tmp_path / "w", radius=3, chunks=chunks)
    cows = {chunk: minecraft.entity_record(*chunk, "cow") for chunk in [(0, 0), (3, 3)]}
    minecraft.write_records(folder, "entities", cows)
    minecraft.write_records(folder / "DIM-1", "region", lived_in(0, 0, 5))
    return folder


def test_it_reports_what_it_would_free_and_acts_only_when_confirmed(save, capsys):
    before, size = records(save), size_of(save)
    command = ["prune", str(save), "--inhabited-below", "60", "--margin", "1"]
    assert main(command) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[:3] == [
        "overworld: 41 of 50 chunks, 0.2 MB",
        "nether: 1 of 1 chunk, 0.0 MB",
        "Would delete 42 of 51 chunks, 0.2 MB",
    ]
    assert "--yes" in lines[3]
    assert records(save) == before
    assert not (save / "session.lock").exists()

    assert main([*command, "--yes", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["deleted"], report["chunks"], report["bytes"]) == (
        True,
        42,
        size - size_of(save),
    )
    kept = {("region", *chunk) for chunk in square(-1, 2)} | {("entities", 0, 0)}
    assert records(save) == {key: before[key] for key in kept}
    assert prune(save, inhabited_below=60, margin=1, confirm=True)["chunks"] == 0


def test_one_dimension_can_be_named_and_the_margin_is_four_by_default(save):
    report = prune(save, inhabited_below=60, dimension="overworld", confirm=True)
    assert (report["chunks"], report["kept_chunks"]) == (1, 49)
    assert chunks_in(save / "DIM-1") == {(0, 0)}


def test_a_players_chunk_and_a_damaged_one_stay(tmp_path):
    broken = {(2, 2): layouts.record(minecraft.chunk(2, 2))[:40]}
    minecraft.write_world(tmp_path, chunks=broken)
    (tmp_path / "playerdata").mkdir()
    for name, place in {"overworld": "-0.5d, 9d, -17d", "the_nether": "16d, 9d, 0d"}.items():
        tags = nbtlib.parse_nbt(f'{{Pos: [{place}], Dimension: "minecraft:{name}"}}')
        path = tmp_path / "playerdata" / f"00000000-0000-4000-8000-{len(name):012}.dat"
        nbtlib.File(tags).save(path, gzipped=True)
    report = prune(tmp_path, inhabited_below=1, margin=0, confirm=True)
    assert chunks_in(tmp_path) == {(-1, -2), (2, 2)}
    assert [entry["chunk"] for entry in report["damaged"]] == [[2, 2]]


def test_a_refusal_in_one_dimension_leaves_the_others_as_they_were(save):
    before = records(save)
    with World.open(save, "r+", dimension="nether"), pytest.raises(craton.RefusedError):
        prune(save, inhabited_below=60, margin=0, confirm=True)
    assert records(save) == before


def test_an_old_world_is_pruned_but_for_chunks_that_counted_no_time(tmp_path):
    times = [{"InhabitedTime": Long(MINUTE)}, {"InhabitedTime": Long(3)}, {}]
    roots = {(x, 0): layouts.wrapped_chunk([], 1343, x, 0, **tags) for x, tags in enumerate(times)}
    layouts.write_region(tmp_path / "old", roots)
    craton.worlds.convert(tmp_path / "old", tmp_path / "new")
    for name in ("old", "new"):
        prune(tmp_path / name, inhabited_below=60, margin=0, confirm=True)
        assert chunks_in(tmp_path / name) == {(0, 0), (2, 0)}


def test_what_was_built_in_a_craton_world_stays(tmp_path):
    with World.create(tmp_path, generator="flat") as world:
        world.generate(square(0, 3))
        world.set_block(0, 70, 0, "gold_block")
        world.biomes[16, 0] = "desert"
    with World.open(tmp_path, "r+") as world:  # which writes the first again, for its light
        world.set_block(0, 70, 16, "glowstone")
    prune(tmp_path, inhabited_below=1e9, margin=0, confirm=True)
    assert chunks_in(tmp_path) == {(0, 0), (1, 0), (0, 1)}


def test_a_world_of_the_first_release_loses_nothing(tmp_path, request):
    shutil.copytree(request.path.parent / "fixtures" / "format-1", tmp_path / "w")
    before = chunks_in(tmp_path / "w")
    for _ in range(2):  # the first migrates it
        assert prune(tmp_path / "w", inhabited_below=1e9, margin=0, confirm=True)["chunks"] == 0
    assert chunks_in(tmp_path / "w") == before != set()


def test_a_world_that_is_open_for_writing_can_only_be_reported_on(save):
    with World.open(save, "r+"):
        assert prune(save, inhabited_below=60)["chunks"] == 2
        with pytest.raises(craton.RefusedError, match="already open"):
            prune(save, inhabited_below=60, confirm=True)


@pytest.mark.parametrize(
    "options", [{"inhabited_below": -1}, {"inhabited_below": float("nan")}, {"margin": 999}]
)
def test_a_senseless_number_is_refused(save, options):
    with pytest.raises(ValueError, match="must be"):
        prune(save, **({"inhabited_below": 60} | options))
