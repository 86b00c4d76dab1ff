"""The game's simulation and streaming, with no window."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from craton._base.files import PathLike
from craton._bindings.arguments import c_path, integer
from craton._bindings.handle import DEFAULT_CACHE_MB, start
from craton._bindings.library import ffi, lib, text
from craton._simulation.inputs import Input, fill_input
from craton._simulation.player import Player, Point, Target, point_from
from craton._simulation.snapshot import Snapshot
from craton.advancements import Advancement, all_advancements
from craton.entities import Entity, _list_entities, _spawn
from craton.errors import RefusedError, UnsupportedError
from craton.inventory import Action
from craton.states import BlockState, StateLike
from craton.world import World

__all__ = ["Event", "Game", "GameStats", "Input", "Player", "Snapshot", "Target"]

_EVENTS = {
    number: name.removeprefix("CR_EVENT_").lower()
    for number, name in ffi.typeof("cr_event_kind").elements.items()
}
_ALL_TICKS = 2**63 - 1


class Event(NamedTuple):
    """Something that the game makes a sound, particles or a message for."""

    kind: str  # such as step, break, place, pick_up, craft, death or advancement
    position: Point  # the block's centre, or the player's feet
    state: BlockState
    item: str | None = None
    text: str | None = None


class GameStats(NamedTuple):
    resident_chunks: int
    shown_chunks: int
    meshed_sections: int


class Game:
    """Players in a world, advanced in ticks of 1/60 s.

    A world has one game at a time: a new one takes over the first player and ends the last. With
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
        must_check: bool = False,
    ) -> "Game":
        """Play a recording to its end, or for some ticks, in a new world in memory.

        Raises ``DamagedError`` for a damaged file, and at the first tick that diverges. With no
        ``packs``, it uses those that the recording names. One that was made under another
        release's rules is shown unchecked, or with ``must_check`` raises ``UnsupportedError``.
        """
        ticks = _ALL_TICKS if ticks is None else integer("ticks", ticks, bits=64)
        opener = lib.cr_world_open_recording
        world = World(start(opener, packs, threads, DEFAULT_CACHE_MB, True, path=c_path(path)))
        game = cls(world, distance)
        if must_check and not lib.cr_game_is_checked(game._pointer):
            world.close()
            raise UnsupportedError(
                f"{path}: it was recorded under another release's rules, so it cannot be checked; "
                "record it again"
            )
        game._call(lib.cr_game_replay, ticks)
        return game

    def stop_recording(self) -> None:
        """Finish the recording, if there is one. Closing the world does too, but cannot raise."""
        self._call(lib.cr_game_stop_recording)

    @property
    def player(self) -> Player:
        """The first player, who is the one that is saved with the world."""
        return Player(self, 0)

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(Player(self, index) for index in range(self._player_count()))

    def add_player(self) -> Player:
        """Add a player at the spawn. ``step`` takes its controls in ``inputs``.

        >>> game = Game(World.create(generator="flat"))
        >>> other = game.add_player()
        >>> game.step(60, inputs={other: Input(forward=1)})
        >>> [round(player.position[2]) for player in game.players]
        [8, 13]
        """
        index = ffi.new("int32_t *")
        self._call(lib.cr_game_add_player, index)
        return Player(self, index[0])

    def spawn(
        self,
        id: str,
        x: float,
        y: float,
        z: float,
        *,
        item: str | None = None,
        count: int = 1,
        velocity: Sequence[float] = (0, 0, 0),
        fuse: int | None = None,
    ) -> Entity:
        """Add a dropped "item", which holds ``count`` of ``item``, or lit "tnt".

        ``velocity`` is in blocks a second, and ``fuse`` in ticks.

        >>> game = Game(World.create(generator="flat"))
        >>> apples = game.spawn("item", 20.5, 70, 20.5, item="apple", count=3)
        >>> game.step(120)
        >>> apples.position
        (20.5, 65.0, 20.5)
        """
        return _spawn(self, id, (x, y, z), velocity, item, count, fuse)

    @property
    def entities(self) -> list[Entity]:
        """The dropped items and lit TNT within the simulation distance."""
        return _list_entities(self)

    def snapshot(self) -> Snapshot:
        """The players, the time, and every block and flow, for ``restore``. It copies no blocks.

        >>> game = Game(World.create(generator="flat"))
        >>> start = game.snapshot()
        >>> game.step(60, forward=1)
        >>> game.restore(start)
        >>> game.player.position, game.world.time
        ((8.5, 65.0, 8.5), 0)
        """
        pointer = ffi.new("cr_snapshot **")
        self._call(lib.cr_game_snapshot, pointer)
        return Snapshot((self.world, pointer[0]))

    def restore(self, snapshot: Snapshot) -> None:
        """Go back to a snapshot, as often as you like. A game that is recording refuses."""
        if not isinstance(snapshot, Snapshot):
            raise TypeError(f"restore needs a Snapshot, not {snapshot!r}")
        self._call(lib.cr_game_restore, snapshot._pointer_in(self.world))

    @property
    def advancements(self) -> dict[str, Advancement]:
        """All that can be reached, by name, in the order in which a newcomer meets them."""
        return all_advancements(self)

    @property
    def stats(self) -> GameStats:
        """How much the game has streamed and meshed.

        A game makes no meshes until this is first read. From then on, each step keeps the land
        around the first player meshed, as a window would.
        """
        stats = ffi.new("cr_game_stats *")
        self._call(lib.cr_game_describe, stats)
        return GameStats(stats.resident_chunks, stats.shown_chunks, stats.meshed_sections)

    @property
    def events(self) -> list[Event]:
        """Those of the last step or replay, up to 1,024."""
        events, count = ffi.new("cr_event[]", lib.CR_EVENT_LIMIT), ffi.new("int32_t *")
        self._call(lib.cr_game_events, events, count)
        return [
            Event(
                _EVENTS[event.kind],
                point_from(event.position),
                self.world._states[event.state],
                text(event.item) if event.item else None,
                text(event.text) if event.text else None,
            )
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
        turn: tuple[float, float] = (0, 0),
        action: Action | None = None,
        inputs: Sequence[Input] | Mapping[Player, Input] | None = None,
    ) -> None:
        """Hold these controls for some ticks.

        ``attack`` breaks a block, which takes time in survival. ``use`` works a door, a chest or
        the like, unless sneaking, or else uses the held item. From ``toggle_flight`` on, they act
        in the first tick only: ``slot`` is 1 to 9, ``give`` puts a block in the chosen slot,
        ``turn`` is degrees to add to the yaw and the pitch, and ``action`` moves items in a menu.
        Survival has no flight and no ``give``.

        Those are the first player's. ``inputs`` has an ``Input`` for each player in order, or maps
        some players to theirs. A player with none does nothing.
        """
        first = (
            forward, right, jump, sprint, attack, use, sneak, pick,
            toggle_flight, cycle_mode, slot, give, respawn, turn, action,
        )  # fmt: skip
        ticks = integer("ticks", ticks)
        with self._handle.held():
            self._check_current()
            count = lib.cr_game_player_count(self._pointer)
            controls = ffi.new("cr_input[]", count)
            if inputs is None:
                texts = fill_input(controls[0], first, self.world)
            else:
                by_player = self._by_player(inputs, Input(*first), count)
                texts = [fill_input(controls[i], each, self.world) for i, each in by_player.items()]
            self._handle.run(lib.cr_game_step, self._pointer, controls, ticks)
            del texts

    def craft(self, item: str, count: int = 1) -> bool:
        """Have the first player make at least ``count`` of an item, as from the recipe book.

        False, with nothing made, without the ingredients, room for the result, or a crafting table
        in reach that the recipe needs.
        """
        return self.player.act(Action.craft(item, count))

    def _by_player(
        self, inputs: Sequence[Input] | Mapping[Player, Input], first: Input, count: int
    ) -> dict[int, Input]:
        if isinstance(inputs, Mapping):
            players = self.players
            for player in inputs:
                if player not in players:
                    raise ValueError(f"{player!r} is not one of this game's players")
            by_player = {player._index: given for player, given in inputs.items()}
        elif isinstance(inputs, Input) or len(inputs) != count:
            raise ValueError(f"inputs needs an Input for each of the {count} players")
        else:
            by_player = dict(enumerate(inputs))
        for given in by_player.values():
            if not isinstance(given, Input):
                raise TypeError(f"a player's controls must be a craton.Input, not {given!r}")
        if 0 in by_player and first != Input():
            raise ValueError("the first player's controls are given both in inputs and beside it")
        return {0: first} | by_player

    def _player_count(self) -> int:
        with self._handle.held():
            self._check_current()
            return int(lib.cr_game_player_count(self._pointer))

    def _check_current(self) -> None:
        if self._handle.game is not self._pointer:
            raise RefusedError("a newer game has taken over this world")

    def _call(self, function: Callable[..., int], *arguments: Any) -> None:
        with self._handle.held():
            self._check_current()
            self._handle.run(function, self._pointer, *arguments)
