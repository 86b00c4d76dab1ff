"""The rules. Their names are stable, since users' configurations hold them."""

from dataclasses import dataclass

SEVERITIES = ("error", "warning", "note")


@dataclass(frozen=True)
class Rule:
    severity: str
    description: str


_DESCRIPTIONS = {
    "error": {
        "unreadable": "A file, or the pack itself, cannot be read",
        "invalid-json": "A JSON file cannot be parsed",
        "invalid-png": "A picture is not a PNG, or is damaged",
        "invalid-value": "A value is absent, has the wrong type, or is out of range",
        "invalid-name": "A name has a character that Minecraft refuses",
        "pack-format": "The keys that declare formats are absent or disagree",
        "element-bounds": "A corner of a model's element is outside -16 to 32",
        "element-rotation": "The version does not allow an element's rotation",
        "parent-cycle": "A model is its own ancestor",
        "overlapping-variants": "Two variants of a blockstate match the same state",
        "mixed-atlases": "An item's model takes textures from two atlases",
        "frame-size": "An animation's frames do not divide its picture",
        "craton-error": "Craton's loader cannot understand a file",
    },
    "warning": {
        "missing-pack-mcmeta": "The pack has no pack.mcmeta, so Minecraft does not list it",
        "missing-description": "pack.mcmeta has no description, so Minecraft does not list it",
        "wrapper-folder": "The pack is inside another folder, where Minecraft does not look",
        "undeclared-version": "The pack does not declare the version that was asked for",
        "unused-overlay": "An overlay is absent, undeclared, or outside the pack's formats",
        "invalid-path": "A file's path has a character that makes Minecraft skip it",
        "nonstandard-json": "A file has comments, stray commas or other things that JSON lacks",
        "wrong-checksum": "A checksum in a PNG or a zip does not match the data",
        "invalid-sound": "A sound is not in the Ogg Vorbis format",
        "missing-model": "Nothing supplies a model",
        "missing-texture": "Nothing supplies a texture",
        "missing-sound": "Nothing supplies a sound or a sound event",
        "missing-font": "Nothing supplies a font or one of its files",
        "texture-not-in-atlas": "A texture exists, but is not in the atlas that it is drawn from",
        "unset-texture-variable": "A model is drawn with a texture variable that nothing sets",
        "unknown-block": "A blockstate file is named after no block",
        "unknown-state": "A blockstate tests a property or a value that its block lacks",
        "unknown-language": "A language is neither Minecraft's nor declared in pack.mcmeta",
        "missing-frame": "An animation lists a frame that its picture lacks",
        "missing-animation": "A strip of frames has no animation in a .mcmeta",
        "mipmap-limit": "A texture's size reduces the mipmaps of the whole block atlas",
        "glyph-size": "A font's picture has characters that are too large to be drawn",
        "unread-file": "The version does not read a file of this name",
        "unread-key": "The version does not read a key",
        "mod-format": "A file is in a format that only a mod reads",
        "craton-warning": "Craton's loader finds something missing or unsupported",
    },
    "note": {
        "not-in-craton": "Craton does not draw a feature that is otherwise valid",
        "unread-in-later-versions": "Only the earlier of the pack's versions read a file",
        "future-format": "The pack is for a version newer than any that is known",
        "too-many-findings": "Findings past the limit are not listed",
    },
}

RULES = {
    name: Rule(severity, description)
    for severity, descriptions in _DESCRIPTIONS.items()
    for name, description in descriptions.items()
}
