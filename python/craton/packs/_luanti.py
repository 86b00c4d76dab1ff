"""Luanti's texture packs: a heap of PNG files, of which only the names matter."""

import re
from dataclasses import replace
from functools import cache

from craton.packs._draft import BLOCK, Draft, Texture
from craton.packs._pictures import OPAQUE
from craton.packs._recipes import add_models, expand, ignore_stray_alpha, make_textures
from craton.packs._source import File, Json, Source
from craton.packs._tables import table
from craton.packs._tints import tint_once


@cache
def _recipes() -> dict[str, list[Json]]:
    return expand(table("luanti")["textures"], table("luanti")["words"])


@cache
def _known_names() -> frozenset[str]:
    return frozenset(f"{recipe['from']}.png" for some in _recipes().values() for recipe in some)


def _block_pictures(source: Source) -> list[File]:
    """Nearest to the top first. Packs keep their optional textures in folders such as _extras."""
    found = [file for file in source.files if file.steps[-1] in _known_names()]
    return sorted(
        found, key=lambda file: (any(step[:1] == "_" for step in file.steps), len(file.steps))
    )


def is_luanti(source: Source) -> bool:
    """Some of its names are Minecraft's too, and prove nothing."""
    prefixes = tuple(table("luanti")["own_prefixes"])
    return any(file.stem.startswith(prefixes) for file in _block_pictures(source))


def _describe(draft: Draft) -> None:
    if file := draft.source.shallowest("texture_pack.conf"):
        with draft.reading(file):
            pairs = (line.partition("=") for line in draft.source.read_text(file).splitlines())
            settings = {key.strip(): value.strip() for key, _, value in pairs}
            words = [settings[key] for key in ("title", "author") if settings.get(key)]
            if words:
                draft.pack_metadata["pack"]["description"] = ", by ".join(words)


def _thin_water(draft: Draft, overrides: File) -> None:
    """Packs that were drawn when the game made water translucent now do that by an override."""
    lines = draft.source.read_text(overrides).lower()
    for name in (f"{BLOCK}water_still", f"{BLOCK}water_flow"):
        if texture := draft.textures.get(name):
            picture = re.escape(texture.origins[0].steps[-1])
            if found := re.search(rf"^[^#\n]*\s{picture}\^\[opacity:(\d{{1,3}})", lines, re.M):
                draft.textures[name] = replace(texture, origins=(*texture.origins, overrides))
                draft.instruct_engine(name, opacity=round(min(int(found[1]) / OPAQUE, 1), 3))


def convert_luanti(draft: Draft) -> None:
    pictures = _block_pictures(draft.source)
    by_name = {file.steps[-1]: file for file in reversed(pictures)}

    @cache
    def find(name: str) -> Texture | None:
        file = by_name.get(f"{name}.png")
        return draft.read_texture(file) if file else None

    make_textures(draft, _recipes(), find)
    ignore_stray_alpha(draft)
    add_models(draft)
    tint_once(draft, shown_untinted=["*"])
    _describe(draft)
    if overrides := draft.source.shallowest("override.txt"):
        with draft.reading(overrides):
            _thin_water(draft, overrides)
        draft.warn(overrides, "overrides are unsupported, but for the opacity of water")
        draft.leave_out([overrides], "overrides are unsupported")
    draft.leave_out(pictures, "another picture is used for the same texture")
    others = (file for file in draft.source.files if file.steps[-1].endswith(".png"))
    draft.leave_out(others, "no Minecraft block has this texture, or lays it out this way")
