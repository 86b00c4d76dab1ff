"""Zips and PNGs that other programs refuse, but Minecraft reads."""

import struct
import zipfile

import numpy as np
import pytest

import craton
from support.packs import (
    GREEN,
    PLACEHOLDER,
    RED,
    TEXTURE,
    colour_of,
    cube_block,
    file_bytes,
    probe_world,
    raw_png,
    textures_of,
    write_pack,
)

FILES = cube_block("probe", GREEN)
CRC, COMPRESSED_SIZE = 16, 20  # offsets in an entry of a zip's central directory


def open_pack(path):
    return craton.World.create(generator="void", height=16, packs=[path])


def assert_loads(world):
    assert world.pack_findings() == []
    assert colour_of(world, "test:probe") == GREEN[:3]


def set_field(path, offset, value, names=FILES):
    data = bytearray(path.read_bytes())
    for name in names:
        entry = data.rindex(b"PK\1\2", 0, data.rindex(name.encode()))
        struct.pack_into("<I", data, entry + offset, value)
    path.write_bytes(data)
    return path


def test_a_files_name_may_end_in_a_slash(tmp_path):
    files = {f"{name}/": content for name, content in FILES.items()} | {"assets/test/": b""}
    assert_loads(open_pack(write_pack(tmp_path / "a.zip", files)))


def test_a_name_without_the_slash_wins(tmp_path):
    assert_loads(open_pack(write_pack(tmp_path / "a.zip", FILES | {f"{TEXTURE}/": RED})))


@pytest.mark.parametrize("kind", ["plain", "zip64", "commented", "too large for memory"])
def test_a_zip_may_have_a_prefix(tmp_path, monkeypatch, kind):
    if kind == "zip64":
        monkeypatch.setattr(zipfile, "ZIP_FILECOUNT_LIMIT", 1)
    path = write_pack(tmp_path / "a.zip", FILES)
    with zipfile.ZipFile(path, "a") as archive:
        archive.comment = b"PK\5\6 is only text in a comment" * (kind == "commented")
        archive.writestr("filler", bytes(17_000_000 * (kind == "too large for memory")))
    path.write_bytes(b"PK\3\4 a prefix" * 9 + path.read_bytes())
    assert_loads(open_pack(path))


def test_a_zips_offsets_may_count_its_prefix(tmp_path):
    (tmp_path / "a.zip").write_bytes(b"a prefix" * 9)
    with zipfile.ZipFile(tmp_path / "a.zip", "a") as archive:
        for name, content in FILES.items():
            archive.writestr(name, file_bytes(content))
    assert_loads(open_pack(tmp_path / "a.zip"))


def test_a_zips_checksums_may_be_zero(tmp_path):
    assert_loads(open_pack(set_field(write_pack(tmp_path / "a.zip", FILES), CRC, 0)))


def test_a_file_with_a_wrong_checksum_is_used_with_a_warning(tmp_path):
    world = open_pack(set_field(write_pack(tmp_path / "a.zip", FILES), CRC, 1, [TEXTURE]))
    (finding,) = world.pack_findings()
    assert str(finding).endswith(
        f"{TEXTURE}: the zip's checksum for it is wrong, so it may be damaged"
    )
    assert not finding.is_error
    assert colour_of(world, "test:probe") == GREEN[:3]


def test_data_that_is_cut_off_is_an_error_even_with_no_checksum(tmp_path):
    path = set_field(write_pack(tmp_path / "a.zip", FILES), CRC, 0)
    world = open_pack(set_field(path, COMPRESSED_SIZE, 20, [TEXTURE]))
    (finding,) = world.pack_findings()
    assert str(finding).endswith(f"{TEXTURE}: the zip's data for it is cut off or corrupt")
    assert finding.is_error
    assert textures_of(world, "test:probe") == {PLACEHOLDER}


def test_an_ancillary_chunks_checksum_is_ignored(tmp_path):
    png = raw_png((1, 1), bytes([0, *GREEN]), extra=[(b"iCCP", b"profile")])
    assert_loads(probe_world(tmp_path, {TEXTURE: png.replace(b"profile", b"changed")}))


def test_a_pngs_checksums_may_be_zero(tmp_path):
    noise = np.random.default_rng(0).integers(256, size=(128, 128, 4))
    noise[32:96, 32:96] = GREEN
    noise[..., 3] = 255
    png = file_bytes(noise)
    assert len(png) > 32 * 1024  # so that its inflated size is checked
    png = png[:-20] + bytes(8) + png[-12:]  # zlib's checksum, and the last IDAT's
    assert_loads(probe_world(tmp_path, {TEXTURE: png}))


def test_the_flowing_water_of_a_512_pixel_pack_is_within_the_limits(tmp_path):
    strip = raw_png((1024, 32768), b"")
    (finding,) = probe_world(tmp_path, {TEXTURE: strip}).pack_findings()
    assert "cut off or corrupt" in finding.message  # so it was decoded, which is slow if whole
