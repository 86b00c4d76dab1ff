"""One of the packs that are merged: its files by overlay, and what became of each."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from craton.errors import CratonError
from craton.findings import Finding
from craton.packs._builder import PackBuilder
from craton.packs._catalog_files import CATALOG_FILE
from craton.packs._credits import copy_credits
from craton.packs._metadata import FIRST_WITH_OVERLAYS, declared_formats, declared_overlays
from craton.packs._report import Report, as_finding, list_findings
from craton.packs._source import File, Json, Source

_FIRST_IN_LOWER_CASE = 3
# What Minecraft or Craton reads from a resource pack.
_MERGED = re.compile(
    rf"assets/.+|data/[^/]+/(generator|block/.+)\.yml|{CATALOG_FILE.pattern}", re.DOTALL
)


class Pack:
    """``source`` is the pack at ``path``, or if it has been converted, the result of that."""

    def __init__(self, path: str, source: Source, conversion: Report | None = None) -> None:
        self.path, self.source, self.conversion = path, source, conversion
        self.errors: set[Finding] = set()
        self.unused_reasons: dict[File, str] = {}
        self.folders: dict[str, dict[str, File]] = {"": {}}
        """The files by overlay, with "" for none, and then by their paths from ``assets/`` on."""
        self.credits: dict[str, File] = {}
        self.contents: dict[File, bytes] = {}
        self._parsed: dict[File, Json | None] = {}
        self.metadata_file = next((f for f in source.files if f.key == "pack.mcmeta"), None)
        self.metadata = (self.metadata_file and self.read_json(self.metadata_file)) or {}
        self.formats = declared_formats(self.metadata)
        self.overlays = [
            replace(overlay, directory=overlay.directory.lower())
            for overlay in declared_overlays(self.metadata)
        ]

    def _place(self, file: File) -> tuple[str, str]:
        """Its overlay and its path. The engine's key omits the overlays that the engine uses."""
        steps = [step for step in file.path.replace("\\", "/").split("/") if step not in ("", ".")]
        steps = steps[-(file.key.count("/") + 1 + bool(file.overlay)) :]
        is_in_overlay = any(steps[0].lower() == overlay.directory for overlay in self.overlays)
        overlay = steps.pop(0).lower() if is_in_overlay and len(steps) > 1 else ""
        keeps_case = self.formats and self.formats.high < _FIRST_IN_LOWER_CASE
        return overlay, "/".join(steps) if keeps_case else "/".join(steps).lower()

    def read_files(self, on_read: Callable[[int], None]) -> None:
        for done, file in enumerate(self.source.files):
            on_read(done)
            overlay, path = self._place(file) if file.key else ("", "")
            if not _MERGED.fullmatch(path):
                if "/assets/" in file.key:
                    self.leave_out(file, "it is in a folder that pack.mcmeta does not list")
            elif path in self.folders.setdefault(overlay, {}):
                self.leave_out(file, "another file of its pack has the same name")
            else:
                with self._reading(file):
                    self.contents[file] = self.source.read(file)
                    self.folders[overlay][path] = file
        self._read_credits()

    def _read_credits(self) -> None:
        builder = PackBuilder(self.source, self.source, lambda done: None)
        copy_credits(builder, "java", icon_path="pack.png")
        self.errors.update(builder.findings)
        for path, contents in builder.files.items():
            assert isinstance(contents, bytes)
            self.credits[path] = builder.origins[path][0]
            self.contents[self.credits[path]] = contents

    def view(self, pack_format: int | None) -> dict[str, File]:
        """The files that a game of this format finds, or with None, those in no overlay."""
        files = dict(self.folders[""])
        if pack_format is not None and pack_format >= FIRST_WITH_OVERLAYS:
            for overlay in self.overlays:
                if pack_format in overlay.formats:
                    files |= self.folders.get(overlay.directory, {})
        return files

    def read_json(self, file: File) -> Json | None:
        """None if it is broken."""
        if file not in self._parsed:
            self._parsed[file] = None
            with self._reading(file):
                self._parsed[file] = self.source.read_json(file)
        return self._parsed[file]

    @contextmanager
    def _reading(self, file: File) -> Iterator[None]:
        try:
            yield
        except CratonError as error:
            finding = as_finding(error, f"{self.source.place}/{file.path}")
            self.reject(file, finding.message, finding.line)

    def reject(self, file: File, message: str, line: int | None = None) -> None:
        """Record an error, which stops the merge unless it is lossy."""
        self.unused_reasons[file] = "it cannot be understood"
        if self.conversion:  # the line is one of the converted file's
            self.errors.add(Finding(True, (self.originals(file) or [self.path])[0], None, message))
        else:
            self.errors.add(Finding(True, f"{self.source.place}/{file.path}", line, message))

    def leave_out(self, file: File, reason: str) -> None:
        """The first reason wins, and is ignored if the file is used after all."""
        self.unused_reasons.setdefault(file, reason)

    def originals(self, file: File) -> list[str]:
        """The user's files that it came from."""
        paths = [self.source.files[file.original].path]
        if self.conversion:
            paths = self.conversion["combined"].get(file.path) or [
                self.conversion["written"][file.path]
            ]
        return [os.path.join(self.path, path) for path in paths if path]

    def findings(self) -> Report:
        if not self.conversion:
            return list_findings({*self.source.findings(), *self.errors}, self.path)
        own = list_findings(self.errors, self.path)
        return {key: self.conversion[key] + entries for key, entries in own.items()}

    def from_conversion(self, key: str) -> dict[str, str]:
        """The ``lost`` or the ``unused`` files, with their reasons."""
        entries = self.conversion[key] if self.conversion else []
        return {os.path.join(self.path, entry["file"]): entry["reason"] for entry in entries}

    def unused(self, used: set[File]) -> dict[str, str]:
        hidden = (os.path.join(self.path, path) for path in self.source.hidden_paths())
        reasons = dict.fromkeys(hidden, "it is hidden") | self.from_conversion("unused")
        written = {path for file in used for path in self.originals(file)}
        for overlay, files in self.folders.items():
            for file in files.values() if overlay else ():
                self.leave_out(file, "it is in an overlay for other versions")
        for file in self.source.files:
            reason = self.unused_reasons.get(file, "it is no part of a resource pack")
            for rank, path in enumerate(self.originals(file)):
                if path not in written and (rank == 0 or path not in reasons):
                    reasons[path] = reason
        return dict(sorted(reasons.items()))


@dataclass(frozen=True)
class Origin:
    pack: Pack
    file: File

    @property
    def contents(self) -> bytes:
        return self.pack.contents[self.file]

    def leave_out(self, reason: str) -> None:
        self.pack.leave_out(self.file, reason)


@dataclass(frozen=True)
class Output:
    """A file of the merged pack."""

    contents: bytes
    origins: tuple[Origin, ...] = ()
    """The highest pack's first."""
