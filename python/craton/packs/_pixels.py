"""Splitting, scaling and compositing the frames of textures."""

from typing import Any

import numpy as np
from PIL import Image

from craton.packs._source import Json, Pixels

OPAQUE = 255
_ALPHA_MARGIN = 10  # the engine's own margin


def is_opaque(pixels: Pixels) -> bool:
    return bool(pixels[..., 3].min() == OPAQUE)


def is_translucent(pixels: Pixels) -> bool:
    alpha = pixels[..., 3]
    return bool(((alpha > _ALPHA_MARGIN) & (alpha < OPAQUE - _ALPHA_MARGIN)).any())


def _side(animation: Json, key: str, whole: int) -> int:
    value = animation.get(key)
    return int(value) if isinstance(value, int | float) and 1 <= value <= whole else whole


def frame_size(pixels: Pixels, animation: Any) -> tuple[int, int]:
    """A frame's width and height, from a .mcmeta's ``animation``. A still image is one frame."""
    height, width = pixels.shape[:2]
    if not isinstance(animation, dict):
        return width, height
    if "width" not in animation and "height" not in animation:
        return min(width, height), min(width, height)
    return _side(animation, "width", width), _side(animation, "height", height)


def split_frames(pixels: Pixels, width: int, height: int) -> Pixels:
    """``(frames, height, width, 4)``, row by row."""
    rows, columns = pixels.shape[0] // height, pixels.shape[1] // width
    grid = pixels[: rows * height, : columns * width].reshape(rows, height, columns, width, 4)
    return grid.swapaxes(1, 2).reshape(-1, height, width, 4)


def join_frames(frames: Pixels) -> Pixels:
    """Stack the frames vertically."""
    return np.ascontiguousarray(frames).reshape(-1, frames.shape[2], 4)


def _scale_frame(frame: Pixels, width: int, height: int) -> Pixels:
    method = Image.Resampling.BOX if width < frame.shape[1] else Image.Resampling.NEAREST
    return np.array(Image.fromarray(frame).resize((width, height), method))


def scale_frames(frames: Pixels, width: int, height: int) -> Pixels:
    """Enlarge each frame by repeating pixels, or shrink it by averaging them."""
    scaled = np.stack([_scale_frame(frame, width, height) for frame in frames])
    if width < frames.shape[2] and not is_translucent(frames):  # keep a cutout's edges hard
        scaled[..., 3] = np.where(scaled[..., 3] >= OPAQUE // 2, OPAQUE, 0)
    return scaled


def composite_over(top: Pixels, under: Pixels) -> Pixels:
    """Composite each frame over one square image, at the larger of their sizes."""
    side = max(top.shape[2], under.shape[1])
    ground = Image.fromarray(_scale_frame(under, side, side))
    layers = map(Image.fromarray, scale_frames(top, side, side))
    return np.stack([np.array(Image.alpha_composite(ground, layer)) for layer in layers])
