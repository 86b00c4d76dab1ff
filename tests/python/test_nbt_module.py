import copy
import gc
import gzip
import io
import pickle
import signal
import sys
import zlib
from collections import OrderedDict, UserDict
from contextlib import suppress
from random import Random
from types import MappingProxyType

import nbtlib
import numpy as np
import pytest

import craton
from craton import nbt
from support import anvil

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


def document(tag, payload):
    """A root with one tag, called v."""
    return b"\x0a\0\0" + bytes([tag]) + b"\0\1v" + payload + b"\0"


def plain(root):
    return nbt.dumps(root, "none")


@pytest.mark.parametrize(
    ("kind", "tag", "size"),
    [(nbt.Byte, 1, 1), (nbt.Short, 2, 2), (nbt.Int, 3, 4), (nbt.Long, 4, 8)],
)
def test_each_integer_keeps_its_value_and_class_up_to_its_limits(kind, tag, size):
    limit = 1 << 8 * size - 1
    for value in [-limit, limit - 1, *range(max(-limit, -200), min(limit, 500))]:
        data = document(tag, value.to_bytes(size, "big", signed=True))
        number = nbt.loads(data)["v"]
        assert (type(number), number, plain({"v": number})) == (kind, value, data)
    for value in (-limit - 1, limit, 2**70):
        with pytest.raises(ValueError, match=rf"{value} is too large for nbt\.{kind.__name__}"):
            plain({"v": kind(value)})


@pytest.mark.parametrize(
    "bits", ["7f800001", "ffc12345", "ff800000", "80000000", "00000001", "7ff0000000000001"]
)
def test_a_real_number_keeps_every_bit(bits):
    data = document(5 if len(bits) == 8 else 6, bytes.fromhex(bits))
    assert plain(nbt.loads(data)) == data


def test_a_double_that_becomes_a_float_never_turns_into_infinity():
    nan = nbt.loads(document(6, bytes.fromhex("7ff0000000000001")))["v"]
    assert plain({"v": nbt.Float(nan)}) == document(5, bytes.fromhex("7fc00000"))
    floats = nbt.loads(plain({"v": [nbt.Float(0)]}))
    for floats["v"][0] in (1e39, 10**400):
        with pytest.raises(ValueError, match=r"root\.v\[0\]: .* too large for nbt\.Float"):
            plain(floats)


def test_any_string_is_written_as_java_would_and_read_back():
    random = Random(1)
    pieces = ["a", "b", "\0", "é", "\ud7ff", "\ud83d-", "-\ude00", "\U00010000", "\U0010ffff"]
    # More strings than the reader shares, of lengths on both sides of the longest that it does.
    strings = ["".join(random.choices(pieces, k=random.randrange(24))) for _ in range(6000)]
    for string in strings[:300]:
        units = np.frombuffer(string.encode("utf-16-le", "surrogatepass"), "<u2")
        java = "".join(map(chr, units)).encode("utf-8", "surrogatepass").replace(b"\0", b"\xc0\x80")
        assert plain({"v": string}) == document(8, len(java).to_bytes(2, "big") + java)
    root = {string: string[::2].replace("\ud83d", "") for string in strings}
    assert nbt.loads(plain(root)) == root


@pytest.mark.parametrize("dtype", ["i1", "u1", "<i4", ">i4", ">u4", "<i8", ">i8", "<u8"])
def test_an_array_of_any_layout_is_written_by_its_values(dtype):
    values = np.arange(-5, 5).astype(dtype)
    for view in (values, values[::-3], values[:0]):
        array = nbt.loads(plain({"v": view}))["v"]
        assert array.dtype == np.dtype(f"i{view.itemsize}")
        assert array.astype(dtype).tolist() == view.tolist()


def test_other_classes_are_written_as_what_they_derive_from():
    class Count(nbt.Short):
        pass

    ordered = OrderedDict(b=Count(1), a=np.True_)
    ordered.move_to_end("b")
    numbers = dict(
        zip(
            "abcde",
            (np.int8(1), np.int16(1), np.int32(1), np.float32(1), np.float64(1)),
            strict=True,
        )
    )
    root = MappingProxyType({"ordered": ordered, "numbers": numbers, "text": np.str_("x")})
    assert nbtlib.File.parse(io.BytesIO(plain(root))).snbt() == (
        '{ordered: {a: 1b, b: 1s}, numbers: {a: 1b, b: 1s, c: 1, d: 1.0f, e: 1.0d}, text: "x"}'
    )


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_pickles_and_copies_remember_every_tag(protocol):
    odd = b"\x09\0\1e\x0b\0\0\0\0" + b"\x08\0\1u\0\1\xff"  # no int arrays, and no encoding
    data = b"\x0a\0\4name" + odd + BYTES[3:]
    root = nbt.loads(zlib.compress(data))
    for twin in (pickle.loads(pickle.dumps(root, protocol)), copy.deepcopy(root)):
        assert (plain(twin), twin.compression, twin["e"].item_tag) == (data, "zlib", 11)


