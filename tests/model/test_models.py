import re

import numpy as np
import pytest

import craton
from support.packs import cube_block, write_pack

RED = (255, 0, 0, 255)
MODEL = "assets/test/models/block/probe.json"
BLOCKSTATE = "assets/test/blockstates/probe.json"
TEXTURE = "assets/test/textures/block/probe.png"


def mesh_of_probe(tmp_path, files):
    pack = write_pack(tmp_path / "pack", cube_block("probe", RED, "opaque: false") | files)
    world = craton.World.create(generator="void", packs=[pack])
    world.set_block(0, 0, 0, "test:probe")
    return world.mesh([(0, 0)])


def one_element(faces=("up",), face=None, **element):
    sides = {name: {"texture": "#all"} | (face or {}) for name in faces}
    box = {"from": [0, 0, 0], "to": [16, 16, 16], "faces": sides} | element
    return {MODEL: {"textures": {"all": "#other", "other": "test:block/probe"}, "elements": [box]}}


def turned(**placement):
    return {BLOCKSTATE: {"variants": {"": {"model": "test:block/probe"} | placement}}}


def uv_by_corner(mesh):
    corners = zip(mesh.positions.reshape(-1, 3), mesh.uvs.reshape(-1, 2), strict=True)
    return {tuple(position): tuple(uv) for position, uv in corners}


@pytest.mark.parametrize(
    ("placement", "facing"),
    [({}, "up"), ({"x": 90}, "north"), ({"x": 90, "y": 90}, "east"), ({"x": -90}, "south")],
)
def test_a_variant_turns_its_model(tmp_path, placement, facing):
    mesh = mesh_of_probe(tmp_path, one_element() | turned(**placement))
    assert [mesh.FACINGS[index] for index in mesh.facings] == [facing]


def test_default_uvs_follow_the_box(tmp_path):
    mesh = mesh_of_probe(tmp_path, one_element(["north"], to=[4, 8, 16]))
    assert uv_by_corner(mesh) == {
        (0.25, 0.5, 0): (0.75, 0.5),
        (0.25, 0, 0): (0.75, 1),
        (0, 0, 0): (1, 1),
        (0, 0.5, 0): (1, 0.5),
    }


def test_a_face_rotation_turns_the_picture_clockwise(tmp_path):
    mesh = mesh_of_probe(tmp_path, one_element(["south"], face={"rotation": 90}))
    assert uv_by_corner(mesh)[1, 1, 1] == (0, 0)


def test_uvlock_gives_the_default_uvs_of_the_turned_box(tmp_path):
    locked = mesh_of_probe(tmp_path / "a", one_element(to=[4, 8, 16]) | turned(y=90, uvlock=True))
    assert uv_by_corner(locked) == uv_by_corner(
        mesh_of_probe(tmp_path / "b", one_element(to=[16, 8, 4]))
    )


def test_rescale_stretches_a_diagonal_from_corner_to_corner(tmp_path):
    rotation = {"origin": [8, 8, 8], "axis": "y", "angle": 45, "rescale": True}
    plane = one_element(["north"], to=[16, 16, 8], rotation=rotation, **{"from": [0, 0, 8]})
    corners = {tuple(corner) for corner in mesh_of_probe(tmp_path, plane).positions[0].round(5)}
    assert corners == {(0, 0, 1), (0, 1, 1), (1, 0, 0), (1, 1, 0)}


@pytest.mark.parametrize(("alpha", "layer"), [(255, "solid"), (0, "cutout"), (128, "translucent")])
def test_a_textures_alpha_picks_its_layer(tmp_path, alpha, layer):
    mesh = mesh_of_probe(tmp_path, {TEXTURE: (9, 9, 9, alpha)})
    assert {mesh.LAYERS[index] for index in mesh.layers} == {layer}


def test_multipart_draws_each_case_that_matches(void):
    void.set_block(0, 9, 0, "oak_fence[east=true,north=true]")
    corners = void.mesh([(0, 0)]).positions.reshape(-1, 3)
    assert corners.min(axis=0).tolist() == [0.375, 9, 0]
    assert corners.max(axis=0).tolist() == [1, 10, 0.625]


def test_a_later_pack_wins(tmp_path):
    stone = "assets/minecraft/textures/block/stone.png"
    packs = [
        write_pack(tmp_path / "1", {stone: (0, 255, 0, 255)}),
        write_pack(tmp_path / "2", {stone: RED}),
    ]
    world = craton.World.create(generator="void", packs=packs)
    world.set_block(0, 9, 0, "stone")
    assert np.array_equal(world.render((0.5, 11, 0.5, 0, 90), (9, 9), distance=1)[4, 4], RED[:3])


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({MODEL: '{\n"parent": '}, "probe.json:2: bad JSON"),
        ({MODEL: {"parent": "test:block/probe"}}, "its parents form a cycle"),
        ({MODEL: {"parent": "block/nothing"}}, "no pack has assets/minecraft/models/block/nothing"),
        ({MODEL: {"parent": "../../../outside"}}, "leads out of the pack"),
        ({MODEL: {"parent": "block/cube_all"}}, "is not defined"),
        (one_element(to=[1, 2]), "'to' must be three numbers"),
        (turned(y=45), "'y' must be a multiple of 90"),
        ({BLOCKSTATE: {}}, "neither 'variants' nor 'multipart'"),
        ({TEXTURE: b"\x89PNG\r\n"}, "probe.png: not a PNG image"),
    ],
)
def test_a_broken_file_is_named_with_its_cause(tmp_path, files, message):
    with pytest.raises(craton.CratonError, match=re.escape(message)) as caught:
        mesh_of_probe(tmp_path, files)
    assert "blockstates/probe.json" in str(caught.value)
