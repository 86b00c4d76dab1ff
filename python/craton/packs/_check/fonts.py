"""Fonts, from 1.13 on."""

from typing import Any

from craton.packs._check.checker import Checker, Place, quote
from craton.packs._check.pack import PackFile
from craton.packs._check.reading import read_documents
from craton.packs._check.schema import (
    Only,
    Schema,
    all_of,
    anything,
    list_of,
    mapping_of,
    number,
    record,
    reference,
    string,
    tagged,
    vector,
)
from craton.packs._check.versions import before, since
from craton.packs._parsing import NUMBERS, Size, member
from craton.packs._references import path_for
from craton.packs._source import Json

_DEFAULT_HEIGHT = 8
_LARGEST_GLYPH = 256
"""The side of the textures into which Minecraft packs glyphs."""


def _check_bitmap(place: Place, provider: Json) -> None:
    ascent, height = provider.get("ascent"), provider.get("height", _DEFAULT_HEIGHT)
    if type(ascent) in NUMBERS and type(height) in NUMBERS and ascent > height:
        place.at("ascent").expected(f"at most the height, which is {height}")
    rows = provider.get("chars")
    if isinstance(rows, list) and all(isinstance(row, str) for row in rows):
        for index, row in enumerate(rows):
            if not row or len(row) != len(rows[0]):
                place.at("chars").at(index).expected("as long as the first, and not empty")


def _check_advances(place: Place, advances: Any) -> None:
    mapping_of(number())(place, advances)
    for key in advances if isinstance(advances, dict) else ():
        if len(key) != 1:
            place.at(key).report("invalid-value", f"{quote(key)} must be one character")


_BITMAP = record(
    {
        "file": reference("texture", "textures/"),
        "ascent": number(),
        "chars": list_of(string, may_be_empty=False),
    },
    height=number(),
)
_WIDTHS = record({"from": string, "to": string, "left": number(0, 255), "right": number(0, 255)})
_UNIHEX = record(
    {"hex_file": reference("font", ""), "size_overrides": Only(before("1.21.6"), anything)},
)
_PROVIDERS: dict[str, Schema] = {
    "bitmap": all_of(_BITMAP, _check_bitmap),
    "ttf": record(
        {"file": reference("font", "font/")}, size=number(), oversample=number(), shift=vector(2)
    ),
    "space": Only(since("1.19"), record({"advances": _check_advances})),
    "legacy_unicode": Only(
        before("1.20"), record({"sizes": reference("font", ""), "template": string})
    ),
    "unihex": Only(since("1.20"), all_of(_UNIHEX, record(size_overrides=list_of(_WIDTHS)))),
    "reference": Only(since("1.20"), record({"id": reference("font", "font/", ".json")})),
}
_FONT = record({"providers": list_of(tagged("type", _PROVIDERS))})


def _check_glyph_size(place: Place, provider: Any, sizes: dict[PackFile, Size]) -> None:
    rows = member(provider, "chars", list)
    if not rows or not isinstance(rows[0], str) or not rows[0]:
        return
    key = path_for(member(provider, "file", str), ("textures/", ""))
    for picture, versions in place.checker.providers(key, place.versions):
        if picture and picture in sizes:
            width, height = sizes[picture][0] // len(rows[0]), sizes[picture][1] // len(rows)
            if max(width, height) > _LARGEST_GLYPH:
                message = (
                    f"the characters of {quote(provider['file'])} are {width} by {height} pixels, "
                    f"and Minecraft draws none with a side over {_LARGEST_GLYPH}"
                )
                place.at("file").report("glyph-size", message, versions)


def check_fonts(checker: Checker, sizes: dict[PackFile, Size]) -> None:
    files = checker.pack.in_folder("font")
    for place, document in read_documents(checker, checker.pack, files, since("1.13")):
        _FONT(place, document)
        for index, provider in enumerate(member(document, "providers", list)):
            _check_glyph_size(place.at("providers").at(index), provider, sizes)
