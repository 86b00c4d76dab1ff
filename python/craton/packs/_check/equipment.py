"""Equipment: the layers of armour, saddles and wings."""

from typing import Any

from craton.packs._check.checker import Checker, Place, quote
from craton.packs._check.paths import FOLDERS
from craton.packs._check.reading import read_documents
from craton.packs._check.schema import list_of, record, texture
from craton.packs._check.versions import Versions, before, since

_LAYERS_BY_VERSION = {
    "1.21.2": "humanoid humanoid_leggings wings wolf_body horse_body llama_body",
    "1.21.5": "pig_saddle strider_saddle camel_saddle horse_saddle donkey_saddle mule_saddle "
    "zombie_horse_saddle skeleton_horse_saddle",
    "1.21.6": "happy_ghast_body",
    "1.21.11": "nautilus_saddle nautilus_body camel_husk_saddle",
    "26.1": "humanoid_baby",
}
_LAYERS: dict[str, Versions] = {
    layer: since(version)
    for version, layers in _LAYERS_BY_VERSION.items()
    for layer in layers.split()
}


def _check_layers(place: Place, layers: Any) -> None:
    if not isinstance(layers, dict) or not layers:
        place.expected("an object with at least one layer")
        return
    for layer, entries in layers.items():
        known = _LAYERS.get(layer, 0)
        place.at(layer).report("invalid-value", f"there is no layer {quote(layer)}", ~known)
        entry = record({"texture": texture(f"entity/equipment/{layer}/")})
        list_of(entry, may_be_empty=False)(place.at(layer).within(known), entries)


_EQUIPMENT = record({"layers": _check_layers})


def check_equipment(checker: Checker) -> None:
    """This must precede the models, among which these files lay in 1.21.2 and 1.21.3."""
    pack, early = checker.pack, since("1.21.2") & before("1.21.4")
    among_models = [
        file
        for file in pack.in_folder("models")
        if file.versions & early and file.key.split("/")[3] == "equipment"
    ]
    for files, versions in (
        (among_models, early),
        (pack.in_folder("equipment"), FOLDERS["equipment"]),
    ):
        for place, document in read_documents(checker, pack, files, versions):
            checker.narrow_to_supplied(place.file)
            if "layers" in document or versions != early:
                _EQUIPMENT(place, document)
