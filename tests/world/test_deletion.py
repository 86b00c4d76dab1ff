"""Deleting chunks, with their entities and points of interest."""

import os

import numpy as np
import pytest

import craton
from craton import World
from support import alpha, layouts, minecraft, square
from support.minecraft import changes, records


@pytest.fixture
def save(tmp_path):
    """Every chunk has a cow and a bell."""
    folder = minecraft.write_world(tmp_path / "w", radius=1)
    chunks = [(cx, cz) for cx in (-1, 0, 1) for cz in (-1, 0, 1)]
    cows = {chunk: minecraft.entity_record(*chunk, "cow") for chunk in chunks}
    bells = {
        (cx, cz): minecraft.poi_record((cx * 16, 0, cz * 16, "minecraft:meeting", 32))
        for cx, cz in chunks
    }
    minecraft.write_records(folder, "entities", cows)
    minecraft.write_records(folder, "poi", bells)
    return folder


def size_of(folder):
    return sum(path.stat().st_size for path in folder.glob("*/*"))


def test_the_three_records_go_the_others_stay_and_the_files_shrink(save):
    before, size = records(save), size_of(save)
    (save / "region" / "r.0.0.mca").chmod(0o640)
    with World.open(save, "r+") as world:
        world.delete_chunks([(0, 0), (-1, -1), (0, 0), (500, 500)])
        assert records(save) == before
    folders = ("region", "entities", "poi")
    gone = {(folder, *chunk): {"removed"} for folder in folders for chunk in [(0, 0), (-1, -1)]}
    assert changes(before, records(save)) == gone
    assert not list(save.glob("*/r.-1.-1.mca"))
    assert size - size_of(save) == 3 * (4096 + 3 * 4096)
    assert (save / "region" / "r.0.0.mca").stat().st_mode & 0o777 == 0o640
    assert craton.worlds.check(save)["ok"]


@pytest.mark.parametrize("mode", ["r+", "c"])
def test_a_deleted_chunk_is_missing_at_once_and_a_rollback_brings_it_back(save, mode):
    before = records(save)
    with World.open(save, mode) as world:
        world.set_block(0, 20, 0, "gold_block")
        world.delete_chunks([(0, 0), (1, 1)])
        assert (
            len(world.chunks()) == len(world.entities()["id"]) == len(world.chunk_info()["cx"]) == 7
        )
        assert world.count_blocks() == {"minecraft:stone": 7 * 4096}
        assert not world.exists[0, 0]
        assert world.get_block(0, 0, 0).name == "minecraft:air"
        world.rollback()
        assert len(world.entities()["id"]) == 9
        assert world.count_blocks() == {"minecraft:stone": 9 * 4096}
    assert records(save) == before


def test_a_large_scan_skips_deleted_chunks(tmp_path):
    with World.open(minecraft.write_world(tmp_path, radius=4), "r+") as world:
        world.delete_chunks([(0, 0)])
        assert world.count_blocks(np.s_[-64:80, -64:80]) == {"minecraft:stone": 80 * 4096}


def test_a_chunk_that_is_made_again_has_none_of_the_old_ones_entities(save, tmp_path):
    craton.worlds.convert(save, tmp_path / "copy")
    with World.open(tmp_path / "copy", "r+") as world:
        world.delete_chunks([(0, 0)])
        world.set_block(0, 20, 0, "gold_block")
        assert len(world.entities()["id"]) == 8
    world = World.open(tmp_path / "copy")
    assert world.count_blocks(np.s_[0:16, 0:16]) == {"minecraft:gold_block": 1}
    assert len(world.entities()["id"]) == 8
    assert minecraft.points(minecraft.read(tmp_path / "copy", 0, 0, "poi")) == []


