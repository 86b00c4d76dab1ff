"""Reads the YAML recipes and the pixel grids."""

import re
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path
from string import Template
from typing import Any, TypeVar

import yaml

PACK_SOURCES = Path(__file__).resolve().parents[2] / "assets" / "pack"

Table = dict[str, Any]
Grid = list[str]
"""Rows of pixels from the top, one character each."""

_Value = TypeVar("_Value")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class PackError(Exception):
    """A fault in the pack's sources or in the path to write."""


def read_table(folder: Path) -> Table:
    """Reads a folder's YAML files, leaving out the keys that only hold anchors."""
    lists: Table = {}
    for file in sorted((PACK_SOURCES / "lists").glob("*.yml")):
        lists |= _read_yaml(file)
    return _without_duplicates(
        entry
        for file in sorted(folder.glob("*.yml"))
        for name, value in _read_yaml(file).items()
        if not name.startswith(".")
        for entry in _repeated(name, value, lists)
    )


def substitute(value: Any, words: dict[str, str]) -> Any:
    """Replaces each `$word` or `${word}` that `words` has, in keys and values at any depth."""
    if isinstance(value, str):
        return Template(value).safe_substitute(words) if "$" in value else value
    if isinstance(value, list):
        return [substitute(item, words) for item in value]
    if isinstance(value, dict):
        return {substitute(key, words): substitute(item, words) for key, item in value.items()}
    return value


def read_grids(folder: Path) -> dict[str, Grid]:
    """Reads every grid in a folder's text files."""
    return _without_duplicates(
        entry for file in sorted(folder.glob("*.txt")) for entry in _grids_in(file)
    )


def look_up(table: dict[str, _Value], name: str, kind: str) -> _Value:
    if name not in table:
        raise PackError(f"no {kind} is named {name!r}")
    return table[name]


def _read_yaml(file: Path) -> Any:
    try:
        with file.open(encoding="utf-8") as stream:
            return yaml.load(stream, _LOADER) or {}
    except yaml.YAMLError as error:
        raise PackError(f"{file}: {error}") from error


def _repeated(name: str, value: Any, lists: Table) -> Iterator[tuple[str, Any]]:
    """The entry once for each combination of words from the lists that its name mentions."""
    mentioned = re.findall(r"\$\{(\w+)\}", name)
    for picks in product(*(look_up(lists, key, "list") for key in mentioned)):
        words = dict(zip(mentioned, map(str, picks), strict=True))
        yield substitute(name, words), substitute(value, words)


def _grids_in(file: Path) -> Iterator[tuple[str, Grid]]:
    """A paragraph is a line of names with their grids side by side beneath it."""
    for paragraph in file.read_text(encoding="utf-8").split("\n\n"):
        lines = [line.split() for line in paragraph.splitlines() if not line.startswith("#")]
        if not lines:
            continue
        if any(len(line) != len(lines[0]) for line in lines):
            raise PackError(f"{file.name}: the grids beside {lines[0][0]!r} differ in height")
        for name, *rows in zip(*lines, strict=True):
            if len({len(row) for row in rows}) != 1:
                raise PackError(f"{file.name}: the rows of {name!r} differ in width")
            yield name, rows


def _without_duplicates(entries: Iterable[tuple[str, _Value]]) -> dict[str, _Value]:
    table: dict[str, _Value] = {}
    for name, value in entries:
        if name in table:
            raise PackError(f"{name!r} is defined twice")
        table[name] = value
    return table
