import numpy as np
import pytest

from craton import packs
from support.conversion import MODELS, TEXTURES, pixels_of
from support.packs import BLUE, GREEN, RED, cube_block, write_pack

pytestmark = pytest.mark.tooling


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


def test_a_pack_with_no_blocks_gives_a_sheet_with_only_its_heading(tmp_path):
    pack = write_pack(tmp_path / "pack", {"assets/minecraft/textures/item/stick.png": RED})
    assert packs.preview(pack, tmp_path / "a.png")["blocks"] == []
    sheet = pixels_of(tmp_path / "a.png")[..., :3]
    assert sheet.max() > 200
    assert not (sheet == RED[:3]).all(axis=2).any()
