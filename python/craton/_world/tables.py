"""World's methods that give what a save holds besides blocks."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, SupportsIndex

from craton import nbt
from craton._bindings.arguments import coordinate
from craton._bindings.cells import Box, parse_box
from craton._bindings.handle import Handle
from craton._bindings.library import collect_names, ffi, lib, take_bytes
from craton._bindings.table import Table, to_arrays


@cache
def _everywhere(heights: range) -> Any:
    return parse_box(heights, None).c_cells()


class TableMethods:
    """A table is a dict of numpy arrays of one length, which ``pandas.DataFrame`` takes."""

    _handle: Handle
    _ys: range

    def entities(self, box: Box | None = None) -> Table:
        """The mobs, dropped items, paintings and so on in a box or in ``chunks()``, as a table.

        It has ``id``, ``x``, ``y``, ``z`` and ``nbt``. Passengers have rows too. Ids are those of
        Minecraft 1.21.1, while ``nbt`` is as it is stored, and is built when it is first read.

        >>> {name: len(column) for name, column in world.entities().items()}
        {'id': 0, 'x': 0, 'y': 0, 'z': 0, 'nbt': 0}
        """
        return self._table_in(box, lib.cr_world_entities)

    def items(self, box: Box | None = None, nested: bool = False) -> Table:
        """The stacks in chests and other block entities, as a table.

        It has the block's ``x``, ``y`` and ``z``, the id of the ``holder``, and the stack's
        ``slot``, ``id``, ``count`` and ``nbt``. With ``nested``, each shulker box or bundle is
        followed by the stacks that it holds, and ``depth`` counts the stacks around each.

        >>> world.set_block(0, 65, 0, "chest")
        >>> world.set_block_entity(0, 65, 0, {"Items": [{"Slot": 3, "id": "apple", "count": 5}]})
        >>> [world.items()[name].tolist() for name in ("holder", "slot", "id", "count")]
        [['minecraft:chest'], [3], ['minecraft:apple'], [5]]
        """
        return self._table_in(box, lib.cr_world_items, bool(nested))

    def signs(self, box: Box | None = None) -> Table:
        r"""A table of ``x``, ``y``, ``z``, ``front`` and ``back``: four lines of plain text each.

        >>> world.set_block(0, 65, 0, "oak_sign")
        >>> world.set_sign(0, 65, 0, ["Shop", "open daily"])
        >>> world.signs()["front"].tolist()
        ['Shop\nopen daily\n\n']
        """
        return self._table_in(box, lib.cr_world_signs)

    def points_of_interest(self, box: Box | None = None) -> Table:
        """Minecraft's index of beds, work stations, bells, hives and portals, as a table.

        It has ``id``, ``x``, ``y``, ``z`` and ``free_tickets``, which is how many more villagers
        can claim the block.
        """
        return self._table_in(box, lib.cr_world_points_of_interest)

    def structures(self, box: Box | None = None) -> Table:
        """The villages, mineshafts and so on that Minecraft began in a box's chunks, as a table.

        It has ``id``, that chunk's ``cx`` and ``cz``, the box ``x0``, ``y0``, ``z0``, ``x1``,
        ``y1``, ``z1`` around the pieces, whose upper bounds are exclusive, and ``nbt``.
        """
        return self._table_in(box, lib.cr_world_structure_starts)

    def chunk_info(self, box: Box | None = None) -> Table:
        """A table of ``cx``, ``cz``, ``data_version``, ``inhabited_time``, and more.

        ``inhabited_time`` is how long players were near the chunk, and ``last_update`` the world's
        age when it was last saved, both in Minecraft's ticks of 1/20 s. What a chunk does not state
        is 0. ``built_on`` is 1 if it was edited in a Craton world, or is too old to count time.

        >>> world.generate([(2, -1)])
        >>> [int(column[0]) for column in world.chunk_info().values()]
        [2, -1, 3955, 0, 0, 0]
        """
        return self._table_in(box, lib.cr_world_chunk_info)

    def players(self) -> Table:
        """Each of the save's players once, in whichever dimension, as a table.

        It has ``uuid``, ``name``, ``dimension``, ``x``, ``y``, ``z`` and ``nbt``. A UUID or a name
        that the save does not state is empty, as both are for Craton's own player.
        """
        return self._table(lib.cr_world_players)

    def chunk_nbt(self, cx: SupportsIndex, cz: SupportsIndex) -> nbt.File | None:
        """A copy of the chunk's NBT as it is stored, or None if it is not one of ``chunks()``.

        A chunk with unsaved edits is given in Craton's own format.

        >>> world.generate([(2, -1)])
        >>> world.chunk_nbt(2, -1)["Status"], world.chunk_nbt(9, 9)
        ('minecraft:full', None)
        """
        chunk = ffi.new("cr_chunk *", [coordinate("cx", cx), coordinate("cz", cz)])
        result = ffi.new("cr_bytes *")
        self._handle.call(lib.cr_world_chunk_nbt, chunk, result)
        data = take_bytes(result)
        return nbt.loads(data) if data else None

    @property
    def dimensions(self) -> list[str]:
        """The names of the save's dimensions, as ``World.open`` takes them.

        >>> world.dimensions
        ['overworld']
        """
        return collect_names(partial(self._handle.call, lib.cr_world_dimensions))

    def _table(self, function: Callable[..., int], *arguments: Any) -> Table:
        result = ffi.gc(ffi.new("cr_table *"), lib.cr_table_free)
        self._handle.call(function, *arguments, result)
        return to_arrays(result)

    def _table_in(self, box: Box | None, function: Callable[..., int], *arguments: Any) -> Table:
        cells = _everywhere(self._ys) if box is None else parse_box(self._ys, box).c_cells()
        return self._table(function, cells, *arguments)
