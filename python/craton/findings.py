"""What is wrong with a world's resource packs."""

import warnings
from dataclasses import dataclass
from typing import Any

from craton._base.printable import printable
from craton._bindings.library import call, ffi, lib, text
from craton.errors import PackWarning

_SHOWN = 5


@dataclass(frozen=True)
class Finding:
    """One fault. It affects only the blocks that need the file."""

    is_error: bool
    """True if the file cannot be understood. Otherwise something is missing or unsupported."""
    file: str
    line: int | None
    message: str

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return printable(f"{place}: {self.message}")


def read_findings(
    owner: Any, first: int = 0, function: Any = lib.cr_world_findings
) -> list[Finding]:
    """The findings of a ``cr_world`` or a ``cr_pack`` so far, from the given one on."""
    count = ffi.new("int32_t *")
    call(function, owner, ffi.NULL, 0, count)
    if count[0] <= first:
        return []
    entries = ffi.new("cr_finding[]", count[0])
    call(function, owner, entries, count[0], count)
    return [
        Finding(bool(entry.is_error), text(entry.file), entry.line or None, text(entry.message))
        for entry in entries[first : count[0]]
    ]


def warn_of(findings: list[Finding], stacklevel: int) -> None:
    """One warning for them all, errors first."""
    findings = sorted(findings, key=lambda finding: not finding.is_error)
    lines = [str(finding) for finding in findings[:_SHOWN]]
    if len(findings) > len(lines):
        lines.append(f"... and {len(findings) - len(lines)} more, in world.pack_findings()")
    if lines:
        warnings.warn("\n".join(lines), PackWarning, stacklevel=stacklevel + 1)
