"""Turns item definitions into item models with overrides, for releases before 1.21.4.

The last override that holds is the one that is drawn. So each node's branches are listed in order
of their thresholds, and a later branch covers the earlier ones wherever it holds.
"""

from typing import Any

from craton.packs._builder import PackBuilder
from craton.packs._metadata import spans
from craton.packs._names import free_path
from craton.packs._parsing import member
from craton.packs._references import (
    MODEL,
    children_of,
    name_for,
    objects_in,
    path_for,
    type_of,
)
from craton.packs._source import File, Json
from craton.packs._steps.items.facts import facts, look_up, predicates_of, tints_of
from craton.packs._steps.items.standard import (
    Overrides,
    as_json,
    standard_model,
    standard_overrides,
)
from craton.packs._steps.tables import Step

_NOTHING = "minecraft:item/air"
_WHITE = (-1, 0xFFFFFF, [1, 1, 1])
_RGB = 0xFFFFFF
_OVERRIDE_LIMIT = 200_000
_LOWEST_CASES = ("0", "none", "right")
"""In these, a predicate is zero."""


class _TooLargeError(Exception):
    pass


def _whens(case: Json) -> list[str]:
    when = case.get("when")
    whens = when if isinstance(when, list) else [when]
    return [str(each).removeprefix("minecraft:") for each in whens]


def _in_context(node: Json, context: str) -> Any:
    """The branch for a display context, if the node selects by that. Otherwise None."""
    if type_of(node, "property") != "display_context":
        return None
    for case in objects_in(node.get("cases")):
        if context in _whens(case):
            return case.get("model")
    return node.get("fallback")


def _is_same_tint(tint: Json, own: Json) -> bool:
    if type_of(tint) != type_of(own):
        return False
    value = tint.get("value")
    return "value" not in own or (isinstance(value, int) and value & _RGB == own["value"] & _RGB)


def _number(value: Any, fallback: float) -> float:
    return value if isinstance(value, int | float) and value else fallback


