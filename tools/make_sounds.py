"""Write Craton's music and sound effects from the scores and recipes in assets/sounds/."""

import argparse
import subprocess
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import numpy as np
import yaml

from soundgen import effects, instruments, music
from soundgen.signals import Samples, SoundError

SOURCES = Path(__file__).resolve().parent.parent / "assets" / "sounds"
QUALITY = 3
GAP = 1024  # unplayed frames after each take, into which the encoder smears the next one


def encode(oggenc: str, channels: Samples, rate: int, path: Path) -> None:
    """A fixed serial number makes the file the same each time."""
    frames = np.rint(channels.T * 32767).astype("<i2").tobytes()
    layout = ["--raw", f"--raw-chan={len(channels)}", f"--raw-rate={rate}"]
    command = [oggenc, "--quiet", *layout, "--serial=1", f"--quality={QUALITY}"]
    subprocess.run([*command, "-o", path, "-"], input=frames, check=True)


def make_bank(source: Path, folder: Path) -> Samples:
    """One recording has every take in turn, and an index says how long each is."""
    sounds = effects.make_effects(yaml.safe_load(source.read_text()))
    index = {
        name: {"takes": len(takes), "frames": len(takes[0]), "gap": GAP}
        for name, takes in sounds.items()
    }
    (folder / "effects.yml").write_text(yaml.safe_dump(index, sort_keys=False))
    padded = [np.pad(take, (0, GAP)) for takes in sounds.values() for take in takes]
    return np.concatenate(padded)[np.newaxis]


def write_sounds(folder: Path, oggenc: str) -> None:
    (folder / "music").mkdir(parents=True, exist_ok=True)
    encodings: list[Future[None]] = []
    with ThreadPoolExecutor() as pool:
        bank = make_bank(SOURCES / "effects.yml", folder)
        encodings.append(pool.submit(encode, oggenc, bank, effects.RATE, folder / "effects.ogg"))
        for source in sorted((SOURCES / "music").glob("*.yml")):
            try:
                piece = music.make_piece(source.stem, yaml.safe_load(source.read_text()))
            except (SoundError, LookupError, ValueError, yaml.YAMLError) as error:
                raise SoundError(f"{source}: {error}") from error
            path = folder / "music" / f"{source.stem}.ogg"
            encodings.append(pool.submit(encode, oggenc, piece, instruments.RATE, path))
    for encoding in encodings:
        encoding.result()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write")
    parser.add_argument("--oggenc", default="oggenc", help="the encoder, from vorbis-tools")
    arguments = parser.parse_args()
    try:
        write_sounds(arguments.folder, arguments.oggenc)
    except (SoundError, OSError, subprocess.CalledProcessError) as error:
        parser.exit(1, f"{parser.prog}: {error}\n")


if __name__ == "__main__":
    main()
