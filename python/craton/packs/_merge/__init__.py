"""``craton-pack merge``: one pack that does what a stack of packs does."""

import os
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from craton._base.files import PathLike, expanded
from craton._bindings.progress import Progress, listener_for
from craton.packs import _optimize
from craton.packs._convert import OTHER_BEDROCK_SUFFIXES, convert, detect
from craton.packs._merge.inputs import Pack
from craton.packs._merge.stack import Stack
from craton.packs._metadata import Formats
from craton.packs._minecraft import DEFAULT, OLDEST_TARGET, Release, parse_version
from craton.packs._report import Report, refusal
from craton.packs._source import Source
from craton.packs._target import refuse_if_unsafe, write_pack


def _is_only_metadata(pack: Pack) -> bool:
    """As a pack that only filters is. It suits every version."""
    return bool(pack.formats) and not any("/" in file.key for file in pack.source.files)


def _usable_formats(pack: Pack) -> Formats | None:
    """The formats for which the game takes the pack as it is."""
    kind = detect(pack.source)
    has_overlays = any("/assets/" in file.key for file in pack.source.files)
    is_java = kind.startswith("java") if kind else has_overlays
    return pack.formats if is_java or _is_only_metadata(pack) else None


def _choose_formats(packs: list[Pack], release: Release | None) -> tuple[Formats, Release | None]:
    """The merged pack's formats, and the release to convert to unless the packs share a range."""
    ranges = [_usable_formats(pack) for pack in packs]
    declared = list(filter(None, ranges))
    if not release and len(declared) == len(packs):
        shared = Formats(max(each.low for each in declared), min(each.high for each in declared))
        if shared.low <= shared.high:
            return shared, None
    newest = max(each.releases()[-1] if each else DEFAULT for each in ranges)
    release = release or max(newest, OLDEST_TARGET)
    return Formats(release.format, release.format), release


def _needs_conversion(pack: Pack, release: Release) -> bool:
    formats = _usable_formats(pack)
    if _is_only_metadata(pack):
        return False
    if not formats or release.format not in formats:
        return True
    # Where releases share a format, only the converter can tell which one the pack is for.
    return len(Formats(release.format, release.format).releases()) > 1


class _Steps:
    """Progress over all the packs, in each of which every file counts once."""

    def __init__(self, packs: list[Pack], progress: Progress) -> None:
        self._sizes = [len(pack.source.files) for pack in packs]
        self._progress = progress
        self.total = sum(self._sizes) + 1

    def of_pack(self, index: int) -> Progress:
        start, size = sum(self._sizes[:index]), self._sizes[index]
        return lambda done, total: self._progress(start + done * size // total, self.total)


def _read(
    pack: Pack, release: Release | None, lossy: bool, progress: Progress, resources: ExitStack
) -> Pack:
    if not release or not _needs_conversion(pack, release):
        pack.read_files(lambda done: progress(done, len(pack.source.files)))
        return pack
    folder = resources.enter_context(tempfile.TemporaryDirectory(prefix="craton-merging-"))
    report = convert(pack.path, folder, minecraft=str(release), lossy=lossy, progress=progress)
    converted = Pack(pack.path, resources.enter_context(Source(folder)), report)
    converted.read_files(lambda done: None)
    return converted


def _entries(reasons: dict[str, str]) -> list[Report]:
    return [{"file": file, "reason": reason} for file, reason in reasons.items()]


def _describe(stack: Stack) -> Report:
    outputs = sorted(stack.files.items())
    origins = {
        path: list(
            dict.fromkeys(p for each in output.origins for p in each.pack.originals(each.file))
        )
        for path, output in outputs
    }
    lost = {
        path: reason
        for origin, reason in stack.losses.items()
        for path in origin.pack.originals(origin.file)
    }
    unused: dict[str, str] = {}
    used = {origin for _, output in outputs for origin in output.origins}
    for pack in stack.packs:
        lost |= pack.from_conversion("lost")
        unused |= pack.unused({origin.file for origin in used if origin.pack is pack})
    findings = [pack.findings() for pack in stack.packs]
    return {
        "formats": [stack.formats.low, stack.formats.high],
        "converted": [pack.path for pack in stack.packs if pack.conversion],
        "written": {path: files[0] if files else None for path, files in origins.items()},
        "combined": {path: files for path, files in origins.items() if len(files) > 1},
        "conflicts": stack.conflicts.report(),
        "lost": _entries(lost),
        "unused": _entries(unused),
        "errors": [entry for each in findings for entry in each["errors"]],
        "warnings": [entry for each in findings for entry in each["warnings"]],
    }


def _versions(formats: Formats) -> str:
    releases = formats.releases()
    return f"{releases[0].name} to {releases[-1]}" if releases[1:] else str(releases[0])


def merge(
    packs: Sequence[PathLike],
    target: PathLike,
    *,
    minecraft: str | None = None,
    optimize: bool = False,
    force: bool = False,
    lossy: bool = False,
    progress: Progress | None = None,
) -> Report:
    """Write one pack that does in the game what these do when stacked, with later ones winning.

    Packs that share a range of formats keep it. Otherwise, or if ``minecraft`` is given, they are
    first converted to that version, or to the newest of theirs. The rest is as in ``convert``.
    """
    if isinstance(packs, str | bytes | os.PathLike):
        raise TypeError(f"packs must be a list of paths, not {packs!r}")
    release = None if minecraft is None else parse_version(minecraft)
    paths, target = [os.fspath(expanded(path)) for path in packs], os.fspath(expanded(target))
    if not paths:
        raise ValueError("there are no packs to merge")
    if not all(paths) or not target:
        raise ValueError("a path is empty")
    if target.lower().endswith((".mcpack", *OTHER_BEDROCK_SUFFIXES)):
        raise ValueError(f"{target}: merge writes a Java pack; convert that for Bedrock")
    report_progress = listener_for(progress or False)
    with ExitStack() as resources:
        opened = [Pack(path, resources.enter_context(Source(path))) for path in paths]
        for path in paths:
            refuse_if_unsafe(Path(target), Path(path), force)
        formats, release = _choose_formats(opened, release)
        steps = _Steps(opened, report_progress)
        read = [_read(p, release, lossy, steps.of_pack(i), resources) for i, p in enumerate(opened)]
        stack = Stack(read, formats)
        stack.flatten()
        report = _describe(stack)
    if (report["errors"] or report["lost"]) and not lossy:
        raise refusal(report["errors"], report["lost"], target, "merged")
    files = {path: output.contents for path, output in sorted(stack.files.items())}
    if optimize:
        is_old = formats.low < OLDEST_TARGET.format
        files, report["optimized"] = _optimize.optimize(files, before_1_13=is_old)
    write_pack(Path(target), files, force)
    report_progress(steps.total, steps.total)
    versions = str(release) if release else _versions(formats)
    return {"packs": paths, "target": target, "minecraft": versions} | report
