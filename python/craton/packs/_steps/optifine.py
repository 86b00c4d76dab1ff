"""Rewrites the names of textures, models, blocks and items in OptiFine's and MCPatcher's files."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from craton.packs._builder import PackBuilder
from craton.packs._minecraft import DEFAULT, OWN_ASSETS
from craton.packs._references import kind_of
from craton.packs._steps.tables import Step, steps_between
from craton.packs._tables import data_file, table

Rename = Callable[[str], str]

_ENCODING = "latin-1"  # that of Java's properties files. It also keeps any other bytes as they are.
# A line ends with CR, LF or both, and a value goes on to the next line after a backslash.
_PROPERTY = re.compile(r"(?<![^\r\n])([ \t]*([\w.]+)[ \t]*[=:][ \t]*)((?:\\\r?\n|[^\r\n])*)")
_METADATA_LINE = re.compile(r"(?<![^\r\n])[ \t]*metadata[ \t]*[=:][^\r\n]*\r?\n?")
_WORD = re.compile(r"[^\s\\]+")
_QUOTED_PATH = re.compile(r'(?<=")[\w:.-]+/[\w./-]+(?=")')
_TILE_KEYS = ("matchTiles", "connectTiles")
_PATH_KEY = re.compile(r"tiles|source|from|to|(texture|model)(\..*)?")
_BLOCK_KEYS = ("matchBlocks", "connectBlocks", "blocks")
_ITEM_KEYS = ("matchItems", "items")
_DATA_VALUE_COUNT = 16
_CACHED_FILES = 8192

# The folders and extensions that may be left out of a name.
_TILE_FOLDERS = ("textures/block/", "textures/blocks/")
_PATH_FORMS = (
    ("", ""),
    ("", ".png"),
    ("textures/", ".png"),
    ("textures/", ""),
    ("models/", ".json"),
)


def _texts(builder: PackBuilder, *extensions: str) -> Iterator[tuple[str, str]]:
    for path in [path for path in builder.files if "/optifine/" in path or "/mcpatcher/" in path]:
        contents = builder.files[path]
        is_text = path.endswith(extensions) and kind_of(path) in ("optifine", "mcpatcher")
        if is_text and isinstance(contents, bytes):
            yield path, contents.decode(_ENCODING)


def _properties(text: str) -> dict[str, str]:
    return {found[2]: found[3].strip() for found in _PROPERTY.finditer(text)}


def _rewrite_values(text: str, rewrite: Callable[[str, str], str]) -> str:
    """``rewrite`` is given each key, with each word of its value."""

    def rewrite_line(found: re.Match[str]) -> str:
        return found[1] + _WORD.sub(lambda word: rewrite(found[2], word[0]), found[3])

    return _PROPERTY.sub(rewrite_line, text)


def emissive_suffix(builder: PackBuilder) -> str:
    settings = builder.files.get(f"{OWN_ASSETS}optifine/emissive.properties")
    text = settings.decode(_ENCODING) if isinstance(settings, bytes) else ""
    return _properties(text).get("suffix.emissive", "").lower() or "_e"


def _respell(word: str, rename: Rename, is_tile: bool) -> str:
    """The word, spelled in the same way for the file's new path."""
    head = next(iter(re.findall(r"^(?:[\w.-]+:|assets/minecraft/)", word)), "")
    name = word[len(head) :]
    top = f"assets/{head[:-1]}/" if head.endswith(":") else OWN_ASSETS
    if "/" in name:
        forms = list(_PATH_FORMS)
    else:  # any other bare name is relative to the properties file
        extension = "" if name.endswith(".png") else ".png"
        forms = [(folder, extension) for folder in _TILE_FOLDERS if is_tile]
    for folder, extension in forms:
        old = f"{top}{folder}{name.lower()}{extension}"
        if (new := rename(old)) != old:
            left_out = _TILE_FOLDERS if folder in _TILE_FOLDERS else (folder,)
            new = new.removeprefix(top).removesuffix(extension)
            folder = next((each for each in left_out if new.startswith(each)), "")
            return head + new.removeprefix(folder)
    return word


def _with_explicit_match(path: str, text: str, rename: Rename) -> str:
    """Connected textures that name no tile or block apply to the tile that their file is named."""
    stem = path.rpartition("/")[2].removesuffix(".properties")
    is_renamed = "/ctm/" in path and _respell(stem, rename, is_tile=True) != stem
    if is_renamed and not {"matchTiles", "matchBlocks"} & _properties(text).keys():
        return f"matchTiles={stem}\n{text}"
    return text


def _names_files(key: str) -> bool:
    return key in _TILE_KEYS or _PATH_KEY.fullmatch(key) is not None


@lru_cache(maxsize=_CACHED_FILES)  # each step asks again
def _file_words(text: str) -> set[tuple[str, str]]:
    """The words that may name files, each with its key. The result is cached."""
    lines = [(found[2], found[3]) for found in _PROPERTY.finditer(text) if _names_files(found[2])]
    return {(key, word) for key, value in lines for word in _WORD.findall(value)}


def rewrite_paths(builder: PackBuilder, rename: Rename) -> None:
    @cache  # most files have the same few words
    def rewrite(key: str, word: str) -> str:
        return _respell(word, rename, key in _TILE_KEYS) if _names_files(key) else word

    for path, text in _texts(builder, ".properties"):
        text = _with_explicit_match(path, text, rename)
        changed = [word for key, word in _file_words(text) if rewrite(key, word) != word]
        if changed:
            text = _rewrite_values(text, rewrite)
        builder.files[path] = text.encode(_ENCODING)
    for path, text in _texts(builder, ".json", ".jem", ".jpm"):
        text = _QUOTED_PATH.sub(lambda found: _respell(found[0], rename, is_tile=False), text)
        builder.files[path] = text.encode(_ENCODING)


