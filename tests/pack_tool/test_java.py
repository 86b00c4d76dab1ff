import json

import pytest

from craton import packs
from support.conversion import (
    BLOCKSTATES,
    MODELS,
    OLD_PACK,
    OLD_TEXTURES,
    TEXTURES,
    convert,
    files_in,
    noise,
    world_under,
)
from support.packs import RED, cube_block, file_bytes, textures_of, write_pack

OLD_FILES = OLD_PACK | {
    f"{OLD_TEXTURES}planks_oak.png": noise(1),
    f"{OLD_TEXTURES}portal.png": noise(2, 16, 32),
    f"{OLD_TEXTURES}portal.png.mcmeta": {"animation": {"frametime": 7}},
    f"{MODELS}half_slab_oak.json": {
        "parent": "block/half_slab",
        "textures": dict.fromkeys(("top", "side", "bottom"), "blocks/planks_oak"),
    },
    f"{BLOCKSTATES}oak_slab.json": {
        "variants": {
            "half=bottom": {"model": "half_slab_oak"},
            "half=top": {"model": "upper_slab_oak"},
        }
    },
    f"{BLOCKSTATES}oak_double_slab.json": {"variants": {"normal": {"model": "hay"}}},
    "LICENSE.txt": "Share alike",
}


def variants(**keys_and_models):
    return {"variants": {key: {"model": model} for key, model in keys_and_models.items()}}


@pytest.mark.tooling
def test_an_old_pack_gets_todays_names_in_its_paths_and_its_files(tmp_path):
    result = convert(tmp_path, OLD_FILES)
    assert (result.texture("oak_planks") == noise(1)).all()
    assert result.mcmeta("nether_portal") == {"animation": {"frametime": 7}}
    model = result.json(f"{MODELS}oak_slab.json")
    assert model["parent"] == "minecraft:block/slab"
    assert set(model["textures"].values()) == {"minecraft:block/oak_planks"}
    assert result.json("pack.mcmeta") == {"pack": {"pack_format": 34, "description": "Old"}}
    assert result.report["written"][f"{TEXTURES}oak_planks.png"] == f"{OLD_TEXTURES}planks_oak.png"
    assert (result.report["kind"], result.unused) == ("java-before-1.13", {})
    coverage = result.report["coverage"]
    assert coverage["textures"] == 2 == coverage["base_textures"] - len(coverage["missing"])
    assert {"stone", "oak_planks"} & set(coverage["missing"]) == {"stone"}
    world = world_under(result.folder)
    assert "minecraft:block/hay_block_top" in textures_of(world, "oak_slab[type=double]")
    assert world.pack_findings() == []


@pytest.mark.tooling
def test_old_blocks_are_split_and_joined_as_todays_are(tmp_path):
    old = {
        "furnace": variants(**{"facing=north": "furnace"}),
        "lit_furnace": variants(**{"facing=north": "lit_furnace"}),
        "torch": variants(**{"facing=up": "normal_torch", "facing=east": "normal_torch_wall"}),
        "oak_log": variants(**{"axis=y": "oak_log", "axis=none": "oak_bark"}),
        "stone_double_slab": variants(normal="a", all="b"),
        "brick_double_slab": variants(normal="brick", all="b"),
        "purpur_slab": variants(**{"half=top,variant=default": "upper_slab_purpur"}),
        "stone_button": variants(
            **{"powered=true,facing=up": "a", "powered=true,facing=east": "b"}
        ),
        "mossy_brick_monster_egg": variants(normal="stonebrick_mossy"),
        "mossy_cobblestone_wall": variants(**{"north=true,up=true": "a"}),
        "cobblestone_wall": {
            "multipart": [{"when": {"OR": [{"north": True, "up": True}]}, "apply": {"model": "a"}}]
        },
        "red_mushroom_block": variants(**{"variant=stem": "a"}),
        "dirt": variants(**{"variant=none": "a"}),
    }
    result = convert(tmp_path, OLD_PACK | {f"{BLOCKSTATES}{name}.json": old[name] for name in old})
    today = {
        "furnace": {"facing=north,lit=false": "furnace", "facing=north,lit=true": "furnace_on"},
        "torch": {"": "torch"},
        "wall_torch": {"facing=east": "wall_torch"},
        "oak_log": {"axis=y": "oak_log"},
        "oak_wood": {"": "oak_wood"},
        "smooth_stone_slab": {"type=double": "a"},
        "smooth_stone": {"": "b"},
        "brick_slab": {"type=double": "bricks"},
        "purpur_slab": {"type=top": "purpur_slab_top"},
        "stone_button": {"face=floor,powered=true": "a", "face=wall,facing=east,powered=true": "b"},
        "infested_mossy_stone_bricks": {"": "mossy_stone_bricks"},
        "mushroom_stem": {"down=false,east=true,north=true,south=true,up=false,west=true": "a"},
        "mossy_cobblestone_wall": {"north=low,up=true": "a", "north=tall,up=true": "a"},
    }
    assert {block: result.variants(block) for block in today} == today
    (part,) = result.json(f"{BLOCKSTATES}cobblestone_wall.json")["multipart"]
    assert part["when"] == {"OR": [{"north": "low|tall", "up": "true"}]}
    assert result.report["blockstates"] == len(today) + 1
    assert list(result.unused) == [f"{BLOCKSTATES}dirt.json"]


