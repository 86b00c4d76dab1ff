"""A mesh as one binary glTF file, with merged faces and a material for each texture."""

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
_NEAREST, _NEAREST_MIPMAP_LINEAR = 9728, 9986
_CLAMP, _REPEAT = 33071, 10497
_ALPHA_MODES = ("OPAQUE", "MASK", "BLEND")  # by layer
_TRIANGLES = np.array([0, 1, 2, 0, 2, 3], np.uint32)
_SIZE_LIMIT = 2**32 - 1
_OCCLUSION_SHADE = 0.17  # for each opaque neighbour, as in the game
_GAMMA = 2.2  # glTF's vertex colours are linear
_OVERLAY_LIFT = 1 / 1024  # a cut-out may lie exactly on a solid face, as grass does on dirt


def _bounds(vectors: NDArray[Any]) -> tuple[list[float], list[float]]:
    """A column at a time, since numpy is slow to reduce across so short a row."""
    columns = vectors.reshape(-1, vectors.shape[-1]).T
    return [float(each.min()) for each in columns], [float(each.max()) for each in columns]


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

    def add_vectors(self, vectors: NDArray[Any], has_bounds: bool) -> int:
        rows = vectors.reshape(-1, vectors.shape[-1]).astype("<f4", copy=False)
        view = self.add_bytes(rows.tobytes(), target=_VERTICES)
        layout = {"bufferView": view, "componentType": _FLOAT, "type": f"VEC{rows.shape[1]}"}
        bounds = dict(zip(("min", "max"), _bounds(rows), strict=True)) if has_bounds else {}
        return self.add("accessors", {**layout, "count": len(rows), **bounds})

    def add_triangles(self, quad_count: int) -> int:
        indices = np.arange(0, 4 * quad_count, 4, dtype=np.uint32)[:, None] + _TRIANGLES
        view = self.add_bytes(indices.astype("<u4").tobytes(), target=_INDICES)
        layout = {"bufferView": view, "componentType": _UNSIGNED_INT, "type": "SCALAR"}
        return self.add("accessors", {**layout, "count": indices.size})

    def add_sampler(self, uvs: NDArray[np.float32]) -> int:
        """It repeats only if it must, since the far edge can then show along the near one."""
        spans = zip(*_bounds(uvs), strict=True)
        across, down = (_REPEAT if low < 0 or high > 1 else _CLAMP for low, high in spans)
        filters = {"magFilter": _NEAREST, "minFilter": _NEAREST_MIPMAP_LINEAR}
        sampler = filters | {"wrapS": across, "wrapT": down}
        samplers = self.lists["samplers"]
        return samplers.index(sampler) if sampler in samplers else self.add("samplers", sampler)

    def add_material(self, name: str, pixels: NDArray[np.uint8], layer: int, sampler: int) -> int:
        image = {
            "name": name,
            "mimeType": "image/png",
            "bufferView": self.add_bytes(encode_png(pixels)),
        }
        texture = self.add("textures", {"sampler": sampler, "source": self.add("images", image)})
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
            "buffers": [{"byteLength": len(self.data)}],
            **self.lists,
        }
        text = json.dumps(tree, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        if (size := 28 + len(text) + len(self.data)) > _SIZE_LIMIT:
            raise ValueError("a .glb file holds up to 4 GB; export a smaller box")
        head = struct.pack("<4sIII4s", b"glTF", 2, size, len(text), b"JSON")
        return b"".join((head, text, struct.pack("<I4s", len(self.data), b"BIN\0"), self.data))


def _normals(corners: NDArray[np.float32]) -> NDArray[np.float32]:
    normals = np.cross(corners[:, 2] - corners[:, 0], corners[:, 3] - corners[:, 1])
    lengths = np.linalg.norm(normals, axis=1, keepdims=True)
    up = np.array((0, 1, 0), np.float32)
    return np.where(lengths > 0, normals / np.maximum(lengths, 1e-30), up)[:, None]


def _stretch(corners: NDArray[np.float32], repeats: NDArray[np.uint8]) -> None:
    """Lengthen each quad's two edges from corner 0, in space or in its texture."""
    first = (corners[:, 1] - corners[:, 0]) * (repeats[:, :1] - 1)
    second = (corners[:, 3] - corners[:, 0]) * (repeats[:, 1:] - 1)
    corners[:, 1] += first
    corners[:, 2] += first + second
    corners[:, 3] += second


def _attributes(
    mesh: Mesh,
    quads: NDArray[np.intp],
    repeats: NDArray[np.uint8],
    layer: int,
    origin: Sequence[int],
) -> dict[str, NDArray[np.float32]]:
    corners = (mesh.positions.take(quads, axis=0) - origin).astype(np.float32)
    uvs = mesh.uvs.take(quads, axis=0)
    normals = _normals(corners)
    _stretch(corners, repeats)
    _stretch(uvs, repeats)
    if Mesh.LAYERS[layer] == "cutout":
        corners += normals * _OVERLAY_LIFT
    tints = mesh.tints.take(quads, axis=0) ** _GAMMA
    shades = (1 - _OCCLUSION_SHADE * mesh.occlusion.take(quads, axis=0)) ** _GAMMA
    return {
        "POSITION": corners,
        "NORMAL": np.repeat(normals, 4, axis=1),
        "TEXCOORD_0": uvs,
        "COLOR_0": tints[:, None] * shades[..., None],
    }


def encode_glb(mesh: Mesh, origin: Sequence[int]) -> bytes:
    """A block is a metre, and ``origin`` is moved to 0. Tints and occlusion are vertex colours."""
    document, primitives = _Document(), []
    repeats = mesh._repeats()
    kept = np.flatnonzero(repeats[:, 0])
    looks = mesh._texture_ids[kept] * len(Mesh.LAYERS) + mesh.layers[kept]
    for look in np.flatnonzero(np.bincount(looks)).tolist():
        texture, layer = divmod(look, len(Mesh.LAYERS))
        quads = kept[looks == look]
        attributes = _attributes(mesh, quads, repeats[quads], layer, origin)
        name, sampler = mesh._texture_name(texture), document.add_sampler(attributes["TEXCOORD_0"])
        accessors = {
            key: document.add_vectors(rows, has_bounds=key == "POSITION")
            for key, rows in attributes.items()
        }
        primitives.append(
            {
                "attributes": accessors,
                "indices": document.add_triangles(len(quads)),
                "material": document.add_material(name, mesh.texture(name), layer, sampler),
            }
        )
    return document.encode(primitives)
