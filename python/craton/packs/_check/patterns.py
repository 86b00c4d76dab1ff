"""The regular expressions with which packs and atlases filter files."""

import re
import warnings
from dataclasses import dataclass

_LENGTH_LIMIT, _REPEAT_LIMIT, _CHOICE_LIMIT = 1000, 2, 4
_NOTHING = re.compile("(?!)")
FILTER_LIMIT = 256


def _compile(pattern: str) -> re.Pattern[str]:
    """One that could take very long to match, or that only Java reads, matches nothing."""
    pattern = re.sub(r"^\.\*(?![?+])|(?<!\\)\.\*$", "", pattern)  # a search implies these
    repeats = len(re.findall(r"[*+{]", pattern))
    choices = len(re.findall(r"[(?]", pattern))
    is_slow = repeats > _REPEAT_LIMIT or choices > _CHOICE_LIMIT or re.search(r"\)[*+{]", pattern)
    if is_slow or len(pattern) > _LENGTH_LIMIT:
        return _NOTHING
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error")  # of Java's nested sets, which mean something else here
            return re.compile(pattern)
    except (re.error, OverflowError, Warning):
        return _NOTHING


@dataclass(frozen=True)
class Filter:
    namespace: re.Pattern[str]
    path: re.Pattern[str]

    def matches(self, namespace: str, path: str) -> bool:
        is_short = len(namespace) + len(path) <= _LENGTH_LIMIT
        return bool(is_short and self.namespace.search(namespace) and self.path.search(path))


def read_filter(entry: object) -> Filter:
    """A pattern that is absent matches everything, and a malformed filter nothing."""
    if not isinstance(entry, dict):
        return Filter(_NOTHING, _NOTHING)
    patterns = (entry.get(key, "") for key in ("namespace", "path"))
    return Filter(*(_compile(each) if isinstance(each, str) else _NOTHING for each in patterns))
