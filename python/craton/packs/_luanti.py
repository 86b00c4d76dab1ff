"""Converts Luanti's texture packs. They are PNG files in any folders, identified by name."""

import re
from dataclasses import replace
from functools import cache

from craton.packs._builder import BLOCK, PackBuilder, Texture
from craton.packs._pixels import OPAQUE
from craton.packs._source import File, Json, Source
from craton.packs._tables import table
from craton.packs._texture_rules import add_models, expand, ignore_stray_alpha, make_textures
from craton.packs._tints import prevent_double_tint


@cache
def _rules() -> dict[str, list[Json]]:
    return expand(table("luanti")["textures"], table("luanti")["words"])


@cache
def _known_names() -> frozenset[str]:
    return frozenset(f"{rule['from']}.png" for some in _rules().values() for rule in some)


def _block_pictures(source: Source) -> list[File]:
    """Shallowest first, with optional textures last. Those are in folders such as _extras."""
    found = [file for file in source.files if file.path_parts[-1] in _known_names()]
    return sorted(
        found,
        key=lambda file: (any(step[:1] == "_" for step in file.path_parts), len(file.path_parts)),
    )


def is_luanti(source: Source) -> bool:
    """Only names with a Luanti prefix count, because Minecraft shares some of the others."""
    prefixes = tuple(table("luanti")["own_prefixes"])
    return any(file.stem.startswith(prefixes) for file in _block_pictures(source))


def _set_description(builder: PackBuilder) -> None:
    if file := builder.source.shallowest("texture_pack.conf"):
        with builder.reading(file):
            pairs = (line.partition("=") for line in builder.source.read_text(file).splitlines())
            settings = {key.strip(): value.strip() for key, _, value in pairs}
            words = [settings[key] for key in ("title", "author") if settings.get(key)]
            if words:
                builder.pack_metadata["pack"]["description"] = ", by ".join(words)


def _set_water_opacity(builder: PackBuilder, overrides: File) -> None:
    """Apply the opacity that override.txt gives to water. Older packs rely on it."""
    lines = builder.source.read_text(overrides).lower()
    for name in (f"{BLOCK}water_still", f"{BLOCK}water_flow"):
        if texture := builder.textures.get(name):
            picture = re.escape(texture.origins[0].path_parts[-1])
            if found := re.search(rf"^[^#\n]*\s{picture}\^\[opacity:(\d{{1,3}})", lines, re.M):
                builder.textures[name] = replace(texture, origins=(*texture.origins, overrides))
                builder.set_craton_metadata(name, opacity=round(min(int(found[1]) / OPAQUE, 1), 3))


def convert_luanti(builder: PackBuilder) -> None:
    pictures = _block_pictures(builder.source)
    by_name = {file.path_parts[-1]: file for file in reversed(pictures)}

    @cache
    def find(name: str) -> Texture | None:
        file = by_name.get(f"{name}.png")
        return builder.read_texture(file) if file else None

    make_textures(builder, _rules(), find)
    ignore_stray_alpha(builder)
    add_models(builder)
    prevent_double_tint(builder, shown_untinted=["*"])
    _set_description(builder)
    if overrides := builder.source.shallowest("override.txt"):
        with builder.reading(overrides):
            _set_water_opacity(builder, overrides)
        builder.warn(overrides, "overrides are unsupported, but for the opacity of water")
        builder.mark_unused([overrides], "overrides are unsupported")
    builder.mark_unused(pictures, "another picture is used for the same texture")
    others = (file for file in builder.source.files if file.path_parts[-1].endswith(".png"))
    builder.mark_unused(others, "no Minecraft block has this texture, or lays it out this way")
