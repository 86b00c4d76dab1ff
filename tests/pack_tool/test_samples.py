"""Real packs by other people."""

import json
import zipfile

import numpy as np
import pytest

from craton import packs
from support.conversion import TEXTURES, pixels_of, world_under
from support.packs import spread_out

pytestmark = pytest.mark.tooling

MODERN = ["pixel-perfection-ce", "startracks-64x", "farmers-delight", "adorn"]
OTHERS = ["pixel-perfection-1.11", "engineers-decor-1.12", "isabella-terrain", "refi-luanti"]


@pytest.fixture(scope="module")
def expected(samples):
    return json.loads((samples / "packs" / "expected.json").read_text())["packs"]


@pytest.fixture(scope="module")
def converted(samples, tmp_path_factory):
    folder, reports = tmp_path_factory.mktemp("converted"), {}

    def report_of(name):
        if name not in reports:
            reports[name] = packs.convert(samples / "packs" / f"{name}.zip", folder / f"{name}.zip")
        return reports[name]

    return report_of


@pytest.mark.parametrize("name", MODERN + OTHERS)
def test_it_converts_with_its_credits_and_passes_check(converted, expected, name):
    report = converted(name)
    checked = packs.check(report["target"])
    assert checked["errors"] == []
    counts = ["blockstates", "models", "textures"]
    assert [checked[key] for key in counts] == [report[key] for key in counts]
    if name in MODERN:
        sources = {*report["written"].values()} - {None}  # a model may be written twice
        written = [
            sum(f"/{key}/" in path and "mcmeta" not in path for path in sources) for key in counts
        ]
        assert written == [expected[f"{name}.zip"][key] for key in counts]
    source, target = zipfile.ZipFile(report["source"]), zipfile.ZipFile(report["target"])
    credits = [file for file in source.namelist() if file.lower().startswith(("licen", "readme"))]
    assert credits
    assert [target.read(file) for file in credits] == [source.read(file) for file in credits]
    pictures = {file for file in source.namelist() if file.endswith(".png")}
    assert pictures - {entry["file"] for entry in report["unused"]} <= {*report["written"].values()}


def test_pixel_perfection_agrees_with_its_community_edition(samples, converted, expected):
    report = converted("pixel-perfection-1.11")
    ours = zipfile.ZipFile(report["target"])
    theirs = zipfile.ZipFile(samples / "packs" / "pixel-perfection-ce.zip")
    standard = {f"{TEXTURES}{name}.png" for name in converted("adorn")["coverage"]["missing"]}
    pairs = expected["pixel-perfection-1.11.zip"]["same_pixels_in_pixel_perfection_ce"]
    by_name = 0
    for old, new in (
        [f"assets/minecraft/textures/{n}.png" for n in pair] for pair in pairs.items()
    ):
        # The two editions spell their own extra textures differently.
        made = [path for path, origin in report["written"].items() if origin == old]
        path = new if new in standard else made[0]
        assert (pixels_of(ours.open(path)) == pixels_of(theirs.open(new))).all(), old
        by_name += new in standard
    assert by_name > len(pairs) / 2


@pytest.mark.parametrize("name", ["pixel-perfection-ce", "farmers-delight"])
def test_a_normalised_pack_is_drawn_as_its_source_is(converted, name):
    def look(pack):
        world = world_under(pack)
        mesh, _ = spread_out(world, range(1, len(world.states), 7), side=32)
        return np.dstack([mesh.positions, mesh.uvs]), mesh.tints, mesh.layers

    report = converted(name)
    for before, after in zip(look(report["source"]), look(report["target"]), strict=True):
        assert np.array_equal(before, after)
