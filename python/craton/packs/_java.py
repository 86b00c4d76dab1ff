"""Converts packs and mods for Minecraft's Java Edition, from 1.6 on."""

from dataclasses import replace

from craton.packs._blockstates import normalise_keys, rewrite_references
from craton.packs._builder import BLOCK, PackBuilder, folder_of, path_of
from craton.packs._metadata import Formats
from craton.packs._minecraft import DEFAULT
from craton.packs._names import Names
from craton.packs._old_states import add_old_blockstates
from craton.packs._source import File, Json, Kind, Source
from craton.packs._tables import match, table
from craton.packs._texture_rules import expand, make_textures
from craton.packs._tints import prevent_double_tint

_BLOCK_FOLDERS = ("block", "blocks", "colormap")
_ATLAS = "assets/minecraft/atlases/blocks.json"


def has_blocks(source: Source) -> bool:
    pictures_and_models = (*source.resources[Kind.TEXTURE], *source.resources[Kind.MODEL])
    return bool(source.resources[Kind.BLOCKSTATE] or source.resources[Kind.DEFINITION]) or any(
        folder_of(name) in _BLOCK_FOLDERS for name in pictures_and_models
    )


def _is_settings(file: File) -> bool:
    return file.key.count("/") == 2 and match("data/*/generator.yml", file.key) is not None


def _is_copied(file: File) -> bool:
    """Whether a file that the engine does not load as a resource is copied unchanged."""
    return file.kind == Kind.OTHER and (file.key.startswith("assets/") or _is_settings(file))


def has_assets(source: Source) -> bool:
    """Whether the source has assets of any kind, such as items or sounds."""
    is_declared = any(file.key == "pack.mcmeta" for file in source.files)
    return any(
        file.name or _is_settings(file) or (is_declared and _is_copied(file))
        for file in source.files
    )


def _add_blockstates(builder: PackBuilder, names: Names) -> None:
    old: dict[File, Json] = {}
    for name, file in builder.source.resources[Kind.BLOCKSTATE].items():
        with builder.reading(file):
            blockstate = builder.source.read_json(file)
            if "forge_marker" in blockstate:
                builder.mark_unused([file], "it is in Forge's own format")
                builder.warn(
                    file, "it is in Forge's own format (forge_marker), which is unsupported"
                )
                continue
            rewrite_references(blockstate, names)
            if builder.source.is_legacy and name.startswith("minecraft:"):
                old[file] = blockstate
            else:
                path = path_of(Kind.BLOCKSTATE, names.of(Kind.BLOCKSTATE, name))
                builder.add(path, normalise_keys(blockstate), file)
    if old:
        add_old_blockstates(builder, old)


def _add_models(builder: PackBuilder, names: Names, for_blocks: bool) -> None:
    """Add the models that blocks may use, with their ancestors; or else all the other models."""
    files = builder.source.resources[Kind.MODEL]
    done = {
        name for name in files if path_of(Kind.MODEL, names.of(Kind.MODEL, name)) in builder.files
    }
    batch = {name for name in files if not for_blocks or folder_of(name) == "block"}
    while batch := (batch | names.wanted[Kind.MODEL]).intersection(files) - done:
        done |= batch
        for name in sorted(batch):
            with builder.reading(files[name]):
                model = names.rewrite_model(builder.source.read_json(files[name]))
                builder.add(path_of(Kind.MODEL, names.of(Kind.MODEL, name)), model, files[name])


def _add_textures(builder: PackBuilder, names: Names) -> None:
    def is_wanted(name: str) -> bool:
        is_for_blocks = folder_of(name) in _BLOCK_FOLDERS or name in names.wanted[Kind.TEXTURE]
        return is_for_blocks or not builder.source.is_legacy

    for name, file in builder.source.resources[Kind.TEXTURE].items():
        if is_wanted(name) and (texture := builder.read_texture(file)):
            builder.textures[names.of(Kind.TEXTURE, name)] = texture
    for name, file in builder.source.resources[Kind.METADATA].items():
        if is_wanted(name):
            with builder.reading(file):
                _add_metadata(builder, names.of(Kind.TEXTURE, name, file.later_name), file)


