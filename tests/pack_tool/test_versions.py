"""Converting between Minecraft's releases: names, states, models and fonts."""

import sys

import pytest

import craton
from craton import packs
from craton.packs._minecraft import DEFAULT, NEWEST, RELEASES, release
from craton.packs._source import Kind, Source
from craton.packs._steps.tables import steps_between
from support.conversion import (
    ASSETS,
    BLOCKSTATES,
    MODELS,
    OLD_TEXTURES,
    TEXTURES,
    child,
    convert,
    declared,
    files_in,
    noise,
    pixels_of,
)
from support.packs import RED, write_pack

pytestmark = pytest.mark.tooling

CUBE = {"from": [0, 0, 0], "to": [16, 16, 16], "faces": {"up": {"texture": "#t"}}}


def box(texture, **element):
    return {"textures": {"t": texture}, "elements": [CUBE | element]}


@pytest.mark.parametrize(
    ("version", "section"),
    [
        ("1.13", {"pack_format": 4}),
        ("1.16.1", {"pack_format": 5}),
        ("1.16.5", {"pack_format": 6}),
        ("1.21.0", {"pack_format": 34}),
        ("1.21.8", {"pack_format": 64}),
        ("1.21.9", {"pack_format": 69, "min_format": 69, "max_format": 69}),
        ("latest", {"pack_format": 88, "min_format": 88, "max_format": 88}),
    ],
)
def test_the_version_asked_for_is_declared(tmp_path, version, section):
    result = convert(tmp_path, declared(15) | {f"{TEXTURES}stone.png": RED}, minecraft=version)
    assert result.json("pack.mcmeta") == {"pack": section | {"description": "Test"}}
    assert packs.check(result.folder, strict=True)["ok"]


@pytest.mark.parametrize(
    ("version", "error"), [("1.12.2", ValueError), ("1.22", ValueError), (1.20, TypeError)]
)
def test_an_unknown_version_is_refused(tmp_path, version, error):
    with pytest.raises(error, match="Minecraft"):
        convert(tmp_path, declared(15) | {f"{TEXTURES}stone.png": RED}, minecraft=version)


@pytest.mark.parametrize("step", steps_between(RELEASES[0], NEWEST), ids=lambda step: step.end.name)
def test_each_table_leads_from_names_of_one_release_to_names_of_the_next(step):
    templates = {f"{MODELS}template_anvil.json", f"{MODELS}template_grass_block.json"}
    start, end = ({ASSETS + name.lower() for name in each.files} for each in (step.start, step.end))
    assert step.renamed_files.keys() <= start
    assert set(step.renamed_files.values()) - templates <= end
    assert len(set(step.renamed_files.values())) == len(step.renamed_files)
    assert {path for pair in step.copied_files for path in pair} | {
        *step.substitutes.values()
    } <= end
    events = step.renamed_keys("sound_events")
    assert events.keys() <= step.start.sound_events
    assert set(events.values()) <= step.end.sound_events


def test_the_engine_gives_an_old_packs_blocks_the_names_that_convert_does(tmp_path):
    steps, disagreements = steps_between(release("1.12"), DEFAULT), []
    old = write_pack(tmp_path, declared(3) | {f"{OLD_TEXTURES}stone.png": RED})
    with Source(old) as source, Source() as built_in:
        for kind, folder in ((Kind.MODEL, MODELS), (Kind.TEXTURE, OLD_TEXTURES)):
            for path in (ASSETS + name for name in release("1.12").files):
                if not path.startswith(folder) or path.endswith(".mcmeta"):
                    continue
                written = path.split("/", 3)[3].partition(".")[0]
                for step in steps:
                    path = step.renamed_files.get(path, path.replace("/blocks/", "/block/"))
                name = "minecraft:" + path.split("/", 3)[3].partition(".")[0]
                if name in built_in.resources[kind] and source.resolve(kind, written)[0] != name:
                    disagreements.append(written)
    assert disagreements == []


