"""Flattens a stack of packs into the files of one pack, for a range of formats."""

import itertools
import json
import re
from collections.abc import Container
from pathlib import PurePath

from craton.packs._builder import path_of
from craton.packs._catalog_files import CATALOG_FILE
from craton.packs._merge.combining import combine, json_bytes
from craton.packs._merge.conflicts import Conflicts
from craton.packs._merge.filters import FIRST_WITH_FILTERS, combine_filters, read_filter
from craton.packs._merge.inputs import Origin, Output, Pack
from craton.packs._metadata import (
    FIRST_WITH_MIN_AND_MAX,
    FIRST_WITH_OVERLAYS,
    Formats,
    Overlay,
    declare,
    pack_section,
)
from craton.packs._parsing import member
from craton.packs._source import Json, Kind

_RESERVED_FOLDERS = ("assets", "data", "credits", "pack.mcmeta", "pack.png")
_GENERATOR_SETTINGS = re.compile(r"data/[^/]+/generator\.yml")
_OWN_SECTIONS = ("pack", "overlays", "filter", "language")


def _free_name(wanted: str, taken: Container[str]) -> str:
    """A name that the game accepts for an overlay, and that is safe for any folder."""
    name = re.sub(r"[^a-z0-9_.-]+", "_", wanted.lower())[:100].strip(".") or "pack"
    numbered = (f"{name}_{number}" for number in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if each not in taken)


def _order_generator_settings(packs: list[Pack]) -> None:
    """Craton applies every pack's, and within one pack, in the order of their namespaces."""
    found = [
        (level, files, path)
        for level, pack in enumerate(packs)
        for files in pack.folders.values()
        for path in files
        if _GENERATOR_SETTINGS.fullmatch(path)
    ]
    if len({level for level, _, _ in found}) > 1:
        moved = [(level, files, path, files.pop(path)) for level, files, path in found]
        for level, files, path, file in moved:
            files[f"data/{level:0{len(str(len(packs)))}}_{path.removeprefix('data/')}"] = file


def _order_catalog_files(packs: list[Pack]) -> None:
    """Craton reads every pack's, and within one pack, in the order of their parts' names."""
    found = [
        (level, files, match)
        for level, pack in enumerate(packs)
        for files in pack.folders.values()
        for match in filter(None, map(CATALOG_FILE.fullmatch, files))
    ]
    if len({level for level, _, _ in found}) > 1:
        moved = [(level, files, match, files.pop(match[0])) for level, files, match in found]
        for level, files, match, file in moved:
            part = "_".join(filter(None, [f"{level:0{len(str(len(packs)))}}", match["part"]]))
            files[f"data/{match['namespace']}/{match['table']}/{part}.yml"] = file


def _restore_tints(packs: list[Pack]) -> None:
    """Conversion adds untinted models for coloured plants. A higher pack's grey ones need none."""
    for level, pack in enumerate(packs):
        untinted = pack.conversion["untinted"] if pack.conversion else []
        higher = [each.folders[""] for each in packs[level + 1 :]]
        replaced = [
            json.dumps(name).encode()
            for name in untinted
            if any(path_of(Kind.TEXTURE, name) in files for files in higher)
        ]
        for path, file in list(pack.folders[""].items()) if replaced else ():
            is_added = file.kind == Kind.MODEL and not pack.originals(file)
            if is_added and any(name in pack.contents[file] for name in replaced):
                del pack.folders[""][path]


