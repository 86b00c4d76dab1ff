"""The regular expressions with which packs and atlases filter files."""

import re
import warnings
from typing import Any

_LENGTH_LIMIT, _REPEAT_LIMIT, _CHOICE_LIMIT = 1000, 2, 4
_NOTHING = re.compile("(?!)")
FILTER_LIMIT = 256
KEYS = ("namespace", "path")


def _compile(entry: Any, key: str) -> re.Pattern[str]:
    """A pattern that is malformed, could take very long, or only Java reads, matches nothing."""
    pattern = entry.get(key, "") if isinstance(entry, dict) else None
    if not isinstance(pattern, str):
        return _NOTHING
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


def syntax_error(pattern: str) -> str | None:
    """Why Java refuses a pattern. Only the faults that Python's dialect shares are found."""
    if re.match(r"[*+?]", pattern):
        return "it starts with a repeat; any text is .* here"
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            re.compile(pattern if len(pattern) <= _LENGTH_LIMIT else "")
    except re.error as error:
        is_unpaired = "unterminated" in error.msg or "unbalanced" in error.msg
        return error.msg if is_unpaired else None
    except (OverflowError, RecursionError):
        pass
    return None


class Filter:
    """It hides a file if any entry matches its namespace, and any entry matches its path.

    An entry that lacks one of the two patterns matches everything there.
    """

    def __init__(self, entries: list[Any]) -> None:
        self.entries = entries
        self._compiled = {key: [_compile(entry, key) for entry in entries] for key in KEYS}

    def is_understood(self) -> bool:
        return all(_NOTHING not in patterns for patterns in self._compiled.values())

    def matches(self, key: str, text: str) -> bool:
        return len(text) <= _LENGTH_LIMIT and any(each.search(text) for each in self._compiled[key])

    def hides(self, namespace: str, path: str) -> bool:
        return self.matches("namespace", namespace) and self.matches("path", path)

    def hides_file(self, path: str) -> bool:
        """The path is from the pack's top folder."""
        top, namespace, inner = [*path.split("/", 2), "", ""][:3]
        return top == "assets" and self.hides(namespace, inner)