def test_an_old_pack_keeps_its_items_sounds_and_words_under_new_names(tmp_path):
    files = declared(1) | {
        f"{ASSETS}textures/items/apple_golden.png": noise(1),
        f"{OLD_TEXTURES}stone.png": RED,
        f"{ASSETS}sounds/mob/zombiepig/zpig1.ogg": b"OggS grunt",
        f"{ASSETS}sounds.json": {"dig.stone": {"sounds": ["mob/zombiepig/zpig1"]}},
        f"{ASSETS}lang/de_DE.lang": "\ufeff# me\r\nitem.appleGold.name=Gold=äpfel\r\nown=Text\r\n",
    }
    result = convert(tmp_path, files)
    assert (pixels_of(result.folder / f"{ASSETS}textures/item/golden_apple.png") == noise(1)).all()
    grunt = "mob/zombified_piglin/zpig1"
    assert (result.folder / f"{ASSETS}sounds/{grunt}.ogg").read_bytes() == b"OggS grunt"
    events = result.json(f"{ASSETS}sounds.json")
    for name in ("block.stone.break", "block.stone.place"):
        assert events[name] == {"sounds": [f"minecraft:{grunt}"]}
    words = {"item.minecraft.golden_apple": "Gold=äpfel", "own": "Text"}
    assert result.json(f"{ASSETS}lang/de_de.json") == words
    assert result.unused == {}


def test_a_rename_carries_along_all_that_refers_to_it(tmp_path):
    ctm, cow = f"{ASSETS}optifine/ctm/", f"{ASSETS}optifine/random/entity/"
    overrides = [{"predicate": {"custom_model_data": 1}, "model": "block/grass_path"}]
    files = declared(6) | {
        f"{ASSETS}models/item/grass.json": {"textures": {"layer0": "block/grass"}},
        f"{ASSETS}models/item/stick.json": {"overrides": overrides},
        f"{ASSETS}optifine/emissive.properties": "suffix.emissive=_glow",
        f"{ctm}a.properties": "matchTiles=dirt grass block/grass\r\ntiles=0 grass\r\n",
        f"{ctm}b.properties": "matchBlocks = minecraft:grass_path\ntiles=textures/block/grass.png",
        f"{ctm}grass.properties": "tiles=0",
        f"{cow}squid2.png": RED,
        f"{MODELS}grass_path.json": box("block/dirt"),
        f"{TEXTURES}grass_glow.png.mcmeta": {"animation": {}},
    }
    files |= {f"{TEXTURES}grass{suffix}.png": RED for suffix in ("", "_glow", "_n", "_s")}
    result = convert(tmp_path, files)
    written = files_in(result.folder)
    endings = (".png", "_glow.png", "_glow.png.mcmeta", "_n.png", "_s.png")
    assert {path for path in written if path.startswith(TEXTURES)} == {
        f"{TEXTURES}short_grass{ending}" for ending in endings
    }
    item = result.json(f"{ASSETS}models/item/short_grass.json")
    assert item["textures"] == {"layer0": "minecraft:block/short_grass"}
    (override,) = result.json(f"{ASSETS}models/item/stick.json")["overrides"]
    assert override["model"] == "minecraft:block/dirt_path"
    assert [written[f"{ctm}{name}.properties"].decode() for name in ("a", "b", "grass")] == [
        "matchTiles=dirt short_grass block/short_grass\r\ntiles=0 grass\r\n",
        "matchBlocks = minecraft:dirt_path\ntiles=textures/block/short_grass.png",
        "matchTiles=short_grass\ntiles=0",
    ]
    assert f"{cow}squid/squid2.png" in written


