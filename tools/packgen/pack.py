"""Lays the pack out on disk."""

import json
import shutil
from pathlib import Path

from .blockstates import blockstates_and_models
from .colormaps import paint_colormaps
from .models import shared_models
from .sources import PackError, Table
from .textures import Texture, paint_textures

_PACK_FORMAT = 34  # Minecraft 1.21.1
_METADATA = {"pack": {"pack_format": _PACK_FORMAT, "description": "Craton's built-in pack"}}


def write_pack(folder: Path) -> None:
    """Replaces the content of `folder` with the pack. Faulty sources leave it untouched."""
    textures = paint_textures()
    colormaps = {name: Texture(image, None) for name, image in paint_colormaps().items()}
    blockstates, block_models = blockstates_and_models()
    models = shared_models()
    if clashes := sorted(models.keys() & block_models.keys()):
        raise PackError(f"models defined twice: {', '.join(clashes)}")

    _empty(folder)
    _write_json(folder / "pack.mcmeta", _METADATA)
    assets = folder / "assets" / "minecraft"
    _write_json_files(assets / "blockstates", blockstates)
    _write_json_files(assets / "models" / "block", models | block_models)
    _write_textures(assets / "textures" / "block", textures)
    _write_textures(assets / "textures" / "colormap", colormaps)


def _write_textures(folder: Path, textures: dict[str, Texture]) -> None:
    folder.mkdir(parents=True)
    for name, texture in textures.items():
        texture.image.save(folder / f"{name}.png")
        if texture.animation is not None:
            _write_json(folder / f"{name}.png.mcmeta", {"animation": texture.animation})


def _empty(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    holds_files = any(path.is_file() for path in folder.rglob("*"))
    # A mistyped path must not cost anyone their files.
    if holds_files and not (folder / "pack.mcmeta").is_file():
        raise PackError(f"{folder} is neither empty nor a resource pack, so it was left alone")
    for entry in list(folder.iterdir()):
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        else:
            entry.unlink()


def _write_json_files(folder: Path, documents: Table) -> None:
    folder.mkdir(parents=True)
    for name, document in documents.items():
        _write_json(folder / f"{name}.json", document)


def _write_json(path: Path, document: Table) -> None:
    path.write_bytes(json.dumps(document, separators=(",", ":")).encode() + b"\n")
