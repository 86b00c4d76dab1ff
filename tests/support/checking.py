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
