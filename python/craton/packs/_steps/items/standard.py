"""Makes item models that do what Minecraft's own did just before 1.21.4."""

from craton.packs._minecraft import Release
from craton.packs._references import TEXTURE, path_for
from craton.packs._source import Json
from craton.packs._steps.items.facts import facts, look_up
from craton.packs._tables import match

Overrides = list[tuple[dict[str, float], str]]
"""Each with its predicates' thresholds and its model."""

_ARMOUR_PIECES = ("_helmet", "_chestplate", "_leggings", "_boots")
_TRANSFORM_KEYS = ("rotation", "translation", "scale")


def _trim_overrides(item: str) -> Overrides:
    """A trim of the armour's own material is darker."""
    own_material = item.partition("_")[0].replace("golden", "gold")
    overrides: Overrides = []
    for material, threshold in facts("predicates")["trim_type"]["cases"].items():
        shade = "_darker" if material == own_material else ""
        overrides.append(({"trim_type": threshold}, f"{item}_{material}{shade}_trim"))
    return overrides


def _dial_overrides(item: str, predicate: str, frame_count: int, first_frame: int) -> Overrides:
    """The item's own model is the first frame, which is centred on zero."""
    overrides: Overrides = []
    for index in range(1, frame_count + 1):
        frame = (first_frame + index) % frame_count
        model = item if frame == first_frame else f"{item}_{frame:02}"
        overrides.append(({predicate: (index - 0.5) / frame_count}, model))
    return overrides


def standard_overrides(item: str) -> Overrides:
    if item.endswith(_ARMOUR_PIECES):
        overrides = _trim_overrides(item)
    elif item in facts("dials"):
        overrides = _dial_overrides(item, **facts("dials")[item])
    else:
        overrides = [(dict(test), name) for name, test in facts("overrides").get(item, {}).items()]
    return [(test, f"minecraft:item/{name}") for test, name in overrides]


def as_json(overrides: Overrides) -> list[Json]:
    return [{"predicate": dict(test), "model": name} for test, name in overrides]


def _display(item: str) -> Json:
    display = {}
    for context, (rotation, translation, scale) in facts("displays").get(item, {}).items():
        vectors = list(rotation), list(translation), [scale] * 3
        display[context] = dict(zip(_TRANSFORM_KEYS, vectors, strict=True))
    return {"display": display} if display else {}


def _layers(item: str, release: Release) -> list[str]:
    def supplied(*names: str) -> list[str]:
        return [name for name in names if release.supplies(path_for(name, TEXTURE))]

    own = supplied(f"item/{item}", f"item/{item}_overlay") or supplied(f"block/{item}")
    return look_up(facts("layers"), item) or own


def _parent(item: str) -> str:
    for parent, patterns in facts("parents").items():
        if any(match(pattern, item) is not None for pattern in patterns):
            return f"minecraft:{parent}"
    return "minecraft:item/generated"


def standard_model(item: str, release: Release) -> Json | None:
    """Without its overrides. None if the tables do not say enough about the item."""
    if item.endswith("_spawn_egg"):
        return {"parent": "minecraft:item/template_spawn_egg"}
    if item == "shield":
        textures = {"particle": "minecraft:block/dark_oak_planks"}
        model = {"parent": "builtin/entity", "gui_light": "front", "textures": textures}
        return model | _display(item)
    if look_up(facts("special_models"), item) and item != "trident":
        return None
    layers = _layers(item, release)
    if not layers:
        return None
    textures = {f"layer{index}": f"minecraft:{name}" for index, name in enumerate(layers)}
    return {"parent": _parent(item), "textures": textures} | _display(item)
