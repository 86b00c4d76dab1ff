"""The timings and the verdicts, as Markdown tables."""

from tables import Table, number

from .targets import Verdict
from .timing import Timing

OUTCOMES = {True: "met", False: "MISSED", None: "its peer is missing"}


def duration(seconds: float | None) -> str:
    if seconds is None:
        return ""
    return number(seconds * 1e3, " ms") if seconds >= 1e-3 else number(seconds * 1e6, " µs")


def multiple(ratio: float | None) -> str:
    return f"1/{1 / ratio:,.0f}" if ratio and ratio < 0.1 else number(ratio, "x")


def worst_first(timings: list[Timing]) -> list[Timing]:
    return sorted(timings, key=lambda timing: timing.ratio() or 0, reverse=True)


def timing_table(timings: list[Timing]) -> Table:
    """A case's further references follow on rows of their own."""
    rows = []
    for timing in worst_first(timings):
        start = timing.name, timing.size, duration(timing.seconds)
        for index, each in enumerate(timing.references):
            rows.append((*start, each.name, duration(each.seconds), multiple(timing.ratio(index))))
            start = "", "", ""
    return Table(("Case", "Input", "Time", "Floor or peer", "Its time", "Ratio"), rows)


def verdict_table(verdicts: list[Verdict]) -> Table:
    rows = [
        (each.work, number(each.measured), f"{each.limit:,}", each.unit, OUTCOMES[each.is_met])
        for each in verdicts
    ]
    return Table(("Through Python", "Measured", "Target", "Unit", ""), rows)
