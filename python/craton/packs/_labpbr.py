"""Scales LabPBR 1.3's normal (_n) and specular (_s) maps, whose channels hold data."""

import numpy as np
from numpy.typing import NDArray

from craton.packs._pixels import Plane, sample_frame, shrink_plane
from craton.packs._source import Pixels

NORMAL, SPECULAR = "_n", "_s"

# For each channel, the values at which another meaning starts. A mean across one is nonsense.
_CATEGORIES: dict[str, tuple[tuple[int, ...], ...]] = {
    NORMAL: ((), (), (), ()),  # the normal's x and y, ambient occlusion, and height
    SPECULAR: (
        (),  # smoothness
        tuple(range(230, 256)),  # reflectance, and then one metal for each value
        (65,),  # porosity, and then subsurface scattering
        (255,),  # emission, and then none
    ),
}
_FLAT, _MEAN_TILT, _LEAST_MEAN_BLUE = 128, 24, 160


def looks_like_normals(pixels: Pixels) -> bool:
    """On average a surface faces outwards, and is little occluded."""
    x, y, blue = pixels[..., :3].mean(axis=(0, 1)).tolist()
    return bool(max(abs(x - _FLAT), abs(y - _FLAT)) <= _MEAN_TILT and blue >= _LEAST_MEAN_BLUE)


def _shrink_channel(
    values: NDArray[np.uint8], starts: tuple[int, ...], weights: Plane, width: int, height: int
) -> Plane:
    """Under each new pixel, the mean of the values that are in the commonest category."""
    if not starts:
        return shrink_plane(values * weights, width, height) / shrink_plane(weights, width, height)
    categories = np.digitize(np.arange(256), starts).astype(np.uint8)[values]
    best_share = np.zeros((height, width), np.float32)
    best_sum = np.zeros_like(best_share)
    for category in np.flatnonzero(np.bincount(categories.ravel())):
        members = weights * (categories == category)
        share = shrink_plane(members, width, height)
        is_better = share > best_share
        best_share[is_better] = share[is_better]
        best_sum[is_better] = shrink_plane(values * members, width, height)[is_better]
    return best_sum / best_share


def scale_map(frame: Pixels, suffix: str, weights: Plane | None, width: int, height: int) -> Pixels:
    """``weights`` keeps what lies under the texture's holes out of the means."""
    if width >= frame.shape[1]:
        return sample_frame(frame, width, height)
    if weights is None:
        weights = np.ones(frame.shape[:2], np.float32)
    channels = [
        _shrink_channel(frame[..., index], starts, weights, width, height)
        for index, starts in enumerate(_CATEGORIES[suffix])
    ]
    return np.stack(channels, axis=-1).round().astype(np.uint8)
