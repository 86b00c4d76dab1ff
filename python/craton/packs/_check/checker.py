"""What the checks of all kinds of file share: the stack of packs, and the faults found so far."""

import re
import reprlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from craton._bindings.progress import Progress
from craton.packs._check.pack import Pack, PackFile
from craton.packs._check.rules import RULES
from craton.packs._check.versions import ALL, Versions, before, releases_in, since
from craton.packs._minecraft import OWN_ASSETS, Release

Steps = list[str | int]

_NAME = re.compile(r"([a-z0-9_.-]*:)?[a-z0-9_./-]+")
_WITH_STRICT_NAMES = since("1.13")
_WITH_CAPITALS = before("1.11")


@dataclass(slots=True)
class Fault:
    rule: str
    file: PackFile | None
    """None for the pack as a whole."""
    message: str
    versions: Versions
    steps: Steps
    """The keys and indices that lead to it in a JSON file."""
    line: int | None = None


@lru_cache(maxsize=8)
def _lower_case_files(release: Release) -> frozenset[str]:
    return frozenset(map(str.lower, release.files))


def files_of(release: Release) -> frozenset[str]:
    """In lower case, as a pack's keys are."""
    has_capitals = _WITH_CAPITALS >> release.index & 1
    return _lower_case_files(release) if has_capitals else release.files


class Checker:
    def __init__(self, pack: Pack, bases: list[Pack], progress: Progress | None) -> None:
        self.pack = pack
        self.packs = [*bases, pack]
        self.versions: Versions = 0
        self.releases: list[tuple[Release, Versions]] = []
        self.faults: dict[tuple[str, PackFile | None, str], Fault] = {}
        self.referenced: set[str] = set()
        """The keys that some file names."""
        self._supplied: dict[str, Versions] = {}
        self._found: dict[str, Versions] = {}
        self._files: list[tuple[frozenset[str], Versions]] = []
        self._progress = progress
        self._done = 0

    def set_versions(self, versions: Versions) -> None:
        self.versions = versions
        self.releases = [(each, 1 << each.index) for each in releases_in(versions)]
        self._files = [(files_of(each), bit) for each, bit in self.releases]

    def report(
        self,
        rule: str,
        file: PackFile | None,
        message: str,
        versions: Versions = ALL,
        steps: Steps | None = None,
        line: int | None = None,
    ) -> None:
        """A fault that a file repeats is kept once, with its first place."""
        assert rule in RULES
        if not versions:
            return
        fault = Fault(rule, file, message, versions, steps or [], line)
        self.faults.setdefault((rule, file, message), fault).versions |= versions

    def advance(self, file_count: int) -> None:
        """The total is reached only by ``finish``, since not every file needs reading."""
        total = sum(len(pack.files) for pack in self.packs)
        self._done += file_count
        if self._progress and self._done < total:
            self._progress(self._done, total)

    def finish(self) -> None:
        total = sum(len(pack.files) for pack in self.packs)
        if self._progress:
            self._progress(total, total)

    def supplied(self, key: str) -> Versions:
        """The versions in which Minecraft has this file of its own."""
        if not key.startswith(OWN_ASSETS):
            return 0
        versions = self._supplied.get(key)
        if versions is None:
            path, versions = key[len(OWN_ASSETS) :], 0
            for files, bit in self._files:
                if path in files:
                    versions |= bit
            self._supplied[key] = versions
        return versions

    def providers(self, key: str, versions: Versions) -> Iterator[tuple[PackFile | None, Versions]]:
        """The file that each version uses, where None is Minecraft's own."""
        for pack in reversed(self.packs):
            for file in pack.by_key.get(key, ()):
                if file.versions & versions:
                    yield file, file.versions & versions
                    versions &= ~file.versions
            if not versions:
                return
            if pack.filter and pack.filter.hides_file(key):
                versions &= before("1.19")
        if versions := versions & self.supplied(key):
            yield None, versions

    def find(self, key: str) -> Versions:
        """The versions in which a file that another one names exists."""
        found = self._found.get(key)
        if found is None:
            found = sum(versions for _, versions in self.providers(key, self.versions))
            if found:  # an atlas asks for many names that are not there
                self.referenced.add(key)
                self._found[key] = found
        return found

    def narrow_to_supplied(self, file: PackFile) -> None:
        """A replacement for one of Minecraft's files matters only where that file exists."""
        file.used = file.versions & self.supplied(file.key) or file.versions


@lru_cache(maxsize=16384)
def parse_name(written: str) -> tuple[str, Versions]:
    """The name with its namespace, and the versions that refuse the way it is written."""
    namespace, colon, path = written.lower().partition(":")
    name = f"{namespace or 'minecraft'}:{path}" if colon else f"minecraft:{namespace}"
    if ".." in written and ".." in re.split("[:/]", written):
        return name, ALL
    return name, 0 if _NAME.fullmatch(written) else _WITH_STRICT_NAMES


def quote(value: object) -> str:
    """A user's value in a message."""
    text = value if isinstance(value, str) else reprlib.repr(value)
    return f"'{text}'" if len(text) <= 120 else f"'{text[:120]}...'"


class Place:
    """A value's position in a JSON file, and the versions that read it."""

    __slots__ = ("checker", "file", "parent", "step", "versions")

    def __init__(
        self,
        checker: Checker,
        file: PackFile,
        versions: Versions,
        parent: "Place | None" = None,
        step: str | int = "",
    ) -> None:
        self.checker = checker
        self.file = file
        self.versions = versions
        self.parent = parent
        self.step = step

    def at(self, step: str | int) -> "Place":
        return Place(self.checker, self.file, self.versions, self, step)

    def within(self, versions: Versions) -> "Place":
        return Place(self.checker, self.file, self.versions & versions, self.parent, self.step)

    def steps(self) -> Steps:
        steps, place = [], self
        while place.parent:
            steps.append(place.step)
            place = place.parent
        return steps[::-1]

    @property
    def label(self) -> str:
        """What a message calls the value."""
        if isinstance(self.step, int) and self.parent:
            return f"an entry of {self.parent.label}"
        return quote(self.step) if self.parent else "the file"

    def report(self, rule: str, message: str, versions: Versions = ALL) -> None:
        if versions := versions & self.versions:
            self.checker.report(rule, self.file, message, versions, self.steps())

    def expected(self, what: str, versions: Versions = ALL) -> None:
        self.report("invalid-value", f"{self.label} must be {what}", versions)

    def lacks(self, key: str, versions: Versions = ALL) -> None:
        self.report("invalid-value", f"{self.label} has no '{key}'", versions)

    def read_name(self, value: object) -> str | None:
        """The value as a name with its namespace. None, once reported, if no version takes it."""
        if not isinstance(value, str):
            self.expected("a string")
            return None
        name, refused = parse_name(value)
        if refused & self.versions:
            advice = "it may have only a-z, 0-9 and _ . - /, after one namespace"
            cause = "it leads out of the pack" if refused == ALL else advice
            self.report("invalid-name", f"{quote(value)} is not a name: {cause}", refused)
            return name if self.versions & ~refused else None
        return name