@pytest.mark.tooling
def test_an_old_mod_keeps_its_assets_and_lists_the_rest(tmp_path):
    files = {
        "assets/mod/blockstates/lamp.json": variants(normal="mod:Lamp 1", inventory="mod:icon"),
        "assets/mod/blockstates/pipe.json": {"forge_marker": 1},
        "assets/mod/models/block/Lamp 1.json": {"parent": "mod:shapes/box"},
        "assets/mod/models/shapes/box.json": {
            "parent": "block/cube_column",
            "textures": {"side": "mod:blocks/lamp", "end": "mod:metal/tin"},
        },
        "assets/mod/textures/blocks/lamp.png": RED,
        "assets/mod/textures/metal/tin.png": RED,
        "assets/mod/textures/items/wrench.png": RED,
        "com/mod/Credits.class": b"\xca\xfe",
        "META-INF/LICENSE": "MIT",
    }
    result = convert(tmp_path, files, "mod.zip")
    assert result.json("assets/mod/blockstates/lamp.json") == variants(**{"": "mod:block/lamp_1"})
    assert result.json("assets/minecraft/atlases/blocks.json") == {
        "sources": [{"type": "single", "resource": "mod:metal/tin"}]
    }
    assert textures_of(world_under(result.folder), "mod:lamp") == {
        "mod:block/lamp",
        "mod:metal/tin",
    }
    assert (result.folder / "assets/mod/textures/item/wrench.png").exists()
    assert (result.folder / "META-INF/LICENSE").read_text() == "MIT"
    assert result.unused.keys() == {
        "assets/mod/blockstates/pipe.json",
        "com/mod/Credits.class",
    }
    assert ["forge_marker" in entry["message"] for entry in result.report["warnings"]] == [True]


def test_a_modern_pack_is_made_strict_and_keeps_its_other_assets(tmp_path):
    overlays = [{"directory": "New", "formats": [30, 40]}, {"directory": "old", "formats": 18}]
    metadata = {"pack_format": 18, "supported_formats": [18, 40], "credits": "Us"}
    files = cube_block("probe", RED) | {
        "pack.mcmeta": {"pack": metadata, "overlays": {"entries": overlays}, "language": {}},
        f"{TEXTURES}grass.png": noise(1),
        f"{TEXTURES}iron_chain.png": noise(2),
        f"{TEXTURES}a b.png": noise(3),
        f"{TEXTURES}a_b.png": noise(4),
        f"New/{TEXTURES}a_b.png": noise(5),
        f"old/{TEXTURES}a_b.png": noise(6),
        f"{MODELS}loose.json": """{ // a comment
            "textures": {"0": "Block/Grass", "1": {"sprite": "block/a b"}, "2": "#0"},
            "elements": [{"from": [0, 0, 1.], "to": [1, 1, 0.1],
                          "faces": {"up": {"texture": "0"},}}]
        }""",
        "assets/minecraft/lang/en_us.json": "{}",
        "data/test/recipes/probe.json": {},
    }
    result = convert(tmp_path, files)
    model = result.json(f"{MODELS}loose.json")
    assert model["textures"] == {
        "0": "minecraft:block/short_grass",
        "1": {"sprite": "minecraft:block/a_b_2"},
        "2": "#0",
    }
    faces = {"up": {"texture": "#0"}}
    assert model["elements"] == [{"from": [0, 0, 1], "to": [1, 1, 0.1], "faces": faces}]
    for name, seed in {"short_grass": 1, "iron_chain": 2, "a_b_2": 3, "a_b": 5}.items():
        assert (result.texture(name) == noise(seed)).all(), name
    written = result.json("pack.mcmeta")
    assert (written.keys(), written["pack"]["credits"]) == ({"pack", "language"}, "Us")
    assert {"assets/minecraft/lang/en_us.json", "data/test/block/probe.yml"} < files_in(
        result.folder
    ).keys()
    assert result.unused.keys() == {
        f"{TEXTURES}a_b.png",
        f"old/{TEXTURES}a_b.png",
        "data/test/recipes/probe.json",
    }
    packs.convert(result.folder, tmp_path / "again")
    assert files_in(tmp_path / "again") == files_in(result.folder)


