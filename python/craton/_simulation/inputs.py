"""What a player does in a step."""

from itertools import compress
from typing import Any, NamedTuple

from craton._bindings.arguments import integer
from craton.inventory import Action
from craton.states import StateLike
from craton.world import World


class Input(NamedTuple):
    """One player's controls, with the meanings that they have in ``Game.step``."""

    forward: float = 0
    right: float = 0
    jump: bool = False
    sprint: bool = False
    attack: bool = False
    use: bool = False
    sneak: bool = False
    pick: bool = False
    toggle_flight: bool = False
    cycle_mode: bool = False
    slot: int | None = None
    give: StateLike | None = None
    respawn: bool = False
    turn: tuple[float, float] = (0, 0)
    action: Action | None = None


_BUTTONS = Input._fields[2:10]  # from jump to cycle_mode


def fill_input(target: Any, controls: tuple[Any, ...], world: World) -> object:
    """Set a zeroed cr_input from an Input's fields. Keep the result for as long as it is used."""
    target.forward, target.right, *buttons, slot, give, respawn, turn, action = controls
    target.turn_yaw, target.turn_pitch = turn
    for name in compress(_BUTTONS, buttons):
        setattr(target, name, True)
    if respawn:
        target.respawn = True
    if slot is not None:
        target.select_slot = integer("slot", slot) or -1  # 0 would mean none
    if give is not None:
        target.give, target.given = True, world.states.id(give)
    return None if action is None else fill_action(target.action, action)


def fill_action(target: Any, action: Action) -> object:
    if not isinstance(action, Action):
        raise TypeError(f"an action must be a craton.Action, not {action!r}")
    return action._fill(target)
