"""A mesh as one binary glTF file, with a material for each texture."""

import json
import struct
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from craton.mesh import Mesh
from craton.picture import encode_png

_FLOAT, _UNSIGNED_INT = 5126, 5125
_VERTICES, _INDICES = 34962, 34963
_NEAREST, _NEAREST_MIPMAP_LINEAR, _CLAMP = 9728, 9986, 33071
_SAMPLER = {
    "magFilter": _NEAREST,
    "minFilter": _NEAREST_MIPMAP_LINEAR,
    "wrapS": _CLAMP,
    "wrapT": _CLAMP,
}
_ALPHA_MODES = ("OPAQUE", "MASK", "BLEND")  # by layer
_TRIANGLES = np.array([0, 1, 2, 0, 2, 3], np.uint32)
_SIZE_LIMIT = 2**32 - 1
_OCCLUSION_SHADE = 0.17  # for each opaque neighbour, as in the game
_OVERLAY_LIFT = 1 / 1024  # a cut-out may lie exactly on a solid face, as grass does on dirt


class _Document:
    def __init__(self) -> None:
        self.lists: dict[str, list[Any]] = defaultdict(list)
        self.data = bytearray()

    def add(self, kind: str, entry: dict[str, Any]) -> int:
        self.lists[kind].append(entry)
        return len(self.lists[kind]) - 1

    def add_bytes(self, data: bytes, **more: int) -> int:
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)}
        self.data += data + bytes(-len(data) % 4)
        return self.add("bufferViews", view | more)

    def add_vectors(self, vectors: NDArray[Any]) -> int:
        rows = vectors.reshape(-1, vectors.shape[-1]).astype("<f4")
        view = self.add_bytes(rows.tobytes(), target=_VERTICES)
        layout = {"bufferView": view, "componentType": _FLOAT, "type": f"VEC{rows.shape[1]}"}
        bounds = {"min": rows.min(axis=0).tolist(), "max": rows.max(axis=0).tolist()}
        return self.add("accessors", {**layout, "count": len(rows), **bounds})

    def add_triangles(self, quad_count: int) -> int:
        indices = np.arange(0, 4 * quad_count, 4, dtype=np.uint32)[:, None] + _TRIANGLES
        view = self.add_bytes(indices.astype("<u4").tobytes(), target=_INDICES)
        layout = {"bufferView": view, "componentType": _UNSIGNED_INT, "type": "SCALAR"}
        return self.add("accessors", {**layout, "count": indices.size})

    def add_material(self, name: str, pixels: NDArray[np.uint8], layer: int) -> int:
        image = {
            "name": name,
            "mimeType": "image/png",
            "bufferView": self.add_bytes(encode_png(pixels)),
        }
        texture = self.add("textures", {"sampler": 0, "source": self.add("images", image)})
        surface = {
            "baseColorTexture": {"index": texture},
            "metallicFactor": 0,
            "roughnessFactor": 1,
        }
        material = {"name": name, "pbrMetallicRoughness": surface, "alphaMode": _ALPHA_MODES[layer]}
        return self.add("materials", material)

    def encode(self, primitives: list[dict[str, Any]]) -> bytes:
        tree = {
            "asset": {"version": "2.0", "generator": "Craton"},
            "scene": 0,
            "scenes": [{"nodes": [0]}],
            "nodes": [{"name": "blocks", "mesh": 0}],
            "meshes": [{"name": "blocks", "primitives": primitives}],
            "samplers": [_SAMPLER],
            "buffers": [{"byteLength": len(self.data)}],
            **self.lists,
        }
        text = json.dumps(tree, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        if (size := 28 + len(text) + len(self.data)) > _SIZE_LIMIT:
            raise ValueError("a .glb file holds up to 4 GB; export a smaller box")
        head = struct.pack("<4sIII4s", b"glTF", 2, size, len(text), b"JSON")
        return b"".join((head, text, struct.pack("<I4s", len(self.data), b"BIN\0"), self.data))


def _normals(corners: NDArray[np.float64]) -> NDArray[np.float64]:
    normals = np.cross(corners[:, 2] - corners[:, 0], corners[:, 3] - corners[:, 1])
    lengths = np.linalg.norm(normals, axis=1, keepdims=True)
    return np.where(lengths > 0, normals / np.maximum(lengths, 1e-30), (0, 1, 0))[:, None]


def _attributes(
    mesh: Mesh, quads: NDArray[np.intp], layer: int, origin: Sequence[int]
) -> dict[str, NDArray[Any]]:
    corners = mesh.positions[quads] - origin
    normals = _normals(corners)
    shown = mesh.tints[quads, None] * (1 - _OCCLUSION_SHADE * mesh.occlusion[quads, :, None])
    return {
        "POSITION": corners + normals * _OVERLAY_LIFT * (Mesh.LAYERS[layer] == "cutout"),
        "NORMAL": np.broadcast_to(normals, corners.shape),
        "TEXCOORD_0": mesh.uvs[quads],
        "COLOR_0": shown**2.2,  # glTF's are linear
    }


def encode_glb(mesh: Mesh, origin: Sequence[int]) -> bytes:
    """A block is a metre, and ``origin`` is moved to 0. Tints and occlusion are vertex colours."""
    document, primitives = _Document(), []
    looks = mesh._texture_ids * len(Mesh.LAYERS) + mesh.layers
    for look in np.unique(looks).tolist():
        texture, layer = divmod(look, len(Mesh.LAYERS))
        quads = np.flatnonzero(looks == look)
        name, attributes = mesh._texture_name(texture), _attributes(mesh, quads, layer, origin)
        primitives.append(
            {
                "attributes": {key: document.add_vectors(rows) for key, rows in attributes.items()},
                "indices": document.add_triangles(len(quads)),
                "material": document.add_material(name, mesh.texture(name), layer),
            }
        )
    return document.encode(primitives)
