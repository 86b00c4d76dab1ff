"""The commands, each in a new process."""

import subprocess
import sys
from pathlib import Path

import craton

from ..cases import case, given
from ..floors import DEFLATE, FILL_NEW_CHUNKS, INFLATE, READ_HEADERS, START_PYTHON, WRITE
from ..inputs import Box
from .packs import OLD_VERSION, UNZIP, UNZIP_BEDROCK, UNZIP_WHOLE
from .worlds import WRITE_LEVEL

GAME = Path(craton.__file__).parent / "_native" / "craton"
FOUND_FAULTS = 1  # the status of a check that ran to its end


def run(*command: object, statuses: tuple[int, ...] = (0,)) -> None:
    process = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    if process.returncode not in statuses or "Traceback" in process.stderr:
        raise RuntimeError(f"{process.args} failed: {process.stderr}")


def world_tool(*arguments: object) -> None:
    run(sys.executable, "-m", "craton._commands.world", *arguments)


def pack_tool(*arguments: object, statuses: tuple[int, ...] = (0,)) -> None:
    run(sys.executable, "-m", "craton._commands.pack", *arguments, statuses=statuses)


def convert(source: Path, target: Path, *options: object) -> None:
    pack_tool("convert", "--lossy", source, target, *options)


@given("run")
def box_option(whole: Box) -> str:
    bounds = [span.start for span in whole] + [span.stop for span in whole]
    return "--box=" + ",".join(map(str, bounds))


@given("run")
def view_options(camera: tuple[float, ...], resolution: tuple[int, int]) -> list[str]:
    return ["--camera", ",".join(map(str, camera)), "--size", "{}x{}".format(*resolution)]


READ = START_PYTHON + INFLATE
REPACK = START_PYTHON + UNZIP + WRITE
REPACK_WHOLE = START_PYTHON + UNZIP_WHOLE + WRITE

case("import craton", lambda: run(sys.executable, "-c", "import craton"), START_PYTHON)

case("craton-world info", lambda save: world_tool("info", save), START_PYTHON + READ_HEADERS)
case("craton-world check", lambda save: world_tool("check", save), READ)
case(
    "craton-world convert",
    lambda save, out: world_tool("convert", save, out / "a"),
    READ + DEFLATE + WRITE,
)
case(
    "craton-world relink",
    lambda changes, save: world_tool("relink", "--force", changes, save),
    START_PYTHON + READ_HEADERS + WRITE_LEVEL,
)
case(
    "craton-world generate",
    lambda out, radius: world_tool("generate", out / "a", "--radius", radius),
    START_PYTHON + FILL_NEW_CHUNKS + WRITE,
)
case("craton-world prune", lambda save: world_tool("prune", save, "--inhabited-below", "60"), READ)
case("craton-world map", lambda save, out: world_tool("map", save, out / "a.png"), READ + WRITE)
case(
    "craton-world export",
    lambda save, out, box_option: world_tool("export", save, out / "a.schem", box_option),
    READ + WRITE,
)

case(
    "craton-pack check",
    lambda pack: pack_tool("check", pack, statuses=(0, FOUND_FAULTS)),
    START_PYTHON + UNZIP,
)
case("craton-pack convert", lambda pack, out: convert(pack, out / "a.zip"), REPACK)
case(
    "craton-pack convert: --optimize",
    lambda pack, out: convert(pack, out / "a.zip", "--optimize"),
    REPACK,
)
case(
    "craton-pack convert: --resolution",
    lambda pack, out: convert(pack, out / "a.zip", "--resolution", 32),
    REPACK,
)
case(
    "craton-pack convert: --base",
    lambda whole_pack, base_pack, out: convert(
        whole_pack, out / "a.zip", "--minecraft", OLD_VERSION, "--base", base_pack
    ),
    REPACK_WHOLE,
)
case(
    "craton-pack convert: to Bedrock",
    lambda whole_pack, out: convert(whole_pack, out / "a.mcpack"),
    REPACK_WHOLE,
)
case(
    "craton-pack convert: from Bedrock",
    lambda bedrock_pack, out: convert(bedrock_pack, out / "a.zip"),
    START_PYTHON + UNZIP_BEDROCK + WRITE,
)
case(
    "craton-pack merge",
    lambda pack, whole_pack, out: pack_tool("merge", "--lossy", pack, whole_pack, out / "a.zip"),
    REPACK + UNZIP_WHOLE,
)
case("craton-pack preview", lambda pack, out: pack_tool("preview", pack, out / "a.png"), REPACK)

case(
    "craton --screenshot",
    lambda converted_save, view_options, out: run(
        GAME, converted_save, *view_options, "--screenshot", out / "a.png"
    ),
    INFLATE + WRITE,
)
