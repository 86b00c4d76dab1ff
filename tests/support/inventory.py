"""A survival player in front of a block, and short ways to fill and read slots."""

import craton
from craton import Stack

AHEAD = (8, 66, 10)  # at the height of the eyes of a new player, who looks south


def new_world(path=None, game_mode="survival", **rules):
    rules = {"simulation_distance": 2, "growth": False} | rules
    return craton.World.create(path, generator="flat", game_mode=game_mode, rules=rules, threads=1)


def start(world):
    game = craton.Game(world, distance=1)
    game.step(2)
    return game


def use(game):
    """Press the button once."""
    game.step()
    game.step(use=True)


def face(game, cell):
    """Hover with the eyes at the north edge of a cell, looking into it."""
    x, y, z = cell
    player = game.player
    player.mode = "noclip"
    player.position = (x + 0.5, y - 1.2, z + 0.02)
    player.yaw, player.pitch = 0, 0


def open_block(game, block, at=AHEAD, **tags):
    game.world.set_block(*at, block)
    if tags:
        game.world.set_block_entity(*at, tags)
    use(game)


def items(*stacks):
    """A block entity's Items, from a name and a count, or None, for each slot."""
    return [
        {"Slot": slot, "id": stack[0], "count": stack[1]}
        for slot, stack in enumerate(stacks)
        if stack
    ]


def fill(player, stacks):
    for slot, stack in stacks.items():
        player.inventory[slot] = stack


def short(stack: Stack):
    return stack.item.removeprefix("minecraft:"), stack.count


def contents(player):
    """All the filled slots of the player and their menu, but for a grid's result."""
    slots = {slot: player.inventory[slot] for slot in range(craton.Slot.RESULT)} | player.menu.slots
    slots.pop(craton.Slot.RESULT, None)
    return {slot: short(stack) for slot, stack in slots.items() if stack}


def stored(world, at=AHEAD):
    stacks = (world.block_entity(*at) or {}).get("Items", [])
    return {int(s["Slot"]): (s["id"].removeprefix("minecraft:"), int(s["count"])) for s in stacks}


def events(game, kind):
    return [event for event in game.events if event.kind == kind]
