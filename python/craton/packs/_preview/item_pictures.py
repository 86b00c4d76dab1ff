"""Draws items as the inventory shows them.

The engine draws only blocks, so each item with elements gets a block that stands in for it, in a
pack of its own at the bottom of the stack. Flat items are composed from their layers.
"""

import json
import math
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops

from craton._bindings.library import call, ffi, lib
from craton.errors import DamagedError, NotFoundError
from craton.packs._minecraft import DEFAULT
from craton.packs._preview import scene
from craton.packs._preview.item_models import Model, ModelLibrary, Texture, is_minecrafts
from craton.packs._preview.items import Item, Look, Part
from craton.packs._preview.sheet import PICTURE_SIZE
from craton.packs._source import Json, Kind
from craton.states import BlockState
from craton.world import World

_BACKGROUND = (163, 191, 218)  # the sky behind the blocks
_ITEM_SIZE = 112  # seven pixels for each of a usual texture's
_RENDER_SIZE = 3 * PICTURE_SIZE  # it is cropped, and then scaled down
_BLOCK_ROTATION, _NO_ROTATION = (30.0, 225.0, 0.0), (0.0, 0.0, 0.0)
_PLACEHOLDER = "minecraft:block/placeholder"


def _solid_parts(item: Item) -> Look:
    return tuple(part for part in item.parts if part.model.has_elements)


def _stand_in_definition(look: Look) -> Json:
    """A block has one tint. With none given, a block's model is taken to be a plant's."""
    tints = [tint for part in look for tint in part.tints if tint is not None]
    if tints:
        return {"opaque": False, "tint": f"#{tints[0]:06x}"}
    is_block = any(":block/" in name for name in look[0].model.parents[:1])
    return {"opaque": False, "tint": "foliage"} if is_block else {"opaque": False}


def write_stand_ins(folder: Path, items: list[Item], library: ModelLibrary) -> dict[Look, str]:
    """Write the pack of stand-ins, and return each look's block."""
    namespace = scene.STAND_IN_NAMESPACE
    files: dict[str, Json] = {"pack.mcmeta": {"pack": {"pack_format": DEFAULT.format}}}
    blocks = {}
    for number, look in enumerate(dict.fromkeys(filter(None, map(_solid_parts, items)))):
        blocks[look] = f"{namespace}:item{number}"
        cases = [{"apply": {"model": part.model.name}} for part in look]
        files[f"assets/{namespace}/blockstates/item{number}.json"] = {"multipart": cases}
        files[f"data/{namespace}/block/item{number}.yml"] = _stand_in_definition(look)
        # Parents such as item/handheld are Minecraft's, and must not be reported as missing.
        for root in (name for part in look for name in part.model.parents[-1:]):
            is_absent = not library.find(Kind.MODEL, root) and ":builtin/" not in root
            if is_absent and is_minecrafts(Kind.MODEL, root):
                files[f"assets/minecraft/models/{root.partition(':')[2]}.json"] = {}
    for name, document in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(json.dumps(document))
    return blocks


def _rotation_matrix(degrees: tuple[float, ...]) -> NDArray[np.float64]:
    """A model's ``display`` turns it about z, then y, then x."""
    matrix = np.identity(3)
    for axis, angle in enumerate(map(math.radians, degrees)):
        first, second = (axis + 1) % 3, (axis + 2) % 3
        turn = np.identity(3)
        turn[first, first] = turn[second, second] = math.cos(angle)
        turn[first, second], turn[second, first] = -math.sin(angle), math.sin(angle)
        matrix = matrix @ turn
    return matrix


def _view_angles(rotation: tuple[float, ...]) -> tuple[float, float, float]:
    """The yaw, pitch and roll from which an unturned model looks as if it had this rotation."""
    _, up, (back_x, back_y, back_z) = _rotation_matrix(rotation)
    yaw = math.degrees(math.atan2(back_x, -back_z))
    pitch = math.degrees(math.atan2(back_y, math.hypot(back_x, back_z)))
    across, along, _ = scene.camera_axes(yaw, pitch) @ up
    return yaw, pitch, round(math.degrees(math.atan2(across, along)), 3)


def _gui_rotation(model: Model) -> tuple[float, ...]:
    if model.gui_rotation:
        return model.gui_rotation
    is_held_flat = "minecraft:item/generated" in model.parents or any(
        name.startswith("minecraft:item/") for name in model.parents[-1:]
    )
    return _NO_ROTATION if is_held_flat else _BLOCK_ROTATION


