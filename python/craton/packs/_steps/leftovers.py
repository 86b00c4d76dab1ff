"""Deals with what no step converted: files that the target does not read, and references to files
that it does not supply. Neither may pass in silence."""

from collections import defaultdict
from dataclasses import dataclass

from craton.packs._builder import PackBuilder, with_namespaces
from craton.packs._metadata import spans
from craton.packs._minecraft import OWN_ASSETS
from craton.packs._references import MODEL, kind_of, name_for, objects_in, references_in
from craton.packs._source import File, Kind
from craton.packs._steps.renames import Renamer
from craton.packs._steps.tables import Step
from craton.packs._steps.usage import find_used, has_definition

_PICTURES_AND_SOUNDS = ("textures", "sounds")


@dataclass(frozen=True)
class _Removal:
    step: Step
    path: str
    """As the step's start had it."""


class Leftovers:
    def __init__(self, builder: PackBuilder) -> None:
        self._builder = builder
        self._removed: dict[str, _Removal] = {}
        """Minecraft's files that a step removed, by the paths that they would have now."""

    def note(self, step: Step) -> None:
        """Call it for each step."""
        removed = {OWN_ASSETS + name for name in step.start.files - step.end.files}
        renames = step.renamed_files
        removed |= {old for old, new in renames.items() if not step.end.supplies(new)}
        for path in removed:
            self._removed[path] = _Removal(step, path)
        if step.renamed_folders or renames:
            rename = Renamer(self._builder, step)
            moving = self._removed if step.renamed_folders else removed
            self._removed |= {rename(path): self._removed[path] for path in list(moving)}

    def accept(self, paths: list[str]) -> None:
        """These files were made for the release that the pack has reached, so none is left over."""
        for path in paths:
            self._removed.pop(path, None)

    def _is_gone(self, path: str) -> bool:
        return path in self._removed and not self._builder.release.supplies(path)

    def _is_missing(self, path: str) -> bool:
        return self._is_gone(path) and not self._builder.has(path)

    def _supply_templates(self) -> None:
        """Craton's own pack has the standard parent models, which can stand in for Minecraft's."""
        builder = self._builder
        pending = sorted(builder.referenced_paths())
        while pending:
            path = pending.pop()
            # Its item parents would not do: they lack the poses that Minecraft's have.
            if kind_of(path) != "models" or "/models/item/" in path or not self._is_missing(path):
                continue
            file = builder.base.resources[Kind.MODEL].get(name_for(path, MODEL))
            if not file:
                continue
            model = with_namespaces(builder.base.read_json(file))
            named = references_in(path, model)
            textures = [reference.path for reference in named if reference.form != MODEL]
            is_a_template = "template" in path or not textures
            if is_a_template and all(map(builder.release.supplies, textures)):
                builder.add(path, model)
                pending += [reference.path for reference in named]

    def _remove_missing_trims(self) -> None:
        """Nothing is lost with a trim's pattern or material that the target does not have."""
        for path, atlas in self._builder.json_files("atlases", ["trims/"]):
            for source in objects_in(atlas.get("sources")):
                references = references_in(path, {"sources": [source]})
                patterns = [each for each in references if each.owner is source.get("textures")]
                palettes = [each for each in references if each.owner is source.get("permutations")]
                for palette in palettes:
                    if self._is_missing(palette.path):
                        for pattern in patterns:  # the sprites that it made are gone too
                            sprite = f"{pattern.path.removesuffix('.png')}_{palette.key}.png"
                            self._removed[sprite] = self._removed[palette.path]
                for reference in reversed(patterns + palettes):  # so that indices stay valid
                    if "/trims/" in reference.path and self._is_missing(reference.path):
                        del reference.owner[reference.key]

    def _is_superseded(self, path: str) -> bool:
        """Whether it is an item's model, and the pack has the definition that the game reads."""
        return self._builder.release.at_least("1.21.4") and has_definition(self._builder, path)

    def _remove_unread(self, unread: list[str]) -> None:
        builder = self._builder
        kept: set[File] = set()
        for path in set(builder.paths()).difference(unread):
            kept.update(builder.get(path)[1])
        for path in unread:
            removal, origins = self._removed[path], builder.get(path)[1]
            step = removal.step
            is_converted = bool(origins) and origins[0] in kept
            if step.is_up or kind_of(path) not in _PICTURES_AND_SOUNDS:
                builder.remove(path)  # the others do no harm, and serve if the pack goes up again
            if is_converted or self._is_superseded(path) or not step.is_needed(removal.path):
                builder.mark_unused(origins, f"Minecraft {builder.release} has no use for it")
            elif step.is_up:
                reason = f"Minecraft stopped reading it in {step.later.name}"
                builder.lose(origins, f"{reason}, and it cannot be converted")
            else:
                reason = f"Minecraft reads it only from {step.later.name} on"
                builder.lose(origins, f"{reason}, and it cannot be converted")

    def _find_broken(self) -> dict[str, str]:
        """For each file that needs one that is missing, that one."""
        builder = self._builder
        dependants = defaultdict(list)
        causes: dict[str, str] = {}
        for path in builder.files:
            for reference in builder.references(path):
                if self._is_missing(reference.path):
                    causes.setdefault(path, reference.path)
                elif reference.key == "parent" or kind_of(path) == "blockstates":
                    dependants[reference.path].append(path)
        pending = list(causes)
        while pending:
            path = pending.pop()
            for dependant in dependants[path]:
                if dependant not in causes:
                    causes[dependant] = causes[path]
                    pending.append(dependant)
        return causes

    def _remove_broken(self, used: set[str]) -> None:
        """The game's own model or blockstate is better than one that would be drawn as missing."""
        builder = self._builder
        for path, missing in self._find_broken().items():
            name, step = missing.removeprefix(OWN_ASSETS), self._removed[missing].step
            reason = f"it needs Minecraft's {name}, which {step.end} does not have"
            if path not in used:
                builder.drop(path, f"nothing uses it, and {reason}")
                continue
            builder.lose(builder.origins[path], reason)
            if builder.release.supplies(path) and kind_of(path) in ("blockstates", "models"):
                builder.remove(path)

    def resolve(self) -> None:
        """Call it after the last step."""
        if not self._removed:
            return
        self._supply_templates()
        self._remove_missing_trims()
        gone = [path for path in self._builder.paths() if self._is_gone(path)]
        used = find_used(self._builder, frozenset(gone))
        self._remove_unread([path for path in gone if path not in used])
        self._remove_broken(used)


def remove_shaders(builder: PackBuilder, step: Step) -> None:
    """The game refuses a whole pack if one of its shaders does not fit the others."""
    if not step.changes_shaders or spans(builder.pack_metadata, step.start, step.end):
        return
    reason = f"Minecraft {step.later.name} changed its shaders, and these cannot be converted"
    for path in [path for path in builder.files if "/shaders/" in path or "/post_effect/" in path]:
        if step.start.supplies(path):
            builder.lose(builder.remove(path)[1], reason)
