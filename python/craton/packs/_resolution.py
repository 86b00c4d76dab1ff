"""Resizes all block textures to one resolution, with the maps and tiles that go with them."""

import io
import re
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from PIL import Image

from craton.errors import RefusedError
from craton.packs._builder import PackBuilder, Texture, path_of
from craton.packs._labpbr import NORMAL, SPECULAR, looks_like_normals, scale_map
from craton.packs._minecraft import NEWEST
from craton.packs._parsing import Size, read_json
from craton.packs._pixels import (
    frame_size_within,
    join_frames,
    sample_frame,
    scale_frames,
    split_frames,
    weights_of,
)
from craton.packs._source import Json, Kind, Pixels
from craton.packs._texture_uses import TextureUses, split_overlay
from craton.picture import encode_png

HIGHEST_RESOLUTION = 1024
_PIXEL_LIMIT, _SIDE_LIMIT = 4096 * 4096, 65536  # the engine's, for one PNG
_STANDARD_RESOLUTION = 16

_OF_BLOCKS = re.compile(r"assets/[^/]+/(textures/blocks?|(optifine|mcpatcher)/ctm)/.+")
# Block models may borrow these, but their size is for something else.
_OF_OTHER_THINGS = re.compile(r"assets/[^/]+/textures/(items?|entity|gui|font|particle)/.+")
_TWO_BLOCKS_WIDE = re.compile(r".*/block/(.+_(flow|shelf|sign)|dried_ghast_.+_tentacles)")
_FLOWING = re.compile(r"_flow(ing)?$")
_SHEET_SECTIONS = ("ctm", "fusion")  # mods' keys in a .mcmeta, which make it a sheet of tiles


@dataclass(frozen=True)
class _Plan:
    """How one texture is cut into frames, and what becomes of them."""

    old: Size
    new: Size
    old_columns: int
    new_columns: int

    @property
    def is_change(self) -> bool:
        return (self.old, self.old_columns) != (self.new, self.new_columns)


def _decode(png: bytes) -> Pixels:
    return np.array(Image.open(io.BytesIO(png)).convert("RGBA"))


def _with_frame_size(metadata: Json, size: Size) -> Json:
    animation = metadata.get("animation")
    if isinstance(animation, dict) and ("width" in animation or "height" in animation):
        return metadata | {"animation": animation | {"width": size[0], "height": size[1]}}
    return metadata


