"""Converts language files and sounds.json, whose keys releases have renamed."""

from copy import deepcopy

from craton.packs._builder import PackBuilder
from craton.packs._minecraft import OWN_ASSETS
from craton.packs._parsing import parse_lang
from craton.packs._references import kind_of, objects_in, type_of
from craton.packs._source import Json
from craton.packs._steps.tables import Step


def _renamed(entries: Json, renames: dict[str, str]) -> Json:
    """If the entries have both a key's old name and its new one, both stay as they are."""
    staying = entries.keys() - renames.keys()
    moving = {old: new for old, new in renames.items() if new not in staying}
    return {moving.get(key, key): value for key, value in entries.items()}


def read_lang_files(builder: PackBuilder) -> None:
    """Rewrite .lang files as JSON, the only form that is read from 1.13 on."""
    for path, contents in list(builder.files.items()):
        if kind_of(path) != "lang" or not path.endswith(".lang") or isinstance(contents, dict):
            continue
        new_path = path.removesuffix(".lang") + ".json"
        if builder.has(new_path):
            builder.drop(path, "the pack also has it as JSON")
        else:
            builder.put(
                new_path,
                (parse_lang(contents.decode("utf-8-sig", "replace")), builder.remove(path)[1]),
            )


def rename_language_keys(builder: PackBuilder, step: Step) -> None:
    for path, entries in builder.json_files("lang"):
        if renames := step.renamed_keys("language"):
            builder.files[path] = _renamed(entries, renames)


def _rename_within_event(event: Json, events: dict[str, str], language: dict[str, str]) -> None:
    if isinstance(event.get("subtitle"), str):
        event["subtitle"] = language.get(event["subtitle"], event["subtitle"])
    for sound in objects_in(event.get("sounds")):
        if type_of(sound) == "event" and type_of(sound, "name") in events:
            sound["name"] = f"minecraft:{events[type_of(sound, 'name')]}"


def rename_sound_events(builder: PackBuilder, step: Step) -> None:
    for path, events in builder.json_files("sounds.json"):
        renames, language = step.renamed_keys("sound_events"), step.renamed_keys("language")
        for event in objects_in(events):
            _rename_within_event(event, renames, language)
        if not path.startswith(OWN_ASSETS):
            continue
        builder.files[path] = events = _renamed(events, renames)
        for original, copy in step.copied_sound_events:
            if step.is_up and original in events:
                events.setdefault(copy, deepcopy(events[original]))
