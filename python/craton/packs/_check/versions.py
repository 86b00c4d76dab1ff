"""Sets of Minecraft's releases. Each is a bit mask, so that one pass checks a file for them all."""

from collections.abc import Iterable
from itertools import groupby

from craton.packs._minecraft import RELEASES, Release, release

Versions = int
"""Bit i stands for ``RELEASES[i]``."""

ALL: Versions = (1 << len(RELEASES)) - 1


def before(version: str) -> Versions:
    return (1 << release(version).index) - 1


def since(version: str) -> Versions:
    return ALL & ~before(version)


def versions_of(releases: Iterable[Release]) -> Versions:
    return sum({1 << each.index for each in releases})


def releases_in(versions: Versions) -> list[Release]:
    return [each for each in RELEASES if versions >> each.index & 1]


def oldest(versions: Versions) -> Release:
    assert versions > 0
    return RELEASES[(versions & -versions).bit_length() - 1]


def newest(versions: Versions) -> Release:
    assert versions > 0
    return RELEASES[versions.bit_length() - 1]


def newer_than(versions: Versions) -> Versions:
    return ALL >> versions.bit_length() << versions.bit_length()


def by_format(versions: Versions) -> list[Versions]:
    """Split into the groups that a pack.mcmeta cannot tell apart."""
    groups = groupby(releases_in(versions), lambda each: each.format)
    return [versions_of(group) for _, group in groups]


def describe_versions(names: list[str]) -> str:
    """Releases, by the names that a report gives them, as ranges.

    >>> describe_versions(["1.19.3", "1.21.1", "1.21.3", "1.21.4"])
    '1.19.3, 1.21 to 1.21.4'
    """
    ranges = []
    for _, run in groupby(enumerate(map(release, names)), lambda pair: pair[1].index - pair[0]):
        releases = [each for _, each in run]
        first, last = releases[0].name, str(releases[-1])
        ranges.append(last if first == last else f"{first} to {last}")
    return ", ".join(ranges)
