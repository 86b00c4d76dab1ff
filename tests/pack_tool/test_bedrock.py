import io
import json
import uuid
import zipfile

import numpy as np
import pytest
from PIL import Image

import craton
from craton import packs
from craton._commands.pack import main
from craton.packs._bedrock import tables
from craton.packs._minecraft import NEWEST
from support.conversion import TEXTURES, Converted, convert, files_in, noise, pixels_of
from support.packs import BLUE, GREEN, RED, write_pack

pytestmark = pytest.mark.tooling

JAVA = "assets/minecraft/textures/"
ITEMS = f"{JAVA}item/"
BLOCKS = "textures/blocks/"
FLIPBOOKS = "textures/flipbook_textures.json"
TERRAIN = "textures/terrain_texture.json"
IDENTITY = "0f0e0d0c-0b0a-4908-8706-050403020100"
MANIFEST = {
    "format_version": 2,
    "header": {"name": "Pebbles", "description": "Round", "uuid": IDENTITY, "version": [1, 2, 3]},
    "modules": [{"type": "resources"}],
}
STONE = {f"{TEXTURES}stone.png": noise(1)}


def mcmeta(description="Round", **more):
    formats = {"min_format": NEWEST.format, "max_format": NEWEST.format}
    return {"pack.mcmeta": {"pack": formats | {"description": description}} | more}


def tga(pixels):
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "TGA")
    return file.getvalue()


def strip(count, seed=0):
    return noise(seed, 16, 16 * count)


def with_alpha(pixels, alpha):
    result = pixels.copy()
    result[..., 3] = alpha
    return result


def rows(pixels, start, stop):
    """Transparent but for these rows."""
    result = np.zeros_like(pixels)
    result[start:stop] = pixels[start:stop]
    return result


def to_java(folder, files, **options):
    return convert(folder, {"manifest.json": MANIFEST} | files, **options)


def to_bedrock(folder, files, **options):
    return convert(folder, mcmeta() | files, to="bedrock", **options)


def picture(result, name):
    (path,) = (result.folder / "textures").glob(f"{name}.*")
    return pixels_of(path)


def item(result, name):
    return pixels_of(result.folder / f"{ITEMS}{name}.png")


def flipbook(result, tile):
    (entry,) = (each for each in result.json(FLIPBOOKS) if each["atlas_tile"] == tile)
    return entry


def is_accounted_for(report, paths):
    combined = {path for some in report["combined"].values() for path in some}
    listed = {entry["file"] for entry in report["unused"]}
    return {*report["written"].values(), *combined, *listed} - {None} == set(paths)


def test_a_target_named_mcpack_is_a_bedrock_zip(tmp_path):
    extras = {"pack.png": RED, "LICENSE": "free", "assets/minecraft/sounds/a.ogg": "ogg"}
    files = mcmeta() | {f"{TEXTURES}oak_planks.png": noise(1)} | extras
    source = write_pack(tmp_path / "source", files)
    report = packs.convert(source, tmp_path / "a.MCPack")
    archive = zipfile.ZipFile(tmp_path / "a.MCPack")
    planks = f"{BLOCKS}planks_oak.png"
    assert archive.namelist() == ["LICENSE", "manifest.json", "pack_icon.png", planks]
    assert archive.read(planks) == (source / f"{TEXTURES}oak_planks.png").read_bytes()
    assert (report["to"], report["textures"]) == ("bedrock", 1)
    assert is_accounted_for(report, files)
    manifest = json.loads(archive.read("manifest.json"))
    header, (module,) = manifest["header"], manifest["modules"]
    assert (manifest["format_version"], module["type"]) == (2, "resources")
    assert (header["name"], header["description"]) == ("source", "Round")
    assert header["version"] == module["version"] == [1, 0, 0]
    assert header["min_engine_version"] >= [1, 13, 0]
    assert uuid.UUID(header["uuid"]) != uuid.UUID(module["uuid"])


