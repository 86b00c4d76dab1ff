"""Games with dropped items and TNT."""

from collections import Counter

import craton
from support.playing import standing

STILL = {"simulation_distance": 2, "growth": False, "fire": False}


def survival_world(path=None, **rules):
    return craton.World.create(
        path, generator="flat", game_mode="survival", rules=STILL | rules, threads=1
    )


def survival_game(path=None, **rules):
    """The player stands at (0.5, 65, 0.5)."""
    return standing(survival_world(path, **rules))


def lying(game):
    """How many of each item lie within the simulation distance."""
    counts = Counter()
    for stack in filter(None, (entity.stack for entity in game.entities)):
        counts[stack.item.removeprefix("minecraft:")] += stack.count
    return counts


def state_of(game):
    """All that can be seen of the entities, in their order."""
    return [(e.uuid, e.position, e.velocity, e.stack, e.fuse) for e in game.entities]
