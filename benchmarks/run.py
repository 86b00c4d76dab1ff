"""What `make bench` measures, as tables and then as JSON: run.py SAMPLES_FOLDER"""

import dataclasses
import json
import sys
import tempfile
from pathlib import Path

import measure
import scanning
import tables


def main(samples: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        alpha, anvil, has_samples = measure.find_worlds(Path(samples), Path(folder))
        if not has_samples:
            print(f"There are no sample worlds in {samples}, so a generated one stands in.\n")
        results = measure.Results(has_samples)
        print("Timing the engine, its peers and the game: a few minutes.", file=sys.stderr)
        measure.time_engine(results, alpha, anvil)
        measure.time_peers(results, anvil)
    measure.time_game(results)
    scans = scanning.measure_scans()
    print(*tables.all_tables(results), tables.scans(scans), sep="\n\n", end="\n\n")
    print(json.dumps(dataclasses.asdict(results) | {"scans": scans}))


if __name__ == "__main__":
    main(*sys.argv[1:])
