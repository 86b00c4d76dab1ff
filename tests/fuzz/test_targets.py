"""That the fuzzer's targets work. `make fuzz` does the fuzzing."""

import subprocess

import pytest

from fuzz import seeds, workshop
from support import NATIVE, REPOSITORY


@pytest.mark.parametrize("target", seeds.TARGETS)
def test_the_seeds_are_accepted_and_some_are_refused_when_cut_in_half(tmp_path, target):
    def refusals():
        inputs = sorted(folder.iterdir())
        result = subprocess.run(
            [program, *inputs], cwd=tmp_path, env=environment, capture_output=True, errors="replace"
        )
        assert result.returncode == 0, result.stdout + result.stderr
        assert result.stdout.startswith(f"{len(inputs)} inputs, ")
        return int(result.stdout.split()[2]) + len(result.stderr.splitlines())

    program, environment, folder = workshop.prepare(tmp_path, NATIVE / "fuzzer", target)
    assert refusals() == 0
    for seed in folder.iterdir():
        seed.write_bytes(seed.read_bytes()[: seed.stat().st_size // 2])
    assert refusals() > 0


@pytest.mark.slow
@pytest.mark.parametrize("target", seeds.TARGETS)
def test_the_seeds_are_clean_under_clangs_sanitizers(tmp_path, target):
    """They see what gcc's do not, such as 0 added to a null pointer."""
    subprocess.run(["make", "-C", REPOSITORY, "fuzzer"], check=True)
    built = REPOSITORY / "build" / "fuzz" / NATIVE.relative_to(NATIVE.parents[2]) / "fuzzer"
    program, environment, folder = workshop.prepare(tmp_path, built, target)
    subprocess.run([program, *sorted(folder.iterdir())], cwd=tmp_path, env=environment, check=True)
