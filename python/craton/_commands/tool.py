"""What ``craton-world`` and ``craton-pack`` share: their arguments, output and exit status."""

import argparse
import json
import os
import sys
import warnings
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NoReturn

import craton
from craton._base.printable import printable, printable_lines

Report = dict[str, Any]
AddOption = Callable[..., object]

FAULT, USAGE, INTERRUPTED = 1, 2, 130
_JSON_HELP = "print the report as JSON"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _print(text: str) -> None:
    encoding = sys.stdout.encoding or "utf-8"
    try:
        print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
    except BrokenPipeError:  # `head` has seen enough, and Python must not flush again at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Escape the message: it quotes arguments, which may come from the names of files."""
        super().error(printable(message))


class Tool:
    """A program with commands, each of which gives a report. Subclasses implement ``run``."""

    def __init__(self, name: str, description: str) -> None:
        self._parser = _Parser(prog=name, description=description)
        self._parser.add_argument(
            "--version", action="version", version=f"{name} {craton.__version__}"
        )
        self._parser.add_argument("--json", action="store_true", help=_JSON_HELP)
        self._commands = self._parser.add_subparsers(dest="command", required=True)
        self._formatters: dict[str, Callable[[Report], str]] = {}

    def command(self, name: str, summary: str, **paths: str) -> AddOption:
        """Add a command. Options that are not given are omitted, so Python's defaults apply."""
        parser = self._commands.add_parser(
            name, help=summary, description=summary, argument_default=argparse.SUPPRESS
        )
        for path, meaning in paths.items():
            parser.add_argument(path, metavar=path.upper(), help=meaning)
        parser.add_argument("--json", action="store_true", help=_JSON_HELP)
        return parser.add_argument

    def offer_formats(self, add: AddOption, **formatters: Callable[[Report], str]) -> None:
        """Give a command a ``--format`` option: text, JSON, or one of these."""
        self._formatters |= formatters
        choices = ["text", "json", *formatters]
        add("--format", dest="output_format", choices=choices, help="how to print the report")

    def run(self, name: str, options: dict[str, Any]) -> tuple[Report, Iterable[str], bool]:
        """Return the report, its lines of text, and whether the command succeeded."""
        raise NotImplementedError

    def explain(self, name: str, options: dict[str, Any], error: Exception) -> tuple[Report, str]:
        """The report and the message of a command that could not go on."""
        return {"ok": False, "error": str(error)}, str(error)

    def main(self, arguments: Sequence[str] | None) -> int:
        options = vars(self._parser.parse_args(arguments))
        name, as_json = options.pop("command"), options.pop("json")
        form = options.pop("output_format", "json" if as_json else "text")
        if as_json and form != "json":
            self._parser.error(f"--json conflicts with --format {form}")
        try:
            with warnings.catch_warnings():
                warnings.showwarning = self._complain
                report, lines, is_well = self.run(name, options)
        except (
            craton.CratonError,
            ImportError,
            MemoryError,
            OSError,
            ValueError,
            IndexError,
        ) as error:
            report, message = self.explain(name, options, error)
            self._complain(message)
            if form != "text":
                _print(self._formatters.get(form, json.dumps)(report))
            return USAGE if isinstance(error, ValueError | IndexError) else FAULT
        except KeyboardInterrupt:
            self._complain("stopped")
            return INTERRUPTED
        if form == "text":
            _print("\n".join(map(printable, lines)))
        else:
            _print(self._formatters.get(form, partial(json.dumps, indent=2))(report))
        return 0 if is_well else FAULT

    def _complain(self, message: object, *_details: object, **_more: object) -> None:
        start = "\r\x1b[K" if sys.stderr.isatty() else ""
        for line in printable_lines(str(message)).splitlines():
            print(f"{start}{self._parser.prog}: {line}", file=sys.stderr)
