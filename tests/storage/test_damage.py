"""Skipping, finding and repairing damage."""

import gzip
import os

import nbtlib
import numpy as np
import pytest

import craton
from craton import worlds
from craton._commands.world import main
from support import alpha, anvil, contents, layouts

ROW = [(0, 0), (1, 0), (2, 0)]


@pytest.fixture
def folder(tmp_path):
    with craton.World.create(tmp_path / "w", generator="flat", seed=4) as world:
        world.generate([*ROW, (-1, 0)])
        world.blocks[0:48, 70, 0] = "bricks"
    return tmp_path / "w"


def overwrite(folder, offset, data):
    with anvil.region_path(folder, 0, 0).open("r+b") as file:
        file.seek(offset)
        file.write(data)


def spoil(folder, cx):
    overwrite(folder, anvil.location(folder, cx, 0)[0] + 60, b"\xff" * 40)


def top_blocks(folder):
    world = craton.World.open(folder)
    return [world.get_block(cx * 16, 70, 0).name.removeprefix("minecraft:") for cx, _ in ROW]


def test_skipped_damage_reads_as_air_and_is_listed_but_cannot_be_edited(folder):
    spoil(folder, 1)
    with craton.World.open(folder, "r+", on_damage="skip") as world:
        assert world.count_blocks()["minecraft:bricks"] == 32
        assert world.heights[15:17, 0].tolist() == [70, -1]
        craton.Game(world, distance=1).step()
        (damage,) = world.damaged
        assert (damage.file, damage.chunk) == (anvil.region_path(folder, 0, 0), (1, 0))
        assert str(damage) == f"{damage.file}: chunk (1, 0): the zlib data is cut off or corrupt"
        with pytest.raises(craton.DamagedError, match=r"chunk \(1, 0\)"):
            world.blocks[0:48, 70, 0] = "dirt"
        assert world.get_block(0, 70, 0).name == "minecraft:bricks"
    assert [entry["chunk"] for entry in worlds.check(folder)["damaged"]] == [[1, 0]]


def test_a_region_that_cannot_be_listed_costs_no_other(folder):
    os.truncate(anvil.region_path(folder, 0, 0), 3000)
    with pytest.raises(craton.DamagedError, match="cut off within its header"):
        craton.World.open(folder).chunks()
    world = craton.World.open(folder, on_damage="skip")
    assert world.chunks().tolist() == [[-1, 0]]
    assert [damage.chunk for damage in world.damaged] == [None]


def test_a_wiped_header_is_damage_and_not_an_empty_region(folder):
    overwrite(folder, 0, bytes(8192))
    before = anvil.region_path(folder, 0, 0).read_bytes()
    with (
        craton.World.open(folder, "r+") as world,
        pytest.raises(craton.DamagedError, match="blank"),
    ):
        world.get_block(0, 0, 0)
    assert anvil.region_path(folder, 0, 0).read_bytes() == before


def test_checking_changes_nothing(folder):
    assert worlds.check(folder) == {"path": str(folder), "ok": True, "chunks": 4, "damaged": []}
    spoil(folder, 2)
    before = contents(folder)
    report = worlds.check(folder)
    assert (report["ok"], report["chunks"], report["damaged"][0]["chunk"]) == (False, 3, [2, 0])
    assert contents(folder) == before


def edit_again(folder):
    with craton.World.open(folder, "r+") as world:
        world.blocks[0:48, 70, 0] = "glass"


@pytest.mark.parametrize(
    ("harm", "mending", "blocks"),
    [
        (lambda w: spoil(w, 1), "removed", "bricks air bricks"),
        (lambda w: (edit_again(w), spoil(w, 1)), "restored", "glass bricks glass"),
        (lambda w: (edit_again(w), overwrite(w, 4, b"\0\0\1\1")), "restored", "glass glass glass"),
        (
            lambda w: (edit_again(w), edit_again(w), overwrite(w, 0, bytes(4096))),
            "restored",
            "glass glass glass",
        ),
        (lambda w: os.truncate(anvil.region_path(w, 0, 0), 3000), "removed", "air air air"),
    ],
    ids=["no copy", "an earlier copy", "a bad entry", "no header", "nothing left"],
)
def test_a_repair_sets_the_bytes_aside_and_restores_the_newest_intact_copy(
    folder, harm, mending, blocks
):
    harm(folder)
    damaged = anvil.region_path(folder, 0, 0).read_bytes()
    report = worlds.check(folder, repair=True)
    assert (report["ok"], [entry["mending"] for entry in report["damaged"]]) == (True, [mending])
    assert anvil.region_path(folder / "damaged" / "1", 0, 0).read_bytes() == damaged
    assert worlds.check(folder)["damaged"] == []
    assert top_blocks(folder) == blocks.split()
    edit_again(folder)
    assert top_blocks(folder) == ["glass"] * 3


