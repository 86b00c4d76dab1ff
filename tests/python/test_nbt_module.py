import gzip
import io
import zlib

import nbtlib
import numpy as np
import pytest

import craton
from craton import nbt
from support import anvil

pytestmark = pytest.mark.tooling

EVERY_TAG = """{byte: -1b, short: 300s, int: 70000, long: -9000000000L, float: 0.5f, double: 0.1d,
    bytes: [B; 1b, -2b], ints: [I; 3, -4], longs: [L; 5L], text: "é", empty: {},
    list: [{inner: [[1s], [2s, 3s]]}], none: []}"""
BYTES = anvil.to_bytes(nbtlib.parse_nbt(EVERY_TAG))


@pytest.mark.parametrize(
    ("compression", "wrap"), [("none", bytes), ("zlib", zlib.compress), ("gzip", gzip.compress)]
)
def test_every_tag_reads_as_a_plain_value_and_is_written_back_the_same(compression, wrap):
    root = nbt.loads(wrap(BYTES))
    assert (root["long"], root["float"], root["text"]) == (-9_000_000_000, 0.5, "é")
    assert (root["list"], root["ints"].tolist()) == ([{"inner": [[1], [2, 3]]}], [3, -4])
    assert nbt.dumps(root, "none") == BYTES
    assert root.compression == nbt.loads(nbt.dumps(root)).compression == compression


def test_plain_values_get_the_usual_tags(tmp_path):
    root = {
        "a": True,
        "b": 1,
        "c": 1.5,
        "d": np.int64(2),
        "e": np.arange(2, dtype=np.uint8),
        "f": ("x",),
    }
    nbt.save(tmp_path / "a.dat", root)
    assert (
        nbtlib.load(tmp_path / "a.dat").snbt()
        == '{a: 1b, b: 1, c: 1.5d, d: 2L, e: [B; 0B, 1B], f: ["x"]}'
    )


def test_a_number_put_into_a_list_takes_the_lists_width():
    root = nbt.loads(anvil.to_bytes(nbtlib.parse_nbt("{Rotation: [1.0f, 2.0f]}")))
    root["Rotation"][0] = 90
    assert (
        nbtlib.File.parse(io.BytesIO(nbt.dumps(root, "none"))).snbt() == "{Rotation: [90.0f, 2.0f]}"
    )


def test_strings_are_javas_and_bytes_in_no_encoding_are_kept():
    head = b"\x0a\0\0\x08\0\1s\0"
    java = head + b"\x08\xc0\x80\xed\xa0\xbd\xed\xb8\x80\0"
    assert nbt.loads(java) == {"s": "\0\U0001f600"}
    for data in (java, head + b"\2\xff\xfe\0"):
        assert nbt.dumps(nbt.loads(data)) == data


def test_each_samples_level_is_written_back_byte_for_byte(samples):
    paths = sorted(samples.glob("worlds/*/level.dat"))
    assert len(paths) > 5
    for path in paths:
        assert nbt.dumps(nbt.load(path), "none") == gzip.decompress(path.read_bytes()), path


def test_a_level_that_python_edits_opens_in_the_engine(tmp_path):
    craton.World.create(tmp_path, seed=5).close()
    level = nbt.load(tmp_path / "craton.dat")
    level["Time"] = np.int64(1234)
    nbt.save(tmp_path / "craton.dat", level)
    world = craton.World.open(tmp_path)
    assert (world.seed, world.time) == (5, 1234)


def test_any_cut_or_changed_byte_gives_a_value_or_an_error_that_names_the_file(tmp_path):
    path = tmp_path / "bad.dat"
    deep = b"\x0a\0\0" * 2000
    for data in [
        *(BYTES[:end] for end in range(len(BYTES))),
        deep,
        gzip.compress(BYTES)[:-9],
        b"text",
    ]:
        path.write_bytes(data)
        with pytest.raises(craton.DamagedError, match=r"bad\.dat: "):
            nbt.load(path)
    outcomes = set()
    for place in range(len(BYTES)):
        try:
            outcomes.add(type(nbt.loads(BYTES[:place] + b"\x7f" + BYTES[place + 1 :])))
        except craton.DamagedError as error:
            outcomes.add(type(error))
    assert outcomes == {nbt.File, craton.DamagedError}
    with pytest.raises(craton.NotFoundError, match="absent"):
        nbt.load(tmp_path / "absent")


@pytest.mark.parametrize(
    ("value", "error", "message"),
    [
        ([{"n": 2**31}], ValueError, r"root\.v\[0\]\.n: 2147483648 is too large for nbt\.Int"),
        ([1, "x"], TypeError, "all be of one type"),
        (None, TypeError, "no tag for NoneType"),
        ({1: 1}, TypeError, "name must be a string"),
        ("x" * 70_000, ValueError, "a string's length"),
    ],
    ids=["range", "mixed", "none", "key", "long"],
)
def test_what_nbt_cannot_hold_is_named_and_the_file_is_left_alone(tmp_path, value, error, message):
    (tmp_path / "a.dat").write_bytes(b"old")
    with pytest.raises(error, match=message):
        nbt.save(tmp_path / "a.dat", {"v": value})
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]
