"""Craton's voxel engine, the same code that the game runs.

>>> import craton
>>> world = craton.World.create(generator="flat")
>>> str(world.get_block(0, 64, 0))
'minecraft:grass_block[snowy=false]'
"""

import atexit
import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import craton.dask
    import craton.testing  # noqa: F401
    from craton import nbt, packs, worlds
    from craton._bindings.library import FACES, ffi, lib
    from craton._drawing.palettes import biome_colour
    from craton.advancements import Advancement
    from craton.catalog import Catalog, ItemFacts, MiningFacts, Recipe
    from craton.entities import Entity
    from craton.errors import (
        CratonError,
        DamagedError,
        GraphicsError,
        NotFoundError,
        PackWarning,
        RefusedError,
        StorageError,
        UnsupportedError,
    )
    from craton.findings import Finding
    from craton.game import Event, Game, Input, Player, Snapshot, Target
    from craton.inventory import Action, Inventory, Menu, Slot, Stack
    from craton.mesh import Mesh
    from craton.picture import Picture
    from craton.rays import Hits
    from craton.states import BlockState, StateFacts, States
    from craton.storage import Damage, Storage
    from craton.structure import Structure
    from craton.surveying import Site, Survey, survey
    from craton.world import World

    __version__: str

__all__ = [
    "FACES",
    "Action",
    "Advancement",
    "BlockState",
    "Catalog",
    "CratonError",
    "Damage",
    "DamagedError",
    "Entity",
    "Event",
    "Finding",
    "Game",
    "GraphicsError",
    "Hits",
    "Input",
    "Inventory",
    "ItemFacts",
    "Menu",
    "Mesh",
    "MiningFacts",
    "NotFoundError",
    "PackWarning",
    "Picture",
    "Player",
    "Recipe",
    "RefusedError",
    "Site",
    "Slot",
    "Snapshot",
    "Stack",
    "StateFacts",
    "States",
    "Storage",
    "StorageError",
    "Structure",
    "Survey",
    "Target",
    "UnsupportedError",
    "World",
    "__version__",
    "biome_colour",
    "ffi",
    "lib",
    "nbt",
    "packs",
    "survey",
    "worlds",
]

# Each name is imported on first use, so that a command does not wait for numpy to print its help.
_NAMES_BY_MODULE = {
    "_bindings.library": ("FACES", "__version__", "ffi", "lib"),
    "_drawing.palettes": ("biome_colour",),
    "advancements": ("Advancement",),
    "catalog": ("Catalog", "ItemFacts", "MiningFacts", "Recipe"),
    "entities": ("Entity",),
    "errors": (
        "CratonError",
        "DamagedError",
        "GraphicsError",
        "NotFoundError",
        "PackWarning",
        "RefusedError",
        "StorageError",
        "UnsupportedError",
    ),
    "findings": ("Finding",),
    "game": ("Event", "Game", "Input", "Player", "Snapshot", "Target"),
    "inventory": ("Action", "Inventory", "Menu", "Slot", "Stack"),
    "mesh": ("Mesh",),
    "picture": ("Picture",),
    "rays": ("Hits",),
    "states": ("BlockState", "StateFacts", "States"),
    "storage": ("Damage", "Storage"),
    "structure": ("Structure",),
    "surveying": ("Site", "Survey", "survey"),
    "world": ("World",),
}
_MODULE_OF = {name: module for module, names in _NAMES_BY_MODULE.items() for name in names}
_SUBMODULES = {"dask", "nbt", "packs", "testing", "worlds", *_NAMES_BY_MODULE}


def __getattr__(name: str) -> Any:
    if name in _SUBMODULES:
        return import_module(f"craton.{name}")
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'craton' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"craton.{_MODULE_OF[name]}"), name)
    return value


def __dir__() -> list[str]:
    # Not dask or testing: tools look up all that is listed, and those need their extras.
    modules = [name for name in _NAMES_BY_MODULE if not name.startswith("_")]
    return sorted({*globals(), *__all__, *modules})


@atexit.register
def _on_exit() -> None:
    """Registered on import, so that the script's own exit handlers find their worlds open."""
    if exiting := sys.modules.get("craton._bindings.exiting"):
        exiting.close_open_worlds()
