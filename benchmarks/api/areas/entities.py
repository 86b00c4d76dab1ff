"""Dropped items. A large game has 10,000 of them in one place."""

import operator
from collections.abc import Iterator

import numpy as np

from craton import Entity, Game, World

from ..cases import case, given, reference
from ..floors import INDEX

TICKS = 30


@given("run")
def item_count(is_large: bool) -> int:
    return 10_000 if is_large else 1


def littered(item_count: int, height: int) -> Iterator[Game]:
    with World.create(generator="flat", threads=1) as world:
        game = Game(world, distance=1)
        for i in range(item_count):
            game.spawn("item", 20 + i % 97 / 32, height, 20 + i % 89 / 32, item="iron_axe")
        game.step(TICKS)
        yield game


@given("call")
def resting_items(item_count: int) -> Iterator[Game]:
    yield from littered(item_count, 65)


@given("call")
def falling_items(item_count: int) -> Iterator[Game]:
    yield from littered(item_count, 200)


@given("case")
def dropped_item() -> Iterator[Entity]:
    for game in littered(1, 65):
        yield game.entities[0]


def fall_freely(item_count: int) -> None:
    positions, velocities = np.zeros((2, item_count, 3))
    for _ in range(TICKS // 3):
        velocities[:, 1] -= 0.04
        positions += velocities
        velocities *= 0.98


FALL = reference("numpy's free fall, with no collisions", fall_freely)
LIST_ROWS = reference("listing an array's rows", lambda item_count: list(np.zeros((item_count, 3))))

case("Game.step: items at rest", lambda resting_items: resting_items.step(TICKS), FALL)
case("Game.step: falling items", lambda falling_items: falling_items.step(TICKS), FALL)
case("Game.spawn", lambda resting_items: resting_items.spawn("tnt", 0, 70, 0), INDEX)
case("Game.entities", lambda resting_items: resting_items.entities, LIST_ROWS)
for name in ("id", "uuid", "exists", "position", "velocity", "on_ground", "stack", "fuse"):
    case(
        f"Entity.{name}",
        lambda dropped_item, get=operator.attrgetter(name): get(dropped_item),
        INDEX,
    )