@pytest.mark.parametrize(
    "arguments",
    [
        "a.mcpack --to java",
        "a.mcpack --minecraft 1.21.1",
        "a.zip --to bedrock --minecraft latest",
        "a.zip --subpack high",
        "a.mcaddon",
    ],
)
def test_options_that_contradict_are_wrong_usage(tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    write_pack(tmp_path / "source", mcmeta() | STONE)
    assert main(["convert", "source", *arguments.split()]) == 2
    assert [path.name for path in tmp_path.iterdir()] == ["source"]


@pytest.mark.parametrize("name", ["folder", "a.zip", "a.mcpack"])
@pytest.mark.parametrize("wrapper", ["", "My Pack/"])
def test_a_bedrock_pack_is_recognised_in_any_container(tmp_path, name, wrapper):
    files = {
        "manifest.json": f"\ufeff// mine\n{json.dumps(MANIFEST)[:-1]}, /* all */ }}",
        "textures/Blocks/Planks_Oak.PNG": noise(1),
        "textures/entity/pig.png": RED,
        "pack_icon.png": BLUE,
        "credits.txt": "me",
    }
    files = {wrapper + path: contents for path, contents in files.items()}
    source = write_pack(tmp_path / name.replace(".mcpack", ".zip"), files).rename(tmp_path / name)
    result = Converted(tmp_path / "target", packs.convert(source, tmp_path / "target"))
    assert (result.report["kind"], result.report["minecraft"]) == ("bedrock", "1.21.1")
    written = {"pack.mcmeta", "pack.png", "credits.txt", f"{TEXTURES}oak_planks.png"}
    assert files_in(result.folder).keys() == written
    assert result.json("pack.mcmeta")["pack"] == {"pack_format": 34, "description": "Round"}
    assert is_accounted_for(result.report, files)


def test_of_an_add_on_only_the_resource_pack_is_converted(tmp_path):
    behaviour = {"bp/manifest.json": MANIFEST | {"modules": [{"type": "data"}]}}
    with pytest.raises(craton.NotFoundError, match="not a pack"):
        convert(tmp_path, behaviour)
    result = convert(tmp_path, {"rp/manifest.json": MANIFEST, f"rp/{BLOCKS}stone.png": RED})
    assert result.unused == {"bp/manifest.json": "it is outside the resource pack"}
    with pytest.raises(craton.RefusedError, match="several packs"):
        convert(tmp_path, {"other/manifest.json": MANIFEST}, force=True)


def test_check_and_preview_point_to_convert(tmp_path):
    pack = write_pack(tmp_path / "pack", {"manifest.json": MANIFEST, f"{BLOCKS}stone.png": RED})
    with pytest.raises(craton.NotFoundError, match="convert` makes one of it"):
        packs.check(pack)
    with pytest.raises(craton.NotFoundError, match="convert` makes one of it"):
        packs.preview(pack, tmp_path / "sheet.png")


def test_a_bedrock_pack_is_not_converted_to_bedrock(tmp_path):
    with pytest.raises(craton.UnsupportedError, match="Bedrock pack already"):
        to_java(tmp_path, {}, to="bedrock")


def test_the_table_names_real_textures_and_gives_each_its_own_picture():
    names = tables.picture_names()
    made = [tables.layers(section) for section in ("copies", "composites", "masks")]
    pictures = [*names.values(), *(name for section in made for name in section)]
    assert len(pictures) == len(set(pictures))
    used = {rule["from"] for section in made for some in section.values() for rule in some}
    used |= {f"block/{stem}" for stem in tables.rules("mccpp")}
    assert {f"textures/{name}.png" for name in used} <= NEWEST.files
    assert all(tables.animated_slots(name) for name in pictures if name.startswith("blocks/"))


def test_every_texture_that_both_have_comes_back_with_its_pixels(tmp_path):
    dials = [(rule["from"], rule["count"]) for rule in tables.rules("dials").values()]
    names = [f"{name}_{step:02}" for name, count in dials for step in range(count)]
    names += [*tables.picture_names(), "block/grass_block_snow"]
    files = {f"{JAVA}{name}.png": noise(seed, 2, 2) for seed, name in enumerate(names)}
    files[f"{TEXTURES}iron_chain.png"] = rows(noise(1), 0, 6).swapaxes(0, 1)
    files[f"{TEXTURES}grass_block_side_overlay.png"] = rows(noise(2, 2, 2), 0, 1)
    files[f"{ITEMS}wolf_armor_overlay.png"] = rows(noise(3, 2, 2), 0, 1)
    files[f"{ITEMS}firework_star.png"] = rows(noise(8), 0, 5)
    files[f"{ITEMS}firework_star_overlay.png"] = rows(noise(9), 5, 9)
    files[f"{ITEMS}leather_boots.png"] = rows(noise(4), 0, 5)
    files[f"{ITEMS}leather_boots_overlay.png"] = rows(noise(5), 5, 9)
    files[f"{TEXTURES}oak_leaves.png"] = with_alpha(noise(6), noise(7)[..., 0])
    source = write_pack(tmp_path / "source.zip", mcmeta() | files)
    assert packs.convert(source, tmp_path / "a.mcpack")["unused"] == []
    packs.convert(tmp_path / "a.mcpack", tmp_path / "back.zip", minecraft="latest")
    back = zipfile.ZipFile(tmp_path / "back.zip")
    changed = [path for path in files if (pixels_of(back.open(path)) != files[path]).any()]
    assert changed == []


def test_the_grass_side_and_its_overlay_become_one_mask(tmp_path):
    overlay = rows(noise(2), 0, 4)
    files = {"grass_block_side": noise(1), "grass_block_side_overlay": overlay}
    result = to_bedrock(tmp_path, {f"{TEXTURES}{name}.png": each for name, each in files.items()})
    mask = pixels_of(result.folder / f"{BLOCKS}grass_side.tga")
    assert (mask[:4] == overlay[:4]).all()
    assert (mask[4:] == with_alpha(noise(1), 0)[4:]).all()


@pytest.mark.parametrize("alpha", [0, 2])
def test_the_alpha_of_a_grass_side_is_no_transparency(tmp_path, alpha):
    mask = with_alpha(noise(1), alpha)
    mask[:4] = 255
    files = {"grass_side.tga": tga(mask), "grass_side.png": RED, "grass_side_carried.png": RED}
    files["grass_side_snowed.tga"] = tga(with_alpha(noise(2), alpha))
    result = to_java(tmp_path, {BLOCKS + name: each for name, each in files.items()})
    assert (result.texture("grass_block_side")[4:] == noise(1)[4:]).all()
    assert (result.texture("grass_block_side")[:4] == (0x79, 0xC0, 0x5A, 255)).all()
    assert (result.texture("grass_block_side_overlay") == rows(mask, 0, 4)).all()
    assert (result.texture("grass_block_snow") == noise(2)).all()
    assert result.unused.keys() == {f"{BLOCKS}grass_side.png", f"{BLOCKS}grass_side_carried.png"}


def test_a_tga_keeps_its_alpha_whatever_its_footer_says(tmp_path):
    leaves = rows(noise(1), 0, 8)
    body, footer = tga(leaves)[:-26], tga(leaves)[-22:]
    no_alpha = (495).to_bytes(2, "little") + bytes(493)
    file = body + no_alpha + len(body).to_bytes(4, "little") + footer
    result = to_java(tmp_path, {f"{BLOCKS}leaves_oak.tga": file})
    assert (result.texture("oak_leaves") == leaves).all()


def test_leather_is_dyed_where_its_alpha_is_high(tmp_path):
    files = {"leather_helmet": rows(noise(1), 0, 8), "leather_helmet_overlay": rows(noise(2), 6, 9)}
    result = to_bedrock(tmp_path, {f"{ITEMS}{name}.png": each for name, each in files.items()})
    helmet = pixels_of(result.folder / "textures/items/leather_helmet.tga")
    assert helmet[:, 0, 3].tolist() == [255] * 6 + [3] * 3 + [0] * 7
    assert (helmet[6:9, :, :3] == noise(2)[6:9, :, :3]).all()


def test_leaves_get_their_opaque_and_carried_forms(tmp_path):
    leaves = rows(np.full((16, 16, 4), 255, np.uint8), 0, 8)
    leaves[0, 0] = (90, 90, 90, 255)
    result = to_bedrock(tmp_path, {f"{TEXTURES}birch_leaves.png": leaves})
    assert (pixels_of(result.folder / f"{BLOCKS}leaves_birch.tga") == leaves).all()
    assert (picture(result, "blocks/leaves_birch_opaque")[8:] == leaves[0, 0]).all()
    carried = picture(result, "blocks/leaves_birch_carried")
    assert (carried[1:8] == (0x80, 0xA7, 0x55, 255)).all()
    assert not carried[8:, :, 3].any()


def test_what_another_game_shows_in_colour_is_made_grey_for_bedrocks_tint(tmp_path):
    files = {"default_water.png": (30, 60, 150, 200), "default_leaves.png": (30, 120, 20, 255)}
    result = convert(tmp_path, files, to="bedrock")
    assert (picture(result, "blocks/water_still_grey") == 200).all()
    assert (picture(result, "blocks/leaves_oak") == (160, 160, 160, 255)).all()
    assert (picture(result, "blocks/leaves_oak_carried") == files["default_leaves.png"]).all()
    assert "minecraft:block/water_still" in result.report["greyed"]


def test_mccpps_textures_go_to_the_games_blocks(tmp_path):
    files = {
        "data/blocks.mccpp": '5: name "Planks", texture.all planks',
        "assets/textures/planks.png": noise(1),
    }
    assert (picture(convert(tmp_path, files, to="bedrock"), "blocks/planks_oak") == noise(1)).all()


def test_grey_water_is_preferred_and_coloured_water_is_not_tinted(tmp_path):
    files = {"water_still.png": BLUE, "water_still_grey.png": (9, 9, 9, 9), "water_flow.png": BLUE}
    result = to_java(tmp_path, {BLOCKS + name: each for name, each in files.items()})
    assert (result.texture("water_still") == 9).all()
    assert result.report["untinted"] == ["minecraft:block/water_flow"]


def test_potions_are_coloured_for_bedrock(tmp_path):
    files = {"potion": rows(noise(1), 0, 4), "potion_overlay": (255, 255, 255, 255)}
    result = to_bedrock(tmp_path, {f"{ITEMS}{name}.png": each for name, each in files.items()})
    healing = picture(result, "items/potion_bottle_heal")
    assert (healing[:4] == noise(1)[:4]).all()
    assert (healing[4:] == (0xF5, 0x23, 0x23, 255)).all()


def test_a_longer_frame_is_repeated_and_a_grid_becomes_a_strip(tmp_path):
    frames = [2, {"index": 1, "time": 6}, 9]
    animation = {"animation": {"frametime": 4, "frames": frames, "width": 16, "height": 16}}
    grid, path = noise(1, 32, 32), f"{TEXTURES}wheat_stage3.png"
    result = to_bedrock(tmp_path, {path: grid, f"{path}.mcmeta": animation})
    assert flipbook(result, "wheat") == {
        "flipbook_texture": f"{BLOCKS}wheat_stage_3",
        "atlas_tile": "wheat",
        "atlas_index": 3,
        "atlas_tile_variant": 3,
        "ticks_per_frame": 2,
        "frames": [2, 2, 1, 1, 1],
        "blend_frames": False,
    }
    assert (picture(result, "blocks/wheat_stage_3")[16:32] == grid[:16, 16:]).all()


def test_frames_that_are_not_square_are_stretched(tmp_path):
    path = f"{TEXTURES}stone.png"
    result = to_bedrock(tmp_path, {path: noise(1), f"{path}.mcmeta": {"animation": {"height": 8}}})
    assert (picture(result, "blocks/stone") == noise(1).repeat(2, axis=0)).all()


def test_a_still_texture_replaces_the_games_own_flipbook(tmp_path):
    result = to_bedrock(tmp_path, {f"{TEXTURES}fire_0.png": RED, f"{TEXTURES}lava_flow.png": RED})
    assert flipbook(result, "fire_0")["frames"] == [0]
    assert flipbook(result, "flowing_lava")["replicate"] == 2


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"item/apple.png": strip(2), "item/apple.png.mcmeta": {"animation": {}}}, "first frame"),
        ({"item/clock_00.png": RED}, "all 64 textures"),
        ({"block/grass_block_side_overlay.png": RED}, "one picture with block/grass_block_side"),
        (
            {
                "block/stone.png": strip(2),
                "block/stone.png.mcmeta": {"animation": {"frames": [0, {"index": 1, "time": 1e9}]}},
            },
            "10,000 steps",
        ),
    ],
)
def test_what_bedrock_cannot_show_is_a_loss(tmp_path, files, cause):
    files = {JAVA + path: contents for path, contents in files.items()}
    with pytest.raises(craton.UnsupportedError, match=cause):
        to_bedrock(tmp_path, files)
    assert cause in to_bedrock(tmp_path, files, lossy=True).report["lost"][0]["reason"]


