"""Converts blockstates from before Minecraft 1.13, which split and merged many blocks."""

import itertools
from collections.abc import Iterator

from craton.packs._blockstates import (
    Conditions,
    change_condition,
    format_key,
    parse_key,
    parts_of,
    variants_of,
)
from craton.packs._builder import PackBuilder, path_of
from craton.packs._source import File, Json, Kind
from craton.packs._tables import match, table
from craton.states import States
from craton.world import World


def _entry_for(section: str, name: str) -> tuple[Json, str]:
    """The first entry that matches the name, and the text that its ``*`` matched."""
    for pattern, entry in table("before_1_13")[section].items():
        if (wildcard_text := match(pattern, name)) is not None:
            return entry, wildcard_text
    return {}, ""


def _upgrade_variant(file: File, conditions: Conditions) -> tuple[str, Conditions]:
    """The current block and conditions for an old variant."""
    rules, wildcard_text = _entry_for("blockstates", file.stem)
    block, obsolete = file.name.partition(":")[2], table("before_1_13")["obsolete_tests"]
    conditions = {
        name: value for name, value in conditions.items() if f"{name}={value}" not in obsolete
    }
    for key, outcome in rules.items():
        old = parse_key(key)
        if old.items() <= conditions.items():
            name, _, new = outcome.replace("*", wildcard_text).rstrip("]").partition("[")
            kept = {key: value for key, value in conditions.items() if key not in old}
            return name or block, kept | parse_key(new)
    return block, conditions


def _values_today(block: str, name: str, value: str) -> list[str]:
    return list(_entry_for("values", block)[0].get(name, {}).get(value, [value]))


def _keys_today(block: str, conditions: Conditions, states: States) -> Iterator[str]:
    choices = [_values_today(block, name, value) for name, value in conditions.items()]
    for values in itertools.product(*choices):
        key = format_key(dict(zip(conditions, values, strict=True)))
        if all(values) and (f"{block}[{key}]" if key else block) in states:
            yield key


def _add_variants(builder: PackBuilder, file: File, blockstate: Json, states: States) -> None:
    for old_key, options in variants_of(blockstate).items():
        block, conditions = _upgrade_variant(file, parse_key(old_key))
        path = path_of(Kind.BLOCKSTATE, f"minecraft:{block}")
        for key in _keys_today(block, conditions, states):
            merged = builder.files.get(path, {"variants": {}})
            if isinstance(merged, dict) and "variants" in merged:
                merged["variants"].setdefault(key, options)
                builder.add(path, merged, *dict.fromkeys((*builder.origins.get(path, ()), file)))


def _add_multipart(builder: PackBuilder, file: File, blockstate: Json, states: States) -> None:
    block, _ = _upgrade_variant(file, {})

    def today(name: str, values: str) -> str:
        return "|".join(new for old in values.split("|") for new in _values_today(block, name, old))

    for part in parts_of(blockstate):
        if "when" in part:
            part["when"] = change_condition(part["when"], today)
    if block in states:
        builder.add(path_of(Kind.BLOCKSTATE, f"minecraft:{block}"), blockstate, file)


def add_old_blockstates(builder: PackBuilder, blockstates: dict[File, Json]) -> None:
    """A variant for which there is no state today is dropped."""
    with World.create(generator="void", threads=1) as world:
        for file, blockstate in blockstates.items():
            add = _add_variants if variants_of(blockstate) else _add_multipart
            add(builder, file, blockstate, world.states)
    builder.mark_unused(blockstates, "no block has its states today")
