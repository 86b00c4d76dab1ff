"""A pack's files as Minecraft finds them, each with the versions in which it is used."""

from dataclasses import dataclass

from craton.packs._check.versions import Versions
from craton.packs._filters import Filter
from craton.packs._source import Source

_MOD_FILES = ("fabric.mod.json", "quilt.mod.json", "mcmod.info", "meta-inf/")


@dataclass(slots=True, eq=False)
class PackFile:
    index: int
    path: str
    """Within the folder or the zip."""
    spelling: str
    """Its path from the pack's top folder."""
    key: str
    """Its path from the top of the pack or of its overlay, in lower case."""
    versions: Versions = 0
    """Those in which Minecraft finds it, and no overlay replaces it."""
    used: Versions = 0
    """Those in which its faults matter. In the others, the block or item does not exist."""
    is_read: bool = False
    is_orphan: bool = False
    """Nothing is known to use it, so it may be meant for any one of its versions."""


class Pack:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.listing = source.listing()
        self.files: list[PackFile] = []
        root = self.listing.root.lower()
        depth = root.count("/")
        for index, path in enumerate(self.listing.paths):
            spelling = path.replace("\\", "/")
            if depth and spelling.lower().startswith(root):
                spelling = spelling.split("/", depth)[-1]
            elif depth or not path:
                continue
            self.files.append(PackFile(index, path, spelling, spelling.lower()))
        self.filter: Filter | None = None
        """It hides files in Minecraft and in the packs below this one."""
        self.by_key: dict[str, list[PackFile]] = {}
        """The assets. Those that share a key have no version in common."""
        self.by_folder: dict[str, list[PackFile]] = {}
        """The assets, by the folder or file that follows the namespace."""

    def get(self, key: str) -> PackFile | None:
        """A file that is not an asset."""
        return next((file for file in self.files if file.key == key), None)

    def read(self, file: PackFile) -> bytes:
        return self.source.read(self.source.describe(file.index))

    @property
    def is_mod(self) -> bool:
        is_jar = self.source.path.suffix.lower() == ".jar"
        return is_jar or any(file.key.startswith(_MOD_FILES) for file in self.files)

    def add_asset(self, file: PackFile, versions: Versions) -> None:
        """It replaces those with its key that were added before."""
        others = self.by_key.setdefault(file.key, [])
        for other in others:
            other.versions = other.used = other.versions & ~versions
        others[:] = [other for other in others if other.versions]
        others.append(file)
        file.versions = file.used = versions
        self.by_folder.setdefault(file.key.split("/", 3)[2], []).append(file)

    def in_folder(self, folder: str, suffix: str = ".json") -> list[PackFile]:
        return [file for file in self.by_folder.get(folder, ()) if file.key.endswith(suffix)]
