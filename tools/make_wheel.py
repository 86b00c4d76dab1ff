"""Build the sdist, and from it one wheel that carries its libraries: make_wheel.py FOLDER"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

REPOSITORY = Path(__file__).parents[1]


def run(module: str, *arguments: str | Path) -> None:
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"  # for patchelf
    subprocess.run(
        [sys.executable, "-m", module, *arguments], env=os.environ | {"PATH": path}, check=True
    )


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True).stdout


def package_of(bundled: Path) -> str:
    """The Debian package that has a library, whose name auditwheel has given a hash."""
    name = re.sub(r"-[0-9a-f]{8}(?=\.so)", "", bundled.name)
    owner = output_of("dpkg-query", "--search", f"*/{name}").partition(": ")[0]
    if not owner:
        sys.exit(f"No package has {name}, so its licence cannot go into the wheel.")
    return owner


def add_licences(unpacked: Path) -> None:
    (metadata,) = unpacked.glob("*.dist-info")
    folder = metadata / "licenses" / "bundled"
    folder.mkdir(parents=True)
    for package in map(package_of, unpacked.glob("*.libs/*")):
        name = package.partition(":")[0]
        source = output_of("dpkg-query", "-W", "-f", "${source:Package} ${source:Version}", package)
        licence = Path("/usr/share/doc", name, "copyright").read_text()
        (folder / f"{name}.txt").write_text(f"Built from the source package {source}.\n\n{licence}")
    for name in {name for text in folder.iterdir() for name in common_licences(text)}:
        shutil.copyfile(name, folder / name.name)


def common_licences(text: Path) -> list[Path]:
    """Debian keeps the longer licences in one place, and refers to them."""
    named = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text.read_text())
    return [path for path in map(Path, named) if path.is_file()]


def main(target: Path) -> None:
    if not shutil.which("dpkg-query"):
        sys.exit("The wheel is built on Debian or Ubuntu, which say where each licence is.")
    with tempfile.TemporaryDirectory() as name:
        plain, repaired, unpacked = (
            Path(name, stage) for stage in ("plain", "repaired", "unpacked")
        )
        run("build", "--outdir", plain, REPOSITORY)
        run("auditwheel", "repair", "--wheel-dir", repaired, *plain.glob("*.whl"))
        run("wheel", "unpack", "--dest", unpacked, *repaired.glob("*.whl"))
        (contents,) = unpacked.iterdir()
        add_licences(contents)
        target.mkdir(parents=True, exist_ok=True)
        for old in target.glob("craton-*.whl"):
            old.unlink()
        run("wheel", "pack", "--dest-dir", target, contents)
        shutil.copy(*plain.glob("*.tar.gz"), target)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
