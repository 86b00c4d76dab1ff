"""A picture or a model replaces only a file of its own kind."""

import os
from pathlib import Path

from craton._arguments import PathLike, expanded
from craton.errors import RefusedError, StorageError


def refuse_if_other_kind(path: PathLike, signature: bytes, kind: str) -> None:
    """Passes a path that is free, an empty file, and a file that starts with the signature."""
    target, name = Path(expanded(path)), os.fspath(path)
    try:
        if not target.exists():
            return
        if not target.is_file():
            raise RefusedError(f"{name}: it is a folder or a device, not {kind}")
        with target.open("rb") as file:
            start = file.read(len(signature))
    except OSError as error:
        raise StorageError(f"{name}: cannot look into it: {error.strerror}") from error
    if start not in (b"", signature):
        raise RefusedError(f"{name}: it exists and is not {kind}; remove it, or give another name")
