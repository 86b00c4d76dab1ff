"""The files that the game reads from every pack, not only from the highest.

Each function takes the packs' files with the highest pack's first.
"""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from craton.packs._merge.blockstates import combine_blockstates
from craton.packs._merge.conflicts import Conflicts
from craton.packs._merge.inputs import Origin, Output, Pack
from craton.packs._minecraft import Release
from craton.packs._parsing import member, parse_lang
from craton.packs._source import Json

Files = list[tuple[Pack, Json]]

_COMBINED = re.compile(
    r"assets/(?P<namespace>[^/]+)/(?:"
    r"(?P<folder>atlases|blockstates|font|lang)/(?P<name>.+)\.json"
    r"|(?P<sounds>sounds)\.json"
    r"|(?:optifine/)?lang/[^/]+\.(?P<old_language>lang))"
)
_LISTS = {"atlases": "sources", "font": "providers"}


def json_bytes(value: Json) -> bytes:
    text = json.dumps(value, indent=2, ensure_ascii=False) + "\n"
    return text.encode(errors="backslashreplace")  # half of a surrogate pair keeps its escape


def _without_repeats(items: list[Any]) -> list[Any]:
    return list({json.dumps(item, sort_keys=True): item for item in items}.values())


def _named_sprites(atlas: Json) -> Json:
    singles = (each for each in atlas["sources"] if "resource" in each and "regions" not in each)
    pairs = ((each.get("sprite", each["resource"]), each["resource"]) for each in singles)
    return {str(a).removeprefix("minecraft:"): str(b).removeprefix("minecraft:") for a, b in pairs}


def _atlases(path: str, files: Files, conflicts: Conflicts) -> Json:
    """The sources run in order, and the last to name a sprite supplies it."""
    conflicts.first_wins(path, ((pack, _named_sprites(file)) for pack, file in files))
    backwards = [source for _, file in files for source in reversed(file["sources"])]
    return files[0][1] | {"sources": _without_repeats(backwards)[::-1]}


def _glyphs(font: Json) -> Iterator[tuple[str, Any]]:
    """The characters that the file itself lists, each with what decides its look."""
    for provider in font["providers"]:
        look = {key: value for key, value in provider.items() if key != "chars"}
        for y, row in enumerate(member(provider, "chars", list)):
            yield from ((glyph, (look, x, y)) for x, glyph in enumerate(str(row)) if glyph != "\0")
        yield from member(provider, "advances", dict).items()


def _fonts(path: str, files: Files, conflicts: Conflicts) -> Json:
    """The first provider that has a character draws it."""

    def by_code(font: Json) -> Json:
        glyphs = reversed(list(_glyphs(font)))
        return {f"U+{ord(glyph):04X}": look for glyph, look in glyphs if len(glyph) == 1}

    conflicts.first_wins(path, ((pack, by_code(file)) for pack, file in files))
    providers = [provider for _, file in files for provider in file["providers"]]
    return files[0][1] | {"providers": _without_repeats(providers)}


def _sound_event(path: str, name: str, events: Files, conflicts: Conflicts) -> Json:
    """The highest pack to ``replace`` it, or else the lowest, starts it and gives its subtitle."""
    replacing = (i for i, (_, event) in enumerate(events) if event.get("replace") in (True, "true"))
    start = next(replacing, len(events) - 1)
    winner, first = events[start]
    for pack, event in events[start + 1 :]:
        if event != first:
            conflicts.add(path, name, winner, pack)
    for pack, event in events[:start]:
        if "subtitle" in event and event["subtitle"] != first.get("subtitle"):
            conflicts.add(path, f"{name}/subtitle", winner, pack)
    sounds = [sound for _, event in events[start::-1] for sound in event.get("sounds", [])]
    return first | {"sounds": sounds} if start else first


def _sounds(path: str, files: Files, conflicts: Conflicts) -> Json:
    events: dict[str, Files] = {}
    for pack, file in files:
        for name, event in file.items():
            events.setdefault(name, []).append((pack, event))
    return {name: _sound_event(path, name, each, conflicts) for name, each in events.items()}


def _languages(path: str, files: Files, conflicts: Conflicts) -> Json:
    return conflicts.first_wins(path, files)


_COMBINERS: dict[str, Callable[[str, Files, Conflicts], Json]] = {
    "atlases": _atlases,
    "font": _fonts,
    "lang": _languages,
    "old_language": _languages,
    "sounds": _sounds,
}


def _fault(kind: str, file: Json) -> str | None:
    """Why the game would skip the file. Combined, it would take the others with it."""
    if kind in _LISTS:
        items = file.get(_LISTS[kind])
        if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
            return f"'{_LISTS[kind]}' must be a list of objects"
    for name, event in file.items() if kind == "sounds" else ():
        if not isinstance(event, dict) or not isinstance(event.get("sounds", []), list):
            return f"the event '{name}' must be an object with a list of 'sounds'"
    return None


def _parse(kind: str, origin: Origin) -> Json | None:
    if kind == "old_language":
        return parse_lang(origin.contents.decode("utf-8-sig", "surrogateescape"))
    file = origin.pack.read_json(origin.file)
    if file is not None and (fault := _fault(kind, file)):
        origin.pack.reject(origin.file, fault)
        return None
    return file


def _serialise(kind: str, file: Json) -> bytes:
    if kind != "old_language":
        return json_bytes(file)
    return "".join(f"{key}={text}\n" for key, text in file.items()).encode(errors="surrogateescape")


def _highest(origins: list[Origin]) -> Output:
    for lower in origins[1:]:
        is_same = lower.contents == origins[0].contents
        lower.leave_out(f"a higher pack {'has the same file' if is_same else 'overrides it'}")
    return Output(origins[0].contents, (origins[0],))


def _says_the_same(path: str, one: Origin, other: Origin) -> bool:
    if one.contents == other.contents:
        return True
    try:
        is_json = path.endswith((".json", ".mcmeta"))
        return is_json and json.loads(one.contents) == json.loads(other.contents)
    except (ValueError, RecursionError):
        return False


def combine(
    path: str, origins: list[Origin], release: Release, conflicts: Conflicts
) -> Output | None:
    """One file that does what these do in a stack. None if all of them are broken."""
    found = _COMBINED.fullmatch(path) if len(origins) > 1 else None
    kind = found and (found["folder"] or found.lastgroup)
    is_repeated = all(origin.contents == origins[0].contents for origin in origins)
    if not found or not kind or (is_repeated and kind != "sounds"):
        for lower in origins[1:]:
            if not _says_the_same(path, lower, origins[0]):
                conflicts.add(path, None, origins[0].pack, lower.pack)
        return _highest(origins)

    parsed = {origin: file for origin in origins if (file := _parse(kind, origin)) is not None}
    files = [(origin.pack, file) for origin, file in parsed.items()]
    if not files:
        return None
    if kind == "blockstates":
        known = release.blocks.get(found["name"], {}) if found["namespace"] == "minecraft" else {}
        result = combine_blockstates(path, files, known, conflicts)
    else:
        result = _COMBINERS[kind](path, files, conflicts)
    if result == files[0][1]:
        return _highest(list(parsed))
    return Output(_serialise(kind, result), tuple(parsed))
