"""Lays the pack out as a zip."""

import io
import json
import zipfile
from collections.abc import Iterator
from pathlib import Path

from .blockstates import blockstates_and_models
from .colormaps import paint_colormaps
from .items import item_models_and_icons
from .models import shared_models
from .sources import PackError, Table
from .textures import Texture, paint_textures

_PACK_FORMAT = 34  # Minecraft 1.21.1
_METADATA = {"pack": {"pack_format": _PACK_FORMAT, "description": "Craton's built-in pack"}}
_ASSETS = "assets/minecraft"


def write_pack(path: Path) -> None:
    # A mistyped path must not cost anyone their file.
    if path.exists() and not zipfile.is_zipfile(path):
        raise PackError(f"{path} is not a zip, so it was left alone")
    whole = io.BytesIO()
    with zipfile.ZipFile(whole, "w") as archive:
        for name, content in sorted(_files()):
            archive.writestr(zipfile.ZipInfo(name), content)
    path.write_bytes(whole.getvalue())


def _files() -> Iterator[tuple[str, bytes]]:
    blockstates, block_models = blockstates_and_models()
    models = shared_models()
    if clashes := sorted(models.keys() & block_models.keys()):
        raise PackError(f"models defined twice: {', '.join(clashes)}")
    yield "pack.mcmeta", _json(_METADATA)
    block_textures = paint_textures()
    item_models, icons = item_models_and_icons(block_textures)
    folders = {
        "blockstates": blockstates,
        "models/block": models | block_models,
        "models/item": item_models,
    }
    for folder, documents in folders.items():
        for name, document in documents.items():
            yield f"{_ASSETS}/{folder}/{name}.json", _json(document)
    for name, texture in block_textures.items():
        yield from _texture_files(f"block/{name}", texture)
    for name, texture in icons.items():
        yield from _texture_files(f"item/{name}", texture)
    for name, image in paint_colormaps().items():
        yield from _texture_files(f"colormap/{name}", Texture(image, None))


def _texture_files(name: str, texture: Texture) -> Iterator[tuple[str, bytes]]:
    png = io.BytesIO()
    texture.image.save(png, "png", compress_level=0)
    yield f"{_ASSETS}/textures/{name}.png", png.getvalue()
    if texture.animation is not None:
        yield f"{_ASSETS}/textures/{name}.png.mcmeta", _json({"animation": texture.animation})


def _json(document: Table) -> bytes:
    return json.dumps(document, separators=(",", ":")).encode() + b"\n"