def test_a_header_of_noise_is_rebuilt(folder):
    overwrite(folder, 0, np.random.default_rng(1).bytes(8192))
    assert worlds.check(folder, repair=True)["ok"]
    assert (top_blocks(folder), worlds.check(folder)["chunks"]) == (["bricks"] * 3, 4)


def test_a_second_repair_keeps_what_the_first_set_aside(folder):
    for cx in (0, 1):
        spoil(folder, cx)
        worlds.check(folder, repair=True)
    assert sorted(os.listdir(folder / "damaged")) == ["1", "2"]


def test_a_world_in_use_is_not_repaired(folder):
    spoil(folder, 0)
    with craton.World.open(folder, "r+"), pytest.raises(craton.RefusedError, match="already open"):
        worlds.check(folder, repair=True)
    assert not (folder / "damaged").exists()


def test_an_intact_chunk_that_cannot_be_used_is_never_repaired_away(folder):
    tall = layouts.chunk(1, 0, [layouts.section(100, [layouts.entry("stone")])])
    anvil.append_chunk(folder, 1, 0, anvil.to_bytes(tall))
    before = anvil.region_path(folder, 0, 0).read_bytes()
    report = worlds.check(folder, repair=True)
    assert not report["ok"]
    assert "outside the world's height" in report["damaged"][0]["message"]
    assert anvil.region_path(folder, 0, 0).read_bytes() == before


@pytest.mark.parametrize(
    "harm", [lambda path: os.truncate(path, 30), os.unlink], ids=["cut", "gone"]
)
@pytest.mark.parametrize("name", ["level.dat", "craton.dat"])
def test_a_lost_level_is_restored_from_its_copy(folder, harm, name):
    harm(folder / name)
    for mode in ("r", "r+"):
        with pytest.raises(craton.DamagedError, match=f"{name}: .*check --repair"):
            craton.World.open(folder, mode)
    assert worlds.check(folder, repair=True)["damaged"][0]["mending"] == "restored"
    with craton.World.open(folder, "r+") as world:
        assert (world.seed, world.get_block(999, 64, 0).name) == (4, "minecraft:grass_block")


def test_a_newer_world_is_not_checked_or_repaired(folder):
    with nbtlib.load(folder / "level.dat") as level:
        level["Data"]["Craton"]["FormatVersion"] = nbtlib.Int(3)
    with pytest.raises(craton.UnsupportedError, match="a newer Craton"):
        worlds.check(folder, repair=True)


def test_a_damaged_alpha_chunk_is_moved_aside(tmp_path):
    alpha.write_chunk(tmp_path, 0, 0, alpha.stone_ground())
    path = alpha.write_chunk(tmp_path, 1, 0, alpha.stone_ground())
    path.write_bytes(b"not gzip")
    assert worlds.check(tmp_path, repair=True)["ok"]
    assert (tmp_path / "damaged" / "1" / "1" / "0" / "c.1.0.dat").read_bytes() == b"not gzip"
    assert craton.World.open(tmp_path).chunks().tolist() == [[0, 0]]


@pytest.mark.parametrize("linked", ["region", "region/r.0.0.mca"])
def test_land_behind_a_broken_link_is_out_of_reach_and_not_made_afresh(folder, tmp_path, linked):
    disk = (folder / linked).rename(tmp_path / "disk")
    (folder / linked).symlink_to(disk)
    unplugged = disk.rename(tmp_path / "unplugged")
    with (
        craton.World.open(folder, "r+") as world,
        pytest.raises(craton.StorageError, match=f"{linked}.*a link to something that is missing"),
    ):
        world.set_block(0, 70, 0, "dirt")
    assert main(["check", str(folder), "--repair"]) == 1
    unplugged.rename(disk)
    assert top_blocks(folder) == ["bricks"] * 3


