"""A world's methods that draw it, mesh it, and export it."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, overload

import numpy as np
from numpy.typing import NDArray

from craton import _maps, _render
from craton._arguments import Chunks, PathLike, c_chunks
from craton._cells import Box, Cells, allocate, box_key, parse_box, pointer_to
from craton._core import ffi, lib
from craton._files import replace_file
from craton._gltf import encode_glb
from craton._overwriting import refuse_if_other_kind
from craton._printable import printable
from craton._world_building import BuildingMethods
from craton.errors import RefusedError
from craton.mesh import Mesh
from craton.picture import Colour, Picture

ISOMETRIC_PITCH = 35.264389682754654  # at which a cube's three axes look equally long

Settings = Mapping[str, Any] | None


class PictureMethods(BuildingMethods):
    def map(
        self,
        area: Box | None = None,
        by: str = "block",
        *,
        stride: int | None = None,
        scale: int = 1,
        shade: bool = True,
    ) -> Picture:
        """A map with north at the top, by "block", "biome", "height" or "light". It needs no GL.

        ``area`` is ``(x0, z0, x1, z1)`` or ``np.s_[x0:x1, z0:z1]``; with none, it is all of
        ``chunks()``, and nothing is generated. A box with y bounds has all above them cut away,
        which shows caves and the Nether. Every ``stride``-th column is drawn, as ``scale`` pixels a
        side; by default, as many as fit in 2,048. ``shade`` lights the slopes from the north-west.

        >>> world.map((0, 0, 64, 32), by="biome").legend
        {'minecraft:plains': (156, 196, 95)}
        """
        picture = _maps.draw_map(self, _maps.columns_to_map(self, area), by, stride, scale, shade)
        self._handle.warn_of_findings(stacklevel=2)
        return picture

    def cross_section(self, box: Box, by: str = "block", *, scale: int = 4) -> Picture:
        """A slice one block thick, by "block", "biome" or "light". It needs no GL.

        The box has one integer index. x, or else z, runs to the right, and a block is ``scale``
        pixels a side; at 16 it shows its whole texture. Air has the colour of its light.

        >>> world.cross_section(np.s_[0:40, 50:80, 7], scale=16).shape
        (480, 640, 3)
        """
        picture = _maps.draw_section(self, box, by, scale)
        self._handle.warn_of_findings(stacklevel=2)
        return picture

    @overload
    def render(
        self,
        camera: Sequence[float],
        size: tuple[int, int] = ...,
        time: int | None = ...,
        distance: int = ...,
        settings: Settings = ...,
        *,
        depth: Literal[False] = ...,
    ) -> Picture: ...

    @overload
    def render(
        self,
        camera: Sequence[float],
        size: tuple[int, int] = ...,
        time: int | None = ...,
        distance: int = ...,
        settings: Settings = ...,
        *,
        depth: Literal[True],
    ) -> tuple[Picture, NDArray[np.float32]]: ...

    def render(
        self,
        camera: Sequence[float],
        size: tuple[int, int] = (1280, 720),
        time: int | None = None,
        distance: int = 8,
        settings: Settings = None,
        *,
        depth: bool = False,
    ) -> Picture | tuple[Picture, NDArray[np.float32]]:
        """An ``(h, w, 3)`` picture by the game's renderer, with no display.

        ``camera`` is the eye's ``(x, y, z, yaw, pitch)``: yaw 0 looks south and 90 west, and a
        positive pitch looks down. ``distance`` is in chunks. ``settings`` are those of ``craton
        --set``, such as ``{"preset": "low", "shadows": True, "fov": 50}``; the preset is high.

        With ``depth``, it also gives an ``(h, w)`` array: how far ahead of the eye, along the way
        that it looks, each pixel's surface is. That sees through water but not through ice,
        and is infinite for sky.

        >>> picture, depths = world.render((0, 75, 0, 0, 90), (32, 18), distance=1, depth=True)
        >>> picture.shape, round(float(depths.mean()), 2)
        ((18, 32, 3), 10.0)
        """
        definition = _render.define(self._handle, camera, size, time, distance, settings)
        picture = _render.blank_picture(definition)
        if depth:
            depths = allocate(picture.shape[:2], np.float32)
            self._handle.call(
                lib.cr_world_render_depth, definition, pointer_to(picture), pointer_to(depths)
            )
        else:
            self._handle.call(lib.cr_world_render, definition, pointer_to(picture))
        self._handle.warn_of_findings(stacklevel=2)
        return (picture, depths) if depth else picture

    def render_isometric(
        self,
        box: Box,
        size: tuple[int, int] = (1280, 960),
        time: int | None = None,
        settings: Settings = None,
        *,
        yaw: float = 135,
        pitch: float = ISOMETRIC_PITCH,
        background: Colour = (255, 255, 255),
    ) -> Picture:
        """A box, cut out of the world, by the game's renderer with no perspective.

        It is seen from the south-east, unless ``yaw`` and ``pitch`` say otherwise, and is as large
        as fits. With no upper bound, the box ends at its highest visible block.

        >>> world.render_isometric(np.s_[0:16, 60:, 0:16], (64, 48))[0, 0].tolist()
        [255, 255, 255]
        """
        definition = _render.define(self._handle, (0, 0, 0, yaw, pitch), size, time, 1, settings)
        picture, colour = _render.blank_picture(definition), _render.c_colour(background)
        cells = self._without_empty_sky(box).c_box()
        self._handle.call(lib.cr_world_render_box, definition, cells, colour, pointer_to(picture))
        self._handle.warn_of_findings(stacklevel=2)
        return picture

    def mesh(self, chunks: Chunks) -> Mesh:
        """Mesh these chunks afresh, as the game does, without GL.

        >>> world.mesh([(0, 0)]).positions.shape
        (512, 4, 3)
        """
        return self._mesh(lib.cr_world_mesh, *c_chunks(chunks))

    def mesh_box(self, box: Box) -> Mesh:
        """Mesh a box as if it stood alone in the open, so that its cut sides have faces too.

        >>> world.mesh_box(np.s_[0:2, 60:62, 0:2]).quad_count
        24
        """
        return self._mesh(lib.cr_world_mesh_box, parse_box(self._ys, box).c_box())

    def export(self, path: PathLike, box: Box) -> None:
        """Write a box as a textured model (``.glb``), or as a structure (``.schem`` or ``.nbt``).

        In a model, a block is a metre and the box's lowest corner is the origin. A model replaces
        only a model, and a structure only a structure.

        >>> world.export("lawn.glb", (0, 60, 0, 8, 70, 8))
        """
        name = os.fspath(path)
        if name.lower().endswith((".schem", ".nbt")):
            return self.copy(box).save(path)
        if not name.lower().endswith(".glb"):
            raise ValueError(f"{printable(name)}: a box is exported as .glb, .schem or .nbt")
        refuse_if_other_kind(path, b"glTF", "a .glb model")
        if (mesh := self.mesh_box(box)).quad_count == 0:
            raise RefusedError(f"{name}: there are no blocks in the box to make a model of")
        origin = [axis.start for axis in parse_box(self._ys, box).axes]
        return replace_file(path, encode_glb(mesh, origin))

    def _mesh(self, function: Any, *arguments: Any) -> Mesh:
        pointer = ffi.new("cr_mesh **")
        self._handle.call(function, *arguments, pointer)
        mesh = Mesh(pointer[0])
        self._handle.warn_of_findings(stacklevel=3)
        return mesh

    def _without_empty_sky(self, box: Box) -> Cells:
        given_ys, cells = box_key(box)[1], parse_box(self._ys, box)
        x, y, z = cells.axes
        is_open = isinstance(given_ys, slice) and given_ys.stop is None
        if not is_open or 0 in cells.counts or max(len(x), len(z)) > lib.CR_CUTOUT_SIDE_LIMIT:
            return cells
        (heights,) = self._read(Cells((x, y[-1:], z)), "surface_heights")
        return replace(cells, axes=(x, y[: max(int(heights.max()) + 1 - y.start, 1)], z))
