"""Turns item definitions into item models with overrides, for releases before 1.21.4.

The last override that holds is the one that is drawn. So each node's branches are listed in order
of their thresholds, and a later branch covers the earlier ones wherever it holds.
"""

from typing import Any

from craton.packs._builder import PackBuilder
from craton.packs._names import free_path
from craton.packs._references import MODEL, TEXTURE, name_for, objects_in, path_for, type_of
from craton.packs._source import Json
from craton.packs._steps.items.facts import facts, look_up, predicates_of, tints_of
from craton.packs._steps.renames import all_references
from craton.packs._steps.tables import Step
from craton.packs._tables import match

Overrides = list[tuple[dict[str, float], str]]
"""Each with its predicates' thresholds and its model. The first has no predicates."""

_NOTHING = "minecraft:item/air"
_WHITE = (-1, 0xFFFFFF, [1, 1, 1])


def _whens(case: Json) -> list[str]:
    when = case.get("when")
    return [
        str(each).removeprefix("minecraft:")
        for each in (when if isinstance(when, list) else [when])
    ]


def _number(value: Any, fallback: float) -> float:
    return value if isinstance(value, int | float) and value else fallback


class _Flattener:
    def __init__(self, item: str) -> None:
        self._item = item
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
        colours = [
            tint for tint in objects_in(node.get("tints")) if tint.get("value") not in _WHITE
        ]
        own = [type_of(tint) for tint in tints_of(self._item)]
        if any(type_of(tint) not in own for tint in colours):
            self.unsupported.append("tints")
        return [({}, str(node.get("model")))]

    def _special(self, node: Json) -> Overrides:
        own = look_up(facts("special_models"), self._item)
        special = node.get("model")
        if own and isinstance(special, dict) and type_of(special) == own["type"]:
            self.special_bases.add(str(node.get("base")))
        else:
            self.unsupported.append("a special model")
        return [({}, str(node.get("base")))]

    def _given(self, thresholds: dict[str, float], node: Any) -> Overrides:
        return [(thresholds | inner, model) for inner, model in self.flatten(node)]

    def _range(self, node: Json, name: str, reader: Json) -> Overrides:
        scale = reader.get("scale", 1) / _number(node.get("scale"), 1)
        overrides = self.flatten(node.get("fallback"))
        entries = objects_in(node.get("entries"))
        for entry in sorted(entries, key=lambda entry: _number(entry.get("threshold"), 0)):
            threshold = _number(entry.get("threshold"), 0)
            threshold = threshold if scale == 1 else round(threshold * scale, 7)
            if threshold > 0:
                overrides += self._given({name: threshold}, entry.get("model"))
            else:
                overrides = self.flatten(entry.get("model"))
        return overrides

    def _select(self, node: Json, readers: dict[str, Json]) -> Overrides:
        models = {
            when: case.get("model")
            for case in objects_in(node.get("cases"))
            for when in _whens(case)
        }
        names = dict.fromkeys(case for reader in readers.values() for case in reader["cases"])
        lowest = [model for when, model in models.items() if when in ("0", "none", "right")]
        overrides = previous = self.flatten(lowest[0] if lowest else node.get("fallback"))
        for case in names:
            branch = self.flatten(models.get(case, node.get("fallback")))
            values = {
                name: each["cases"][case] for name, each in readers.items() if case in each["cases"]
            }
            if branch != previous:
                overrides = overrides + [(values | inner, model) for inner, model in branch]
            previous = branch
        return overrides

    def _untestable(self, node: Json) -> Overrides:
        """The branch that is drawn by default. Nothing is lost if the others come to the same."""
        cases = [*objects_in(node.get("cases")), *objects_in(node.get("entries"))]
        branches = [node.get("on_false"), node.get("fallback"), node.get("on_true")]
        branches += [case.get("model") for case in cases] + objects_in(node.get("models"))
        in_inventory = [case.get("model") for case in cases if "gui" in _whens(case)]
        flattened = [self.flatten(each) for each in (*in_inventory, *branches) if each is not None]
        has_model_in_hand = in_inventory and self._item in facts("models_in_hand")
        if not has_model_in_hand and any(each != flattened[0] for each in flattened):
            self.unsupported.append(f"'{type_of(node, 'property') or type_of(node)}'")
        return flattened[0] if flattened else self.flatten(None)

    def flatten(self, node: Any) -> Overrides:
        if not isinstance(node, dict) or type_of(node) in ("empty", "bundle/selected_item"):
            return [({}, _NOTHING)]
        if type_of(node) in ("model", "special"):
            return self._leaf(node) if type_of(node) == "model" else self._special(node)
        readers = self._readers(node)
        if not readers:
            return self._untestable(node)
        name = next(iter(readers))
        if type_of(node) == "condition":
            return self.flatten(node.get("on_false")) + self._given({name: 1}, node.get("on_true"))
        if type_of(node) == "select":
            return self._select(node, readers)
        return self._range(node, name, readers[name])


