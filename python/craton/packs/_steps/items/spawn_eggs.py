"""Paints a texture for each spawn egg. Until 1.21.5, the game tinted two layers that all shared."""

from functools import partial

import numpy as np

from craton.packs._builder import PackBuilder, Texture
from craton.packs._pixels import composite_over
from craton.packs._source import Pixels
from craton.packs._steps.items.facts import facts

_LAYERS = ("minecraft:item/spawn_egg", "minecraft:item/spawn_egg_overlay")


def _tinted(texture: Texture, colour: int) -> Pixels:
    pixels = texture.load()
    factors = np.array([*colour.to_bytes(3, "big"), 255], np.uint16)
    first_frame = pixels[: pixels.shape[1]]
    return (first_frame * factors // 255).astype(np.uint8)


def _paint(shell: Texture, spots: Texture, colours: list[int]) -> Pixels:
    shell_pixels, spot_pixels = _tinted(shell, colours[0]), _tinted(spots, colours[1])
    painted: Pixels = composite_over(spot_pixels[None], shell_pixels)[0]
    return painted


def paint_spawn_eggs(builder: PackBuilder) -> None:
    shell, spots = map(builder.textures.get, _LAYERS)
    if not shell or not spots:
        return
    for mob, colours in facts("spawn_egg_colours").items():
        egg = Texture(partial(_paint, shell, spots, colours), origins=shell.origins + spots.origins)
        builder.textures.setdefault(f"minecraft:item/{mob}_spawn_egg", egg)
