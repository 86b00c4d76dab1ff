"""``craton-pack check``."""

from typing import Any

from craton import packs
from craton._bindings.progress import Bar
from craton._commands.pack.common import add_base_option, describe_contents, finding_lines
from craton._commands.tool import Report, Tool, count


def declare(tool: Tool) -> None:
    summary = "report each fault and unsupported feature"
    add = tool.command("check", summary, pack="a folder, zip or jar")
    add_base_option(add)
    add("--strict", action="store_true", help="fail on warnings too")


def run(options: dict[str, Any]) -> tuple[Report, list[str]]:
    report = packs.check(**options, progress=Bar("files", delay_seconds=0))
    faults = ", ".join(count(len(report[f"{noun}s"]), noun) for noun in ("error", "warning"))
    return report, [*finding_lines(report), f"{describe_contents(report)}: {faults}"]


def failure_report(options: dict[str, Any], message: str) -> Report:
    """A check that could not go on has the usual keys, so that scripts need no special case."""
    report: Report = dict.fromkeys(("blockstates", "models", "textures"), 0)
    error = {"file": options["pack"], "line": None, "message": message}
    return report | {"errors": [error], "warnings": []}
