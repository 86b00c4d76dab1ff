"""Converts fonts, whose kinds of provider releases have added and removed."""

from collections.abc import Callable
from copy import deepcopy

from craton.packs._builder import PackBuilder
from craton.packs._minecraft import OWN_ASSETS
from craton.packs._references import objects_in, path_for, type_of
from craton.packs._source import Json

_SPACE = {" ": 4, "\u200c": 0}
"""The widths that the game gave these by itself until 1.19."""
_FONT = ("font/", ".json")
_PROVIDER_LIMIT = 10_000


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
        pending, seen = _providers(font), set()
        providers: list[Json] = []
        while pending and len(providers) < _PROVIDER_LIMIT:
            provider = pending.pop(0)
            path = path_for(str(provider.get("id")), _FONT)
            if type_of(provider) != "reference" or not builder.has(path):
                providers.append(provider)
            elif path not in seen:
                seen.add(path)
                pending[:0] = deepcopy(_providers(builder.files[path]))
        if seen:
            font["providers"] = providers + pending

    def adds_nothing(path: str, provider: Json) -> bool:
        """The game's own fonts are merged with the pack's, and spaces need no provider."""
        return builder.release.supplies(path) or type_of(provider, "id") == "include/space"

    _remove(builder, "reference", adds_nothing)
    _remove(builder, "unihex", lambda _path, _provider: False)
