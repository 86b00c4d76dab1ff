"""Files that appear whole or not at all."""

import os
import secrets
import shutil
from pathlib import Path

from craton._arguments import PathLike
from craton.errors import StorageError


def sync(file_or_folder: Path) -> None:
    descriptor = os.open(file_or_folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def replace_file(path: PathLike, data: bytes) -> None:
    target = Path(os.path.realpath(path))
    draft = target.parent / f".craton-{secrets.token_hex(8)}"
    try:
        with draft.open("xb") as file:
            try:
                if target.is_file():
                    shutil.copymode(target, draft)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)
        sync(target.parent)
    except OSError as error:
        raise StorageError(f"{os.fspath(path)}: cannot write it: {error.strerror}") from error