class _Flattener:
    """In each list that it makes, the first override has no predicates."""

    def __init__(self, item: str) -> None:
        self._item = item
        self._flattened: dict[int, Overrides] = {}
        self._override_count = 0
        self._predicates = predicates_of(item)
        self.unsupported: list[str] = []
        """What the definition does that overrides cannot."""
        self.special_bases: set[str] = set()

    def _readers(self, node: Json) -> dict[str, Json]:
        """The predicates that test what the node tests."""
        if node.get("index") or node.get("remaining") or node.get("normalize") is False:
            return {}
        keys = ("type", "property", "block_state_property")
        wanted = [type_of(node, key) for key in keys]
        return {
            name: other
            for name, other in self._predicates.items()
            if [type_of(other, key) for key in keys] == wanted
        }

    def _leaf(self, node: Json) -> Overrides:
        own = tints_of(self._item)
        for index, tint in enumerate(objects_in(node.get("tints"))):
            is_own = index < len(own) and _is_same_tint(tint, own[index])
            if not is_own and tint.get("value") not in _WHITE:
                self.unsupported.append("tints of its own")
        return [({}, str(node.get("model")))]

    def _special(self, node: Json) -> Overrides:
        own = look_up(facts("special_models"), self._item)
        special = member(node, "model", dict)
        keys = ("type", "texture", "color", "kind")
        if own and all(type_of(special, key) == type_of(own, key) for key in keys):
            self.special_bases.add(str(node.get("base")))
        else:
            self.unsupported.append("a special model")
        return [({}, str(node.get("base")))]

    def _given(self, thresholds: dict[str, float], node: Any) -> Overrides:
        return [(thresholds | inner, model) for inner, model in self.flatten(node)]

    def _range(self, node: Json, name: str, reader: Json) -> Overrides:
        scale = reader.get("scale", 1) / _number(node.get("scale"), 1)
        overrides = list(self.flatten(node.get("fallback")))
        entries = objects_in(node.get("entries"))
        for entry in sorted(entries, key=lambda entry: _number(entry.get("threshold"), 0)):
            threshold = _number(entry.get("threshold"), 0)
            threshold = threshold if scale == 1 else round(threshold * scale, 7)
            if threshold > 0:
                overrides += self._given({name: threshold}, entry.get("model"))
            else:
                overrides = list(self.flatten(entry.get("model")))
        return overrides

    def _select(self, node: Json, readers: dict[str, Json]) -> Overrides:
        models = {
            when: case.get("model")
            for case in objects_in(node.get("cases"))
            for when in _whens(case)
        }
        names = dict.fromkeys(case for reader in readers.values() for case in reader["cases"])
        if type_of(node, "property") == "trim_material" and any(":" in when for when in models):
            self.unsupported.append("a trim material of its own")
        lowest = next((when for when in _LOWEST_CASES if when in models), "")
        previous = self.flatten(models.get(lowest, node.get("fallback")))
        overrides = list(previous)
        for case in names:
            branch = self.flatten(models.get(case, node.get("fallback")))
            values = {
                name: each["cases"][case] for name, each in readers.items() if case in each["cases"]
            }
            if branch != previous:
                overrides += [(values | inner, model) for inner, model in branch]
            previous = branch
        return overrides

    def _untestable(self, node: Json) -> Overrides:
        """The branch that is drawn by default. Nothing is lost if the others come to the same."""
        children = children_of(node)
        default = _in_context(node, "gui") or next(iter(children), None)
        overrides = self.flatten(default)
        if any(self.flatten(child) != overrides for child in children):
            kind, tested = type_of(node), type_of(node, "property")
            self.unsupported.append(f"a '{kind}' on '{tested}'" if tested else f"a '{kind}' model")
        return overrides

    def flatten(self, node: Any) -> Overrides:
        """The result is cached, so do not modify it."""
        if id(node) not in self._flattened:
            self._flattened[id(node)] = overrides = self._flatten(node)
            self._override_count += len(overrides)
            if self._override_count > _OVERRIDE_LIMIT:
                raise _TooLargeError
        return self._flattened[id(node)]

    def _flatten(self, node: Any) -> Overrides:
        if not isinstance(node, dict) or type_of(node) in ("empty", "bundle/selected_item"):
            return [({}, _NOTHING)]
        if type_of(node) == "model":
            return self._leaf(node)
        if type_of(node) == "special":
            return self._special(node)
        readers = self._readers(node)
        if not readers:
            return self._untestable(node)
        name = next(iter(readers))
        if type_of(node) == "condition":
            return self.flatten(node.get("on_false")) + self._given({name: 1}, node.get("on_true"))
        if type_of(node) == "select":
            return self._select(node, readers)
        return self._range(node, name, readers[name])


def _item_path(name: str) -> str:
    """For a name such as ``bow`` or ``mine:wand``."""
    namespace, _, item = name.rpartition(":")
    return path_for(f"{namespace}:item/{item}", MODEL)


