"""Decides which formats a converted pack declares, and which of its overlays are merged or kept."""

from craton.packs._builder import PackBuilder
from craton.packs._metadata import Formats, Overlay, declare, declared_formats
from craton.packs._minecraft import DEFAULT, NEWEST, Release, best_match
from craton.packs._parsing import member
from craton.packs._source import File

Overlays = list[tuple[Overlay, PackBuilder]]

_REPLACED = "an overlay replaces it"


def _path_in_layer(file: File) -> str:
    return "assets/" + file.key.partition("assets/")[2]


class OverlayStack:
    """Merges the overlays that apply to the target.

    An overlay is already in the form of its own releases. So it is merged when the conversion
    reaches the first of those, and is converted only from there on. Until then it stays among the
    builder's overlays, as do those that are kept, so that it follows the files that it names.
    """

    def __init__(self, builder: PackBuilder, target: Release, kept: Overlays) -> None:
        self._builder, self._target, self._kept = builder, target, kept
        declared = declared_formats(builder.pack_metadata) or Formats(target.format, target.format)
        nearest = max(declared.low, min(target.format, declared.high))
        self._pending: dict[int, tuple[Overlay, PackBuilder]] = {}
        """By their place in the order in which they apply."""
        self._merged_from: dict[str, int] = {}
        """For each merged file, the place of its overlay."""
        for place, (overlay, layer) in enumerate(builder.overlays):
            if nearest in overlay.formats or target.format in overlay.formats:
                self._pending[place] = overlay, layer
                continue
            for path in layer.paths():
                builder.mark_unused(layer.get(path)[1], "it is in an overlay for other versions")

    def _merge(self, layer: PackBuilder, place: int) -> None:
        builder = self._builder
        for path in layer.paths():
            if self._merged_from.get(path, place) > place:
                builder.mark_unused(layer.get(path)[1], "a later overlay replaces it")
                continue
            if builder.has(path):
                builder.drop(path, _REPLACED)
            builder.put(path, layer.get(path))
            self._merged_from[path] = place

    def _withdraw_losses(self, replaced: set[str]) -> None:
        """What a step could not convert is no loss if an overlay replaces it."""
        for file in list(self._builder.losses):
            if _path_in_layer(file).removesuffix(".mcmeta") in replaced:
                del self._builder.losses[file]
                self._builder.unused_reasons[file] = _REPLACED

    def merge_those_due(self) -> list[str]:
        """Returns the paths of their files."""
        release, paths = self._builder.release, []
        for place, (overlay, layer) in list(self._pending.items()):
            if release == self._target or release.format in overlay.formats:
                del self._pending[place]
                self._merge(layer, place)
                paths += layer.paths()
        self._withdraw_losses(set(paths))
        self._builder.overlays = [*self._pending.values(), *self._kept]
        return paths


def _keep_overlays(builder: PackBuilder, formats: Formats) -> Overlays:
    """Take out the overlays that must stay overlays, since they apply to only part of the range."""
    kept: Overlays = []
    others: Overlays = []
    for overlay, layer in builder.overlays:
        applies = overlay.formats.low <= formats.high and formats.low <= overlay.formats.high
        always_applies = formats.low in overlay.formats and formats.high in overlay.formats
        stays = applies and (not always_applies or bool(kept))  # merging would change their order
        if stays:
            kept.append((overlay, layer))
        else:
            others.append((overlay, layer))
    builder.overlays = others
    return kept


def _warn_of_formats(builder: PackBuilder, declared: Formats, formats: Formats) -> None:
    if formats == declared:
        return
    for file in builder.origins.get("pack.mcmeta", ()):
        if declared.low < declared.high:
            builder.warn(file, f"the pack is for {declared}, and the new one for {formats}")
        elif declared.low > NEWEST.format:
            builder.warn(file, f"{declared} is newer than Minecraft {NEWEST}, and is read as that")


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

    if declared:
        _warn_of_formats(builder, declared, formats)
    return target, formats, _keep_overlays(builder, formats)


def _state_release(builder: PackBuilder) -> None:
    """A pack that went down still has later textures, which would mislead the next conversion."""
    release, metadata = builder.release, builder.pack_metadata
    settings = {
        key: item for key, item in member(metadata, "craton", dict).items() if key != "minecraft"
    }
    if best_match(Formats(release.format, release.format).releases(), builder.paths()) > release:
        settings["minecraft"] = str(release)
    metadata.pop("craton", None)
    if settings:
        metadata["craton"] = settings


def write_pack_metadata(builder: PackBuilder, formats: Formats, kept: Overlays) -> None:
    _state_release(builder)
    builder.overlays = []
    for overlay, layer in kept:
        for path, contents in layer.finish().items():
            builder.add(f"{overlay.directory.lower()}/{path}", contents, *layer.origins[path])
    overlays = [Overlay(overlay.directory.lower(), overlay.formats) for overlay, _ in kept]
    main = builder.release.format if builder.release.format in formats else formats.low
    metadata = declare(builder.pack_metadata, formats, overlays, main)
    builder.add("pack.mcmeta", metadata, *builder.origins.get("pack.mcmeta", ()))
