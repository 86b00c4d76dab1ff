"""A world's game mode and rules."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from craton._bindings.arguments import integer
from craton._bindings.handle import Handle
from craton._bindings.library import ffi, lib

if TYPE_CHECKING:
    from craton.world import World

GAME_MODES = ("creative", "survival")
_NUMBERS = ("simulation_distance", "day_length")
_NAMES = tuple(name for name, _ in ffi.typeof("cr_rules").fields if name != "game_mode")


def c_game_mode(game_mode: str) -> int:
    if game_mode not in GAME_MODES:
        raise ValueError(f"game_mode must be 'creative' or 'survival', not {game_mode!r}")
    return GAME_MODES.index(game_mode)


def _set_each(rules: Any, values: Mapping[str, bool | int]) -> None:
    if not isinstance(values, Mapping):
        raise TypeError(f"rules must be a mapping, not {type(values).__name__}")
    for name, value in values.items():
        if name not in _NAMES:
            raise ValueError(f"there is no rule {name!r}; the rules are {', '.join(_NAMES)}")
        if name in _NUMBERS:
            setattr(rules, name, integer(name, value))
        elif isinstance(value, bool | np.bool_):
            setattr(rules, name, bool(value))
        else:
            raise TypeError(f"the rule {name} must be True or False, not {value!r}")


def c_rules(game_mode: str, values: Mapping[str, bool | int] | None) -> Any:
    """A cr_rules with the mode's defaults, but for these."""
    rules = ffi.new("cr_rules *", lib.cr_default_rules(c_game_mode(game_mode)))
    if values is not None:
        _set_each(rules, values)
    return rules


def read_rules(handle: Handle) -> Any:
    rules = ffi.new("cr_rules *")
    handle.call(lib.cr_world_get_rules, rules)
    return rules


def set_game_mode(handle: Handle, game_mode: str) -> None:
    with handle.held():
        rules = read_rules(handle)
        rules[0] = lib.cr_rules_with_mode(rules[0], c_game_mode(game_mode))
        handle.call(lib.cr_world_set_rules, rules)


class Rules(Mapping[str, bool | int]):
    """A world's rules by name. Setting one takes effect at once."""

    __slots__ = ("_handle", "_world")

    def __init__(self, world: "World") -> None:
        self._world = world  # which would close if it were collected
        self._handle = world._handle

    def __getitem__(self, name: str) -> bool | int:
        if name not in _NAMES:
            raise KeyError(name)
        value: bool | int = getattr(read_rules(self._handle), name)
        return value

    def __setitem__(self, name: str, value: bool | int) -> None:
        self.update({name: value})

    def __iter__(self) -> Iterator[str]:
        return iter(_NAMES)

    def __len__(self) -> int:
        return len(_NAMES)

    def __repr__(self) -> str:
        return repr(dict(self))

    def update(self, values: Mapping[str, bool | int] | None = None, **more: bool | int) -> None:
        """Set several, or none if one of them is wrong."""
        with self._handle.held():
            rules = read_rules(self._handle)
            _set_each(rules, {} if values is None else values)
            _set_each(rules, more)
            self._handle.call(lib.cr_world_set_rules, rules)
