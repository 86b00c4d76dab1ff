"""How a pack's models, atlases and OptiFine files use its textures, which decides how to scale.

Textures are known here by their paths from ``assets/`` on, without ``.png``.
"""

import math
import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from craton.packs._builder import PackBuilder
from craton.packs._parsing import (
    DEPTH_LIMIT,
    last_variable,
    member,
    parse_properties,
    read_json,
    texture_variables,
)
from craton.packs._references import MODEL, objects_in, path_for
from craton.packs._source import Json

_TEXTURE = ("textures/", "")
_FACE_AXES = {"down": (0, 2), "up": (0, 2), "west": (2, 1), "east": (2, 1)}
_ASSET = re.compile(r"(?P<overlay>(?:[^/]+/)??)(?P<path>assets/[^/]+/(?P<inner>.+))")


def split_overlay(path: str) -> tuple[str, str]:
    """The overlay's folder with its slash, or "", and the rest."""
    found = _ASSET.fullmatch(path)
    return (found["overlay"], found["path"]) if found else ("", path)


def _texture_of(variable: str, variables: dict[str, str]) -> str:
    return path_for(variables.get(last_variable(variable, variables), ""), _TEXTURE)


def _face_scale(element: Json, side: str, face: Json) -> tuple[int, float]:
    """How many blocks wide the whole texture would be on this face, and the face's area."""
    axes = _FACE_AXES.get(side, (0, 1))
    try:
        width, height = (abs(element["to"][axis] - element["from"][axis]) for axis in axes)
        left, _, right, _ = face.get("uv", (0, 0, width, height))
        along_u = height if face.get("rotation") in (90, 270) else width
        return 2 ** max(0, round(math.log2(along_u / abs(right - left)))), float(width * height)
    except (LookupError, TypeError, ValueError, ArithmeticError):  # flat, or malformed
        return 1, 0


class TextureUses:
    def __init__(self, builder: PackBuilder) -> None:
        self.drawn: set[str] = set()
        """Named by a model or as a connected tile, and so no map, whatever the name ends in."""
        self.on_blocks: set[str] = set()
        self.replaced_by_tile: dict[str, str] = {}
        """For a connected tile, the texture that it stands in for."""
        self.palettes: set[str] = set()
        self.recoloured: set[str] = set()
        """By a palette, so that a new colour would be missed."""
        self.emissive_suffix = "_e"
        self._builder = builder
        self._areas: dict[str, Counter[int]] = defaultdict(Counter)
        for path in builder.files:
            if found := _ASSET.fullmatch(path):
                self._read(found["overlay"], found["path"], found["inner"])

    def blocks_wide(self, texture: str) -> int:
        """More than 1 for a sheet that holds several of a model's faces."""
        areas = self._areas.get(texture)
        return areas.most_common(1)[0][0] if areas else 1

    def _read(self, overlay: str, path: str, inner: str) -> None:
        if inner.startswith("models/"):
            self._read_model(overlay, path, is_block=not inner.startswith("models/item/"))
        elif inner.startswith("atlases/"):
            self._read_atlas(read_json(self._builder, overlay + path))
        elif re.fullmatch(r"(optifine|mcpatcher)/ctm/.*\.properties", inner):
            self._read_connected(path, self._properties(overlay + path))
        elif inner == "optifine/emissive.properties":
            self.emissive_suffix = self._properties(overlay + path).get("suffix.emissive") or "_e"

    def _lineage(self, overlay: str, path: str) -> Iterator[Json]:
        """The model, and those of its ancestors that the pack has."""
        seen: set[str] = set()
        while path not in seen and len(seen) < DEPTH_LIMIT:
            seen.add(path)
            model = read_json(self._builder, overlay + path) or read_json(self._builder, path)
            yield model
            path = path_for(member(model, "parent", str), MODEL)

    def _read_model(self, overlay: str, path: str, is_block: bool) -> None:
        variables: dict[str, str] = {}
        elements: list[Json] = []
        for model in self._lineage(overlay, path):
            variables = texture_variables(model) | variables
            elements = elements or objects_in(model.get("elements"))
        textures = {_texture_of(variable, variables) for variable in variables}
        self.drawn |= textures
        if not is_block:
            return
        self.on_blocks |= textures
        for element in elements:
            for side, face in member(element, "faces", dict).items():
                if variable := member(face, "texture", str).removeprefix("#"):
                    scale, area = _face_scale(element, side, face)
                    self._areas[_texture_of(variable, variables)][scale] += round(min(area, 1e6))

    def _read_atlas(self, atlas: Json) -> None:
        for source in objects_in(atlas.get("sources")):
            if "palette_key" in source:
                palettes = [source["palette_key"], *member(source, "permutations", dict).values()]
                textures = member(source, "textures", list)
                self.palettes |= {path_for(str(name), _TEXTURE) for name in palettes}
                self.recoloured |= {path_for(str(name), _TEXTURE) for name in textures}

    def _properties(self, path: str) -> dict[str, str]:
        contents = self._builder.files[path]
        assert isinstance(contents, bytes)
        return parse_properties(contents.decode("utf-8-sig", "replace"))

    def _read_connected(self, path: str, properties: dict[str, str]) -> None:
        folder, file_name = posixpath.split(path)
        matched = properties.get("matchTiles", "").split() or [file_name.partition(".")[0]]
        for tile in properties.get("tiles", "").lower().split():
            numbers = re.fullmatch(r"(\d{1,4})-(\d{1,4})", tile)
            names = range(int(numbers[1]), int(numbers[2]) + 1) if numbers else [tile]
            for name in names:
                texture = f"{folder}/{str(name).removeprefix('./').removesuffix('.png')}"
                self.drawn.add(texture)
                self.replaced_by_tile[texture] = path_for(matched[0], ("textures/block/", ""))
