import re

import pytest

from support import REPOSITORY

pytestmark = pytest.mark.tooling

# In the order of the table in the manual.
MANUAL = (REPOSITORY / "docs" / "architecture.md").read_text()
LAYERS = re.findall(r"^\| `(\w+)/(?:craton/)?` ", MANUAL, flags=re.MULTILINE)[1:]
SOURCES = sorted((REPOSITORY / "csrc").rglob("*.[ch]"))


def includes(path):
    return re.findall(r'^#include [<"](.+)[>"]', path.read_text(), flags=re.MULTILINE)


def layer_of(path):
    return path.relative_to(REPOSITORY / "csrc").parts[0]


def folders_including(prefixes):
    return {
        layer_of(path)
        for path in SOURCES
        if any(name.startswith(prefixes) for name in includes(path))
    }


def test_a_folder_includes_only_itself_and_those_before_it():
    assert {layer_of(path) for path in SOURCES} == set(LAYERS)
    upwards = [
        (path.name, name)
        for path in SOURCES
        for name in includes(path)
        if name.split("/")[0] in LAYERS[LAYERS.index(layer_of(path)) + 1 :]
    ]
    assert upwards == []


def test_only_render_and_game_know_gl_and_only_game_knows_glfw():
    assert folders_including(("glad/", "render/gl/gl.h")) == {"render", "apps"}
    assert folders_including("GLFW/") == {"apps"}


def test_system_calls_stay_in_os():
    assert folders_including(("unistd.h", "fcntl.h", "sys/", "dirent.h")) == {"os"}


def test_vector_instructions_stay_in_the_vector_files():
    headers = {"simd/simd.h", "light/flood.h", "gen/noise/noise_lanes.h", "gen/noise/slices.h"}
    users = [path for path in SOURCES if headers & set(includes(path))]
    others = {path.name for path in users if not path.name.endswith("_vector.c")}
    assert others == {"flood.h", "noise_lanes.h", "slices.h"}


def test_nothing_asks_the_locale_about_letters():
    asking = re.compile(r"<ctype\.h>$|\bstrn?case(cmp|str)\(", flags=re.MULTILINE)
    assert [path.name for path in SOURCES if asking.search(path.read_text())] == []


def test_only_the_chunk_table_changes_its_arrays():
    write = re.compile(r"\bchunks(\.|->)(flags|blocks|light|revision)\[\w+\] *[|&^]?= ")
    assert [path.name for path in SOURCES if write.search(path.read_text())] == []


def test_each_file_that_the_architecture_names_exists():
    paths = [path.as_posix() for path in SOURCES]
    named = re.findall(r"`([a-z][\w/]*\.[ch])`", MANUAL)
    assert len(named) > 20
    assert [name for name in named if not any(path.endswith(f"/{name}") for path in paths)] == []