def test_a_pickle_made_by_the_first_release_opens():
    stored = (
        b"\x80\x04\x95t\x00\x00\x00\x00\x00\x00\x00\x8c\ncraton.nbt\x94\x8c\x04File\x93)\x81(\x8c\x01vh\x00\x8c"
        b"\x04List\x93\x94)\x81h\x00\x8c\x05Short\x93K\x01\x85\x81a}\x8c\x08item_tag\x94K\x02sb"
        b"\x8c\x01eh\x01)\x81}h\x02K\x00sbu}(\x8c\x0bcompression\x8c\x04none\x8c\x04na"
        b"me\x8c\x00ub."
    )
    root = pickle.loads(stored)
    assert nbtlib.File.parse(io.BytesIO(plain(root))).snbt() == "{v: [1s], e: []}"
    assert (root["v"].item_tag, root["e"].item_tag, root.compression) == (2, 0, "none")


def test_what_is_read_can_be_changed_without_changing_the_next_read():
    first = nbt.loads(BYTES)
    first["bytes"][0] = first["empty"]["a"] = first["list"][0]["inner"][0][0] = 9
    first["none"].append("x")
    assert nbt.loads(plain(first))["bytes"].tolist() == [9, -2]
    assert plain(nbt.loads(BYTES)) == BYTES


def test_nesting_is_limited_to_256_levels_both_ways():
    root = {}
    for _ in range(256):
        root = {"v": root}
    data = plain(root)
    assert nbt.loads(data) == root
    with pytest.raises(craton.DamagedError, match="nests more than 256 deep"):
        nbt.loads(document(10, data[3:]))
    loop = []
    loop.append(loop)
    for value in (root, loop):
        with pytest.raises(ValueError, match="nests deeper than 256, or holds itself"):
            plain({"v": value})


@pytest.mark.integration
def test_data_that_inflates_past_the_limit_is_refused():
    with pytest.raises(craton.DamagedError, match="inflates to more than 256 MB"):
        nbt.loads(gzip.compress(bytes(2**20)) * 257)


@pytest.mark.parametrize("kind", [list, dict])
@pytest.mark.parametrize("grows", [False, True])
def test_a_container_that_changes_while_it_is_written_is_an_error(kind, grows):
    class Meddler(UserDict):
        def items(self):
            if not grows:
                container.clear()
            elif kind is list:
                container.append({})
            else:
                container["more"] = {}
            return [("a", 1)]

    container = [Meddler(), {}] if kind is list else {"a": Meddler(), "b": {}}
    with pytest.raises(RuntimeError, match=r"root\.v: it changed while it was being written"):
        plain({"v": container})


def test_a_signal_stops_a_long_write():
    def interrupt(*_):
        raise InterruptedError

    class Last(list):
        # It shows that it was reached without running Python code, which would take the signal.
        unused = [iter(())]  # noqa: RUF012
        __iter__ = unused.pop

    lists = [[[[]] * 400] * 400] * 400
    previous = signal.signal(signal.SIGVTALRM, interrupt)
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.01)
        with pytest.raises(InterruptedError):
            plain({"v": lists, "last": Last()})
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)
    assert Last.unused


def test_nothing_is_leaked_by_success_or_by_failure():
    def work():
        root = nbt.loads(BYTES[:-1] + b"\x08\0\1u\0\1\xff\x08\0\1w\0\3\xed\xa0\xbd\0")
        root["more"] = OrderedDict(a=(np.arange(4)[::2],))
        plain(root)
        for bad in (object(), {1: 1}, [{}, 1], [nbt.Byte(999)], ("x" * 70_000,)):
            with suppress(TypeError, ValueError):
                plain(UserDict(root, bad=bad))

    def count_objects(rounds):
        for _ in range(rounds):
            work()
        gc.collect()
        return sys.getallocatedblocks()

    before = count_objects(20)
    assert count_objects(200) - before < 100


@pytest.mark.parametrize("enabled", [False, True])
def test_reading_leaves_the_garbage_collector_as_it_was(enabled):
    (gc.enable if enabled else gc.disable)()
    try:
        nbt.loads(BYTES)
        assert gc.isenabled() == enabled
    finally:
        gc.enable()
