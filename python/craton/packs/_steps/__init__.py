"""Converts a pack between Minecraft's releases, in a step from each release to the next."""

from craton.packs._builder import PackBuilder
from craton.packs._metadata import Formats, declare
from craton.packs._minecraft import RELEASES, Release
from craton.packs._steps import pictures


def convert_to_release(builder: PackBuilder, target: Release) -> None:
    """Bring the builder's files into the form that this release reads."""
    while builder.release < target:
        pictures.upgrade(builder, RELEASES[builder.release.index + 1])
        builder.release = RELEASES[builder.release.index + 1]
    while builder.release > target:
        pictures.downgrade(builder, builder.release)
        builder.release = RELEASES[builder.release.index - 1]


def finish_java_pack(builder: PackBuilder, target: Release | None) -> None:
    """Convert to the target, and add the pack.mcmeta."""
    convert_to_release(builder, target or builder.release)
    formats = Formats(builder.release.format, builder.release.format)
    origins = builder.origins.get("pack.mcmeta", ())
    builder.add("pack.mcmeta", declare(builder.pack_metadata, formats, []), *origins)
