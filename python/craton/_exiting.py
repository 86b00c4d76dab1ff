"""How a block or the process ends, which decides whether a world is saved."""

import ctypes
import sys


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


def fail_at_exit() -> None:
    """Have the process end with status 1, once Python has shut down in its usual way.

    Python's own exit handlers cannot set the status, so this registers ``_exit(1)`` with C's.
    """
    libc = ctypes.CDLL(None)
    libc["__cxa_atexit"](libc["_exit"], ctypes.c_void_p(1), None)
