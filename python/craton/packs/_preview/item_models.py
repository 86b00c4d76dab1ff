"""Item models across a stack of packs: the parts of them that the engine has no use for."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from craton.errors import CratonError
from craton.findings import Finding
from craton.packs._minecraft import RELEASES
from craton.packs._parsing import DEPTH_LIMIT, is_vector, last_variable, member, texture_variables
from craton.packs._references import MODEL, TEXTURE, path_for
from craton.packs._report import as_finding
from craton.packs._source import File, Json, Kind, Source

_FORMS = {Kind.MODEL: MODEL, Kind.TEXTURE: TEXTURE}


@dataclass(frozen=True)
class PackFile:
    level: int
    """The index of its pack. The built-in pack is 0."""
    file: File


@dataclass(frozen=True)
class Texture:
    name: str
    named_by: PackFile


@dataclass(frozen=True)
class Model:
    """A model, with what it inherits. One with no name stands for a texture that has no model."""

    name: str
    textures: dict[str, Texture] = field(compare=False)
    """By variable, those that lead to a name."""
    has_elements: bool = False
    gui_rotation: tuple[float, ...] | None = None
    parents: tuple[str, ...] = ()
    """Nearest first. The last may be one that no pack has."""
    level: int = 0
    """The highest pack that has one of its files."""

    @property
    def layers(self) -> list[Texture]:
        """What Minecraft draws, from the back, for a model with no elements."""
        layers: list[Texture] = []
        while texture := self.textures.get(f"layer{len(layers)}"):
            layers.append(texture)
        return layers


def is_minecrafts(kind: Kind, name: str) -> bool:
    """Whether some release has it, though the built-in pack may not."""
    path = path_for(name, _FORMS[kind])
    return name.startswith("minecraft:builtin/") or any(
        each.supplies(path) for each in reversed(RELEASES)
    )


def _gui_rotation(documents: list[Json]) -> tuple[float, ...] | None:
    for document in documents:
        if gui := member(member(document, "display", dict), "gui", dict):
            return tuple(gui["rotation"]) if is_vector(gui.get("rotation"), 3) else (0, 0, 0)
    return None


class ModelLibrary:
    """``sources`` starts with the built-in pack, and ends with the pack that is previewed."""

    def __init__(self, sources: list[Source]) -> None:
        self.sources = sources
        self.top_level = len(sources) - 1
        self._documents: dict[PackFile, Json] = {}
        self._models: dict[str, Model | None] = {}
        self._findings: dict[tuple[str, str], Finding] = {}

    def files(self, kind: Kind) -> dict[str, PackFile]:
        """By name, the highest file of each that the user's packs have."""
        return {
            name: PackFile(level, file)
            for level, source in enumerate(self.sources[1:], 1)
            for name, file in source.resources[kind].items()
        }

    def find(self, kind: Kind, name: str) -> PackFile | None:
        for level in range(self.top_level, -1, -1):
            if file := self.sources[level].resources[kind].get(name):
                return PackFile(level, file)
        return None

    def _path(self, where: PackFile) -> str:
        return f"{self.sources[where.level].place}/{where.file.path}"

    def _add(self, finding: Finding) -> None:
        self._findings.setdefault((finding.file, finding.message), finding)

    def warn_of_missing(self, kind: Kind, name: str, named_by: PackFile) -> None:
        if not is_minecrafts(kind, name):
            message = f"no pack has the {kind.name.lower()} '{name}'"
            self._add(Finding(False, self._path(named_by), None, message))

    def findings_besides(self, known: list[Finding]) -> Iterator[Finding]:
        """The problems that were met, except in files that the engine has reported on."""
        reported = {finding.file for finding in known}
        return (finding for finding in self._findings.values() if finding.file not in reported)

    def read(self, where: PackFile) -> Json:
        """A broken file is reported, and reads as empty."""
        if where not in self._documents:
            try:
                self._documents[where] = self.sources[where.level].read_json(where.file)
            except CratonError as error:
                self._documents[where] = {}
                self._add(as_finding(error, self._path(where)))
        return self._documents[where]

    def resolve(self, kind: Kind, written: str, where: PackFile) -> str:
        """A reference's full name. A bad one is reported, and gives an empty name."""
        try:
            name, later = self.sources[where.level].resolve(kind, written)
        except CratonError as error:
            self._add(as_finding(error, self._path(where)))
            return ""
        return later if later and not self.find(kind, name) else name

    def referenced(self, written: str, where: PackFile) -> Model | None:
        name = self.resolve(Kind.MODEL, written, where) if written else ""
        if name and not self.find(Kind.MODEL, name):
            self.warn_of_missing(Kind.MODEL, name, where)
        return self.model(name)

    def model(self, name: str) -> Model | None:
        if name not in self._models:
            self._models[name] = self._load(name)
        return self._models[name]

    def _load(self, name: str) -> Model | None:
        chain: list[PackFile] = []
        parents: list[str] = []
        where = self.find(Kind.MODEL, name)
        while where and where not in chain and len(chain) < DEPTH_LIMIT:
            chain.append(where)
            written = member(self.read(where), "parent", str)
            parent = self.resolve(Kind.MODEL, written, where) if written else ""
            if not parent:
                break
            parents.append(parent)
            where = self.find(Kind.MODEL, parent)
            if not where:
                self.warn_of_missing(Kind.MODEL, parent, chain[-1])
        if not chain:
            return None
        documents = [self.read(where) for where in chain]
        return Model(
            name,
            self._textures(chain),
            has_elements=any(member(document, "elements", list) for document in documents),
            gui_rotation=_gui_rotation(documents),
            parents=tuple(parents),
            level=max(where.level for where in chain),
        )

    def _textures(self, chain: list[PackFile]) -> dict[str, Texture]:
        values: dict[str, str] = {}
        owners: dict[str, PackFile] = {}
        for where in reversed(chain):
            own = texture_variables(self.read(where))
            values |= own
            owners |= dict.fromkeys(own, where)
        textures = {}
        for variable in values:
            last = last_variable(variable, values)
            written = values.get(last, "")
            is_name = written and not written.startswith("#")
            if is_name and (name := self.resolve(Kind.TEXTURE, written, owners[last])):
                textures[variable] = Texture(name, owners[last])
        return textures