def test_mcpatchers_numbered_blocks_get_names(tmp_path):
    files = declared(3) | {
        f"{OLD_TEXTURES}stone.png": RED,
        f"{ASSETS}mcpatcher/ctm/a.properties": "matchBlocks=5 31\nmetadata=1\ntiles=0\n",
        f"{ASSETS}mcpatcher/ctm/block20.properties": "tiles=mcpatcher/ctm/0.png\n",
        f"{ASSETS}mcpatcher/cit/a.properties": "items=276\n",
    }
    result = convert(tmp_path, files, lossy=True)
    written = files_in(result.folder / f"{ASSETS}optifine/ctm")
    assert written == {
        "a.properties": b"matchBlocks=spruce_planks short_grass\ntiles=0\n",
        "block20.properties": b"matchBlocks=glass\ntiles=optifine/ctm/0.png\n",
    }
    assert "'276'" in result.lost.pop(f"{ASSETS}mcpatcher/cit/a.properties")


def test_an_old_name_in_a_modern_pack_is_the_authors_own(tmp_path):
    definition = {"model": {"type": "model", "model": "minecraft:block/castle_door_top"}}
    files = declared(46) | {
        "assets/mine/items/gate.json": definition,
        f"{MODELS}castle_door_top.json": child("block/grass"),
        f"{TEXTURES}grass.png": noise(1),
        f"{TEXTURES}short_grass.png": RED,
    }
    same = convert(tmp_path / "same", files)
    assert files_in(same.folder).keys() == files.keys()
    assert same.json("assets/mine/items/gate.json") == definition

    older = convert(tmp_path / "older", files, minecraft="1.20.1")
    own = older.json(f"{MODELS}castle_door_top.json")["textures"]["all"]
    assert (older.texture(own.rpartition("/")[2]) == noise(1)).all()
    assert (older.texture("grass") == RED).all()


def test_a_file_under_the_new_name_wins_and_the_other_is_listed(tmp_path):
    files = {f"{TEXTURES}grass.png": noise(1), f"{TEXTURES}short_grass.png": noise(2)}
    result = convert(tmp_path, declared(15) | files)
    assert (result.texture("short_grass") == noise(2)).all()
    assert result.unused.keys() == {f"{TEXTURES}grass.png"}


@pytest.mark.parametrize(
    ("evidence", "slab"), [("stone_slab_top", "smooth_stone_slab"), ("barrel_top", "stone_slab")]
)
def test_a_format_that_two_releases_share_is_told_by_the_packs_names(tmp_path, evidence, slab):
    files = {f"{TEXTURES}{evidence}.png": RED, f"{MODELS}stone_slab.json": child("block/dirt")}
    assert f"{MODELS}{slab}.json" in convert(tmp_path, declared(4) | files).report["written"]


def test_a_door_keeps_its_shape_when_it_opens(tmp_path):
    parts = ("bottom", "bottom_hinge", "top", "top_hinge")
    files = {
        f"{MODELS}iron_door_{part}.json": box("block/stone", to=[width, 16, 16])
        for width, part in enumerate(parts, 1)
    }
    result = convert(tmp_path, declared(6) | files)
    widths = {
        f"{half}_{side}": result.json(f"{MODELS}iron_door_{half}_{side}.json")["elements"][0]["to"][
            0
        ]
        for half in ("bottom", "top")
        for side in ("left", "right", "left_open", "right_open")
    }
    assert list(widths.values()) == [1, 2, 2, 1, 3, 4, 4, 3]


def wall(*conditions):
    parts = [{"when": when, "apply": {"model": "minecraft:block/stone"}} for when in conditions]
    return {f"{BLOCKSTATES}cobblestone_wall.json": {"multipart": parts}}


def conditions_of(result):
    return [part.get("when") for part in result.json(*wall())["multipart"]]


