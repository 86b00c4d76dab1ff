"""Where files are found: folders and zips, stacks, overlays, filters and old names."""

import pytest

import craton
from support.packs import (
    BLUE,
    GREEN,
    MODEL,
    PLACEHOLDER,
    RED,
    colour_of,
    cube_block,
    mesh_of,
    probe_world,
    textures_of,
    world_with,
    write_pack,
)

STONE = "assets/minecraft/textures/block/stone.png"
OLD_PACK = {"pack.mcmeta": {"pack": {"pack_format": 3}}}


def open_pack(path):
    return craton.World.create(generator="void", height=16, packs=[path])


@pytest.mark.parametrize("name", ["pack", "pack.zip"])
@pytest.mark.parametrize("wrapper", ["", "My Pack (v2)/", "dist/main/"])
def test_a_pack_is_a_folder_or_a_zip_and_may_be_wrapped(tmp_path, name, wrapper):
    files = {wrapper + path: content for path, content in cube_block("probe", GREEN).items()}
    world = open_pack(write_pack(tmp_path / name, files | {"__MACOSX/assets/._junk": b"x"}))
    assert world.pack_findings() == []
    assert colour_of(world, "test:probe") == GREEN[:3]


def test_a_zip_from_windows_has_backslashes(tmp_path):
    world = open_pack(write_pack(tmp_path / "pack.zip", {STONE.replace("/", "\\"): RED}))
    assert colour_of(world, "stone") == RED[:3]


def test_a_later_pack_wins_file_by_file(tmp_path):
    clay = STONE.replace("stone", "clay")
    world = world_with(tmp_path, {STONE: GREEN, clay: BLUE}, {STONE: RED})
    assert (colour_of(world, "stone"), colour_of(world, "clay")) == (RED[:3], BLUE[:3])


def test_a_lower_packs_model_takes_a_higher_packs_parent(tmp_path):
    top = {"from": [0, 0, 0], "to": [16, 16, 16], "faces": {"up": {"texture": "#all"}}}
    higher = {"assets/minecraft/models/block/cube_all.json": {"elements": [top]}}
    world = world_with(tmp_path, cube_block("probe", RED, "opaque: false"), higher)
    assert mesh_of(world, "test:probe").quad_count == 1


