"""``check``'s report as SARIF 2.1.0, and as GitHub's workflow commands."""

import json
import os
from pathlib import Path
from urllib.parse import quote

import craton
from craton._base.printable import printable
from craton._commands.pack.common import describe_contents
from craton._commands.tool import Report, count
from craton.packs._check.rules import RULES, SEVERITIES
from craton.packs._check.versions import describe_versions

_SARIF_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
_GITHUB_COMMANDS = {"error": "error", "warning": "warning", "note": "notice"}


def full_message(report: Report, entry: Report) -> str:
    """It names the versions, unless it concerns all that were checked."""
    if entry["versions"] in ([], report["versions"]):
        return str(entry["message"])
    return f"{entry['message']} (in {describe_versions(entry['versions'])})"


def summarise(report: Report) -> str:
    faults = ", ".join(count(len(report[f"{noun}s"]), noun) for noun in ("error", "warning"))
    versions = (
        f" for Minecraft {describe_versions(report['versions'])}" if report["versions"] else ""
    )
    return f"{describe_contents(report)}: {faults}{versions}"


def _from_working_folder(file: str) -> Path:
    """Code hosts place a finding by its path in the repository, which is where they run tools."""
    path, folder = Path(os.path.abspath(file)), Path.cwd()
    return path.relative_to(folder) if path.is_relative_to(folder) else path


def _sarif_result(report: Report, entry: Report) -> Report:
    path = _from_working_folder(entry["file"])
    uri = path.as_uri() if path.is_absolute() else quote(os.fsencode(path))
    location: Report = {"artifactLocation": {"uri": uri}}
    if entry["line"]:
        location["region"] = {"startLine": entry["line"]}
    # In a SARIF message, square brackets make a link, and braces a placeholder.
    escapes = {"\\": "\\\\", "[": "\\[", "]": "\\]", "{": "{{", "}": "}}"}
    text = printable(full_message(report, entry)).translate(str.maketrans(escapes))
    return {
        "ruleId": entry["rule"],
        "ruleIndex": list(RULES).index(entry["rule"]),
        "level": RULES[entry["rule"]].severity,
        "message": {"text": text},
        "locations": [{"physicalLocation": location}],
        "properties": {"versions": entry["versions"]},
    }


def as_sarif(report: Report) -> str:
    rules = [
        {
            "id": name,
            "shortDescription": {"text": f"{rule.description}."},
            "defaultConfiguration": {"level": rule.severity},
        }
        for name, rule in RULES.items()
    ]
    entries = (entry for severity in SEVERITIES for entry in report[f"{severity}s"])
    run = {
        "tool": {"driver": {"name": "craton-pack", "version": craton.__version__, "rules": rules}},
        "invocations": [{"executionSuccessful": "error" not in report}],
        "results": [_sarif_result(report, entry) for entry in entries],
    }
    return json.dumps({"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2)


def _escape_data(text: str) -> str:
    """``printable`` leaves no line break that could start another command."""
    return printable(text).replace("%", "%25")


def _escape_property(text: str) -> str:
    return _escape_data(text).replace(":", "%3A").replace(",", "%2C")


def as_annotations(report: Report) -> str:
    lines = []
    for severity in SEVERITIES:  # errors first, since GitHub shows only so many
        for entry in report[f"{severity}s"]:
            file = _escape_property(str(_from_working_folder(entry["file"])))
            line = f",line={entry['line']}" if entry["line"] else ""
            command = f"{_GITHUB_COMMANDS[severity]} file={file}{line},title={entry['rule']}"
            lines.append(f"::{command}::{_escape_data(full_message(report, entry))}")
    return "\n".join([*lines, summarise(report)])
