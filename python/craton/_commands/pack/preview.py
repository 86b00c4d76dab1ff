"""``craton-pack preview``."""

from typing import Any

from craton import packs
from craton._bindings.progress import Bar
from craton._commands.pack.common import add_base_option, finding_lines
from craton._commands.tool import Report, Tool, count


def declare(tool: Tool) -> None:
    summary = "draw a labelled sheet of the pack's blocks and items"
    add = tool.command("preview", summary, pack="a folder, zip or jar", out="the PNG to write")
    add_base_option(add)


def run(options: dict[str, Any]) -> tuple[Report, list[str]]:
    report = packs.preview(**options, progress=Bar("pictures", delay_seconds=0))
    blocks, items = count(len(report["blocks"]), "block state"), count(len(report["items"]), "item")
    summary = f"Drew {blocks} and {items} in {report['out']}"
    return report, [*finding_lines(report), summary]
