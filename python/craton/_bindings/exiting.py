"""What becomes of a world that is never closed.

It is saved unless the code that held it failed, since the edit may then be half done:

- If the script exits while it is open, it is saved only if the exit status is 0.
- If a multiprocessing worker ends while it is open, it is saved only if the task succeeded.
- If it is garbage collected, it is saved, unless the last reference to it was the traceback of an
  exception. That is so when the exception ended the function or the thread that held it.
"""

import ctypes
import dis
import sys
import threading
import warnings
import weakref
from types import FrameType

from craton._bindings.handle import Handle
from craton._bindings.library import NATIVE_FOLDER, address_of, ffi, lib
from craton.errors import CratonError

_open_handles: weakref.WeakSet[Handle] = weakref.WeakSet()
_left_by_script: list[Handle] = []  # kept alive until the exit status is known


def is_normal_end(exception: BaseException | None) -> bool:
    """Whether a block that this exception leaves has done all that it meant to."""
    if isinstance(exception, SystemExit):
        return exception.code is None or exception.code == 0
    return exception is None or isinstance(exception, GeneratorExit)


def close_when_abandoned(world: object, handle: Handle) -> None:
    """Apply the rules above to a world's handle."""
    _open_handles.add(handle)
    weakref.finalize(world, _on_collection, handle).atexit = False

    # multiprocessing ends a worker without Python's exit handlers, but runs those of its own.
    multiprocessing = sys.modules.get("multiprocessing")
    if multiprocessing is not None and multiprocessing.parent_process() is not None:
        finalize = sys.modules["multiprocessing.util"].Finalize
        handle.on_close = finalize(None, _on_worker_exit, (handle,), exitpriority=0).cancel


def _on_collection(handle: Handle) -> None:
    if not handle.is_usable:
        return
    # Frame 1 is weakref.finalize. Its caller, if any, dropped the last reference to the world.
    caller = sys._getframe(1).f_back
    if caller is None and _is_main_thread_of_script():
        _left_by_script.append(handle)  # Python is freeing the traceback of a SystemExit
    elif caller is not None and _is_freeing_exception(caller):
        had_folder = handle.can_save()
        handle.close(save=False)
        if had_folder:
            message = "an exception left a world unclosed, so its unsaved edits were dropped"
            warnings.warn(message, stacklevel=3)
    else:
        _close(handle, save=True)


def _on_worker_exit(handle: Handle) -> None:
    _close(handle, save=is_normal_end(sys.exc_info()[1]))


def close_open_worlds() -> None:
    for handle in list(_open_handles):
        if not handle.is_usable:
            continue
        if handle.can_save() and not _script_has_crashed():
            _close_after_python(handle)
        else:
            handle.close(save=False)


def _is_interactive() -> bool:
    return hasattr(sys, "ps1") or bool(sys.flags.inspect)


def _is_main_thread_of_script() -> bool:
    return threading.current_thread() is threading.main_thread() and not _is_interactive()


def _is_freeing_exception(frame: FrameType) -> bool:
    """Whether the frame is at the end of an ``except`` clause.

    ``sys.exc_info`` is already empty by then, so only the current instruction can tell. It is
    POP_EXCEPT, or with ``except ... as name`` the ``name = None`` that follows it.
    """
    executed = [
        instruction
        for instruction in dis.get_instructions(frame.f_code)
        if instruction.offset <= frame.f_lasti and instruction.opname != "EXTENDED_ARG"
    ]
    names = [instruction.opname for instruction in executed[-3:]]
    if names[-1:] == ["POP_EXCEPT"]:
        return True
    return names[:2] == ["POP_EXCEPT", "LOAD_CONST"] and names[-1].startswith("STORE_")


def _script_has_crashed() -> bool:
    """Whether an uncaught exception is ending the process.

    After Ctrl-C, Python then ends by a signal, and C's exit handlers do not run.
    """
    # Prompts and test runners set this too. A runner's does not reach the bottom of the stack.
    traceback = getattr(sys, "last_traceback", None)
    if traceback is None or _is_interactive():
        return False
    frame = traceback.tb_frame
    return frame.f_back is None and frame.f_globals.get("__name__") in ("__main__", "runpy")


def _close(handle: Handle, save: bool) -> None:
    """There is no caller to raise to, so a failed save becomes a warning and the exit status."""
    handle.progress = False
    try:
        handle.close(save)
    except (CratonError, MemoryError) as error:
        handle.close(save=False)
        _report_failed_save(str(error))


def _close_after_python(handle: Handle) -> None:
    """Hand the world to exit_hook.c, which is told the exit status."""
    hook = ctypes.CDLL(str(NATIVE_FOLDER / "exit_hook.so")).close_world_at_exit
    hook.restype = ctypes.c_bool
    handle.call(lib.cr_world_set_progress, ffi.NULL)
    addresses = map(address_of, handle.release())
    if not hook(*map(ctypes.c_void_p, addresses)):
        _report_failed_save("out of memory")


def _report_failed_save(cause: str) -> None:
    # Python's exit handlers cannot set the status, so register _exit(1) with C's.
    libc = ctypes.CDLL(None)
    libc["__cxa_atexit"](libc["_exit"], ctypes.c_void_p(1), None)
    warnings.warn(f"an unclosed world could not be saved: {cause}", stacklevel=1)
