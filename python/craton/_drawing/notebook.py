"""How a world shows itself in a notebook."""

import base64
import html
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from craton._base.printable import printable
from craton._bindings.cells import CHUNK_SIDE, Cells, spans_of
from craton._bindings.library import lib
from craton._drawing import maps
from craton._world.reading import list_chunks
from craton._world.spec import WorldSpec
from craton.errors import CratonError
from craton.picture import Picture, encode_png

if TYPE_CHECKING:
    from craton.world import World

_REACH = 24  # chunks from the middle, so that a world of any size shows at once
_SIDE = 256  # pixels
_LEFT = 'style="text-align:left"'
_PREVIEW = (-128, -128, 128, 128)


def _map(world: "World", chunks: NDArray[np.int64]) -> Picture:
    if len(chunks) == 0:
        with type(world)(WorldSpec.of(world).start()) as twin:
            return twin.map(_PREVIEW)
    middle = chunks[np.abs(chunks - np.median(chunks, axis=0)).sum(axis=1).argmin()]
    x, z = spans_of(chunks[(np.abs(chunks - middle) < _REACH).all(axis=1)])
    area = maps.MapArea(Cells((x, world._ys, z), only_existing=True))
    return maps.draw_map(world, area, "block", -(-max(len(x), len(z)) // _SIDE), 1, True)


def _describe_map(picture: Picture, chunks: NDArray[np.int64]) -> str:
    x0, x1, z1, z0 = picture.extent or (0, 0, 0, 0)
    place = f"x {x0} to {x1}, z {z0} to {z1}"
    if len(chunks) == 0:
        return f"{place}, as it will be generated"
    corners = chunks * CHUNK_SIDE
    outside = int(np.count_nonzero(((corners < (x0, z0)) | (corners >= (x1, z1))).any(axis=1)))
    if outside == 0:
        return place
    return f"{place}, which leaves out {outside:,} chunk{'s' * (outside > 1)}"


def _image(picture: Picture) -> str:
    data = base64.b64encode(encode_png(picture)).decode()
    fit = f"width:{_SIDE}px;height:{_SIDE}px;object-fit:contain;image-rendering:pixelated"
    return f'<img alt="A map of the world" style="{fit}" src="data:image/png;base64,{data}">'


def world_html(world: "World") -> str:
    storage, info = world.storage, world._handle.describe()
    seed = "unknown" if world.seed is None else str(world.seed)
    facts = {
        "Stored": f"{storage.format}, {'writable' if info.writable else 'read-only'}"
        if storage.format
        else "in memory",
        "Seed": f"{seed} ({storage.generator})" if storage.generator else seed,
        "Heights": f"y {world.min_y} to {world.min_y + world.height - 1}",
    }
    image = ""
    try:
        chunks = list_chunks(world, lib.cr_world_indexed_chunks)
        facts["Chunks"] = f"{len(chunks):,}, of {CHUNK_SIDE} by {CHUNK_SIDE} blocks"
        if len(chunks) or (info.writable and storage.generator):
            picture = _map(world, chunks)
            image = _image(picture)
            facts["Map"] = _describe_map(picture, chunks)
    except CratonError as error:
        facts["Fault"] = str(error)
    rows = "".join(
        f"<tr><th {_LEFT}>{name}</th><td {_LEFT}>{html.escape(printable(value))}</td></tr>"
        for name, value in facts.items()
    )
    table = f"<table><caption>craton.World</caption>{rows}</table>"
    return f'<div style="display:flex;gap:1em;align-items:flex-start">{image}{table}</div>'