def test_a_walls_sides_are_tested_as_each_release_has_them(tmp_path):
    up = convert(
        tmp_path / "up", declared(5) | wall({"north": True, "up": "true"}, {"east": "!true"})
    )
    assert conditions_of(up) == [{"north": "low|tall", "up": "true"}, {"east": "none"}]
    new = wall({"north": "low"}, {"north": "tall"}, {"OR": [{"east": "tall"}, {"west": "!none"}]})
    down = convert(tmp_path / "down", declared(34) | new, minecraft="1.15.2")
    assert conditions_of(down) == [{"north": "true"}, {"OR": [{"west": "true"}]}]


def blockstate(block, **models):
    variants = {
        key.replace("_is_", "="): {"model": f"block/{name}"} for key, name in models.items()
    }
    return {f"{BLOCKSTATES}{block}.json": {"variants": variants}}


def test_cauldrons_split_and_join_and_new_properties_are_dropped(tmp_path):
    old = blockstate("cauldron", level_is_0="dirt", level_is_2="sand")
    up = convert(tmp_path / "up", declared(6) | old)
    assert [up.variants(name) for name in ("cauldron", "water_cauldron")] == [
        {"": "dirt"},
        {"level=2": "sand"},
    ]
    new = files_in(up.folder) | blockstate("chain", axis_is_x="dirt", axis_is_y="sand")
    new |= blockstate("note_block", instrument_is_harp="dirt", instrument_is_zombie="sand")
    new |= blockstate("cherry_planks", **{"": "dirt"})
    down = convert(tmp_path / "down", new, minecraft="1.16.1")
    assert down.variants("cauldron") == {"level=0": "dirt", "level=2": "sand"}
    assert down.variants("chain") == {"": "sand"}
    assert down.variants("note_block") == {"instrument=harp": "dirt"}
    assert down.unused.keys() == {f"{BLOCKSTATES}cherry_planks.json"}
    assert packs.check(down.folder, minecraft="1.16.1", strict=True)["ok"]


def test_a_model_of_1_8_is_placed_in_the_hand_as_todays_are(tmp_path):
    sword = {"parent": "builtin/generated", "display": {"thirdperson": {"rotation": [0, 90, -35]}}}
    files = declared(1) | {
        f"{OLD_TEXTURES}stone.png": RED,
        f"{MODELS}stone.json": box("blocks/stone"),
        f"{ASSETS}models/item/bow.json": sword,
    }
    result = convert(tmp_path, files)
    assert result.json(f"{MODELS}stone.json")["parent"] == "minecraft:block/block"
    bow = result.json(f"{ASSETS}models/item/bow.json")
    assert (bow["parent"], "display" in bow) == ("minecraft:item/handheld", False)
    assert bow["overrides"][0] == {
        "predicate": {"pulling": 1},
        "model": "minecraft:item/bow_pulling_0",
    }


LOSSES = {
    "a model with no successor": (6, "1.17", {f"{MODELS}vine_2.json": box("block/vine")}),
    "a reference to one": (6, "1.17", blockstate("vine", up_is_true="vine_u")),
    "a later texture": (34, "1.19", {f"{MODELS}dirt.json": child("block/cherry_log")}),
    "a shader": (15, "1.21.4", {f"{ASSETS}shaders/core/rendertype_solid.fsh": "void main() {}"}),
    "a turn about z": (
        75,
        "1.21.10",
        {f"{BLOCKSTATES}dirt.json": {"variants": {"": {"model": "block/dirt", "z": 90}}}},
    ),
    "a free angle": (
        63,
        "1.21.5",
        {
            f"{MODELS}dirt.json": box(
                "block/dirt", rotation={"axis": "y", "angle": 30, "origin": [8] * 3}
            )
        },
    ),
    "a wide space": (
        9,
        "1.18",
        {f"{ASSETS}font/a.json": {"providers": [{"type": "space", "advances": {"a": -9}}]}},
    ),
    "a bed's model": (88, "26.1", blockstate("red_bed", part_is_foot="dirt")),
}


