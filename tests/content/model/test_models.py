"""Model files: elements, their rotations and uvs, parents and texture variables."""

from itertools import product

import numpy as np
import pytest

from support.packs import (
    BLOCKSTATE,
    DEFINITION,
    MODEL,
    TEXTURE,
    mesh_of,
    probe_world,
    textures_of,
    top_of,
)

FACES = ["down", "up", "north", "south", "west", "east"]
ANGLES = [0, 90, 180, 270]


def mesh_of_probe(tmp_path, files):
    world = probe_world(tmp_path, files)
    assert world.pack_findings() == []
    return mesh_of(world, "test:probe")


def box_model(faces=("up",), face=None, **element):
    sides = {name: {"texture": "#all"} | (face or {}) for name in faces}
    box = {"from": [0, 0, 0], "to": [16, 16, 16], "faces": sides} | element
    return {"textures": {"all": "#other", "other": "test:block/probe"}, "elements": [box]}


def one_element(*arguments, **element):
    return {MODEL: box_model(*arguments, **element)}


def turned(**placement):
    return {BLOCKSTATE: {"variants": {"": {"model": "test:block/probe"} | placement}}}


def uv_by_corner(mesh):
    corners = zip(mesh.positions.reshape(-1, 3), mesh.uvs.reshape(-1, 2), strict=True)
    return {tuple(position): tuple(uv) for position, uv in corners}


def rotation(axis, degrees):
    """Right-handed."""
    first, second = (axis + 1) % 3, (axis + 2) % 3
    matrix = np.eye(3)
    matrix[first, first] = matrix[second, second] = np.cos(np.radians(degrees))
    matrix[second, first] = np.sin(np.radians(degrees))
    matrix[first, second] = -matrix[second, first]
    return matrix


def corner_set(points):
    return {tuple(point) for point in np.reshape(points, (-1, 3)).round(4) + 0.0}


def default_uv(face, x, y, z):
    return {
        "down": (x, 1 - z),
        "up": (x, z),
        "north": (1 - x, 1 - y),
        "south": (x, 1 - y),
        "west": (z, 1 - y),
        "east": (1 - z, 1 - y),
    }[face]


@pytest.mark.parametrize(
    ("placement", "facing"),
    [
        ({"x": 90}, "north"),
        ({"x": 90, "y": 90}, "east"),
        ({"x": -90}, "south"),
        ({"z": 90}, "east"),
        ({"x": 90, "y": 90, "z": 90}, "down"),
    ],
)
def test_a_variant_turns_its_model(tmp_path, placement, facing):
    mesh = mesh_of_probe(tmp_path, one_element() | turned(**placement))
    assert [mesh.FACINGS[index] for index in mesh.facings] == [facing]


def test_uvlock_gives_the_default_uvs_of_the_turned_box(tmp_path):
    turns = list(product(ANGLES, repeat=3))
    variants = {
        f"turn={index}": {"model": "test:block/probe", "x": x, "y": y, "z": z, "uvlock": True}
        for index, (x, y, z) in enumerate(turns)
    }
    box = {"from": [1, 2, 3], "to": [7, 12, 16]}
    files = {DEFINITION: "{opaque: false, properties: {turn: 'int(0,63)'}}"}
    world = probe_world(
        tmp_path, files | one_element(FACES, **box) | {BLOCKSTATE: {"variants": variants}}
    )
    corners = np.array(list(product(*zip(*box.values(), strict=True)))) / 16
    for index, (x, y, z) in enumerate(turns):
        mesh = mesh_of(world, f"test:probe[turn={index}]")
        matrix = rotation(2, -z) @ rotation(1, -y) @ rotation(0, -x)
        assert corner_set(mesh.positions) == corner_set((corners - 0.5) @ matrix.T + 0.5)
        assert sorted(mesh.facings) == list(range(6))
        for facing, points, uvs in zip(mesh.facings, mesh.positions, mesh.uvs, strict=True):
            assert np.allclose(uvs, [default_uv(FACES[facing], *point) for point in points])


def test_without_uvlock_the_picture_turns_with_the_model(tmp_path):
    assert uv_by_corner(mesh_of_probe(tmp_path, one_element() | turned(y=90)))[1, 1, 0] == (0, 0)


def test_a_face_rotation_turns_the_picture_clockwise(tmp_path):
    mesh = mesh_of_probe(tmp_path, one_element(["south"], face={"rotation": 90}))
    assert uv_by_corner(mesh)[1, 1, 1] == (0, 0)


def test_reversed_uvs_mirror(tmp_path):
    mesh = mesh_of_probe(tmp_path, one_element(["south"], face={"uv": [16, 4, 8, 12]}))
    assert (uv_by_corner(mesh)[0, 1, 1], uv_by_corner(mesh)[1, 0, 1]) == ((1, 0.25), (0.5, 0.75))


def test_an_element_beyond_its_cell_repeats_the_texture(tmp_path):
    mesh = mesh_of_probe(tmp_path, one_element(["south"], to=[16, 24, 16], **{"from": [0, 16, 0]}))
    assert (uv_by_corner(mesh)[0, 1.5, 1], uv_by_corner(mesh)[1, 1, 1]) == ((0, 0.5), (1, 1))


