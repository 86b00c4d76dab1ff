"""The results as Markdown tables, against the peers and the targets."""

import statistics
from collections.abc import Iterator
from dataclasses import dataclass

from measure import Results

# Stated baselines, in yardsticks. They were measured where a yardstick took 970 microseconds.
MCCPP_LIGHT = 7.82
MCCPP_MESHING = 2.93
MINETEST = 4700 / 970
FASTNOISE2 = 1000 / 252 / 970  # for 1,000 points
FIRST_GENERATOR = 115 / 648  # release 0.1, on a machine whose yardstick took 648

# What is compared, the trials that it sums, the peer, its trial or its yardsticks, and the target.
RACES = [
    ("Light an Alpha chunk", "alpha.masks alpha.light", "MC-CPP, stated", MCCPP_LIGHT, 450),
    ("Mesh it", "alpha.masks alpha.mesh", "MC-CPP, stated", MCCPP_MESHING, 60),
    ("Merge it for the distance", "alpha.merge", "Meshing it", "alpha.mesh", 2),
    ("Mesh its cubes alone", "cubes.masks cubes.mesh", "stb_voxel_render", "cubes.stb", 3),
    ("1,000 points of noise", "noise", "FastNoise2, stated", FASTNOISE2, 4),
    ("Generate and light", "generated.generate generated.light", "Minetest, stated", MINETEST, 35),
    ("Generate and light", "generated.generate generated.light", "Minetest", "minetest", 35),
    ("Save a generated chunk", "generated.save", "0.1 generating it, stated", FIRST_GENERATOR, 1),
    ("Count an Anvil chunk", "anvil.count", "zlib, inflating it", "anvil.zlib", 1),
    ("Count an Anvil chunk", "anvil.count", "libdeflate, likewise", "anvil.libdeflate", 1 / 1.5),
    ("Count an Anvil chunk", "anvil.count", "amulet-core", "amulet", 50),
]
KERNEL_VERSIONS = ["scalar", "sse4.1", "avx2", "avx512", "neon"]
KERNELS = {
    "noise": "1,000 points of noise",
    "generated.generate": "Generate a chunk",
    "alpha.sections": "Pack an Alpha chunk",
    "alpha.light": "Light it",
    "alpha.mesh": "Mesh it",
    "anvil.count": "Count an Anvil chunk",
}
TERRAINS = {
    "alpha": "Alpha",
    "generated": "Generated",
    "checkerboard": "A checkerboard",
    "torches": "A hall of torches",
}


@dataclass
class Table:
    header: tuple[str, ...]
    rows: list[tuple[str, ...]]

    def __str__(self) -> str:
        rule = "|---|" + "--:|" * (len(self.header) - 1)
        header, *rows = (f"| {' | '.join(row)} |" for row in (self.header, *self.rows))
        return "\n".join([header, rule, *rows])


def number(value: float | None, unit: str = "") -> str:
    if value is None:
        return ""
    digits = 0 if value >= 100 else 1 if value >= 10 else 2
    return f"{value:,.{digits}f}{unit}"


def best(results: Results, trials: str, suffix: str = "") -> float | None:
    rounds = [results.microseconds.get(name + suffix) for name in trials.split()]
    return None if None in rounds else sum(min(times) for times in rounds if times)


def spread(results: Results, trials: str) -> str:
    rounds = [results.microseconds[name] for name in trials.split()]
    return f"{sum(map(statistics.median, rounds)) / sum(map(min, rounds)) - 1:+.0%}"


def verdict(target: str, is_met: bool) -> str:
    return f"{target}: {'met' if is_met else 'MISSED'}"


def race_rows(results: Results) -> Iterator[tuple[str, ...]]:
    yardstick = min(results.microseconds["yardstick"]) if results.has_samples else None
    for work, trials, peer, baseline, target in RACES:
        own = best(results, trials)
        is_run = isinstance(baseline, str)
        theirs = best(results, baseline) if is_run else yardstick and baseline * yardstick
        times = (work, number(own), spread(results, trials), peer)
        if own is None or theirs is None:
            yield (*times, "not installed" if is_run else "needs the samples", "", "")
            continue
        goal = verdict(f"{target:.3g}x", theirs / own >= target)
        yield (*times, number(theirs), number(theirs / own, "x"), goal)


def against_peers(results: Results) -> Table:
    header = ("Microseconds", results.kernels, "Median", "Peer", "Its time", "Ratio")
    return Table((*header, "Target"), list(race_rows(results)))


def by_instruction_set(results: Results) -> Table:
    """Each kernel's time with each version that this processor runs."""
    suffixes = {name: "" if name == results.kernels else f".{name}" for name in KERNEL_VERSIONS}
    run = {name: suffix for name, suffix in suffixes.items() if best(results, "noise", suffix)}
    rows = [
        (work, *(number(best(results, trial, suffix)) for suffix in run.values()))
        for trial, work in KERNELS.items()
    ]
    return Table(("Microseconds", *run), rows)


