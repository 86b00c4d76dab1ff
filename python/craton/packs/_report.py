"""Findings, as reports list them."""

import os
import re
from collections.abc import Iterable
from typing import Any

from craton._base.files import PathLike
from craton._base.printable import printable
from craton.errors import CratonError, DamagedError, UnsupportedError
from craton.findings import Finding

Report = dict[str, Any]

_FAULTS_SHOWN = 10


def as_finding(error: Exception, file: str) -> Finding:
    """The engine's messages may start with the file, and a line."""
    found = re.match(rf"(?:{re.escape(file)}(?::(\d+))?: )?(.*)", str(error), re.DOTALL)
    assert found
    return Finding(True, file, int(found[1]) if found[1] else None, found[2])


def path_within(finding: Finding, pack: PathLike) -> str | None:
    """Its file, as a path that starts the way the pack's was given. None if it lies elsewhere."""
    given = os.fspath(pack)
    absolute = os.fsencode(os.path.join(os.getcwd(), given)).decode(errors="replace")
    if finding.file == absolute:
        return given
    if finding.file.startswith(f"{absolute}/"):
        return os.path.join(given, finding.file[len(absolute) + 1 :])
    return None


def list_findings(findings: Iterable[Finding], pack: PathLike) -> Report:
    """``errors`` and ``warnings``, each by file and line."""
    report: Report = {"errors": [], "warnings": []}
    for finding in sorted(
        findings, key=lambda finding: (finding.file, finding.line or 0, finding.message)
    ):
        file = path_within(finding, pack) or finding.file
        entry = {"file": file, "line": finding.line, "message": finding.message}
        report["errors" if finding.is_error else "warnings"].append(entry)
    return report


def describe_finding(entry: Report) -> str:
    return str(Finding(False, entry["file"], entry["line"], entry["message"]))


def refusal(errors: list[Report], lost: list[Report], pack: str, action: str) -> CratonError:
    """The error for broken files, and for those that cannot be converted or merged."""
    lines = [describe_finding(error) for error in errors]
    lines += [printable(f"{entry['file']}: {entry['reason']}") for entry in lost]
    if len(lines) > _FAULTS_SHOWN:
        lines[_FAULTS_SHOWN:] = [f"... and {len(lines) - _FAULTS_SHOWN} more"]
    what = "is broken" if errors else f"cannot be {action}"
    lines.append(f"{pack}: nothing was written; --lossy goes on without what {what}")
    return (DamagedError if errors else UnsupportedError)("\n".join(lines))
