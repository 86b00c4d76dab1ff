"""Converts a pack's description. Bedrock has only text with § codes, and Java has components."""

import re
from collections.abc import Iterator
from typing import Any

from craton.packs._parsing import member
from craton.packs._source import Json

# In the order of their codes, from 0 to f.
_COLOURS = {
    "black": "000000",
    "dark_blue": "0000aa",
    "dark_green": "00aa00",
    "dark_aqua": "00aaaa",
    "dark_red": "aa0000",
    "dark_purple": "aa00aa",
    "gold": "ffaa00",
    "gray": "aaaaaa",
    "dark_gray": "555555",
    "blue": "5555ff",
    "green": "55ff55",
    "aqua": "55ffff",
    "red": "ff5555",
    "light_purple": "ff55ff",
    "yellow": "ffff55",
    "white": "ffffff",
}
_STYLES = {"obfuscated": "§k", "bold": "§l", "italic": "§o"}
# Java strikes through with §m and underlines with §n. In Bedrock they are colours, as others are.
_UNSHARED_CODE = re.compile("§[g-jmnp-qs-w]", re.IGNORECASE)


def without_unshared_codes(text: str) -> str:
    return _UNSHARED_CODE.sub("", text)


def _colour_code(colour: Any) -> str:
    """The code of the nearest colour."""
    digits = _COLOURS.get(str(colour), str(colour).removeprefix("#"))
    if not re.fullmatch("[0-9a-fA-F]{6}", digits):
        return ""
    distances = [
        sum((a - b) ** 2 for a, b in zip(bytes.fromhex(digits), bytes.fromhex(each), strict=True))
        for each in _COLOURS.values()
    ]
    return f"§{distances.index(min(distances)):x}"


def _runs(component: Any, inherited: Json, translations: Json) -> Iterator[tuple[str, str]]:
    """Each piece of text, after the codes of its style."""
    if isinstance(component, list):  # the first is the parent of the rest
        first, *rest = component or [""]
        parent = first if isinstance(first, dict) else {"extra": [first]}
        component = parent | {"extra": member(parent, "extra", list) + rest}
    if not isinstance(component, dict):
        component = {"text": "" if component is None else component}
    style = inherited | component
    codes = "".join(code for name, code in _STYLES.items() if style.get(name))
    key = str(component.get("translate", ""))
    text = component.get("text", translations.get(key, component.get("fallback", key)))
    yield _colour_code(style.get("color")) + codes, str(text)
    for child in member(component, "extra", list):
        yield from _runs(child, style, translations)


def component_text(component: Any, translations: Json) -> str:
    pieces, last_codes = [], ""
    for codes, text in _runs(component, {}, translations):
        if text and codes != last_codes:
            pieces.append(f"§r{codes}" if last_codes else codes)
            last_codes = codes
        pieces.append(text)
    return without_unshared_codes("".join(pieces))
