"""What the rules of one step share: the pack's textures, and the record of what is lost."""

from collections.abc import Iterable, Sequence

from craton.packs._builder import PackBuilder
from craton.packs._minecraft import RELEASES, Release
from craton.packs._source import File
from craton.packs._steps.pictures._drawing import Drawing, Picture, Piece, Size, draw

SUFFIXES = ("", "_n", "_s", "_e")
"""A texture itself, and its normal, specular and emissive maps."""

INCOMPLETE = "the sheet would have holes: "
"""The start of each reason that a later step can take back."""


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

    def draw(
        self, size: Size, pieces: Sequence[Piece], suffix: str, animate: bool = True
    ) -> Drawing:
        """Draw from the pieces' sources, or from their companions with this suffix."""

        def read(name: str, nominal: Size) -> Picture:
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
        if not reason.startswith(INCOMPLETE):  # a lasting reason must not hide behind a passing one
            self.take_back_loss(names)
        self.builder.lose(self.files_of(names), reason)

    def take_back_loss(self, names: Sequence[str]) -> None:
        """A step does not know the target, so it reports holes that a later one may remove."""
        for file in self.files_of(names):
            if self.builder.losses.get(file, "").startswith(INCOMPLETE):
                reason = self.builder.losses.pop(file)
                if self.builder.unused_reasons.get(file) == reason:
                    del self.builder.unused_reasons[file]

    def finish(self) -> None:
        for name, reason in self.unjoined.items():
            if name not in self.joined:
                self.lose([name], reason)
        self.remove(sorted(self.joined - self.retained), f"{self.target} has it in a sheet")
