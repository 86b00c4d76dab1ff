"""Item definitions, which choose each item's model from 1.21.4 on."""

from typing import Any

from craton.packs._check.checker import Checker, Place, quote
from craton.packs._check.models import Models
from craton.packs._check.paths import FOLDERS
from craton.packs._check.reading import read_documents
from craton.packs._check.schema import (
    Only,
    Schema,
    all_of,
    anything,
    boolean,
    either,
    list_of,
    name,
    number,
    one_of,
    record,
    string,
    tagged,
    texture,
    validate,
    vector,
)
from craton.packs._check.versions import before, since

_COLOUR = either(list, vector(3), either(str, anything, number()))
_WITH_INDEX = record(index=number(0))
_WITH_DEFAULT = record({"default": _COLOUR})

_TINT = tagged(
    "type",
    dict.fromkeys(("dye", "firework", "map_color", "potion", "team"), _WITH_DEFAULT)
    | {
        "constant": record({"value": _COLOUR}),
        "custom_model_data": all_of(_WITH_DEFAULT, _WITH_INDEX),
        "grass": record({"temperature": number(0, 1), "downfall": number(0, 1)}),
    },
)
_CONDITION = tagged(
    "property",
    {
        "component": Only(since("1.21.5"), record({"predicate": name, "value": anything})),
        "custom_model_data": _WITH_INDEX,
        "has_component": record({"component": name}, ignore_default=boolean),
        "keybind_down": record({"keybind": string}),
    },
    plain=(
        *("broken", "bundle/has_selected_item", "carried", "damaged", "extended_view"),
        *("fishing_rod/cast", "selected", "using_item", "view_entity"),
    ),
)
_QUANTITY = tagged(
    "property",
    {
        "compass": record({"target": one_of("none", "spawn", "lodestone", "recovery")}),
        "custom_model_data": _WITH_INDEX,
        "time": record({"source": one_of("daytime", "moon_phase", "random")}),
    },
    plain=(
        *("bundle/fullness", "cooldown", "count", "crossbow/pull", "damage", "use_cycle"),
        "use_duration",
    ),
)
_DISPLAY_CONTEXTS = (
    *("none", "gui", "head", "ground", "fixed", "on_shelf"),
    *(f"{view}person_{hand}hand" for view in ("first", "third") for hand in ("left", "right")),
)


def _check_context(place: Place, value: Any) -> None:
    one_of(*_DISPLAY_CONTEXTS)(place, value)
    if value == "on_shelf":
        place.report("invalid-value", "'on_shelf' needs 1.21.9", before("1.21.9"))


def _cases_of(value: Schema) -> Schema:
    when = either(list, list_of(value, may_be_empty=False), value)
    return record(cases=either(list, list_of(either(dict, record(when=when), anything)), anything))


_CHOICE = tagged(
    "property",
    {
        "block_state": record({"block_state_property": string}),
        "charge_type": _cases_of(one_of("none", "arrow", "rocket")),
        "component": Only(since("1.21.5"), record({"component": name})),
        "custom_model_data": all_of(_WITH_INDEX, _cases_of(string)),
        "display_context": _cases_of(_check_context),
        "local_time": record({"pattern": string}),
        "main_hand": _cases_of(one_of("left", "right")),
        "context_dimension": _cases_of(name),
        "context_entity_type": _cases_of(name),
        "trim_material": _cases_of(name),
    },
)
_BED = record({"texture": texture("entity/bed/"), "part": Only(since("26.1"), string)})
_SIGN = Only(before("26.2"), record({"wood_type": string}))
_SPECIAL = tagged(
    "type",
    {
        "banner": record({"color": string}),
        "bed": Only(before("26.2"), _BED),
        "bell": Only(since("26.1"), anything),
        "book": Only(
            since("26.1"), record(dict.fromkeys(("open_angle", "page1", "page2"), number()))
        ),
        "chest": record({"texture": texture("entity/chest/")}),
        "copper_golem_statue": Only(since("1.21.9"), record({"pose": string, "texture": name})),
        "end_cube": Only(since("26.1"), record({"effect": one_of("portal", "gateway")})),
        "hanging_sign": _SIGN,
        "head": record({"kind": string}, texture=texture("entity/")),
        "player_head": Only(since("1.21.6"), anything),
        "shulker_box": record({"texture": texture("entity/shulker/")}),
        "standing_sign": _SIGN,
    },
    plain=("conduit", "decorated_pot", "shield", "trident"),
)


def _check_repeats(place: Place, cases: Any) -> None:
    seen = set()
    for index, case in enumerate(cases if isinstance(cases, list) else ()):
        when = case.get("when") if isinstance(case, dict) else None
        for value in when if isinstance(when, list) else [when]:
            if repr(value) in seen:
                message = f"{quote(value)} is listed twice among the cases"
                place.at(index).at("when").report("invalid-value", message)
            seen.add(repr(value))


def _definition_schema(models: Models) -> Schema:
    def nested(place: Place, value: Any) -> None:
        item_model(place, value)

    cases = list_of(record({"when": anything, "model": nested}), may_be_empty=False)
    entries = list_of(record({"threshold": number(), "model": nested}))
    types = {
        "model": record({"model": models.use_as_item}, tints=list_of(_TINT)),
        "composite": record({"models": list_of(nested)}),
        "condition": all_of(_CONDITION, record({"on_true": nested, "on_false": nested})),
        "select": all_of(
            _CHOICE, record({"cases": all_of(cases, _check_repeats)}, fallback=nested)
        ),
        "range_dispatch": all_of(
            _QUANTITY, record({"entries": entries}, scale=number(), fallback=nested)
        ),
        "special": record({"model": _SPECIAL, "base": models.use_as_item}),
    }
    item_model = tagged("type", types, plain=("empty", "bundle/selected_item"))
    return record({"model": item_model})


def check_items(checker: Checker, models: Models) -> None:
    schema = _definition_schema(models)
    files = checker.pack.in_folder("items")
    for place, document in read_documents(checker, checker.pack, files, FOLDERS["items"]):
        checker.narrow_to_supplied(place.file)
        validate(schema, place, document)
