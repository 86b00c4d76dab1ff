"""Write Craton's built-in resource pack from the sources in assets/pack/."""

import argparse
from pathlib import Path

from packgen import PackError, write_pack


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("zip", type=Path, help="the file to write")
    try:
        write_pack(parser.parse_args().zip)
    except (PackError, OSError) as error:
        parser.exit(1, f"{parser.prog}: {error}\n")


if __name__ == "__main__":
    main()
