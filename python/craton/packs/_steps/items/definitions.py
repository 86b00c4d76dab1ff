"""Converts item definitions between the releases that have them."""

from collections.abc import Iterator
from copy import deepcopy

from craton.packs._builder import PackBuilder
from craton.packs._minecraft import OWN_ASSETS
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
        displays = (model["display"] for model in chain if isinstance(model.get("display"), dict))
        gui: Json = next(
            (each["gui"] for each in displays if isinstance(each.get("gui"), dict)), {}
        )
        if (
            any(numbers_in(gui.get("translation")))
            or max(numbers_in(gui.get("scale")), default=1) > 1
        ):
            return True
    return False


def _convert_for_1_21_6(builder: PackBuilder, definition: Json, step: Step) -> None:
    """That release clips an item to its slot, and gives players' heads a type of their own."""
    if step.is_up and _may_overflow_slot(builder, definition):
        definition.setdefault("oversized_in_gui", True)
    for node, special in _special_models(definition):
        is_player = type_of(special) == "head" and special.get("kind") == "player"
        if step.is_up and is_player and "texture" not in special:
            node["model"] = {"type": "minecraft:player_head"}
        elif not step.is_up and type_of(special) == "player_head":
            node["model"] = {"type": "minecraft:head", "kind": "player"}


def _remove_shelves(definition: Json) -> None:
    for node in nodes_of(definition.get("model")):
        if type_of(node, "property") == "display_context":
            for case in objects_in(node.get("cases")):
                whens = (
                    case.get("when") if isinstance(case.get("when"), list) else [case.get("when")]
                )
                case["when"] = [when for when in whens or () if when != "on_shelf"]
            node["cases"] = [case for case in objects_in(node.get("cases")) if case["when"]]


def _add_transformations(definition: Json) -> None:
    for node, special in _special_models(definition):
        if standard := facts("transformations").get(type_of(special)):
            node.setdefault("transformation", deepcopy(standard) | {"right_rotation": _NO_ROTATION})


def _remove_transformations(definition: Json) -> bool:
    """False if one of them did more than the game used to do by itself."""
    is_exact = True
    for node in nodes_of(definition.get("model")):
        transformation = node.pop("transformation", None)
        if transformation is None:
            continue
        specials = [type_of(special) for _, special in _special_models({"model": node})]
        standard = facts("transformations").get(specials[0]) if specials else None
        is_exact &= isinstance(transformation, dict) and bool(standard)
        for key, values in (standard or {}).items() if is_exact else ():
            given = numbers_in(transformation.get(key))
            is_exact &= [round(value, 3) for value in given] == [
                round(value, 3) for value in values
            ]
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
    for path, _ in builder.json_files("items"):
        item = path.removeprefix(f"{OWN_ASSETS}items/").removesuffix(".json")
        if item in step.start.items and item not in step.end.items:
            builder.drop(path, f"Minecraft {step.end} has no such item")


def convert_item_definitions(builder: PackBuilder, step: Step) -> None:
    for path, definition in builder.json_files("items"):
        origins, version = builder.origins[path], step.later.name
        features = facts("removed" if step.is_up else "added").get(version, [])
        if features and (used := _remove_features(definition, features)):
            builder.lose(origins, f"its '{used}' has no counterpart in Minecraft {step.end}")
            if type_of(definition["model"]) == "empty":  # the game's own is better than nothing
                builder.remove(path)
        if version == "1.21.6":
            _convert_for_1_21_6(builder, definition, step)
        elif step.is_from("1.21.9"):
            _remove_shelves(definition)
        elif step.is_to("26.1"):
            _add_transformations(definition)
        elif step.is_from("26.1") and not _remove_transformations(definition):
            builder.lose(origins, "it uses a transformation, which items have only from 26.1 on")
