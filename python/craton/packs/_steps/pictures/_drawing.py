"""Draws a texture from rectangles of others.

Sizes and boxes are in the pixels of Minecraft's own textures. The game scales them to fit
whatever file a pack has, and so does this module.
"""

import io
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from craton.packs._builder import Texture
from craton.packs._pixels import frame_size, join_frames, split_frames
from craton.packs._source import File, Json, Pixels
from craton.picture import encode_png

Size = tuple[int, int]

LARGEST_SIDE = 8192
_LARGEST_MULTIPLIED_SCALE = 8
_FLAT_NORMAL = (128, 128, 255, 255)


class TooLargeError(Exception):
    """The drawing would be far larger than all of its sources."""


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def overlaps(self, other: "Box") -> bool:
        across = self.x < other.x + other.width and other.x < self.x + self.width
        return across and self.y < other.y + other.height and other.y < self.y + self.height

    def slices(self, across: Fraction | int, down: Fraction | int) -> tuple[slice, slice]:
        """Its rows and columns at this scale, rounded outwards."""
        rows = slice(int(self.y * down), math.ceil((self.y + self.height) * down))
        return rows, slice(int(self.x * across), math.ceil((self.x + self.width) * across))


@dataclass(frozen=True)
class Piece:
    """A box of a source texture, and where it goes. It is transposed first, and then flipped."""

    source: str
    source_size: Size
    box: Box
    to: Box
    transpose: bool = False
    flip_x: bool = False
    flip_y: bool = False
    clear: bool = False
    """It makes its place transparent."""
    blend: bool = False
    """It is composited over what is there, instead of replacing it."""
    is_backdrop: bool = False
    """Other pieces are meant to cover it."""

    def inverse(self, source: str, source_size: Size) -> "Piece":
        """The piece that takes the pixels back, from the texture that this one is drawn in."""
        moved = replace(self, source=source, source_size=source_size, box=self.to, to=self.box)
        return replace(moved, flip_x=self.flip_y, flip_y=self.flip_x) if self.transpose else moved


def backdrop(source: str, source_size: Size, size: Size) -> Piece:
    """As much of a texture as fits in this size, in its place."""
    box = Box(0, 0, min(source_size[0], size[0]), min(source_size[1], size[1]))
    return Piece(source, source_size, box, box, is_backdrop=True)


def has_shape(size: Size, nominal: Size) -> bool:
    return size[0] * nominal[1] == size[1] * nominal[0]


def _centres(start: float, length: float, count: int) -> NDArray[np.float64]:
    return start + (np.arange(count, dtype=np.float64) + 0.5) * (length / count)


def _sample(frames: Pixels, rows: NDArray[np.float64], columns: NDArray[np.float64]) -> Pixels:
    return frames[:, rows.astype(int)[:, None], columns.astype(int)]


def _whole_number(value: Any) -> int:
    return value if isinstance(value, int) and 0 <= value <= LARGEST_SIDE else 0


