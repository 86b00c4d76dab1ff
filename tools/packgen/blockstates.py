"""Gives each block its blockstate and its own models, from the family that it belongs to."""

from itertools import product

from .models import expand_model, resource_name
from .sources import PACK_SOURCES, Table, look_up, read_table, substitute


def blockstates_and_models() -> tuple[Table, Table]:
    families = read_table(PACK_SOURCES / "families")
    blockstates, models = {}, {}
    for name, block in read_table(PACK_SOURCES / "blocks").items():
        block = {"family": block} if isinstance(block, str) else block
        words = {"name": name, "texture": block.get("texture", name)}
        family = substitute(look_up(families, block["family"], "family"), words)
        blockstates[name] = _blockstate(name, family)
        for model_name, model in family.get("models", {}).items():
            textures = family.get("textures", {}) | block.get("textures", {})
            textures |= model.get("textures", {})
            models[model_name] = expand_model(model | {"textures": textures})
    return blockstates, models


def _blockstate(name: str, family: Table) -> Table:
    if "parts" in family:
        return {"multipart": [_part(name, part) for part in family["parts"]]}
    variants = {}
    for picks in product(*(choice.items() for choice in family.get("choices", []))):
        key = ",".join(sorted(test for tests, _ in picks for test in tests.split(",")))
        variants[key] = _placement(
            name, [effect for _, effect in picks], family.get("uvlock", False)
        )
    return {"variants": variants}


def _part(name: str, part: Table) -> Table:
    condition = {"when": part["when"]} if "when" in part else {}
    return condition | {"apply": _placement(name, [part], part.get("uvlock", False))}


def _placement(name: str, effects: list[Table], uvlock: bool) -> Table:
    """The last effect to name a model chooses it, and the turns of all of them add up."""
    model = next((effect["model"] for effect in reversed(effects) if "model" in effect), name)
    placement: Table = {"model": resource_name(model)}
    for axis in "xy":
        if angle := sum(effect.get(axis, 0) for effect in effects) % 360:
            placement[axis] = angle
    if uvlock:
        placement["uvlock"] = True
    return placement
