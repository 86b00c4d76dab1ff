"""Converts the keys of models that a release added or changed."""

from typing import Any

from craton.packs._builder import PackBuilder
from craton.packs._parsing import member
from craton.packs._references import (
    MODEL,
    objects_in,
    options_of,
    path_for,
    references_in,
)
from craton.packs._source import Json
from craton.packs._tables import table

_DEPTH_LIMIT = 32
_ANGLE_STEP, _ANGLE_LIMIT = 22.5, 45

_BLOCK_ROTATION = (10, -45, 170)

# 1.9 placed items anew. In 1.8, their third-person rotation tells which of the usual ways of
# holding them was meant. Each leads to the parent that a flat item now has.
_USUAL_ROTATIONS: dict[tuple[float, ...], str] = {
    (-90, 0, 0): "item/generated",
    (0, 90, -35): "item/handheld",
    (180, 90, -35): "item/handheld_rod",
    _BLOCK_ROTATION: "item/generated",
}


def numbers_in(value: Any) -> list[float]:
    if not isinstance(value, list):
        return []
    return [item for item in value if isinstance(item, int | float)]


def ancestry(builder: PackBuilder, path: str) -> tuple[list[Json], str]:
    """A model and its ancestors in the pack, nearest first; and the path of the next, or ""."""
    chain: list[Json] = []
    while isinstance(model := builder.files.get(path), dict) and len(chain) < _DEPTH_LIMIT:
        chain.append(model)
        path = path_for(model["parent"], MODEL) if isinstance(model.get("parent"), str) else ""
    return chain, path


def _remove_old_display(builder: PackBuilder, path: str, model: Json) -> str | None:
    """Returns the parent with which a flat item is held as it was."""
    display = member(model, "display", dict)
    if not display.keys() & {"thirdperson", "firstperson"}:
        return None
    del model["display"]
    rotation = tuple(numbers_in(member(display, "thirdperson", dict).get("rotation")))
    if "elements" in model and "/models/item/" in path:
        is_usual = rotation == _BLOCK_ROTATION
    else:
        is_usual = rotation in _USUAL_ROTATIONS or builder.release.supplies(path)
    if not is_usual:
        reason = "its display settings are for Minecraft 1.8, which held items differently"
        builder.lose(builder.origins[path], reason)
    return _USUAL_ROTATIONS.get(rotation)


def upgrade_display(builder: PackBuilder) -> None:
    """From 1.9 on, a model is placed in the hand and the inventory by what it inherits."""
    roots = ancestry(builder, path_for("block/block", MODEL))[0]
    for path, model in builder.json_files("models"):
        if any(key.endswith("hand") for key in member(model, "display", dict)):
            continue  # it is written for both releases
        usual_parent = _remove_old_display(builder, path, model)
        if "builtin/generated" in str(model.get("parent")):
            if path != path_for("item/generated", MODEL):
                model["parent"] = f"minecraft:{usual_parent or 'item/generated'}"
        elif "elements" in model and not any(model is root for root in roots):
            model.setdefault("parent", "minecraft:block/block")


def add_first_overrides(builder: PackBuilder) -> None:
    """Until 1.9 the game changed a bow's or a rod's model by itself, and animated the two dials."""
    for item in ("bow", "fishing_rod"):
        path = path_for(f"item/{item}", MODEL)
        model = builder.files.get(path)
        if isinstance(model, dict):
            overrides = [
                {"predicate": dict(test), "model": f"minecraft:item/{name}"}
                for name, test in table("steps/items")["overrides"][item].items()
            ]
            builder.add(path, {"overrides": overrides} | model, *builder.origins[path])
    for path in (path_for("item/clock", MODEL), path_for("item/compass", MODEL)):
        model = builder.files.get(path)
        if isinstance(model, dict) and "overrides" not in model:
            if "elements" in model:
                reason = "from 1.9 on, a dial needs a model for each frame"
                builder.lose(builder.origins[path], reason)
            builder.drop(path, "from 1.9 on, Minecraft's own model turns the dial")


