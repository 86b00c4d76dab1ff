"""How a block or the process ends, which decides whether a world is saved."""

import ctypes
import sys
from collections.abc import Callable
from typing import cast


def is_normal_end(exception: BaseException | None) -> bool:
    """Whether a block that this exception leaves has done all that it meant to."""
    if isinstance(exception, SystemExit):
        return exception.code is None or exception.code == 0
    return exception is None or isinstance(exception, GeneratorExit)


def script_has_crashed() -> bool:
    """Whether the process is ending because of an exception that nothing caught."""
    if hasattr(sys, "ps1") or sys.flags.inspect:  # a prompt outlives its exceptions
        return False
    # Test runners set this too, but their tracebacks do not reach the bottom of the stack.
    traceback = getattr(sys, "last_traceback", None)
    if traceback is None:
        return False
    frame = traceback.tb_frame
    return frame.f_back is None and frame.f_globals.get("__name__") in ("__main__", "runpy")


def call_at_worker_exit(function: Callable[[bool], None]) -> Callable[[], object]:
    """multiprocessing ends a worker without Python's exit handlers, but runs those of its own.

    The function is told whether the worker's task ended normally. Returns what cancels the call.
    """
    multiprocessing = sys.modules.get("multiprocessing")
    if multiprocessing is None or multiprocessing.parent_process() is None:
        return lambda: None

    def call() -> None:
        function(is_normal_end(sys.exc_info()[1]))

    finalizer = sys.modules["multiprocessing.util"].Finalize(None, call, exitpriority=0)
    return cast(Callable[[], object], finalizer.cancel)


def fail_at_exit() -> None:
    """Have the process end with status 1, once Python has shut down in its usual way.

    Python's own exit handlers cannot set the status, so this registers ``_exit(1)`` with C's.
    """
    libc = ctypes.CDLL(None)
    libc["__cxa_atexit"](libc["_exit"], ctypes.c_void_p(1), None)