def test_what_bedrock_would_not_get_does_not_stop_an_old_pack(tmp_path):
    others = {
        f"{JAVA}gui/container/inventory.png": noise(2, 30, 20),
        "assets/minecraft/shaders/program/blur.fsh": "void main() {}",
        "assets/minecraft/blockstates/stone.json": {"variants": {"odd=1": {"model": "stone"}}},
    }
    old = {"pack.mcmeta": {"pack": {"pack_format": 3}}, f"{JAVA}blocks/log_oak.png": noise(1)}
    result = to_bedrock(tmp_path, old | others)
    assert (picture(result, "blocks/log_oak") == noise(1)).all()
    assert result.unused.keys() == others.keys()


def test_flipbooks_become_animations_with_bedrocks_defaults(tmp_path):
    flipbooks = """[ // http://example.com/*
        {"flipbook_texture": "textures/blocks/stone", "atlas_tile": "stone", "frames": [1, 0, 7],},
        {"flipbook_texture": "textures/mine//wave", "atlas_tile": 4, "atlas_index": []}, 3,
        {"flipbook_texture": "textures/mine/wave", "atlas_tile": "still_lava",
         "ticks_per_frame": 5, "blend_frames": false},
    ]"""
    files = {f"{BLOCKS}{name}.png": strip(4) for name in ("stone", "dirt", "magma")}
    files |= {f"{BLOCKS}fire_0.png": strip(18), "textures/mine/wave.png": strip(3, seed=2)}
    result = to_java(tmp_path, files | {FLIPBOOKS: flipbooks})
    expected = {
        "stone": {"frametime": 1, "interpolate": True, "frames": [1, 0]},
        "dirt": {"frametime": 1, "frames": [0]},
        "magma": {"frametime": 10, "interpolate": True},
        "fire_0": {"frametime": 1, "interpolate": True, "frames": [16, 17, *range(16)]},
        "lava_still": {"frametime": 5},
    }
    assert {name: result.mcmeta(name)["animation"] for name in expected} == expected
    assert (result.texture("lava_still") == strip(3, seed=2)).all()