@pytest.mark.parametrize("case", LOSSES)
def test_what_cannot_be_converted_is_an_error_or_a_reported_loss(tmp_path, case):
    number, version, lost = LOSSES[case]
    files = declared(number) | lost | {f"{TEXTURES}stone.png": RED}
    with pytest.raises(craton.UnsupportedError, match=rf"(?s){next(iter(lost))}: .*--lossy"):
        convert(tmp_path, files, minecraft=version)
    assert not (tmp_path / "target").exists()
    result = convert(tmp_path, files, minecraft=version, lossy=True)
    assert result.lost.keys() == lost.keys()
    assert packs.check(result.folder, minecraft=version, strict=True)["ok"]


def test_what_the_game_no_longer_has_is_no_loss_nor_what_the_pack_uses_itself(tmp_path):
    files = declared(6) | blockstate("vine", up_is_true="vine_2")
    files |= {f"{MODELS}vine_2.json": box("block/vine"), f"{ASSETS}textures/item/ruby.png": RED}
    result = convert(tmp_path, files)
    assert result.unused.keys() == {f"{ASSETS}textures/item/ruby.png"}


def test_a_parent_that_the_target_lacks_is_supplied(tmp_path):
    lamp = {"parent": "block/template_lantern", "textures": {"lantern": "block/lantern"}}
    result = convert(tmp_path, declared(34) | {f"{MODELS}lantern.json": lamp}, minecraft="1.15")
    assert result.json(f"{MODELS}template_lantern.json")["elements"]
    assert packs.check(result.folder, minecraft="1.15", strict=True)["ok"]


def test_new_forms_of_model_are_written_in_the_old_where_that_is_exact(tmp_path):
    model = box({"sprite": "block/dirt"}, rotation={"x": 0, "y": -22.5, "origin": [8] * 3})
    result = convert(tmp_path, declared(84) | {f"{MODELS}dirt.json": model}, minecraft="1.20")
    rotation = {"axis": "y", "angle": -22.5, "origin": [8] * 3}
    assert result.json(f"{MODELS}dirt.json") == box("minecraft:block/dirt", rotation=rotation)


def test_a_texture_is_put_in_the_atlas_that_its_model_needs(tmp_path):
    mixed = {"parent": "item/generated", "textures": {"layer0": "custom/a", "layer1": "item/stick"}}
    files = declared(8) | {
        f"{ASSETS}models/item/stick.json": mixed,
        f"{MODELS}dirt.json": child("item/apple"),
        f"{ASSETS}textures/custom/a.png": RED,
    }
    result = convert(tmp_path / "default", files)
    single = {"type": "single", "resource": "minecraft:custom/a"}
    assert result.json(f"{ASSETS}atlases/blocks.json") == {"sources": [single]}
    newest = convert(tmp_path / "newest", files, minecraft="latest")
    assert packs.check(newest.folder, strict=True)["ok"]
    back = convert(tmp_path / "back", files_in(newest.folder), minecraft="1.18")
    assert back.json(f"{MODELS}dirt.json")["textures"] == {"all": "minecraft:item/apple"}


def test_before_atlases_a_sprite_becomes_a_file(tmp_path):
    region = {"sprite": "block/half", "x": 1, "y": 0, "width": 1, "height": 1}
    sources = [
        {"type": "unstitch", "resource": "art/two", "divisor_x": 2, "regions": [region]},
        {"type": "directory", "source": "art", "prefix": "short/"},
    ]
    files = declared(34) | {
        f"{ASSETS}atlases/blocks.json": {"sources": sources},
        f"{ASSETS}textures/art/two.png": noise(1, 32, 16),
        f"{MODELS}dirt.json": {"textures": {"a": "block/half", "b": "short/two"}},
    }
    result = convert(tmp_path, files, minecraft="1.19.2")
    assert (result.texture("half") == noise(1, 32, 16)[:, 16:]).all()
    assert result.json(f"{MODELS}dirt.json")["textures"]["b"] == "minecraft:art/two"


