"""Moves the files that a release renamed, together with everything that refers to them."""

import re
from collections.abc import Callable, Iterator
from copy import deepcopy

from craton.packs._builder import PackBuilder
from craton.packs._minecraft import OWN_ASSETS
from craton.packs._names import free_path
from craton.packs._references import Reference, kind_of, references_in
from craton.packs._steps import optifine
from craton.packs._steps.tables import Step

_PBR_SUFFIXES = ("_n", "_s")
_ENTITIES = f"{OWN_ASSETS}textures/entity/"

# OptiFine looks for a mob's random textures beside its own, and in each of these folders.
_RANDOM_ENTITY_FOLDERS = {
    f"{OWN_ASSETS}optifine/random/entity/": _ENTITIES,
    f"{OWN_ASSETS}optifine/mob/": _ENTITIES,
    f"{OWN_ASSETS}mcpatcher/mob/": _ENTITIES,
}


def all_references(builder: PackBuilder) -> Iterator[tuple[str, Reference]]:
    """Each reference, with the path of the file that holds it."""
    for path, contents in list(builder.files.items()):
        for reference in references_in(path, contents):
            yield path, reference


class Renamer:
    """Gives the path that any file has after a step."""

    def __init__(self, builder: PackBuilder, step: Step) -> None:
        self._step = step
        suffixes = "|".join(map(re.escape, (*_PBR_SUFFIXES, optifine.emissive_suffix(builder))))
        self._tail = re.compile(rf"(\d*)({suffixes})?\.(png|png\.mcmeta|properties)$")

    def _of_companion(self, path: str) -> str | None:
        """A texture's .mcmeta, maps and random variants are named after it, and so follow it."""
        folder = next((each for each in _RANDOM_ENTITY_FOLDERS if path.startswith(each)), None)
        if folder:
            moved = self._of_companion(_ENTITIES + path[len(folder) :])
            is_an_entity = moved and moved.startswith(_ENTITIES)
            return folder + moved[len(_ENTITIES) :] if moved and is_an_entity else None
        tail = self._tail.search(path)
        if not tail:
            return None
        texture = f"{path[: tail.start(3)]}png"
        ends = [tail.start(3) - 1]
        if not self._step.start.supplies(texture):
            ends += [tail.end(1), tail.start(1)] if path.startswith(_ENTITIES) else [tail.end(1)]
        for end in ends:
            if renamed := self._step.renamed_files.get(f"{path[:end]}.png"):
                return renamed.removesuffix(".png") + path[end:]
        return None

    def __call__(self, path: str) -> str:
        if renamed := self._step.renamed_files.get(path):
            return renamed
        if path.startswith(OWN_ASSETS):
            path = self._of_companion(path) or path
        for old, new in self._step.renamed_folders.items() if kind_of(path) else ():
            _, namespace, rest = path.split("/", 2)
            if rest.startswith(old):
                return f"assets/{namespace}/{new}{rest[len(old) :]}"
        return path


def move_files(
    builder: PackBuilder, moves: dict[str, str], of_absent: Callable[[str], str] = str
) -> None:
    """Move files all at once. ``of_absent`` gives the new path of a file that the pack lacks."""
    present = set(builder.paths())

    def new_path(path: str) -> str:
        return moves.get(path, path) if path in present else of_absent(path)

    for owner, reference in all_references(builder):
        old = reference.path
        new = new_path(old)
        if new not in (old, moves.get(owner, owner)):
            reference.point_to(new)
    optifine.rewrite_paths(builder, new_path)
    entries = {new: builder.remove(old) for old, new in moves.items()}
    for path, entry in entries.items():
        builder.put(path, entry)


def _moves_aside(builder: PackBuilder, step: Step, referenced: set[str]) -> dict[str, str]:
    """In an older release, a name of the author's own may be Minecraft's, and replace its file."""
    moves = {}
    for path in () if step.is_up else sorted(referenced.intersection(step.renamed_files.values())):
        if builder.has(path) and not step.start.supplies(path):
            moves[path] = free_path(path, builder.has)
    return moves


def _plan_moves(builder: PackBuilder, step: Step, rename: Renamer) -> dict[str, str]:
    """A file stays where it is if the pack already has one under its new name."""
    paths = [path for path in builder.paths() if kind_of(path) != "blockstates"]
    moves = {path: new for path in paths if (new := rename(path)) != path}
    referenced: set[str] = set()
    if any(map(builder.has, step.renamed_files.values())) or any(map(builder.has, moves.values())):
        referenced = {reference.path for _, reference in all_references(builder)}
    moves |= _moves_aside(builder, step, referenced)
    while blocked := [old for old, new in moves.items() if builder.has(new) and new not in moves]:
        for path in blocked:
            del moves[path]
            if path not in referenced:
                builder.drop(path, "the pack also has it under the name that is read")

    # A name of the author's own may move with its folder onto one that Minecraft's file takes.
    taken: set[str] = set()
    for path in sorted(moves, key=lambda path: (path not in step.renamed_files, path)):
        if moves[path] in taken:
            moves[path] = free_path(moves[path], lambda new: new in taken or builder.has(new))
        taken.add(moves[path])
    return moves


def rename_files(builder: PackBuilder, step: Step) -> None:
    if not (step.renamed_files or step.renamed_folders or step.substitutes):
        return
    rename = Renamer(builder, step)
    moves = _plan_moves(builder, step, rename)
    move_files(builder, moves, lambda path: step.substitutes.get(path) or rename(path))


def copy_files(builder: PackBuilder, step: Step) -> None:
    """Going up, a file that did two jobs goes on doing both."""
    for original, copy in step.copied_files if step.is_up else ():
        if builder.has(original) and not builder.has(copy):
            contents, origins = builder.get(original)
            builder.put(
                copy, (deepcopy(contents) if isinstance(contents, dict) else contents, origins)
            )
