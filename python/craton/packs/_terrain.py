"""Converts terrain.png, the atlas of 16 by 16 tiles that Minecraft used before 1.5."""

from collections import Counter
from pathlib import Path

from craton.errors import DamagedError
from craton.packs._builder import PackBuilder, Texture
from craton.packs._pixels import is_opaque
from craton.packs._source import File, Json, Pixels, Source
from craton.packs._tables import table
from craton.packs._texture_rules import add_models, expand, ignore_stray_alpha, make_textures
from craton.packs._tints import prevent_double_tint

_SIDE = 16  # in tiles
_STONE = 1


class _Atlas:
    def __init__(self, pixels: Pixels) -> None:
        self._pixels = pixels
        self._tile_size = len(pixels) // _SIDE
        filler = self._find_filler()
        self.painted = {
            index
            for index in range(_SIDE * _SIDE)
            if self.cut(index, index)[..., 3].any() and self.cut(index, index).tobytes() != filler
        }

    def cut(self, first: int, last: int) -> Pixels:
        """The rectangle of tiles from a top left index to a bottom right index."""
        (top, left), (bottom, right), size = (
            divmod(first, _SIDE),
            divmod(last, _SIDE),
            self._tile_size,
        )
        return self._pixels[top * size : (bottom + 1) * size, left * size : (right + 1) * size]

    def _find_filler(self) -> bytes | None:
        """The pattern that fills the unused tiles, which are often not transparent."""
        spares = [self.cut(index, index).tobytes() for index in table("terrain")["spare_tiles"]]
        ((commonest, count),) = Counter(spares).most_common(1)
        is_filler = 2 * count > len(spares) and commonest != self.cut(_STONE, _STONE).tobytes()
        return commonest if is_filler else None

    def fits(self, layout: Json) -> bool:
        return (
            self.painted.issuperset(layout.get("painted", []) + layout.get("opaque", []))
            and self.painted.isdisjoint(layout.get("blank", []))
            and all(is_opaque(self.cut(index, index)) for index in layout.get("opaque", []))
        )


def find_atlas(source: Source) -> File | None:
    """The source's terrain.png. A lone image may have any name."""
    return source.files[0] if source.is_lone_file else source.shallowest("terrain.png")


def _read_atlas(source: Source, file: File) -> _Atlas:
    pixels = source.read_image(file)
    height, width = pixels.shape[:2]
    if width != height or width % _SIDE:
        raise DamagedError(
            f"{Path(source.place, file.path)}: an atlas is a square of {_SIDE} by {_SIDE} equal "
            f"tiles, and this is {width} by {height} pixels"
        )
    atlas = _Atlas(pixels)
    if not atlas.painted:
        raise DamagedError(f"{Path(source.place, file.path)}: every tile of the atlas is blank")
    return atlas


def _rules_of(layout: Json) -> Json:
    layouts = table("terrain")["layouts"]
    inherited = _rules_of(layouts[layout["like"]]) if "like" in layout else {}
    return {**inherited, **layout["textures"]}


def _add_colour_maps(builder: PackBuilder) -> None:
    for name, old_name in table("terrain")["colour_maps"].items():
        if (file := builder.source.shallowest(old_name)) and (
            texture := builder.read_texture(file)
        ):
            builder.textures[f"minecraft:colormap/{name}"] = texture


def _set_description(builder: PackBuilder) -> None:
    if file := builder.source.shallowest("pack.txt"):
        with builder.reading(file):
            if words := builder.source.read_text(file).split():
                builder.pack_metadata["pack"]["description"] = " ".join(words)


def convert_terrain(builder: PackBuilder) -> None:
    file = find_atlas(builder.source)
    assert file
    atlas, used = _read_atlas(builder.source, file), set[int]()
    name, layout = next(item for item in table("terrain")["layouts"].items() if atlas.fits(item[1]))

    def find(tiles: str) -> Texture | None:
        if not tiles[0].isdigit():
            strip = builder.source.shallowest(f"{tiles}.png")
            return builder.read_texture(strip) if strip else None
        first, last = int(tiles.partition("-")[0]), int(tiles.rpartition("-")[2])
        if not {first, last} <= atlas.painted:
            return None
        columns = range(first % _SIDE, last % _SIDE + 1)
        used.update(index for index in range(first, last + 1) if index % _SIDE in columns)
        return Texture(lambda: atlas.cut(first, last), origins=(file,))

    make_textures(builder, expand(_rules_of(layout), table("terrain")["words"]), find)
    ignore_stray_alpha(builder)
    add_models(builder)
    _add_colour_maps(builder)
    _set_description(builder)
    prevent_double_tint(builder, layout["shown_untinted"])
    builder.report_extras |= {"layout": name, "unused_tiles": sorted(atlas.painted - used)}
