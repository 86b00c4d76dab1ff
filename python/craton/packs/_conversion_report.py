"""The report of a conversion: what was written, and what became of each file of the source."""

from functools import cache

from craton.packs._builder import BLOCK, PackBuilder, path_of
from craton.packs._report import Report
from craton.packs._source import Kind, Source


def list_lost(builder: PackBuilder) -> list[Report]:
    lost = {builder.source.files[file.original].path: why for file, why in builder.losses.items()}
    return [{"file": path, "reason": reason} for path, reason in sorted(lost.items())]


def list_from_base(builder: PackBuilder) -> list[str]:
    """The paths that hold pixels of the user's base, which may not be theirs to publish."""
    names = (name for name, texture in builder.textures.items() if texture.has_base_pixels)
    return sorted(path_of(Kind.TEXTURE, name) for name in names)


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


@cache
def _base_block_textures() -> frozenset[str]:
    with Source() as base:
        names = base.resources[Kind.TEXTURE].keys() - {f"{BLOCK}placeholder"}
    return frozenset(name for name in names if name.startswith(BLOCK))


def measure_coverage(builder: PackBuilder) -> Report:
    wanted = _base_block_textures()
    missing = sorted(name.removeprefix(BLOCK) for name in wanted - builder.textures.keys())
    covered = len(wanted) - len(missing)
    share = round(100 * covered / len(wanted), 1)
    return {"textures": covered, "base_textures": len(wanted), "percent": share, "missing": missing}


def describe_conversion(builder: PackBuilder, files: dict[str, bytes]) -> Report:
    def count(folder: str, extension: str) -> int:
        return sum(path.split("/")[2:3] == [folder] and path.endswith(extension) for path in files)

    pictures = sum(
        path.startswith("textures/") and path.endswith((".png", ".tga")) for path in files
    )
    source_files = builder.source.files
    origins = {
        path: list(
            dict.fromkeys(source_files[file.original].path for file in builder.origins[path])
        )
        for path in files
    }
    return {
        "blockstates": count("blockstates", ".json"),
        "models": count("models", ".json"),
        "textures": count("textures", ".png") + pictures,
        "untinted": [],
        **builder.report_extras,
        "written": {path: paths[0] if paths else None for path, paths in origins.items()},
        "combined": {path: paths for path, paths in origins.items() if len(paths) > 1},
        "lost": list_lost(builder),
        "unused": _list_unused(builder),
    }
