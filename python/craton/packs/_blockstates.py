"""The keys and conditions of blockstate files, and their standard spelling."""

import json
from typing import Any

from craton.packs._parsing import member
from craton.packs._references import objects_in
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


def variants_of(blockstate: Json) -> Json:
    """The variants, without the keys that do not describe a block state."""
    listed = member(blockstate, "variants", dict).items()
    return {key: item for key, item in listed if key != "inventory" and not key.startswith("__")}


def _with_text_values(when: Any) -> Any:
    if not isinstance(when, dict):
        return when
    for name, value in when.items():
        if isinstance(value, list):
            when[name] = [_with_text_values(item) for item in value]
        elif not isinstance(value, str):
            when[name] = json.dumps(value)
    return when


def normalise_conditions(blockstate: Json) -> None:
    """Write booleans and numbers as strings."""
    for part in objects_in(blockstate.get("multipart")):
        _with_text_values(part.get("when"))


def normalise_keys(blockstate: Json) -> None:
    """If two keys are then equal, the first wins, as in the engine."""
    variants: Json = {}
    for key, options in variants_of(blockstate).items():
        variants.setdefault(format_key(parse_key(key)), options)
    if variants:
        blockstate["variants"] = variants
