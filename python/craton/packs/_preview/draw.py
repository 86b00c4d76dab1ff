"""Loads a pack into an empty world, and lays the pictures of its blocks and items on a sheet."""

import os
import tempfile
import warnings
from contextlib import ExitStack
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from craton._base.files import PathLike
from craton._bindings.library import lib
from craton._bindings.progress import Progress
from craton.errors import NotFoundError, PackWarning
from craton.findings import Finding
from craton.packs._check.engine import open_with_pack, own_findings
from craton.packs._preview.blocks import choose_states, describe_differences, render_block
from craton.packs._preview.item_models import ModelLibrary
from craton.packs._preview.item_pictures import ItemPainter, write_stand_ins
from craton.packs._preview.items import Item, find_items
from craton.packs._preview.sheet import Tile, paint_sheet
from craton.packs._report import Report
from craton.packs._source import Source
from craton.states import BlockState
from craton.world import World


def _common_prefix(names: list[str]) -> str:
    """The namespace that labels leave out."""
    namespaces = {name.partition(":")[0] for name in names}
    return f"{namespaces.pop() if len(namespaces) == 1 else 'minecraft'}:"


def _block_tile(world: World, state: BlockState, shown: list[BlockState], prefix: str) -> Tile:
    details = describe_differences(state, shown)
    picture = render_block(world, state)
    return Tile(picture, state.name.removeprefix(prefix), details, {"state": str(state)})


def _item_tile(painter: ItemPainter, item: Item, prefix: str) -> Tile | None:
    picture = painter.paint(item)
    if picture is None:
        return None
    entry = {
        "item": item.name,
        "models": [part.model.name for part in item.parts if part.model.name],
    }
    return Tile(picture, item.name.removeprefix(prefix), item.variant, entry)


def _draw_tiles(
    world: World, painter: ItemPainter, items: list[Item], progress: Progress | None
) -> dict[str, list[Tile]]:
    blocks = choose_states(world)
    states = [state for shown in blocks.values() for state in shown]
    report = progress or (lambda done, total: None)
    total = len(states) + len(items)
    tiles: dict[str, list[Tile]] = {"blocks": [], "items": []}

    prefix = _common_prefix(list(blocks))
    for done, state in enumerate(states, 1):
        tiles["blocks"].append(_block_tile(world, state, blocks[state.name], prefix))
        report(done, total)
    prefix = _common_prefix([item.name for item in items])
    for done, item in enumerate(items, len(states) + 1):
        if tile := _item_tile(painter, item, prefix):
            tiles["items"].append(tile)
        report(done, total)
    return tiles


def _nothing_to_draw(pack: PathLike, findings: list[Finding]) -> NotFoundError:
    """A broken file may be the cause, and no report will name it."""
    message = f"{os.fspath(pack)}: no sheet was written, since it has no block or item to draw"
    first = max(findings, key=lambda finding: finding.is_error, default=None)
    return NotFoundError(f"{message} ({first})" if first else message)


def draw_pack(
    pack: PathLike, bases: list[PathLike], progress: Progress | None
) -> tuple[NDArray[np.uint8], Report]:
    """The sheet's pixels, and the report's ``blocks``, ``items`` and findings."""
    with ExitStack() as stack:
        stack.enter_context(warnings.catch_warnings())
        warnings.simplefilter("ignore", PackWarning)  # the report has them
        library = ModelLibrary([stack.enter_context(Source(path)) for path in (None, *bases, pack)])
        items = find_items(library)
        stand_ins = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="craton-")))
        blocks_by_item = write_stand_ins(stand_ins, items, library)
        bases = [stand_ins, *bases] if blocks_by_item else bases
        world = stack.enter_context(open_with_pack(pack, bases))
        world._handle.call(lib.cr_world_load_thumbnail_models)
        painter = stack.enter_context(ItemPainter(world, library, blocks_by_item))
        tiles = _draw_tiles(world, painter, items, progress)
        findings = world.pack_findings()
        findings += library.findings_besides(findings)

    if not any(tiles.values()):
        raise _nothing_to_draw(pack, findings)
    pixels, entries = paint_sheet(Path(os.path.abspath(pack)).name, tiles)
    return pixels, entries | own_findings(findings, pack, bases)
