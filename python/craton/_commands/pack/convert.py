"""``craton-pack convert``."""

from collections.abc import Iterator
from typing import Any

from craton import packs
from craton._bindings.progress import Bar
from craton._commands.pack.common import (
    describe_contents,
    describe_saving,
    finding_lines,
    left_out_lines,
)
from craton._commands.tool import Report, Tool, count
from craton.packs._minecraft import EDITIONS

_KINDS = {
    "java": "a Java pack",
    "java-before-1.13": "a Java pack from before 1.13",
    "bedrock": "a Bedrock pack",
    "terrain": "a terrain.png atlas",
    "luanti": "a Luanti texture pack",
    "mccpp": "MC-CPP's block file",
}


def declare(tool: Tool) -> None:
    add = tool.command(
        "convert",
        "write a pack for one edition and version of Minecraft",
        source="a Java pack or mod, a Bedrock or Luanti pack, a terrain.png or a blocks.mccpp",
        target="a folder, or a name that ends in .zip or .mcpack",
    )
    add("--to", choices=EDITIONS, help="the edition to write for; a .mcpack is for bedrock")
    add("--minecraft", metavar="VERSION", help="the version to write for, such as 1.16.5 or latest")
    add(
        "--base",
        action="append",
        metavar="PACK",
        help="that version's client jar or default pack, to fill holes in sheets; repeatable",
    )
    add("--subpack", metavar="FOLDER", help="which of a Bedrock source's subpacks to convert")
    add("--resolution", type=int, metavar="N", help="scale to N pixels along a block's side")
    add("--optimize", action="store_true", help="shrink PNG and JSON files without loss")
    add("--force", action="store_true", help="replace a target that is a pack")
    add("--lossy", action="store_true", help="go on without what is broken or cannot be converted")
    add("--verbose", action="store_true", help="list every unused file, as --json does")


def _lines(report: Report, verbose: bool) -> Iterator[str]:
    yield from finding_lines(report)
    yield from left_out_lines(report, verbose)
    if report["from_base"]:
        yield "These hold pixels of the base, so check its licence before you publish them:"
        yield from (f"  {path}" for path in report["from_base"])
    if report.get("unused_tiles"):
        yield f"Tiles not used: {', '.join(map(str, report['unused_tiles']))}"
    if report["untinted"]:
        names = ", ".join(name.rpartition("/")[2] for name in report["untinted"])
        yield f"Coloured already, so not tinted: {names}"
    if report.get("greyed"):
        names = ", ".join(name.rpartition("/")[2] for name in report["greyed"])
        yield f"Made grey, because Bedrock tints them: {names}"
    if report.get("subpack"):
        choices = ", ".join(report["subpacks"])
        yield f"Subpack: {report['subpack']}; --subpack chooses from {choices}"
    if report["to"] == "bedrock":
        contents = f"Bedrock: {count(report['textures'], 'texture')}"
    else:
        contents = f"Minecraft {report['minecraft']}: {describe_contents(report)}"
    layout = f" in the {report['layout']} layout" if "layout" in report else ""
    yield f"Wrote {report['target']} from {_KINDS[report['kind']]}{layout}, for {contents}"
    if "optimized" in report:
        yield describe_saving(report["optimized"])
    coverage = "It covers {textures:,} of the base pack's {base_textures:,} textures ({percent}%)"
    yield coverage.format(**report["coverage"])


def run(options: dict[str, Any]) -> tuple[Report, list[str]]:
    verbose = options.pop("verbose", False)
    report = packs.convert(**options, progress=Bar("files", delay_seconds=0))
    return report, list(_lines(report, verbose))
