"""What check predicts of Minecraft, for each kind of file."""

import json
import random
import zlib

import pytest

from craton import packs
from craton.packs._check.rules import RULES
from support.checking import check_files, faults, pack_for, scramble
from support.conversion import noise
from support.packs import RED, file_bytes, raw_png, write_pack

pytestmark = pytest.mark.tooling

OWN, MINE = "assets/minecraft/", "assets/mine/"
STONE, STONE_MODEL = f"{OWN}textures/block/stone.png", f"{OWN}models/block/stone.json"
STONE_STATES, BLOCK_ATLAS = f"{OWN}blockstates/stone.json", f"{OWN}atlases/blocks.json"
WAND, WAND_MODEL = f"{MINE}items/wand.json", f"{MINE}models/item/wand.json"
SLATE, FONT = f"{MINE}textures/art/slate.png", f"{MINE}font/a.json"
SOUNDS = f"{MINE}sounds.json"
VORBIS = b"OggS" + bytes(24) + b"\x01vorbis"
PLAIN = {"model": "block/stone"}
APPLE = {"type": "model", "model": "item/apple"}


def cube(texture):
    return {"parent": "block/cube_all", "textures": {"all": texture}}


def box(textures=None, face=None, **element):
    faces = {"up": {"texture": "#a"} | (face or {})}
    element = {"from": [0, 0, 0], "to": [16, 16, 16], "faces": faces} | element
    return {"textures": textures or {"a": "block/stone"}, "elements": [element]}


def turned(**rotation):
    return {STONE_MODEL: box(rotation={"origin": [8, 8, 8]} | rotation)}


def atlas(*sources):
    return {BLOCK_ATLAS: {"sources": list(sources)}, SLATE: RED}


def states(block, **variants):
    return {f"{OWN}blockstates/{block}.json": variants}


def metadata(overlay=None, **section):
    overlays = {"overlays": {"entries": [overlay]}} if overlay else {}
    files = {f"new/{STONE}": RED} if overlay else {}
    return files | {"pack.mcmeta": {"pack": {"description": ""} | section} | overlays}


def animated(picture, **animation):
    return {STONE: picture, f"{STONE}.mcmeta": {"animation": animation}}


def font(**provider):
    return {FONT: {"providers": [provider]}, SLATE: RED}


def with_bad_checksum(kind):
    png = bytearray(raw_png((16, 16), bytes(16 * 65), extra=[(b"iCCP", b"a\0\0")]))
    start = png.index(kind)
    png[start + 4 + int.from_bytes(png[start - 4 : start], "big")] ^= 1
    return bytes(png)


BITMAP = {"type": "bitmap", "file": "mine:art/slate.png", "ascent": 7, "chars": ["a\U0001f600"]}
ART = {"type": "directory", "source": "art", "prefix": "x/"}
ALIAS = {"type": "single", "resource": "mine:art/slate", "sprite": "mine:block/slate"}
BELLS = {f"instrument=bell,note={note},powered=false": PLAIN for note in range(3)}
WALL = states("cobblestone_wall", multipart=[{"when": {"north": True}, "apply": PLAIN}])
TWO_ATLASES = {
    "parent": "item/generated",
    "textures": {"layer0": "item/apple", "layer1": "block/ice"},
}
EQUIPMENT = {"layers": {"humanoid": [{"texture": "iron"}, {"texture": "mine:gone"}]}}
OVERRIDES = {"overrides": [{"predicate": {"custom_model_data": 1}, "model": "mine:item/gone"}]}

