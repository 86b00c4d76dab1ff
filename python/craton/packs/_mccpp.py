"""MC-CPP's blocks.mccpp. The engine translates it, and this writes that out as ordinary files."""

from craton._base.extras import need
from craton.packs._draft import BLOCK, Draft, path_of, with_namespaces
from craton.packs._source import File, Json, Kind, Source
from craton.packs._tables import parse_yaml, table
from craton.packs._tints import change_faces, is_coloured, refuse_tint

_OWN_BLOCK = "mccpp:block/"
_BUILT_IN_PARENT = f"{BLOCK}mccpp_"


def find_block_file(source: Source) -> File | None:
    return next((file for file in source.files if file.steps[-1].endswith(".mccpp")), None)


def _yaml_text(definition: Json) -> str:
    """A line for each key. Left to itself, PyYAML folds a flat mapping into one."""
    dump = need("yaml", "packs").safe_dump
    lines = (dump({key: value}, default_flow_style=True) for key, value in definition.items())
    return "".join(f"{line.strip()[1:-1]}\n" for line in lines)


def _add_model(draft: Draft, name: str, block_file: File) -> Json:
    """Gives its textures. Its parent is copied too, since only Craton's base pack has it."""
    model = with_namespaces(draft.source.read_json(draft.source.resources[Kind.MODEL][name]))
    template = {"parent": f"{BLOCK}block"} | (draft.model(model["parent"]) or {})
    model["parent"] = model["parent"].replace(_BUILT_IN_PARENT, f"{_OWN_BLOCK}templates/")
    draft.add(path_of(Kind.MODEL, model["parent"]), template)
    draft.add(path_of(Kind.MODEL, name), model, block_file)
    return dict(model["textures"])


def _tint_if_grey(draft: Draft, model: str, textures: Json, definition: Json) -> None:
    """MC-CPP tints nothing, but its textures may be a pack's that were meant for it."""
    for stem, tint in table("tints")["mccpp"].items():
        name = _OWN_BLOCK + stem
        if name not in textures.values() or name not in draft.textures:
            continue
        if not is_coloured(draft.textures[name].load(), tint, was_shown_untinted=True):
            definition.setdefault("tint", tint)
            change_faces(draft, model, {name}, lambda face: face.update(tintindex=0))


def _untint_if_coloured(draft: Draft, water: str) -> None:
    texture = draft.textures.get(water)
    if texture and is_coloured(texture.load(), "water", was_shown_untinted=True):
        refuse_tint(draft, water)


def _add_block(draft: Draft, file: File, block_file: File) -> None:
    definition = parse_yaml(draft.source.read(file))
    model = definition.pop("model")
    textures = _add_model(draft, model, block_file)
    _tint_if_grey(draft, model, textures, definition)
    if definition.get("tint") == "water":
        _untint_if_coloured(draft, textures["up"])
    draft.add(path_of(Kind.DEFINITION, file.name), _yaml_text(definition).encode(), block_file)
    draft.add(path_of(Kind.BLOCKSTATE, file.name), {"variants": {"": {"model": model}}}, block_file)


def convert_mccpp(draft: Draft) -> None:
    block_file = find_block_file(draft.source)
    assert block_file
    for name, file in draft.source.resources[Kind.TEXTURE].items():
        if name.startswith(_OWN_BLOCK) and (texture := draft.read_texture(file)):
            draft.textures[name] = texture
    for file in draft.source.resources[Kind.DEFINITION].values():
        if file.is_made:
            _add_block(draft, file, block_file)
    pictures = (file for file in draft.source.files if file.steps[-1].endswith(".png"))
    draft.leave_out(pictures, "no block has this texture")
