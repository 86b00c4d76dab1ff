"""A world's table of biomes."""

from typing import Any

from craton._bindings.handle import Handle
from craton._bindings.library import ffi, lib, text


def _read_names(handle: Handle) -> list[str]:
    names: list[str] = []
    name = ffi.new("char **")
    with handle.held():  # the strings belong to the world
        while True:
            handle.call(lib.cr_world_biome_name, len(names), name)
            if name[0] == ffi.NULL:
                return names
            names.append(text(name[0]))


class BiomeNames(tuple[str, ...]):
    """The names by id. An id past the end is looked up in the world again.

    In ``world.biome_names[world.biomes[x, z]]``, Python takes the names before it reads the chunk,
    and that chunk may add a biome.
    """

    _handle: Handle

    def __new__(cls, handle: Handle) -> "BiomeNames":
        names = super().__new__(cls, _read_names(handle))
        names._handle = handle
        return names

    def __getitem__(self, index: Any) -> Any:
        try:
            return super().__getitem__(index)
        except IndexError:
            if not self._handle.is_usable:
                raise
            return tuple(_read_names(self._handle))[index]

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (tuple(self),)
