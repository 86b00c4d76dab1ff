"""Checking a pack for one test."""

import tempfile
from pathlib import Path

from craton import packs
from craton.packs._metadata import Formats, Overlay, declare
from support.packs import write_pack


def pack_for(low, high=None, **overlays):
    """A valid pack.mcmeta for these formats. Each overlay is given its lowest and highest."""
    entries = [Overlay(name, Formats(*ends)) for name, ends in overlays.items()]
    metadata = declare({"pack": {"description": "Test"}}, Formats(low, high or low), entries)
    return {"pack.mcmeta": metadata}


def check_files(folder, files, name="pack", **options):
    return packs.check(write_pack(Path(tempfile.mkdtemp(dir=folder), name), files), **options)


def faults(folder, files, **options):
    """Each error's and warning's rule and file name, with its versions if they are not all."""
    report = check_files(folder, files, **options)
    found = []
    for entry in report["errors"] + report["warnings"]:
        versions = entry["versions"]
        words = [entry["rule"], Path(entry["file"]).name]
        if versions and versions != report["versions"]:
            words.append(f"{versions[0]}-{versions[-1]}")
        found.append(" ".join(words))
    return sorted(found)


def scramble(value, rng):
    """A copy in which a few values have another type."""
    if rng.random() < 0.08:
        return rng.choice(
            [None, True, -1, 1e999, 10**400, "", "#", "\ud800\0", [], [[]], {}, {"": 1}]
        )
    if isinstance(value, dict):
        return {key: scramble(item, rng) for key, item in value.items()}
    return [scramble(item, rng) for item in value] if isinstance(value, list) else value