def test_an_alpha_folder_behind_a_broken_link_is_not_taken_for_missing_land(tmp_path):
    alpha.write_chunk(tmp_path, 0, 0, alpha.stone_ground())
    with craton.World.open(tmp_path) as world:
        (tmp_path / "1").symlink_to("unplugged")
        for read in (world.chunks, lambda: world.get_block(16, 0, 0)):
            with pytest.raises(craton.StorageError, match="1: it is a link"):
                read()


FUTURE_SECTION = nbtlib.parse_nbt("{Y: 0b, voxels: {}}")


@pytest.mark.parametrize(
    ("root", "cause"),
    [
        (nbtlib.parse_nbt("{DataVersion: 3955, Position: [I; 0, 0], Entities: []}"), "layout"),
        (nbtlib.parse_nbt("{Level: {xPos: 0, zPos: 0, Cubes: []}}"), "layout"),
        (layouts.chunk(sections=[FUTURE_SECTION], version=9000), "layout"),
        (layouts.chunk(64, -32), r"saved as (64, -32), so its file has been renamed"),
    ],
)
def test_intact_files_that_mean_something_else_are_reported_and_never_repaired(
    tmp_path, root, cause
):
    path = layouts.write_region(tmp_path, {(0, 0): root})
    before = path.read_bytes()
    (fault,) = worlds.check(tmp_path, repair=True)["damaged"]
    assert (cause in fault["message"], fault["mending"], path.read_bytes()) == (True, None, before)


@pytest.mark.parametrize("compression", layouts.COMPRESSORS)
def test_a_chunk_in_a_file_of_its_own_is_restored_when_its_entry_is_lost(tmp_path, compression):
    record = layouts.record(layouts.chunk(1), compression)
    stub = b"\0\0\0\1" + bytes([128 + compression])
    path = layouts.write_region(tmp_path, {(0, 0): layouts.chunk(), (1, 0): stub})
    path.with_name("c.1.0.mcc").write_bytes(record[5:])
    overwrite(tmp_path, anvil.entry_offset(1, 0), b"\x7f\xff\xff\1")
    assert [d["mending"] for d in worlds.check(tmp_path, repair=True)["damaged"]] == ["restored"]
    assert craton.World.open(tmp_path).count_blocks() == {"minecraft:stone": 2 * 4096}


def test_a_world_that_has_lost_both_levels_says_so_and_converts(folder, tmp_path):
    for name in ("craton.dat", "craton.dat_old"):
        os.truncate(folder / name, 10)
    with pytest.raises(craton.RefusedError, match=r"craton\.dat: .* cut off.*craton-world convert"):
        craton.World.open(folder, "r+")
    worlds.convert(folder, tmp_path / "new")
    assert top_blocks(tmp_path / "new") == ["bricks"] * 3


