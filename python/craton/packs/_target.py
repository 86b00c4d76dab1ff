"""Writing a result so that it appears whole or not at all."""

import os
import secrets
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from craton._base.files import scratch_folder, sync
from craton.errors import RefusedError, StorageError
from craton.packs._replaceable import why_not_replaceable

ZIP_SUFFIXES = (".zip", ".mcpack")

_EARLIEST_DATE = (1980, 1, 1, 0, 0, 0)
_PLAIN_FILE = 0o100644 << 16


def _refuse_if_taken(target: Path, force: bool) -> None:
    if target.exists() and not (target.is_dir() or target.is_file()):
        raise RefusedError(f"{target}: it is neither a file nor a folder")
    try:
        if not os.path.lexists(target) or (target.is_dir() and not any(target.iterdir())):
            return
        objection = why_not_replaceable(target)
    except OSError as error:
        raise StorageError(f"{target}: cannot look into it: {error.strerror}") from error
    inside = f"to write into it, name {target / 'NAME.zip'}"
    if objection:
        advice = inside if target.is_dir() else "give another name"
        raise RefusedError(f"{target}: {objection}; {advice}")
    if target.is_dir() and not force:
        raise RefusedError(f"{target}: it exists, and --force deletes all in it; {inside}")
    if not force:
        raise RefusedError(f"{target}: it exists already; --force replaces it")


def refuse_if_unsafe(target: Path, source: Path, force: bool) -> None:
    """Even ``force`` never removes the source, the working folder or the home folder."""
    real, real_source = Path(os.path.realpath(target)), Path(os.path.realpath(source))
    if real_source.is_relative_to(real) or real.is_relative_to(real_source):
        raise RefusedError(f"{target}: the target must lie apart from {source}, which is read")
    needed = (os.getcwd(), os.path.expanduser("~"))
    if any(Path(os.path.realpath(folder)).is_relative_to(real) for folder in needed):
        raise RefusedError(f"{target}: it holds the working or the home folder; name a new one")
    _refuse_if_taken(target, force)


def _swap(new: Path, target: Path, scratch: Path) -> None:
    """One rename replaces a file with a file. With a folder, the old target moves aside first.

    It stays outside the scratch folder until the new one is in place, because the scratch folder is
    removed even after a failure.
    """
    if not os.path.lexists(target) or not (new.is_dir() or target.is_dir()):
        new.replace(target)
        return
    aside = target.with_name(f"craton-replaced-{secrets.token_hex(4)}")
    try:
        target.rename(aside)
        new.replace(target)
    except BaseException:
        if os.path.lexists(aside) and not os.path.lexists(target):
            aside.rename(target)
        raise
    aside.rename(scratch / "old")


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A temporary path to write to, which replaces the target if the block succeeds."""
    real = Path(os.path.realpath(target))
    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        with scratch_folder(real.parent) as scratch:
            new = scratch / "new"
            yield new
            if os.path.lexists(real):  # the new data must be durable before the old is deleted
                for path in (new, *(new.rglob("*") if new.is_dir() else ())):
                    sync(path)
            _swap(new, real, scratch)
            sync(real.parent)
    except OSError as error:
        raise StorageError(f"{target}: cannot write it: {error.strerror}") from error


def _write_zip(path: Path, files: dict[str, bytes]) -> None:
    with path.open("wb") as stream:
        with zipfile.ZipFile(stream, "w") as archive:
            for name, contents in files.items():
                entry = zipfile.ZipInfo(name, _EARLIEST_DATE)
                entry.external_attr = _PLAIN_FILE
                is_packed = name.endswith((".png", ".ogg"))
                archive.writestr(
                    entry, contents, zipfile.ZIP_STORED if is_packed else zipfile.ZIP_DEFLATED
                )
        stream.flush()
        os.fsync(stream.fileno())


def _write_folder(path: Path, files: dict[str, bytes]) -> None:
    for folder in {name.rpartition("/")[0] for name in files}:
        (path / folder).mkdir(parents=True, exist_ok=True)
    for name, contents in files.items():
        (path / name).write_bytes(contents)


def write_pack(target: Path, files: dict[str, bytes], force: bool) -> None:
    """A zip if the target's name says so, and otherwise a folder."""
    for name in files:
        if {"", ".", ".."} & set(name.split("/")):
            raise RefusedError(f"{target}: the name '{name}' would lead out of it")
    with replacing(target) as path:
        (_write_zip if target.suffix.lower() in ZIP_SUFFIXES else _write_folder)(path, files)
        _refuse_if_taken(target, force)  # another run may have got there first
