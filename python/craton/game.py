"""The game's simulation and streaming, with no window."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from craton._arguments import integer
from craton._core import call, ffi, lib
from craton.errors import RefusedError
from craton.states import BlockState, StateLike
from craton.world import World

_MODES = ("walk", "fly", "noclip")


class GameStats(NamedTuple):
    resident_chunks: int
    shown_chunks: int
    meshed_sections: int  # since the game began


class Game:
    """A player in a world, advanced in ticks of 1/60 s.

    A world has one game at a time: a new one takes over the player and ends the last.

    >>> game = Game(World.create(generator="flat"))
    >>> game.step(60, forward=1)
    >>> round(game.player.position[2])
    13
    """

    def __init__(self, world: World, distance: int = 4) -> None:
        if not isinstance(world, World):
            raise TypeError(f"a game needs a World, not {world!r}")
        self.world = world
        self._handle = world._handle
        distance = integer("distance", distance)
        pointer = ffi.new("cr_game **")
        with self._handle.held():
            self._handle.end_game()
            self._handle.call(lib.cr_game_create, distance, pointer)
            self._pointer = self._handle.game = pointer[0]

    @property
    def player(self) -> "Player":
        return Player(self)

    @property
    def stats(self) -> GameStats:
        """How much the game has streamed and meshed."""
        stats = ffi.new("cr_game_stats *")
        self._call(lib.cr_game_describe, stats)
        return GameStats(stats.resident_chunks, stats.shown_chunks, stats.meshed_sections)

    def step(
        self,
        ticks: int = 1,
        forward: float = 0,
        right: float = 0,
        jump: bool = False,
        sprint: bool = False,
        attack: bool = False,
        use: bool = False,
        *,
        sneak: bool = False,
        pick: bool = False,
    ) -> None:
        """Hold these controls for some ticks.

        ``attack`` breaks a block. ``use`` works a door or the like, unless sneaking, or else places
        the held block.
        """
        buttons = dict(jump=jump, sprint=sprint, attack=attack, use=use, sneak=sneak, pick=pick)
        controls = ffi.new("cr_input *", {name: bool(held) for name, held in buttons.items()})
        controls.forward, controls.right = forward, right
        self._call(lib.cr_game_step, controls, integer("ticks", ticks))

    def _call(self, function: Callable[..., int], *arguments: Any) -> None:
        with self._handle.held():
            if self._handle.game is not self._pointer:
                raise RefusedError("a newer game has taken over this world")
            call(function, self._pointer, *arguments)


class Player:
    """A game's player. Setting a field takes effect at once."""

    __slots__ = ("_game",)

    def __init__(self, game: Game) -> None:
        self._game = game

    @property
    def position(self) -> tuple[float, float, float]:
        """Of the feet. Setting it also stops the player."""
        state = self._get()
        x, y, z = state.position
        return x, y, z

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
        return self._game.world.states[self._get().held]

    @held.setter
    def held(self, state: StateLike) -> None:
        self._set("held", self._game.world.states.id(state))

    @property
    def on_ground(self) -> bool:
        return bool(self._get().on_ground)

    def _get(self) -> Any:
        state = ffi.new("cr_player *")
        self._game._call(lib.cr_game_get_player, state)
        return state

    def _set(self, field: str, value: Any) -> None:
        state = self._get()
        setattr(state, field, value)
        self._game._call(lib.cr_game_set_player, state)
