"""The ``craton-pack`` command: arguments in, and a report out."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from craton import packs
from craton._bindings.progress import Bar
from craton._commands.tool import AddOption, Report, Tool, count
from craton.packs._report import describe_finding

_FILES_SHOWN = 3
_KINDS = {
    "java": "a Java pack",
    "java-before-1.13": "a Java pack from before 1.13",
    "terrain": "a terrain.png atlas",
    "luanti": "a Luanti texture pack",
    "mccpp": "MC-CPP's block file",
}


def _declare(command: Callable[..., AddOption]) -> None:
    def stacking(add: AddOption) -> None:
        add("--base", action="append", metavar="PACK", help="a pack to lie under it; repeatable")

    add = command("check", "report each fault and unsupported feature", pack="a folder, zip or jar")
    stacking(add)
    add("--strict", action="store_true", help="fail on warnings too")

    add = command(
        "convert",
        "write a standard Minecraft pack with today's names",
        source="a Java pack or mod, a Luanti pack, a terrain.png or a blocks.mccpp",
        target="a folder, or a name that ends in .zip",
    )
    add("--resolution", type=int, metavar="N", help="scale to N pixels along a block's side")
    add("--force", action="store_true", help="replace a target that is a pack")
    add("--lossy", action="store_true", help="go on without the files that are broken")
    add("--verbose", action="store_true", help="list every unused file, as --json does")

    summary = "draw a labelled sheet of the pack's blocks"
    stacking(command("preview", summary, pack="a folder, zip or jar", out="the PNG to write"))


def _contents(report: Report) -> str:
    return ", ".join(count(report[f"{noun}s"], noun) for noun in ("blockstate", "model", "texture"))


def _check_lines(report: Report, _verbose: bool) -> Iterator[str]:
    faults = ", ".join(count(len(report[f"{noun}s"]), noun) for noun in ("error", "warning"))
    yield f"{_contents(report)}: {faults}"


def _unused_lines(unused: list[Report], verbose: bool) -> Iterator[str]:
    by_reason: dict[str, list[str]] = {}
    for entry in unused:
        by_reason.setdefault(entry["reason"], []).append(entry["file"])
    for reason, files in by_reason.items():
        yield f"Not used, because {reason}:"
        shown = files if verbose or len(files) <= _FILES_SHOWN + 1 else files[:_FILES_SHOWN]
        yield from (f"  {file}" for file in shown)
        if len(files) > len(shown):
            yield f"  ... and {len(files) - len(shown):,} more, which --verbose lists"


def _convert_lines(report: Report, verbose: bool) -> Iterator[str]:
    yield from _unused_lines(report["unused"], verbose)
    if report.get("unused_tiles"):
        yield f"Tiles not used: {', '.join(map(str, report['unused_tiles']))}"
    if report["untinted"]:
        names = ", ".join(name.rpartition("/")[2] for name in report["untinted"])
        yield f"Coloured already, so not tinted: {names}"
    layout = f" in the {report['layout']} layout" if "layout" in report else ""
    yield f"Wrote {report['target']} from {_KINDS[report['kind']]}{layout}: {_contents(report)}"
    coverage = "It covers {textures:,} of the base pack's {base_textures:,} textures ({percent}%)"
    yield coverage.format(**report["coverage"])


def _preview_lines(report: Report, _verbose: bool) -> Iterator[str]:
    yield f"Drew {count(len(report['blocks']), 'block')} in {report['out']}"


_COMMANDS: dict[str, tuple[Callable[..., Report], Callable[[Report, bool], Iterator[str]]]] = {
    "check": (packs.check, _check_lines),
    "convert": (packs.convert, _convert_lines),
    "preview": (packs.preview, _preview_lines),
}


def _finding_lines(report: Report) -> Iterator[str]:
    for severity in ("warning", "error"):
        yield from (f"{severity}: {describe_finding(entry)}" for entry in report[f"{severity}s"])


class _PackTool(Tool):
    def run(self, name: str, options: dict[str, Any]) -> tuple[Report, Iterable[str], bool]:
        (work, describe), verbose = _COMMANDS[name], options.pop("verbose", False)
        bar = Bar("blocks" if name == "preview" else "files", delay_seconds=0)
        report = work(**options, progress=bar)
        return report, [*_finding_lines(report), *describe(report, verbose)], report.get("ok", True)

    def explain(self, name: str, options: dict[str, Any], error: Exception) -> tuple[Report, str]:
        """A failed check's report has the usual keys, so that scripts need no special case."""
        report, message = super().explain(name, options, error)
        if name == "check":
            report |= dict.fromkeys(("blockstates", "models", "textures"), 0)
            report["errors"] = [{"file": options["pack"], "line": None, "message": message}]
            report["warnings"] = []
        return report, message


def main(arguments: Sequence[str] | None = None) -> int:
    tool = _PackTool("craton-pack", "Check, convert and preview asset packs.")
    _declare(tool.command)
    return tool.main(arguments)


if __name__ == "__main__":
    sys.exit(main())
