"""The pack generator's short notation expands into standard blockstates and models."""

import pytest
import yaml

pytestmark = pytest.mark.tooling


def blockstates(packgen, blocks):
    return packgen.blockstates.expand_blocks(yaml.safe_load(blocks), {})[0]


def variants(packgen, family):
    return blockstates(packgen, f"post: {{family: {family}}}")["post"]["variants"]


def element(packgen, source):
    return packgen.models.expand_model({"elements": [yaml.safe_load(source)]})["elements"][0]


def test_a_test_with_several_values_makes_a_variant_of_each(packgen):
    assert variants(packgen, "{choices: [{'lit=true,age=0|1': {model: young}}]}") == {
        "age=0,lit=true": {"model": "block/young"},
        "age=1,lit=true": {"model": "block/young"},
    }


def test_random_effects_make_a_weighted_list_whose_turns_add_up(packgen):
    family = "{choices: [{axis=x: {y: 270, z: 90}}], random: [{weight: 3}, {y: 90, model: worn}]}"
    assert variants(packgen, family)["axis=x"] == [
        {"model": "block/post", "y": 270, "z": 90, "weight": 3},
        {"model": "block/worn", "z": 90},
    ]


def test_uvlock_is_written_only_where_the_model_turns(packgen):
    assert variants(packgen, "{uvlock: true, choices: [{axis=y: {}, axis=z: {x: 90}}]}") == {
        "axis=y": {"model": "block/post"},
        "axis=z": {"model": "block/post", "x": 90, "uvlock": True},
    }


def test_a_block_can_share_the_blockstate_of_another(packgen):
    states = blockstates(packgen, "{waxed: {same_as: bare}, bare: {family: {}}}")
    assert states["waxed"] == {"variants": {"": {"model": "block/bare"}}}


def test_boundary_faces_are_culled_unless_they_say_otherwise(packgen):
    faces = element(
        packgen,
        """
        box: [0, 0, 0, 16, 8, 16]
        faces:
          all: side
          north: {texture: side, cullface: null}
          south: {texture: side, cullface: down}
          west: null
        """,
    )["faces"]
    assert {side: face.get("cullface") for side, face in faces.items()} == {
        "down": "down",
        "up": None,
        "north": None,
        "south": "down",
        "east": "east",
    }


def test_a_face_overrides_the_tint_of_its_element(packgen):
    expanded = element(
        packgen,
        """
        box: [1, 1, 1, 2, 2, 2]
        tintindex: 0
        light_emission: 9
        faces: {up: leaf, down: {texture: stem, tintindex: null}}
        """,
    )
    assert expanded["light_emission"] == 9
    assert expanded["faces"] == {
        "up": {"texture": "#leaf", "tintindex": 0},
        "down": {"texture": "#stem"},
    }


@pytest.mark.parametrize(
    ("blocks", "message"),
    [
        ("post: fence", "block post: no family is named 'fence'"),
        ("post: {same_as: pole}", "block post: no block is named 'pole'"),
        ("post: {texture: oak}", "block post: 'post' names no family"),
        ("post: {family: {choices: [{lit: {}}]}}", "block post: the state test 'lit' has no '='"),
        (
            "post: {family: {choices: [{age=0|1: {}, age=1: {y: 90}}]}}",
            "block post: the variant 'age=1' is chosen twice",
        ),
        (
            "{a: {family: &f {models: {cap: {parent: $name}}}}, b: {family: *f}}",
            "block b: another block gives the model 'cap' a different content",
        ),
    ],
)
def test_a_faulty_entry_is_named_with_its_cause(packgen, blocks, message):
    with pytest.raises(packgen.PackError, match=message):
        blockstates(packgen, blocks)