def timed_limit(results: Results, work: str, trial: str, unit: str, limit: int) -> tuple[str, ...]:
    """By the median, since a player meets no other."""
    scale = {"µs": 1, "ms": 1e3}[unit]
    rounds = [time / scale for time in results.microseconds[trial]]
    value = statistics.median(rounds)
    span = f"{number(min(rounds))} to {number(max(rounds))}"
    return work, number(value, f" {unit}"), span, verdict(f"{limit:,}", value <= limit)


def limit_rows(results: Results) -> Iterator[tuple[str, ...]]:
    facts = results.facts
    yield (
        "Bytes a quad",
        f"{facts['memory.quad']:.0f}",
        "",
        verdict("16", facts["memory.quad"] <= 16),
    )
    for name, mesh in (("An Alpha chunk", "mesh"), ("With its merged copy too", "merged_mesh")):
        size = (facts["memory.world"] + facts[f"memory.{mesh}"]) / 1000
        yield name, number(size, " KB"), "", verdict("120", size <= 120)
    yield timed_limit(results, "An edit, relit and remeshed", "edit", "µs", 200)
    yield timed_limit(results, "A tick beside 11,000 crops", "tick.mean", "µs", 333)
    yield timed_limit(results, "Its 99th percentile", "tick.p99", "µs", 333)
    yield timed_limit(results, "Filling view distance 32", "view.32", "ms", 2000)
    if "first_frame" in results.microseconds:
        yield timed_limit(results, "Start to first frame", "first_frame", "ms", 1000)
        yield timed_limit(results, "With the driver's cache", "first_frame.cached", "ms", 1000)
    if flight := results.flights.get("distance 16"):
        own = flight["own_cpu_ms_p999"]
        span = f"median {flight['own_cpu_ms_p50']:.2f}, of {flight['frames']:,}"
        yield "Frame thread, 99.9%", number(own, " ms"), span, verdict("4", own < 4)
    for key, name, target in (("software", "llvmpipe, 720p", 15), ("gpu", "A GPU, 1080p", 240)):
        if flight := results.flights.get(key):
            span = f"frames of {flight['frame_ms_p50']:.0f} ms, 99% {flight['frame_ms_p99']:.0f}"
            met = flight["fps"] >= target
            yield name, number(flight["fps"], " fps"), span, verdict(str(target), met)
        else:
            yield name, "not measured", "", str(target)


def against_limits(results: Results) -> Table:
    return Table(("", "Measured", "Spread", "Target"), list(limit_rows(results)))


def by_terrain(results: Results) -> Table:
    stages = ("sections", "masks", "light", "mesh", "merge")
    rows = [
        (
            name,
            number(results.facts[f"{key}.quads"]),
            *(number(best(results, f"{key}.{stage}")) for stage in stages),
        )
        for key, name in TERRAINS.items()
    ]
    header = ("Microseconds a chunk", "Quads", "Packing", "Its masks", "Light", "Mesh", "Merge")
    return Table(header, rows)


def growth_rows(results: Results) -> Iterator[tuple[str, ...]]:
    def row(name: str, trial: str, scale: float, unit: str, base: str = "") -> tuple[str, ...]:
        time = min(results.microseconds[trial])
        ratio = time / min(results.microseconds[base]) if base else None
        if trial.startswith("threads") and ratio:
            ratio = 1 / ratio
        return name, number(time / scale, unit), spread(results, trial), number(ratio, "x")

    for trial in results.microseconds:
        kind, _, size = trial.partition(".")
        if kind == "view" and size.isdigit():
            yield row(f"Filling view distance {size}", trial, 1e3, " ms", "view.8")
        if kind == "threads":
            yield row(f"Generating a chunk on threads: {size}", trial, 1, " µs", "threads.1")
    yield row("Opening the roof of a pit, or closing it", "pit.edit", 1, " µs")
    yield row("Creating the first world", "start.create", 1e3, " ms")
    yield row("That, and baking every model", "start.bake", 1e3, " ms")
    yield row("Surveying 4,096² blocks at a stride of 4", "start.survey", 1e3, " ms")


def growth(results: Results) -> Table:
    return Table(("", "Best", "Median", "Ratio"), list(growth_rows(results)))


def scans(measured: dict[str, dict[int, list[float]]]) -> Table:
    sizes = next(iter(measured.values()))
    rows = [
        (
            f"`{name}`",
            *(f"{number(seconds)} s, {peak:.0f} MB" for seconds, peak, _ in runs.values()),
        )
        for name, runs in measured.items()
    ]
    return Table(("Scanning", *(f"{size:,} chunks" for size in sizes)), rows)


def all_tables(results: Results) -> list[Table]:
    return [
        table(results)
        for table in (against_peers, by_instruction_set, against_limits, by_terrain, growth)
    ]
