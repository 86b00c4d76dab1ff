"""Item overrides and item definitions, each judged by the model that the game would choose."""

import itertools
import random

import pytest

from craton import packs
from support.conversion import ASSETS, convert, declared, files_in, pixels_of
from support.packs import RED

pytestmark = pytest.mark.tooling

MODELS, ITEMS = f"{ASSETS}models/item/", f"{ASSETS}items/"
FLAT = {"parent": "minecraft:item/generated", "textures": {"layer0": "minecraft:item/apple"}}

# Crossbows in every state, as a definition's properties.
PROPERTIES = {
    "custom_model_data": (0, 1, 2, 7),
    "damage": (0, 0.5, 0.9),
    "damaged": (False, True),
    "using_item": (False, True),
    "crossbow/pull": (0, 0.6),
    "charge_type": ("none", "arrow", "rocket"),
    "main_hand": ("left", "right"),
}
STACKS = [
    dict(zip(PROPERTIES, row, strict=True)) for row in itertools.product(*PROPERTIES.values())
]
THRESHOLDS = {"custom_model_data": (0, 1, 2, 5), "damage": (0.25, 0.75), "pull": (0.5,)}
THRESHOLDS |= dict.fromkeys(("damaged", "pulling", "charged", "firework", "lefthanded"), (1,))


def chosen_by_overrides(base, model, stack):
    values = stack | {
        "pulling": stack["using_item"],
        "pull": stack["crossbow/pull"],
        "charged": stack["charge_type"] != "none",
        "firework": stack["charge_type"] == "rocket",
        "lefthanded": stack["main_hand"] == "left",
    }
    for override in reversed(model.get("overrides", [])):
        if all(values[name] >= least for name, least in override["predicate"].items()):
            return override["model"]
    return base


def chosen_by_definition(node, stack):
    kind = node["type"].removeprefix("minecraft:")
    if kind == "model":
        return node["model"]
    value = stack[node["property"].removeprefix("minecraft:")]
    if kind == "condition":
        return chosen_by_definition(node["on_true" if value else "on_false"], stack)
    if kind == "select":
        reached = [case["model"] for case in node["cases"] if case["when"] == value]
    else:
        reached = [entry["model"] for entry in node["entries"] if value >= entry["threshold"]]
    return chosen_by_definition(reached[-1] if reached else node["fallback"], stack)


@pytest.mark.parametrize("seed", range(6))
def test_overrides_and_their_definition_choose_the_same_model_both_ways(tmp_path, seed):
    chance = random.Random(seed)
    overrides = [
        {
            "predicate": {
                name: chance.choice(THRESHOLDS[name])
                for name in chance.sample(sorted(THRESHOLDS), chance.randint(1, 3))
            },
            "model": f"mine:item/m{index}",
        }
        for index in range(10)
    ]
    model, base = FLAT | {"overrides": overrides}, "minecraft:item/crossbow"
    files = {f"assets/mine/models/item/m{index}.json": FLAT for index in range(10)}
    files |= declared(34) | {f"{MODELS}crossbow.json": model}
    expected = [chosen_by_overrides(base, model, stack) for stack in STACKS]
    assert len(set(expected)) > 1

    up = convert(tmp_path / "up", files, minecraft="latest")
    tree = up.json(f"{ITEMS}crossbow.json")["model"]
    assert [chosen_by_definition(tree, stack) for stack in STACKS] == expected
    assert packs.check(up.folder, strict=True)["ok"]

    down = convert(tmp_path / "down", files_in(up.folder), minecraft="1.20.1")
    again = down.json(f"{MODELS}crossbow.json")
    chosen = [chosen_by_overrides(base, again, stack) for stack in STACKS]
    aliases = {base: again["parent"]} if "textures" not in again else {}
    assert [aliases.get(name, name).removesuffix("_2") for name in chosen] == expected


def test_thousands_of_custom_models_become_one_list(tmp_path):
    overrides = [
        {"predicate": {"custom_model_data": n}, "model": "item/apple"} for n in range(1, 5001)
    ]
    files = declared(34) | {f"{MODELS}paper.json": FLAT | {"overrides": overrides}}
    tree = convert(tmp_path, files, minecraft="1.21.4").json(f"{ITEMS}paper.json")["model"]
    assert [entry["threshold"] for entry in tree["entries"]] == list(range(1, 5001))


