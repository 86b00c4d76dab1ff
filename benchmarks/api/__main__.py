"""Time the cases, and print the worst ratios first and then the targets."""

import argparse
import dataclasses
import json
import re
import sys
import tempfile
import traceback
from pathlib import Path

from tqdm import tqdm

from . import areas, report, targets  # noqa: F401 (importing the areas registers their cases)
from .cases import CASES, Scope
from .inputs import SIZES, WORLDS
from .timing import Timing, time_case


def measure(names: list[str], size: str, samples: Path, is_brief: bool = False) -> list[Timing]:
    """A case that fails is shown and left out, so that the others' times are not lost."""
    timings = []
    with (
        tempfile.TemporaryDirectory() as folder,
        Scope("run", size=size, samples=samples, folder=Path(folder)) as run,
    ):
        for name in tqdm(names, desc=size, disable=None, leave=False):
            try:
                timings.append(time_case(CASES[name], run, is_brief))
            except Exception:
                print(f"{name} failed on the {size} input:", file=sys.stderr)
                traceback.print_exc()
    return timings


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser("api", description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="a regular expression for names")
    parser.add_argument("--samples", type=Path, required=True, help="the folder of sample files")
    parser.add_argument("--size", choices=SIZES, help="(default: both)")
    parser.add_argument("--once", action="store_true", help="call each case once, to try it")
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the figures there")
    options = parser.parse_args(arguments)
    names = [name for name in CASES if re.search(options.pattern, name)]
    if not names:
        parser.error(f"no case matches {options.pattern!r}")
    if not (options.samples / "more-worlds" / WORLDS["large"]).is_dir():
        print(f"There are no samples in {options.samples}, so generated inputs stand in.\n")

    timings = []
    sizes = [options.size] if options.size else SIZES
    for size in sizes:
        timings += measure(names, size, options.samples, options.once)
    verdicts = list(targets.judge(timings))

    print(report.timing_table(timings))
    if verdicts:
        print(f"\n{report.verdict_table(verdicts)}")
    if options.json:
        figures = {
            "cases": [dataclasses.asdict(each) for each in report.worst_first(timings)],
            "targets": [dataclasses.asdict(each) | {"is_met": each.is_met} for each in verdicts],
        }
        options.json.write_text(json.dumps(figures, indent=1))
    if failures := len(names) * len(sizes) - len(timings):
        sys.exit(f"Cases that failed: {failures}")


if __name__ == "__main__":
    main()
