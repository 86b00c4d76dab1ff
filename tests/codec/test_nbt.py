"""NBT is reached through the tags of a stored chunk that the engine keeps but does not read."""

import zlib

import nbtlib
import pytest
from hypothesis import given
from hypothesis import strategies as st

import craton
from support import anvil
from support.effort import examples

EVERY_TYPE = nbtlib.parse_nbt(
    '{b:-1b, s:-2s, i:-3, l:-4L, f:0.5f, d:0.25d, ba:[B;1b,-1b], text:"gr\u00fcn", empty:[],'
    " lists:[[1,2],[3]], compounds:[{a:{b:{}}},{}], ia:[I;7,-7], la:[L;8L,-8L]}"
)


@pytest.fixture
def folder(tmp_path):
    with craton.World.create(tmp_path / "w", generator="flat") as world:
        world.generate([(0, 0)])
    return tmp_path / "w"


def store_with_extra(folder, named_tag):
    anvil.append_chunk(
        folder, 0, 0, anvil.to_bytes(anvil.read_chunk(folder, 0, 0))[:-1] + named_tag + b"\0"
    )


def edit_and_save(folder):
    with craton.World.open(folder, "r+") as world:
        world.set_block(0, 70, 0, "stone")


def test_every_type_of_tag_survives_an_edit(folder):
    chunk = anvil.read_chunk(folder, 0, 0)
    chunk["extra"] = EVERY_TYPE
    anvil.append_chunk(folder, 0, 0, anvil.to_bytes(chunk))
    edit_and_save(folder)
    assert anvil.read_chunk(folder, 0, 0)["extra"].snbt() == EVERY_TYPE.snbt()


def test_text_that_is_not_utf8_keeps_its_bytes(folder):
    tag = b"\x08\0\1t\0\5\xc0\x80\xed\xa0\xbd"
    store_with_extra(folder, tag)
    edit_and_save(folder)
    start, room = anvil.location(folder, 0, 0)
    record = anvil.region_path(folder, 0, 0).read_bytes()[start + 5 : start + room]
    assert tag in zlib.decompressobj().decompress(record)


@pytest.mark.parametrize(
    ("tag", "cause"),
    [
        (b"\x0d\0\1t", "unknown type"),
        (b"\x07\0\1t\xff\xff\xff\xff", "cut off"),
        (b"\x09\0\1t\x0a\x7f\xff\xff\xff", "cut off"),
        (b"\x09\0\1t\0\x7f\xff\xff\xff", "no item type"),
        (b"\x0a\0\0" * 5000, "nests more than 512"),
    ],
    ids=["type", "array", "list", "untyped list", "depth"],
)
def test_malformed_nbt_is_named(folder, tag, cause):
    store_with_extra(folder, tag)
    with pytest.raises(craton.DamagedError, match=rf"r\.0\.0\.mca: chunk \(0, 0\).*{cause}"):
        craton.World.open(folder).get_block(0, 0, 0)


def test_corrupt_bytes_give_an_error_or_a_chunk_that_saves_again(folder):
    chunk = anvil.read_chunk(folder, 0, 0)
    for section in chunk["sections"]:
        section.pop("SkyLight", None)
    original = anvil.to_bytes(chunk)
    outcomes = set()

    @examples(120)
    @given(st.randoms(use_true_random=True))
    def corrupt(random):
        data = bytearray(original)
        data[random.randrange(len(data))] = random.choice([0, 1, 9, 10, 127, 255])
        anvil.append_chunk(folder, 0, 0, bytes(data))
        try:
            edit_and_save(folder)
        except (craton.DamagedError, craton.UnsupportedError):
            outcomes.add("refused")
        else:
            outcomes.add("read")
            assert craton.World.open(folder).get_block(0, 70, 0).name == "minecraft:stone"

    corrupt()
    assert outcomes == {"refused", "read"}
