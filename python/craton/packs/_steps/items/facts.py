"""Looks items up in data/conversion/steps/items.yml."""

from typing import Any

from craton.packs._source import Json
from craton.packs._tables import match, table

_OPAQUE = -0x1000000  # an alpha of 255, in a signed 32-bit colour


def facts(section: str) -> Any:
    return table("steps/items")[section]


def _substitute(value: Any, text: str) -> Any:
    if isinstance(value, dict):
        return {key: _substitute(item, text) for key, item in value.items()}
    if isinstance(value, list):
        return [_substitute(item, text) for item in value]
    return value.replace("*", text) if isinstance(value, str) else value


def look_up(entries: Json, item: str) -> Any:
    """A copy of the first entry whose pattern fits the item, or None."""
    for pattern, entry in entries.items():
        if (text := match(pattern, item)) is not None:
            return _substitute(entry, text)
    return None


def predicates_of(item: str) -> dict[str, Json]:
    """The predicates that work on this item, each with the node that tests it."""
    nodes = {
        name: entry if "type" in entry else look_up(entry, item)
        for name, entry in facts("predicates").items()
    }
    return {name: node for name, node in nodes.items() if node}


def tints_of(item: str) -> list[Json]:
    egg = facts("spawn_egg_colours").get(match("*_spawn_egg", item))
    tints = []
    for tint in egg or look_up(facts("tints"), item) or ():
        source = tint if isinstance(tint, dict) else {"type": "constant", "value": tint}
        if source["type"] in ("constant", "dye", "potion", "firework"):
            key = "value" if "value" in source else "default"
            source[key] += _OPAQUE if source[key] else 0
        tints.append(source | {"type": f"minecraft:{source['type']}"})
    return tints
