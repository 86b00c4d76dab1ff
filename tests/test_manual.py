"""Every example in the README and docs/, run as a reader would: page by page, in an empty folder.

A block under a line that is only a file's name is written to that file. Python and sh are run, and
where a comment says what a line prints, it must. A block marked as text is no example.
"""

import os
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

import numpy as np
import pytest
import yaml

import craton
from support import NATIVE, REPOSITORY
from support.layouts import chunk, write_region
from support.packs import RED, write_pack
from support.window import Window, playing

pytestmark = pytest.mark.tooling

BLOCK = re.compile(r"(?:^`(\S+)`\n\n)?^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
CLAIMS = {"python": r"^ *print\(.*\)  # (.*)$", "sh": r"# prints (.*)$"}
OPENS_A_WINDOW = re.compile(r"make play|craton(?= |$)(?!.*--screenshot)")
MANUAL = [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/**/*.md"))]
PAGES = {
    str(path.relative_to(REPOSITORY)): blocks
    for path in MANUAL
    if (blocks := [block for block in BLOCK.findall(path.read_text()) if block[1] != "text"])
}

# `make` works in the checkout. `make test` would run the suite again, so it is a dry run.
MAKE = f"""make() {{
    if [ "$1" = test ]; then set -- --dry-run test; fi
    command make --no-print-directory -C '{REPOSITORY}' "$@"
}}
"""


def give_a_minecraft_world(folder):
    for world in (folder / ".minecraft" / "saves" / "Home", folder / "Home"):
        write_region(world, {(0, 0): chunk()})
        write_region(world / "DIM-1", {(0, 0): chunk()})


def give_a_structure(folder):
    craton.Structure.create((3, 3, 3)).save(folder / "house.schem")


def give_a_texture(folder):
    write_pack(folder, {"my-pack/assets/mine/textures/block/ruby_lamp.png": RED})


# What a page assumes that the reader has.
GIVEN = {
    "docs/worlds.md": give_a_minecraft_world,
    "docs/editing.md": give_a_minecraft_world,
    "docs/structures.md": give_a_structure,
    "docs/guides/players.md": give_a_minecraft_world,
    "docs/guides/pack-authors.md": give_a_texture,
}


class Reader:
    def __init__(self, folder, request):
        self.folder, self.request = folder, request
        for name in ("build", "tools", ".venv"):
            (folder / name).symlink_to(REPOSITORY / name)
        path = os.pathsep.join([sysconfig.get_path("scripts"), str(NATIVE), os.environ["PATH"]])
        inherited = {
            key: value
            for key, value in os.environ.items()
            if not key.startswith(("MAKE", "PYTEST", "XDG"))
        }
        self.environment = inherited | {"HOME": str(folder), "PATH": path}

    def run(self, *command):
        options = {"cwd": self.folder, "env": self.environment, "text": True, "timeout": 600}
        result = subprocess.run(command, capture_output=True, **options)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    def python(self, code):
        (self.folder / "example.py").write_text(code)
        return self.run(sys.executable, "example.py")

    def sh(self, code):
        lines = code.splitlines()
        for line in filter(OPENS_A_WINDOW.match, lines):
            self.open_window(line)
        rest = "\n".join(line for line in lines if not OPENS_A_WINDOW.match(line))
        return self.run("bash", "-euo", "pipefail", "-c", MAKE + rest)

    def open_window(self, line):
        display = self.request.getfixturevalue("display")
        options = {"cwd": self.folder, "env": self.environment | {"DISPLAY": display}}
        with subprocess.Popen(
            ["bash", "-c", MAKE + line], stderr=subprocess.PIPE, start_new_session=True, **options
        ) as process:
            window = Window(process, self.folder, display)
            try:
                window.wait_for(lambda: window.has_title("^Craton"))
            finally:
                os.killpg(process.pid, 9)

    def ini(self, settings):
        """The game's settings, of which it names each line that it cannot follow."""
        home = write_pack(
            Path(os.environ["CRATON_HOME"]), {"settings.txt": settings, "packs/README": ""}
        )
        write_pack(
            home / "packs" / "my-textures.zip", {"assets/minecraft/textures/block/dirt.png": RED}
        )
        with playing(
            self.request.getfixturevalue("display"),
            self.folder,
            "--generator",
            "void",
            self.folder / "w",
        ) as window:
            assert (window.quit(), window.process.stderr.read()) == (0, "")

    def yaml(self, score):
        """A piece of music."""
        self.request.getfixturevalue("monkeypatch").syspath_prepend(REPOSITORY / "tools")
        from soundgen.score import perform

        assert {
            note.instrument for note in perform(yaml.safe_load(score), np.random.RandomState(0))
        } == {"harp", "flute"}


@pytest.mark.parametrize("page", PAGES)
def test_the_pages_examples_work(page, tmp_path, request):
    reader = Reader(tmp_path, request)
    GIVEN.get(page, str)(tmp_path)
    for name, language, code in PAGES[page]:
        if name:
            write_pack(tmp_path, {name: code})
            continue
        printed = getattr(reader, language)(code)
        for claim in re.findall(CLAIMS.get(language, "(?!)"), code, re.MULTILINE):
            assert claim in printed.splitlines()


def test_each_link_within_the_manual_leads_somewhere():
    for page in [*MANUAL, REPOSITORY / "CHANGELOG.md", REPOSITORY / "data" / "README.md"]:
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / file if file else page
            assert target.exists(), (page.name, file)
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE) if anchor else [""]
            slugs = [
                re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-")) for heading in headings
            ]
            assert anchor in slugs, (page.name, file, anchor)
