"""Converts MC-CPP's blocks.mccpp, by writing out the engine's translation as ordinary files."""

import yaml

from craton.packs._builder import BLOCK, PackBuilder, path_of, with_namespaces
from craton.packs._source import File, Json, Kind, Source
from craton.packs._tables import parse_yaml, table
from craton.packs._tints import change_faces, disable_tint, is_coloured

_OWN_BLOCK = "mccpp:block/"
_BUILT_IN_PARENT = f"{BLOCK}mccpp_"


def find_block_file(source: Source) -> File | None:
    return next((file for file in source.files if file.path_parts[-1].endswith(".mccpp")), None)


def _yaml_text(definition: Json) -> str:
    """A line for each key. By default, PyYAML folds a flat mapping into one."""
    lines = (
        yaml.safe_dump({key: value}, default_flow_style=True) for key, value in definition.items()
    )
    return "".join(f"{line.strip()[1:-1]}\n" for line in lines)


def _add_model(builder: PackBuilder, name: str, block_file: File) -> Json:
    """Add a model and return its textures. Its parent is copied too, since only Craton has it."""
    model = with_namespaces(builder.source.read_json(builder.source.resources[Kind.MODEL][name]))
    template = {"parent": f"{BLOCK}block"} | (builder.model(model["parent"]) or {})
    model["parent"] = model["parent"].replace(_BUILT_IN_PARENT, f"{_OWN_BLOCK}templates/")
    builder.add(path_of(Kind.MODEL, model["parent"]), template)
    builder.add(path_of(Kind.MODEL, name), model, block_file)
    return dict(model["textures"])


def _tint_if_grey(builder: PackBuilder, model: str, textures: Json, definition: Json) -> None:
    """MC-CPP tints nothing, but its textures may come from a pack that expects a tint."""
    for stem, tint in table("tints")["mccpp"].items():
        name = _OWN_BLOCK + stem
        if name not in textures.values() or name not in builder.textures:
            continue
        if not is_coloured(builder.textures[name].load(), tint, was_shown_untinted=True):
            definition.setdefault("tint", tint)
            change_faces(builder, model, {name}, lambda face: face.update(tintindex=0))


def _untint_if_coloured(builder: PackBuilder, water: str) -> None:
    texture = builder.textures.get(water)
    if texture and is_coloured(texture.load(), "water", was_shown_untinted=True):
        disable_tint(builder, water)


def _add_block(builder: PackBuilder, file: File, block_file: File) -> None:
    definition = parse_yaml(builder.source.read(file))
    model = definition.pop("model")
    textures = _add_model(builder, model, block_file)
    _tint_if_grey(builder, model, textures, definition)
    if definition.get("tint") == "water":
        _untint_if_coloured(builder, textures["up"])
    builder.add(path_of(Kind.DEFINITION, file.name), _yaml_text(definition).encode(), block_file)
    builder.add(
        path_of(Kind.BLOCKSTATE, file.name), {"variants": {"": {"model": model}}}, block_file
    )


def convert_mccpp(builder: PackBuilder) -> None:
    block_file = find_block_file(builder.source)
    assert block_file
    for name, file in builder.source.resources[Kind.TEXTURE].items():
        if name.startswith(_OWN_BLOCK) and (texture := builder.read_texture(file)):
            builder.textures[name] = texture
    for file in builder.source.resources[Kind.DEFINITION].values():
        if file.is_made:
            _add_block(builder, file, block_file)
    pictures = (file for file in builder.source.files if file.path_parts[-1].endswith(".png"))
    builder.mark_unused(pictures, "no block has this texture")
