"""Combines blockstates: each state is drawn by the highest pack that lists it."""

from collections.abc import Iterable, Iterator

from craton.packs._blockstates import format_key, parse_key, variants_of
from craton.packs._merge.conflicts import Conflicts
from craton.packs._merge.inputs import Pack
from craton.packs._minecraft import Properties
from craton.packs._parsing import member
from craton.packs._source import Json

Tests = frozenset[tuple[str, str]]
"""A variant's key, as pairs of a property and its value."""


def _parse(key: str) -> Tests:
    return frozenset((name, value) for name, value in parse_key(key).items() if value)


def _variants(blockstate: Json) -> Json:
    """Without the keys that name no state."""
    variants = variants_of(blockstate).items()
    return {key: model for key, model in variants if _parse(key) or key in ("", "normal", "all")}


def _values(known: Properties, keys: Iterable[str]) -> dict[str, set[str]]:
    """Each property's values. For a mod's block, only the files can tell."""
    values = {name: set(each) for name, each in known.items()}
    for name, value in {test for key in keys for test in _parse(key)}:
        is_boolean = value in ("true", "false")
        values.setdefault(name, set()).update(("true", "false") if is_boolean else (value,))
    return values


def _uncovered(tests: Tests, others: list[Tests], values: dict[str, set[str]]) -> Iterator[Tests]:
    """Keys for the states that pass these tests and none of the others."""
    own = dict(tests)
    excluding = {(name, value) for name in own for value in values[name] if value != own[name]}
    overlapping = [other for other in others if excluding.isdisjoint(other)]
    if not overlapping:
        yield tests
    elif not any(other <= tests for other in overlapping):
        name = min(overlapping[0] - tests)[0]
        for value in sorted(values[name]):
            yield from _uncovered(tests | {(name, value)}, overlapping, values)


def combine_blockstates(
    path: str, files: list[tuple[Pack, Json]], known: Properties, conflicts: Conflicts
) -> Json:
    """The highest pack's file is first. The game refuses keys that overlap, so they are split."""
    values = _values(known, (key for _, file in files for key in _variants(file)))
    result = dict(files[0][1])
    variants = dict(member(result, "variants", dict))
    owners = {_parse(key): (files[0][0], model) for key, model in _variants(result).items()}
    overridden: list[tuple[str, Pack, Pack]] = []
    for pack, file in files[1:]:
        if "multipart" in result:  # it draws every state that no variant does
            break
        higher = list(owners)
        for key, model in _variants(file).items():
            tests = _parse(key)
            rest = [] if tests in owners else list(_uncovered(tests, higher, values))
            if rest != [tests]:
                overlap = (each for each in higher if len(dict(each | tests)) == len(each | tests))
                winner, winning_model = owners.get(tests) or owners[next(overlap)]
                if winning_model != model:
                    overridden.append((key, winner, pack))
            for part in rest:
                variants[key if part == tests else format_key(dict(part))] = model
                owners[part] = pack, model
        if "multipart" in file and list(_uncovered(frozenset(), list(owners), values)):
            result["multipart"] = file["multipart"]
            overridden += [(format_key(dict(each)), owners[each][0], pack) for each in higher]
    result |= {"variants": variants} if variants else {}
    if result == files[0][1]:
        overridden = []
        for pack, file in files[1:]:
            if file != result:
                conflicts.add(path, None, files[0][0], pack)
    for key, winner, loser in overridden:
        conflicts.add(path, key, winner, loser)
    return result
