"""Resource packs for one test."""

import io
import json
import struct
import zipfile
import zlib

import numpy as np
from PIL import Image

import craton

RED = (255, 0, 0, 255)
GREEN = (0, 255, 0, 255)
BLUE = (0, 0, 255, 255)
PLACEHOLDER = "minecraft:block/placeholder"

# The files of the block test:probe.
DEFINITION = "data/test/block/probe.yml"
MODEL = "assets/test/models/block/probe.json"
BLOCKSTATE = "assets/test/blockstates/probe.json"
TEXTURE = "assets/test/textures/block/probe.png"


def file_bytes(content):
    """From text, bytes, JSON, an image, its array, or the RGBA colour of a plain texture."""
    if isinstance(content, tuple):
        content = Image.new("RGBA", (16, 16), content)
    if isinstance(content, np.ndarray):
        content = Image.fromarray(content.astype(np.uint8))
    if isinstance(content, Image.Image):
        png = io.BytesIO()
        content.save(png, "png")
        return png.getvalue()
    if isinstance(content, bytes):
        return content
    return (content if isinstance(content, str) else json.dumps(content, indent=1)).encode()


def raw_png(size, data, depth=8, colour_type=6, interlace=0, extra=()):
    """Of a kind that Pillow does not write, or one whose data does not suit its size."""
    header = struct.pack(">IIBBBBB", *size, depth, colour_type, 0, 0, interlace)
    chunks = [(b"IHDR", header), *extra, (b"IDAT", zlib.compress(data)), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        for kind, body in chunks
    )


def write_pack(path, files):
    """A folder, or a zip if the path's name says so. A file given as None is left out."""
    contents = {name: file_bytes(content) for name, content in files.items() if content is not None}
    if path.suffix == ".zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in contents.items():
                archive.writestr(name, content)
        return path
    for name, content in contents.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(content)
    return path


def cube_block(name, colour, definition="{}"):
    return {
        f"data/test/block/{name}.yml": definition,
        f"assets/test/blockstates/{name}.json": {"variants": {"": {"model": f"test:block/{name}"}}},
        f"assets/test/models/block/{name}.json": {
            "parent": "block/cube_all",
            "textures": {"all": f"test:block/{name}"},
        },
        f"assets/test/textures/block/{name}.png": colour,
    }


def world_with(folder, *packs):
    """An empty world under these packs, each a table of files. Later ones win."""
    paths = [write_pack(folder / f"pack{index}", files) for index, files in enumerate(packs)]
    return craton.World.create(generator="void", height=32, packs=paths)


def probe_world(folder, files):
    return world_with(folder, cube_block("probe", RED, "opaque: false") | files)


def mesh_of(world, state):
    """Of the one block at the origin."""
    world.set_block(0, 0, 0, state)
    return world.mesh([(0, 0)])


def textures_of(world, state):
    return set(mesh_of(world, state).textures)


def top_of(world, state, size=16, time=0):
    """A block's top in full daylight, filling a picture in which north is up."""
    world.set_block(0, 0, 0, state)
    return world.render((0.5, 1.5, 0.5, 180, 90), (size, size), time, 1, {"fov": 90}).astype(int)


def colour_of(world, state):
    return tuple(top_of(world, state)[8, 8])


def spread_out(world, states, side=64):
    """Sets the states two cells apart, and gives for each quad the index of its state."""
    ids = np.zeros(-(-len(states) // side**2) * side**2, np.uint16)
    ids[: len(states)] = states
    layers = ids.reshape(-1, side, side).transpose(1, 0, 2)
    grid = np.zeros(np.multiply(layers.shape, 3), np.uint16)
    grid[1::3, 1::3, 1::3] = layers
    world.blocks[0 : 3 * side, 0 : grid.shape[1], 0 : 3 * side] = grid
    mesh = world.mesh(world.chunks())
    x, y, z = (mesh.positions.mean(axis=1) // 3).astype(int).T
    return mesh, (y * side + x) * side + z
