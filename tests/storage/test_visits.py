"""One of Craton's worlds that visits Minecraft or an editor, and comes back."""

import json
import shutil
import zlib

import nbtlib
import numpy as np
import pytest

import craton
from craton import World, worlds
from support import anvil, layouts


@pytest.fixture
def folder(tmp_path):
    with World.create(tmp_path / "w", seed=5, settings={"terrain": {"sea_level": 40}}) as world:
        world.set_block(0, 200, 0, "bricks")
        world.time = 777
        craton.Game(world, distance=1).player.position = (3.5, 210, 4.5)
    return tmp_path / "w"


def level_of(folder):
    return nbtlib.load(folder / "level.dat")["Data"]


def rewrite_level_as_minecraft_does(folder, version=3955):
    tags = f"{{DataVersion: {version}, Version: {{Id: {version}}}, Player: {{XpLevel: 30}}}}"
    layouts.write_level(folder, tags)
    shutil.copy(folder / "level.dat", folder / "level.dat_old")


def build_in_section(folder, y):
    """Fills a section of chunk (0, 0) with gold."""
    chunk = anvil.read_chunk(folder, 0, 0)
    others = [section for section in chunk["sections"] if section["Y"] != y]
    gold = layouts.section(y, [layouts.entry("gold_block")])
    chunk["sections"] = nbtlib.List[nbtlib.Compound]([*others, gold])
    anvil.append_chunk(folder, 0, 0, anvil.to_bytes(chunk))


def test_it_goes_on_after_minecraft_has_rewritten_its_level(folder):
    rewrite_level_as_minecraft_does(folder)
    theirs = (folder / "level.dat").read_bytes()
    same = World.create(seed=5, settings={"terrain": {"sea_level": 40}})
    with World.open(folder, "r+") as world:
        assert (world.storage.format, world.seed, world.time) == ("craton", 5, 777)
        assert craton.Game(world, distance=1).player.position == (3.5, 210, 4.5)
        assert np.array_equal(world.blocks[900:916, :, 0:16], same.blocks[900:916, :, 0:16])
    assert (folder / "level.dat").read_bytes() == theirs
    assert worlds.check(folder)["ok"]


def test_it_goes_on_after_minecraft_26_has_moved_its_chunks(folder):
    rewrite_level_as_minecraft_does(folder, 4790)
    moved = folder / "dimensions" / "minecraft" / "overworld"
    moved.mkdir(parents=True)
    (folder / "region").rename(moved / "region")
    with World.open(folder, "r+") as world:
        assert world.get_block(0, 200, 0).name == "minecraft:bricks"
        world.set_block(0, 200, 0, "glass")
    assert not (folder / "region").exists()
    assert World.open(folder).get_block(0, 200, 0).name == "minecraft:glass"


@pytest.mark.parametrize(
    ("section", "extent"), [(17, (0, 320)), (-2, (-64, 320)), (30, (0, 496))], ids=str
)
def test_it_grows_to_hold_what_was_built_beyond_its_height(folder, section, extent):
    build_in_section(folder, section)
    same = World.create(seed=5, settings={"terrain": {"sea_level": 40}})
    for mode in ("r", "r+", "r+", "r"):
        with World.open(folder, mode) as world:
            assert (world.min_y, world.height) == extent
            assert world.count_blocks()["minecraft:gold_block"] == 4096
            assert world.get_block(0, 200, 0).name == "minecraft:bricks"
            if mode == "r+":
                world.set_block(1, 200, 0, "stone")
                beyond = np.s_[900:916, 0:256, 0:16]
                assert np.array_equal(world.blocks[beyond], same.blocks[beyond])
                assert np.array_equal(world.biomes[900:916, 0:16], same.biomes[900:916, 0:16])
    assert worlds.check(folder)["ok"]


def test_a_recording_in_a_world_that_has_grown_replays(folder, tmp_path):
    build_in_section(folder, -2)
    with World.open(folder, "r+") as world:
        game = craton.Game(world, distance=1, record=tmp_path / "a.rec")
        game.player.position = (900.5, 150, 0.5)
        game.step(200, forward=1)
        game.stop_recording()
        assert craton.Game.replay(tmp_path / "a.rec").player.position == game.player.position


