"""Files that are each within their own limits, but too much together."""

import struct

import pytest

import craton
from support.packs import (
    BLOCKSTATE,
    DEFINITION,
    GREEN,
    MODEL,
    RED,
    cube_block,
    file_bytes,
    probe_world,
    textures_of,
    world_with,
    write_pack,
)

pytestmark = pytest.mark.filterwarnings("ignore::craton.PackWarning")

LAST_BLOCK = cube_block("zzz", GREEN)
MOST_STATES = "properties: {a: 'int(0,63)', b: 'int(0,63)', c: boolean}"


def messages(world):
    return [finding.message for finding in world.pack_findings()]


def with_face(variable):
    return {"from": [0, 0, 0], "to": [16, 16, 16], "faces": {"up": {"texture": variable}}}


def test_images_count_before_they_are_decoded_and_leave_room_for_small_ones(tmp_path):
    png = bytearray(file_bytes(RED))
    struct.pack_into(">II", png, png.index(b"IHDR") + 4, 4096, 4096)
    files = dict(LAST_BLOCK)
    for index in range(34):
        files |= cube_block(f"big{index}", bytes(png))
    world = world_with(tmp_path, files)
    refused = ["limit of 536 million pixels" in message for message in messages(world)]
    assert refused == [False] * 32 + [True] * 2
    assert textures_of(world, "test:zzz") == {"test:block/zzz"}


def test_json_counts_each_time_that_it_is_read_and_leaves_room_for_small_files(tmp_path):
    files = {f"data/test/block/b{index}.yml": "blockstate: test:probe" for index in range(20)}
    files[BLOCKSTATE] = '{"variants": {"": {"model": "block/clay"}}, "a": "' + "{" * 80_000 + '"}'
    pack = write_pack(tmp_path / "pack.zip", files | LAST_BLOCK)
    world = craton.World.create(generator="void", packs=[pack])
    (message,) = messages(world)
    assert "limit of 1 GiB of parsed JSON and YAML" in message
    assert textures_of(world, "test:b0") == {"minecraft:block/clay"}
    assert textures_of(world, "test:zzz") == {"test:block/zzz"}


def test_broken_definitions_with_many_states_are_given_up_on(tmp_path):
    boxes = ", ".join(["[0, 0, 0, 1, 1, 1]"] * 32)
    files = {
        f"data/test/block/b{index}.yml": f"{MOST_STATES}\nadd_shape: [{boxes}]"
        for index in range(10)
    }
    world = world_with(tmp_path, files | LAST_BLOCK)
    assert ["not tried" in message for message in messages(world)] == [False] * 9 + [True]
    assert textures_of(world, "test:zzz") == {"test:block/zzz"}


def test_thousands_of_states_with_millions_of_faces_are_refused(tmp_path):
    files = {
        DEFINITION: MOST_STATES,
        MODEL: {"textures": {"all": "block/clay"}, "elements": [with_face("#all")] * 4096},
        BLOCKSTATE: {"multipart": [{"apply": {"model": "test:block/probe"}}] * 500},
    }
    (message,) = messages(probe_world(tmp_path, files))
    assert "limit of 4096 faces each" in message


def test_the_last_finding_says_that_the_list_is_full(tmp_path):
    files = {}
    for name in "abc":
        model = {"elements": [with_face(f"#v{index}") for index in range(4000)]}
        files |= cube_block(name, None) | {f"assets/test/models/block/{name}.json": model}
    found = messages(world_with(tmp_path, files))
    assert len(found) == 10_000
    assert "faults are not listed" in found[-1]


def test_blocks_that_would_pass_the_limit_of_states_are_left_out(tmp_path):
    large = "properties: {a: int, b: int, c: int, d: boolean}\nis_visible: false"
    world = world_with(tmp_path, {f"data/test/block/large{i}.yml": large for i in range(6)})
    refused = [found for found in world.pack_findings() if "limit of 61440" in found.message]
    kept = [i for i in range(6) if f"test:large{i}" in world.states]
    assert len(kept) + len(refused) == 6
    assert 61440 - 8192 < len(world.states) <= 61440


def test_a_world_takes_64_packs_and_no_more(tmp_path):
    packs = [cube_block(f"block{i}", RED) for i in range(65)]
    assert "test:block63" in world_with(tmp_path, *packs[:64]).states
    with pytest.raises(ValueError, match="at most 64 packs"):
        world_with(tmp_path, *packs)