def _add_metadata(builder: PackBuilder, name: str, file: File) -> None:
    """A .mcmeta file with no PNG beside it applies to a lower pack's texture."""
    metadata = builder.source.read_json(file)
    if texture := builder.textures.get(name):
        builder.textures[name] = replace(
            texture, metadata=metadata, origins=(*texture.origins, file)
        )
    elif file.name in builder.source.resources[Kind.TEXTURE]:
        builder.mark_unused([file], "its texture cannot be understood")
    else:
        builder.add(path_of(Kind.METADATA, name), metadata, file)


def _list_in_atlas(builder: PackBuilder, used_by_blocks: set[str]) -> None:
    """List the textures outside block/ and item/, which Minecraft does not find by itself."""
    strays = [name for name in sorted(used_by_blocks) if folder_of(name) not in ("block", "item")]
    sources = [{"type": "single", "resource": name} for name in strays if name in builder.textures]
    if sources and _ATLAS not in builder.files:
        builder.add(_ATLAS, {"sources": sources})


def _read_pack_metadata(builder: PackBuilder) -> None:
    """The overlays that apply are merged in, so the new pack declares a single format."""
    file = next((file for file in builder.source.files if file.key == "pack.mcmeta"), None)
    if not file:
        return
    with builder.reading(file):
        metadata = builder.source.read_json(file)
        old = metadata["pack"] if isinstance(metadata.get("pack"), dict) else {}
        pack = {key: value for key, value in old.items() if "format" not in key}
        number = max(DEFAULT.format, builder.source.format)
        builder.source_release = builder.release = Formats(number, number).releases()[0]
        metadata.pop("overlays", None)
        builder.pack_metadata = metadata | {"pack": builder.pack_metadata["pack"] | pack}
        builder.origins["pack.mcmeta"] = (file,)


def _copy_other_files(builder: PackBuilder) -> None:
    for name, file in builder.source.resources[Kind.DEFINITION].items():
        builder.copy(path_of(Kind.DEFINITION, name), file)
    carried = sorted(filter(_is_copied, builder.source.files), key=lambda file: file.overlay)
    for key, file in {file.key: file for file in carried}.items():
        if not builder.source.is_legacy or key.startswith("data/"):
            builder.copy(key, file)


def _explain_unused_files(builder: PackBuilder) -> None:
    files = builder.source.files
    assets = [file for file in files if file.key.startswith("assets/")]
    same_name = "another file has the same name today, and is the one that is drawn"
    builder.mark_unused((file for file in files if file.is_shadowed), same_name)
    if builder.source.is_legacy:
        builder.mark_unused(assets, "only blocks are converted from before 1.13")
    builder.mark_unused(assets, same_name)
    layers = (file for file in files if "assets" in file.key.split("/")[1:2])
    builder.mark_unused(layers, "it is in an overlay for other versions, or in no overlay")


def convert_java(builder: PackBuilder) -> None:
    names, is_legacy = Names(builder), builder.source.is_legacy
    _read_pack_metadata(builder)
    _add_blockstates(builder, names)
    _add_models(builder, names, for_blocks=True)
    used_by_blocks = {names.of(Kind.TEXTURE, name) for name in names.wanted[Kind.TEXTURE]}
    if not is_legacy:
        _add_models(builder, names, for_blocks=False)
    _add_textures(builder, names)
    _copy_other_files(builder)
    _list_in_atlas(builder, used_by_blocks)
    if is_legacy:
        rules = expand(table("before_1_13")["textures"], {})
        make_textures(builder, rules, lambda name: builder.textures.get(BLOCK + name))
    prevent_double_tint(builder, table("before_1_13")["shown_untinted"] if is_legacy else [])
    _explain_unused_files(builder)
