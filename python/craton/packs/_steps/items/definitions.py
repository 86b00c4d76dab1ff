"""Converts item definitions between the releases that have them."""

from collections.abc import Iterator
from copy import deepcopy

from craton.packs._builder import PackBuilder
from craton.packs._minecraft import OWN_ASSETS
from craton.packs._parsing import member
from craton.packs._references import MODEL, nodes_of, objects_in, path_for, type_of
from craton.packs._source import Json
from craton.packs._steps.items.facts import facts
from craton.packs._steps.models import ancestry, numbers_in
from craton.packs._steps.tables import Step

_NO_ROTATION = [0, 0, 0, 1]


def _special_models(definition: Json) -> Iterator[tuple[Json, Json]]:
    """Each node that has a special model, with that model."""
    for node in nodes_of(definition.get("model")):
        if type_of(node) == "special" and isinstance(node.get("model"), dict):
            yield node, node["model"]


def _may_overflow_slot(builder: PackBuilder, definition: Json) -> bool:
    for node in nodes_of(definition.get("model")):
        name = node.get("model")
        chain = ancestry(builder, path_for(name, MODEL))[0] if isinstance(name, str) else []
        displays = (member(model, "display", dict) for model in chain)
        gui = next((member(each, "gui", dict) for each in displays if "gui" in each), {})
        is_moved = any(numbers_in(gui.get("translation")))
        is_enlarged = any(scale > 1 for scale in numbers_in(gui.get("scale")))
        if is_moved or is_enlarged:
            return True
    return False


def _upgrade_to_1_21_6(builder: PackBuilder, definition: Json) -> None:
    """That release clips an item to its slot, and gives players' heads a type of their own."""
    if _may_overflow_slot(builder, definition):
        definition.setdefault("oversized_in_gui", True)
    for node, special in _special_models(definition):
        is_player = type_of(special) == "head" and special.get("kind") == "player"
        if is_player and "texture" not in special:
            node["model"] = {"type": "minecraft:player_head"}


def _remove_player_heads(definition: Json) -> None:
    for node, special in _special_models(definition):
        if type_of(special) == "player_head":
            node["model"] = {"type": "minecraft:head", "kind": "player"}


def _remove_shelves(definition: Json) -> None:
    for node in nodes_of(definition.get("model")):
        if type_of(node, "property") == "display_context":
            for case in objects_in(node.get("cases")):
                when = case.get("when")
                whens = when if isinstance(when, list) else [when]
                case["when"] = [each for each in whens if each != "on_shelf"]
            node["cases"] = [case for case in objects_in(node.get("cases")) if case["when"]]


def _add_transformations(definition: Json) -> None:
    for node, special in _special_models(definition):
        if standard := facts("transformations").get(type_of(special)):
            node.setdefault("transformation", deepcopy(standard) | {"right_rotation": _NO_ROTATION})


def _is_standard_transformation(node: Json, transformation: object) -> bool:
    """Whether it does just what the game used to do by itself."""
    special = next((special for _, special in _special_models({"model": node})), {})
    standard = facts("transformations").get(type_of(special))
    if not standard or not isinstance(transformation, dict):
        return False
    for key, values in standard.items():
        given = [round(value, 3) for value in numbers_in(transformation.get(key))]
        if given != [round(value, 3) for value in values]:
            return False
    return True


def _remove_transformations(definition: Json) -> bool:
    """False if that changes how the item is drawn."""
    is_exact = True
    for node in nodes_of(definition.get("model")):
        if "transformation" in node:
            is_exact &= _is_standard_transformation(node, node.pop("transformation"))
    return is_exact


def _remove_features(definition: Json, features: list[str]) -> str | None:
    """Replace each node that uses one with what it draws by default. Returns one that was used."""
    used = None
    for node in nodes_of(definition.get("model")):
        while True:
            special = node.get("model") if type_of(node) == "special" else None
            feature = type_of(special) if isinstance(special, dict) else type_of(node, "property")
            if feature not in features:
                break
            used = feature
            default = node.get("on_false") or node.get("fallback")
            node.clear()
            node |= default if isinstance(default, dict) else {"type": "minecraft:empty"}
    return used


def remove_later_items(builder: PackBuilder, step: Step) -> None:
    """Going down, nothing is lost with the definition of an item that no longer exists."""
    for item in sorted(step.start.items - step.end.items):
        path = f"{OWN_ASSETS}items/{item}.json"
        if builder.has(path):
            builder.drop(path, f"Minecraft {step.end} has no such item")


def _remove_unknown_features(builder: PackBuilder, step: Step, features: list[str]) -> None:
    for path, definition in builder.json_files("items", features):
        if used := _remove_features(definition, features):
            reason = f"its '{used}' has no counterpart in Minecraft {step.end}"
            builder.lose(builder.origins[path], reason)
            if type_of(definition["model"]) == "empty":  # the game's own is better than nothing
                builder.remove(path)


def convert_item_definitions(builder: PackBuilder, step: Step) -> None:
    if features := facts("removed" if step.is_up else "added").get(step.later.name):
        _remove_unknown_features(builder, step, features)
    if step.is_to("1.21.6"):
        for _, definition in builder.json_files("items"):
            _upgrade_to_1_21_6(builder, definition)
    elif step.is_from("1.21.6"):
        for _, definition in builder.json_files("items", ["player_head"]):
            _remove_player_heads(definition)
    elif step.is_from("1.21.9"):
        for _, definition in builder.json_files("items", ["on_shelf"]):
            _remove_shelves(definition)
    elif step.is_to("26.1"):
        for _, definition in builder.json_files("items", ["special"]):
            _add_transformations(definition)
    elif step.is_from("26.1"):
        for path, definition in builder.json_files("items", ["transformation"]):
            if not _remove_transformations(definition):
                reason = "it uses a transformation, which items have only from 26.1 on"
                builder.lose(builder.origins[path], reason)
