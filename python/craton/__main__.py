"""The ``craton`` command, which hands the process over to the game."""

import os
import sys

from craton._bindings.library import NATIVE_FOLDER


def main() -> None:
    os.execv(NATIVE_FOLDER / "craton", ["craton", *sys.argv[1:]])


if __name__ == "__main__":
    main()
