"""Collects the files of a converted pack, and records what happened to each source file."""

import copy
import json
import re
import struct
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from craton.errors import CratonError
from craton.findings import Finding
from craton.packs._metadata import Overlay
from craton.packs._minecraft import DEFAULT
from craton.packs._references import Reference, kind_of, references_in
from craton.packs._report import as_finding
from craton.packs._source import File, Json, Kind, Pixels, Source
from craton.picture import encode_png

BLOCK = "minecraft:block/"

_PLACES = {
    Kind.DEFINITION: "data/{}/block/{}.yml",
    Kind.BLOCKSTATE: "assets/{}/blockstates/{}.json",
    Kind.MODEL: "assets/{}/models/{}.json",
    Kind.TEXTURE: "assets/{}/textures/{}.png",
    Kind.METADATA: "assets/{}/textures/{}.png.mcmeta",
}
_TEXTURE_PATH = re.compile(r"assets/([^/]+)/textures/(.+)\.png")
_OPEN_LEVELS = 2
_PNG_SIZE_OFFSET = 16
_STRING_OR_INFINITY = re.compile(r'("(?:[^"\\]|\\.)*")|Infinity')
_encode = json.JSONEncoder(ensure_ascii=False).encode


def path_of(kind: Kind, name: str) -> str:
    return _PLACES[kind].format(*name.split(":", 1))


def texture_name(path: str) -> str | None:
    """``minecraft:block/stone``, for that texture's path. None for any other kind of file."""
    found = _TEXTURE_PATH.fullmatch(path)
    return f"{found[1]}:{found[2]}" if found else None


def folder_of(name: str) -> str:
    """``block``, for ``minecraft:block/stone``."""
    return name.partition(":")[2].partition("/")[0]


def with_namespaces(model: Json) -> Json:
    """Add ``minecraft:`` to the references of a built-in model, which omit it."""

    def in_full(name: str) -> str:
        return name if ":" in name or name.startswith("#") else f"minecraft:{name}"

    if "parent" in model:
        model["parent"] = in_full(model["parent"])
    if "textures" in model:
        model["textures"] = {key: in_full(name) for key, name in model["textures"].items()}
    return model


def _mentions(contents: Json, words: Collection[str]) -> bool:
    text = repr(contents)
    return any(word in text for word in words)


def _json_text(value: Any, depth: int = 0) -> str:
    """JSON with one line for each variant or element, which is compact and easy to diff."""
    if depth == _OPEN_LEVELS or not value or not isinstance(value, dict | list):
        return _encode(value)
    if isinstance(value, dict):
        lines = [f"{_encode(key)}: {_json_text(item, depth + 1)}" for key, item in value.items()]
    else:
        lines = [_json_text(item, depth + 1) for item in value]
    start, end = "{}" if isinstance(value, dict) else "[]"
    margin = "\n" + "  " * depth
    return start + ",".join(f"{margin}  {line}" for line in lines) + margin + end


def _json_bytes(value: Json) -> bytes:
    text = _json_text(value)
    if "Infinity" in text:  # JSON has no such word
        text = _STRING_OR_INFINITY.sub(lambda found: found[1] or "1e400", text)
    return f"{text}\n".encode(errors="backslashreplace")  # for a lone surrogate


@dataclass(frozen=True)
class Texture:
    load: Callable[[], Pixels]
    """A large pack's pixels would not all fit in memory, so they are decoded when needed."""
    png: bytes | None = None
    """The source's own file, if the pixels are unchanged."""
    metadata: Json = field(default_factory=dict)
    origins: tuple[File, ...] = ()
    has_base_pixels: bool = False
    """Whether any of it comes from ``PackBuilder.base_textures``."""

    @property
    def size(self) -> tuple[int, int]:
        """The width and height. A PNG's header has them, which saves decoding it."""
        if self.png:
            return struct.unpack_from(">II", self.png, _PNG_SIZE_OFFSET)
        height, width = self.load().shape[:2]
        return width, height


Entry = tuple[bytes | Json | Texture, tuple[File, ...]]
"""A file's contents, and the source files that it came from."""


