import sys

from craton._commands.pack import main

if __name__ == "__main__":
    sys.exit(main())
