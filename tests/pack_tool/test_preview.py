from pathlib import Path

import numpy as np
import pytest

from craton import NotFoundError, World, packs
from support.conversion import MODELS, TEXTURES, pixels_of
from support.packs import BLUE, GREEN, RED, TEXTURE, cube_block, mesh_of, write_pack

pytestmark = pytest.mark.tooling

ITEM_MODELS, ITEM_TEXTURES = "assets/test/models/item/", "assets/test/textures/item/"


def test_each_of_the_packs_blocks_is_drawn_and_labelled(tmp_path):
    faces = {side: {"texture": f"#{side}"} for side in ("up", "north", "east")}
    files = cube_block("probe", RED) | {
        f"{TEXTURES}iron_door_top.png": GREEN,
        f"{TEXTURES}wheat_stage7.png": BLUE,
        f"{MODELS}cube.json": {"elements": [{"from": [0, 0, 0], "to": [16] * 3, "faces": faces}]},
    }
    base = write_pack(tmp_path / "base", {f"{TEXTURES}stone.png": RED})
    report = packs.preview(write_pack(tmp_path / "pack", files), tmp_path / "a.png", base=[base])
    assert [block["state"] for block in report["blocks"]] == [
        "minecraft:iron_door[facing=north,half=upper,hinge=left,open=false,powered=false]",
        "minecraft:wheat[age=7]",
        "test:probe",
    ]
    sheet, labels = pixels_of(tmp_path / "a.png")[..., :3], set()
    assert list(sheet.shape[1::-1]) == report["size"]
    for block, channel in zip(report["blocks"], (1, 2, 0), strict=True):
        left, top, right, bottom = block["box"]
        picture, label = sheet[top:bottom, left:right], sheet[bottom : bottom + 20, left:right]
        is_block = np.delete(picture, channel, axis=2).max(axis=2) < 10
        assert is_block.mean() > 0.1
        assert picture[is_block][:, channel].min() > 60
        assert not is_block[[0, -1]].any()
        assert not is_block[:, [0, -1]].any()
        assert label.max() > 200
        labels.add(label.tobytes())
    assert len(labels) == 3
    packs.preview(tmp_path / "pack", tmp_path / "b.png", base=[base])
    assert (tmp_path / "a.png").read_bytes() == (tmp_path / "b.png").read_bytes()


def preview(tmp_path, files, **options):
    """The report, in which each entry also has its `picture`."""
    report = packs.preview(write_pack(tmp_path / "pack", files), tmp_path / "a.png", **options)
    sheet = pixels_of(tmp_path / "a.png")[..., :3].astype(int)
    for entry in report["blocks"] + report["items"]:
        left, top, right, bottom = entry["box"]
        entry["picture"] = sheet[top:bottom, left:right]
    return report


def mask_of(entry, colour):
    """Where the picture has a primary colour, however it is shaded."""
    channel, picture = colour.index(255), entry["picture"]
    return (np.delete(picture, channel, axis=2).max(axis=2) < 10) & (picture[..., channel] > 60)


def colours_in(entry):
    return [colour for colour in (RED, GREEN, BLUE) if mask_of(entry, colour).mean() > 0.02]


def items_of(report):
    return [(item["item"], item["models"], colours_in(item)) for item in report["items"]]


def flat_item(name, colour):
    model = {"parent": "item/generated", "textures": {"layer0": f"test:item/{name}"}}
    return {f"{ITEM_MODELS}{name}.json": model, f"{ITEM_TEXTURES}{name}.png": colour}


def model_node(name, **keys):
    return {"type": "minecraft:model", "model": f"test:item/{name}"} | keys


def test_each_state_with_a_model_of_its_own_is_drawn_but_no_rotation(tmp_path):
    variants = {
        "instrument=bell,note=0": {"model": "test:block/a"},
        "instrument=bell,note=1": {"model": "test:block/b"},
        "instrument=bell,note=2": {"model": "test:block/b", "y": 90},
    }
    files = {"assets/minecraft/blockstates/note_block.json": {"variants": variants}}
    for name, colour in ("a", RED), ("b", GREEN):
        files |= {
            path: file for path, file in cube_block(name, colour).items() if "/block/" in path
        }
        del files[f"data/test/block/{name}.yml"]
    blocks = preview(tmp_path, files)["blocks"]
    assert [(block["state"], colours_in(block)) for block in blocks] == [
        ("minecraft:note_block[instrument=harp,note=0,powered=false]", []),
        ("minecraft:note_block[instrument=bell,note=0,powered=false]", [RED]),
        ("minecraft:note_block[instrument=bell,note=1,powered=false]", [GREEN]),
    ]