# fmt: off
# A name, the lowest and highest formats, the files, and then each fault.
CASES = [
    # pack.mcmeta
    ("no pack.mcmeta", None, {STONE: RED}, "missing-pack-mcmeta pack"),
    ("a mod needs none", None, {STONE: RED, "fabric.mod.json": {}}),
    ("nor do a mod's assets", None, atlas(ART)),
    ("no range above 64", None, metadata(pack_format=69), "pack-format pack.mcmeta"),
    ("no format", None, metadata(), "pack-format pack.mcmeta"),
    ("half a range", None, metadata(min_format=69), "pack-format pack.mcmeta"),
    ("minor formats", None, metadata(min_format=[88, 0], max_format=[9999, 0])),
    ("an open old range", None, metadata(pack_format=34, supported_formats=[34, 99]),
     "pack-format pack.mcmeta 1.21.10-26.2"),
    ("an old key that is needed", None, metadata(pack_format=64, min_format=64, max_format=69),
     "pack-format pack.mcmeta 1.21.10-1.21.10"),
    ("an old key that is refused", None,
     metadata(min_format=69, max_format=75, supported_formats=[69, 75]), "pack-format pack.mcmeta"),
    ("a format outside its range", None, metadata(pack_format=15, supported_formats=[18, 22]),
     "pack-format pack.mcmeta"),
    ("a huge format", None, metadata(pack_format=10**400), "invalid-value pack.mcmeta"),
    ("no description", None, {"pack.mcmeta": {"pack": {"pack_format": 34}}},
     "missing-description pack.mcmeta"),
    ("broken", None, {"pack.mcmeta": "{", STONE: RED}, "invalid-json pack.mcmeta"),
    ("a filter", None, {STONE_MODEL: cube("block/dirt"), "pack.mcmeta": {
        "pack": {"pack_format": 34, "description": ""},
        "filter": {"block": [{"path": r"di\w{2}\.png"}, {"path": "(.*)*(.*)*x"}]}}},
     "missing-texture stone.json"),
    # Overlays
    ("another version's overlay", None, pack_for(34, 64, new=(46, 64))
     | {f"new/{STONE_MODEL}": "{"},
     "invalid-json stone.json 1.21.4-1.21.8"),
    ("an overlay supplies only its versions", None, pack_for(34, 46, new=(46, 46))
     | {STONE_MODEL: cube("mine:block/a"), f"new/{MINE}textures/block/a.png": RED},
     "missing-texture stone.json 1.21.1-1.21.3"),
    ("an overlay repairs its versions", None, pack_for(34, 46, new=(42, 46))
     | {STONE_MODEL: cube("gone"), f"new/{STONE_MODEL}": cube("block/dirt")},
     "missing-texture stone.json 1.21.1-1.21.1"),
    ("an overlay for no version", None, pack_for(34, new=(46, 46)) | {f"new/{STONE_MODEL}": "{"},
     "invalid-json stone.json", "unused-overlay pack.mcmeta"),
    ("an empty overlay", None, pack_for(34, new=(34, 34)), "unused-overlay pack.mcmeta"),
    ("an overlay with no new keys", None,
     metadata({"directory": "new", "formats": 69}, min_format=69, max_format=69),
     "pack-format pack.mcmeta"),
    # Paths, and files that are not read
    ("capitals", (34,), {f"{OWN}textures/block/Stone.png": RED}, "invalid-path Stone.png"),
    ("old capitals", (2,), {f"{OWN}lang/en_US.lang": "a=b"}),
    ("a space", (34,), {f"{MINE}textures/a b.png": RED}, "invalid-path a b.png"),
    ("working files", (34,), {f"{OWN}textures/My Sketch.psd": "", f"{OWN}optifine/A b.png": ""}),
    ("a wrapper", None, {f"My Pack/{path}": each for path, each in pack_for(34).items()},
     "wrapper-folder pack"),
    ("a sheet that was split", (34,), {f"{OWN}textures/gui/widgets.png": RED},
     "unread-file widgets.png"),
    ("one that a declared version reads", (15, 34), {f"{OWN}textures/gui/widgets.png": RED}),
    ("an old name that is the author's own", (46,),
     {f"{OWN}textures/block/grass.png": RED, STONE_MODEL: cube("block/grass")}),
    ("an old model", (34,), {f"{OWN}models/block/grass.json": {}}, "unread-file grass.json"),
    ("a folder that is too new", (34,), {WAND: {"model": APPLE}}, "unread-file wand.json"),
    ("OptiFine", (34,), {f"{OWN}optifine/emissive.properties": "suffix.emissive=_e"}),
    # JSON
    ("a comment", (34,), {STONE_MODEL: "// mine\n{}"}, "nonstandard-json stone.json"),
    ("a trailing comma", (34,), {STONE_MODEL: '{"a": 1,}'}, "nonstandard-json stone.json"),
    ("a brace too many", (34,), {STONE_MODEL: "{}}"}, "nonstandard-json stone.json"),
    ("a byte order mark", (34,), {STONE_MODEL: "\ufeff{}\r\n"}),
    ("UTF-16", (34,), {STONE_MODEL: "{}".encode("utf-16")}, "invalid-json stone.json"),
    ("deep nesting", (34,), {STONE_MODEL: '{"a":' * 9999}, "invalid-json stone.json"),
    # Blockstates
    ("note blocks", (34,), states("note_block", variants={"instrument=harp": PLAIN} | BELLS)),
    ("overlap", (34,), states("note_block", variants={"note=1": PLAIN} | BELLS),
     "overlapping-variants note_block.json"),
    ("a 1.15 wall", (5,), WALL),
    ("the same, later", (6,), WALL, "unknown-state cobblestone_wall.json"),
    ("a lost property", (6, 7), states("cauldron", variants={"level=1": PLAIN}),
     "unknown-state cauldron.json 1.17.1-1.17.1"),
    ("no such block", (34,), states("grass", variants={"": PLAIN}), "unknown-block grass.json"),
    ("a block that only later versions have", (15, 46),
     states("pale_oak_planks", variants={"": {"model": "block/pale_oak_planks"}})),
    ("an item frame", (34,), states("item_frame", variants={"map=true": PLAIN})),
    ("an old model's folder", (3,), states("stone", variants={"normal": {"model": "dirt"}})),
    ("no model", (34,), states("stone", variants={"": [PLAIN, {"model": "dirt"}]}),
     "missing-model stone.json"),
    ("a slant", (34,), states("stone", variants={"": PLAIN | {"y": 45}}),
     "invalid-value stone.json"),
    ("z", (69, 75), states("stone", variants={"": PLAIN | {"z": 90}}),
     "unread-key stone.json 1.21.10-1.21.10"),
    ("Forge", (3,), {f"{MINE}blockstates/a.json": {"forge_marker": 1}}, "mod-format a.json"),
    # Models
    ("Minecraft's names", (34,), {
        f"{MINE}models/block/a.json": {"parent": "block/bamboo2_age0"},
        f"{MINE}models/block/b.json": cube("item/lantern"),
        f"{MINE}models/block/c.json": cube("block/crafter_east_crafting"),
        WAND_MODEL: {"parent": "item/generated",
                     "textures": {"layer0": "trims/items/boots_trim_gold"}},
    }),
    ("an item's texture", (34,), {WAND_MODEL: cube("mine:item/wnad")}, "missing-texture wand.json"),
    ("a renamed texture", (18, 22), {STONE_MODEL: cube("block/grass")},
     "missing-texture stone.json 1.20.4-1.20.4"),
    ("a model for one of the versions", (18, 22), {WAND_MODEL: cube("block/grass")}),
    ("a capital in a name", (34,), {STONE_MODEL: cube("block/Dirt")}, "invalid-name stone.json"),
    ("a cycle", (34,), {STONE_MODEL: {"parent": "block/stone"}}, "parent-cycle stone.json"),
    ("an unset slot", (34,), {STONE_MODEL: {"parent": "block/cube_all"}},
     "unset-texture-variable stone.json"),
    ("an unset face", (34,), {STONE_MODEL: box({"a": "#b", "b": "#a"})},
     "unset-texture-variable stone.json"),
    ("a template", (34,), {f"{OWN}models/block/cube_all.json": box({"a": "#all"})}),
    ("a child sets it", (34,), {WAND_MODEL: box({"a": "#all"}),
                                STONE_MODEL: cube("block/dirt") | {"parent": "mine:item/wand"}}),
    ("a far corner", (34,), {STONE_MODEL: box(to=[33, 1, 1])}, "element-bounds stone.json"),
    ("no faces", (34,), {STONE_MODEL: box(faces={})}, "invalid-value stone.json"),
    ("a short uv", (34,), {STONE_MODEL: box(face={"uv": [0, 0]})}, "invalid-value stone.json"),
    ("a free angle", (55, 88), turned(axis="y", angle=10),
     "element-rotation stone.json 1.21.5-1.21.5"),
    ("a wide angle", (64, 88), turned(axis="y", angle=90),
     "element-rotation stone.json 1.21.8-1.21.10"),
    ("three angles", (69, 88), turned(x=1, y=2), "element-rotation stone.json 1.21.10-1.21.10"),
    ("a texture object", (75, 88), {STONE_MODEL: cube({"sprite": "block/dirt"})},
     "invalid-value stone.json 1.21.11-1.21.11"),
    ("overrides", (42, 46), {f"{OWN}models/item/stick.json": OVERRIDES},
     "missing-model stick.json 1.21.3-1.21.3", "unread-key stick.json 1.21.4-1.21.4"),
    # Atlases
    ("a stray texture", (9, 12), {STONE_MODEL: cube("mine:art/slate"), SLATE: RED},
     "texture-not-in-atlas stone.json 1.19.3-1.19.3"),
    ("an alias", (34,), atlas(ALIAS) | {STONE_MODEL: cube("mine:block/slate")}),
    ("a prefix", (34,), atlas(ART) | {STONE_MODEL: cube("mine:x/slate")}),
    ("a filtered sprite", (34,), atlas({"type": "filter", "pattern": {"path": "dirt$"}})
     | {STONE_MODEL: cube("block/dirt")}, "texture-not-in-atlas stone.json"),
    ("an absent source", (34,), atlas(ALIAS | {"resource": "gone"}), "missing-texture blocks.json"),
    ("an unknown source", (34,), atlas({"type": "folder"}), "invalid-value blocks.json"),
    ("an item texture on a block", (69, 75), {STONE_MODEL: cube("item/apple")},
     "texture-not-in-atlas stone.json 1.21.11-1.21.11"),
    ("two atlases", (69, 75), {f"{OWN}models/item/apple.json": TWO_ATLASES},
     "mixed-atlases apple.json 1.21.11-1.21.11"),
    # Item definitions, equipment and particles
    ("a cut definition", (46,), {WAND: '{"model": {"type":'}, "invalid-json wand.json"),
    ("a nested model", (46,), {WAND: {"model": {
        "type": "minecraft:select", "property": "main_hand", "fallback": APPLE,
        "cases": [{"when": ["left"], "model": {"type": "model", "model": "mine:gone"}}]}}},
     "missing-model wand.json"),
    ("a lost branch", (46,),
     {WAND: {"model": {"type": "condition", "property": "broken", "on_true": APPLE}}},
     "invalid-value wand.json"),
    ("a later type", (55, 63),
     {WAND: {"model": {"type": "special", "base": "item/apple", "model": {"type": "player_head"}}}},
     "invalid-value wand.json 1.21.5-1.21.5"),
    ("equipment", (46,), {f"{MINE}equipment/a.json": EQUIPMENT}, "missing-texture a.json"),
    ("early equipment", (42,), {f"{MINE}models/equipment/a.json": EQUIPMENT},
     "missing-texture a.json"),
    ("particles", (9, 12), {f"{OWN}particles/flame.json": {"textures": ["lava", "gone"]}},
     "missing-texture flame.json"),
    # Fonts, sounds and languages
    ("a font", (34,), font(**BITMAP)),
    ("no sheet", (34,), font(**BITMAP | {"file": "a.png"}), "missing-texture a.json"),
    ("a high ascent", (34,), font(**BITMAP | {"ascent": 9}), "invalid-value a.json"),
    ("ragged rows", (34,), font(**BITMAP | {"chars": ["ab", "c"]}), "invalid-value a.json"),
    ("no such font", (34,), font(type="reference", id="gone"), "missing-font a.json"),
    ("an absent sound", (34,), {SOUNDS: {"bell": {"sounds": ["mine:bell"]}}},
     "missing-sound sounds.json"),
    ("sounds", (34,), {f"{MINE}sounds/bell.ogg": VORBIS, SOUNDS: {"bell": {"sounds": [
        "mine:bell", {"name": "random/click", "volume": 0.5},
        {"name": "block.bell.use", "type": "event"}, {"name": "mine:bell", "type": "event"}]}}}),
    ("an absent event", (34,), {SOUNDS: {"a": {"sounds": [{"name": "b", "type": "event"}]}}},
     "missing-sound sounds.json"),
    ("an MP3", (34,), {f"{MINE}sounds/a.ogg": b"ID3"}, "invalid-sound a.ogg"),
    ("Opus", (34,), {f"{MINE}sounds/a.ogg": VORBIS[:28] + b"OpusHead"}, "invalid-sound a.ogg"),
    ("a language", (34,), {f"{MINE}lang/de_de.json": '{"a": "b" // mine\n}'}),
    ("a nested translation", (34,), {f"{MINE}lang/de_de.json": {"a": {}}},
     "invalid-value de_de.json"),
    ("no such language", (34,), {f"{MINE}lang/en_uk.json": {}}, "unknown-language en_uk.json"),
    ("a list of languages", (34,), {f"{MINE}lang/languages.json": {"en_us": {}}},
     "unknown-language languages.json"),
    ("an old language", (34,), {f"{MINE}lang/en_us.lang": "a=b"}, "unread-file en_us.lang"),
    ("a comment and a stray comma", (34,), {f"{MINE}lang/de_de.json": '{// mine\n"a": "//",}'},
     "nonstandard-json de_de.json"),
    ("a film", (34,), {f"{MINE}sounds/a.ogg": VORBIS[:28] + b"\x80theora"}, "invalid-sound a.ogg"),
    ("the largest glyphs", (34,), font(**BITMAP) | {SLATE: noise(1, 512, 256)}),
    ("larger glyphs", (34,), font(**BITMAP) | {SLATE: noise(1, 16, 257)}, "glyph-size a.json"),
    # Values that stop a whole file
    ("NaN", (34,), {STONE_MODEL: '{"credit": NaN}'}, "nonstandard-json stone.json"),
    ("a quoted shade", (34,), {STONE_MODEL: box(shade="false")}, "invalid-value stone.json"),
    ("a bare display", (34,), {STONE_MODEL: {"display": {"gui": [1, 2, 3]}}},
     "invalid-value stone.json"),
    ("an unread display", (34,), {STONE_MODEL: {"display": {"thirdperson": {"scale": 1}}}}),
    ("no parts", (46, 55), states("stone", multipart=[]), "invalid-value stone.json 1.21.5-1.21.5"),
    ("a repeated case", (46,), {WAND: {"model": {"type": "select", "property": "main_hand",
        "cases": [{"when": "left", "model": APPLE}, {"when": ["right", "left"], "model": APPLE}]}}},
     "invalid-value wand.json"),
    ("a wildcard", (34,), {"pack.mcmeta": pack_for(34)["pack.mcmeta"] | {
        "filter": {"block": [{"path": "*.png"}]}}}, "invalid-value pack.mcmeta"),
    ("an open group", (34,), atlas({"type": "filter", "pattern": {"path": "(a"}}),
     "invalid-value blocks.json"),
    ("Java's own pattern", (34,), atlas({"type": "filter", "pattern": {"path": r"\Q(\E\p{L}"}})),
    ("a description", (), metadata(pack_format=34, description=["", {"text": "", "extra": ["a"]}])),
    ("a description with no text", (), metadata(pack_format=34, description=[{"color": "red"}]),
     "invalid-value pack.mcmeta"),
    ("a snapshot's overlay", (), pack_for(41, new=(42, 42)) | {f"new/{STONE}": RED}),
    ("a forgotten overlay", (34,), {STONE: RED, f"overlay_46/{STONE}": RED},
     "unused-overlay pack.mcmeta"),
    ("a misplaced atlas", (34,), {f"{MINE}atlases/blocks.json": {"sources": [ALIAS]}},
     "unread-file blocks.json"),
    # Textures
    ("one pixel", (34,), {STONE: noise(0, 1, 1)}, "mipmap-limit stone.png"),
    ("items lost their mipmaps", (69, 75), {f"{MINE}textures/item/a.png": noise(0, 20, 20)},
     "mipmap-limit a.png 1.21.10-1.21.10"),
    ("a small icon", (34,), {f"{MINE}textures/gui/a.png": noise(0, 9, 36)}),
    ("small frames", (34,), animated(noise(0, 16, 16), height=8), "mipmap-limit stone.png"),
    ("a strip", (34,), {f"{OWN}textures/block/sculk.png": noise(0, 16, 64)},
     "missing-animation sculk.png"),
    ("a tall texture", (34,), {f"{MINE}textures/block/a.png": noise(0, 16, 32)}),
    ("an animation", (34,), animated(noise(0, 16, 32), frames=[1, {"index": 0, "time": 2}])),
    ("a lost frame", (34,), animated(noise(0, 16, 32), frames=[2]),
     "missing-frame stone.png.mcmeta"),
    ("half a frame", (34,), animated(noise(0, 16, 24)), "frame-size stone.png.mcmeta"),
    ("no picture", (34,), {f"{SLATE}.mcmeta": {}}, "missing-texture slate.png.mcmeta"),
    ("mipmap_strategy", (75,), {f"{STONE}.mcmeta": {"texture": {"mipmap_strategy": "mean"}}}),
    ("no border", (34,), {f"{STONE}.mcmeta": {"gui": {"scaling": {"type": "nine_slice"}}}},
     "invalid-value stone.png.mcmeta"),
    ("a large PNG, cut", (34,), {STONE: file_bytes(noise(0, 64, 64))[:999]},
     "invalid-png stone.png"),
    ("a damaged icon", (34,), {"pack.png": "text"}, "invalid-png pack.png"),
    ("a bad profile", (34,), {STONE: with_bad_checksum(b"iCCP")}),
    ("a bad checksum", (34,), {STONE: with_bad_checksum(b"IDAT")}, "wrong-checksum stone.png"),
]
# fmt: on


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[0])
def test_a_pack_gets_just_its_faults(tmp_path, case):
    _, formats, files, *expected = case
    assert faults(tmp_path, (pack_for(*formats) if formats else {}) | files) == expected