def test_a_short_strip_fills_all_the_steps_of_a_dial(tmp_path):
    result = to_java(tmp_path, {"textures/items/compass_atlas.png": strip(4)})
    assert (item(result, "compass_15") == strip(4)[16:32]).all()
    assert (item(result, "compass_31") == strip(4)[48:]).all()
    assert not list(result.folder.rglob("*.png.mcmeta"))


def test_a_packs_own_tables_lead_to_other_files(tmp_path):
    variations = [{"path": "textures/a"}, {"path": "textures/b", "weight": 5}]
    tiles = {
        "oak_planks": {"textures": {"variations": variations}},
        "wheat": {"textures": [None, {"path": "textures/c", "tint_color": "#00ff00"}]},
        "stone_slab": {"textures": "textures/a"},
    }
    files = {
        TERRAIN: {"texture_data": tiles},
        "textures/item_texture.json": {"texture_data": {"axe": {"textures": ["textures/c"]}}},
        "textures/a.png": RED,
        "textures/b.png": BLUE,
        "textures/c.png": (255, 255, 255, 255),
        f"{BLOCKS}planks_oak.png": RED,
    }
    result = to_java(tmp_path, files)
    assert (result.texture("oak_planks") == BLUE).all()
    assert (result.texture("wheat_stage1") == GREEN).all()
    assert (item(result, "wooden_axe") == 255).all()
    assert result.report["textures"] == 3
    assert "variation" in result.unused["textures/a.png"]
    assert result.unused.keys() == {"textures/a.png", f"{BLOCKS}planks_oak.png"}


