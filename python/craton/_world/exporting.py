"""Writing a box of a world as a model or a structure file."""

import os
from typing import TYPE_CHECKING

from craton._base.files import PathLike, expanded, refuse_if_other_kind, replace_file
from craton._base.printable import printable
from craton._bindings.cells import Box, parse_box
from craton._drawing.gltf import encode_glb
from craton.errors import RefusedError
from craton.structure import save_structure

if TYPE_CHECKING:
    from craton.world import World


def export_box(world: "World", path: PathLike, box: Box, force: bool) -> dict[str, int]:
    """Returns what a structure's format could not hold."""
    name = os.fspath(path)
    if not name.lower().endswith((".glb", ".schem", ".litematic", ".nbt")):
        raise ValueError(
            f"{printable(name)}: a box is exported as .glb, .schem, .litematic or .nbt"
        )
    if os.path.lexists(expanded(path)) and not force:
        raise RefusedError(f"{name}: it exists already; force=True replaces it")
    if not name.lower().endswith(".glb"):
        return save_structure(world.copy(box), path)
    _export_model(world, path, box)
    return {}


def _export_model(world: "World", path: PathLike, box: Box) -> None:
    refuse_if_other_kind(path, b"glTF", "a .glb model")
    mesh = world.mesh_box(box)
    if mesh.quad_count == 0:
        raise RefusedError(f"{os.fspath(path)}: there are no blocks in the box to make a model of")
    origin = [axis.start for axis in parse_box(world._ys, box).axes]
    replace_file(path, encode_glb(mesh, origin))
