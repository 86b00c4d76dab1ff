"""Opening whatever people point at: zips, parts of worlds, and the folders around them."""

import json
import pickle
import random
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

import craton
from craton import World, worlds
from support import alpha, contents, square
from support.layouts import chunk, entry, section, write_level, write_region, write_zip


def floor(name, cx=0, cz=0):
    return chunk(cx, cz, [section(0, [entry(name)])])


def blocks_of(path, **options):
    with World.open(path, **options) as world:
        return {name.removeprefix("minecraft:") for name in world.count_blocks()}


@pytest.fixture
def save(tmp_path):
    folder = tmp_path / "saves" / "Home"
    write_level(folder, "{DataVersion: 3955, WorldGenSettings: {seed: 12L}}")
    write_region(folder, {(0, 0): floor("stone")})
    write_region(folder, {(-40, 3): floor("dirt", -40, 3)})
    write_region(folder / "DIM-1", {(0, 0): floor("netherrack")})
    write_region(folder / "dimensions/pack/sky/high", {(0, 0): floor("glass")})
    return folder


@pytest.mark.parametrize(
    ("part", "dimension", "blocks"),
    [
        ("level.dat", "overworld", {"stone", "dirt"}),
        ("..", "overworld", {"stone", "dirt"}),
        ("../..", "overworld", {"stone", "dirt"}),
        ("region/./", "overworld", {"stone", "dirt"}),
        ("region/r.-2.0.mca", "overworld", {"dirt"}),
        ("DIM-1", "nether", {"netherrack"}),
        ("DIM-1/region", "nether", {"netherrack"}),
        ("DIM-1/region/r.0.0.mca", "nether", {"netherrack"}),
        ("dimensions/pack/sky/high", "pack:sky/high", {"glass"}),
    ],
)
def test_a_part_of_a_world_or_a_folder_above_it_opens(save, part, dimension, blocks):
    path = f"{save}/{part}"
    world = World.open(path)
    assert (world.seed, world.storage.dimension) == (12, dimension)
    assert world.storage.folder.samefile(save)
    assert blocks_of(path) == blocks
    assert pickle.loads(pickle.dumps(world)).count_blocks() == world.count_blocks()
    assert worlds.info(path)["chunks"] == len(blocks)


def test_a_part_has_no_other_dimension_or_region(save):
    assert worlds.dimensions(save) == ["overworld", "nether", "pack:sky/high"]
    assert worlds.dimensions(save / "DIM-1") == ["nether"]
    with pytest.raises(craton.NotFoundError, match="no dimension 'overworld', only 'nether'"):
        World.open(save / "DIM-1", dimension="overworld")
    assert not World.open(save / "region/r.-2.0.mca").exists[0, 0]


@pytest.mark.parametrize("name", ["r.-2.0.mca", "R.-2.0.MCA", "r.-2.0 (1).mca", "broken base.mca"])
def test_a_lone_region_file_opens_under_any_name_and_without_its_neighbours(save, tmp_path, name):
    shutil.copy(save / "region/r.-2.0.mca", tmp_path / name)
    shutil.copy(save / "region/r.0.0.mca", tmp_path)
    assert World.open(tmp_path / name).chunks().tolist() == [[-40, 3]]
    assert blocks_of(tmp_path / name) == {"dirt"}
    assert worlds.convert(tmp_path / name, tmp_path / "new")["chunks"] == 1
    with pytest.raises(craton.RefusedError, match="one region file is opened read-only"):
        World.open(tmp_path / name, "r+")


def test_a_folder_of_several_worlds_names_them(save):
    shutil.copytree(save, save.parent / "Other")
    with pytest.raises(craton.NotFoundError, match=r"it holds 2, .*: Home, Other"):
        World.open(save.parent)


def test_stray_files_beside_a_world_do_not_hide_it(save):
    (save.parent / "Downloads").mkdir()
    for name in ("r.0.0.mca", "notes.txt"):
        (save.parent / "Downloads" / name).touch()
    assert blocks_of(save.parent) == {"stone", "dirt"}


