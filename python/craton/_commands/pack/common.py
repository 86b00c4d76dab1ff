"""Options and lines of output that several of ``craton-pack``'s commands have."""

from collections.abc import Iterator

from craton._commands.tool import AddOption, Report, count
from craton.packs._report import describe_finding

_FILES_SHOWN = 3


def add_base_option(add: AddOption) -> None:
    add("--base", action="append", metavar="PACK", help="a pack to lie under it; repeatable")


def describe_contents(report: Report) -> str:
    return ", ".join(count(report[f"{noun}s"], noun) for noun in ("blockstate", "model", "texture"))


def describe_saving(optimized: Report) -> str:
    before, after = optimized["bytes_before"], optimized["bytes_after"]
    return (
        f"Optimized {count(optimized['files'], 'file')}: {before:,} bytes became {after:,}, "
        f"which saves {(before - after) / before:.1%}"
    )


def finding_lines(report: Report) -> Iterator[str]:
    for severity in ("warning", "error"):
        yield from (f"{severity}: {describe_finding(entry)}" for entry in report[f"{severity}s"])


def _reason_lines(heading: str, entries: list[Report], verbose: bool) -> Iterator[str]:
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


def left_out_lines(report: Report, verbose: bool) -> Iterator[str]:
    """The files that were not used, and then those that were lost."""
    lost = {entry["file"] for entry in report["lost"]}
    unused = [entry for entry in report["unused"] if entry["file"] not in lost]
    yield from _reason_lines("Not used", unused, verbose)
    yield from _reason_lines("Lost", report["lost"], verbose)