def test_each_rule_that_a_file_can_break_has_a_case():
    covered = {fault.split()[0] for case in CASES for fault in case[3:]}
    elsewhere = {"unreadable", "undeclared-version", "craton-error", "craton-warning"}
    notes = {name for name, rule in RULES.items() if rule.severity == "note"}
    assert covered == RULES.keys() - elsewhere - notes


def test_the_version_that_is_asked_for_has_only_its_own_faults(tmp_path):
    files = pack_for(34, 64, new=(46, 64)) | {f"new/{STONE_MODEL}": "{", WAND: {"model": APPLE}}
    assert faults(tmp_path, files, minecraft="1.21") == []
    assert faults(tmp_path, files, minecraft="1.21.5") == ["invalid-json stone.json"]
    assert faults(tmp_path, files, minecraft="1.20.1") == [
        "undeclared-version pack.mcmeta",
        "unread-file wand.json",
    ]


def test_a_file_that_later_versions_ignore_gets_a_note_unless_it_has_a_successor(tmp_path):
    files = pack_for(18, 34) | {f"{OWN}textures/block/grass.png": RED}
    (note,) = check_files(tmp_path, files)["notes"]
    assert (note["rule"], note["versions"][0]) == ("unread-in-later-versions", "1.20.4")
    files[f"{OWN}textures/block/short_grass.png"] = RED
    assert check_files(tmp_path, files)["notes"] == []


