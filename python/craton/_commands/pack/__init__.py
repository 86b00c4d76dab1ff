"""The ``craton-pack`` command: arguments in, and a report out. Each command has a module."""

from collections.abc import Iterable, Sequence
from typing import Any

from craton._commands.pack import check, convert, merge, preview
from craton._commands.tool import Report, Tool

_COMMANDS = {"check": check, "convert": convert, "merge": merge, "preview": preview}


class _PackTool(Tool):
    def run(self, name: str, options: dict[str, Any]) -> tuple[Report, Iterable[str], bool]:
        report, lines = _COMMANDS[name].run(options)
        return report, lines, report.get("ok", True)

    def explain(self, name: str, options: dict[str, Any], error: Exception) -> tuple[Report, str]:
        report, message = super().explain(name, options, error)
        if name == "check":
            report |= check.failure_report(options, message)
        return report, message


def main(arguments: Sequence[str] | None = None) -> int:
    tool = _PackTool("craton-pack", "Check, convert, merge and preview resource packs.")
    for command in _COMMANDS.values():
        command.declare(tool)
    return tool.main(arguments)
