"""Advancements."""

from ..cases import case
from ..floors import BUILD_RESULT, INDEX

case("Game.advancements", lambda game: game.advancements, BUILD_RESULT)
case("Player.advancements", lambda player: player.advancements, INDEX)
