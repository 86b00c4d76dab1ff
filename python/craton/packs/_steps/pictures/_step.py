"""What the rules of one step share: the pack's textures, and the record of what is lost."""

from collections.abc import Iterable, Sequence

from craton.packs._builder import PackBuilder, Texture
from craton.packs._minecraft import RELEASES, Release
from craton.packs._source import File
from craton.packs._steps.pictures._base import base_texture, renamed
from craton.packs._steps.pictures._drawing import Drawing, Picture, Piece, Size, draw

SUFFIXES = ("", "_n", "_s", "_e")
"""A texture itself, and its normal, specular and emissive maps."""

BASE = "base"
"""The source of a piece that comes from the base's sheet."""


def with_companions(names: Iterable[str]) -> list[str]:
    return [name + suffix for name in names for suffix in SUFFIXES]


def short(name: str) -> str:
    return name.removeprefix("minecraft:")


class Step:
    """The step between a release and the one before it, in either direction."""

    def __init__(self, builder: PackBuilder, release: Release, is_up: bool) -> None:
        self.builder = builder
        self.textures = builder.textures
        self.newer, self.older = release, RELEASES[release.index - 1]
        self.is_up = is_up
        self.target = self.newer.name if is_up else str(self.older)
        """The version that reasons name."""
        self.joined: set[str] = set()
        """Sprites that are now in a sheet. Several sheets may need one, so they go at the end."""
        self.retained: set[str] = set()
        """Those of them that stay in the pack, because the sheet does not hold all their pixels."""
        self.unjoined: dict[str, str] = {}
        """Sprites whose sheet could not be made, with the reason."""
        self._pictures: dict[tuple[str, Size], Picture] = {}

    def read(self, name: str, size: Size) -> Picture:
        cached = self._pictures.get((name, size))
        if not cached or cached.texture is not self.textures[name]:
            cached = self._pictures[name, size] = Picture(self.textures[name], size)
        return cached

    def release_pixels(self) -> None:
        self._pictures.clear()

    def base_texture(self, name: str) -> Texture | None:
        """In the layout that this step leads to."""
        if self.is_up:
            return base_texture(self.builder, renamed(name, self.older, self.newer), self.newer)
        return base_texture(self.builder, name, self.older)

    @property
    def advice(self) -> str:
        """How a reason ends if the base's sheet would have filled the holes."""
        if self.builder.base_textures:
            return "the base lacks the sheet too"
        return f"--base with the client jar of {self.builder.target_release} fills them"

    def draw(
        self,
        size: Size,
        pieces: Sequence[Piece],
        suffix: str,
        animate: bool = True,
        base: Texture | None = None,
    ) -> Drawing:
        """Draw from the pieces' sources, or from their companions with this suffix."""
        base_picture = Picture(base, size) if base else None

        def read(name: str, nominal: Size) -> Picture:
            if name == BASE:
                assert base_picture
                return base_picture
            return self.read(name + suffix, nominal)

        return draw(size, pieces, read, animate=animate, is_normal_map=suffix == "_n")

    def files_of(self, names: Iterable[str]) -> list[File]:
        present = (self.textures[name] for name in names if name in self.textures)
        return [file for texture in present for file in texture.origins]

    def remove(self, names: Sequence[str], reason: str) -> None:
        self.builder.mark_unused(self.files_of(names), reason)
        for name in names:
            self.textures.pop(name, None)

    def lose(self, names: Sequence[str], reason: str) -> None:
        self.builder.lose(self.files_of(names), reason)

    def _move(self, name: str, new_name: str) -> None:
        for suffix in SUFFIXES:
            if name + suffix in self.textures:
                self.textures.setdefault(new_name + suffix, self.textures.pop(name + suffix))

    def _aside(self, name: str) -> str:
        return f"minecraft:set_aside/{self.newer.name}/{short(name)}"

    def set_aside(self, name: str) -> None:
        """Move a sheet with holes to where no release reads it, for a conversion back up."""
        self._move(name, self._aside(name))

    def bring_back(self, name: str) -> None:
        self._move(self._aside(name), name)

    def finish(self) -> None:
        for name, reason in self.unjoined.items():
            if name not in self.joined:
                self.lose([name], reason)
        self.remove(sorted(self.joined - self.retained), f"{self.target} has it in a sheet")
