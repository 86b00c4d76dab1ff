"""The ways in which the two editions hold the same look in different pixels.

Every array here is ``(frames, height, width, 4)``.
"""

import io

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from craton.packs._builder import Texture
from craton.packs._pixels import OPAQUE, frame_size, scale_frames, split_frames
from craton.packs._source import Json, Pixels

_HALF = 128
_UNTINTED_ITEM_ALPHA = 3  # as in the game's own pictures; 0 would hide the pixel
_CHAIN_WIDTH, _UNITS = 3, 16
_BRIGHTEST_TINT = 0.75  # about the green of grass and leaves in plains, as a part of white


def frames_of(texture: Texture) -> Pixels:
    image = texture.load()
    return split_frames(image, *frame_size(image, texture.metadata.get("animation")))


def orient(frames: Pixels, rule: Json) -> Pixels:
    mirrored = frames[:, :, ::-1] if rule.get("mirror") else frames
    return np.rot90(mirrored, -rule.get("turn", 0) // 90, axes=(1, 2))


def undo_orientation(frames: Pixels, rule: Json) -> Pixels:
    turned = np.rot90(frames, rule.get("turn", 0) // 90, axes=(1, 2))
    return turned[:, :, ::-1] if rule.get("mirror") else turned


def tint(frames: Pixels, colour: str) -> Pixels:
    """Multiply by a colour such as ``79c05a``."""
    factors = np.array([*bytes.fromhex(colour), OPAQUE], np.uint16)
    return ((frames * factors + OPAQUE // 2) // OPAQUE).astype(np.uint8)


def to_grey(frames: Pixels) -> Pixels:
    """The grey that is about as bright as the colour, once the game has tinted it."""
    grey = frames.copy()
    brightest = frames[..., :3].max(axis=-1, keepdims=True)
    grey[..., :3] = np.minimum(brightest / np.float32(_BRIGHTEST_TINT), OPAQUE)
    return grey


def fill_holes(frames: Pixels) -> Pixels:
    """Show the colour that transparent pixels hide. If it is black, use the darkest one shown."""
    filled, is_hole = frames.copy(), frames[..., 3] == 0
    shown = frames[~is_hole]
    if len(shown):
        filled[is_hole & ~frames.any(axis=-1)] = shown[shown[:, :3].sum(axis=1).argmin()]
    filled[..., 3] = OPAQUE
    return filled


def to_one_size(layers: list[Pixels]) -> list[Pixels]:
    """Enlarge the frames to squares of the longest side that any has."""
    side = max(max(layer.shape[1:3]) for layer in layers)
    return [
        layer if layer.shape[1:3] == (side, side) else scale_frames(layer, side, side)
        for layer in layers
    ]


def flatten(layers: list[Pixels]) -> Pixels:
    """Composite still layers, lowest first."""
    picture, *upper = (Image.fromarray(layer[0]) for layer in to_one_size(layers))
    for layer in upper:
        picture = Image.alpha_composite(picture, layer)
    return np.array(picture)[None]


def join_mask(base: Pixels, overlay: Pixels | None, rule: Json) -> Pixels:
    """One picture, whose alpha is high where it is tinted."""
    base, overlay = to_one_size([base, np.zeros_like(base) if overlay is None else overlay])
    is_overlay = overlay[..., 3] >= _HALF
    picture = np.where(is_overlay[..., None], overlay, base)
    is_tinted = is_overlay != rule.get("is_base_tinted", False)
    if rule["from"].startswith("block/"):
        picture[..., 3] = np.where(is_tinted, OPAQUE, 0)
    else:
        alpha = np.where(is_tinted, OPAQUE, _UNTINTED_ITEM_ALPHA)
        picture[..., 3] = np.where(picture[..., 3] > 0, alpha, 0)
    return picture


def _only(picture: Pixels, is_kept: NDArray[np.bool_]) -> Pixels:
    layer = picture.copy()
    layer[..., 3] = OPAQUE
    layer[~is_kept] = 0
    return layer


def split_mask(picture: Pixels, rule: Json) -> tuple[Pixels, Pixels]:
    """Java's texture and its overlay."""
    is_tinted = picture[..., 3] >= _HALF
    is_shown = (picture[..., 3] > 0) | rule["from"].startswith("block/")
    if rule.get("is_base_tinted"):
        return _only(picture, is_tinted), _only(picture, is_shown & ~is_tinted)
    overlay = _only(picture, is_tinted)
    if "tint" in rule:
        picture = np.where(is_tinted[..., None], tint(picture, rule["tint"]), picture)
    elif "overlay" in rule:
        is_shown &= ~is_tinted
    return _only(picture, is_shown), overlay


def agrees_with_mask(base: Pixels, picture: Pixels) -> bool:
    """Whether a texture has the same colours as a mask's untinted pixels."""
    is_plain = picture[..., 3] < _HALF
    return base.shape == picture.shape and np.array_equal(
        base[is_plain][:, :3], picture[is_plain][:, :3]
    )


def _chain_width(frames: Pixels) -> int:
    return int(frames.shape[2]) * _CHAIN_WIDTH // _UNITS


def chain_plane(chain: Pixels, index: int) -> Pixels:
    """The left or the right plane, moved to the left edge."""
    width, plane = _chain_width(chain), np.zeros_like(chain)
    plane[:, :, :width] = chain[:, :, index * width : (index + 1) * width]
    return plane


def join_chain(left: Pixels, right: Pixels) -> Pixels:
    left, right = to_one_size([left, right])
    width, chain = _chain_width(left), chain_plane(left, 0)
    chain[:, :, width : 2 * width] = right[np.arange(len(left)) % len(right), :, :width]
    return chain


def encode_tga(pixels: Pixels) -> bytes:
    """From one ``(height, width, 4)`` image."""
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "TGA", compression="tga_rle")
    return file.getvalue()
