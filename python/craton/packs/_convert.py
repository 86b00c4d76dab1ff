"""``craton-pack convert``: turns any supported kind of pack into a standard Minecraft pack."""

import os
from collections.abc import Callable
from pathlib import Path

from craton._base.files import PathLike, expanded
from craton._base.printable import printable
from craton._bindings.arguments import integer
from craton._bindings.progress import Progress, listener_for
from craton.errors import CratonError, DamagedError, NotFoundError, UnsupportedError
from craton.packs._builder import BLOCK, PackBuilder
from craton.packs._credits import copy_credits
from craton.packs._java import convert_java, has_assets, has_blocks
from craton.packs._luanti import convert_luanti, is_luanti
from craton.packs._mccpp import convert_mccpp, find_block_file
from craton.packs._minecraft import Release, parse_version
from craton.packs._report import Report, describe_finding, list_findings
from craton.packs._resolution import HIGHEST_RESOLUTION, set_resolution
from craton.packs._source import Kind, Source
from craton.packs._steps import finish_java_pack
from craton.packs._target import refuse_if_unsafe, write_pack
from craton.packs._terrain import convert_terrain, find_atlas

_CONVERTERS: dict[str, Callable[[PackBuilder], None]] = {
    "java": convert_java,
    "java-before-1.13": convert_java,
    "terrain": convert_terrain,
    "luanti": convert_luanti,
    "mccpp": convert_mccpp,
}
_ERRORS_SHOWN = 10


def detect(source: Source) -> str | None:
    """The key of the converter for this source, or None if there is none."""
    java = "java-before-1.13" if source.is_legacy else "java"
    if find_block_file(source):
        return "mccpp"
    if has_blocks(source):
        return java
    if find_atlas(source):
        return "terrain"
    if has_assets(source):
        return java
    return "luanti" if is_luanti(source) else None


def _unknown_kind_error(source: Source) -> UnsupportedError | NotFoundError:
    if any(file.path_parts[-3:-1] == ["textures", "blocks"] for file in source.files):
        return UnsupportedError(
            f"{source.path}: textures/blocks/ with no assets/ is Minecraft 1.5's or Bedrock's "
            "layout, which is unsupported"
        )
    if inner := next((file for file in source.files if file.path_parts[-1].endswith(".zip")), None):
        return NotFoundError(f"{source.path}: not a pack, but it holds {inner.path}; convert that")
    return NotFoundError(
        f"{source.path}: not a pack: it has no assets/ folder, terrain.png or blocks.mccpp, "
        "and no block texture with a name from Luanti's games"
    )


def _refusal(source: PathLike, errors: list[Report], lost: list[Report]) -> CratonError:
    """The error for broken files, and for those that cannot be converted."""
    lines = [describe_finding(error) for error in errors]
    for entry in lost:
        lines.append(printable(f"{os.path.join(source, entry['file'])}: {entry['reason']}"))
    if len(lines) > _ERRORS_SHOWN:
        lines[_ERRORS_SHOWN:] = [f"... and {len(lines) - _ERRORS_SHOWN} more"]
    what = "is broken" if errors else "cannot be converted"
    lines.append(f"{os.fspath(source)}: nothing was written; --lossy goes on without what {what}")
    return (DamagedError if errors else UnsupportedError)("\n".join(lines))


def _list_lost(builder: PackBuilder) -> list[Report]:
    lost = {builder.source.files[file.original].path: why for file, why in builder.losses.items()}
    return [{"file": path, "reason": reason} for path, reason in sorted(lost.items())]


def _list_unused(builder: PackBuilder) -> list[Report]:
    source = builder.source
    used = {file.original for origins in builder.origins.values() for file in origins}
    unused_reasons = {path: "it is hidden" for path in source.hidden_paths()}
    for file in source.files:
        if file.original == file.index and file.index not in used and not file.is_made:
            unused_reasons[file.path] = builder.unused_reasons.get(
                file, "it is no part of a pack's blocks"
            )
    return [{"file": path, "reason": reason} for path, reason in sorted(unused_reasons.items())]


def _coverage(builder: PackBuilder) -> Report:
    names = builder.base.resources[Kind.TEXTURE].keys() - {f"{BLOCK}placeholder"}
    wanted = {name for name in names if name.startswith(BLOCK)}
    missing = sorted(name.removeprefix(BLOCK) for name in wanted - builder.textures.keys())
    covered = len(wanted) - len(missing)
    share = round(100 * covered / len(wanted), 1)
    return {"textures": covered, "base_textures": len(wanted), "percent": share, "missing": missing}


def _describe(builder: PackBuilder, files: dict[str, bytes]) -> Report:
    def count(folder: str, extension: str) -> int:
        return sum(path.split("/")[2:3] == [folder] and path.endswith(extension) for path in files)

    source_files = builder.source.files
    origins = {
        path: list(
            dict.fromkeys(source_files[file.original].path for file in builder.origins[path])
        )
        for path in files
    }
    return {
        "minecraft": str(builder.release),
        "blockstates": count("blockstates", ".json"),
        "models": count("models", ".json"),
        "textures": count("textures", ".png"),
        "untinted": [],
        **builder.report_extras,
        "coverage": _coverage(builder),
        "written": {path: paths[0] if paths else None for path, paths in origins.items()},
        "combined": {path: paths for path, paths in origins.items() if len(paths) > 1},
        "lost": _list_lost(builder),
        "unused": _list_unused(builder),
    }


def _run_converter(
    builder: PackBuilder, kind: str, release: Release | None, resolution: int | None
) -> None:
    _CONVERTERS[kind](builder)
    copy_credits(builder, from_folder=kind == "mccpp" and builder.source.is_lone_file)
    finish_java_pack(builder, release)
    if resolution is not None:
        set_resolution(builder, resolution)


def convert(
    source: PathLike,
    target: PathLike,
    *,
    minecraft: str | None = None,
    resolution: int | None = None,
    force: bool = False,
    lossy: bool = False,
    progress: Progress | None = None,
) -> Report:
    """Write a standard Minecraft pack: a folder, or a file named ``.zip``.

    ``minecraft`` is the version to write for. The default is 1.21.1, or the pack's own if that is
    later. ``resolution`` resizes block textures to that many pixels a side. ``force`` replaces a
    target that is a pack. A file that is broken, or cannot be converted, stops the conversion
    unless ``lossy`` is set. The target appears complete or not at all.
    """
    release = None if minecraft is None else parse_version(minecraft)
    if resolution is not None and not 1 <= integer("resolution", resolution) <= HIGHEST_RESOLUTION:
        raise ValueError(f"the resolution must be from 1 to {HIGHEST_RESOLUTION}, not {resolution}")
    if not os.fspath(source) or not os.fspath(target):
        raise ValueError("a path is empty")
    source, target = expanded(source), expanded(target)
    with Source(source) as opened, Source() as base:
        refuse_if_unsafe(Path(target), Path(source), force)
        if not (kind := detect(opened)):
            raise _unknown_kind_error(opened)
        total, report_progress = len(opened.files) + 1, listener_for(progress or False)
        builder = PackBuilder(opened, base, lambda done: report_progress(done, total))
        _run_converter(builder, kind, release, resolution)
        findings = list_findings({*opened.findings(), *builder.findings}, source)
        if (findings["errors"] or builder.losses) and not lossy:
            raise _refusal(source, findings["errors"], _list_lost(builder))
        files = builder.finish()
        report = _describe(builder, files)
    write_pack(Path(target), files, force)
    report_progress(total, total)
    return (
        {"source": os.fspath(source), "target": os.fspath(target), "kind": kind} | report | findings
    )