class PackBuilder:
    def __init__(self, source: Source, base: Source, on_read: Callable[[int], None]) -> None:
        self.source = source
        self.base = base
        self.release = DEFAULT
        """The release whose names and forms the files have now."""
        self.source_release = DEFAULT
        """The release that the pack was made for. A reader sets both."""
        self.target_release = DEFAULT
        """The release at which the steps will end."""
        self.base_textures: dict[str, Texture] = {}
        """The user's copy of that release's own textures, which fill the holes in sheets."""
        self.files: dict[str, bytes | Json] = {}
        """By path. Textures are kept separately, by name, because later stages change them."""
        self.textures: dict[str, Texture] = {}
        self.pack_metadata: Json = {"pack": {"description": "Converted by craton-pack"}}
        self.overlays: list[tuple[Overlay, PackBuilder]] = []
        """The overlays that have not been merged in yet, each with its files."""
        self.shown_untinted: list[str] | None = None
        """For a Java pack, patterns for the textures that its game did not tint."""
        self.origins: dict[str, tuple[File, ...]] = {}
        self.unused_reasons: dict[File, str] = {}
        """Why files were left out."""
        self.losses: dict[File, str] = {}
        """Why what these files do in the source cannot be done in the target."""
        self.findings: list[Finding] = []
        self.report_extras: Json = {}
        """Extra entries for the report."""
        self._on_read = on_read
        self._read: set[File] = set()
        self._references: dict[str, tuple[Json, list[Reference]]] = {}

    def new_layer(self) -> "PackBuilder":
        """A builder with no files, whose findings and losses go to this one."""
        layer = copy.copy(self)
        layer.files, layer.textures, layer.origins, layer.overlays = {}, {}, {}, []
        layer._references = {}
        return layer

    def paths(self) -> list[str]:
        """Those of all files and textures. A texture's .mcmeta is a part of the texture."""
        textures = (name.partition(":") for name in self.textures)
        return [
            *self.files,
            *(f"assets/{space}/textures/{rest}.png" for space, _, rest in textures),
        ]

    def json_files(self, kind: str, words: Collection[str] = ()) -> list[tuple[str, Json]]:
        """The JSON files of a kind such as ``models``, with their paths. They may be changed.

        With ``words``, only those that have one of them somewhere, which is quick to test.
        """
        marker = f"/{kind}"
        files = [
            (path, contents)
            for path, contents in self.files.items()
            if marker in path and isinstance(contents, dict) and kind_of(path) == kind
        ]
        if words:
            files = [(path, contents) for path, contents in files if _mentions(contents, words)]
        for path, _ in files:
            self._references.pop(path, None)
        return files

    def references(self, path: str) -> list[Reference]:
        """Those in a file. They are cached until ``add`` or ``json_files`` next has the file."""
        contents = self.files.get(path)
        if not isinstance(contents, dict):
            return []
        cached = self._references.get(path)
        if not cached or cached[0] is not contents:
            cached = self._references[path] = contents, references_in(path, contents)
        return cached[1]

    def references_by_file(self) -> dict[str, list[Reference]]:
        documents = (path for path, contents in self.files.items() if isinstance(contents, dict))
        return {path: self.references(path) for path in documents}

    def referenced_paths(self) -> set[str]:
        lists = self.references_by_file().values()
        return {reference.path for references in lists for reference in references}

    def has(self, path: str) -> bool:
        return path in self.files or texture_name(path) in self.textures

    def get(self, path: str) -> Entry:
        if path in self.files:
            return self.files[path], self.origins[path]
        texture = self.textures[texture_name(path) or path]
        return texture, texture.origins

    def put(self, path: str, entry: Entry) -> None:
        contents, origins = entry
        if isinstance(contents, Texture):
            name = texture_name(path)
            assert name, path
            self.textures[name] = contents
        else:
            self.add(path, contents, *origins)

    def remove(self, path: str) -> Entry:
        entry = self.get(path)
        if path in self.files:
            del self.files[path], self.origins[path]
        else:
            del self.textures[texture_name(path) or path]
        return entry

    def drop(self, path: str, reason: str) -> None:
        """Remove a file that the target has no use for."""
        self.mark_unused(self.remove(path)[1], reason)

    def add(self, path: str, contents: bytes | Json, *origins: File) -> None:
        self.files[path] = contents
        self.origins[path] = origins
        self._references.pop(path, None)

    def copy(self, path: str, file: File) -> None:
        with self.reading(file):
            self.add(path, self.source.read(file), file)

    def read_texture(self, file: File, is_verified: bool = False) -> Texture | None:
        with self.reading(file):
            if not is_verified:
                self.source.read_image(file)
            load = partial(self.source.read_image, file)
            return Texture(load, self.source.read(file), origins=(file,))
        return None

    def set_craton_metadata(self, name: str, **settings: object) -> None:
        """Set keys in the section of a texture's .mcmeta that only Craton reads."""
        metadata = self.textures[name].metadata
        earlier = metadata["craton"] if isinstance(metadata.get("craton"), dict) else {}
        metadata = metadata | {"craton": earlier | settings}
        self.textures[name] = replace(self.textures[name], metadata=metadata)

    def model(self, name: str) -> Json | None:
        """The model from the new pack if it has one, and otherwise from the built-in pack."""
        own = self.files.get(path_of(Kind.MODEL, name)) if ":" in name else None
        if isinstance(own, dict):
            return own
        file = self.base.resources[Kind.MODEL].get(name)
        return with_namespaces(self.base.read_json(file)) if file else None

    @contextmanager
    def reading(self, file: File) -> Iterator[None]:
        """Report progress, and turn an error in this file into a finding."""
        self._read.add(file)
        self._on_read(len(self._read))
        try:
            yield
        except CratonError as error:
            self.findings.append(as_finding(error, self._display_path(file)))
            self.unused_reasons[file] = "it cannot be understood"

    def warn(self, file: File, message: str) -> None:
        self.findings.append(Finding(False, self._display_path(file), None, message))

    def mark_unused(self, files: Iterable[File], reason: str) -> None:
        """Record why files are unused. The first reason wins, and is ignored if one is used."""
        for file in files:
            self.unused_reasons.setdefault(file, reason)

    def lose(self, files: Iterable[File], reason: str) -> None:
        """Record that the files' effect is lost, in whole or in part. That needs ``lossy``."""
        for file in files:
            self.losses.setdefault(file, reason)
            self.unused_reasons.setdefault(file, reason)

    def _display_path(self, file: File) -> str:
        return f"{self.source.place}/{self.source.files[file.original].path}"

    def finish(self) -> dict[str, bytes]:
        """Every file's bytes, in the order of their paths."""
        for name, texture in self.textures.items():
            png = texture.png or encode_png(texture.load())
            self.add(path_of(Kind.TEXTURE, name), png, *texture.origins)
            if texture.metadata:
                origins = sorted(texture.origins, key=lambda file: file.kind != Kind.METADATA)
                self.add(path_of(Kind.METADATA, name), texture.metadata, *origins)
        return {
            path: contents if isinstance(contents, bytes) else _json_bytes(contents)
            for path, contents in sorted(self.files.items())
        }
