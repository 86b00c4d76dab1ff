"""Reads packs and mods for Minecraft's Java Edition, from 1.6 on, in their own release's form."""

from collections import defaultdict
from dataclasses import replace

from craton.packs._blockstates import normalise_conditions, normalise_keys
from craton.packs._builder import PackBuilder, folder_of, texture_name
from craton.packs._catalog_files import CATALOG_FILE
from craton.packs._metadata import (
    Formats,
    declared_formats,
    declared_overlays,
    format_number,
    pack_section,
)
from craton.packs._minecraft import DEFAULT, OLDEST_TARGET, RELEASES, Release, best_match
from craton.packs._names import tidy_faces, tidy_references, valid_paths
from craton.packs._parsing import member
from craton.packs._references import has_references, kind_of
from craton.packs._source import File, Kind, Source
from craton.packs._tables import match, table

Layer = dict[str, File]
"""The files of the pack itself or of one overlay, by their paths within it."""

_BLOCK_FOLDERS = ("block", "blocks", "colormap")
_OTHER_JSON = ("equipment", "lang")
_LAST_LEGACY_FORMAT = 3


def has_blocks(source: Source) -> bool:
    pictures_and_models = (*source.resources[Kind.TEXTURE], *source.resources[Kind.MODEL])
    return bool(source.resources[Kind.BLOCKSTATE] or source.resources[Kind.DEFINITION]) or any(
        folder_of(name) in _BLOCK_FOLDERS for name in pictures_and_models
    )


def _is_cratons_own(path: str) -> bool:
    """Whether it is a block definition, a table of items, or the generator's settings."""
    if CATALOG_FILE.fullmatch(path):
        return True
    parts = path.split("/", 2)
    is_data = len(parts) == 3 and parts[0] == "data"
    return is_data and (parts[2] == "generator.yml" or match("block/*.yml", parts[2]) is not None)


def has_assets(source: Source) -> bool:
    """Whether the source has assets of any kind, such as items or sounds."""
    is_declared = any(file.key == "pack.mcmeta" for file in source.files)
    return any(
        file.name or _is_cratons_own(file.key) or (is_declared and "assets" in file.path_parts)
        for file in source.files
    )


def _read_pack_metadata(builder: PackBuilder) -> None:
    files = (file for file in builder.source.files if file.key == "pack.mcmeta")
    if file := next((file for file in files if not file.overlay), None):
        with builder.reading(file):
            metadata = builder.source.read_json(file)
            section = builder.pack_metadata["pack"] | pack_section(metadata)
            builder.pack_metadata = metadata | {"pack": section}
            builder.origins["pack.mcmeta"] = (file,)


def _list_layers(builder: PackBuilder) -> dict[str, Layer]:
    """By the overlay's directory in lower case, or by "" for the pack itself."""
    layers: dict[str, Layer] = defaultdict(dict)
    directories = {each.directory.lower() for each in declared_overlays(builder.pack_metadata)}
    for file in builder.source.files:
        directory, path = "", file.key
        if file.overlay:  # the engine has taken the directory off the key
            directory = file.path_parts[-2 - path.count("/")]
        elif path.partition("/")[0] in directories - {"assets", "data"}:
            directory, _, path = path.partition("/")
        if kind_of(path) or _is_cratons_own(path):
            if layers[directory].setdefault(path, file) != file:
                builder.mark_unused([file], "another file has the same name")
        elif "assets" in path.split("/")[1:2]:
            builder.mark_unused([file], "its folder is not an overlay that pack.mcmeta lists")
    return layers


def _candidate_releases(builder: PackBuilder) -> list[Release]:
    """The releases that the pack may have been made for. The first wins a tie."""
    is_legacy = builder.source.is_legacy
    same_layout = [each for each in RELEASES if (each < OLDEST_TARGET) == is_legacy]
    declared = declared_formats(builder.pack_metadata)
    if declared:
        main = format_number(pack_section(builder.pack_metadata).get("pack_format"))
        number = main if main is not None and main in declared else declared.low
        if (number <= _LAST_LEGACY_FORMAT) == is_legacy:  # a mod's format may be stale
            return Formats(number, number).releases()
    return sorted(same_layout, key=lambda each: abs(each.index - DEFAULT.index))


