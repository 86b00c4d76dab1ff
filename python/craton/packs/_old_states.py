"""Minecraft's blockstates from before 1.13, when many blocks were split or joined otherwise."""

import itertools
from collections.abc import Iterator

from craton.packs._blockstates import (
    Tests,
    change_condition,
    parse_key,
    parts_of,
    spell_key,
    variants_of,
)
from craton.packs._draft import Draft, path_of
from craton.packs._source import File, Json, Kind
from craton.packs._tables import match, table
from craton.states import States
from craton.world import World


def _entry_for(section: str, name: str) -> tuple[Json, str]:
    """The first that fits, and what its ``*`` stands for."""
    for pattern, entry in table("before_1_13")[section].items():
        if (starred := match(pattern, name)) is not None:
            return entry, starred
    return {}, ""


def _move(file: File, tests: Tests) -> tuple[str, Tests]:
    """The block and the tests that an old variant has today."""
    rules, starred = _entry_for("blockstates", file.stem)
    block, obsolete = file.name.partition(":")[2], table("before_1_13")["obsolete_tests"]
    tests = {name: value for name, value in tests.items() if f"{name}={value}" not in obsolete}
    for key, outcome in rules.items():
        old = parse_key(key)
        if old.items() <= tests.items():
            name, _, new = outcome.replace("*", starred).rstrip("]").partition("[")
            kept = {key: value for key, value in tests.items() if key not in old}
            return name or block, kept | parse_key(new)
    return block, tests


def _values_today(block: str, name: str, value: str) -> list[str]:
    return list(_entry_for("values", block)[0].get(name, {}).get(value, [value]))


def _keys_today(block: str, tests: Tests, states: States) -> Iterator[str]:
    choices = [_values_today(block, name, value) for name, value in tests.items()]
    for values in itertools.product(*choices):
        key = spell_key(dict(zip(tests, values, strict=True)))
        if all(values) and (f"{block}[{key}]" if key else block) in states:
            yield key


def _add_variants(draft: Draft, file: File, blockstate: Json, states: States) -> None:
    for old_key, options in variants_of(blockstate).items():
        block, tests = _move(file, parse_key(old_key))
        path = path_of(Kind.BLOCKSTATE, f"minecraft:{block}")
        for key in _keys_today(block, tests, states):
            merged = draft.files.get(path, {"variants": {}})
            if isinstance(merged, dict) and "variants" in merged:
                merged["variants"].setdefault(key, options)
                draft.add(path, merged, *dict.fromkeys((*draft.origins.get(path, ()), file)))


def _add_multipart(draft: Draft, file: File, blockstate: Json, states: States) -> None:
    block, _ = _move(file, {})

    def today(name: str, values: str) -> str:
        return "|".join(new for old in values.split("|") for new in _values_today(block, name, old))

    for part in parts_of(blockstate):
        if "when" in part:
            part["when"] = change_condition(part["when"], today)
    if block in states:
        draft.add(path_of(Kind.BLOCKSTATE, f"minecraft:{block}"), blockstate, file)


def add_old_blockstates(draft: Draft, blockstates: dict[File, Json]) -> None:
    """A variant for which there is no state today is dropped."""
    with World.create(generator="void", threads=1) as world:
        for file, blockstate in blockstates.items():
            add = _add_variants if variants_of(blockstate) else _add_multipart
            add(draft, file, blockstate, world.states)
    draft.leave_out(blockstates, "no block has its states today")
