"""Converts the files that say how worn equipment is drawn, which came with 1.21.2."""

from craton.packs._builder import PackBuilder
from craton.packs._minecraft import NEWEST
from craton.packs._steps.tables import Step

_MOUNTS = ("pig", "strider", "camel", "horse", "donkey", "mule", "zombie_horse", "skeleton_horse")
_ADDED_LAYERS = {
    "1.21.5": [f"{mount}_saddle" for mount in _MOUNTS],
    "1.21.6": ["happy_ghast_body"],
    "1.21.11": ["nautilus_saddle", "nautilus_body", "camel_husk_saddle"],
    "26.1": ["humanoid_baby"],
}


def is_equipment(builder: PackBuilder, path: str) -> bool:
    """Until 1.21.4 these were in models/equipment/, where a pack may keep ordinary models too."""
    if "/models/equipment/" not in path:
        return False
    contents = builder.files.get(path)
    return "layers" in contents if isinstance(contents, dict) else builder.release.supplies(path)


def remove_later_layers(builder: PackBuilder, step: Step) -> None:
    """The game refuses a file with a type of layer that it does not know."""
    if step.is_up or step.later.name not in _ADDED_LAYERS:
        return
    for path, equipment in builder.json_files("equipment"):
        layers = equipment.get("layers")
        if not isinstance(layers, dict) or not layers:
            continue
        for name in _ADDED_LAYERS[step.later.name]:
            layers.pop(name, None)
        if not layers and step.start.supplies(path):
            builder.drop(path, f"Minecraft {step.end} has no use for it")
        elif not layers:
            reason = f"it has only layers that Minecraft draws from {step.later.name} on"
            builder.lose(builder.remove(path)[1], reason)


def remove_equipment(builder: PackBuilder) -> None:
    """Minecraft's own are left, to be dealt with like its other files."""
    for path in list(builder.files):
        is_minecrafts = NEWEST.supplies(path.replace("/models/", "/", 1))
        if not is_minecrafts and is_equipment(builder, path):
            reason = "equipment of a pack's own needs Minecraft 1.21.2"
            builder.lose(builder.remove(path)[1], reason)