class _Scaler:
    """Scales the pack's own textures, or one overlay's. Paths are as in ``TextureUses``."""

    def __init__(
        self, builder: PackBuilder, uses: TextureUses, resolution: int, overlay: str
    ) -> None:
        self.builder, self.uses, self.resolution, self.overlay = builder, uses, resolution, overlay
        self.names = {path_of(Kind.TEXTURE, name)[:-4]: name for name in builder.textures}
        self.originals: dict[str, Texture | None] = {}
        self.leaders: dict[str, tuple[str, str]] = {}

    def exists(self, path: str) -> bool:
        files, png = self.builder.files, f"{path}.png"
        return path in self.names or png in files or self.overlay + png in files

    def is_standard(self, path: str) -> bool:
        return any(each.supplies(f"{path}.png") for each in (self.builder.release, NEWEST))

    def original(self, path: str) -> Texture | None:
        """As the game finds it with this overlay, before scaling. None if absent or broken."""
        if path not in self.originals:
            texture = self._read_file(f"{self.overlay}{path}.png") or self._read_base(path)
            self.originals[path] = texture and replace(texture, metadata=self._metadata(path))
        return self.originals[path]

    def _metadata(self, path: str) -> Json:
        own = f"{self.overlay}{path}.png.mcmeta"
        if own in self.builder.files:
            return read_json(self.builder, own)
        if path in self.names:
            return self.builder.textures[self.names[path]].metadata
        return read_json(self.builder, f"{path}.png.mcmeta")

    def _read_base(self, path: str) -> Texture | None:
        if path in self.names:
            return self.builder.textures[self.names[path]]
        return self._read_file(f"{path}.png") if self.overlay else None

    def _read_file(self, path: str) -> Texture | None:
        png = self.builder.files.get(path)
        if not isinstance(png, bytes):
            return None
        origins = self.builder.origins[path]
        if origins and self.builder.source.read(origins[0]) == png:
            return self.builder.read_texture(origins[0])
        return Texture(partial(_decode, png), png, origins=origins)  # the conversion made it

    def leader(self, path: str) -> tuple[str, str]:
        """For a map or an emissive layer, the texture that it goes with, and its own suffix."""
        if path not in self.leaders:
            self.leaders[path] = self._find_leader(path)
        return self.leaders[path]

    def _find_leader(self, path: str) -> tuple[str, str]:
        suffixes = (NORMAL, SPECULAR, self.uses.emissive_suffix)
        suffix = next((each for each in suffixes if path.endswith(each)), "")
        stem = path.removesuffix(suffix)
        if not suffix or path in self.uses.drawn or self.is_standard(path):
            return "", ""
        if self.exists(stem) or self.is_standard(stem) or stem in self.uses.drawn:
            return stem, suffix
        # Maps for a mod's textures come without them. Then only the pixels can tell.
        normals = self.original(stem + NORMAL) if suffix in (NORMAL, SPECULAR) else None
        return (stem, suffix) if normals and looks_like_normals(normals.load()) else ("", "")

    def is_for_blocks(self, path: str) -> bool:
        if path in self.uses.palettes:
            return False
        if _OF_BLOCKS.fullmatch(path):
            return True
        if _OF_OTHER_THINGS.fullmatch(path) or self.is_standard(path):
            return False
        stem = self.leader(path)[0]
        return self.is_for_blocks(stem) if stem else path in self.uses.on_blocks

    def blocks_wide(self, path: str, frame_width: int) -> int:
        path = self.uses.replaced_by_tile.get(path, path)
        if self.is_standard(path):
            return 2 if _TWO_BLOCKS_WIDE.fullmatch(path) else 1
        if _FLOWING.search(path) and self.exists(_FLOWING.sub("_still", path)):
            return 2
        # A small texture that a model stretches is no sheet.
        return max(1, min(self.uses.blocks_wide(path), frame_width // _STANDARD_RESOLUTION))

    def plan(self, path: str, texture: Texture) -> _Plan:
        width, height = texture.size
        old = frame_size_within(width, height, texture.metadata.get("animation"))
        stem = self.leader(path)[0]
        leader = self.original(stem) if stem else None
        if not leader:
            new_width = self.resolution * self.blocks_wide(stem or path, old[0])
        else:
            followed = self.plan(stem, leader)
            new_width = followed.new[0]
            leader_width, leader_height = leader.size
            is_same_shape = width * leader_height == height * leader_width
            is_divisible = not any(side * width % leader_width for side in followed.old)
            if is_same_shape and is_divisible and "animation" not in texture.metadata:
                across, down = (side * width // leader_width for side in followed.old)
                return replace(followed, old=(across, down))
        new = new_width, max(1, round(old[1] * new_width / old[0]))
        columns = width // old[0]
        return _Plan(old, new, columns, columns if new == old else 1)

    def scaled_pixels(self, path: str, texture: Texture, plan: _Plan) -> Pixels:
        frames = split_frames(texture.load(), *plan.old)
        stem, suffix = self.leader(path)
        if suffix in (NORMAL, SPECULAR):
            leader = self.original(stem)
            shown = None
            if leader and leader.size == texture.size and plan.new < plan.old:
                shown = split_frames(leader.load(), *plan.old)
            scaled = [
                scale_map(frame, suffix, None if shown is None else weights_of(shown[i]), *plan.new)
                for i, frame in enumerate(frames)
            ]
        elif path in self.uses.recoloured:
            scaled = [sample_frame(frame, *plan.new) for frame in frames]
        else:
            return join_frames(scale_frames(frames, *plan.new), plan.new_columns)
        return join_frames(np.stack(scaled), plan.new_columns)

    def is_sheet_of_tiles(self, path: str) -> bool:
        texture = self.original(self.leader(path)[0] or path)
        return bool(texture and any(key in texture.metadata for key in _SHEET_SECTIONS))

    def scaled(self, path: str) -> Texture | None:
        """None if it stays as it is."""
        texture = self.original(path) if self.is_for_blocks(path) else None
        if not texture or not (plan := self.plan(path, texture)).is_change:
            return None
        if self.is_sheet_of_tiles(path):
            for file in texture.origins[:1]:
                self.builder.warn(file, "it keeps its size, because a mod cuts it into tiles")
            return None
        rows = texture.size[1] // plan.old[1] * plan.old_columns // plan.new_columns
        width, height = plan.new[0] * plan.new_columns, plan.new[1] * rows
        if width * height > _PIXEL_LIMIT or height > _SIDE_LIMIT:
            origin = texture.origins[0].path if texture.origins else f"{path}.png"
            raise RefusedError(
                f"{origin}: it would be {width} by {height} pixels, "
                "which is over the limit for one PNG"
            )
        load = partial(self.scaled_pixels, path, texture, plan)
        return Texture(load, None, _with_frame_size(texture.metadata, plan.new), texture.origins)

    def store(self, path: str, texture: Texture) -> None:
        builder, png = self.builder, f"{self.overlay}{path}.png"
        if not self.overlay and path in self.names:
            builder.textures[self.names[path]] = texture
            return
        original = self.original(path)
        assert original
        has_new_metadata = texture.metadata != original.metadata
        if png in builder.files or has_new_metadata:  # an overlay may have only the .mcmeta
            builder.add(png, encode_png(texture.load()), *texture.origins)
        if has_new_metadata:
            metadata_path = f"{png}.mcmeta"
            builder.add(metadata_path, texture.metadata, *builder.origins.get(metadata_path, ()))


def set_resolution(builder: PackBuilder, resolution: int) -> None:
    paths: dict[str, set[str]] = {"": {path_of(Kind.TEXTURE, n)[:-4] for n in builder.textures}}
    for overlay, path in map(split_overlay, builder.files):
        if path.endswith((".png", ".png.mcmeta")):
            paths.setdefault(overlay, set()).add(path.rpartition(".png")[0])

    # Nothing is stored until all is planned, because a map's plan reads its texture's old size.
    uses = TextureUses(builder)
    scalers = [_Scaler(builder, uses, resolution, overlay) for overlay in paths]
    results = [
        (scaler, path, texture)
        for scaler in scalers
        for path in sorted(paths[scaler.overlay])
        if (texture := scaler.scaled(path))
    ]
    for scaler, path, texture in results:
        scaler.store(path, texture)
