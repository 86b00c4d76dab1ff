"""The game's simulation and streaming, with no window."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from craton._base.files import PathLike
from craton._bindings.arguments import c_path, integer
from craton._bindings.handle import DEFAULT_CACHE_MB, start
from craton._bindings.library import ffi, lib, text
from craton.errors import RefusedError
from craton.states import BlockState, StateLike
from craton.world import World

_MODES = ("walk", "fly", "noclip")
_EVENTS = ("step", "land", "break", "place", "use", "splash", "swim", "hurt", "fizz")
_ALL_TICKS = 2**63 - 1

Point = tuple[float, float, float]


def _point(values: Any) -> Point:
    x, y, z = values
    return x, y, z


class Event(NamedTuple):
    """Something that the game makes a sound or particles for."""

    kind: str  # step, land, break, place, use, splash, swim, hurt or fizz
    position: Point  # the block's centre, or the player's feet
    state: BlockState


class GameStats(NamedTuple):
    resident_chunks: int
    shown_chunks: int
    meshed_sections: int  # since the game began


class Game:
    """A player in a world, advanced in ticks of 1/60 s.

    A world has one game at a time: a new one takes over the player and ends the last. With
    ``record``, all that happens is written to that file, for ``Game.replay``.

    >>> game = Game(World.create(generator="flat"))
    >>> game.step(60, forward=1)
    >>> round(game.player.position[2])
    13
    """

    def __init__(self, world: World, distance: int = 4, *, record: PathLike | None = None) -> None:
        if not isinstance(world, World):
            raise TypeError(f"a game needs a World, not {world!r}")
        self.world = world
        self._handle = world._handle
        distance = integer("distance", distance)
        path = None if record is None else c_path(record)
        pointer = ffi.new("cr_game **")
        with self._handle.held():
            self._handle.end_game()
            self._handle.call(lib.cr_game_create, distance, pointer)
            self._pointer = self._handle.game = pointer[0]
        if path is not None:
            self._call(lib.cr_game_start_recording, path)

    @classmethod
    def replay(
        cls,
        path: PathLike,
        *,
        ticks: int | None = None,
        distance: int = 4,
        packs: Iterable[PathLike] = (),
        threads: int | None = None,
    ) -> "Game":
        """Play a recording to its end, or for some ticks, in a new world in memory.

        Raises ``DamagedError`` for a damaged file, and at the first tick that diverges. With no
        ``packs``, it uses those that the recording names.
        """
        ticks = _ALL_TICKS if ticks is None else integer("ticks", ticks, bits=64)
        opener = lib.cr_world_open_recording
        world = World(start(opener, packs, threads, DEFAULT_CACHE_MB, True, path=c_path(path)))
        game = cls(world, distance)
        game._call(lib.cr_game_replay, ticks)
        return game

    def stop_recording(self) -> None:
        """Finish the recording, if there is one. Closing the world does too, but cannot raise."""
        self._call(lib.cr_game_stop_recording)

    @property
    def player(self) -> "Player":
        return Player(self)

    @property
    def stats(self) -> GameStats:
        """How much the game has streamed and meshed."""
        stats = ffi.new("cr_game_stats *")
        self._call(lib.cr_game_describe, stats)
        return GameStats(stats.resident_chunks, stats.shown_chunks, stats.meshed_sections)

    @property
    def events(self) -> list[Event]:
        """Those of the last step or replay, up to 1,024."""
        events, count = ffi.new("cr_event[]", lib.CR_EVENT_LIMIT), ffi.new("int32_t *")
        self._call(lib.cr_game_events, events, count)
        return [
            Event(_EVENTS[event.kind], _point(event.position), self.world.states[event.state])
            for event in events[0 : count[0]]
        ]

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
        toggle_flight: bool = False,
        cycle_mode: bool = False,
        slot: int | None = None,
        give: StateLike | None = None,
        respawn: bool = False,
    ) -> None:
        """Hold these controls for some ticks.

        ``attack`` breaks a block. ``use`` works a door or the like, unless sneaking, or else places
        the held block. The last five are pressed in the first tick only: ``slot`` is 1 to 9, and
        ``give`` puts a block in the chosen slot, as the block picker does.
        """
        buttons = dict(jump=jump, sprint=sprint, attack=attack, use=use, sneak=sneak, pick=pick)
        buttons |= dict(toggle_flight=toggle_flight, cycle_mode=cycle_mode, respawn=respawn)
        controls = ffi.new("cr_input *", {name: bool(held) for name, held in buttons.items()})
        controls.forward, controls.right = forward, right
        if slot is not None:
            controls.select_slot = integer("slot", slot) or -1  # 0 would mean none
        if give is not None:
            controls.give, controls.given = True, self.world.states.id(give)
        self._call(lib.cr_game_step, controls, integer("ticks", ticks))

    def _call(self, function: Callable[..., int], *arguments: Any) -> None:
        with self._handle.held():
            if self._handle.game is not self._pointer:
                raise RefusedError("a newer game has taken over this world")
            self._handle.run(function, self._pointer, *arguments)


class Player:
    """A game's player. Setting a field takes effect at once."""

    __slots__ = ("_game",)

    def __init__(self, game: Game) -> None:
        self._game = game

    @property
    def position(self) -> Point:
        """Of the feet. Setting it also stops the player."""
        state = self._get()
        return _point(state.position)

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
        return self.hotbar[self.slot - 1]

    @held.setter
    def held(self, state: StateLike) -> None:
        with self._game._handle.held():
            player = self._get()
            player.hotbar[player.slot - 1] = self._game.world.states.id(state)
            self._game._call(lib.cr_game_set_player, player)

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
        return tuple(self._game.world.states[held] for held in state.hotbar)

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
    def cause_of_death(self) -> str | None:
        cause = self._get().cause_of_death
        return text(cause) if cause else None

    @property
    def eye(self) -> Point:
        """It is lower when sneaking, and lags behind a step up."""
        state = self._get()
        return _point(state.eye)

    @property
    def velocity(self) -> Point:
        """In blocks a second."""
        state = self._get()
        return _point(state.velocity)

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
        self._game._call(lib.cr_game_get_player, state)
        return state

    def _set(self, field: str, value: Any) -> None:
        with self._game._handle.held():  # so that no other thread's change is undone
            state = self._get()
            setattr(state, field, value)
            self._game._call(lib.cr_game_set_player, state)
