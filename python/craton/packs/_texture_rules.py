"""Builds Minecraft's textures from a source's images, by the rules that data/README.md explains."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from craton.packs._builder import BLOCK, PackBuilder, Texture, path_of
from craton.packs._pixels import (
    composite_over,
    is_opaque,
    is_translucent,
    join_frames,
    split_frames,
)
from craton.packs._source import File, Json, Kind, Pixels
from craton.packs._tables import table

Finder = Callable[[str], Texture | None]

_UNITS = 16
_TICKS_PER_SECOND = 20
_USUAL_FRAME_TICKS = 3
_RESHAPING = frozenset(("crop", "turn", "mirror", "keep", "repeat"))


def _substitute(rule: Any, placeholder: str, word: str) -> Any:
    if isinstance(rule, list):
        return [_substitute(item, placeholder, word) for item in rule]
    if isinstance(rule, dict):
        return {key: _substitute(item, placeholder, word) for key, item in rule.items()}
    return rule.replace(placeholder, word) if isinstance(rule, str) else rule


def _repeat_for_words(name: str, rule: Any, words: Json) -> Iterator[tuple[str, Any]]:
    placeholder = re.search(r"\$\{(\w+)\}", name)
    if not placeholder:
        yield name, rule
        return
    listed = words[placeholder[1]]
    for ours in listed:
        theirs = listed[ours] if isinstance(listed, dict) else ours
        substituted = _substitute(rule, placeholder[0], str(theirs))
        yield from _repeat_for_words(name.replace(placeholder[0], str(ours)), substituted, words)


def expand(rules: Json, words: Json) -> dict[str, list[Json]]:
    """Each texture's alternative rules, best first, with every ``${word}`` substituted."""
    result: dict[str, list[Json]] = {}
    for pattern, written in rules.items():
        for name, rule in _repeat_for_words(pattern, [] if written is None else written, words):
            for choice in rule if isinstance(rule, list) else [rule]:
                choice = choice if isinstance(choice, dict) else {"from": choice}
                result.setdefault(name, []).append(choice | {"from": str(choice["from"])})
    return result


def _scaled_box(pixels: Pixels, box: list[int], units: tuple[int, int]) -> tuple[slice, slice]:
    height, width = pixels.shape[-3:-1]
    left, right = (x * width // units[0] for x in box[0::2])
    top, bottom = (y * height // units[1] for y in box[1::2])
    return slice(top, bottom), slice(left, right)


def _reshape(frames: Pixels, rule: Json) -> Pixels:
    frames = np.rot90(frames, -rule.get("turn", 0) // 90, axes=(1, 2))
    if rule.get("mirror"):
        frames = frames[:, :, ::-1]
    if "keep" in rule:
        rows, columns = _scaled_box(frames, rule["keep"], (_UNITS, _UNITS))
        whole, frames = frames, np.zeros_like(frames)
        frames[:, rows, columns] = whole[:, rows, columns]
    times = rule.get("repeat", 1)
    return np.tile(frames, (1, times, times, 1))


def _background(builder: PackBuilder, name: str) -> tuple[Pixels, tuple[File, ...]]:
    """The first frame of a texture, from the new pack or else from the built-in pack."""
    own = builder.textures.get(name)
    pixels = (
        own.load() if own else builder.base.read_image(builder.base.resources[Kind.TEXTURE][name])
    )
    return pixels[: pixels.shape[1]], own.origins if own else ()


def _animation(rule: Json, frame_count: int) -> Json:
    ticks = rule.get("seconds", 0) * _TICKS_PER_SECOND / frame_count or _USUAL_FRAME_TICKS
    return {"animation": {"frametime": max(1, round(ticks))}} if frame_count > 1 else {}


def _apply_rule(builder: PackBuilder, rule: Json, picture: Texture) -> Texture | None:
    pixels = picture.load()
    if "crop" in rule:
        pixels = pixels[_scaled_box(pixels, rule["crop"], rule["of"])]
    height, width = pixels.shape[:2]
    if not pixels.size or height % width:
        builder.mark_unused(picture.origins, "it is neither square nor a strip of square frames")
        return None
    frames = _reshape(split_frames(pixels, width, width), rule)
    picture = replace(picture, metadata=picture.metadata or _animation(rule, len(frames)))
    if "over" in rule and not is_opaque(frames):
        background, origins = _background(builder, BLOCK + rule["over"])
        frames = composite_over(frames, background)
        picture = replace(picture, png=None, origins=picture.origins + origins)
    png = None if _RESHAPING & rule.keys() else picture.png
    return replace(picture, load=lambda: join_frames(frames), png=png)


def make_textures(builder: PackBuilder, rules: dict[str, list[Json]], find: Finder) -> None:
    """Make each missing texture by the first of its rules whose image the source has."""
    for name, alternatives in rules.items():
        for rule in alternatives:
            picture = None if BLOCK + name in builder.textures else find(rule["from"])
            if picture and (texture := _apply_rule(builder, rule, picture)):
                builder.textures[BLOCK + name] = texture


def ignore_stray_alpha(builder: PackBuilder) -> None:
    """Ignore accidental partial alpha. Other games blend only a few blocks, so it never showed."""
    for name, texture in builder.textures.items():
        usual = builder.base.resources[Kind.TEXTURE].get(name)
        if (
            usual
            and is_translucent(texture.load())
            and not is_translucent(builder.base.read_image(usual))
        ):
            builder.set_craton_metadata(name, translucent=False)


def add_models(builder: PackBuilder) -> None:
    """Add models for the textures that no built-in model uses."""
    for name, model in table("models").items():
        textures = {key: BLOCK + texture for key, texture in model["textures"].items()}
        if all(texture in builder.textures for texture in textures.values()):
            contents = {"parent": BLOCK + model["parent"], "textures": textures}
            builder.add(path_of(Kind.MODEL, BLOCK + name), contents)