def remove_custom_model_data(builder: PackBuilder) -> None:
    for path, model in builder.json_files("models", ["custom_model_data"]):
        overrides = objects_in(model.get("overrides"))
        kept = [each for each in overrides if "custom_model_data" not in str(each.get("predicate"))]
        if len(kept) < len(overrides):
            model["overrides"] = kept
            builder.lose(builder.origins[path], "its custom_model_data needs Minecraft 1.14")


def remove_sign_and_bed_states(builder: PackBuilder) -> None:
    """Only from 26.2 on are these blocks drawn by their models, which were empty before."""
    is_up = builder.release.at_least("26.2")
    for path, blockstate in builder.json_files("blockstates"):
        if not path.endswith(("_bed.json", "_sign.json")) or not builder.release.supplies(path):
            continue
        chains = [ancestry(builder, each.path) for each in references_in(path, blockstate)]
        has_shape = any(model.get("elements") for chain, _ in chains for model in chain)
        if is_up and has_shape:
            builder.lose(builder.remove(path)[1], "its models only add to what 26.1 draws in code")
        elif is_up:
            builder.drop(path, "its models are empty, and would hide the block from 26.2 on")
        else:
            builder.lose(builder.remove(path)[1], "before 26.2, beds and signs are drawn in code")


def add_gui_light(builder: PackBuilder) -> None:
    """Until 1.15, a flat item was lit from the front without saying so."""
    for _, model in builder.json_files("models"):
        if "builtin/generated" in str(model.get("parent")):
            model.setdefault("gui_light", "front")


def _rotations(builder: PackBuilder) -> list[tuple[str, Json]]:
    return [
        (path, element["rotation"])
        for path, model in builder.json_files("models", ["rotation"])
        for element in objects_in(model.get("elements"))
        if isinstance(element.get("rotation"), dict)
    ]


def _set_angle(builder: PackBuilder, path: str, rotation: Json, angle: float, since: str) -> None:
    if angle != rotation["angle"]:
        reason = f"an element turns by an angle that Minecraft allows only from {since} on"
        builder.lose(builder.origins[path], reason)
        rotation["angle"] = angle


def snap_angles(builder: PackBuilder) -> None:
    """Before 1.21.6, an element turns by a multiple of 22.5 degrees."""
    for path, rotation in _rotations(builder):
        if isinstance(rotation.get("angle"), int | float):
            angle = round(rotation["angle"] / _ANGLE_STEP) * _ANGLE_STEP
            _set_angle(builder, path, rotation, angle, "1.21.6")


def limit_rotations(builder: PackBuilder) -> None:
    """Before 1.21.11, an element turns about one axis by up to 45 degrees, and nothing about z."""
    for path, rotation in _rotations(builder):
        angles = {axis: rotation.pop(axis, 0) for axis in "xyz"}
        angles = {axis: angle for axis, angle in angles.items() if numbers_in([angle]) and angle}
        if "angle" not in rotation:
            rotation["axis"] = max(angles, key=lambda axis: abs(angles[axis]), default="y")
            rotation["angle"] = angles.get(rotation["axis"], 0)
            if len(angles) > 1:
                reason = "an element turns about several axes, which needs Minecraft 1.21.11"
                builder.lose(builder.origins[path], reason)
        if isinstance(rotation["angle"], int | float):
            angle = max(-_ANGLE_LIMIT, min(rotation["angle"], _ANGLE_LIMIT))
            _set_angle(builder, path, rotation, angle, "1.21.11")
    for path, blockstate in builder.json_files("blockstates"):
        for option in options_of(blockstate):
            if option.pop("z", 0):
                reason = "it turns a model about z, which needs Minecraft 1.21.11"
                builder.lose(builder.origins[path], reason)


def remove_stray_textures(builder: PackBuilder) -> None:
    """From 26.1 on, the game refuses a model with a value that is neither a name nor an object."""
    for _, model in builder.json_files("models"):
        textures = member(model, "textures", dict)
        for key in [key for key, value in textures.items() if not isinstance(value, str | dict)]:
            del textures[key]


def unwrap_texture_objects(builder: PackBuilder) -> None:
    """Before 26.1 the block chooses its render layer, so an object's other keys have no use."""
    for _, model in builder.json_files("models", ["sprite"]):
        textures = member(model, "textures", dict)
        for key, value in textures.items():
            if isinstance(value, dict) and "sprite" in value:
                textures[key] = value["sprite"]
