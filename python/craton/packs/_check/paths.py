"""Where a pack's files are, and which versions find each one."""

import re

from craton.packs._check.checker import Checker, quote
from craton.packs._check.metadata import Metadata
from craton.packs._check.pack import Pack, PackFile
from craton.packs._check.versions import ALL, Versions, since

FOLDERS: dict[str, Versions] = {
    "atlases": since("1.19.3"),
    "blockstates": since("1.8"),
    "equipment": since("1.21.4"),
    "font": ALL,
    "items": since("1.21.4"),
    "lang": ALL,
    "models": since("1.8"),
    "particles": since("1.14"),
    "post_effect": since("1.21.2"),
    "shaders": since("1.7.2"),
    "sounds": since("1.7.2"),
    "sounds.json": since("1.7.2"),
    "texts": ALL,
    "textures": ALL,
    "waypoint_style": since("1.21.6"),
}
"""What Minecraft reads in each namespace, and the versions that do."""

_SUFFIXES = (".json", ".png", ".mcmeta", ".ogg", ".ttf", ".otf", ".lang", ".fsh", ".vsh", ".glsl")
_BAD_CHARACTER = re.compile(r"[^a-z0-9_./-]")


def is_for_minecraft(file: PackFile) -> bool:
    """As against an author's working files, and those of mods."""
    return file.key.endswith(_SUFFIXES) and file.key.split("/", 3)[2] in FOLDERS


def _versions_that_skip(checker: Checker, file: PackFile) -> Versions:
    spelling = file.spelling[-len(file.key) :]
    if not _BAD_CHARACTER.search(spelling):
        return 0
    if odd := _BAD_CHARACTER.search(file.key):
        versions, cause = since("1.13"), quote(odd[0])
    else:
        versions, cause = since("1.11"), "a capital letter"
    if is_for_minecraft(file):
        message = f"Minecraft skips it, because its path has {cause}; use a-z, 0-9 and _ . -"
        checker.report("invalid-path", file, message, versions)
    return versions


def _add_assets(checker: Checker, pack: Pack, files: list[PackFile], versions: Versions) -> None:
    for file in reversed(files):  # of a zip's entries with one path, the first listed is used
        skipped = _versions_that_skip(checker, file)
        pack.add_asset(file, versions & ~skipped)
        if versions & skipped:
            file.used = versions


def index_assets(checker: Checker, pack: Pack, metadata: Metadata) -> None:
    """Give each asset the versions that use it, by the overlays of each."""
    by_directory: dict[str, list[PackFile]] = {}
    for file in pack.files:
        directory, found, rest = f"/{file.key}".partition("/assets/")
        if found and "/" in rest and directory.count("/") <= 1:
            file.key = f"assets/{rest}"
            by_directory.setdefault(directory[1:], []).append(file)

    _add_assets(checker, pack, by_directory.pop("", []), checker.versions)
    versions_by_directory: dict[str, Versions] = {}
    for directory, versions in metadata.overlays:  # one that is listed twice applies at the later
        versions_by_directory[directory] = versions_by_directory.pop(directory, 0) | versions
    for directory, versions in versions_by_directory.items():
        _add_assets(checker, pack, by_directory.pop(directory, []), versions & checker.versions)

    for directory, files in by_directory.items():
        # In a pack with no overlays, such a folder is usually the author's own, or a mod's.
        if metadata.place and (metadata.overlays or "overlay" in directory):
            message = f"the folder {quote(directory)} has assets, but is not one of the overlays"
            metadata.place.report("unused-overlay", message)
        for file in files:
            file.key = file.spelling.lower()


def check_layout(checker: Checker) -> None:
    pack = checker.pack
    if pack.is_mod:
        return
    if pack.listing.root and pack.files:
        wrapper = pack.files[0].path[: -len(pack.files[0].spelling)]
        message = f"the pack is inside {quote(wrapper)}, and Minecraft looks only at the top"
        checker.report("wrapper-folder", None, message)
    if pack.listing.has_backslashes:
        message = "the zip's paths have backslashes, so Minecraft does not find its files"
        checker.report("invalid-path", None, message)
    if (file := pack.get("pack.mcmeta")) and file.spelling != file.key:
        checker.report("invalid-path", file, "its name must be in lower case")