@pytest.mark.parametrize("name", ["test:block//probe", "test:./block/probe", "Test:Block\\Probe"])
def test_an_untidy_name_is_found(tmp_path, name):
    world = probe_world(tmp_path, {MODEL: {"parent": "block/cube_all", "textures": {"all": name}}})
    assert textures_of(world, "test:probe") == {"test:block/probe"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_json_as_people_save_it_reads_the_same(tmp_path, encoding):
    text = '// café\r\n{"parent": "x", "parent": "block/cube_all", /* c */\r\n'
    text += '\t"textures": {"all": "block/sand",},}\r\n'
    world = probe_world(tmp_path, {MODEL: text.encode(encoding)})
    assert textures_of(world, "test:probe") == {"minecraft:block/sand"}
    assert world.pack_findings() == []


@pytest.mark.parametrize(
    ("encoding", "is_used"),
    [("utf-16", False), ("utf-16-be", False), ("utf-32", False), ("latin-1", True)],
)
def test_json_that_is_not_utf8_is_named(tmp_path, encoding, is_used):
    text = '{"credit": "café", "parent": "block/cube_all", "textures": {"all": "block/sand"}}'
    world = probe_world(tmp_path, {MODEL: text.encode(encoding)})
    (finding,) = (found for found in world.pack_findings() if str(found.file).endswith(MODEL))
    assert finding.message == "it is not UTF-8 text; save it as UTF-8"
    assert (textures_of(world, "test:probe") == {"minecraft:block/sand"}) == is_used


@pytest.mark.parametrize(
    ("pack", "formats", "applies"),
    [
        ({"pack_format": 34}, {"formats": 34}, True),
        ({"pack_format": 34}, {"formats": 35}, False),
        ({"pack_format": 18, "supported_formats": [18, 46]}, {"formats": [30, 40]}, True),
        ({"pack_format": 18, "supported_formats": [18, 46]}, {"formats": [42, 46]}, False),
        ({"pack_format": 34}, {"formats": {"min_inclusive": 20, "max_inclusive": 34}}, True),
        (
            {"min_format": [69, 0], "max_format": 75},
            {"min_format": 69, "max_format": [70, 1]},
            True,
        ),
        ({"min_format": [69, 0], "max_format": 75}, {"min_format": 75, "max_format": 75}, False),
    ],
)
def test_an_overlay_applies_within_its_formats(tmp_path, pack, formats, applies):
    entries = [{"directory": "first", "formats": [0, 99]}, {"directory": "second"} | formats]
    description = {"description": {"text": "a text component"}}
    files = {"pack.mcmeta": {"pack": pack | description, "overlays": {"entries": entries}}}
    files |= {STONE: RED, f"first/{STONE}": GREEN, f"second/{STONE}": BLUE}
    assert colour_of(world_with(tmp_path, files), "stone") == (BLUE if applies else GREEN)[:3]


def test_a_filter_hides_lower_packs_files_but_not_its_own(tmp_path):
    hidden = [{"namespace": "test", "path": r"textures/.*/[ab]\.png"}]
    higher = {
        "pack.mcmeta": {"filter": {"block": hidden}},
        "assets/test/textures/block/b.png": GREEN,
    }
    lower = cube_block("a", RED) | cube_block("b", RED) | cube_block("c", RED)
    world = world_with(tmp_path, lower, higher)
    (finding,) = world.pack_findings()
    assert finding.message == "no pack has the texture 'test:block/a'"
    assert textures_of(world, "test:a") == {PLACEHOLDER}
    assert (colour_of(world, "test:b"), colour_of(world, "test:c")) == (GREEN[:3], RED[:3])


def test_a_filter_pairs_any_entrys_namespace_with_any_entrys_path(tmp_path):
    hidden = [{"namespace": "test", "path": "sounds"}, {"namespace": "other", "path": r"/a\.png"}]
    higher = {"pack.mcmeta": {"filter": {"block": hidden}}}
    world = world_with(tmp_path, cube_block("a", RED) | cube_block("b", RED), higher)
    (finding,) = world.pack_findings()
    assert finding.message == "no pack has the texture 'test:block/a'"
    assert textures_of(world, "test:a") == {PLACEHOLDER}
    assert textures_of(world, "test:b") == {"test:block/b"}


@pytest.mark.parametrize(
    ("old", "block"),
    [
        ("planks_big_oak", "dark_oak_planks"),
        ("log_oak_top", "oak_log"),
        ("wool_colored_silver", "light_gray_wool"),
        ("stone_granite_smooth", "polished_granite"),
        ("brick", "brick_slab[type=top]"),
        ("clay", "clay"),
    ],
)
def test_a_texture_from_before_1_13_dresses_todays_block(tmp_path, old, block):
    world = world_with(tmp_path, {f"assets/minecraft/textures/blocks/{old}.png": RED})
    assert colour_of(world, block) == RED[:3]


def test_todays_texture_wins_in_a_pack_that_also_has_the_old_one(tmp_path):
    world = world_with(tmp_path, {STONE: GREEN, STONE.replace("/block/", "/blocks/"): RED})
    assert colour_of(world, "stone") == GREEN[:3]


def test_an_old_blockstate_names_old_models_and_textures(tmp_path):
    model = {
        "parent": "block/half_slab",
        "textures": dict.fromkeys(["top", "bottom", "side"], "blocks/wool_colored_red"),
    }
    files = {
        "assets/minecraft/blockstates/stonebrick.json": {"variants": {"normal": {"model": "mine"}}},
        "assets/minecraft/blockstates/oak_double_slab.json": {
            "variants": {"normal": {"model": "mine"}}
        },
        "assets/minecraft/blockstates/clay.json": {"variants": {"normal": {"model": "brick"}}},
        "assets/minecraft/models/block/mine.json": model,
    }
    world = world_with(tmp_path, OLD_PACK | files)
    assert world.pack_findings() == []
    assert textures_of(world, "stone_bricks") == {"minecraft:block/red_wool"}
    assert textures_of(world, "clay") == {"minecraft:block/bricks"}
    assert "oak_double_slab" not in world.states


def test_names_changed_since_1_13_work_in_both_directions(tmp_path):
    files = {
        "assets/minecraft/textures/block/grass_path_top.png": RED,
        MODEL: {"parent": "block/cube_all", "textures": {"all": "block/grass"}},
    }
    world = probe_world(tmp_path, files)
    assert colour_of(world, "dirt_path") == RED[:3]
    assert textures_of(world, "test:probe") == {"minecraft:block/short_grass"}


def declaring(**pack):
    return {"pack.mcmeta": {"pack": pack}}


@pytest.mark.parametrize(
    ("pack", "texture", "block", "applies"),
    [
        ({"pack_format": 6}, "block/grass_path_top", "dirt_path", True),
        ({"pack_format": 7}, "block/grass_path_top", "dirt_path", False),
        ({"pack_format": 4}, "block/stone_slab_top", "smooth_stone", True),
        ({"pack_format": 5}, "block/stone_slab_top", "smooth_stone", False),
        (
            {"pack_format": 6, "supported_formats": [6, 40]},
            "block/grass_path_top",
            "dirt_path",
            False,
        ),
        ({"pack_format": 84}, "block/quartz_pillar_side", "quartz_pillar[axis=x]", False),
        ({"min_format": [88, 0]}, "block/quartz_pillar_side", "quartz_pillar[axis=x]", True),
        ({}, "block/quartz_pillar_side", "quartz_pillar[axis=x]", True),
        ({"pack_format": 3}, "blocks/clay", "clay", True),
        ({"pack_format": 4}, "blocks/clay", "clay", False),
        ({"min_format": 69, "max_format": 75}, "blocks/clay", "clay", False),
    ],
)
def test_a_file_is_renamed_only_in_the_formats_that_had_its_name(
    tmp_path, pack, texture, block, applies
):
    files = declaring(**pack) | {f"assets/minecraft/textures/{texture}.png": RED}
    assert (colour_of(world_with(tmp_path, files), block) == RED[:3]) == applies


@pytest.mark.parametrize(
    ("format_", "texture"), [(18, "minecraft:block/short_grass"), (22, PLACEHOLDER)]
)
def test_a_reference_is_renamed_only_in_the_formats_that_had_its_name(tmp_path, format_, texture):
    model = {"parent": "block/cube_all", "textures": {"all": "block/grass"}}
    world = probe_world(tmp_path, declaring(pack_format=format_) | {MODEL: model})
    assert len(world.pack_findings()) == (texture == PLACEHOLDER)
    assert textures_of(world, "test:probe") == {texture}


def test_old_names_in_a_modern_pack_are_the_authors_own(tmp_path):
    model = {"parent": "block/cube_all", "textures": {"all": "block/grass"}}
    files = {
        "assets/minecraft/textures/block/grass.png": RED,
        "assets/minecraft/models/block/oak_door_top.json": model,
        MODEL: {"parent": "block/oak_door_top"},
    }
    world = probe_world(tmp_path, declaring(pack_format=46) | files)
    assert world.pack_findings() == []
    assert colour_of(world, "test:probe") == RED[:3]
    assert colour_of(world, "short_grass") != RED[:3]
    assert textures_of(world, "oak_door[half=upper,hinge=left]") == {"minecraft:block/oak_door_top"}


def test_what_is_not_one_pack_is_refused(tmp_path):
    whole = write_pack(tmp_path / "whole.zip", cube_block("probe", RED)).read_bytes()
    write_pack(tmp_path, {"cut.zip": whole[:-40], "notes/readme.txt": "hello"})
    write_pack(tmp_path / "many", {f"a/{STONE}": RED, f"b/{STONE}": RED})
    for name, kind, message in [
        ("absent", craton.NotFoundError, "absent: no such pack"),
        ("notes", craton.NotFoundError, "notes: not a pack"),
        (
            "cut.zip",
            craton.DamagedError,
            "cut.zip: not a pack: it is neither a folder nor a whole zip",
        ),
        ("many", ValueError, "many: it holds several packs"),
    ]:
        with pytest.raises(kind, match=message):
            open_pack(tmp_path / name)
