"""Converts between manifest.json and pack.mcmeta.

What only a manifest has is kept in pack.mcmeta, under ``craton`` and then ``bedrock``.
"""

import json
import re
import uuid
from typing import Any

from craton.errors import DamagedError
from craton.packs._bedrock.files import BedrockFiles
from craton.packs._bedrock.text import component_text, without_unshared_codes
from craton.packs._builder import PackBuilder
from craton.packs._metadata import pack_section
from craton.packs._parsing import member, parse_lang, read_json
from craton.packs._source import File, Json, Source

_MANIFEST_FORMAT = 2
_OLDEST_ENGINE = [1, 21, 0]
_FIRST_VERSION = [1, 0, 0]
# Changing this would give every converted pack a new identity.
_UUID_NAMESPACE = uuid.UUID("6d1f0c0e-5b7a-4c56-9a43-c7a70b3d20e1")
_VERSION = re.compile(r"(?<![a-z\d])v\d{1,9}(?:\.\d{1,9})*|(?<!\d)\d{1,9}(?:\.\d{1,9})+", re.I)
_ENGLISH = "assets/minecraft/lang/en_us.json"


def _parse_uuid(value: Any) -> uuid.UUID | None:
    try:
        return uuid.UUID(str(value))
    except ValueError:
        return None


def _parse_version(value: Any) -> list[int] | None:
    """From ``[1, 2, 3]`` or ``"1.2.3"``."""
    text = ".".join(map(str, value)) if isinstance(value, list) else str(value)
    found = re.fullmatch(r"v?(\d{1,9})(?:\.(\d{1,9}))?(?:\.(\d{1,9}))?(?:[-+.].*)?", text, re.I)
    return [int(part or 0) for part in found.groups()] if found else None


def _language_file(files: BedrockFiles) -> File | None:
    paths = sorted(path for path in files.by_path if re.fullmatch(r"texts/[^/]+\.lang", path))
    paths.sort(key=lambda path: (path != "texts/en_us.lang", not path.startswith("texts/en_")))
    return files.by_path[paths[0]] if paths else None


def read_manifest(files: BedrockFiles) -> None:
    builder, header = files.builder, member(files.manifest, "header", dict)
    texts = {key: str(header.get(key) or "") for key in ("name", "description")}
    origins = [files.manifest_file]
    if language := _language_file(files):
        with builder.reading(language):
            lines = parse_lang(builder.source.read_text(language)).items()
            # A comment may follow the text, after a tab.
            translations = {key.strip(): text.partition("\t#")[0].strip() for key, text in lines}
            if translations.keys() & texts.values():
                origins.append(language)
            texts = {key: translations.get(text, text) for key, text in texts.items()}
    identity = _parse_uuid(header.get("uuid"))
    kept = {
        "name": texts["name"],
        "uuid": identity and str(identity),
        "version": _parse_version(header.get("version")),
        "metadata": member(files.manifest, "metadata", dict),
    }
    if description := without_unshared_codes(texts["description"] or texts["name"]):
        builder.pack_metadata["pack"]["description"] = description
    builder.pack_metadata["craton"] = {"bedrock": {key: item for key, item in kept.items() if item}}
    builder.origins["pack.mcmeta"] = tuple(origins)


def _name_of(source: Source) -> str:
    """Java names a pack after its file or folder. A lone terrain.png takes its folder's name."""
    place = source.location.resolve()
    name = place.stem if place.is_file() else place.name
    return name.encode(errors="replace").decode()


def _derive_uuid(name: str, description: str) -> uuid.UUID:
    """From the words alone, so that a new version number or colour leaves it as it was."""
    plain = (_VERSION.sub("", re.sub("§.", "", text)) for text in (name, description))
    words = [re.findall(r"[^\W_]+", text.casefold()) for text in plain]
    return uuid.uuid5(_UUID_NAMESPACE, json.dumps(words))


def _check_settings(builder: PackBuilder, settings: Json) -> None:
    for file in builder.origins.get("pack.mcmeta", ())[:1]:
        with builder.reading(file):
            for key, parse in (("uuid", _parse_uuid), ("version", _parse_version)):
                if key in settings and not parse(settings[key]):
                    raise DamagedError(f"craton.bedrock.{key} is not a {key}: {settings[key]}")


def make_manifest(builder: PackBuilder) -> Json:
    settings = member(builder.pack_metadata.get("craton"), "bedrock", dict)
    _check_settings(builder, settings)
    component = pack_section(builder.pack_metadata).get("description")
    description = component_text(component, read_json(builder, _ENGLISH))
    name = str(settings.get("name") or _name_of(builder.source))
    identity = _parse_uuid(settings.get("uuid")) or _derive_uuid(name, description)
    numbers = _VERSION.findall(re.sub("§.", "", f"{description} {name}"))
    versions = map(_parse_version, [settings.get("version"), *reversed(numbers)])
    version = next(filter(None, versions), _FIRST_VERSION)
    module = {"type": "resources", "uuid": str(uuid.uuid5(identity, "resources"))}
    manifest = {
        "format_version": _MANIFEST_FORMAT,
        "header": {
            "name": name,
            "description": description,
            "uuid": str(identity),
            "version": version,
            "min_engine_version": _OLDEST_ENGINE,
        },
        "modules": [module | {"version": version}],
    }
    metadata = member(settings, "metadata", dict)
    return manifest | ({"metadata": metadata} if metadata else {})
