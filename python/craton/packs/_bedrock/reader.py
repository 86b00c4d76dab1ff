"""Converts a Bedrock pack to the textures of the newest Java release."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from craton.packs._bedrock import pixels, tables
from craton.packs._bedrock.atlas import TILE_TABLES, Atlas
from craton.packs._bedrock.files import PICTURE_EXTENSIONS, BedrockFiles
from craton.packs._bedrock.flipbooks import FLIPBOOKS
from craton.packs._bedrock.manifest import read_manifest
from craton.packs._bedrock.pixels import frames_of
from craton.packs._builder import BLOCK, PackBuilder, Texture
from craton.packs._minecraft import NEWEST
from craton.packs._pixels import join_frames
from craton.packs._source import Json, Pixels
from craton.packs._tables import table
from craton.packs._tints import disable_tint, is_coloured
from craton.picture import encode_png

_CONVERTED_FOLDERS = ("textures/blocks/", "textures/items/", "textures/colormap/")
_MATERIAL_ENDINGS = ("_mer", "_mers", "_normal", "_heightmap", ".texture_set")


def _changed(texture: Texture, change: Callable[[Pixels], Pixels]) -> Texture:
    return replace(texture, load=lambda: join_frames(change(frames_of(texture))), png=None)


class _Reader:
    def __init__(self, files: BedrockFiles) -> None:
        self._builder = files.builder
        self._atlas = Atlas(files)
        self._tinted_by_java = {
            f"block/{stem}" for stems in table("tints")["minecraft"].values() for stem in stems
        }
        self.textures: dict[str, Texture] = {}

    def _find(self, picture: str) -> Texture | None:
        found = self._atlas.find(picture)
        return found[0] if found else None

    def add_texture(self, name: str, picture: str, orientation: Json) -> None:
        found = None if name in self.textures else self._atlas.find(picture)
        if not found:
            return
        texture, colour = found
        if colour and name not in self._tinted_by_java:
            texture = _changed(texture, partial(pixels.tint, colour=colour))
        if orientation.keys() & {"turn", "mirror"}:
            texture = _changed(texture, partial(pixels.undo_orientation, rule=orientation))
        self.textures[name] = texture

    def add_mask(self, picture: str, rule: Json) -> None:
        mask, plain = self._find(picture), self.textures.get(rule["from"])
        if not mask:
            return
        if "overlay" in rule:
            overlay = _changed(mask, lambda frames: pixels.split_mask(frames, rule)[1])
            self.textures[rule["overlay"]] = overlay
        # The plain form knows what lies under the overlay. Packs often leave an outdated one.
        if plain and not rule.get("has_plain_form"):
            self._builder.mark_unused(plain.origins[:1], "the picture that Bedrock draws differs")
            plain = plain if pixels.agrees_with_mask(frames_of(plain), frames_of(mask)) else None
        base = _changed(mask, lambda frames: pixels.split_mask(frames, rule)[0])
        self.textures[rule["from"]] = plain or base

    def add_chain(self, picture: str, name: str) -> None:
        planes = [plane for number in "21" if (plane := self._find(picture + number))]
        if planes:
            left, right = planes[0], planes[-1]
            chain = _changed(left, lambda frames: pixels.join_chain(frames, frames_of(right)))
            self.textures[name] = replace(chain, origins=left.origins + right.origins)

    def add_dial(self, picture: str, name: str, count: int) -> None:
        strip = None if f"{name}_00" in self.textures else self._find(picture)
        if not strip:
            return

        def pick(step: int, frames: Pixels) -> Pixels:
            return frames[[step * len(frames) // count]]

        all_frames = frames_of(strip)
        for step in range(count):
            frame = _changed(strip, partial(pick, step))
            png = encode_png(pick(step, all_frames)[0])  # now, so the strip is decoded only once
            self.textures[f"{name}_{step:02}"] = replace(frame, png=png, metadata={})


def _mark_coloured_water(builder: PackBuilder) -> None:
    """Bedrock's water was coloured, and was not tinted, until it got its grey pictures."""
    for stem in ("water_still", "water_flow"):
        texture = builder.textures.get(BLOCK + stem)
        is_old = texture and texture.origins[0].stem == stem
        if texture and is_old and is_coloured(texture.load(), "water", was_shown_untinted=True):
            disable_tint(builder, BLOCK + stem)


def _why_unused(path: str, repeated: set[str]) -> str:
    stem = path.rpartition(".")[0]
    if path in (FLIPBOOKS, *TILE_TABLES.values()):
        return "it changes none of the textures that are converted"
    if not path.startswith(_CONVERTED_FOLDERS):
        return "only block and item textures, their animations and the manifest are converted"
    if stem.endswith(_MATERIAL_ENDINGS):
        return "maps for ray tracing and Vibrant Visuals are not converted"
    if not path.endswith(PICTURE_EXTENSIONS):
        return "it is not a picture"
    if stem.removeprefix("textures/") in repeated:
        return "Java draws it from other textures"
    return "Java has no such texture, or lays it out differently"


def _explain_unused_files(files: BedrockFiles) -> None:
    repeated = {
        *(name.lower() for section in ("copies", "composites") for name in tables.layers(section)),
        *(rule["from"] for rule in tables.rules("also_read").values()),
        *tables.rules("dials"),
    }
    for path, file in files.by_path.items():
        files.builder.mark_unused([file], _why_unused(path, repeated))


def convert_bedrock(builder: PackBuilder, subpack: str | None) -> None:
    builder.source_release = builder.release = NEWEST
    files = BedrockFiles(builder, subpack)
    read_manifest(files)
    if icon := files.by_path.get("pack_icon.png"):
        builder.copy("pack.png", icon)
    reader = _Reader(files)
    for name, picture in tables.picture_names().items():
        reader.add_texture(name, picture, tables.orientation(name))
    for name, rule in tables.rules("also_read").items():
        reader.add_texture(name, rule["from"], rule)
    for picture, rule in tables.rules("masks").items():
        reader.add_mask(picture, rule)
    for picture, rule in tables.rules("chains").items():
        reader.add_chain(picture, rule["from"])
    for picture, rule in tables.rules("dials").items():
        reader.add_dial(picture, rule["from"], rule["count"])
    builder.textures |= {f"minecraft:{name}": texture for name, texture in reader.textures.items()}
    _mark_coloured_water(builder)
    _explain_unused_files(files)
