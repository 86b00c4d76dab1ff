"""Turns item models and their overrides into the item definitions of 1.21.4.

The last override whose predicates all reach their thresholds is the one that is drawn. A definition
is a tree, so the overrides are split by one predicate at a time, until one of them is certain.
"""

import itertools
import math
import re
from dataclasses import dataclass

from craton.packs._builder import PackBuilder
from craton.packs._minecraft import OWN_ASSETS
from craton.packs._references import MODEL, name_for, objects_in, path_for
from craton.packs._source import Json
from craton.packs._steps.items.facts import facts, look_up, predicates_of, tints_of
from craton.packs._steps.items.standard import as_json, standard_overrides
from craton.packs._steps.models import ancestry
from craton.packs._steps.tables import Step

_NODE_LIMIT = 200_000
_FLAT_CONTEXTS = ("gui", "ground", "fixed")


class _TooLargeError(Exception):
    pass


@dataclass(frozen=True)
class _Override:
    order: int
    thresholds: dict[str, float]
    model: str


def _threshold(value: object) -> float:
    """A number, even if it is in quotes. NaN for anything else."""
    if isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,20}(\.[0-9]+)?", value):
        return float(value)
    return value if isinstance(value, int | float) else math.nan


def _still_possible(overrides: list[_Override]) -> list[_Override]:
    """In order, from the last one that is certain to hold. Of equal tests, the last wins."""
    ordered = sorted(overrides, key=lambda override: override.order)
    latest = {frozenset(override.thresholds.items()): override for override in ordered}
    ordered = sorted(latest.values(), key=lambda override: override.order)
    certain = max(index for index, override in enumerate(ordered) if not override.thresholds)
    return ordered[certain:]


def _given(overrides: list[_Override], values: dict[str, float]) -> list[_Override]:
    """Those that hold when the predicates have these values, with what is left to test."""
    holding = []
    for override in overrides:
        if all(value >= override.thresholds.get(name, 0) for name, value in values.items()):
            left = {name: item for name, item in override.thresholds.items() if name not in values}
            holding.append(_Override(override.order, left, override.model))
    return holding


def _namespaced(node: Json) -> Json:
    return {
        key: f"minecraft:{value}" if key in ("type", "property") else value
        for key, value in node.items()
        if key != "cases"
    }


class _TreeBuilder:
    def __init__(self, builder: PackBuilder, item: str) -> None:
        self._builder, self._item = builder, item
        self._predicates = predicates_of(item)
        self._node_count = 0
        self.unknown_predicates: set[str] = set()
        self.has_invalid_threshold = False

    def _read(self, base: str, written: object) -> list[_Override]:
        overrides = [_Override(-1, {}, base)]
        for order, override in enumerate(objects_in(written)):
            predicate, model = override.get("predicate"), override.get("model")
            if not isinstance(predicate, dict) or not isinstance(model, str):
                continue
            thresholds = {
                name.removeprefix("minecraft:"): _threshold(value)
                for name, value in predicate.items()
            }
            if any(map(math.isnan, thresholds.values())):
                self.has_invalid_threshold = True
                continue
            unknown = thresholds.keys() - self._predicates.keys()
            self.unknown_predicates |= unknown - facts("predicates").keys()
            if not unknown:  # the game skipped an override with a predicate that the item lacks
                needed = {name: value for name, value in thresholds.items() if value > 0}
                overrides.append(_Override(order, needed, model))
        return overrides

    def is_special(self, model: str) -> bool:
        """Whether the game draws the item in code, with only the model's display settings."""
        chain, beyond = ancestry(self._builder, path_for(model, MODEL))
        if any("elements" in each for each in chain) or not self._special_model():
            return False
        if "builtin/" in beyond:
            return "builtin/entity" in beyond
        name = name_for(beyond, MODEL).removeprefix("minecraft:item/")
        is_own = name.startswith(self._item) and name != "trident"
        return is_own or name.startswith("template_") or name == "chest"

    def _special_model(self) -> Json | None:
        special: Json | None = look_up(facts("special_models"), self._item)
        return special

    def _leaf(self, model: str) -> Json:
        if self.is_special(model):
            special = _namespaced(self._special_model() or {})
            return {"type": "minecraft:special", "base": model, "model": special}
        tints = tints_of(self._item)
        return {"type": "minecraft:model", "model": model} | ({"tints": tints} if tints else {})

    def _range(self, name: str, node: Json, overrides: list[_Override]) -> Json:
        def threshold(override: _Override) -> float:
            return override.thresholds.get(name, 0)

        # Each threshold only adds overrides to those that hold, so one pass is enough.
        holding: list[_Override] = []
        entries = []
        for value, reached in itertools.groupby(sorted(overrides, key=threshold), threshold):
            holding = _still_possible(holding + _given(list(reached), {name: value}))
            entries.append({"threshold": value, "model": self._tree(holding)})
        return _namespaced(node) | {"entries": entries[1:], "fallback": entries[0]["model"]}

    def _compass(self, name: str, node: Json, overrides: list[_Override]) -> Json:
        """The one predicate covered both of a compass's targets."""
        return {
            "type": "minecraft:condition",
            "property": "minecraft:has_component",
            "component": "minecraft:lodestone_tracker",
            "on_true": self._range(name, node | {"target": "lodestone"}, overrides),
            "on_false": self._range(name, node, overrides),
        }

    def _clock(self, name: str, node: Json, overrides: list[_Override]) -> Json:
        """A clock spins in other dimensions."""
        case = {"when": "minecraft:overworld", "model": self._range(name, node, overrides)}
        return {
            "type": "minecraft:select",
            "property": "minecraft:context_dimension",
            "cases": [case],
            "fallback": self._range(name, node | {"source": "random"}, overrides),
        }

    def _select(self, node: Json, overrides: list[_Override]) -> Json:
        """Several predicates may read one property, as a crossbow's two do."""
        readers = {
            name: other["cases"]
            for name, other in self._predicates.items()
            if other["property"] == node["property"]
        }

        def tree_for(case: str | None) -> Json:
            values = {name: cases.get(case, 0) for name, cases in readers.items()}
            return self._tree(_given(overrides, values))

        fallback = tree_for(None)
        names = dict.fromkeys(case for cases in readers.values() for case in cases)
        trees = ((case, tree_for(case)) for case in names)
        cases = [{"when": case, "model": tree} for case, tree in trees if tree != fallback]
        return _namespaced(node) | {"cases": cases, "fallback": fallback} if cases else fallback

    def _tree(self, overrides: list[_Override]) -> Json:
        overrides = _still_possible(overrides)
        self._node_count += len(overrides)
        if self._node_count > _NODE_LIMIT:
            raise _TooLargeError
        tested = {name for override in overrides for name in override.thresholds}
        if not tested:
            return self._leaf(overrides[-1].model)
        name, node = next(entry for entry in self._predicates.items() if entry[0] in tested)
        if node["type"] == "select":
            return self._select(node, overrides)
        if node["type"] == "condition":
            on_true, on_false = (self._tree(_given(overrides, {name: value})) for value in (1, 0))
            return _namespaced(node) | {"on_true": on_true, "on_false": on_false}
        if name == "time":
            return self._clock(name, node, overrides)
        if self._item == "compass" and name == "angle":
            return self._compass(name, node, overrides)
        return self._range(name, node, overrides)

    def build(self, base: str, overrides: object) -> Json:
        return self._tree(self._read(base, overrides))


