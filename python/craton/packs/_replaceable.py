"""What ``--force`` may replace: one resource pack, and nothing else."""

import os
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from craton.packs._catalog_files import CATALOG_FILE

# These match whole paths within a pack, in lower case.
_OF_A_PACK = re.compile(
    r"assets/[^/]+/(blockstates|models|textures)/.+|data/[^/]+/(block/.+|generator)\.yml"
    f"|{CATALOG_FILE.pattern}"
)
_OF_A_WORLD = re.compile(r"(.*/)?(level\.dat(_old)?|[^/]+\.mc[acr]|c\.[^/]+\.[^/]+\.dat)")
_OF_A_PROJECT = re.compile(r"(.*/)?\.(git|hg|svn)(/.*)?|.+\.(class|java)")
_OF_A_COLLECTION = re.compile(r".+/(pack\.mcmeta|manifest\.json)|.+\.(zip|jar|mcpack|mcaddon)")
_MANIFEST = "manifest.json"
_MANIFEST_SIZE_LIMIT = 1 << 20
_RESOURCES_MODULE = re.compile(rb'"type"\s*:\s*"resources"')


def _raise(error: OSError) -> None:
    raise error


def _folder_paths(folder: Path) -> Iterator[str]:
    for parent, _, files in os.walk(folder, onerror=_raise):
        yield from (Path(parent, name).relative_to(folder).as_posix() for name in sorted(files))


def _zip_paths(archive: zipfile.ZipFile) -> list[str]:
    """Without the folder that wraps the pack, if there is one."""
    names = [name.replace("\\", "/") for name in archive.namelist()]
    paths = [name for name in names if not name.endswith("/") and not name.startswith("__MACOSX/")]
    tops = {path.partition("/")[0] for path in paths}
    is_wrapped = len(tops) == 1 and all("/" in path for path in paths) and tops - {"assets", "data"}
    return [path.partition("/")[2] for path in paths] if is_wrapped else paths


def _declares_resources(manifest: IO[bytes]) -> bool:
    """Behaviour packs, skin packs and web pages have a manifest.json too."""
    with manifest:
        return bool(_RESOURCES_MODULE.search(manifest.read(_MANIFEST_SIZE_LIMIT)))


def _why_not_a_pack(paths: list[str], is_bedrock: bool = False) -> str | None:
    lowered = [path.lower() for path in paths]
    has_metadata = is_bedrock or "pack.mcmeta" in lowered
    for path, key in zip(paths, lowered, strict=True):
        is_collected = not has_metadata and _OF_A_COLLECTION.fullmatch(key)
        if is_collected or _OF_A_WORLD.fullmatch(key) or _OF_A_PROJECT.fullmatch(key):
            return f"it holds {path}, which would be lost"
    if is_bedrock or any(map(_OF_A_PACK.fullmatch, lowered)):
        return None
    # A data pack has a pack.mcmeta too.
    tops = {key.partition("/")[0] for key in lowered}
    if has_metadata and ("assets" in tops or "data" not in tops):
        return None
    return "it is no resource pack, and only a pack is replaced"


def _why_not_a_zipped_pack(file: Path) -> str | None:
    with zipfile.ZipFile(file) as archive:
        paths = _zip_paths(archive)
        if _MANIFEST not in paths:
            return _why_not_a_pack(paths)
        name = min((name for name in archive.namelist() if name.endswith(_MANIFEST)), key=len)
        return _why_not_a_pack(paths, _declares_resources(archive.open(name)))


def why_not_replaceable(target: Path) -> str | None:
    """None for a pack, as a folder or a zip, and for an empty file."""
    if target.is_dir():
        manifest = target / _MANIFEST
        is_bedrock = manifest.is_file() and _declares_resources(manifest.open("rb"))
        return _why_not_a_pack(list(_folder_paths(target)), is_bedrock)
    if not target.is_file():
        return "it is a link that leads nowhere"
    if target.stat().st_size == 0:
        return None
    try:
        return _why_not_a_zipped_pack(target)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeDecodeError):
        return _why_not_a_pack([])
