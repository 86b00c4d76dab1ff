"""Options and lines of output that several of ``craton-pack``'s commands have."""

from collections.abc import Iterator

from craton._commands.tool import AddOption, Report, count
from craton.packs._report import describe_finding

_FILES_SHOWN = 3


def add_base_option(add: AddOption) -> None:
    add("--base", action="append", metavar="PACK", help="a pack to lie under it; repeatable")


def describe_contents(report: Report) -> str:
    return ", ".join(count(report[f"{noun}s"], noun) for noun in ("blockstate", "model", "texture"))


def finding_lines(report: Report) -> Iterator[str]:
    for severity in ("warning", "error"):
        yield from (f"{severity}: {describe_finding(entry)}" for entry in report[f"{severity}s"])


def reason_lines(heading: str, entries: list[Report], verbose: bool) -> Iterator[str]:
    """Each entry's ``file``, grouped under its ``reason``."""
    by_reason: dict[str, list[str]] = {}
    for entry in entries:
        by_reason.setdefault(entry["reason"], []).append(entry["file"])
    for reason, files in by_reason.items():
        yield f"{heading}, because {reason}:"
        shown = files if verbose or len(files) <= _FILES_SHOWN + 1 else files[:_FILES_SHOWN]
        yield from (f"  {file}" for file in shown)
        if len(files) > len(shown):
            yield f"  ... and {len(files) - len(shown):,} more, which --verbose lists"
