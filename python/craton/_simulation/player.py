"""One of a game's players."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from craton._bindings.arguments import integer
from craton._bindings.library import FACES, ffi, lib, text
from craton._simulation.inputs import fill_action
from craton.advancements import reached_advancements
from craton.inventory import Action, Inventory, Menu, read_menu
from craton.states import BlockState, StateLike

if TYPE_CHECKING:
    from craton.game import Game

_MODES = ("walk", "fly", "noclip")

Point = tuple[float, float, float]
Cell = tuple[int, int, int]


def point_from(values: Any) -> Point:
    x, y, z = values
    return x, y, z


def _cell_from(values: Any) -> Cell:
    x, y, z = values
    return x, y, z


class Target(NamedTuple):
    """The block that a player aims at."""

    cell: tuple[int, int, int]
    face: str  # one of craton.FACES
    distance: float  # from the eye
    state: BlockState


class Player:
    """A game's player. Setting a field takes effect at once."""

    __slots__ = ("_game", "_index")

    def __init__(self, game: "Game", index: int) -> None:
        self._game = game
        self._index = index

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Player):
            return NotImplemented
        return self._game is other._game and self._index == other._index

    def __hash__(self) -> int:
        return hash((self._game, self._index))

    def __repr__(self) -> str:
        return f"<craton.Player {self._index}>"

    @property
    def inventory(self) -> Inventory:
        return Inventory(self._game, self._index)

    @property
    def menu(self) -> Menu:
        """What the player has open. Without a block's menu, it is their own inventory's grid."""
        return read_menu(self._game, self._index)

    def act(self, action: Action) -> bool:
        """Do at once what ``Game.step(action=...)`` does in a tick. False if it is not allowed."""
        c_action, done = ffi.new("cr_action *"), ffi.new("bool *")
        text = fill_action(c_action, action)
        self._game._call(lib.cr_game_act, self._index, c_action, done)
        del text
        return bool(done[0])

    @property
    def target(self) -> Target | None:
        """The block that is aimed at, or None if none is within reach.

        >>> game = craton.Game(craton.World.create(generator="flat"))
        >>> game.step(turn=(0, 90))
        >>> game.player.target.cell, game.player.target.face
        ((8, 64, 8), 'up')
        """
        target = ffi.new("cr_target *")
        self._game._call(lib.cr_game_target, self._index, target)
        if not target.is_found:
            return None
        x, y, z = target.cell
        state = self._game.world._states[target.state]
        return Target((x, y, z), FACES[target.face], target.distance, state)

    @property
    def position(self) -> Point:
        """Of the feet. Setting it also stops the player."""
        state = self._get()
        return point_from(state.position)

    @position.setter
    def position(self, position: Sequence[float]) -> None:
        x, y, z = position
        self._set("position", [x, y, z])

    @property
    def yaw(self) -> float:
        """In degrees: 0 looks south and 90 west."""
        return float(self._get().yaw)

    @yaw.setter
    def yaw(self, degrees: float) -> None:
        self._set("yaw", degrees)

    @property
    def pitch(self) -> float:
        """In degrees, from -90 to 90; positive looks down."""
        return float(self._get().pitch)

    @pitch.setter
    def pitch(self, degrees: float) -> None:
        self._set("pitch", degrees)

    @property
    def mode(self) -> str:
        """One of "walk", "fly" and "noclip"."""
        return _MODES[int(self._get().mode)]

    @mode.setter
    def mode(self, mode: str) -> None:
        if mode not in _MODES:
            raise ValueError(f"mode must be one of {', '.join(_MODES)}, not {mode!r}")
        self._set("mode", _MODES.index(mode))

    @property
    def held(self) -> BlockState:
        """The block in the chosen slot of the hotbar.

        The properties in which it differs from its block's default win over the placement rules.
        """
        player = self._get()
        return self._game.world._states[player.hotbar[player.slot - 1]]

    @held.setter
    def held(self, state: StateLike) -> None:
        with self._game._handle.held():
            player = self._get()
            player.hotbar[player.slot - 1] = self._game.world.states.id(state)
            self._game._call(lib.cr_game_set_nth_player, self._index, player)

    @property
    def slot(self) -> int:
        """The chosen slot of the hotbar, from 1 to 9."""
        return int(self._get().slot)

    @slot.setter
    def slot(self, slot: int) -> None:
        self._set("slot", integer("slot", slot))

    @property
    def hotbar(self) -> tuple[BlockState, ...]:
        state = self._get()
        return tuple(self._game.world._states[held] for held in state.hotbar)

    @property
    def health(self) -> int:
        """From 20 down to 0, which is dead."""
        return int(self._get().health)

    @health.setter
    def health(self, health: int) -> None:
        self._set("health", integer("health", health))

    @property
    def air(self) -> int:
        """Ticks of breath, from 900 down to 0."""
        return int(self._get().air)

    @air.setter
    def air(self, ticks: int) -> None:
        self._set("air", integer("air", ticks))

    @property
    def food(self) -> int:
        """From 20 down to 0, which is starving."""
        return int(self._get().food)

    @food.setter
    def food(self, food: int) -> None:
        self._set("food", integer("food", food))

    @property
    def saturation(self) -> float:
        """Food in reserve, which effort uses up first. It is at most ``food``."""
        return float(self._get().saturation)

    @saturation.setter
    def saturation(self, saturation: float) -> None:
        self._set("saturation", saturation)

    @property
    def armour(self) -> int:
        """The points of what is worn, from 0 to 20."""
        return int(self._get().armour)

    @property
    def mining(self) -> float:
        """How far the aimed block is broken, from 0 to 1."""
        return float(self._get().mining)

    @property
    def advancements(self) -> frozenset[str]:
        """The names of those that the player has reached."""
        return reached_advancements(self._game, self._index)

    @property
    def is_asleep(self) -> bool:
        return bool(self._get().is_asleep)

    @property
    def bed(self) -> Cell | None:
        """The head of the bed at which the player respawns."""
        state = self._get()
        return _cell_from(state.bed) if state.has_bed else None

    @property
    def last_death(self) -> Cell | None:
        """Where the player last died."""
        state = self._get()
        return _cell_from(state.last_death) if state.has_died else None

    @property
    def cause_of_death(self) -> str | None:
        cause = self._get().cause_of_death
        return text(cause) if cause else None

    @property
    def eye(self) -> Point:
        """It is lower when sneaking, and lags behind a step up."""
        state = self._get()
        return point_from(state.eye)

    @property
    def velocity(self) -> Point:
        """In blocks a second."""
        state = self._get()
        return point_from(state.velocity)

    @property
    def is_sprinting(self) -> bool:
        return bool(self._get().is_sprinting)

    @property
    def is_burning(self) -> bool:
        return bool(self._get().is_burning)

    @property
    def eye_in_water(self) -> bool:
        return bool(self._get().eye_in_water)

    @property
    def on_ground(self) -> bool:
        return bool(self._get().on_ground)

    def _get(self) -> Any:
        state = ffi.new("cr_player *")
        self._game._call(lib.cr_game_get_nth_player, self._index, state)
        return state

    def _set(self, field: str, value: Any) -> None:
        with self._game._handle.held():  # so that no other thread's change is undone
            state = self._get()
            setattr(state, field, value)
            self._game._call(lib.cr_game_set_nth_player, self._index, state)