def test_a_finding_has_the_line_of_its_value(tmp_path):
    model = (
        '{"elements": [\n{"from": [0, 0, 0], "to": [1, 1, 1], "faces": {"up": {"texture": "a"}}}'
    )
    files = {
        STONE_MODEL: model + ',\n{"from": [0, 0, 0],\n"to": [1, 1, 99]}]}',
        SOUNDS: '{"a/b": {"sounds": [\n"random/click",\n"gone"]}}',
    }
    report = check_files(tmp_path, pack_for(34) | files)
    assert [entry["line"] for entry in report["errors"]] == [4]
    assert [entry["line"] for entry in report["warnings"] if "sound" in entry["rule"]] == [3]


def test_a_filter_pairs_any_entrys_namespace_with_any_entrys_path(tmp_path):
    files = pack_for(34) | {STONE_MODEL: cube("block/dirt")}
    entries = [{"namespace": "minecraft", "path": "sounds"}, {"namespace": "other", "path": "dirt"}]
    files["pack.mcmeta"]["filter"] = {"block": entries}
    assert faults(tmp_path, files) == ["missing-texture stone.json"]
    del entries[0]
    assert faults(tmp_path, files) == []


def test_a_pack_drawn_at_eight_pixels_is_warned_only_of_smaller_textures(tmp_path):
    files = {f"{MINE}textures/block/{index}.png": noise(1, 8, 8) for index in range(32)}
    files |= pack_for(34) | {STONE: noise(1, 4, 4)}
    assert faults(tmp_path, files) == ["mipmap-limit stone.png"]