class Stack:
    """``packs`` has the lowest first."""

    def __init__(self, packs: list[Pack], formats: Formats) -> None:
        self.packs, self.formats = packs, formats
        self.conflicts = Conflicts()
        self.files: dict[str, Output] = {}
        self.overlays: list[Overlay] = []
        self.losses: dict[Origin, str] = {}
        self.filters = {pack: found for pack in packs if (found := read_filter(pack))}

    def flatten(self) -> None:
        _order_generator_settings(self.packs)
        _order_catalog_files(self.packs)
        _restore_tints(self.packs)
        if self.formats.low == self.formats.high:
            self.files = self._files_at(self.formats.low)
        else:
            self.files = self._files_at(None)
            self._add_overlays()
        self._add_metadata()
        self._add_credits()

    def _files_at(self, pack_format: int | None) -> dict[str, Output]:
        """What the game finds in the stack at this format, or with None, without overlays."""
        found: dict[str, list[Origin]] = {}
        for pack in self.packs:
            if pack in self.filters and self.formats.high >= FIRST_WITH_FILTERS:
                for path in list(filter(self.filters[pack].hides_file, found)):
                    for origin in found.pop(path):
                        origin.leave_out("a higher pack's filter hides it")
            view = pack.view(pack_format)
            for path, file in view.items():
                found.setdefault(path, []).insert(0, Origin(pack, file))
                if f"{path}.mcmeta" not in view:
                    for origin in found.pop(f"{path}.mcmeta", ()):
                        origin.leave_out("a higher pack overrides its texture")
        number = self.formats.low if pack_format is None else pack_format
        release = Formats(number, number).releases()[-1]
        outputs = {
            path: combine(path, each, release, self.conflicts) for path, each in found.items()
        }
        return {path: output for path, output in outputs.items() if output}

    def _clipped(self, formats: Formats) -> Formats | None:
        low = max(formats.low, self.formats.low, FIRST_WITH_OVERLAYS)
        high = min(formats.high, self.formats.high)
        return Formats(low, high) if low <= high else None

    def _spans(self) -> list[Formats]:
        """The ranges within which the same overlays apply, without those in which none does."""
        declared = (overlay.formats for pack in self.packs for overlay in pack.overlays)
        ranges = list(filter(None, map(self._clipped, declared)))
        starts = sorted({each.low for each in ranges} | {each.high + 1 for each in ranges})
        spans = (Formats(start, end - 1) for start, end in itertools.pairwise(starts))
        return [span for span in spans if any(span.low in each for each in ranges)]

    def _add_overlays(self) -> None:
        """Keep the overlays' files that win somewhere, and then correct each span that needs it.

        In one pack every overlay is above every other file, which is not so in a stack.
        """
        wanted = {span: self._files_at(span.low) for span in self._spans()}
        winners = {output.origins for files in wanted.values() for output in files.values()}
        base = dict(self.files)
        kept: list[tuple[Formats, dict[str, Output]]] = []
        for pack in self.packs:
            for overlay in pack.overlays:
                files = {
                    path: Output(pack.contents[file], (Origin(pack, file),))
                    for path, file in pack.folders.get(overlay.directory, {}).items()
                    if (Origin(pack, file),) in winners
                }
                if files and (formats := self._clipped(overlay.formats)):
                    self._add_overlay(overlay.directory, formats, files)
                    kept.append((formats, files))
        for span, right in wanted.items():
            shown = dict(base)
            for formats, files in kept:
                shown |= files if span.low in formats else {}
            # An overlay cannot remove a file, but an empty .mcmeta does what none does.
            right = {path: Output(b"{}\n") for path in shown if path.endswith(".mcmeta")} | right
            corrections = {
                path: output
                for path, output in right.items()
                if path not in shown or shown[path].contents != output.contents
            }
            if corrections:
                self._add_overlay(f"merged_{span.low}_{span.high}", span, corrections)

    def _add_overlay(self, name: str, formats: Formats, files: dict[str, Output]) -> None:
        taken = {*_RESERVED_FOLDERS, *(overlay.directory for overlay in self.overlays)}
        directory = _free_name(name, taken)
        self.overlays.append(Overlay(directory, formats))
        self.files |= {f"{directory}/{path}": output for path, output in files.items()}

    def _languages(self) -> Json:
        """Unlike a file, a language is defined by the lowest pack that has it."""
        tables = [(pack, member(pack.metadata, "language", dict)) for pack in self.packs]
        return self.conflicts.first_wins("pack.mcmeta", tables, "language/")

    def _add_metadata(self) -> None:
        highest_first = self.packs[::-1]
        others = [
            (pack, {key: item for key, item in pack.metadata.items() if key not in _OWN_SECTIONS})
            for pack in highest_first
        ]
        section: Json = {"description": ""}
        for pack in self.packs:
            section |= pack_section(pack.metadata)
        metadata = {"pack": section} | self.conflicts.first_wins("pack.mcmeta", others)
        if languages := self._languages():
            metadata["language"] = languages
        entries, narrowed = combine_filters(self.filters)
        if entries:
            metadata["filter"] = {"block": entries}
        origins = tuple(Origin(p, p.metadata_file) for p in highest_first if p.metadata_file)
        reason = "its filter cannot be joined with another's, and would hide no files of mods"
        self.losses = {origin: reason for origin in origins if origin.pack in narrowed}
        main = self.formats.low
        if self.formats.high >= FIRST_WITH_MIN_AND_MAX:  # these versions refuse a lower pack_format
            main = max(main, FIRST_WITH_OVERLAYS - 1)
        contents = json_bytes(declare(metadata, self.formats, self.overlays, main))
        self.files["pack.mcmeta"] = Output(contents, origins)

    def _add_credits(self) -> None:
        """Each pack's go in a folder of their own. Descriptions often name the authors too."""
        written = {origin for output in self.files.values() for origin in output.origins}
        names: list[str] = ["readme.txt"]
        lines = ["This pack was merged from these, and the later ones override the earlier."]
        for pack in self.packs:
            names.append(_free_name(re.sub(r"\.(zip|jar)$", "", PurePath(pack.path).name), names))
            description = pack_section(pack.metadata).get("description", "")
            lines.append(f"{names[-1]}: {json.dumps(description, ensure_ascii=False)}")
            for path, file in pack.credits.items():
                origin = Origin(pack, file)
                output = Output(origin.contents, (origin,))
                if path == "pack.png":
                    origin.leave_out("a higher pack overrides it")
                    self.files[path] = output
                elif origin not in written:
                    self.files[f"credits/{names[-1]}/{path}"] = output
        text = "".join(f"{line}\n" for line in lines)
        self.files["credits/README.txt"] = Output(text.encode(errors="backslashreplace"))
