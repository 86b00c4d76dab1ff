"""``craton-pack check``."""

import gc
from collections.abc import Iterator
from typing import Any

from craton import packs
from craton._bindings.progress import Bar
from craton._commands.pack.check_formats import as_annotations, as_sarif, full_message, summarise
from craton._commands.pack.common import add_base_option
from craton._commands.tool import Report, Tool
from craton.packs._check.rules import SEVERITIES
from craton.packs._report import describe_finding


def declare(tool: Tool) -> None:
    summary = "report what Minecraft would refuse, miss or ignore in a pack"
    add = tool.command("check", summary, pack="a folder, zip or jar")
    add_base_option(add)
    add("--strict", action="store_true", help="fail on warnings too")
    add("--minecraft", metavar="VERSION", help="check for this version, not those declared")
    add("--ignore", action="append", metavar="RULE", help="a rule not to report; repeatable")
    add("--config", metavar="FILE", help="the file of rules to ignore (default: craton-pack.yml)")
    tool.offer_formats(add, sarif=as_sarif, github=as_annotations)


def _lines(report: Report) -> Iterator[str]:
    for severity in reversed(SEVERITIES):  # errors last, where they are seen
        for entry in report[f"{severity}s"]:
            finding = describe_finding(entry | {"message": full_message(report, entry)})
            yield f"{severity}: {finding} [{entry['rule']}]"
    yield summarise(report)


def run(options: dict[str, Any]) -> tuple[Report, list[str]]:
    gc.disable()  # it would search the parsed files again and again, and they have no cycles
    try:
        report = packs.check(**options, progress=Bar("files", delay_seconds=0))
    finally:
        gc.enable()
    return report, list(_lines(report))


def failure_report(options: dict[str, Any], message: str) -> Report:
    """A check that could not go on has the usual keys, so that scripts need no special case."""
    report: Report = dict.fromkeys(("blockstates", "models", "textures"), 0)
    error = {"file": options["pack"], "line": None, "message": message}
    errors = [error | {"rule": "unreadable", "versions": []}]
    return report | {"versions": [], "errors": errors, "warnings": [], "notes": []}
