"""What ``craton-world`` does. Each function returns the report that ``--json`` prints."""

import itertools
import os
import warnings
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from craton._base.files import PathLike, expanded, remove_abandoned
from craton._bindings.arguments import c_path, c_string, integer
from craton._bindings.cells import Box, box_key
from craton._bindings.handle import start
from craton._bindings.library import call, ffi, lib, text
from craton._bindings.progress import Progress, listener_for, reporting
from craton._world.exporting import export_box
from craton._world.pruning import prune as prune
from craton.errors import RefusedError
from craton.findings import read_findings, warn_of
from craton.picture import check_png_name, check_png_target
from craton.states import KINDS_OF_AIR
from craton.storage import damage_from
from craton.world import World

Report = dict[str, Any]

_CACHE_MB = 128
_TILE = 16  # chunks along the side of the squares that are generated at a time
_CHUNK_RADIUS = 30_000_000 // 16


def _name(characters: Any) -> str:
    return os.fsdecode(ffi.string(characters))


def dimensions(world: PathLike) -> list[str]:
    """The names that ``World.open`` takes for the dimensions that have chunk files."""
    names: list[str] = []
    visit = ffi.callback("cr_name_visitor", lambda _context, name: names.append(_name(name)))
    call(lib.cr_list_dimensions, c_path(world), visit, ffi.NULL)
    return names or ["overworld"]


def _open(path: PathLike, progress: Progress | None = None, **options: Any) -> World:
    options = {"on_damage": "skip", "progress": progress or True, **options}
    return World.open(path, cache_mb=_CACHE_MB, **options)


def _bounds(chunks: NDArray[np.int64]) -> dict[str, int]:
    (min_x, min_z), (max_x, max_z) = chunks.min(axis=0).tolist(), chunks.max(axis=0).tolist()
    return {"min_x": min_x, "max_x": max_x, "min_z": min_z, "max_z": max_z}


def info(world: PathLike, *, dimension: str | None = None, id_table: str = "auto") -> Report:
    """A world's format, extent and origin. Its chunks are listed, but not checked."""
    with _open(world, dimension=dimension, id_table=id_table, unfinished=True) as opened:
        stored = len(opened.chunks())
    with _open(world, dimension=dimension, id_table=id_table) as opened:
        chunks, storage = opened.chunks(), opened.storage
        return {
            "path": os.fspath(world),
            "format": storage.format,
            "data_version": storage.data_version,
            "dimension": storage.dimension,
            "dimensions": dimensions(world),
            "min_y": opened.min_y,
            "height": opened.height,
            "seed": opened.seed,
            "time": opened.time,
            "generator": storage.generator,
            "source": storage.source and str(storage.source),
            "packs": [str(pack) for pack in storage.packs],
            "chunks": len(chunks),
            "unfinished_chunks": stored - len(chunks),
            "chunk_bounds": _bounds(chunks) if len(chunks) else None,
            "damaged": [damage._report() for damage in opened.damaged],
        }


def _backup_folder(world: World) -> Path:
    root = world.storage.folder
    assert root is not None
    folders = (root / "damaged" / str(number) for number in itertools.count(1))
    return next(folder for folder in folders if not os.path.lexists(folder))


def _check_dimension(
    world: PathLike, dimension: str, repair: bool, progress: Progress | None
) -> tuple[int, list[Report]]:
    intact = ffi.new("int32_t *")
    with _open(world, progress, dimension=dimension, unfinished=True) as opened:
        backup = _backup_folder(opened)
        opened._handle.call(lib.cr_world_check, ffi.NULL, intact)
        if repair:
            opened._handle.call(lib.cr_world_repair, c_path(backup))
        return intact[0], [
            damage._report()
            | {"mending": damage.mending, "set_aside": str(backup) if damage.mending else None}
            for damage in opened.damaged
        ]


def check(world: PathLike, *, repair: bool = False, progress: Progress | None = None) -> Report:
    """Read every chunk of every dimension, and the files of entities and players.

    ``ok`` says that no damage remains. ``repair`` copies each damaged file of land into
    ``damaged/`` within the world, and then restores each chunk from an intact copy if its file has
    one, or else removes it.
    """
    results = [_check_dimension(world, name, repair, progress) for name in dimensions(world)]
    damaged = list({entry["message"]: entry for _, found in results for entry in found}.values())
    return {
        "path": os.fspath(world),
        "ok": all(entry["mending"] for entry in damaged),
        "chunks": sum(intact for intact, _ in results),
        "damaged": damaged,
    }