def test_cratons_own_world_is_edited_through_its_level_and_keeps_its_packs(tmp_path):
    (tmp_path / "pack/assets/some").mkdir(parents=True)
    (tmp_path / "pack/assets/some/notes.txt").touch()
    World.create(tmp_path / "saves/w", generator="void", packs=[tmp_path / "pack"]).close()
    write_region(tmp_path / "saves/w/DIM-1", {(0, 0): floor("netherrack")})
    with World.open(tmp_path / "saves/w/level.dat", "r+") as world:
        world.set_block(0, 0, 0, "glass")
    assert blocks_of(tmp_path / "saves") == {"glass"}
    assert World.open(tmp_path / "saves").storage.packs == (tmp_path / "pack",)


def test_cratons_own_world_is_found_without_its_level_dat(tmp_path):
    World.create(tmp_path / "saves/w", seed=8, generator="void").close()
    for file in (tmp_path / "saves/w").glob("level.dat*"):
        file.unlink()
    assert World.open(tmp_path / "saves", on_damage="skip").seed == 8


def test_a_world_with_no_level_has_no_seed(save):
    (save / "level.dat").unlink()
    assert worlds.info(save)["seed"] is None


@pytest.fixture
def server(tmp_path):
    parts = {"world": "", "world_nether": "DIM-1", "world_the_end": "DIM1"}
    for (name, folder), block in zip(
        parts.items(), ["stone", "netherrack", "end_stone"], strict=True
    ):
        write_level(tmp_path / "server" / name, "{DataVersion: 3955}")
        write_region(tmp_path / "server" / name / folder, {(0, 0): floor(block)})
    (tmp_path / "server/plugins").mkdir()
    return tmp_path / "server"


def test_bukkits_three_folders_are_one_world_and_each_opens_alone(server, tmp_path):
    for path in (server, server / "world", write_zip(tmp_path / "backup.zip", server)):
        assert worlds.dimensions(path) == ["overworld", "end", "nether"]
        assert blocks_of(path, dimension="nether") == {"netherrack"}
        assert blocks_of(path, dimension="end") == {"end_stone"}
        assert worlds.check(path)["chunks"] == 3
    assert blocks_of(server / "world_nether") == {"netherrack"}
    worlds.convert(server / "world_the_end", tmp_path / "new")
    assert blocks_of(tmp_path / "new") == {"end_stone"}


def test_a_whole_world_that_is_named_like_bukkits_nether_is_not_taken_for_it(server):
    write_region(server / "world_nether", {(0, 0): floor("dirt")})
    with pytest.raises(craton.NotFoundError, match="no dimension 'nether'"):
        World.open(server / "world", dimension="nether")
    with pytest.raises(craton.NotFoundError, match="it holds 2"):
        World.open(server)


def test_a_repair_of_bukkits_nether_keeps_its_copies_in_that_folder(server):
    write_region(server / "world_nether/DIM-1", {(0, 0): b"\0\0\0\x09\2nonsense"})
    assert worlds.check(server / "world", repair=True)["ok"]
    assert (server / "world_nether/damaged/1/DIM-1/region/r.0.0.mca").is_file()


@pytest.mark.parametrize(
    "packing",
    [
        {},
        {"prefix": "Home/", "method": zipfile.ZIP_STORED},
        {"prefix": "Map v2/.minecraft/saves/Hôme/"},
        {"prefix": "./Home/", "separator": "\\"},
    ],
)
def test_a_zip_is_read_in_place(save, tmp_path, packing):
    (save / "playerdata").mkdir()
    shutil.copy(save / "level.dat", save / "playerdata/someone.dat")
    path = write_zip(tmp_path / "download", save, **packing)
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("__MACOSX/Home/._level.dat", "")
        archive.writestr("../outside/level.dat", "")
    before = contents(tmp_path)
    assert World.open(path).seed == 12
    assert blocks_of(path) == {"stone", "dirt"}
    assert blocks_of(path, dimension="pack:sky/high") == {"glass"}
    assert worlds.check(path) | {"path": ""} == {"path": "", "ok": True, "chunks": 4, "damaged": []}
    with pytest.raises(craton.RefusedError, match="a zipped world is opened read-only"):
        World.open(path, "r+")
    assert contents(tmp_path) == before
    report = worlds.convert(path, tmp_path / "new")
    assert (report["chunks"], report["players"], report["left_behind"]) == (4, 1, [])


def test_zips_of_cratons_and_alphas_worlds_read_like_their_folders(tmp_path):
    with World.create(tmp_path / "own", seed=3) as world:
        world.generate(square(-1, 1))
    alpha.write_chunk(tmp_path / "alpha", -1, 2, alpha.stone_ground())
    for name in ("own", "alpha"):
        plain = World.open(tmp_path / name)
        zipped = World.open(write_zip(tmp_path / f"{name}.zip", tmp_path / name))
        assert zipped.count_blocks() == plain.count_blocks() != {}
        assert zipped.storage.format == plain.storage.format