def test_fonts_get_their_spaces_and_lose_their_includes(tmp_path):
    bitmap = {"type": "bitmap", "file": "block/grass.png", "ascent": 7, "chars": ["\ue000"]}
    up = convert(
        tmp_path / "up", declared(8) | {"assets/mine/font/a.json": {"providers": [bitmap]}}
    )
    space, glyphs = up.json("assets/mine/font/a.json")["providers"]
    assert (space["advances"][" "], glyphs["file"]) == (4, "minecraft:block/short_grass.png")
    including = {"providers": [{"type": "reference", "id": f"mine:{name}"} for name in "ab"]}
    files = files_in(up.folder) | {"assets/mine/font/b.json": including}
    down = convert(tmp_path / "down", files, minecraft="1.18")
    assert down.json("assets/mine/font/b.json") == {
        "providers": [bitmap | {"file": "minecraft:block/grass.png"}]
    }


def test_a_name_of_the_authors_own_does_not_replace_what_a_later_release_adds(tmp_path):
    files = declared(6) | {
        f"{MODELS}dirt.json": child("block/tuff"),
        f"{TEXTURES}tuff.png": noise(1),
        f"{TEXTURES}tuff_n.png": noise(2),
        f"{TEXTURES}calcite.png": noise(3),  # nothing uses it, so it is meant for 1.17
    }
    result = convert(tmp_path, files)
    assert result.json(f"{MODELS}dirt.json")["textures"] == {"all": "minecraft:block/tuff_2"}
    names = {path.stem for path in (result.folder / TEXTURES).iterdir()}
    assert names == {"tuff_2", "tuff_2_n", "calcite"}


def test_a_renamed_model_that_names_itself_still_does(tmp_path):
    model = {"overrides": [{"predicate": {"damaged": 1}, "model": "item/scute"}]}
    result = convert(tmp_path, declared(15) | {f"{ASSETS}models/item/scute.json": model})
    (override,) = result.json(f"{ASSETS}models/item/turtle_scute.json")["overrides"]
    assert override["model"] == "minecraft:item/turtle_scute"


def test_a_block_definition_follows_the_model_that_it_names(tmp_path):
    files = declared(6) | {
        "data/mine/block/road.yml": "model: 'block/grass_path'  # worn\n",
        "data/mine/block/ivy.yml": "model: block/vine_2\n",
        f"{MODELS}grass_path.json": box("block/dirt"),
        f"{MODELS}vine_2.json": box("block/dirt"),
    }
    written = files_in(convert(tmp_path, files).folder)
    assert written["data/mine/block/road.yml"] == b"model: 'minecraft:block/dirt_path'  # worn\n"
    assert f"{MODELS}vine_2.json" in written


def test_equipment_moves_and_loses_later_layers_but_models_beside_it_stay(tmp_path):
    model, old = "assets/mine/models/equipment/sword.json", "assets/mine/models/equipment/tin.json"
    layers = {"wings": [{"texture": "mine:tin"}]}
    files = declared(42) | {model: box("block/dirt"), old: {"layers": layers}}
    up = convert(tmp_path / "up", files, minecraft="1.21.4")
    new = "assets/mine/equipment/tin.json"
    assert up.report["written"].keys() == {"pack.mcmeta", model, new}
    files = declared(84) | {new: {"layers": layers | {"humanoid_baby": []}}}
    assert convert(tmp_path / "down", files, minecraft="1.21.2").json(old) == {"layers": layers}
    assert convert(tmp_path / "lost", files, minecraft="1.21", lossy=True).lost.keys() == {new}


