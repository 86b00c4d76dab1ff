"""Particles and waypoint styles, each of which is a list of sprites."""

from typing import Any

from craton.packs._check.atlases import WITH_ATLASES, Atlases, report_absent_sprite
from craton.packs._check.checker import Checker, Place
from craton.packs._check.paths import FOLDERS
from craton.packs._check.reading import read_documents
from craton.packs._check.schema import list_of, number, record, texture
from craton.packs._references import path_for

_DISTANCE = number(0, 60_000_000)
_WAYPOINT_STYLE = record(
    {"sprites": list_of(texture("gui/sprites/hud/locator_bar_dot/"), may_be_empty=False)},
    near_distance=_DISTANCE,
    far_distance=_DISTANCE,
)


def check_particles(checker: Checker, atlases: Atlases) -> None:
    def check_sprite(place: Place, written: Any) -> None:
        if name := place.read_name(written):
            key = path_for(name, ("textures/particle/", ".png"))
            found = atlases.particles.find(name) | checker.find(key) & ~WITH_ATLASES
            report_absent_sprite(place, written, key, place.versions & ~found, "particles")

    schemas = {
        "particles": record(textures=list_of(check_sprite)),
        "waypoint_style": _WAYPOINT_STYLE,
    }
    for folder, schema in schemas.items():
        files = checker.pack.in_folder(folder)
        for place, document in read_documents(checker, checker.pack, files, FOLDERS[folder]):
            checker.narrow_to_supplied(place.file)
            schema(place, document)
