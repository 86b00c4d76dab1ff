"""The registry of cases, and of the inputs that they ask for.

Every function here is given its arguments by name, as a pytest test is given its fixtures.
"""

import inspect
from collections.abc import Callable
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any, Literal

Work = Callable[..., Any]
Lifetime = Literal["run", "case", "call"]


class MissingPeerError(Exception):
    """Its message says how to install the peer."""


@dataclass(frozen=True)
class Reference:
    """A floor or a peer. Its time is the sum of its steps' times."""

    name: str
    steps: tuple[Work, ...]
    times_itself: bool = False  # if so, each step returns its seconds

    def __add__(self, other: "Reference") -> "Reference":
        return Reference(f"{self.name} + {other.name}", self.steps + other.steps)


@dataclass(frozen=True)
class Case:
    name: str
    work: Work
    references: tuple[Reference, ...]


CASES: dict[str, Case] = {}
INPUTS: dict[str, tuple[Work, Lifetime]] = {}


def reference(name: str, step: Work) -> Reference:
    return Reference(name, (step,))


def case(name: str, work: Work, ranked_by: Reference, *others: Reference) -> None:
    """The name is the public one, such as "World.map", and then any variant, after a colon."""
    assert name not in CASES, name
    CASES[name] = Case(name, work, (ranked_by, *others))


def given(lifetime: Lifetime) -> Callable[[Work], Work]:
    """Declare an input, which is made untimed. One that needs cleaning up yields its value."""

    def declare(make: Work) -> Work:
        assert make.__name__ not in INPUTS, make.__name__
        INPUTS[make.__name__] = make, lifetime
        return make

    return declare


def parameters(work: Work) -> list[str]:
    """Those with a default are not inputs: a loop binds its variable that way."""
    declared = inspect.signature(work).parameters.values()
    return [each.name for each in declared if each.default is each.empty]


class Scope(ExitStack):
    """The inputs of one lifetime. Those that live longer belong to its parents."""

    def __init__(self, lifetime: Lifetime, parent: "Scope | None" = None, **values: Any) -> None:
        super().__init__()
        self.lifetime = lifetime
        self.parent = parent
        self.values = values
        self.callback(values.clear)

    def arguments(self, work: Work) -> list[Any]:
        return [self.get(name) for name in parameters(work)]

    def get(self, name: str) -> Any:
        if name in self.values:
            return self.values[name]
        make, lifetime = INPUTS.get(name, (None, None))
        if make is None or lifetime != self.lifetime:
            if self.parent is None:
                raise LookupError(f"no input {name!r} lives long enough to be used here")
            return self.parent.get(name)
        arguments = self.arguments(make)
        if inspect.isgeneratorfunction(make):
            self.values[name] = self.enter_context(contextmanager(make)(*arguments))
        else:
            self.values[name] = make(*arguments)
        return self.values[name]