def test_languages_and_filters_in_pack_mcmeta_follow_their_files(tmp_path):
    files = declared(1) | {f"{OLD_TEXTURES}stone.png": RED, f"{ASSETS}lang/en_XX.lang": "a=b"}
    files["pack.mcmeta"]["language"] = {"en_XX": {"name": "X"}}
    result = convert(tmp_path / "language", files)
    assert result.json("pack.mcmeta")["language"] == {"en_xx": {"name": "X"}}
    assert result.json(f"{ASSETS}lang/en_xx.json") == {"a": "b"}

    files = declared(15) | {f"{TEXTURES}stone.png": RED}
    files["pack.mcmeta"]["filter"] = {"block": [{"path": r"textures/item/scute\.png"}]}
    added = convert(tmp_path / "filter", files).json("pack.mcmeta")["filter"]["block"][1:]
    assert added == [{"namespace": "minecraft", "path": r"textures/item/turtle_scute\.png"}]
    assert "filter" in convert(tmp_path, files, minecraft="1.18", lossy=True).lost["pack.mcmeta"]


def test_a_font_keeps_its_infinite_spaces(tmp_path):
    font = '{"providers": [{"type": "space", "advances": {"Infinity": -1e400}}]}'
    result = convert(tmp_path, declared(34) | {f"{ASSETS}font/a.json": font})
    (provider,) = result.json(f"{ASSETS}font/a.json")["providers"]
    assert provider["advances"] == {
        "Infinity": -sys.float_info.max
    }  # infinite in the game's floats


def test_going_down_a_font_has_the_providers_of_the_default_options(tmp_path):
    path, unihex = f"{ASSETS}font/a.json", {"type": "unihex", "hex_file": "a.zip"}
    providers = [unihex | {"filter": {"jp": True}}, unihex, {"type": "ttf", "file": "a.ttf"}]
    files = declared(64) | {path: {"providers": providers}}
    result = convert(tmp_path, files, minecraft="1.20.4", lossy=True)
    assert result.json(path)["providers"] == [unihex | {"size_overrides": []}, providers[2]]
    assert "font option" in result.lost[path]
    assert "TrueType" in result.report["warnings"][0]["message"]


def test_a_trim_material_that_the_target_lacks_is_no_loss(tmp_path):
    palettes = {name: f"trims/color_palettes/{name}" for name in ("iron", "resin")}
    source = {
        "type": "paletted_permutations",
        "textures": ["trims/items/boots_trim"],
        "palette_key": "trims/color_palettes/trim_palette",
        "permutations": palettes,
    }
    model = "assets/mine/models/item/boots_resin.json"
    files = declared(46) | {
        f"{ASSETS}atlases/blocks.json": {"sources": [source]},
        model: {"textures": {"layer0": "trims/items/boots_trim_resin"}},
    }
    result = convert(tmp_path, files, minecraft="1.21.1")
    assert result.unused.keys() == {model}
    assert packs.check(result.folder, strict=True)["ok"]


def test_mcpatchers_old_block_names_keep_their_data_values(tmp_path):
    ctm = f"{ASSETS}mcpatcher/ctm/"
    files = declared(3) | {
        f"{OLD_TEXTURES}stone.png": RED,
        f"{ctm}a.properties": "matchBlocks=stone\nmetadata=1\nconnectBlocks=wool:14 grass\n",
        f"{ctm}b.properties": "matchBlocks=cake\nmetadata=1\n",
        f"{ctm}glass_red.properties": "metadata:14\n",
    }
    result = convert(tmp_path, files, lossy=True)
    text = (result.folder / f"{ASSETS}optifine/ctm/a.properties").read_text()
    assert text == "matchBlocks=granite\nconnectBlocks=red_wool grass_block\n"
    glass = (result.folder / f"{ASSETS}optifine/ctm/glass_red.properties").read_text()
    assert glass == "matchTiles=red_stained_glass\n"
    assert result.lost.keys() == {f"{ctm}b.properties"}