def _renamed_id(word: str, folder: str, step: Step) -> str:
    """For a word such as ``grass`` or ``minecraft:oak_log:axis=y``."""
    head = "minecraft:" if word.startswith("minecraft:") else ""
    name, colon, tests = word[len(head) :].partition(":")
    renamed = step.renamed_files.get(f"{OWN_ASSETS}{folder}{name}.json")
    return (
        head + renamed.rpartition("/")[2].removesuffix(".json") + colon + tests if renamed else word
    )


def _numbers(text: str) -> list[int]:
    """From a list of data values and ranges of them, such as ``0 2,4-7``."""
    ranges = re.findall(r"(\d{1,2})(?:-(\d{1,2}))?", text)
    values = {value for low, high in ranges for value in range(int(low), int(high or low) + 1)}
    return sorted(values)


def _block_number(word: str) -> int | None:
    name = word.removeprefix("minecraft:").partition(":")[0]
    return int(name) if re.fullmatch("[0-9]{1,4}", name) else table("steps/block_ids").get(name)


def _named_blocks(word: str, data_values: list[int], step: Step) -> str:
    """A block from before 1.13, by number or by name and with any data values, as 1.13's names."""
    own_values = word.removeprefix("minecraft:").partition(":")[2]
    entry = data_file("ids/minecraft").get(_block_number(word))
    if entry is None or "=" in own_values:
        return _renamed_id(word, "blockstates/", step)
    states: dict[int | str, str] = entry if isinstance(entry, dict) else {"default": entry}
    values = _numbers(own_values) or data_values
    if values:
        chosen = [states.get(value, states.get("default", "air")) for value in values]
        words = [re.sub(r"[\[,]", ":", state).rstrip("]") for state in chosen]
    else:
        words = [state.partition("[")[0] for state in states.values()]
    for back in steps_between(DEFAULT, step.end):
        words = [_renamed_id(each, "blockstates/", back) for each in words]
    return " ".join(dict.fromkeys(words))


def _unknown_ids(text: str, step: Step) -> list[str]:
    """The blocks and items of Minecraft's that the file names, and the step's end lacks."""
    unknown = []
    for key, value in _properties(text).items():
        known = step.end.blocks if key in _BLOCK_KEYS else step.end.items
        if key not in _BLOCK_KEYS + _ITEM_KEYS:
            continue
        for word in _WORD.findall(value):
            name, _, tests = word.removeprefix("minecraft:").partition(":")
            is_a_mods = re.match(r"[a-z_]+(:|$)", tests)
            if not is_a_mods and (name not in known or tests[:1].isdigit()):
                unknown.append(word)
    return unknown


def _names_imply_metadata(path: str, properties: dict[str, str], step: Step) -> bool:
    """Whether the new names of the blocks or tiles tell all that their data values did."""

    def has_one_state(word: str) -> bool:
        name = word.rpartition("/")[2].removeprefix("minecraft:").removesuffix(".png")
        return step.end.blocks.get(name.removesuffix("_pane_top")) == {}

    if blocks := _WORD.findall(properties.get("matchBlocks", "")):
        return all(_block_number(word) is not None or has_one_state(word) for word in blocks)
    tiles = properties.get("matchTiles", path.removesuffix(".properties"))
    return all(map(has_one_state, _WORD.findall(tiles)))


def _flatten_ids(builder: PackBuilder, path: str, text: str, step: Step) -> str:
    """1.13 has neither numeric ids nor data values."""
    properties = _properties(text)
    numbered = re.search(r"/ctm/(.*/)?block(\d+)[^/]*$", path)
    if numbered and not {"matchTiles", "matchBlocks"} & properties.keys():
        text = f"matchBlocks={numbered[2]}\n{text}"
    data_values = _numbers(properties.get("metadata", ""))

    def rewrite(key: str, word: str) -> str:
        if key in _ITEM_KEYS:
            return _renamed_id(word, "models/item/", step)
        if key not in _BLOCK_KEYS:
            return word
        return _named_blocks(word, [] if key == "connectBlocks" else data_values, step)

    flattened = _rewrite_values(text, rewrite)
    if "/ctm/" in path and 0 < len(data_values) < _DATA_VALUE_COUNT:
        if _names_imply_metadata(path, _properties(text), step):
            flattened = _METADATA_LINE.sub("", flattened)
        else:
            reason = "it tests a block's metadata, which Minecraft has only before 1.13"
            builder.lose(builder.origins[path], reason)
    if unknown := _unknown_ids(flattened, step):
        reason = f"it names '{unknown[0]}', which has no single counterpart from Minecraft 1.13 on"
        builder.lose(builder.origins[path], reason)
    return flattened


def rewrite_ids(builder: PackBuilder, step: Step) -> None:
    def rewrite(key: str, word: str) -> str:
        if key in _BLOCK_KEYS:
            return _renamed_id(word, "blockstates/", step)
        return _renamed_id(word, "models/item/", step) if key in _ITEM_KEYS else word

    renames_ids = any(
        "/blockstates/" in old or "/models/item/" in old for old in step.renamed_files
    )
    if not renames_ids or step.later.name == "1.21.4":  # there, only the items' models were renamed
        return
    for path, text in _texts(builder, ".properties"):
        if step.is_to("1.13"):
            text = _flatten_ids(builder, path, text, step)
        else:
            text = _rewrite_values(text, rewrite)
        builder.files[path] = text.encode(_ENCODING)


def named_paths(builder: PackBuilder) -> list[str]:
    """Every path that a name in these files may stand for."""
    paths: list[str] = []

    def note(path: str) -> str:
        paths.append(path)
        return path

    rewrite_paths(builder, note)
    return paths