def test_what_the_game_did_in_code_is_written_into_the_definition(tmp_path):
    custom = {"overrides": [{"predicate": {"custom_model_data": 1}, "model": "item/apple"}]}
    files = declared(34) | {
        f"{MODELS}leather_boots.json": FLAT | custom,
        f"{MODELS}shield.json": {"parent": "builtin/entity"} | custom,
        f"{MODELS}oak_leaves.json": FLAT,
        f"{MODELS}chest.json": FLAT,
        f"{MODELS}apple.json": FLAT,
    }
    result = convert(tmp_path, files, minecraft="latest")
    trees = {path.stem: result.json(path)["model"] for path in (result.folder / ITEMS).iterdir()}
    assert trees.keys() == {"leather_boots", "shield", "oak_leaves", "chest"}
    assert trees["leather_boots"]["fallback"]["tints"] == [
        {"type": "minecraft:dye", "default": -6265536}
    ]
    assert trees["oak_leaves"]["tints"] == [{"type": "minecraft:constant", "value": -12012264}]
    assert trees["chest"] == {"type": "minecraft:model", "model": "minecraft:item/chest"}
    shield = trees["shield"]["fallback"]
    assert (shield["model"], shield["transformation"]["scale"]) == (
        {"type": "minecraft:shield"},
        [1, -1, -1],
    )
    assert packs.check(result.folder, strict=True)["ok"]
    back = convert(tmp_path / "back", files_in(result.folder), minecraft="1.21.1")
    assert back.json(f"{MODELS}shield.json")["parent"] == "builtin/entity"


def leaf(name):
    return {"type": "model", "model": name}


def test_going_down_the_items_own_model_is_made_to_hold_the_overrides(tmp_path):
    entries = [{"threshold": 3, "model": leaf("mine:item/wand")}]
    tree = {"type": "range_dispatch", "property": "custom_model_data", "entries": entries}
    files = declared(46) | {
        f"{ITEMS}stick.json": {"model": tree | {"fallback": leaf("item/stick")}},
        f"{ITEMS}apple.json": {"model": leaf("mine:item/pear")},
        "assets/mine/models/item/wand.json": FLAT,
        "assets/mine/models/item/pear.json": {"parent": "item/apple"},
    }
    result = convert(tmp_path, files, minecraft="1.21.1")
    assert result.json(f"{MODELS}stick.json") == {
        "parent": "minecraft:item/handheld",
        "textures": {"layer0": "minecraft:item/stick"},
        "overrides": [{"predicate": {"custom_model_data": 3}, "model": "mine:item/wand"}],
    }
    assert result.json(f"{MODELS}apple.json") == {"parent": "mine:item/pear"}
    assert packs.check(result.folder)["warnings"] == []  # so pear's parents are no cycle


def test_a_test_that_overrides_lack_is_a_loss_and_its_default_stays(tmp_path):
    tree = {"type": "condition", "property": "carried", "on_true": leaf("item/egg")}
    files = declared(46) | {f"{ITEMS}apple.json": {"model": tree | {"on_false": leaf("item/bowl")}}}
    result = convert(tmp_path, files, minecraft="1.21.1", lossy=True)
    assert "'carried'" in result.lost[f"{ITEMS}apple.json"]
    assert result.json(f"{MODELS}apple.json") == {"parent": "item/bowl"}


def test_an_item_that_overflowed_its_slot_still_may(tmp_path):
    files = declared(55) | {
        f"{ITEMS}paper.json": {"model": leaf("item/paper")},
        f"{MODELS}paper.json": FLAT | {"display": {"gui": {"scale": [4, 4, 4]}}},
    }
    assert convert(tmp_path, files, minecraft="1.21.6").json(f"{ITEMS}paper.json")[
        "oversized_in_gui"
    ]


def test_spawn_eggs_are_painted_from_the_two_layers(tmp_path):
    layers = {"spawn_egg": (255, 255, 255, 255), "spawn_egg_overlay": (*RED[:3], 0)}
    files = {f"{ASSETS}textures/item/{name}.png": colour for name, colour in layers.items()}
    result = convert(tmp_path, declared(34) | files, minecraft="1.21.5")
    egg = pixels_of(result.folder / f"{ASSETS}textures/item/zombie_spawn_egg.png")
    assert (egg == (0x00, 0xAF, 0xAF, 255)).all()


