"""Memory while a high-resolution pack is loaded, measured in a process of its own."""

import subprocess
import sys

import pytest
from PIL import Image

from support.packs import GREEN, cube_block, file_bytes, write_pack

pytestmark = [pytest.mark.integration, pytest.mark.tooling]  # the sanitizers keep freed memory

PEAK = """
import sys, craton
assert craton.World.create(generator="void", packs=sys.argv[1:]).pack_findings() == []
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


def peak_bytes(*packs):
    return int(subprocess.check_output([sys.executable, "-c", PEAK, *packs])) * 1024


def test_a_512_pixel_pack_takes_less_than_twice_its_pixels(tmp_path):
    count, png = 32, file_bytes(Image.new("RGBA", (512, 512), GREEN))
    files = {}
    for index in range(count):
        files |= cube_block(f"block{index}", png)
    growth = peak_bytes(write_pack(tmp_path / "a.zip", files)) - peak_bytes()
    assert 1 < growth / (count * 512 * 512 * 4) < 2
