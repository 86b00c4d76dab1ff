"""A world's table of biomes."""

from typing import Any

from craton._bindings.handle import Handle


def _read_names(handle: Handle) -> list[str]:
    names: list[str] = []
    while (name := handle.biome_name(len(names))) is not None:
        names.append(name)
    return names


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
            return tuple.__getitem__(self, index)
        except IndexError:
            if not self._handle.is_usable:
                raise
            return tuple(_read_names(self._handle))[index]

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (tuple(self),)