@pytest.mark.tooling
def test_a_newer_pack_keeps_its_formats(tmp_path):
    files = {"pack.mcmeta": {"pack": {"min_format": 75, "max_format": 80}}, f"{TEXTURES}a.png": RED}
    pack = convert(tmp_path, files).json("pack.mcmeta")["pack"]
    assert [pack[f"{word}_format"] for word in ("pack", "min", "max")] == [75, 75, 80]


def test_json_of_the_wrong_shape_is_passed_on_for_check_to_report(tmp_path):
    files = {
        "pack.mcmeta": {"pack": 3},
        f"{MODELS}a.json": {"parent": 1, "textures": [], "elements": {"faces": 2}},
        f"{MODELS}b.json": {"textures": {"a": None}, "elements": [1, {"faces": {"up": []}}]},
        f"{BLOCKSTATES}stone.json": {"variants": {"": [3, {"model": None}]}},
        f"{BLOCKSTATES}dirt.json": {"variants": [], "multipart": [1, {"when": 2}]},
    }
    result = convert(tmp_path, files)
    assert result.json(f"{MODELS}a.json") == files[f"{MODELS}a.json"]
    assert len(packs.check(result.folder)["errors"]) == 4


def as_typed(content):
    text = json.dumps(content, indent=1).replace("{", "{ /* mine */", 1)
    return ("\ufeff// top\n" + text[:-2] + ",\n}").replace("\n", "\r\n")


MANGLINGS = {
    "wrapper": lambda name: f"Downloads/My Pack/{name}",
    "backslashes": lambda name: f"My Pack/{name}".replace("/", "\\"),
    "capitals": lambda name: f"My Pack/{name}".upper().replace("LICENSE.TXT", "LICENSE.txt"),
}


@pytest.mark.parametrize(
    ("mangling", "name"),
    [("wrapper", "a.zip"), ("backslashes", "a.zip"), ("backslashes", "a"), ("capitals", "a.zip")],
)
def test_a_pack_as_people_zip_it_gives_the_same_bytes_as_a_tidy_one(tmp_path, mangling, name):
    tidy = convert(tmp_path / "tidy", OLD_FILES)
    files = {
        MANGLINGS[mangling](path): as_typed(content) if isinstance(content, dict) else content
        for path, content in OLD_FILES.items()
    }
    litter = {f"__MACOSX/{OLD_TEXTURES}._planks_oak.png": b"\0\5", ".DS_Store": b"\0"}
    untidy = convert(tmp_path, files | litter, name)
    assert files_in(untidy.folder) == files_in(tidy.folder)
    assert untidy.unused.keys() == litter.keys()
    report = packs.check(tmp_path / name)
    assert (report["errors"], report["blockstates"], report["textures"]) == ([], 2, 2)


@pytest.mark.tooling
def test_a_jar_is_known_by_its_content(tmp_path):
    jar = write_pack(tmp_path / "a.zip", cube_block("probe", RED)).rename(tmp_path / "mod.jar")
    packs.convert(jar, tmp_path / "out")
    assert files_in(tmp_path / "out")["assets/test/textures/block/probe.png"] == file_bytes(RED)


def test_a_number_that_json_cannot_hold_becomes_null_or_the_largest(tmp_path):
    model = '{"parent": "block/stone", "display": {"gui": {"scale": [NaN, 1e999, -Infinity]}}}'
    converted = convert(tmp_path, {f"{MODELS}clay.json": model})
    scale = converted.json(f"{MODELS}clay.json")["display"]["gui"]["scale"]
    assert scale == [None, 1.7976931348623157e308, -1.7976931348623157e308]