def by_model_data(model, fallback):
    entries = [{"threshold": 1, "model": leaf(model)}]
    tree = {"type": "range_dispatch", "property": "custom_model_data", "entries": entries}
    return tree | {"fallback": fallback}


def models_of(overrides):
    return [override["model"].rpartition("/")[2] for override in overrides]


def test_going_down_a_model_gets_the_overrides_that_the_games_definition_had(tmp_path):
    names = ("bow", "clock_00", "iron_boots")
    files = declared(46) | {f"{MODELS}{name}.json": FLAT for name in names}
    result = convert(tmp_path, files | {f"{MODELS}shield.json": {}}, minecraft="1.21.1")
    bow, clock, boots, shield = (
        result.json(f"{MODELS}{name}.json") for name in ("bow", "clock", "iron_boots", "shield")
    )
    assert models_of(bow["overrides"]) == [f"bow_pulling_{stage}" for stage in range(3)]
    assert models_of(clock["overrides"])[-2:] == ["clock_63", "clock"]
    assert clock["overrides"][0]["predicate"] == {"time": 0.0078125}
    assert "iron_boots_iron_darker_trim" in models_of(boots["overrides"])
    assert (shield["parent"], *models_of(shield["overrides"])) == (
        "builtin/entity",
        "shield_blocking",
    )
    assert packs.check(result.folder, strict=True)["ok"]


def test_a_bow_that_never_bends_stays_so_both_ways(tmp_path):
    up = convert(tmp_path / "up", declared(34) | {f"{MODELS}bow.json": FLAT}, minecraft="1.21.4")
    assert up.json(f"{ITEMS}bow.json")["model"]["model"] == "minecraft:item/bow"
    files = declared(46) | {f"{ITEMS}bow.json": {"model": leaf("item/bow")}}
    bow = convert(tmp_path / "down", files, minecraft="1.21.1").json(f"{MODELS}bow.json")
    assert "overrides" not in bow
    assert bow["display"]["thirdperson_righthand"]["rotation"] == [-80, 260, -40]


def test_going_down_a_shield_with_custom_models_needs_no_model_of_its_own(tmp_path):
    special = {"type": "special", "base": "item/shield", "model": {"type": "shield"}}
    files = declared(46) | {f"{ITEMS}shield.json": {"model": by_model_data("item/egg", special)}}
    shield = convert(tmp_path, files, minecraft="1.21.1").json(f"{MODELS}shield.json")
    assert (shield["parent"], *models_of(shield["overrides"])) == ("builtin/entity", "egg")


def test_a_tridents_model_in_the_hand_keeps_its_overrides_both_ways(tmp_path):
    overrides = [{"predicate": {"custom_model_data": 1}, "model": "minecraft:item/egg"}]
    files = {f"{MODELS}trident_in_hand.json": {"parent": "builtin/entity", "overrides": overrides}}
    up = convert(tmp_path / "up", declared(34) | files, minecraft="1.21.4")
    (entry,) = up.json(f"{ITEMS}trident.json")["model"]["fallback"]["entries"]
    assert entry["model"]["model"] == "minecraft:item/egg"
    down = convert(tmp_path / "down", files_in(up.folder), minecraft="1.21.1")
    assert {path: down.json(path) for path in files} == files


def test_items_that_swap_their_models_do_so_going_down(tmp_path):
    files = declared(46) | {
        f"{ITEMS}egg.json": {"model": leaf("item/bowl")},
        f"{ITEMS}bowl.json": {"model": leaf("item/egg")},
        f"{ITEMS}paper.json": {"model": leaf("item/stone")},
        f"{MODELS}stone.json": FLAT,
    }
    result = convert(tmp_path, files, minecraft="1.21.1")
    for item, texture in (("egg", "bowl"), ("bowl", "egg"), ("paper", "apple")):
        parent = result.json(f"{MODELS}{item}.json")["parent"].rpartition("/")[2]
        layer = result.json(f"{MODELS}{parent}.json")["textures"]["layer0"]
        assert layer == f"minecraft:item/{texture}"
    assert f"{MODELS}stone.json" not in result.report["written"]


