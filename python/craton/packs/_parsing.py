"""Reads values out of a pack's files. Whatever is malformed counts as absent."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

from craton.errors import CratonError
from craton.packs._source import Json

if TYPE_CHECKING:
    from craton.packs._builder import PackBuilder

T = TypeVar("T")
Size = tuple[int, int]

NUMBERS = frozenset((int, float))
"""To be compared with ``type``, so that booleans are not numbers."""
DEPTH_LIMIT = 128
"""Of a model's ancestors, and of a chain of texture variables."""
LARGEST_INT = 2**31 - 1

_PROPERTY = re.compile(r"^[ \t]*([\w.]+)[ \t]*[=:](.*)")


def member(owner: Any, key: str, kind: type[T]) -> T:
    """A JSON object's member if it has this type, and otherwise an empty value of the type."""
    value = owner.get(key) if isinstance(owner, dict) else None
    return value if isinstance(value, kind) else kind()


def is_vector(value: Any, length: int) -> bool:
    return type(value) is list and len(value) == length and NUMBERS.issuperset(map(type, value))


def whole_number(value: Any, lowest: int, highest: int = LARGEST_INT) -> int | None:
    return int(value) if type(value) in NUMBERS and lowest <= value <= highest else None


def read_json(builder: "PackBuilder", path: str) -> Json:
    """One of the builder's files, even if it was only copied."""
    contents = builder.files.get(path)
    if isinstance(contents, dict):
        return contents
    if contents and builder.origins[path]:
        with suppress(CratonError):
            return builder.source.read_json(builder.origins[path][0])
    return {}


def texture_variables(model: Json) -> dict[str, str]:
    """Each variable's sprite, or ``#`` and another variable."""
    return {
        variable: value if isinstance(value, str) else member(value, "sprite", str)
        for variable, value in member(model, "textures", dict).items()
    }


def last_variable(variable: str, textures: Mapping[str, str]) -> str:
    """The end of a chain of texture variables. It names a sprite, is unset, or is in a cycle."""
    for _ in range(DEPTH_LIMIT):
        value = textures.get(variable, "")
        if not value.startswith("#"):
            break
        variable = value[1:]
    return variable


def declared_frame_size(animation: Json, size: Size) -> Size:
    """From the ``animation`` of a .mcmeta, and its picture's size. It may not fit the picture."""
    if "width" not in animation and "height" not in animation:
        return min(size), min(size)
    width, height = (whole_number(animation.get(key), 1) for key in ("width", "height"))
    return width or size[0], height or size[1]


def _lines(text: str) -> list[str]:
    """Unlike ``splitlines``, it leaves Unicode's other line breaks in the text, as the games do."""
    return re.split(r"[\r\n]", text)


def parse_properties(text: str) -> dict[str, str]:
    """A .properties file of OptiFine's."""
    return {found[1]: found[2].strip() for found in map(_PROPERTY.match, _lines(text)) if found}


def parse_lang(text: str) -> dict[str, str]:
    """A .lang file, which has a ``key=text`` or a ``#`` comment on each line."""
    pairs = (line.partition("=") for line in _lines(text) if not line.startswith("#"))
    return {key: value for key, equals, value in pairs if equals}
