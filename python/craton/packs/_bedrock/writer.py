"""Replaces the files of a Java pack with those of a Bedrock pack."""

import json
import re
from dataclasses import replace

import numpy as np

from craton.findings import Finding
from craton.packs._bedrock import flipbooks, pixels, tables
from craton.packs._bedrock.manifest import make_manifest
from craton.packs._bedrock.pixels import frames_of
from craton.packs._builder import BLOCK, PackBuilder, Texture, folder_of
from craton.packs._minecraft import NEWEST
from craton.packs._parsing import member
from craton.packs._pixels import join_frames
from craton.packs._source import File, Json, Kind, Pixels
from craton.picture import encode_png

_IN_SCOPE = re.compile("assets/minecraft/textures/(blocks?|items?|colormap)/")
_OUT_OF_SCOPE = "only block and item textures, their animations and the manifest go to Bedrock"


def _is_coloured(texture: Texture) -> bool:
    return member(texture.metadata, "craton", dict).get("tinted") is False


def _steps(texture: Texture, frames: Pixels) -> flipbooks.Steps:
    return flipbooks.steps_of(texture.metadata.get("animation"), len(frames))


def _first_shown(texture: Texture) -> Pixels:
    frames = frames_of(texture)
    return frames[[_steps(texture, frames)[0][0]]]


def _animation_files(texture: Texture) -> list[File]:
    return [file for file in texture.origins if file.kind == Kind.METADATA] or [*texture.origins]


