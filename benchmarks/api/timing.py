"""Times a case and its references, in CPU time, with that of all threads and child processes."""

import resource
import statistics
import time
import timeit
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .cases import INPUTS, Case, MissingPeerError, Reference, Scope, Work, parameters

ROUND_SECONDS = 0.002  # quick calls are repeated until a round is this long
ENOUGH_SECONDS = 0.06
ENOUGH_ROUNDS = 5
MOST_SECONDS = 1.0  # slow work gets fewer rounds


@dataclass
class Comparison:
    name: str
    seconds: float | None  # None if the peer is missing


@dataclass
class Timing:
    name: str
    size: str
    seconds: float
    references: list[Comparison]

    def ratio(self, index: int = 0) -> float | None:
        seconds = self.references[index].seconds
        return self.seconds / seconds if seconds else None


def cpu_seconds() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def _time_calls(work: Work, arguments: list[Any], count: int) -> float:
    """What the loop and the call of `work` itself cost is taken off, or it would hide a floor."""
    names = {"work": work, "arguments": arguments, "nothing": _doing_nothing(len(arguments))}
    start = "a = tuple(arguments)"
    # The last result is kept, so that a single call is timed without freeing it.
    timers = [
        timeit.Timer(f"result = {name}(*a)", start, cpu_seconds, names)
        for name in ("work", "nothing")
    ]
    whole, overhead = (timer.timeit(count) for timer in timers)
    return max(whole - overhead, whole / 10) / count


def _doing_nothing(parameter_count: int) -> Work:
    names = ", ".join(f"a{index}" for index in range(parameter_count))
    return eval(f"lambda {names}: None")  # with *arguments, a call would cost more


def _median_seconds(work: Work, scope: Scope) -> float:
    is_repeatable = all(INPUTS.get(name, (None, ""))[1] != "call" for name in parameters(work))
    rounds: list[float] = []
    count, start = 1, time.perf_counter()
    while True:
        with Scope("call", scope) as call:
            seconds = _time_calls(work, call.arguments(work), count)
        if is_repeatable and not rounds and seconds * count < ROUND_SECONDS:
            count *= 4
            continue
        rounds.append(seconds)
        limit = ENOUGH_SECONDS if len(rounds) >= ENOUGH_ROUNDS else MOST_SECONDS
        if time.perf_counter() - start > limit:
            return statistics.median(rounds)


def _once(work: Work, scope: Scope) -> float:
    with Scope("call", scope) as call:
        return _time_calls(work, call.arguments(work), 1)


def _compare(reference: Reference, scope: Scope, is_brief: bool) -> Comparison:
    measure = _once if is_brief else _median_seconds
    try:
        if reference.times_itself:
            seconds = sum(step(*scope.arguments(step)) for step in reference.steps)
        else:
            seconds = sum(measure(step, scope) for step in reference.steps)
    except MissingPeerError as error:
        return Comparison(f"{reference.name}, which is missing: {error}", None)
    return Comparison(reference.name, seconds)


def _files_in(folder: Path | None) -> list[bytes]:
    paths = sorted(folder.rglob("*")) if folder else []
    return [path.read_bytes() for path in paths if path.is_file()]


def time_case(case: Case, run: Scope, is_brief: bool = False) -> Timing:
    """A first call warms up, and gives the references its `result` and the files `written`.

    With `is_brief`, that is the only call, and each reference runs once.
    """
    with Scope("case", run) as scope:
        with Scope("call", scope) as call:
            arguments = call.arguments(case.work)
            start = cpu_seconds()
            scope.values["result"] = case.work(*arguments)
            seconds = cpu_seconds() - start
            scope.values["written"] = _files_in(call.values.get("out"))
        if not is_brief:
            seconds = _median_seconds(case.work, scope)
        references = [_compare(each, scope, is_brief) for each in case.references]
    return Timing(case.name, run.get("size"), seconds, references)
