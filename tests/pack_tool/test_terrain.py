import numpy as np
import pytest

import craton
from craton import packs
from support.conversion import Converted, convert, noise, world_under
from support.packs import mesh_of, write_pack

pytestmark = pytest.mark.tooling

ONLY_LATER = [168, 169, 170, 171, 172, 173, 184, 185, 186, 200, 201, 202, 203, 204]
SPARE = [187, 188, 189, 190, 191, 218, 219, 220, 221, 233, 234, 235, 236]


def atlas(size=4, blank=ONLY_LATER + SPARE, filler=0):
    tiles = np.stack([noise(index, size, size) for index in range(256)])
    tiles[blank] = filler
    return tiles.reshape(16, 16, size, size, 4).swapaxes(1, 2).reshape(16 * size, 16 * size, 4)


def tiles_in(result, *names):
    """Which tile each texture is, or None if the pack lacks it."""
    numbers = {noise(index, 4, 4).tobytes(): index for index in range(256)}
    missing = result.report["coverage"]["missing"]
    return [None if name in missing else numbers[result.texture(name).tobytes()] for name in names]


def test_a_lone_atlas_of_any_name_and_tile_size_is_cut_exactly(tmp_path):
    write_pack(tmp_path, {"mine.dat": atlas(24), "README.md": "About something else"})
    result = Converted(tmp_path / "out", packs.convert(tmp_path / "mine.dat", tmp_path / "out"))
    known = {"grass_block_top": 0, "oak_planks": 4, "lime_wool": 146, "destroy_stage_9": 249}
    for name, index in known.items():
        assert (result.texture(name) == noise(index, 24, 24)).all(), name
    assert (result.texture("water_flow") == atlas(24)[12 * 24 : 14 * 24, 14 * 24 :]).all()
    assert (result.texture("redstone_dust_line0") == np.rot90(noise(165, 24, 24), -1)).all()
    assert not (result.folder / "README.md").exists()
    never_drawn = [14, 31, 40, 47, 53, 133, 140, 180, 181, 197, 250, 251, 252, 253]
    assert result.report["unused_tiles"] == sorted([*never_drawn, 215, 216, 217, 231, 232])
    assert packs.check(result.folder, strict=True, ignore=["mipmap-limit"])["ok"]  # 24 is 8 * 3


@pytest.mark.parametrize(
    ("layout", "blank", "expected"),
    [
        ("classic", range(80, 256), [23, 22, 64, None, None, None]),
        ("alpha", range(130, 256), [22, 52, 129, 25, None, None]),
        ("1.3", [*SPARE, 200, 201, 202, 203, 204], [22, 52, 129, None, 25, None]),
        ("1.4", SPARE, [22, 52, 129, None, 25, 41]),
    ],
)
def test_the_layout_is_told_by_which_tiles_are_painted(tmp_path, layout, blank, expected):
    result = convert(
        tmp_path, {"terrain.png": atlas(blank=list(blank), filler=(200, 90, 255, 255))}
    )
    assert result.report["layout"] == layout
    names = ("iron_block", "oak_leaves", "red_wool", "chest_top", "emerald_block", "beacon")
    assert tiles_in(result, *names) == expected


def test_a_pack_brings_its_colour_maps_animations_and_credits(tmp_path):
    files = {
        "Pack/Terrain.PNG": atlas(blank=[38, *ONLY_LATER]),
        "Pack/misc/grasscolor.png": noise(1, 256, 256),
        "Pack/anim/custom_lava_still.png": noise(2, 4, 12),
        "Pack/pack.txt": "By me\r\n",
        "Pack/gui/items.png": noise(3),
    }
    result = convert(tmp_path, files, "pack.zip")
    assert (result.texture("../colormap/grass") == noise(1, 256, 256)).all()
    assert (result.texture("lava_still") == noise(2, 4, 12)).all()
    assert "animation" in result.mcmeta("lava_still")
    assert not result.texture("grass_block_side_overlay").any()
    assert result.json("pack.mcmeta")["pack"]["description"] == "By me"
    assert (result.folder / "pack.txt").exists()
    assert list(result.unused) == ["Pack/gui/items.png"]
    mesh = mesh_of(world_under(result.folder), "chest[facing=north]")
    assert mesh.textures[mesh.facings == 2].tolist() == ["minecraft:block/chest_front"]


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        (noise(1, 250, 250), "250 by 250 pixels"),
        (noise(1, 64, 32), "64 by 32 pixels"),
        (np.zeros((64, 64, 4)), "every tile of the atlas is blank"),
        (b"\x89PNG\r\n\x1a\n", "not a PNG"),
    ],
)
def test_what_is_no_atlas_is_refused(tmp_path, picture, cause):
    with pytest.raises(craton.DamagedError, match=rf"terrain\.png: .*{cause}"):
        convert(tmp_path, {"terrain.png": picture}, lossy=True)
    assert not (tmp_path / "target").exists()
