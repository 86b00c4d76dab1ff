"""A model's elements. Faces are so many that a place is made only for one with a fault."""

from typing import Any

from craton._bindings.library import FACES
from craton.packs._check.checker import Place, quote
from craton.packs._check.versions import before
from craton.packs._parsing import NUMBERS, is_vector
from craton.packs._source import Json

_LOWEST_CORNER, _HIGHEST_CORNER = -16, 32
_FIXED_ANGLES = (0, 22.5, -22.5, 45, -45)
_WIDEST_ANGLE = 45
_QUARTER_TURNS = (0, 90, 180, 270)
_SIDES = frozenset(FACES)
_AXES = ("x", "y", "z")


def _check_corner(place: Place, key: str, corner: Any) -> None:
    if not is_vector(corner, 3):
        place.at(key).expected(f"three numbers from {_LOWEST_CORNER} to {_HIGHEST_CORNER}")
    elif min(corner) < _LOWEST_CORNER or max(corner) > _HIGHEST_CORNER:
        message = f"'{key}' is {corner}, and must be from {_LOWEST_CORNER} to {_HIGHEST_CORNER}"
        place.at(key).report("element-bounds", message)


def _check_angle(place: Place, angle: Any) -> None:
    if type(angle) not in NUMBERS:
        place.expected("a number")
    elif abs(angle) > _WIDEST_ANGLE:
        message = f"an angle of {angle} needs 1.21.11; before it, the most is {_WIDEST_ANGLE}"
        place.report("element-rotation", message, before("1.21.11"))
    else:
        message = f"an angle of {angle} needs 1.21.6; before it, angles are multiples of 22.5"
        place.report("element-rotation", message, before("1.21.6"))


def _check_rotation(place: Place, rotation: Any) -> None:
    if not isinstance(rotation, dict):
        place.expected("an object")
        return
    if not is_vector(rotation.get("origin"), 3):
        place.at("origin").expected("three numbers")
    if "axis" in rotation or "angle" in rotation:
        if rotation.get("axis") not in (*_AXES, "X", "Y", "Z"):
            place.at("axis").expected("x, y or z")
        if rotation.get("angle") not in _FIXED_ANGLES:
            _check_angle(place.at("angle"), rotation.get("angle"))
    elif axes := [axis for axis in _AXES if axis in rotation]:
        message = "a rotation by x, y and z needs 1.21.11; before it, give 'axis' and 'angle'"
        place.report("element-rotation", message, before("1.21.11"))
        for axis in axes:
            if type(rotation[axis]) not in NUMBERS:
                place.at(axis).expected("a number")
    else:
        place.lacks("axis")


def _check_faces(place: Place, faces: Json, variables: set[str]) -> None:
    for side, face in faces.items():
        if side not in _SIDES:
            message = f"there is no face {quote(side)}: it must be one of {', '.join(FACES)}"
            place.at(side).report("invalid-value", message)
        if type(face) is not dict:
            place.at(side).expected("an object")
            continue
        variable = face.get("texture")
        if type(variable) is str:
            variables.add(variable)
        else:
            place.at(side).lacks("texture")
        if "uv" in face and not is_vector(face["uv"], 4):
            place.at(side).at("uv").expected("four numbers")
        if "rotation" in face and face["rotation"] not in _QUARTER_TURNS:
            is_right_angle = type(face["rotation"]) in NUMBERS and face["rotation"] % 90 == 0
            versions = before("1.21.5") if is_right_angle else place.versions
            place.at(side).at("rotation").expected("0, 90, 180 or 270", versions)
        if "tintindex" in face and type(face["tintindex"]) not in NUMBERS:
            place.at(side).at("tintindex").expected("a number")


def _check_element(place: Place, element: Json, variables: set[str]) -> None:
    _check_corner(place, "from", element.get("from"))
    _check_corner(place, "to", element.get("to"))
    if "rotation" in element:
        _check_rotation(place.at("rotation"), element["rotation"])
    if "shade" in element and type(element["shade"]) is not bool:
        place.at("shade").expected("true or false, without quotes")
    if "light_emission" in element and element["light_emission"] not in range(16):
        versions = place.versions & ~before("1.21.2")
        place.at("light_emission").expected("a whole number from 0 to 15", versions)
    faces = element.get("faces")
    if isinstance(faces, dict) and faces:
        _check_faces(place.at("faces"), faces, variables)
    else:
        place.at("faces").expected("an object with at least one face")


def check_elements(place: Place, elements: Any) -> set[str]:
    """Returns the texture variables that their faces use."""
    variables: set[str] = set()
    if not isinstance(elements, list):
        place.expected("a list")
        return variables
    for index, element in enumerate(elements):
        if isinstance(element, dict):
            _check_element(place.at(index), element, variables)
        else:
            place.at(index).expected("an object")
    return {variable.removeprefix("#") for variable in variables}
