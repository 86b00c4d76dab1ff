"""Lays the pack out on disk."""

import json
import shutil
from pathlib import Path

from .blockstates import blockstates_and_models
from .models import shared_models
from .sources import PackError, Table
from .textures import paint_textures

_PACK_FORMAT = 34  # Minecraft 1.21.1
_METADATA = {"pack": {"pack_format": _PACK_FORMAT, "description": "Craton's built-in pack"}}


def write_pack(folder: Path) -> None:
    """Replaces the content of `folder` with the pack. Faulty sources leave it untouched."""
    textures = paint_textures()
    blockstates, block_models = blockstates_and_models()
    models = shared_models()
    if clashes := sorted(models.keys() & block_models.keys()):
        raise PackError(f"models defined twice: {', '.join(clashes)}")

    _empty(folder)
    _write_json(folder / "pack.mcmeta", _METADATA)
    assets = folder / "assets" / "minecraft"
    _write_json_files(assets / "blockstates", blockstates)
    _write_json_files(assets / "models" / "block", models | block_models)
    texture_folder = assets / "textures" / "block"
    texture_folder.mkdir(parents=True)
    for name, image in textures.items():
        image.save(texture_folder / f"{name}.png")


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
