"""Craton's voxel engine, the same code that the game runs.

>>> import craton
>>> world = craton.World.create(generator="flat")
>>> str(world.get_block(0, 64, 0))
'minecraft:grass_block[snowy=false]'
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from craton import nbt, worlds
from craton._bindings.library import FACES, ffi, lib
from craton._drawing.palettes import biome_colour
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
from craton.mesh import Mesh
from craton.picture import Picture
from craton.rays import Hits
from craton.states import BlockState, StateFacts, States
from craton.storage import Damage, Storage
from craton.structure import Structure
from craton.surveying import Site, Survey, survey
from craton.world import World

if TYPE_CHECKING:
    import craton.dask
    import craton.testing  # noqa: F401
    from craton import packs

__version__: str = ffi.string(lib.cr_version()).decode()

__all__ = [
    "FACES",
    "BlockState",
    "CratonError",
    "Damage",
    "DamagedError",
    "Event",
    "Finding",
    "Game",
    "GraphicsError",
    "Hits",
    "Input",
    "Mesh",
    "NotFoundError",
    "PackWarning",
    "Picture",
    "Player",
    "RefusedError",
    "Site",
    "Snapshot",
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


def __getattr__(name: str) -> Any:
    """These are imported only when they are asked for."""
    if name in ("dask", "packs", "testing"):
        return import_module(f"craton.{name}")
    raise AttributeError(f"module 'craton' has no attribute {name!r}")
