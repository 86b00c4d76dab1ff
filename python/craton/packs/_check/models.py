"""Models: each file by itself, and then with its ancestors, in the versions that draw it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from craton.packs._check.atlases import (
    WITH_ATLASES,
    WITH_ITEM_ATLAS,
    Atlases,
    report_absent_sprite,
)
from craton.packs._check.checker import Checker, Place, quote
from craton.packs._check.elements import check_elements
from craton.packs._check.pack import Pack, PackFile
from craton.packs._check.paths import FOLDERS
from craton.packs._check.reading import read_documents
from craton.packs._check.schema import (
    anything,
    list_of,
    mapping_of,
    number,
    record,
)
from craton.packs._check.versions import ALL, Versions, before, since
from craton.packs._parsing import DEPTH_LIMIT, is_vector, last_variable
from craton.packs._references import MODEL, TEXTURE, name_for, path_for
from craton.packs._source import Json

_WITH_OVERRIDES = since("1.9") & before("1.21.4")
_GENERATED = ("minecraft:builtin/generated", "minecraft:item/generated", "minecraft:item/handheld")
_LAYERS = frozenset(f"layer{index}" for index in range(5))
_BUILT_IN = {
    "minecraft:builtin/generated": ALL,
    "minecraft:builtin/missing": ALL,
    "minecraft:builtin/entity": before("1.21.4"),
    "minecraft:builtin/clock": before("1.9"),
    "minecraft:builtin/compass": before("1.9"),
}
_DISPLAY_CONTEXTS = {
    **dict.fromkeys(("gui", "head", "ground", "fixed"), ALL),
    **dict.fromkeys(("firstperson", "thirdperson"), before("1.9")),
    **dict.fromkeys(("firstperson_lefthand", "firstperson_righthand"), since("1.9")),
    **dict.fromkeys(("thirdperson_lefthand", "thirdperson_righthand"), since("1.9")),
    "on_shelf": since("1.21.9"),
}
_PLACEHOLDER = "minecraft:missingno"
_OVERRIDES = list_of(record({"predicate": mapping_of(number()), "model": anything}))


@dataclass(slots=True, eq=False)
class _Model:
    place: Place
    name: str
    parent: str | None = None
    textures: dict[str, str] = field(default_factory=dict)
    """Each variable's sprite, or ``#`` and another variable."""
    variables: set[str] | None = None
    """Those that its faces use. None if it has no elements of its own."""
    overrides: list[str] = field(default_factory=list)
    is_complete: bool = True
    """False if a fault, or a mod's loader, hides what it would give its children."""
    used: Versions = 0


@dataclass(slots=True)
class _Chain:
    """A model and its ancestors in the packs, as some versions see them."""

    versions: Versions
    models: list[_Model]
    top: str | None
    """The parent of the last, which is one of Minecraft's own."""


def _check_display(place: Place, display: Any) -> None:
    if not isinstance(display, dict):
        place.expected("an object")
        return
    for context, transform in display.items():
        versions = _DISPLAY_CONTEXTS.get(context, 0)
        if not isinstance(transform, dict):
            place.at(context).expected("an object", versions)
            continue
        for key in ("rotation", "translation", "scale"):
            if key in transform and not is_vector(transform[key], 3):
                place.at(context).at(key).expected("three numbers", versions)


