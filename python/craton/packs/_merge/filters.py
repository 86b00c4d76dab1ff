"""pack.mcmeta's ``filter``, which hides the files of lower packs."""

from craton.packs._check import patterns
from craton.packs._merge.inputs import Pack
from craton.packs._source import Json

FIRST_WITH_FILTERS = 9
_KEYS = ("namespace", "path")


class Filter:
    """The game hides a file if any entry matches its namespace, and any entry matches its path."""

    def __init__(self, entries: list[Json]) -> None:
        self.entries = entries
        compiled = [patterns.read_filter(entry) for entry in entries]
        self._compiled = {key: [getattr(each, key) for each in compiled] for key in _KEYS}

    def is_understood(self) -> bool:
        refused = patterns.read_filter(None).path
        return all(refused not in each for each in self._compiled.values())

    def patterns(self, key: str) -> frozenset[str]:
        """An entry without the key matches everything, as an empty pattern does."""
        found = frozenset(entry.get(key, "") for entry in self.entries)
        return frozenset([""]) if "" in found else found

    def matches(self, key: str, text: str) -> bool:
        return any(pattern.search(text) for pattern in self._compiled[key])

    def hides(self, path: str) -> bool:
        top, namespace, inner = [*path.split("/", 2), ""][:3]
        is_asset = top == "assets"
        return is_asset and self.matches("namespace", namespace) and self.matches("path", inner)


def read_filter(pack: Pack) -> Filter | None:
    if "filter" not in pack.metadata:
        return None
    assert pack.metadata_file
    section = pack.metadata["filter"]
    entries = section.get("block") if isinstance(section, dict) else None
    if isinstance(entries, list) and (found := Filter(entries)).is_understood():
        return found if entries else None
    message = "'filter' must have a 'block' list, with short and plain regular expressions"
    pack.reject(pack.metadata_file, message)
    return None


def combine_filters(filters: dict[Pack, Filter]) -> tuple[list[Json], list[Pack]]:
    """Entries for what lies under the merged pack, and the packs whose filters they narrow.

    Joined, the filters would pair one's namespaces with another's paths, and hide too much, unless
    they agree on one of the two. Then only their effect on the game's own files is kept.
    """
    entries = [entry for each in filters.values() for entry in each.entries]
    if any(len({each.patterns(key) for each in filters.values()}) <= 1 for key in _KEYS):
        return [entry for i, entry in enumerate(entries) if entry not in entries[:i]], []
    for_game = (each for each in filters.values() if each.matches("namespace", "minecraft"))
    paths = sorted({path for each in for_game for path in each.patterns("path")})
    only_game = {"minecraft", "^minecraft$"}
    narrowed = [pack for pack, each in filters.items() if each.patterns("namespace") - only_game]
    return [{"namespace": "^minecraft$", "path": path} for path in paths], narrowed
