"""Craton's voxel engine, the same code that the game runs.

>>> import craton
>>> world = craton.World.create(generator="flat")
>>> str(world.get_block(0, 64, 0))
'minecraft:grass_block[snowy=false]'
"""

from craton import worlds
from craton._core import ffi, lib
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
from craton.game import Event, Game, Player
from craton.mesh import Mesh
from craton.states import BlockState, StateFacts, States
from craton.storage import Damage, Storage
from craton.structure import Structure
from craton.surveying import Site, Survey, survey
from craton.world import World

__version__: str = ffi.string(lib.cr_version()).decode()

__all__ = [
    "BlockState",
    "CratonError",
    "Damage",
    "DamagedError",
    "Event",
    "Finding",
    "Game",
    "GraphicsError",
    "Mesh",
    "NotFoundError",
    "PackWarning",
    "Player",
    "RefusedError",
    "Site",
    "StateFacts",
    "States",
    "Storage",
    "StorageError",
    "Structure",
    "Survey",
    "UnsupportedError",
    "World",
    "__version__",
    "ffi",
    "lib",
    "survey",
    "worlds",
]
