"""Converting a pack that declares a range of formats, and its overlays."""

import pytest

from craton import packs
from support.conversion import (
    ASSETS,
    MODELS,
    TEXTURES,
    child,
    convert,
    files_in,
    noise,
)

pytestmark = pytest.mark.tooling


def ranged(low, high, *overlays):
    entries = [{"directory": name, "formats": formats} for name, formats in overlays]
    section = {"pack_format": low, "supported_formats": [low, high], "description": "Test"}
    return {"pack.mcmeta": {"pack": section, "overlays": {"entries": entries}}}


OVERLAID = {
    f"{TEXTURES}stone.png": noise(1),
    f"old/{TEXTURES}stone.png": noise(2),
    f"new/{TEXTURES}stone.png": noise(3),
}


def test_by_default_a_pack_keeps_its_range_and_its_overlays(tmp_path):
    files = ranged(34, 75, ("old", [34, 42]), ("new", [46, 75])) | OVERLAID
    result = convert(tmp_path, files)
    assert files_in(result.folder).keys() == files.keys()
    metadata = result.json("pack.mcmeta")
    assert metadata["pack"] == files["pack.mcmeta"]["pack"] | {"min_format": 34, "max_format": 75}
    newer = {"directory": "new", "formats": [46, 75], "min_format": 46, "max_format": 75}
    assert metadata["overlays"]["entries"][1] == newer
    assert (result.report["warnings"], packs.check(result.folder)["errors"]) == ([], [])


def test_an_upgraded_pack_keeps_the_upper_part_of_its_range_and_says_so(tmp_path):
    result = convert(tmp_path, ranged(18, 64, ("old", [18, 22]), ("new", [46, 64])) | OVERLAID)
    assert result.json("pack.mcmeta")["pack"]["supported_formats"] == [34, 64]
    assert result.unused.keys() == {f"old/{TEXTURES}stone.png"}
    assert f"new/{TEXTURES}stone.png" in result.report["written"]
    (warning,) = result.report["warnings"]
    assert "formats 18 to 64, and the new one for formats 34 to 64" in warning["message"]


@pytest.mark.parametrize(("version", "seed"), [("1.16.5", 2), ("1.21", 1), ("latest", 3)])
def test_for_one_version_the_overlays_nearest_to_it_are_merged(tmp_path, version, seed):
    files = ranged(18, 64, ("old", [18, 22]), ("new", [46, 64])) | OVERLAID
    result = convert(tmp_path, files, minecraft=version)
    assert (result.texture("stone") == noise(seed)).all()
    assert (len(result.unused), len(result.report["warnings"])) == (2, 1)


def test_an_overlay_is_not_converted_from_before_its_own_versions(tmp_path):
    files = ranged(18, 64, ("new", [46, 64])) | {
        f"{TEXTURES}grass.png": noise(1),
        f"new/{TEXTURES}grass.png": noise(2),
    }
    result = convert(tmp_path, files, minecraft="1.21.4")
    assert (result.texture("short_grass") == noise(1)).all()
    assert (result.texture("grass") == noise(2)).all()


def test_an_overlay_follows_the_files_of_the_pack_that_it_names(tmp_path):
    files = ranged(18, 64, ("new", [46, 64])) | {
        f"{TEXTURES}grass.png": noise(1),
        f"new/{MODELS}dirt.json": child("block/grass"),
    }
    for folder, version in (("new/", None), ("", "1.21.4")):
        result = convert(tmp_path / str(version), files, minecraft=version)
        texture = result.json(f"{folder}{MODELS}dirt.json")["textures"]["all"]
        assert (result.texture(texture.rpartition("/")[2]) == noise(1)).all()


def test_shaders_are_no_loss_within_the_declared_range_or_if_an_overlay_replaces_them(tmp_path):
    shader = f"{ASSETS}shaders/core/position_tex.fsh"
    within = convert(tmp_path / "within", ranged(18, 64) | {shader: "old"})
    assert (within.folder / shader).read_text() == "old"
    metadata = ranged(18, 18, ("new", [46, 46]))
    files = metadata | {shader: "old", f"new/{shader}": "new"}
    replaced = convert(tmp_path / "replaced", files, minecraft="1.21.4")
    assert (replaced.folder / shader).read_text() == "new"
    assert replaced.unused == {shader: "an overlay replaces it"}
