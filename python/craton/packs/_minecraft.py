"""Minecraft's releases, and the names that each supplies. The tables are in data/minecraft."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property

from craton._bindings.library import NATIVE_FOLDER

EDITIONS = ("java", "bedrock")

Properties = dict[str, tuple[str, ...]]
"""A block's properties, each with its values."""

OWN_ASSETS = "assets/minecraft/"


def _read_table(name: str) -> str:
    text = (NATIVE_FOLDER / "assets/data/minecraft" / f"{name}.txt").read_text()
    return text.partition("\n")[2]  # the first line is a comment


@cache
def _sections(table: str) -> list[tuple[range, list[str]]]:
    """Each section's range of release indices, and its entries."""
    sections = []
    for section in _read_table(table).split("\n@ ")[1:]:
        heading, *lines = section.strip().split("\n")
        bounds = [release(version).index for version in heading.split()] + [len(RELEASES)]
        entries = []
        for line in lines:
            template, *words = line.split()
            head, _, tail = template.partition("*")
            entries += [head + word + tail for word in words]
        sections.append((range(bounds[0], bounds[1]), entries))
    return sections


@cache
def _parse_properties(text: str) -> Properties:
    return {name: tuple(values.split("|")) for name, values in re.findall(r"(\w+)=([\w|]+)", text)}


@dataclass(frozen=True, order=True)
class Release:
    """Versions of the Java Edition that read packs alike. Names have no namespace."""

    index: int
    format: int = field(compare=False)
    versions: tuple[str, ...] = field(compare=False)

    @property
    def name(self) -> str:
        """Its first version, by which the tables know it."""
        return self.versions[0]

    def __str__(self) -> str:
        """Its last version, which is the one that people play."""
        return self.versions[-1]

    def at_least(self, version: str) -> bool:
        return self.index >= release(version).index

    def _entries(self, table: str) -> frozenset[str]:
        included = (entries for indices, entries in _sections(table) if self.index in indices)
        return frozenset[str]().union(*included)

    @cached_property
    def files(self) -> frozenset[str]:
        """Paths below assets/minecraft/, such as ``textures/block/stone.png``."""
        return self._entries("files")

    @cached_property
    def blocks(self) -> dict[str, Properties]:
        """Empty before 1.13."""
        parts = (entry.partition("[") for entry in self._entries("blocks"))
        return {name: _parse_properties(properties) for name, _, properties in parts}

    @cached_property
    def items(self) -> frozenset[str]:
        """Empty before 1.13."""
        return self._entries("items")

    @cached_property
    def sound_events(self) -> frozenset[str]:
        return self._entries("sound_events")

    @cached_property
    def texture_slots(self) -> dict[str, list[str]]:
        """For a parent model such as ``block/cube_all``, the variables that a child must set."""
        parts = (entry.rstrip("]").partition("[") for entry in self._entries("texture_slots"))
        return {name: slots.split(",") for name, _, slots in parts}

    def supplies(self, path: str) -> bool:
        """Whether the game has a file of its own at this path of a pack."""
        return path.startswith(OWN_ASSETS) and path[len(OWN_ASSETS) :] in self.files


RELEASES = tuple(
    Release(index, int(words[0]), tuple(words[1:]))
    for index, words in enumerate(map(str.split, _read_table("releases").splitlines()))
)
_BY_VERSION = {version: each for each in RELEASES for version in each.versions}


def release(version: str) -> Release:
    """The release of a version that the project's own code or tables name."""
    return _BY_VERSION[version]


OLDEST_TARGET, DEFAULT, NEWEST = release("1.13"), release("1.21.1"), RELEASES[-1]


def best_match(candidates: list[Release], paths: Iterable[str]) -> Release:
    """The release whose files these paths of a pack replace most. The first wins a tie."""
    names = {path.removeprefix(OWN_ASSETS) for path in paths if path.startswith(OWN_ASSETS)}
    if len(candidates) == 1 or not names:
        return candidates[0]
    return max(candidates, key=lambda each: len(names & each.files))


def parse_version(version: str) -> Release:
    """The release of a version that a user gave."""
    if not isinstance(version, str):  # 1.20 would arrive as 1.2
        raise TypeError(f'a version of Minecraft is a string such as "{DEFAULT}", not {version!r}')
    found = NEWEST if version == "latest" else _BY_VERSION.get(re.sub(r"\.0$", "", version))
    if not found or found < OLDEST_TARGET:
        raise ValueError(
            f"Minecraft {version!r} is not a release from {OLDEST_TARGET.name} to {NEWEST}, "
            'or "latest"'
        )
    return found
