"""``craton-pack check``: reads every file of a pack with the engine's own loader."""

import os
import warnings
from collections.abc import Iterable

from craton._base.files import PathLike, expanded
from craton._bindings.library import ffi, lib
from craton._bindings.progress import Progress
from craton.errors import CratonError, NotFoundError, PackWarning, RefusedError
from craton.findings import Finding
from craton.packs._convert import detect
from craton.packs._report import Report, as_finding, list_findings, path_within
from craton.packs._source import Source
from craton.world import World

_GENERATOR_FILE = "/generator.yml"


def list_bases(base: Iterable[PathLike]) -> list[PathLike]:
    if isinstance(base, str | os.PathLike):
        raise TypeError("base must be a list of paths")
    return [expanded(pack) for pack in base]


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
    with Source(pack) as source:
        if detect(source) in ("terrain", "luanti"):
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


def check(
    pack: PathLike,
    *,
    base: Iterable[PathLike] = (),
    strict: bool = False,
    progress: Progress | None = None,
) -> Report:
    """Read all of a pack's files, over the built-in pack and any in ``base``.

    ``ok`` says that there are no errors, and with ``strict`` no warnings either.
    """
    pack = expanded(pack)
    bases, counts = list_bases(base), ffi.new("cr_pack_counts *")
    with open_with_pack(pack, bases, progress) as world:
        world._handle.call(lib.cr_world_audit_pack, counts)
        findings = own_findings(world.pack_findings() + _generator_faults(pack, bases), pack, bases)
    return {
        "path": os.fspath(pack),
        "ok": not findings["errors"] and not (strict and findings["warnings"]),
        "blockstates": counts.blockstates,
        "models": counts.models,
        "textures": counts.textures,
        **findings,
    }
