"""The quads that the game would draw."""

from functools import cached_property
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from craton._bindings.cells import allocate, pointer_to
from craton._bindings.library import FACES, call, ffi, lib, text

_Number = TypeVar("_Number", np.float64, np.float32, np.int32, np.uint8)


class Mesh:
    """Quads, whose arrays are unpacked when they are first read. Corners run counter-clockwise."""

    FACINGS = FACES
    LAYERS = ("solid", "cutout", "translucent")

    def __init__(self, pointer: Any) -> None:
        self._pointer = ffi.gc(pointer, lib.cr_mesh_destroy)

    def __repr__(self) -> str:
        return f"<craton.Mesh of {self.quad_count} quads>"

    @property
    def quad_count(self) -> int:
        return int(lib.cr_mesh_quad_count(self._pointer))

    @cached_property
    def positions(self) -> NDArray[np.float64]:
        """``(n, 4, 3)``, in world coordinates."""
        return self._unpack("positions", np.float64, 4, 3)

    @cached_property
    def uvs(self) -> NDArray[np.float32]:
        """``(n, 4, 2)``, from 0 to 1 across each quad's texture, with v downwards."""
        return self._unpack("uvs", np.float32, 4, 2)

    @cached_property
    def sky_light(self) -> NDArray[np.float32]:
        """``(n, 4)``, from 0 to 15: the mean of the four cells at each corner."""
        return self._unpack("sky_light", np.float32, 4)

    @cached_property
    def block_light(self) -> NDArray[np.float32]:
        """``(n, 4)``, like ``sky_light``."""
        return self._unpack("block_light", np.float32, 4)

    @cached_property
    def occlusion(self) -> NDArray[np.float32]:
        """``(n, 4)``, from 0 to 3: how many opaque cells touch each corner."""
        return self._unpack("occlusion", np.float32, 4)

    @cached_property
    def facings(self) -> NDArray[np.uint8]:
        """``(n,)``, indices into ``FACINGS``."""
        return self._unpack("facings", np.uint8)

    @cached_property
    def layers(self) -> NDArray[np.uint8]:
        """``(n,)``, indices into ``LAYERS``."""
        return self._unpack("layers", np.uint8)

    @cached_property
    def textures(self) -> NDArray[np.str_]:
        """``(n,)``, names such as ``minecraft:block/stone``."""
        used = list(self._ids_by_name.values())
        names = np.array(list(self._ids_by_name), np.str_)
        names_by_id = np.zeros(max(used, default=0) + 1, names.dtype)
        names_by_id[used] = names
        return names_by_id.take(self._texture_ids)

    @cached_property
    def tints(self) -> NDArray[np.float32]:
        """``(n, 3)``, from 0 to 1: what each quad's texture is multiplied by."""
        return self._unpack("tints", np.float32, 3)

    def texture(self, name: str) -> NDArray[np.uint8]:
        """``(h, w, 4)``: one of ``textures`` as RGBA, or the first frame of an animation.

        >>> world.mesh([(0, 0)]).texture("minecraft:block/stone").shape
        (16, 16, 4)
        """
        if name not in self._ids_by_name:
            raise ValueError(f"no quad of this mesh has the texture {name!r}")
        index, size = self._ids_by_name[name], ffi.new("int32_t[2]")
        call(lib.cr_mesh_texture, self._pointer, index, size, ffi.NULL)
        pixels = np.empty((size[1], size[0], 4), np.uint8)
        call(lib.cr_mesh_texture, self._pointer, index, size, pointer_to(pixels))
        return pixels

    @cached_property
    def _texture_ids(self) -> NDArray[np.int32]:
        return self._unpack("textures", np.int32)

    @cached_property
    def _ids_by_name(self) -> dict[str, int]:
        used = np.flatnonzero(np.bincount(self._texture_ids))
        return {self._texture_name(index): index for index in used.tolist()}

    def _repeats(self) -> NDArray[np.uint8]:
        """``(n, 2)``, as ``cr_mesh_merge_faces`` gives them."""
        repeats = allocate((self.quad_count, 2), np.uint8)
        call(lib.cr_mesh_merge_faces, self._pointer, pointer_to(repeats))
        return repeats

    def _texture_name(self, index: int) -> str:
        return text(lib.cr_mesh_texture_name(self._pointer, index))

    def _unpack(self, name: str, dtype: type[_Number], *row_shape: int) -> NDArray[_Number]:
        values = allocate((self.quad_count, *row_shape), dtype)
        arrays = ffi.new("cr_mesh_arrays *", {name: pointer_to(values)})
        call(lib.cr_mesh_unpack, self._pointer, arrays)
        return values
