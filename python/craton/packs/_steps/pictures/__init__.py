"""The textures that a release cut up, joined or laid out anew."""

from craton.packs._builder import PackBuilder
from craton.packs._minecraft import Release


def upgrade(builder: PackBuilder, release: Release) -> None:
    """From the release before this one. Files still have that release's names."""


def downgrade(builder: PackBuilder, release: Release) -> None:
    """To the release before this one. Renamed files already have that release's names."""


def converted_files(release: Release) -> set[str]:
    """The paths below assets/minecraft/, in this release or the one before, that are converted."""
    return set()
