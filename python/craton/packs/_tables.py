"""The tables in data/conversion."""

from functools import cache
from typing import Any

import yaml

from craton._bindings.library import NATIVE_FOLDER


def parse_yaml(text: bytes) -> Any:
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def data_file(name: str) -> Any:
    """The result is cached, so do not modify it."""
    return parse_yaml((NATIVE_FOLDER / "assets/data" / f"{name}.yml").read_bytes())


def table(name: str) -> Any:
    return data_file(f"conversion/{name}")


def match(pattern: str, name: str) -> str | None:
    """The text that the pattern's ``*`` matches, or "" if it has none. None for no match."""
    head, star, tail = pattern.partition("*")
    if not star:
        return "" if pattern == name else None
    fits = name.startswith(head) and name.endswith(tail) and len(name) > len(head + tail)
    return name[len(head) : len(name) - len(tail)] if fits else None
