"""Writing files safely: each appears whole or not at all, and replaces only its own kind."""

import errno
import fcntl
import os
import re
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from craton.errors import RefusedError, StorageError

PathLike = str | os.PathLike[str]

_CANNOT_SYNC = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP)
_SCRATCH_PREFIX = "craton-converting-"
_SCRATCH_NAME = re.compile(r"(craton-|\.)converting-[a-z0-9_]{8}")  # 0.1.0 made hidden ones
_SECONDS_PER_DAY = 24 * 60 * 60


def expanded(path: PathLike) -> str:
    """With a leading ~ as the home folder. Every path that a user gives goes through this."""
    return os.path.expanduser(os.fsdecode(path))


def sync(file_or_folder: Path) -> None:
    descriptor = os.open(file_or_folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        # Some file systems, such as SMB, cannot sync a folder.
        if error.errno not in _CANNOT_SYNC or not file_or_folder.is_dir():
            raise
    finally:
        os.close(descriptor)


def _is_abandoned(scratch: Path) -> bool:
    """Its lock ends with the process that made it. One with no lock is judged by its age."""
    try:
        with (scratch / "lock").open("r+b") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
    except FileNotFoundError:
        return time.time() - scratch.stat().st_mtime > _SECONDS_PER_DAY


def remove_abandoned(parent: Path) -> None:
    """Remove the scratch folders that killed processes left there, the engine's included."""
    for scratch in parent.glob("*converting-*"):
        with suppress(OSError):  # it is in use, or is someone else's
            if _SCRATCH_NAME.fullmatch(scratch.name) and _is_abandoned(scratch):
                shutil.rmtree(scratch)


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """A folder that is removed afterwards.

    If the process is killed, it stays in plain sight until the next one is made beside it.
    """
    remove_abandoned(parent)
    scratch = Path(tempfile.mkdtemp(prefix=_SCRATCH_PREFIX, dir=parent))
    try:
        with (scratch / "new-lock").open("xb") as lock:
            with suppress(OSError):  # the file system may have no locks
                fcntl.flock(lock, fcntl.LOCK_EX)
                (scratch / "new-lock").rename(scratch / "lock")
            (scratch / "work").mkdir()
            yield scratch / "work"
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def replace_file(path: PathLike, data: bytes) -> None:
    target = Path(os.path.realpath(expanded(path)))
    temporary = target.parent / f".craton-{os.urandom(8).hex()}"
    try:
        with temporary.open("xb") as file:
            try:
                if target.is_file():
                    shutil.copymode(target, temporary)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
                temporary.replace(target)
            finally:
                temporary.unlink(missing_ok=True)
        sync(target.parent)
    except OSError as error:
        raise StorageError(f"{os.fspath(path)}: cannot write it: {error.strerror}") from error


def read_start(path: PathLike, size: int, kind: str) -> bytes:
    """The first bytes of a file that is about to be replaced. Empty if there is no such file."""
    target, name = Path(expanded(path)), os.fspath(path)
    try:
        if not target.exists():
            return b""
        if not target.is_file():
            raise RefusedError(f"{name}: it is a folder or a device, not {kind}")
        with target.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise StorageError(f"{name}: cannot look into it: {error.strerror}") from error


def other_kind_error(path: PathLike, kind: str) -> RefusedError:
    name = os.fspath(path)
    return RefusedError(f"{name}: it exists and is not {kind}; remove it, or give another name")


def refuse_if_other_kind(path: PathLike, signature: bytes, kind: str) -> None:
    """Passes a path that is free, an empty file, and a file that starts with the signature."""
    if read_start(path, len(signature), kind) not in (b"", signature):
        raise other_kind_error(path, kind)
