"""Translations."""

from craton.packs._check.checker import Checker, quote
from craton.packs._check.reading import read_documents
from craton.packs._check.versions import since
from craton.packs._minecraft import OWN_ASSETS

_WITH_JSON = since("1.13")


def check_languages(checker: Checker, declared: set[str]) -> None:
    """``declared`` holds the codes that the packs add to Minecraft's own."""
    files = checker.pack.in_folder("lang")
    for place, document in read_documents(checker, checker.pack, files, _WITH_JSON):
        code = place.file.key.split("/", 3)[-1].removesuffix(".json")
        if code == "deprecated" or "/" in code:  # neither is a language
            continue
        if code not in declared and not checker.supplied(f"{OWN_ASSETS}lang/{code}.json"):
            message = f"Minecraft has no language {quote(code)}, and pack.mcmeta does not add it"
            place.report("unknown-language", message)
            continue  # Minecraft never opens it, so it need not be a list of translations
        for key, value in document.items():
            if value is None or isinstance(value, dict | list):
                place.at(key).expected("a string")
