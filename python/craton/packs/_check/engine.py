"""What the engine's own loader finds, which is all that matters in Craton's own files."""

import os
import re
import warnings
from collections.abc import Iterable

from craton._base.files import PathLike
from craton._bindings.library import ffi, lib
from craton._bindings.progress import Progress
from craton.errors import CratonError, NotFoundError, PackWarning, RefusedError
from craton.findings import Finding
from craton.packs._catalog_files import CATALOG_FILE
from craton.packs._check.checker import Checker
from craton.packs._check.pack import Pack, PackFile
from craton.packs._check.versions import ALL
from craton.packs._report import Report, as_finding, list_findings, path_within
from craton.packs._source import Source
from craton.world import World

_GENERATOR_FILE = "/generator.yml"
_DEFINITION = re.compile(rf"data/[^/]+/block/.+\.yml|(.+/)?[^/]+\.mccpp|{CATALOG_FILE.pattern}")
_GENERATOR = re.compile(r"data/[^/]+/generator\.yml")

# The engine's findings have no rules, so they are known by their words.
_ERROR_RULES = {"bad JSON": "invalid-json", "UTF-8": "invalid-json", "cycle": "parent-cycle"}
_WARNING_RULES = {
    "no pack has the model": "missing-model",
    "no pack has the texture": "missing-texture",
    "no block has this name": "unknown-block",
    "has no state with": "unknown-state",
    "checksum": "wrong-checksum",
    "the JSON ends here": "nonstandard-json",
    "UTF-8": "nonstandard-json",
    "forge_marker": "mod-format",
    "the model loader": "mod-format",
}


def _create_quietly(
    packs: list[PathLike], generator: str, progress: Progress | None = None
) -> World:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", PackWarning)
        return World.create(generator=generator, packs=packs, threads=1, progress=progress or False)


def open_with_pack(
    pack: PathLike, bases: list[PathLike], progress: Progress | None = None
) -> World:
    """An empty world with the pack loaded. The caller reports its findings."""
    from craton.packs._convert import detect  # only now, since most checks need no converter

    with Source(pack) as source:
        if detect(source) in ("terrain", "luanti", "bedrock"):
            raise NotFoundError(
                f"{os.fspath(pack)}: not a pack that Craton reads as it is; "
                "`craton-pack convert` makes one of it"
            )
    try:
        return _create_quietly([*bases, pack], "void", progress)
    except ValueError as error:  # a base holds several packs, or there are too many
        raise RefusedError(str(error)) from None


def _generator_faults(pack: PathLike, bases: list[PathLike]) -> list[Finding]:
    """A pack's generator.yml is read only by a world that has that generator."""
    try:
        with _create_quietly([*bases, pack], "default") as world:
            notes = world.pack_findings()
        return [note for note in notes if note.file.lower().endswith(_GENERATOR_FILE)]
    except (CratonError, ValueError) as error:
        file, found, _ = str(error).partition(_GENERATOR_FILE)
        return [as_finding(error, file + found if found else os.fspath(pack))]


def own_findings(findings: list[Finding], pack: PathLike, bases: list[PathLike]) -> Report:
    """The findings for a report, without those in the base packs."""
    own = (
        finding
        for finding in findings
        if path_within(finding, pack) or not any(path_within(finding, base) for base in bases)
    )
    return list_findings(own, pack)


def rule_of(finding: Finding, other_errors: str) -> str:
    file = finding.file.lower()
    if finding.is_error and file.endswith(".png") and "leads out" not in finding.message:
        return "invalid-png"
    rules = _ERROR_RULES if finding.is_error else _WARNING_RULES
    for words, rule in rules.items():
        if words in finding.message and (words != "UTF-8" or file.endswith((".json", ".mcmeta"))):
            return rule
    return other_errors if finding.is_error else "craton-warning"


def add_findings(checker: Checker, findings: Iterable[Finding], other_errors: str) -> None:
    """Those in the base packs are left out."""
    pack = checker.pack
    by_path = {file.path: file for file in reversed(pack.files)}
    bases = tuple(f"{base.source.place}/" for base in checker.packs[:-1])
    for finding in findings:
        path, message, file = (
            finding.file.removeprefix(f"{pack.source.place}/"),
            finding.message,
            None,
        )
        if path != finding.file:
            if path not in by_path:  # such as a link that leads out of the pack
                by_path[path] = PackFile(-1, path, path, path.lower(), ALL, ALL)
                pack.files.append(by_path[path])
            file = by_path[path]
            if not file.key.startswith("assets/"):
                file.used = ALL
        elif f"{finding.file}/".startswith(bases):
            continue
        elif finding.file not in (pack.source.place, os.path.abspath(pack.source.path)):
            message = str(finding)
        checker.report(rule_of(finding, other_errors), file, message, line=finding.line)


def _has_definitions(pack: Pack) -> bool:
    return any(_DEFINITION.fullmatch(file.key) for file in pack.files if file.key[-1] in "lp")


def _changes_generator(pack: Pack) -> bool:
    return any(_GENERATOR.fullmatch(file.key) for file in pack.files if file.key[-1] == "l")


def has_craton_files(pack: Pack) -> bool:
    return _has_definitions(pack) or _changes_generator(pack)


def check_craton_files(checker: Checker, pack: PathLike, bases: list[PathLike]) -> None:
    """For a pack that is also Minecraft's. A file that has a fault already is not listed again."""
    findings = _generator_faults(pack, bases) if _changes_generator(checker.pack) else []
    if _has_definitions(checker.pack):
        with open_with_pack(pack, bases) as world:
            findings += world.pack_findings()
    place = checker.pack.source.place
    known = {f"{place}/{each.file.path}" for each in checker.faults.values() if each.file}
    add_findings(checker, (each for each in findings if each.file not in known), "craton-error")


def audit(
    checker: Checker, pack: PathLike, bases: list[PathLike], progress: Progress | None
) -> Report:
    """For a pack that is made only for Craton. Returns how many of each kind of file it has."""
    counts = ffi.new("cr_pack_counts *")
    with open_with_pack(pack, bases, progress) as world:
        world._handle.call(lib.cr_world_audit_pack, counts)
        findings = world.pack_findings() + _generator_faults(pack, bases)
    for file in checker.pack.files:
        file.used = ALL
    add_findings(checker, findings, "craton-error")
    return {kind: getattr(counts, kind) for kind in ("blockstates", "models", "textures")}
