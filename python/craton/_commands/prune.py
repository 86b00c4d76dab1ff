"""``craton-world prune``: its arguments, and the lines of its report."""

from collections.abc import Callable, Iterator

from craton._commands.tool import AddOption, Report, count


def declare(command: Callable[..., AddOption]) -> None:
    add = command("prune", "delete the land where nobody stayed", world="a world's folder")
    add(
        "--inhabited-below",
        type=float,
        required=True,
        metavar="SECONDS",
        help="delete chunks near which players spent less time than this",
    )
    add("--margin", type=int, metavar="CHUNKS", help="to keep around the rest (default: 4)")
    add("--dimension", help="overworld, nether, end or namespace:name (default: all)")
    add("--yes", dest="confirm", action="store_true", help="delete them; without it, only report")


def _summary(part: Report) -> str:
    total = count(part["chunks"] + part["kept_chunks"], "chunk")
    return f"{part['chunks']:,} of {total}, {part['bytes'] / 1e6:,.1f} MB"


def report_lines(report: Report) -> Iterator[str]:
    if len(report["dimensions"]) > 1:
        yield from (f"{name}: {_summary(part)}" for name, part in report["dimensions"].items())
    yield f"{'Deleted' if report['deleted'] else 'Would delete'} {_summary(report)}"
    if report["chunks"] and not report["deleted"]:
        yield "Nothing was changed. Add --yes to delete them, which cannot be undone"
