"""The tables in data/conversion."""

from functools import cache
from typing import Any

from craton._base.extras import need
from craton._bindings.library import NATIVE_FOLDER


def parse_yaml(text: bytes) -> Any:
    yaml = need("yaml", "packs")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def table(name: str) -> Any:
    """It is shared, so leave it as it is."""
    return parse_yaml((NATIVE_FOLDER / "assets/data/conversion" / f"{name}.yml").read_bytes())


def match(pattern: str, name: str) -> str | None:
    """What the pattern's ``*`` stands for, or "" if it has none. None if the name differs."""
    head, star, tail = pattern.partition("*")
    if not star:
        return "" if pattern == name else None
    fits = name.startswith(head) and name.endswith(tail) and len(name) > len(head + tail)
    return name[len(head) : len(name) - len(tail)] if fits else None