@pytest.mark.parametrize(("subpack", "colour"), [(None, BLUE), ("low", GREEN), ("empty", RED)])
def test_one_subpack_lies_over_the_pack(tmp_path, subpack, colour):
    tiers = {"empty": 2, "High": 2, "low": 1}
    subpacks = [{"folder_name": name, "memory_tier": tier} for name, tier in tiers.items()]
    files = {
        "manifest.json": MANIFEST | {"subpacks": subpacks},
        f"{BLOCKS}stone.tga": tga(np.full((16, 16, 4), RED, np.uint8)),
        f"subpacks/High/{BLOCKS}stone.png": BLUE,
        f"subpacks/low/{BLOCKS}stone.png": GREEN,
    }
    result = to_java(tmp_path, files, subpack=subpack)
    assert (result.texture("stone") == colour).all()
    assert result.report["subpacks"] == list(tiers)
    assert is_accounted_for(result.report, files)
    with pytest.raises(ValueError, match="its subpacks are empty, High, low"):
        to_java(tmp_path, files, subpack="other", force=True)


@pytest.mark.parametrize(
    ("path", "contents", "cause"),
    [
        (f"{BLOCKS}stone.tga", tga(noise(1))[:99], ": it is not a whole TGA"),
        (
            f"{BLOCKS}stone.tga",
            b"\0\0\2" + bytes(9) + b"\xff" * 4 + b" \0",
            ": it is over the limit",
        ),
        ("manifest.json", "{\n]", ":2: bad JSON"),
        ("manifest.json", "[" * 5000, ":1: bad JSON: nesting too deep"),
    ],
    ids=["short", "huge", "bad", "deep"],
)
def test_a_broken_file_is_named(tmp_path, path, contents, cause):
    with pytest.raises(craton.DamagedError, match=f"{path}{cause}"):
        to_java(tmp_path, {f"{BLOCKS}dirt.png": RED, path: contents})


