"""Craton's voxel engine, the same code that the game runs.

>>> import craton
>>> world = craton.World.create(generator="flat")
>>> str(world.get_block(0, 64, 0))
'minecraft:grass_block[snowy=false]'
"""

from craton._core import ffi, lib
from craton.errors import (
    CratonError,
    DamagedError,
    GraphicsError,
    NotFoundError,
    RefusedError,
    StorageError,
    UnsupportedError,
)
from craton.game import Game, Player
from craton.mesh import Mesh
from craton.states import BlockState, States
from craton.world import World

__version__: str = ffi.string(lib.cr_version()).decode()

__all__ = [
    "BlockState",
    "CratonError",
    "DamagedError",
    "Game",
    "GraphicsError",
    "Mesh",
    "NotFoundError",
    "Player",
    "RefusedError",
    "States",
    "StorageError",
    "UnsupportedError",
    "World",
    "__version__",
    "ffi",
    "lib",
]
