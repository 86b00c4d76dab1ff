"""Cuts the clock's and the compass's strips, since from 1.9 on each frame is a texture."""

from functools import partial

from craton.packs._builder import PackBuilder, Texture
from craton.packs._source import Pixels
from craton.packs._steps.items.facts import facts


def _frame(strip: Texture, index: int) -> Pixels:
    pixels = strip.load()
    side = pixels.shape[1]
    return pixels[index * side : (index + 1) * side]


def cut_dials(builder: PackBuilder) -> None:
    for item in ("clock", "compass"):
        name = f"minecraft:items/{item}"
        strip = builder.textures.get(name)
        if not strip:
            continue
        width, height = strip.size
        if height % width:
            continue
        own_count, count = height // width, facts("dials")[item]["frame_count"]
        for number in range(count):
            load = partial(_frame, strip, number * own_count // count)
            builder.textures.setdefault(f"{name}_{number:02}", Texture(load, origins=strip.origins))
