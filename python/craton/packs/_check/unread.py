"""Files that Minecraft does not read, because their names are too old or too new."""

from craton.packs._check.checker import Checker, files_of
from craton.packs._check.pack import PackFile
from craton.packs._check.paths import FOLDERS, is_for_minecraft
from craton.packs._check.versions import before, newer_than, newest, oldest
from craton.packs._minecraft import OWN_ASSETS, RELEASES


def _report_retired(checker: Checker, files: list[PackFile]) -> None:
    """Of these files, which none of their versions reads, those that an earlier one supplied."""
    for release in reversed(RELEASES[: newest(checker.versions).index] if files else ()):
        supplied, remaining = files_of(release), []
        for file in files:
            if file.key[len(OWN_ASSETS) :] in supplied and release < newest(file.versions):
                message = f"Minecraft last read it in {release}, and nothing in the pack names it"
                checker.report("unread-file", file, message)
            else:
                remaining.append(file)
        files = remaining


def _folder_of(key: str) -> tuple[str, ...]:
    """Such as ``("textures", "gui")``."""
    return tuple(key.split("/", 4)[2:4])


def _report_partly_retired(checker: Checker, files: list[PackFile]) -> None:
    """Those that only the earlier of their versions read.

    A file in the same folder, whose name came in when theirs went out, is taken to replace them.
    """
    retired = [(file, file.versions & newer_than(checker.supplied(file.key))) for file in files]
    retired = [(file, later) for file, later in retired if later]
    introduced = {
        (_folder_of(key), oldest(checker.supplied(key)))
        for key in (checker.pack.by_key if retired else ())
        if checker.supplied(key)
    }
    for file, later in retired:
        if (_folder_of(file.key), oldest(later)) not in introduced:
            message = f"Minecraft last read it in {newest(checker.supplied(file.key))}"
            checker.report("unread-in-later-versions", file, message, later)


def check_unread_files(checker: Checker) -> None:
    """This must follow the checks that find what each file names."""
    unnamed = []
    for folder, files in checker.pack.by_folder.items():
        for file in files:
            if not file.versions or not is_for_minecraft(file):
                continue
            if not file.versions & FOLDERS[folder]:
                message = f"Minecraft reads {folder} only from {oldest(FOLDERS[folder]).name} on"
                checker.report("unread-file", file, message)
            elif folder == "lang":
                if file.key.endswith(".lang") and not file.versions & before("1.13"):
                    checker.report("unread-file", file, "from 1.13 on, languages are .json files")
            elif (
                file.key.startswith(OWN_ASSETS)
                and checker.supplied(file.key) != checker.versions
                and file.key not in checker.referenced
                and not file.key.endswith(".mcmeta")
                and folder != "blockstates"
            ):
                unnamed.append(file)
    read = {file for file in unnamed if checker.supplied(file.key) & file.versions}
    _report_retired(checker, [file for file in unnamed if file not in read])
    _report_partly_retired(checker, [file for file in unnamed if file in read])