def _nine_slice_axis(scaling: Json, keys: Sequence[str], pixels: int, length: int) -> Any:
    """Along one axis, where in the file each pixel of the drawn sprite comes from."""
    own = scaling[keys[0]]
    border = scaling.get("border") if scaling["type"] == "nine_slice" else 0
    sides = (border.get(key) if isinstance(border, dict) else border for key in keys[1:])
    start, end = (min(_whole_number(side), length // 2) for side in sides)
    inner = max(own - start - end, 1)
    places = _centres(0, length, length * math.ceil(pixels / own))
    if scaling.get("stretch_inner"):
        middle = start + (places - start) * inner / max(length - start - end, 1)
    else:
        middle = start + (places - start) % inner
    edges = [places < start, places >= length - end]
    found = np.select(edges, [places, places + own - length], middle)
    return np.clip(found * pixels / own, 0, pixels - 1)


class Picture:
    """A texture's decoded frames, as the game would draw them at a nominal size."""

    def __init__(self, texture: Texture, size: Size) -> None:
        self.texture, self.size = texture, size
        self.animation = texture.metadata.get("animation")
        pixels = texture.load()
        whole, frame = (pixels.shape[1], pixels.shape[0]), frame_size(pixels, self.animation)
        if has_shape(whole, size) and not has_shape(frame, size):
            frame = whole
        self.frames = split_frames(pixels, *frame)
        self.is_resliced = False
        gui = texture.metadata.get("gui")
        scaling = gui.get("scaling") if isinstance(gui, dict) else None
        if isinstance(scaling, dict) and scaling.get("type") in ("nine_slice", "tile"):
            self._reslice(scaling)

    def _reslice(self, scaling: Json) -> None:
        own = _whole_number(scaling.get("width")), _whole_number(scaling.get("height"))
        if own == self.size or not all(own):
            return
        height, width = self.frames.shape[1:3]
        if max(self.size[0] * width / own[0], self.size[1] * height / own[1]) > LARGEST_SIDE:
            raise TooLargeError
        rows = _nine_slice_axis(scaling, ("height", "top", "bottom"), height, self.size[1])
        columns = _nine_slice_axis(scaling, ("width", "left", "right"), width, self.size[0])
        self.frames = _sample(self.frames, rows, columns)
        self.is_resliced = True

    @cached_property
    def scales(self) -> tuple[Fraction, Fraction]:
        """Across and down."""
        height, width = self.frames.shape[1:3]
        return Fraction(width, self.size[0]), Fraction(height, self.size[1])

    def region(self, box: Box) -> Pixels:
        rows, columns = box.slices(*self.scales)
        return self.frames[:, rows, columns]

    def is_painted(self, box: Box) -> bool:
        """Whether there is a picture here. Unused parts of a sheet are often one flat colour."""
        pixels = _visible(self.region(box))
        return bool((pixels != pixels[0, 0, 0]).any())

    def is_within(self, boxes: Iterable[Box]) -> bool:
        """Whether it is transparent outside these boxes."""
        alpha = self.frames[..., 3].max(axis=0)
        for box in boxes:
            alpha[box.slices(*self.scales)] = 0
        return not alpha.any()


def _visible(pixels: Pixels) -> Pixels:
    return np.asarray(pixels * (pixels[..., 3:] > 0), np.uint8)


def look_alike(first: Pixels, second: Pixels) -> bool:
    return np.array_equal(_visible(first), _visible(second))


def _decode(png: bytes) -> Pixels:
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGBA"))


def make_texture(pixels: Pixels, metadata: Json, origins: Iterable[File]) -> Texture:
    """It is encoded at once, so that a sheet is decoded once and no pixels stay in memory."""
    png = encode_png(pixels)
    return Texture(partial(_decode, png), png, metadata, tuple(dict.fromkeys(origins)))


def _choose_scale(size: Size, layers: Sequence[tuple[Piece, Picture]]) -> Fraction:
    """The sources' largest scale, raised if the edge of a box would divide a pixel."""
    scale = max(
        max(picture.scales) * Fraction(max(piece.box[2:]), max(piece.to[2:]))
        if piece.box.width * piece.box.height > piece.to.width * piece.to.height
        else max(picture.scales)
        for piece, picture in layers
    )
    step = math.gcd(*size, *(number for piece, _ in layers for number in piece.box + piece.to))
    factor = (scale * step).denominator
    if factor == 1 or scale * factor <= _LARGEST_MULTIPLIED_SCALE:
        return scale * factor
    return Fraction(math.ceil(scale))


def _cut_piece(piece: Piece, picture: Picture, scale: Fraction, is_normal_map: bool) -> Pixels:
    width, height = int(piece.to.width * scale), int(piece.to.height * scale)
    if piece.transpose:
        width, height = height, width
    across, down = map(float, picture.scales)
    rows = _centres(piece.box.y * down, piece.box.height * down, height)
    columns = _centres(piece.box.x * across, piece.box.width * across, width)
    pixels = _sample(picture.frames, rows, columns)
    if piece.clear:
        return np.zeros_like(pixels)
    # A normal's red and green are along the texture's own axes, so they turn with it.
    if piece.transpose:
        pixels = pixels.swapaxes(1, 2)
        if is_normal_map:
            pixels = pixels[..., [1, 0, 2, 3]]
    for channel, is_flipped in enumerate((piece.flip_x, piece.flip_y)):
        if is_flipped:
            pixels = np.flip(pixels, axis=2 - channel)
            if is_normal_map:
                pixels[..., channel] = ~pixels[..., channel]
    return pixels


def _blend(place: Pixels, pixels: Pixels) -> None:
    for under, over in zip(place, np.broadcast_to(pixels, place.shape), strict=True):
        under[:] = Image.alpha_composite(Image.fromarray(under), Image.fromarray(over))


def _timing(picture: Picture) -> tuple[int, Json]:
    timing = dict(picture.animation or {})
    timing.pop("width", None)
    timing.pop("height", None)
    return len(picture.frames), timing


@dataclass
class Drawing:
    frames: Pixels
    metadata: Json
    origins: list[File]
    has_base_pixels: bool
    altered: set[str] = field(default_factory=set)
    """Sources that look different here: their animation stopped, or another piece covers them."""
    inexact: set[str] = field(default_factory=set)
    """Sources that could not be made again from this drawing."""

    def texture(self, metadata: Json) -> Texture:
        texture = make_texture(join_frames(self.frames), self.metadata | metadata, self.origins)
        return replace(texture, has_base_pixels=self.has_base_pixels)


def _start_drawing(size: Size, scale: Fraction, pictures: list[Picture], animate: bool) -> Drawing:
    """A blank drawing, with the first picture's .mcmeta and the first animation."""
    width, height = int(size[0] * scale), int(size[1] * scale)
    largest_source = max(max(picture.frames.shape[1:3]) for picture in pictures)
    if max(width, height) > max(LARGEST_SIDE, 2 * largest_source):
        raise TooLargeError
    metadata = dict(pictures[0].texture.metadata)
    metadata.pop("gui", None)
    metadata.pop("animation", None)
    count = 1
    if animate and (moving := [picture for picture in pictures if len(picture.frames) > 1]):
        count, timing = _timing(moving[0])
        metadata["animation"] = timing | {"width": width, "height": height}
    most_pixels = max(picture.frames[..., 0].size for picture in pictures)
    if count * height * width > max(LARGEST_SIDE**2, 4 * most_pixels):
        raise TooLargeError
    origins = [file for picture in pictures for file in picture.texture.origins]
    has_base_pixels = any(picture.texture.has_base_pixels for picture in pictures)
    return Drawing(
        np.zeros((count, height, width, 4), np.uint8), metadata, origins, has_base_pixels
    )


def draw(
    size: Size,
    pieces: Sequence[Piece],
    read: Callable[[str, Size], Picture],
    *,
    animate: bool = True,
    is_normal_map: bool = False,
) -> Drawing:
    """Draw the pieces in order. ``animate`` is whether the game can animate the result."""
    layers = [(piece, read(piece.source, piece.source_size)) for piece in pieces]
    pictures = [picture for _, picture in layers]
    scale = _choose_scale(size, layers)
    drawing = _start_drawing(size, scale, pictures, animate)
    if is_normal_map:
        drawing.frames[:] = _FLAT_NORMAL
    timing = next((_timing(each) for each in pictures if animate and len(each.frames) > 1), None)
    drawn = []
    for piece, picture in layers:
        pixels = _cut_piece(piece, picture, scale, is_normal_map)
        if len(pixels) > 1 and _timing(picture) != timing:
            pixels = pixels[:1]
            drawing.altered.add(piece.source)
        rows, columns = piece.to.slices(scale, scale)
        place = drawing.frames[:, rows, columns]
        if piece.blend:
            _blend(place, pixels)
        else:
            place[:] = pixels
            if not piece.is_backdrop:
                drawn.append((piece.source, place, pixels))
        if picture.is_resliced or any((scale / own).denominator > 1 for own in picture.scales):
            drawing.inexact.add(piece.source)
    if len(pieces) > 1:
        for source, place, pixels in drawn:
            if not look_alike(place, np.broadcast_to(pixels, place.shape)):
                drawing.altered.add(source)
    drawing.inexact |= drawing.altered
    return drawing
