"""Converts fonts, whose kinds of provider releases have added and removed."""

from collections import deque
from collections.abc import Callable
from copy import deepcopy
from functools import partial

import numpy as np

from craton.packs._builder import PackBuilder, Texture
from craton.packs._minecraft import OWN_ASSETS
from craton.packs._references import objects_in, path_for, type_of
from craton.packs._source import File, Json, Pixels

_SPACE = {" ": 4, "\u200c": 0}
"""The widths that the game gave these by itself until 1.19."""
_FONT = ("font/", ".json")
_INCLUDE_LIMIT = 64
"""Of the fonts that one font includes. Any others are lost."""
_FALLBACK_FONT = f"{OWN_ASSETS}font/include/unifont.json"
_GLYPH_SIZES = f"{OWN_ASSETS}font/glyph_sizes.bin"
_PAGE_SIDE = 16  # in glyphs
_SURROGATE_PAGES = range(0xD8, 0xE0)


def _providers(font: object) -> list[Json]:
    return objects_in(font.get("providers")) if isinstance(font, dict) else []


def _remove(builder: PackBuilder, kind: str, is_harmless: Callable[[str, Json], bool]) -> None:
    for path, font in builder.json_files("font"):
        removed = [each for each in _providers(font) if type_of(each) == kind]
        if removed:
            font["providers"] = [each for each in _providers(font) if type_of(each) != kind]
        if not all(is_harmless(path, provider) for provider in removed):
            reason = f"Minecraft {builder.release} has no '{kind}' provider for fonts"
            builder.lose(builder.origins[path], reason)


def add_spaces(builder: PackBuilder) -> None:
    for _, font in builder.json_files("font"):
        if not any(type_of(each) == "space" for each in _providers(font)):
            font["providers"] = [{"type": "space", "advances": dict(_SPACE)}, *_providers(font)]


def remove_spaces(builder: PackBuilder) -> None:
    def is_usual(_path: str, provider: Json) -> bool:
        advances = provider.get("advances")
        return isinstance(advances, dict) and advances.items() <= _SPACE.items()

    _remove(builder, "space", is_usual)


def remove_legacy_unicode(builder: PackBuilder) -> None:
    """Nothing is lost if the provider only named the game's own pages, for the default font."""

    def is_the_games(path: str, provider: Json) -> bool:
        template = path_for(str(provider.get("template")), ("textures/", ""))
        has_the_games_pages = template.startswith(f"{OWN_ASSETS}textures/font/unicode")
        return has_the_games_pages and builder.release.supplies(path)

    _remove(builder, "legacy_unicode", is_the_games)


def _cells(page: Pixels) -> Pixels:
    """A view by row, column, y and x."""
    side = page.shape[1] // _PAGE_SIDE
    return page.reshape(_PAGE_SIDE, side, _PAGE_SIDE, side, 4).swapaxes(1, 2)


def _aligned_left(texture: Texture) -> Pixels:
    """The game trimmed a page's glyphs on both sides, but trims a bitmap's only on the right."""
    page = texture.load().copy()
    for row in _cells(page):
        for cell in row:
            margin = cell[..., 3].any(axis=0).argmax()
            cell[:] = np.roll(cell, -margin, axis=1)
    return page


def _page_characters(texture: Texture, number: int) -> list[str]:
    """By row. An empty cell has a NUL, which leaves its character to the game's own font."""
    is_drawn = _cells(texture.load())[..., 3].any(axis=(2, 3))
    codes = np.arange(_PAGE_SIDE**2).reshape(is_drawn.shape) + number * _PAGE_SIDE**2
    return ["".join(map(chr, row)) for row in (codes * is_drawn).tolist()]


def convert_unicode_pages(builder: PackBuilder) -> None:
    """From 1.20 on the game reads no pages by itself, so each becomes a bitmap provider."""
    if builder.has(_FALLBACK_FONT):
        return
    providers: list[Json] = []
    origins: list[File] = []
    for number in range(_PAGE_SIDE**2):
        name = f"minecraft:font/unicode_page_{number:02x}"
        page = builder.textures.get(name)
        if not page or number in _SURROGATE_PAGES:
            continue
        width, height = page.size
        if width != height or width % _PAGE_SIDE:
            continue
        characters = _page_characters(page, number)
        providers.append(
            {"type": "bitmap", "file": f"{name}.png", "ascent": 7, "chars": characters}
        )
        builder.textures[name] = Texture(partial(_aligned_left, page), origins=page.origins)
        origins += page.origins
    if providers:
        origins += builder.origins.get(_GLYPH_SIZES, ())
        builder.add(_FALLBACK_FONT, {"providers": providers}, *origins)


def apply_filters(builder: PackBuilder) -> None:
    """Before 1.20.5 every provider applies, so only those for the default options may stay."""
    for path, font in builder.json_files("font"):
        providers = _providers(font)
        kept = [each for each in providers if not _needs_option(each)]
        if len(kept) < len(providers):
            font["providers"] = kept
            reason = "it has glyphs for a font option, which needs Minecraft 1.20.5"
            builder.lose(builder.origins[path], reason)


def _needs_option(provider: Json) -> bool:
    options = provider.get("filter")
    return isinstance(options, dict) and any(options.values())


def warn_of_true_type(builder: PackBuilder) -> None:
    message = "Minecraft 1.20.5 changed how TrueType glyphs are placed; check 'size' and 'shift'"
    for path, font in builder.json_files("font"):
        if any(type_of(each) == "ttf" for each in _providers(font)):
            for file in builder.origins[path]:
                builder.warn(file, message)


def add_size_overrides(builder: PackBuilder) -> None:
    """That key is required before 1.21.6."""
    for _, font in builder.json_files("font"):
        for provider in _providers(font):
            if type_of(provider) == "unihex":
                provider.setdefault("size_overrides", [])


def inline_references(builder: PackBuilder) -> None:
    """Before 1.20 a font cannot include another, nor read .hex files."""
    for _, font in builder.json_files("font"):
        pending = deque(_providers(font))
        seen: set[str] = set()
        providers: list[Json] = []
        while pending and len(seen) < _INCLUDE_LIMIT:
            provider = pending.popleft()
            path = path_for(str(provider.get("id")), _FONT)
            if type_of(provider) != "reference" or not builder.has(path):
                providers.append(provider)
            elif path not in seen:
                seen.add(path)
                pending.extendleft(reversed(deepcopy(_providers(builder.files[path]))))
        if seen:
            font["providers"] = [*providers, *pending]

    def adds_nothing(path: str, provider: Json) -> bool:
        """The game's own fonts are merged with the pack's, and spaces need no provider."""
        if builder.has(path_for(str(provider.get("id")), _FONT)):
            return False  # it is past the limit
        return builder.release.supplies(path) or type_of(provider, "id") == "include/space"

    _remove(builder, "reference", adds_nothing)
    _remove(builder, "unihex", lambda _path, _provider: False)
