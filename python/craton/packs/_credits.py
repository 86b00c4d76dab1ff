"""Copies a pack's licences, credits and icon."""

import itertools
import re

from craton.packs._builder import PackBuilder
from craton.packs._source import File, Source

_WORDS = re.compile(
    "licen[cs]|copying|copyright|credit|author|attribution|contributor|notice|read_?me|thanks"
)
_NAMES = ("pack.txt", "texture_pack.conf", "description.txt")
_NOT_PROSE = re.compile(r"\.(png|jpe?g|tga|gif|json|mcmeta|class|java|ogg|lua|lang|nbt|ya?ml)$")


def _is_credit(path_parts: list[str]) -> bool:
    has_the_word = _WORDS.search(path_parts[-1]) or {"licenses", "licences"} & set(path_parts[:-1])
    return path_parts[-1] in _NAMES or bool(has_the_word and not _NOT_PROSE.search(path_parts[-1]))


def _place(source: Source, file: File, wrapper: int) -> str:
    """Its path without the folders that wrap the pack, in its own case."""
    path_parts = [step for step in file.path.replace("\\", "/").split("/") if step not in ("", ".")]
    kept = file.key.count("/") + 1 if file.key and file.key.split("/") != file.path_parts else 0
    return "/".join(path_parts[-kept:] if kept else path_parts[wrapper:])


def _add_neighbours(builder: PackBuilder) -> None:
    """Copy the credits next to a lone blocks.mccpp, which is in its project's folder."""
    for path in sorted(builder.source.location.iterdir()):
        is_plain_file = path.is_file() and not path.is_symlink()
        if is_plain_file and path.name.isprintable() and _is_credit([path.name.lower()]):
            builder.add(path.name, path.read_bytes())


def copy_credits(builder: PackBuilder, kind: str, icon_path: str) -> None:
    source = builder.source
    files = [file for file in source.files if not file.is_made]
    levels = zip(*(file.path_parts[:-1] for file in files), strict=False)
    wrapper = len(list(itertools.takewhile(lambda folders: len(set(folders)) == 1, levels)))
    carried = {file for origins in builder.origins.values() for file in origins}
    for file in files:
        if _is_credit(file.path_parts) and file not in carried and ".." not in file.path_parts:
            path = _place(source, file, wrapper)
            builder.copy(f"credits/{file.index}/{path}" if path in builder.files else path, file)
    icon = source.shallowest("pack.png")
    if icon and "/" not in _place(source, icon, wrapper) and icon_path not in builder.files:
        builder.copy(icon_path, icon)
    if kind == "mccpp" and source.is_lone_file:
        _add_neighbours(builder)
