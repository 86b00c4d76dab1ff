"""Finds a Bedrock pack in a source, and reads its JSON and its pictures."""

import io
import warnings
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PIL import Image

from craton.errors import CratonError, DamagedError, RefusedError
from craton.packs._builder import PackBuilder, Texture
from craton.packs._parsing import member
from craton.packs._references import objects_in
from craton.packs._report import as_finding
from craton.packs._source import File, Json, Pixels, Source

MANIFESTS = ("manifest.json", "pack_manifest.json")
PICTURE_EXTENSIONS = (".tga", ".png", ".jpg", ".jpeg")
"""In the order in which the game looks for them."""

_PIXEL_LIMIT = 8192 * 8192  # the engine's
_PNG_SIGNATURE = b"\x89PNG"


def _path_parts(file: File) -> list[str]:
    return [step for step in file.path_parts if step not in ("", ".")]


def _is_of_resource_pack(source: Source, manifest: File, folders: set[tuple[str, ...]]) -> bool:
    """Behaviour packs, skin packs and web pages have a manifest.json too."""
    try:
        contents = source.read_json(manifest)
    except CratonError:
        contents = {}
    owners = (contents, member(contents, "header", dict))
    if modules := [module for owner in owners for module in objects_in(owner.get("modules"))]:
        return any(module.get("type") == "resources" for module in modules)
    return (*_path_parts(manifest)[:-1], "textures") in folders


def _find_manifests(source: Source) -> list[File]:
    """One for each of the least deeply nested resource packs."""
    found = [file for file in source.files if file.path_parts[-1] in MANIFESTS]
    folders = {
        tuple(parts[: parts.index("textures") + 1])
        for parts in map(_path_parts, source.files if found else ())
        if "textures" in parts
    }
    by_folder: dict[tuple[str, ...], File] = {}
    for file in sorted(found, key=lambda file: file.path_parts):
        if _is_of_resource_pack(source, file, folders):
            by_folder.setdefault(tuple(_path_parts(file)[:-1]), file)
    depth = min(map(len, by_folder), default=0)
    return [file for folder, file in by_folder.items() if len(folder) == depth]


def is_bedrock(source: Source) -> bool:
    return bool(_find_manifests(source))


def _decode_picture(source: Source, file: File) -> Pixels:
    """A TGA or a JPEG file, whatever its name says."""
    # Pillow drops a TGA's alpha if its footer says so, and the game does not. The padding hides it.
    data = io.BytesIO(source.read(file) + bytes(1))
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", Image.DecompressionBombWarning)
            image = Image.open(data, formats=("JPEG", "TGA"))
        if image.width * image.height <= _PIXEL_LIMIT:
            return np.array(image.convert("RGBA"))
    except Image.DecompressionBombError:
        pass
    except (OSError, ValueError, SyntaxError):
        raise DamagedError("it is not a whole TGA, PNG or JPEG picture") from None
    raise DamagedError(f"it is over the limit of {_PIXEL_LIMIT} pixels for a picture")


class BedrockFiles:
    """A pack's files by their lower-case paths within it, with one subpack laid over them."""

    def __init__(self, builder: PackBuilder, subpack: str | None) -> None:
        self.builder = builder
        source = builder.source
        self.manifest_file, *others = _find_manifests(source)
        if others:
            raise RefusedError(
                f"{source.path}: it holds several packs, such as those of "
                f"{self.manifest_file.path} and {others[0].path}; convert one of them"
            )
        self.manifest: Json = {}
        with builder.reading(self.manifest_file):
            self.manifest = source.read_json(self.manifest_file)
        self.by_path: dict[str, File] = {}
        self._list_files()
        self._apply_subpack(subpack)
        self._pictures: dict[File, Texture | None] = {}

    def _list_files(self) -> None:
        root = _path_parts(self.manifest_file)[:-1]
        for file in self.builder.source.files:
            parts = _path_parts(file)
            if parts[: len(root)] != root:
                self.builder.mark_unused([file], "it is outside the resource pack")
            elif self.by_path.setdefault("/".join(parts[len(root) :]), file) != file:
                self.builder.mark_unused([file], "another file has the same name")

    def _choose_subpack(self, wanted: str | None) -> str | None:
        """By default, the last of those that ask for the most memory."""

        def tier(entry: Json) -> float:
            value = entry.get("memory_performance_tier", entry.get("memory_tier"))
            return value if isinstance(value, int | float) else 0

        entries = objects_in(self.manifest.get("subpacks"))
        entries = [entry for entry in entries if isinstance(entry.get("folder_name"), str)]
        names: list[str] = [entry["folder_name"] for entry in entries]
        self.builder.report_extras["subpacks"] = names
        if wanted is None:
            return max(reversed(entries), key=tier)["folder_name"] if entries else None
        if wanted not in names:
            choices = f"its subpacks are {', '.join(names)}" if names else "it has none"
            raise ValueError(f"{self.builder.source.path} has no subpack {wanted!r}: {choices}")
        return wanted

    def _apply_subpack(self, wanted: str | None) -> None:
        chosen = self.builder.report_extras["subpack"] = self._choose_subpack(wanted)
        inner = {path: file for path, file in self.by_path.items() if path.startswith("subpacks/")}
        prefix = f"subpacks/{chosen}/".lower()
        layer = {}
        for path, file in inner.items():
            del self.by_path[path]
            if chosen and path.startswith(prefix):
                layer[path.removeprefix(prefix)] = file
            else:
                self.builder.mark_unused([file], "it is in a subpack that was not chosen")
        for path in layer:
            stem, dot, extension = path.rpartition(".")
            is_picture = dot + extension in PICTURE_EXTENSIONS
            for hidden in [stem + each for each in PICTURE_EXTENSIONS] if is_picture else [path]:
                if replaced := self.by_path.pop(hidden, None):
                    self.builder.mark_unused([replaced], "the chosen subpack replaces it")
        self.by_path |= layer

    def read_table(self, path: str) -> Any:
        """The contents of a JSON file, or None. The game skips one that it cannot parse."""
        file = self.by_path.get(path)
        if not file:
            return None
        try:
            return self.builder.source.read_object_or_list(file)
        except CratonError as error:
            finding = as_finding(error, f"{self.builder.source.place}/{file.path}")
            message = f"{finding.message}; it is skipped, as Bedrock skips it"
            self.builder.findings.append(replace(finding, is_error=False, message=message))
            self.builder.mark_unused([file], "it cannot be understood")
            return None

    def find_picture(self, path: str) -> File | None:
        """From a path as the tables spell it, which seldom has an extension."""
        path = path.lower().replace("\\", "/").removeprefix("./").lstrip("/")
        endings = ("",) if path.endswith(PICTURE_EXTENSIONS) else PICTURE_EXTENSIONS
        found = [self.by_path[path + end] for end in endings if path + end in self.by_path]
        self.builder.mark_unused(found[1:], "Bedrock prefers the file with another extension")
        return found[0] if found else None

    def read_picture(self, file: File) -> Texture | None:
        if file not in self._pictures:
            self._pictures[file] = None
            with self.builder.reading(file):
                self._pictures[file] = self._open_picture(file)
        return self._pictures[file]

    def _open_picture(self, file: File) -> Texture | None:
        if self.builder.source.read(file).startswith(_PNG_SIGNATURE):
            return self.builder.read_texture(file)
        load = partial(_decode_picture, self.builder.source, file)
        load()
        return Texture(load, origins=(file,))
