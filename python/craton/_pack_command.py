"""The ``craton-pack`` command: arguments in, and a report out."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence

import craton
from craton import packs
from craton._progress import Bar
from craton.packs._report import Report, describe_finding

_FAULT, _USAGE, _INTERRUPTED = 1, 2, 130
_FILES_SHOWN = 3
_KINDS = {
    "java": "a Java pack",
    "java-before-1.13": "a Java pack from before 1.13",
    "terrain": "a terrain.png atlas",
    "luanti": "a Luanti texture pack",
    "mccpp": "MC-CPP's block file",
}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="craton-pack", description="Check, convert and preview asset packs."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {craton.__version__}")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, summary: str, **paths: str) -> Callable[..., object]:
        subparser = commands.add_parser(
            name, help=summary, description=summary, argument_default=argparse.SUPPRESS
        )
        for path, meaning in paths.items():
            subparser.add_argument(path, metavar=path.upper(), help=meaning)
        subparser.add_argument("--json", action="store_true", help="print the report as JSON")
        return subparser.add_argument

    def stacking(add: Callable[..., object]) -> None:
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
    add("--force", action="store_true", help="replace an existing target")
    add("--lossy", action="store_true", help="go on without the files that are broken")
    add("--verbose", action="store_true", help="list every unused file, as --json does")

    summary = "draw a labelled sheet of the pack's blocks"
    stacking(command("preview", summary, pack="a folder, zip or jar", out="the PNG to write"))
    return parser


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _contents(report: Report) -> str:
    return ", ".join(
        _count(report[f"{noun}s"], noun) for noun in ("blockstate", "model", "texture")
    )


def _check_lines(report: Report, _verbose: bool) -> Iterator[str]:
    faults = ", ".join(_count(len(report[f"{noun}s"]), noun) for noun in ("error", "warning"))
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
    yield f"Drew {_count(len(report['blocks']), 'block')} in {report['out']}"


_COMMANDS: dict[str, tuple[Callable[..., Report], Callable[[Report, bool], Iterator[str]]]] = {
    "check": (packs.check, _check_lines),
    "convert": (packs.convert, _convert_lines),
    "preview": (packs.preview, _preview_lines),
}


def _as_text(report: Report, lines: Iterator[str]) -> str:
    findings = [
        f"{severity}: {describe_finding(entry)}"
        for severity in ("warning", "error")
        for entry in report[f"{severity}s"]
    ]
    return "\n".join([*findings, *lines])


def _print(text: str) -> None:
    encoding = sys.stdout.encoding or "utf-8"
    try:
        print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
    except BrokenPipeError:  # `head` has seen enough, and Python must not flush again at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _complain(message: object) -> None:
    start = "\r\x1b[K" if sys.stderr.isatty() else ""
    for line in str(message).splitlines():
        print(f"{start}craton-pack: {line}", file=sys.stderr)


def _failure(name: str, options: Report, error: Exception) -> Report:
    """A check's report keeps its shape, so that a script needs to know only the one."""
    report: Report = {"ok": False, "error": str(error)}
    if name == "check":
        finding = {"file": options["pack"], "line": None, "message": str(error)}
        report |= {
            "blockstates": 0,
            "models": 0,
            "textures": 0,
            "errors": [finding],
            "warnings": [],
        }
    return report


def main(arguments: Sequence[str] | None = None) -> int:
    options = vars(_parser().parse_args(arguments))
    name, as_json, verbose = (
        options.pop("command"),
        options.pop("json"),
        options.pop("verbose", False),
    )
    run, describe = _COMMANDS[name]
    options["progress"] = Bar("blocks" if name == "preview" else "files", patience_seconds=0)
    try:
        report = run(**options)
    except (craton.CratonError, ImportError, MemoryError, OSError, ValueError) as error:
        _complain(error)
        if as_json:
            print(json.dumps(_failure(name, options, error)))
        return _USAGE if isinstance(error, ValueError) else _FAULT
    except KeyboardInterrupt:
        _complain("stopped")
        return _INTERRUPTED
    _print(json.dumps(report, indent=2) if as_json else _as_text(report, describe(report, verbose)))
    return 0 if report.get("ok", True) else _FAULT


if __name__ == "__main__":
    sys.exit(main())
