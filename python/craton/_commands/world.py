"""The ``craton-world`` command: arguments in, and a report out."""

import argparse
import re
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import craton
from craton._bindings.progress import Bar
from craton._commands import prune
from craton._commands.tool import AddOption, Report, Tool, count

_WORLD = "a world's folder, zip, level.dat or region file"
_PATCHES_SHOWN = 5
_SKIPPABLE_FILE = re.compile(r"/(region|entities|poi|playerdata|players|players/data)/[^/]+: ")
_REPAIRS = {
    "restored": "restored from the newest intact copy, which may lack later changes",
    "removed": "removed, since there is no intact copy",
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


def _declare(command: Callable[..., AddOption]) -> None:
    def reading(add: AddOption) -> None:
        add("--dimension", help="overworld, nether, end or namespace:name")
        add("--id-table", choices=["auto", "minecraft", "mccpp"], help="for Alpha worlds")

    reading(command("info", "describe a world", world=_WORLD))

    add = command("check", "read every chunk, and report damage", world=_WORLD)
    add("--repair", action="store_true", help="set damaged files aside, and repair what it can")

    add = command(
        "convert",
        "copy a whole save, or one dimension, into a new folder",
        source=_WORLD,
        target="a folder that is missing or empty",
    )
    add("--to", choices=["anvil", "alpha"], help="the format (default: anvil, Craton's own)")
    add("--unfinished", action="store_true", help="take chunks that Minecraft had only begun")
    add("--lossy", action="store_true", help="skip damage, and replace what Alpha cannot hold")
    reading(add)

    prune.declare(command)

    add = command(
        "relink",
        "tell a save of changes where its original is now",
        save="a save that holds only the changes to another world",
        original="that world",
    )
    add("--force", action="store_true", help="take it even if it looks like another world")

    add = command("generate", "store the chunks around the origin", world="a world's folder")
    add("--radius", type=int, required=True, metavar="CHUNKS", help="half the side of the square")
    add("--seed", type=int, metavar="N", help="for a new world (default: 0)")
    add("--generator", choices=["default", "flat", "void"], help="for a new world")

    add = command(
        "map", "draw the world from above, as a PNG file", world=_WORLD, out="the file to write"
    )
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
    add("--force", action="store_true", help="replace a PNG that is there already")
    reading(add)

    add = command(
        "export",
        "write a box as a .glb model, or a .schem, .litematic or .nbt",
        world=_WORLD,
        out="the file to write",
    )
    add(
        "--box",
        type=_bounds(6),
        required=True,
        metavar="X0,Y0,Z0,X1,Y1,Z1",
        help="X1, Y1 and Z1 are exclusive",
    )
    add("--force", action="store_true", help="replace a file of the same kind")
    reading(add)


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
    repaired = sum(1 for entry in damaged if entry["mending"])
    yield f"{count(report['chunks'], 'intact chunk')}, {count(len(damaged), 'fault')}" + (
        f", {repaired:,} repaired" if repaired else ""
    )
    for folder in sorted({entry["set_aside"] for entry in damaged} - {None}):
        yield f"The damaged files are kept in {folder}"


def _carried(counts: Report) -> str:
    names = ("chunks", "block_entities", "entities", "points_of_interest")
    return ", ".join(f"{name.replace('_', ' ')} {counts[name]:,}" for name in names)


def _convert_lines(report: Report) -> Iterator[str]:
    yield f"Wrote {count(report['chunks'], 'chunk')} to {report['target']}"
    yield from (f"{name}: {_carried(counts)}" for name, counts in report["dimensions"].items())
    if report["players"] or report["files"]:
        files = count(report["files"], "file")
        yield f"carried {count(report['players'], 'player')}, and copied {files} unchanged"
    for kind in ("dropped", "replaced"):
        for name, number in report[kind].items():
            if number:
                yield f"{kind} {name.replace('_', ' ') if kind == 'dropped' else name}: {number:,}"
    if report["left_behind"]:
        yield f"left behind: {', '.join(report['left_behind'])}"


def _relink_lines(report: Report) -> Iterator[str]:
    yield f"{report['path']} holds the changes to {report['source']}"


def _generate_lines(report: Report) -> Iterator[str]:
    yield f"{report['path']} has its {count(report['chunks'], 'chunk')} around the origin"


def _area(bounds: Sequence[int]) -> str:
    return "x {0} to {2}, z {1} to {3}".format(*bounds)


def _map_lines(report: Report) -> Iterator[str]:
    area = _area(report["area"])
    yield "Wrote {}: {} by {} pixels, of {}".format(report["path"], *report["size"], area)
    yield from (f"{colour} {name}" for name, colour in report["legend"].items())
    patches = report["left_out"]
    for patch in patches[:_PATCHES_SHOWN]:
        box = ",".join(map(str, patch["area"]))
        chunks = count(patch["chunks"], "far-off chunk")
        yield f"Left out {chunks} at {_area(patch['area'])}; --box {box} maps that area"
    if len(patches) > _PATCHES_SHOWN:
        yield f"... and {len(patches) - _PATCHES_SHOWN:,} more such areas, which --json lists"


def _export_lines(report: Report) -> Iterator[str]:
    yield f"Wrote {count(report['blocks'], 'block')} to {report['path']}"
    if report["missing_columns"]:
        yield f"The world has no land in {count(report['missing_columns'], 'column')} of the box"
    for kind, number in report["left_out"].items():
        yield f"The format has no place for {kind}: {number} left out"


# Each has its function in craton.worlds, which is imported only when a command runs.
_COMMANDS: dict[str, tuple[str, Callable[[Report], Iterator[str]]]] = {
    "info": ("info", _info_lines),
    "check": ("check", _check_lines),
    "convert": ("convert", _convert_lines),
    "prune": ("prune", prune.report_lines),
    "relink": ("relink", _relink_lines),
    "generate": ("generate", _generate_lines),
    "map": ("draw_map", _map_lines),
    "export": ("export", _export_lines),
}


def _damage_lines(report: Report) -> Iterator[str]:
    for entry in report.get("damaged", []):
        outcome = _REPAIRS.get(entry.get("mending"))
        yield f"{entry['message']}; {outcome}" if outcome else entry["message"]


@contextmanager
def _unwinding_on_signals() -> Iterator[None]:
    """Make SIGTERM and SIGHUP unwind the stack as Ctrl-C does, unless they are being ignored."""

    def stop(number: int, _frame: object) -> None:
        raise SystemExit(128 + number)

    caught: list[int] = []
    if threading.current_thread() is threading.main_thread():
        fatal = (signal.SIGTERM, signal.SIGHUP)
        caught = [number for number in fatal if signal.getsignal(number) == signal.SIG_DFL]
    for number in caught:
        signal.signal(number, stop)
    try:
        yield
    finally:
        for number in caught:
            signal.signal(number, signal.SIG_DFL)


class _WorldTool(Tool):
    def run(self, name: str, options: dict[str, Any]) -> tuple[Report, Iterable[str], bool]:
        work, describe = _COMMANDS[name]
        if name not in ("info", "relink"):
            options["progress"] = Bar("chunks", delay_seconds=0)
        with _unwinding_on_signals():
            report = getattr(craton.worlds, work)(**options)
        is_well = report.get("ok", name == "convert" or not report.get("damaged"))
        return report, [*_damage_lines(report), *describe(report)], is_well

    def explain(self, name: str, options: dict[str, Any], error: Exception) -> tuple[Report, str]:
        report, message = super().explain(name, options, error)
        is_damage = isinstance(error, craton.DamagedError) and _SKIPPABLE_FILE.search(message)
        is_skippable = is_damage or "cannot hold" in message or ": chunk (" in message
        can_go_on = name == "convert" and is_skippable and not options.get("lossy")
        return report, f"{message}; --lossy goes on without it" if can_go_on else message


def main(arguments: Sequence[str] | None = None) -> int:
    tool = _WorldTool(
        "craton-world", "Inspect, repair, convert, prune, generate, map and export worlds."
    )
    _declare(tool.command)
    return tool.main(_with_box_joined(sys.argv[1:] if arguments is None else arguments))


if __name__ == "__main__":
    sys.exit(main())