class Models:
    def __init__(self, checker: Checker, atlases: Atlases) -> None:
        self._checker = checker
        self._atlases = atlases
        self._by_file: dict[PackFile, _Model] = {}
        self._providers: dict[str, list[tuple[PackFile | None, Versions]]] = {}
        self._referenced: dict[str, Versions] = {}
        self._sprites: dict[str, Versions] = {}
        self._slots: dict[str, dict[frozenset[str], Versions]] = {}
        self._as_block: dict[str, Versions] = {}
        self._as_item: dict[str, Versions] = {}
        self.named_textures: dict[str, Versions] = {}
        """Before atlases were files, these made up the block atlas."""
        self.whole_textures: set[str] = set()
        """Those that Minecraft's own models stretch over a square."""

    def _providers_of(self, name: str) -> list[tuple[PackFile | None, Versions]]:
        providers = self._providers.get(name)
        if providers is None:
            providers = list(self._checker.providers(path_for(name, MODEL), self._checker.versions))
            if name in _BUILT_IN:
                providers = [(None, _BUILT_IN[name])]
            self._providers[name] = providers
        return providers

    def _read_reference(self, place: Place, written: Any) -> str | None:
        name = place.read_name(written)
        if name is None:
            return None
        found = self._referenced.get(name)
        if found is None:
            self._checker.referenced.add(path_for(name, MODEL))
            found = self._referenced[name] = sum(each for _, each in self._providers_of(name))
        if lacking := place.versions & ~found:
            place.report("missing-model", f"no pack has the model {quote(written)}", lacking)
        return name

    def use_as_block(self, place: Place, written: Any) -> None:
        if name := self._read_reference(place, written):
            self._as_block[name] = self._as_block.get(name, 0) | place.versions & place.file.used

    def use_as_item(self, place: Place, written: Any) -> None:
        if name := self._read_reference(place, written):
            self._as_item[name] = self._as_item.get(name, 0) | place.versions & place.file.used

    def _find_sprite(self, name: str) -> Versions:
        found = self._sprites.get(name)
        if found is None:
            found = ALL if name == _PLACEHOLDER else 0
            if self._checker.versions & ~WITH_ATLASES:
                found |= self._checker.find(path_for(name, TEXTURE)) & ~WITH_ATLASES
            found |= self._atlases.blocks.find(name)
            if self._checker.versions & WITH_ITEM_ATLAS:
                found |= self._atlases.items.find(name)
            self._sprites[name] = found
        return found

    def _read_texture(self, place: Place, value: Any) -> str | None:
        if isinstance(value, dict):
            place.expected("a string before 26.1", before("26.1"))
            if "sprite" not in value:
                place.lacks("sprite")
                return None
            value = value["sprite"]
        elif isinstance(value, str) and value.startswith("#"):
            return value
        name = place.read_name(value)
        if name is None:
            return None
        if lacking := place.versions & ~self._find_sprite(name):
            report_absent_sprite(place, value, path_for(name, TEXTURE), lacking, "blocks")
        return name

    def _read_textures(self, model: _Model, place: Place, textures: Any) -> None:
        if not isinstance(textures, dict):
            place.expected("an object")
            model.is_complete = False
            return
        for variable, value in textures.items():
            texture = self._read_texture(place.at(variable), value)
            model.textures[variable] = texture or _PLACEHOLDER

    def _read_overrides(self, model: _Model, place: Place, overrides: Any) -> None:
        item = model.name.replace(":item/", ":", 1)
        definitions = self._checker.pack.by_key.get(path_for(item, ("items/", ".json")), ())
        ignored = since("1.21.4") & ~sum(file.versions for file in definitions)
        if overrides and (model.name.startswith("minecraft:") or not place.versions & ~ignored):
            message = "'overrides' is not read from 1.21.4 on, where files in items/ replace it"
            place.report("unread-key", message, ignored)
        place = place.within(_WITH_OVERRIDES)
        _OVERRIDES(place, overrides)
        for index, entry in enumerate(overrides if isinstance(overrides, list) else ()):
            if not place.versions or not isinstance(entry, dict) or "model" not in entry:
                continue
            if name := self._read_reference(place.at(index).at("model"), entry["model"]):
                model.overrides.append(name)

    def _read(self, place: Place, document: Json) -> None:
        model = self._by_file[place.file] = _Model(place, name_for(place.file.key, MODEL))
        if "loader" in document:
            message = f"the model loader {quote(document['loader'])} is unsupported without its mod"
            place.at("loader").report("mod-format", message)
            model.is_complete = False
        if document.get("parent", "") != "":
            model.parent = self._read_reference(place.at("parent"), document["parent"])
            model.is_complete &= model.parent is not None
        if "textures" in document:
            self._read_textures(model, place.at("textures"), document["textures"])
        if "elements" in document and "loader" not in document:
            model.variables = check_elements(place.at("elements"), document["elements"]) or None
        if "display" in document:
            _check_display(place.at("display"), document["display"])
        if document.get("gui_light", "side") not in ("front", "side"):
            place.at("gui_light").expected("front or side", since("1.15"))
        if "overrides" in document:
            self._read_overrides(model, place.at("overrides"), document["overrides"])

    def read(self, pack: Pack) -> None:
        files = [file for file in pack.in_folder("models") if not file.is_read]
        for place, document in read_documents(self._checker, pack, files, FOLDERS["models"]):
            self._read(place, document)

    def _mark_used(self, pending: list[tuple[str, Versions]]) -> None:
        while pending:
            name, wanted = pending.pop()
            for file, versions in self._providers_of(name):
                model = self._by_file.get(file) if file else None
                if model is None or not (new := wanted & versions & ~model.used):
                    continue
                model.used |= new
                if model.parent:
                    pending.append((model.parent, new))
                for override in model.overrides:
                    self._as_item[override] = self._as_item.get(override, 0) | new & _WITH_OVERRIDES
                    pending.append((override, new & _WITH_OVERRIDES))

    def _chains(self, model: _Model) -> Iterator[_Chain]:
        """Those that are whole. Overlays can give a model other ancestors in each version."""
        pending = [([model], model.place.versions)]
        while pending:
            models, wanted = pending.pop()
            parent = models[-1].parent
            if not models[-1].is_complete:
                continue
            if parent is None:
                yield _Chain(wanted, models, None)
                continue
            for file, provided in self._providers_of(parent):
                if not (versions := wanted & provided):
                    continue
                ancestor = self._by_file.get(file) if file else None
                if file is None:
                    yield _Chain(versions, models, parent)
                elif ancestor is model:
                    message = f"its parents form a cycle, through {quote(models[-1].name)}"
                    model.place.at("parent").report("parent-cycle", message, versions)
                elif len(models) > DEPTH_LIMIT:
                    message = f"it has more than the limit of {DEPTH_LIMIT} ancestors"
                    model.place.at("parent").report("invalid-value", message, versions)
                elif ancestor and ancestor not in models:
                    pending.append(([*models, ancestor], versions))

    def _slots_of(self, name: str) -> dict[frozenset[str], Versions]:
        """The variables that one of Minecraft's own models leaves for its children to set."""
        if name not in self._slots:
            slots: dict[frozenset[str], Versions] = {}
            for release, bit in self._checker.releases:
                variables = frozenset(
                    release.texture_slots.get(name.removeprefix("minecraft:"), ())
                )
                slots[variables] = slots.get(variables, 0) | bit
            self._slots[name] = slots
        return self._slots[name]

    def _check_atlases(self, model: _Model, sprites: list[str], versions: Versions) -> None:
        """A block may draw only from the block atlas, and an item from only one atlas."""
        blocks, items = self._atlases.blocks, self._atlases.items
        as_block = versions & self._as_block.get(model.name, 0)
        from_blocks = from_items = 0
        for sprite in sprites:
            from_blocks |= blocks.find(sprite) & ~items.find(sprite)
            only_in_items = items.find(sprite) & ~blocks.find(sprite)
            from_items |= only_in_items
            if only_in_items & as_block:
                message = (
                    f"the texture {quote(sprite)} is in the item atlas, which no block may use"
                )
                model.place.at("textures").report(
                    "texture-not-in-atlas", message, only_in_items & as_block
                )
        if mixed := versions & ~as_block & from_blocks & from_items:
            message = "its textures must all be in the block atlas, or all in the item atlas"
            model.place.at("textures").report("mixed-atlases", message, mixed)

    def _check_chain(self, model: _Model, chain: _Chain, drawn: Versions) -> None:
        textures: dict[str, str] = {}
        faces = None
        for each in reversed(chain.models):
            textures |= each.textures
            faces = each.variables or faces
        if chain.top in _GENERATED and not faces:
            needs = {_LAYERS.intersection(textures): ALL}
        elif faces or chain.top is None:
            needs = {frozenset(faces or ()): ALL}
        else:
            needs = self._slots_of(chain.top)
        # The variables that Minecraft's own models set are not known, but block/block sets none.
        knows_all = not faces or chain.top in (None, "minecraft:block/block")

        for variables, versions in needs.items():
            versions &= chain.versions
            if not versions or not variables:
                continue
            ends = (last_variable(variable, textures) for variable in variables)
            values = sorted({textures.get(end, f"#{end}") for end in ends})
            sprites = [value for value in values if value[0] != "#"]
            if not faces:
                self.whole_textures.update(sprites)
            if versions & drawn & WITH_ITEM_ATLAS:
                self._check_atlases(model, sprites, versions & drawn & WITH_ITEM_ATLAS)
            if knows_all and len(sprites) < len(values):
                unset = ", ".join(quote(value) for value in values if value[0] == "#")
                message = f"nothing sets {unset}, so some faces have no texture"
                model.place.at("textures").report(
                    "unset-texture-variable", message, versions & drawn
                )

    def _replaced_versions(self, model: _Model, parents: set[str | None]) -> Versions:
        """Where Minecraft's own files draw it. They only inherit from a template."""
        if model.name in parents or not model.name.startswith("minecraft:"):
            return 0
        versions = self._checker.supplied(model.place.file.key)
        return versions and versions & self._slots_of(model.name).get(frozenset(), 0)

    def check_inheritance(self) -> None:
        """This must follow the checks of the blockstates and items that use the models."""
        models = self._by_file.values()
        roots = [(model.name, self._checker.supplied(model.place.file.key)) for model in models]
        self._mark_used([*roots, *self._as_block.items(), *self._as_item.items()])

        parents = {model.parent for model in models}
        for model in models:
            file = model.place.file
            file.used, file.is_orphan = model.used or file.used, not model.used
            replaced = self._replaced_versions(model, parents)
            if replaced and ":block/" in model.name and "inventory" not in model.name:
                self._as_block[model.name] = self._as_block.get(model.name, 0) | replaced
            drawn = replaced | self._as_block.get(model.name, 0) | self._as_item.get(model.name, 0)
            for chain in self._chains(model):
                self._check_chain(model, chain, drawn)
            for texture in model.textures.values() if model.used & ~WITH_ATLASES else ():
                self.named_textures[texture] = self.named_textures.get(texture, 0) | model.used