def _with_model_in_hand(builder: PackBuilder, trees: _TreeBuilder, item: str, flat: Json) -> Json:
    in_hand = facts("models_in_hand").get(item)
    if not in_hand:
        return flat
    name = f"minecraft:item/{in_hand}"
    model = builder.files.get(path_for(name, MODEL))
    overrides = as_json(standard_overrides(in_hand))
    if isinstance(model, dict):
        overrides = objects_in(model.get("overrides"))
    return {
        "type": "minecraft:select",
        "property": "minecraft:display_context",
        "cases": [{"when": list(_FLAT_CONTEXTS), "model": flat}],
        "fallback": trees.build(name, overrides),
    }


def _needs_definition(builder: PackBuilder, path: str, item: str, step: Step) -> bool:
    """For a model of one of Minecraft's items, with no overrides."""
    is_special = _TreeBuilder(builder, item).is_special(name_for(path, MODEL))
    is_still_read = step.end.supplies(step.renamed_files.get(path, path))
    was_special = item != "trident" and look_up(facts("special_models"), item)
    if was_special and not is_special:
        return True
    return not is_still_read or bool(standard_overrides(item))


def _add_definition(
    builder: PackBuilder, target: str, item: str, model: str, overrides: object, source: str
) -> None:
    """``source`` is the path of the pack's model that has the overrides."""
    trees, origins = _TreeBuilder(builder, item), builder.origins[source]
    try:
        tree = trees.build(model, overrides)
        builder.add(target, {"model": _with_model_in_hand(builder, trees, item, tree)}, *origins)
    except _TooLargeError:
        builder.lose(origins, f"its overrides would need over {_NODE_LIMIT:,} cases in 1.21.4")
    if trees.has_invalid_threshold:
        builder.lose(origins, "one of its overrides has a predicate whose value is not a number")
    if trees.unknown_predicates:
        name = min(trees.unknown_predicates)
        builder.lose(origins, f"its predicate '{name}' has no counterpart in Minecraft 1.21.4")


def add_item_definitions(builder: PackBuilder, step: Step) -> None:
    models = builder.json_files("models")
    variants = {
        path_for(str(override.get("model")), MODEL)
        for path, model in models
        for override in objects_in(model.get("overrides"))
    }
    for path, model in models:
        name, overrides = name_for(path, MODEL), model.get("overrides")
        namespace, found, item = name.partition(":item/")
        target = f"assets/{namespace}/items/{item}.json"
        if not found or builder.has(target):
            continue
        if namespace == "minecraft":
            is_item = item in step.start.items and step.start.supplies(path)
            if is_item and (overrides or _needs_definition(builder, path, item, step)):
                _add_definition(builder, target, item, name, overrides, path)
        elif overrides or path not in variants:  # a mod's item, or an item_model
            _add_definition(builder, target, f"{namespace}:", name, overrides, path)
    for item, in_hand in facts("models_in_hand").items():
        path, target = path_for(f"item/{in_hand}", MODEL), f"{OWN_ASSETS}items/{item}.json"
        if builder.has(path) and not builder.has(target):
            _add_definition(builder, target, item, f"minecraft:item/{item}", None, path)
    for _, model in models:
        model.pop("overrides", None)
        if "builtin/entity" in str(model.get("parent")):
            del model["parent"]
