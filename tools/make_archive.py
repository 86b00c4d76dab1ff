"""Make the players' archive from the wheel that is in a folder: make_archive.py FOLDER"""

import platform
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

REPOSITORY = Path(__file__).parents[1]
PATCHELF = Path(sys.executable).with_name("patchelf")
READ_ME = """\
Craton {version}

Run ./craton to play, or ./craton --help for the options and controls. The folder may be moved
anywhere, as a whole. Worlds and settings are kept in ~/.local/share/craton.

It needs glibc {glibc} or later, libX11, and OpenGL 3.3. Mesa's software renderer will do.
"""


def lay_out(wheel: Path, game: Path) -> None:
    """The wheel's game already has its libraries and their licences with it."""
    native = wheel / "craton" / "_native"
    (licences,) = wheel.glob("*.dist-info/licenses/bundled")
    shutil.copytree(native / "assets", game / "assets")
    shutil.copytree(wheel / "craton.libs", game / "lib")
    shutil.copytree(licences, game / "licences")
    shutil.copy(REPOSITORY / "LICENSE", game)
    program = Path(shutil.copy(native / "craton", game))
    program.chmod(0o755)
    subprocess.run([PATCHELF, "--force-rpath", "--set-rpath", "$ORIGIN/lib", program], check=True)


def main(folder: Path) -> None:
    (wheel,) = folder.glob("craton-*.whl")
    version = wheel.name.split("-")[1]
    glibc = ".".join(wheel.name.partition("manylinux_")[2].split("_")[:2])
    name = f"craton-{version}-linux-{platform.machine()}"
    with tempfile.TemporaryDirectory() as temporary, zipfile.ZipFile(wheel) as archive:
        unpacked, game = Path(temporary, "wheel"), Path(temporary, name)
        archive.extractall(unpacked)
        lay_out(unpacked, game)
        (game / "README.txt").write_text(READ_ME.format(version=version, glibc=glibc))
        print(shutil.make_archive(str(folder / name), "gztar", temporary, name))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
