"""Moves the files that a release renamed, together with everything that refers to them."""

import re
from collections.abc import Iterable
from copy import deepcopy

from craton.packs._builder import PackBuilder
from craton.packs._metadata import spans
from craton.packs._minecraft import OWN_ASSETS
from craton.packs._names import free_path
from craton.packs._references import kind_of
from craton.packs._steps import block_definitions, equipment, optifine
from craton.packs._steps.tables import Step
from craton.packs._steps.usage import NAMED_KINDS, find_used, has_definition

_PBR_SUFFIXES = ("_n", "_s")
_ENTITIES = f"{OWN_ASSETS}textures/entity/"

# OptiFine looks for a mob's random textures beside its own, and in each of these folders.
_RANDOM_ENTITY_FOLDERS = (
    f"{OWN_ASSETS}optifine/random/entity/",
    f"{OWN_ASSETS}optifine/mob/",
    f"{OWN_ASSETS}mcpatcher/mob/",
)


def _map_suffixes(builder: PackBuilder) -> tuple[str, ...]:
    return (*_PBR_SUFFIXES, optifine.emissive_suffix(builder))


class Renamer:
    """Gives the path that any file has after a step."""

    def __init__(self, builder: PackBuilder, step: Step) -> None:
        self._builder, self._step = builder, step
        suffixes = "|".join(map(re.escape, _map_suffixes(builder)))
        self._tail = re.compile(rf"(\d{{0,9}})({suffixes})?\.(png|png\.mcmeta|properties)$")
        textures = [path for path in step.renamed_files if path.endswith(".png")]
        stems = [path.removesuffix(".png") for path in textures]
        self._companion_prefixes = (*stems, *_RANDOM_ENTITY_FOLDERS) if stems else ()

    def _of_companion(self, path: str) -> str:
        """A texture's .mcmeta, maps and random variants are named after it, and so follow it."""
        for folder in _RANDOM_ENTITY_FOLDERS:
            if path.startswith(folder):
                moved = self._of_companion(_ENTITIES + path.removeprefix(folder))
                is_an_entity = moved.startswith(_ENTITIES)
                return folder + moved.removeprefix(_ENTITIES) if is_an_entity else path
        tail = self._tail.search(path)
        if not tail:
            return path

        # Where the name of the texture that it goes with may end.
        ends = [tail.start(3) - 1]
        if not self._step.start.supplies(f"{path[: tail.start(3)]}png"):
            ends.append(tail.end(1))
            if path.startswith(_ENTITIES):
                ends.append(tail.start(1))
        for end in ends:
            if renamed := self._step.renamed_files.get(f"{path[:end]}.png"):
                return renamed.removesuffix(".png") + path[end:]
        return path

    def _in_new_folder(self, path: str) -> str:
        kind = kind_of(path)
        if not kind:
            return path
        if kind == "models" and not equipment.is_equipment(self._builder, path):
            return path
        _, namespace, rest = path.split("/", 2)
        for old, new in self._step.renamed_folders.items():
            if rest.startswith(old):
                return f"assets/{namespace}/{new}{rest.removeprefix(old)}"
        return path

    def __call__(self, path: str) -> str:
        if renamed := self._step.renamed_files.get(path):
            return renamed
        if path.startswith(self._companion_prefixes):
            path = self._of_companion(path)
        return self._in_new_folder(path) if self._step.renamed_folders else path

    def all(self, paths: Iterable[str]) -> dict[str, str]:
        """The new paths of those that change, in the order of their old ones."""
        if not self._step.renamed_folders:  # most paths can then be ruled out quickly
            listed, prefixes = self._step.renamed_files, self._companion_prefixes
            paths = [path for path in paths if path in listed or path.startswith(prefixes)]
        renames = [(path, new) for path in paths if (new := self(path)) != path]
        return dict(sorted(renames))


def _redirect_overlays(builder: PackBuilder, moves: dict[str, str]) -> None:
    """An overlay is for its own releases, but it may name the files of the pack below it."""
    for _, layer in builder.overlays:
        for owner in layer.files:
            for reference in layer.references(owner):
                if reference.path in moves and not layer.has(reference.path):
                    reference.point_to(moves[reference.path])