@pytest.mark.parametrize(
    ("ticks", "warning"), [("3", None), ('"3"', "is not a number"), ("3 3", "bad JSON")]
)
def test_a_flipbook_is_read_leniently_and_what_is_ignored_is_reported(tmp_path, ticks, warning):
    flipbooks = f'// Mine\n[{{"flipbook_texture": "{BLOCKS}stone", "ticks_per_frame": {ticks}}},]'
    files = {"manifest.json": MANIFEST, FLIPBOOKS: flipbooks, f"{BLOCKS}stone.png": strip(2)}
    report = packs.convert(write_pack(tmp_path / "pack", files), tmp_path / "java")
    metadata = json.loads((tmp_path / f"java/{TEXTURES}stone.png.mcmeta").read_text())
    assert metadata["animation"]["frametime"] == (1 if warning else 3)
    assert [warning in entry["message"] for entry in report["warnings"]] == [True] * bool(warning)


def test_the_name_identity_and_credits_of_a_manifest_come_back(tmp_path):
    header = MANIFEST["header"] | {"name": "pack.name", "description": "pack.description"}
    metadata = {"authors": ["Me"], "license": "MIT"}
    files = {
        "manifest.json": MANIFEST | {"header": header, "metadata": metadata},
        "texts/de_DE.lang": "pack.name=Kiesel",
        "texts/en_US.lang": "## mine\r\npack.name=Pebbles\t#short\r\npack.description=§n§lA=B\r\n",
        f"{BLOCKS}stone.png": RED,
    }
    result = to_java(tmp_path, files)
    assert result.json("pack.mcmeta")["pack"]["description"] == "§lA=B"
    packs.convert(result.folder, tmp_path / "back", to="bedrock")
    back = json.loads((tmp_path / "back/manifest.json").read_text())
    assert back["header"].items() >= (MANIFEST["header"] | {"description": "§lA=B"}).items()
    assert back["metadata"] == metadata


def test_a_text_component_becomes_text_with_codes(tmp_path):
    component = [
        {"text": "A", "color": "gold", "extra": [{"text": "B", "bold": True}]},
        {"translate": "mine", "color": "#50f0f0", "underlined": True},
        {"translate": "absent", "fallback": "D", "color": "reset"},
    ]
    language = {"assets/minecraft/lang/en_us.json": {"mine": "C"}}
    result = to_bedrock(tmp_path, mcmeta(component) | language | STONE)
    assert result.json("manifest.json")["header"]["description"] == "§6A§r§6§lB§r§bC§rD"