def _standard_model(item: str, step: Step) -> Json | None:
    """A model that does what Minecraft's own does for this item, if that is a plain one."""
    if item.endswith("_spawn_egg"):
        return {"parent": "minecraft:item/template_spawn_egg"}
    if look_up(facts("special_models"), item) and item != "trident":
        return None

    def supplied(*names: str) -> list[str]:
        return [name for name in names if step.end.supplies(path_for(name, TEXTURE))]

    own = supplied(f"item/{item}", f"item/{item}_overlay") or supplied(f"block/{item}")
    layers = look_up(facts("layers"), item) or own
    if not layers:
        return None
    holding = (
        parent
        for parent, patterns in facts("parents").items()
        if any(match(pattern, item) is not None for pattern in patterns)
    )
    textures = {f"layer{index}": f"minecraft:{name}" for index, name in enumerate(layers)}
    return {"parent": f"minecraft:{next(holding, 'item/generated')}", "textures": textures}


class _Converter:
    def __init__(self, builder: PackBuilder, step: Step) -> None:
        self._builder, self._step = builder, step
        self._replaced: dict[str, str] = {}
        """For each model that gave its path to an item, the path that it has now."""
        self._referenced = {reference.path for _, reference in all_references(builder)}

    def _set_aside(self, path: str, item: str) -> None:
        """The item's own path is needed for a new model, so what was there moves."""
        builder = self._builder
        aside = free_path(path, builder.has)
        if builder.has(path):
            builder.put(aside, builder.remove(path))
            self._replaced[path] = aside
        elif path in self._referenced and (standard := _standard_model(item, self._step)):
            builder.add(aside, standard)
            self._replaced[path] = aside

    def _base_model(self, path: str, item: str, default: str) -> Json | None:
        """The model at the item's own path, which is drawn when no override holds."""
        if path_for(default, MODEL) != path:
            self._set_aside(path, item)
            return {"parent": default}
        own = self._builder.files.get(path)
        return own if isinstance(own, dict) else _standard_model(item, self._step)

    def convert(self, definition_path: str, definition: Json) -> None:
        builder = self._builder
        origins = builder.remove(definition_path)[1]
        namespace, _, name = name_for(definition_path, ("items/", ".json")).partition(":")
        item = name if namespace == "minecraft" else f"{namespace}:"
        path = path_for(f"{namespace}:item/{name}", MODEL)
        flattener = _Flattener(item)
        (_, default), *overrides = flattener.flatten(definition.get("model"))
        for base in flattener.special_bases:
            model = builder.files.get(path_for(base, MODEL))
            if isinstance(model, dict):
                model.setdefault("parent", "builtin/entity")
        if flattener.unsupported:
            reason = f"it uses {flattener.unsupported[0]}, which items have only from 1.21.4 on"
            builder.lose(origins, reason)
        if path_for(default, MODEL) == path and not overrides:
            builder.mark_unused(
                origins, f"its model is the one that Minecraft {self._step.end} uses"
            )
            return
        model = self._base_model(path, item, default)
        if model is None:
            reason = "its overrides would need Minecraft's own model of the item; add that model"
            builder.lose(origins, reason)
            return
        if overrides:
            model["overrides"] = [{"predicate": test, "model": name} for test, name in overrides]
        builder.add(path, model, *origins, *builder.origins.get(path, ()))

    def follow_replaced_models(self) -> None:
        for _, reference in all_references(self._builder):
            if reference.path in self._replaced:
                reference.point_to(self._replaced[reference.path])


def remove_item_definitions(builder: PackBuilder, step: Step) -> None:
    definitions = builder.json_files("items")
    if not definitions:
        return
    converter = _Converter(builder, step)
    for path, definition in definitions:
        converter.convert(path, definition)
    converter.follow_replaced_models()
