"""Checks a pack as Minecraft would read it, one kind of file after another."""

from craton.packs._check.atlases import check_atlases
from craton.packs._check.blockstates import check_blockstates
from craton.packs._check.checker import Checker
from craton.packs._check.engine import add_findings
from craton.packs._check.equipment import check_equipment
from craton.packs._check.fonts import check_fonts
from craton.packs._check.items import check_items
from craton.packs._check.languages import check_languages
from craton.packs._check.metadata import Metadata, read_metadata
from craton.packs._check.models import Models
from craton.packs._check.particles import check_particles
from craton.packs._check.paths import check_layout, index_assets
from craton.packs._check.reading import Pictures, read_documents
from craton.packs._check.results import Scope
from craton.packs._check.sounds import check_sounds
from craton.packs._check.textures import check_textures, list_pictures
from craton.packs._check.unread import check_unread_files
from craton.packs._check.versions import before, by_format, since, versions_of
from craton.packs._minecraft import Release


def _choose_versions(checker: Checker, metadata: Metadata, asked: Release | None) -> Scope:
    """Sets the checker's versions, which can be more than the report's.

    The pack's other versions show which of its files are of use in none.
    """
    if metadata.formats:
        declared = versions_of(metadata.formats.releases())
        groups = by_format(declared)
    else:
        declared = since("1.8") & before("1.13") if checker.pack.source.is_legacy else since("1.13")
        groups = [declared]
    if asked is None:
        checker.set_versions(declared)
        return Scope(declared, groups, is_known=bool(metadata.formats))

    version = versions_of([asked])
    checker.set_versions(declared if version & declared and metadata.formats else version)
    if metadata.place and metadata.formats and asked.format not in metadata.formats:
        message = (
            f"it declares {metadata.formats}, so Minecraft {asked}, which has format "
            f"{asked.format}, calls it incompatible"
        )
        metadata.place.report("undeclared-version", message)
    return Scope(version, [version], is_asked=True)


def _check_remaining_files(checker: Checker) -> None:
    pack = checker.pack
    files = pack.in_folder("post_effect") + pack.in_folder("shaders")
    for _ in read_documents(checker, pack, files):
        pass  # only their syntax is checked
    if "optifine" in pack.by_folder or "mcpatcher" in pack.by_folder:
        checker.report("not-in-craton", None, "Craton does not read OptiFine's files")
    if pack.source.is_legacy and "blockstates" in pack.by_folder:
        message = "Craton draws states from before 1.13 only once the pack is converted"
        checker.report("not-in-craton", None, message)


def _check_assets(checker: Checker, languages: set[str], pictures: Pictures) -> None:
    atlases = check_atlases(checker)
    check_equipment(checker)
    models = Models(checker, atlases)
    for pack in checker.packs:
        models.read(pack)
    check_blockstates(checker, models)
    check_items(checker, models)
    models.check_inheritance()
    check_particles(checker, atlases)
    check_sounds(checker)
    check_languages(checker, languages)
    sizes = pictures.sizes()
    check_fonts(checker, sizes)
    check_unread_files(checker)
    check_textures(checker, atlases, models, sizes)
    _check_remaining_files(checker)


def check_for_minecraft(checker: Checker, asked: Release | None) -> Scope:
    declarations = [read_metadata(checker, pack) for pack in checker.packs]
    scope = _choose_versions(checker, declarations[-1], asked)
    for pack, metadata in zip(checker.packs, declarations, strict=True):
        index_assets(checker, pack, metadata)
    check_layout(checker)

    languages = set[str]().union(*(each.languages for each in declarations))
    with Pictures(checker, list_pictures(checker)) as pictures:
        _check_assets(checker, languages, pictures)

    # The engine's limits on pack.mcmeta are not Minecraft's.
    findings = checker.pack.source.findings()
    kept = (each for each in findings if not (each.is_error and each.file.endswith("pack.mcmeta")))
    add_findings(checker, kept, "unreadable")
    return scope
