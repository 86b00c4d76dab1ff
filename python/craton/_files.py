"""Files that appear whole or not at all."""

import os
import secrets
from pathlib import Path

from craton._arguments import PathLike
from craton.errors import StorageError


def sync_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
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
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)
        sync_folder(target.parent)
    except OSError as error:
        raise StorageError(f"{os.fspath(path)}: cannot write it: {error.strerror}") from error
