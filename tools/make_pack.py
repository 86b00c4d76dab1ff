"""Write Craton's built-in resource pack from the sources in assets/pack/."""

import argparse
from pathlib import Path

from packgen import PackError, write_bundle, write_pack


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("zip", type=Path, help="the file to write")
    parser.add_argument(
        "--bundle", action="store_true", help="also write the engine's pack.nbt beside it"
    )
    arguments = parser.parse_args()
    try:
        write_pack(arguments.zip)
        if arguments.bundle:
            write_bundle(arguments.zip)
    except (PackError, OSError) as error:
        parser.exit(1, f"{parser.prog}: {error}\n")


if __name__ == "__main__":
    main()
