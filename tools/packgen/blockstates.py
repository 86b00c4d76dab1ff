"""Gives each block its blockstate and its own models, from the family that it belongs to."""

from collections.abc import Iterator
from itertools import product
from math import prod

from .models import expand_model, resource_name
from .sources import PACK_SOURCES, PackError, Table, look_up, read_table, substitute


def blockstates_and_models() -> tuple[Table, Table]:
    return expand_blocks(read_table(PACK_SOURCES / "blocks"), read_table(PACK_SOURCES / "families"))


def expand_blocks(blocks: Table, families: Table) -> tuple[Table, Table]:
    blockstates: Table = {}
    models: Table = {}
    for name in blocks:
        try:
            original, block = _original(name, blocks)
            family = _family_for(original, block, families)
            blockstates[name] = _blockstate(original, family)
            if "entity_textures" in family:
                blockstates[name]["entity_textures"] = family["entity_textures"]
            _add_models(models, block, family)
        except PackError as error:
            raise PackError(f"block {name}: {error}") from error
    return blockstates, models


def _original(name: str, blocks: Table) -> tuple[str, Table]:
    """The name and entry of the block itself, or of the one that it is the `same_as`."""
    if isinstance(blocks[name], dict):
        name = blocks[name].get("same_as", name)
    block = look_up(blocks, name, "block")
    block = {"family": block} if isinstance(block, str) else block
    if "family" not in block:
        raise PackError(f"{name!r} names no family")
    return name, block


def _family_for(name: str, block: Table, families: Table) -> Table:
    family = block["family"]
    family = look_up(families, family, "family") if isinstance(family, str) else family
    words = {key: str(word) for key, word in block.items() if isinstance(word, str | int)}
    filled: Table = substitute(family, {"name": name, "texture": name} | words)
    return filled


def _add_models(models: Table, block: Table, family: Table) -> None:
    for name, source in family.get("models", {}).items():
        textures = family.get("textures", {}) | block.get("textures", {})
        model = expand_model(source | {"textures": textures | source.get("textures", {})})
        if models.setdefault(name, model) != model:
            raise PackError(f"another block gives the model {name!r} a different content")


def _blockstate(name: str, family: Table) -> Table:
    if "parts" in family:
        return {"multipart": [_part(name, part) for part in family["parts"]]}
    common: Table = {key: family[key] for key in ("model", "uvlock", "random") if key in family}
    variants: Table = {}
    for picks in product(*(_cases(choice) for choice in family.get("choices", []))):
        key = ",".join(sorted(test for tests, _ in picks for test in tests))
        if key in variants:
            raise PackError(f"the variant {key!r} is chosen twice")
        variants[key] = _placements(name, [common, *(effect for _, effect in picks)])
    return {"variants": variants}


def _cases(choice: Table) -> Iterator[tuple[tuple[str, ...], Table]]:
    """A variant's key takes one value of each property, so `age=0|1` makes two cases."""
    for key, effect in choice.items():
        for tests in product(*map(_alternatives, key.split(","))):
            yield tests, effect


def _alternatives(test: str) -> list[str]:
    name, equals, values = test.partition("=")
    if not equals:
        raise PackError(f"the state test {test!r} has no '='")
    return [f"{name}={value}" for value in values.split("|")]


def _part(name: str, part: Table) -> Table:
    condition = {"when": part["when"]} if "when" in part else {}
    return condition | {"apply": _placements(name, [part])}


def _placements(name: str, effects: list[Table]) -> Table | list[Table]:
    """One placement, or a weighted list with one for each combination of the `random` effects."""
    draws = product(*(effect["random"] for effect in effects if "random" in effect))
    placements = [_placement(name, [*effects, *draw]) for draw in draws]
    return placements if len(placements) > 1 else placements[0]


def _placement(name: str, effects: list[Table]) -> Table:
    """The last effect to name a model chooses it, and the turns of all of them add up."""
    model = next((effect["model"] for effect in reversed(effects) if "model" in effect), name)
    placement: Table = {"model": resource_name(model)}
    for axis in "xyz":
        if angle := sum(effect.get(axis, 0) for effect in effects) % 360:
            placement[axis] = angle
    is_turned = len(placement) > 1
    if is_turned and any(effect.get("uvlock") for effect in effects):
        placement["uvlock"] = True
    if (weight := prod(effect.get("weight", 1) for effect in effects)) != 1:
        placement["weight"] = weight
    return placement
