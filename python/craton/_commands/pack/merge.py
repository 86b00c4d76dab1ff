"""``craton-pack merge``."""

from collections.abc import Iterator
from typing import Any

from craton import packs
from craton._bindings.progress import Bar
from craton._commands.pack.common import describe_saving, finding_lines, left_out_lines
from craton._commands.tool import Report, Tool, count

_CONFLICTS_SHOWN = 5


def declare(tool: Tool) -> None:
    add = tool.command("merge", "write one pack that does what a stack of packs does")
    add("packs", nargs="+", metavar="PACK", help="the packs, of which later ones win")
    add("target", metavar="TARGET", help="a folder, or a name that ends in .zip")
    add("--minecraft", metavar="VERSION", help="the version to write for, such as 1.16.5 or latest")
    add("--optimize", action="store_true", help="shrink PNG and JSON files without loss")
    add("--force", action="store_true", help="replace a target that is a pack")
    add("--lossy", action="store_true", help="go on without what is broken or cannot be converted")
    add("--verbose", action="store_true", help="list every conflict and unused file")


def _conflict_lines(conflicts: list[Report], verbose: bool) -> Iterator[str]:
    by_outcome: dict[str, list[str]] = {}
    for conflict in conflicts:
        key = "" if conflict["key"] is None else f": {conflict['key']}"
        for loser in conflict["losers"]:
            outcome = f"{conflict['winner']} wins over {loser}:"
            by_outcome.setdefault(outcome, []).append(f"  {conflict['path']}{key}")
    for outcome, lines in by_outcome.items():
        shown = lines if verbose else lines[:_CONFLICTS_SHOWN]
        yield from (outcome, *shown)
        if len(lines) > len(shown):
            yield f"  ... and {len(lines) - len(shown):,} more, which --verbose lists"


def _lines(report: Report, verbose: bool) -> Iterator[str]:
    yield from finding_lines(report)
    yield from left_out_lines(report, verbose)
    yield from _conflict_lines(report["conflicts"], verbose)
    if report["converted"]:
        yield f"Converted first: {', '.join(report['converted'])}"
    if "optimized" in report:
        yield describe_saving(report["optimized"])
    yield (
        f"Wrote {report['target']} from {count(len(report['packs']), 'pack')}, "
        f"for Minecraft {report['minecraft']}: {count(len(report['written']), 'file')}, "
        f"{count(len(report['conflicts']), 'conflict')}"
    )


def run(options: dict[str, Any]) -> tuple[Report, list[str]]:
    verbose = options.pop("verbose", False)
    report = packs.merge(**options, progress=Bar("files", delay_seconds=0))
    return report, list(_lines(report, verbose))
