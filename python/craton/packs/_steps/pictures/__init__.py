"""The textures that a release cut up, joined or laid out anew.

The tables are in data/conversion/pictures.
"""

from collections.abc import Callable, Iterable

from craton.packs._builder import PackBuilder
from craton.packs._minecraft import RELEASES, Release
from craton.packs._steps.pictures import _layouts, _sheets
from craton.packs._steps.pictures._drawing import LARGEST_SIDE, TooLargeError
from craton.packs._steps.pictures._rules import Rule, rules_of
from craton.packs._steps.pictures._step import Step, short, with_companions

_Actions = dict[str, Callable[[Step, Rule], None]]

_BOTH_WAYS: _Actions = {
    "rearrange": _layouts.rearrange,
    "recolour": _layouts.recolour,
    "lose": _layouts.lose,
}
_UP: _Actions = _BOTH_WAYS | {
    "cut": _sheets.cut,
    "add": _sheets.add_region,
    "drop": _layouts.drop,
    "warn": _layouts.warn,
}
_DOWN: _Actions = _BOTH_WAYS | {"cut": _sheets.join, "add": _sheets.retry_join}


def _apply(step: Step, rules: Iterable[Rule], actions: _Actions) -> None:
    for rule in rules:
        if rule.kind not in actions or not rule.applies(step.is_up):
            continue
        try:
            actions[rule.kind](step, rule)
        except TooLargeError:
            names = [rule.name] if step.is_up else [rule.name, *(s.name for s in rule.sprites)]
            reason = f"{short(rule.name)}.png would be more than {LARGEST_SIDE} pixels across"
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


def _path(name: str) -> str:
    return f"textures/{short(name)}.png"


def converted_files(release: Release) -> set[str]:
    """The paths below assets/minecraft/, in this release or the one before, that are converted."""
    older = RELEASES[release.index - 1]
    names = set()
    for rule in rules_of(release):
        if rule.kind == "cut":
            sprites = rule.sprites + rule.over
            names |= {each.name for each in sprites if _path(each.name) not in older.files}
            if not rule.is_kept:
                names.add(rule.name)
        elif rule.kind == "lose":
            names |= {rule.name, *rule.names("new_names")}
        elif rule.kind == "drop" and _path(rule.name) not in release.files:
            names.add(rule.name)
    own = (_path(name) for name in names if name.startswith("minecraft:"))
    return {path + ending for path in own for ending in ("", ".mcmeta")}
