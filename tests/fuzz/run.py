"""Fuzzes each parser with libFuzzer: run.py BUILD_FOLDER [--seconds N] [TARGET ...]

The inputs that reach new code are kept in BUILD_FOLDER/corpus, and the next run goes on from them.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from fuzz import seeds, workshop

# No input may take more than this, even under the sanitizers.
CAPS = ["-timeout=10", "-malloc_limit_mb=512", "-rss_limit_mb=2048"]
IN_MEMORY = "/dev/shm" if os.path.isdir("/dev/shm") else None


def fuzz(build, seconds, target):
    """Whether it found nothing."""
    corpus, log = build / "corpus" / target, build / f"{target}.log"
    corpus.mkdir(parents=True, exist_ok=True)
    built = build / "python" / "craton" / "_native" / "fuzzer"
    with tempfile.TemporaryDirectory(dir=IN_MEMORY) as folder, log.open("w") as output:
        program, environment, inputs = workshop.prepare(Path(folder), built, target)
        options = [*CAPS, f"-max_total_time={seconds}", f"-artifact_prefix={build}/{target}-"]
        options += ["-close_fd_mask=2"] if target == "settings" else []
        command = [program, *options, corpus, inputs]
        run = subprocess.Popen(command, cwd=folder, env=environment, stdout=output, stderr=output)
        _, status, usage = os.wait4(run.pid, 0)
    if status == 0:
        runs, edges = re.findall(r"#(\d+)\s+DONE\s+cov: (\d+)", log.read_text(errors="replace"))[0]
        spent = usage.ru_utime + usage.ru_stime
        print(f"{target}: nothing in {int(runs):,} inputs, {edges} edges and {spent:.0f} s of CPU")
    else:
        print(f"{target}: A FINDING, in {log}")
    sys.stdout.flush()
    return status == 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--seconds", type=int, default=600, help="for each target")
    parser.add_argument("targets", nargs="*", help=", ".join(seeds.TARGETS))
    options = parser.parse_intermixed_args()
    targets = options.targets or list(seeds.TARGETS)
    if unknown := set(targets) - set(seeds.TARGETS):
        parser.error(f"there is no target {unknown.pop()!r}")
    # Not threads: a child of one would hold another's new program open, and that could not be run.
    with ProcessPoolExecutor() as pool:
        are_clean = pool.map(partial(fuzz, options.build.resolve(), options.seconds), targets)
    return 0 if all(are_clean) else 1


if __name__ == "__main__":
    sys.exit(main())
