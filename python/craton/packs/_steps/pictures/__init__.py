"""The textures that a release cut up, joined or laid out anew.

The tables are in data/conversion/pictures.
"""

from collections.abc import Callable, Iterable

from craton.packs._builder import PackBuilder
from craton.packs._minecraft import Release
from craton.packs._steps.pictures import _cutting, _joining, _layouts
from craton.packs._steps.pictures._base import read_base_textures, refuse_other_version
from craton.packs._steps.pictures._drawing import LARGEST_SIDE, TooLargeError
from craton.packs._steps.pictures._rules import Rule, rules_of
from craton.packs._steps.pictures._step import Step, short, with_companions

__all__ = ["downgrade", "read_base_textures", "refuse_other_version", "upgrade"]

_Actions = dict[str, Callable[[Step, Rule], None]]

_BOTH_WAYS: _Actions = {
    "rearrange": _layouts.rearrange,
    "recolour": _layouts.recolour,
    "lose": _layouts.lose,
}
_UP: _Actions = _BOTH_WAYS | {
    "cut": _cutting.cut,
    "add": _cutting.add_region,
    "drop": _layouts.drop,
    "warn": _layouts.warn,
}
_DOWN: _Actions = _BOTH_WAYS | {"cut": _joining.join}


def _apply(step: Step, rules: Iterable[Rule], actions: _Actions) -> None:
    for rule in rules:
        if rule.kind not in actions or not rule.applies(step.is_up):
            continue
        try:
            actions[rule.kind](step, rule)
        except TooLargeError:
            sprites = [] if step.is_up else rule.sprites + rule.over
            names = [rule.name, *(sprite.name for sprite in sprites)]
            limit = f"{LARGEST_SIDE} x {LARGEST_SIDE}"
            reason = f"{short(rule.name)}.png would not fit in {limit} pixels"
            step.lose(with_companions(names), reason)
            step.remove(with_companions([rule.name]), reason)
        step.release_pixels()
    step.finish()


def upgrade(builder: PackBuilder, release: Release) -> None:
    """From the release before this one. Files still have that release's names."""
    _apply(Step(builder, release, is_up=True), rules_of(release), _UP)


def downgrade(builder: PackBuilder, release: Release) -> None:
    """To the release before this one. Renamed files already have that release's names."""
    _apply(Step(builder, release, is_up=False), reversed(rules_of(release)), _DOWN)
