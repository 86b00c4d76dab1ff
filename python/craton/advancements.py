"""The goals that a survival player can reach."""

from typing import TYPE_CHECKING, Any, NamedTuple

from craton._bindings.library import ffi, lib, text

if TYPE_CHECKING:
    from craton.game import Game

__all__ = ["Advancement"]


class Advancement(NamedTuple):
    """One goal. ``text`` says how to reach it."""

    name: str
    title: str
    text: str
    icon: str  # an item
    parent: str | None


def _list(game: "Game", player: int) -> tuple[Any, int]:
    listed, count = ffi.new("cr_advancement[]", lib.CR_ADVANCEMENT_LIMIT), ffi.new("int32_t *")
    game._call(lib.cr_game_advancements, player, listed, count)
    return listed, count[0]


def all_advancements(game: "Game") -> dict[str, Advancement]:
    with game._handle.held():  # the strings are the world's
        listed, count = _list(game, 0)
        found = (
            Advancement(
                text(each.name),
                text(each.title),
                text(each.text),
                text(each.icon),
                text(each.parent) if each.parent else None,
            )
            for each in listed[0:count]
        )
        return {each.name: each for each in found}


def reached_advancements(game: "Game", player: int) -> frozenset[str]:
    with game._handle.held():
        listed, count = _list(game, player)
        return frozenset(text(each.name) for each in listed[0:count] if each.is_reached)
