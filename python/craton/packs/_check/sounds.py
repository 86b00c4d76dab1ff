"""Sounds, and the sounds.json files that give them to events."""

from typing import Any

from craton.packs._check.checker import Checker, Place, quote
from craton.packs._check.paths import FOLDERS
from craton.packs._check.reading import read_documents, read_starts
from craton.packs._check.schema import (
    anything,
    boolean,
    list_of,
    mapping_of,
    number,
    one_of,
    positive,
    record,
    reference,
    string,
)
from craton.packs._check.versions import Versions, since

_HEADER_LENGTH = 512
"""An Ogg file's first page names its codec, after a header of at most 282 bytes."""
_OTHER_CODECS = {b"OpusHead": "Opus", b"\x7fFLAC": "FLAC", b"Speex   ": "Speex"}

_WITH_DEFAULT_NAMESPACE = since("1.9")
_FILE = reference("sound", "sounds/", ".ogg")
_SOUND = record(
    {"name": anything},
    type=one_of("file", "event", "sound"),
    volume=positive,
    pitch=positive,
    weight=number(1),
    stream=boolean,
    preload=boolean,
    attenuation_distance=number(),
)


def _namespace(place: Place) -> str:
    return place.file.key.split("/")[1]


def _check_sound(place: Place, sound: Any, events: dict[str, Versions]) -> None:
    is_event = False
    if not isinstance(sound, str):
        _SOUND(place, sound)
        if not isinstance(sound, dict) or sound.get("name") is None:
            return
        place, sound, is_event = place.at("name"), sound["name"], sound.get("type") == "event"
    if not place.versions & _WITH_DEFAULT_NAMESPACE and isinstance(sound, str) and ":" not in sound:
        sound = f"{_namespace(place)}:{sound}"  # the default was the file's own namespace
    if not is_event:
        _FILE(place, sound)
    elif name := place.read_name(sound):
        found = events.get(name, 0)
        for release, bit in place.checker.releases:
            found |= bit if name.removeprefix("minecraft:") in release.sound_events else 0
        place.report("missing-sound", f"no pack has the sound event {quote(sound)}", ~found)


def _check_events(checker: Checker) -> None:
    documents = [
        document
        for pack in checker.packs
        for document in read_documents(
            checker, pack, pack.in_folder("sounds.json"), FOLDERS["sounds.json"]
        )
    ]
    events: dict[str, Versions] = {}
    for place, document in documents:
        for event in document:
            name = f"{_namespace(place)}:{event.lower()}"
            events[name] = events.get(name, 0) | place.versions

    sounds = list_of(lambda place, sound: _check_sound(place, sound, events))
    schema = mapping_of(record(sounds=sounds, replace=boolean, subtitle=string))
    for place, document in documents:
        for event in document:
            place.at(event).read_name(f"{_namespace(place)}:{event}")
        schema(place, document)


def check_sounds(checker: Checker) -> None:
    _check_events(checker)
    files = [file for file in checker.pack.in_folder("sounds", ".ogg") if file.versions]
    for file, start in read_starts(checker, checker.pack, files, _HEADER_LENGTH):
        # An empty file is a common way to silence a sound.
        if start and not (start.startswith(b"OggS") and b"\x01vorbis" in start):
            codecs = (name for mark, name in _OTHER_CODECS.items() if mark in start)
            message = f"Minecraft plays Ogg Vorbis, and it is in {next(codecs, 'another format')}"
            checker.report("invalid-sound", file, message)