def _guess_release(builder: PackBuilder, layer: Layer) -> Release:
    """Several releases may share a format. The pack may say which it is for."""
    candidates = _candidate_releases(builder)
    stated = member(builder.pack_metadata.get("craton"), "minecraft", str)
    return next(
        (each for each in candidates if stated in each.versions), best_match(candidates, layer)
    )


def _add_json(builder: PackBuilder, path: str, file: File, new_paths: dict[str, str]) -> None:
    kind, contents = kind_of(path), builder.source.read_json(file)
    if kind == "models":
        tidy_faces(contents)
    elif kind == "blockstates":
        if "forge_marker" in contents:
            builder.mark_unused([file], "it is in Forge's own format")
            builder.warn(file, "it is in Forge's own format (forge_marker), which is unsupported")
            return
        normalise_conditions(contents)
        if builder.release >= OLDEST_TARGET:  # before it, a bare word in a key tells states apart
            normalise_keys(contents)
    builder.add(path, contents, file)
    tidy_references(builder, path, new_paths)


def _add_texture_metadata(builder: PackBuilder, path: str, file: File, has_png: bool) -> None:
    """A .mcmeta file with no PNG beside it applies to a lower pack's texture."""
    metadata = builder.source.read_json(file)
    name = texture_name(path.removesuffix(".mcmeta"))
    if name and (texture := builder.textures.get(name)):
        origins = (*texture.origins, file)
        builder.textures[name] = replace(texture, metadata=metadata, origins=origins)
    elif has_png:
        builder.mark_unused([file], "its texture cannot be understood")
    else:
        builder.add(path, metadata, file)


def _intact_images(source: Source, layer: Layer) -> set[int]:
    """Their indices. The engine decodes them on all cores."""
    indices = [file.index for path, file in layer.items() if texture_name(path)]
    sizes = source.verify_images(indices)
    return {index for index, (width, _) in zip(indices, sizes, strict=True) if width}


def _is_converted_as_json(path: str) -> bool:
    return has_references(path) or (kind_of(path) in _OTHER_JSON and path.endswith(".json"))


def _add_layer(builder: PackBuilder, layer: Layer, new_paths: dict[str, str]) -> None:
    intact = _intact_images(builder.source, layer)
    for old_path, file in sorted(layer.items()):  # a PNG sorts before its .mcmeta
        path = new_paths.get(old_path, old_path)
        with builder.reading(file):
            if name := texture_name(path):
                if texture := builder.read_texture(file, file.index in intact):
                    builder.textures[name] = texture
            elif texture_name(path.removesuffix(".mcmeta")):
                has_png = old_path.removesuffix(".mcmeta") in layer
                _add_texture_metadata(builder, path, file, has_png)
            elif _is_converted_as_json(path):
                _add_json(builder, path, file, new_paths)
            else:
                builder.copy(path, file)


def convert_java(builder: PackBuilder) -> None:
    _read_pack_metadata(builder)
    layers = _list_layers(builder)
    builder.source_release = builder.release = _guess_release(builder, layers[""])
    is_legacy = builder.release < OLDEST_TARGET
    builder.shown_untinted = table("before_1_13")["shown_untinted"] if is_legacy else []

    kinds = ["textures", "sounds"]
    if not builder.source.resources[Kind.DEFINITION]:  # they name models, and are not tidied
        kinds.append("models")
    new_paths = valid_paths({path for layer in layers.values() for path in layer}, kinds)
    _add_layer(builder, layers[""], new_paths)
    for overlay in declared_overlays(builder.pack_metadata):
        files = builder.new_layer()
        files.release = max(builder.release, OLDEST_TARGET)
        _add_layer(files, layers[overlay.directory.lower()], new_paths)
        builder.overlays.append((overlay, files))
