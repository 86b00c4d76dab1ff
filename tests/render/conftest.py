import pytest

import craton
from support.packs import cube_block, write_pack

COLOURS = {"red": (255, 0, 0), "green": (0, 255, 0), "blue": (0, 0, 255), "white": (255, 255, 255)}


@pytest.fixture(scope="session")
def painted(tmp_path_factory):
    """A pack of plain cubes, such as test:red, and half clear ones, such as test:red_film."""
    files = {}
    for name, colour in COLOURS.items():
        files |= cube_block(name, (*colour, 255))
        files |= cube_block(f"{name}_film", (*colour, 128), "opaque: false")
    return write_pack(tmp_path_factory.mktemp("pack"), files)


@pytest.fixture
def world(painted):
    with craton.World.create(generator="void", packs=[painted]) as world:
        yield world