def test_the_nether_and_the_end_are_minecrafts_own(folder):
    dimensions = level_of(folder)["WorldGenSettings"]["dimensions"].unpack()
    assert dimensions["minecraft:the_nether"]["generator"] == {
        "type": "minecraft:noise",
        "settings": "minecraft:nether",
        "biome_source": {"type": "minecraft:multi_noise", "preset": "minecraft:nether"},
    }
    assert dimensions["minecraft:the_end"]["generator"] == {
        "type": "minecraft:noise",
        "settings": "minecraft:end",
        "biome_source": {"type": "minecraft:the_end"},
    }
    assert not (folder / "datapacks").exists()


@pytest.mark.parametrize(
    ("min_y", "height", "declared"), [(0, 512, (-64, 576)), (-128, 256, (-128, 448))]
)
def test_a_tall_world_declares_the_height_that_its_chunks_have(tmp_path, min_y, height, declared):
    with World.create(tmp_path, generator="void", min_y=min_y, height=height) as world:
        world.set_block(0, min_y, 0, "stone")
    pack = tmp_path / "datapacks" / "craton"
    kind = json.loads((pack / "data/minecraft/dimension_type/overworld.json").read_text())
    sections = [int(section["Y"]) for section in anvil.read_chunk(tmp_path, 0, 0)["sections"]]
    assert (kind["min_y"], kind["height"]) == declared == (16 * min(sections), 16 * len(sections))
    assert json.loads((pack / "pack.mcmeta").read_text())["pack"]["pack_format"] == 48
    assert level_of(tmp_path)["DataPacks"]["Enabled"] == ["vanilla", "file/craton"]


def test_a_new_world_is_named_after_its_folder_and_a_converted_one_keeps_its_name(tmp_path):
    World.create(tmp_path / "Île 🌴", generator="void").close()
    assert craton.nbt.load(tmp_path / "Île 🌴" / "level.dat")["Data"]["LevelName"] == "Île 🌴"
    layouts.write_region(tmp_path / "theirs", {(0, 0): layouts.chunk()})
    layouts.write_level(tmp_path / "theirs", '{LevelName: "Château"}')
    worlds.convert(tmp_path / "theirs", tmp_path / "ours")
    World.open(tmp_path / "ours", "r+").close()
    assert level_of(tmp_path / "ours")["LevelName"] == "Château"


def convert_chunk_of(tmp_path, version):
    sections = [layouts.section(0, [layouts.entry("pale_oak_planks")])]
    layouts.write_region(tmp_path / "theirs", {(0, 0): layouts.chunk(0, 0, sections, version)})
    worlds.convert(tmp_path / "theirs", tmp_path / "ours")
    return level_of(tmp_path / "ours")


def test_the_level_has_the_highest_version_of_the_chunks_and_that_versions_form(tmp_path):
    level = convert_chunk_of(tmp_path, 4671)
    assert (level["DataVersion"], level["Version"]["Name"]) == (4671, "1.21.11")
    assert "SpawnX" not in level
    assert len(level["spawn"]["pos"]) == 3


def test_a_world_of_minecraft_26_is_converted_in_that_versions_layout(tmp_path):
    assert convert_chunk_of(tmp_path, 4790)["DataVersion"] == 4790
    ours = tmp_path / "ours"
    assert (ours / "dimensions/minecraft/overworld/region/r.0.0.mca").exists()
    settings = nbtlib.load(ours / "data/minecraft/world_gen_settings.dat")
    assert (settings["DataVersion"], len(settings["data"]["dimensions"])) == (4790, 3)
    assert World.open(ours).count_blocks() == {"minecraft:pale_oak_planks": 4096}


def test_newer_chunks_raise_the_release_that_minecrafts_own_level_warns_of(folder):
    rewrite_level_as_minecraft_does(folder)
    anvil.append_chunk(folder, 9, 0, anvil.to_bytes(layouts.chunk(9, version=4671)))
    World.open(folder, "r+").close()
    level = level_of(folder)
    assert (level["DataVersion"], level["Version"]["Id"]) == (3955, 4671)
    assert level["Player"]["XpLevel"] == 30


def test_a_level_that_is_lost_with_its_copy_is_written_afresh(folder):
    for name in ("level.dat", "level.dat_old"):
        (folder / name).write_text("nonsense")
    assert worlds.check(folder, repair=True)["ok"]
    assert level_of(folder)["WorldGenSettings"]["seed"] == 5