def _counts(copied: Any, to: str) -> Report:
    """What a cr_copy_report says of one dimension."""
    only_in_alpha = {
        "contents_of_block_entities": copied.block_entities_cut,
        "points_of_interest": copied.points_of_interest_dropped,
    }
    return {
        "chunks": copied.chunks,
        "block_entities": copied.block_entities,
        "entities": copied.entities_copied,
        "points_of_interest": copied.points_of_interest,
        "dropped": {
            "entities": copied.entities,
            "block_entities": copied.block_entities_dropped,
            **(only_in_alpha if to == "alpha" else {}),
            "ticks": copied.ticks_dropped,
            "blocks_beyond_height": copied.blocks_beyond_height,
            "unfinished_chunks": copied.unfinished_chunks,
        },
    }


def _totals(counts: list[Report]) -> Report:
    return {
        key: (_totals if key == "dropped" else sum)([each[key] for each in counts])
        for key in counts[0]
    }


def _describe_conversion(done: Any, to: str) -> Report:
    converted = ffi.unpack(done.dimensions, done.dimension_count)
    by_dimension = {_name(each.name): _counts(each.counts, to) for each in converted}
    replaced = [done.replaced[i] for i in range(done.replaced_count)]
    return {
        **_totals(list(by_dimension.values())),
        "players": done.players,
        "files": done.files,
        "dimensions": by_dimension,
        "replaced": dict(Counter({text(each.name): each.count for each in replaced}).most_common()),
        "damaged": [damage_from(done.damage[i])._report() for i in range(done.damage_count)],
        "left_behind": [_name(done.left_behind[i]) for i in range(done.left_behind_count)],
    }


def convert(
    source: PathLike,
    target: PathLike,
    *,
    to: str = "anvil",
    dimension: str | None = None,
    id_table: str = "auto",
    unfinished: bool = False,
    lossy: bool = False,
    progress: Progress | None = None,
) -> Report:
    """Copy a whole save into a new one of Craton's own, or only one ``dimension`` of it.

    With ``to="alpha"``, one dimension becomes an Alpha world. Damage, or a block that Alpha cannot
    hold, stops it, unless ``lossy`` is set. The target appears whole or not at all.
    """
    folder = Path(os.path.abspath(expanded(target)))
    options = {
        "path": c_path(source),
        "dimension": ffi.NULL if dimension is None else c_string("dimension", dimension),
        "id_table": c_string("id_table", id_table),
        "unfinished": unfinished,
    }
    fields = {"target": c_path(folder), "format": c_string("to", to), "lossy": lossy}
    definition = ffi.new("cr_convert_def *", lib.cr_default_convert_def())
    for struct, values in ((definition.source, options), (definition, fields)):
        for name, value in values.items():
            setattr(struct, name, value)
    remove_abandoned(folder.parent)
    done = ffi.new("cr_convert_report **")
    try:
        with reporting(progress or True) as callback:
            definition.progress.report = callback
            call(lib.cr_convert, definition, done)
        report = _describe_conversion(done[0], to)
        findings = read_findings(done[0], function=lib.cr_convert_findings)
    finally:
        lib.cr_convert_report_destroy(done[0])
    warn_of(findings, stacklevel=2)
    return {"source": os.fspath(source), "target": os.fspath(target), "format": to, **report}


def relink(save: PathLike, original: PathLike, *, force: bool = False) -> Report:
    """Tell a save that holds only the changes to another world where that world is now.

    A world that does not look like the same one is refused, unless ``force`` is set.
    """
    fields = {"path": c_path(save), "source": c_path(original), "trusts_source": force}
    with World(start(lib.cr_world_open, (), 1, _CACHE_MB, False, writable=True, **fields)) as world:
        return {"path": os.fspath(save), "source": str(world.storage.source)}