class _Converter:
    def __init__(self, builder: PackBuilder, step: Step) -> None:
        self._builder, self._step = builder, step
        self._referenced = builder.referenced_paths()
        self._replaced: dict[str, str] = {}
        """For each model that gave its path to an item, the path that it has now."""
        self._special_bases = {_item_path(name) for name in facts("drawn_in_code")}
        self._converted: set[str] = set()
        """The paths of the models that now do a definition's job."""

    def _own_model(self, name: str) -> Json | None:
        """The pack's model at an item's path, or else one like Minecraft's."""
        own = self._builder.files.get(_item_path(name))
        return own if isinstance(own, dict) else standard_model(name, self._step.end)

    def _make_room(self, name: str) -> bool:
        """Move the model at an item's path aside. False if it is needed, and cannot be made."""
        builder, path = self._builder, _item_path(name)
        is_needed = path in self._referenced and self._step.start.supplies(path)
        if not builder.has(path) and not is_needed:
            return True
        model = self._own_model(name)
        if model is None:
            return False
        aside = free_path(path, lambda each: each == path or builder.has(each))
        self._replaced[path] = aside
        origins = builder.remove(path)[1] if builder.has(path) else ()
        builder.add(aside, model, *origins)
        return True

    def _write_model(self, name: str, overrides: Overrides, origins: tuple[File, ...]) -> None:
        """Put a model at the item's own path, which is the only one whose overrides count."""
        builder, path = self._builder, _item_path(name)
        (_, default), *others = overrides
        self._converted.add(path)
        model: Json | None
        if path_for(default, MODEL) != path:
            model = {"parent": default} if self._make_room(name) else None
        elif others == standard_overrides(name) and not (others and builder.has(path)):
            reason = f"its model is the one that Minecraft {self._step.end} uses"
            builder.mark_unused(origins, reason)
            return
        else:
            model = self._own_model(name)
        if model is None:
            reason = f"before 1.21.4 it needs the pack to have its own copy of {path}"
            builder.lose(origins, reason)
            return
        model.pop("overrides", None)
        if others:
            model["overrides"] = as_json(others)
        builder.add(path, model, *origins, *builder.origins.get(path, ()))

    def _has_older_form(self, name: str) -> bool:
        """Whether the pack serves older releases too, and has the item's model for them."""
        builder = self._builder
        model = builder.files.get(_item_path(name))
        if not isinstance(model, dict) or not spans(builder.pack_metadata, self._step.end):
            return False
        return "overrides" in model or _item_path(name) not in self._referenced

    def convert(self, path: str, definition: Json) -> None:
        builder = self._builder
        name = name_for(path, ("items/", ".json")).removeprefix("minecraft:")
        if self._has_older_form(name):
            self._converted.add(_item_path(name))
            builder.drop(path, "the pack also has the item's model for older versions")
            return
        origins = builder.remove(path)[1]
        root = member(definition, "model", dict)
        trees = {name: root}
        if in_hand := facts("models_in_hand").get(name):
            trees[name] = _in_context(root, "gui") or root
            trees[in_hand] = _in_context(root, "thirdperson_righthand") or root

        # A mod's item has none of the predicates and tints that go with Minecraft's names.
        flattener = _Flattener(name.partition(":")[0] + ":" if ":" in name else name)
        try:
            flattened = {model: flattener.flatten(tree) for model, tree in trees.items()}
        except _TooLargeError:
            builder.lose(origins, f"it would need over {_OVERRIDE_LIMIT:,} overrides before 1.21.4")
            return
        if flattener.unsupported:
            reason = f"it uses {flattener.unsupported[0]}, which items have only from 1.21.4 on"
            builder.lose(origins, reason)
        self._special_bases |= {path_for(base, MODEL) for base in flattener.special_bases}
        for model, overrides in flattened.items():
            self._write_model(model, overrides, origins)

    def finish(self) -> None:
        """Give the pack's models what they had from Minecraft's own definitions."""
        builder = self._builder
        special_bases = {self._replaced.get(path, path) for path in self._special_bases}
        is_for_both = spans(builder.pack_metadata, self._step.end)
        for path, model in builder.json_files("models"):
            if path in special_bases and "elements" not in model:
                model.setdefault("parent", "builtin/entity")
            if path in self._converted or is_for_both:
                continue
            model.pop("overrides", None)  # the game ignored them
            if self._step.end.supplies(path):
                item = name_for(path, MODEL).removeprefix("minecraft:item/")
                if overrides := standard_overrides(item):
                    model["overrides"] = as_json(overrides)
        for path in builder.files:
            for reference in builder.references(path):
                if reference.path in self._replaced:
                    reference.point_to(self._replaced[reference.path])


def remove_item_definitions(builder: PackBuilder, step: Step) -> None:
    converter = _Converter(builder, step)
    for path, definition in builder.json_files("items"):
        converter.convert(path, definition)
    converter.finish()