def test_reading_a_converted_world_stores_nothing_past_its_edge(tmp_path):
    convert_chunk_of(tmp_path, 3955)
    with World.open(tmp_path / "ours", "r+") as world:
        assert world.blocks[-40:40, 0, -40:40].any()
        assert world.sky_light[100, 20, 0] == 15
        world.raycast([(0, 30, 0)], [(1, 0, 0)], 500)
        craton.Game(world, distance=2).step(1)
        world.fill(np.s_[200:210, 0:5, 0:5], "air")
        world.set_block(16, 0, 0, "stone")
    assert World.open(tmp_path / "ours").chunks().tolist() == [[0, 0], [1, 0]]


def test_an_unknown_seed_stays_unknown(tmp_path):
    convert_chunk_of(tmp_path, 3955)
    assert World.open(tmp_path / "theirs").seed is None
    assert World.open(tmp_path / "ours").seed is None
    layouts.write_level(tmp_path / "theirs", "{RandomSeed: 0L}")
    assert World.open(tmp_path / "theirs").seed == 0


def build_in_place(folder):
    """Rewrites chunk (0, 0) with gold at y 288, and leaves the region's header as it is."""
    sections = [layouts.section(18, [layouts.entry("gold_block")])]
    payload = b"\2" + zlib.compress(anvil.to_bytes(layouts.chunk(0, 0, sections)), 1)
    with anvil.region_path(folder, 0, 0).open("r+b") as file:
        file.seek(anvil.location(folder, 0, 0)[0])
        file.write(len(payload).to_bytes(4, "big") + payload)


def test_it_grows_for_a_chunk_that_was_rewritten_in_place(folder):
    build_in_place(folder)
    for mode in ("r", "r+", "r"):
        with World.open(folder, mode) as world:
            assert world.get_block(0, 288, 0).name == "minecraft:gold_block"


def test_it_grows_next_time_for_a_chunk_that_was_rewritten_while_it_was_open(folder):
    with World.open(folder, "r+") as world:
        build_in_place(folder)
        with pytest.raises(craton.UnsupportedError, match="open the world again"):
            world.get_block(0, 0, 0)
        world.set_block(200, 200, 200, "stone")
    assert World.open(folder).get_block(0, 288, 0).name == "minecraft:gold_block"


SETTINGS = """GameRules: {keepInventory: "true"}, DayTime: 73001L, Time: 500000L, GameType: 0,
    Difficulty: 3b, hardcore: 1b, raining: 1b, BorderSize: 500.0d"""


@pytest.mark.parametrize(("version", "label"), [(1343, 3955), (4189, 4189)])
@pytest.mark.parametrize("player", ["", "Player: {XpLevel: 3},"])
def test_converting_carries_the_settings_under_a_version_that_has_them(
    tmp_path, version, label, player
):
    layouts.write_region(tmp_path / "theirs", {(0, 0): layouts.chunk()})
    tags = f"{{DataVersion: {version}, {player} {SETTINGS}}}"
    layouts.write_level(tmp_path / "theirs", tags)
    worlds.convert(tmp_path / "theirs", tmp_path / "ours")
    assert level_of(tmp_path / "ours")["DataVersion"] == label
    with World.open(tmp_path / "ours", "r+") as world:
        assert world.time == 28502  # an hour after dawn
        world.set_block(0, 20, 0, "golden_dandelion")
    level, settings = level_of(tmp_path / "ours"), nbtlib.parse_nbt(f"{{{SETTINGS}}}")
    assert {name: level[name] for name in settings} == settings
    assert (level["DataVersion"], level["Version"]["Id"]) == (4440 if player == "" else label, 4786)
    assert ("Player" in level) == (player != "")


def test_converting_reports_the_settings_that_it_leaves_behind(tmp_path):
    layouts.write_region(tmp_path / "theirs", {(0, 0): layouts.chunk()})
    layouts.write_level(tmp_path / "theirs", "{DayTime: 5L, GameRules: {}, DragonFight: {}}")
    assert worlds.convert(tmp_path / "theirs", tmp_path / "whole")["left_behind"] == []
    report = worlds.convert(tmp_path / "theirs", tmp_path / "ours", dimension="overworld")
    assert report["left_behind"] == ["level.dat's DragonFight"]
    report = worlds.convert(tmp_path / "theirs", tmp_path / "alpha", to="alpha")
    assert report["left_behind"] == ["level.dat's GameRules", "level.dat's DragonFight", "biomes"]
