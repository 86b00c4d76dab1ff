"""The ``craton-pack`` command: arguments in, and a report out. Each command has a module."""

import sys
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Any

from craton._commands.pack import check
from craton._commands.tool import Report, Tool

_COMMANDS = ("check", "convert", "merge", "preview")


class _PackTool(Tool):
    def run(self, name: str, options: dict[str, Any]) -> tuple[Report, Iterable[str], bool]:
        report, lines = import_module(f"{__name__}.{name}").run(options)
        return report, lines, report.get("ok", True)

    def explain(self, name: str, options: dict[str, Any], error: Exception) -> tuple[Report, str]:
        report, message = super().explain(name, options, error)
        if name == "check":
            report |= check.failure_report(options, message)
        return report, message


def main(arguments: Sequence[str] | None = None) -> int:
    tool = _PackTool("craton-pack", "Check, convert, merge and preview resource packs.")
    arguments = sys.argv[1:] if arguments is None else arguments
    # The converter takes as long to import as a small pack takes to check.
    named = [name for name in _COMMANDS if name in arguments[:1]]
    for name in named or _COMMANDS:
        import_module(f"{__name__}.{name}").declare(tool)
    return tool.main(arguments)
