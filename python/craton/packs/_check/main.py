"""``craton-pack check``: predicts what Minecraft and Craton make of each file of a pack."""

import os
from collections.abc import Iterable
from contextlib import ExitStack

from craton._base.files import PathLike, expanded
from craton._bindings.progress import Progress
from craton.packs._check.checker import Checker
from craton.packs._check.config import parse_rules, read_config
from craton.packs._check.engine import (
    audit,
    check_craton_files,
    has_craton_files,
    open_with_pack,
    own_findings,
)
from craton.packs._check.minecraft import check_for_minecraft
from craton.packs._check.pack import Pack
from craton.packs._check.paths import FOLDERS
from craton.packs._check.results import Scope, list_faults, settle
from craton.packs._check.versions import ALL
from craton.packs._minecraft import parse_version
from craton.packs._report import Report
from craton.packs._source import Source, list_bases

__all__ = ["check", "open_with_pack", "own_findings"]

_COUNTED = {"blockstates": ".json", "models": ".json", "textures": ".png"}


def _has_java_layout(pack: Pack) -> bool:
    if pack.get("pack.mcmeta") and not pack.get("terrain.png"):
        return True
    parts = (file.key.split("/", 3) for file in pack.files if file.key.startswith("assets/"))
    return any(len(each) > 2 and each[2] in FOLDERS for each in parts)


def _open_base(stack: ExitStack, path: PathLike) -> Pack:
    base = Pack(stack.enter_context(Source(path)))
    if not _has_java_layout(base):
        open_with_pack(path, []).close()  # it says why, if this is no pack at all
    return base


def check(
    pack: PathLike,
    *,
    base: Iterable[PathLike] = (),
    strict: bool = False,
    minecraft: str | None = None,
    ignore: Iterable[str] = (),
    config: PathLike | None = None,
    progress: Progress | None = None,
) -> Report:
    """Check all of a pack's files, over Minecraft's own and those of any packs in ``base``.

    It checks for each version that the pack declares, or for the one in ``minecraft``. ``ok`` says
    that there are no errors, and with ``strict`` no warnings either. The rules in ``ignore`` are
    not reported, nor those in the file ``config``, which by default is ``craton-pack.yml``.
    """
    path, bases, ignored = expanded(pack), list_bases(base), parse_rules(ignore)
    asked = None if minecraft is None else parse_version(minecraft)
    with ExitStack() as stack:
        own = Pack(stack.enter_context(Source(path)))
        settings = read_config(config, own)
        settings.ignored |= ignored
        checker = Checker(own, [_open_base(stack, each) for each in bases], progress)

        is_for_craton = has_craton_files(own)
        is_only_for_craton = is_for_craton and not asked and not own.get("pack.mcmeta")
        if is_only_for_craton or not _has_java_layout(own):
            counts = audit(checker, path, bases, progress)
            scope = Scope(ALL, [ALL], is_known=False)
        else:
            scope = check_for_minecraft(checker, asked)
            if is_for_craton:
                check_craton_files(checker, path, bases)
            counts = {kind: len(own.in_folder(kind, suffix)) for kind, suffix in _COUNTED.items()}
            checker.finish()

        faults = list(settle(checker, scope, settings))
        findings = list_faults(own, os.fspath(path), scope, faults)
    return {
        "path": os.fspath(path),
        "ok": not findings["errors"] and not (strict and findings["warnings"]),
        "versions": scope.names(scope.versions),
        **counts,
        **findings,
    }
