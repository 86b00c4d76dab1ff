"""Converts blockstate files for the blocks that a release renamed, split, joined or changed."""

import itertools
from typing import Any

from craton.packs._blockstates import (
    Conditions,
    format_key,
    normalise_keys,
    parse_key,
    variants_of,
)
from craton.packs._builder import PackBuilder
from craton.packs._minecraft import OWN_ASSETS, Properties
from craton.packs._references import kind_of, objects_in
from craton.packs._source import File, Json
from craton.packs._steps.tables import Step
from craton.packs._tables import match, table

_FOLDER = f"{OWN_ASSETS}blockstates/"
_ITEM_FRAME: Properties = {"map": ("true", "false")}  # an entity, though it has a blockstate file


def _path(block: str) -> str:
    return f"{_FOLDER}{block}.json"


class _Rules:
    """How one step changes the states of one block."""

    def __init__(self, block: str, step: Step) -> None:
        self._step = step
        renamed = step.renamed_files.get(_path(block), _path(block))
        self._block, self._new_block = block, renamed[len(_FOLDER) : -len(".json")]
        direction = "up" if step.is_up else "down"
        rules = table("steps/states").get(step.later.name, {}).get(direction, {})
        self._states, self._wildcard_text = self._entry(rules.get("states", {}))
        self._tests, _ = self._entry(rules.get("tests", {}))

    def _entry(self, entries: Json) -> tuple[Json, str]:
        """The first entry that matches the block, and the text that its ``*`` matched."""
        for pattern, entry in entries.items():
            if (wildcard_text := match(pattern, self._block)) is not None:
                return entry, wildcard_text
        return {}, ""

    def change_anything(self) -> bool:
        """Whether the block's file must change."""
        start, end = self._step.start, self._step.end
        if self._step.is_to("1.13"):
            return start.supplies(_path(self._block)) or bool(self._states)
        if self._block not in start.blocks:
            return False
        if self._states or self._tests or self._new_block != self._block:
            return True
        properties = start.blocks[self._block]
        return not self._step.is_up and end.blocks.get(self._block, properties) != properties

    def properties(self, block: str) -> Properties | None:
        return _ITEM_FRAME if block == "item_frame" else self._step.end.blocks.get(block)

    def state(self, conditions: Conditions) -> tuple[str, Conditions, Conditions]:
        """The new block, the conditions that the rule leaves, and those that it adds."""
        for key, outcome in self._states.items():
            old = parse_key(key)
            if old.items() <= conditions.items():
                name, _, new = outcome.replace("*", self._wildcard_text).rstrip("]").partition("[")
                kept = {name: value for name, value in conditions.items() if name not in old}
                return name or self._new_block, kept, parse_key(new)
        return self._new_block, conditions, {}

    def depends_on_state(self) -> bool:
        return any(key or "[" in outcome for key, outcome in self._states.items())

    def test(self, block: str, name: str, value: str) -> list[Conditions]:
        """The tests of which one holds wherever this one did. An empty one always holds."""
        if f"{name}={value}" in self._tests:
            return [parse_key(key) for key in self._tests[f"{name}={value}"]]
        properties = self.properties(block) or {}
        if name in properties:
            return [{name: value}] if value in properties[name] else []
        return [{}] if value in ("false", "default") else []

    def values(self, name: str, written: str) -> list[str]:
        """The values that a multipart's test, such as ``low|tall`` or ``!none``, accepts."""
        listed = written.replace("!", "").split("|")
        if not written.startswith("!"):
            return listed
        known = self._step.start.blocks.get(self._block, {}).get(name, ("true", "false"))
        return [value for value in known if value not in listed]


