"""``craton-pack convert``: turns any supported kind of pack into a standard Minecraft pack."""

import os
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from pathlib import Path

from craton._base.files import PathLike, expanded
from craton._bindings.arguments import integer
from craton._bindings.progress import Progress, listener_for
from craton.errors import NotFoundError, UnsupportedError
from craton.packs._bedrock import (
    convert_bedrock,
    finish_bedrock_pack,
    is_bedrock,
    use_mccpp_textures,
)
from craton.packs._builder import PackBuilder
from craton.packs._conversion_report import (
    describe_conversion,
    list_from_base,
    list_lost,
    measure_coverage,
)
from craton.packs._credits import copy_credits
from craton.packs._java import convert_java, has_assets, has_blocks
from craton.packs._luanti import convert_luanti, is_luanti
from craton.packs._mccpp import convert_mccpp, find_block_file
from craton.packs._minecraft import DEFAULT, EDITIONS, NEWEST, Release, parse_version
from craton.packs._optimize import optimize as optimize_files
from craton.packs._report import Report, list_findings, refusal
from craton.packs._resolution import HIGHEST_RESOLUTION, set_resolution
from craton.packs._source import Source, list_bases
from craton.packs._steps import convert_to_release, finish_java_pack
from craton.packs._steps.pictures import read_base_textures, refuse_other_version
from craton.packs._target import ZIP_SUFFIXES, refuse_if_unsafe, write_pack
from craton.packs._terrain import convert_terrain, find_atlas

OTHER_BEDROCK_SUFFIXES = (".mcaddon", ".mcworld", ".mctemplate")
_CONVERTERS: dict[str, Callable[[PackBuilder], None]] = {
    "java": convert_java,
    "java-before-1.13": convert_java,
    "terrain": convert_terrain,
    "luanti": convert_luanti,
    "mccpp": convert_mccpp,
}


def detect(source: Source) -> str | None:
    """The kind of this source, or None if it is no pack."""
    java = "java-before-1.13" if source.is_legacy else "java"
    if find_block_file(source):
        return "mccpp"
    if has_blocks(source):
        return java
    if not has_assets(source) and is_bedrock(source):
        return "bedrock"
    if find_atlas(source):
        return "terrain"
    if has_assets(source):
        return java
    return "luanti" if is_luanti(source) else None


def _unknown_kind_error(source: Source) -> UnsupportedError | NotFoundError:
    if any(file.path_parts[-3:-1] == ["textures", "blocks"] for file in source.files):
        return UnsupportedError(
            f"{source.path}: textures/blocks/ with no assets/ is Minecraft 1.5's layout, which is "
            "unsupported, or that of a Bedrock pack that lacks its manifest.json"
        )
    archives = (file for file in source.files if file.path_parts[-1].endswith(ZIP_SUFFIXES))
    if inner := next(archives, None):
        return NotFoundError(f"{source.path}: not a pack, but it holds {inner.path}; convert that")
    return NotFoundError(
        f"{source.path}: not a pack: it has no assets/ folder, terrain.png or blocks.mccpp, "
        "no manifest.json of a Bedrock resource pack, "
        "and no block texture with a name from Luanti's games"
    )


def _choose_edition(target: PathLike, to: str | None, minecraft: str | None) -> str:
    if to not in (None, *EDITIONS):
        raise ValueError(f"a pack is converted to {' or '.join(EDITIONS)}, not {to!r}")
    name, suffix = os.fspath(target), Path(target).suffix.lower()
    if suffix in OTHER_BEDROCK_SUFFIXES:
        raise ValueError(f"{name}: a resource pack for Bedrock is named .mcpack, not {suffix}")
    if suffix == ".mcpack" and to == "java":
        raise ValueError(f"{name}: a .mcpack is a pack for Bedrock; name a .zip for Java")
    edition = "bedrock" if suffix == ".mcpack" else to or "java"
    if edition == "bedrock" and minecraft is not None:
        raise ValueError(f"{name}: --minecraft is a version of Java, and this pack is for Bedrock")
    return edition


def _read(builder: PackBuilder, kind: str, edition: str, subpack: str | None) -> None:
    path = builder.source.path
    if kind == edition == "bedrock":
        raise UnsupportedError(f"{path}: it is a Bedrock pack already")
    if kind == "bedrock":
        convert_bedrock(builder, subpack)
    elif subpack is not None:
        raise ValueError(f"{path}: only a Bedrock pack has subpacks")
    else:
        _CONVERTERS[kind](builder)