def _scaled(image: Image.Image, enlarging: Image.Resampling) -> Image.Image:
    scale = _ITEM_SIZE / max(image.size)
    size = max(round(image.width * scale), 1), max(round(image.height * scale), 1)
    return image.resize(size, enlarging if scale >= 1 else Image.Resampling.BOX)


class ItemPainter:
    def __init__(self, world: World, library: ModelLibrary, blocks: dict[Look, str]) -> None:
        self._world, self._library, self._blocks = world, library, blocks
        reader = ffi.new("cr_sprite_reader **")
        world._handle.call(lib.cr_sprite_reader_open, reader)
        self._reader = reader[0]

    def __enter__(self) -> "ItemPainter":
        return self

    def __exit__(self, *exception: object) -> None:
        lib.cr_sprite_reader_close(self._reader)

    def paint(self, item: Item) -> Image.Image | None:
        """None if there is nothing to draw but Minecraft's own textures."""
        look = _solid_parts(item)
        images = [self._render(look)] if look else []
        for part in item.parts:
            if not part.model.has_elements:
                images += self._layers(part)
        if not images:
            return None
        picture = Image.new("RGBA", (PICTURE_SIZE, PICTURE_SIZE), _BACKGROUND)
        for image in images:
            corner = (PICTURE_SIZE - image.width) // 2, (PICTURE_SIZE - image.height) // 2
            picture.alpha_composite(image.convert("RGBA"), corner)
        return picture.convert("RGB")

    def _read_sprite(self, name: str) -> Image.Image:
        sprite = ffi.new("cr_sprite *")
        call(lib.cr_sprite_reader_read, self._reader, name.encode(), sprite)
        pixels = ffi.buffer(sprite.pixels, sprite.width * sprite.height * 4)[:]
        return Image.frombytes("RGBA", (sprite.width, sprite.height), pixels)

    def _read_layer(self, texture: Texture) -> Image.Image | None:
        try:
            return self._read_sprite(texture.name)
        except NotFoundError:
            if is_minecrafts(Kind.TEXTURE, texture.name):
                return None
            self._library.warn_of_missing(Kind.TEXTURE, texture.name, texture.named_by)
        except DamagedError:
            pass  # the world's findings name the file
        return self._read_sprite(_PLACEHOLDER)

    def _is_built_in(self, texture: Texture) -> bool:
        where = self._library.find(Kind.TEXTURE, texture.name)
        return where is not None and where.level == 0

    def _layers(self, part: Part) -> list[Image.Image]:
        """Craton's own icons alone say nothing about a pack, so they make no picture."""
        if all(map(self._is_built_in, part.model.layers)):
            return []
        images = []
        for index, texture in enumerate(part.model.layers):
            image = self._read_layer(texture)
            if image is None:
                continue
            tint = part.tints[index] if index < len(part.tints) else None
            if tint is not None:
                image = ImageChops.multiply(image, Image.new("RGBA", image.size, f"#{tint:06x}"))
            images.append(_scaled(image, Image.Resampling.NEAREST))
        return images

    def _render(self, look: Look) -> Image.Image:
        """The models from the side that the inventory shows, as large as fits."""
        mesh = scene.place_and_mesh(self._world, BlockState(self._blocks[look], {}))
        corners = np.concatenate([[np.add(scene.CELL, 0.5)], mesh.positions.reshape(-1, 3)])
        low, high = np.floor(corners.min(axis=0)), np.ceil(corners.max(axis=0))
        x, y, z = (slice(int(start), int(end)) for start, end in zip(low, high, strict=True))
        # A model with one face may have its back to the first view.
        for rotation in (_gui_rotation(look[0].model), _NO_ROTATION, _BLOCK_ROTATION):
            yaw, pitch, roll = _view_angles(rotation)
            pixels = self._world.render_isometric(
                (x, y, z),
                (_RENDER_SIZE, _RENDER_SIZE),
                0,
                scene.SETTINGS,
                yaw=yaw,
                pitch=pitch,
                background=_BACKGROUND,
            )
            image = Image.fromarray(pixels)
            image = image.rotate(
                roll, Image.Resampling.BILINEAR, expand=True, fillcolor=_BACKGROUND
            )
            box = ImageChops.difference(image, Image.new("RGB", image.size, _BACKGROUND)).getbbox()
            if box:
                break
        return _scaled(image.crop(box), Image.Resampling.BILINEAR)
