"""Converts the sections of pack.mcmeta that name files: ``language`` and ``filter``."""

from craton.packs._builder import PackBuilder
from craton.packs._minecraft import OWN_ASSETS
from craton.packs._references import objects_in
from craton.packs._source import Json
from craton.packs._steps.tables import Step


def lower_language_codes(builder: PackBuilder) -> None:
    """From 1.11 on, a language's file has its code in lower case."""
    languages = builder.pack_metadata.get("language")
    if isinstance(languages, dict):
        builder.pack_metadata["language"] = {code.lower(): item for code, item in languages.items()}


def _filters(builder: PackBuilder) -> list[Json]:
    section = builder.pack_metadata.get("filter")
    return objects_in(section.get("block")) if isinstance(section, dict) else []


def rename_filtered_files(builder: PackBuilder, step: Step) -> None:
    """A filter that names a file or a folder in plain text goes on hiding what was renamed."""
    filters = _filters(builder)
    texts = {
        str(each["path"]).replace("\\", "").strip("^$")
        for each in filters
        if each.get("path") and "minecraft" in str(each.get("namespace", "minecraft"))
    }
    if not texts:
        return
    for old_path, new_path in step.renamed_files.items():
        old, new = old_path.removeprefix(OWN_ASSETS), new_path.removeprefix(OWN_ASSETS)
        if any(text in old for text in texts) and not any(text in new for text in texts):
            filters.append({"namespace": "minecraft", "path": new.replace(".", "\\.")})
    builder.pack_metadata["filter"]["block"] = filters


def remove_filter(builder: PackBuilder) -> None:
    if _filters(builder):
        del builder.pack_metadata["filter"]
        reason = "its filter, which hides other packs' files, needs Minecraft 1.19"
        builder.lose(builder.origins.get("pack.mcmeta", ()), reason)
