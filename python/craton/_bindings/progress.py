"""A long call's progress, as it is shown to the user."""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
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


@contextmanager
def reporting(progress: bool | Progress) -> Iterator[Any]:
    """A cr_progress callback for a call that has no world. An exception in it cancels the call."""
    listener = listener_for(progress)
    raised: list[BaseException] = []

    def report(_context: Any, done: int, total: int) -> bool:
        listener(done, total)
        return True

    try:
        yield ffi.callback(
            "bool(void *, int32_t, int32_t)",
            report,
            error=False,
            onerror=lambda _kind, error, _traceback: raised.append(error),
        )
    finally:
        if isinstance(listener, Bar):
            listener.clear()
        if raised:
            raise raised[0] from None
