"""PNG files, their .mcmeta files, and what their sizes do to the block atlas."""

from collections import Counter
from typing import Any

from craton.packs._check.atlases import WITH_ATLASES, Atlases
from craton.packs._check.checker import Checker, Place
from craton.packs._check.models import Models
from craton.packs._check.pack import PackFile
from craton.packs._check.reading import read_documents
from craton.packs._check.schema import (
    Only,
    boolean,
    either,
    list_of,
    number,
    one_of,
    record,
    tagged,
)
from craton.packs._check.versions import Versions, since
from craton.packs._parsing import LARGEST_INT, NUMBERS, Size, declared_frame_size, member
from craton.packs._references import TEXTURE, name_for
from craton.packs._source import Json

_MIP_LEVELS = 4
_ENOUGH_FOR_A_STYLE = 32
_SURE_STRIP_RATIO = 4
"""Models with their own UVs do use tall textures, but seldom as tall as this."""
_MODEL_FOLDERS = ("block", "blocks", "item", "items")

_COUNT = number(1, LARGEST_INT)
_FRAME = either(dict, record({"index": number(0)}, time=_COUNT), number(0))
_BORDER = record(dict.fromkeys(("left", "top", "right", "bottom"), number(0)))
_SCALING = {
    "tile": record({"width": _COUNT, "height": _COUNT}),
    "nine_slice": record(
        {"width": _COUNT, "height": _COUNT, "border": either(dict, _BORDER, number(0))},
        stretch_inner=boolean,
    ),
}
_STRATEGY = one_of("auto", "mean", "cutout", "strict_cutout", "dark_cutout")
_METADATA = record(
    animation=record(
        frametime=_COUNT, width=_COUNT, height=_COUNT, interpolate=boolean, frames=list_of(_FRAME)
    ),
    gui=Only(since("1.20.2"), record(scaling=tagged("type", _SCALING, plain=["stretch"]))),
    texture=record(
        blur=boolean,
        clamp=boolean,
        mipmap_strategy=Only(since("1.21.11"), _STRATEGY),
        alpha_cutoff_bias=Only(since("1.21.11"), number()),
    ),
    villager=Only(since("1.14"), record(hat=one_of("none", "partial", "full"))),
)


def _check_frame_list(place: Place, frames: list[Any], count: int) -> None:
    for position, frame in enumerate(frames):
        index: Any = frame.get("index") if isinstance(frame, dict) else frame
        if type(index) in NUMBERS and index >= count:
            message = f"there is no frame {index}: the picture has {count}, counted from 0"
            place.at(position).report("missing-frame", message)
            return


def _needed_mip_levels(sizes: dict[PackFile, Size]) -> int:
    """Fewer for a pack that is drawn at 8 pixels or less, which loses nothing by them."""
    widths = Counter(size[0] for file, size in sizes.items() if "/textures/block" in file.key)
    for width, count in widths.most_common(1):
        if width in (1, 2, 4, 8) and count >= _ENOUGH_FOR_A_STYLE:
            return width.bit_length() - 1
    return _MIP_LEVELS


class _Textures:
    def __init__(
        self, checker: Checker, atlases: Atlases, models: Models, sizes: dict[PackFile, Size]
    ) -> None:
        self._checker = checker
        self._atlases = atlases
        self._models = models
        self._sizes = sizes
        self._mip_levels = _needed_mip_levels(sizes)
        self._described: dict[PackFile, Versions] = {}
        """Where a texture's size has been checked along with its animation."""

    def _in_block_atlas(self, file: PackFile, name: str) -> Versions:
        versions = self._atlases.blocks.holds(name) if file.versions & WITH_ATLASES else 0
        named = self._models.named_textures.get(name, 0)
        if file.key.split("/")[3] in _MODEL_FOLDERS:
            named |= self._checker.supplied(file.key)
        return file.versions & (versions | named & ~WITH_ATLASES)

    def _check_mipmaps(self, file: PackFile, frame: Size, versions: Versions) -> None:
        sides = frame[0] | frame[1]
        levels = (sides & -sides).bit_length() - 1
        if levels >= self._mip_levels:
            return
        versions &= self._in_block_atlas(file, name_for(file.key, TEXTURE))
        effect = f"limits mipmaps to level {levels}" if levels else "turns mipmaps off"
        message = (
            f"its size of {frame[0]} by {frame[1]} {effect} for the whole block atlas; "
            f"make both sides multiples of {1 << self._mip_levels}"
        )
        self._checker.report("mipmap-limit", file, message, versions & since("1.7.2"))

    def _check_animation(self, place: Place, animation: Json, picture: PackFile) -> None:
        width, height = self._sizes[picture]
        frame = declared_frame_size(animation, (width, height))
        if width % frame[0] or height % frame[1]:
            message = f"frames of {frame[0]} by {frame[1]} do not divide {width} by {height} pixels"
            place.report("frame-size", message, since("1.14"))
            return
        count = (width // frame[0]) * (height // frame[1])
        _check_frame_list(place.at("frames"), member(animation, "frames", list), count)
        self._check_mipmaps(picture, frame, place.versions)

    def _check_metadata(self, place: Place, document: Json) -> None:
        _METADATA(place, document)
        key = place.file.key.removesuffix(".mcmeta")
        if not any(self._checker.providers(key, place.versions)):
            place.report("missing-texture", "no pack has the texture that it describes")
        animation = document.get("animation")
        for option in ("mipmap_strategy", "alpha_cutoff_bias"):
            if option in member(document, "texture", dict):
                self._checker.report("not-in-craton", None, f"Craton does not read '{option}'")
        for picture in self._checker.pack.by_key.get(key, ()):
            if animation is None or picture not in self._sizes:
                continue
            self._described[picture] = self._described.get(picture, 0) | place.versions
            if isinstance(animation, dict):
                here = place.at("animation").within(picture.versions)
                self._check_animation(here, animation, picture)

    def _check_strip(self, file: PackFile, size: Size, versions: Versions) -> None:
        count, remainder = divmod(size[1], size[0])
        if count < 2 or remainder or file.key.split("/")[3] not in _MODEL_FOLDERS:
            return
        name = name_for(file.key, TEXTURE)
        if count < _SURE_STRIP_RATIO and name not in self._models.whole_textures:
            versions &= self._checker.supplied(file.key)
        message = (
            f"it looks like a strip of {count} frames, but no .mcmeta of the pack's gives it an "
            "animation, so it is drawn as one picture"
        )
        self._checker.report("missing-animation", file, message, versions)

    def check(self) -> None:
        checker, pack = self._checker, self._checker.pack
        files = pack.in_folder("textures", ".png.mcmeta")
        understood = set()
        for place, document in read_documents(checker, pack, files):
            understood.add(place.file)
            self._check_metadata(place, document)
        broken = {file.key for file in files if file.versions and file not in understood}
        for file in pack.in_folder("textures", ".png"):
            size = self._sizes.get(file)
            still = file.versions & ~self._described.get(file, 0)
            if size and still and f"{file.key}.mcmeta" not in broken:
                self._check_mipmaps(file, size, still)
                self._check_strip(file, size, still)


def list_pictures(checker: Checker) -> list[PackFile]:
    pictures = checker.pack.in_folder("textures", ".png")
    if icon := checker.pack.get("pack.png"):
        icon.versions = icon.used = checker.versions
        pictures.append(icon)
    return pictures


def check_textures(
    checker: Checker, atlases: Atlases, models: Models, sizes: dict[PackFile, Size]
) -> None:
    """This must follow the models, which decide what some textures are used for."""
    _Textures(checker, atlases, models, sizes).check()