@pytest.mark.parametrize(
    ("written", "matrix"),
    [
        ({"axis": "x", "angle": 22.5}, rotation(0, 22.5)),
        ({"axis": "z", "angle": -67}, rotation(2, -67)),
        ({"x": 10, "y": 120, "z": -30}, rotation(2, -30) @ rotation(1, 120) @ rotation(0, 10)),
        ({"axis": "y", "angle": 45, "x": 90}, rotation(1, 45)),
    ],
)
def test_an_element_turns_about_its_origin(tmp_path, written, matrix):
    origin = np.array([2, 4, 8])
    mesh = mesh_of_probe(tmp_path, one_element(rotation=written | {"origin": origin.tolist()}))
    top = np.array([(x, 16, z) for x in (0, 16) for z in (0, 16)])
    assert corner_set(mesh.positions) == corner_set(((top - origin) @ matrix.T + origin) / 16)


def test_rescale_stretches_a_diagonal_from_corner_to_corner(tmp_path):
    turn = {"origin": [8, 8, 8], "axis": "y", "angle": 45, "rescale": True}
    plane = one_element(["north"], to=[16, 16, 8], rotation=turn, **{"from": [0, 0, 8]})
    corners = corner_set(mesh_of_probe(tmp_path, plane).positions)
    assert corners == {(0, 0, 1), (0, 1, 1), (1, 0, 0), (1, 1, 0)}


def test_a_flat_element_has_two_faces_and_an_inverted_one_looks_inwards(tmp_path):
    assert mesh_of_probe(tmp_path / "a", one_element(FACES, to=[16, 0, 16])).quad_count == 2
    inverted = one_element(["up"], to=[0, 16, 16], **{"from": [16, 0, 0]})
    assert mesh_of_probe(tmp_path / "b", inverted).facings.tolist() == [FACES.index("down")]


def test_cullface_names_the_neighbour_and_turns_with_the_variant(tmp_path):
    world = probe_world(tmp_path, one_element(face={"cullface": "north"}) | turned(y=90))
    world.set_block(0, 1, 0, "stone")
    assert "test:block/probe" in textures_of(world, "test:probe")
    world.set_block(1, 0, 0, "stone")
    assert "test:block/probe" not in textures_of(world, "test:probe")


def test_the_nearest_elements_win_and_texture_variables_merge(tmp_path):
    parent = box_model(FACES) | {
        "parent": "block/cube",
        "textures": {"all": "#a", "a": "block/dirt"},
    }
    child = {"parent": "test:block/parent", "textures": {"a": "block/sand", "unused": "#nothing"}}
    mesh = mesh_of_probe(tmp_path, {MODEL: child, "assets/test/models/block/parent.json": parent})
    assert mesh.textures.tolist() == ["minecraft:block/sand"] * 6


def test_a_faces_hash_is_optional_and_missing_leaves_it_out(tmp_path):
    model = box_model(["up"], face={"texture": "all"})
    model["elements"][0]["faces"]["down"] = {"texture": "#missing"}
    assert mesh_of_probe(tmp_path, {MODEL: model}).textures.tolist() == ["test:block/probe"]


@pytest.mark.parametrize(
    ("alpha", "extra", "layer"),
    [
        (255, {}, "solid"),
        (0, {}, "cutout"),
        (9, {}, "cutout"),
        (128, {}, "translucent"),
        (128, {"render_type": "minecraft:cutout_mipped"}, "cutout"),
        (0, {"render_type": "solid"}, "solid"),
        (0, {"render_type": "translucent"}, "translucent"),
        (255, {"textures": {"all": {"sprite": "test:block/probe"}}}, "solid"),
        (
            255,
            {"textures": {"all": {"sprite": "test:block/probe", "force_translucent": True}}},
            "translucent",
        ),
    ],
)
def test_alpha_picks_the_layer_unless_the_model_does(tmp_path, alpha, extra, layer):
    mesh = mesh_of_probe(tmp_path, {TEXTURE: (9, 9, 9, alpha), MODEL: box_model() | extra})
    assert [mesh.LAYERS[index] for index in mesh.layers] == [layer]


def test_shade_darkens_a_side_unless_it_is_off(tmp_path):
    reds = []
    for shade in (True, False, "false"):
        world = probe_world(tmp_path / str(shade), one_element(["south"], shade=shade))
        world.set_block(0, 5, 0, "test:probe")
        reds.append(world.render((0.5, 5.5, 2, 180, 0), (9, 9), distance=1)[4, 4, 0])
    assert reds[0] < 220 < reds[1] == reds[2]


def test_an_element_with_light_emission_shines_at_night(tmp_path):
    world = probe_world(tmp_path, one_element(light_emission=15))
    assert top_of(world, "test:probe", time=18000)[8, 8, 0] == 255


def test_ambient_occlusion_is_inherited_and_can_be_off(tmp_path):
    occlusion = []
    for wanted in (True, False):
        parent = box_model(to=[16, 8, 16]) | {"ambientocclusion": wanted}
        files = {
            MODEL: {"parent": "test:block/parent"},
            "assets/test/models/block/parent.json": parent,
        }
        world = probe_world(tmp_path / str(wanted), files)
        world.set_block(1, 0, 0, "stone")
        mesh = mesh_of(world, "test:probe")
        occlusion.append(mesh.occlusion[mesh.textures == "test:block/probe"].sum())
    assert occlusion == [2, 0]
