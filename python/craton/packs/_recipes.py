"""Making Minecraft's textures from another layout's pictures. data/README.md has the format."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from craton.packs._draft import BLOCK, Draft, Texture, path_of
from craton.packs._pictures import is_opaque, is_translucent, join_frames, lay_over, split_frames
from craton.packs._source import File, Json, Kind, Pixels
from craton.packs._tables import table

Finder = Callable[[str], Texture | None]

_UNITS = 16
_TICKS_PER_SECOND = 20
_USUAL_FRAME_TICKS = 3
_RESHAPING = frozenset(("crop", "turn", "mirror", "keep", "repeat"))


def _spell(recipe: Any, mark: str, word: str) -> Any:
    if isinstance(recipe, list):
        return [_spell(item, mark, word) for item in recipe]
    if isinstance(recipe, dict):
        return {key: _spell(item, mark, word) for key, item in recipe.items()}
    return recipe.replace(mark, word) if isinstance(recipe, str) else recipe


def _repeat_for_words(name: str, recipe: Any, words: Json) -> Iterator[tuple[str, Any]]:
    mark = re.search(r"\$\{(\w+)\}", name)
    if not mark:
        yield name, recipe
        return
    listed = words[mark[1]]
    for ours in listed:
        theirs = listed[ours] if isinstance(listed, dict) else ours
        spelled = _spell(recipe, mark[0], str(theirs))
        yield from _repeat_for_words(name.replace(mark[0], str(ours)), spelled, words)


def expand(recipes: Json, words: Json) -> dict[str, list[Json]]:
    """Each texture's alternatives in full, best first. A later entry adds to an earlier one's."""
    result: dict[str, list[Json]] = {}
    for pattern, written in recipes.items():
        for name, recipe in _repeat_for_words(pattern, [] if written is None else written, words):
            for choice in recipe if isinstance(recipe, list) else [recipe]:
                choice = choice if isinstance(choice, dict) else {"from": choice}
                result.setdefault(name, []).append(choice | {"from": str(choice["from"])})
    return result


def _window(pixels: Pixels, box: list[int], units: tuple[int, int]) -> tuple[slice, slice]:
    height, width = pixels.shape[-3:-1]
    left, right = (x * width // units[0] for x in box[0::2])
    top, bottom = (y * height // units[1] for y in box[1::2])
    return slice(top, bottom), slice(left, right)


def _reshape(frames: Pixels, recipe: Json) -> Pixels:
    frames = np.rot90(frames, -recipe.get("turn", 0) // 90, axes=(1, 2))
    if recipe.get("mirror"):
        frames = frames[:, :, ::-1]
    if "keep" in recipe:
        rows, columns = _window(frames, recipe["keep"], (_UNITS, _UNITS))
        whole, frames = frames, np.zeros_like(frames)
        frames[:, rows, columns] = whole[:, rows, columns]
    times = recipe.get("repeat", 1)
    return np.tile(frames, (1, times, times, 1))


def _ground(draft: Draft, name: str) -> tuple[Pixels, tuple[File, ...]]:
    """The first frame of the draft's own texture, or else of the base's."""
    own = draft.textures.get(name)
    pixels = own.load() if own else draft.base.read_image(draft.base.resources[Kind.TEXTURE][name])
    return pixels[: pixels.shape[1]], own.origins if own else ()


def _animation(recipe: Json, frame_count: int) -> Json:
    ticks = recipe.get("seconds", 0) * _TICKS_PER_SECOND / frame_count or _USUAL_FRAME_TICKS
    return {"animation": {"frametime": max(1, round(ticks))}} if frame_count > 1 else {}


def _follow(draft: Draft, recipe: Json, picture: Texture) -> Texture | None:
    pixels = picture.load()
    if "crop" in recipe:
        pixels = pixels[_window(pixels, recipe["crop"], recipe["of"])]
    height, width = pixels.shape[:2]
    if not pixels.size or height % width:
        draft.leave_out(picture.origins, "it is neither square nor a strip of square frames")
        return None
    frames = _reshape(split_frames(pixels, width, width), recipe)
    picture = replace(picture, metadata=picture.metadata or _animation(recipe, len(frames)))
    if "over" in recipe and not is_opaque(frames):
        ground, origins = _ground(draft, BLOCK + recipe["over"])
        frames = lay_over(frames, ground)
        picture = replace(picture, png=None, origins=picture.origins + origins)
    png = None if _RESHAPING & recipe.keys() else picture.png
    return replace(picture, load=lambda: join_frames(frames), png=png)


def make_textures(draft: Draft, recipes: dict[str, list[Json]], find: Finder) -> None:
    """Each from its first alternative that the source has, unless the draft has it already."""
    for name, alternatives in recipes.items():
        for recipe in alternatives:
            picture = None if BLOCK + name in draft.textures else find(recipe["from"])
            if picture and (texture := _follow(draft, recipe, picture)):
                draft.textures[BLOCK + name] = texture


def ignore_stray_alpha(draft: Draft) -> None:
    """Other games blend only a few blocks, so nobody saw a faint pixel that was left in dirt."""
    for name, texture in draft.textures.items():
        usual = draft.base.resources[Kind.TEXTURE].get(name)
        if (
            usual
            and is_translucent(texture.load())
            and not is_translucent(draft.base.read_image(usual))
        ):
            draft.instruct_engine(name, translucent=False)


def add_models(draft: Draft) -> None:
    """Those that show textures for which the base's models have no place."""
    for name, model in table("models").items():
        textures = {key: BLOCK + texture for key, texture in model["textures"].items()}
        if all(texture in draft.textures for texture in textures.values()):
            contents = {"parent": BLOCK + model["parent"], "textures": textures}
            draft.add(path_of(Kind.MODEL, BLOCK + name), contents)
