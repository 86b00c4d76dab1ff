"""A long call's progress: shown to the user, and the place where Ctrl-C takes effect."""

import sys
import time
from collections.abc import Callable
from typing import Any

from craton._core import ffi

Progress = Callable[[int, int], None]
"""Is told how much is done, and of how much. The total is 0 where it is not known."""

_WIDTH = 30
_REDRAW_SECONDS = 0.1


def _is_watched() -> bool:
    in_notebook = type(sys.stderr).__module__.startswith("ipykernel")
    return in_notebook or (sys.stderr is not None and sys.stderr.isatty())


class Bar:
    """One line on a terminal or in a notebook, once the work has gone on for a while."""

    def __init__(self, unit: str = "", patience_seconds: float = 1.0) -> None:
        self._unit = unit
        self._due = time.monotonic() + patience_seconds
        self._length = 0

    def __call__(self, done: int, total: int) -> None:
        if done == total:
            self.clear()
        elif time.monotonic() >= self._due and _is_watched():
            self._due = time.monotonic() + _REDRAW_SECONDS
            bar = "#" * (_WIDTH * done // max(total, 1))
            amount = f"[{bar:{_WIDTH}}] {done:,} of {total:,}" if total else f"{done:,}"
            self._draw(f"{amount} {self._unit}".rstrip())

    def clear(self) -> None:
        if self._length:
            self._draw("")
            print(end="\r", file=sys.stderr, flush=True)

    def _draw(self, line: str) -> None:
        print(f"\r{line:{self._length}}", end="", file=sys.stderr, flush=True)
        self._length = len(line)


def check_listener(progress: object) -> None:
    if not isinstance(progress, bool) and not callable(progress):
        raise TypeError(f"progress must be True, False or a function, not {progress!r}")


def listener_for(progress: bool | Progress, unit: str = "") -> Progress:
    check_listener(progress)
    if isinstance(progress, bool):
        return Bar(unit) if progress else lambda done, total: None
    return progress


class Reporter:
    """A world's cr_progress. Python runs its signal handlers within it, and whatever is raised
    there stops the call, and is raised again once the engine has returned."""

    def __init__(self) -> None:
        self.progress: bool | Progress = True
        self._listener: Progress | None = None
        self._raised: BaseException | None = None
        self._callback = ffi.callback(
            "bool(void *, int32_t, int32_t)", self._report, error=False, onerror=self._keep
        )
        self.pointer = ffi.new("cr_progress *", {"report": self._callback})

    def end_call(self) -> None:
        listener, raised = self._listener, self._raised
        self._listener = self._raised = None
        if isinstance(listener, Bar):
            listener.clear()
        if raised is not None:
            raise raised from None

    def _report(self, _context: Any, done: int, total: int) -> bool:
        if self._listener is None:
            self._listener = listener_for(self.progress)
        self._listener(done, total)
        return True

    def _keep(self, _kind: Any, exception: BaseException, _traceback: Any) -> None:
        self._raised = exception
