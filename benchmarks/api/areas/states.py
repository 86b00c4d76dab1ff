"""The tables of states and biomes."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

import craton
from craton import BlockState, States, World

from ..cases import case, given, reference
from ..floors import BUILD_RESULT, COPY_RESULT, INDEX


@given("run")
def table(world: World) -> States:
    return world.states


@given("run")
def ids_by_name(table: States) -> dict[str, int]:
    return {"minecraft:stone": table.id("stone")}


@given("run")
def stairs(table: States) -> BlockState:
    return table[table.id("oak_stairs")]


@given("run")
def other_table() -> Iterator[States]:
    with World.create(generator="void") as other:
        yield other.states


@given("run")
def identity() -> NDArray[np.uint16]:
    return np.arange(1 << 16, dtype=np.uint16)


LOOK_UP = reference("a dict's lookup", lambda ids_by_name: ids_by_name["minecraft:stone"])

case("States.id", lambda table: table.id("oak_stairs[half=top]"), LOOK_UP)
case("States.ids", lambda world: world.states.ids("*_ore"), COPY_RESULT)
case("States.ids: in a new world", lambda new_world: new_world.states.ids("*_ore"), COPY_RESULT)
case("States.facts", lambda table: table.facts("oak_stairs"), BUILD_RESULT)
case(
    "States.translate",
    lambda table, array, other_table: table.translate(array, other_table),
    reference("numpy's take", lambda identity, array: identity.take(array)),
)
case("States: index", lambda table: table[100], LOOK_UP)
case("States: in", lambda table: "stone" in table, LOOK_UP)
case("States: len", lambda table: len(table), INDEX)
case("States.names", lambda new_world: new_world.states.names, BUILD_RESULT)
case(
    "States: all names", lambda new_world: [str(state) for state in new_world.states], BUILD_RESULT
)
case("BlockState", lambda: BlockState("minecraft:oak_log", {"axis": "y"}), INDEX)
case("BlockState.properties", lambda stairs: stairs.properties["half"], INDEX)
case("BlockState: str", lambda stairs: str(stairs), INDEX)
case("BlockState: hash", lambda stairs: hash(stairs), INDEX)
case("BlockState: == a string", lambda stairs: stairs == "stone", INDEX)
case("World.biome_names", lambda world: world.biome_names[1], INDEX)
case("biome_colour", lambda: craton.biome_colour("minecraft:desert"), LOOK_UP)