def _move_files(builder: PackBuilder, moves: dict[str, str], absent: dict[str, str]) -> None:
    """Move files all at once. ``absent`` has new paths for referenced files that the pack lacks."""
    redirects = absent | moves
    if not redirects:
        return
    for owner, references in builder.references_by_file().items():
        for reference in references:
            new = redirects.get(reference.path)
            # A model that is the substitute for its parent must not become its own parent.
            if new and (reference.path == owner or new != moves.get(owner, owner)):
                reference.point_to(new)
    _redirect_overlays(builder, moves)
    entries = {new: builder.remove(old) for old, new in moves.items()}
    for path, entry in entries.items():
        builder.put(path, entry)


def _clashing_names(
    builder: PackBuilder, step: Step, renames: dict[str, str], referenced: set[str]
) -> list[str]:
    """Files with names of the author's own, which would replace Minecraft's after the step."""
    if spans(builder.pack_metadata, step.end):
        return []  # then that is what they are for
    clashing = []
    for path in referenced & (step.added_files | renames.keys()):
        is_own = kind_of(path) in NAMED_KINDS and not step.start.supplies(path)
        if is_own and builder.has(path) and step.end.supplies(renames.get(path, path)):
            clashing.append(path)
    if step.is_from("1.21.4"):  # an item's own model is where the older release looks for it
        clashing = [path for path in clashing if not has_definition(builder, path)]
    return sorted(find_used(builder).intersection(clashing)) if clashing else []


def _moves_aside(
    builder: PackBuilder, step: Step, renames: dict[str, str], referenced: set[str]
) -> dict[str, str]:
    def is_taken(path: str) -> bool:
        return builder.has(path) or step.end.supplies(path)

    moves = {}
    for path in _clashing_names(builder, step, renames, referenced):
        moves[path] = free_path(renames.get(path, path), is_taken)
        for suffix in _map_suffixes(builder):
            companion = f"{path.removesuffix('.png')}{suffix}.png"
            if builder.has(companion):
                moves[companion] = f"{moves[path].removesuffix('.png')}{suffix}.png"
    return moves


def _plan_moves(
    builder: PackBuilder, step: Step, renames: dict[str, str], referenced: set[str]
) -> dict[str, str]:
    """A file stays where it is if the pack already has one under its new name."""
    moves = {
        path: new
        for path, new in renames.items()
        if builder.has(path) and kind_of(path) != "blockstates"  # those move with their states
    }
    moves |= _moves_aside(builder, step, renames, referenced)
    while blocked := [old for old, new in moves.items() if builder.has(new) and new not in moves]:
        for path in blocked:
            del moves[path]
            serves_again = not step.is_up and kind_of(path) in ("textures", "sounds")
            if path not in referenced and not serves_again:
                builder.drop(path, "the pack also has it under the name that is read")

    # A name of the author's own may move with its folder onto one that Minecraft's file takes.
    taken: set[str] = set()
    for path in sorted(moves, key=lambda path: (path not in step.renamed_files, path)):
        if moves[path] in taken:
            moves[path] = free_path(moves[path], lambda new: new in taken or builder.has(new))
        taken.add(moves[path])
    return moves


def rename_files(builder: PackBuilder, step: Step) -> None:
    rename = Renamer(builder, step)
    referenced = builder.referenced_paths() | block_definitions.named_paths(builder)
    for _, layer in builder.overlays:
        referenced |= layer.referenced_paths()
    renames = rename.all(referenced.union(builder.paths()))
    moves = _plan_moves(builder, step, renames, referenced)

    def new_path(path: str) -> str:
        if builder.has(path) and kind_of(path) != "blockstates":
            return moves.get(path, path)
        return step.substitutes.get(path) or rename(path)

    if moves or step.renamed_files or step.substitutes:
        optifine.rewrite_paths(builder, new_path)
        block_definitions.rewrite_paths(builder, new_path)
    changing = referenced & (renames.keys() | step.substitutes.keys())
    _move_files(builder, moves, {path: new_path(path) for path in changing})


def copy_files(builder: PackBuilder, step: Step) -> None:
    """Going up, a file that did two jobs goes on doing both."""
    if not step.is_up:
        return
    for original, copy in step.copied_files:
        if builder.has(original) and not builder.has(copy):
            contents, origins = builder.get(original)
            if isinstance(contents, dict):
                contents = deepcopy(contents)
            builder.put(copy, (contents, origins))