def test_a_path_may_lead_to_one_of_a_zips_worlds(save, tmp_path):
    write_region(save.parent / "Other", {(0, 0): floor("sand")})
    path = write_zip(tmp_path / "all.zip", save.parent)
    with pytest.raises(craton.NotFoundError, match="Home, Other"):
        World.open(path)
    assert blocks_of(path / "Other") == {"sand"}
    assert blocks_of(path / "Home/region/r.0.0.mca") == {"stone"}
    with pytest.raises(craton.NotFoundError, match="no such world"):
        World.open(path / "Third")


def test_many_readers_share_a_zip_with_more_regions_than_are_cached(tmp_path):
    for x in range(40):
        write_region(tmp_path / "w", {(x * 32, 0): chunk(x * 32, 0)})
    path = write_zip(tmp_path / "w.zip", tmp_path / "w")
    with ThreadPoolExecutor(3) as pool:
        counts = list(pool.map(lambda _: World.open(path, threads=2).count_blocks(), range(6)))
    assert counts == [{"minecraft:stone": 40 * 4096}] * 6


def test_a_damaged_zip_is_reported_and_never_repaired(save, tmp_path):
    path = write_zip(tmp_path / "w.zip", save, method=zipfile.ZIP_STORED)
    data = bytearray(path.read_bytes())
    data[data.index(b"region/r.-2.0.mca") + 6000] ^= 1
    path.write_bytes(data)
    (fault,) = worlds.check(path)["damaged"]
    assert fault["message"].startswith(f"{path}/region/r.-2.0.mca: cannot read the zip: CRC")
    with pytest.raises(craton.DamagedError, match="CRC"):
        World.open(path).get_block(-640, 0, 48)
    with pytest.raises(craton.RefusedError, match="unpack it first"):
        worlds.check(path, repair=True)
    path.write_bytes(data[:-100])
    with pytest.raises(craton.DamagedError, match=r"w\.zip: cannot read the zip"):
        World.open(path)


def test_no_changed_byte_of_a_zip_crashes_the_reader_or_changes_a_block(tmp_path):
    write_region(tmp_path / "w", {(0, 0): chunk()})
    path = write_zip(tmp_path / "w.zip", tmp_path / "w")
    intact, outcomes = path.read_bytes(), set()
    for place in random.Random(1).sample(range(len(intact)), 25):
        path.write_bytes(intact[:place] + bytes([intact[place] ^ 0x55]) + intact[place + 1 :])
        try:
            outcomes.add(World.open(path).count_blocks()["minecraft:stone"])
        except craton.CratonError as error:
            outcomes.add("w.zip" in str(error))
    assert outcomes == {4096, True}


@pytest.mark.parametrize(
    ("files", "given", "format"),
    [
        (["db/CURRENT", "level.dat"], "", "Bedrock Edition"),
        (["db/CURRENT", "level.dat"], "level.dat", "Bedrock Edition"),
        (["db/CURRENT", "level.dat"], "..", "Bedrock Edition"),
        (["db/CURRENT", "level.dat"], "zip", "Bedrock Edition"),
        (["Home.mcworld"], "Home.mcworld", "Bedrock Edition"),
        (["Home.mcworld"], "", "Home.mcworld: a world of Minecraft's Bedrock Edition"),
        (["Home.mcworld", "pictures/a.png"], "..", "Home.mcworld: a world of"),
        (["Home.mcworld", "README.txt"], "zip", "Bedrock Edition"),
        (["db/CURRENT", "level.dat"], "db", "Bedrock Edition"),
        (["db/000005.ldb"], "db/000005.ldb", "Bedrock Edition"),
        (["levelname.txt", "level.dat"], "", "Bedrock Edition"),
        (["levelname.txt", "level.dat"], "levelname.txt", "Bedrock Edition"),
        (["world.mt"], "", "Luanti"),
        (["map.sqlite"], "map.sqlite", "Luanti"),
        (["region/r.0.0.b_linear"], "", "Buffered Linear"),
        (["region/r.0.0.b_linear"], "region/r.0.0.b_linear", "Buffered Linear"),
        (["region/r.0.0.b_linear", "region/r.1.0.mca"], "", "Buffered Linear"),
        (["DIM-1/region/r.0.0.b_linear"], "", "Buffered Linear"),
        (["region3d/0.0.0.3dr", "level.dat"], "", "Cubic Chunks"),
        (["backup.tar.gz"], "backup.tar.gz", "unpack it"),
    ],
)
def test_a_format_that_is_not_read_is_named(tmp_path, files, given, format):
    folder = tmp_path / "above" / "w"
    for name in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(b"\x08\0\0\0")
    path = write_zip(tmp_path / "w.zip", folder) if given == "zip" else folder / given
    for attempt in (World.open, worlds.check):
        with pytest.raises(craton.UnsupportedError, match=format):
            attempt(path)


