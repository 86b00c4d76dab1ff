"""The files that say whose work a pack is, and its icon."""

import itertools
import re

from craton.packs._draft import Draft
from craton.packs._source import File, Source

_WORDS = re.compile(
    "licen[cs]|copying|copyright|credit|author|attribution|contributor|notice|read_?me|thanks"
)
_NAMES = ("pack.txt", "texture_pack.conf", "description.txt")
_NOT_PROSE = re.compile(r"\.(png|jpe?g|tga|gif|json|mcmeta|class|java|ogg|lua|lang|nbt|ya?ml)$")


def _is_credit(steps: list[str]) -> bool:
    has_the_word = _WORDS.search(steps[-1]) or {"licenses", "licences"} & set(steps[:-1])
    return steps[-1] in _NAMES or bool(has_the_word and not _NOT_PROSE.search(steps[-1]))


def _place(source: Source, file: File, wrapper: int) -> str:
    """Its path without the folders that wrap the pack, in its own case."""
    steps = [step for step in file.path.replace("\\", "/").split("/") if step not in ("", ".")]
    kept = file.key.count("/") + 1 if file.key and file.key.split("/") != file.steps else 0
    return "/".join(steps[-kept:] if kept else steps[wrapper:])


def _add_neighbours(draft: Draft) -> None:
    """A block file that is named by itself lies in its project's folder."""
    for path in sorted(draft.source.location.iterdir()):
        is_plain_file = path.is_file() and not path.is_symlink()
        if is_plain_file and path.name.isprintable() and _is_credit([path.name.lower()]):
            draft.add(path.name, path.read_bytes())


def carry_credits(draft: Draft, from_folder: bool) -> None:
    source = draft.source
    files = [file for file in source.files if not file.is_made]
    levels = zip(*(file.steps[:-1] for file in files), strict=False)
    wrapper = len(list(itertools.takewhile(lambda folders: len(set(folders)) == 1, levels)))
    carried = {file for origins in draft.origins.values() for file in origins}
    for file in files:
        if _is_credit(file.steps) and file not in carried and ".." not in file.steps:
            path = _place(source, file, wrapper)
            draft.copy(f"credits/{file.index}/{path}" if path in draft.files else path, file)
    icon = source.shallowest("pack.png")
    if icon and "/" not in _place(source, icon, wrapper):
        draft.copy("pack.png", icon)
    if from_folder:
        _add_neighbours(draft)
