"""Where packs disagree, and which of them wins."""

from collections.abc import Iterable, Mapping
from typing import Any

from craton.packs._merge.inputs import Pack
from craton.packs._report import Report


class Conflicts:
    def __init__(self) -> None:
        self._losers: dict[tuple[str, str | None, str], dict[str, None]] = {}

    def add(self, path: str, key: str | None, winner: Pack, loser: Pack) -> None:
        """``key`` names a part of the file, and is None for all of it."""
        self._losers.setdefault((path, key, winner.path), {})[loser.path] = None

    def first_wins(
        self, path: str, tables: Iterable[tuple[Pack, Mapping[str, Any]]], prefix: str = ""
    ) -> dict[str, Any]:
        """Each key's value from the first table that has it. Other values are conflicts."""
        winners: dict[str, tuple[Pack, Any]] = {}
        for pack, table in tables:
            for key, value in table.items():
                winner, winning_value = winners.setdefault(key, (pack, value))
                if value != winning_value:
                    self.add(path, prefix + key, winner, pack)
        return {key: value for key, (_, value) in winners.items()}

    def report(self) -> list[Report]:
        ordered = sorted(self._losers.items(), key=lambda item: (item[0][0], item[0][1] or ""))
        return [
            {"path": path, "key": key, "winner": winner, "losers": list(losers)}
            for (path, key, winner), losers in ordered
        ]
