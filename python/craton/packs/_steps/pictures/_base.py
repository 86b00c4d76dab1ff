"""The user's own copy of the target's textures, which supplies what a pack's sheets lack."""

from collections.abc import Sequence
from functools import partial

from craton.errors import NotFoundError, UnsupportedError
from craton.packs._builder import PackBuilder, Texture, path_of, texture_name
from craton.packs._metadata import declared_formats
from craton.packs._minecraft import OWN_ASSETS, RELEASES, Release
from craton.packs._source import Json, Kind, Source
from craton.packs._steps.pictures._drawing import Picture, Piece, Size, draw
from craton.packs._steps.pictures._rules import rules_of
from craton.packs._steps.tables import steps_between


def read_base_textures(base: Source) -> dict[str, Texture]:
    """Nothing is decoded until a sheet needs it."""
    textures = {
        name: Texture(partial(base.read_image, file), has_base_pixels=True)
        for file in base.files
        if not file.overlay and (name := texture_name(file.key))
    }
    if not textures:
        raise NotFoundError(f"{base.path}: no base for a conversion: it has no textures in assets/")
    return textures


def _read_top_file(base: Source, key: str) -> Json:
    file = next((file for file in base.files if file.key == key and not file.overlay), None)
    return base.read_json(file) if file else {}


def _releases_of(base: Source) -> list[Release]:
    """Those that it may be from. A client jar names its version, unless it is older than 1.14."""
    version = _read_top_file(base, "version.json").get("id")
    if named := [each for each in RELEASES if version in each.versions]:
        return named
    declared = declared_formats(_read_top_file(base, "pack.mcmeta"))
    paths = {file.key.removeprefix(OWN_ASSETS) for file in base.files if texture_name(file.key)}

    def count_differences(release: Release) -> int:
        """A pack that declares its format may be partial. Anything else must be the whole game."""
        own = {path for path in release.files if path.startswith("textures/")}
        return len(paths - own if declared else paths ^ own)

    candidates = declared.releases() if declared else RELEASES
    differences = {each: count_differences(each) for each in candidates}
    return [each for each, count in differences.items() if count == min(differences.values())]


def refuse_other_version(base: Source, target: Release) -> None:
    """Its sheets would have another layout, or lack what the target draws."""
    releases = _releases_of(base)
    if target not in releases:
        raise UnsupportedError(
            f"{base.path}: this base is from Minecraft {releases[-1]}, and the new pack is for "
            f"{target}; give the client jar or the default pack of {target}"
        )


def renamed(name: str, start: Release, end: Release) -> str:
    """The name in another release of one of Minecraft's textures."""
    path = path_of(Kind.TEXTURE, name)
    for step in steps_between(start, end):
        path = step.renamed_files.get(path, path)
    return texture_name(path) or name


def _redraw(texture: Texture, size: Size, pieces: Sequence[Piece]) -> Texture:
    picture = Picture(texture, pieces[0].source_size)
    return draw(size, pieces, lambda *_: picture).texture({})


def base_texture(builder: PackBuilder, name: str, release: Release) -> Texture | None:
    """The base's texture, in the layout of a release that the pack passes on its way.

    It goes through the pack's remaining steps backwards, so those steps put its pixels back.
    """
    target = builder.target_release
    if release == target or not builder.base_textures:
        return builder.base_textures.get(name)
    is_up = target < release
    nearer = RELEASES[release.index - 1 if is_up else release.index + 1]
    nearer_name = renamed(name, release, nearer)
    texture = base_texture(builder, nearer_name, nearer)
    older_name = nearer_name if is_up else name
    for rule in rules_of(max(release, nearer)):
        if not rule.applies(is_up):
            continue
        if texture and rule.kind == "rearrange" and rule.name == older_name:
            texture = _redraw(texture, rule.sizes(is_up)[1], rule.layout(is_up))
        for sprite in rule.sprites if is_up and not texture else ():
            if sprite.name == name and (sheet := base_texture(builder, rule.name, nearer)):
                texture = _redraw(sheet, sprite.size, sprite.pieces)
    return texture
