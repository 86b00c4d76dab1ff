"""`craton.packs`, and worlds with a pack."""

import io
import json
import warnings
import zipfile
from pathlib import Path

import numpy as np
from PIL import Image

import craton
from craton import packs

from ..cases import case, given, reference
from ..floors import WRITE

LARGE_PACK = "more-packs/neon-lab.zip"
WHOLE_PACK = "whole-packs/love-and-tolerance.zip"
BEDROCK_PACK = "whole-packs/love-and-tolerance-bedrock.zip"
BUILT_IN = Path(craton.__file__).parent / "_native" / "assets" / "pack.zip"
OLD_VERSION = "1.19.4"  # which draws its interface from sheets
OLD_FORMAT, NEW_FORMAT = 13, 34


def png(side: int, seed: int) -> bytes:
    pixels = np.random.default_rng(seed).integers(0, 256, (side, side, 3), np.uint8)
    Image.fromarray(pixels).save(file := io.BytesIO(), "png")
    return file.getvalue()


def write_pack(path: Path, pack_format: int, files: dict[str, bytes]) -> Path:
    metadata = {"pack": {"pack_format": pack_format, "description": path.stem}}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("pack.mcmeta", json.dumps(metadata))
        for name, data in files.items():
            archive.writestr(name, data)
    return path


@given("run")
def stand_in_pack(folder: Path, is_large: bool) -> Path:
    """Noise for some of the built-in pack's textures, and one sprite of the interface."""
    with zipfile.ZipFile(BUILT_IN) as archive:
        names = [name for name in archive.namelist() if "/textures/block/" in name]
    names = [name for name in names if name.endswith(".png")][:: 1 if is_large else 100]
    files = {name: png(16, index) for index, name in enumerate(names)}
    files["assets/minecraft/textures/gui/sprites/hud/heart/full.png"] = png(9, 0)
    return write_pack(folder / "stand-in.zip", NEW_FORMAT, files)


@given("run")
def pack(samples: Path, is_large: bool, stand_in_pack: Path) -> Path:
    """No sample is small, so the small pack is always the generated one."""
    sample = samples / LARGE_PACK
    return sample if is_large and sample.exists() else stand_in_pack


@given("run")
def whole_pack(samples: Path, is_large: bool, stand_in_pack: Path) -> Path:
    """With sprites of the interface, and if it is large, items and sounds too."""
    sample = samples / WHOLE_PACK
    return sample if is_large and sample.exists() else stand_in_pack


@given("run")
def bedrock_pack(samples: Path, is_large: bool, stand_in_pack: Path, folder: Path) -> Path:
    if is_large and (samples / BEDROCK_PACK).exists():
        return samples / BEDROCK_PACK
    packs.convert(stand_in_pack, folder / "stand-in.mcpack", lossy=True)
    return folder / "stand-in.mcpack"


@given("run")
def base_pack(folder: Path) -> Path:
    """In place of the old version's jar, whose sheets fill in what a pack does not paint."""
    names = ("icons", "widgets", "bars")
    sheets = {f"assets/minecraft/textures/gui/{name}.png": png(256, 1) for name in names}
    return write_pack(folder / "base.zip", OLD_FORMAT, sheets)


def unzip(*paths: Path) -> None:
    for path in paths:
        with zipfile.ZipFile(path) as archive:
            for entry in archive.infolist():
                archive.read(entry)


def first_mesh(pack: Path) -> craton.Mesh:
    with (
        warnings.catch_warnings(),
        craton.World.create(generator="flat", packs=[pack], threads=1) as world,
    ):
        warnings.simplefilter("ignore", craton.PackWarning)  # the samples have faults
        return world.mesh([(0, 0)])


@given("call")
def unseen_pack(pack: Path, out: Path) -> Path:
    """A copy, since worlds share a pack that is loaded already."""
    (out / pack.name).write_bytes(pack.read_bytes())
    return out / pack.name


UNZIP = reference("unzipping", lambda pack: unzip(pack))
UNZIP_WHOLE = reference("unzipping", lambda whole_pack: unzip(whole_pack))
UNZIP_BEDROCK = reference("unzipping", lambda bedrock_pack: unzip(bedrock_pack))

case("packs.check", lambda pack: packs.check(pack), UNZIP)
case(
    "packs.convert", lambda pack, out: packs.convert(pack, out / "a.zip", lossy=True), UNZIP + WRITE
)
case(
    "packs.merge",
    lambda pack, whole_pack, out: packs.merge([pack, whole_pack], out / "a.zip", lossy=True),
    UNZIP + UNZIP_WHOLE + WRITE,
)
case("packs.preview", lambda pack, out: packs.preview(pack, out / "a.png"), UNZIP + WRITE)
case("World.create: with a pack and a mesh", lambda unseen_pack: first_mesh(unseen_pack), UNZIP)
