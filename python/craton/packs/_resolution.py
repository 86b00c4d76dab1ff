"""Resizes all block textures to one resolution."""

from craton.errors import RefusedError
from craton.packs._builder import PackBuilder, Texture, folder_of
from craton.packs._pixels import frame_size, join_frames, scale_frames, split_frames
from craton.packs._source import Pixels

HIGHEST_RESOLUTION = 1024
_PIXEL_LIMIT, _SIDE_LIMIT = 4096 * 4096, 65536  # the engine's, for one PNG
_TWO_BLOCKS_WIDE = ("minecraft:block/water_flow", "minecraft:block/lava_flow")


def _rescaled(name: str, texture: Texture, width: int) -> Texture:
    pixels, animation = texture.load(), texture.metadata.get("animation")
    old_width, old_height = frame_size(pixels, animation)
    if width == old_width:
        return texture
    height = max(1, round(old_height * width / old_width))
    frames = split_frames(pixels, old_width, old_height)
    if len(frames) * width * height > _PIXEL_LIMIT or len(frames) * height > _SIDE_LIMIT:
        raise RefusedError(
            f"{texture.origins[0].path}: as {name}, it would be {width} by "
            f"{len(frames) * height} pixels, which is over the limit for one PNG"
        )
    metadata = texture.metadata
    if isinstance(animation, dict) and ("width" in animation or "height" in animation):
        metadata = metadata | {"animation": animation | {"width": width, "height": height}}
    return Texture(
        lambda: _scale_strip(texture, (old_width, old_height), (width, height)),
        None,
        metadata,
        texture.origins,
    )


def _scale_strip(texture: Texture, old: tuple[int, int], new: tuple[int, int]) -> Pixels:
    return join_frames(scale_frames(split_frames(texture.load(), *old), *new))


def set_resolution(builder: PackBuilder, resolution: int) -> None:
    for name, texture in builder.textures.items():
        if folder_of(name) == "block":
            width = resolution * (2 if name in _TWO_BLOCKS_WIDE else 1)
            builder.textures[name] = _rescaled(name, texture, width)
