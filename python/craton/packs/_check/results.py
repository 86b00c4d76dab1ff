"""Turns the faults into a report's findings: each once, with the versions that it concerns."""

import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from craton.errors import CratonError
from craton.packs._check.checker import Checker, Fault
from craton.packs._check.config import Config
from craton.packs._check.pack import Pack, PackFile
from craton.packs._check.rules import RULES, SEVERITIES
from craton.packs._check.versions import Versions, releases_in
from craton.packs._report import Report

FINDING_LIMIT = 10_000
_LINES_PER_FILE = 50
"""Finding a line means parsing the file again."""


@dataclass(frozen=True)
class Scope:
    versions: Versions
    """Those that the report is about."""
    groups: list[Versions]
    """The pack is for at least one release in each, but it does not say which."""
    is_asked: bool = False
    is_known: bool = True
    """False if the versions are only those that the pack might be for. The report names none."""

    def names(self, versions: Versions) -> list[str]:
        return [str(each) for each in releases_in(versions if self.is_known else 0)]


def _concerned(fault: Fault, scope: Scope) -> Versions:
    """The versions in which the fault is certain."""
    relevant = scope.versions & (fault.file.used if fault.file else scope.versions)
    is_doubtful = fault.file and fault.file.is_orphan and RULES[fault.rule].severity != "error"
    certain = 0
    for group in [relevant] if is_doubtful else scope.groups:
        if not group & relevant & ~fault.versions:
            certain |= group & relevant
    return certain


def settle(checker: Checker, scope: Scope, config: Config) -> Iterator[Fault]:
    """The pack's own faults. Minecraft stops at a file's first error, but Craton may go on."""
    own = set(checker.pack.files)
    refused: dict[PackFile, Versions] = {}
    for fault in checker.faults.values():
        file = fault.file
        if (file and file not in own) or config.ignores(fault.rule, file.spelling if file else ""):
            continue
        if file and not file.used:  # no version reads it, but it is still worth repairing
            if not scope.is_asked and RULES[fault.rule].severity == "error":
                fault.versions = 0
                yield fault
            continue
        fault.versions = _concerned(fault, scope)
        if file and RULES[fault.rule].severity == "error" and fault.rule != "craton-error":
            fault.versions &= ~refused.get(file, 0)
            refused[file] = refused.get(file, 0) | fault.versions
        if fault.versions:
            yield fault


def _find_lines(pack: Pack, faults: list[Fault]) -> None:
    counts = Counter[PackFile]()
    for fault in faults:
        if fault.file and fault.steps and counts[fault.file] < _LINES_PER_FILE:
            counts[fault.file] += 1
            try:
                fault.line = pack.source.find_line(fault.file.index, fault.steps)
            except CratonError:  # it has changed since it was read
                continue


def list_faults(pack: Pack, given: str, scope: Scope, faults: list[Fault]) -> Report:
    """``errors``, ``warnings`` and ``notes``, each by file and line."""
    faults.sort(key=lambda fault: SEVERITIES.index(RULES[fault.rule].severity))
    if len(faults) > FINDING_LIMIT:
        message = f"{len(faults) - FINDING_LIMIT:,} more findings are not listed"
        faults[FINDING_LIMIT:] = [Fault("too-many-findings", None, message, 0, [])]
    _find_lines(pack, faults)
    faults.sort(
        key=lambda each: (each.file.path if each.file else "", each.line or 0, each.message)
    )

    folder = pack.source.location if pack.source.is_lone_file else given
    report: Report = {f"{severity}s": [] for severity in SEVERITIES}
    for fault in faults:
        report[f"{RULES[fault.rule].severity}s"].append(
            {
                "file": os.path.join(folder, fault.file.path) if fault.file else given,
                "line": fault.line,
                "message": fault.message,
                "rule": fault.rule,
                "versions": scope.names(fault.versions),
            }
        )
    return report
