"""Converting a pack for one test, and looking at the result."""

import json
import warnings
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

import craton
from craton import packs
from support.packs import write_pack

ASSETS = "assets/minecraft/"
TEXTURES = "assets/minecraft/textures/block/"
OLD_TEXTURES = "assets/minecraft/textures/blocks/"
MODELS = "assets/minecraft/models/block/"
BLOCKSTATES = "assets/minecraft/blockstates/"
OLD_PACK = {"pack.mcmeta": {"pack": {"pack_format": 3, "description": "Old"}}}


def declared(number):
    """The pack.mcmeta of a pack for one format."""
    formats = {"min_format": number, "max_format": number} if number > 64 else {}
    return {"pack.mcmeta": {"pack": {"pack_format": number, "description": "Test"} | formats}}


def child(texture):
    """A cube with one texture."""
    return {"parent": "block/cube_all", "textures": {"all": texture}}


def noise(seed, width=16, height=16):
    """An opaque picture that is unlike any other."""
    pixels = np.random.default_rng(seed).integers(0, 256, (height, width, 4), np.uint8)
    pixels[..., 3] = 255
    return pixels


def pixels_of(file):
    return np.array(Image.open(file).convert("RGBA"))


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def world_under(*stack):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", craton.PackWarning)
        world = craton.World.create(generator="void", height=32, packs=stack, threads=1)
    world.pack_findings()
    return world


@dataclass
class Converted:
    folder: Path
    report: dict

    def json(self, path):
        return json.loads((self.folder / path).read_text())

    def texture(self, name):
        return pixels_of(self.folder / f"{TEXTURES}{name}.png")

    def mcmeta(self, name):
        return self.json(f"{TEXTURES}{name}.png.mcmeta")

    def variants(self, block):
        variants = self.json(f"{BLOCKSTATES}{block}.json")["variants"]
        return {
            key: item["model"].removeprefix("minecraft:block/") for key, item in variants.items()
        }

    @property
    def lost(self):
        return {entry["file"]: entry["reason"] for entry in self.report["lost"]}

    @property
    def unused(self):
        return {entry["file"]: entry["reason"] for entry in self.report["unused"]}


def convert(folder, files, name="source", **options):
    report = packs.convert(write_pack(folder / name, files), folder / "target", **options)
    return Converted(folder / "target", report)