def test_a_solid_item_of_1_8_is_a_loss_and_no_model_becomes_its_own_ancestor(tmp_path):
    sword = box("blocks/stone") | {"display": {"thirdperson": {"rotation": [0, 90, -35]}}}
    files = declared(1) | {
        f"{OLD_TEXTURES}stone.png": RED,
        f"{ASSETS}models/item/iron_sword.json": sword,
        f"{MODELS}block.json": {"parent": "block/cross"},
        f"{MODELS}cross.json": box("blocks/stone"),
    }
    result = convert(tmp_path, files, lossy=True)
    assert result.lost.keys() == {f"{ASSETS}models/item/iron_sword.json"}
    assert "parent" not in result.json(f"{MODELS}cross.json")


def test_an_old_compass_is_cut_into_its_frames(tmp_path):
    strip = noise(1, 16, 16 * 64)
    files = {f"{ASSETS}textures/items/compass.png": strip, f"{OLD_TEXTURES}stone.png": RED}
    result = convert(tmp_path, declared(1) | files)
    frame = pixels_of(result.folder / f"{ASSETS}textures/item/compass_03.png")
    assert (frame == strip[6 * 16 : 7 * 16]).all()


def test_a_unicode_page_becomes_a_bitmap_provider(tmp_path):
    page = noise(1, 256, 256)
    page[..., 3] = 0
    page[16:32, 35:40, 3] = 255
    path = f"{ASSETS}textures/font/unicode_page_04.png"
    result = convert(tmp_path, declared(13) | {path: page, f"{ASSETS}font/glyph_sizes.bin": b"\0"})
    (provider,) = result.json(f"{ASSETS}font/include/unifont.json")["providers"]
    assert provider["chars"][1] == "\0\0\u0412" + "\0" * 13
    assert (pixels_of(result.folder / path)[16:32, 32:37] == page[16:32, 35:40]).all()
    assert packs.check(result.folder, strict=True)["ok"]


def test_equipment_that_the_target_lacks_is_no_loss(tmp_path):
    kinds = {"red_harness": "happy_ghast_body", "copper": "humanoid"}
    files = {f"{ASSETS}equipment/{name}.json": {"layers": {kinds[name]: []}} for name in kinds}
    assert convert(tmp_path, declared(75) | files, minecraft="1.21").unused.keys() == files.keys()


def test_an_old_packs_potions_keep_their_names(tmp_path):
    words = "potion.heal=Mend\npotion.heal.postfix=Tonic\n"
    files = {f"{OLD_TEXTURES}stone.png": RED, f"{ASSETS}lang/en_US.lang": words}
    assert convert(tmp_path, declared(1) | files).json(f"{ASSETS}lang/en_us.json") == {
        "effect.minecraft.instant_health": "Mend",
        "item.minecraft.potion.effect.healing": "Tonic",
    }


@pytest.mark.parametrize(
    "text", ["a=b\rmatchTiles=grass\r", "matchTiles=dirt\\\r\n  grass\\\n sand"]
)
def test_properties_are_read_as_java_reads_them(tmp_path, text):
    path = f"{ASSETS}optifine/ctm/a.properties"
    written = files_in(convert(tmp_path, declared(15) | {path: text.encode()}).folder)
    assert written[path].decode() == text.replace("grass", "short_grass")


def test_a_pack_that_went_down_to_a_shared_format_comes_up_from_there(tmp_path):
    names = (
        "smooth_stone",
        "barrel_top",
        "barrel_side",
        "stone_slab_side",
        "smooth_stone_slab_side",
    )
    files = {f"{TEXTURES}{name}.png": noise(seed) for seed, name in enumerate(names)}
    down = convert(tmp_path / "down", declared(34) | files, minecraft="1.13")
    assert (down.texture("stone_slab_top") == noise(0)).all()
    up = convert(tmp_path / "up", files_in(down.folder))
    assert (up.texture("smooth_stone") == noise(0)).all()
    assert (up.texture("smooth_stone_slab_side") == noise(4)).all()
    assert up.json("pack.mcmeta") == declared(34)["pack.mcmeta"]