@pytest.mark.parametrize("has_folder", [False, True])
def test_a_generated_chunk_comes_back_as_the_generator_makes_it(tmp_path, has_folder):
    with World.create(tmp_path if has_folder else None, generator="flat") as world:
        world.set_block(0, 64, 0, "gold_block")
        world.generate([(1, 0)])
        world.unload()
        world.delete_chunks([(0, 0), (1, 0)])
        assert len(world.chunks()) == 0
        assert world.get_block(0, 64, 0).name == "minecraft:grass_block"
    if has_folder:
        assert World.open(tmp_path).chunks().tolist() == [[0, 0]]
        assert "minecraft:gold_block" not in World.open(tmp_path).count_blocks()


def test_a_full_cache_stores_nothing_over_a_deleted_chunk(tmp_path):
    with World.create(tmp_path, generator="flat", cache_mb=1) as world:
        world.set_block(0, 64, 0, "gold_block")
        world.save()
        world.delete_chunks([(0, 0)])
        world.generate(square(-14, 14))
        assert len(world.loaded_chunks()) < len(world.chunks())
        world.rollback()
        assert world.get_block(0, 64, 0).name == "minecraft:gold_block"


def test_an_oversized_chunks_own_file_goes_too(save):
    payload = layouts.record(minecraft.chunk(5, 5))[5:]
    minecraft.write_records(
        save, "region", {(5, 5): b"\0\0\0\1\x82", (0, 0): minecraft.chunk(0, 0)}
    )
    (save / "region" / "c.5.5.mcc").write_bytes(payload)
    with World.open(save, "r+") as world:
        assert world.exists[80, 80]
        world.delete_chunks([(5, 5)])
    assert not list(save.glob("*/*.mcc"))


def test_a_file_with_a_broken_entry_is_left_for_repair_unless_that_chunk_goes_too(save):
    with (save / "region" / "r.0.0.mca").open("r+b") as file:
        file.write(b"\0\xff\xff\1")
    world = World.open(save, "r+")
    world.delete_chunks([(1, 1)])
    with pytest.raises(craton.DamagedError, match=r"r\.0\.0\.mca: chunk \(0, 0\): .* repair"):
        world.save()
    world.delete_chunks([(0, 0)])
    world.close()
    assert len(World.open(save).chunks()) == 7


def test_damage_that_nothing_can_repair_does_not_keep_other_chunks_from_going(save):
    before = records(save)
    with (save / "entities" / "r.0.0.mca").open("r+b") as file:
        file.seek(4 * 9)
        file.write(b"\0\xff\xff\1")
    (save / "poi" / "r.0.0.mca").write_bytes(bytes(100))
    with World.open(save, "r+") as world:
        world.delete_chunks([(1, 1)])
    (save / "poi" / "r.0.0.mca").unlink()
    kept = {key: each for key, each in before.items() if key[0] != "poi" and key[1:] != (1, 1)}
    assert {key: each for key, each in records(save).items() if key[0] != "poi"} == kept


def test_an_alpha_chunks_file_is_removed(tmp_path):
    for cx in (0, 1):
        alpha.write_chunk(tmp_path, cx, 0, np.ones((16, 128, 16), int))
    with World.open(tmp_path, "r+", id_table="minecraft") as world:
        assert len(world.chunks()) == 2
        world.delete_chunks([(1, 0)])
        world.save()
        assert world.chunks().tolist() == [[0, 0]]
    assert [path.name for path in tmp_path.rglob("c.*")] == ["c.0.0.dat"]


def test_a_game_with_a_snapshot_refuses_it(flat):
    snapshot = craton.Game(flat).snapshot()
    with pytest.raises(craton.RefusedError, match="snapshots"):
        flat.delete_chunks([(0, 0)])
    del snapshot


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_a_servers_files_keep_their_owner(save):
    os.chown(save / "region" / "r.0.0.mca", 1234, 1234)
    with World.open(save, "r+") as world:
        world.delete_chunks([(0, 0)])
    assert (save / "region" / "r.0.0.mca").stat().st_uid == 1234
