"""Minecraft Java packs and mods, from 1.6 on."""

from dataclasses import replace

from craton.packs._blockstates import rewrite_references, tidy_keys
from craton.packs._draft import BLOCK, PACK_FORMAT, Draft, folder_of, path_of
from craton.packs._names import Names
from craton.packs._old_states import add_old_blockstates
from craton.packs._recipes import expand, make_textures
from craton.packs._source import File, Json, Kind, Source
from craton.packs._tables import match, table
from craton.packs._tints import tint_once

_BLOCK_FOLDERS = ("block", "blocks", "colormap")
_ATLAS = "assets/minecraft/atlases/blocks.json"
_FIRST_FORMAT_WITH_RANGE = 65


def has_blocks(source: Source) -> bool:
    pictures_and_models = (*source.resources[Kind.TEXTURE], *source.resources[Kind.MODEL])
    return bool(source.resources[Kind.BLOCKSTATE] or source.resources[Kind.DEFINITION]) or any(
        folder_of(name) in _BLOCK_FOLDERS for name in pictures_and_models
    )


def _is_settings(file: File) -> bool:
    return file.key.count("/") == 2 and match("data/*/generator.yml", file.key) is not None


def _is_carried(file: File) -> bool:
    """Of the files that the engine does not take for resources."""
    return file.kind == Kind.OTHER and (file.key.startswith("assets/") or _is_settings(file))


def has_assets(source: Source) -> bool:
    """Of any kind, such as items or sounds."""
    is_declared = any(file.key == "pack.mcmeta" for file in source.files)
    return any(
        file.name or _is_settings(file) or (is_declared and _is_carried(file))
        for file in source.files
    )


def _add_blockstates(draft: Draft, names: Names) -> None:
    old: dict[File, Json] = {}
    for name, file in draft.source.resources[Kind.BLOCKSTATE].items():
        with draft.reading(file):
            blockstate = draft.source.read_json(file)
            if "forge_marker" in blockstate:
                draft.leave_out([file], "it is in Forge's own format")
                draft.warn(file, "it is in Forge's own format (forge_marker), which is unsupported")
                continue
            rewrite_references(blockstate, names)
            if draft.source.is_legacy and name.startswith("minecraft:"):
                old[file] = blockstate
            else:
                path = path_of(Kind.BLOCKSTATE, names.of(Kind.BLOCKSTATE, name))
                draft.add(path, tidy_keys(blockstate), file)
    if old:
        add_old_blockstates(draft, old)


def _add_models(draft: Draft, names: Names, for_blocks: bool) -> None:
    """Those that blocks may use, with their ancestors; or else all the rest."""
    files = draft.source.resources[Kind.MODEL]
    done = {
        name for name in files if path_of(Kind.MODEL, names.of(Kind.MODEL, name)) in draft.files
    }
    batch = {name for name in files if not for_blocks or folder_of(name) == "block"}
    while batch := (batch | names.wanted[Kind.MODEL]).intersection(files) - done:
        done |= batch
        for name in sorted(batch):
            with draft.reading(files[name]):
                model = names.rewrite_model(draft.source.read_json(files[name]))
                draft.add(path_of(Kind.MODEL, names.of(Kind.MODEL, name)), model, files[name])


def _add_textures(draft: Draft, names: Names) -> None:
    def is_wanted(name: str) -> bool:
        is_for_blocks = folder_of(name) in _BLOCK_FOLDERS or name in names.wanted[Kind.TEXTURE]
        return is_for_blocks or not draft.source.is_legacy

    for name, file in draft.source.resources[Kind.TEXTURE].items():
        if is_wanted(name) and (texture := draft.read_texture(file)):
            draft.textures[names.of(Kind.TEXTURE, name)] = texture
    for name, file in draft.source.resources[Kind.METADATA].items():
        if is_wanted(name):
            with draft.reading(file):
                _add_metadata(draft, names.of(Kind.TEXTURE, name, file.later_name), file)


def _add_metadata(draft: Draft, name: str, file: File) -> None:
    """One with no picture beside it describes a lower pack's."""
    metadata = draft.source.read_json(file)
    if texture := draft.textures.get(name):
        draft.textures[name] = replace(texture, metadata=metadata, origins=(*texture.origins, file))
    elif file.name in draft.source.resources[Kind.TEXTURE]:
        draft.leave_out([file], "its texture cannot be understood")
    else:
        draft.add(path_of(Kind.METADATA, name), metadata, file)


def _list_in_atlas(draft: Draft, used_by_blocks: set[str]) -> None:
    """Minecraft finds by itself only the textures in block/ and item/."""
    strays = [name for name in sorted(used_by_blocks) if folder_of(name) not in ("block", "item")]
    sources = [{"type": "single", "resource": name} for name in strays if name in draft.textures]
    if sources and _ATLAS not in draft.files:
        draft.add(_ATLAS, {"sources": sources})


def _read_pack_metadata(draft: Draft) -> None:
    """The overlays that apply are merged in, so the pack is now for the one format."""
    file = next((file for file in draft.source.files if file.key == "pack.mcmeta"), None)
    if not file:
        return
    with draft.reading(file):
        metadata = draft.source.read_json(file)
        old = metadata["pack"] if isinstance(metadata.get("pack"), dict) else {}
        pack = {key: value for key, value in old.items() if "format" not in key}
        pack["pack_format"] = number = max(PACK_FORMAT, draft.source.format)
        if number >= _FIRST_FORMAT_WITH_RANGE:
            pack |= {"min_format": number, "max_format": number}
        metadata.pop("overlays", None)
        draft.pack_metadata = metadata | {"pack": draft.pack_metadata["pack"] | pack}
        draft.origins["pack.mcmeta"] = (file,)


def _copy_the_rest(draft: Draft) -> None:
    for name, file in draft.source.resources[Kind.DEFINITION].items():
        draft.copy(path_of(Kind.DEFINITION, name), file)
    carried = sorted(filter(_is_carried, draft.source.files), key=lambda file: file.overlay)
    for key, file in {file.key: file for file in carried}.items():
        if not draft.source.is_legacy or key.startswith("data/"):
            draft.copy(key, file)


def _explain_the_rest(draft: Draft) -> None:
    files = draft.source.files
    assets = [file for file in files if file.key.startswith("assets/")]
    same_name = "another file has the same name today, and is the one that is drawn"
    draft.leave_out((file for file in files if file.is_shadowed), same_name)
    if draft.source.is_legacy:
        draft.leave_out(assets, "only blocks are converted from before 1.13")
    draft.leave_out(assets, same_name)
    layers = (file for file in files if "assets" in file.key.split("/")[1:2])
    draft.leave_out(layers, "it is in an overlay for other versions, or in no overlay")


def convert_java(draft: Draft) -> None:
    names, is_legacy = Names(draft), draft.source.is_legacy
    _read_pack_metadata(draft)
    _add_blockstates(draft, names)
    _add_models(draft, names, for_blocks=True)
    used_by_blocks = {names.of(Kind.TEXTURE, name) for name in names.wanted[Kind.TEXTURE]}
    if not is_legacy:
        _add_models(draft, names, for_blocks=False)
    _add_textures(draft, names)
    _copy_the_rest(draft)
    _list_in_atlas(draft, used_by_blocks)
    if is_legacy:
        recipes = expand(table("before_1_13")["textures"], {})
        make_textures(draft, recipes, lambda name: draft.textures.get(BLOCK + name))
    tint_once(draft, table("before_1_13")["shown_untinted"] if is_legacy else [])
    _explain_the_rest(draft)
