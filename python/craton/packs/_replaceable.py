"""What ``--force`` may replace: one resource pack, and nothing else."""

import os
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

# These match whole paths within a pack, in lower case.
_OF_A_PACK = re.compile(
    r"assets/[^/]+/(blockstates|models|textures)/.+|data/[^/]+/(block/.+|generator)\.yml"
)
_OF_A_WORLD = re.compile(r"(.*/)?(level\.dat(_old)?|[^/]+\.mc[acr]|c\.[^/]+\.[^/]+\.dat)")
_OF_A_PROJECT = re.compile(r"(.*/)?\.(git|hg|svn)(/.*)?|.+\.(class|java)")
_OF_A_COLLECTION = re.compile(r".+/pack\.mcmeta|.+\.(zip|jar)")


def _raise(error: OSError) -> None:
    raise error


def _folder_paths(folder: Path) -> Iterator[str]:
    for parent, _, files in os.walk(folder, onerror=_raise):
        yield from (Path(parent, name).relative_to(folder).as_posix() for name in sorted(files))


def _zip_paths(file: Path) -> list[str]:
    """Without the folder that wraps the pack, if there is one."""
    with zipfile.ZipFile(file) as archive:
        names = [name.replace("\\", "/") for name in archive.namelist()]
    paths = [name for name in names if not name.endswith("/") and not name.startswith("__MACOSX/")]
    tops = {path.partition("/")[0] for path in paths}
    is_wrapped = len(tops) == 1 and all("/" in path for path in paths) and tops - {"assets", "data"}
    return [path.partition("/")[2] for path in paths] if is_wrapped else paths


def _why_not_a_pack(paths: list[str]) -> str | None:
    lowered = [path.lower() for path in paths]
    has_metadata = "pack.mcmeta" in lowered
    for path, key in zip(paths, lowered, strict=True):
        is_collected = not has_metadata and _OF_A_COLLECTION.fullmatch(key)
        if is_collected or _OF_A_WORLD.fullmatch(key) or _OF_A_PROJECT.fullmatch(key):
            return f"it holds {path}, which would be lost"
    if any(map(_OF_A_PACK.fullmatch, lowered)):
        return None
    # A data pack has a pack.mcmeta too.
    tops = {key.partition("/")[0] for key in lowered}
    if has_metadata and ("assets" in tops or "data" not in tops):
        return None
    return "it is no resource pack, and only a pack is replaced"


def why_not_replaceable(target: Path) -> str | None:
    """None for a pack, as a folder or a zip, and for an empty file."""
    if target.is_dir():
        return _why_not_a_pack(list(_folder_paths(target)))
    if not target.is_file():
        return "it is a link that leads nowhere"
    if target.stat().st_size == 0:
        return None
    try:
        return _why_not_a_pack(_zip_paths(target))
    except (zipfile.BadZipFile, NotImplementedError, UnicodeDecodeError):
        return _why_not_a_pack([])
