"""Going up: sheets that gained regions, and were later cut into a file for each sprite."""

from collections.abc import Sequence

from craton.packs._minecraft import RELEASES, Release
from craton.packs._steps.pictures._drawing import Box, Piece, backdrop
from craton.packs._steps.pictures._rules import Rule, Sprite, rules_between
from craton.packs._steps.pictures._step import BASE, SUFFIXES, Step, with_companions


def _shares_format_with_earlier(step: Step, since: Release) -> bool:
    """Whether the pack's format leaves it open that it was made before this release."""
    earlier = RELEASES[since.index - 1]
    return step.builder.source_release.format == since.format == earlier.format


def _is_painted(step: Step, rule: Rule, boxes: Sequence[Box]) -> bool:
    name = next(name for name in with_companions([rule.name]) if name in step.textures)
    return any(map(step.read(name, rule.size).is_painted, boxes))


def _has_region(step: Step, rule: Rule, boxes: Sequence[Box], since: Release, reused: bool) -> bool:
    """Whether the pack's author meant what is in these boxes, even if that is nothing."""
    if not _shares_format_with_earlier(step, since):
        if since <= step.builder.source_release:
            return True
        if reused:
            return False
    return _is_painted(step, rule, boxes)


def _is_in_sheet(step: Step, rule: Rule, sprite: Sprite) -> bool:
    boxes = [piece.box for piece in sprite.pieces]
    if rule.is_kept and _shares_format_with_earlier(step, step.newer):
        return _is_painted(step, rule, boxes)  # it may be the newer sheet, which is blank there
    if sprite.since == RELEASES[0]:
        return True
    return _has_region(step, rule, boxes, sprite.since, sprite.is_reused)


def cut(step: Step, rule: Rule) -> None:
    suffixes = [suffix for suffix in SUFFIXES if rule.name + suffix in step.textures]
    if suffixes:
        # The pack's own sprites win, and a map from the sheet would not fit them.
        absent = (sprite for sprite in rule.sprites if sprite.name not in step.textures)
        for sprite in [sprite for sprite in absent if _is_in_sheet(step, rule, sprite)]:
            for suffix in suffixes:
                if sprite.name + suffix not in step.textures:
                    drawing = step.draw(sprite.size, sprite.pieces, suffix)
                    drawing.has_base_pixels = False  # the base fills no region that is to be cut
                    step.textures[sprite.name + suffix] = drawing.texture(sprite.metadata)
        if not rule.is_kept:
            reason = f"{step.target} reads sprites instead, and the pack has its own"
            step.remove(with_companions([rule.name]), reason)
    step.bring_back(rule.name)


def _is_cut_on_the_way(step: Step, name: str, box: Box) -> bool:
    """Whether the target reads this region from sprites, and so has its own for it."""
    for rule in rules_between(step.newer, step.builder.target_release):
        if (rule.kind, rule.name) != ("cut", name) or rule.entry.get("copies"):
            continue
        added = (sprite for sprite in rule.sprites if sprite.since == step.newer)
        if not rule.is_kept or any(box.overlaps(sprite.boxes[0]) for sprite in added):
            return True
    return False


def add_region(step: Step, rule: Rule) -> None:
    """The sheet gained a region. Fill it from the base or the sheet itself, or report the hole."""
    if rule.name not in step.textures:
        return
    box = Box(*rule.entry["box"])
    if _has_region(step, rule, [box], step.newer, rule.entry.get("reused", False)):
        return
    sheet, fill = backdrop(rule.name, rule.size, rule.size), rule.pieces("fill", rule.size)
    is_needed = not _is_cut_on_the_way(step, rule.name, box)
    if is_needed and (base := step.base_texture(rule.name)):
        boxes = [box, *(piece.to for piece in fill)]
        pieces = [sheet, *(Piece(BASE, rule.size, each, each) for each in boxes)]
        step.textures[rule.name] = step.draw(rule.size, pieces, "", base=base).texture({})
    elif fill:
        for suffix in SUFFIXES:
            if rule.name + suffix in step.textures:
                drawing = step.draw(rule.size, [sheet, *fill], suffix)
                step.textures[rule.name + suffix] = drawing.texture({})
    elif is_needed:
        cause = f"{step.target} added {rule.entry['what']} to it"
        step.lose([rule.name], f"the sheet would have holes: {cause}; {step.advice}")
