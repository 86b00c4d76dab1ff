"""Memory while a high-resolution pack is drawn, measured in processes of their own."""

import subprocess
import sys

import pytest
from PIL import Image

from support.packs import GREEN, cube_block, file_bytes, write_pack

pytestmark = [pytest.mark.integration, pytest.mark.tooling]  # the sanitizers keep freed memory

PICTURE = "craton.World.create(generator='void', packs=[pack]).render((0, 9, 0, 0, 0), (16, 16))"
PREVIEW = "craton.packs.preview(pack, pack + '.png')"
PEAK = """
import sys, craton.packs
pack = sys.argv[1]
{}
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


def peak_bytes(statement, pack):
    return int(subprocess.check_output([sys.executable, "-c", PEAK.format(statement), pack])) * 1024


def peak_growth(tmp_path, statement, count, side):
    """In bytes, from a pack with one small texture to one with `count` large ones."""
    png, files = file_bytes(Image.new("RGBA", (side, side), GREEN)), {}
    for index in range(count):
        files |= cube_block(f"block{index}", png)
    small = write_pack(tmp_path / "small.zip", cube_block("probe", GREEN))
    large = write_pack(tmp_path / "large.zip", files)
    return peak_bytes(statement, large) - peak_bytes(statement, small)


def with_mipmaps(pixel_count):
    return pixel_count * 4 * 4 / 3


def test_a_picture_needs_only_the_sprites_and_the_drivers_copy_of_the_atlas(tmp_path):
    sprites, atlas = with_mipmaps(20 * 512**2), with_mipmaps(4096**2)
    assert peak_growth(tmp_path, PICTURE, 20, 512) < 1.2 * (sprites + atlas)


def test_a_preview_never_holds_all_of_a_large_packs_sprites(tmp_path):
    assert peak_growth(tmp_path, PREVIEW, 160, 512) < with_mipmaps(160 * 512**2)
