"""Normalises blockstate files to the form that current Minecraft accepts."""

import json
from collections.abc import Callable
from typing import Any

from craton.packs._names import Names
from craton.packs._source import Json

Conditions = dict[str, str]


def parse_key(key: str) -> Conditions:
    """A variant's key as conditions. A bare word has an empty value, and ``normal`` is dropped."""
    pairs = (condition.partition("=") for condition in key.split(","))
    return {
        name.strip(): value.strip()
        for name, _, value in pairs
        if name.strip() not in ("", "normal")
    }


def format_key(conditions: Conditions) -> str:
    return ",".join(f"{name}={value}" for name, value in sorted(conditions.items()) if value)


def change_condition(when: Any, change: Callable[[str, str], str]) -> Any:
    """A multipart's condition, with a new value for each property and value that it tests."""
    if not isinstance(when, dict):
        return when
    return {
        name: [change_condition(item, change) for item in value]
        if isinstance(value, list)
        else change(name, value if isinstance(value, str) else json.dumps(value))
        for name, value in when.items()
    }


def parts_of(blockstate: Json) -> list[Json]:
    parts = blockstate.get("multipart")
    return [part for part in parts if isinstance(part, dict)] if isinstance(parts, list) else []


def variants_of(blockstate: Json) -> Json:
    """The variants, without the keys that do not describe a block state."""
    variants = blockstate.get("variants")
    listed = variants.items() if isinstance(variants, dict) else ()
    return {key: item for key, item in listed if key != "inventory" and not key.startswith("__")}


def rewrite_references(blockstate: Json, names: Names) -> None:
    for options in variants_of(blockstate).values():
        names.rewrite_options(options)
    for part in parts_of(blockstate):
        names.rewrite_options(part.get("apply"))
        if "when" in part:
            part["when"] = change_condition(part["when"], lambda _name, value: value)


def normalise_keys(blockstate: Json) -> Json:
    """Normalise the variants' keys. If two are then equal, the first wins, as in the engine."""
    variants: Json = {}
    for key, options in variants_of(blockstate).items():
        variants.setdefault(format_key(parse_key(key)), options)
    return blockstate | {"variants": variants} if variants else blockstate
