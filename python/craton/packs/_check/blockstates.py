"""Blockstates, against each version's blocks. A state that a file omits keeps Minecraft's model."""

from itertools import product
from typing import Any

from craton.packs._check.checker import Checker, Place, quote
from craton.packs._check.models import Models
from craton.packs._check.paths import FOLDERS
from craton.packs._check.reading import read_documents
from craton.packs._check.schema import validate
from craton.packs._check.versions import Versions, before, since
from craton.packs._minecraft import Properties
from craton.packs._parsing import NUMBERS
from craton.packs._references import name_for
from craton.packs._source import Json

_WITH_BLOCK_TABLES = since("1.13")
_ITEM_FRAME: Properties = {"map": ("true", "false")}
"""It is an entity, though Minecraft keeps its models with the blocks'."""


def _as_text(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _first_overlap(
    properties: Properties, keys: dict[str, dict[str, str]]
) -> tuple[str, str] | None:
    """Two keys that match one state."""
    tested = sorted(set[str]().union(*keys.values()))
    key_by_state: dict[tuple[str, ...], str] = {}
    for key, tests in keys.items():
        choices = [(tests[name],) if name in tests else properties[name] for name in tested]
        for state in product(*choices):
            if key_by_state.setdefault(state, key) != key:
                return key_by_state[state], key
    return None


class _Blockstate:
    def __init__(
        self, models: Models, block: str, shapes: list[tuple[Properties, Versions]]
    ) -> None:
        self._models = models
        self._block = block
        self._shapes = shapes
        """The block's properties in each group of versions. Empty where they are not known."""
        self._seen_models: set[str] = set()
        self._lacking: dict[tuple[str, str], Versions] = {}
        self.is_used = True

    def _use_model(self, place: Place, written: Any) -> None:
        if isinstance(written, str):
            self._seen_models.add(written)
            if place.versions & ~_WITH_BLOCK_TABLES and self.is_used:
                namespace, colon, path = written.rpartition(":")
                old_name = f"{namespace}{colon}block/{path}"
                self._models.use_as_block(place.within(~_WITH_BLOCK_TABLES), old_name)
                place = place.within(_WITH_BLOCK_TABLES)
        if not self.is_used:
            place.read_name(written)
        elif place.versions:
            self._models.use_as_block(place, written)

    def _check_option(self, place: Place, option: Any) -> None:
        if not isinstance(option, dict):
            place.expected("an object with a 'model', or a list of them")
            return
        if "model" not in option:
            place.lacks("model")
        for key, value in option.items():
            if key == "model":
                if not isinstance(value, str) or value not in self._seen_models:
                    self._use_model(place.at(key), value)
            elif key in ("x", "y", "z"):
                if type(value) not in NUMBERS or value % 90:
                    versions = since("1.21.11") if key == "z" else place.versions
                    place.at(key).expected("a multiple of 90", versions)
                if key == "z" and value:
                    message = "'z' is read only from 1.21.11 on"
                    place.at(key).report("unread-key", message, before("1.21.11"))
            elif key == "weight" and (type(value) not in NUMBERS or value < 1):
                place.at(key).expected("a number of at least 1")

    def _check_options(self, place: Place, options: Any) -> None:
        if not isinstance(options, list):
            self._check_option(place, options)
            return
        if not options:
            place.expected("a list with at least one model")
        for index, option in enumerate(options):
            self._check_option(place.at(index), option)

    def _check_test(self, owner: Place, key: str, name: str, value: str) -> Versions:
        """The versions in which the block has no such state, which are reported once."""
        lacking = self._lacking.get((name, value))
        if lacking is None:
            lacking = no_property = 0
            for properties, versions in self._shapes:
                lacking |= versions if value not in properties.get(name, ()) else 0
                no_property |= versions if name not in properties else 0
            self._lacking[name, value] = lacking
            if lacking:
                place, start = owner.at(key), f"{self._block} has no"
                place.report("unknown-state", f"{start} property {quote(name)}", no_property)
                message = f"{start} state with {quote(f'{name}={value}')}"
                place.report("unknown-state", message, lacking & ~no_property)
        return lacking

    def _check_keys(self, place: Place, keys: list[str]) -> None:
        tests_by_key, lacking_by_key = {}, {}
        for key in keys:
            tests, lacking = {}, 0
            for test in key.split(","):
                name, _, value = test.partition("=")
                if name:
                    tests[name] = value
                    lacking |= self._check_test(place, key, name, value)
            tests_by_key[key], lacking_by_key[key] = tests, lacking
        for properties, versions in self._shapes if len(keys) > 1 else ():
            valid = {key: tests_by_key[key] for key in keys if not lacking_by_key[key] & versions}
            if overlap := _first_overlap(properties, valid):
                message = f"the variants {quote(overlap[0])} and {quote(overlap[1])} share a state"
                place.at(overlap[1]).report("overlapping-variants", message, versions)

    def _check_variants(self, place: Place, variants: Any) -> None:
        if not isinstance(variants, dict):
            place.expected("an object")
            return
        for key, options in variants.items():
            self._check_options(place.at(key), options)
        if self._shapes:
            self._check_keys(place, list(variants))

    def _check_condition(self, place: Place, condition: Any) -> None:
        if not isinstance(condition, dict) or not condition:
            place.expected("an object with at least one test")
            return
        for key, value in condition.items():
            if key in ("OR", "AND") and isinstance(value, list):
                if len(condition) > 1:
                    place.at(key).expected("the only key of its object")
                for index, term in enumerate(value):
                    self._check_condition(place.at(key).at(index), term)
            elif value is None or isinstance(value, dict | list):
                place.at(key).expected("a string")
            else:
                for word in _as_text(value).split("|"):
                    self._check_test(place, key, key, word.removeprefix("!"))

    def _check_multipart(self, place: Place, cases: Any) -> None:
        if not isinstance(cases, list):
            place.expected("a list")
            return
        if not cases:
            place.expected("a list that is not empty", since("1.21.5"))
        for index, case in enumerate(cases):
            here = place.at(index)
            if not isinstance(case, dict) or "apply" not in case:
                here.expected("an object with 'apply'")
                continue
            if "when" in case:
                validate(self._check_condition, here.at("when"), case["when"])
            self._check_options(here.at("apply"), case["apply"])

    def check(self, place: Place, document: Json) -> None:
        if "variants" in document:
            self._check_variants(place.at("variants"), document["variants"])
        if "multipart" in document:
            self._check_multipart(place.at("multipart"), document["multipart"])
        if not document.get("variants") and "multipart" not in document:
            place.report("invalid-value", "it has neither 'variants' nor 'multipart'")


def _shapes_of(checker: Checker, block: str, key: str) -> list[tuple[Properties, Versions]]:
    shapes: dict[int, tuple[Properties, Versions]] = {}
    frames = checker.supplied(key) & _WITH_BLOCK_TABLES if block.endswith("item_frame") else 0
    for release, bit in checker.releases:
        properties = _ITEM_FRAME if bit & frames else release.blocks.get(block)
        if properties is not None:  # equal ones are the same object
            shapes[id(properties)] = properties, shapes.get(id(properties), ({}, 0))[1] | bit
    return list(shapes.values())


def check_blockstates(checker: Checker, models: Models) -> None:
    pack = checker.pack
    definitions = {file.key for file in pack.files if file.key.endswith(".yml")}
    files = pack.in_folder("blockstates")
    for place, document in read_documents(checker, pack, files, FOLDERS["blockstates"]):
        if "forge_marker" in document:
            message = "it is in Forge's own format (forge_marker), which is unsupported"
            place.at("forge_marker").report("mod-format", message)
            continue
        file = place.file
        name = name_for(file.key, ("blockstates/", ".json"))
        namespace, _, block = name.partition(":")
        is_minecrafts = namespace == "minecraft"
        blockstate = _Blockstate(
            models, name, _shapes_of(checker, block, file.key) if is_minecrafts else []
        )
        checker.narrow_to_supplied(file)
        is_known = checker.supplied(file.key) & place.versions
        if (
            is_minecrafts
            and not is_known
            and f"data/minecraft/block/{block}.yml" not in definitions
        ):
            place.report("unknown-block", "no block has this name, so it is not used")
            blockstate.is_used = False
        blockstate.check(place, document)