class _Writer:
    def __init__(self, builder: PackBuilder, textures: dict[str, Texture], greys: set[str]) -> None:
        self._builder = builder
        self._textures = textures
        self._greys = greys
        self._flipbooks: list[Json] = []
        self._flipbook_origins: list[File] = []

    def _find(self, name: str) -> Texture | None:
        """The texture in the form that Bedrock can tint."""
        texture = self._textures.get(name)
        if not texture or name not in self._greys:
            return texture
        return replace(texture, load=lambda: pixels.to_grey(texture.load()), png=None)

    def _write(
        self, picture: str, frames: Pixels, *sources: Texture, is_same: bool = False
    ) -> None:
        origins = [file for texture in sources for file in texture.origins]
        if tables.is_tga(picture):
            path, data = f"{picture}.tga", pixels.encode_tga(join_frames(frames))
        else:
            png = sources[0].png if is_same else None
            path, data = f"{picture}.png", png or encode_png(join_frames(frames))
        self._builder.add(f"textures/{path}", data, *origins)

    def _still(self, texture: Texture) -> Pixels:
        if flipbooks.is_moving(_steps(texture, frames_of(texture))):
            reason = "Bedrock cannot animate this texture, and shows only its first frame"
            self._builder.lose(_animation_files(texture), reason)
        return _first_shown(texture)

    def _animate(self, picture: str, texture: Texture, frames: Pixels) -> None:
        steps = _steps(texture, frames)
        is_blended = member(texture.metadata, "animation", dict).get("interpolate") is True
        if flipbooks.is_too_long(steps):
            reason = f"its frames' times would take over {flipbooks.STEP_LIMIT:,} steps in Bedrock"
            self._builder.lose(_animation_files(texture), reason)
            steps = [(index, steps[0][1]) for index, _ in steps]
        if is_blended and len({ticks for _, ticks in steps}) > 1:
            message = "Bedrock's frames last equally long, so a longer one blends only at its end"
            self._builder.warn(_animation_files(texture)[0], message)
        self._flipbooks += flipbooks.to_flipbooks(picture, steps, is_blended)
        self._flipbook_origins += _animation_files(texture)

    def _write_block(self, picture: str, texture: Texture, frames: Pixels, is_same: bool) -> None:
        """A flipbook also has to replace the game's own, if the pack's texture is still."""
        is_strip = len(frames) > 1
        if is_strip or tables.default_animation(picture) is not None:
            self._animate(picture, texture, frames)
            (square,) = pixels.to_one_size([frames])
            is_same = is_same and square is frames
            frames = square
        self._write(picture, frames, texture, is_same=is_same)

    def add_texture(self, picture: str, name: str, rule: Json) -> None:
        texture = self._find(name)
        if not texture:
            return
        is_block = picture.startswith("blocks/") and name.startswith("block/")
        can_animate = is_block and all(
            name != mask["from"] for mask in tables.rules("masks").values()
        )
        width, height = texture.size
        is_bare_strip = "animation" not in texture.metadata and height > width
        if is_bare_strip and (default := flipbooks.default_flipbook(picture)):
            animation = flipbooks.to_animation(default, height // width)
            texture = replace(texture, metadata={"animation": animation})
        frames = pixels.orient(frames_of(texture) if can_animate else self._still(texture), rule)
        if rule.get("opaque"):
            frames = pixels.fill_holes(frames)
        is_same = not rule.keys() - {"from"}
        is_same &= (frames.shape[2], len(frames) * frames.shape[1]) == (width, height)
        if can_animate:
            self._write_block(picture, texture, frames, is_same)
        else:
            self._write(picture, frames, texture, is_same=is_same)

    def add_composite(self, picture: str, layers: list[Json]) -> None:
        if not all(layer["from"] in self._textures for layer in layers):
            return
        sources, stills = [self._textures[layer["from"]] for layer in layers], []
        for layer, texture in zip(layers, sources, strict=True):
            frame = pixels.orient(_first_shown(texture), layer)
            is_tinted = "tint" in layer and layer["from"] not in self._greys
            stills.append(pixels.tint(frame, layer["tint"]) if is_tinted else frame)
        self._write(picture, pixels.flatten(stills), *sources)

    def add_mask(self, picture: str, rule: Json) -> None:
        base, overlay = self._find(rule["from"]), self._find(rule.get("overlay", ""))
        if overlay and not base:
            reason = f"Bedrock has it in one picture with {rule['from']}, which the pack lacks"
            self._builder.lose(overlay.origins, reason)
        if base and (overlay or not rule.get("has_plain_form")):
            upper = self._still(overlay) if overlay else None
            mask = pixels.join_mask(self._still(base), upper, rule)
            self._write(picture, mask, *filter(None, (base, overlay)))

    def add_chain(self, picture: str, name: str) -> None:
        if chain := self._find(name):
            for index, number in enumerate("21"):
                plane = pixels.chain_plane(frames_of(chain), index)
                self._write_block(picture + number, chain, plane, is_same=False)

    def add_dial(self, picture: str, name: str, count: int) -> None:
        found = {step: each for step in range(count) if (each := self._find(f"{name}_{step:02}"))}
        if not found:
            return
        if len(found) < count:
            reason = f"Bedrock needs all {count} textures of {name}, so the nearest fill the gaps"
            self._builder.lose((file for each in found.values() for file in each.origins), reason)
        frames = {step: self._still(texture) for step, texture in found.items()}
        nearest = [
            min(found, key=lambda other: min((other - step) % count, (step - other) % count))
            for step in range(count)
        ]
        strip = np.concatenate(pixels.to_one_size([frames[step] for step in nearest]))
        self._write(picture, strip, *found.values())

    def add_flipbooks(self) -> None:
        if self._flipbooks:
            lines = ",\n".join(f"  {json.dumps(entry)}" for entry in self._flipbooks)
            text = f"[\n{lines}\n]\n"
            self._builder.add(flipbooks.FLIPBOOKS, text.encode(), *self._flipbook_origins)


def _write_textures(writer: _Writer) -> None:
    for name, picture in tables.picture_names().items():
        writer.add_texture(picture, name, tables.orientation(name))
    for picture, rule in tables.rules("copies").items():
        writer.add_texture(picture, rule["from"], rule)
    for picture, layers in tables.layers("composites").items():
        writer.add_composite(picture, layers)
    for picture, rule in tables.rules("masks").items():
        writer.add_mask(picture, rule)
    for picture, rule in tables.rules("chains").items():
        writer.add_chain(picture, rule["from"])
    for picture, rule in tables.rules("dials").items():
        writer.add_dial(picture, rule["from"], rule["count"])
    writer.add_flipbooks()


def _why_unused(name: str, layer_names: set[str]) -> str:
    if folder_of(name) not in ("block", "item", "colormap"):
        return _OUT_OF_SCOPE
    if name.removeprefix("minecraft:") in layer_names:
        return "Bedrock has it in one picture with another texture, which the pack lacks"
    return "Bedrock has no such texture, or lays it out differently"


def _explain_unused_files(builder: PackBuilder) -> None:
    """Give a reason for every file, which counts only for those that are not written."""
    layer_names = {layer["from"] for some in tables.layers("composites").values() for layer in some}
    others = (file for file in builder.losses if not _IN_SCOPE.match(file.key))
    reasons = dict.fromkeys(others, _OUT_OF_SCOPE)
    for path, origins in builder.origins.items():
        is_bare = path.endswith(".png.mcmeta")
        reasons |= dict.fromkeys(
            origins, "the pack lacks its texture" if is_bare else _OUT_OF_SCOPE
        )
    for name, texture in builder.textures.items():
        reasons |= dict.fromkeys(texture.origins, _why_unused(name, layer_names))
    builder.unused_reasons |= reasons


def use_mccpp_textures(builder: PackBuilder) -> None:
    """Give MC-CPP's textures the names of Minecraft's."""
    for stem, rule in tables.rules("mccpp").items():
        if texture := builder.textures.get(f"mccpp:block/{rule['from']}"):
            builder.textures[BLOCK + stem] = texture
    builder.shown_untinted = ["*"]


def finish_bedrock_pack(builder: PackBuilder, was_tinted: bool) -> None:
    """``was_tinted`` says that the source's game tints as Bedrock does, even what is coloured."""
    assert builder.release == NEWEST
    _explain_unused_files(builder)
    manifest, manifest_origins = make_manifest(builder), builder.origins.get("pack.mcmeta", ())
    textures = {
        name.removeprefix("minecraft:"): texture
        for name, texture in builder.textures.items()
        if name.startswith("minecraft:")
    }
    # Bedrock always tints, and its own sugar cane is coloured all the same.
    coloured = {name for name, texture in textures.items() if _is_coloured(texture)}
    greys = set() if was_tinted else coloured - {"block/sugar_cane"}
    builder.report_extras |= {"untinted": [], "greyed": sorted(f"minecraft:{n}" for n in greys)}

    java_losses = builder.losses
    builder.files, builder.textures, builder.origins, builder.losses = {}, {}, {}, {}
    _write_textures(_Writer(builder, textures, greys))
    carried = {file for origins in builder.origins.values() for file in origins}
    builder.losses |= {file: reason for file, reason in java_losses.items() if file in carried}
    if not builder.files:
        message = "it replaces none of the block and item textures that Bedrock has"
        builder.findings.append(Finding(False, builder.source.place, None, message))
    builder.add("manifest.json", manifest, *manifest_origins)
