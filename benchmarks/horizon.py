"""The flight with distant land, against one with twice the view distance: horizon.py [OPTION]..."""

import json
import subprocess
import sys

FLIGHTS = {
    "distance 16": ["--distance", "16", "--set", "far_distance=0"],
    "distance 16, horizon 4,096": ["--distance", "16", "--set", "far_distance=4096"],
    "distance 32": ["--distance", "32", "--set", "far_distance=0"],
}


def main(options: list[str]) -> None:
    print(f"\n{'A flight at':28}    fps    quads  horizon: s     MB")
    for name, flight in FLIGHTS.items():
        command = [sys.executable, "-m", "craton", "--benchmark", *options, *flight]
        report = json.loads(subprocess.check_output(command))
        row = "{fps:7.2f} {quads:8,} {far_ready_seconds:11.2f} {far_mb:6.1f}".format(**report)
        print(f"{name:28}{row}")


if __name__ == "__main__":
    main(sys.argv[1:])
