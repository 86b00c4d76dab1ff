"""Names from files, made safe to show."""

import re

# Control characters, which a terminal obeys; and those that break a line or reorder its text.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    r"""One line, with each such character spelt as in Python's strings.

    >>> print(printable("Caf\xe9\x1b[2J\n"))
    Café\x1b[2J\n
    """
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def printable_lines(text: str) -> str:
    """The same for a message of several lines."""
    return "\n".join(map(printable, text.split("\n")))
