"""The ``craton-world`` command: arguments in, and a report out."""

import argparse
import json
import sys
import warnings
from collections.abc import Callable, Iterator, Sequence

import craton
from craton import worlds
from craton._progress import Bar
from craton.worlds import Report

_FAULT, _USAGE, _INTERRUPTED = 1, 2, 130
_MENDINGS = {
    "restored": "restored from the newest sound copy, which may lack later changes",
    "removed": "removed, since there is no sound copy",
}


def _bounds(*counts: int) -> Callable[[str], tuple[int, ...]]:
    def box(text: str) -> tuple[int, ...]:
        numbers = tuple(int(word) for word in text.split(","))
        if len(numbers) not in counts:
            raise argparse.ArgumentTypeError(f"it takes {' or '.join(map(str, counts))} numbers")
        return numbers

    return box


def _with_box_joined(arguments: Sequence[str]) -> list[str]:
    """argparse would take a box that starts with a minus for an option."""
    joined: list[str] = []
    for word in arguments:
        joined += [f"{joined.pop()}={word}" if joined[-1:] == ["--box"] else word]
    return joined


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="craton-world", description="Inspect, mend, convert, generate, map and export worlds."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {craton.__version__}")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, summary: str, *folders: str) -> Callable[..., object]:
        subparser = commands.add_parser(
            name, help=summary, description=summary, argument_default=argparse.SUPPRESS
        )
        for folder in folders:
            subparser.add_argument(folder, metavar=folder.upper())
        subparser.add_argument("--json", action="store_true", help="print the report as JSON")
        return subparser.add_argument

    def reading(add: Callable[..., object]) -> None:
        add("--dimension", help="overworld, nether, end or namespace:name")
        add("--id-table", choices=["auto", "minecraft", "mccpp"], help="for Alpha worlds")

    reading(command("info", "describe a world", "world"))

    add = command("check", "read every chunk, and report damage", "world")
    add("--repair", action="store_true", help="set damaged files aside, and mend what can be")

    add = command("convert", "copy a world into a new folder", "source", "target")
    add("--to", choices=["anvil", "alpha"], help="the format (default: anvil, Craton's own)")
    add("--unfinished", action="store_true", help="take chunks that Minecraft had only begun")
    add("--lossy", action="store_true", help="skip damage, and replace what Alpha cannot hold")
    reading(add)

    add = command("generate", "store the chunks around the origin", "world")
    add("--radius", type=int, required=True, metavar="CHUNKS", help="half the side of the square")
    add("--seed", type=int, metavar="N", help="for a new world (default: 0)")
    add("--generator", choices=["default", "flat", "void"], help="for a new world")

    add = command("map", "draw the world from above, as a PNG file", "world", "out")
    add("--by", choices=["block", "biome", "height", "light"], help="(default: block)")
    add(
        "--box",
        type=_bounds(4, 6),
        metavar="X0,Z0,X1,Z1",
        help="or with Y0 and Y1, to look down from there",
    )
    add(
        "--stride",
        type=int,
        metavar="N",
        help="draw every Nth column (default: to fit 2,048 pixels)",
    )
    add("--scale", type=int, metavar="N", help="pixels along a column's side")
    reading(add)

    add = command("export", "write a box as a .glb model, or a .schem or .nbt", "world", "out")
    add(
        "--box",
        type=_bounds(6),
        required=True,
        metavar="X0,Y0,Z0,X1,Y1,Z1",
        help="X1, Y1 and Z1 are left out",
    )
    reading(add)
    return parser


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _info_lines(report: Report) -> Iterator[str]:
    if bounds := report["chunk_bounds"]:
        report = report | {
            "chunk_bounds": "x {min_x} to {max_x}, z {min_z} to {max_z}".format(**bounds)
        }
    for key, value in report.items():
        if key != "damaged" and value not in (None, []):
            yield f"{key.replace('_', ' '):18} {', '.join(value) if type(value) is list else value}"


