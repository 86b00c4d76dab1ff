"""A long call's progress: shown to the user, and the place where Ctrl-C takes effect."""

import shutil
import sys
from collections.abc import Callable
from typing import Any

from craton._bindings.library import ffi

Progress = Callable[[int, int], None]
"""Is told how much is done, and of how much. The total is 0 where it is not known."""


def _is_watched() -> bool:
    in_notebook = type(sys.stderr).__module__.startswith("ipykernel")
    return in_notebook or (sys.stderr is not None and sys.stderr.isatty())


class Bar:
    """A tqdm bar as a progress function. It shows on a terminal or in a notebook, after a delay."""

    def __init__(self, unit: str = "", delay_seconds: float = 1.0) -> None:
        self._options = {"unit": f" {unit}" if unit else "", "delay": delay_seconds}
        self._bar: Any = None

    def __call__(self, done: int, total: int) -> None:
        if done == total:
            self.clear()
            return
        if self._bar is not None and (done < self._bar.n or total != (self._bar.total or 0)):
            self.clear()  # the call has begun another pass
        if self._bar is not None:
            self._bar.update(done - self._bar.n)
        elif _is_watched():
            self._bar = _start_bar(initial=done, total=total or None, **self._options)

    def clear(self) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None


def _start_bar(**options: Any) -> Any:
    from tqdm import tqdm  # only now, since importing it would slow every script's start

    # tqdm would draw nothing on a terminal that reports a size of zero, as a container's may.
    columns, rows = shutil.get_terminal_size()
    return tqdm(leave=False, miniters=1, ncols=columns - 1, nrows=rows, **options)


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