def _finish_for_java(
    builder: PackBuilder,
    kind: str,
    release: Release | None,
    resolution: int | None,
    bases: list[Source],
) -> Report:
    for base in bases:
        builder.base_textures |= read_base_textures(base)
    copy_credits(builder, kind, icon_path="pack.png")
    finish_java_pack(builder, release or (DEFAULT if kind == "bedrock" else None))
    for base in bases:  # the pack's own formats may have decided the target
        refuse_other_version(base, builder.release)
    report = {"minecraft": str(builder.release), "from_base": list_from_base(builder)}
    if resolution is not None:
        set_resolution(builder, resolution)
    return report | {"coverage": measure_coverage(builder)}


def _finish_for_bedrock(builder: PackBuilder, kind: str, resolution: int | None) -> Report:
    if kind == "mccpp":
        use_mccpp_textures(builder)
    convert_to_release(builder, NEWEST)
    if resolution is not None:
        set_resolution(builder, resolution)
    coverage = measure_coverage(builder)
    finish_bedrock_pack(builder, was_tinted=kind == "java")
    copy_credits(builder, kind, icon_path="pack_icon.png")
    return {"minecraft": None, "from_base": [], "coverage": coverage}


def convert(
    source: PathLike,
    target: PathLike,
    *,
    to: str | None = None,
    minecraft: str | None = None,
    base: Iterable[PathLike] = (),
    subpack: str | None = None,
    resolution: int | None = None,
    optimize: bool = False,
    force: bool = False,
    lossy: bool = False,
    progress: Progress | None = None,
) -> Report:
    """Write a standard Minecraft pack: a folder, or a file named ``.zip`` or ``.mcpack``.

    ``to`` is the edition, "java" or "bedrock". The default is Java, unless the target is a
    ``.mcpack``. ``minecraft`` is the version of Java to write for. The default is 1.21.1, or a Java
    pack's own if that is later. ``base`` lists your own copies of that version's client jar or
    default pack, which fill the parts of its sheets that the pack does not paint. The last one
    wins. ``subpack`` chooses among a Bedrock source's subpacks. ``resolution`` resizes block
    textures to that many pixels a side. ``optimize`` shrinks PNG and JSON files without loss.
    ``force`` replaces a target that is a pack. A file that is broken, or cannot be converted, stops
    the conversion unless ``lossy`` is set. The target appears complete or not at all.
    """
    release = None if minecraft is None else parse_version(minecraft)
    if resolution is not None and not 1 <= integer("resolution", resolution) <= HIGHEST_RESOLUTION:
        raise ValueError(f"the resolution must be from 1 to {HIGHEST_RESOLUTION}, not {resolution}")
    base_paths = list_bases(base)
    if not all(map(os.fspath, (source, target, *base_paths))):
        raise ValueError("a path is empty")
    source, target = expanded(source), expanded(target)
    edition = _choose_edition(target, to, minecraft)
    if base_paths and edition == "bedrock":
        raise ValueError(f"{target}: --base fills the sheets of Java, and this pack is for Bedrock")
    with Source(source) as opened, Source() as built_in, ExitStack() as stack:
        bases = [stack.enter_context(Source(path)) for path in base_paths]
        for path in base_paths:
            refuse_if_unsafe(Path(target), Path(path), force)
        refuse_if_unsafe(Path(target), Path(source), force)
        if not (kind := detect(opened)):
            raise _unknown_kind_error(opened)
        total, report_progress = len(opened.files) + 1, listener_for(progress or False)
        builder = PackBuilder(opened, built_in, lambda done: report_progress(done, total))
        _read(builder, kind, edition, subpack)
        report: Report = {"source": os.fspath(source), "target": os.fspath(target)}
        report |= {"kind": kind, "to": edition}
        if edition == "bedrock":
            report |= _finish_for_bedrock(builder, kind, resolution)
        else:
            report |= _finish_for_java(builder, kind, release, resolution, bases)
        findings = list_findings({*opened.findings(), *builder.findings}, source)
        if (findings["errors"] or builder.losses) and not lossy:
            lost = [
                each | {"file": os.path.join(source, each["file"])} for each in list_lost(builder)
            ]
            raise refusal(findings["errors"], lost, os.fspath(source), "converted")
        files = builder.finish()
        report |= describe_conversion(builder, files) | findings
    if optimize:
        files, report["optimized"] = optimize_files(files)
    write_pack(Path(target), files, force)
    report_progress(total, total)
    return report
