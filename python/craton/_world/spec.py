"""Everything that another process needs to generate the same terrain."""

import os
from dataclasses import dataclass
from typing import TYPE_CHECKING

from craton._bindings.arguments import c_string
from craton._bindings.handle import DEFAULT_CACHE_MB, Handle, start
from craton._bindings.library import lib

if TYPE_CHECKING:
    from craton.world import World


@dataclass(frozen=True)
class WorldSpec:
    seed: int
    generator: str
    settings: str  # all of them, as JSON
    min_y: int
    height: int
    packs: tuple[str, ...]

    @classmethod
    def of(cls, world: "World") -> "WorldSpec":
        storage = world.storage
        packs = tuple(os.path.abspath(pack) for pack in storage.packs)
        generator = storage.generator or "void"
        seed = world.seed or 0
        return cls(seed, generator, world._settings_json(), world.min_y, world.height, packs)

    def start(self, threads: int | None = None, cache_mb: int = DEFAULT_CACHE_MB) -> Handle:
        """A new world in memory."""
        fields = {
            "seed": self.seed,
            "generator": c_string("generator", self.generator),
            "settings": c_string("settings", self.settings),
            "settings_are_whole": True,
            "min_y": self.min_y,
            "height": self.height,
        }
        return start(lib.cr_world_create, self.packs, threads, cache_mb, False, **fields)
