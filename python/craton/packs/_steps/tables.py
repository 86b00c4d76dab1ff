"""What changed from one release to the next, as data/conversion/steps has it."""

import fnmatch
from collections.abc import Iterator
from functools import cache, cached_property

from craton.packs._minecraft import OWN_ASSETS, RELEASES, Release
from craton.packs._source import Json
from craton.packs._tables import table

_EXTENSIONS = {
    "blockstates": ".json",
    "items": ".json",
    "models": ".json",
    "sounds": ".ogg",
    "textures": ".png",
}

Pairs = list[tuple[str, str]]


def _pairs(lines: str) -> Iterator[tuple[str, str]]:
    """A line has two names, or two patterns and the words that their ``*`` stands for."""
    for old, new, *words in map(str.split, lines.splitlines()):
        yield from ((old.replace("*", word), new.replace("*", word)) for word in words or [""])


def _path_pairs(sections: Json) -> Pairs:
    pairs = list(_pairs(sections.get("files", "")))
    for kind, extension in _EXTENSIONS.items():
        names = _pairs(sections.get(kind, ""))
        pairs += [(f"{kind}/{old}{extension}", f"{kind}/{new}{extension}") for old, new in names]
    return [(OWN_ASSETS + old, OWN_ASSETS + new) for old, new in pairs]


class Step:
    """From one release to the one after or before it. Paths are whole, as in a pack."""

    def __init__(self, start: Release, end: Release) -> None:
        assert abs(end.index - start.index) == 1
        self.start, self.end = start, end
        self.is_up = start < end
        self.later = max(start, end)
        self._table: Json = table(f"steps/{self.later.name}") or {}

    def is_to(self, version: str) -> bool:
        """Whether it goes up to the release that has this name."""
        return self.is_up and self.later.name == version

    def is_from(self, version: str) -> bool:
        """Whether it goes down from the release that has this name."""
        return not self.is_up and self.later.name == version

    def _directed(self, pairs: Pairs) -> dict[str, str]:
        return dict(pairs if self.is_up else [(new, old) for old, new in pairs])

    @cached_property
    def renamed_files(self) -> dict[str, str]:
        return self._directed(_path_pairs(self._table.get("renamed", {})))

    @cached_property
    def added_files(self) -> set[str]:
        """Those that ``end`` supplies and ``start`` does not."""
        return {OWN_ASSETS + name for name in self.end.files - self.start.files}

    @cached_property
    def renamed_folders(self) -> dict[str, str]:
        """These are below any namespace."""
        return self._directed(list(_pairs(self._table.get("folders", ""))))

    def renamed_keys(self, section: str) -> dict[str, str]:
        """``section`` is ``language`` or ``sound_events``."""
        return self._renamed_keys[section]

    @cached_property
    def _renamed_keys(self) -> dict[str, dict[str, str]]:
        renamed = self._table.get("renamed", {})
        return {
            section: self._directed(list(_pairs(renamed.get(section, ""))))
            for section in ("language", "sound_events")
        }

    @cached_property
    def copied_files(self) -> Pairs:
        """Files of the later release, each with one that it added to do part of that one's job."""
        return _path_pairs(self._table.get("copied", {}))

    @cached_property
    def copied_sound_events(self) -> Pairs:
        return list(_pairs(self._table.get("copied", {}).get("sound_events", "")))

    @cached_property
    def substitutes(self) -> dict[str, str]:
        """For a file that only ``start`` supplies, one that ``end`` supplies and looks the same."""
        key = "substitutes_going_up" if self.is_up else "substitutes_going_down"
        substitutes = dict(_path_pairs({"models": self._table.get(key, "")}))
        if not self.is_up:
            for original, copy in self.copied_files:
                substitutes[copy] = self.renamed_files.get(original, original)
        return substitutes

    def _is_listed(self, key: str, path: str) -> bool:
        patterns = self._table.get(key, "").split()
        return any(fnmatch.fnmatchcase(path.removeprefix(OWN_ASSETS), each) for each in patterns)

    def is_needed(self, path: str) -> bool:
        """For a file that only ``start`` reads: whether ``end`` has the thing that it changes."""
        if path.startswith(f"{OWN_ASSETS}lang/") or path.endswith(".mcmeta"):
            return False
        if self.is_up:
            return not self._is_listed("obsolete", path)
        return self._is_listed("reworked", path)

    @property
    def changes_shaders(self) -> bool:
        return bool(self._table.get("shaders_changed"))


@cache
def _step(start: Release, end: Release) -> Step:
    return Step(start, end)


def steps_between(start: Release, end: Release) -> list[Step]:
    direction = 1 if start < end else -1
    indices = range(start.index, end.index, direction)
    return [_step(RELEASES[index], RELEASES[index + direction]) for index in indices]
