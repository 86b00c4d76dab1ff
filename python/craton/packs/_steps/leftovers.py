"""Deals with what no step converted: files that the target does not read, and references to files
that it does not supply. Neither may pass in silence."""

from collections import defaultdict
from dataclasses import dataclass

from craton.packs._builder import PackBuilder, with_namespaces
from craton.packs._minecraft import OWN_ASSETS
from craton.packs._references import MODEL, kind_of, name_for, references_in
from craton.packs._source import File, Kind
from craton.packs._steps import optifine
from craton.packs._steps.renames import Renamer
from craton.packs._steps.tables import Step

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

    def _list_references(self) -> dict[str, list[str]]:
        return {
            path: [reference.path for reference in references_in(path, contents)]
            for path, contents in self._builder.files.items()
        }

    def _supply_templates(self, references: dict[str, list[str]]) -> None:
        """Craton's own pack has the standard parent models, which can stand in for Minecraft's."""
        builder = self._builder
        pending = [path for paths in references.values() for path in paths]
        while pending:
            path = pending.pop()
            if kind_of(path) != "models" or not self._is_missing(path):
                continue
            file = builder.base.resources[Kind.MODEL].get(name_for(path, MODEL))
            model = with_namespaces(builder.base.read_json(file)) if file else {}
            named = references_in(path, model)
            textures = [reference.path for reference in named if reference.form != MODEL]
            is_a_template = "template" in path or not textures
            if model and is_a_template and all(map(builder.release.supplies, textures)):
                builder.add(path, model)
                references[path] = [reference.path for reference in named]
                pending += references[path]

    def _is_read(self, path: str) -> bool:
        """Whether the game looks for this file by itself."""
        if self._builder.release.supplies(path) or kind_of(path) not in (
            "models",
            *_PICTURES_AND_SOUNDS,
        ):
            return not self._is_gone(path)
        is_a_mods_item = not path.startswith(OWN_ASSETS) and "/models/item/" in path
        return is_a_mods_item and not self._builder.release.at_least("1.21.4")

    def _find_used(self, references: dict[str, list[str]]) -> set[str]:
        pending = [path for path in self._builder.paths() if self._is_read(path)]
        pending += optifine.named_paths(self._builder)
        used = set()
        while pending:
            path = pending.pop()
            if path not in used:
                used.add(path)
                pending += references.get(path, ())
        return used

    def _remove_unread(self, used: set[str]) -> None:
        builder = self._builder
        unread = [path for path in builder.paths() if self._is_gone(path) and path not in used]
        kept: set[File] = set()
        for path in set(builder.paths()).difference(unread) if unread else ():
            kept.update(builder.get(path)[1])
        for path in unread:
            removal, origins = self._removed[path], builder.get(path)[1]
            step, is_converted = removal.step, bool(origins) and origins[0] in kept
            if step.is_up or kind_of(path) not in _PICTURES_AND_SOUNDS:
                builder.remove(path)  # the others do no harm, and serve if the pack goes up again
            if is_converted or not step.is_needed(removal.path):
                builder.mark_unused(origins, f"Minecraft {builder.release} has no use for it")
            else:
                change = "no longer reads it" if step.is_up else "does not read it yet"
                builder.lose(origins, f"Minecraft {step.end} {change}, and it has no counterpart")

    def _remove_broken(self, references: dict[str, list[str]], used: set[str]) -> None:
        """The game's own model or blockstate is better than one that would be drawn as missing."""
        builder = self._builder
        dependants = defaultdict(list)
        causes: dict[str, str] = {}
        for path, contents in builder.files.items():
            for target in references[path]:
                is_parent = isinstance(contents, dict) and contents.get("parent") == name_for(
                    target, MODEL
                )
                if self._is_missing(target):
                    causes.setdefault(path, target)
                elif is_parent or kind_of(path) == "blockstates":
                    dependants[target].append(path)
        pending = list(causes)
        while pending:
            path = pending.pop()
            fresh = [each for each in dict.fromkeys(dependants[path]) if each not in causes]
            causes |= dict.fromkeys(fresh, causes[path])
            pending += fresh
        for path, missing in causes.items():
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
        references = self._list_references()
        self._supply_templates(references)
        used = self._find_used(references)
        self._remove_unread(used)
        self._remove_broken(references, used)


def remove_shaders(builder: PackBuilder, step: Step) -> None:
    """The game refuses a whole pack if one of its shaders does not fit the others."""
    for path in list(builder.files) if step.changes_shaders else ():
        if kind_of(path) in ("shaders", "post_effect") and step.start.supplies(path):
            reason = (
                f"Minecraft {step.later.name} changed its shaders, and these cannot be converted"
            )
            builder.lose(builder.remove(path)[1], reason)
