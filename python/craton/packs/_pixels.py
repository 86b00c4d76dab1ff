"""Splitting, scaling and compositing the frames of textures."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from craton.packs._parsing import declared_frame_size
from craton.packs._source import Pixels

OPAQUE = 255
_ALPHA_MARGIN = 10  # the engine's own margin
_LEAST_WEIGHT = 1e-4  # so that an area with nothing visible keeps its colour, which mipmaps read

Plane = NDArray[np.float32]


def is_opaque(pixels: Pixels) -> bool:
    return bool(pixels[..., 3].min() == OPAQUE)


def is_translucent(pixels: Pixels) -> bool:
    alpha = pixels[..., 3]
    return bool(((alpha > _ALPHA_MARGIN) & (alpha < OPAQUE - _ALPHA_MARGIN)).any())


def frame_size(pixels: Pixels, animation: Any) -> tuple[int, int]:
    """A frame's width and height, from a .mcmeta's ``animation``. A still image is one frame."""
    return frame_size_within(pixels.shape[1], pixels.shape[0], animation)


def frame_size_within(width: int, height: int, animation: Any) -> tuple[int, int]:
    if not isinstance(animation, dict):
        return width, height
    across, down = declared_frame_size(animation, (width, height))
    return min(across, width), min(down, height)


def split_frames(pixels: Pixels, width: int, height: int) -> Pixels:
    """``(frames, height, width, 4)``, row by row."""
    rows, columns = pixels.shape[0] // height, pixels.shape[1] // width
    grid = pixels[: rows * height, : columns * width].reshape(rows, height, columns, width, 4)
    return grid.swapaxes(1, 2).reshape(-1, height, width, 4)


def join_frames(frames: Pixels, columns: int = 1) -> Pixels:
    """Lay the frames out row by row."""
    _, height, width, _ = frames.shape
    grid = frames.reshape(-1, columns, height, width, 4).swapaxes(1, 2)
    return np.ascontiguousarray(grid).reshape(-1, columns * width, 4)


def sample_frame(frame: Pixels, width: int, height: int) -> Pixels:
    """Scale by repeating or skipping pixels, which makes no new values."""
    return np.array(Image.fromarray(frame).resize((width, height), Image.Resampling.NEAREST))


def shrink_plane(plane: NDArray[Any], width: int, height: int) -> Plane:
    """The mean of the area under each new pixel."""
    image = Image.fromarray(plane.astype(np.float32))
    return np.array(image.resize((width, height), Image.Resampling.BOX))


def weights_of(frame: Pixels) -> Plane:
    """How much each pixel counts in a mean: as much as it shows."""
    return frame[..., 3].astype(np.float32) + np.float32(_LEAST_WEIGHT)


def _scale_frame(frame: Pixels, width: int, height: int) -> Pixels:
    if width >= frame.shape[1]:
        return sample_frame(frame, width, height)
    if is_opaque(frame):
        return np.array(Image.fromarray(frame).resize((width, height), Image.Resampling.BOX))
    # Pillow would premultiply in 8 bits, which blackens what is hidden and bands what is faint.
    weights = weights_of(frame)
    alpha = shrink_plane(weights, width, height)
    colour = [shrink_plane(frame[..., i] * weights, width, height) / alpha for i in range(3)]
    return np.stack([*colour, alpha], axis=-1).round().astype(np.uint8)


def _cutout_threshold(alpha: NDArray[np.uint8]) -> int:
    """Half, or less if thin parts such as a pane's frame would otherwise vanish."""
    covered = max(1, int(alpha.sum()) // OPAQUE)
    faintest = int(np.partition(alpha, -covered, axis=None)[-covered])
    return min(max(faintest, _ALPHA_MARGIN + 1), OPAQUE // 2)


def scale_frames(frames: Pixels, width: int, height: int) -> Pixels:
    """Enlarge each frame by repeating pixels, or shrink it by averaging them."""
    scaled = np.stack([_scale_frame(frame, width, height) for frame in frames])
    if width < frames.shape[2] and not is_translucent(frames):  # keep a cutout's edges hard
        alpha = scaled[..., 3]
        scaled[..., 3] = np.where(alpha >= _cutout_threshold(alpha), OPAQUE, 0)
    return scaled


def composite_over(top: Pixels, under: Pixels) -> Pixels:
    """Composite each frame over one square image, at the larger of their sizes."""
    side = max(top.shape[2], under.shape[1])
    ground = Image.fromarray(_scale_frame(under, side, side))
    layers = map(Image.fromarray, scale_frames(top, side, side))
    return np.stack([np.array(Image.alpha_composite(ground, layer)) for layer in layers])
