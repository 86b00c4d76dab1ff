"""Decides which formats a converted pack declares, and which of its overlays are merged or kept."""

from craton.packs._builder import PackBuilder
from craton.packs._metadata import Formats, Overlay, declare, declared_formats
from craton.packs._minecraft import DEFAULT, NEWEST, Release

Overlays = list[tuple[Overlay, PackBuilder]]


def _drop(builder: PackBuilder, layer: PackBuilder, reason: str) -> None:
    for path in layer.paths():
        builder.mark_unused(layer.get(path)[1], reason)


class OverlayStack:
    """Merges the overlays that apply to the target.

    An overlay is already in the form of its own releases. So it is merged when the conversion
    reaches the first of those, and is converted only from there on.
    """

    def __init__(self, builder: PackBuilder, target: Release) -> None:
        self._builder, self._target = builder, target
        declared = declared_formats(builder.pack_metadata) or Formats(target.format, target.format)
        nearest = max(declared.low, min(target.format, declared.high))
        self._pending: Overlays = []
        self._merged: list[tuple[int, PackBuilder]] = []
        self._order = {id(layer): index for index, (_, layer) in enumerate(builder.overlays)}
        for overlay, layer in builder.overlays:
            if nearest in overlay.formats or target.format in overlay.formats:
                self._pending.append((overlay, layer))
            else:
                _drop(builder, layer, "it is in an overlay for other versions")
        builder.overlays = []

    def _merge(self, layer: PackBuilder) -> None:
        builder, order = self._builder, self._order[id(layer)]
        winners = {path for other, files in self._merged if other > order for path in files.paths()}
        for path in layer.paths():
            if path in winners:
                builder.mark_unused(layer.get(path)[1], "a later overlay replaces it")
                continue
            if builder.has(path):
                builder.drop(path, "an overlay replaces it")
            builder.put(path, layer.get(path))
        self._merged.append((order, layer))

    def merge_those_due(self) -> list[str]:
        """Returns the paths of their files."""
        release, paths = self._builder.release, []
        for entry in list(self._pending):
            overlay, layer = entry
            if release == self._target or release.format in overlay.formats:
                self._pending.remove(entry)
                self._merge(layer)
                paths += layer.paths()
        return paths


def _keep_overlays(builder: PackBuilder, formats: Formats) -> Overlays:
    """Take out the overlays that must stay overlays, since they apply to only part of the range."""
    kept: Overlays = []
    others: Overlays = []
    for overlay, layer in builder.overlays:
        applies = overlay.formats.low <= formats.high and formats.low <= overlay.formats.high
        always_applies = formats.low in overlay.formats and formats.high in overlay.formats
        stays = applies and (not always_applies or bool(kept))  # merging would change their order
        (kept if stays else others).append((overlay, layer))
    builder.overlays = others
    return kept


def choose_formats(
    builder: PackBuilder, asked: Release | None
) -> tuple[Release, Formats, Overlays]:
    """The release to convert to, the formats to declare, and the overlays to keep as they are.

    If no version is asked for, the pack goes on serving each that it declares, except for those
    that it is upgraded from.
    """
    declared = declared_formats(builder.pack_metadata)
    if asked or not declared:
        target = asked or DEFAULT
        formats = Formats(target.format, target.format)
    elif builder.release >= DEFAULT and declared.high >= DEFAULT.format:
        target, formats = builder.release, declared
    else:
        target, formats = DEFAULT, Formats(DEFAULT.format, max(DEFAULT.format, declared.high))

    for file in builder.origins.get("pack.mcmeta", ()) if declared else ():
        assert declared
        if declared.low < declared.high and formats != declared:
            builder.warn(file, f"the pack is for {declared}, and the new one for {formats}")
        elif declared.low > NEWEST.format and asked:
            builder.warn(file, f"{declared} is newer than Minecraft {NEWEST}, and is read as that")
    return target, formats, _keep_overlays(builder, formats)


def write_pack_metadata(builder: PackBuilder, formats: Formats, kept: Overlays) -> None:
    for overlay, layer in kept:
        for path, contents in layer.finish().items():
            builder.add(f"{overlay.directory.lower()}/{path}", contents, *layer.origins[path])
    overlays = [Overlay(overlay.directory.lower(), overlay.formats) for overlay, _ in kept]
    main = builder.release.format if builder.release.format in formats else formats.low
    metadata = declare(builder.pack_metadata, formats, overlays, main)
    builder.add("pack.mcmeta", metadata, *builder.origins.get("pack.mcmeta", ()))
