"""pack.mcmeta: the versions that a pack declares, its overlays and its filters."""

import re
from dataclasses import dataclass, field
from typing import Any

from craton.packs._check.checker import Checker, Place, quote
from craton.packs._check.pack import Pack
from craton.packs._check.reading import read_documents
from craton.packs._check.schema import (
    Only,
    anything,
    boolean,
    either,
    list_of,
    mapping_of,
    number,
    pattern,
    record,
    validate,
)
from craton.packs._check.versions import ALL, Versions, before, since, versions_of
from craton.packs._filters import FILTER_LIMIT, Filter
from craton.packs._metadata import (
    FIRST_WITH_MIN_AND_MAX,
    Formats,
    declared_formats,
    declared_overlays,
    format_number,
    pack_section,
)
from craton.packs._minecraft import NEWEST, OWN_ASSETS, RELEASES
from craton.packs._parsing import LARGEST_INT, NUMBERS, member
from craton.packs._source import Json

_WITH_OVERLAYS, _WITH_MIN_AND_MAX = since("1.20.2"), since("1.21.9")
_LAST_OLD_FORMAT = FIRST_WITH_MIN_AND_MAX - 1
_LOWEST_MAIN_FORMAT = 15
_TEXT_CONTENTS = ("text", "translate", "score", "selector", "keybind", "nbt", "sprite", "player")
_DIRECTORY = re.compile(r"(?!\.\.?$)[-\w.]+", re.ASCII)


@dataclass
class Metadata:
    formats: Formats | None = None
    overlays: list[tuple[str, Versions]] = field(default_factory=list)
    """Each directory and the versions that use it, in the order in which they apply."""
    languages: set[str] = field(default_factory=set)
    place: Place | None = None


_FORMAT = number(0, LARGEST_INT)


def _check_pair(place: Place, value: Any) -> None:
    list_of(_FORMAT)(place, value)
    if len(value) != 2:
        place.expected("a number, or a list of two")
    elif all(type(end) in NUMBERS for end in value) and value[0] > value[1]:
        place.expected("a range whose lower end comes first")


_OLD_RANGE = either(
    list,
    _check_pair,
    either(dict, record({"min_inclusive": _FORMAT, "max_inclusive": _FORMAT}), _FORMAT),
)
_FULL_FORMAT = Only(_WITH_MIN_AND_MAX, either(list, list_of(_FORMAT, may_be_empty=False), _FORMAT))


def _check_directory(place: Place, value: Any) -> None:
    if not isinstance(value, str) or not _DIRECTORY.fullmatch(value):
        place.expected("the name of a folder in the pack, made of letters, digits and _ . -")


def _check_text(place: Place, value: Any) -> None:
    """A text component. Only what it shows is checked, and not its style."""
    if isinstance(value, list):
        list_of(_check_text, may_be_empty=False)(place, value)
    elif isinstance(value, dict):
        if value.keys().isdisjoint(_TEXT_CONTENTS):
            place.lacks("text")
        if "extra" in value:
            list_of(_check_text, may_be_empty=False)(place.at("extra"), value["extra"])


_OVERLAY = record(
    {"directory": _check_directory},
    formats=_OLD_RANGE,
    min_format=_FULL_FORMAT,
    max_format=_FULL_FORMAT,
)
_PACK = record(
    pack_format=_FORMAT,
    description=_check_text,
    supported_formats=Only(_WITH_OVERLAYS, _OLD_RANGE),
    min_format=_FULL_FORMAT,
    max_format=_FULL_FORMAT,
)
_METADATA = record(
    {"pack": _PACK},
    overlays=Only(_WITH_OVERLAYS, record({"entries": list_of(_OVERLAY)})),
    filter=Only(since("1.19"), record({"block": list_of(record(namespace=pattern, path=pattern))})),
    language=mapping_of(record({"name": anything, "region": anything}, bidirectional=boolean)),
)


def _old_range(owner: Json, key: str) -> Formats | None:
    return declared_formats({"pack": {"supported_formats": owner.get(key)}})


def _range_fault(owner: Json, old_key: str, needs_old_key: bool) -> str | None:
    """Why the versions that have min_format and max_format refuse a range."""
    low, high = format_number(owner.get("min_format")), format_number(owner.get("max_format"))
    old = _old_range(owner, old_key) or _old_range(owner, "pack_format")
    if low is None and high is None:
        if old is None:
            return "it declares no format: add min_format and max_format"
        if old.high > _LAST_OLD_FORMAT:
            return f"a format above {_LAST_OLD_FORMAT} needs min_format and max_format"
        return None
    if low is None or high is None:
        return "min_format and max_format must come together"
    if low > high:
        return "min_format is above max_format"
    if old_key not in owner:
        cause = f"while formats below {FIRST_WITH_MIN_AND_MAX} are declared"
        return f"{old_key} is needed too, {cause}" if needs_old_key else None
    if not needs_old_key:
        return f"{old_key} must be removed, since no format is below {FIRST_WITH_MIN_AND_MAX}"
    if old and (old.low != low or old.high not in (high, _LAST_OLD_FORMAT)):
        return f"{old_key} disagrees with min_format and max_format"
    return None


