"""Reads the tables in data/conversion/pictures. The README there explains them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

from craton._bindings.library import NATIVE_FOLDER
from craton.packs._minecraft import RELEASES, Release, release
from craton.packs._source import Json
from craton.packs._steps.pictures._drawing import Box, Piece, Size, backdrop
from craton.packs._tables import table

KINDS = ("cut", "rearrange", "add", "recolour", "lose", "drop", "warn")


def full_name(name: str) -> str:
    return name if ":" in name else f"minecraft:{name}"


def _parse_piece(entry: list[Any], source: str, source_size: Size) -> Piece:
    numbers = [item for item in entry if isinstance(item, int)]
    words = {item: True for item in entry if isinstance(item, str)}
    box = Box(*numbers[:4])
    own_size = (box.height, box.width) if "transpose" in words else box[2:]
    to = Box(*(numbers[4:6] or box[:2]), *(numbers[6:] or own_size))
    return Piece(source, source_size, box, to, **words)


def nine_slice(size: Size, border: int | list[int] | None) -> Json:
    """The .mcmeta of a sprite that is resized between its borders, if it has any."""
    if border is None:
        return {}
    sides = ("left", "top", "right", "bottom")
    widths = border if isinstance(border, int) else dict(zip(sides, border, strict=True))
    scaling = {"type": "nine_slice", "width": size[0], "height": size[1], "border": widths}
    return {"gui": {"scaling": scaling}}


@dataclass(frozen=True)
class Sprite:
    name: str
    size: Size
    pieces: tuple[Piece, ...]
    """From the sheet to the sprite."""
    since: Release
    until: Release | None
    is_reused: bool
    metadata: Json

    @property
    def boxes(self) -> list[Box]:
        """Where it is in the sheet."""
        return [piece.box for piece in self.pieces if not piece.clear]

    def pieces_back(self) -> list[Piece]:
        return [piece.inverse(self.name, self.size) for piece in self.pieces if not piece.clear]


@dataclass(frozen=True)
class Rule:
    kind: str
    name: str
    word: str
    """What ``*`` stands for in its names."""
    entry: Json

    @property
    def size(self) -> Size:
        width, height = self.entry["size"]
        return width, height

    @property
    def is_kept(self) -> bool:
        """Whether a sheet is still read, or a layout starts from the texture as it is."""
        return bool(self.entry.get("kept") or self.entry.get("copies"))

    def applies(self, is_up: bool) -> bool:
        return self.entry.get("only") != ("down" if is_up else "up")

    def names(self, key: str) -> list[str]:
        return [full_name(name.replace("*", self.word)) for name in self.entry.get(key, [])]

    def pieces(self, key: str, source_size: Size) -> list[Piece]:
        return [_parse_piece(entry, self.name, source_size) for entry in self.entry.get(key, [])]

    def sizes(self, is_up: bool) -> tuple[Size, Size]:
        """The nominal sizes before and after a step in this direction."""
        width, height = self.entry.get("new_size", self.size)
        return (self.size, (width, height)) if is_up else ((width, height), self.size)

    def layout(self, is_up: bool) -> list[Piece]:
        """The pieces that rearrange the texture in this direction."""
        before, after = self.sizes(is_up)
        pieces = [backdrop(self.name, before, after)] if self.is_kept else []
        one_way = self.pieces("up" if is_up else "down", before)
        pieces += [replace(piece, is_backdrop=True) for piece in one_way]
        shared = self.pieces("pieces", self.size)
        return pieces + (shared if is_up else [each.inverse(self.name, before) for each in shared])

    def _parse_sprite(self, name: str, entry: Json) -> Sprite:
        size = tuple(entry["size"] if "size" in entry else entry["box"][2:])
        listed = entry["pieces"] if "pieces" in entry else [[*entry["box"], 0, 0]]
        return Sprite(
            full_name(self.entry.get("into", "") + name),
            size,
            tuple(_parse_piece(piece, self.name, self.size) for piece in listed),
            release(entry["since"]) if "since" in entry else RELEASES[0],
            release(entry["until"]) if "until" in entry else None,
            entry.get("reused", False),
            nine_slice(size, entry.get("border")) | entry.get("metadata", {}),
        )

    def _parse_sprites(self, key: str) -> Iterator[Sprite]:
        for name, value in self.entry.get(key, {}).items():
            entry = value if isinstance(value, dict) else {"box": value}
            words = entry.get("each", [self.word])
            across, down = entry.get("step", (0, 0))
            for index, word in enumerate(words, entry.get("first", 0)):
                sprite = self._parse_sprite(name.replace("*", str(word)), entry)
                if "columns" in entry:
                    row, column = divmod(index, entry["columns"])
                else:
                    row = column = index
                yield _shifted(sprite, column * across, row * down)

    @cached_property
    def sprites(self) -> list[Sprite]:
        return list(self._parse_sprites("sprites"))

    @cached_property
    def under(self) -> list[Sprite]:
        return list(self._parse_sprites("under"))

    @cached_property
    def over(self) -> list[Sprite]:
        return list(self._parse_sprites("over"))


def _shifted(sprite: Sprite, across: int, down: int) -> Sprite:
    if not across and not down:
        return sprite
    pieces = (
        replace(piece, box=piece.box._replace(x=piece.box.x + across, y=piece.box.y + down))
        for piece in sprite.pieces
    )
    return replace(sprite, pieces=tuple(pieces))


@cache
def rules_of(newer: Release) -> tuple[Rule, ...]:
    """The rules between this release and the one before it, in the order for going up."""
    if not (NATIVE_FOLDER / f"assets/data/conversion/pictures/{newer.name}.yml").exists():
        return ()
    rules = []
    for entry in table(f"pictures/{newer.name}"):
        (kind,) = entry.keys() & KINDS
        for word in entry.get("each", [""]):
            rules.append(Rule(kind, full_name(entry[kind].replace("*", word)), word, entry))
    return tuple(rules)


def rules_between(older: Release, newer: Release) -> list[Rule]:
    """Those of all the steps between two releases, in the order for going up."""
    return [rule for each in RELEASES[older.index + 1 : newer.index + 1] for rule in rules_of(each)]
