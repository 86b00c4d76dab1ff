"""Converting a whole save: its dimensions, entities, players, settings and other files."""

import json
import os
import shutil
import stat

import nbtlib
import pytest
from nbtlib import parse_nbt

import craton
from craton import World, worlds
from craton._commands.world import main
from support import REPOSITORY, anvil, contents, layouts
from support.disk import WORST_CRASHES, Disk
from support.layouts import chunk, entry, section, write_level, write_region
from support.saves import count_entities, count_items, count_points, records_in, write_side

UUID = "00000001-0000-0002-0000-000300000004"
ENTITIES = """{DataVersion: 3465, Position: [I; 0, 0], Entities: [{id: "minecraft:cow"},
    {id: "minecraft:pig", Passengers: [{id: "minecraft:zombie"}]}]}"""
POINTS = """{DataVersion: 3465,
    Sections: {"0": {Valid: 1b, Records: [{type: "minecraft:home", pos: [I; 1, 2, 3]}]}}}"""
NONSENSE = b"\0\0\0\x09\2nonsense"


def floor(block, cx=0, **options):
    return chunk(cx, sections=[section(0, [entry(block)])], **options)


def write_file(path, data=b"data"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def write_player(path, snbt):
    path.parent.mkdir(parents=True, exist_ok=True)
    nbtlib.File(parse_nbt(snbt)).save(path, gzipped=True)


def blocks_of(folder, dimension=None):
    with World.open(folder, dimension=dimension) as world:
        return {name.removeprefix("minecraft:") for name in world.count_blocks()}


def level_of(folder):
    return nbtlib.load(folder / "level.dat")["Data"]


PLACES = {
    "overworld": "",
    "DIM7": "DIM7",
    "nether": "DIM-1",
    "pack:sky/high": "dimensions/pack/sky/high",
}
GROUND = {"overworld": "stone", "DIM7": "dirt", "nether": "netherrack", "pack:sky/high": "glass"}
OTHER_FILES = [
    ".hidden",
    "DIM-1/data/raids.dat",
    "DIM1/data/raids_end.dat",
    "advancements/a.json",
    "data/map_0.dat",
    "icon.png",
    "plugins/shop/config.yml",
    "region/notes.txt",
]


@pytest.fixture
def save(tmp_path):
    folder = tmp_path / "save"
    for name, place in PLACES.items():
        write_region(folder / place, {(0, 0): floor(GROUND[name], version=3465)})
        write_side(folder / place / "entities", {(0, 0): parse_nbt(ENTITIES)})
        write_side(folder / place / "poi", {(0, 0): parse_nbt(POINTS)})
    write_level(folder, '{DataVersion: 3465, LevelName: "Home", DayTime: 18000L, Mine: 5}')
    write_player(folder / f"playerdata/{UUID}.dat", "{DataVersion: 3465, XpLevel: 7}")
    for name in [*OTHER_FILES, "session.lock", "level.dat_new"]:
        write_file(folder / name, name.encode())
    (folder / "stats").mkdir()
    return folder


@pytest.mark.parametrize("is_zipped", [False, True])
def test_everything_is_carried_and_carried_again(save, tmp_path, is_zipped):
    before = contents(save)
    source = layouts.write_zip(tmp_path / "a.zip", save, "Home/") if is_zipped else save
    for target in (tmp_path / "once", tmp_path / "twice"):
        report = worlds.convert(source, target)
        counts = {"chunks": 1, "block_entities": 0, "entities": 3, "points_of_interest": 1}
        assert list(report["dimensions"]) == list(PLACES) == worlds.dimensions(target)
        for name, place in PLACES.items():
            assert report["dimensions"][name].items() >= counts.items()
            assert blocks_of(target, name) == {GROUND[name]}
            assert World.open(target, dimension=name).storage.format == "craton"
            assert World.open(target, dimension=name).time == 18000  # midnight
            for side in ("entities", "poi"):
                assert records_in(target / place / side) == records_in(save / place / side)
        assert (report["chunks"], report["entities"], report["players"]) == (4, 12, 1)
        assert (report["left_behind"], report["damaged"]) == ([], [])
        assert not any(report["dropped"].values())
        for name in [*OTHER_FILES, f"playerdata/{UUID}.dat"]:
            assert (target / name).read_bytes() == (save / name).read_bytes()
        assert (target / "stats").is_dir() != is_zipped
        assert not (target / "level.dat_new").exists()
        assert (level_of(target)["Mine"], level_of(target)["LevelName"]) == (5, "Home")
        assert worlds.check(target)["ok"]
        source = target
    assert contents(save) == before


def test_one_dimension_takes_its_entities_and_reports_the_rest(save, tmp_path):
    report = worlds.convert(save, tmp_path / "new", dimension="nether")
    assert blocks_of(tmp_path / "new") == {"netherrack"}
    for side in ("entities", "poi"):
        assert records_in(tmp_path / "new" / side) == records_in(save / "DIM-1" / side)
    assert (list(report["dimensions"]), report["entities"], report["players"]) == (["nether"], 3, 0)
    others = [f"the dimension {name}" for name in PLACES if name != "nether"]
    files = [".hidden", "DIM1/", "advancements/", "data/", "icon.png", "playerdata/", "plugins/"]
    assert report["left_behind"] == ["level.dat's Mine", *others, *files, "DIM-1/data/"]
    assert not (tmp_path / "new/playerdata").exists()


def test_alpha_reports_the_entities_and_points_that_it_drops(save, tmp_path):
    report = worlds.convert(save, tmp_path / "old", to="alpha")
    assert (report["entities"], report["points_of_interest"]) == (0, 0)
    assert (report["dropped"]["entities"], report["dropped"]["points_of_interest"]) == (3, 1)
    assert {"the dimension nether", "playerdata/", "poi/", "biomes"} <= set(report["left_behind"])


def test_the_command_says_what_each_dimension_carried(save, tmp_path, capsys):
    assert main(["convert", str(save), str(tmp_path / "new")]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert "nether: chunks 1, block entities 0, entities 3, points of interest 1" in lines
    assert lines[-1] == "carried 1 player, and copied 9 files unchanged"


def test_bukkits_three_folders_become_one_save(tmp_path):
    server, new = tmp_path / "server", tmp_path / "new"
    parts = {"world": ("", "stone"), "world_nether": ("DIM-1", "netherrack")}
    for name, (place, block) in (parts | {"world_the_end": ("DIM1", "end_stone")}).items():
        killed = int(name == "world_the_end")
        write_level(
            server / name, f"{{DataVersion: 3955, DragonFight: {{DragonKilled: {killed}b}}}}"
        )
        write_region(server / name / place, {(0, 0): floor(block)})
        write_side(server / name / place / "entities", {(0, 0): parse_nbt(ENTITIES)})
        write_file(server / name / "uid.dat", name.encode())
    write_file(server / "world_nether/DIM-1/data/raids.dat", b"the Nether's")
    write_file(server / "world_nether/data/raids.dat", b"unused")
    report = worlds.convert(server, new)
    assert (blocks_of(new, "nether"), blocks_of(new, "end")) == ({"netherrack"}, {"end_stone"})
    assert count_entities(new / "DIM1").total() == 3
    assert level_of(new)["DragonFight"]["DragonKilled"] == 1
    assert (new / "DIM-1/uid.dat").read_text() == "world_nether"
    assert (new / "DIM-1/data/raids.dat").read_text() == "the Nether's"
    assert report["left_behind"] == [str(server / "world_nether/data/raids.dat")]
    original = (server / "world_the_end/level.dat").read_bytes()
    assert (new / "DIM1/level.dat_original").read_bytes() == original

    for source, target in [(server / "world_nether", "alone"), (tmp_path / "alone", "again")]:
        worlds.convert(source, tmp_path / target)
        assert (
            blocks_of(tmp_path / target) == blocks_of(tmp_path / target, "nether") == {"netherrack"}
        )


@pytest.mark.parametrize(
    ("label", "nether"), [(4790, "dimensions/minecraft/the_nether"), (4671, "DIM-1")]
)
def test_the_layout_is_that_of_the_levels_version(tmp_path, label, nether):
    old, new = tmp_path / "old", tmp_path / "new"
    overworld = "dimensions/minecraft/overworld" if label == 4790 else ""
    write_level(old, f"{{DataVersion: {label}}}")
    write_region(old / overworld, {(0, 0): floor("stone", version=4790)})
    write_region(old / nether, {(0, 0): floor("netherrack", version=4790)})
    files = [f"{nether}/data/minecraft/raids.dat", "data/minecraft/world_gen_settings.dat"]
    for name in files:
        write_player(old / name, "{DataVersion: 4790, data: {seed: 9L}}")
    worlds.convert(old, new)
    assert (new / overworld / "region/r.0.0.mca").exists()
    assert (new / nether / "region/r.0.0.mca").exists()
    assert [(new / name).read_bytes() for name in files] == [
        (old / name).read_bytes() for name in files
    ]
    assert (level_of(new)["DataVersion"], level_of(new)["Version"]["Id"]) == (label, 4790)


def test_the_level_has_the_highest_version_of_any_dimension(save, tmp_path):
    write_region(save / "DIM-1", {(0, 0): floor("netherrack", version=4189)})
    worlds.convert(save, tmp_path / "new")
    assert level_of(tmp_path / "new")["DataVersion"] == 4189


def test_a_save_of_changes_brings_the_rest_of_its_original(tmp_path):
    shutil.copytree(REPOSITORY / "tests/storage/fixtures/format-1-changes", tmp_path / "f")
    save, original = tmp_path / "f/save", tmp_path / "f/original"
    # Format 1 stored a changed chunk without the entities inside the original's.
    (changed, *_), pig = records_in(save / "region"), parse_nbt('[{id: "minecraft:pig"}]')
    old_chunk = layouts.wrapped_chunk([], 1343, *changed, Entities=pig)
    anvil.append_chunk(original, *changed, anvil.to_bytes(old_chunk))
    write_region(original / "DIM-1", {(0, 0): floor("netherrack")})
    write_file(original / "data/map_0.dat")
    worlds.relink(save, original, force=True)
    report = worlds.convert(save, tmp_path / "new")
    assert World.open(tmp_path / "new").count_blocks() == World.open(save).count_blocks()
    assert World.open(tmp_path / "new").storage.source is None
    assert count_entities(tmp_path / "new") == {"minecraft:pig": 1}
    assert blocks_of(tmp_path / "new", "nether") == {"netherrack"}
    assert (report["entities"], report["files"], report["left_behind"]) == (1, 1, [])


@pytest.mark.parametrize(
    "name", ["entities/r.0.0.mca", "DIM-1/poi/r.0.0.mca", f"playerdata/{UUID}.dat"]
)
def test_a_damaged_file_stops_it_unless_it_is_lossy(save, tmp_path, capsys, name):
    if name.endswith(".dat"):
        write_file(save / name, b"nonsense")
    else:
        write_side((save / name).parent, {(0, 0): NONSENSE, (1, 0): parse_nbt(ENTITIES)})
    assert main(["convert", str(save), str(tmp_path / "new")]) == 1
    complaint = capsys.readouterr().err
    assert (name in complaint, "--lossy" in complaint, os.listdir(tmp_path)) == (
        True,
        True,
        ["save"],
    )
    report = worlds.convert(save, tmp_path / "new", lossy=True)
    assert [fault["file"] for fault in report["damaged"]] == [str(save / name)]
    assert worlds.check(tmp_path / "new")["ok"]
    if name.endswith(".mca"):
        assert list(records_in((tmp_path / "new" / name).parent)) == [(1, 0)]


def test_records_of_any_compression_or_stated_length_are_carried(save, tmp_path):
    root = parse_nbt(ENTITIES)
    short = layouts.record(root)
    records = {(kind, 0): layouts.record(root, kind) for kind in layouts.COMPRESSORS}
    records[5, 0] = (len(short) - 5).to_bytes(4, "big") + short[4:]
    write_side(save / "entities", records)
    worlds.convert(save, tmp_path / "new")
    assert records_in(tmp_path / "new/entities") == dict.fromkeys(records, anvil.to_bytes(root))


def test_a_finished_and_lit_chunk_of_today_is_copied_as_it_is(tmp_path):
    lit = {"isLightOn": nbtlib.Byte(1)}
    chunks = {
        (0, 0): floor("stone", 0, version=4189, **lit),
        (1, 0): floor("stone", 1, version=4189),
        (2, 0): floor("stone", 2, version=3465, **lit),
        (4, 0): layouts.record(floor("stone", 4, **lit), compression=3),
        (3, 0): floor("stone", 3, Status=nbtlib.String("minecraft:features"), **lit),
    }
    write_region(tmp_path / "old", chunks)
    report = worlds.convert(tmp_path / "old", tmp_path / "new")
    assert (report["chunks"], report["dropped"]["unfinished_chunks"]) == (4, 1)
    new = records_in(tmp_path / "new/region")
    assert [at for at in new if b"CratonSavedAt" not in new[at]] == [(0, 0), (4, 0)]
    assert new[0, 0] == anvil.to_bytes(chunks[0, 0])
    assert new[4, 0] == chunks[4, 0][5:]
    assert level_of(tmp_path / "new")["DataVersion"] == 4189
    assert World.open(tmp_path / "new").count_blocks() == {"minecraft:stone": 4 * 4096}

    chunks[0, 0]["sections"][0]["block_states"]["palette"].append(entry("dirt"))
    write_region(tmp_path / "old", chunks)
    with pytest.raises(craton.DamagedError, match=r"chunk \(0, 0\)"):
        worlds.convert(tmp_path / "old", tmp_path / "refused")


def test_links_out_of_the_save_are_followed_only_to_dimensions_and_players(save, tmp_path):
    write_file(tmp_path / "secret/key")
    for name in ("DIM-1", "playerdata", "entities"):
        (save / name).rename(tmp_path / name)
        (save / name).symlink_to(tmp_path / name)
    links = {"key": "../secret/key", "keys": "../secret", "loop": ".", "gone": "nowhere"}
    for name, destination in (links | {"copy.png": "icon.png"}).items():
        (save / name).symlink_to(destination)
    write_file(tmp_path / "playerdata/private.txt")
    os.mkfifo(save / "pipe")
    new = tmp_path / "new"
    report = worlds.convert(save, new)
    left = [f"{name} (a link)" for name in [*links, "playerdata/private.txt"]]
    assert sorted(report["left_behind"]) == sorted([*left, "pipe (not a file)"])
    assert (report["players"], report["entities"]) == (1, 12)
    assert (new / "copy.png").read_text() == "icon.png"
    assert (new / "DIM-1/data/raids.dat").exists()
    assert not any(path.is_symlink() for path in new.rglob("*"))


def test_a_file_keeps_its_time_and_stays_private(save, tmp_path):
    write_file(save / "secret.yml", os.urandom(200_000))
    (save / "secret.yml").chmod(0o400)
    os.utime(save / "secret.yml", (5, 5))
    worlds.convert(save, tmp_path / "new")
    copy = tmp_path / "new/secret.yml"
    assert (stat.S_IMODE(copy.stat().st_mode), copy.stat().st_mtime) == (0o600, 5)
    assert copy.read_bytes() == (save / "secret.yml").read_bytes()


def test_a_target_inside_the_source_does_not_copy_itself(save, tmp_path):
    worlds.convert(save, tmp_path / "outside")
    worlds.convert(save, save / "backups/new")
    names = [
        {path.relative_to(folder) for path in folder.rglob("*")}
        for folder in (tmp_path / "outside", save / "backups/new")
    ]
    assert names[0] == names[1]


def test_the_other_files_beside_loose_regions_are_no_part_of_the_save(tmp_path):
    write_region(tmp_path, {(0, 0): chunk()}).parent.rename(tmp_path / "Downloads")
    write_file(tmp_path / "Downloads/taxes/2026.pdf")
    report = worlds.convert(tmp_path / "Downloads", tmp_path / "new")
    assert (report["chunks"], report["files"], report["left_behind"]) == (1, 0, ["taxes/"])


def test_an_unread_copy_of_a_dimension_does_not_mix_with_the_converted_one(save, tmp_path):
    write_region(save / "dimensions/minecraft/the_nether", {(40, 0): floor("basalt", 40)})
    report = worlds.convert(save, tmp_path / "new")
    assert blocks_of(tmp_path / "new", "nether") == blocks_of(save, "nether") == {"basalt"}
    assert "DIM-1/region/r.0.0.mca" in report["left_behind"]


def test_a_crash_leaves_the_target_whole_or_missing(save, tmp_path):
    (tmp_path / "disk").mkdir()
    images = []

    def note_images(call=None):
        for choose in WORST_CRASHES[:3] if call is None or call.name == "sync" else []:
            files = disk.tree.files_after_crash(choose).items()
            images.append({path: data for path, data in files if path.startswith("/new/")})

    with Disk(tmp_path / "disk", note_images) as disk:
        worlds.convert(save, tmp_path / "disk/new")
    note_images()
    files = (path for path in (tmp_path / "disk/new").rglob("*") if path.is_file())
    whole = {f"/{path.relative_to(tmp_path / 'disk')}": path.read_bytes() for path in files}
    assert images[-3:] == [whole] * 3
    assert all(image in ({}, whole) for image in images)


# The level's settings.


def converted_level(tmp_path, snbt, **beside):
    write_region(tmp_path / "old", {(0, 0): chunk()})
    write_level(tmp_path / "old", snbt, **beside)
    report = worlds.convert(tmp_path / "old", tmp_path / "new")
    World.open(tmp_path / "new", "r+").close()
    return level_of(tmp_path / "new").unpack(json=True), report


def test_an_old_level_takes_the_form_of_its_new_label(tmp_path):
    level, report = converted_level(
        tmp_path,
        f"""{{DataVersion: 1976, RandomSeed: 5L, generatorName: "largeBiomes", MapFeatures: 0b,
        WanderingTraderId: "{UUID}", CustomBossEvents: {{"a:b": {{Players: [{{M: 1L, L: 2L}}]}}}},
        DimensionData: {{"1": {{DragonFight: {{DragonUUIDMost: 3L, DragonUUIDLeast: 4L,
            ExitPortalLocation: {{X: 0, Y: 63, Z: 1}}}}}}}},
        DataPacks: {{Enabled: ["vanilla", "update_1_20"], Disabled: ["file/off"]}}}}""",
        FML=parse_nbt("{mods: 2}"),
    )
    assert (level["DataVersion"], report["left_behind"]) == (3955, [])
    assert level["DragonFight"] == {"Dragon": [0, 3, 0, 4], "ExitPortalLocation": [0, 63, 1]}
    assert level["WanderingTraderId"] == [1, 2, 3, 4]
    assert level["CustomBossEvents"]["a:b"]["Players"] == [[0, 1, 0, 2]]
    assert level["DataPacks"] == {"Enabled": ["vanilla"], "Disabled": ["file/off"]}
    settings = level["WorldGenSettings"]
    assert (settings["seed"], settings["generate_features"]) == (5, 0)
    generator = settings["dimensions"]["minecraft:overworld"]["generator"]
    assert generator["settings"] == "minecraft:large_biomes"
    assert not {"RandomSeed", "generatorName", "MapFeatures", "DimensionData"} & level.keys()
    assert nbtlib.load(tmp_path / "new/level.dat")["FML"]["mods"] == 2
    original = nbtlib.load(tmp_path / "new/level.dat_original")
    assert original == nbtlib.load(tmp_path / "old/level.dat")


def test_the_original_level_does_not_replace_a_file_of_that_name(tmp_path):
    write_file(tmp_path / "old/level.dat_original", b"mine")
    converted_level(tmp_path, "{DataVersion: 1343}")
    assert (tmp_path / "new/level.dat_original").read_bytes() == b"mine"
    assert nbtlib.load(tmp_path / "new/level.dat_original2")["Data"]["DataVersion"] == 1343


def overworld_with(generator, kind='"minecraft:overworld"'):
    dimension = f"{{type: {kind}, generator: {generator}}}"
    return f'WorldGenSettings: {{seed: 1L, dimensions: {{"minecraft:overworld": {dimension}}}}}'


LAYERS = '[{block: "bedrock", height: 1}, {block: "minecraft:grass_path", height: 2}]'
OLD_FLAT = 'RandomSeed: 1L, generatorName: "flat", generatorOptions: '


@pytest.mark.parametrize(
    ("tags", "layers", "biome", "sets"),
    [
        (f'{OLD_FLAT} ""', "bedrock 1 dirt 2 grass_block 1", "plains", ["villages"]),
        (f'{OLD_FLAT} "2;7,3x1:1,9;6;"', "bedrock 1 granite 3 water 1", "swamp", []),
        (
            f'{OLD_FLAT} "3;minecraft:wool:14,5*minecraft:water;2;mineshaft(chance=0.1),lake"',
            "red_wool 1 minecraft:water 5",
            "desert",
            ["mineshafts"],
        ),
        (
            f'DataVersion: 1976, {OLD_FLAT} {{layers: {LAYERS}, biome: "minecraft:mountains",'
            "structures: {village: {}}}",
            "bedrock 1 dirt_path 2",
            "windswept_hills",
            ["villages"],
        ),
        (
            "DataVersion: 2586, "
            + overworld_with(f"""{{type: "minecraft:flat", settings: {{layers: {LAYERS},
                biome: "minecraft:plains",
                structures: {{stronghold: {{}}, structures: {{"minecraft:igloo": {{}}}}}}}}}}"""),
            "bedrock 1 dirt_path 2",
            "plains",
            ["strongholds", "igloos"],
        ),
    ],
    ids=["default", "1.7", "1.12", "1.14", "1.16"],
)
def test_a_flat_world_stays_flat(tmp_path, tags, layers, biome, sets):
    level, _ = converted_level(tmp_path, f"{{{tags}}}")
    flat = level["WorldGenSettings"]["dimensions"]["minecraft:overworld"]["generator"]["settings"]
    found = " ".join(f"{layer['block']} {layer['height']}" for layer in flat["layers"])
    assert found.replace("minecraft:", "") == layers.replace("minecraft:", "")
    assert flat["biome"] == f"minecraft:{biome}"
    assert flat["structure_overrides"] == [f"minecraft:{name}" for name in sets]
    assert "structures" not in flat


def test_what_has_no_newer_form_is_replaced_and_reported(tmp_path):
    tags = overworld_with('{type: "minecraft:noise", settings: {sea_level: 1}}', "{height: 256}")
    level, report = converted_level(tmp_path, f"{{DataVersion: 2586, {tags}}}")
    overworld = level["WorldGenSettings"]["dimensions"]["minecraft:overworld"]
    assert overworld["type"] == "minecraft:overworld"
    assert overworld["generator"]["settings"]["layers"] == [{"block": "minecraft:air", "height": 1}]
    assert report["left_behind"] == [
        f"level.dat's {name} of minecraft:overworld" for name in ("dimension type", "generator")
    ]


def test_a_recent_level_keeps_every_tag_and_its_own_height_pack(tmp_path):
    tags = """Player: {XpLevel: 3}, spawn: {pos: [I; 1, 2, 3], yaw: 90f, dimension: "a:b"},
        DataPacks: {Enabled: ["vanilla", "file/tall"]}, WorldGenSettings: {seed: 1L, dimensions:
        {"minecraft:the_nether": {generator: {type: "minecraft:flat"}}}}"""
    kind = tmp_path / "old/datapacks/tall/data/minecraft/dimension_type/overworld.json"
    write_file(kind, json.dumps({"min_y": -128, "height": 512}).encode())
    level, report = converted_level(tmp_path, f"{{DataVersion: 4671, {tags}}}")
    wanted = parse_nbt(f"{{{tags}}}").unpack(json=True)
    assert ({name: level[name] for name in wanted}, report["players"]) == (wanted, 1)
    assert os.listdir(tmp_path / "new/datapacks") == ["tall"]
    assert World.open(tmp_path / "new").min_y == -128


@pytest.mark.parametrize(
    ("uuid", "upgraded"), [("", None), ("UUIDMost: 4294967298L, UUIDLeast: 12884901892L,", 4)]
)
def test_the_single_player_is_upgraded_in_the_level_for_any_account(tmp_path, uuid, upgraded):
    player = f"""{{{uuid} Dimension: -1, XpLevel: 7, Pos: [1d, 2d, 3d],
        Inventory: [{{Slot: 100b, id: 35s, Damage: 14s, Count: 3b}}],
        EnderItems: [{{Slot: 2b, id: 264s, Count: 5b}}], ActiveEffects: [{{Id: 1b, Duration: 9}}],
        ShoulderEntityLeft: {{id: "minecraft:parrot", UUIDMost: 1L, UUIDLeast: 2L}},
        Riding: {{id: "Pig", UUIDMost: 5L, UUIDLeast: 6L}}}}"""
    level, report = converted_level(tmp_path, f"{{Player: {player}}}")
    player = level["Player"]
    assert (report["players"], len(World.open(tmp_path / "new").players()["x"])) == (1, 1)
    assert player.pop("UUID", [None])[-1] == upgraded
    assert player == {
        "DataVersion": 3955,
        "Dimension": "minecraft:the_nether",
        "XpLevel": 7,
        "Pos": [1, 2, 3],
        "Inventory": [{"Slot": 100, "id": "minecraft:red_wool", "count": 3}],
        "EnderItems": [{"Slot": 2, "id": "minecraft:diamond", "count": 5}],
        "active_effects": [{"id": "minecraft:speed", "duration": 9}],
        "ShoulderEntityLeft": {"id": "minecraft:parrot", "UUID": [0, 1, 0, 2]},
        "RootVehicle": {
            "Entity": {"id": "minecraft:pig", "UUID": [0, 5, 0, 6]},
            "Attach": [0, 5, 0, 6],
        },
    }


def test_the_levels_player_does_not_replace_one_that_a_server_has_saved_since(tmp_path):
    write_player(tmp_path / f"old/playerdata/{UUID}.dat", "{XpLevel: 30}")
    level, report = converted_level(tmp_path, "{Player: {UUID: [I; 1, 2, 3, 4], XpLevel: 1}}")
    stored = nbtlib.load(tmp_path / f"new/playerdata/{UUID}.dat")
    assert (stored["XpLevel"], level["Player"]["XpLevel"], report["players"]) == (30, 1, 1)


@pytest.mark.parametrize(
    ("tags", "settings"),
    [("", [0, 0, 2]), ("GameType: 1", [1, 1, 2]), ("allowCommands: 1b, Difficulty: 0b", [0, 1, 0])],
)
def test_settings_that_an_old_level_lacks_are_those_that_minecraft_assumes(
    tmp_path, tags, settings
):
    level, _ = converted_level(tmp_path, f"{{{tags}}}")
    assert [level[name] for name in ("GameType", "allowCommands", "Difficulty")] == settings


@pytest.mark.parametrize("has_level", [False, True])
def test_data_packs_that_no_list_names_stay_enabled(tmp_path, has_level):
    old, new = tmp_path / "old", tmp_path / "new"
    write_region(old, {(0, 0): chunk()})
    if has_level:
        write_level(old, "{DataVersion: 3955}")
    kind = old / "datapacks/tall/data/minecraft/dimension_type/overworld.json"
    write_file(kind, json.dumps({"min_y": -128, "height": 512}).encode())
    write_file(old / "datapacks/README.txt")
    worlds.convert(old, new)
    World.open(new, "r+").close()
    assert level_of(new)["DataPacks"]["Enabled"] == ["vanilla", "file/tall"]
    assert sorted(os.listdir(new / "datapacks")) == ["README.txt", "tall"]


def test_a_disabled_data_pack_stays_disabled_beside_the_height_pack(tmp_path):
    write_region(tmp_path / "old", {(0, 0): chunk(sections=[section(30, [entry("stone")])])})
    write_level(tmp_path / "old", '{DataPacks: {Enabled: ["vanilla"], Disabled: ["file/off"]}}')
    worlds.convert(tmp_path / "old", tmp_path / "new")
    assert level_of(tmp_path / "new")["DataPacks"].unpack() == {
        "Enabled": ["vanilla", "file/craton"],
        "Disabled": ["file/off"],
    }


def test_a_missing_pack_is_warned_of_and_stays_on_the_list(tmp_path):
    write_file(tmp_path / "pack/pack.mcmeta", b'{"pack": {"pack_format": 34}}')
    World.create(tmp_path / "old", generator="void", packs=[tmp_path / "pack"]).close()
    (tmp_path / "pack").rename(tmp_path / "away")
    with pytest.warns(craton.PackWarning, match="which is missing") as caught:
        worlds.convert(tmp_path / "old", tmp_path / "new")
    assert [warning.filename for warning in caught] == [__file__]
    (tmp_path / "away").rename(tmp_path / "pack")
    assert list(World.open(tmp_path / "new").storage.packs) == [tmp_path / "pack"]


# What lay inside old chunks.


def test_an_old_chunks_structures_take_todays_form(tmp_path):
    tags = parse_nbt("""{Status: "full", InhabitedTime: 77L, Structures: {
        Starts: {Igloo: {id: "INVALID"},
            Mineshaft: {id: "Mineshaft",
                Children: [{id: "MSRoom", MST: 1, BB: [I; 0, 1, 2, 3, 4, 5]}]},
            Village: {id: "Village", Children: [{id: "minecraft:nvi",
                pool_element: {location: "minecraft:village/snowy/town_centers/a"}}]}},
        References: {EndCity: [L; 5L], Fortress: [L;], Ocean_Ruin: [L; 6L], "a:B": [L; 7L]}}}""")
    write_region(tmp_path / "old", {(0, 0): layouts.wrapped_chunk([], 1976, **tags)})
    worlds.convert(tmp_path / "old", tmp_path / "new")
    saved = anvil.read_chunk(tmp_path / "new", 0, 0).unpack(json=True)
    starts = saved["structures"]["starts"]
    assert {name: (start["id"], start["Children"][0]["id"]) for name, start in starts.items()} == {
        "minecraft:mineshaft_mesa": ("minecraft:mineshaft_mesa", "minecraft:msroom"),
        "minecraft:village_snowy": ("minecraft:village_snowy", "minecraft:jigsaw"),
    }
    assert saved["structures"]["References"] == {
        "minecraft:end_city": [5],
        "minecraft:ocean_ruin_cold": [6],
        "minecraft:ocean_ruin_warm": [6],
        "a:B": [7],
    }
    for name in ("old", "new"):
        world = World.open(tmp_path / name)
        table = world.structures()
        assert (list(table["id"]), list(table["z1"])) == (["minecraft:mineshaft_mesa"], [6])
        assert list(world.chunk_info()["inhabited_time"]) == [77]


# Real saves.

SAMPLES = ["forge-1.12.2", "java-1.12.2-village", "java-1.17.1-tall", "java-1.19.4-village"]
SAMPLES += ["java-26.1", "paper-1.20-split"]
RENAMED = {"minecraft:grass": "minecraft:short_grass", "minecraft:scute": "minecraft:turtle_scute"}


def folder_of(save, dimension):
    if (save / "dimensions").exists():
        prefix = "" if dimension == "overworld" else "the_"
        return save / f"dimensions/minecraft/{prefix}{dimension}"
    return save / {"overworld": "", "nether": "DIM-1", "end": "DIM1"}.get(dimension, dimension)


@pytest.mark.integration
@pytest.mark.parametrize("name", SAMPLES)
def test_an_independent_reader_finds_a_real_save_whole(samples, tmp_path, name):
    source = samples / "saves" / name
    expected = json.loads((source / "expected.json").read_text())
    for target in (tmp_path / "once", tmp_path / "twice"):
        report = worlds.convert(source, target)
        assert report["dimensions"].keys() == {part["name"] for part in expected["parts"]}
        for part in expected["parts"]:
            folder, counts = folder_of(target, part["name"]), report["dimensions"][part["name"]]
            assert len(records_in(folder / "region")) == part["chunk_count"] == counts["chunks"]
            assert count_entities(folder) == part["entities"]
            assert count_points(folder) == (part["poi"] or {})
            assert counts["entities"] == sum(part["entities"].values())
            assert counts["points_of_interest"] == sum((part["poi"] or {}).values())
            items = part["container_items"]
            if max(part["versions"]) > 1343:
                assert count_items(folder) == {RENAMED.get(id, id): n for id, n in items.items()}
            else:  # one name then is many now
                assert count_items(folder).total() == sum(items.values())
        players = [nbtlib.load(file) for file in target.glob("playerdata/*.dat")]
        places = {tuple(player["pos"]) for player in expected["players"]}
        assert {tuple(player["Pos"].unpack()) for player in players} == places
        assert report["players"] == len(places)
        source = target


@pytest.mark.integration
def test_a_bedrock_world_is_refused(samples, tmp_path):
    for world in (samples / "saves/bedrock").glob("*/db"):
        with pytest.raises(craton.UnsupportedError, match="Bedrock Edition"):
            worlds.convert(world.parent, tmp_path / "new")
    assert (world.name, os.listdir(tmp_path)) == ("db", [])