def test_a_java_world_opens_beside_files_of_bedrock(save, tmp_path):
    (save / "levelname.txt").write_text("Home")
    path = write_zip(tmp_path / "both.zip", save, "Java/")
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("Home.mcworld", b"PK")
    assert World.open(path).count_blocks() == World.open(save).count_blocks() != {}


def test_files_of_entities_are_not_opened_as_land(save):
    shutil.copytree(save / "region", save / "entities")
    for path in (save / "entities", save / "entities/r.0.0.mca"):
        with pytest.raises(craton.UnsupportedError, match="hold no blocks"):
            worlds.check(path, repair=True)


@pytest.mark.parametrize("name", ["r.0.0.MCA", "R.0.0.Mca"])
def test_a_region_in_capitals_is_read_and_written_to(tmp_path, save, name):
    (save / "region/r.0.0.mca").rename(save / "region" / name)
    assert blocks_of(save) == {"stone", "dirt"}
    own = tmp_path / "own"
    with World.create(own, generator="void") as world:
        world.set_block(0, 0, 0, "glass")
    (own / "region/r.0.0.mca").rename(own / "region" / name)
    with World.open(own, "r+") as world:
        world.set_block(16, 0, 0, "sand")
    assert [file.name for file in (own / "region").iterdir()] == [name]
    assert blocks_of(own) == {"glass", "sand"}


def test_two_files_of_one_region_are_reported(tmp_path, save):
    worlds.convert(save, tmp_path / "own")
    for folder in (save, tmp_path / "own"):
        shutil.copy(folder / "region/r.0.0.mca", folder / "region/r.0.0.MCA")
        report = worlds.check(folder, repair=True)
        assert not report["ok"]
        assert "r.0.0.MCA: it is not read, since r.0.0.mca is" in report["damaged"][0]["message"]
    with pytest.raises(craton.UnsupportedError, match="same region"):
        blocks_of(save)
    assert blocks_of(tmp_path / "own") == {"stone", "dirt"}


def test_every_java_sample_opens_in_each_dimension_as_a_folder_and_as_a_zip(samples, tmp_path):
    opened = 0
    for expected in sorted(samples.glob("saves/*/expected.json")):
        facts = json.loads(expected.read_text())
        if facts["format"] != "anvil":
            continue
        path = write_zip(tmp_path / f"{expected.parent.name}.zip", expected.parent)
        assert worlds.check(path)["ok"]
        found = [World.open(path, dimension=name) for name in worlds.dimensions(expected.parent)]
        totals = [(len(world.chunks()), sum(world.count_blocks().values())) for world in found]
        wanted = [
            (part["chunk_count"], sum(part["block_counts"].values())) for part in facts["parts"]
        ]
        assert sorted(totals) == sorted(wanted), expected
        opened += len(found)
    assert opened >= 11


@pytest.mark.parametrize("names", [["level.dat", "region"], ["level.dat"], ["region"]])
def test_names_in_capitals_are_named_as_the_cause(tmp_path, names):
    with craton.World.create(tmp_path / "w", generator="void") as world:
        world.set_block(0, 0, 0, "stone")
    for name in names:
        (tmp_path / "w" / name).rename(tmp_path / "w" / name.upper())
    for path in (tmp_path / "w", tmp_path):
        with pytest.raises(craton.UnsupportedError, match=f"{names[0].upper()} to {names[0]}"):
            craton.World.open(path, "r+")


def test_a_world_may_be_called_region(tmp_path):
    craton.World.create(tmp_path / "Region", seed=4).close()
    assert craton.World.open(tmp_path).seed == 4
