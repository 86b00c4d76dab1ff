"""The table of players, and the list of dimensions."""

import pytest

import craton
from craton import World
from support import layouts
from support.tables import rows, write_dat, write_one_chunk

ALEX = "00000001-0000-0002-0000-0003fffffffc"
ALEX_TAG = "UUID: [I; 1, 2, 3, -4]"
SAM = "00000000-0000-00aa-0000-0000000000bb"
SAM_TAGS = "UUIDMost: 170L, UUIDLeast: 187L"


def player(x, more):
    return f"{{Pos: [{x}d, 64d, -2d], {more}}}"


def listed(path, **options):
    return rows(World.open(path, **options).players(), "uuid", "name", "dimension", "x")


def test_each_player_is_listed_once_from_the_newest_place_that_has_them(tmp_path):
    write_one_chunk(tmp_path, 3955)
    layouts.write_level(tmp_path, f"{{Player: {player(1, SAM_TAGS)}}}")
    assert listed(tmp_path) == [(SAM, "", "overworld", 1)]
    write_dat(tmp_path / "players/Sam.dat", player(2, f"{SAM_TAGS}, Dimension: -1"))
    assert listed(tmp_path) == [(SAM, "Sam", "nether", 2)]
    write_dat(tmp_path / f"playerdata/{SAM}.dat", player(3, f"{SAM_TAGS}, Dimension: 7"))
    write_dat(tmp_path / f"playerdata/{ALEX}.dat", player(4, f"{ALEX_TAG}, Dimension: 1"))
    for ignored in (f"{ALEX}.dat_old", f"{ALEX}-123456.dat", f"._{ALEX}.dat"):
        write_dat(tmp_path / "playerdata" / ignored, player(9, "Score: 1"))
    assert listed(tmp_path) == [(SAM, "", "DIM7", 3), (ALEX, "", "end", 4)]
    write_dat(tmp_path / f"players/data/{ALEX}.dat", player(5, 'Dimension: "pack:sky", Score: 8'))
    assert listed(tmp_path) == [(ALEX, "", "pack:sky", 5), (SAM, "", "DIM7", 3)]
    table = World.open(tmp_path).players()
    assert (table["nbt"][0]["Score"], table["y"][0], table["z"][0]) == (8, 64, -2)


def test_a_player_from_before_uuids_is_not_counted_twice(tmp_path):
    write_one_chunk(tmp_path, 0)
    layouts.write_level(tmp_path, f"{{Player: {player(1, 'Score: 0')}}}")
    write_dat(tmp_path / "players/Guest.dat", player(2, "Score: 0"))
    assert listed(tmp_path) == [("", "Guest", "overworld", 2), ("", "", "overworld", 1)]
    write_dat(tmp_path / "players/Host.dat", player(1, "Score: 0"))
    assert listed(tmp_path) == [("", "Guest", "overworld", 2), ("", "Host", "overworld", 1)]


def test_each_of_bukkits_folders_has_the_servers_players_and_dimensions(tmp_path):
    for world, inner in [("world", ""), ("world_nether", "DIM-1"), ("world_the_end", "DIM1")]:
        write_one_chunk(tmp_path / "server" / world / inner, 3955)
        layouts.write_level(tmp_path / "server" / world, "{}")
    tags = 'Dimension: "minecraft:the_nether", bukkit: {lastKnownName: "Alex"}'
    write_dat(tmp_path / f"server/world/playerdata/{ALEX}.dat", player(1, tags))
    write_dat(tmp_path / "server/world/players/Alex.dat", player(2, "Score: 0"))
    zipped = layouts.write_zip(tmp_path / "server.zip", tmp_path / "server")
    for path, dimension in [
        (tmp_path / "server/world", None),
        (tmp_path / "server/world", "nether"),
        (tmp_path / "server/world_the_end", None),
        (zipped, "end"),
    ]:
        assert listed(path, dimension=dimension) == [(ALEX, "Alex", "nether", 1)]
        assert World.open(path, dimension=dimension).dimensions == ["overworld", "end", "nether"]
    assert World.open(tmp_path / "server/world_nether/DIM-1").dimensions == ["nether"]


def test_cratons_own_player_is_listed_where_it_is_now(tmp_path):
    with World.create(tmp_path / "w", generator="flat") as world:
        assert (len(world.players()["x"]), world.dimensions) == (0, ["overworld"])
        game = craton.Game(world)
        game.player.position = (10.5, 80, -3.5)
        expected = [("", "overworld", 10.5, 80, -3.5)]
        assert rows(world.players(), "uuid", "dimension", "x", "y", "z") == expected
    table = World.open(tmp_path / "w").players()
    assert rows(table, "uuid", "dimension", "x", "y", "z") == expected
    assert table["nbt"][0]["Pos"] == [10.5, 80, -3.5]


def test_a_servers_many_players_come_in_order_and_a_damaged_file_is_named(tmp_path):
    write_one_chunk(tmp_path, 3955)
    for n in range(1, 301):
        write_dat(tmp_path / f"playerdata/{n:08}{ALEX[8:]}.dat", player(n, "Score: 0"))
    reports = []
    world = World.open(tmp_path, threads=3, progress=lambda *report: reports.append(report))
    assert rows(world.players(), "x") == list(range(1, 301))
    assert reports[-1] == (300, 300)
    broken = tmp_path / f"playerdata/{150:08}{ALEX[8:]}.dat"
    broken.write_bytes(b"")
    with pytest.raises(craton.DamagedError, match=broken.name):
        world.players()
    world = World.open(tmp_path, on_damage="skip")
    assert len(world.players()["x"]) == 299
    assert [damage.file for damage in world.damaged] == [broken]
