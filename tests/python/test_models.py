"""The faces of a glTF model are merged, and still show what the mesh's own quads do."""

import json
import struct
from collections import Counter

import numpy as np
import pytest

import craton

# None of these is turned at random.
BLOCKS = [
    *("oak_log[axis=x]", "oak_log[axis=y]", "oak_log[axis=z]", "oak_planks", "oak_slab", "glass"),
    *("furnace[facing=east]", "furnace[facing=north]", "oak_stairs", "oak_leaves", "oak_fence"),
    *("water", "water[level=3]", "ice", "snow", "torch", "air", "air", "air", "air"),
]
REPEAT = 10497


def read_model(path):
    """For each material: its name, its sampler, and its quads' positions, UVs and colours."""
    data = path.read_bytes()
    (length,) = struct.unpack_from("<I", data, 12)
    tree, binary = json.loads(data[20 : 20 + length]), data[28 + length :]

    def quads(index):
        accessor = tree["accessors"][index]
        start, width = tree["bufferViews"][accessor["bufferView"]]["byteOffset"], accessor["type"]
        values = np.frombuffer(binary, "<f4", accessor["count"] * int(width[-1]), start)
        return values.reshape(-1, 4, int(width[-1])).astype(float)

    for part in tree["meshes"][0]["primitives"]:
        material = tree["materials"][part["material"]]
        texture = tree["textures"][material["pbrMetallicRoughness"]["baseColorTexture"]["index"]]
        arrays = [quads(part["attributes"][key]) for key in ("POSITION", "TEXCOORD_0", "COLOR_0")]
        yield material["name"], tree["samplers"][texture["sampler"]], *arrays


def cut_up(corners, across, down):
    """The corners of each part of a quad that is cut into equal parts."""
    if across == down == 1:
        yield corners
        return
    for i, k in np.ndindex(across, down):
        u = (i + np.array([[0], [1], [1], [0]])) / across
        v = (k + np.array([[0], [0], [1], [1]])) / down
        first, last = corners[0] * (1 - u) + corners[1] * u, corners[3] * (1 - u) + corners[2] * u
        yield first * (1 - v) + last * v


def face(name, positions, uvs, colours, with_uvs):
    uvs = uvs - np.floor(uvs.mean(axis=0))
    numbers = [positions * 64, uvs * 64 * with_uvs, colours * 255]  # too coarse to see a lift
    return name, *np.floor(np.hstack(numbers).ravel() + 0.4321).tolist()


def faces_of_model(path, with_uvs=True):
    faces = Counter()
    for name, sampler, *arrays in read_model(path):
        is_outside = (arrays[1] < 0) | (arrays[1] > 1)
        assert is_outside.any(axis=(0, 1)).tolist() == [sampler[f"wrap{a}"] == REPEAT for a in "ST"]
        for quad in zip(*arrays, strict=True):
            cells = [max(round(np.abs(quad[0][end] - quad[0][0]).max()), 1) for end in (1, 3)]
            parts = zip(*(cut_up(corners, *cells) for corners in quad), strict=True)
            faces.update(face(name, *part, with_uvs) for part in parts)
    return faces


def faces_of_mesh(mesh, origin, with_uvs=True):
    colours = (mesh.tints[:, None] * (1 - 0.17 * mesh.occlusion[..., None])) ** 2.2
    quads = zip(mesh.textures.tolist(), mesh.positions - origin, mesh.uvs, colours, strict=True)
    return Counter(face(*quad, with_uvs) for quad in quads)


def quad_count(path):
    return sum(len(positions) for _, _, positions, *_ in read_model(path))


@pytest.mark.parametrize("seed", range(2))
def test_cut_into_cells_a_model_has_exactly_the_faces_of_the_mesh(void_world, tmp_path, seed):
    random = np.random.default_rng(seed)
    for block in random.permutation(BLOCKS * 2):
        low = random.integers(8, 20, 3)
        void_world.fill((*low, *low + random.integers(1, 7, 3)), str(block))
    box = (8, 8, 8, 26, 26, 26)
    void_world.export(tmp_path / "a.glb", box)
    mesh = void_world.mesh_box(box)
    assert faces_of_model(tmp_path / "a.glb") == faces_of_mesh(mesh, box[:3])
    assert quad_count(tmp_path / "a.glb") < 0.8 * mesh.quad_count


def test_faces_of_different_tints_stay_apart(seeded_world, tmp_path):
    box = (320, 250, -156, 368, 251, -148)  # from a warm shore to a snowy one
    seeded_world.fill(box, "grass_block")
    seeded_world.export(tmp_path / "a.glb", box)
    mesh = seeded_world.mesh_box(box)
    assert len(np.unique(mesh.tints, axis=0)) > 2
    assert faces_of_model(tmp_path / "a.glb", False) == faces_of_mesh(mesh, box[:3], False)


def test_a_lawn_has_one_quad_for_each_side_of_a_section_despite_random_turns(flat_world, tmp_path):
    box = (0, 64, 0, 32, 65, 16)
    mesh = flat_world.mesh_box(box)
    assert len(np.unique(mesh.uvs[mesh.facings == craton.FACES.index("up")], axis=0)) > 1
    flat_world.export(tmp_path / "a.glb", box)
    assert quad_count(tmp_path / "a.glb") == 2 + 2 + 6 * 2  # the sides have an overlay
    assert faces_of_model(tmp_path / "a.glb", False) == faces_of_mesh(mesh, box[:3], False)