def _check_lines(report: Report) -> Iterator[str]:
    damaged = report["damaged"]
    mended = sum(1 for entry in damaged if entry["mending"])
    yield f"{_count(report['chunks'], 'sound chunk')}, {_count(len(damaged), 'fault')}" + (
        f", {mended:,} mended" if mended else ""
    )
    for folder in sorted({entry["set_aside"] for entry in damaged} - {None}):
        yield f"The damaged files are kept in {folder}"


def _convert_lines(report: Report) -> Iterator[str]:
    yield f"Wrote {_count(report['chunks'], 'chunk')} to {report['target']}"
    if report["block_entities"]:
        yield f"carried block entities: {report['block_entities']:,}"
    for kind in ("dropped", "replaced"):
        for name, number in report[kind].items():
            if number:
                yield f"{kind} {name.replace('_', ' ') if kind == 'dropped' else name}: {number:,}"
    if report["left_behind"]:
        yield f"left behind: {', '.join(report['left_behind'])}"


def _generate_lines(report: Report) -> Iterator[str]:
    yield f"{report['path']} has its {_count(report['chunks'], 'chunk')} around the origin"


def _map_lines(report: Report) -> Iterator[str]:
    area = "x {0} to {2}, z {1} to {3}".format(*report["area"])
    yield "Wrote {}: {} by {} pixels, of {}".format(report["path"], *report["size"], area)
    yield from (f"{colour} {name}" for name, colour in report["legend"].items())


def _export_lines(report: Report) -> Iterator[str]:
    yield f"Wrote {_count(report['blocks'], 'block')} to {report['path']}"
    if report["missing_columns"]:
        yield f"The world has no land in {_count(report['missing_columns'], 'column')} of the box"


_COMMANDS: dict[str, tuple[Callable[..., Report], Callable[[Report], Iterator[str]]]] = {
    "info": (worlds.info, _info_lines),
    "check": (worlds.check, _check_lines),
    "convert": (worlds.convert, _convert_lines),
    "generate": (worlds.generate, _generate_lines),
    "map": (worlds.draw_map, _map_lines),
    "export": (worlds.export, _export_lines),
}


def _print(line: str) -> None:
    encoding = sys.stdout.encoding or "utf-8"
    print(line.encode(encoding, "backslashreplace").decode(encoding))


def _print_report(report: Report, lines: Iterator[str]) -> None:
    for entry in report.get("damaged", []):
        outcome = _MENDINGS.get(entry.get("mending"))
        _print(f"{entry['message']}; {outcome}" if outcome else entry["message"])
    for line in lines:
        _print(line)


def _complain(message: object, *_details: object, **_more: object) -> None:
    start = "\r\x1b[K" if sys.stderr.isatty() else ""
    print(f"{start}craton-world: {message}", file=sys.stderr)


def main(arguments: Sequence[str] | None = None) -> int:
    words = _with_box_joined(sys.argv[1:] if arguments is None else arguments)
    options = vars(_parser().parse_args(words))
    name, as_json = options.pop("command"), options.pop("json")
    run, describe = _COMMANDS[name]
    if name != "info" and sys.stderr.isatty():
        options["progress"] = Bar("chunks", patience_seconds=0)
    try:
        with warnings.catch_warnings():
            warnings.showwarning = _complain
            report = run(**options)
    except (craton.CratonError, MemoryError, OSError, ValueError, IndexError) as error:
        can_go_on = name == "convert" and ("cannot hold" in str(error) or ": chunk (" in str(error))
        _complain(f"{error}; --lossy goes on without it" if can_go_on else error)
        if as_json:
            print(json.dumps({"ok": False, "error": str(error)}))
        return _USAGE if isinstance(error, ValueError | IndexError) else _FAULT
    except KeyboardInterrupt:
        _complain("stopped")
        return _INTERRUPTED
    if as_json:
        print(json.dumps(report, indent=2))
    else:
        _print_report(report, describe(report))
    return 0 if report.get("ok", name == "convert" or not report.get("damaged")) else _FAULT


if __name__ == "__main__":
    sys.exit(main())