def test_a_further_state_is_drawn_only_for_a_texture_that_is_not_yet_shown(tmp_path):
    colours = {"wheat_stage0": RED, "wheat_stage7": GREEN, "nether_bricks": BLUE}
    files = {f"{TEXTURES}{name}.png": colour for name, colour in colours.items()}
    states = [block["state"] for block in preview(tmp_path, files)["blocks"]]
    assert states[-2:] == ["minecraft:wheat[age=7]", "minecraft:wheat[age=0]"]
    assert sum("nether_brick_stairs" in state for state in states) == 1


def test_items_come_from_definitions_overrides_models_and_bare_textures(tmp_path):
    cases = [{"when": "x", "model": model_node("b")}, {"when": "y", "model": model_node("b")}]
    carrier = {
        "parent": "item/handheld",
        "textures": {"layer0": "item/stick"},
        "overrides": [{"predicate": {"custom_model_data": 1}, "model": "test:item/c"}],
    }
    files = flat_item("a", RED) | flat_item("b", GREEN) | flat_item("c", BLUE) | flat_item("d", RED)
    files |= {
        "assets/test/items/wand.json": {
            "model": {"type": "select", "cases": cases, "fallback": model_node("a")}
        },
        "assets/minecraft/models/item/stick.json": carrier,
        "assets/minecraft/textures/item/apple.png": GREEN,
        "assets/minecraft/textures/item/apple_n.png": BLUE,
    }
    report = preview(tmp_path, files)
    assert items_of(report) == [
        ("minecraft:apple", [], [GREEN]),
        ("minecraft:stick", ["test:item/c"], [BLUE]),
        ("test:d", ["test:item/d"], [RED]),
        ("test:wand", ["test:item/a"], [RED]),
        ("test:wand", ["test:item/b"], [GREEN]),
    ]
    assert (report["blocks"], report["errors"], report["warnings"]) == ([], [], [])


def test_a_flat_item_is_its_tinted_layers_first_frames(tmp_path):
    strip = np.zeros((32, 16, 4))
    strip[:8], strip[16:] = 255, BLUE
    layers = {"layer0": "test:item/a", "layer1": "test:item/alias"}
    alias = {"type": "single", "resource": "test:strip", "sprite": "test:item/alias"}
    tints = [{"type": "dye", "default": -1}, {"type": "constant", "value": [0, 1, 0]}]
    files = flat_item("a", RED) | {
        f"{ITEM_MODELS}a.json": {"parent": "item/generated", "textures": layers},
        "assets/test/textures/strip.png": strip,
        "assets/test/textures/strip.png.mcmeta": {"animation": {}},
        "assets/minecraft/atlases/items.json": {"sources": [alias]},
        "assets/test/items/a.json": {"model": model_node("a", tints=tints)},
    }
    (item,) = preview(tmp_path, files)["items"]
    assert mask_of(item, GREEN)[8:64, 8:120].all()
    assert mask_of(item, RED)[64:120, 8:120].all()


@pytest.mark.parametrize(
    ("rotation", "first", "second", "axis"),
    [([0, 0, 0], RED, GREEN, 0), ([0, 180, 90], GREEN, RED, 1), ([0, 0, -90], GREEN, RED, 1)],
)
def test_an_item_with_elements_is_turned_as_in_the_inventory(
    tmp_path, rotation, first, second, axis
):
    """A red cube on a green one. `first` is the upper, or on axis 1 the left."""
    elements = [
        {
            "from": [4, y, 4],
            "to": [12, y + 8, 12],
            "faces": {side: {"texture": texture} for side in ("north", "south")},
        }
        for y, texture in ((8, "#a"), (0, "#b"))
    ]
    model = {
        "parent": "item/handheld",
        "textures": {"a": "test:item/a", "b": "test:item/b"},
        "elements": elements,
        "display": {"gui": {"rotation": rotation}},
    }
    files = {f"{ITEM_TEXTURES}a.png": RED, f"{ITEM_TEXTURES}b.png": GREEN}
    report = preview(tmp_path, files | {f"{ITEM_MODELS}mace.json": model})
    (item,) = report["items"]
    assert (report["blocks"], report["warnings"]) == ([], [])
    assert (
        np.nonzero(mask_of(item, first))[axis].max() < np.nonzero(mask_of(item, second))[axis].min()
    )