def test_a_pack_with_both_forms_of_an_item_keeps_the_one_that_is_read(tmp_path):
    def pack(main):
        section = {"pack_format": main, "supported_formats": [34, 46], "description": ""}
        return {
            "pack.mcmeta": {"pack": section},
            f"{ITEMS}stone.json": {"model": {"type": "composite", "models": [leaf("item/egg")]}},
            f"{MODELS}stone.json": FLAT,
        }

    assert (
        convert(tmp_path / "down", pack(46), minecraft="1.21.1").json(f"{MODELS}stone.json") == FLAT
    )
    up = convert(tmp_path / "up", pack(34), minecraft="1.21.4")
    assert up.unused.keys() == {f"{MODELS}stone.json"}


def test_blocking_models_listed_after_all_the_others_do_not_multiply(tmp_path):
    overrides = [
        {"predicate": {"custom_model_data": number, "blocking": 1}, "model": f"mine:m{number}"}
        for number in range(1, 1001)
    ]
    files = declared(34) | {f"{MODELS}shield.json": FLAT | {"overrides": overrides}}
    tree = convert(tmp_path, files, minecraft="1.21.4").json(f"{ITEMS}shield.json")["model"]
    assert tree["entries"][-1]["model"]["on_true"]["model"] == "mine:m1000"


def nested_selects(depth):
    tree = leaf("item/egg")
    for _ in range(depth):
        cases = [{"when": ["iron", "redstone", "gold", "diamond"], "model": leaf("item/bowl")}]
        tree = {"type": "select", "property": "trim_material", "cases": cases, "fallback": tree}
    return tree


CHEST = {"type": "special", "base": "item/chest", "model": {"type": "chest", "texture": "mine:a"}}
OWN_TRIM = [{"when": "mine:tin", "model": leaf("item/egg")}]
LOST_GOING_DOWN = {
    "tints": ("oak_leaves", leaf("item/egg") | {"tints": [{"type": "constant", "value": 255}]}),
    "special": ("chest", CHEST),
    "trim": ("iron_boots", {"type": "select", "property": "trim_material", "cases": OWN_TRIM}),
    "own copy": ("conduit", by_model_data("item/conduit", leaf("item/egg"))),
    "over 1,000": ("iron_boots", nested_selects(20)),
    "1.14": ("apple", by_model_data("item/egg", leaf("item/apple"))),
}


@pytest.mark.parametrize("cause", LOST_GOING_DOWN)
def test_what_an_older_item_cannot_do_is_a_loss(tmp_path, monkeypatch, cause):
    monkeypatch.setattr("craton.packs._steps.items.to_overrides._OVERRIDE_LIMIT", 1000)
    item, tree = LOST_GOING_DOWN[cause]
    files = declared(46) | {f"{ITEMS}{item}.json": {"model": tree}}
    assert (
        cause in convert(tmp_path, files, minecraft="1.13", lossy=True).lost[f"{ITEMS}{item}.json"]
    )


def test_a_threshold_that_is_no_number_never_makes_its_override_the_default(tmp_path):
    overrides = [
        {"predicate": {"custom_model_data": value}, "model": "item/egg"} for value in ("2", None)
    ]
    files = declared(34) | {f"{MODELS}apple.json": FLAT | {"overrides": overrides}}
    result = convert(tmp_path, files, minecraft="1.21.4", lossy=True)
    tree = result.json(f"{ITEMS}apple.json")["model"]
    assert (tree["entries"][0]["threshold"], tree["fallback"]["model"]) == (
        2,
        "minecraft:item/apple",
    )
    assert "not a number" in result.lost[f"{MODELS}apple.json"]


def test_a_definition_may_be_nested_as_deeply_as_real_ones_are(tmp_path):
    tree = leaf("item/apple")
    for index in range(40):
        case = {"when": "a", "model": tree}
        tree = {"type": "select", "property": "custom_model_data", "index": index, "cases": [case]}
    files = declared(46) | {f"{ITEMS}apple.json": {"model": tree}}
    result = convert(tmp_path, files, minecraft="latest")
    assert result.json(f"{ITEMS}apple.json") == {"model": tree}
    assert packs.check(result.folder, strict=True)["ok"]