def _open_or_create(path: PathLike, seed: int | None, generator: str | None) -> World:
    try:
        return World.create(
            path, seed=seed or 0, generator=generator or "default", cache_mb=_CACHE_MB
        )
    except RefusedError:
        world = World.open(path, "r+", cache_mb=_CACHE_MB)
    if world.storage.format != "craton" or world.storage.source:
        world.close(save=False)
        raise RefusedError(
            f"{os.fspath(path)}: the land is another program's; "
            "`craton-world convert` makes a copy that can be extended"
        )
    for name, given, saved in [
        ("seed", seed, world.seed),
        ("generator", generator, world.storage.generator),
    ]:
        if given not in (None, saved):
            world.close(save=False)
            raise RefusedError(f"{os.fspath(path)}: the world has the {name} {saved}, not {given}")
    return world


def generate(
    world: PathLike,
    *,
    radius: int,
    seed: int | None = None,
    generator: str | None = None,
    progress: Progress | None = None,
) -> Report:
    """Store the square of chunks within ``radius`` of the origin, in a new or old world."""
    if not 0 <= integer("radius", radius) <= _CHUNK_RADIUS:
        raise ValueError(f"the radius must be from 0 to {_CHUNK_RADIUS} chunks, not {radius}")
    starts = range(-radius // _TILE * _TILE, radius + 1, _TILE)
    spans = [range(max(first, -radius), min(first + _TILE, radius + 1)) for first in starts]
    report_progress = listener_for(progress or True)
    done, total = 0, (2 * radius + 1) ** 2
    with _open_or_create(world, seed, generator) as opened:
        for xs, zs in itertools.product(spans, spans):
            opened.generate(itertools.product(xs, zs))
            done += len(xs) * len(zs)
            report_progress(done, total)
        return {"path": os.fspath(world), "seed": opened.seed, "chunks": total}


def _check_replaceable(out: PathLike, force: bool) -> None:
    if os.path.lexists(expanded(out)) and not force:
        raise RefusedError(f"{os.fspath(out)}: it exists already; --force replaces it")


def draw_map(
    world: PathLike,
    out: PathLike,
    *,
    by: str = "block",
    box: Box | None = None,
    stride: int | None = None,
    scale: int = 1,
    dimension: str | None = None,
    id_table: str = "auto",
    force: bool = False,
    progress: Progress | None = None,
) -> Report:
    """Write ``World.map`` as a PNG file. Damaged chunks are left blank, and are reported.

    ``force`` replaces a PNG that is there already, but no other kind of file.
    """
    check_png_name(out)
    check_png_target(out)
    _check_replaceable(out, force)
    with _open(world, progress, dimension=dimension, id_table=id_table) as opened:
        if box is None and len(opened.chunks()) == 0:
            raise RefusedError(f"{os.fspath(world)}: the world has no finished chunks to map")
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "the map leaves out")  # the report says so
            picture = opened.map(box, by, stride=stride, scale=scale)
        picture.save(out)
        x0, x1, z1, z0 = picture.extent or (0, 0, 0, 0)
        return {
            "path": os.fspath(out),
            "size": [picture.shape[1], picture.shape[0]],
            "area": [x0, z0, x1, z1],
            "legend": {name: f"#{bytes(colour).hex()}" for name, colour in picture.legend.items()},
            "left_out": [patch | {"area": list(patch["area"])} for patch in picture.left_out],
            "damaged": [damage._report() for damage in opened.damaged],
        }


def export(
    world: PathLike,
    out: PathLike,
    *,
    box: Box,
    dimension: str | None = None,
    id_table: str = "auto",
    force: bool = False,
    progress: Progress | None = None,
) -> Report:
    """Write a box as ``World.export`` does. A damaged chunk stops it.

    ``force`` replaces a model with a model or a structure with a structure, and nothing else.
    """
    _check_replaceable(out, force)
    options = {"dimension": dimension, "id_table": id_table}
    with _open(world, progress, on_damage="raise", **options) as opened:
        left_out = export_box(opened, out, box, force)
        x, _, z = box_key(box)
        counts = opened.count_blocks(box)
        return {
            "path": os.fspath(out),
            "blocks": sum(n for name, n in counts.items() if name not in KINDS_OF_AIR),
            "missing_columns": int(np.count_nonzero(~opened.exists[x, z])),
            "left_out": left_out,
        }
