"""Expands the short notation of assets/pack/models/ into Minecraft's model JSON."""

from .sources import PACK_SOURCES, Table, read_table

# For each side: which of a box's six numbers places its face, and where the block's own face lies.
_SIDES = {
    "down": (1, 0),
    "up": (4, 16),
    "north": (2, 0),
    "south": (5, 16),
    "west": (0, 0),
    "east": (3, 16),
}
_SIDE_GROUPS = {
    "all": tuple(_SIDES),
    "sides": ("north", "south", "west", "east"),
    "x": ("west", "east"),
    "y": ("down", "up"),
    "z": ("north", "south"),
}
_ELEMENT_KEYS = ("rotation", "shade", "light_emission")


def shared_models() -> Table:
    return {
        name: expand_model(model) for name, model in read_table(PACK_SOURCES / "models").items()
    }


def resource_name(name: str) -> str:
    """The namespace is left out: it defaults to `minecraft`, and the engine has less to parse."""
    return name if "/" in name else f"block/{name}"


def expand_model(source: Table) -> Table:
    model: Table = {key: source[key] for key in ("ambientocclusion", "gui_light") if key in source}
    if "parent" in source:
        model["parent"] = resource_name(source["parent"])
    if source.get("textures"):
        model["textures"] = {
            variable: value if value.startswith("#") else resource_name(value)
            for variable, value in source["textures"].items()
        }
    if "elements" in source:
        shared = source.get("each_element", {})
        model["elements"] = [_expand_element(shared | element) for element in source["elements"]]
    return model


def _expand_element(source: Table) -> Table:
    element = {"from": source["box"][:3], "to": source["box"][3:]}
    element |= {key: source[key] for key in _ELEMENT_KEYS if source.get(key) is not None}
    faces = {
        side: face
        for group, face in source["faces"].items()
        for side in _SIDE_GROUPS.get(group, (group,))
    }
    element["faces"] = {
        side: _expand_face(source, side, face) for side, face in faces.items() if face is not None
    }
    return element


def _expand_face(element: Table, side: str, source: str | Table) -> Table:
    """A face takes `tintindex` and `cullface` from its element, and a null value removes a key."""
    face: Table = {key: element[key] for key in ("tintindex", "cullface") if key in element}
    face |= {"texture": source} if isinstance(source, str) else source
    face["texture"] = "#" + face["texture"]
    index, boundary = _SIDES[side]
    if element["box"][index] == boundary and not element.get("rotation"):
        face.setdefault("cullface", side)
    return {key: value for key, value in face.items() if value is not None}