def _check_formats(place: Place, section: Json, formats: Formats | None) -> None:
    if formats is None:
        place.report("pack-format", "it declares no format")
        return
    is_old = formats.low < FIRST_WITH_MIN_AND_MAX
    if fault := _range_fault(section, "supported_formats", is_old):
        place.report("pack-format", fault, _WITH_MIN_AND_MAX)
    main = format_number(section.get("pack_format"))
    if main is None:
        versions = ALL if is_old else before("1.21.9")
        place.report("pack-format", "it needs a pack_format for versions before 1.21.9", versions)
    elif main not in formats:
        message = f"pack_format is {main}, which is outside its {formats}"
        place.at("pack_format").report("pack-format", message, _WITH_OVERLAYS)
    elif main < _LOWEST_MAIN_FORMAT and "supported_formats" in section:
        message = f"with a range of formats, pack_format must be at least {_LOWEST_MAIN_FORMAT}"
        place.at("pack_format").report("pack-format", message, _WITH_MIN_AND_MAX)


def _applies(overlay: Formats, formats: Formats) -> bool:
    """A pack for a snapshot's format is checked as for the release that followed it."""
    overlaps = overlay.low <= formats.high and formats.low <= overlay.high
    return overlaps or (formats.high < NEWEST.format and formats.releases()[0].format in overlay)


def _check_overlays(place: Place, metadata: Json, pack: Pack, formats: Formats | None) -> None:
    overlays = declared_overlays(metadata)
    needs_old_key = any(overlay.formats.low < FIRST_WITH_MIN_AND_MAX for overlay in overlays)
    folders = {file.key.partition("/")[0] for file in pack.files}
    for index, entry in enumerate(member(metadata.get("overlays"), "entries", list)):
        if not isinstance(entry, dict):
            continue
        here = place.at("overlays").at("entries").at(index)
        title = f"the overlay {quote(entry.get('directory'))}"
        if fault := _range_fault(entry, "formats", needs_old_key):
            here.report("pack-format", f"{title}: {fault}", _WITH_MIN_AND_MAX)
        if "formats" not in entry:
            message = f"{title} needs 'formats' for versions before 1.21.9"
            here.report("pack-format", message, _WITH_OVERLAYS & ~_WITH_MIN_AND_MAX)
        for overlay in declared_overlays({"overlays": {"entries": [entry]}}):
            own = overlay.formats
            if overlay.directory.lower() not in folders:
                here.report("unused-overlay", f"{title} has no files")
            elif formats and not _applies(own, formats):
                here.report("unused-overlay", f"{title} is for {own}, and the pack for {formats}")


def _drop_huge_numbers(value: Any, depth: int = 6) -> Any:
    """No float holds an integer of hundreds of digits. Formats lie no deeper than ``depth``."""
    if isinstance(value, dict) and depth:
        return {key: _drop_huge_numbers(item, depth - 1) for key, item in value.items()}
    if isinstance(value, list) and depth:
        return [_drop_huge_numbers(item, depth - 1) for item in value]
    return None if isinstance(value, int) and value.bit_length() > 64 else value


def _check(pack: Pack, place: Place, metadata: Json) -> Metadata:
    validate(_METADATA, place, metadata)
    metadata = _drop_huge_numbers(metadata)
    section, formats = pack_section(metadata), declared_formats(metadata)
    _check_formats(place.at("pack"), section, formats)
    _check_overlays(place, metadata, pack, formats)
    if section and section.get("description") is None:
        message = "'pack' has no 'description', so Minecraft does not list the pack"
        place.at("pack").report("missing-description", message)
    if formats and formats.low > NEWEST.format:
        message = f"it is for {formats}, and is checked as for {NEWEST}, the newest version known"
        place.at("pack").report("future-format", message)

    if entries := member(metadata.get("filter"), "block", list):
        pack.filter = Filter(entries[:FILTER_LIMIT])
    overlays = []
    for overlay in declared_overlays(metadata):
        # A pack for a future format is checked as for the newest, and with its own overlays.
        is_future = formats and formats.low > NEWEST.format and formats.low in overlay.formats
        inside = (each for each in RELEASES if each.format in overlay.formats)
        versions = versions_of([NEWEST] if is_future else inside) & _WITH_OVERLAYS
        overlays.append((overlay.directory.lower(), versions))
    codes = set(map(str.lower, member(metadata, "language", dict)))
    return Metadata(formats, overlays, codes, place.at("pack"))


def _report_absence(checker: Checker) -> None:
    """A mod needs none. Of Minecraft's own files, a mod usually has only atlases."""
    replaces_files = any(
        file.key.startswith(OWN_ASSETS) and not file.key.startswith(f"{OWN_ASSETS}atlases/")
        for file in checker.pack.files
    )
    if replaces_files and not checker.pack.is_mod:
        message = "it has no pack.mcmeta, so Minecraft does not list it"
        checker.report("missing-pack-mcmeta", None, message)


def read_metadata(checker: Checker, pack: Pack) -> Metadata:
    file = pack.get("pack.mcmeta")
    if file is None:
        if pack is checker.pack:
            _report_absence(checker)
        return Metadata()
    file.versions = file.used = ALL
    for place, metadata in read_documents(checker, pack, [file]):
        return _check(pack, place, metadata)
    return Metadata()
