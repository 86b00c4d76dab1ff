"""Reads files in batches. One with a fault is read again alone, for the engine to explain it."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NoReturn

from craton.errors import CratonError, StorageError
from craton.packs._check.checker import Checker, Place
from craton.packs._check.engine import rule_of
from craton.packs._check.pack import Pack, PackFile
from craton.packs._check.versions import ALL, Versions
from craton.packs._parsing import Size
from craton.packs._report import as_finding
from craton.packs._source import File, Json, Source

_BATCH_SIZE = 256
_JSON_SIZE_LIMIT = 4 * 1024 * 1024
_STRING_OR_COMMENT = re.compile(r'("(?:[^"\\]|\\.)*"?)|//[^\r\n]*|/\*.*?(?:\*/|\Z)', re.DOTALL)


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)


# Minecraft takes tabs and line breaks inside strings, as strict=False does.
_DECODER = json.JSONDecoder(strict=False, parse_constant=_refuse_constant)


def _batches(files: list[PackFile]) -> list[list[PackFile]]:
    return [files[start : start + _BATCH_SIZE] for start in range(0, len(files), _BATCH_SIZE)]


def _read_alone(checker: Checker, pack: Pack, file: PackFile, read: Callable[[File], Any]) -> Any:
    """None, once reported, if the file has an error."""
    try:
        return read(pack.source.describe(file.index))
    except CratonError as error:
        finding = as_finding(error, f"{pack.source.place}/{file.path}")
        rule = rule_of(finding, "unreadable")
        checker.report(rule, file, finding.message, line=finding.line)
        return None


def read_starts(
    checker: Checker, pack: Pack, files: list[PackFile], length: int
) -> Iterator[tuple[PackFile, bytes]]:
    """The first bytes of each file that can be read."""
    for batch in _batches(files):
        starts = pack.source.read_many([file.index for file in batch], length)
        for file, start in zip(batch, starts, strict=True):
            file.is_read = True
            data = _read_alone(checker, pack, file, pack.source.read) if start is None else start
            if data is not None:
                yield file, data[:length]
        checker.advance(len(batch))


def _report_nonstandard(checker: Checker, file: PackFile, text: str) -> None:
    """For a file that the engine reads, though it may not be standard JSON."""
    if "/lang/" in file.key:  # Minecraft allows comments in these
        text = _STRING_OR_COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
    try:
        _DECODER.raw_decode(text, len(text) - len(text.lstrip()))  # the engine reports extra text
        return
    except json.JSONDecodeError as error:
        is_comment = text.startswith(("//", "/*"), error.pos)
        is_comma = re.match(r",?\s*[]}]", text[error.pos :])
        what = (
            "a comment"
            if is_comment
            else "a trailing comma"
            if is_comma
            else "what is written here"
        )
        line: int | None = error.lineno
    except ValueError:
        what, line = "one of its numbers", None
    message = f"JSON does not allow {what}; Craton reads the file, but Minecraft may refuse it"
    checker.report("nonstandard-json", file, message, line=line)


def _parse(checker: Checker, pack: Pack, file: PackFile, data: bytes) -> Json | None:
    data = data.removeprefix(BOM_UTF8) if len(data) <= _JSON_SIZE_LIMIT else b""
    try:
        value = _DECODER.decode(data.decode())
        if isinstance(value, dict):
            return value
    except (ValueError, RecursionError):
        pass  # the engine's reader explains it
    lenient: Json | None = _read_alone(checker, pack, file, pack.source.read_json)
    if lenient is not None:
        _report_nonstandard(checker, file, data.decode(errors="replace"))
    return lenient


def read_documents(
    checker: Checker, pack: Pack, files: list[PackFile], versions: Versions = ALL
) -> Iterator[tuple[Place, Json]]:
    """Each JSON file that is an object, and that one of these versions reads."""
    for file, data in read_starts(checker, pack, files, _JSON_SIZE_LIMIT + 1):
        value = _parse(checker, pack, file, data)
        if value is not None and file.versions & versions:
            yield Place(checker, file, file.versions & versions), value


class Pictures:
    """Decodes PNGs in the background, while the other files are checked.

    A ``Source`` serves one thread at a time, so this has its own.
    """

    def __init__(self, checker: Checker, files: list[PackFile]) -> None:
        self._checker = checker
        self._files = files
        self._executor = ThreadPoolExecutor(1)
        self._source = self._executor.submit(self._open)
        self._results = [self._executor.submit(self._verify, batch) for batch in _batches(files)]

    def __enter__(self) -> "Pictures":
        return self

    def __exit__(self, *exception: object) -> None:
        self._executor.shutdown(cancel_futures=True)
        if not self._source.cancelled() and not self._source.exception():
            self._source.result().__exit__()

    def _open(self) -> Source:
        pack = self._checker.pack
        source = Source(pack.source.path)
        if source.listing() != pack.listing:
            raise StorageError(f"{pack.source.path}: its files changed while it was being checked")
        return source

    def _verify(self, batch: list[PackFile]) -> list[Size]:
        return self._source.result().verify_images([file.index for file in batch])

    def sizes(self) -> dict[PackFile, Size]:
        """The width and height of each that can be decoded. The others are reported."""
        checker, pack, sizes = self._checker, self._checker.pack, {}
        for batch, result in zip(_batches(self._files), self._results, strict=True):
            for file, size in zip(batch, result.result(), strict=True):
                if size[0]:
                    sizes[file] = size
                    continue
                pixels = _read_alone(checker, pack, file, pack.source.read_image)
                if pixels is not None:
                    sizes[file] = pixels.shape[1], pixels.shape[0]
            checker.advance(len(batch))
        return sizes