def test_a_base_supplies_models_sprites_and_sounds(tmp_path):
    base = atlas(ART) | {WAND_MODEL: box({"a": "#all"}), f"{MINE}sounds/a.ogg": b"broken"}
    base_path = check_files(tmp_path, pack_for(34) | base)["path"]
    child = {"parent": "mine:item/wand", "textures": {"all": "mine:x/slate"}}
    files = pack_for(34) | {STONE_MODEL: child, SOUNDS: {"a": {"sounds": ["mine:a"]}}}
    assert len(faults(tmp_path, files)) == 3
    assert faults(tmp_path, files, base=[base_path]) == []


def test_a_zip_with_backslashes_and_a_link_that_leads_out_are_named(tmp_path):
    files = pack_for(34) | {STONE.replace("/", "\\"): RED, "../outside.png": RED}
    assert faults(tmp_path, files, name="a.zip") == ["invalid-path a.zip", "unreadable outside.png"]


def test_a_zips_wrong_checksum_for_a_picture_is_a_warning(tmp_path):
    path = write_pack(tmp_path / "a.zip", pack_for(34) | {STONE: RED})
    checksum = zlib.crc32(file_bytes(RED)).to_bytes(4, "little")
    path.write_bytes(path.read_bytes().replace(checksum, b"\1\2\3\4"))
    assert [entry["rule"] for entry in packs.check(path)["warnings"]] == ["wrong-checksum"]


@pytest.mark.parametrize("seed", range(4))
def test_values_of_any_type_are_reported_and_never_raise(tmp_path, seed):
    rng = random.Random(seed)
    files = {"pack.mcmeta": scramble(pack_for(15, 88, new=(46, 88))["pack.mcmeta"], rng)}
    for index, case in enumerate(CASES):
        for path, content in case[2].items():
            if path.startswith("assets/") and isinstance(content, dict):
                text = json.dumps(scramble(content, rng)).replace("Infinity", "1e999")
                files[path] = files[path.replace(".json", f"{index}.json")] = text
    assert not check_files(tmp_path, files | {STONE: RED}, name="a.zip")["ok"]
