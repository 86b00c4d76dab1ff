"""A world's methods that work on many cells at once."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from craton import nbt, rays
from craton._arguments import coordinate
from craton._base import WorldBase
from craton._cells import CHUNK_SIDE, Box, parse_box
from craton._core import ffi, lib, take_bytes
from craton.boxes import Blocks, Light, Mask, write
from craton.states import StateLike
from craton.surface import Biomes, Existence, Heights


class ArrayMethods(WorldBase):
    @property
    def blocks(self) -> Blocks:
        """``blocks[x0:x1, y0:y1, z0:z1]`` is a uint16 copy. Assign ids, or one state.

        The y bounds may be left out, an integer drops its axis, and a step skips cells.

        >>> world.blocks[0:8:2, 65, 0] = "torch"
        >>> (world.blocks[0:8, 65, 0] == world.states.id("torch")).astype(int).tolist()
        [1, 0, 1, 0, 1, 0, 1, 0]
        """
        return Blocks(self)

    @property
    def sky_light(self) -> Light:
        """The same boxes as ``blocks``, as uint8 from 0 to 15.

        >>> world.sky_light[0, 63:67, 0].tolist()
        [0, 0, 15, 15]
        """
        return Light(self, "sky_light")

    @property
    def block_light(self) -> Light:
        """The same boxes as ``blocks``, as uint8 from 0 to 15."""
        return Light(self, "block_light")

    @property
    def heights(self) -> Heights:
        """``heights[x0:x1, z0:z1]`` is the y of the highest block that is no kind of air.

        >>> world.set_block(1, 65, 0, "poppy")
        >>> world.heights[0:3, 0].tolist(), world.ground_heights[0:3, 0].tolist()
        ([64, 65, 64], [64, 64, 64])
        """
        return Heights(self, "heights")

    @property
    def ground_heights(self) -> Heights:
        """Like ``heights``, but also skipping plants, leaves, fluids and invisible blocks."""
        return Heights(self, "ground_heights")

    @property
    def biomes(self) -> Biomes:
        """``biomes[x0:x1, z0:z1]`` has the ids at the surface. Three indices give a box of them.

        >>> world.biome_names[world.biomes[0, 0]]
        'minecraft:plains'
        """
        return Biomes(self)

    @property
    def exists(self) -> Existence:
        """``exists[x0:x1, z0:z1]`` says which columns lie in ``chunks()``. It generates nothing.

        >>> world.generate([(0, 0)])
        >>> world.exists[14:18, 0].tolist()
        [True, True, False, False]
        """
        return Existence(self)

    def mask(self, *patterns: StateLike) -> Mask:
        """``mask(...)[x0:x1, y0:y1, z0:z1]`` says which cells match any of these patterns.

        A pattern is a block's name, in which ``*`` and ``?`` are wildcards, with any properties
        that it must have: ``"*_ore"``, ``"oak_slab[type=top]"``, ``"*[waterlogged=true]"``.
        One that matches no defined block, and none in the save, raises ValueError. Minecraft has
        three kinds of air, so all empty cells are ``mask("air", "cave_air", "void_air")``.

        >>> world.mask("dirt", "grass_*")[0, 58:66, 0].astype(int).tolist()
        [0, 0, 1, 1, 1, 1, 1, 0]
        """
        return Mask(self, patterns)

    def fill(self, box: Box, state: StateLike | ArrayLike, where: ArrayLike | None = None) -> None:
        """Write one state, or an array of ids, into the cells of a box where ``where`` is true.

        >>> x, y, z = np.ogrid[-4:5, -4:5, -4:5]
        >>> world.fill(np.s_[0:9, 70:79, 0:9], "glass", where=x**2 + y**2 + z**2 <= 16)
        >>> world.count_blocks()["minecraft:glass"]
        257
        """
        if box is None:
            raise TypeError("fill needs a box")
        write(self, parse_box(self._ys, box), state, where)

    def replace(
        self,
        box: Box | None,
        old: StateLike | Iterable[StateLike],
        new: StateLike,
        *,
        keep_properties: bool = False,
    ) -> int:
        """Turn the cells that match ``old``, a pattern or several as for ``mask``, into ``new``.

        With None for the box, it works through all of ``chunks()``. With ``keep_properties``, each
        property that both blocks have stays as it was, and so do a chest's items or a sign's text
        if the new block can hold them. Returns the number of cells changed.

        >>> world.set_block(0, 65, 0, "oak_log[axis=x]")
        >>> world.replace(None, "*_log", "bone_block", keep_properties=True)
        1
        >>> str(world.get_block(0, 65, 0))
        'minecraft:bone_block[axis=x]'
        """
        selection = self.states._select([old])
        fields = [selection.pointer[0], self.states.id(new), bool(keep_properties)]
        cells, changed = parse_box(self._ys, box).c_cells(), ffi.new("int64_t *")
        self._handle.call(lib.cr_world_replace, cells, ffi.new("cr_replacement *", fields), changed)
        return int(changed[0])

    def count_blocks(self, box: Box | None = None) -> dict[str, int]:
        """``{name: count}`` over a box or ``chunks()``, commonest first, without ``minecraft:air``.

        The other two kinds of air, ``cave_air`` and ``void_air``, are counted.

        >>> world.count_blocks(np.s_[0:2, 62:70, 0:2])
        {'minecraft:dirt': 8, 'minecraft:grass_block': 4}
        """
        counts = self.count_by_height(box)
        return {name: int(row.sum()) for name, row in counts.items() if name != "minecraft:air"}

    def count_by_height(self, box: Box | None = None) -> dict[str, NDArray[np.int64]]:
        """``{name: its count at each y}`` over a box or ``chunks()``, commonest first.

        Each array runs through the box's heights, or from ``min_y`` up. Air is counted too, but
        not in chunks that the world lacks.

        >>> world.count_by_height(np.s_[0:4, 62:66, 0:4])["minecraft:dirt"].tolist()
        [16, 16, 0, 0]
        """
        cells = parse_box(self._ys, box)
        ys = cells.axes[1]
        census = ffi.gc(ffi.new("cr_census *"), lib.cr_census_free)
        self._handle.call(lib.cr_world_take_census, cells.c_cells(), census)
        totals: dict[str, NDArray[np.int64]] = defaultdict(lambda: np.zeros(len(ys), np.int64))
        for i in range(census.state_count):
            row = np.frombuffer(ffi.buffer(census.counts + i * len(ys), 8 * len(ys)), np.int64)
            totals[self.states[census.states[i]].name] += row if ys.step > 0 else row[::-1]
        return dict(sorted(totals.items(), key=lambda item: (-item[1].sum(), item[0])))

    def raycast(self, origins: ArrayLike, directions: ArrayLike, reach: ArrayLike) -> rays.Hits:
        """The first block whose shape each ray enters, as the player's aim finds it.

        ``origins`` and ``directions`` have ``(x, y, z)`` along their last axis, and broadcast
        against each other and ``reach``. Rays pass through fluids.

        >>> hits = world.raycast((0.5, 70, 0.5), [(0, -1, 0), (0, 1, 0)], reach=100)
        >>> hits.distance.tolist(), hits.cell[0].tolist(), craton.FACES[hits.face[0]]
        ([5.0, inf], [0, 64, 0], 'up')
        """
        return rays.cast(self._handle, origins, directions, reach)

    def section(
        self, cx: SupportsIndex, cy: SupportsIndex, cz: SupportsIndex
    ) -> NDArray[np.uint16]:
        """The engine's own array of the 16³ blocks from ``(16 cx, 16 cy, 16 cz)`` on: no copy.

        It is indexed ``[x, y, z]``, and cannot be written. It goes on showing the blocks as they
        were, whatever is edited, unloaded or closed afterwards.

        >>> section = world.section(0, 4, 0)
        >>> grass = world.states.id("grass_block")
        >>> world.close()
        >>> int((section == grass).sum())
        256
        """
        place = coordinate("cx", cx), coordinate("cy", cy), coordinate("cz", cz)
        section = ffi.gc(ffi.new("cr_section *"), lib.cr_section_release)
        self._handle.call(lib.cr_world_view_section, *place, section)
        shape = (CHUNK_SIDE,) * 3
        if section.states == ffi.NULL:
            return np.broadcast_to(
                np.frombuffer(np.uint16(section.uniform).tobytes(), np.uint16), shape
            )
        # The array refers to `states`, whose destructor refers to the section.
        states = ffi.gc(section.states, lambda _, owner=section: None)
        memory = memoryview(ffi.buffer(states, 2 * CHUNK_SIDE**3)).toreadonly()
        return np.frombuffer(memory, np.uint16).reshape(shape).transpose(2, 0, 1)

    def block_entities(self, box: Box | None = None) -> dict[tuple[int, int, int], dict[str, Any]]:
        """The NBT of each chest, sign and the like in a box or in ``chunks()``, by its place.

        The values are copies, in the types of ``craton.nbt``, as the file had them.
        """
        data = ffi.new("cr_bytes *")
        self._handle.call(lib.cr_world_block_entities, parse_box(self._ys, box).c_cells(), data)
        found = nbt.loads(take_bytes(data))["block_entities"]
        return {(int(tags["x"]), int(tags["y"]), int(tags["z"])): tags for tags in found}

    def block_entity(
        self, x: SupportsIndex, y: SupportsIndex, z: SupportsIndex
    ) -> dict[str, Any] | None:
        """The same for one block, or None if it has none."""
        place = coordinate("x", x), coordinate("y", y), coordinate("z", z)
        return self.block_entities(place).get(place)
