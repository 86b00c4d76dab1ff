"""Every sample pack, converted to an old, the default and the newest version of Minecraft."""

import hashlib
import zipfile

import pytest

from craton import packs
from craton.packs._minecraft import NEWEST, RELEASES
from support.conversion import pixels_of

pytestmark = pytest.mark.tooling

JAVA = [
    "packs/pixel-perfection-ce",
    "packs/startracks-64x",
    "packs/farmers-delight",
    "packs/adorn",
    "more-packs/create-addition",
    "more-packs/neon-lab",
    "more-packs/terrestria",
    "whole-packs/love-and-tolerance",
    "whole-packs/simplenergy",
]
OTHERS = [
    "packs/pixel-perfection-1.11",
    "packs/engineers-decor-1.12",
    "packs/isabella-terrain",
    "packs/refi-luanti",
    "more-packs/good-vibes",
    "more-packs/programmerart",
    "more-packs/programmerart-terrain",
    "more-packs/webtoon-luanti",
    "whole-packs/love-and-tolerance-bedrock",
]

# These use blocks, sprites or features that the older version lacks.
WITH_LOSSES = {
    ("packs/adorn", "1.16.5"),
    ("more-packs/neon-lab", "1.16.5"),
    ("whole-packs/love-and-tolerance", "1.16.5"),
    ("whole-packs/simplenergy", "1.16.5"),
    ("whole-packs/simplenergy", "1.21.1"),
}


def files_of(archive):
    with zipfile.ZipFile(archive) as opened:
        return {name for name in opened.namelist() if not name.endswith("/")}


@pytest.mark.parametrize("version", ["1.16.5", "1.21.1", "latest"])
@pytest.mark.parametrize("name", JAVA + OTHERS)
def test_it_passes_check_and_every_file_is_accounted_for(samples, tmp_path, name, version):
    source, target = samples / f"{name}.zip", tmp_path / "out.zip"
    is_lossy = (name, version) in WITH_LOSSES
    report = packs.convert(source, target, minecraft=version, lossy=is_lossy)
    assert bool(report["lost"]) == is_lossy
    assert packs.check(target, minecraft=version)["errors"] == []
    assert report["written"].keys() == files_of(target)
    used = {
        *report["written"].values(),
        *(file for each in report["combined"].values() for file in each),
    }
    listed = tuple(entry["file"] for entry in report["unused"] if entry["reason"])
    hidden = tuple(f"{file}/" for file in listed)  # a hidden folder is listed as one
    assert {
        file for file in files_of(source) - used - {*listed} if not file.startswith(hidden)
    } == set()


def digest(pixels):
    """An older sheet has no place for the transparent margins of a newer texture."""
    pixels[pixels[..., 3] == 0] = 0
    return pixels.shape, hashlib.sha1(pixels).hexdigest()


def is_left_over(path):
    """A copy for older versions, which the newest does not read."""
    return not NEWEST.supplies(path) and any(release.supplies(path) for release in RELEASES)


def textures_of(archive):
    with zipfile.ZipFile(archive) as opened:
        names = [
            name for name in opened.namelist() if "/textures/" in name and name.endswith(".png")
        ]
        pictures = ((name, pixels_of(opened.open(name))) for name in names)
        return {name: digest(each) for name, each in pictures}


@pytest.mark.parametrize("name", JAVA)
def test_going_down_and_up_again_keeps_every_pixel(samples, tmp_path, name):
    new, old, again = (tmp_path / f"{step}.zip" for step in ("new", "old", "again"))
    packs.convert(samples / f"{name}.zip", new, minecraft="latest")
    packs.convert(new, old, minecraft="1.13", lossy=True)
    packs.convert(old, again, minecraft="latest", lossy=True)
    before, after = textures_of(new), textures_of(again)
    assert len(before) > 30
    changed = [name for name in before if before[name] != after.get(name)]
    assert [name for name in changed if not is_left_over(name)] == []