def _convert_condition(when: Any, block: str, rules: _Rules) -> Any:
    """The new condition, or a boolean if it now always or never holds."""
    if not isinstance(when, dict):
        return when
    converted: Json = {}
    for name, written in when.items():
        if isinstance(written, list):
            terms = [_convert_condition(term, block, rules) for term in written]
            decisive = name == "OR"
            open_terms = [term for term in terms if not isinstance(term, bool)]
            is_decided = any(term is decisive for term in terms)
            if is_decided or not open_terms:
                if is_decided != decisive:
                    return False
            else:
                converted[name] = open_terms
            continue
        values = rules.values(name, written)
        tests = [test for value in values for test in rules.test(block, name, value)]
        if not tests:
            return False
        if all(tests):
            (new_name,) = {key for test in tests for key in test}
            converted[new_name] = "|".join(dict.fromkeys(test[new_name] for test in tests))
    return converted or True


def _convert_multipart(blockstate: Json, rules: _Rules) -> dict[str, Json]:
    block, parts = rules.state({})[0], []
    for part in objects_in(blockstate.get("multipart")):
        when = _convert_condition(part.get("when", True), block, rules)
        rest = {key: value for key, value in part.items() if key != "when"}
        if when is not False:
            parts.append(rest if when is True else {"when": when} | rest)
    is_used = parts and rules.properties(block) is not None
    return {block: blockstate | {"multipart": parts}} if is_used else {}


def _convert_variants(blockstate: Json, rules: _Rules) -> dict[str, Json]:
    """By new block. A variant is dropped if the new release has no such state."""
    converted: dict[str, Json] = {}
    for key, options in variants_of(blockstate).items():
        block, kept, added = rules.state(parse_key(key))
        if rules.properties(block) is None:
            continue
        choices = [rules.test(block, name, value) for name, value in kept.items()]
        for tests in itertools.product(*choices):
            conditions = {name: value for test in (*tests, added) for name, value in test.items()}
            variants = converted.setdefault(block, {"variants": {}})["variants"]
            variants.setdefault(format_key(conditions), _copy_of(options))
    return converted


def _copy_of(options: Any) -> Any:
    """Later steps rewrite references in place, so no two variants may share one."""
    if isinstance(options, list):
        return [_copy_of(option) for option in options]
    return dict(options) if isinstance(options, dict) else options


def _convert(
    builder: PackBuilder, blockstate: Json, origins: tuple[File, ...], rules: _Rules, step: Step
) -> dict[str, Json]:
    if variants_of(blockstate):
        return _convert_variants(blockstate, rules)
    if rules.depends_on_state():
        builder.lose(origins, f"it is multipart, and Minecraft {step.later.name} split its block")
        return {}
    return _convert_multipart(blockstate, rules)


def _has_variants(blockstate: object) -> bool:
    return isinstance(blockstate, dict) and bool(variants_of(blockstate))


def convert_blockstates(builder: PackBuilder, step: Step) -> None:
    changing = []
    for path in [path for path in builder.files if "/blockstates/" in path]:
        blockstate = builder.files[path]
        if kind_of(path) != "blockstates" or not isinstance(blockstate, dict):
            continue
        rules = _Rules(path.removeprefix(_FOLDER).removesuffix(".json"), step)
        if path.startswith(_FOLDER) and rules.change_anything():
            changing.append((blockstate, builder.remove(path)[1], rules))
        elif step.is_to("1.13"):
            normalise_keys(blockstate)
            builder.add(path, blockstate, *builder.origins[path])

    made: set[str] = set()
    for blockstate, origins, rules in changing:
        for block, converted in _convert(builder, blockstate, origins, rules, step).items():
            path, earlier = _path(block), builder.files.get(_path(block))
            if earlier is None:
                builder.add(path, converted, *origins)
                made.add(path)
            elif path in made and _has_variants(earlier) and _has_variants(converted):
                assert isinstance(earlier, dict)
                variants = converted["variants"] | earlier["variants"]
                builder.add(path, {"variants": variants}, *builder.origins[path], *origins)
            else:
                builder.mark_unused(origins, "the pack also has it under the name that is read")
        builder.mark_unused(origins, f"no block has its states in Minecraft {step.end}")