def test_a_held_item_with_elements_and_no_pose_is_seen_from_the_front(tmp_path):
    faces = {side: {"texture": "#b"} for side in ("up", "north", "east", "west")}
    cube = {"from": [0, 0, 0], "to": [16, 16, 16], "faces": faces | {"south": {"texture": "#a"}}}
    textures = {"a": "test:item/a", "b": "test:item/b"}
    model = {"parent": "item/handheld", "textures": textures, "elements": [cube]}
    files = {f"{ITEM_TEXTURES}a.png": RED, f"{ITEM_TEXTURES}b.png": GREEN}
    (item,) = preview(tmp_path, files | {f"{ITEM_MODELS}mace.json": model})["items"]
    assert mask_of(item, RED).any()
    assert not mask_of(item, GREEN).any()


def test_a_base_packs_item_is_drawn_only_if_the_pack_changes_it(tmp_path):
    base = write_pack(tmp_path / "base", flat_item("a", RED) | flat_item("b", RED))
    report = preview(tmp_path, {f"{ITEM_TEXTURES}b.png": GREEN}, base=[base])
    assert items_of(report) == [("test:b", ["test:item/b"], [GREEN])]


def test_a_broken_item_is_named_and_costs_no_other(tmp_path):
    files = flat_item("a", RED) | flat_item("absent", None) | flat_item("cut", b"\x89PNG")
    files |= {
        "assets/test/items/bad.json": "{",
        "assets/test/items/lost.json": {"model": model_node("nothing")},
        "assets/test/items/odd.json": {"model": {"type": 1, "cases": [2], "fallback": []}},
        f"{ITEM_MODELS}loop.json": {"parent": "test:item/loop", "textures": {"a": "#a", "b": 1}},
        f"{ITEM_MODELS}up.json": {"parent": "../../up"},
    }
    report = preview(tmp_path, files)
    assert items_of(report)[0] == ("test:a", ["test:item/a"], [RED])
    assert [Path(entry["file"]).name for entry in report["errors"]] == [
        "bad.json",
        "up.json",
        "cut.png",
    ]
    assert [entry["message"] for entry in report["warnings"]] == [
        "no pack has the model 'test:item/nothing'",
        "no pack has the texture 'test:item/absent'",
    ]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"assets/minecraft/lang/en_us.json": {}}, r"pack: no sheet .* no block or item to draw$"),
        ({"assets/test/items/bad.json": "{"}, r"no block or item to draw \(.*bad\.json"),
    ],
)
def test_a_pack_with_nothing_to_draw_is_an_error_and_writes_no_sheet(tmp_path, files, words):
    with pytest.raises(NotFoundError, match=words):
        preview(tmp_path, files)
    assert [path.name for path in tmp_path.iterdir()] == ["pack"]


def test_a_texture_that_is_shrunk_only_for_the_sheet_keeps_its_frames_and_gets_no_warning(tmp_path):
    """Its frames are too wide for the sheet's atlas, but not for the game's."""
    strip = np.zeros((32, 8192, 4), np.uint8)
    strip[:16], strip[16:, :4096], strip[16:, 4096:] = RED, GREEN, BLUE
    animation = {"animation": {"width": 8192, "height": 16, "frames": [1, 0]}}
    report = preview(tmp_path, cube_block("probe", strip) | {f"{TEXTURE}.mcmeta": animation})
    (block,) = report["blocks"]
    assert (colours_in(block), report["warnings"]) == ([GREEN, BLUE], [])

    world = World.create(generator="void", packs=[tmp_path / "pack"])
    assert mesh_of(world, "test:probe").texture("test:block/probe").shape == (16, 8192, 4)


def test_a_texture_that_the_game_would_shrink_gets_the_games_warning(tmp_path):
    report = preview(tmp_path, cube_block("probe", np.full((16, 16384, 4), GREEN)))
    (warning,) = report["warnings"]
    assert "shrunk to 8192 pixels" in warning["message"]
