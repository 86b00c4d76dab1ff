"""Shrinks a pack's PNG and JSON files without changing what the game reads from them."""

import json
import os
import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from craton.packs._report import Report

_JSON_SUFFIXES = (".json", ".mcmeta", ".jem", ".jpm")  # the last two are OptiFine's entity models
_JSON_TOKENS = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[^\s"]+')
_DECODED_SIZE_LIMIT = 256 << 20
_WORTH_A_THREAD = 2048  # bytes. On smaller files our threads only contend with oxipng's own.
_COLOUR_TYPE, _GREY_TYPES = slice(25, 26), (b"\0", b"\4")  # in a PNG's header
_PATTERNS = re.compile(r"/textures/entity/(banner|shield)")


def _shrink_png(png: bytes, keeps_form: bool) -> bytes:
    import oxipng  # here, so that the other commands start sooner

    # Java's ImageIO, which Minecraft used before 1.13 and mods still use, draws greyscale files too
    # bright. optimize_alpha would change the colour under zero alpha, which mipmaps and LabPBR
    # read. It is also the only way to a transparent colour key, which some loaders ignore.
    try:
        return oxipng.optimize_from_memory(
            png,
            level=2,
            strip=oxipng.StripChunks.keep(["acTL", "fcTL", "fdAT"]),  # an animated PNG's frames
            bit_depth_reduction=not keeps_form,
            color_type_reduction=not keeps_form,
            grayscale_reduction=False,
            optimize_alpha=False,
            max_decompressed_size=_DECODED_SIZE_LIMIT,
        )
    except oxipng.PngError:
        return png


def _unescaped(token: str) -> str:
    return json.dumps(json.loads(token), ensure_ascii=False) if "\\u" in token else token


def _shrink_json(data: bytes, is_language: bool) -> bytes:
    """Drop the white space between tokens, so that numbers and repeated keys stay as written."""
    try:
        text = data.decode("utf-8-sig")
        json.loads(text)
        tokens = _JSON_TOKENS.findall(text)
        if is_language:  # always read as UTF-8, which is not so for every file of a mod's
            tokens = [_unescaped(token) for token in tokens]
        # Half of a surrogate pair has no UTF-8, and gets its escape back.
        return "".join(tokens).encode(errors="backslashreplace")
    except (ValueError, RecursionError):
        return data


def _shrink(path: str, data: bytes, before_1_13: bool) -> bytes:
    if path.lower().endswith(".png"):
        # Those versions draw a greyscale file unlike its palette's, and need patterns in RGBA.
        is_grey = data[_COLOUR_TYPE] in _GREY_TYPES
        return _shrink_png(data, before_1_13 and (is_grey or bool(_PATTERNS.search(path))))
    if path.lower().endswith(_JSON_SUFFIXES):
        return _shrink_json(data, is_language=path.split("/")[-2:-1] == ["lang"])
    return data


def optimize(
    files: dict[str, bytes], *, before_1_13: bool = False
) -> tuple[dict[str, bytes], Report]:
    """The same files, none of them larger. One that cannot be understood is left alone.

    The report has how many ``files`` shrank, and the size of the whole pack before and after.
    """
    shrink = partial(_shrink, before_1_13=before_1_13)
    large = {path: data for path, data in files.items() if len(data) >= _WORTH_A_THREAD}
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        shrunk = dict(zip(large, pool.map(shrink, large, large.values()), strict=True))
    shrunk |= {path: shrink(path, data) for path, data in files.items() if path not in large}
    result = {path: min(data, shrunk[path], key=len) for path, data in files.items()}
    return result, {
        "files": sum(len(result[path]) < len(data) for path, data in files.items()),
        "bytes_before": sum(map(len, files.values())),
        "bytes_after": sum(map(len, result.values())),
    }
