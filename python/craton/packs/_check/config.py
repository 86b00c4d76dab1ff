"""Which rules are ignored, by option and by configuration file."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path

import yaml

from craton._base.files import PathLike, expanded
from craton.packs._check.pack import Pack
from craton.packs._check.rules import RULES

FILE_NAME = "craton-pack.yml"
_SIZE_LIMIT = 64 * 1024


@dataclass
class Config:
    ignored: set[str] = field(default_factory=set)
    ignored_by_pattern: dict[str, set[str]] = field(default_factory=dict)

    def ignores(self, rule: str, path: str) -> bool:
        """The path is from the pack's top folder."""
        return rule in self.ignored or any(
            rule in rules and fnmatchcase(path, pattern)
            for pattern, rules in self.ignored_by_pattern.items()
        )


def parse_rules(names: Iterable[str]) -> set[str]:
    if isinstance(names, str):
        raise TypeError("ignore must be a list of rules")
    rules = list(names)
    for name in rules:
        if name not in RULES:
            similar = get_close_matches(str(name), RULES, 1)
            advice = f"; did you mean {similar[0]!r}?" if similar else ""
            raise ValueError(f"there is no rule {name!r}{advice}")
    return set(rules)


def _read_rules(value: object, key: str) -> set[str]:
    if value == "all":
        return set(RULES)
    if not isinstance(value, list) or not all(isinstance(name, str) for name in value):
        raise ValueError(f"{key!r} must be a list of rules, or all")
    return parse_rules(value)


def _parse(data: bytes) -> Config:
    if len(data) > _SIZE_LIMIT:
        raise ValueError(f"it is larger than the limit of {_SIZE_LIMIT} bytes")
    settings = yaml.safe_load(data) or {}  # the loader in C has no limit on nesting
    if not isinstance(settings, dict) or settings.keys() - {"ignore", "ignore-in"}:
        raise ValueError("it must be a mapping, whose keys can be 'ignore' and 'ignore-in'")
    patterns = settings.get("ignore-in") or {}
    if not isinstance(patterns, dict):
        raise ValueError("'ignore-in' must map patterns of paths to lists of rules")
    return Config(
        _read_rules(settings.get("ignore") or [], "ignore"),
        {str(pattern): _read_rules(rules, str(pattern)) for pattern, rules in patterns.items()},
    )


def _parse_file(name: object, data: bytes) -> Config:
    try:
        return _parse(data)
    except (ValueError, RecursionError, yaml.YAMLError) as error:
        raise ValueError(f"{name}: {' '.join(str(error).split())}") from None


def read_config(named: PathLike | None, pack: Pack) -> Config:
    """From the file that is named, or else the pack's own, or else the working folder's."""
    if named is None and (own := pack.get(FILE_NAME)):
        return _parse_file(pack.source.path / own.path, pack.read(own))
    path = Path(FILE_NAME if named is None else expanded(named))
    if named is None and not path.is_file():
        return Config()
    try:
        with path.open("rb") as file:
            return _parse_file(path, file.read(_SIZE_LIMIT + 1))
    except OSError as error:
        raise ValueError(f"{path}: {error.strerror}") from None
