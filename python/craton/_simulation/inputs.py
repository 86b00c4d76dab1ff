"""What a player does in a step."""

from typing import Any, NamedTuple

from craton._bindings.arguments import integer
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


_BUTTONS = (
    "jump",
    "sprint",
    "attack",
    "use",
    "sneak",
    "pick",
    "toggle_flight",
    "cycle_mode",
    "respawn",
)


def fill_input(target: Any, controls: Input, world: World) -> None:
    """Set a zeroed cr_input."""
    target.forward, target.right = controls.forward, controls.right
    target.turn_yaw, target.turn_pitch = controls.turn
    for name in _BUTTONS:
        if getattr(controls, name):
            setattr(target, name, True)
    if controls.slot is not None:
        target.select_slot = integer("slot", controls.slot) or -1  # 0 would mean none
    if controls.give is not None:
        target.give, target.given = True, world.states.id(controls.give)
