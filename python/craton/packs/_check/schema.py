"""Building blocks that say what a JSON file may hold in each version. Other keys are ignored."""

import math
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any

from craton.packs._check.checker import Place, quote
from craton.packs._check.versions import ALL, Versions
from craton.packs._filters import syntax_error
from craton.packs._parsing import NUMBERS, is_vector
from craton.packs._references import path_for

Schema = Callable[[Place, Any], object]
"""Reports the faults of a value."""


def validate(schema: Schema, place: Place, value: Any) -> None:
    """For a schema that contains itself."""
    try:
        schema(place, value)
    except RecursionError:
        place.report("invalid-value", "it is nested too deeply")


def anything(place: Place, value: Any) -> None:
    """For a required key whose value is not checked."""


def string(place: Place, value: Any) -> None:
    if not isinstance(value, str):
        place.expected("a string")


def pattern(place: Place, value: Any) -> None:
    if not isinstance(value, str):
        place.expected("a string")
    elif error := syntax_error(value):
        place.report("invalid-value", f"{quote(value)} is not a regular expression: {error}")


def boolean(place: Place, value: Any) -> None:
    """Minecraft also takes a number or a string for one."""
    if isinstance(value, dict | list):
        place.expected("true or false")


def name(place: Place, value: Any) -> None:
    place.read_name(value)


def number(low: float = -math.inf, high: float = math.inf) -> Schema:
    what = "a number" if low == -math.inf else f"a number of at least {low}"
    if high != math.inf:
        what = f"a number from {low} to {high}"

    def check(place: Place, value: Any) -> None:
        if type(value) not in NUMBERS or not low <= value <= high:
            place.expected(what)

    return check


def positive(place: Place, value: Any) -> None:
    if type(value) not in NUMBERS or value <= 0:
        place.expected("a number above 0")


def one_of(*words: str) -> Schema:
    def check(place: Place, value: Any) -> None:
        if value not in words:
            place.expected(f"one of {', '.join(words)}")

    return check


def vector(length: int) -> Schema:
    def check(place: Place, value: Any) -> None:
        if not is_vector(value, length):
            place.expected(f"a list of {length} numbers")

    return check


def list_of(entry: Schema, may_be_empty: bool = True) -> Schema:
    def check(place: Place, value: Any) -> None:
        if not isinstance(value, list) or not (value or may_be_empty):
            place.expected("a list" if may_be_empty else "a list that is not empty")
            return
        for index, item in enumerate(value):
            entry(place.at(index), item)

    return check


def mapping_of(entry: Schema) -> Schema:
    def check(place: Place, value: Any) -> None:
        if not isinstance(value, dict):
            place.expected("an object")
            return
        for key, item in value.items():
            entry(place.at(key), item)

    return check


def either(kind: type, schema: Schema, otherwise: Schema) -> Schema:
    """The first schema for a value of this Python type, and the second for any other."""
    return lambda place, value: (schema if isinstance(value, kind) else otherwise)(place, value)


@dataclass(frozen=True)
class Only:
    """A key, or a choice of ``tagged``, that only some versions have."""

    versions: Versions
    schema: Schema

    def __call__(self, place: Place, value: Any) -> None:
        if place.versions & self.versions:
            self.schema(place.within(self.versions), value)


def _versions_with(schema: Schema | None) -> Versions:
    return schema.versions if isinstance(schema, Only) else ALL if schema else 0


def record(required: Mapping[str, Schema] | None = None, /, **optional: Schema) -> Schema:
    """An object with these keys."""
    needed = dict(required or {})
    schemas = needed | optional

    def check(place: Place, value: Any) -> None:
        if not isinstance(value, dict):
            place.expected("an object")
            return
        for key, schema in needed.items():
            if value.get(key) is None:
                place.lacks(key, _versions_with(schema))
        for key, item in value.items():
            if key in schemas and item is not None:
                schemas[key](place.at(key), item)

    return check


def all_of(*schemas: Schema) -> Schema:
    def check(place: Place, value: Any) -> None:
        for schema in schemas:
            schema(place, value)

    return check


def tagged(tag: str, choices: Mapping[str, Schema], plain: Collection[str] = ()) -> Schema:
    """An object whose ``tag`` names its schema. The ``plain`` choices have no other keys."""
    schemas = dict.fromkeys(plain, anything) | dict(choices)

    def check(place: Place, value: Any) -> None:
        if not isinstance(value, dict):
            place.expected("an object")
            return
        choice = value.get(tag)
        if not isinstance(choice, str):
            place.lacks(tag)
            return
        choice = choice.removeprefix("minecraft:")
        if ":" in choice:
            place.at(tag).report("mod-format", f"the {tag} {quote(choice)} needs a mod")
            return
        schema = schemas.get(choice)
        if lacking := place.versions & ~_versions_with(schema):
            place.at(tag).report("invalid-value", f"there is no {tag} {quote(choice)}", lacking)
        if schema:
            schema(place, value)

    return check


def reference(noun: str, prefix: str, suffix: str = "") -> Schema:
    """A name whose file must exist. The noun chooses the rule."""

    def check(place: Place, value: Any) -> None:
        full_name = place.read_name(value)
        if full_name is None:
            return
        key = path_for(full_name, (prefix, suffix))
        if lacking := place.versions & ~place.checker.find(key):
            message = f"no pack has the {noun} {quote(value)}, which would be {quote(key)}"
            place.report(f"missing-{noun}", message, lacking)

    return check


def texture(folder: str = "") -> Schema:
    return reference("texture", f"textures/{folder}", ".png")
