"""Gives items their models, and paints the icons that those name."""

from .models import expand_model
from .sources import PACK_SOURCES, Table, look_up, read_grids, read_table
from .textures import Texture, paint_recipes

_ITEM_SOURCES = PACK_SOURCES / "items"
_FLAT_PARENT = "item/generated"
_ICON_KEYS = {"ramps", "over"}
_NON_RECIPE_KEYS = {"parent", "texture", "grid", "is_item"}


def item_models_and_icons(block_textures: dict[str, Texture]) -> tuple[Table, dict[str, Texture]]:
    entries = read_table(_ITEM_SOURCES)
    icons = {name: entry for name, entry in entries.items() if _is_icon(entry)}
    painted = paint_recipes(
        {name: _recipe(name, entry) for name, entry in icons.items()},
        read_grids(_ITEM_SOURCES),
        read_table(PACK_SOURCES / "palette"),
    )
    textures = {icons[name].get("texture", name): icon for name, icon in painted.items()}
    for name, entry in entries.items():
        if isinstance(entry, dict) and "copy" in entry:
            textures[name] = look_up(block_textures, entry["copy"], "texture")
    models = {
        name: expand_model(_model(name, entry))
        for name, entry in entries.items()
        if name not in icons or entry.get("is_item", True)
    }
    return models, textures


def _is_icon(entry: str | Table) -> bool:
    return isinstance(entry, dict) and not _ICON_KEYS.isdisjoint(entry)


def _recipe(name: str, entry: Table) -> Table:
    recipe = {key: value for key, value in entry.items() if key not in _NON_RECIPE_KEYS}
    base = [] if "over" in entry else [{"grid": entry.get("grid", name)}]
    return {"outline": True} | recipe | {"layers": base + entry.get("layers", [])}


def _model(name: str, entry: str | Table) -> Table:
    if isinstance(entry, str):
        return {"parent": _FLAT_PARENT, "textures": {"layer0": entry}}
    if not _is_icon(entry) and "copy" not in entry:
        return entry
    texture = f"item/{entry.get('texture', name)}"
    return {"parent": entry.get("parent", _FLAT_PARENT), "textures": {"layer0": texture}}
