"""Games, players, snapshots and recordings. A large game has 8 players and 600 ticks."""

import operator
import pickle
from collections.abc import Iterator
from pathlib import Path

from craton import Game, Input, Player, Snapshot, World

from ..cases import case, given, reference
from ..floors import BUILD_RESULT, FILL_NINE, INDEX, WRITE

READ_ONLY = (
    *("target", "hotbar", "cause_of_death", "eye", "velocity"),
    *("is_sprinting", "is_burning", "eye_in_water", "on_ground"),
    *("armour", "mining", "is_asleep", "bed", "last_death", "inventory"),
)
SETTABLE = (
    "position",
    "yaw",
    "pitch",
    "mode",
    "held",
    "slot",
    "health",
    "air",
    "food",
    "saturation",
)


@given("run")
def ticks(is_large: bool) -> int:
    return 600 if is_large else 1


@given("run")
def controls(is_large: bool) -> list[Input]:
    """Each player runs in a circle, and jumps."""
    return [Input(forward=1, jump=True, turn=(30, 0))] * (8 if is_large else 1)


def start(world: World, controls: list[Input], record: Path | None = None) -> Game:
    game = Game(world, record=record)
    for _ in controls[1:]:
        game.add_player()
    game.step(60, turn=(0, 60), attack=True)
    return game


@given("case")
def game(controls: list[Input]) -> Iterator[Game]:
    with World.create(seed=2024, damage=False, threads=1) as world:
        yield start(world, controls)


@given("call")
def new_game(new_world: World, controls: list[Input]) -> Game:
    return start(new_world, controls)


@given("case")
def player(game: Game) -> Player:
    return game.player


@given("case")
def snapshot(game: Game) -> Snapshot:
    return game.snapshot()


@given("call")
def played_on(game: Game, snapshot: Snapshot, ticks: int, controls: list[Input]) -> Game:
    game.step(ticks, inputs=controls)
    return game


@given("call")
def recording(new_world: World, controls: list[Input], ticks: int, out: Path) -> Game:
    """A recording holds only one player."""
    game = start(new_world, controls[:1], out / "a.rec")
    game.step(ticks, inputs=controls[:1])
    return game


@given("run")
def recorded(controls: list[Input], ticks: int, folder: Path) -> Path:
    play(controls, ticks, folder / "game.rec")
    return folder / "game.rec"


def play(controls: list[Input], ticks: int, record: Path | None = None) -> None:
    with World.create(seed=2024, threads=1) as world:
        start(world, controls[:1], record).step(ticks, inputs=controls[:1])


def touch_ground(array: object, ticks: int, controls: list[Input]) -> None:
    """In each tick, each player must at least look at the block underfoot."""
    for _ in range(ticks * len(controls)):
        array[1, 2, 3]


def set_again(player: Player, name: str) -> None:
    setattr(player, name, getattr(player, name))


@given("case")
def snapshot_bytes(snapshot: Snapshot) -> bytes:
    return pickle.dumps(snapshot)


COPY_STATE = reference("copying its bytes", lambda snapshot_bytes: bytearray(snapshot_bytes))

case("Game", lambda new_world: Game(new_world), FILL_NINE)
case(
    "Game.step",
    lambda game, ticks, controls: game.step(ticks, inputs=controls),
    reference("numpy's index for each player and tick", touch_ground),
)
case("Game.step: by keywords", lambda game: game.step(forward=1, turn=(10, 0)), INDEX)
case("Game.add_player", lambda new_game: new_game.add_player(), INDEX)
case("Game.snapshot", lambda game: game.snapshot(), COPY_STATE)
case("Game.restore", lambda played_on, snapshot: played_on.restore(snapshot), COPY_STATE)
case("Snapshot: pickled", lambda game: pickle.loads(pickle.dumps(game.snapshot())), COPY_STATE)
case("Game.stop_recording", lambda recording, out: recording.stop_recording(), WRITE)
case(
    "Game.replay",
    lambda recorded: Game.replay(recorded, threads=1),
    reference("playing it", lambda controls, ticks: play(controls, ticks)),
)
case("Game.events", lambda game: game.events, BUILD_RESULT)
case("Input", lambda: Input(forward=1), INDEX)
for name in ("player", "players", "stats"):
    case(f"Game.{name}", lambda game, get=operator.attrgetter(name): get(game), INDEX)
for name in READ_ONLY + SETTABLE:
    case(f"Player.{name}", lambda player, get=operator.attrgetter(name): get(player), INDEX)
for name in SETTABLE:
    case(f"Player.{name}: and set", lambda player, name=name: set_again(player, name), INDEX)

case("World.game_mode", lambda game: game.world.game_mode, INDEX)
case("World.rules", lambda game: game.world.rules["growth"], INDEX)
