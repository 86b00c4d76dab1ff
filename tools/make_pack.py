"""Write Craton's built-in resource pack from the sources in assets/pack/."""

import argparse
from pathlib import Path

from packgen import PackError, write_pack


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out_dir", type=Path, help="an empty folder, or a pack to replace")
    try:
        write_pack(parser.parse_args().out_dir)
    except (PackError, OSError) as error:
        parser.exit(1, f"{parser.prog}: {error}\n")


if __name__ == "__main__":
    main()