def test_a_chunk_too_long_for_its_entry_is_read_and_is_not_written_over(folder):
    """As Spigot stores it: the entry has the highest count, and the record has the length."""
    chunk = anvil.read_chunk(folder, 0, 0)
    noise = np.random.default_rng(1).integers(-128, 128, 300 * anvil.SECTOR, np.int8)
    long = layouts.record({"noise": nbtlib.ByteArray(noise), **chunk})
    end = anvil.region_path(folder, 0, 0).stat().st_size
    overwrite(folder, end, long)
    overwrite(folder, 0, (end // anvil.SECTOR << 8 | 255).to_bytes(4, "big"))
    with craton.World.open(folder, "r+") as world:
        world.generate((x, 9) for x in range(12))
    assert craton.World.open(folder).get_block(0, 70, 0).name == "minecraft:bricks"


def in_members(data):
    return gzip.compress(data[:20]) + gzip.compress(b"") + gzip.compress(data[20:])


def test_every_member_of_a_gzip_is_read_and_nothing_is_repaired_away(tmp_path):
    payload = b"\1" + in_members(anvil.to_bytes(layouts.chunk()))
    stale = gzip.compress(b"left by a longer copy")[:-9]
    layouts.write_region(
        tmp_path / "anvil", {(0, 0): len(payload).to_bytes(4, "big") + payload + stale}
    )
    layouts.write_level(tmp_path / "anvil", "{RandomSeed: 5L}")
    alpha.write_chunk(tmp_path / "alpha", 0, 0, alpha.stone_ground())
    craton.World.open(tmp_path / "anvil").copy((0, 0, 0, 2, 2, 2)).save(tmp_path / "a.schem")
    for file in [*tmp_path.rglob("*.dat"), tmp_path / "a.schem"]:
        tags = craton.nbt.load(file)
        file.write_bytes(in_members(gzip.decompress(file.read_bytes())) + bytes(5))
        assert craton.nbt.dumps(craton.nbt.load(file)) == craton.nbt.dumps(tags)
    for name in ("anvil", "alpha"):
        report = craton.worlds.check(tmp_path / name, repair=True)
        assert (report["chunks"], report["damaged"]) == (1, [])
    assert craton.World.open(tmp_path / "anvil").seed == 5
    assert craton.Structure.load(tmp_path / "a.schem").size == (2, 2, 2)


def test_a_gzip_that_is_cut_off_in_its_second_member_is_damage(tmp_path):
    alpha.write_chunk(tmp_path, 0, 0, alpha.stone_ground())
    (file,) = tmp_path.rglob("*.dat")
    file.write_bytes(in_members(gzip.decompress(file.read_bytes()))[:-12])
    for read in (craton.World.open(tmp_path).count_blocks, lambda: craton.nbt.load(file)):
        with pytest.raises(craton.DamagedError, match="cut"):
            read()


@pytest.mark.parametrize(
    ("dimension", "players"),
    [("", "playerdata"), ("DIM-1", "players"), ("dimensions/minecraft/overworld", "players/data")],
)
def test_damage_beside_the_land_is_reported_and_a_repair_leaves_it(tmp_path, dimension, players):
    folder, entities = tmp_path / dimension, nbtlib.parse_nbt('{Entities: [{id: "pig"}]}')
    for name in ("entities", "poi"):
        file = layouts.write_region(folder, {(0, 0): entities, (1, 0): b"\0\0\0\x09\2nonsense"})
        (file.parent / "r.1.0.mca").write_bytes(b"cut off")
        (file.parent / "r.2.0.mca").touch()
        file.parent.rename(folder / name)
    layouts.write_region(folder, {(0, 0): layouts.chunk(), (1, 0): b"\0\0\0\x09\2nonsense"})
    layouts.write_level(tmp_path / players, "{}")
    player = tmp_path / players / f"{'0' * 36}.dat"
    (tmp_path / players / "level.dat").rename(player.with_stem("1" * 36))
    player.write_bytes(player.with_stem("1" * 36).read_bytes()[:-6])
    player.with_stem(f"{player.stem}-4711").touch()  # Minecraft ignores this name
    beside = [folder / "entities", folder / "poi", tmp_path / players]
    before = [contents(each) for each in beside]
    report = craton.worlds.check(tmp_path, repair=True)
    unrepaired = {fault["file"] for fault in report["damaged"] if not fault["mending"]}
    regions = {str(each / f"r.{x}.0.mca") for each in beside[:2] for x in (0, 1)}
    assert (report["ok"], len(report["damaged"]), unrepaired) == (False, 6, regions | {str(player)})
    assert [contents(each) for each in beside] == before


def test_a_damaged_player_costs_an_alpha_world_no_chunk(tmp_path):
    alpha.write_chunk(tmp_path, 1, 0, alpha.stone_ground())
    alpha.write_chunk(tmp_path, 0, 0, alpha.stone_ground())
    (tmp_path / "0/0/c.0.0.dat").write_bytes(b"nonsense")
    (tmp_path / "players").mkdir()
    (tmp_path / "players/someone.dat").write_bytes(b"nonsense")
    report = craton.worlds.check(tmp_path, repair=True)
    assert [fault["mending"] for fault in report["damaged"]] == ["removed", None]
    assert (tmp_path / "players/someone.dat").read_bytes() == b"nonsense"
