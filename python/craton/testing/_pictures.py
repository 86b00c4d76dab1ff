"""An assertion on pictures, which allows for the small differences between GL drivers."""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from craton._base.files import PathLike, expanded, replace_file
from craton.picture import check_png_target, encode_png

_SKETCH_COLUMNS, _SKETCH_ROWS = 48, 12
_HIGHLIGHT = (255, 0, 96)

Pixels = NDArray[np.uint8]


def as_pixels(picture: ArrayLike | PathLike) -> Pixels:
    if isinstance(picture, str | os.PathLike):
        with Image.open(picture) as image:
            return np.asarray(image.convert("RGB"))
    pixels = np.asarray(picture)
    if pixels.ndim != 3 or pixels.shape[2] != 3 or pixels.dtype != np.uint8 or pixels.size == 0:
        raise TypeError(f"a picture is (h, w, 3) of uint8, not {pixels.shape} of {pixels.dtype}")
    return pixels


def _sketch(wrong: NDArray[np.bool_]) -> Iterator[str]:
    for band in np.array_split(wrong, min(_SKETCH_ROWS, len(wrong))):
        patches = np.array_split(band, min(_SKETCH_COLUMNS, band.shape[1]), axis=1)
        yield "  " + "".join("X" if p.mean() > 0.5 else "x" if p.any() else "." for p in patches)


def _save_evidence(
    expected: Pixels, found: Pixels, wrong: NDArray[np.bool_], path: PathLike | None
) -> Path:
    marked = found // 3
    marked[wrong] = _HIGHLIGHT
    target = Path(expanded(path or Path(tempfile.mkdtemp(prefix="craton-")) / "difference.png"))
    check_png_target(target)
    replace_file(target, encode_png(np.hstack([expected, found, marked])))
    return target


def assert_picture(
    found: ArrayLike,
    expected: ArrayLike | PathLike,
    *,
    tolerance: int = 12,
    fraction: float = 0.002,
    evidence: PathLike | None = None,
) -> None:
    """No more than ``fraction`` of the pixels differ by over ``tolerance`` in any channel.

    ``expected`` is an array or an image file. A failure writes both pictures and their difference
    side by side, to ``evidence`` or to a temporary file, and names it.
    """
    __tracebackhide__ = True
    actual, wanted = as_pixels(found), as_pixels(expected)
    if actual.shape != wanted.shape:
        sizes = (f"{pixels.shape[1]} by {pixels.shape[0]}" for pixels in (actual, wanted))
        raise AssertionError("the picture is {}, and {} was expected".format(*sizes))
    differences = np.abs(actual.astype(np.int16) - wanted).max(axis=2)
    wrong = differences > tolerance
    if wrong.mean() <= fraction:
        return
    row, column = np.unravel_index(differences.argmax(), differences.shape)
    lines = [
        f"{wrong.sum():,} pixels ({wrong.mean():.2%}) differ by more than {tolerance}, "
        f"where {fraction:.2%} may",
        f"  worst at column {column}, row {row}: "
        f"expected {wanted[row, column].tolist()}, found {actual[row, column].tolist()}",
        *_sketch(wrong),
        f"expected, found and their difference: {_save_evidence(wanted, actual, wrong, evidence)}",
    ]
    raise AssertionError("\n".join(lines))