def test_the_uuid_is_the_same_for_later_builds_and_differs_between_packs(tmp_path):
    def header(name, description, colour=RED):
        files = mcmeta(description) | {f"{TEXTURES}stone.png": colour}
        result = to_bedrock(tmp_path, files, name=name, force=True)
        return result.json("manifest.json")["header"]

    first, later = header("Pebbles 32x", "Round v1"), header("Pebbles-32x-1.2.zip", "§aRound", BLUE)
    assert first["uuid"] == later["uuid"]
    assert (first["version"], later["version"]) == ([1, 0, 0], [1, 2, 0])
    others = [header("Pebbles 64x", "Round"), header("Pebbles 32x", "Square")]
    assert len({each["uuid"] for each in [first, *others]}) == 3
    with pytest.raises(craton.DamagedError, match=r"pack\.mcmeta: craton\.bedrock\.uuid"):
        to_bedrock(tmp_path, mcmeta(craton={"bedrock": {"uuid": "1"}}) | STONE, force=True)


def test_a_pack_with_nothing_for_bedrock_gets_a_warning(tmp_path):
    result = to_bedrock(tmp_path, {"assets/mine/textures/block/stone.png": RED})
    assert "replaces none" in result.report["warnings"][0]["message"]


@pytest.mark.parametrize("target", ["a.zip", "a.mcpack"])
def test_optimize_reports_its_saving(tmp_path, capsys, target):
    source = write_pack(tmp_path / "source", mcmeta() | {f"{TEXTURES}stone.png": RED})
    saving = packs.convert(source, tmp_path / target, optimize=True)["optimized"]
    size = sum(entry.file_size for entry in zipfile.ZipFile(tmp_path / target).infolist())
    assert size == saving["bytes_after"] < saving["bytes_before"]
    assert main(["convert", str(source), str(tmp_path / target), "--optimize", "--force"]) == 0
    assert f"bytes became {size}, which saves" in capsys.readouterr().out


def textures_in(path, folder):
    """By their paths with no extension. Of two files, the TGA counts."""
    with zipfile.ZipFile(path) as archive:
        names = [name for name in sorted(archive.namelist()) if name.endswith((".png", ".tga"))]
        return {
            name[len(folder) : -len(".png")]: pixels_of(io.BytesIO(archive.read(name)))
            for name in names
            if name.startswith(folder)
        }


def differences(ours, theirs):
    """How many textures both have, and the names of those that do not look the same."""

    def shown(pixels):
        return pixels * (pixels[..., 3:] > 2)  # the author's mask has an alpha of 2

    shared = ours.keys() & theirs.keys()
    differing = {
        name for name in shared if not np.array_equal(shown(ours[name]), shown(theirs[name]))
    }
    return len(shared), {name.rpartition("/")[2] for name in differing}


@pytest.mark.integration
def test_both_directions_agree_with_the_authors_own_two_versions(tmp_path, samples):
    java = samples / "whole-packs" / "love-and-tolerance.zip"
    bedrock = samples / "whole-packs" / "love-and-tolerance-bedrock.zip"
    redrawn = {"bookshelf", "deepslate_diamond_ore", "gravel", "lava_flow", "lava_still"}

    packs.convert(java, tmp_path / "a.mcpack")
    ours, theirs = (textures_in(each, "textures/") for each in (tmp_path / "a.mcpack", bedrock))
    shared, differing = differences(ours, theirs)
    derived = {"grass_carried", "leaves_oak_carried", "leaves_oak_opaque", "tallgrass_carried"}
    assert shared == 122
    assert differing - derived - {"grass_side_snowed"} == redrawn | {
        "brick",
        "water_flow_grey",
        "water_still_grey",
    }
    for mask in ("blocks/grass_side", "blocks/grass_side_snowed"):
        assert (ours[mask][..., :3] == theirs[mask][..., :3]).all()

    report = packs.convert(bedrock, tmp_path / "a.zip", minecraft="1.20.3")
    shared, differing = differences(textures_in(tmp_path / "a.zip", JAVA), textures_in(java, JAVA))
    assert shared == 118
    assert differing == redrawn | {"bricks", "water_flow", "water_still"}
    assert is_accounted_for(
        report, [name for name in zipfile.ZipFile(bedrock).namelist() if name[-1] != "/"]
    )
    assert packs.check(tmp_path / "a.zip")["errors"] == []
