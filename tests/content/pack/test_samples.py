"""Real packs by other people."""

import zipfile
from pathlib import PurePosixPath

import numpy as np
import pytest

import craton
from support.packs import PLACEHOLDER, spread_out

pytestmark = pytest.mark.filterwarnings("ignore::craton.PackWarning")

JAVA_PACKS = [
    "pixel-perfection-ce",
    "pixel-perfection-1.11",
    "startracks-64x",
    "farmers-delight",
    "adorn",
    "engineers-decor-1.12",
]


def open_sample(samples, name):
    return craton.World.create(generator="void", packs=[samples / "packs" / f"{name}.zip"])


@pytest.mark.parametrize("name", JAVA_PACKS)
def test_a_java_pack_loads_with_no_error_and_nothing_missing_from_the_base(samples, name):
    findings = open_sample(samples, name).pack_findings()
    assert [str(finding) for finding in findings if finding.is_error] == []
    assert [
        str(finding) for finding in findings if "no pack has the model" in finding.message
    ] == []


@pytest.mark.parametrize("name", ["pixel-perfection-ce", "pixel-perfection-1.11", "startracks-64x"])
def test_a_texture_pack_changes_the_picture(samples, name):
    def picture(world):
        world.blocks[-9:9, 0, -9:9] = "iron_block"
        world.pack_findings()
        return world.render((0, 3, 0, 0, 90), (32, 32), distance=1).astype(int)

    plain = picture(craton.World.create(generator="void"))
    assert np.abs(picture(open_sample(samples, name)) - plain).mean() > 5


@pytest.mark.parametrize(
    ("name", "space"), [("farmers-delight", "farmersdelight"), ("adorn", "adorn")]
)
def test_each_of_a_mods_blockstates_becomes_a_block_that_is_drawn(samples, name, space):
    files = map(PurePosixPath, zipfile.ZipFile(samples / "packs" / f"{name}.zip").namelist())
    blocks = [f"{space}:{file.stem}" for file in files if file.parent.name == "blockstates"]
    world = open_sample(samples, name)
    world.pack_findings()
    mesh, owners = spread_out(world, [world.states.id(block) for block in blocks], side=20)
    assert len(blocks) > 100
    assert [block for index, block in enumerate(blocks) if index not in owners] == []
    assert [blocks[index] for index in set(owners[mesh.textures == PLACEHOLDER])] == []


def test_forges_format_is_reported_once_by_name(samples):
    findings = open_sample(samples, "engineers-decor-1.12").pack_findings()
    (finding,) = findings
    assert "forge_marker" in finding.message
    assert "unsupported" in finding.message
    assert finding.file.endswith("engineers-decor-1.12.zip")


@pytest.mark.parametrize("name", ["isabella-terrain", "refi-luanti"])
def test_another_games_pack_is_refused(samples, name):
    with pytest.raises(craton.NotFoundError, match="not a pack"):
        open_sample(samples, name)
