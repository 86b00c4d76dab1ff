"""Finds the files of a pack that the game uses, by itself or because another file names them."""

from craton.packs._builder import PackBuilder
from craton.packs._minecraft import OWN_ASSETS
from craton.packs._references import kind_of
from craton.packs._steps import block_definitions, optifine

NAMED_KINDS = ("models", "textures", "sounds")
"""Unless such a file replaces one of the game's, it is read only if something names it."""


def _definition_path(model_path: str) -> str | None:
    return model_path.replace("/models/item/", "/items/") if "/models/item/" in model_path else None


def has_definition(builder: PackBuilder, model_path: str) -> bool:
    """Whether the model is named after an item that the pack has a definition of."""
    return _definition_path(model_path) in builder.files


def _mods_items(builder: PackBuilder) -> list[str]:
    """Before 1.21.4, any model in a mod's item/ may be an item's."""
    if builder.release.at_least("1.21.4"):
        return []
    models = [path for path in builder.files if "/models/item/" in path]
    models = [path for path in models if not path.startswith(OWN_ASSETS)]
    if not builder.source_release.at_least("1.21.4"):
        return models
    defined = {file.key[file.key.find("assets/") :] for file in builder.source.files}
    return [path for path in models if _definition_path(path) in defined]


def _is_read(builder: PackBuilder, path: str) -> bool:
    """Whether the game looks for this file by itself."""
    kind = kind_of(path)
    if kind == "blockstates" and not path.startswith(OWN_ASSETS):
        return True
    return kind not in ("blockstates", *NAMED_KINDS) or builder.release.supplies(path)


def find_used(builder: PackBuilder, unread: frozenset[str] = frozenset()) -> set[str]:
    """``unread`` has files that the game is known not to look for."""
    pending = [path for path in builder.paths() if path not in unread and _is_read(builder, path)]
    pending += _mods_items(builder)
    pending += optifine.named_paths(builder)
    pending += block_definitions.named_paths(builder)
    for _, layer in builder.overlays:
        pending += layer.referenced_paths()
    used = set()
    while pending:
        path = pending.pop()
        if path not in used:
            used.add(path)
            pending += [reference.path for reference in builder.references(path)]
    return used
