"""A player who uses things, on a flat world."""

import math

import craton
from support.playing import GROUND, standing

AHEAD = (0, GROUND, 2)  # a cell on the ground, in front of the player
FLOOR = (0, GROUND - 1, 2)
MIDNIGHT = 18_000


def start(game_mode="survival", *, path=None, packs=(), record=None, **rules):
    rules = {"simulation_distance": 2, "growth": False} | rules
    world = craton.World.create(
        path, generator="flat", game_mode=game_mode, rules=rules, packs=packs, threads=1
    )
    return standing(world, record=record)


def hold(game, item, count=1):
    """Add the item, and select its slot."""
    game.player.inventory.add(item, count)
    assert game.player.inventory.select(item)


def aim(player, cell, height=0.05):
    offsets = (0.5, height, 0.5)
    x, y, z = (at + offset - eye for at, offset, eye in zip(cell, offsets, player.eye, strict=True))
    player.yaw = math.degrees(math.atan2(-x, z))
    player.pitch = math.degrees(math.atan2(-y, math.hypot(x, z)))


def use(game, cell=AHEAD, height=0.05, **controls):
    """Click once on a point in the cell, or on what lies behind it. Returns the events."""
    aim(game.player, cell, height)
    game.step(use=True, **controls)
    events = game.events
    game.step()
    return events


def use_floor(game, cell=FLOOR, **controls):
    return use(game, cell, 0.999, **controls)


def kinds(events):
    return [event.kind for event in events if event.kind not in {"advancement", "step", "land"}]


def messages(events):
    return [event.text for event in events if event.kind == "message"]


def held(game):
    """The held item's short name and its count, or None."""
    stack = game.player.inventory[game.player.slot - 1]
    return stack and (stack.item.removeprefix("minecraft:"), stack.count)


def state_at(game, cell=AHEAD):
    state = game.world.get_block(*cell)
    return state.name.removeprefix("minecraft:"), dict(state.properties)


def block_at(game, cell=AHEAD):
    return state_at(game, cell)[0]
