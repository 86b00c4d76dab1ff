"""terrain.png: Minecraft's one atlas of 16 by 16 tiles, until 1.5."""

from collections import Counter
from pathlib import Path

from craton.errors import DamagedError
from craton.packs._draft import Draft, Texture
from craton.packs._pictures import is_opaque
from craton.packs._recipes import add_models, expand, ignore_stray_alpha, make_textures
from craton.packs._source import File, Json, Pixels, Source
from craton.packs._tables import table
from craton.packs._tints import tint_once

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
        """The tiles from a top left to a bottom right."""
        (top, left), (bottom, right), size = (
            divmod(first, _SIDE),
            divmod(last, _SIDE),
            self._tile_size,
        )
        return self._pixels[top * size : (bottom + 1) * size, left * size : (right + 1) * size]

    def _find_filler(self) -> bytes | None:
        """Tiles with no use are often not clear, but all hold one pattern."""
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
    """A picture that is given by itself may have any name."""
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


def _recipes_of(layout: Json) -> Json:
    layouts = table("terrain")["layouts"]
    inherited = _recipes_of(layouts[layout["like"]]) if "like" in layout else {}
    return {**inherited, **layout["textures"]}


def _add_colour_maps(draft: Draft) -> None:
    for name, old_name in table("terrain")["colour_maps"].items():
        if (file := draft.source.shallowest(old_name)) and (texture := draft.read_texture(file)):
            draft.textures[f"minecraft:colormap/{name}"] = texture


def _describe(draft: Draft) -> None:
    if file := draft.source.shallowest("pack.txt"):
        with draft.reading(file):
            if words := draft.source.read_text(file).split():
                draft.pack_metadata["pack"]["description"] = " ".join(words)


def convert_terrain(draft: Draft) -> None:
    file = find_atlas(draft.source)
    assert file
    atlas, used = _read_atlas(draft.source, file), set[int]()
    name, layout = next(item for item in table("terrain")["layouts"].items() if atlas.fits(item[1]))

    def find(tiles: str) -> Texture | None:
        if not tiles[0].isdigit():
            strip = draft.source.shallowest(f"{tiles}.png")
            return draft.read_texture(strip) if strip else None
        first, last = int(tiles.partition("-")[0]), int(tiles.rpartition("-")[2])
        if not {first, last} <= atlas.painted:
            return None
        columns = range(first % _SIDE, last % _SIDE + 1)
        used.update(index for index in range(first, last + 1) if index % _SIDE in columns)
        return Texture(lambda: atlas.cut(first, last), origins=(file,))

    make_textures(draft, expand(_recipes_of(layout), table("terrain")["words"]), find)
    ignore_stray_alpha(draft)
    add_models(draft)
    _add_colour_maps(draft)
    _describe(draft)
    tint_once(draft, layout["shown_untinted"])
    draft.remarks |= {"layout": name, "unused_tiles": sorted(atlas.painted - used)}
