"""pack.mcmeta's ``filter``, which hides the files of lower packs."""

from craton.packs._filters import KEYS, Filter
from craton.packs._merge.inputs import Pack
from craton.packs._source import Json

FIRST_WITH_FILTERS = 9


def _patterns(found: Filter, key: str) -> frozenset[str]:
    """An entry without the key matches everything, as an empty pattern does."""
    patterns = frozenset(entry.get(key, "") for entry in found.entries)
    return frozenset([""]) if "" in patterns else patterns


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
    if any(len({_patterns(each, key) for each in filters.values()}) <= 1 for key in KEYS):
        return [entry for i, entry in enumerate(entries) if entry not in entries[:i]], []
    for_game = (each for each in filters.values() if each.matches("namespace", "minecraft"))
    paths = sorted({path for each in for_game for path in _patterns(each, "path")})
    only_game = {"minecraft", "^minecraft$"}
    narrowed = [pack for pack, each in filters.items() if _patterns(each, "namespace") - only_game]
    return [{"namespace": "^minecraft$", "path": path} for path in paths], narrowed
