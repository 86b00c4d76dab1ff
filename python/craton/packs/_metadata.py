"""The formats and overlays that a pack.mcmeta declares."""

from dataclasses import dataclass
from typing import Any

from craton.packs._minecraft import RELEASES, Release
from craton.packs._parsing import LARGEST_INT, whole_number
from craton.packs._source import Json

FIRST_WITH_OVERLAYS = 16
FIRST_WITH_MIN_AND_MAX = 65
"""From this format on, min_format and max_format replace the older keys."""


@dataclass(frozen=True)
class Formats:
    """A range of pack formats, with both ends included. Minor versions are not kept."""

    low: int
    high: int

    def __contains__(self, number: int) -> bool:
        return self.low <= number <= self.high

    def __str__(self) -> str:
        is_single = self.low == self.high
        return f"format {self.low}" if is_single else f"formats {self.low} to {self.high}"

    def releases(self) -> list[Release]:
        """The releases in the range. For a snapshot's format, the release that followed it."""
        inside = [each for each in RELEASES if each.format in self]
        later = (each for each in RELEASES if each.format > self.high)
        return inside or [next(later, RELEASES[-1])]


@dataclass(frozen=True)
class Overlay:
    directory: str
    formats: Formats


def format_number(value: Any) -> int | None:
    """From a number, or from ``[major, minor]``."""
    if isinstance(value, list) and value:
        value = value[0]
    return whole_number(value, -LARGEST_INT)


def _read_range(owner: Json, key: str) -> Formats | None:
    """The union of min_format to max_format, and the older form of a range under ``key``."""
    value = owner.get(key)
    if isinstance(value, dict):
        old = [value.get("min_inclusive"), value.get("max_inclusive")]
    else:
        old = value if isinstance(value, list) else [value]
    ends = map(format_number, [*old, owner.get("min_format"), owner.get("max_format")])
    numbers = [number for number in ends if number is not None]
    return Formats(min(numbers), max(numbers)) if numbers else None


def pack_section(metadata: Json) -> Json:
    section = metadata.get("pack")
    return section if isinstance(section, dict) else {}


def declared_formats(metadata: Json) -> Formats | None:
    section = pack_section(metadata)
    main = format_number(section.get("pack_format"))
    single = None if main is None else Formats(main, main)
    return _read_range(section, "supported_formats") or single


def spans(metadata: Json, *releases: Release) -> bool:
    """Whether the pack declares a range of formats that has all of these releases."""
    declared = declared_formats(metadata)
    if not declared or declared.low == declared.high:
        return False
    return all(release.format in declared for release in releases)


def declared_overlays(metadata: Json) -> list[Overlay]:
    """In the order in which they apply. Malformed entries are skipped."""
    section = metadata.get("overlays")
    entries = section.get("entries") if isinstance(section, dict) else None
    overlays = []
    for entry in entries if isinstance(entries, list) else ():
        if not isinstance(entry, dict) or not isinstance(entry.get("directory"), str):
            continue
        if formats := _read_range(entry, "formats"):
            overlays.append(Overlay(entry["directory"], formats))
    return overlays


def _range_keys(formats: Formats, old_key: str, has_old: bool, has_new: bool) -> Json:
    keys: Json = {old_key: [formats.low, formats.high]} if has_old else {}
    return keys | ({"min_format": formats.low, "max_format": formats.high} if has_new else {})


def declare(
    metadata: Json, formats: Formats, overlays: list[Overlay], main: int | None = None
) -> Json:
    """A copy of the metadata that declares these, in the form that each of those formats reads.

    ``main`` is the format of the files outside the overlays. The default is the lowest.
    """
    has_old = formats.low < FIRST_WITH_MIN_AND_MAX
    has_new = formats.high >= FIRST_WITH_MIN_AND_MAX
    section: Json = {"pack_format": main or formats.low}
    section |= _range_keys(
        formats, "supported_formats", has_old and formats.low < formats.high, has_new
    )
    format_keys = ("pack_format", "supported_formats", "min_format", "max_format")
    section |= {key: item for key, item in pack_section(metadata).items() if key not in format_keys}
    result = {key: item for key, item in metadata.items() if key != "overlays"} | {"pack": section}

    # If one overlay is for an older format, all of them need the older key. Otherwise none may.
    has_old = any(overlay.formats.low < FIRST_WITH_MIN_AND_MAX for overlay in overlays)
    entries = [
        {"directory": overlay.directory} | _range_keys(overlay.formats, "formats", has_old, has_new)
        for overlay in overlays
    ]
    return result | ({"overlays": {"entries": entries}} if entries else {})
